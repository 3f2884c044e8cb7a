"""Putting MicroPython on a Pico through its BOOTSEL drive.

The drive shows neither the model nor the contents, and MicroPython formats whatever it cannot
mount. So the first image written is always one that harms no filesystem. From there the flash is
searched (see runtime_setup.py), and only then is another image written, if one is needed.
"""

import contextlib
import os
import re

from pico_snake.errors import UserError
from pico_snake.flash import discovery, uf2
from pico_snake.flash.connection import Connection
from pico_snake.flash.discovery import Drive
from pico_snake.flash.image_choice import ImageChoice

# Boards with 2 MB of flash or more keep no files below this offset but in a Pico's own layout.
_LOWEST_FOREIGN_FILESYSTEM = 0x100000

# The entry in the list of frozen modules, rather than the name that main() looks up there.
_FROZEN_BOOT_SCRIPT = re.compile(rb"_boot\.py\0(?=(?:\w+\.py\0){0,2}asyncio/)")


def write_first_image(drive: Drive, choice: ImageChoice, *, run_nothing: bool) -> Connection:
    plain = drive.plain_model
    choice.check_chip(plain)
    choice.image(choice.model or plain)  # Any download fails now, before the Pico is changed.
    image = choice.image(plain)
    if run_nothing or plain.filesystem_offset >= _LOWEST_FOREIGN_FILESYSTEM:
        image = mounting_nothing(image)
    return _write(drive, image)


def replace_image(pico: Connection, image: uf2.Uf2) -> Connection:
    known = discovery.drives()
    pico.enter_bootsel()
    print("Waiting for the Pico's drive; open it if your system does not...")
    drive = discovery.wait_for_new(discovery.drives, known)
    if drive is None:
        raise UserError(
            discovery.unmounted_drive()
            or f"the Pico's drive did not appear; {discovery.HOLD_BOOTSEL}"
        )
    return _write(drive, image)


def mounting_nothing(image: uf2.Uf2) -> uf2.Uf2:
    """`image` without the script that mounts, or else formats, the filesystem."""
    flash = image.flash(max(image.pages) + uf2.PAGE)
    flash, matches = _FROZEN_BOOT_SCRIPT.subn(b"_skip.py\0", flash)
    if matches != 1:
        raise UserError(
            "this MicroPython image cannot be kept from formatting the Pico's files, so nothing "
            "was written; name an official one with --image, or, if there are no files to keep, "
            "drag it onto the drive yourself and run this again"
        )
    pages = {offset: flash[offset : offset + uf2.PAGE] for offset in image.pages}
    return uf2.Uf2(image.family, pages, image.preamble)


def _write(drive: Drive, image: uf2.Uf2) -> Connection:
    known = discovery.ports()
    print(f"Copying MicroPython to {drive.path}...")
    try:
        file = (drive.path / "micropython.uf2").open("wb")
    except OSError as error:
        raise UserError(
            f"cannot write to {drive.path} ({error.strerror}); allow this program to use it"
        ) from None
    # The drive vanishes with the last block, which some systems report as an error.
    with contextlib.suppress(OSError), file:
        file.write(image.encode())
        file.flush()
        os.fsync(file.fileno())
    print("Waiting for MicroPython to start...")
    port = discovery.wait_for_new(discovery.ports, known)
    if port is None:
        raise UserError(f"MicroPython did not start on the Pico; {discovery.HOLD_BOOTSEL}")
    return Connection(port, just_appeared=True)
