"""Display panels that decode their bus as the real controller would.

The models also run on MicroPython, so they import only each other.
"""

from .base import Panel, PanelError

__all__ = ["Panel", "PanelError", "make_panel"]


def make_panel(glass: dict, strict: bool = True) -> Panel:
    """The panel that `glass.glass_of` describes.

    Unless `strict`, faults are listed in `Panel.faults` instead of raised: other people's drivers
    often skip waits and get away with it.
    """
    return __import__(f"{__name__}.{glass['model']}", None, None, ("Model",)).Model(glass, strict)
