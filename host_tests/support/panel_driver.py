"""A plain driver over a board's settings, for trying the panel model without the firmware."""

import random

from pico_snake.boards import controllers
from pico_snake.panels import make_panel
from pico_snake.panels.glass import glass_of


def records(display):
    """The start-up commands as (command, ms to wait, parameters)."""
    setup = controllers.setup_commands(display)
    while setup:
        end = 3 + setup[2]
        yield setup[0], setup[1], setup[3:end]
        setup = setup[end:]


def picture(display):
    """RGB565 in which any shift, mirror or change of colour shows."""
    chance, count = random.Random(1), display.width * display.height
    if display.controller == "ssd1306":
        return b"".join(chance.choices((b"\0\0", b"\xff\xff"), k=count))
    return chance.randbytes(count * 2)


class Driver:
    def __init__(self, board, display=None, strict=True):
        """`display` has the settings to drive this board's glass with, if not the right ones."""
        self.display = display or board.display
        self.panel = make_panel(glass_of(board), strict)
        self.oled = self.display.controller == "ssd1306"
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

    def start(self, without=None):
        self.panel.check_bus(self.display.baudrate, self.display.spi_mode)
        if self.display.reset is not None:
            self.reset()
        self.wait(controllers.reset_wait_ms(self.display))
        for code, wait_ms, parameters in records(self.display):
            if code != without:
                self.command(code, parameters, wait_ms)
        self.command(0xAF if self.oled else 0x29)
        return self

    def window(self, x, y, width, height):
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
