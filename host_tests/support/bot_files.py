"""Bots for tests: the example, and one for each way of going wrong."""

from pico_snake.cli import main
from pico_snake.paths import FIRMWARE

EXAMPLE = FIRMWARE.parent / "docs" / "examples" / "greedy.py"

# By file: its source, how the reason on the screen begins, and the line.
FAULTY = {
    "raises.py": (
        "def ahead(game):\n    return game.is_free('a', 1 // 0)\n"
        "def steer(game):\n    return ahead(game)\n",
        "ZERODIVISIONERROR",
        2,
    ),
    "at_import.py": ("x = 1\nx = y\ndef steer(game): pass\n", "NAMEERROR", 2),
    "exits.py": ("import sys\ndef steer(game):\n    sys.exit()\n", "SYSTEMEXIT", 3),
    "recurses.py": ("def steer(game):\n    return steer(game)\n", "R", 2),
    "spoils.py": (
        "import random\nrandom.seed = random.random = random.choice = 3\n"
        "def steer(game):\n    return random.choice('NS')\n",
        "TYPEERROR",
        4,
    ),
    "writes.py": ("def steer(game):\n    game.head = (0, 0)\n", "ATTRIBUTEERROR", 2),
    "nonsense.py": (
        "def steer(game):\n    return 'up'\n",
        "STEER MUST RETURN N, E, S OR W, NOT 'UP'",
        None,
    ),
    "small.py": ("def steer(game):\n    return 'n'\n", "STEER MUST RETURN A CAPITAL LETTER", None),
    "circles.py": (
        "def steer(game):\n    return 'ESWN'['NESW'.index(game.heading)]\n",
        "NO FOOD IN 256 MOVES",
        None,
    ),
    "loops.py": ("def steer(game):\n    while True: pass\n", "NO ANSWER IN", 2),
    "loops_at_import.py": ("def steer(game): pass\nwhile True: pass\n", "NO ANSWER IN", 2),
    "sleeps.py": (
        "import time\ndef steer(game):\n    while True: time.sleep(0.01)\n",
        "NO ANSWER IN",
        3,
    ),
}


def command(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 0
    return capsys.readouterr()


def written(folder, **sources):
    """The paths of new files, named by the keywords."""
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return tuple(folder / f"{name}.py" for name in sources)


def faulty(folder, *files):
    return written(folder, **{file.removesuffix(".py"): FAULTY[file][0] for file in files})
