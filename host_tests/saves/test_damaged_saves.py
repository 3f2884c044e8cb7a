"""Whatever is in a save, the game starts, invents nothing and destroys nothing."""

import random
import struct

import pytest

from snake.core.saves.envelope import MAX_BYTES, seal, unseal
from snake.core.saves.kept import Kept
from support import samples
from support.effort import EFFORT
from support.player import Player
from support.samples import GAME_FILE, RECORDS_FILE, SAVES, SETTINGS_FILE

SET_ASIDE = "BAD SAVE SET ASIDE"
HOLDER = {RECORDS_FILE: "records", SETTINGS_FILE: "settings", GAME_FILE: "game"}


class Loader:
    """The firmware's own loading at power-on, without the cost of a whole boot."""

    def __init__(self):
        self._player = Player(samples.BOARD)
        self._memory = self._player.module("snake.core.saves.memory").Memory
        self._flash = self._player.module("snake.hw.storage").Flash()
        self.files = self._player.saves

    def __call__(self, saves):
        self.files.clear()
        self.files.update(saves)
        kept = Kept()
        self._memory(kept, self._flash).load(16, 8)
        return kept

    def assert_sets_aside(self, name, data):
        kept = self({name: data})
        assert (kept.notice, self.files) == (SET_ASIDE, {name + ".bad1": data})
        assert getattr(kept, HOLDER[name]) == getattr(Kept(), HOLDER[name])


@pytest.fixture(scope="module")
def load():
    return Loader()


def patched(save, at, replacement):
    payload = bytearray(unseal(save))
    payload[at : at + len(replacement)] = replacement
    return seal(bytes(payload))


@pytest.mark.parametrize("name", SAVES)
def test_every_truncation_and_every_flipped_bit_is_set_aside(load, name):
    good = SAVES[name]
    for length in range(len(good)):
        load.assert_sets_aside(name, good[:length])
    for bit in range(8 * len(good)):
        load.assert_sets_aside(name, (int.from_bytes(good) ^ 1 << bit).to_bytes(len(good)))


@pytest.mark.parametrize("name", SAVES)
def test_one_bad_save_is_reported_and_costs_no_other_file(name):
    earlier, draft = {name + ".bad1": b"first"}, {name + ".tmp": b"left by a power cut"}
    player = Player(samples.BOARD, SAVES | earlier | draft | {name: b"second"})
    assert player.text[-1] == SET_ASIDE
    others = {other: save for other, save in SAVES.items() if other != name}
    assert player.saves == others | earlier | {name + ".bad2": b"second"}
    good = Player(samples.BOARD, dict(SAVES)).app.kept
    for other in others:
        assert getattr(player.app.kept, HOLDER[other]) == getattr(good, HOLDER[other])
    assert player.start().screen == "Play"


GRID = 31  # where the cells start in a game's payload
SNAKE = GRID + 18 * 10
NONSENSE = {
    "initials outside the font": (SETTINGS_FILE, 9, b"\xff"),
    "lower-case initials": (RECORDS_FILE, 5, b"a"),
    "a score without initials": (RECORDS_FILE, 12, b"\x01"),
    "scores out of order": (RECORDS_FILE, 7, b"\x09"),
    "a table twice": (RECORDS_FILE, 27, b"\x00\x08"),
    "a table of no mode": (RECORDS_FILE, 0, b"\x40"),
    "a third look": (SETTINGS_FILE, 4, b"\x02"),
    "a huge grid": (GAME_FILE, 0, b"\xff\x08" + bytes(3000)),
    "a fourth rival": (GAME_FILE, 4, b"\x04"),
    "a stuck register": (GAME_FILE, 5, bytes(4)),
    "a register beyond small integers": (GAME_FILE, 8, b"\x40"),
    "food off the field": (GAME_FILE, 15, b"\xff\xff"),
    "a bonus that never goes": (GAME_FILE, 21, bytes(2)),
    "a hole in the edge": (GAME_FILE, GRID + 3, b"\x00"),
    "a cell of no kind": (GAME_FILE, GRID + 20, b"\x2f"),
    "a rival's body with no rival": (GAME_FILE, GRID + 20, b"\x75"),
    "a score about to overflow": (GAME_FILE, SNAKE + 2, b"\xff\xff"),
    "a tail off the field": (GAME_FILE, SNAKE + 6, b"\xff\xff"),
    "a cell twice in the body": (GAME_FILE, SNAKE + 6, struct.pack("<H", 83)),
    "bytes after the end": (GAME_FILE, SNAKE + 22, b"\x00"),
}


@pytest.mark.parametrize("fault", NONSENSE)
def test_nonsense_with_a_good_checksum_is_set_aside(load, fault):
    name, at, replacement = NONSENSE[fault]
    load.assert_sets_aside(name, patched(SAVES[name], at, replacement))


@pytest.mark.parametrize("name", SAVES)
def test_a_file_past_the_size_limit_is_set_aside(load, name):
    load.assert_sets_aside(name, seal(bytes(MAX_BYTES)))
    load.assert_sets_aside(name, bytes(1_000_000))


def mutated(dice, save):
    payload = bytearray(unseal(save))
    for _ in range(dice.choice((1, 1, 2, 4))):
        # A game's numbers are at its two ends, round a grid that is mostly empty.
        at = dice.choice((dice.randrange(len(payload)), dice.randrange(-28, GRID))) % len(payload)
        near = (payload[at] + dice.choice((-18, -1, 1, 18))) & 0xFF
        new = dice.choice((near, near, 0, 0x40, 0xFF, dice.randrange(256)))
        payload[at : at + dice.choice((1,) * 18 + (0, 2))] = [new]
    return seal(bytes(payload))


@pytest.mark.parametrize(
    ("name", "save"), [*SAVES.items(), (GAME_FILE, samples.DUEL_GAME)], ids=[*SAVES, "duel"]
)
def test_whatever_is_accepted_can_be_shown_and_played(load, name, save):
    """Plain Python raises IndexError where viper would leave its buffer."""
    dice = random.Random(name)
    accepted = 0
    while accepted < 12 * EFFORT:
        saves = SAVES | {name: mutated(dice, save)}
        kept = load(saves)
        if kept.notice:
            continue
        accepted += 1
        print(saves[name].hex())
        player = Player(samples.BOARD, saves, speed=70) if name == RECORDS_FILE else None
        player = player or Player(samples.BOARD, saves)
        player.choose("RECORDS")
        for _ in range(7):
            player.tap("down")
        player.tap(player.back)
        player.choose("CONTINUE" if name == GAME_FILE and kept.game else "PLAY")
        player.set_off()
        player.chase(player.game.eaten + 2, player.game.moves + 25)
        player.assert_equals_full_redraw()
        if player.screen == "Play":
            player.tap(player.pause)
        assert not load(player.saves).notice
