"""The user's files that were in the game's way, in a numbered folder for each flash.

before-snake/1/ holds files of their own, which come back. before-snake/1-edited/ holds files of the
game that they changed, which are no use without it.
"""

import re
from collections.abc import Collection

from pico_snake.build.record import MAIN
from pico_snake.flash.launcher import is_launcher
from pico_snake.flash.pico_files import PicoFiles

BACKUPS = "before-snake"
BOOT = "boot.py"

_BACKUP_PATH = re.compile(rf"{BACKUPS}/([0-9]+)(-edited)?/(.+)")


class Backups:
    def __init__(self, files: PicoFiles) -> None:
        self._files = files

    def add(self, paths: Collection[str], edited: Collection[str] = ()) -> None:
        """Move `paths` here. Those that are also `edited` will not be put back."""
        number = 1 + max((int(backup[1]) for backup in self._oldest_first()), default=0)
        for path in sorted(paths):
            backup = f"{BACKUPS}/{number}{'-edited' * (path in edited)}/{path}"
            self._files.rename(path, backup)
            print(f"Moved your {'edited ' * (path in edited)}{path} to {backup} on the Pico.")

    def to_put_back(self, *, game_stays: bool) -> dict[str, str]:
        """Path -> its newest backup. A launcher comes last, and only if the game stays."""
        own = [backup for backup in self._oldest_first() if not backup[2]]
        launchers = [b for b in own if b[3] == MAIN and is_launcher(self._files.read(b[0]))]
        others = [backup for backup in own if backup not in launchers]
        return {backup[3]: backup[0] for backup in launchers * game_stays + others}

    def put_back(self, backup: str, path: str) -> None:
        self._files.rename(backup, path)
        self._files.prune(BACKUPS)
        print(f"Put back your {path}.")

    def paths(self) -> list[str]:
        return [backup[0] for backup in self._oldest_first()]

    def _oldest_first(self) -> list[re.Match[str]]:
        """Each has the groups: folder number, "-edited" or None, original path."""
        matches = filter(None, map(_BACKUP_PATH.fullmatch, self._files.sizes([BACKUPS])))
        return sorted(matches, key=lambda match: (int(match[1]), match[3]))
