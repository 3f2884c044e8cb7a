"""What `flash` says, and leaves alone, before it has talked to anything."""

import errno
import hashlib
import os
import sys
from types import SimpleNamespace

import psutil
import pytest
import serial

from pico_snake.errors import UserError
from pico_snake.flash import connection, discovery, images, uf2
from pico_snake.flash.image_choice import ImageChoice
from pico_snake.flash.runtime import Runtime
from support.desk import MICROPYTHON

pytestmark = pytest.mark.usefixtures("game", "downloads")

FLASH = ("flash", "--board", "waveshare-lcd-1.3")
ARDUINO = (0x2341, 0x0043)
DEBUG_PROBE = (0x2E8A, 0x000C)


@pytest.fixture
def no_port_is_opened(monkeypatch):
    monkeypatch.setattr(connection, "SerialTransport", lambda *_, **__: pytest.fail("opened"))


def test_other_serial_devices_and_drives_are_left_alone(desk, fails, no_port_is_opened):
    arduino = desk.add_port("ttyUSB0", ARDUINO)
    desk.add_port("ttyACM1", DEBUG_PROBE)
    desk.add_port("ttyS0", (None, None))
    desk.add_drive("FEATHERBOOT", "SAMD21G18A-Feather-v0")
    assert "no Pico found; use a USB cable that carries data" in fails(*FLASH)
    assert "no Pico found" in fails("uninstall")
    assert "is not a Pico" in fails(*FLASH, "--port", arduino)


@pytest.mark.parametrize(
    ("usb_id", "remedy"),
    [
        ((0x239A, 0x80F4), "copy your files off its CIRCUITPY drive"),
        ((0x2E8A, 0x000B), "copy your files off its CIRCUITPY drive"),
        ((0x2E8A, 0x000A), "other than MicroPython; to replace that, hold BOOTSEL"),
    ],
)
def test_a_pico_with_other_firmware(desk, fails, no_port_is_opened, usb_id, remedy):
    port = desk.add_port("ttyACM1", usb_id)
    assert remedy in fails(*FLASH)
    assert remedy in fails(*FLASH, "--port", port)


@pytest.mark.parametrize(
    "usb_id",
    [(0x2E8A, 0x101F), (0x2E8A, 0x1020), (0x2E8A, 0x1021), (0x2E8A, 0x1002), (0x16D0, 0x08C7)],
)
def test_micropython_on_other_boards_is_found(desk, usb_id):
    port = str(desk.add_port("ttyACM1", usb_id))
    assert discovery.find(None) == discovery.find(port) == port


def test_any_micropython_can_be_named(desk, fails):
    feather = str(desk.add_port("ttyACM1", (0x239A, 0x80F2), manufacturer="MicroPython"))
    assert "no Pico found" in fails(*FLASH)
    assert discovery.find(feather) == feather


def test_two_picos(desk, fails, no_port_is_opened):
    port, drive = desk.add_port("ttyACM1", MICROPYTHON), desk.add_drive("RP2350", "RP2350")
    assert f"({port}, {drive}); unplug all but one" in fails(*FLASH)


def test_a_drive_counts_once_and_only_while_it_is_there(desk, monkeypatch):
    mounts = [
        SimpleNamespace(device=device, mountpoint=desk.add_drive(name, "RP2350"), fstype="msdos")
        for device, name in [("/dev/unplugged", "old"), ("E:", "first"), ("E:", "again")]
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    assert discovery.drives() == [discovery.Drive(desk.folder / "first", images.PICO_2)]


def test_a_drive_that_is_not_mounted(fails):
    discovery.DRIVE_LABELS.mkdir()
    (discovery.DRIVE_LABELS / "RPI-RP2").touch()
    assert "udisksctl mount -b" in fails(*FLASH)


def test_a_port_that_does_not_exist(desk, fails):
    assert "there is no port" in fails(*FLASH, "--port", desk.folder / "nothing")


@pytest.fixture
def port(desk):
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    ends = os.openpty()
    path = desk.add_port("ttyACM1", MICROPYTHON)
    path.symlink_to(os.ttyname(ends[1]))
    yield str(path)
    for end in ends:
        os.close(end)


def test_a_port_that_thonny_holds(port, fails):
    with serial.Serial(port, exclusive=True):
        assert "in use; close Thonny" in fails(*FLASH)


def test_a_pico_that_never_answers(port, fails, monkeypatch):
    monkeypatch.setattr(connection, "STOP_SECONDS", 0.05)
    assert "does not answer Ctrl-C" in fails(*FLASH)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps ports from their user")
def test_a_port_without_permission(port, fails, monkeypatch):
    really_open = os.open

    def refuse_the_port(path, *arguments, **options):  # chmod would not stop root.
        if path == port:
            raise PermissionError(errno.EACCES, "Permission denied")
        return really_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", refuse_the_port)
    assert "sudo usermod -aG" in fails(*FLASH)


def test_windows_calls_a_busy_port_access_denied(desk, fails, monkeypatch):
    def refuse(*_, **__):
        raise serial.SerialException(
            "could not open port 'COM3': PermissionError(13, 'Access is denied.', None, 5)"
        )

    monkeypatch.setattr(serial.Serial, "open", refuse)
    desk.add_port("COM3", MICROPYTHON)
    assert "in use; close Thonny" in fails(*FLASH)


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["flash"], "`pico-snake boards` lists them"),
        (["uninstall"], "without holding the button"),
        (["flash", "--board", "thumby", "--pico", "pico-w"], "radio pins"),
        ([*FLASH, "--pico", "pico2"], "has the chip of a pico, not a pico2"),
        (FLASH, "check the network, or get that file elsewhere"),
    ],
)
def test_a_pico_in_bootsel_is_not_written_to(desk, fails, arguments, remedy):
    drive = desk.add_drive("drive", "RPI-RP2")
    assert remedy in fails(*arguments)
    assert not list(drive.glob("*.uf2"))


