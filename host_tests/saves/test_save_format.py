"""Saves open in every later release, and on any display."""

import random
from binascii import crc32

import pytest

from snake.core.field import MAX_SIDE, MIN_SIDE
from snake.core.game import Game
from snake.core.modes import MODES, SPEEDS
from snake.core.saves import envelope, kept
from snake.core.saves.audit import audit
from snake.core.saves.records import PLACES, Table, check_records
from snake.core.saves.snapshot import freeze, thaw
from support import samples
from support.effort import EFFORT
from support.player import Player, way_to_food
from support.samples import GAME_FILE, SAVES


def opened(**replaced):
    player = Player(samples.BOARD, SAVES | replaced)
    assert (player.app.kept.notice, player.files.writes) == ("", 0)
    return player


def test_version_1_records_open():
    records = opened().app.kept.records
    classic, walls = Table(records, 0, SPEEDS.index(70)), Table(records, 4, SPEEDS.index(50))
    assert [classic.score(place) for place in range(PLACES)] == [3, 1, 0, 0, 0]
    assert (classic.initials(0), classic.initials(1), walls.score(0)) == ("BAA", "AAA", 2)
    assert (MODES[0].name, MODES[4].name) == ("CLASSIC", "WALLS")


def test_version_1_settings_open():
    player = opened()
    settings = player.app.kept.settings
    assert (MODES[settings[kept.MODE]].name, SPEEDS[settings[kept.SPEED]]) == ("MAZES", 140)
    others = (kept.MAZE, kept.OPPONENT, kept.LOOK, kept.THEME, kept.MUTE, kept.STEERING)
    assert [settings[setting] for setting in others] == [2, 1, 1, 3, 1, 1]
    assert settings[kept.INITIALS :] == b"Z9-"


def test_a_version_1_game_opens_and_the_same_food_follows():
    player = opened()
    player.choose("CONTINUE")
    game = player.game
    assert (game.mode.name, player.app.screen.play.speed, game.moves) == ("WRAP", 140, 40)
    assert (game.snake.score, list(game.snake.body())) == (5, [81, 82, 83, 65, 64, 63, 62, 61])
    assert (game.food, game.bonus, game.bonus_moves) == (155, 141, 23)
    assert [game.chance.empty_cell() for _ in range(3)] == [109, 137, 70]


def test_a_version_1_duel_opens():
    player = opened(**{GAME_FILE: samples.DUEL_GAME})
    player.choose("CONTINUE")
    game = player.game
    assert (game.mode.name, player.app.screen.play.opponent) == ("DUEL", 2)
    assert [list(snake.body()) for snake in game.snakes] == [[24, 23, 22, 21], [49, 48, 47, 46]]


@pytest.mark.parametrize("save", [samples.WRAP_GAME, samples.DUEL_GAME], ids=["wrap", "duel"])
def test_games_are_still_written_as_version_1(save):
    assert envelope.seal(freeze(*thaw(envelope.unseal(save)))) == save


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_any_game_that_play_reaches_passes_the_audit_and_goes_on_the_same(mode):
    for seed in range(6 * EFFORT):
        dice = random.Random(seed)
        game = Game(mode, dice.randint(MIN_SIDE, 12), dice.randint(MIN_SIDE, 12), seed)
        while not game.outcome and game.moves < 300:
            restored, _, _ = thaw(freeze(game, 140, 0))
            audit(restored)
            ways = [way_to_food(game, snake) or 0 for snake in game.snakes]
            for each in (game, restored):
                for snake, way in zip(each.snakes, ways, strict=True):
                    snake.turn(way)
                each.step()
            assert freeze(restored, 140, 0) == freeze(game, 140, 0)


def test_the_largest_saves_fit_the_limit():
    duel = Game(next(mode for mode in MODES if mode.players == 2), MAX_SIDE, MAX_SIDE)
    duel.snake.length = MAX_SIDE**2 - duel.rival.length
    assert len(envelope.seal(freeze(duel, 140, 0))) == 12_600 < envelope.MAX_BYTES
    records = bytearray()
    for mode in range(len(MODES)):
        for speed in range(len(SPEEDS)):
            Table(records, mode, speed).enter(0xFFFF, b"ZZZ")
    check_records(bytes(records))
    assert len(envelope.seal(bytes(records))) == 1899


def test_another_display_keeps_the_records_and_the_game_waits_for_its_own():
    saves = dict(SAVES)
    elsewhere = Player("waveshare-lcd-1.3", saves, speed=70)
    assert "RECORDS $ 3" in elsewhere.text
    assert "CONTINUE" not in elsewhere.text
    elsewhere.start().chase(5).crash()
    back = Player(samples.BOARD, saves)
    assert "CONTINUE" in back.text
    assert saves[GAME_FILE] == SAVES[GAME_FILE]
    table = Table(back.app.kept.records, 0, SPEEDS.index(70))
    assert [table.score(place) for place in range(3)] == [elsewhere.game.snake.score, 3, 1]


def test_saves_from_a_newer_release_are_left_untouched():
    newer = b"SNAK\x02 whatever comes next"
    saves = dict.fromkeys(SAVES, newer + crc32(newer).to_bytes(4, "little"))
    player = Player(saves=dict(saves))
    assert player.text[-1] == "NEWER SAVE: UPDATE"
    player.choose("SPEED")
    player.tap("left")
    player.tap("left")
    player.start().chase(1).tap(player.pause, then_ms=100)
    assert player.text[-1] == "NEWER SAVE: UPDATE"
    player.choose("RESUME")
    player.set_off()
    assert player.crash().screen == "Initials"
    assert (player.saves, player.files.writes) == (saves, 0)
