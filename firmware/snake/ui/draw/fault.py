"""The last thing shown when the firmware fails, for a player who has no USB console."""

import sys
from io import StringIO

from snake.board import HEIGHT, LINE_HEIGHT, MARGIN
from snake.core.compat import TYPE_CHECKING
from snake.ui.draw.canvas import Canvas
from snake.ui.draw.palette import ALERT, INK
from snake.ui.draw.rows import Row
from snake.ui.draw.text import wrap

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
            lines += wrap(entry.strip())

    for y in range(0, HEIGHT, LINE_HEIGHT):
        row = Row(min(LINE_HEIGHT, HEIGHT - y))
        if lines and row.height == LINE_HEIGHT:
            row.text(lines.pop(0), MARGIN, INK if y else ALERT)
        row.paint(canvas, y)
