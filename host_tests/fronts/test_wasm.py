"""The firmware on real 32-bit MicroPython: the same pixels as on CPython, and no allocation."""

import base64
from binascii import crc32
from pathlib import Path

import pytest

from pico_snake import boards
from pico_snake.boards.controls import controls_of
from pico_snake.build.firmware import compiled, sources
from pico_snake.fronts.web import bundle
from pico_snake.sim.handheld import Handheld
from snake.core.field import WALL
from snake.core.modes import MODES, SPEEDS
from snake.core.saves import envelope, kept
from support import wasm

# Both ticks_ms and ticks_us wrap two seconds after power-on, which is during play.
START_US = 2**30 * 1000 - 2_000_000
FASTEST = len(SPEEDS) - 1
DUEL = [mode.players for mode in MODES].index(2)
# One more than brings out a bonus.
MEALS = 6
MOST_FRAMES = 3000


def files_for(board):
    replay = Path(wasm.__file__).with_name("wasm_replay.py")
    return bundle.files(board) | {replay.name: base64.b64encode(replay.read_bytes()).decode()}


class Session:
    """Plays on CPython, and notes every frame for `wasm_replay.replay`."""

    def __init__(self, board_name, **settings):
        self.board = boards.load(board_name)
        chosen = kept.Kept().settings
        for name, value in settings.items():
            chosen[getattr(kept, name.upper())] = value
        self.saves = {"snake-settings.sav": envelope.seal(bytes(chosen))}
        self.handheld = Handheld(self.board, saves=dict(self.saves), start_us=START_US).boot()
        self.app = self.handheld.app
        self.steps, self.trace = [], []

    def step(self, *edges):
        circuit, screen = self.handheld.circuit, self.app.screen
        for edge in edges:
            circuit.set_button(*edge)
        self.app.step()
        moving = screen.in_play or getattr(screen, "running", False)
        self.steps.append((edges, screen is self.app.screen and moving))
        self.trace.append([circuit.clock.now_us, crc32(circuit.panel.pixels), circuit.tone])

    def wait(self, frames):
        for _ in range(frames):
            self.step()

    def tap(self, *roles):
        for role in roles:
            role = controls_of(self.board).button_for(role)
            self.step((role, True))
            self.step((role, False))

    def turn(self, player, relative):
        """Towards the bonus or the food, by the shortest free way."""
        game = self.app.screen.game
        snake, field = game.snakes[player], game.field
        goal = game.bonus or game.food if player == 0 else snake.tail
        distances, frontier = {goal: 0}, [goal]
        for cell in frontier:
            for neighbour in (cell + offset for offset in field.offsets):
                if neighbour not in distances and field.cells[neighbour] < WALL:
                    distances[neighbour] = distances[cell] + 1
                    frontier.append(neighbour)

        def distance(way):
            cell = snake.head + field.offsets[way]
            return 9999 if field.cells[cell] >= WALL else distances.get(cell, 999)

        way = min(((snake.heading + turn) % 4 for turn in (0, 1, 3)), key=distance)
        if way == snake.heading:
            return None
        if relative:
            return relative[(way - snake.heading) % 4 == 1]
        return ("up", "right", "down", "left")[way]

    def play_a_game(self, two_people=False):
        """Eats, then stops steering; what follows the crash is gone through too."""
        duel = self.board.duel
        steering = [None if controls_of(self.board).points else ("left", "right")]
        if two_people:
            steering = [duel[:2], duel[2:]]
        self.tap("confirm")
        self.wait(2)
        self.tap(*((duel[0], duel[2]) if two_people else ("up",)))
        game, moves, held = self.app.screen.game, 0, []
        for _ in range(MOST_FRAMES):
            if game.outcome:
                break
            if game.moves == moves:
                self.step(*[(role, False) for role in held])
                held = []
            elif game.eaten < MEALS:
                moves = game.moves
                held = [role for player in enumerate(steering) if (role := self.turn(*player))]
                self.step(*[(role, True) for role in held])
            elif game.mode.wraps:
                # With no walls to hit, it has to bite itself.
                moves = game.moves
                held = [("right", "down", "left", "up")[game.snake.heading]]
                self.step((held[0], True))
            else:
                moves = game.moves
        assert game.outcome
        self.step(*[(role, False) for role in held])
        self.wait(70)
        for _ in range(4):
            self.tap("confirm")
            self.wait(1)
        return game

    def assert_the_same_on_micropython(self, tamper=""):
        trace, saves = wasm.run(
            "from wasm_replay import replay\n"
            "result = replay(board, saves, start_us, steps, tamper)",
            files_for(self.board),
            board=bundle.describe(self.board),
            saves={name: data.hex() for name, data in self.saves.items()},
            start_us=START_US,
            steps=self.steps,
            tamper=tamper,
        )
        assert sum(playing for _, playing in self.steps) > 30
        assert trace == self.trace
        assert saves == {name: data.hex() for name, data in self.handheld.files.contents.items()}


