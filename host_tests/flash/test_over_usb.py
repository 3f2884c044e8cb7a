"""The commands, with real mpremote, against MicroPython on the emulated chip."""

import subprocess
import sys

import pytest

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from pico_snake.build.firmware import compiled
from pico_snake.build.record import RECORD_FILE, Record
from pico_snake.emulator.chip import Chip
from pico_snake.emulator.handheld import EmulatedHandheld
from pico_snake.errors import UserError
from pico_snake.flash import connection, images, procedures
from support import samples
from support.chip import boot, image

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("emulator")]

BOARD = "waveshare-lcd-1.3"
FLASH = ("flash", "--board", BOARD)
START_MS = 2500
THEIRS = {
    "main.py": b"import time\nwhile True: time.sleep_ms(50)",
    "boot.py": b"print('their boot')",
    "snake.py": b"# their game",
    "snake-records.sav": b"a save",
}


def files_on(desk):
    with desk.take_chip() as chip:
        return chip.files()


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


def test_a_flash_in_mid_game_saves_it(desk, succeeds, monkeypatch):
    monkeypatch.setattr(connection, "STOP_SECONDS", 30)  # The emulator is slower than a Pico.
    board = boards.load(BOARD)
    game = compiled(board)
    older = game | {"snake/retired.mpy": b"M", "snake/board.mpy": game["snake/board.mpy"] + b"old"}
    older[RECORD_FILE] = Record(BOARD).listing(older).encode()
    kept = samples.files_with(mode="WRAP") | {"snake.py": b"raise ImportError"}
    handheld = EmulatedHandheld(board, image(), older | kept)
    handheld.run(START_MS)
    handheld.tap("a", then_ms=500)
    handheld.tap("up", then_ms=300)
    desk.plug_in(handheld)
    assert "Copied and checked 2 of" in succeeds("flash")
    with desk.take_chip():
        files = handheld.files()
        assert (game | kept).items() <= files.items()
        assert "snake/retired.mpy" not in files
        layout = layout_for(board)
        assert samples.opened(files, layout.cols, layout.rows).load_game().game.moves > 0
        handheld.run(START_MS)
        assert handheld.panel.showing
        assert handheld.console.endswith("soft reboot\n")


def test_mip_installs_a_build_and_flash_takes_over(desk, game, succeeds, tmp_path):
    succeeds("build", "--board", "sprig", "--source", "--out", tmp_path / "out")
    desk.plug_in(boot({}))
    mpremote = [sys.executable, "-m", "mpremote", "connect", desk.port.resolve()]
    install = ["mip", "install", "--target", "/", f"out/{RECORD_FILE}"]
    subprocess.run(mpremote + install, cwd=tmp_path, capture_output=True, check=True, timeout=120)
    printed = succeeds("flash")
    assert "up to date" in printed
    assert "Sprig" in printed
    assert "Moved" not in succeeds("flash", "--no-source")
    assert files_on(desk).keys() == {*game, RECORD_FILE}


def test_a_program_has_time_to_save_on_ctrl_c(desk, game, succeeds, monkeypatch):
    monkeypatch.setattr(connection, "STOP_SECONDS", 30)  # The emulator is slower than a Pico.
    saving = b"""
import time
try: time.sleep(99)
except KeyboardInterrupt:
    time.sleep_ms(450)
    with open('snake-game.sav', 'w') as file: file.write('saved')
    raise
"""
    desk.plug_in(boot({"main.py": saving}))
    succeeds(*FLASH)
    assert files_on(desk)["snake-game.sav"] == b"saved"


def test_a_boot_py_with_a_timer_that_prints(desk, game, succeeds):
    chatty = b"""
import machine
timer = machine.Timer(period=100, callback=lambda _: print('tick'))
"""
    theirs = THEIRS | {"boot.py": chatty}
    desk.plug_in(boot(theirs))
    assert "Your main.py stays" in succeeds(*FLASH, "--keep-main")
    succeeds("uninstall")
    assert "Moved your boot.py" in succeeds(*FLASH)
    assert (game | {"before-snake/1/boot.py": chatty}).items() <= files_on(desk).items()


def test_a_step_that_prints_for_ever_has_a_deadline(desk, monkeypatch):
    desk.plug_in(boot({}))
    with connection.Connection(str(desk.port)) as pico, pytest.raises(UserError, match="lost"):
        monkeypatch.setattr(connection, "STEP_SECONDS", 0.3)
        pico.run("while True: print('tick')")


def test_a_pico_whose_input_is_full_needs_switching_off(desk, game, succeeds, fails, monkeypatch):
    chip = boot(THEIRS)
    chip.run(200)
    chip.type(b"x" * 600)
    desk.plug_in(chip)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "STOP_SECONDS", 0.2)
        assert "switch it off and on" in fails(*FLASH)
    desk.plug_in(Chip(desk.unplug()))
    succeeds(*FLASH)


def test_a_cable_pulled_while_boot_py_is_renamed(desk, succeeds):
    desk.plug_in(boot({"boot.py.snake": b"import wifi"}))
    succeeds("uninstall")
    assert files_on(desk) == {"boot.py": b"import wifi"}


def test_a_pulled_cable_is_repaired_by_the_same_command(desk, game, succeeds, fails):
    chip = boot(THEIRS)
    chip.cut_power_at(9)  # Halfway through moving boot.py, which hides main.py from littlefs.
    desk.plug_in(chip)
    assert "run the same command again" in fails(*FLASH)
    chip = Chip(desk.unplug())
    assert "main.py" not in chip.files()
    desk.plug_in(chip)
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


def test_a_boot_py_that_waits_for_wifi_does_not_stop_it(desk, game, succeeds):
    slow_after_power_on = b"import time\nif time.ticks_ms() > 50: time.sleep(60)"
    desk.plug_in(boot({"boot.py": slow_after_power_on}))
    assert "Moved your boot.py" in succeeds(*FLASH)


def test_a_game_that_fails_to_start_is_reported(desk, game, fails, monkeypatch):
    monkeypatch.setattr(procedures, "START_SECONDS", 30)
    game["main.py"] += b"raise MemoryError('no room')"
    desk.plug_in(boot({}))
    assert "stopped with MemoryError: no room" in fails(*FLASH)


def test_a_full_filesystem(desk, game, fails):
    full = THEIRS | {"log.bin": bytes(1380 * 1024)}
    desk.plug_in(boot(full))
    assert "too full; delete" in fails(*FLASH)
    assert files_on(desk) == full


def test_an_old_micropython_is_refused_before_any_write(desk, game, fails, monkeypatch):
    monkeypatch.setattr(images, "OLDEST_VERSION", (1, 26))
    desk.plug_in(boot({"main.py": THEIRS["main.py"]}, "oldest"))
    assert "1.26 or newer; to replace it" in fails(*FLASH)
    with desk.take_chip() as chip:
        assert chip.flash_log == []
