"""Bots and built-in pilots over the same seeds, on all of the computer's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from pico_snake.build import bots
from pico_snake.errors import UserError
from pico_snake.headless.games import FileBot, best_pilot, play_out
from snake.core.game import WON, Game
from snake.core.match import DRAW, Match
from snake.core.pilots import rival_for
from snake.core.pilots.pilot import Pilot
from snake.core.rules import CPU_RIVALS


@dataclass(frozen=True)
class _Entrant:
    name: str
    make: Callable[[Game, int], Pilot]  # for a game and a player


_Fixture = tuple[int, Sequence[_Entrant]]  # a seed, and who plays


@dataclass(frozen=True)
class _Result:
    name: str
    score: int
    moves: int
    won: bool
    drew: bool
    complaint: str


def _best(game: Game, _player: int) -> Pilot:
    return best_pilot(game)


def _rival(game: Game, player: int, strength: int) -> Pilot:
    return rival_for(game, strength, player)


def _built_in(is_duel: bool) -> list[_Entrant]:
    if not is_duel:
        return [_Entrant("autopilot", _best)]
    return [
        _Entrant(name.lower(), partial(_rival, strength=strength))
        for strength, name in enumerate(CPU_RIVALS)
    ]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process answers Ctrl-C for all
    sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 - for its life


def _play(new_game: Callable[..., Game], fixture: _Fixture) -> list[_Result]:
    seed, entrants = fixture
    game = new_game(seed=seed)
    pilots = [entrant.make(game, player) for player, entrant in enumerate(entrants)]
    play_out(game, *pilots)
    winner = Match(game, 0).winner() if game.rival or game.outcome == WON else None
    return [
        _Result(
            entrant.name,
            snake.score,
            game.moves,
            winner == snake.player,
            winner == DRAW,
            pilot.complaint if isinstance(pilot, FileBot) else "",
        )
        for entrant, snake, pilot in zip(entrants, game.snakes, pilots, strict=True)
    ]


def _play_all(
    new_game: Callable[..., Game], fixtures: Sequence[_Fixture]
) -> list[tuple[int, _Result]]:
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    with ProcessPoolExecutor(mp_context=context, initializer=_start_worker) as pool:
        try:
            games = [(fixture[0], pool.submit(_play, new_game, fixture)) for fixture in fixtures]
            progress = tqdm(games, unit="game", leave=False, disable=None)
            return [(seed, result) for seed, game in progress for result in game.result()]
        except BrokenExecutor:
            raise UserError("a bot brought Python down; find it with `run --bot FILE`") from None
        except KeyboardInterrupt:
            for worker in multiprocessing.active_children():
                worker.terminate()  # or the pool would play every game first
            raise


def _table(results: dict[str, list[_Result]], is_duel: bool) -> str:
    def merit(name: str) -> tuple[float, ...]:
        games = results[name]
        points = sum(2 * game.won + game.drew for game in games)
        score = sum(game.score for game in games)
        first, second = (points, score) if is_duel else (score, points)
        return -first, -second, sum(game.moves for game in games)

    width = max(map(len, results))
    lines = [f"   {'Player':{width}}  Games   Won  Drew  Failed  Mean score  Best  Mean moves"]
    merits = sorted(map(merit, results))
    for name in sorted(results, key=merit):
        games = results[name]
        scores = [game.score for game in games]
        lines.append(
            f"{merits.index(merit(name)) + 1:2} {name:{width}}{len(games):7}"
            f"{sum(game.won for game in games):6}{sum(game.drew for game in games):6}"
            f"{sum(bool(game.complaint) for game in games):8}"
            f"{mean(scores):12.1f}{max(scores):6}{mean(game.moves for game in games):12.0f}"
        )
    return "\n".join(lines)


def hold(
    files: Sequence[Path], new_game: Callable[..., Game], seeds: range
) -> tuple[str, list[str]]:
    """The table, and a line for each bot that failed or could not be read."""
    is_duel = new_game().rival is not None
    entrants = _built_in(is_duel)
    complaints = []
    for path in files:
        try:
            entrants.append(
                _Entrant(str(path), partial(FileBot, path=path, source=bots.read(path)))
            )
        except UserError as error:
            complaints.append(f"{error} (left out)")

    groups = list(combinations(entrants, 2 if is_duel else 1))
    fixtures = [(seed, group[:: -1 if seed % 2 else 1]) for group in groups for seed in seeds]
    results: dict[str, list[_Result]] = {entrant.name: [] for entrant in entrants}
    for seed, result in _play_all(new_game, fixtures):
        if result.complaint and not any(earlier.complaint for earlier in results[result.name]):
            complaints.append(f"{result.complaint} (first with --seed {seed})")
        results[result.name].append(result)
    return _table(results, is_duel), complaints
