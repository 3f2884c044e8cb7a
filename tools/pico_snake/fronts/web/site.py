"""Writes the static site."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pico_snake.boards import Board
from pico_snake.build.extras import NO_EXTRAS, Extras
from pico_snake.errors import UserError
from pico_snake.fronts import keys
from pico_snake.fronts.web import bundle

_STATIC = Path(__file__).with_name("static")
_OUR_PAGE = b'<meta name="generator" content="pico-snake">'


def write_site(folder: Path, boards: Sequence[Board], extras: Extras = NO_EXTRAS) -> None:
    """The page opens on the first board. Other files in `folder` are left alone."""
    if not bundle.INTERPRETER.is_dir():
        raise UserError(
            "MicroPython for WebAssembly is missing; run `make web` in a checkout, with Node.js"
        )
    files = {path.name: path.read_bytes() for path in _STATIC.iterdir() if path.is_file()}
    # Not every host serves .mjs as JavaScript, and browsers insist.
    files["micropython.js"] = (bundle.INTERPRETER / "micropython.mjs").read_bytes()
    files["micropython.wasm"] = (bundle.INTERPRETER / "micropython.wasm").read_bytes()
    files["boards.json"] = json.dumps([_describe(board) for board in boards]).encode()
    for place, board in enumerate(boards):
        files[f"firmware-{place}.json"] = json.dumps(bundle.files(board, extras)).encode()

    index = folder / "index.html"
    if not (index.is_file() and _OUR_PAGE in index.read_bytes()):
        for name in sorted(files):
            if (folder / name).exists():
                raise UserError(f"{folder / name} is not from this site; choose another --out")
    folder.mkdir(parents=True, exist_ok=True)
    index.write_bytes(files.pop(index.name))
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _describe(board: Board) -> dict[str, Any]:
    return bundle.describe(board) | {
        "keys": keys.key_map(board) | {f"touch-{role}": role for role in board.buttons},
        "pauseChord": keys.pause_chord(board),
        "help": keys.key_help(board),
    }
