"""Walks the record tables in the order of their files and lines, with no list of them."""

from snake.core.compat import TYPE_CHECKING
from snake.core.saves.lines import file_and_key, find, number

if TYPE_CHECKING:
    from snake.core.ports import Table
    from snake.core.saves import Saves


def step_table(saves: "Saves", table: "Table", step: int) -> "tuple[Table, int, int]":
    """A table with no scores stands after the last of its file, until it is left."""
    own, key = file_and_key(table)
    files = sorted([(len(n), n, size or 0) for n, size in saves.counts.items() if "records" in n])
    count = sum([file[2] for file in files])
    at, line = saves.find(own, key)
    at += sum([file[2] for file in files if file[:2] < (len(own), own)])
    if step and count:
        skip = at = (at + step - (step > 0 and not line)) % count
        for _, name, size in files:
            if 0 <= skip < size:
                with saves.open(name) as file:
                    line = find(file, "", skip)[1]
                title, variant, speed = (line + "\t\t").split("\t")[:3]
                table = title, variant, number(speed)
                saves.bookmark = file_and_key(table) + (skip, line)
            skip -= size
    return table, at + 1, count + (not line)
