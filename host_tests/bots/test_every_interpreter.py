"""A bot makes the same moves, and fails the same way, on CPython, in the page and on the chip."""

import json
import traceback

import pytest

from pico_snake import boards
from pico_snake.build import bot_checks, bots
from pico_snake.build.extras import Extras
from pico_snake.build.firmware import compiled, sources
from pico_snake.build.package import firmware
from pico_snake.headless.games import play
from pico_snake.headless.remote import Player
from pico_snake.sim.handheld import Handheld
from pico_snake.sim.watchdog import Watchdog
from snake.core.game import HIT_WALL, RESIGNED, Game
from snake.core.modes import CLASSIC
from snake.core.pilots.bot import BotPilot
from support import chip, wasm
from support.bot_files import EXAMPLE, FAULTY, faulty, written

BOARD = boards.load("waveshare-lcd-1.3")

# Plays each bot twice if it does not fail, to show that a game starts afresh.
TRIAL = """
import sys
from snake.bots import FILES
from snake.core.game import Game
from snake.core.modes import CLASSIC
from snake.core.pilots.bot import BotPilot
from snake.hw.watchdog import Watchdog

watchdog = Watchdog()
watchdog.seconds = SECONDS

def play(file):
    game = Game(CLASSIC, 8, 8, 7)
    pilot = BotPilot(game, 0, "snake/bots/" + file, watchdog, sys.print_exception)
    moves = ""
    while not game.outcome:
        pilot.steer()
        moves += "NESW"[game.snake.next_way()]
        game.step()
    return [moves, game.outcome, list(pilot.failure or ())]

result = {}
for file in FILES:
    result[file] = [play(file)]
    if not result[file][0][2]:
        result[file].append(play(file))
"""
USES_EVERYTHING = """
import math
from collections import deque
from heapq import heappop, heappush
from random import choice, choices, getrandbits, randint, randrange, sample, shuffle, uniform

STEPS = [("N", 0, -1), ("E", 1, 0), ("S", 0, 1), ("W", -1, 0)]
last = deque([], 3)

def steer(game):
    shuffle(STEPS)
    last.append(game.body[-1])
    luck = randint(1, 6) + randrange(0, 9, 2) + choice((1, 2)) + sum(sample(range(9), 3))
    luck += choices((0, 5), (1, 3))[0] + getrandbits(32) % 7 + int(uniform(0, 4)) + len(last)
    (x, y), ways = game.head, []
    for way, dx, dy in STEPS:
        if game.is_free(x + dx, y + dy):
            far = math.sqrt((x + dx - game.food[0]) ** 2 + (y + dy - game.food[1]) ** 2)
            heappush(ways, (int(far) * (luck % 4), len(ways), way))
    return heappop(ways)[2] if ways and game.score < 4 else game.heading
"""
HOARDS = """kept = []
def steer(game):
    try:
        while True: kept.append(bytearray(999))
    except MemoryError:
        return "N"
"""
NEEDS_MEMORY = "kept = [bytes(999) for _ in range(99)]\ndef steer(game): return 'E'\n"
GOBBLES = "kept = []\ndef steer(game):\n    while True: kept.append(bytearray(999))\n"


@pytest.fixture(autouse=True)
def any_number_of_bots(monkeypatch):
    monkeypatch.setattr(bots, "MAX_BOTS", 20)


@pytest.fixture
def good(tmp_path):
    return (EXAMPLE, *written(tmp_path, everything=USES_EVERYTHING))


def in_the_simulator(paths):
    trial = {"trial.py": "SECONDS = 0.3\n" + TRIAL}
    return (
        Handheld(BOARD, sources=sources(BOARD, Extras(bots=paths)) | trial).module("trial").result
    )


def in_webassembly(paths):
    return wasm.run_on(BOARD, TRIAL, extras=Extras(bots=paths), SECONDS=0.3)


