"""Someone at the buttons of a virtual handheld."""

from pico_snake import boards
from pico_snake.build.extras import Extras
from pico_snake.sim.handheld import Handheld
from snake.core.field import EDGE, WALL
from snake.core.modes import MODES, SPEEDS
from snake.core.saves.envelope import seal

DEFAULT_BOARD = "waveshare-lcd-1.3"
MODE_NAMES = [mode.name.lower() for mode in MODES]
ROLES = ("up", "right", "down", "left")  # by direction


def settings(mode="classic", speed=0, maze=0, opponent=0, blocks=0, theme=0, mute=0, steering=0):
    """Saves that hold these choices. `speed` is in ms a move, or 0 to quicken."""
    choices = (MODE_NAMES.index(mode), SPEEDS.index(speed), maze, opponent, blocks, theme, mute)
    return {"snake-settings.sav": seal(bytes((*choices, steering)) + b"AAA")}


def way_to_food(game, snake):
    """The safe direction that ends nearest the food, or None if there is none."""
    field = game.field

    def target(way):
        cell = snake.head + field.offsets[way]
        return field.wrapped(cell, way) if game.mode.wraps and field.cells[cell] == EDGE else cell

    def distance(way):
        cell = target(way)
        return abs(field.x(cell) - field.x(game.food)) + abs(field.y(cell) - field.y(game.food))

    safe = [way for way in range(4) if field.cells[target(way)] < WALL]
    return min(safe, key=distance, default=None)


class Player(Handheld):
    """A booted handheld. Keyword arguments other than Handheld's are those of `settings`."""

    def __init__(self, board=DEFAULT_BOARD, saves=None, seed=0, mazes=(), **choices):
        self.saves = {} if saves is None else saves
        self.saves.update(settings(**choices) if choices else {})
        super().__init__(boards.load(board), Extras(tuple(mazes)), self.saves, seed=seed)
        four_buttons = "a" not in self.board.buttons
        self.confirm, self.back = ("right", "left") if four_buttons else ("a", "b")
        self.pause = "down" if four_buttons else "a"
        self.after_frame = None
        self.boot()

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def game(self):
        screen = self.app.screen
        for holder in ("ending", "arena", "play"):
            screen = getattr(screen, holder, screen)
        return screen.game

    @property
    def text(self):
        """The lines of the page on show, from the top."""
        lines = sorted(self.app.screen._shown.items())
        return [f"{text} {value or ''}".strip() for _, (_, text, value) in lines if text]

    def run_until(self, ms):
        while self.now_ms < ms:
            self.app.step()
            if self.after_frame:
                self.after_frame()

    def wait_for(self, screen, limit_ms=30_000):
        deadline = self.now_ms + limit_ms
        while self.screen != screen:
            assert self.now_ms < deadline, f"still on {self.screen}, not {screen}"
            self.run(1)

    def choose(self, label):
        """Move to a menu's item and confirm it."""
        labels = [item[0] for item in self.app.screen.items()]
        while labels[self.app.screen.cursor] != label:
            self.tap("down")
        self.tap(self.confirm, then_ms=60)

    def set_off(self):
        """From the waiting field, straight on."""
        play = self.app.screen.play
        if play.steering.two_people:
            roles = self.board.duel[::2]
        else:
            roles = ["up" if play.steering.relative else ROLES[self.game.snake.heading]]
        for role in roles:
            self.tap(role, 12, 1)

    def start(self):
        self.choose("PLAY")
        self.set_off()
        return self

    def steer(self, way, player=0):
        play = self.app.screen
        turn = (way - play.game.snakes[player].intent()) & 3
        if not play.steering.relative:
            role = ROLES[way]
        elif play.steering.two_people:
            role = self.board.duel[2 * player + (turn == 1)]
        else:
            role = "right" if turn == 1 else "left"
        if turn & 1:
            self.press(role)
            self.at(self.now_ms + 12, lambda: self.release(role))

    def chase(self, meals, most_moves=2000):
        """Head for the food until that many are eaten, or the game is over."""
        game, steered = self.game, -1
        while self.screen == "Play" and game.eaten < meals and game.moves < most_moves:
            if game.moves != steered:
                steered = game.moves
                for player in range(1 + self.app.screen.steering.two_people):
                    way = way_to_food(game, game.snakes[player])
                    if way is not None:
                        self.steer(way, player)
            self.run(1)
        return self

    def crash(self):
        """Go straight on until the game is over, and wait until its page will listen."""
        while self.screen in ("Play", "Ending"):
            self.run(20)
        self.run(350)
        return self

    def assert_equals_full_redraw(self):
        if not getattr(self.app.screen, "bar_is_stale", False):
            drawn = bytes(self.panel.pixels)
            self.app.screen.draw()
            self.app.display.flush()
            assert drawn == self.panel.pixels, f"{self.screen} differs from its full redraw"
