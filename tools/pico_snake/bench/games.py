"""Measurements of games in progress: planned ones, and the demo."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from pico_snake.bench import trace
from pico_snake.bench.plan import VARIANTS, Kind, Plan, Scenario, Turn, plan_game
from pico_snake.bench.rig import Response, Rig, Subject, settings_file
from pico_snake.bench.trace import Pace, Spread, Stretch
from pico_snake.boards.layout import layout_for
from pico_snake.boards.model import DIRECTIONS
from snake.core.rules import FRAME_US
from snake.core.saves.envelope import seal
from snake.core.saves.snapshot import thaw

_GAME_FILE = "snake-game.sav"
_EVENT_WITHIN_US = 12_000_000


class Cost(NamedTuple):
    """Of one kind of frame; medians, but for `work_us`."""

    work_us: Spread
    spi_bytes: float
    wire_us: float
    limit_us: float  # the wire time of the pixels that changed


@dataclass(frozen=True)
class Running:
    """What is measured whenever a snake moves."""

    seconds: float
    worst_us: float
    awake: float
    missed_frames: int
    allocated: int
    heap: int


@dataclass(frozen=True)
class Played(Running):
    moves: int
    free_cells: int
    spi_bytes_a_move: float
    hertz: float
    costs: dict[Kind, Cost]
    press_to_pixel_us: Spread | None
    pace: Pace | None
    paused_heap: int
    resume: Response
    pause: Response


@dataclass(frozen=True)
class Demo(Running):
    title_heap: int
    heap_in_next_game: int


def _running(stretches: list[Stretch], allocated: int, heap: int) -> Running:
    return Running(
        seconds=(stretches[-1].end_us - stretches[0].start_us) / 1e6,
        worst_us=max(stretch.work_us for stretch in stretches),
        awake=trace.awake_share(stretches),
        missed_frames=trace.missed_frames(stretches),
        allocated=allocated,
        heap=heap,
    )


def _cost(rig: Rig, frames: list[Stretch]) -> Cost | None:
    work = trace.spread(frame.work_us for frame in frames)
    sent = trace.spread(frame.spi_bytes for frame in frames)
    changed = trace.spread(frame.changed_pixels for frame in frames)
    if not (work and sent and changed):
        return None
    bit_us = 1e6 / rig.hertz
    pixel_bits = 1 if rig.board.display.controller == "ssd1306" else 16
    return Cost(work, sent.median, sent.median * 8 * bit_us, changed.median * pixel_bits * bit_us)


def _key_for(rig: Rig, turn: Turn, two_people: bool) -> str:
    to_the_right = (turn.direction - turn.heading) % 4 == 1
    if two_people:
        return rig.board.duel[2 * turn.player + to_the_right]
    if rig.four_buttons:
        return "right" if to_the_right else "left"
    return DIRECTIONS[turn.direction]


def set_off(rig: Rig, heading: int, two_people: bool = False) -> None:
    """Start the waiting snake straight on, and return between that press and the first move."""
    key = "up" if rig.four_buttons else DIRECTIONS[heading]
    if two_people:
        rig.respond(rig.board.duel[0])
        key = rig.board.duel[2]
    # Just after a tick, which is the longest of a waiting screen's stretches.
    tick = max(rig.watch(FRAME_US / 1000 + 1), key=lambda stretch: stretch.work_us)
    pressed_us = tick.start_us + 2 * FRAME_US + 500
    rig.tap_at(key, pressed_us)
    rig.run_to(pressed_us + 2000)
    rig.finish_stretch()


def _first_move(rig: Rig) -> Stretch:
    """The next tick's, which comes after the probe has counted the heap."""
    rig.clear()
    rig.count_heap_at(rig.now_us)
    rig.run(FRAME_US / 1000 + 2)
    rig.finish_stretch()
    frames = trace.drawing(rig.stretches())
    if not frames:
        raise rig.fail("the snake did not set off")
    return frames[0]


def _replay(rig: Rig, plan: Plan, first_us: float, pace_us: int, two_people: bool) -> list[float]:
    """Run until just after the last move. Returns the time of each press."""
    jitter = random.Random(0)  # so that presses fall at every point of a frame
    presses_us = []
    for number, move in enumerate(plan.moves):
        for turn in move.turns:
            pressed_us = first_us + (number - 0.5) * pace_us + jitter.uniform(-0.5, 0.5) * FRAME_US
            rig.tap_at(_key_for(rig, turn, two_people), pressed_us)
            presses_us.append(pressed_us)
    rig.clear()
    rig.run_to(first_us + (len(plan.moves) - 1 + 1 / 6) * pace_us)
    return presses_us


