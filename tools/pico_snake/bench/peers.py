"""Other people's games, of which the benchmark knows nothing."""

from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pico_snake.bench.rig import Rig, Subject
from pico_snake.bench.trace import Transfer
from pico_snake.boards.controls import controls_of
from pico_snake.errors import UserError

_MAX_BYTES = 1_000_000
_WATCH_MS = 1500
_BETWEEN_MOVES_US = 25_000


class Peer(NamedTuple):
    """Medians, for each move."""

    sending_us: float  # from the first byte to the last
    move_us: float  # all the CPU time
    sent: float
    hertz: float
    period_us: float


def peer_files(folder: Path) -> dict[str, bytes]:
    """Every file that is not hidden."""
    if not (folder / "main.py").is_file():
        raise UserError(f"{folder} has no main.py: give the folder that goes on the Pico")
    files, size = {}, 0
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in name.parts):
            size += path.stat().st_size
            if size > _MAX_BYTES:
                raise UserError(f"{folder} holds over 1 MB: keep only what goes on the Pico")
            files[name.as_posix()] = path.read_bytes()
    return files


def observe(subject: Subject) -> Peer:
    """Press confirm once, in case there is a title, and take each burst of bytes as a move."""
    with Rig(subject, {}, probe=False, strict=False) as rig:
        rig.run_while(lambda: not rig.panel.showing, "the program showed no picture", 50)
        rig.run(300)
        rig.tap(controls_of(subject.board).button_for("confirm") or "", 150, 150)
        rig.clear()
        rig.run(_WATCH_MS)
        bursts: list[list[Transfer]] = []
        for run in rig.transfers():
            if not bursts or run.start_us - bursts[-1][-1].end_us > _BETWEEN_MOVES_US:
                bursts.append([])
            bursts[-1].append(run)
        whole = bursts[1:-1]
        if len(whole) < 2:
            raise rig.fail(f"the program made under four screen updates in {_WATCH_MS} ms")
        moves = list(pairwise(burst[0].start_us for burst in whole))
        return Peer(
            sending_us=median(burst[-1].end_us - burst[0].start_us for burst in whole),
            move_us=median(rig.awake_us(*move) for move in moves),
            period_us=median(end - start for start, end in moves),
            sent=median(sum(len(run.data) for run in burst) for burst in whole),
            hertz=whole[0][0].hertz,
        )
