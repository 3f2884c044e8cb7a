"""The slots of the palette. Drawing names a slot, and a Theme gives each slot its colour."""

from array import array

from snake.core.compat import const

# A snake's colours. Sprites are drawn in these, and `Surface.sprite` can swap them for others.
SNAKE = const(0)
SNAKE_EDGE = const(1)
SNAKE_MARK = const(2)
SNAKE_EYE = const(3)
SNAKE_PUPIL = const(4)
RIVAL = const(5)
RIVAL_EDGE = const(6)
RIVAL_MARK = const(7)
RIVAL_EYE = const(8)
RIVAL_PUPIL = const(9)
DEAD = const(10)
DEAD_EDGE = const(11)
DEAD_MARK = const(12)
DEAD_EYE = const(13)
DEAD_PUPIL = const(14)

# Menus and the score bar.
PAPER = const(15)
PANEL = const(16)  # a card on the paper
INK = const(17)
FAINT = const(18)
ACCENT = const(19)
ON_ACCENT = const(20)
ALERT = const(21)
GOLD = const(22)

# The field.
GROUND = const(23)
CHECKER = const(24)  # every other cell
SCENERY = const(25)
SCENERY_LIGHT = const(26)
FRAME = const(27)
WALL = const(28)
WALL_LIGHT = const(29)
WALL_DARK = const(30)

# What lies on it.
OUTLINE = const(31)
SHINE = const(32)
HOLE = const(33)
FRUIT = const(34)
FRUIT_DARK = const(35)
LEAF = const(36)
GOLD_DARK = const(37)
GEM = const(38)
GEM_DARK = const(39)
PORTAL = const(40)
WOOD = const(41)
FUR = const(42)
PINK = const(43)
HAZARD = const(44)
PAIR_1 = const(45)  # a key and its door
PAIR_2 = const(46)
PAIR_3 = const(47)
TUNNEL_1 = const(48)
TUNNEL_2 = const(49)
TUNNEL_3 = const(50)

SLOTS = const(51)


class Theme:
    """Colours as 0xRRGGBB, each named after its slot.

    Those left out are the same as in the first theme that was made.
    """

    _first: "Theme | None" = None

    def __init__(self, name: str, about: str, **colours: int) -> None:
        self.name = name
        self.about = about
        self.palette = array("H", Theme._first.palette if Theme._first else bytes(2 * SLOTS))
        Theme._first = Theme._first or self
        for colour, rgb in colours.items():
            slot = globals().get(colour if colour.isupper() else colour.upper(), SLOTS)
            if not isinstance(slot, int) or slot >= SLOTS:
                raise ValueError(f"theme {name}: no colour is called {colour}; see palette.py")
            if not isinstance(rgb, int) or not 0 <= rgb <= 0xFFFFFF:
                raise ValueError(f"theme {name}: write {colour} as 0xRRGGBB, like 0xFF8000")
            # RGB565 with its bytes swapped: the Pico stores the low one first, and panels the high.
            self.palette[slot] = (
                rgb >> 16 & 0xF8 | rgb >> 13 & 7 | (rgb & 0x1C00) << 3 | (rgb & 0xF8) << 5
            )


# fmt: off
_BLANK_IN_TWO_TONES = (
    SNAKE_EYE, RIVAL_MARK, RIVAL_EYE, DEAD_MARK, DEAD_EYE, PAPER, PANEL, ON_ACCENT,
    GROUND, CHECKER, SCENERY, SCENERY_LIGHT, WALL_LIGHT, SHINE, HOLE,
)
# fmt: on


def two_tone(name: str, about: str, paper: int, ink: int) -> Theme:
    """A theme of two colours, in which things are told apart by shape alone."""
    theme = Theme(name, about, paper=paper, ink=ink)
    paper = theme.palette[PAPER]
    theme.palette = array("H", [theme.palette[INK]] * SLOTS)
    for slot in _BLANK_IN_TWO_TONES:
        theme.palette[slot] = paper
    return theme
