"""The field, held still until each player has pressed a key."""

from snake.board import (
    CELL,
    DUEL_KEYS,
    FIELD_TOP,
    HEIGHT,
    LINE_HEIGHT,
    ROWS,
)
from snake.core.field import NORTH
from snake.ui.keys import BACK, FOUR_BUTTONS, hint, in_menus, name_of
from snake.ui.menus.match import against_computer
from snake.ui.menus.page import draw_line
from snake.ui.play import Play
from snake.ui.scene import draw_scene
from snake.ui.screen import Screen
from snake.ui.slots import INK
from snake.ui.steering import PAUSE, Steering

_HELP_ROWS = (LINE_HEIGHT + CELL - 1) // CELL
_HELP_HEIGHT = _HELP_ROWS * CELL


_DUEL_HELP = "{}/{} VS {}/{}".format(*[name_of(key) for key in DUEL_KEYS or range(4)])
_TURN_HELP = hint("<{left} >{right} {down}:PAUSE" if FOUR_BUTTONS else "<>:TURN {ok}:PAUSE")
_POINT_HELP = hint("^{up} \\{down} <{left} >{right}" if FOUR_BUTTONS else "STEER!  {ok}:PAUSE")


def _help(steering: Steering) -> str:
    return _DUEL_HELP if steering.two_people else _TURN_HELP if steering.relative else _POINT_HELP


class Ready(Screen):
    def __init__(self, play: Play, covered: "tuple[int, int] | None" = None) -> None:
        """`covered` is the part of the field to put back, if the rest is on show."""
        super().__init__(play.shell)
        self.play = play
        self._strip = play.shell.menus().strip
        self._covered = covered
        self._waiting = 3 if play.steering.two_people else 1  # a bit for each person
        self._help_top = 0
        game = play.game
        if not game.moves:
            # Between the snakes of a duel, or else in the half of the field that has no food.
            gap = max(0, (ROWS // 2 - 1 - _HELP_ROWS) // 2)
            row = ROWS - _HELP_ROWS - gap if game.field.y(game.food) <= ROWS // 2 else gap
            row = (ROWS - _HELP_ROWS + 1) // 2 if game.mode.players == 2 else row
            self._help_top = FIELD_TOP + row * CELL

    def enter(self) -> None:
        play = self.play
        if self._covered and not self._help_top:
            play.say(b"READY")
            draw_scene(self._strip, play, *self._covered)
        else:
            self.draw()
        self._strip.display.flush()
        if against_computer(play) and not play.pilot:
            from snake.core.pilot import rival_for

            play.pilot = rival_for(play.game, play.opponent - 1)
        play.warm_up()
        self.shell.settle()
        self.shell.menus().memory.save_settings()
        self.shell.tidy()

    def draw(self) -> None:
        play, strip, top = self.play, self._strip, self._help_top
        if self._waiting == 3 or not play.steering.two_people:
            play.score_bar.message = b"READY"
        row = (top - FIELD_TOP) // CELL
        draw_scene(strip, play, 0, HEIGHT, range(row, row + _HELP_ROWS if top else row))
        if top:
            draw_line(strip, top, _HELP_HEIGHT, (INK, _help(play.steering), None), True)

    def _hide_help(self) -> None:
        if self._help_top:
            draw_scene(self._strip, self.play, self._help_top, self._help_top + _HELP_HEIGHT)

    def tick(self) -> None:
        self.play.frame += 1
        if self.play.pilot:
            self.play.pilot.think()

    def press(self, key: int) -> None:
        play, steering = self.play, self.play.steering
        game = play.game
        direction = steering.read(key, self.shell.keys.held, play.frame, game.snakes)
        snake = game.snakes[steering.player]
        if direction == PAUSE and key == NORTH and steering.relative and not steering.two_people:
            direction = snake.heading  # four buttons have no other way to say straight on

        if direction == PAUSE:
            if not game.moves and in_menus(key) == BACK and not steering.two_people:
                self.shell.menus().home()
            else:
                self._hide_help()
                play.pause()
        elif direction >= 0 and (
            steering.two_people or direction == snake.heading or snake.turn(direction)
        ):
            self._waiting &= ~(1 << steering.player)
            if self._waiting:
                play.say(b" P2? " if self._waiting == 2 else b" P1? ")
            else:
                self._hide_help()
                play.figures[0].paint_front()
                if play.is_saved:
                    self.shell.kept.game = None  # play ends in a new snapshot, or in none
                self.shell.show(play)
