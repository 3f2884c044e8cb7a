"""Runs on MicroPython: game after game, through the real screens, without waiting for the clock."""

_UP, _RIGHT, _DOWN, _LEFT, _A, _B = range(6)
MODES = ("CLASSIC", "CALCULATOR", "WRAP", "MAZES", "WALLS", "PORTALS", "DUEL", "CUSTOM", "")


def _on(app):
    return type(app.screen).__name__


def _frames(app, count):
    for _ in range(count):
        app.screen.tick(app.screen.tick_us)
        app._end_step()


def _press(app, *keys):
    for key in keys:
        app.screen.press(key)
        app._end_step()


def play(app, mode):
    """From the title to the title: a glance at Watch, a pause and a crash. No mode is a level."""
    settings = app.saves.settings
    settings.mode, settings.blocks = mode, len(mode) % 2 == 0
    settings.speed, settings.rival = 50, "HARD CPU"
    app.saves.drop_game()
    app.flow.home()
    app._end_step()
    _press(app, _UP, _UP, _A)
    _frames(app, 6)
    _press(app, _B)
    if not mode:
        _press(app, _UP, _UP, _UP, _UP, _A)
    _press(app, _A, _RIGHT)
    _frames(app, 2)
    snake = app.screen.arena.game.snake
    _press(app, _A, _A, snake.heading)
    snake.owed = 3  # long enough to bite itself
    while _on(app) == "Play":
        _press(app, snake.heading + 1 & 3)
        _frames(app, 1)
    while _on(app) != "Title":
        _frames(app, 6)
        _press(app, _B)
