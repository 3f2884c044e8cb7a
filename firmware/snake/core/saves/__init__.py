"""Everything that outlasts a power-off. docs/saves.md specifies the files.

This file only reads, a block at a time. The others are imported when they are needed, so that
they need not stay in memory.
"""

from io import BytesIO

from snake.core.compat import TYPE_CHECKING, const
from snake.core.rules import FRIEND
from snake.core.saves.lines import PROGRESS, UNREADABLE, file_and_key, find, lines_of, number

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from snake.core.level import Level
    from snake.core.match import Match
    from snake.core.ports import Storage, Table

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"  # that initials can have
UNSIGNED = "---"
FIRST_INITIALS = "AAA"
PLACES = const(5)


class Settings:
    """To add a setting, add its default here: text, a whole number, or True or False."""

    def __init__(self) -> None:
        self.mode = "CLASSIC"
        self.speed = 0  # ms a move, or QUICKENING
        self.maze = ""
        self.rival = FRIEND
        self.watch = ""  # a bot's name, or the autopilot if empty
        self.level = ""
        self.blocks = False
        self.theme = "MEADOW"
        self.mute = False
        self.steering = ""  # "POINT", "TURN", or the board's own way if empty
        self.contrast = 5
        self.initials = FIRST_INITIALS
        self.custom_wraps = False
        self.custom_bonus = False
        self.custom_blocks = False
        self.custom_portals = False
        self.custom_maze = ""
        self.custom_rival = ""


class Saves:
    """The arguments after the grid say what version 1's numbers stood for."""

    def __init__(
        self,
        storage: "Storage",
        cols: int,
        rows: int,
        mazes: "Sequence[str]" = (),
        load_maze: "Callable[[int], Level] | None" = None,
        four_buttons: bool = False,
    ) -> None:
        from snake.core.saves.start import open_all

        self.storage = storage
        self.grid = f"{cols}x{rows}"
        self.notice = ""  # news for the player, until the screens clear it
        self.settings = Settings()
        self.counts: dict[str, int | None] = {}  # lines in each file; None if it cannot be used
        self.unsaved: dict[str, bytes] = {}  # files that a full flash had no room for
        self.games: list[str] = []  # the files of this grid's paused games; the last is offered
        self.playing = ""  # which of them the game in play came from, if any
        open_all(self, bytes((cols, rows)), mazes, load_maze, four_buttons)
        self._stored = dict(self.settings.__dict__)

    def open(self, name: str) -> BytesIO:
        return BytesIO(self.unsaved[name]) if name in self.unsaved else self.storage.open(name)

    def get(self, name: str, key: str) -> str:
        """The key's value in a file of lines. Empty if it has none, or cannot be read."""
        try:
            if self.counts.get(name):
                with self.open(name) as file:
                    return find(file, key + "\t")[2]
        except OSError:
            self.notice = UNREADABLE
        return ""

    def save_settings(self) -> None:
        if self.settings.__dict__ != self._stored:
            from snake.core.saves.files import put_settings

            put_settings(self, self._stored)
            self._stored = dict(self.settings.__dict__)

    def scores(self, table: "Table") -> "list[tuple[int, str]]":
        """The top five, best first, each with its initials."""
        entries = self.get(*file_and_key(table)).split("#")[0].split()
        return [(number(entry[3:]), entry[:3]) for entry in entries]

    def would_place(self, match: "Match") -> bool:
        """Whether `conclude` would put its score in the records."""
        score, scores = match.score(), self.scores(match.table)
        to_beat = scores[PLACES - 1][0] if len(scores) >= PLACES else 0
        return score > to_beat and self.counts.get(file_and_key(match.table)[0], 0) is not None

    def step_table(self, table: "Table", step: int) -> "tuple[Table, int, int]":
        """The table before (-1) or after (1) this one, or itself; its number from 1; how many."""
        from snake.core.saves.listing import step_table

        return step_table(self, table, step)

    def sign(self, table: "Table", place: int, initials: str, going: str = "") -> None:
        from snake.core.saves.results import sign

        if going:
            places = [
                at for at, entry in enumerate(self.scores(table)) if entry == (place, initials)
            ]
            place, initials = max(places or [PLACES]), going
        sign(self, table, place, initials)

    def conclude(self, match: "Match") -> "int | None":
        """Store its score or medals, and only then drop it. Returns its place from 0, if any."""
        from snake.core.saves.results import conclude

        return conclude(self, match)

    def medals(self, name: str) -> int:
        return number(self.get(PROGRESS, name)[:1])

    def medals_of(self, names: "Sequence[str]") -> "list[int]":
        """Quicker than asking for each."""
        medals = [0] * len(names)
        try:
            if self.counts.get(PROGRESS):
                with self.open(PROGRESS) as file:
                    for _, name, value in lines_of(file):
                        if name in names:
                            medals[names.index(name)] = number(value[:1])
        except OSError:
            self.notice = UNREADABLE
        return medals

    def fewest_moves(self, name: str, grid: "str | None" = None) -> int:
        """On this grid, or 0. Format 2 noted no grid: ask for its figure with the grid ""."""
        for word in self.get(PROGRESS, name).split()[1:]:
            where, _, moves = word.rpartition(":")
            if where == (self.grid if grid is None else grid):
                return number(moves)
        return 0

    @property
    def has_game(self) -> bool:
        return bool(self.games)

    def load_game(self) -> "Match | None":
        """It becomes the game in play, which the next save replaces."""
        from snake.core.saves.paused import load

        return load(self)

    def save_game(self, match: "Match") -> None:
        from snake.core.saves.paused import save

        save(self, match)

    def drop_game(self) -> None:
        """Remove the file of the game in play, if it has one."""
        name, self.playing = self.playing, ""
        if name:
            self.games.remove(name)
            self.unsaved.pop(name, None)
            try:
                self.storage.remove(name)
            except OSError:
                self.notice = UNREADABLE

    # Going, once the screens no longer call them.

    def add_score(self, table: "Table", score: int, initials: str) -> "int | None":
        from snake.core.saves.results import add_score

        place = add_score(self, table, score, initials) if score else None
        return place if place is not None and place < PLACES else None

    def add_result(self, name: str, medals: int, moves: int) -> None:
        from snake.core.saves.results import add_medals

        if medals:
            add_medals(self, name, medals, moves)

    def tables(self) -> "list[Table]":
        table, tables = ("", "", 0), []
        for _ in range(self.step_table(table, 0)[2] - 1):
            table = self.step_table(table, 1)[0]
            tables.append(table)
        return sorted(tables)

    def unload(self) -> None:
        pass

    forget_game_if_taken = unload
