"""A panel's pixels as an image. Apart from the panel model, which must also run on MicroPython."""

import numpy as np
from PIL import Image

from pico_snake.panels import Panel


def drawn_on(panel: Panel) -> np.ndarray:
    """The game's screen as rows of RGB565, whatever the shape and tint of the glass."""
    seen = np.frombuffer(panel.pixels, ">u2").reshape(panel.height, panel.width)
    seen = seen[panel.inset : panel.height - panel.inset, panel.inset : panel.width - panel.inset]
    is_tinted = panel.paper != Panel.paper
    return np.where(seen == int.from_bytes(panel.ink), 0xFFFF, 0) if is_tinted else seen.copy()


def picture_of(panel: Panel) -> Image.Image:
    low_byte_first = np.frombuffer(panel.pixels, ">u2").astype("<u2").tobytes()
    return Image.frombytes("RGB", (panel.width, panel.height), low_byte_first, "raw", "BGR;16")
