"""Saves on MicroPython's own littlefs, with the power cut at every erase and program.

One session is run, and the flash that each cut would have left is rebuilt from its log.
"""

import random
from itertools import pairwise

import pytest

from pico_snake.emulator.chip import Chip
from pico_snake.flash import filesystem
from pico_snake.flash.images import PICO
from pico_snake.flash.uf2 import PAGE, SECTOR
from support import chip, samples
from support.chip_player import ChipPlayer, firmware, saves_among
from support.coiled import coiled_game
from support.effort import EFFORT
from support.player import DEFAULT_BOARD
from support.samples import GAME_FILE, MAZE_RECORDS_FILE, PROGRESS_FILE, RECORDS_FILE, SETTINGS_FILE

pytestmark = pytest.mark.long

SHORTER_THAN_AN_ERASE_MS = 40

# Every kind of write, with the files that each step changes. None changes twice within one.
STEPS = {
    "saves = Saves(Flash(), 16, 8)": {RECORDS_FILE, SETTINGS_FILE, GAME_FILE, PROGRESS_FILE},
    "saves.settings.mute = False; saves.save_settings()": {SETTINGS_FILE},
    # Over 512 bytes, so it needs a block of its own. The other saves fit in the directory.
    "saves.save_game(Match(Game(ADVENTURE, 16, 8, 0, load_level(33)), 140))": {GAME_FILE},
    "add_medals(saves, 'A', 3, 99); saves.drop_game()": {PROGRESS_FILE, GAME_FILE},
    "add_score(saves, ('CLASSIC', '', 70), 9, '---')": {RECORDS_FILE},
    "saves.sign(('CLASSIC', '', 70), 0, 'NEW')": {RECORDS_FILE},
    "add_score(saves, ('MAZES', 'ROOMS', 140), 9, '---')": {MAZE_RECORDS_FILE},
}
MAIN = b"""
from snake.core.game import Game
from snake.core.match import Match
from snake.core.modes import ADVENTURE
from snake.core.saves import Saves
from snake.core.saves.results import add_medals, add_score
from snake.hw.storage import Flash
from snake.levels import load_level
"""


class Witness(Chip):
    """`operations` holds the offset, old bytes and new bytes of each change to the flash."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.operations = []
        self.flash_at_start = self.flash()
        self._rebuilt = bytearray(self.flash_at_start)

    def run(self, ms):
        # An erase ends a slice, so each page that a slice programmed is still there to read.
        end_us = self.now_us + ms * 1000
        while self.now_us < end_us:
            super().run(min(SHORTER_THAN_AN_ERASE_MS, (end_us - self.now_us) / 1000 + 0.001))
            if news := self.flash_log[len(self.operations) :]:
                flash = self.flash()
                for _, kind, at in news:
                    new = b"\xff" * SECTOR if kind == "erase" else flash[at : at + PAGE]
                    self.operations.append((at, self._rebuilt[at : at + len(new)], new))
                    self._rebuilt[at : at + len(new)] = new
                assert self._rebuilt == flash


def torn(old, new, dice):
    """What a cut may leave: nothing yet, the first half, some of the bits, or all."""
    half, bits = len(new) // 2, dice.getrandbits(8 * len(new))
    mixed = int.from_bytes(new) & bits | int.from_bytes(old) & ~bits
    return old, new[:half] + old[half:], mixed.to_bytes(len(new)), new


def saves_in(flash):
    files = filesystem.unpack(bytes(flash[PICO.filesystem_offset :]))
    assert files.items() >= (firmware(samples.BOARD) | {"main.py": MAIN}).items()
    return saves_among(files)


def enter(pico, line):
    """Runs a line at the REPL, and gives the saves that it leaves."""
    prompts = pico.console.count(">>> ")
    pico.type(line.encode() + b"\r")
    while pico.console.count(">>> ") == prompts:
        assert pico.now_us < 60e6, pico.console
        pico.run(SHORTER_THAN_AN_ERASE_MS)
    assert "Traceback" not in pico.console
    return saves_among(pico.files())


@pytest.mark.parametrize("session", range(EFFORT))
def test_known_fault_saves_vanish_in_a_power_cut(session):
    """More effort crowds the directory until it splits, and boots the chip after more cuts."""
    dice = random.Random(session)
    crowd = {f"{dice.choice('at')}{n}.txt": bytes(300) for n in range(4 * session % 28)}
    first = samples.SAVES | {PROGRESS_FILE: b"damaged"}  # the rest are of version 1
    files = firmware(samples.BOARD) | first | crowd | {"main.py": MAIN}
    chip.require_node()
    with Witness(chip.image(("newest", "oldest")[session % 2]), files) as pico:
        pico.run_until(">>> ")
        stages = [(len(pico.operations), first)]
        for line in STEPS:
            saves = enter(pico, line)
            stages.append((len(pico.operations), saves))
    names = set().union(*STEPS.values())
    changed = [
        {name for name in names if old.get(name) != new.get(name)}
        for (_, old), (_, new) in pairwise(stages)
    ]
    assert changed == list(STEPS.values())
    assert {len(new) for _, _, new in pico.operations} == {PAGE, SECTOR}
    assert stages[0][0] == 0

    flash, cuts = bytearray(pico.flash_at_start), []
    for (start, before), (end, after) in pairwise(stages):
        for at, old, new in pico.operations[start:end]:
            for left in torn(old, new, dice):
                flash[at : at + len(new)] = left
                saves = saves_in(flash)
                for name in names:
                    found = saves.get(name)
                    is_being_mended = before.get(name) == b"damaged" and found is None
                    assert is_being_mended or found in (before.get(name), after.get(name))
                assert b"damaged" in saves.values()
                if left not in (old, new):
                    cuts.append(bytes(flash))

    # MicroPython too finds its saves after a cut, and can go on saving.
    for flash in dice.sample(cuts, min(len(cuts), 2 * EFFORT)):
        with Chip(flash) as again:
            again.run_until(">>> ")
            for line in STEPS:
                saves = samples.opened(enter(again, line))
        assert saves.scores(("WALLS", "", 50)) == [(2, "AAA")]
        assert (saves.settings.initials, saves.medals("A"), saves.has_game) == ("Z9-", 3, False)


def test_a_full_littlefs_is_reported_and_the_old_save_stays():
    saves = coiled_game(DEFAULT_BOARD, 18 * 4 + 9, 1000)
    with ChipPlayer.switch_on(saves=saves | filler(firmware() | saves)) as pico:
        pico.choose("CONTINUE").do("up", "confirm")
        assert pico.sees("FULL: NOT SAVED")
        assert pico.saves == saves


def filler(files):
    """A file that takes every free block."""
    used = len(filesystem.blocks_in_use(filesystem.pack(files, PICO.filesystem_size)))
    free = PICO.filesystem_size // SECTOR - used
    return {"log.bin": bytes(free * (SECTOR - 8))}  # a block's links take 8 bytes on average
