"""What each of a board's buttons does. The firmware and every front take it from here."""

from dataclasses import dataclass

from pico_snake.boards.model import DIRECTIONS, Board

_ACTIONS = {"a": "confirm", "push": "confirm", "x": "confirm", "b": "back", "y": "back"}


@dataclass(frozen=True)
class Controls:
    menu: dict[str, str]  # By role: a direction, "confirm" or "back".
    pause: tuple[str, ...]  # Roles that pause by themselves, however the snake is steered.
    can_point: bool  # It has four directions.
    points: bool  # They steer four ways by default; otherwise left and right turn the snake.

    def button_for(self, meaning: str) -> str | None:
        return next((role for role, means in self.menu.items() if means == meaning), None)

    @property
    def pause_chord(self) -> tuple[str, ...]:
        """The buttons to press together for a pause, under the default steering."""
        return self.pause[:1] or (("down", "up") if self.points else ("down",))


def controls_of(board: Board) -> Controls:
    actions = tuple(role for role in board.buttons if role in _ACTIONS)
    can_point = all(direction in board.buttons for direction in DIRECTIONS)
    menu = {role: _ACTIONS.get(role, role) for role in board.buttons}
    if not can_point:
        menu |= {"left": "up", "right": "down"}
    elif "b" not in actions:
        menu["left"] = "back"
        if not actions:
            menu["right"] = "confirm"
    points = can_point and (bool(actions) or board.layout == "cross")
    return Controls(menu, actions, can_point, points)
