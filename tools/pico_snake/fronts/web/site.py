"""Writes the static site."""

import json
from base64 import b64encode
from binascii import crc32
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pico_snake.boards import Board
from pico_snake.build.extras import Extras
from pico_snake.errors import UserError
from pico_snake.fronts import keys
from pico_snake.fronts.keyboard import PAUSE
from pico_snake.fronts.web import bundle
from pico_snake.panels import make_panel
from pico_snake.panels.glass import glass_of

_STATIC = Path(__file__).with_name("static")
_OUR_PAGE = b'<meta name="generator" content="pico-snake">'


def write_site(folder: Path, boards: Sequence[Board], extras: Extras) -> None:
    """The page opens on the first board. Other files in `folder` are left alone."""
    if not bundle.INTERPRETER.is_dir():
        raise UserError(
            "MicroPython for WebAssembly is missing; run `make web` in a checkout, with Node.js"
        )
    files = {path.name: path.read_bytes() for path in _STATIC.iterdir() if path.is_file()}
    # Not every host serves .mjs as JavaScript, and browsers insist.
    files["micropython.js"] = (bundle.INTERPRETER / "micropython.mjs").read_bytes()
    # Or a browser would run the scripts that it cached from an earlier build.
    digest = b"?v=%08x" % crc32(b"".join(files[name] for name in sorted(files)))
    files = {name: data.replace(b"?v=DIGEST", digest) for name, data in files.items()}
    files["micropython.wasm"] = (bundle.INTERPRETER / "micropython.wasm").read_bytes()
    files |= {name: json.dumps(data).encode() for name, data in _firmware(boards, extras).items()}

    index = folder / "index.html"
    if not (index.is_file() and _OUR_PAGE in index.read_bytes()):
        for name in sorted(files):
            if (folder / name).exists():
                raise UserError(f"{folder / name} is not from this site; choose another --out")
    folder.mkdir(parents=True, exist_ok=True)
    index.write_bytes(files.pop(index.name))
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _firmware(boards: Sequence[Board], extras: Extras) -> dict[str, object]:
    """The list of boards, the files that all of them share, and for each one the rest."""
    bundles = [_in_base64(bundle.files(board, extras)) for board in boards]
    shared = {
        path: data
        for path, data in bundles[0].items()
        if all(other.get(path) == data for other in bundles)
    }
    listed, found = [], {}
    for place, (board, files) in enumerate(zip(boards, bundles, strict=True)):
        name = f"firmware-{place}.json"
        own = {path: data for path, data in files.items() if path not in shared}
        found[name] = {"board": _describe(board), "files": own}
        listed.append({"name": board.name, "title": board.title, "file": name})
    return {"boards.json": listed, "firmware.json": shared, **found}


def _in_base64(files: dict[str, bytes]) -> dict[str, str]:
    return {path: b64encode(data).decode() for path, data in files.items()}


def _describe(board: Board) -> dict[str, Any]:
    on_the_left = ("up", "left") if board.layout == "corners" else (*keys.ARROWS, "push")
    traits = {
        board.layout: True,
        "stick": board.stick,
        "round": board.display.round,
        "tinted": any(make_panel(glass_of(board)).paper),
    }
    return bundle.describe(board) | {
        "keys": keys.key_map(board) | {f"touch-{role}": role for role in board.buttons},
        "stick": keys.stick_roles(board),
        "positions": keys.STEERING_LETTERS + PAUSE,
        "legends": keys.legends(board, can_quit=False),
        "style": " ".join(name for name, applies in traits.items() if applies),
        "buttons": [
            {
                "role": role,
                "label": keys.label_of(board, role),
                "side": "pad" if role in on_the_left else "actions",
            }
            for role in board.buttons
        ],
    }
