"""The firmware for one board, as source and as the files that go on the Pico."""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from pico_snake.boards import Board
from pico_snake.build.extras import NO_EXTRAS, Extras
from pico_snake.build.generate import generated
from pico_snake.paths import FIRMWARE


def sources(board: Board, extras: Extras = NO_EXTRAS) -> dict[str, str]:
    """Device path -> Python source."""
    written = {
        path.relative_to(FIRMWARE).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(FIRMWARE.rglob("*.py"))
        if path.name != "ports.py"
    }
    return written | generated(board, extras)


@cache
def _mpy(name: str, source: str, arch: str | None) -> bytes:
    if arch is None:
        source = re.sub(r"(?m)^@micropython\.viper$", "", source)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "module.py")
        path.write_text(source, encoding="utf-8")
        options = [f"-march={arch}"] if arch else []
        subprocess.run([mpy_cross.mpy_cross, *options, "-s", name, path], check=True)
        return path.with_suffix(".mpy").read_bytes()


def compiled(
    board: Board, extras: Extras = NO_EXTRAS, arch: str | None = "armv6m"
) -> dict[str, bytes]:
    """Device path -> contents. With no `arch`, viper functions are plain bytecode, and slower."""
    modules = sources(board, extras)
    main = modules.pop("main.py")  # MicroPython starts main.py only as source
    return {"main.py": main.encode()} | {
        name.removesuffix(".py") + ".mpy": _mpy(name, source, arch)
        for name, source in modules.items()
    }
