"""The stand-ins for `machine` and `time` behave as the rp2 port does, traps included."""

import dataclasses

import pytest

from pico_snake import boards
from pico_snake.sim.circuit import Circuit, WiringError
from pico_snake.sim.files import Files
from pico_snake.sim.modules import hardware_modules


class BusRecorder:
    showing = True

    def __init__(self):
        self.received = []
        self.resets = []
        self.bus = None

    def receive(self, data, is_data, now_us):
        self.received.append((data, is_data))

    def set_reset(self, level, now_us):
        self.resets.append((level, now_us))

    def check_bus(self, baudrate, spi_mode):
        self.bus = (baudrate, spi_mode)


class Chip:
    def __init__(self, board="waveshare-lcd-1.3", start_us=0):
        self.panel = BusRecorder()
        self.circuit = Circuit(dataclasses.asdict(boards.load(board)), self.panel, start_us)
        self.clock = self.circuit.clock
        self.files = Files({}, self.clock)
        modules = hardware_modules(self.circuit, self.files, seed=0)
        self.machine, self.time, self.os = modules["machine"], modules["time"], modules["os"]
        self.Pin = self.machine.Pin

    def spi(self, baudrate=24_000_000, **options):
        return self.machine.SPI(
            1, baudrate=baudrate, sck=self.Pin(10), mosi=self.Pin(11), miso=None, **options
        )

    def select_panel(self):
        return self.Pin(8, self.Pin.OUT, value=1), self.Pin(9, self.Pin.OUT, value=0)

    def start_timer(self, period_us):
        calls = []
        timer = self.machine.Timer(-1)
        timer.init(
            mode=timer.PERIODIC,
            period=period_us,
            tick_hz=1_000_000,
            callback=lambda _: calls.append(self.clock.now_us),
        )
        return timer, calls

    def watch_button_a(self):
        edges = []
        pin = self.Pin(15, self.Pin.IN, self.Pin.PULL_UP)
        pin.irq(lambda pin: edges.append((self.clock.now_us, pin())), hard=True)
        return pin, edges


@pytest.fixture
def chip():
    return Chip()


def test_ticks_wrap_at_two_to_the_thirty():
    time = Chip(start_us=2**30 * 1000 - 1000).time
    before_ms, before_us = time.ticks_ms(), time.ticks_us()
    time.sleep_ms(3)
    assert (time.ticks_ms(), time.ticks_us()) == (2, 2000)
    assert time.ticks_diff(time.ticks_ms(), before_ms) == 3
    assert time.ticks_diff(before_us, time.ticks_us()) == -3000


@pytest.mark.parametrize(
    ("wanted", "at_boot", "lifted"),
    [
        (10_000_000, 8_000_000, 8_928_571),
        (20_000_000, 12_000_000, 15_625_000),
        (40_000_000, 24_000_000, 31_250_000),
        (62_500_000, 24_000_000, 62_500_000),
    ],
)
def test_spi_rate_follows_the_peripheral_clock(chip, wanted, at_boot, lifted):
    assert f"baudrate={at_boot}," in str(chip.spi(wanted))
    chip.machine.freq(chip.machine.freq(), chip.machine.freq())
    assert f"baudrate={lifted}," in str(chip.spi(wanted))


def test_spi_takes_wire_time_and_reads_dc_from_its_pin(chip):
    spi = chip.spi(polarity=1, phase=1)
    dc, _ = chip.select_panel()
    spi.write(bytes(115_200))
    assert chip.clock.now_us == 38_400
    dc(0)
    for _ in range(3):
        spi.write(b"\x2c")
    assert chip.clock.now_us == 38_401
    assert [is_data for _, is_data in chip.panel.received] == [True, False, False, False]
    assert chip.panel.bus == (24_000_000, 3)


def test_write_without_chip_select_is_an_error(chip):
    spi = chip.spi()
    _, cs = chip.select_panel()
    cs(1)
    with pytest.raises(WiringError, match="CS"):
        spi.write(b"\0")


def test_reset_pin_reaches_the_panel(chip):
    reset = chip.Pin(12, chip.Pin.OUT, value=0)
    chip.time.sleep_us(20)
    reset(1)
    assert chip.panel.resets == [(False, 0), (True, 20)]


def test_idle_wakes_for_a_timer_and_deinit_stops_it(chip):
    timer, calls = chip.start_timer(2500)
    while len(calls) < 2:
        chip.clock.idle(None)
    timer.deinit()
    chip.time.sleep_ms(10)
    assert (calls, chip.circuit.timers) == ([2500, 5000], [])


def test_during_a_transfer_hard_interrupts_run_and_eight_soft_callbacks_wait(chip):
    spi = chip.spi()
    chip.select_panel()
    _, calls = chip.start_timer(1000)
    _, edges = chip.watch_button_a()
    chip.clock.at(5000, lambda: chip.circuit.set_button("a", True))
    spi.write(bytes(30_000))
    assert (edges, calls) == ([(5000, 0)], [10_000] * 8)


def test_edges_during_a_stall_give_one_late_interrupt(chip):
    _, edges = chip.watch_button_a()
    chip.clock.at(100, lambda: chip.circuit.set_button("a", True))
    chip.clock.at(200, lambda: chip.circuit.set_button("a", False))
    chip.clock.stall(45_000)
    assert edges == [(45_000, 1)]


def test_a_button_without_its_pull_up_is_an_error(chip):
    with pytest.raises(WiringError, match="floats"):
        chip.Pin(15, chip.Pin.IN)()


def test_buzzer_log_and_backlight_level():
    chip = Chip("picosystem")
    buzzer = chip.machine.PWM(chip.Pin(11), freq=440, duty_u16=0)
    chip.machine.PWM(chip.Pin(12), freq=1000, duty_u16=65535 // 5)
    buzzer.duty_u16(32768)
    chip.time.sleep_ms(50)
    buzzer.duty_u16(0)
    assert chip.circuit.tones == [(0, 440), (50, 0)]
    assert chip.circuit.backlight() == 0.2


def test_what_is_not_simulated_is_refused(chip):
    with pytest.raises(AttributeError):
        chip.machine.lightsleep()
    with pytest.raises(TypeError):
        chip.time.sleep_ms(1.5)
    with pytest.raises(ValueError, match="SCK"):
        chip.machine.SPI(0, baudrate=1, sck=chip.Pin(10), mosi=chip.Pin(11), miso=None)


def test_file_data_appears_on_close_and_stalls_the_chip(chip):
    with chip.files.open("new", "wb") as file:
        file.write(b"abc")
        assert chip.files.contents == {"new": b""}
    assert chip.clock.now_us >= 45_000
    chip.os.rename("new", "kept")
    assert (chip.files.contents, chip.files.writes) == ({"kept": b"abc"}, 3)
    assert chip.os.stat("kept")[6] == 3
    assert chip.files.open("kept", "rb").read(5) == b"abc"


def test_full_filesystem_and_missing_file(chip):
    chip.files.full = True
    with pytest.raises(OSError, match="ENOSPC"), chip.files.open("new", "wb") as file:
        file.write(b"abc")
    assert chip.files.contents == {"new": b""}
    with pytest.raises(OSError, match="ENOENT"):
        chip.os.remove("other")
