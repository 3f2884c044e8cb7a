"""Computer players."""

from snake.core.game import Game
from snake.core.pilots.autopilot import Autopilot
from snake.core.pilots.forager import Forager
from snake.core.pilots.pilot import Pilot
from snake.core.pilots.rival import Rival


def pilot_for(game: Game) -> Pilot:
    """The best player that there is for the first snake of a new game."""
    if game.rival:
        return rival_for(game, 2, player=0)
    if game.level or game.mode.adds_blocks or game.mode.portals:
        return Forager(game)
    return Autopilot(game)


def rival_for(game: Game, strength: int, player: int = 1) -> Pilot:
    """A duellist of strength 0, 1 or 2. It can join a game at any move."""
    return Rival(game, player, strength)
