"""The page's Content-Security-Policy. It is in the page, since a static host sets no headers."""

import base64
import hashlib
import re

_INLINE = re.compile(r"<(script|style)((?:\s[^>]*)?)>(.*?)</\1>", re.DOTALL)
_PLACE = "<!-- policy -->"


def with_policy(page: str) -> str:
    """Allow our own files, the inline code that is in the page now, and sockets to relays."""
    hashes: dict[str, list[str]] = {"script": [], "style": []}
    for tag, attributes, code in _INLINE.findall(page):
        # The browser does not run Python: PyScript reads it as text.
        if 'type="py"' not in attributes:
            digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
            hashes[tag].append(f"'sha256-{digest}'")
    allowed = {
        "default-src": ["'self'"],
        "script-src": ["'self'", "'wasm-unsafe-eval'", *hashes["script"]],
        "style-src": hashes["style"],
        # PyScript starts its worker from a blob, and fetches its one line of Python as data.
        "worker-src": ["'self'", "blob:"],
        # Any relay, because the player can edit the list.
        "connect-src": ["'self'", "data:", "wss:", "ws:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    policy = "; ".join(f"{name} {' '.join(sources)}" for name, sources in allowed.items())
    return page.replace(_PLACE, f'<meta http-equiv="Content-Security-Policy" content="{policy}">')
