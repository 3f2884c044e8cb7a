"""Everything that outlasts a power-off. docs/saves.md specifies the files.

The code for a paused game and for version 1 is imported only once it is needed, since each
import adds to start-up.
"""

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.files import VERSION, SaveError, SaveFiles, seal, unseal
from snake.core.saves.store import Store

if TYPE_CHECKING:
    from collections.abc import Sequence

    from snake.core.level import Level
    from snake.core.match import Match
    from snake.core.ports import Storage

    Table = tuple[str, str, int]  # title, variant, speed

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"  # that initials can have
UNSIGNED = "---"
PLACES = const(5)
_MOST_CONTRAST = const(9)
_ALL_MEDALS = const(0b111)


class Settings:
    """To add a setting, add its default here: text, a whole number, or True or False."""

    def __init__(self) -> None:
        self.mode = "CLASSIC"
        self.speed = 0  # ms a move, or QUICKENING
        self.maze = ""
        self.rival = "A FRIEND"
        self.watch = ""  # a bot's name, or the autopilot if empty
        self.level = ""
        self.blocks = False
        self.theme = "MEADOW"
        self.mute = False
        self.steering = ""  # "POINT", "TURN", or the board's own way if empty
        self.contrast = 5
        self.initials = "AAA"
        self.custom_wraps = False
        self.custom_bonus = False
        self.custom_blocks = False
        self.custom_portals = False
        self.custom_maze = ""
        self.custom_rival = ""


def _number(text: str) -> int:
    """Below zero if it is not one."""
    try:
        return int(text) if len(text) < 10 else -1
    except ValueError:
        return -1


def _are_initials(text: str) -> bool:
    return len(text) == 3 and not text.strip(LETTERS)


def _setting(name: str, text: str, default: "str | int") -> "str | int":
    if isinstance(default, str):
        return text if name != "initials" or _are_initials(text) else default
    number = _number(text)
    if number < 0 or (name == "contrast" and number > _MOST_CONTRAST):
        return default
    return type(default)(number)


def _key(table: "Table") -> str:
    return f"{table[0]}\t{table[1]}\t{table[2]}"


def _scores(stored: str) -> "list[tuple[int, str]]":
    scores = [(_number(entry[3:]), entry[:3]) for entry in stored.split()[:PLACES]]
    return [entry for entry in scores if entry[0] > 0 and _are_initials(entry[1])]


def _stored(scores: "list[tuple[int, str]]") -> str:
    return " ".join([f"{initials}{score}" for score, initials in scores[:PLACES]])


def _place(scores: "list[tuple[int, str]]", score: int) -> int:
    """Below any equal to it."""
    return len([other for other, _ in scores if other >= score])


def _medals(stored: str) -> int:
    return max(0, _number(stored[:1])) & _ALL_MEDALS if stored else 0


def _moves(stored: str) -> int:
    return max(0, _number(stored[2:])) if stored else 0


