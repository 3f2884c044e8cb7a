"""Telling our main.py, however it was edited, from a program of the user's that offers the game."""

import ast
import re

_IMPORTS_THE_GAME = re.compile(
    rb"^[^#\n]*\b(from snake\.app |from snake import app|import [\w, ]*\bsnake\.app)", re.M
)
# In no program that our docs show. The second is version 1.0.0's.
_OUR_WORDS = re.compile(rb"can_quit ?= ?False|# Pico Snake\r?$", re.M)
_BLOCKS_THAT_ALWAYS_RUN = (ast.Module, ast.Try, ast.With, ast.While, ast.For)


def is_launcher(main: bytes) -> bool:
    """Whether a main.py is of no use without the game."""
    if not _IMPORTS_THE_GAME.search(main):
        return False
    try:
        return bool(_OUR_WORDS.search(main)) or _always_imports_it(ast.parse(main))
    except (SyntaxError, ValueError):
        return True


def _always_imports_it(node: ast.AST) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return bool(_IMPORTS_THE_GAME.search(ast.unparse(node).encode()))
    if isinstance(node, _BLOCKS_THAT_ALWAYS_RUN) or (
        isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
    ):
        return any(map(_always_imports_it, node.body))
    return False
