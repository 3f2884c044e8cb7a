"""Written by the build, fitted to the board's grid. Names are unique within each tuple."""

from snake.core.level import Level

MAZES: tuple[Level, ...]  # the user's own, then the built-in ones
LEVELS: tuple[Level, ...]  # six for each of worlds 0 to 4, then the user's own as world 5
