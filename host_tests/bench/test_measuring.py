"""That the benchmark measures what it says. How fast anything is, it leaves to the benchmark."""

from dataclasses import replace

import pytest

from pico_snake import boards
from pico_snake.bench import games, outsiders
from pico_snake.bench.plan import VARIANTS, Kind, Scenario, plan_game
from pico_snake.bench.rig import Subject
from pico_snake.build.firmware import compiled
from pico_snake.errors import UserError
from snake.core.saves.snapshot import thaw
from support.chip import image, require_node


@pytest.fixture
def subject():
    require_node()
    board = boards.load("waveshare-lcd-1.44")
    return Subject(board, image(), compiled(board))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_full_plan_starts_nearly_full_and_eats(variant):
    plan = plan_game(Scenario(variant, "full", moves=10), 16, 8)
    assert sum(snake.length for snake in thaw(plan.start)[0].snakes) > 0.8 * 16 * 8
    assert Kind.EATING in [move.kind for move in plan.moves]


def test_the_full_classic_plan_puts_food_on_the_last_cell():
    game = thaw(plan_game(Scenario(style="full", moves=40), 18, 16).end)[0]
    assert game.snake.length == 18 * 16 - 1


def test_the_chip_repeats_a_planned_game(subject):
    played = games.play(subject, Scenario(style="twisty", pace_ms=50, moves=8))
    assert played.moves == 8
    assert played.press_to_pixel_us
    assert played.paused_heap > played.heap


def test_a_game_that_strays_from_its_plan_gives_no_figures(subject, monkeypatch):
    def without_its_turns(*arguments):
        plan = plan_game(*arguments)
        return replace(plan, moves=[move._replace(turns=()) for move in plan.moves])

    monkeypatch.setattr(games, "plan_game", without_its_turns)
    with pytest.raises(UserError, match="not the one planned"):
        games.play(subject, Scenario(style="twisty", pace_ms=50, moves=4))


def test_a_peer_is_its_folder_without_hidden_files(tmp_path):
    for name in ("main.py", "lib/lcd.py", ".git/config"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(b"pass")
    assert outsiders.peer_files(tmp_path) == {"main.py": b"pass", "lib/lcd.py": b"pass"}


def test_a_folder_that_cannot_be_a_peer_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"no main\.py"):
        outsiders.peer_files(tmp_path)
    (tmp_path / "main.py").write_bytes(bytes(1_000_001))
    with pytest.raises(UserError, match="over 1 MB"):
        outsiders.peer_files(tmp_path)
