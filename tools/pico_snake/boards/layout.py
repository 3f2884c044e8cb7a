"""Grid, cell size and font, worked out from the size of a board's screen."""

from dataclasses import dataclass

from pico_snake.boards import Board
from pico_snake.build.art.lettering import LOGO_HEIGHT, LOGO_WIDTH
from snake.core.field import MAX_SIDE, MIN_SIDE
from snake.core.rules import LINE_LENGTH

CELL_SIZES = (4, 5, 6, 7, 9, 11, 13, 15)  # those that art/heads.txt has
_LEAST_COLS = 16
_IDEAL_CELLS = 280


@dataclass(frozen=True)
class Layout:
    """In pixels, but for cols and rows. Each field becomes a constant of the firmware.

    On round glass, the width and height are those of the square inside it.
    """

    width: int
    height: int
    glyph_width: int  # before scaling, like the height
    glyph_height: int
    scale: int
    line_height: int
    margin: int
    border: int
    cell: int
    cols: int
    rows: int
    field_left: int
    field_top: int
    logo_scale: int
    banner_height: int
    demo_rows: int  # the demo plays under the logo, on fewer rows


def _even(number: int) -> int:
    return number // 2 * 2


def _best_grid(width: int, height: int) -> tuple[int, int, int]:
    """Cell size, columns and rows: even sides, little waste, and a game of a pleasant size."""

    def merit(grid: tuple[int, int, int]) -> float:
        cell, cols, rows = grid
        covered = cols * rows * cell * cell / (width * height)
        return covered - 0.3 * abs(cols * rows / _IDEAL_CELLS - 1)

    grids = [(cell, _even(width // cell), _even(height // cell)) for cell in CELL_SIZES]
    playable = [(cell, cols, rows) for cell, cols, rows in grids if cols >= _LEAST_COLS]
    return max(
        ((c, min(x, MAX_SIDE), min(y, MAX_SIDE)) for c, x, y in playable if y >= MIN_SIDE),
        key=merit,
    )


def layout_for(board: Board) -> Layout:
    display = board.display
    width, height = display.width - 2 * display.inset, display.height - 2 * display.inset
    roomy = min(width, height) >= 128
    scale = 2 if roomy and width >= LINE_LENGTH * 12 + 16 else 1
    tiny = width < LINE_LENGTH * 6 + 8 or height < 56
    glyph_width, glyph_height = (3, 5) if tiny else (5, 7)
    if display.round and width >= LINE_LENGTH * 8 + 16:
        # Round glass has fine pixels, on which the 5x7 font would be under a millimetre high.
        glyph_width, glyph_height, scale = 3, 5, 2
    line_height = glyph_height + 2 if tiny else 10 * scale  # room for an icon
    border = 2 if roomy else 1

    least_bar = glyph_height + 1 if tiny else (glyph_height + 2) * scale
    cell, cols, rows = _best_grid(width - 2 * border, height - least_bar - 2 * border)
    # Spare height goes to the score bar, up to a point; the rest is shared above and below.
    spare = height - least_bar - 2 * border - rows * cell
    below = border + max(0, spare - 6 * scale) // 2
    field_top = height - below - rows * cell

    logo_scale = max(1, min((width - 8) // LOGO_WIDTH, height // 4 // LOGO_HEIGHT, 3))
    # With no colours, the logo has no outline.
    logo_height = LOGO_HEIGHT * logo_scale - (2 if tiny else 0)
    has_scene = height >= 12 * line_height
    banner_height = logo_height + (14 * scale if has_scene else 2 * (scale - 1))
    rows_under_banner = (height - below - logo_height - border) // cell
    return Layout(
        width=width,
        height=height,
        glyph_width=glyph_width,
        glyph_height=glyph_height,
        scale=scale,
        line_height=line_height,
        margin=max(1, min(8, (width - LINE_LENGTH * (glyph_width + 1) * scale + scale) // 2)),
        border=border,
        cell=cell,
        cols=cols,
        rows=rows,
        field_left=(width - cols * cell) // 2,
        field_top=field_top,
        logo_scale=logo_scale,
        banner_height=banner_height,
        demo_rows=max(MIN_SIDE, min(rows, _even(rows_under_banner))),
    )