def on_the_chip(files, on):
    main = f"SECONDS = 0.4\n{TRIAL}\nimport json; print('RESULT', json.dumps(result))"
    with chip.boot(files | {"main.py": main.encode()}, on) as pico:
        pico.run_until(">>> ", 20_000)
        assert "RESULT" in pico.console, pico.console
        return json.loads(pico.console.split("RESULT")[1].splitlines()[0])


def compiled_on_the_oldest_chip(paths):
    return on_the_chip(compiled(BOARD, Extras(bots=paths)), "oldest")


def as_source_on_the_newest_chip(paths):
    return on_the_chip(firmware(BOARD, Extras(bots=paths), source=True), "newest")


def moves_under_run(path):
    game = Game(CLASSIC, 8, 8, 7)
    with Player(path.name, bots.read(path)) as player:
        moves = play(game, [player.pilot(game, 0)])
    assert game.eaten >= 4
    return [moves, game.outcome, []]


@pytest.mark.parametrize(
    "trial",
    [
        in_the_simulator,
        pytest.param(in_webassembly, marks=pytest.mark.long),
        pytest.param(compiled_on_the_oldest_chip, marks=pytest.mark.long),
        pytest.param(as_source_on_the_newest_chip, marks=pytest.mark.long),
    ],
)
def test_bots_fail_alone_and_the_rest_make_the_same_moves(trial, good, tmp_path):
    is_second_chip = trial is as_source_on_the_newest_chip  # where a few will do, for speed
    files = ["raises.py", "recurses.py", "loops.py"] if is_second_chip else FAULTY
    result = trial((*faulty(tmp_path, *files), *good))
    for file in files:
        _, reason, line = FAULTY[file]
        [(_, outcome, failure)] = result[file]
        assert outcome == RESIGNED
        assert failure[1].startswith(reason), file
        assert failure[0] == (f"{file[:11]} line {line}" if line else file).upper()
    for path in good:
        assert result[path.name] == [moves_under_run(path)] * 2


@pytest.mark.long
def test_a_bot_that_takes_all_the_memory_gives_it_back(tmp_path):
    paths = written(tmp_path, hoards=HOARDS, gobbles=GOBBLES, needs=NEEDS_MEMORY)
    result = compiled_on_the_oldest_chip(paths)
    assert result["hoards.py"][0][2] == ["HOARDS.PY", "MEMORYERROR: IT KEEPS TOO MUCH"]
    assert result["gobbles.py"][0][2][1].startswith("MEMORYERROR")
    assert result["needs.py"] == [["EEEE", HIT_WALL, []]] * 2


@pytest.mark.long
def test_micropython_has_all_that_the_build_allows():
    library = bot_checks.LIBRARY | {"builtins": bot_checks.BUILT_INS}
    program = f"""
from snake.core.pilots import bot_random
for module, names in {library!r}.items():
    module = bot_random if module == "random" else __import__(module)
    print([name for name in names.split() if not hasattr(module, name)])
"""
    with chip.boot(compiled(BOARD) | {"main.py": program.encode()}, "oldest") as pico:
        pico.run_until(">>> ")
        assert pico.console.splitlines()[: len(library)] == ["[]"] * len(library)


def test_the_core_runs_a_bot_on_plain_python(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    faulty(tmp_path / "mine", "raises.py")
    monkeypatch.syspath_prepend(tmp_path)
    game = Game(CLASSIC, 8, 8)

    def print_exception(error, file):
        traceback.print_exception(error, file=file)

    pilot = BotPilot(game, 0, "mine/raises.py", Watchdog(), print_exception)
    assert play(game, [pilot]) == "R"
    assert pilot.failure[0] == "RAISES.PY LINE 2"


def test_the_watchdog_tries_again_if_it_is_caught_and_never_bites_afterwards():
    watchdog, caught = Watchdog(), []
    watchdog.seconds = 0.02

    def stubborn():
        while len(caught) < 3:
            try:
                while sum(range(9)):
                    pass
            except KeyboardInterrupt:
                caught.append(True)

    watchdog.call(stubborn)
    assert watchdog.expired
    watchdog.seconds = 60
    watchdog.call(lambda: sum(number for number in range(1_000_000)))
    assert not watchdog.expired
