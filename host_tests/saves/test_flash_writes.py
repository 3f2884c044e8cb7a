"""When the flash is written, and what happens when it cannot be."""

import pytest

from support import samples
from support.player import MODE_NAMES, Player

FULL = "FULL: NOT SAVED"


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_nothing_is_written_while_a_snake_moves(mode):
    player = Player(samples.BOARD, mode=mode, speed=70)
    player.choose("SPEED")  # a change that is still to be stored
    player.start()
    writes = player.files.writes
    assert writes

    def check():
        assert player.files.writes == writes or player.screen != "Play"

    player.after_frame = check
    assert player.chase(6, most_moves=200).game.moves > 5


def test_nothing_is_written_when_nothing_changed():
    player = Player(samples.BOARD, dict(samples.SAVES))
    player.choose("SPEED")
    player.tap("left")
    player.run(2000)
    player.choose("RECORDS")
    player.choose("MODE")
    player.run(2000)
    player.tap("b")
    player.choose("CONTINUE")
    player.tap("a")
    player.choose("MAIN MENU")
    assert player.start().crash().game.eaten == 0
    player.choose("MAIN MENU")
    player.wait_for("Demo")
    player.run(1000)
    assert player.files.writes == 0


def test_a_full_filesystem_is_reported_and_the_game_goes_on():
    player = Player(samples.BOARD, dict(samples.SAVES), speed=100)
    before = dict(player.saves)
    player.files.full = True
    player.choose("SPEED")
    player.run(2000)
    assert player.text[-1] == FULL

    player.start().chase(2).tap("a", then_ms=100)
    assert player.text[-1] == FULL
    assert player.saves == before
    player.choose("MAIN MENU")
    player.choose("CONTINUE")
    assert player.game.eaten == 2
    player.set_off()
    player.chase(4).crash()
    assert (player.screen, player.text[-1]) == ("Initials", FULL)
    del before[samples.GAME_FILE]
    assert player.saves == before

    player.files.full = False
    player.tap("b")
    score = player.game.snake.score
    records = Player(samples.BOARD, player.saves, speed=70)
    assert records.app.screen.table().score(0) == score >= 4


def test_a_save_that_cannot_be_read_is_never_overwritten():
    player = Player(samples.BOARD, speed=70)

    class Unreadable(dict):
        def __getitem__(self, name):
            if name == samples.RECORDS_FILE:
                raise OSError(5, "EIO")
            return super().__getitem__(name)

    saves = Unreadable(player.saves | {samples.RECORDS_FILE: samples.RECORDS})
    player = Player(samples.BOARD, saves)
    assert player.text[-1] == "CANNOT READ A SAVE"
    assert player.start().chase(1).crash().text[-1] == "CANNOT READ A SAVE"
    assert saves.get(samples.RECORDS_FILE) == samples.RECORDS
