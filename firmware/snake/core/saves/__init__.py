"""Everything that outlasts a power-off. docs/saves.md specifies the files.

The code for a paused game and for version 1 is imported only once it is needed, since each
import adds to start-up.
"""

from snake.core.compat import TYPE_CHECKING, const
from snake.core.rules import FRIEND
from snake.core.saves.files import Files

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from snake.core.level import Level
    from snake.core.match import Match
    from snake.core.ports import Storage

    Table = tuple[str, str, int]  # title, variant, speed

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"  # that initials can have
UNSIGNED = "---"
FIRST_INITIALS = "AAA"
PLACES = const(5)
_MOST_CONTRAST = const(9)

_RECORDS = "snake-records.sav"
_PROGRESS = "snake-progress.sav"
_SETTINGS = "snake-settings.sav"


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


def _number(text: str) -> int:
    try:
        return abs(int(text[:9]))
    except ValueError:
        return 0


def _file_and_key(table: "Table") -> "tuple[str, str]":
    """Mazes and mixes of rules are many, so theirs are shared out to keep each file small."""
    title, variant, speed = table
    return f"snake-records-{speed}.sav" if variant else _RECORDS, f"{title}\t{variant}\t{speed}"


class Saves(Files):
    """Loads at once. The arguments after the grid say what version 1's numbers stood for."""

    def __init__(
        self,
        storage: "Storage",
        cols: int,
        rows: int,
        mazes: "Sequence[str]" = (),
        load_maze: "Callable[[int], Level] | None" = None,
        four_buttons: bool = False,
    ) -> None:
        grid = bytes((cols, rows))

        def upgrade(name: str, payload: bytes) -> "bytes | None":
            from snake.core.saves import version1

            if name == _RECORDS:
                return version1.records(payload)
            if name == _SETTINGS:
                return version1.settings(payload, mazes, four_buttons)
            return version1.game(payload, mazes, load_maze) if payload[:2] == grid else None

        def check(payload: bytes) -> None:
            if payload[:2] == grid:
                from snake.core.saves.paused import decode

                decode(payload, True)

        super().__init__(storage, upgrade)
        self._load(_RECORDS)  # so that any trouble is told on the title
        self._load(_PROGRESS)
        self.settings = settings = Settings()
        for name, default in Settings().__dict__.items():
            stored = self._get(_SETTINGS, name)
            if stored:  # it opens with "=", which tells an empty name from none
                value = stored[1:] if isinstance(default, str) else _number(stored[1:])
                setattr(settings, name, type(default)(value))
        settings.contrast = min(settings.contrast, _MOST_CONTRAST)
        self._saved_settings = dict(settings.__dict__)

        # The last game that is for this grid. The others wait for their display, or their turn.
        self._game = b""
        self._game_file = ""
        for name in self._names("snake-game"):
            payload = self._read(name, check)
            if payload and payload[:2] == grid:
                self._game_file, self._game = name, payload
        self._game_on_file = self._game  # as this window last read or wrote it

    def save_settings(self) -> None:
        """Stores those that have changed, and leaves the rest as another window may have them."""
        settings = dict(self.settings.__dict__)
        if settings != self._saved_settings:
            for name, value in settings.items():
                if value != self._saved_settings[name]:
                    text = value if isinstance(value, str) else int(value)
                    self._change(_SETTINGS, name, lambda _, text=text: f"={text}")
            self._save(_SETTINGS)
            self._saved_settings = settings  # last, in case of a Ctrl-C

    def scores(self, table: "Table") -> "list[tuple[int, str]]":
        """The top five, best first, each with its initials."""
        entries = self._get(*_file_and_key(table)).split()
        return [(_number(entry[3:]), entry[:3]) for entry in entries]

    def tables(self) -> "list[Table]":
        tables = set()
        for name in self._names("snake-records"):
            self._load(name)
            for line in self._lines.decode().split("\n"):
                fields = line.split("\t")
                if len(fields) == 5:
                    tables.add((fields[0], fields[1], _number(fields[2])))
        return sorted(tables)

    def add_score(self, table: "Table", score: int, initials: str) -> "int | None":
        """Its place, counted from 0, if it has one. It goes below any that are equal to it."""
        place = PLACES

        def add(stored: str) -> str:
            nonlocal place
            entries = stored.split()
            place = len([entry for entry in entries if _number(entry[3:]) >= score])
            entries.insert(place, f"{initials}{score}")
            return " ".join(entries[:PLACES])

        if score:
            self._change_table(table, add)
        return place if place < PLACES else None

    def sign(self, table: "Table", score: int, old_initials: str, new_initials: str) -> None:
        def rename(stored: str) -> str:
            parts = f" {stored} ".rsplit(f" {old_initials}{score} ", 1)  # the latest is the lowest
            return f" {new_initials}{score} ".join(parts).strip()

        self._change_table(table, rename)

    def _change_table(self, table: "Table", change: "Callable[[str], str]") -> None:
        name, key = _file_and_key(table)
        self._change(name, key, change)
        self._save(name)

    def medals(self, level_name: str) -> int:
        return _number(self._get(_PROGRESS, level_name)[:1] or "0")

    def fewest_moves(self, level_name: str) -> int:
        """0 until it has been finished."""
        return _number(self._get(_PROGRESS, level_name)[2:])

    def add_result(self, level_name: str, medals: int, moves: int) -> None:
        """Medals add up over attempts. One that earns none is not stored."""

        def add(stored: str) -> str:
            return f"{_number(stored[:1]) | medals} {min(_number(stored[2:]) or moves, moves)}"

        if medals:
            self._change(_PROGRESS, level_name, add)
            self._save(_PROGRESS)

    @property
    def has_game(self) -> bool:
        return bool(self._game)

    def load_game(self) -> "Match | None":
        if not self._game:
            return None
        from snake.core.saves.paused import decode

        return decode(self._game)

    def save_game(self, match: "Match") -> None:
        from snake.core.saves.paused import encode

        self._store_game(encode(match))

    def forget_game_if_taken(self) -> None:
        """By another window, which has played it on and will count its score."""
        is_on_file = self._game and self._game == self._game_on_file
        if is_on_file and self._read(self._game_file) not in (None, self._game):
            self._game = self._game_on_file = b""

    def drop_game(self) -> None:
        self._store_game(b"")
        if self._unsaved:  # its result may have been waiting for the room
            self._save(self._unsaved[-1][0])

    def _store_game(self, payload: bytes) -> None:
        """A file that another window has since written is that window's, and is left to it."""
        self._game = payload
        if payload == self._game_on_file:
            return
        if not self._game_on_file or self._read(self._game_file) != self._game_on_file:
            self._game_file, self._game_on_file = "snake-game.sav", b""
            taken, number = self._names("snake-game"), 1
            while self._game_file in taken:
                number += 1
                self._game_file = f"snake-game{number}.sav"
        if self._write(self._game_file, payload):
            self._game_on_file = payload
