"""What release 2.0.0 stored opens whole, wherever the game runs."""

import json
from pathlib import Path

import pytest

from pico_snake import boards
from snake.core.saves import Saves, Settings
from snake.core.saves.results import add_medals
from support import chip, replay_saves, samples, wasm
from support.chip_player import firmware
from support.samples import RELEASE_2, RELEASE_2_FILES, Storage, opened

GAMES = RELEASE_2["games"]
LEVELS = list(RELEASE_2["progress"])
REPLAY = {"replay_saves.py": Path(replay_saves.__file__).read_bytes()}
EXPECTED = [
    {"notice": "", "settings": vars(Settings()) | RELEASE_2["settings"]}
    | {part: RELEASE_2[part] for part in ("tables", "progress")}
    | {part: game[part] for part in ("match", "paused", "afterwards")}
    for game in GAMES
]
CASES = [[game["file"], game["grid"], game["ways"]] for game in GAMES]

# Each game takes its turn as the one that is offered.
PROGRAM = """
result = []
for game, grid, ways in cases:
    storage.replace("snake-game2.sav", [bytes.fromhex(game)])
    result.append(found_in(storage, grid[0], grid[1], [], ways, levels))
"""
ON_MICROPYTHON = """
from replay_saves import found_in
from snake.hw.storage import Flash
storage = Flash()
"""


def test_in_a_folder_on_the_pc(tmp_path):
    for name, data in RELEASE_2_FILES.items():
        (tmp_path / name).write_bytes(data)
    names = {"found_in": replay_saves.found_in, "cases": CASES, "levels": LEVELS}
    names["storage"], _ = samples.on_a_handheld(tmp_path)
    exec(PROGRAM, names)
    assert json.loads(json.dumps(names["result"])) == EXPECTED


def test_on_webassembly():
    program = "for name in old: storage.replace(name, [bytes.fromhex(old[name])])"
    program = ON_MICROPYTHON + program + PROGRAM
    values = {"old": RELEASE_2["files"], "cases": CASES, "levels": LEVELS}
    assert wasm.run_on(boards.load(samples.BOARD), program, REPLAY, **values) == EXPECTED


@pytest.mark.long
@pytest.mark.parametrize("on", ["oldest", "pico-w"])
def test_on_the_emulated_chip(on):
    program = f"cases, levels = {CASES}, {LEVELS}{ON_MICROPYTHON}{PROGRAM}"
    program += "import json\nfor found in result: print(json.dumps(found))\nprint('DONE')"
    files = firmware(samples.BOARD) | RELEASE_2_FILES | REPLAY | {"main.py": program.encode()}
    with chip.boot(files, on) as pico:
        pico.run_until("DONE", 30_000)
        lines = pico.console.partition("DONE")[0].splitlines()
    assert [json.loads(line) for line in lines] == EXPECTED


def test_opening_changes_nothing_and_both_games_are_offered():
    storage = Storage(RELEASE_2_FILES)
    saves, offered = Saves(storage, 16, 8), []
    assert storage == RELEASE_2_FILES
    while saves.has_game:
        offered.append(saves.load_game().table[:2])
        saves.drop_game()
    assert offered == [("ADVENTURE", "SKULL ROCK"), ("CLASSIC", "")]


def test_its_fewest_moves_belong_to_no_grid_and_are_kept():
    storage = Storage(RELEASE_2_FILES)
    saves = Saves(storage, 18, 16)
    assert (saves.fewest_moves("SKULL ROCK"), saves.fewest_moves("SKULL ROCK", "")) == (0, 245)
    add_medals(saves, "SKULL ROCK", 1, 480)
    later = opened(storage, 18, 16)
    assert (later.fewest_moves("SKULL ROCK"), later.fewest_moves("SKULL ROCK", "")) == (480, 245)
    assert later.medals_of(LEVELS) == [medals for medals, _ in RELEASE_2["progress"].values()]
