"""Typed access to one table of a board file, with mistakes reported by key."""

# ruff: noqa: ANN401  A TOML value can be anything until `get` has checked it.

import difflib
import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any

from pico_snake.boards.advice import unsupported

REQUIRED: Any = object()


class BoardError(Exception):
    """A mistake in a board file: the key, then what to do about it."""

    def __init__(self, key: str, advice: str) -> None:
        super().__init__(f"{key}: {advice}")


def shown(value: object) -> str:
    """A user's value much as they typed it, but short and on one line."""
    text = json.dumps(value, default=str)
    return text if len(text) <= 40 else text[:37] + "..."


def _essence(name: str) -> list[str]:
    return re.findall(r"\d|oled|paper", name)


def suggestion(word: str, choices: Collection[str]) -> str:
    """Never another chip, or another size or kind of screen."""
    alike = [choice for choice in choices if _essence(choice) == _essence(word)]
    nearest = difflib.get_close_matches(word[:40], alike, n=1)
    return f"did you mean {nearest[0]}?" if nearest else f"use one of {', '.join(choices)}"


class Table:
    """Keys and choices match in any letter case."""

    def __init__(
        self, path: str, values: dict[str, Any], keys: Collection[str], hints: dict[str, str]
    ) -> None:
        """`hints` has advice for keys that do not belong here but are likely to be tried."""
        self._path = path
        self._values: dict[str, Any] = {}
        for typed, value in values.items():
            key = typed.lower()
            if key not in keys:
                advice = hints.get(key) or unsupported(key) or suggestion(key, keys)
                raise self.error(shown(typed).strip('"'), f"unknown key; {advice}")
            if key in self._values:
                raise self.error(key, "given twice; remove one")
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def error(self, key: str, advice: str) -> BoardError:
        return BoardError(self._path + key, advice)

    def get(self, key: str, types: tuple[type, ...], wanted: str, default: Any = REQUIRED) -> Any:
        if key not in self._values:
            if default is REQUIRED:
                raise self.error(key, f"missing; add it as {wanted}")
            return default
        value = self._values[key]
        if type(value) not in types:  # Not isinstance: true would pass for the number 1.
            raise self.error(key, f"write {wanted}, not {shown(value)}")
        return value

    def table(self, key: str, keys: Collection[str], hints: dict[str, str]) -> "Table":
        return Table(f"{self._path}{key}.", self.get(key, (dict,), f"a [{key}] table"), keys, hints)

    def refuse(self, keys: Collection[str], advice: str) -> None:
        for key in keys:
            if self._values.get(key, False) is not False:
                raise self.error(key, advice)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.get(key, (bool,), "true or false", default)

    def whole(self, key: str, default: int = REQUIRED) -> int:
        return self.get(key, (int,), "a whole number", default)

    def pin(self, key: str, default: None = REQUIRED) -> Any:
        return self.get(key, (int,), "a GPIO number, such as 5 for GP5", default)

    def text(self, key: str, default: str = REQUIRED) -> str:
        text = " ".join(self.get(key, (str,), "text in quotes", default).split())
        if any(unicodedata.category(character) == "Cc" for character in text):
            raise self.error(key, f"remove the invisible characters from {shown(text)}")
        return text

    def choice(self, key: str, choices: Collection[str], default: str = REQUIRED) -> str:
        word = self.get(key, (str,), " or ".join(map(shown, choices)), default).strip().lower()
        if word not in choices:
            unknown = f"{shown(word)} is unknown; {suggestion(word, choices)}"
            raise self.error(key, unsupported(word) or unknown)
        return word

    def items(self, key: str, kind: type, wanted: str, default: tuple = ()) -> tuple:
        items = self.get(key, (list,), wanted, default)
        if any(type(item) is not kind for item in items):
            raise self.error(key, f"write {wanted}, not {shown(items)}")
        return tuple(items)
