"""One run of the benchmark, as Markdown."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pico_snake import boards
from pico_snake.bench import headlines, outsiders, pc, tables
from pico_snake.bench.lab import Lab
from pico_snake.bench.rig import Subject, micropython_version
from pico_snake.build.firmware import compiled


def report(
    board_names: list[str], variants: list[str], image: Path, peer: Path | None, quick: bool
) -> Iterator[str]:
    """Piece by piece, as the figures come. The first board gets every measurement."""
    peer_files = outsiders.peer_files(peer) if peer else None
    first, *rest = (
        Subject(board, image, compiled(board)) for board in map(boards.load, board_names)
    )
    yield f"MicroPython {micropython_version(image)} on an emulated RP2040 at 125 MHz.\n"
    with closing(Lab()) as lab:
        others = {}
        if peer and peer_files:
            run = lab.submit(outsiders.observe, Subject(first.board, image, peer_files))
            run.result()  # first, so that a peer that cannot run wastes no time
            others[f"`{peer.resolve().name}`"] = run
        study = (lab.quick if quick else lab.thorough)(first, variants)
        surveys = [lab.survey(subject) for subject in rest]
        if study.baseline:
            others = {"Whole-frame baseline": study.baseline} | others

        yield headlines.section(study)
        if others:
            yield tables.outsiders(study, others)
        if quick:
            return
        for section in (tables.frames, tables.load, tables.screens, tables.pace):
            yield section(study)
        if surveys:
            yield from tables.boards([study, *surveys])
            yield tables.modes([study, *surveys])
    yield pc.section(board_names[0], image)
