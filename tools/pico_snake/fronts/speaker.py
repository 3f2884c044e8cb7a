"""The buzzer's square wave on the PC's speakers.

A frame is too coarse a clock for notes. So a silent tape plays, and each note is written onto it a
little ahead of the playing point, at the sample where the board's own time puts it.
"""

import contextlib
import time

import numpy as np
import pygame

_SAMPLE_HZ = 44_100
_AMPLITUDE = 1800
_TAPE_S = 20
_LONGEST_NOTE_S = 2
# How far ahead of the playing point a note may be written. The mixer reads 12 ms at a time.
_LEAST_LEAD_S, _LEAD_S, _MOST_LEAD_S = 0.012, 0.045, 0.25
_BETWEEN_TUNES_MS = 300


class Speaker:
    """Stays silent on a PC with no sound device."""

    def __init__(self) -> None:
        self._tape = np.zeros(0, np.int16)
        self._started_s = 0.0
        self._origin_ms = 0.0  # the board's time at the start of the tape
        self._last = (0, 0)
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(_SAMPLE_HZ, size=-16, channels=1, allowedchanges=0)

    def play(self, tones: list[tuple[int, int]]) -> None:
        """Each is a change of the buzzer, as (ms, Hz); 0 Hz is silence."""
        for ms, hz in tones if pygame.mixer.get_init() else ():
            if not self._fits_on_tape(ms):
                self._start_tape(ms)
            start = round((ms - self._origin_ms) * _SAMPLE_HZ / 1000)
            note = self._tape[start : start + _LONGEST_NOTE_S * _SAMPLE_HZ]
            half_cycles = np.arange(len(note)) * (2 * hz) // _SAMPLE_HZ
            note[:] = np.where(half_cycles & 1, -_AMPLITUDE, _AMPLITUDE) if hz else 0
            self._last = (ms, hz)

    def _fits_on_tape(self, ms: int) -> bool:
        last_ms, last_hz = self._last
        at_s = (ms - self._origin_ms) / 1000
        lead_s = at_s - (time.monotonic() - self._started_s)
        same_tune = bool(last_hz) or ms - last_ms < _BETWEEN_TUNES_MS
        has_room = at_s * _SAMPLE_HZ < len(self._tape)
        return same_tune and has_room and _LEAST_LEAD_S <= lead_s <= _MOST_LEAD_S

    def _start_tape(self, ms: int) -> None:
        sound = pygame.mixer.Sound(buffer=bytes(2 * _TAPE_S * _SAMPLE_HZ))
        self._tape = pygame.sndarray.samples(sound)
        pygame.mixer.Channel(0).play(sound)
        self._started_s = time.monotonic()
        self._origin_ms = ms - _LEAD_S * 1000
