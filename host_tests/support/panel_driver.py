"""A plain driver over a board's settings, for trying the panel model without the firmware."""

import random

from pico_snake.boards import Spi, controllers
from pico_snake.panels import make_panel
from pico_snake.panels.glass import glass_of

SWITCH_ON = {"ssd1306": [0xAF], "sh1106": [0xAF], "ssd1351": [0xAF], "pcd8544": [0x21, 0xBC, 0x20]}


def picture(display):
    """RGB565 in which any shift, mirror or change of colour shows."""
    chance, count = random.Random(1), display.width * display.height
    if display.monochrome:
        return b"".join(chance.choices((b"\0\0", b"\xff\xff"), k=count))
    return chance.randbytes(count * 2)


class Driver:
    def __init__(self, board, display=None, strict=True):
        """`display` has the settings to drive this board's glass with, if not the right ones."""
        self.display = display or board.display
        self.panel = make_panel(glass_of(board), strict)
        self.oled = self.display.monochrome
        self.now_us = 0

    def wait(self, ms):
        self.now_us += ms * 1000

    def send(self, data, is_data):
        self.panel.receive(data, is_data, self.now_us)

    def command(self, code, parameters=b"", wait_ms=0):
        self.send(bytes([code]), False)
        self.send(bytes(parameters), not self.oled)
        self.wait(wait_ms)

    def reset(self):
        self.panel.set_reset(0, self.now_us)
        self.wait(10)
        self.panel.set_reset(1, self.now_us)

    def start(self, without=()):
        if isinstance(bus := self.display.bus, Spi):
            self.panel.check_bus(bus.hertz, bus.mode)
        if self.display.reset is not None:
            self.reset()
        self.wait(controllers.reset_wait_ms(self.display))
        for code, parameters, wait_ms in controllers.setup_commands(self.display):
            if code not in without:
                self.command(code, parameters, wait_ms)
        for code in SWITCH_ON.get(self.display.controller, [0x29]):
            self.command(code)
        return self

    def window(self, x, y, width, height):
        """On an SSD1306 or an LCD."""
        x += self.display.x_offset
        y += self.display.y_offset
        if self.oled:
            self.command(0x21, (x, x + width - 1))
            self.command(0x22, (y // 8, (y + height) // 8 - 1))
        else:
            self.command(0x2A, x.to_bytes(2) + (x + width - 1).to_bytes(2))
            self.command(0x2B, y.to_bytes(2) + (y + height - 1).to_bytes(2))
            self.command(0x2C)

    def draw(self, pixels):
        """Send a whole screen, and return what is then seen."""
        width, height = self.display.width, self.display.height
        self.window(0, 0, width, height)
        if self.oled:
            pixels = bytes(
                sum(pixels[((top + bit) * width + x) * 2] & 1 << bit for bit in range(8))
                for top in range(0, height, 8)
                for x in range(width)
            )
        self.send(pixels, True)
        return bytes(self.panel.pixels)
