"""Runs Python on real 32-bit MicroPython, in Node."""

import json
import shutil
import subprocess
from base64 import b64encode
from pathlib import Path

from pico_snake.build.extras import NO_EXTRAS
from pico_snake.fronts.web import bundle
from support import runtimes

_RUNTIME = "MicroPython 1.29 for WebAssembly"

_INSTALL = "from pico_snake.sim.wasm_board import install\ncircuit = install(board, {}, 0)\n"


def require_interpreter():
    if not shutil.which("node"):
        reason = "Node.js is not installed"
    elif not bundle.INTERPRETER.is_dir():
        reason = "MicroPython for WebAssembly is not installed: npm install --prefix tools"
    else:
        runtimes.used.add(_RUNTIME)
        return
    runtimes.unavailable(_RUNTIME, reason, runtimes.REQUIRE_NODE)


def run(program, files=None, **values):
    """Returns what the program leaves in `result`. It and `values`, its globals, travel as JSON.

    `files` maps import paths to bytes. Each call has a fresh interpreter.
    """
    require_interpreter()
    job = {
        "interpreter": (bundle.INTERPRETER / "micropython.mjs").as_uri(),
        "files": {path: b64encode(data).decode() for path, data in (files or {}).items()},
        "program": f"import json; globals().update(json.loads({json.dumps(values)!r}))\n"
        f"{program}\nprint(json.dumps(result))",
    }
    finished = subprocess.run(
        ["node", Path(__file__).with_suffix(".mjs")],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert finished.returncode == 0, finished.stdout[-2000:] + finished.stderr[-4000:]
    return json.loads(finished.stdout.splitlines()[-1])


def run_on(board, program, files=None, extras=NO_EXTRAS, **values):
    """The same on a virtual board, the program's `circuit`, with the firmware there to import."""
    files = bundle.files(board, extras) | (files or {})
    return run(_INSTALL + program, files, board=bundle.describe(board), **values)
