"""The logo at the top of the title and of the demo."""

from snake import art
from snake.board import BANNER_HEIGHT, LOGO_SCALE, WIDTH
from snake.ui.canvas import SPACE
from snake.ui.slots import BAR, LOGO, PAPER
from snake.ui.strip import Strip, draw_text

_LOWER_ROWS = art.LOGO_HEIGHT - art.LOGO_UPPER
_FIRST_CODE = SPACE + art.LOGO - art.GLYPHS


def draw_logo(strip: Strip, height: int) -> None:
    strip.clear(PAPER)
    if height < BANNER_HEIGHT:
        strip.centre(b"SNAKE", BAR)
        strip.send_text(0, height)
        return
    top = (height - art.LOGO_HEIGHT * LOGO_SCALE) // 2
    bottom = top + art.LOGO_HEIGHT * LOGO_SCALE
    strip.send_plain(0, top)
    strip.send_plain(bottom, height - bottom)
    strip.y = top
    # The upper and the lower half each have a colour of their own, and a turn on the strip.
    code = _FIRST_CODE
    for slot, rows in ((LOGO + 1, art.LOGO_UPPER), (LOGO, _LOWER_ROWS)):
        strip.clear(PAPER)
        for x in range(0, art.LOGO_WIDTH, art.LOGO_SLICE):
            left = (WIDTH - art.LOGO_WIDTH * LOGO_SCALE) // 2 + x * LOGO_SCALE
            draw_text(strip.fill, bytes((code,)), 1, left, LOGO_SCALE, strip.canvas.palette[slot])
            code += 1
        for row in range(rows):
            strip.repeat(strip.lines[row], LOGO_SCALE)
