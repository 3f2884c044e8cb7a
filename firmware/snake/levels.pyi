"""Written by the build for the board's grid. A level is read from levels.txt when it is needed."""

from snake.core.level import Level

# Names, unique within each tuple.
MAZES: tuple[str, ...]  # the user's own, then the built-in ones
SOLO_MAZES: tuple[str, ...]  # those that have no room for a duel
LEVELS: tuple[str, ...]  # for each of five worlds, six and a secret one; then the user's own

def load_maze(place: int) -> Level: ...
def load_level(place: int) -> Level: ...
def load_with_thumbnail(place: int) -> tuple[Level, bytes]: ...  # a place in MAZES + LEVELS
