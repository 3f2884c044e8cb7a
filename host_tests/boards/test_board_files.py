import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pico_snake import boards, cli, paths
from pico_snake.boards import Button, reader
from pico_snake.boards.layout import layout_for
from pico_snake.errors import UserError
from support.panel_driver import Driver

fuzz = settings(
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def refusal(name_or_path):
    with pytest.raises(UserError) as caught:
        boards.load(str(name_or_path))
    (line,) = str(caught.value).splitlines()
    return line


def test_a_short_file_gets_safe_defaults(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text(
        'display = { controller = "st7735", width = 128, height = 160, '
        "sck = 10, mosi = 11, dc = 8, cs = 9 }\n"
        'buttons = { up = 0, down = 1, left = 2, right = { pin = 3, label = "k4" } }'
    )
    board = boards.load(str(path))
    assert (board.name, board.title, board.buzzer, board.radio_ok) == ("short", "short", None, True)
    assert board.display.bus == boards.Spi(1, 15_000_000, 0, sck=10, mosi=11, dc=8, cs=9)
    assert (board.buttons["up"], board.buttons["right"]) == (Button(0, "UP"), Button(3, "K4"))
    assert board.duel == ("left", "right", "up", "down")


def test_a_module_without_cs_defaults_to_mode_3(edited):
    assert boards.load(str(edited("cs = 17"))).display.bus.mode == 3


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" = ", "\xa0=\xa0"),
        lambda text: text.replace("\n", " \t\n\n").rstrip(),
        lambda text: re.sub(r'(?m)^\[?\w+|st7789(?=")', lambda found: found[0].upper(), text),
    ],
    ids=["bom", "crlf", "pasted", "blanks", "capitals"],
)
def test_how_it_was_saved_makes_no_difference(edited, resave):
    path = edited()
    clean = boards.load(str(path))
    path.write_bytes(resave(path.read_text()).encode())
    assert boards.load(str(path)) == clean


