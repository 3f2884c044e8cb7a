"""Walks the record tables in the order of their files and lines, with no list of them."""

from snake.core.compat import TYPE_CHECKING
from snake.core.saves.lines import UNREADABLE, file_and_key, find, number

if TYPE_CHECKING:
    from snake.core.ports import Table
    from snake.core.saves import Saves


def step_table(saves: "Saves", table: "Table", step: int) -> "tuple[Table, int, int]":
    """A table with no scores stands after the last of its file, until it is left."""
    name, key = file_and_key(table)
    counts = {name: 0}
    for other, count in saves.counts.items():
        if count and other.startswith("snake-records"):
            counts[other] = count
    names = sorted(counts, key=lambda name: (len(name), name))
    count = sum(counts.values())
    at, found = sum([counts[other] for other in names[: names.index(name)]]), ""
    try:
        if counts[name]:
            with saves.open(name) as file:
                line, found, _ = find(file, key + "\t")
            at += line
        if step and count:
            line = to = (at + step - (step > 0 and not found)) % count
            for name in names:
                if line < counts[name]:
                    with saves.open(name) as file:
                        title, variant, speed = (find(file, "", line)[1] + "\t\t").split("\t")[:3]
                    return (title, variant, number(speed)), to + 1, count
                line -= counts[name]
    except OSError:
        saves.notice = UNREADABLE
    return table, at + 1, count + (not found)
