"""The pygame window, on SDL's dummy drivers."""

import numpy as np
import pygame
import pytest

from pico_snake import boards, cli, paths
from pico_snake.fronts import live, window
from pico_snake.fronts.keyboard import POINTING
from pico_snake.fronts.speaker import Speaker
from pico_snake.sim.handheld import Handheld
from snake.core.field import WEST
from support.player import Player
from support.samples import GAME_FILE


@pytest.fixture(autouse=True)
def dummy_drivers(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(paths, "data_folder", lambda: tmp_path)


def tap(key, position=0):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    return [pygame.Event(kind, key=key, scancode=position) for kind in kinds]


def play(handheld, front, moments):
    """Posts one list of events every tenth frame."""
    frames = iter([events for moment in moments for events in [moment] + [[]] * 9])

    def post_events(_seconds):
        for event in next(frames):
            pygame.event.post(event)

    live.play(handheld, front, wait=post_events)


# A French keyboard's keys at the places of W and A.
FRENCH_UP, FRENCH_LEFT = tap(pygame.K_z, pygame.KSCAN_W), tap(pygame.K_q, pygame.KSCAN_A)
CLOSE = [pygame.Event(pygame.QUIT)]


@pytest.mark.parametrize("leave", [tap(pygame.K_q, pygame.KSCAN_Q), CLOSE], ids=["q", "close"])
def test_keys_steer_by_position_and_leaving_keeps_the_game(monkeypatch, leave):
    monkeypatch.setattr(live.time, "monotonic", lambda: 0)
    player = Player("picosystem")
    with window.open_window(player) as front:
        play(player, front, [tap(pygame.K_RETURN), FRENCH_UP, FRENCH_LEFT, [], leave])
    game = Player("picosystem", player.saves).choose("CONTINUE").game
    assert game.moves >= 2
    assert game.snake.heading == WEST


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_the_focus_pauses_and_saves(event):
    player = Player("thumby").start()
    player.run(200)
    with window.open_window(player) as front:
        pygame.event.post(pygame.Event(event))
        assert front.read_keys(live.keyboard_of(player))
    assert (player.screen, GAME_FILE in player.saves) == ("Pause", True)


def test_round_glass_is_shown_round():
    handheld = Handheld(boards.load("breadboard-gc9a01")).boot()
    with window.open_window(handheld) as front:
        front.show(POINTING)
        corner, top = (
            front.surface.get_at(at) for at in (front.picture.topleft, front.picture.midtop)
        )
        assert corner == front.surface.get_at((0, 0)) != top


def test_a_sleeping_screen_is_not_left_blank():
    player = Player("thumby").choose("PLAY")
    player.run(61_000)
    with window.open_window(player) as front:
        front.show(POINTING)
        assert not player.image().getbbox()
        assert pygame.surfarray.array3d(front.surface.subsurface(front.picture)).any()


@pytest.mark.parametrize("name", ["breadboard-nokia-5110", "pimoroni-display-2.0"])
def test_the_picture_is_the_panel_at_a_whole_scale(name):
    handheld = Handheld(boards.load(name)).boot()
    with window.open_window(handheld) as front:
        front.show(POINTING)
        shown = pygame.surfarray.array3d(front.surface.subsurface(front.picture)).swapaxes(0, 1)
    scale = len(shown) // handheld.panel.height
    assert scale > 1
    assert np.array_equal(shown, np.asarray(handheld.image()).repeat(scale, 0).repeat(scale, 1))


def test_the_speaker_plays_the_pitch_until_silenced():
    speaker = Speaker()
    try:
        speaker.sound(1319)
        wave = np.frombuffer(pygame.mixer.Channel(0).get_sound().get_raw(), np.int16)
        hz = np.abs(np.fft.rfft(wave)).argmax() * pygame.mixer.get_init()[0] / len(wave)
        assert hz == pytest.approx(1319, abs=1)
        speaker.sound(0)
        assert not pygame.mixer.get_busy()
    finally:
        pygame.quit()


def test_no_display_and_no_terminal_is_one_line(monkeypatch, capfd):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    assert cli.main(["play"]) == 1
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "no display" in err
