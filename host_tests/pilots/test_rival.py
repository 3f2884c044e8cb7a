"""The computer's side of a duel."""

import pytest

from pico_snake.headless.games import play_out, step
from snake.core.field import NORTH, SOUTH
from snake.core.game import PLAYING, Game
from snake.core.match import Match
from snake.core.pilots import rival_for
from support import samples
from support.games import MODE_NAMED

DUEL = MODE_NAMED["DUEL"]
each_strength = pytest.mark.parametrize("strength", range(3))


def advance(game, pilots, moves):
    for _ in range(moves):
        step(game, pilots)


@pytest.mark.parametrize("strength", [1, 2])
def test_each_beats_the_one_below(strength):
    wins = 0
    for seed in range(12):
        game, side = Game(DUEL, 12, 10, seed), seed % 2
        play_out(game, rival_for(game, strength, side), rival_for(game, strength - 1, 1 - side))
        wins += Match(game, 0).winner() == side
    assert wins >= 8


def test_the_weakest_eats_a_little_and_then_crashes_unaided():
    games = [Game(DUEL, 18, 16, seed) for seed in range(10)]
    for game in games:
        play_out(game, rival_for(game, 0, player=0), rival_for(game, 0))
    assert max(game.moves for game in games) < 1000
    assert sum(game.eaten for game in games) > 30


@each_strength
def test_it_carries_on_from_a_save_as_if_never_stopped(strength):
    game = Game(DUEL, 16, 8, seed=3)
    pilots = rival_for(game, 1, player=0), rival_for(game, strength)
    advance(game, pilots, 12)
    assert game.outcome == PLAYING
    saved = samples.files_with(Match(game, 0, "FAIR CPU"))
    restored = samples.opened(saved, 16, 8).load_game().game
    play_out(game, *pilots)
    play_out(restored, rival_for(restored, 1, player=0), rival_for(restored, strength))
    assert (restored.moves, restored.field.cells) == (game.moves, game.field.cells)


@each_strength
def test_it_does_not_see_the_players_queued_turn(strength):
    for moves in range(8):
        choices = set()
        for turn in (NORTH, SOUTH):
            game = Game(DUEL, 16, 8, seed=3)
            rival = rival_for(game, strength)
            advance(game, [rival], moves)
            game.snake.turn(turn)
            rival.steer()
            choices.add(game.snakes[1].next_way())
        assert len(choices) == 1


@each_strength
def test_thinking_through_the_players_grace_changes_nothing(strength):
    def play(grace_frames):
        game = Game(DUEL, 16, 8, seed=3)
        rival = rival_for(game, strength)
        advance(game, [rival], 10)  # the player runs straight up to the east wall
        rival.steer()
        for _ in range(grace_frames):
            assert not game.step(forgive=True)
            rival.think()
        game.snake.turn(SOUTH)
        assert game.step()
        advance(game, [rival], 2)
        return game.field.cells

    assert play(5) == play(0)
