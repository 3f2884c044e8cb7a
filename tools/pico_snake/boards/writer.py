"""The tables of a board file as TOML text."""

import json
from typing import Any


def text_of(values: dict[str, Any]) -> str:
    tables = {name: table for name, table in values.items() if isinstance(table, dict)}
    paragraphs = [_pairs({key: value for key, value in values.items() if key not in tables})]
    paragraphs += ([f"[{name}]", *_pairs(table)] for name, table in tables.items())
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in table.items()]


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}"
    # JSON spells texts, numbers, truths and lists as TOML does, but leaves DEL bare.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
