"""MicroPython: Snake the usual way, with the whole frame redrawn and sent at every move.

It has the game's own driver and SPI clock, so only the way of drawing differs.
"""
# pyright: reportMissingImports=false, reportMissingModuleSource=false
# pyright: reportAttributeAccessIssue=false

from time import sleep_ms

from framebuf import RGB565, FrameBuffer

from snake.board import CELL, COLS, FIELD_LEFT, FIELD_TOP, HEIGHT, ROWS, WIDTH
from snake.hw.display import open_display

PACE_MS = 140
BLACK, WHITE, GREEN, RED = 0x0000, 0xFFFF, 0xE007, 0x00F8

pixels = memoryview(bytearray(2 * WIDTH * HEIGHT))
frame = FrameBuffer(pixels, WIDTH, HEIGHT, RGB565)
lcd = open_display()
lcd.start()
lcd.show()


def block(x: int, y: int, colour: int) -> None:
    frame.fill_rect(FIELD_LEFT + x * CELL, FIELD_TOP + y * CELL, CELL, CELL, colour)


body = [(x, ROWS // 2) for x in range(3)]
while True:
    x, y = body[-1]
    body.append(((x + 1) % COLS, y))
    body.pop(0)
    frame.fill(BLACK)
    frame.text(f"SCORE {len(body)}", FIELD_LEFT, 0, WHITE)
    frame.rect(FIELD_LEFT - 1, FIELD_TOP - 1, COLS * CELL + 2, ROWS * CELL + 2, WHITE)
    block(1, 1, RED)
    for x, y in body:
        block(x, y, GREEN)
    lcd.send(0, 0, WIDTH, HEIGHT, pixels)
    lcd.flush()
    sleep_ms(PACE_MS)
