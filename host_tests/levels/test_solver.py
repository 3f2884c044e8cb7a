import pytest

from pico_snake.headless import solver
from pico_snake.headless.games import play_autopilot
from snake.core.game import RESIGNED, WON, Game
from snake.core.level import FINISH_MEDAL, GEM_MEDAL, PAR_MEDAL
from support.games import level_game

SHUT_IN = "#-######\n#@######"  # a patrol that cannot move is a wall


def own_level(tmp_path, goal, bottom):
    path = tmp_path / "mine.txt"
    path.write_text(f"goal: {goal}\npar: 999\n..>.....\n" + "........\n" * 5 + bottom)
    return level_game(path, (8, 8))


def test_it_takes_over_a_game_under_way_and_does_not_touch_it():
    game = level_game(30, (18, 16))
    for way in solver.winning_moves(game)[:100]:
        game.snake.turn(way)
        game.step()
    cells = bytes(game.field.cells)
    assert solver.winning_moves(game) and (game.moves, game.field.cells) == (100, cells)
    assert play_autopilot(game).outcome == WON


@pytest.mark.parametrize(
    ("goal", "bottom", "outcome", "medals"),
    [
        (30, "........\n........", WON, FINISH_MEDAL | GEM_MEDAL | PAR_MEDAL),  # no gate, no gem
        (3, "#-#-####\n#,*,####", WON, FINISH_MEDAL | PAR_MEDAL),
        (3, SHUT_IN, RESIGNED, 0),
    ],
)
def test_it_gets_what_it_can_from_a_level_of_your_own(
    tmp_path, monkeypatch, goal, bottom, outcome, medals
):
    monkeypatch.setattr(solver, "LIMIT", 24_000)
    game = play_autopilot(own_level(tmp_path, goal, bottom))
    assert (game.outcome, game.medals()) == (outcome, medals)


def test_it_shows_its_progress_and_ends_at_its_limit(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(solver, "LIMIT", 3000)
    monkeypatch.setattr(solver, "_REPORT_EVERY", 1000)
    steps, step = [], Game.step
    monkeypatch.setattr(Game, "step", lambda game: steps.append(step(game)))
    assert solver.winning_moves(own_level(tmp_path, 3, SHUT_IN)) == []
    assert len(steps) == 3000
    assert capsys.readouterr() == (
        "",
        "".join(f"Solving: {n},000 of at most 3,000 moves tried\n" for n in (1, 2, 3)),
    )
