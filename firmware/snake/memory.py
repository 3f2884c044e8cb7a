"""What is loaded and when, decided once from the memory that is really free."""

import gc

from snake.core.compat import const

_AMPLE_BYTES = const(200_000)  # a Pico has more, and a Pico W less

gc.collect()
IS_SHORT = gc.mem_free() < _AMPLE_BYTES
