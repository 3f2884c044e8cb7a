"""Figures from what a chip was seen to do. Times are in microseconds."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pico_snake.emulator.events import I2cWrite, Interval, SpiRun
from snake.core.rules import FRAME_US

Transfer = SpiRun | I2cWrite


class Frame(NamedTuple):
    """From the CPU's waking until it sleeps again, with what it sent to the panel meanwhile."""

    start_us: float
    end_us: float
    sent: list[Transfer]

    @property
    def work_us(self) -> float:
        return self.end_us - self.start_us


def frames(awake: Sequence[Interval], sent: Iterable[Transfer]) -> list[Frame]:
    found = [Frame(*interval, []) for interval in awake]
    for transfer in sent:
        at = bisect_right(awake, transfer.start_us, key=lambda interval: interval.start_us)
        found[max(0, at - 1)].sent.append(transfer)
    return found


def missed(frames: Iterable[Frame]) -> int:
    """Ticks that came while the work of an earlier one was still going on."""
    return sum(int(frame.work_us // FRAME_US) for frame in frames)


def answer(frames: Iterable[Frame], press_us: float) -> Frame | None:
    """The first frame that sends anything after a press."""
    return next((each for each in frames if each.sent and each.sent[-1].start_us > press_us), None)


def first_byte_us(answer: Frame, press_us: float) -> float:
    """If the press came in mid-frame, only that frame's last bytes are sure to be for it."""
    return answer.sent[-1 if answer.start_us < press_us - 1 else 0].start_us - press_us


def busiest_of_each(frames: Iterable[Frame], start_us: float, period_us: float) -> list[Frame]:
    """The frame with the most work in each period."""
    by_work = sorted(frames, key=lambda frame: frame.work_us)
    return list({(frame.start_us - start_us) // period_us: frame for frame in by_work}.values())
