"""The route that the model of a person has in mind: short, with few turns, and with a way on."""

import heapq
import math
from dataclasses import dataclass, replace

from pico_snake.headless.floor import floor_of
from snake.core.field import KEY, KIND, REVERSE
from snake.core.game import Game

# What it would go out of its way to avoid, in moves.
_TURN = 1.5
_TIGHT_TURN = 2  # more, if making it a move early would be a crash
_THOUGHTS = 200  # the most moves that it considers in one search


@dataclass(frozen=True, slots=True)
class Outlook:
    """The snake as it is expected to be, some moves from now."""

    cell: int
    heading: int
    length: int
    move: int
    busy: dict[int, float]  # the first move on which each cell that is taken will be free

    def after(self, way: int, cell: int) -> "Outlook":
        move = self.move + 1
        return Outlook(cell, way, self.length, move, self.busy | {cell: move + self.length})

    def fed(self) -> "Outlook":
        busy = {cell: free + (free >= self.move) for cell, free in self.busy.items()}
        return replace(self, length=self.length + 1, busy=busy)


class Map:
    """A level with certain doors open, as someone knows it who has played it before."""

    def __init__(self, game: Game) -> None:
        self.floor = floor = floor_of(game)
        self.keys = [cell for cell in floor if game.field.cells[cell] & KIND == KEY]
        self._efforts: dict[tuple[int, ...], dict[tuple[int, int], float]] = {}
        self._ways_in = {
            (floor[cell][way], way): [
                (self._effort(Outlook(cell, heading, 0, 0, {}), way), (cell, heading))
                for heading in range(4)
                if heading != way ^ REVERSE
            ]
            for cell in floor
            for way in range(4)
        }

    def _is_free(self, outlook: Outlook, cell: int) -> bool:
        return cell in self.floor and outlook.busy.get(cell, 0) <= outlook.move + 1

    def safe_ways(self, outlook: Outlook) -> list[int]:
        """Straight on comes first."""
        ahead, heading = self.floor[outlook.cell], outlook.heading
        ways = heading, heading + 1 & 3, heading - 1 & 3
        return [way for way in ways if self._is_free(outlook, ahead[way])]

    def _effort(self, outlook: Outlook, way: int) -> float:
        if way == outlook.heading:
            return 1
        before = self.floor.get(self.floor[outlook.cell][outlook.heading ^ REVERSE])
        return 1 + _TURN + _TIGHT_TURN * (not before or not self._is_free(outlook, before[way]))

    def _efforts_to(self, targets: tuple[int, ...]) -> dict[tuple[int, int], float]:
        """From each cell and heading, were no snake or patrol in the way."""
        if targets not in self._efforts:
            self._efforts[targets] = efforts = {}
            queue = sorted((0.0, (cell, way)) for cell in targets for way in range(4))
            while queue:
                effort, state = heapq.heappop(queue)
                if state not in efforts:
                    efforts[state] = effort
                    for more, before in self._ways_in.get(state, ()):
                        if before not in efforts:
                            heapq.heappush(queue, (effort + more, before))
        return self._efforts[targets]

    def way_on(self, outlook: Outlook) -> list[int]:
        """Moves that stay alive until the tail has got to where the head is, or as long as any."""
        untried: list[tuple[Outlook, list[int]]] = [(outlook, [])]
        longest: list[int] = []
        for _ in range(_THOUGHTS):
            if not untried or len(longest) == outlook.length:
                break
            here, ways = untried.pop()
            longest = max(longest, ways, key=len)
            for way in sorted(self.safe_ways(here), key=lambda way: -self._effort(here, way)):
                untried.append((here.after(way, self.floor[here.cell][way]), [*ways, way]))
        return longest

    def route(self, outlook: Outlook, targets: tuple[int, ...], exits: list[int]) -> list[int]:
        """To the nearest target from which there is a way on. Empty if it sees none."""
        efforts = self._efforts_to(targets)
        untried: list[tuple[float, float, list[int], Outlook]] = [(0, 0, [], outlook)]
        seen = set()
        while untried and len(seen) < _THOUGHTS:
            _, saved, ways, here = heapq.heappop(untried)
            if (here.cell, here.heading) in seen:
                continue
            seen.add((here.cell, here.heading))
            if here.cell in targets:
                if here.cell in exits or len(self.way_on(here.fed())) > here.length:
                    return ways
                continue
            for way in self.safe_ways(here):
                cell, spent = self.floor[here.cell][way], self._effort(here, way) - saved
                if (left := efforts.get((cell, way), math.inf)) < math.inf:
                    entry = spent + left, -spent, [*ways, way], here.after(way, cell)
                    heapq.heappush(untried, entry)
        return []
