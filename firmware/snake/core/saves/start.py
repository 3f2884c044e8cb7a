"""At power-on: upgrades and checks every file, so that any trouble is told on the title."""

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves import files
from snake.core.saves.lines import (
    HEAD,
    PROGRESS,
    SETTINGS,
    UNREADABLE,
    file_and_key,
    lines_of,
    number,
)

if TYPE_CHECKING:
    from typing import Any

    from snake.core.saves import Saves

_MOST_CONTRAST = const(9)


def open_all(saves: "Saves", grid: bytes, *old_meanings: object) -> None:
    """Games come last, since the records tell which of them are over."""
    try:
        names = [name for name in saves.storage.names() if name.endswith(".sav")]
    except OSError:
        saves.notice, names = UNREADABLE, []
    for is_game, _, name in sorted([(n.startswith("snake-game"), len(n), n) for n in names]):
        try:
            if is_game or name.startswith("snake-records") or name in (PROGRESS, SETTINGS):
                _open(saves, name, grid, old_meanings)
        except (OSError, MemoryError):
            saves.notice, saves.counts[name] = UNREADABLE, None


def _open(saves: "Saves", name: str, grid: bytes, old_meanings: "tuple[Any, ...]") -> None:
    try:
        with saves.open(name) as file:
            is_old = file.read(HEAD) == b"SNAK\x01"
        if is_old:
            from snake.core.saves.version1 import upgrade

            upgrade(saves, name, grid, *old_meanings)
        if name.startswith("snake-game"):
            _offer(saves, name, grid)
        elif files.check(saves, name) and name == SETTINGS and saves.counts[name]:
            _read_settings(saves)
    except ValueError:
        files.set_aside(saves, name)


def _read_settings(saves: "Saves") -> None:
    settings = saves.settings
    with saves.open(SETTINGS) as file:
        for _, name, stored in lines_of(file):
            if name in settings.__dict__:  # it opens with "=", so that it is never empty
                kind = type(getattr(settings, name))
                setattr(settings, name, stored[1:] if kind is str else kind(number(stored[1:])))
    settings.contrast = min(settings.contrast, _MOST_CONTRAST)


def _offer(saves: "Saves", name: str, grid: bytes) -> None:
    """A game for another grid waits for its display."""
    with saves.open(name) as file:
        version = files.version_of(file)
        if not version:
            raise ValueError
        if version > files.VERSION:
            saves.notice = files.NEWER
        file.seek(HEAD)
        if not 1 < version <= files.VERSION or file.read(2) != grid:
            return
        from snake.core.saves.audit import audited

        table = audited(file).table
    if saves.get(*file_and_key(table)).endswith("#" + files.checksum(saves, name).hex()):
        saves.storage.remove(name)  # the power failed just after its score was stored
    else:
        saves.games.append(name)
        saves.playing = name
