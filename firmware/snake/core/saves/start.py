"""At power-on: upgrades and checks every file, so that any trouble is told on the title."""

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.files import check, checksum, intact_lines, set_aside, verify
from snake.core.saves.lines import HEAD, PROGRESS, SETTINGS, file_and_key, number

if TYPE_CHECKING:
    from snake.core.saves import Saves

_MOST_CONTRAST = const(9)


def open_all(saves: "Saves", grid: bytes, old: tuple, more: dict) -> None:
    """Games come last, since the records tell which of them are over."""
    names = []
    with saves:
        names = [name for name in saves.storage.names() if name.endswith(".sav")]
    for is_game, _, name in sorted([(n.startswith("snake-game"), len(n), n) for n in names]):
        if not (is_game or name.startswith("snake-records") or name in (PROGRESS, SETTINGS)):
            continue
        with saves:
            try:
                with saves.open(name) as file:
                    is_old = file.read(HEAD) == b"SNAK\x01"
                if is_old:
                    from snake.core.saves.version1 import upgrade

                    upgrade(saves, name, grid, *old, **more)
                if is_game:
                    _offer(saves, name, grid)
                else:
                    check(saves, name)
            except ValueError:
                set_aside(saves, name, not is_game)
    if saves.counts.get(SETTINGS):
        with saves:
            _read_settings(saves)


def _read_settings(saves: "Saves") -> None:
    settings = saves.settings
    with saves.open(SETTINGS) as file:
        for line in intact_lines(file):
            name, _, text = line[:-10].decode().partition("\t=")
            if name in settings.__dict__:
                kind = type(getattr(settings, name))
                setattr(settings, name, text if kind is str else kind(number(text)))
    settings.contrast = min(settings.contrast, _MOST_CONTRAST)


def _offer(saves: "Saves", name: str, grid: bytes) -> None:
    """A game for another grid waits for its display."""
    with saves.open(name) as file:
        if verify(file)[0] == 1 or file.read(2) != grid:
            return
        from snake.core.saves.audit import audited

        table = audited(file).table
    if saves.get(*file_and_key(table)).endswith("#" + checksum(saves, name)):
        saves.storage.remove(name)  # the power failed just after its score was stored
    else:
        saves.games.append(name)
        saves.playing = name
