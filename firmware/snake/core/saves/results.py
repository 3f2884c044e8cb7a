"""Stores scores, initials and medals."""

from snake.core.compat import TYPE_CHECKING, const
from snake.core.saves.files import check, checksum, put
from snake.core.saves.lines import PROGRESS, UNREADABLE, file_and_key, find, number

if TYPE_CHECKING:
    from snake.core.match import Match
    from snake.core.ports import Table
    from snake.core.saves import Saves

_PLACES = const(5)


def _stored(saves: "Saves", name: str, key: str) -> "str | None":
    """None if it is not known, which must never be taken for no value."""
    try:
        if not check(saves, name):
            return None
        if not saves.counts[name]:
            return ""
        with saves.open(name) as file:
            return find(file, key + "\t")[2]
    except OSError:
        saves.notice = UNREADABLE


def add_score(saves: "Saves", table: "Table", score: int, initials: str = "---") -> "int | None":
    """Returns how many are as good, which it goes below, or None if it could not be stored.

    The checksum of its paused game is stored with it. Should the power fail before that game is
    dropped, start.py can tell that it is over.
    """
    name, key = file_and_key(table)
    stored = _stored(saves, name, key)
    if stored is None:
        return None
    entries, _, old_mark = stored.partition("#")
    entries = entries.split()
    place = len([entry for entry in entries if number(entry[3:]) >= score])
    entries.insert(place, f"{initials}{score}")
    try:
        mark = checksum(saves, saves.playing).hex() if saves.playing else old_mark
    except OSError:
        saves.notice = UNREADABLE
        return None
    if saves.playing and mark == old_mark:
        return _PLACES
    value = " ".join(entries[:_PLACES]) + (mark and " #" + mark)
    return place if place >= _PLACES or put(saves, name, {key: value}) else None


def sign(saves: "Saves", table: "Table", place: int, initials: str) -> None:
    name, key = file_and_key(table)
    entries = (_stored(saves, name, key) or "").split()
    if place < len(entries) and entries[place][0] != "#" and entries[place][:3] != initials:
        entries[place] = initials + entries[place][3:]
        put(saves, name, {key: " ".join(entries)})


def add_medals(saves: "Saves", name: str, medals: int, moves: int = 0) -> bool:
    """Medals add up over attempts, and each grid keeps its fewest moves."""
    stored = _stored(saves, PROGRESS, name)
    if stored is None:
        return False
    words = [str(number(stored[:1]) | medals)]
    for word in stored.split()[1:]:
        grid, _, fewest = word.rpartition(":")
        if grid != saves.grid or not 0 < moves < number(fewest):
            words.append(word)
            moves *= grid != saves.grid
    if moves:
        words.append(f"{saves.grid}:{moves}")
    return " ".join(words) == stored or put(saves, PROGRESS, {name: " ".join(words)})


def conclude(saves: "Saves", match: "Match") -> "int | None":
    game, place = match.game, _PLACES
    if match.score():
        place = add_score(saves, match.table, match.score())
    elif game.level and game.goal and match.medals():
        moves = 0 if match.is_gentle else game.moves
        place = place if add_medals(saves, game.level.name, match.medals(), moves) else None
    if place is None:
        saves.playing = ""  # its file stays on offer, and the next game gets another
        return None
    saves.drop_game()
    return place if place < _PLACES else None
