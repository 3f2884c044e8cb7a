"""A panel's pixels as an image. Apart from the panel model, which must also run on MicroPython."""

import numpy as np
from PIL import Image

from pico_snake.panels import Panel


def picture_of(panel: Panel) -> Image.Image:
    low_byte_first = np.frombuffer(panel.pixels, ">u2").astype("<u2").tobytes()
    return Image.frombytes("RGB", (panel.width, panel.height), low_byte_first, "raw", "BGR;16")