class Saves:
    """Loads at once. `mazes` and `four_buttons` say what version 1's numbers stood for."""

    def __init__(
        self,
        storage: "Storage",
        cols: int,
        rows: int,
        mazes: "Sequence[Level]" = (),
        four_buttons: bool = False,
    ) -> None:
        self.notice = ""  # news for the player, until the screens clear it
        self._grid = bytes((cols, rows))
        self._mazes = mazes
        self._four_buttons = four_buttons
        self._files = files = SaveFiles(storage, self._notify)
        self._records = Store(files, "records", self._upgrade)
        self._progress = Store(files, "progress", self._upgrade)
        self._settings = Store(files, "settings", self._upgrade)

        self.settings = Settings()
        for name, default in Settings().__dict__.items():
            stored = self._settings.get(name)
            if stored:  # it opens with "=", which tells an empty name from none
                setattr(self.settings, name, _setting(name, stored[1:], default))
        self._saved_settings = dict(self.settings.__dict__)

        self._game: bytes | None = None
        self._game_file = ""
        self._game_on_file: bytes | None = None  # as this window last read or wrote it
        self._find_game()

    def _notify(self, notice: str) -> None:
        self.notice = notice

    def _upgrade(self, kind: str, payload: bytes) -> "list[tuple[str, str]]":
        from snake.core.saves import version1

        if kind == "settings":
            return version1.settings(payload, self._mazes, self._four_buttons)
        return version1.records(payload)

    # Settings

    def save_settings(self) -> None:
        """Stores those that have changed, and leaves the rest as another window may have them."""
        changed = False
        for name, saved in self._saved_settings.items():
            value = getattr(self.settings, name)
            if value != saved:
                self._saved_settings[name] = value
                stored = f"={value if isinstance(value, str) else int(value)}"
                self._settings.change(name, lambda _, stored=stored: stored)
                changed = True
        if changed:
            self._settings.save()

    # Records

    def scores(self, table: "Table") -> "list[tuple[int, str]]":
        """The top five, best first, each with its initials."""
        return _scores(self._records.get(_key(table)))

    def tables(self) -> "list[Table]":
        keys = [key.split("\t") for key in self._records.keys()]  # noqa: SIM118 - not a dict
        return sorted([(key[0], key[1], _number(key[2])) for key in keys if len(key) == 3])

    def add_score(self, table: "Table", score: int, initials: str) -> "int | None":
        """Its place, counted from 0, if it has one."""

        def add(stored: str) -> str:
            scores = _scores(stored)
            scores.insert(_place(scores, score), (score, initials))
            return _stored(scores)

        if score <= 0:
            return None
        self._records.reload()
        place = _place(self.scores(table), score)
        if place == PLACES:
            return None
        self._records.change(_key(table), add)
        self._records.save()
        return place

    def sign(self, table: "Table", score: int, old_initials: str, new_initials: str) -> None:
        def rename(stored: str) -> str:
            scores = _scores(stored)
            places = [at for at in range(len(scores)) if scores[at] == (score, old_initials)]
            if places:
                scores[places[-1]] = score, new_initials  # the latest of equals is the lowest
            return _stored(scores)

        if new_initials != old_initials and (score, old_initials) in self.scores(table):
            self._records.change(_key(table), rename)
            self._records.save()

    # Progress

    def medals(self, level_name: str) -> int:
        return _medals(self._progress.get(level_name))

    def fewest_moves(self, level_name: str) -> int:
        """0 until it has been finished."""
        return _moves(self._progress.get(level_name))

    def add_result(self, level_name: str, medals: int, moves: int) -> None:
        """Medals add up over attempts. One that earns none is not stored."""

        def add(stored: str) -> str:
            return f"{_medals(stored) | medals} {min(_moves(stored) or moves, moves)}"

        if medals:
            self._progress.change(level_name, add)
            self._progress.save()

    # The paused game

    @property
    def has_game(self) -> bool:
        return self._game is not None

    def load_game(self) -> "Match | None":
        if self._game is None:
            return None
        from snake.core.saves.paused import decode

        return decode(self._game[5:-4])

    def save_game(self, match: "Match") -> None:
        from snake.core.saves.paused import encode

        self._store_game(seal(encode(match)))

    def drop_game(self) -> None:
        self._store_game(None)
        self._records.save()  # its result may have been waiting for the room
        self._progress.save()

    def _store_game(self, data: "bytes | None") -> None:
        """A file that another window has since written is that window's, and is left to it."""
        files = self._files
        if data == self._game_on_file:
            self._game = self._game_on_file
            return
        self._game = data
        try:
            is_ours = self._game_on_file and files.read(self._game_file) == self._game_on_file
            if not is_ours:
                self._game_file, self._game_on_file = files.unused_name("game"), None
            if data or is_ours:
                files.write(self._game_file, data)
            self._game_on_file = data
        except SaveError as error:
            self.notice = str(error)

    def _find_game(self) -> None:
        """The last that is for this grid. The others wait for their own display, or their turn."""
        try:
            names = self._files.names("game")
        except SaveError:
            return  # loading the records has already said so
        while names and not self._game:
            try:
                self._open_game(names.pop())
            except SaveError as error:
                self.notice = str(error)

    def _open_game(self, name: str) -> None:
        data = self._files.read(name)
        if data is None:
            return
        try:
            version, payload = unseal(data)
            if payload[:2] != self._grid:
                return
            from snake.core.saves.paused import decode

            if version < VERSION:
                from snake.core.saves import version1

                payload = version1.game(payload, self._mazes)
                if payload is None:
                    return
            decode(payload, audit=True)
        except ValueError:
            self._files.set_aside(name)
            return
        self._game_file, self._game_on_file = name, data
        self._store_game(seal(payload))
