"""What the App expects of whatever is on show."""

from snake.core.compat import const

STILL_US = const(50_000)  # between the ticks of a screen on which nothing moves


class Screen:
    def __init__(self) -> None:
        self.tick_us = STILL_US
        self.in_play = False  # a snake is moving: the screen stays lit, and nothing is saved
        self.two_people = False  # two people's keys are steering

    def enter(self) -> None:
        """It has just been put on show."""

    def press(self, key: int) -> None:
        pass

    def tick(self, elapsed_us: int) -> None:
        pass

    def wake(self) -> None:
        """A press has ended dimming or sleep, and goes no further."""

    def suspend(self) -> None:
        """The player has been called away: pause, and save whatever is not saved."""

    def resume(self) -> None:
        """The player is back."""
