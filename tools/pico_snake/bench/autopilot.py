"""How well the computer plays. A seed fixes a game, so these are the Pico's figures too."""

import statistics
import time
from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from pico_snake import boards
from pico_snake.boards.layout import layout_for
from pico_snake.build import levels
from pico_snake.commands import DEFAULT_BOARD
from pico_snake.headless.games import play_autopilot, play_out
from snake.core.game import PLAYING, WON, Game
from snake.core.modes import CLASSIC, MODES
from snake.core.pilots import pilot_for, rival_for
from snake.core.rules import CPU_RIVALS

Grid = tuple[int, int]

_FIRST_SEED = 1_000_000  # far from any that the pilots were tuned on
_SMALL_GRIDS = ((8, 8), (9, 8), (8, 9), (9, 9), (10, 10))
_DUEL = next(mode for mode in MODES if mode.players == 2)


def _grid_of(board: str) -> Grid:
    layout = layout_for(boards.load(board))
    return layout.cols, layout.rows


def _seeds(count: int, quick: bool) -> range:
    return range(_FIRST_SEED, _FIRST_SEED + (max(2, count // 50) if quick else count))


def _classic(grid: Grid, seeds: range) -> tuple[object, ...]:
    games: list[Game] = []
    strict_wins = 0
    started = time.process_time()
    for seed in seeds:
        game = Game(CLASSIC, *grid, seed)
        pilot = pilot_for(game)
        touched_tail = False
        while game.outcome == PLAYING:
            pilot.steer()
            tail = game.snake.tail
            game.step()
            touched_tail |= game.snake.head == tail
        strict_wins += game.outcome == WON and not touched_tail
        games.append(game)
    seconds = (time.process_time() - started) / len(games)
    moves = [game.moves for game in games]
    error = statistics.stdev(moves) / len(moves) ** 0.5
    wins = sum(game.outcome == WON for game in games)
    mean = f"{statistics.mean(moves):,.0f} ± {error:,.0f}"
    return f"{grid[0]}x{grid[1]}", len(games), wins, strict_wins, mean, f"{seconds:.2f}"


def _other_modes(grid: Grid, seeds: range) -> Iterable[tuple[object, ...]]:
    for mode in MODES:
        if mode not in (CLASSIC, _DUEL):
            maze = levels.choose_maze(None, *grid) if mode.has_maze else None
            games = [play_autopilot(Game(mode, *grid, seed, maze)) for seed in seeds]
            wins = sum(game.outcome == WON for game in games)
            length = statistics.mean(game.snake.length for game in games)
            yield mode.name.title(), len(games), wins, f"{length:.0f}"


def duel(grid: Grid, seed: int, strength: int, against: int) -> tuple[str, int]:
    """Whether `strength` won, drew or lost, and in how many moves. Odd seeds swap the sides."""
    game = Game(_DUEL, *grid, seed)
    side = seed % 2
    play_out(game, rival_for(game, strength, side), rival_for(game, against, 1 - side))
    crashed, beat = bool(game.snakes[side].fate), bool(game.snakes[1 - side].fate)
    return "drew" if crashed == beat else "lost" if crashed else "won", game.moves


def _tournament(grid: Grid, seeds: range) -> Iterable[tuple[object, ...]]:
    for weaker, stronger in combinations(range(len(CPU_RIVALS)), 2):
        duels = [duel(grid, seed, stronger, weaker) for seed in seeds]
        tally = Counter(result for result, _ in duels)
        moves = f"{statistics.median(moves for _, moves in duels):.0f}"
        match = f"{CPU_RIVALS[stronger]} against {CPU_RIVALS[weaker]}"
        yield match, tally["won"], tally["drew"], tally["lost"], moves


def _print_table(headings: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> None:
    print("|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()


def report(quick: bool = False) -> None:
    """Print Markdown tables: of some 6,500 games, or of a sample if `quick`."""
    games = dict.fromkeys(_SMALL_GRIDS, 1000)
    games |= dict.fromkeys(sorted({_grid_of(board) for board in boards.names()}), 100)
    games |= {(20, 20): 100, (30, 30): 30}
    _print_table(
        ("Classic", "Games", "Won", "Won if the leaving tail kills", "Mean moves", "CPU s a game"),
        (_classic(grid, _seeds(count, quick)) for grid, count in games.items()),
    )
    cols, rows = grid = _grid_of(DEFAULT_BOARD)
    _print_table(
        (f"Mode, {cols}x{rows}", "Games", "Won", "Mean final length"),
        _other_modes(grid, _seeds(20, quick)),
    )
    _print_table(
        (f"Duel, {cols}x{rows}", "Won", "Drew", "Lost", "Median moves"),
        _tournament(grid, _seeds(200, quick)),
    )
