"""The firmware for one board, as source and as the files that go on the Pico."""

from pico_snake.boards import Board
from pico_snake.build import bots, checks, compiler
from pico_snake.build.extras import NO_EXTRAS, Extras
from pico_snake.build.generate import generated
from pico_snake.paths import FIRMWARE


def sources(board: Board, extras: Extras = NO_EXTRAS) -> dict[str, str]:
    """Device path -> Python source."""
    written = {
        path.relative_to(FIRMWARE).as_posix(): compiler.read(path)
        for path in sorted(FIRMWARE.rglob("*.py"))
        if path.name != "ports.py"
    }
    checks.check(written)
    return written | generated(board, extras) | bots.package(extras.bots)


def compiled(
    board: Board, extras: Extras = NO_EXTRAS, arch: str | None = "armv6m"
) -> dict[str, bytes]:
    """Device path -> contents. With no `arch`, viper functions are plain bytecode, and slower."""
    modules = sources(board, extras)
    main = modules.pop("main.py")  # MicroPython starts main.py only as source
    return {"main.py": main.encode()} | {
        name.removesuffix(".py") + ".mpy": compiler.for_micropython(name, source, arch)
        for name, source in modules.items()
    }
