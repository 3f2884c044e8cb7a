// A chip driven by chip.py: one JSON request a line in, one JSON reply a line out.
// The argument is "rp2040" or "rp2350". Times are microseconds since power-on; bytes are base64.
import { createInterface } from "node:readline";
import { FIFO } from "rp2040js";
import { Wires } from "./wires.mjs";

const PAGE = 256, SECTOR = 4096, PROGRAM_NANOS = 400e3, ERASE_NANOS = 45e6;

const chip = await import(`./${process.argv[2]}.mjs`);
const { mcu, core, step } = chip;
const { clock } = mcu;
const ignore = () => {};
mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
console.warn = ignore; // rp2040js warns of each access to the second core, which it lacks.

const encode = (bytes) => Buffer.from(bytes).toString("base64");
const decode = (text) => Buffer.from(text, "base64");
const emptyLog = () => ({ awake: [], flash: [], console: [], fault: null });
let log = emptyLog();
let halted = null;
let cdc = null;
let wires = null;
let longestBatch = 0;
let operationsToPowerCut = Infinity;

function fault(cause) {
  halted = "fault";
  log.fault ??= `${cause}, by the instruction before 0x${core.PC.toString(16)}`;
}

function flashOperation(kind, offset, size, nanos, change) {
  if (halted) return;
  const cut = --operationsToPowerCut === 0;
  log.flash.push([clock.micros, kind, offset]);
  for (let at = offset; at < offset + (cut ? size / 2 : size); at++) mcu.flash[at] = change(at);
  if (cut) halted = "power cut";
  else clock.tick(nanos);
}

const romRoutines = {
  UB: () => (halted = "bootsel"),
  RB: (flags) => (halted = (flags & 0xf) === 2 ? "bootsel" : "reset"), // The RP2350 reboots so.
  RE(start, count) {
    for (let offset = start; offset < start + count; offset += SECTOR) {
      flashOperation("erase", offset, SECTOR, ERASE_NANOS, () => 0xff);
    }
  },
  RP(start, source, count) {
    const programmed = (at) => mcu.flash[at] & mcu.readUint8(source + at - start);
    for (let offset = start; offset < start + count; offset += PAGE) {
      flashOperation("program", offset, PAGE, PROGRAM_NANOS, programmed);
    }
  },
};

function connectUsb(reads) {
  const usb = mcu.usbCtrl;
  cdc = new chip.USBCDC(usb);
  cdc.txFIFO = new FIFO(1 << 20);
  if (reads) return (cdc.onSerialData = (bytes) => log.console.push(...bytes));
  const acknowledge = usb.indicateBufferReady.bind(usb);
  usb.indicateBufferReady = (endpoint, out) => {
    if (out || endpoint !== cdc.inEndpoint) acknowledge(endpoint, out);
  };
}

function startTimer(timer, start_us) {
  // Whole microseconds, or the library rounds alarms down and they fire early.
  timer.clock = {
    get nanos() { return (Math.floor(clock.micros) + start_us) * 1000; },
  };
  // As at a real power-on, the alarm registers start level with the timer. The SDK relies on it.
  for (const alarm of timer.alarms) alarm.targetMicros = start_us >>> 0;
}

function at(time_us, action) {
  if (time_us <= clock.micros) action();
  else clock.createAlarm(action).schedule(time_us * 1000 - clock.nanos);
}

const nanosToNextEvent = (until) => Math.min(until, clock.nextAlarm?.nanos ?? until) - clock.nanos;

function compute(until) {
  while (!core.waiting && clock.nanos < until && !halted) {
    const cycleNanos = 1e9 / mcu.clkSys;
    const budget = Math.min(nanosToNextEvent(until) / cycleNanos, longestBatch);
    clock.tick(step(Math.ceil(budget)) * cycleNanos);
  }
}

const requests = {
  boot({ flash, dc, usb, timer_start_us, fast }) {
    longestBatch = fast ? 1 << 20 : 0;
    chip.powerOn(decode(flash), romRoutines, fault);
    wires = new Wires(chip, dc);
    if (usb !== "none") connectUsb(usb === "normal");
    startTimer(chip.timer, timer_start_us);
    chip.watchdog.onWatchdogTrigger = () => (halted = "reset");
  },

  run({ until_us }) {
    const until = until_us * 1000;
    while (clock.nanos < until && !halted) {
      if (core.waiting) {
        clock.tick(nanosToNextEvent(until));
        continue;
      }
      const start = clock.micros;
      compute(until);
      log.awake.push([start, clock.micros]);
    }
    const bus = wires.takeEvents();
    for (const event of bus) if (event[0] !== "pin") event[3] = encode(event[3]);
    const reply = { ...log, bus, console: encode(log.console), now_us: clock.micros, halted };
    log = emptyLog();
    return reply;
  },

  set_pin({ pin, level, at_us }) {
    at(at_us, () => wires.drive(pin, level));
  },

  set_adc({ channel, value, at_us }) {
    at(at_us, () => (mcu.adc.channelValues[channel] = value));
  },

  set_i2c({ addresses, at_us }) {
    at(at_us, () => (wires.i2cAddresses = addresses));
  },

  type({ data }) {
    const bytes = decode(data);
    for (const byte of bytes.subarray(0, -1)) cdc.txFIFO.push(byte);
    cdc.sendSerialByte(bytes.at(-1));
  },

  cut_power({ operation }) {
    operationsToPowerCut = operation;
  },

  flash: ({ size }) => encode(mcu.flash.subarray(0, size)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, parameters] = JSON.parse(line);
  process.stdout.write(JSON.stringify(requests[name](parameters) ?? null) + "\n");
}
