"""The pictures at the top of the menus: the logo, a mode's rules, a maze."""

from snake import icons
from snake.board import BANNER_HEIGHT, COLS, LOGO_SCALE, ROWS, SCALE, WIDTH
from snake.core.rules import Mode
from snake.lettering import LOGO
from snake.levels import MAZES, load_with_thumbnail
from snake.ui.draw.canvas import MIRRORED, height_of, width_of
from snake.ui.draw.palette import FRAME, GOLD, GROUND, RIVAL, SNAKE
from snake.ui.draw.rows import Row, line

_SCENE_HEIGHT = (height_of(icons.SNAKE) + 1) * SCALE
_LOGO_HEIGHT = height_of(LOGO) * LOGO_SCALE


def logo_banner(height: int, mode: "Mode | None" = None) -> Row:
    """With the mode's scene under the logo, if one is given."""
    if height < _LOGO_HEIGHT - 2:
        return line("SNAKE", GOLD, height)
    row = Row(height, GROUND)
    above = height - _SCENE_HEIGHT if mode else height
    row.sprite(LOGO, WIDTH // 2, (above + 1) // 2, scale=LOGO_SCALE)
    if mode:
        _add_scene(row, mode, height - _SCENE_HEIGHT // 2 - SCALE)
    return row


def scene_banner(mode: Mode) -> Row:
    row = Row(BANNER_HEIGHT, GROUND)
    _add_scene(row, mode, BANNER_HEIGHT // 2)
    return row


def _add_scene(row: Row, mode: Mode, y: int) -> None:
    """A snake and what it meets. It is made from the rules, so anyone's mode has a true one."""
    things = [icons.PORTAL] * 2 if mode.portals else [icons.APPLE] * min(3, mode.growth)
    things += [icons.STAR] if mode.bonus_every else []
    things += [icons.WRAP] if mode.wraps else []
    things += [icons.BLOCK] * (mode.adds_blocks + 3 * mode.has_maze)
    snake = icons.SNAKE if WIDTH >= 100 * SCALE else icons.HEAD
    snake_width, pitch = (width_of(snake) + 2) * SCALE, 11 * SCALE
    spare = WIDTH - snake_width * mode.players
    things = things[: max(0, spare // pitch)]
    x = max(0, spare - pitch * len(things)) // 2
    row.sprite(snake, x + snake_width // 2, y, SNAKE)
    x += snake_width
    for thing in things:
        row.sprite(thing, x + pitch // 2, y)
        x += pitch
    if mode.players == 2:
        row.sprite(snake, x + snake_width // 2, y, RIVAL, SCALE, MIRRORED)


def maze_banner(name: str) -> Row:
    row = Row(BANNER_HEIGHT)
    add_thumbnail(row, load_with_thumbnail(MAZES.index(name))[1], WIDTH // 2, WIDTH)
    return row


def add_thumbnail(row: Row, sprite: bytes, x: int, width: int) -> None:
    """The whole field in small, with its middle at x."""
    y, scale = row.height // 2, max(1, min((row.height - 2) // ROWS, (width - 2) // COLS))
    left, top = x - COLS * scale // 2, y - ROWS * scale // 2
    row.box(left - 1, top - 1, COLS * scale + 2, ROWS * scale + 2, FRAME)
    row.box(left, top, COLS * scale, ROWS * scale, GROUND)
    row.sprite(sprite, x, y, SNAKE, scale)
