"""Plays a script without a window and writes its screenshots and recordings."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from pico_snake.fronts.script import Capture, Script
from pico_snake.sim.handheld import Handheld

# Browsers slow down a GIF whose frames are any shorter.
_GIF_FRAME_MS = 20
# A picture never shows the answer to a press of the same moment.
_AFTER_CAPTURES_MS = 0.001


def play_script(handheld: Handheld, script: Script) -> Iterator[Path]:
    """Yields each file once it is written."""
    title_ms = handheld.now_ms
    for ms, role, pressed in script.edges:
        edge = functools.partial(handheld.circuit.set_button, role, pressed)
        handheld.at(title_ms + ms + _AFTER_CAPTURES_MS, edge)
    cameras: dict[int, list[_Camera]] = defaultdict(list)
    for capture in script.captures:
        camera = _Camera(capture)
        for ms in camera.times:
            cameras[ms].append(camera)
    for ms in sorted(cameras):
        handheld.run_until(title_ms + ms)
        for camera in cameras.pop(ms):
            camera.shoot(handheld)
            if ms == camera.times[-1]:
                yield camera.save()
    handheld.run_until(title_ms + script.end_ms)


class _Camera:
    def __init__(self, capture: Capture) -> None:
        end_ms = max(capture.end_ms or 0, capture.start_ms + 1)
        self.times = range(capture.start_ms, end_ms, _GIF_FRAME_MS)
        self._capture = capture
        self._shown: object = None
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def shoot(self, handheld: Handheld) -> None:
        if handheld.circuit.appearance() != self._shown:
            self._shown = handheld.circuit.appearance()
            image = handheld.image()
            self._frames.append(image if self._capture.end_ms is None else image.quantize())
            self._durations.append(0)
        self._durations[-1] += _GIF_FRAME_MS

    def save(self) -> Path:
        path, scale = self._capture.path, self._capture.scale
        frames = (
            frame.resize((frame.width * scale, frame.height * scale), Image.Resampling.NEAREST)
            for frame in self._frames
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        if self._capture.end_ms is None:
            next(frames).save(path, optimize=True)
        else:
            durations = self._durations if len(self._durations) > 1 else self._durations[0]
            next(frames).save(path, save_all=True, append_images=frames, duration=durations, loop=0)
        return path
