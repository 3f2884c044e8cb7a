"""A game with people at the controls: steering, sounds, and the grace before a crash."""

from snake.core.compat import TYPE_CHECKING, const
from snake.core.events import ATE
from snake.core.field import BONUS
from snake.ui.screens.arena import Arena
from snake.ui.screens.screen import Screen
from snake.ui.screens.steering import PAUSE, Steering

if TYPE_CHECKING:
    from snake.ui.screens.flow import Flow

_GRACE_FRAMES = const(6)
_CHEER_MOVES = const(15)


class Play(Screen):
    def __init__(self, flow: "Flow", arena: Arena, steering: Steering, frame: int) -> None:
        super().__init__()
        self.flow = flow
        self.arena = arena
        self.steering = steering
        self.in_play = True
        self.two_people = steering.two_people
        self.tick_us = arena.tick_us
        self._game = game = arena.game
        self._step = game.step  # bound here, since binding allocates
        self._advance = arena.advance  # on a Pico, finding a method takes as long as calling it
        self._uninterrupted = flow.device.uninterrupted
        self._forgives = not game.mode.retro
        self._frame = frame
        self._grace_frames = 0
        best = 0 if game.rival else arena.bar.best
        self._best_to_pass = best if best >= game.snake.score else 0
        self._cheer_until = 0  # the move on which the cheer for passing it ends

    def draw(self) -> None:
        self.arena.draw()

    def enter(self) -> None:
        """The field is on show already, and the first move may come on the next frame."""
        if self.arena.pilot:
            self.arena.pilot.think()

    def press(self, key: int) -> None:
        steering = self.steering
        direction = steering.read(key, self.flow.device.inputs.held, self._frame, self._game.snakes)
        if direction == PAUSE:
            self.suspend()
        elif direction >= 0 and self._game.snakes[steering.player].turn(direction):
            self.arena.view.look(steering.player)

    def suspend(self) -> None:
        self._cheer(None, 0)
        if self._game.outcome:
            self.flow.finish(self.arena)
        else:
            self.flow.pause(self.arena)

    def tick(self, elapsed_us: int) -> None:
        self._frame += 1
        if self._grace_frames:
            self._grace_frames -= 1
            self._move(self._grace_frames > 0)
        elif self._advance(elapsed_us):
            if self.arena.pilot is not None:
                self.arena.pilot.steer()
            self._move(self._forgives)

    def _move(self, forgive: bool) -> None:
        game = self._game
        # Ctrl-C saves the game, so it must not find half a move.
        if self._uninterrupted(self._step, forgive):
            self._grace_frames = 0
            if self.arena.show_move() or self._cheer_until:
                self._react()
        elif not self._grace_frames:
            self._grace_frames = _GRACE_FRAMES
            self.arena.phase_us = 0
            self.arena.view.rest()
        if game.outcome:
            self.flow.finish(self.arena)

    def _react(self) -> None:
        events = self._game.events
        for at in range(events.count):
            if events.items[at].kind == ATE:
                self._ate(events.items[at].tile)
        if 0 < self._best_to_pass < self._game.snake.score:
            self._best_to_pass = 0
            self._cheer(b"BEST! ", self._game.moves + _CHEER_MOVES)
            self.flow.device.sound("BEST_PASSED")
        elif self._game.moves == self._cheer_until:
            self._cheer(None, 0)

    def _ate(self, tile: int) -> None:
        tune = "GATE_OPENS" if self._game.eaten == self._game.goal else "GULP"
        self.flow.device.sound(tune if tile < BONUS else "BONUS")
        self.arena.set_pace()
        self.tick_us = self.arena.tick_us

    def _cheer(self, message: "bytes | None", until: int) -> None:
        self._cheer_until = until
        self.arena.bar.message = message
        self.arena.bar_is_stale = True
