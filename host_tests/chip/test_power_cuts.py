"""Saves on MicroPython's own littlefs, with the power cut at every erase and program.

One session is run, and the flash that each cut would have left is rebuilt from its log.
"""

import random
from itertools import pairwise

import pytest

from pico_snake.flash import filesystem
from pico_snake.flash.images import PICO
from pico_snake.flash.uf2 import PAGE, SECTOR
from support.chip_player import ChipPlayer, firmware, saves_among
from support.coiled import coiled_game
from support.effort import EFFORT
from support.player import Player
from support.samples import GAME_FILE, RECORDS_FILE, SETTINGS_FILE

BOARD = "waveshare-lcd-0.96"
# Over 512 bytes, so it needs a block of its own. The other saves fit in the directory.
LONG_GAME = coiled_game(BOARD, 26 * 4 + 23, 70)
SAVE_FILES = (RECORDS_FILE, SETTINGS_FILE, GAME_FILE)
SHORTER_THAN_AN_ERASE_MS = 40


class Witness(ChipPlayer):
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
    assert files.items() >= firmware(BOARD).items()
    return saves_among(files)


def play_every_kind_of_save(chip):
    """Gives the saves after each stage. No file changes twice within one."""
    yield chip.saves  # the damaged records have been set aside
    for role in ("down", "down", "down", "right", "up", "up", "up"):
        chip.tap(role)
    chip.enter("a")
    yield chip.saves  # settings
    chip.tap("up", 15, 15)
    chip.enter("a")
    yield chip.saves  # the game
    chip.enter("a")
    chip.tap("right", then_ms=2200)
    yield chip.saves  # records, and the game removed
    for role in ("down", "a", "a"):
        chip.tap(role)
    chip.enter("a")
    yield chip.saves  # initials


@pytest.mark.parametrize("session", range(EFFORT))
def test_known_fault_saves_vanish_in_a_power_cut(session):
    """More effort crowds the directory until it splits, and boots the chip after more cuts."""
    dice = random.Random(session)
    crowd = {f"{dice.choice('at')}{n}.txt": bytes(300) for n in range(4 * session % 28)}
    first = LONG_GAME | {RECORDS_FILE: b"damaged"}
    with Witness.switch_on(BOARD, first | crowd, on=("newest", "oldest")[session % 2]) as chip:
        stages = [(0, first)]
        stages += [(len(chip.operations), saves) for saves in play_every_kind_of_save(chip)]
    changed = [
        {name for name in SAVE_FILES if old.get(name) != new.get(name)}
        for (_, old), (_, new) in pairwise(stages)
    ]
    assert changed == [
        {RECORDS_FILE},
        {SETTINGS_FILE},
        {GAME_FILE},
        {RECORDS_FILE, GAME_FILE},
        {RECORDS_FILE},
    ]

    flash, cuts = bytearray(chip.flash_at_start), []
    for (start, before), (end, after) in pairwise(stages):
        for at, old, new in chip.operations[start:end]:
            for left in torn(old, new, dice):
                flash[at : at + len(new)] = left
                saves = saves_in(flash)
                for name in SAVE_FILES:
                    assert saves.get(name) in (before.get(name), after.get(name))
                assert b"damaged" in saves.values()
                if left not in (old, new):
                    cuts.append(bytes(flash))
    assert {len(new) for _, _, new in chip.operations} == {PAGE, SECTOR}

    for flash in dice.sample(cuts, min(len(cuts), EFFORT)):
        title = Player(BOARD, saves_in(flash))
        with chip.power_cycled(flash) as again:
            assert again.picture == title.panel.pixels
            # And the filesystem still takes a save.
            again.enter("a")
            again.tap("right", 15, 15)
            again.enter("a")
            assert again.saves[GAME_FILE] != title.saves.get(GAME_FILE)


def test_a_full_littlefs_is_reported_and_the_old_save_stays():
    saves = LONG_GAME
    virtual = Player(BOARD, dict(saves))
    virtual.files.full = True
    with ChipPlayer.switch_on(BOARD, saves | filler(firmware(BOARD) | saves)) as chip:
        for handheld in (virtual, chip):
            handheld.tap("a", then_ms=300)
            handheld.tap("up", 15, 15)
            handheld.tap("a", then_ms=1000)
        assert virtual.text[-1] == "FULL: NOT SAVED"
        assert chip.picture == virtual.panel.pixels
        assert chip.saves == saves


def filler(files):
    """A file that takes every free block."""
    used = len(filesystem.blocks_in_use(filesystem.pack(files, PICO.filesystem_size)))
    free = PICO.filesystem_size // SECTOR - used
    return {"log.bin": bytes(free * (SECTOR - 8))}  # a block's links take 8 bytes on average
