"""From the settings, which name things, to the things. A name that has gone gives the first."""

from snake.board import COLS, DUEL_KEYS, ROWS
from snake.bots import BOTS
from snake.core.compat import TYPE_CHECKING
from snake.core.game import Game
from snake.core.level import Level
from snake.core.match import CPU_RIVALS, FRIEND, Match
from snake.core.modes import CUSTOM, MODES, SPEEDS, custom
from snake.core.rules import Mode
from snake.core.saves import Settings
from snake.levels import MAZES
from snake.ui.draw.palette import Theme
from snake.ui.draw.themes import CALCULATOR, THEMES, WORLD_THEMES

if TYPE_CHECKING:
    from collections.abc import Sequence

RIVALS = ((FRIEND,) if DUEL_KEYS else ()) + CPU_RIVALS + BOTS


def place_of(name: str, things: "Sequence[Mode | Level | Theme]") -> int:
    for place in range(len(things)):
        if things[place].name == name:
            return place
    return 0


def mode_of(settings: Settings) -> Mode:
    if settings.mode == CUSTOM.name:
        return mix_of(settings)
    return MODES[place_of(settings.mode, MODES)]


def mix_of(settings: Settings) -> Mode:
    return custom(
        wraps=settings.custom_wraps,
        bonus=settings.custom_bonus,
        blocks=settings.custom_blocks,
        portals=settings.custom_portals,
        maze=settings.custom_maze in [maze.name for maze in MAZES],
        rival=settings.custom_rival in RIVALS,
    )


def mazes_for(mode: Mode) -> "list[Level]":
    return [maze for maze in MAZES if mode.players == 1 or maze.duel_starts]


def maze_of(settings: Settings, mode: Mode) -> "Level | None":
    if not mode.has_maze:
        return None
    mazes = mazes_for(mode)
    name = settings.custom_maze if mode.name == CUSTOM.name else settings.maze
    return mazes[place_of(name, mazes)]


def speed_of(settings: Settings) -> int:
    return settings.speed if settings.speed in SPEEDS else SPEEDS[0]


def match_of(settings: Settings, seed: int) -> Match:
    mode = mode_of(settings)
    rival = settings.custom_rival if mode.name == CUSTOM.name else settings.rival
    rival = "" if mode.players == 1 else rival if rival in RIVALS else RIVALS[0]
    return Match(Game(mode, COLS, ROWS, seed, maze_of(settings, mode)), speed_of(settings), rival)


def theme_of(settings: Settings, level: "Level | None" = None, retro: bool = False) -> Theme:
    """The worlds have colours of their own, unless the player has asked for others."""
    place = place_of(settings.theme, THEMES)
    if retro:
        return CALCULATOR
    return WORLD_THEMES[level.world % len(WORLD_THEMES)] if level and not place else THEMES[place]


def speed_name(speed: int) -> str:
    if speed not in SPEEDS:
        return f"{speed} MS"
    return f"SPEED {SPEEDS.index(speed)}" if speed else "QUICKENING"
