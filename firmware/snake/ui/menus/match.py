"""Before and after a game: setting it up, suspending it, and recording its result."""

from snake.board import COLS, ROWS
from snake.core.compat import TYPE_CHECKING
from snake.core.game import WON, Game
from snake.core.modes import CLASSIC, MODES, SPEEDS, number_of
from snake.core.rules import Mode
from snake.core.saves.kept import INITIALS, MAZE, MODE, OPPONENT, SPEED, THEME
from snake.core.saves.records import PLACES, Table
from snake.core.saves.snapshot import freeze, thaw
from snake.levels import MAZES
from snake.ui import tunes
from snake.ui.play import Play
from snake.ui.themes import palette_of

if TYPE_CHECKING:
    from snake.ui.ports import Shell


def use_theme(shell: "Shell", mode: Mode = CLASSIC) -> None:
    shell.canvas.palette = palette_of(shell.kept.settings[THEME], mode.retro)


def new_game(shell: "Shell", mode: Mode, rows: int = ROWS) -> Game:
    maze = MAZES[shell.kept.settings[MAZE] % len(MAZES)] if mode.has_maze else None
    return Game(mode, COLS, rows, shell.seed(), maze)


def table_for(shell: "Shell", mode: Mode, speed: int) -> Table:
    return Table(shell.kept.records, number_of(mode), SPEEDS.index(speed))


def prepare(shell: "Shell", saved: "bytes | None") -> Play:
    settings = shell.kept.settings
    if saved:
        game, speed, opponent = thaw(saved)
    else:
        game = new_game(shell, MODES[settings[MODE]])
        speed, opponent = SPEEDS[settings[SPEED]], settings[OPPONENT]
    if game.mode.retro:
        use_theme(shell, game.mode)
    play = Play(shell, game, speed, opponent, table_for(shell, game.mode, speed).score(0))
    play.is_saved = bool(saved)
    return play


def against_computer(play: Play) -> bool:
    return play.game.mode.players == 2 and play.opponent > 0


def suspend(play: Play) -> None:
    if play.game.moves:
        play.shell.settle()
        play.shell.menus().memory.save_game(freeze(play.game, play.speed, play.opponent))
        play.is_saved = True


def winner_of(game: Game) -> int:
    """0 or 1, or -1 for a drawn duel. On a full field the higher score wins."""
    if len(game.snakes) == 1:
        return 0
    one, two = game.snakes
    lead = one.score - two.score if game.outcome == WON else bool(two.fate) - bool(one.fate)
    return 0 if lead > 0 else 1 if lead < 0 else -1


def final_score(play: Play) -> int:
    return play.game.snakes[0 if against_computer(play) else max(0, winner_of(play.game))].score


def conclude(play: Play) -> int:
    """The score's place. It is stored at once, so switching off in disgust does not lose it."""
    shell, game = play.shell, play.game
    memory, winner = shell.menus().memory, winner_of(game)
    shell.settle()
    place = PLACES
    if game.eaten and winner >= 0 and not against_computer(play):
        table = table_for(shell, game.mode, play.speed)
        place = table.enter(final_score(play), shell.kept.settings[INITIALS:])
    if place < PLACES:
        memory.save_records()
    if play.is_saved:
        memory.save_game(None)
    triumph = game.outcome == WON or (against_computer(play) and winner == 0)
    shell.sound(tunes.FANFARE if triumph else tunes.CRASH)
    return place
