"""Imports point one way."""

import ast

import pytest

from pico_snake import paths

ANYWHERE = {"array", "struct", "binascii", "collections", "typing", "snake.core"}
ALLOWED = {
    "core": ANYWHERE,
    "ui": ANYWHERE
    | {"framebuf", "sys", "io", "snake.ui", "snake.board", "snake.art", "snake.levels", "snake.lettering", "snake.icons", "snake.bots", "gc"},
    "hw": ANYWHERE
    | {
        "machine",
        "time",
        "os",
        "errno",
        "select",
        "micropython",
        "io",
        "sys",
        "snake.hw",
        "snake.board",
    },
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def is_within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize("layer", ALLOWED)
def test_a_layer_imports_only_what_lies_beneath_it(layer):
    files = list((paths.FIRMWARE / "snake" / layer).rglob("*.py"))
    assert files
    for path in files:
        assert [name for name in imported_by(path) if not is_within(name, ALLOWED[layer])] == [], (
            path
        )


def test_only_hw_imports_machine_and_nothing_knows_of_the_pc():
    for path in [paths.FIRMWARE / "main.py", *(paths.FIRMWARE / "snake").glob("*.py")]:
        assert not any(is_within(name, {"machine", "pico_snake"}) for name in imported_by(path))


def test_the_tools_import_only_the_core_and_the_colours():
    shared = {"snake.core", "snake.ui.draw.palette", "snake.ui.draw.themes"}
    for path in paths.PACKAGE.rglob("*.py"):
        firmware = [name for name in imported_by(path) if is_within(name, {"snake"})]
        runs_on_the_board = path.stem == "page" or path.parent.name == "device"
        assert runs_on_the_board or all(is_within(name, shared) for name in firmware), path
