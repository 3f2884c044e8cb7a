"""A display panel that decodes SPI bytes as its controller would.

The panel*.py modules also run on MicroPython, so they import only each other.
"""

from .base import Panel, PanelError
from .lcd import Lcd
from .oled import Oled

__all__ = ["Panel", "PanelError", "make_panel"]


def make_panel(glass: dict, strict: bool = True) -> Panel:
    """The panel that `glass.glass_of` describes.

    Unless `strict`, faults are listed in `Panel.faults` instead of raised: other people's drivers
    often skip waits and get away with it.
    """
    return (Oled if glass["controller"] == "ssd1306" else Lcd)(glass, strict)
