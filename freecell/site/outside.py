"""What is read outside the game, in the language in use: the manifest, and a link's preview."""

import json
import re
from html import escape

from freecell.language import _, in_use
from freecell.site.policy import with_policy

_PICTURE_TAGS = re.compile(r'<meta (?:property="og:(?:type|image(?!:alt))|name="twitter:)[^>]*>')


def _description() -> str:
    return _(
        "FreeCell with a coach, a daily deal and duels with friends. No account, no adverts, "
        "and it plays offline."
    )


def translated_manifest(english: str) -> bytes:
    """Return a manifest that lies one folder below the English one, and names the same app."""
    manifest = json.loads(re.sub(r'("(?:src|url|scope|start_url)": ")(\./)?', r"\1../", english))
    language = in_use.language
    manifest |= {"name": _("FreeCell"), "short_name": _("FreeCell"), "description": _description()}
    manifest |= {"lang": language.code, "dir": "rtl" if language.is_right_to_left else "ltr"}
    for shortcut in manifest["shortcuts"]:
        shortcut["name"] = _(shortcut["name"])
    for screenshot in manifest["screenshots"]:
        screenshot["label"] = _("FreeCell table")
    return json.dumps(manifest, ensure_ascii=False).encode()


def link_page(index: str) -> bytes:
    """A chat app reads its tags, and runs no script. A browser goes on to the game."""
    title = escape(_("FreeCell"))
    return with_policy(
        f'<!doctype html><html lang="{in_use.language.code}"><meta charset="utf-8"><!-- policy -->'
        f'<title>{title}</title><meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{escape(_description())}">'
        f"{''.join(_PICTURE_TAGS.findall(index))}"
        '<link rel="icon" href="icons/icon.svg">'
        '<script>location.replace("./" + location.hash)</script>'
        f'<noscript><a href="./">{title}</a></noscript></html>'
    ).encode()
