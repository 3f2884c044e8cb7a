"""The commands, with real mpremote, against MicroPython on the emulated chip."""

import subprocess
import sys

import pytest

from pico_snake import boards
from pico_snake.build.firmware import compiled
from pico_snake.emulator.chip import Chip
from pico_snake.emulator.handheld import EmulatedHandheld
from pico_snake.flash import connection, runtime
from pico_snake.flash.record import RECORD_FILE
from support.chip import boot, image

pytestmark = pytest.mark.usefixtures("emulator")

BOARD = "waveshare-lcd-1.3"
FLASH = ("flash", "--board", BOARD)
THEIRS = {
    "main.py": b"import time\nwhile True: time.sleep_ms(50)",
    "boot.py": b"print('their boot')",
    "snake.py": b"# their game",
    "snake-records.sav": b"a save",
}


def files_on(desk):
    with desk.take_chip() as chip:
        return chip.files()


def posing_as(name="micropython", version=(1, 28, 0), mpy=0x1306):
    """Files that make the chip's `sys` describe another interpreter."""
    source = f"""
import sys
class implementation: name, version, _mpy = {name!r}, {version}, {mpy}
class other: implementation, platform = implementation, 'rp2'
sys.modules['sys'] = other
"""
    return {"boot.py": source.encode()}


def test_install_update_and_uninstall(desk, game, succeeds, fails):
    desk.plug_in(boot(THEIRS, on="oldest"))
    assert "`pico-snake boards` lists them" in fails("flash")
    assert "Moved your main.py to before-snake/1/main.py" in succeeds(*FLASH)
    chip = desk.take_chip()
    chip.run(200)
    assert "stand-in running" in chip.console.rpartition("soft reboot")[2]
    assert game.items() <= chip.files().items()

    chip.flash_log.clear()
    desk.plug_in(chip)
    assert "up to date" in succeeds("flash")
    assert chip.flash_log == []

    game["snake/new.mpy"] = game.pop("snake/core/empty.mpy")
    assert "2 of the game's 3 files" in succeeds("flash", "--port", desk.port)
    assert "Put back your main.py" in succeeds("uninstall")
    with desk.take_chip() as chip:
        assert chip.files() == THEIRS
        chip.run(100)
        chip.type(b"\x03import os; print(os.listdir(), 6 * 7)\r")
        chip.run_until("42")
        assert f"{sorted(THEIRS)} 42" in chip.console


def test_the_real_game_is_flashed_over_itself_while_it_runs(desk, succeeds):
    board = boards.load(BOARD)
    game = compiled(board)
    headers = {(data[1], data[2] & 3) for path, data in game.items() if path.endswith(".mpy")}
    assert max(headers) == (runtime.MPY_VERSION, runtime.MPY_SUB_VERSION)

    older = game | {"snake/retired.mpy": b"M", "snake/app.mpy": game["snake/app.mpy"] + b"older"}
    kept = {"snake-other.sav": b"a save", "snake.py": b"raise ImportError"}
    handheld = EmulatedHandheld(board, image(), older | kept)
    handheld.run_until_showing()
    handheld.tap("a", then_ms=200)
    handheld.tap("up")
    desk.plug_in(handheld)
    assert "Copied and checked 2 of" in succeeds(*FLASH)
    with desk.take_chip():
        files = handheld.files()
        del files[RECORD_FILE]
        assert files == game | kept
        handheld.run(1500)
        assert handheld.panel.showing
        assert handheld.console.endswith("soft reboot\n")


def test_mpremote_itself_can_use_the_port(desk):
    desk.plug_in(boot({"note.txt": b"hello"}))
    command = [sys.executable, "-m", "mpremote", "connect", desk.port.resolve(), "cat", "note.txt"]
    assert subprocess.run(command, capture_output=True, check=True, timeout=60).stdout == b"hello"


def test_a_pulled_cable_is_repaired_by_the_same_command(desk, game, succeeds, fails):
    chip = boot(THEIRS)
    chip.cut_power_at(7)  # Halfway through moving boot.py, which hides main.py from littlefs.
    desk.plug_in(chip)
    assert "run the same command again" in fails(*FLASH)
    desk.plug_in(Chip(desk.unplug()))
    succeeds(*FLASH)
    files = files_on(desk)
    assert game.items() <= files.items()
    assert {*THEIRS.values()} <= {*files.values()}


def test_a_watchdog_and_a_swallowed_ctrl_c_do_not_stop_it(desk, game, succeeds):
    stubborn = b"""
import machine, time
watchdog = machine.WDT(timeout=1500)
def feed_for_ever():
    while True: watchdog.feed(); time.sleep_ms(20)
try: feed_for_ever()
except KeyboardInterrupt: feed_for_ever()
"""
    desk.plug_in(boot({"main.py": stubborn}))
    succeeds(*FLASH)
    with desk.take_chip() as chip:
        chip.run(2000)
        assert chip.halted is None


def test_a_boot_py_that_waits_for_wifi_does_not_stop_it(desk, game, succeeds, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT_SECONDS", 6)
    slow_after_power_on = b"import time\nif time.ticks_ms() > 50: time.sleep(60)"
    desk.plug_in(boot({"boot.py": slow_after_power_on}))
    assert "Moved your boot.py" in succeeds(*FLASH)


def test_a_game_that_fails_to_start_is_reported(desk, game, fails, monkeypatch):
    monkeypatch.setattr(connection, "START_SECONDS", 1.5)
    game["main.py"] += b"raise MemoryError('no room')"
    desk.plug_in(boot({}))
    assert "stopped with MemoryError: no room" in fails(*FLASH)


def test_a_full_filesystem(desk, game, fails):
    full = THEIRS | {"log.bin": bytes(1380 * 1024)}
    desk.plug_in(boot(full))
    assert "too full; delete" in fails(*FLASH)
    assert files_on(desk) == full


@pytest.mark.parametrize(
    ("pose", "remedy"),
    [
        ({"version": (1, 19, 1), "mpy": 0x1006}, "1.25 or newer; to replace it"),
        ({"name": "circuitpython"}, "copy your files off its CIRCUITPY drive"),
    ],
)
def test_an_unsuitable_interpreter_is_refused_before_any_write(desk, game, fails, pose, remedy):
    desk.plug_in(boot(posing_as(**pose)))
    assert remedy in fails(*FLASH)
    with desk.take_chip() as chip:
        assert chip.flash_log == []


def test_the_build_follows_the_picos_native_code(desk, game, succeeds, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "pico_snake.flash.procedures.compiled", lambda _, __, arch: asked.append(arch) or game
    )
    desk.plug_in(boot(posing_as(mpy=0x1006)))
    succeeds(*FLASH)
    succeeds(*FLASH)  # The pose was in boot.py, which is now set aside.
    assert asked == [None, "armv6m"]


def test_a_board_file_is_recorded_by_its_whole_path(desk, game, succeeds, tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_bytes((boards.paths.BOARDS / "sprig.toml").read_bytes())
    monkeypatch.chdir(tmp_path)
    desk.plug_in(boot({}))
    succeeds("flash", "--board", "mine.toml")
    monkeypatch.chdir(tmp_path.parent)
    assert "Sprig" in succeeds("flash")
    assert RECORD_FILE in files_on(desk)
