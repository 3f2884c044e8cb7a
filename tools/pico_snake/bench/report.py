"""Which measurements a run makes, on every core, and the tables that they go in."""

import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from pico_snake.bench import pages, peers
from pico_snake.bench.games import Played, play
from pico_snake.bench.markdown import kb, ms, percent, seconds, table
from pico_snake.bench.plan import Scenario
from pico_snake.bench.rig import Subject
from pico_snake.boards import Board, load
from pico_snake.build.firmware import compiled, sources
from pico_snake.emulator.images import find_image

GLIDING, BLOCKS = Scenario(), Scenario(blocks=True)
FULL_GLIDING, FULL_BLOCKS = replace(GLIDING, full=True), replace(BLOCKS, full=True)
LEVEL = Scenario("adventure", moves=60)
FASTEST = Scenario(pace_ms=50, moves=200)
I2C_BOARD = "breadboard-ssd1306-i2c"


class Section(NamedTuple):
    text: str
    for_page: bool = True


def report(
    boards: list[Board], variants: list[str], image: Path, peer: Path | None, quick: bool
) -> Iterator[Section]:
    """Piece by piece, as the figures come. The first board gets every measurement."""
    board = boards[0]
    subject = _subject(board, image)
    if peer:
        found = peers.observe(subject._replace(files=peers.peer_files(peer)))
        times = map(ms, (found.sending_us, found.move_us, found.period_us))
        row = peer.resolve().name, *times, f"{found.sent:,.0f}", _rate(found.hertz)
        heads = "Program", "First to last byte", "All CPU time", "A move every", "Bytes sent", "Bus"
        yield Section(table("A peer's move", heads, [row]), False)

    scenarios = [GLIDING, BLOCKS, FULL_GLIDING, FULL_BLOCKS, LEVEL]
    if not board.stick:  # which cannot be flicked at every move of that pace
        scenarios.append(replace(FASTEST, moves=60) if quick else FASTEST)
    scenarios += [
        LEVEL if variant == LEVEL.variant else Scenario(variant)
        for variant in variants
        if board.duel or variant != "duel"
    ]
    tour, builds = pages.Tour(board), {"compiled": subject.files}
    if not quick:
        builds["source"] = {name: text.encode() for name, text in sources(board).items()}
    pico_w = find_image("pico-w")

    pool = ThreadPoolExecutor(os.cpu_count())  # Threads suffice: Node does most of the work.
    try:
        heaps = {
            name: pool.submit(pages.least_free_heap, Subject(board, pico_w, files), tour)
            for name, files in builds.items()
        }
        page_times = pool.submit(pages.page_times, subject, tour)
        start = pool.submit(pages.start, subject)
        i2c = pool.submit(play, _subject(load(I2C_BOARD), image), GLIDING)
        runs = {each: pool.submit(play, subject, each) for each in dict.fromkeys(scenarios)}
        rows = [pool.submit(_board_row, each, image) for each in boards if len(boards) > 1]

        games = {scenario: run.result() for scenario, run in runs.items()}
        times = page_times.result()
        times["Continue"] = max(game.continue_us for game in games.values())
        times["Pause"] = max(game.pause_us for game in games.values())
        free = {name: heap.result() for name, heap in heaps.items()}
        targets = _targets(games, times, start.result(), free, i2c.result())
        title = f"Targets, on {board.name} with {image.stem}"
        yield Section(table(title, ("What", "Target", "Measured", "Met", "Worst in"), targets))
        moves = {str(each): games[each] for each in scenarios[:4]}
        yield Section(_moves(moves | {f"classic, on {I2C_BOARD}": i2c.result()}))
        yield Section(_games(games), False)
        slowest = sorted(times.items(), key=lambda item: -item[1])
        yield Section(table("Pages", ("Step", "Drawn in"), [(a, ms(b)) for a, b in slowest]), False)
        if rows:
            yield Section(table("Every board", _BOARD_HEADS, [row.result() for row in rows]))
    finally:
        pool.shutdown(cancel_futures=True)


def _subject(board: Board, image: Path) -> Subject:
    return Subject(board, image, compiled(board))


def _rate(hertz: float) -> str:
    return f"{hertz / 1e6:.3g} MHz"


