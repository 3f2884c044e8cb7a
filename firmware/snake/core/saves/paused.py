"""A paused game as bytes and back. It carries its own rules and level."""

import json
from array import array

from snake.core.game import Game
from snake.core.level import Level
from snake.core.match import Match
from snake.core.rules import Mode
from snake.core.saves.audit import check_game, check_setup, require

COUNTERS = ("moves", "eaten", "food", "twin", "bonus", "bonus_moves")


def pack(cols: int, rows: int, state: dict, level: "Level | None", cells: bytes) -> bytes:
    """`cells` is the field, and then the cells of each snake."""
    if level:
        state["level"] = {name: value for name, value in level.__dict__.items() if name != "runs"}
    runs = level.runs if level else b""
    return bytes((cols, rows)) + json.dumps(state).encode() + b"\n" + cells + runs


def encode(match: Match) -> bytes:
    game = match.game
    field, mode = game.field, game.mode
    state = {
        "mode": (mode.name, mode.about, mode.rules),
        "match": (match.speed, match.rival, match.wins),
        "counters": [getattr(game, name) for name in COUNTERS],
        "chance": (game.chance.state, list(game.chance.registers)),
        "snakes": [(snake.length, snake.score, snake.owed) for snake in game.snakes],
        "keys": field.keys,
        "patrols": game.patrols,
    }
    bodies = b"".join([bytes(snake.body()) for snake in game.snakes])
    return pack(field.cols, field.rows, state, game.level, bytes(field.cells) + bodies)


def decode(payload: bytes, audit: bool = False) -> Match:
    """What comes from a file needs the `audit`, which is slow and raises ValueError."""
    try:
        return _decode(payload, audit)
    except (AttributeError, LookupError, OverflowError, RuntimeError, TypeError):
        raise ValueError("a part is missing or of the wrong kind")


def _decode(payload: bytes, audit: bool) -> Match:
    cols, rows = payload[0], payload[1]
    cells_at = payload.index(b"\n", 2) + 1
    bodies_at = cells_at + (cols + 2) * (rows + 2)
    state = json.loads(payload[2:cells_at])
    runs_at = bodies_at + 2 * sum([length for length, _, _ in state["snakes"]])
    require(bodies_at < runs_at <= len(payload))

    name, about, rules = state["mode"]
    mode = Mode(name, about, **rules)
    level = Level(runs=payload[runs_at:], **state["level"]) if "level" in state else None
    if audit:
        check_setup(mode, level, cols, rows)
    game = Game(mode, cols, rows, 0, level)
    for at in range(len(COUNTERS)):
        setattr(game, COUNTERS[at], state["counters"][at])
    game.chance.state, registers = state["chance"]
    game.chance.registers = array("H", list(registers))
    game.field.keys = state["keys"]
    game.field.cells[:] = payload[cells_at:bodies_at]
    require(len(state["patrols"]) == len(game.patrols))
    game.patrols = state["patrols"]
    for snake in game.snakes:
        length, snake.score, snake.owed = state["snakes"][snake.player]
        require(3 <= length <= cols * rows)
        snake.lay(array("H", payload[bodies_at : bodies_at + 2 * length]))
        bodies_at += 2 * length

    speed, rival, (wins, other_wins) = state["match"]
    match = Match(game, speed, rival, (wins, other_wins))
    if audit:
        check_game(match)
    return match
