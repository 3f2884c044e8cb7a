"""Wrong answers, wires and choices, and a person who gives up."""

import signal

import pytest

from pico_snake.errors import UserError
from pico_snake.flash import procedures
from setup.parts import Make, usual

LCD, OLED = "0.96", "0.96-oled"


def in_order(text, *phrases):
    places = [text.find(phrase) for phrase in phrases]
    return -1 not in places and places == sorted(places)


@pytest.mark.parametrize(
    ("question", "typed", "advice"),
    [
        *(
            ("Which screen", typed, "a number from 1 to")
            for typed in ("", "0", "99", "LCD", "²", "(")
        ),
        ("SCL", "", "Type a GP number, such as 2."),
        ("SCL", "none", "must go to a GP pin"),
        ("SCL", "5", "move the wire to GP2, GP6, GP10, GP14, GP18, GP22 or GP26."),
        ("SCL", "pin 8", "Pin 8 is not a GP pin"),
        ("SCL", "34", "type pin 34"),
        ("SCL", "9" * 5000, "Type a GP number"),
        (r"SDA \(or", "11", "move the wire to GP3, GP7 or GP19."),
        ("RES .or", "8", "GP8 is already DC."),
        ("bright strip", "", "Type none, or edges"),
        ("bright strip", "top middle", "Type none, or edges"),
        ("Buzzer", "16", "already in use"),
        ("Buzzer", "26", "cannot do this job"),  # The backlight's PWM slice.
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_answer_gets_one_line_and_is_asked_again(sitting, question, typed, advice):
    parts = usual("0.96-oled-spi" if question == "Which screen" else LCD)
    stop = "Is it wired" if question == "Which screen" else "What do you see"
    question = r"SCL \(or" if question == "SCL" else question
    is_early = question not in ("bright strip", "Buzzer")
    seat = sitting(parts, (question, typed), *[(stop, ctrl_c)] * is_early)
    assert seat.status() == (130 if is_early else 0)
    lines = seat.person.getvalue().splitlines()
    (at,) = (number for number, line in enumerate(lines) if line[:2] == "  " and advice in line)
    assert lines[at + 1].startswith(lines[at - 1].removesuffix(typed))


def ctrl_c():
    raise KeyboardInterrupt


def test_answers_as_people_type_them(sitting):
    habits = [
        ("Which screen", " 0.96 INCH lcd "),
        ("Is it wired", "yes"),
        (r"SCL \(or", "Pin 9"),
        (r"SDA \(or", "gpio07"),
        (r"DC \(or", "GP 8"),
        (r"BLK \(or", "3V3"),
        ("What do you see", "yellow"),
        ("bright strip", "No."),
    ]
    parts = usual(LCD)
    del parts.wires["backlight"]
    display = sitting(parts, *habits).board().display
    assert (display.bus.sck, display.bus.mosi, display.bus.dc) == (6, 7, 8)
    assert display.backlight is None


def test_a_dark_screen_leads_through_its_causes_in_order(sitting):
    seat = sitting(usual(LCD))
    seat.desk.powered = False
    seat.person.habits = [
        ("straight to 3V3", "2"),
        ("all the likely causes", lambda: setattr(seat.desk, "powered", True)),
    ]
    display = seat.board().display
    causes = ("no power", "straight to 3V3", "wire may be loose", "slower clock", "other way up")
    assert in_order(seat.person.text, *causes, "Which way")
    assert (display.backlight, display.bus.hertz, display.bus.mode) == (11, 15e6, 0)


def test_a_pin_given_wrongly_is_put_right_and_let_go(sitting):
    seat = sitting(
        usual(LCD), (r"DC \(or", "12"), ("check each one", "other pins"), ("Enter for 6", "")
    )
    assert seat.board().display.bus.dc == 8
    assert "DC (or A0, RS) to GP12 (pin 16)" in seat.person.text
    assert seat.desk.outputs == set(range(6, 12))


@pytest.mark.parametrize(
    ("facts", "hertz", "mode"),
    [
        ({"fastest_hz": 9e6}, 7.5e6, 0),
        ({"spi_modes": [3]}, 15e6, 3),
        ({"fastest_hz": 9e6, "spi_modes": [3]}, 7.5e6, 3),
    ],
)
def test_only_the_remedy_that_helped_is_kept(sitting, facts, hertz, mode):
    parts = usual(LCD)
    parts.glass |= facts
    bus = sitting(parts).board().display.bus
    assert (bus.hertz, bus.mode) == (hertz, mode)


def test_speckles_and_washed_out_colours(sitting):
    habits = ("read SNAKE", "speckled"), ("read SNAKE", "washed out")
    display = sitting(usual(LCD), *habits).board().display
    assert (display.bus.hertz, display.tuning) == (7.5e6, "waveshare-ips")


def test_a_slip_about_the_colour_is_caught_at_the_end(sitting):
    assert not sitting(usual(LCD), ("What do you see", "1")).board().display.bgr


@pytest.mark.parametrize(
    ("real", "chosen", "glass_is"), [("1.8-green-tab", "1", "larger"), (LCD, "10", "smaller")]
)
def test_the_wrong_screen_is_noticed(sitting, real, chosen, glass_is):
    parts = usual(real)
    seat = sitting(parts, ("Which screen", chosen))
    display = seat.board().display
    assert f"the glass seems {glass_is}" in seat.person.text
    assert (display.width, display.height) == parts.make.size


@pytest.mark.parametrize("start", [(0, 0), (13, 2), (52, 1)])
def test_glass_that_lies_where_no_known_make_has_it(sitting, start):
    display = sitting(usual(Make("0.96 inch LCD", "st7735", (80, 160), start))).board().display
    assert (display.x_offset, display.y_offset) == start


@pytest.mark.parametrize(("name", "turns"), [(OLED, 1), ("nokia", 2)])
def test_a_screen_that_cannot_turn_its_picture_is_turned_by_hand(sitting, name, turns):
    seat = sitting(usual(name))
    seat.person.quarter_turns = turns
    seat.person.habits = [("cannot turn", lambda: setattr(seat.person, "quarter_turns", 0))]
    assert not seat.board().display.mirror_x


def test_a_faint_nokia_gets_another_contrast(sitting):
    seat = sitting(usual("nokia"), ("What do you see", "faint"))
    seat.board()
    assert seat.desk.panel.voltage == 70
    assert "needs contrast 7" in seat.person.text


def test_an_i2c_screen_is_not_spoken_to_until_the_person_agrees(sitting):
    parts = usual(OLED)
    parts.has_resistors = True  # so that the buttons look like I2C too
    seat = sitting(parts, ("seems to be wired", ctrl_c))
    assert seat.status() == 130
    assert "SDA to GP4 (pin 6), SCL to GP5 (pin 7)" in seat.person.text
    assert seat.desk.driven == set()


def test_i2c_wires_the_wrong_way_round(sitting):
    parts = usual(OLED)
    parts.wires = {"sda": 5, "scl": 4}
    habits = ("seems to be", "1"), ("easily exchanged", lambda: parts.wires.update(sda=4, scl=5))
    assert sitting(parts, *habits).board().display.bus.sda == 4


def test_i2c_on_pins_that_cannot_do_it(sitting):
    parts = usual(OLED)
    parts.wires = {"sda": 4, "scl": 6}
    seat = sitting(parts, ("cannot do this job", lambda: parts.wires.update(scl=5)))
    assert seat.board().display.bus.scl == 5
    assert "Only GP4 (pin 6) and GP6 (pin 9) could be its wires" in seat.person.text


def test_a_shorted_button_is_named(sitting):
    seat = sitting(usual(OLED))
    seat.desk.grounded = {16}
    seat.person.habits = [("GP16 .pin 21. is joined to GND all the time", seat.desk.grounded.clear)]
    assert seat.board().buttons["up"].pin == 16


@pytest.mark.parametrize("press_ms", [70, 4000])
def test_a_quick_tap_and_a_long_hold_both_count(sitting, press_ms):
    seat = sitting(usual("0.42-oled"))
    seat.desk.press_ms = press_ms
    assert [key.pin for key in seat.board().buttons.values()] == [16, 19, 17, 18, 20, 21]
    assert ("Now let go" in seat.person.text) == (press_ms > 1000)
    assert "Nothing has moved" not in seat.person.text


def test_the_same_button_twice_is_asked_for_again(sitting):
    seat = sitting(usual(OLED))
    tap, slips = seat.desk.tap, ["up", "up"]
    seat.desk.tap = lambda role: tap(slips.pop() if slips else role)
    assert seat.board().buttons["down"].pin == 17
    assert "That was UP." in seat.person.text


def test_buttons_to_both_rails_are_refused(sitting):
    parts = usual(OLED)
    seat = sitting(parts)
    tap, levels = seat.desk.tap, [1, 0]

    def miswired(role):
        parts.pressed_level = levels.pop() if levels else 0
        tap(role)

    seat.desk.tap = miswired
    assert not seat.board().pressed_high
    assert "That one goes to 3V3 and the others to GND" in seat.person.text


def test_the_pico_may_be_missing_or_unplugged(sitting, monkeypatch):
    seat = sitting(usual(OLED))
    troubles = [UserError("no Pico found")]

    def connect(*_):
        if troubles:
            raise troubles.pop()
        return seat.desk.connect()

    monkeypatch.setattr(procedures, "connect", connect)
    seat.person.habits = [("no Pico found", ""), ("steer", seat.desk.unplug)]
    assert len(seat.board().buttons) == 6


@pytest.mark.long
def test_ctrl_c_at_any_question_or_request_changes_nothing(sitting, folder):
    whole = sitting(usual("0.42-oled"))
    whole.board()
    (folder / "my-board.toml").unlink()
    for question in range(whole.person.questions):
        seat = sitting(usual("0.42-oled"), *[("", None)] * question, ("", ctrl_c))
        assert (seat.status(), seat.desk.is_stopped, seat.flashed) == (130, False, None)
    for request in range(1, whole.desk.requests, 7):
        seat = sitting(usual("0.42-oled"))
        seat.desk.ctrl_c_in_request = request
        assert (seat.status(), seat.desk.is_stopped, seat.flashed) == (130, False, None)
    assert list(folder.iterdir()) == []


def test_ctrl_c_does_not_leave_half_an_installation(sitting, monkeypatch):
    seat, finished = sitting(usual("0.42-oled")), []

    def flash(*_, **__):
        signal.raise_signal(signal.SIGINT)
        finished.append(True)

    monkeypatch.setattr(procedures, "flash", flash)
    assert (seat.status(), finished) == (130, [True])
    assert "No file on the Pico was changed" not in seat.person.text


def test_a_failed_installation_says_how_to_go_on(sitting, monkeypatch, folder):
    seat = sitting(usual("0.42-oled"))

    def flash(*_, **__):
        raise UserError("lost the Pico")

    monkeypatch.setattr(procedures, "flash", flash)
    assert seat.status() == 1
    assert f'pico-snake flash --board "{folder / "my-board.toml"}"' in seat.person.getvalue()


def test_no_terminal_and_bad_options_are_told_in_one_line(sitting, capsys):
    def end_of_input():
        raise EOFError

    assert sitting(usual(OLED), ("", end_of_input)).status() == 1
    assert sitting(usual(OLED)).status("--board", "thumb") == 1
    assert sitting(usual(OLED)).status("--image", "no.uf2") == 1
    assert sitting(usual(OLED), ("", "None of these")).status() == 1
    lines = capsys.readouterr().err.splitlines()
    for line, words in zip(lines, ("terminal", "thumby", "no.uf2", "--board FILE"), strict=True):
        assert words in line
