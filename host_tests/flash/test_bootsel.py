"""From the BOOTSEL drive to a running game, whatever the flash held before."""

import zipfile

import pytest

from pico_snake.emulator.chip import Chip
from pico_snake.flash import bootsel, filesystem, images, uf2
from pico_snake.flash.images import PICO, PICO_W
from support.chip import boot, image
from support.desk import as_pico_w

FLASH = ("flash", "--board", "waveshare-lcd-1.3")
THEIRS = {"notes.txt": b"precious" * 600, "lib/thing.py": b"pass"}


@pytest.fixture
def official(emulator, downloads, tmp_path, monkeypatch, game):
    """Model -> the file that stands for its download."""
    files = {PICO: image(), PICO_W: tmp_path / "w.uf2"}
    files[PICO_W].write_bytes(as_pico_w(uf2.read(image())).encode())
    monkeypatch.setattr(
        images.Image, "fetch", lambda self: next(files[m] for m in files if m.image == self)
    )
    return files


@pytest.fixture
def as_on_a_pico_2(monkeypatch):
    """Where MicroPython would format another firmware's files, so the first image mounts none."""
    monkeypatch.setattr(bootsel, "LOWEST_FOREIGN_FILESYSTEM", PICO.filesystem_offset)


def flash_with(files, offset, size=None):
    flash = bytearray(b"\xff" * PICO.flash_size)
    storage = filesystem.pack(files, size or PICO.flash_size - offset)
    flash[offset : offset + len(storage)] = storage
    return bytes(flash)


def files_in(desk, model):
    return filesystem.unpack(desk.unplug()[model.filesystem_offset :])


def rescued(desk):
    archives = []
    for path in sorted(desk.folder.glob("data/rescued/*.zip")):
        with zipfile.ZipFile(path) as archive:
            archives.append({name: archive.read(name) for name in archive.namelist()})
    return archives


def test_a_blank_pico(desk, official, game, succeeds):
    desk.plug_in_holding_bootsel()
    assert "Pico Snake is running" in succeeds(*FLASH)
    assert desk.images_written == 1
    assert game.items() <= files_in(desk, PICO).items()


def test_a_blank_pico_w_gets_its_own_image_when_named(desk, official, game, succeeds):
    desk.plug_in_holding_bootsel()
    succeeds(*FLASH, "--pico", "pico-w")
    assert game.items() <= files_in(desk, PICO_W).items()


def test_a_pico_w_is_known_by_its_files_and_keeps_them(desk, official, game, succeeds):
    desk.plug_in_holding_bootsel(flash_with(THEIRS, PICO_W.filesystem_offset))
    succeeds(*FLASH)
    assert (game | THEIRS).items() <= files_in(desk, PICO_W).items()
    assert rescued(desk) == []


def test_a_w_image_is_never_written_over_a_plain_picos_files(desk, official, succeeds):
    desk.plug_in_holding_bootsel(flash_with(THEIRS, PICO.filesystem_offset))
    succeeds(*FLASH, "--image", official[PICO_W])
    assert THEIRS.items() <= files_in(desk, PICO).items()


def test_a_board_without_room_for_a_radio_loses_its_w_image(desk, official, game, succeeds, fails):
    flash = bytearray(flash_with(THEIRS, PICO_W.filesystem_offset))
    flash[: PICO.filesystem_offset] = uf2.read(official[PICO_W]).flash(PICO.filesystem_offset)
    desk.plug_in(Chip(bytes(flash)))
    assert "pins for a radio" in fails("flash", "--board", "thumby")
    desk.plug_in_holding_bootsel(desk.unplug())
    assert "Saved the files" in succeeds("flash", "--board", "thumby")
    assert rescued(desk) == [THEIRS]
    assert game.items() <= files_in(desk, PICO).items()


def test_a_filesystem_that_micropython_would_format_is_saved(
    desk, official, succeeds, as_on_a_pico_2
):
    desk.plug_in_holding_bootsel(flash_with(THEIRS, PICO.filesystem_offset, size=2**19))
    succeeds(*FLASH)
    assert rescued(desk) == [THEIRS]


def test_circuitpythons_fat_filesystem_is_saved(desk, official, succeeds):
    make_fat = b"""
import vfs
class Ram:
    data = bytearray(128 * 1024)
    def readblocks(self, n, b): b[:] = self.data[n * 512 : n * 512 + len(b)]
    def writeblocks(self, n, b): self.data[n * 512 : n * 512 + len(b)] = b
    def ioctl(self, request, _): return {4: 256, 5: 512}.get(request, 0)
vfs.VfsFat.mkfs(Ram())
with vfs.VfsFat(Ram()).open('code.py', 'w') as file: file.write('import board')
with open('fat', 'wb') as file: file.write(memoryview(Ram.data)[:32768])
print('made')
"""
    with boot({"main.py": make_fat}) as chip:
        chip.run_until("made")
        fat = chip.files()["fat"]
    desk.plug_in_holding_bootsel((b"\xff" * 2**20 + fat).ljust(PICO.flash_size, b"\xff"))
    succeeds(*FLASH)
    assert rescued(desk) == [{"code.py": b"import board"}]


def test_a_cable_pulled_between_two_images(desk, official, game, succeeds):
    flash = bytearray(flash_with(THEIRS, PICO.filesystem_offset))
    first = bootsel._mounting_nothing(uf2.read(image("oldest")))
    flash[: PICO.filesystem_offset] = first.flash(PICO.filesystem_offset)
    desk.plug_in(Chip(bytes(flash)))
    succeeds(*FLASH)
    assert desk.images_written == 1
    assert (game | THEIRS).items() <= files_in(desk, PICO).items()
