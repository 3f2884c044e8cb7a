"""The first thing shown and the last: the logo at power-on, and the page for a fault."""

import sys
from io import StringIO

from snake.board import GLYPH_HEIGHT, HEIGHT, LOGO_SCALE, MARGIN, SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING
from snake.lettering import LOGO
from snake.ui.draw.canvas import Canvas
from snake.ui.draw.palette import ALERT, GROUND, INK, PAPER
from snake.ui.draw.rows import Row
from snake.ui.draw.text import ADVANCE, draw_text

if TYPE_CHECKING:
    from typing import Any

COLUMNS = (WIDTH - 2 * MARGIN + SCALE) // ADVANCE


def show_logo(canvas: Canvas) -> None:
    row = Row(HEIGHT, GROUND)
    row.sprite(LOGO, WIDTH // 2, HEIGHT // 2, scale=LOGO_SCALE)
    row.paint(canvas, 0)


def wrap(text: str) -> "list[str]":
    """In lines that fit the screen, broken at spaces where there are any."""
    lines = []
    while len(text) > COLUMNS:
        cut = text.rfind(" ", 0, COLUMNS + 1)
        cut = cut if cut > 0 else COLUMNS
        lines.append(text[:cut])
        text = text[cut:].strip()
    return lines + [text]


def show_fault(canvas: Canvas, error: Exception) -> None:
    """For a player who has no USB console. It needs little memory, which may be the fault."""
    lines = ["SNAKE STOPPED"]
    if isinstance(error, MemoryError):
        lines += ["OUT OF MEMORY"]
    else:
        report: Any = StringIO()  # the stubs lack its methods
        sys.print_exception(error, report)
        # The error first and then the innermost calls, as a small screen has room for little.
        for entry in reversed(report.getvalue().strip().split("\n")[1:]):
            if entry.startswith('  File "'):
                place = entry.split('"')
                entry = place[1].split("/")[-1] + place[2].split(", in ")[0].replace(", line ", ":")
            lines += wrap(entry.strip().upper())

    height = (GLYPH_HEIGHT + 2) * SCALE
    for y in range(0, HEIGHT, height):
        canvas.strip.clear(PAPER)
        if lines and y + height <= HEIGHT:
            text = lines.pop(0).encode()
            draw_text(canvas.strip, text, MARGIN, SCALE, INK if y else ALERT, SCALE)
        canvas.send_strip(y, min(height, HEIGHT - y))
