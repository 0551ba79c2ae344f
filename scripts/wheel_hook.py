"""Builds the site into the wheel, so that an installed `freecell` needs no node and no network."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":  # that runs from the checkout, and builds as it goes
            return
        sys.path.insert(0, self.root)
        from freecell.site.build import CHECKOUT, PREBUILT, build_site
        from freecell.site.folder import INVENTORY, write_site

        folder = Path(self._folder.name)
        write_site(build_site(CHECKOUT), folder)
        (folder / INVENTORY).unlink()
        build_data["force_include"][str(folder)] = PREBUILT.relative_to(CHECKOUT).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
