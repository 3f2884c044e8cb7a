"""A round LCD. The screen is the square inside it, and the rest stays black."""

from snake.board import INSET, WIDTH
from snake.hw.panels import lcd


class Driver(lcd.Driver):
    def start(self) -> None:
        super().start()
        diameter = WIDTH + 2 * INSET
        line = memoryview(bytearray(2 * diameter))
        for y in range(diameter):
            self.send(-INSET, y - INSET, diameter, 1, line)