@pytest.mark.parametrize(
    ("old", "new", "key", "fix"),
    [
        ("width", "widht", "display.widht", "did you mean width?"),
        ("[buttons]", "[button]", "button", "did you mean buttons?"),
        ("reset", "RST", "display.RST", "use display.reset"),
        ("b = 7", "b = 7\nbuzzer = 1", "buttons.buzzer", "move it above the first [table]"),
        ("[buttons]", "", "display.up", "move it under [buttons]"),
        ("dc = 20", "dc = 20\nDC = 1", "display.dc", "remove one"),
        ("dc = 20", "", "display.dc", "add it as a GPIO number"),
        ('"st7789"', '"ST7789V"', "display.controller", "did you mean st7789?"),
        ("dc = 20", 'dc = "GP20"', "display.dc", "such as 5 for GP5"),
        ("dc = 20", "dc = true", "display.dc", "a GPIO number"),
        ("invert = true", "invert = 1", "display.invert", "true or false"),
        ("invert = true", "invert = True", 'line 11, "invert = True"', "write invert = true"),
        ("cs = 17", "cs = None", 'line 18, "cs = None"', "leave cs out"),
        ("dc = 20", "dc = GP8", 'line 19, "dc = GP8"', "write dc = 8"),
        ("dc = 20", "dc = Pin(8)", 'line 19, "dc = Pin(8)"', "write dc = 8"),
        ("mosi", "sda", "display.sda", "the st7789 is on SPI; use display.mosi"),
        ("pimoroni-240x240", "sprig", "display.tuning", "use one of none, waveshare"),
        ("height = 240", "height = 200\nround = true", "display.height", "round = false"),
        ("b = 7", 'pressed = "up"', "buttons.pressed", "use one of low, high"),
        ("b = 7", 'layout = "ring"', "buttons.layout", "use one of cross"),
        ("b = 7\n", "b = [", 'line 29, "b = ["', "not valid TOML"),
        ('title = "', 'title = "\\u001b', "title", "remove the invisible"),
        ("buzzer = 15", 'held_low = ["1"]', "held_low", "a list of GPIO numbers"),
        ("up = 2", "up = 20", "buttons.up", "also display.dc"),
        ("buzzer = 15", "held_high = [2]", "held_high", "also buttons.up"),
        ("up = 2", "up = 31", "buttons.up", "0 to 29"),
        ("up = 2", "up = -1", "buttons.up", "0 to 29"),
        ("up = 2", "up = 24", "buttons.up", "radio_ok = false"),
        ("sck = 18", "sck = 16", "display.sck", "use one of 2, 6, 18, 22"),
        ("sck = 18", "sck = 10", "display.sck", "or set spi = 1"),
        ("mosi = 19", "mosi = 11", "display.mosi", "use one of 3, 7, 19"),
        ("spi = 0", "spi = 2", "display.spi", "use 0 or 1"),
        ("spi = 0", "spi_mode = 2", "display.spi_mode", "use 0 or 3"),
        ("cs = 17", "spi_mode = 0", "display.spi_mode", "use 3"),
        ("cs = 17\ndc = 20\nreset = 21", "dc = 20", "display.reset", "add one of them"),
        ("mhz = 24", "mhz = 62500000", "display.mhz", "use 1 to 75"),
        ("mhz = 24", "mhz = nan", "display.mhz", "use 1 to 75"),
        ("backlight = 22", "backlight = 14", "buzzer", "move one of them"),
        ("width = 240", "width = 320", "display.width", "240 or less, or set swap_axes = true"),
        ("height = 240", "height = 321", "display.height", "use 320 or less"),
        ("width = 240", "width = 71", "display.width", "use 72 or more"),
        ("height = 240", "height = 39", "display.height", "use 40 or more"),
        ("spi = 0", "y_offset = 81", "display.y_offset", "use 0 to 80"),
        ("spi = 0", "x_offset = -1", "display.x_offset", "use 0"),
        ("left = 4", "", "buttons.left", "add it"),
        ("b = 7", "x = 7", "buttons.b", "add it, or remove x"),
        ("a = 6", "", "buttons.a", "add it, or push"),
        ("up = 2", "", "buttons.up", "or left, right and a"),
        ("up = 2", 'up = { pin = 2, label = "UPWARD" }', "buttons.up.label", "1 to 5 letters"),
        ("up = 2", 'up = { label = "W" }', "buttons.up.pin", "add it"),
        ("buzzer = 15", 'duel = ["a", "b", "x", "y"]', "duel", "out of up, right, down, left, a"),
        ("buzzer = 15", 'duel = ["a", "b", "a", "up"]', "duel", "four different"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(edited, old, new, key, fix):
    path = edited(old, new)
    line = refusal(path)
    assert line.startswith(f"{path}: {key}: ")
    assert fix in line


I2C, STICK, NOKIA = "breadboard-ssd1306-i2c", "breadboard-st7789-stick", "breadboard-nokia-5110"


@pytest.mark.parametrize(
    ("board", "old", "new", "key", "fix"),
    [
        (I2C, "sda = 4\nscl = 5", "sda = 5\nscl = 4", "display.sda", "swap the two wires"),
        (I2C, "scl = 5", "scl = 7", "display.scl", "use one of 1, 5, 9, 13, 17, 21"),
        (I2C, "scl = 5", "", "display.scl", "add it"),
        (I2C, "scl = 5", "sck = 5", "display.sck", "use display.scl"),
        (I2C, "scl = 5", "scl = 5\nspi = 0", "display.spi", "remove it"),
        (I2C, "scl = 5", "scl = 5\ndc = 8", "display.sda", "with a dc pin is on SPI"),
        (I2C, "scl = 5", "scl = 5\nkhz = 400000", "display.khz", "use 100 to 1000"),
        (I2C, "scl = 5", "scl = 5\naddress = 0x3D", "display.address", "both tried"),
        (STICK, "x = 26", "x = 2", "stick.x", "use 26, 27 or 28"),
        (STICK, "x = 26", "vrx = 26", "stick.vrx", "use stick.x"),
        (STICK, "y = 27", "y = 26", "stick.y", "also stick.x"),
        (STICK, "push = 22", "", "buttons.a", "add it, or push"),
        (STICK, "[buttons]\npush = 22", "", "buttons", "add it"),
        (NOKIA, "reset = 9", "", "display.reset", "does not start without"),
        (NOKIA, "reset = 9", "reset = 9\nmirror_x = true", "display.mirror_x", "no such setting"),
    ],
)
def test_a_mistake_in_i2c_a_stick_or_a_nokia(edited, board, old, new, key, fix):
    path = edited(old, new, board)
    line = refusal(path)
    assert line.startswith(f"{path}: {key}: ")
    assert fix in line


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('"st7789"', '"MAX7219"', "MAX7219 are not supported"),
        ('"st7789"', '"ili9488"', "ILI9488 and ILI9486 are not supported"),
        ('"st7789"', '"sh1107"', "SH1107 is not supported"),
        ('"st7789"', '"st7796"', "use one of st7789"),
        ("[buttons]", "[encoder]", "encoders are not supported"),
        ("up = 2", "rotary_a = 2", "encoders are not supported"),
    ],
)
def test_other_hardware_is_never_taken_for_a_misspelling(edited, old, new, advice):
    line = refusal(edited(old, new))
    assert advice in line
    assert "did you mean" not in line


@pytest.mark.parametrize("name", ["waveshare-lcd-1.54", "breadboard-ili9488", "waveshare-oled-1.3"])
def test_nor_is_another_screen(name):
    assert "did you mean" not in refusal(name)


@pytest.mark.parametrize(
    "setting", ["swap_axes = true", "bgr = true", "y_offset = 8", "backlight = 1", "height = 44"]
)
def test_an_oled_refuses_what_it_cannot_do(edited, setting):
    key = setting.split()[0]
    path = edited(
        "height = 40", setting if key == "height" else f"height = 40\n{setting}", "thumby"
    )
    assert refusal(path).startswith(f"{path}: display.{key}: ")


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"", "add it as a [display] table"),
        ("[display]".encode("utf-16"), "save it as UTF-8"),
        (b"#" * (boards.MAX_BYTES + 1), "at most 8 KB"),
        (b"title = " + b"[" * 4000, "too deeply nested"),
        (b"display = 0x" + b"f" * 4000, "too long"),
    ],
    ids=["empty", "utf-16", "big", "deep", "huge number"],
)
def test_a_file_of_another_kind(tmp_path, content, advice):
    (tmp_path / "odd.toml").write_bytes(content)
    assert advice in refusal(tmp_path / "odd.toml")


