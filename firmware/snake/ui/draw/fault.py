"""The last thing shown when the firmware fails, for a player who has no USB console."""

import sys
from io import StringIO

from snake.board import HEIGHT, LINE_HEIGHT, MARGIN, SCALE
from snake.core.compat import TYPE_CHECKING
from snake.ui.draw.canvas import Canvas
from snake.ui.draw.palette import ALERT, INK, PAPER
from snake.ui.draw.text import draw_text, wrap

if TYPE_CHECKING:
    from typing import Any


def show_fault(canvas: Canvas, error: Exception) -> None:
    """It needs next to no memory, a lack of which may be the fault."""
    lines = ["SNAKE STOPPED"]
    if isinstance(error, MemoryError):
        lines.append("OUT OF MEMORY")
    else:
        report: Any = StringIO()  # the stubs lack its methods
        sys.print_exception(error, report)
        # The error first and then the innermost calls, as a small screen has room for little.
        for entry in reversed(report.getvalue().strip().split("\n")[1:]):
            if entry.startswith('  File "'):
                entry = entry.split("/")[-1].split(", in ")[0].replace('", line ', ":")
            lines += wrap(entry.strip().upper())

    for y in range(0, HEIGHT, LINE_HEIGHT):
        canvas.strip.clear(PAPER)
        if lines and y + LINE_HEIGHT <= HEIGHT:
            text = lines.pop(0).encode()
            draw_text(canvas.strip, text, MARGIN, SCALE, INK if y else ALERT, SCALE)
        canvas.send_strip(y, min(LINE_HEIGHT, HEIGHT - y))