@pytest.fixture(autouse=True)
def interpreter():
    wasm.require_interpreter()


@pytest.mark.parametrize("name", ["waveshare-lcd-1.3", "thumby"])
def test_every_module_imports(name):
    board = boards.load(name)
    paths = [path for path in compiled(board, arch=None) if path.endswith(".mpy")]
    names = [path.removesuffix(".mpy").replace("/", ".") for path in paths]
    program = """
import sys
from pico_snake.sim.wasm_board import install
install(board, {}, 0)
for name in names:
    __import__(name)
result = [sys.maxsize, [name for name in sys.modules if name.startswith("snake.")]]
"""
    largest, imported = wasm.run(
        program, files_for(board), board=bundle.describe(board), names=names
    )
    assert (largest, sorted(imported)) == (2**31 - 1, sorted(names))


def test_the_source_runs_unlinked_too():
    board = boards.load("waveshare-lcd-1.3")
    firmware = {
        path: base64.b64encode(text.encode()).decode() for path, text in sources(board).items()
    }
    simulator = {
        path: data for path, data in files_for(board).items() if not path.startswith("snake/")
    }
    program = """
from pico_snake.sim.wasm_board import install
install(board, {}, 0)
for name in names:
    __import__(name)
from snake.app import App
result = type(App().screen).__name__
"""
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in firmware if path.endswith(".py")]
    names = [module.replace("/", ".") for module in modules if module != "main"]
    assert (
        wasm.run(program, simulator | firmware, board=bundle.describe(board), names=names)
        == "Title"
    )


@pytest.mark.parametrize("look", [0, 1], ids=["gliding", "blocks"])
@pytest.mark.parametrize("mode", range(len(MODES)), ids=[mode.name for mode in MODES])
def test_a_whole_game_in_each_mode(mode, look):
    session = Session("picosystem", mode=mode, look=look, speed=FASTEST)
    assert session.play_a_game(two_people=mode == DUEL).eaten >= MEALS
    session.assert_the_same_on_micropython()


@pytest.mark.parametrize("name", ["waveshare-lcd-1.3", "pimoroni-display", "thumby"])
def test_a_whole_game_with_the_default_settings(name):
    session = Session(name)
    assert session.play_a_game().eaten >= MEALS
    session.assert_the_same_on_micropython()


@pytest.mark.parametrize("rival", [1, 2, 3])
def test_a_duel_with_the_computer(rival):
    session = Session("waveshare-lcd-1.3", mode=DUEL, opponent=rival, speed=FASTEST)
    assert session.play_a_game().eaten
    session.assert_the_same_on_micropython()


def test_watching_the_autopilot():
    session = Session("waveshare-lcd-1.3")
    for role in ("up", "up", "confirm", "up", "up"):
        session.tap(role)
        session.wait(2)
    session.wait(300)
    assert session.app.screen.game.eaten >= MEALS
    session.assert_the_same_on_micropython()


def test_the_demo_behind_the_title():
    session = Session("waveshare-lcd-1.3")
    session.wait(800)
    assert session.app.screen.game.eaten
    session.assert_the_same_on_micropython()


def test_the_lock_catches_one_allocation_on_eating():
    session = Session("waveshare-lcd-1.3", speed=FASTEST)
    session.play_a_game()
    tamper = """
from snake.app import Game
def step(game, forgive=False, real_step=Game.step):
    moved = real_step(game, forgive)
    if game.eaten == 2:
        bytearray(1)
    return moved
Game.step = step
"""
    with pytest.raises(AssertionError, match="MemoryError"):
        session.assert_the_same_on_micropython(tamper)
