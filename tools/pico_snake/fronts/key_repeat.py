"""Tells presses from auto-repeat by their timing, since a terminal reports no releases.

A held key gives one stroke, a pause, and then a stream. So a stroke that follows such a pause waits
a moment to see whether a stream begins. Any other counts at once, a quick double tap included.
"""

_FIRST_REPEAT_S = (0.2, 1.1)  # systems wait 0.25 to 1 s
_SLOWEST_REPEAT_S = 0.1  # macOS repeats every 0.09 s
_FASTEST_FINGER_S = 0.05
_RELEASED_S = 0.15


class RepeatFilter:
    def __init__(self) -> None:
        self._key = ""
        self._last_s = 0.0
        self._is_doubted = self._is_held = False

    def presses(self, strokes: list[str], now_s: float) -> list[str]:
        """Call it often, with the strokes since the last call."""
        found = []
        for key in strokes:
            gap_s, self._last_s = now_s - self._last_s, now_s
            # With no gap at all they came in one read, and nothing is known of their timing.
            if key != self._key or not (gap_s or self._is_held):
                found += [*self._end_run(), key]
                self._key = key
            elif self._is_held or self._is_doubted or gap_s < _FASTEST_FINGER_S:
                self._is_doubted, self._is_held = False, True
            elif _FIRST_REPEAT_S[0] <= gap_s <= _FIRST_REPEAT_S[1]:
                self._is_doubted = True
            else:
                found.append(key)
        if now_s - self._last_s > (_RELEASED_S if self._is_held else _SLOWEST_REPEAT_S):
            found += self._end_run()
        return found

    def _end_run(self) -> list[str]:
        late = [self._key] if self._is_doubted else []
        self._is_doubted = self._is_held = False
        return late
