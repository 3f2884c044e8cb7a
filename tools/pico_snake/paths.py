"""Where the firmware, the board files and the user's own data live."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent
# A wheel carries the firmware and boards inside the package; a checkout has them at its root.
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent.parent

FIRMWARE = _ROOT / "firmware"
BOARDS = _ROOT / "boards"
NODE_MODULES = PACKAGE.parent / "node_modules"


def typed(text: str) -> Path:
    """A path as a user typed it. No shell expands the ~ in a script, in quotes or after =."""
    if (
        Path(text) != Path("~") and len(Path(text).parts) == 1
    ):  # Windows would take ~draft.png for a user.
        return Path(text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises for an unknown user


def cache_folder() -> Path:
    return platformdirs.user_cache_path("pico-snake", appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path("pico-snake", appauthor=False)
