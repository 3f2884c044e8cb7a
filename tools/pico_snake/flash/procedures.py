"""What `flash`, `uninstall` and `image` do, from start to finish."""

import contextlib
from pathlib import Path

from pico_snake import boards
from pico_snake.boards import Board
from pico_snake.build.extras import NO_EXTRAS, Extras
from pico_snake.build.firmware import compiled, sources
from pico_snake.errors import UserError
from pico_snake.flash import bootsel, discovery, images
from pico_snake.flash.connection import Connection
from pico_snake.flash.discovery import Drive
from pico_snake.flash.factory import factory_image
from pico_snake.flash.installation import Installation
from pico_snake.flash.pico_files import PicoFiles
from pico_snake.flash.runtime import Runtime
from pico_snake.flash.wish import Wish

_NAME_A_BOARD = (
    "name your board with --board NAME (with make, BOARD=NAME); `pico-snake boards` lists them"
)


def flash(
    board_name: str | None,
    extras: Extras = NO_EXTRAS,
    port: str | None = None,
    model_name: str | None = None,
    image_file: Path | None = None,
) -> None:
    board_name = board_name or _recorded_board(port)
    board = boards.load(board_name)
    wish = Wish(board, model_name, image_file)
    sources(board, extras)  # A bad maze is refused before the Pico is touched.
    found = discovery.find(port)
    with contextlib.ExitStack() as connections:
        blank = isinstance(found, Drive)
        pico = bootsel.write_first_image(found, wish) if blank else Connection(found)
        connections.push(pico)
        runtime = Runtime.on(pico)
        runtime.check(radio_ok=board.radio_ok)
        settled = bootsel.settle(pico, runtime.model, wish, just_written=blank)
        if settled is not pico:
            pico = connections.enter_context(settled)
            runtime = Runtime.on(pico)
        print(f"Found {runtime} at {pico.port}.")
        game = compiled(board, extras, runtime.arch)
        Installation(PicoFiles(pico)).install(_name_to_record(board, board_name), game)
        if exception := pico.restart():
            raise UserError(
                f"the game is installed but stopped with {exception}; "
                "plug the Pico in again, and check --board"
            )
    print(f"Pico Snake is running on your {board.title}.")


def uninstall(port: str | None = None) -> None:
    found = discovery.find(port)
    if isinstance(found, Drive):
        raise UserError("the Pico is in BOOTSEL mode; plug it in again without holding the button")
    with Connection(found) as pico:
        Runtime.on(pico)
        Installation(PicoFiles(pico)).uninstall()


def write_factory_image(
    board_name: str | None,
    extras: Extras,
    model_name: str | None,
    image_file: Path | None,
    out: Path,
) -> None:
    if not board_name:
        raise UserError(_NAME_A_BOARD)
    board = boards.load(board_name)
    wish = Wish(board, model_name, image_file)
    model = [*wish.models(), images.PICO][0]
    game = compiled(board, extras)
    image = factory_image(wish.image(model), model, _name_to_record(board, board_name), game)
    if out.suffix.lower() != ".uf2":
        out /= f"pico-snake-{board.name}-{model.name}-factory.uf2"
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(image.encode())
    print(f"Wrote {out}. Drag it onto the BOOTSEL drive of a new {model.name}.")
    print("It erases every file on a Pico, saves included; update with `pico-snake flash`.")


def _recorded_board(port: str | None) -> str:
    try:
        found = discovery.find(port)
    except UserError as error:
        raise UserError(f"{error}; also {_NAME_A_BOARD}") from None
    if not isinstance(found, Drive):
        with Connection(found) as pico:
            Runtime.on(pico)
            if record := Installation(PicoFiles(pico)).record:
                return record.board
    raise UserError(_NAME_A_BOARD)


def _name_to_record(board: Board, given: str) -> str:
    return board.name if board.built_in else str(Path(given).expanduser().resolve())