def test_a_download_with_the_wrong_checksum_is_thrown_away(desk, fails, downloads):
    downloads[images.PICO_2.image.name] = b"<html>Please log in to this network</html>"
    drive = desk.add_drive("drive", "RP2350")
    assert "wrong checksum" in fails(*FLASH)
    assert not list(drive.glob("*.uf2"))
    assert not images.PICO_2.image.path.exists()


def test_an_image_is_downloaded_once_and_again_if_damaged(downloads):
    image = images.Image("x.uf2", hashlib.sha256(b"whole").hexdigest())
    downloads["x.uf2"] = b"whole"
    image.fetch().write_bytes(b"damaged")
    assert not image.is_cached()
    image.fetch()
    downloads.clear()
    assert image.fetch().read_bytes() == b"whole"


def test_an_image_that_does_not_start(desk, fails, monkeypatch, tmp_path):
    (tmp_path / "x.uf2").write_bytes(uf2.Uf2(uf2.RP2350_ARM, {0: b"_boot.py\0asyncio/"}).encode())
    monkeypatch.setattr(images.Image, "fetch", lambda _: tmp_path / "x.uf2")
    monkeypatch.setattr(discovery, "WAIT_SECONDS", 0)
    drive = desk.add_drive("drive", "RP2350")
    assert "did not start on the Pico; hold BOOTSEL" in fails(*FLASH)
    assert uf2.read(drive / "micropython.uf2").family == uf2.RP2350_ARM


@pytest.mark.parametrize(
    ("machine", "mpy", "model", "arch"),
    [
        ("Raspberry Pi Pico with RP2040", 0x1306, "pico", "armv6m"),
        ("Raspberry Pi Pico W with RP2040", 0x1306, "pico-w", "armv6m"),
        ("Raspberry Pi Pico2 with RP2350", 0x1F06, "pico2", "armv6m"),
        ("Raspberry Pi Pico 2 W with RP2350", 0x1F06, "pico2-w", "armv6m"),
        ("Raspberry Pi Pico2 with RP2350-RISCV", 0x12F06, "pico2", "rv32imc"),
        ("Waveshare RP2040-Zero with RP2040", 0x0306, "pico", None),
    ],
)
def test_each_models_micropython(machine, mpy, model, arch):
    runtime = Runtime((1, 29, 0), machine, mpy)
    assert (runtime.model.name, runtime.arch) == (model, arch)
    runtime.check(radio_ok=True)
    runtime.check_mpy()
    remedy = "hold BOOTSEL" if "Raspberry" in machine else "this board's own image"
    with pytest.raises(UserError, match=f"too old.*{remedy}"):
        Runtime((1, 24, 1), machine, mpy).check(radio_ok=True)
    with pytest.raises(UserError, match="hold BOOTSEL"):  # as for a PicoSystem's own firmware
        Runtime((1, 19, 1), machine, mpy).check(radio_ok=False, replace_any=True)
    with pytest.raises(UserError, match="flash with --source"):
        Runtime((2, 0, 0), machine, mpy + 1).check_mpy()


@pytest.mark.parametrize(
    ("name", "platform", "remedy"),
    [
        ("micropython", "esp32", "Generic module, not a Pico"),
        ("circuitpython", "RP2040", "copy your files off its CIRCUITPY drive"),
    ],
)
def test_another_chip_or_interpreter_is_refused(name, platform, remedy):
    answer = (name, platform, (1, 28, 0), "Generic module", 0x2B06)
    other = SimpleNamespace(port="COM3", value=lambda _: answer)
    with pytest.raises(UserError, match=remedy):
        Runtime.on(other)


@pytest.mark.parametrize("entries", [0, 2])
def test_an_image_that_might_format_their_files_is_not_written(entries, desk, fails, monkeypatch):
    page = (b"_boot.py\0asyncio/" * entries).ljust(uf2.PAGE)
    monkeypatch.setattr(ImageChoice, "image", lambda *_: uf2.Uf2(uf2.RP2350_ARM, {0: page}))
    drive = desk.add_drive("RP2350", "RP2350")
    assert "nothing was written" in fails("flash", "--board", "sprig")
    assert not list(drive.glob("*.uf2"))
