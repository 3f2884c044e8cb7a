"""The four Pico models and their official MicroPython images."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from pico_snake import paths
from pico_snake.build.record import sha256
from pico_snake.errors import UserError
from pico_snake.flash import uf2

DOWNLOADS = "https://micropython.org/resources/firmware/"
IMAGE_VARIABLE = "PICO_SNAKE_IMAGE"
OLDEST_VERSION = (1, 25)


@dataclass(frozen=True)
class Image:
    name: str
    sha256: str

    @property
    def path(self) -> Path:
        return paths.cache_folder() / self.name

    def is_cached(self) -> bool:
        return self.path.is_file() and sha256(self.path.read_bytes()) == self.sha256

    def fetch(self) -> Path:
        """The checked file, downloaded unless it is in the cache already."""
        import pooch  # Slow to import, and every command loads this module.

        url = DOWNLOADS + self.name
        pooch.get_logger().setLevel("WARNING")
        try:
            pooch.retrieve(
                url, self.sha256, self.name, paths.cache_folder(), progressbar=sys.stderr.isatty()
            )
        except ValueError:
            raise UserError(
                f"the download of {url} has the wrong checksum and was thrown away; "
                "try again, or on another network"
            ) from None
        except OSError as error:
            raise UserError(
                f"cannot download {url} ({type(error).__name__}); check the network, "
                f"or get that file elsewhere and put it in {paths.cache_folder()}"
            ) from None
        return self.path


@dataclass(frozen=True)
class Model:
    """A kind of Pico. Its filesystem runs from `filesystem_offset` to the end of its flash."""

    name: str
    family: int
    radio: bool
    flash_size: int
    filesystem_offset: int
    image: Image

    @property
    def filesystem_size(self) -> int:
        return self.flash_size - self.filesystem_offset


PICO = Model(
    name="pico",
    family=uf2.RP2040,
    radio=False,
    flash_size=0x200000,
    filesystem_offset=0x0A0000,
    image=Image(
        "RPI_PICO-20260824-v1.29.0.uf2",
        "e1160e602e277d85920adb5fe741435edccba9ba6ecadc85fdab75252eeff4e9",
    ),
)
PICO_W = Model(
    name="pico-w",
    family=uf2.RP2040,
    radio=True,
    flash_size=0x200000,
    filesystem_offset=0x12C000,
    image=Image(
        "RPI_PICO_W-20260824-v1.29.0.uf2",
        "f918c0a082c6daf53e27998b7f990ba5f065db2e298b21a34024532a20786794",
    ),
)
PICO_2 = Model(
    name="pico2",
    family=uf2.RP2350_ARM,
    radio=False,
    flash_size=0x400000,
    filesystem_offset=0x100000,
    image=Image(
        "RPI_PICO2-20260824-v1.29.0.uf2",
        "6bfc5d110f293870f60150468dfeec8aec5323b57415a0b9a86e6c334e876e93",
    ),
)
PICO_2_W = Model(
    name="pico2-w",
    family=uf2.RP2350_ARM,
    radio=True,
    flash_size=0x400000,
    filesystem_offset=0x180000,
    image=Image(
        "RPI_PICO2_W-20260824-v1.29.0.uf2",
        "c49c7ed93eb7eeaaa78436b17bd4329e5d4ccbaebc1e79503ad75e0a29c4530e",
    ),
)
MODELS = {model.name: model for model in (PICO, PICO_W, PICO_2, PICO_2_W)}


def model_for(family: int, *, radio: bool) -> Model:
    return next(m for m in MODELS.values() if (m.family, m.radio) == (family, radio))


def model_with_filesystem(family: int, offset: int, size: int) -> Model | None:
    layouts = {(m.family, m.filesystem_offset, m.filesystem_size): m for m in MODELS.values()}
    return layouts.get((family, offset, size))


def named_file(option: Path | None) -> Path | None:
    """The local UF2 that `--image` or PICO_SNAKE_IMAGE names."""
    name = option or os.environ.get(IMAGE_VARIABLE)
    return Path(name) if name else None