def test_names_and_paths(tmp_path):
    assert boards.load("Sprig").name == "sprig"
    assert refusal("waveshare-1.3").endswith("did you mean waveshare-lcd-1.3?")
    assert all(name in refusal("~zzz") for name in boards.names())
    assert "no such board file" in refusal("absent.toml")
    assert "no such board file" in refusal(tmp_path)


def test_the_command_checks_a_file(edited, capsys):
    assert cli.main(["boards", str(edited())]) == 0
    assert capsys.readouterr().out.startswith("mine  240x240")
    assert cli.main(["boards", str(edited("up = 2", "up = 3"))]) == 1
    assert "GP3 is also" in capsys.readouterr().err


def assert_usable_or_refused_in_one_line(path):
    try:
        board = boards.load(str(path))
    except UserError as error:
        (line,) = str(error).splitlines()
        assert line.startswith(f"{path}: ")
        assert len(line) < len(str(path)) + 300
    else:
        assert Driver(board).start().panel.showing
        assert layout_for(board).cols >= 16


@fuzz
@given(
    st.sampled_from(boards.names()),
    st.sampled_from((*reader.TOP_KEYS, *reader.DISPLAY_KEYS, *boards.ROLES)),
    st.integers(-2, 330).map(str)
    | st.floats().map(str)
    | st.sampled_from(["true", "false", '""', '"\\n"', "[]", "[[1]]", "{}", "1999-01-01", "[1]"]),
)
def test_any_value_for_any_key(tmp_path, name, key, value):
    text = re.sub(rf"(?m)^{key} = .*", "", (paths.BOARDS / f"{name}.toml").read_text())
    table = "[buttons]" if key in boards.ROLES else "[display]" * (key in reader.DISPLAY_KEYS)
    (tmp_path / "fuzz.toml").write_text(text.replace(table, f"{table}\n{key} = {value}\n", 1))
    assert_usable_or_refused_in_one_line(tmp_path / "fuzz.toml")


@fuzz
@given(st.integers(0, 800), st.integers(0, 30), st.binary(max_size=6))
def test_any_damage(tmp_path, at, lost, junk):
    data = (paths.BOARDS / "sprig.toml").read_bytes()
    (tmp_path / "fuzz.toml").write_bytes(data[:at] + junk + data[at + lost :])
    assert_usable_or_refused_in_one_line(tmp_path / "fuzz.toml")
