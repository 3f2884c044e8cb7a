"""The MicroPython that the user asked for with --pico and --image, if they did."""

import re
import struct
from pathlib import Path

from pico_snake.boards import Board
from pico_snake.errors import UserError
from pico_snake.flash import images, uf2
from pico_snake.flash.images import Model

# A build's binary info has a block device (type 7) tagged MP: a name, an address and a size.
_FILESYSTEM_INFO = re.compile(rb"\x07\x00MP.{4}(.{8})", re.DOTALL)
_BANNER = re.compile(rb"MicroPython v([0-9]{1,4})\.([0-9]{1,4})")


def has_no_pico(board: Board) -> bool:
    """A ready-made handheld with an RP2040 of its own, and no official image for it."""
    return board.built_in and not board.radio_ok


def for_any_pico() -> dict[Model, uf2.Uf2]:
    """An image for each chip. One without Wi-Fi runs on a W too, and leaves its pins to us."""
    local: dict[Model, uf2.Uf2] = {}
    if file := images.named_file(None):
        image = uf2.read(file)
        local[_model_of(image, file)] = image
    plain = (model for model in images.MODELS.values() if not model.radio)
    return {model: local.get(model) or uf2.read(model.image.fetch()) for model in plain}


class ImageChoice:
    """`model` is None if the user left the choice open, and `board` if it is not known yet."""

    def __init__(self, board: Board | None, model_name: str | None, file: Path | None) -> None:
        self.radio_ok = board is None or board.radio_ok
        self.replaces_any_board = model_name is not None or bool(board and has_no_pico(board))
        self.model = images.MODELS[model_name] if model_name else None
        self._local: dict[Model, uf2.Uf2] = {}
        if file := images.named_file(file):
            image = uf2.read(file)
            model = _model_of(image, file)
            self._local[model] = image
            if self.model and self.model.family != model.family:
                raise UserError(f"{file} is for a {model.name}; leave out --pico or change it")
            # A plain image leaves the choice open: the files on the Pico may call for a W one.
            self.model = self.model or (model if model.radio else None)
        if self.model and not self.allows(self.model):
            raise UserError(
                f"this board has buttons on the radio pins of a {self.model.name}; "
                "leave out --pico and --image"
            )

    def allows(self, model: Model) -> bool:
        return self.radio_ok or not model.radio

    def check_other_board(self) -> None:
        """For a flash that holds the files of a MicroPython that is not a Pico's."""
        if not self.replaces_any_board:
            raise UserError(
                "this flash holds the files of another board's MicroPython, "
                "which are unharmed; hold BOOTSEL as you plug it in, drag on that board's image "
                "from micropython.org/download, and run this again; or, if it is a Pico, name it "
                "with --pico, and they are saved in a zip file"
            )

    def models(self) -> list[Model]:
        """Those that the user named, the surest first."""
        return [*filter(None, [self.model]), *self._local]

    def check_chip(self, connected: Model) -> None:
        for model in self.models():
            if model.family != connected.family:
                raise UserError(
                    f"the connected Pico has the chip of a {connected.name}, not a {model.name}; "
                    "leave out --pico and --image"
                )

    def image(self, model: Model) -> uf2.Uf2:
        return self._local.get(model) or uf2.read(model.image.fetch())


def _model_of(image: uf2.Uf2, file: Path) -> Model:
    end = max(image.pages) + uf2.PAGE
    flash = image.flash(end)
    remedy = "name an official one from micropython.org/download"
    banner = _BANNER.search(flash)
    if not banner or (int(banner[1]), int(banner[2])) < images.OLDEST_VERSION:
        oldest = ".".join(map(str, images.OLDEST_VERSION))
        raise UserError(f"{file} is not an image of MicroPython {oldest} or newer; {remedy}")
    for info in _FILESYSTEM_INFO.findall(flash):
        address, size = struct.unpack("<II", info)
        model = images.model_with_filesystem(image.family, address - uf2.FLASH_ADDRESS, size)
        if model and end <= model.filesystem_offset:
            return model
    raise UserError(f"{file} would move or overwrite a Pico's files; {remedy}")
