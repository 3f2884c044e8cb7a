"""What may differ from one game to another. modes.py has the ones on offer."""

from snake.core.compat import const

QUICKENING = const(0)  # as a speed, in place of a steady number of milliseconds a move
FRAME_US = const(16667)

FRIEND = "A FRIEND"
CPU_RIVALS = ("EASY CPU", "FAIR CPU", "HARD CPU")  # by strength; any other rival is a bot

# The most characters that the screens have room for.
NAME_LENGTH = const(16)
LINE_LENGTH = const(18)

_FIRST_PACE_MS = const(140)
_LAST_PACE_MS = const(60)
_QUICKER_MS = const(2)


class Mode:
    """Classic, except for the rules that are given by name. They combine freely."""

    growth = 1  # cells for each meal
    grows_at_once = True  # starting on the eating move, not on the one after it
    scores_length = False
    fixed_food = False  # the calculator's sequence, the same in every game
    retro = False  # the calculator's look, and no grace before a crash
    wraps = False
    bonus_every = 0  # meals
    has_maze = False
    adds_blocks = False
    portals = False
    players = 1

    def __init__(self, name: str, about: str, **rules: int) -> None:
        self.name = name
        self.about = about
        self.rules = rules
        for rule, value in rules.items():
            getattr(Mode, rule)  # a misspelt rule is an error
            setattr(self, rule, value)


def pace_ms(speed: int, eaten: int) -> int:
    return speed or max(_LAST_PACE_MS, _FIRST_PACE_MS - _QUICKER_MS * eaten)
