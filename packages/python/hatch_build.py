"""Builds the JavaScript before it is packed, so that a wheel never has a stale copy, or none."""

import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildJavaScript(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root)
        # A source distribution has the built file, and not what it was built from.
        if (package / "src").is_dir():
            # The command line too, since it is what plays a served policy.
            prepare = package / "../../scripts/prepare.js"
            subprocess.run(["node", prepare, "python", "cli"], check=True)
        if not (package / "games_env/dist/host.mjs").is_file():
            raise RuntimeError("games_env/dist/host.mjs is missing; run `pnpm build` first")
