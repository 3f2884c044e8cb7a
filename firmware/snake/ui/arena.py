"""A game on screen, whoever steers it: its pace and its gliding."""

from snake.board import CELL
from snake.core.compat import TYPE_CHECKING
from snake.core.game import Game
from snake.core.rules import FRAME_US, pace_ms
from snake.core.saves.kept import LOOK
from snake.ui.figures import Figure
from snake.ui.painter import Painter
from snake.ui.screen import Screen

if TYPE_CHECKING:
    from snake.core.ports import Pilot
    from snake.ui.ports import Shell
    from snake.ui.score_bar import ScoreBar


class Arena(Screen):
    def __init__(self, shell: "Shell", game: Game, speed: int, bar: "ScoreBar | None") -> None:
        """`speed` is in milliseconds a move, or QUICKENING. Without a bar, the logo is shown."""
        super().__init__(shell)
        self.game = game
        self.speed = speed
        self.bar = bar
        self.painter = Painter(shell.canvas, game, game.mode.retro or shell.kept.settings[LOOK] > 0)
        self.figures: list[Figure] = []
        self.pilot: Pilot | None = None
        self.running = False
        self.forgiving = False
        self.frame = 0
        self.phase_us = 0  # time since the last move
        self.bar_is_stale = False
        self._move, self._step = self.move, game.step  # bound once, like on_tick
        self.set_pace()

    def scored(self) -> None:
        """Something was eaten, or the bonus lost value."""

    def blocked(self) -> None:
        """A crash was forgiven."""

    def wait(self) -> None:
        """A frame in which the snake is held still."""

    def ended(self) -> None:
        """The last move is made."""

    def set_pace(self) -> None:
        self.pace_us = pace_ms(self.speed, self.game.eaten) * 1000
        self.tick_us = FRAME_US
        if self.painter.blocks and self.pace_us > FRAME_US:
            # A jump shows any unevenness, so shorten the frames to fit a move exactly.
            frames = self.pace_us // FRAME_US + 1
            self.tick_us = self.pace_us // frames
            self.pace_us = self.tick_us * frames

    def warm_up(self) -> None:
        """The last of the set-up, which can wait until the field is on show."""
        self.figures = [Figure(self.painter, snake) for snake in self.game.snakes]

    def run(self) -> None:
        """Set off, with a move on the next frame."""
        self.running = True
        self.phase_us = max(0, self.pace_us - self.tick_us)
        self.shell.retime()

    def draw(self) -> None:
        self.shell.menus().draw_game(self)

    def tick(self) -> None:
        self.frame += 1
        if self.running:
            phase = self.phase_us + self.tick_us
            if phase >= self.pace_us:
                self.phase_us = phase - self.pace_us
                if self.pilot:
                    self.pilot.steer()
                self._move(self.forgiving)
                return
            self.phase_us = phase
            offset = phase * CELL // self.pace_us
            if offset > self.painter.offset:  # never, in the Blocks look
                self.glide(offset)
        else:
            self.wait()
        # These are kept out of the frame that moves, which is the busiest.
        if self.bar_is_stale and self.bar:
            self.bar_is_stale = False
            self.bar.update()
            self.shell.canvas.display.flush()
        elif self.pilot and self.running:
            self.pilot.think()

    def move(self, forgive: bool) -> bool:
        """Make a move and start to show it. False if a crash stopped it."""
        shown = self.painter.offset
        if shown < CELL:
            self._end_glide()
        if not self._step(forgive):
            self._stop()
            return False
        if self.painter.blocks:
            for figure in self.figures:
                figure.jump()
        else:
            self._begin_glide(shown)
        if self.game.scored:
            self._after_scoring()
        return True

    def _stop(self) -> None:
        self.rest()
        if self.game.outcome:
            self._end()
        else:
            self.blocked()

    def _after_scoring(self) -> None:
        if self.painter.blocks:
            self._paint_changes()
        self.bar_is_stale = True
        self.set_pace()
        self.shell.retime()
        self.scored()
        if self.game.outcome:
            self._end()

    def _end(self) -> None:
        self.running = self.in_play = False
        self.ended()

    def _end_glide(self) -> None:
        painter = self.painter
        painter.before = painter.offset
        painter.offset = CELL
        for figure in self.figures:
            figure.end_glide()
        if painter.field.changes:
            self._paint_changes()

    def _begin_glide(self, shown: int) -> None:
        for figure in self.figures:
            figure.begin_glide()
        self.painter.offset = shown - CELL
        hurried = self.game.outcome or self.pace_us <= FRAME_US
        self.glide(CELL if hurried else self.phase_us * CELL // self.pace_us)

    def glide(self, offset: int) -> None:
        """Show the last move up to `offset` pixels."""
        painter = self.painter
        painter.before = painter.offset
        painter.offset = offset
        for figure in self.figures:
            figure.glide()
        if painter.field.changes:
            self._paint_changes()

    def _paint_changes(self) -> None:
        field = self.game.field
        for at in range(field.changes):
            self.painter.paint(field.changed[at])

    def rest(self) -> None:
        """Show the last move complete, and where each snake is looking."""
        self._end_glide()
        for figure in self.figures:
            figure.paint_front()
        for snake in self.game.snakes:
            self.painter.paint(snake.tail)