def target(
    what: str, limit: float, unit: Callable[[float], str], figures: Mapping[Any, float] | float
) -> tuple[object, ...]:
    """A row that is judged by the worst of its figures. Memory is the one that must be more."""
    figures = figures if isinstance(figures, Mapping) else {"": figures}
    sign = -1 if unit is kb else 1
    where = max(figures, key=lambda key: sign * figures[key])
    is_met = sign * figures[where] <= sign * limit
    alike = len(figures) > 1 and len(set(figures.values())) == 1
    return (
        what,
        unit(limit),
        unit(figures[where]),
        "yes" if is_met else "**no**",
        "" if alike else where,
    )


def _targets(
    games: dict[Scenario, Played],
    page_times: dict[str, float],
    start: pages.Start,
    free: dict[str, int],
    i2c: Played,
) -> Iterator[tuple[object, ...]]:
    def of(figure: str, *scenarios: Scenario) -> dict[Scenario, float]:
        return {each: getattr(games[each], figure) for each in scenarios or games}

    presses = [time for game in games.values() for time in game.presses_us]
    slowest = {each: max(game.presses_us, default=0) for each, game in games.items()}
    yield target("Press to first byte, median", 2000, ms, median(presses))
    yield target("Press to first byte, worst", 6000, ms, slowest)
    yield target("Any page", 45_000, ms, page_times)
    for what, limit, scenarios in (
        ("Blocks move", 1050, (BLOCKS, FULL_BLOCKS)),
        ("Gliding frame", 900, (GLIDING, FULL_GLIDING)),
        ("Frame of the busiest level", 900, (LEVEL,)),
    ):
        yield target(f"{what} on a straight, median", limit, ms, of("straight_us", *scenarios))
        yield "The same with corners and meals", "", ms(max(of("frame_us", *scenarios).values()))
    yield target("Frame on an I2C OLED, median of all", 3000, ms, {I2C_BOARD: i2c.frame_us})
    yield target("Worst frame", 8000, ms, of("worst_us"))
    yield target("Missed frames", 0, str, {**of("missed"), I2C_BOARD: i2c.missed})
    yield target("Bytes allocated in play", 0, str, {**of("allocated"), I2C_BOARD: i2c.allocated})
    yield target("CPU awake, gliding", 0.08, percent, of("awake", GLIDING, FULL_GLIDING))
    yield target("The same in the busiest level", 0.08, percent, of("awake", LEVEL))
    yield target("CPU awake, on a still menu", 0.02, percent, start.still_awake)
    yield target("Logo lit", 400_000, seconds, start.lit_us)
    yield target("Title answering", 1_300_000, seconds, start.title_us)
    yield "Everything loaded, behind the title", "", seconds(start.loaded_us)
    yield "Play, pressed as soon as the title shows", "", seconds(start.first_play_us)
    for build, size in free.items():
        yield target(f"Least heap free on a Pico W, {build}", 48 * 1024, kb, size)


def _moves(games: dict[str, Played]) -> str:
    heads = "Game", "The frame that moves", "All CPU time", "Bytes sent"
    rows = [
        (scenario, ms(game.moving_frame_us), ms(game.move_us), f"{game.bytes_a_move:,.0f}")
        for scenario, game in games.items()
    ]
    return table("One move", heads, rows)


def _games(games: dict[Scenario, Played]) -> str:
    heads = "Game", "Missed", "Allocated", "Awake", "Median frame", "Worst", "Continue", "Pause"
    rows = []
    for scenario, game in games.items():
        times = map(ms, (game.frame_us, game.worst_us, game.continue_us, game.pause_us))
        rows.append((scenario, game.missed, game.allocated, percent(game.awake), *times))
    return table("Every game", heads, rows)


_BOARD_HEADS = "Board", "Bus", "Gliding frame", "Worst frame", "Missed", "Allocated", "Continue"


def _board_row(board: Board, image: Path) -> tuple[object, ...]:
    subject = _subject(board, image)
    games = classic, _ = play(subject, GLIDING), play(subject, LEVEL)
    return (
        board.name,
        _rate(classic.hertz),
        ms(classic.frame_us),
        ms(max(game.worst_us for game in games)),
        sum(game.missed for game in games),
        sum(game.allocated for game in games),
        ms(max(game.continue_us for game in games)),
    )
