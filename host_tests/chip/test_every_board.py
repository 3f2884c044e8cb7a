"""Each built-in board plays a game on the chip, through its own buttons and bus."""

import pytest

from pico_snake import boards
from pico_snake.bench.games import replay
from pico_snake.bench.plan import VARIANTS, Scenario, plan_game
from pico_snake.bench.rig import Rig, Subject
from support import chip
from support.chip_player import firmware, saves_among
from support.effort import EFFORT
from support.player import Player

pytestmark = pytest.mark.long

GAMES = [(variant, blocks) for blocks in (False, True) for variant in VARIANTS]


@pytest.mark.parametrize("shift", range(min(EFFORT, len(GAMES))))
@pytest.mark.parametrize("name", boards.names())
def test_known_fault_a_black_shifted_or_miscoloured_screen(name, shift):
    """Between them, the boards cover every mode in both looks; more effort deals them again."""
    chip.require_node()
    board, number = boards.load(name), boards.names().index(name) + shift
    variant, blocks = GAMES[number % len(GAMES)]
    if variant == "duel" and not board.duel:
        variant = "duel-cpu"
    plans = (plan_game(Scenario(variant, blocks, moves=moves), board) for moves in (14, 40, 80))
    plan = next(plan for plan in plans if plan.meals and plan.turns)

    image = chip.image(("newest", "oldest")[number % 2])
    with Rig(Subject(board, image, firmware(name)), plan.saves) as rig:
        played = replay(rig, plan)  # which fails unless the game ends as planned
        assert played.allocated == 0
        # What the chip has drawn move by move, the virtual board draws at one go.
        virtual = Player(name, saves_among(rig.files())).do("confirm")
        virtual.app.suspend()
        assert (rig.panel.showing, rig.backlight) == (True, 1)
        assert rig.panel.pixels == virtual.panel.pixels
