"""From the BOOTSEL drive to a running game, whatever the flash held before."""

import pytest

from pico_snake.build.record import RECORD_FILE
from pico_snake.emulator.chip import Chip
from pico_snake.errors import UserError
from pico_snake.flash import archives, bootsel, filesystem, images, uf2
from pico_snake.flash.images import PICO, PICO_2, PICO_W
from pico_snake.flash.pico_files import PicoFiles
from support.chip import boot, image

pytestmark = pytest.mark.long

FLASH = ("flash", "--board", "waveshare-lcd-1.3")
THEIRS = {"notes.txt": b"precious" * 600, "lib/thing.py": b"pass"}


@pytest.fixture
def official(emulator, monkeypatch, game):
    """Model -> the file that stands for its download."""
    files = {PICO: image("oldest"), PICO_W: image("pico-w"), PICO_2: image("pico2")}
    monkeypatch.delenv(images.IMAGE_VARIABLE, raising=False)
    monkeypatch.setattr(
        images.Image, "fetch", lambda self: next(files[m] for m in files if m.image == self)
    )
    return files


def flash_with(files, offset, size=None, model=PICO):
    flash = bytearray(b"\xff" * model.flash_size)
    storage = filesystem.pack(files, size or model.flash_size - offset)
    flash[offset : offset + len(storage)] = storage
    return bytes(flash[: model.flash_size])


def files_in(desk, model):
    return filesystem.unpack(desk.unplug()[model.filesystem_offset :])


def rescued(desk):
    return [archives.load(path) for path in sorted(desk.folder.glob("data/rescued/*.zip"))]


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


def test_a_pico_with_files_gets_the_w_image_and_keeps_them(desk, official, game, succeeds):
    # What an earlier W image left must not be mounted in their place.
    flash = bytearray(flash_with(THEIRS, PICO.filesystem_offset))
    stale = filesystem.pack({"stale.txt": b"old"}, PICO_W.filesystem_size)[: 2 * uf2.SECTOR]
    flash[PICO_W.filesystem_offset : PICO_W.filesystem_offset + len(stale)] = stale
    flash[: PICO.filesystem_offset] = uf2.read(official[PICO]).flash(PICO.filesystem_offset)
    desk.plug_in(Chip(bytes(flash)))
    assert "on Raspberry Pi Pico W" in succeeds(*FLASH, "--pico", "pico-w")
    assert "stays; to replace it, flash with BOOTSEL" in succeeds(*FLASH, "--pico", "pico")
    files = files_in(desk, PICO_W)
    assert files == game | THEIRS | {RECORD_FILE: files[RECORD_FILE]}
    assert rescued(desk) == [THEIRS]


def test_a_cable_pulled_while_files_move(desk, official, game, succeeds, fails, monkeypatch):
    def pull_the_cable(*_):
        raise UserError("lost the Pico")

    desk.plug_in(boot(THEIRS, "oldest"))
    with monkeypatch.context() as patch:
        patch.setattr(PicoFiles, "write", pull_the_cable)
        fails(*FLASH, "--pico", "pico-w")
    desk.plug_in(Chip(desk.unplug()))
    succeeds(*FLASH, "--pico", "pico-w")
    assert (game | THEIRS).items() <= files_in(desk, PICO_W).items()


def test_files_that_would_not_fit_are_not_moved(desk, official, fails, monkeypatch):
    monkeypatch.setattr(PicoFiles, "read", lambda *_: bytes(500_000))  # too slow for real
    desk.plug_in(boot(THEIRS, "oldest"))
    assert "do not fit beside the MicroPython of a pico-w" in fails(*FLASH, "--pico", "pico-w")
    assert files_in(desk, PICO) == THEIRS


def test_a_board_without_room_for_a_radio_loses_its_w_image(desk, official, game, succeeds, fails):
    desk.plug_in(boot(THEIRS, "pico-w"))
    assert "pins for a radio" in fails("flash", "--board", "thumby")
    desk.plug_in_holding_bootsel(desk.unplug())
    succeeds("flash", "--board", "thumby")
    assert (game | THEIRS).items() <= files_in(desk, PICO).items()


def test_another_board_keeps_its_own_micropython(desk, official, succeeds):
    flash = bytes(uf2.read(official[PICO]).flash(PICO.flash_size))
    desk.plug_in(Chip(flash.replace(b"Raspberry Pi Pico with", b"Waveshare RP2040- with")))
    assert "Waveshare RP2040- with RP2040 stays" in succeeds(*FLASH, "--pico", "pico-w")
    assert desk.images_written == 0


def test_another_boards_files_are_not_written_over(desk, official, succeeds, fails):
    tiny_2040 = flash_with(THEIRS, 2**20)
    desk.plug_in_holding_bootsel(tiny_2040)
    assert "drag on that board's image" in fails(*FLASH)
    assert "drag on that board's image" in fails(*FLASH)
    flash = desk.unplug()
    assert flash[2**20 :] == tiny_2040[2**20 :]
    desk.plug_in(Chip(flash))
    succeeds(*FLASH, "--pico", "pico")
    assert rescued(desk) == [THEIRS]


def test_a_pico_2_keeps_its_files_and_its_last_sector(desk, official, game, succeeds, monkeypatch):
    monkeypatch.setattr(images, "OLDEST_VERSION", (1, 24))  # that of the tests' Pico 2 image
    flash = flash_with(THEIRS, PICO_2.filesystem_offset, model=PICO_2)[:-4] + b"last"
    desk.plug_in_holding_bootsel(flash)
    succeeds(*FLASH)
    flash = desk.unplug()
    assert flash.endswith(b"last")
    assert (game | THEIRS).items() <= filesystem.unpack(flash[PICO_2.filesystem_offset :]).items()


def test_moved_files_leave_nothing_to_be_found_again(desk, official, game, succeeds):
    # As when a Pico 2 W, whose image is too small to cover a Pico 2's files, has had both.
    desk.plug_in_holding_bootsel(flash_with(THEIRS, PICO_W.filesystem_offset))
    succeeds(*FLASH, "--pico", "pico", "--rescue")
    flash = desk.unplug()
    assert b"littlefs" not in flash[PICO_W.filesystem_offset :][: 2 * uf2.SECTOR]
    assert (game | THEIRS).items() <= filesystem.unpack(flash[PICO.filesystem_offset :]).items()


def test_a_program_that_shuts_every_tool_out(desk, official, game, succeeds):
    locked = {"boot.py": b"import micropython\nmicropython.kbd_intr(-1)\nwhile True: pass"}
    desk.plug_in_holding_bootsel(flash_with(THEIRS | locked, PICO_W.filesystem_offset))
    succeeds(*FLASH, "--rescue")
    backup = {"before-snake/1/boot.py": locked["boot.py"]}
    assert (game | THEIRS | backup).items() <= files_in(desk, PICO_W).items()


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
    first = bootsel.mounting_nothing(uf2.read(image("oldest")))
    flash[: PICO.filesystem_offset] = first.flash(PICO.filesystem_offset)
    desk.plug_in(Chip(bytes(flash)))
    succeeds(*FLASH)
    assert desk.images_written == 1
    assert (game | THEIRS).items() <= files_in(desk, PICO).items()
