"""The page of one game and the page of a tournament, each a single file."""

import json
from pathlib import Path
from string import Template

from pico_snake.headless.standings import Standing
from pico_snake.headless.tournament import Tournament
from pico_snake.replay import art
from pico_snake.replay.recording import packed
from snake.core.game import Game

_STATIC = Path(__file__).with_name("static")
_VIEWER = ("dom.js", "recording.js", "field.js", "viewer.js")


def _static(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def _write(path: Path, game: Game, script: str, data: dict[str, object]) -> None:
    cols, rows = game.field.cols, game.field.rows
    title = game.level.name if game.level else game.mode.name
    data |= {"title": f"{title.capitalize()}, {cols}x{rows}", "cols": cols, "rows": rows}
    page = Template(_static("page.html")).substitute(
        style=_static("style.css"),
        script=_static(*_VIEWER, script),
        # With no "<" left, nothing that a pupil wrote can end its element.
        data=json.dumps(data | {"wraps": game.wraps, "art": art.for_game(game)}).replace(
            "<", "\\u003c"
        ),
    )
    path.write_text(page, encoding="utf-8")


def write_game(path: Path, game: Game, recording: object) -> None:
    _write(path, game, "game.js", {"recorded": packed([recording])})


def _row(standing: Standing, name: str) -> dict[str, object]:
    return {
        **standing.figures(),
        "name": name,
        "rank": standing.rank,
        "retired": standing.retired,
        "deaths": standing.deaths(),
    }


def write_tournament(
    path: Path, tournament: Tournament, table: list[Standing], left_out: list[str]
) -> None:
    places = {standing.name: at for at, standing in enumerate(table)}
    ours = {places[player.name] for player in tournament.players if player.source is None}
    # The final is the class's own, if it has two bots to play it.
    finalists = [at for at, standing in enumerate(table) if not standing.retired]
    data = {
        "isDuel": tournament.is_duel,
        "table": [
            _row(standing, tournament.names[standing.name]) | {"isBuiltIn": at in ours}
            for at, standing in enumerate(table)
        ],
        "final": sorted(sorted(finalists, key=ours.__contains__)[:2]),
        "fixtures": [
            {
                "players": [places[player.name] for player in fixture.players],
                "recorded": fixture.recorded,
            }
            for fixture in tournament.fixtures
        ],
        "leftOut": left_out,
    }
    _write(path, tournament.new_game(), "tournament.js", data)
