"""Programs that the benchmark knows nothing about: the baseline, and other people's games."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median

from pico_snake.bench import trace
from pico_snake.bench.rig import Rig, Subject, device_source
from pico_snake.build.firmware import sources
from pico_snake.emulator.events import SpiRun
from pico_snake.errors import UserError

_MAX_PEER_BYTES = 1_000_000
_DRIVER = ("__init__", "board", "core/__init__", "core/compat", "hw/__init__", "hw/panel", "hw/lcd")
_WATCH_MS = 1500
_COUNTED_UPDATES = 3


@dataclass(frozen=True)
class Outsider:
    """Per update of the screen, but for `awake` and `heap`."""

    work_us: float
    spi_bytes: float
    hertz: float
    period_us: float
    awake: float
    allocated: float | None  # None if it ran out of memory with the collector off
    heap: int
    faults: list[str]


def peer_files(folder: Path) -> dict[str, bytes]:
    """Every file that is not hidden."""
    if not (folder / "main.py").is_file():
        raise UserError(f"{folder} has no main.py: give the folder that goes on the Pico")
    files, size = {}, 0
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in name.parts):
            size += path.stat().st_size
            if size > _MAX_PEER_BYTES:
                raise UserError(f"{folder} holds over 1 MB: keep only what goes on the Pico")
            files[name.as_posix()] = path.read_bytes()
    return files


def baseline(subject: Subject) -> Outsider:
    firmware = sources(subject.board)
    files = {f"snake/{name}.py": firmware[f"snake/{name}.py"].encode() for name in _DRIVER}
    files["main.py"] = device_source("baseline.py")
    return observe(Subject(subject.board, subject.image, files))


def observe(subject: Subject) -> Outsider:
    """Press the confirm key once, in case there is a title, and watch."""
    with Rig(subject, probe=True, strict=False) as rig:
        while not rig.panel.showing:
            if rig.halted or ">>>" in rig.console or rig.now_us > 10e6:
                rig.type(b"\x04")  # run it again: an early error is printed before USB is up
                rig.run(1000)
                raise rig.fail("the program showed no picture")
            rig.run(50)
        rig.run(300)
        rig.tap(rig.confirm, 150, 150)
        rig.clear()
        rig.run(_WATCH_MS)
        runs = [event for event in rig.bus if isinstance(event, SpiRun)]
        updates = trace.updates(runs)[1:]  # the first may have begun earlier
        if len(updates) < 3:
            raise rig.fail(f"the program made under four screen updates in {_WATCH_MS} ms")
        cycles = list(pairwise(update.start_us for update in updates))
        period_us = median(end - start for start, end in cycles)
        work_us = median(rig.awake_us(*cycle) for cycle in cycles)

        heap = rig.live_heap()
        counted_us, before = rig.now_us, rig.count_heap()
        rig.run_to(counted_us + _COUNTED_UPDATES * period_us)
        allocated = None
        if "MemoryError" not in rig.console:
            allocated = (rig.count_heap() - before) / _COUNTED_UPDATES
        return Outsider(
            work_us=work_us,
            spi_bytes=median(update.spi_bytes for update in updates[:-1]),
            hertz=runs[-1].hertz,
            period_us=period_us,
            awake=work_us / period_us,
            allocated=allocated,
            heap=heap,
            faults=rig.panel.faults,
        )
