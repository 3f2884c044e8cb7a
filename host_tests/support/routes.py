"""The way from the title to every screen, for a virtual or an emulated handheld with A and B."""

import functools

from support.player import Player

_NEW_GAME = "down a down a 300"  # giving up the paused one

# A word is a button, and a number is milliseconds to wait.
ROUTES = {
    "Title": "",
    "Adventure": "up up up up a",
    "Custom": "down down left down a",
    "Records": "up up up a",
    "Options": "up a",
    "SelfTest": "up a up a",
    "Demo": "8700",
    "Watch": "up up a 400 up up up",
    "Watched": "up up a 400 up up up 20000",
    "GiveUp": "down a",
    "Ready": _NEW_GAME,
    "Play": _NEW_GAME + " right",
    "Pause": _NEW_GAME + " right a 300",
    "LastMoment": _NEW_GAME + " up 500",
    "GameOver": _NEW_GAME + " up 1800",
    "Initials": "a up right 2400 down a",
    "LevelOver": "up up up up a a down a 300 up 3500",
}


@functools.cache
def route_saves(board):
    """What the routes start from: a game to continue, which has scored."""
    return Player(board, speed=70).start().chase(1).pause().saves


def follow(handheld, screen):
    for step in ROUTES[screen].split():
        if step.isdigit():
            handheld.run(int(step))
        else:
            handheld.tap(step, 30, 120)