def play(subject: Subject, scenario: Scenario) -> Played:
    layout = layout_for(subject.board)
    plan = plan_game(scenario, layout.cols, layout.rows)
    mode, opponent = VARIANTS[scenario.variant]
    two_people = mode.players == 2 and not opponent
    pace_us = scenario.pace_ms * 1000
    with Rig(subject, settings_file(scenario) | {_GAME_FILE: seal(plan.start)}, probe=True) as rig:
        rig.power_on()
        rig.settle()
        resume = rig.respond(rig.confirm)
        set_off(rig, plan.heading, two_people)
        first = _first_move(rig)
        first_us = first.start_us
        presses_us = _replay(rig, plan, first_us, pace_us, two_people)
        stretches = [first, *rig.stretches()]
        allocated = rig.count_heap() - rig.heap_counts()[0]
        heap = rig.live_heap()
        pause = rig.respond(*(rig.board.duel[:2] if two_people else [rig.pause]))
        if rig.files().get(_GAME_FILE) != seal(plan.end):
            raise rig.fail(f"the game saved on pause is not the one planned for {scenario}")
        paused_heap = rig.live_heap()

    frames = trace.drawing(stretches)
    answers = trace.answers(frames, presses_us)
    unprompted = [frame for frame in frames if frame not in answers.values()]
    kinds = [move.kind for move in plan.moves]
    sorted_frames = trace.by_kind(
        unprompted, kinds, first_us, pace_us, scenario.blocks or mode.retro
    )
    pace = None
    if scenario.style == "straight":
        pace = trace.pace(trace.arrivals(frames, [move.head for move in plan.moves[1:-1]]), pace_us)
    return Played(
        **vars(_running(stretches, allocated, heap)),
        moves=len(plan.moves),
        free_cells=plan.free_cells,
        spi_bytes_a_move=sum(frame.spi_bytes for frame in frames[1:]) / (len(plan.moves) - 1),
        hertz=rig.hertz,
        costs={kind: cost for kind in Kind if (cost := _cost(rig, sorted_frames[kind]))},
        press_to_pixel_us=trace.spread(frame.drawn_us - at for at, frame in answers.items()),
        pace=pace,
        paused_heap=paused_heap,
        resume=resume,
        pause=pause,
    )


def crash(subject: Subject) -> Response:
    """Timed from the fatal move, of a game that has earned a record and runs into the wall."""
    layout = layout_for(subject.board)
    plan = plan_game(Scenario(), layout.cols, layout.rows)
    with Rig(subject, {_GAME_FILE: seal(plan.end)}) as rig:
        rig.power_on()
        rig.settle()
        rig.respond(rig.confirm)
        set_off(rig, thaw(plan.end)[0].snake.heading)
        rig.clear()
        while not rig.flash_log:
            if rig.now_us > _EVENT_WITHIN_US:
                raise rig.fail("no record was saved")
            rig.run(10)
        rig.finish_stretch()
        return rig.response(rig.awake[-1].start_us)


def demo(subject: Subject, seconds: int) -> Demo:
    with Rig(subject, probe=True) as rig:
        rig.power_on()
        rig.settle()
        title_heap = rig.live_heap()
        while not trace.drawing(rig.watch(100)):
            if rig.now_us > _EVENT_WITHIN_US:
                raise rig.fail("the demo did not start")
        rig.finish_stretch()  # it is still loading
        before = rig.count_heap()
        rig.run(1)
        stretches = rig.watch(seconds * 1000)[1:]
        running = _running(stretches, rig.count_heap() - before, rig.live_heap())
        if len(trace.drawing(stretches)) < seconds * 20:
            raise rig.fail("the demo did not keep moving")

        rig.respond(rig.confirm)  # back to the title
        rig.respond(rig.confirm)
        set_off(rig, DIRECTIONS.index("right"))
        rig.run(200)
        return Demo(**vars(running), title_heap=title_heap, heap_in_next_game=rig.live_heap())
