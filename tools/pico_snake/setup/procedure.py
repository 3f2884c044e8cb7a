"""What `setup` does, from start to finish."""

import contextlib
from itertools import count
from pathlib import Path

from pico_snake import boards, paths
from pico_snake.boards import writer
from pico_snake.build.extras import NO_EXTRAS
from pico_snake.errors import UserError
from pico_snake.flash import procedures
from pico_snake.flash.image_choice import ImageChoice
from pico_snake.setup import controls, picture, wires
from pico_snake.setup.draft import Draft, OtherScreen
from pico_snake.setup.probe import Probe, whole
from pico_snake.setup.terminal import BadAnswer, ask, choose, paragraph, say


def set_up(
    board_name: str | None, port: str | None, model_name: str | None, image_file: Path | None
) -> None:
    draft = Draft.of_board(board_name) if board_name else None

    def board() -> boards.Board | None:
        return draft.start if draft else None

    ImageChoice(board(), model_name, image_file)  # A bad one is refused before any question.
    say("This finds the settings for your screen and buttons, then installs the game.")
    say("No file on the Pico changes until the end, and Ctrl-C stops at any time.")
    probe = Probe(lambda: procedures.connect(board(), port, model_name, image_file))
    try:
        with contextlib.closing(probe):
            earlier: dict[str, int] = {}
            while True:
                draft = draft or wires.choose_screen(probe, earlier)
                try:
                    draft = controls.learn(probe, picture.adjust(probe, draft))
                    break
                except OtherScreen:
                    draft, earlier, board_name = None, draft.wires, None
        name = _save(draft, board_name)
    except KeyboardInterrupt:
        print()
        say("Stopped. No file on the Pico was changed.")
        raise
    _install(name, port, model_name, image_file)
    if draft.contrast is not None:
        paragraph(
            f"Your screen needs contrast {draft.contrast}. Hold any button as you switch on, "
            "then press up or down until the picture is clear."
        )


def _install(name: str, port: str | None, model_name: str | None, image_file: Path | None) -> None:
    paragraph("Installing the game...")
    try:
        with whole():  # Half an installation is worse than none or all of it.
            procedures.flash(
                name,
                NO_EXTRAS,
                port,
                model_name,
                image_file,
                source=None,
                keep_main=None,
                remove=(),
                rescue=False,
            )
    except UserError:
        print(f'No need to answer again. Go on with: pico-snake flash --board "{name}"')
        raise


def _save(draft: Draft, given: str | None) -> str:
    """The name or file to flash. `given` is what the draft started from."""
    start = draft.start
    if start and draft.board() == start:
        paragraph(f"The settings of {start.name} were right as they are.")
        return start.name if start.built_in else str(given)
    values = draft.with_values(source=None, unconfirmed=None).values
    names = (f"my-board{f'-{number}' * (number > 1)}.toml" for number in count(1))
    path, mode = next(path for path in map(Path, names) if not path.exists()), "x"
    if start and not start.built_in:
        own = paths.typed(str(given))
        options = {
            f"In a new file, {path}": (path, mode),
            f"In {own.name}, which loses its comments": (own, "w"),
        }
        path, mode = choose("Where should the new settings go?", options)

    def write(path: Path, mode: str = "x") -> Path:
        try:
            with path.open(mode, encoding="utf-8") as file:
                file.write(writer.text_of(values))
        except (OSError, ValueError) as error:
            raise BadAnswer(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from None
        return path

    try:
        write(path, mode)
    except BadAnswer as problem:
        paragraph(str(problem))
        path = ask("Name another file for them:", lambda typed: write(paths.typed(typed)))
    paragraph(f"Your settings are in {path.resolve()}")
    say("Keep it there: `pico-snake flash` finds it by itself for later updates.")
    return str(path.resolve())
