// An RP2040 on rp2040js, with the flash-cache misses and alignment faults that the library omits.
import { RP2040 } from "rp2040js";
import { bootromB1 } from "rp2350js/bootroms";
import { fastPath } from "./fast_path.mjs";
import { emptyCache, stallFor } from "./flash_cache.mjs";

export { USBCDC } from "rp2040js";

const FLASH = 0x10000000, SYSINFO = 0x40000, CHIP_ID_B2 = 0x20002927, BKPT = 0xbe00;

export const mcu = new RP2040();
export const { core } = mcu;
const { registers } = core;
export const [io, pads, timer, watchdog] = [0x40014, 0x4001c, 0x40054, 0x40058].map(
  (address) => mcu.peripherals[address],
);

const runFast = fastPath(mcu);
let stalled = 0;

/** Stands between the core and its memory. */
function watchMemory(fault) {
  for (const bits of [8, 16, 32]) {
    const read = mcu[`readUint${bits}`].bind(mcu), write = mcu[`writeUint${bits}`].bind(mcu);
    const check = (address) => {
      if (address & (bits / 8 - 1)) fault(`unaligned access to 0x${address.toString(16)}`);
    };
    core[`readUint${bits}`] = (address) => {
      check(address);
      if (address >>> 24 === FLASH >>> 24) stalled += stallFor(address);
      return read(address);
    };
    core[`writeUint${bits}`] = (address, value) => {
      check(address);
      write(address, value);
    };
  }
}

/** There is no flash chip, so breakpoints stand in for the ROM routines that talk to one. */
function replaceRomRoutines(standIns, fault) {
  const skip = () => {};
  const routines = Object.entries({ ...standIns, IF: skip, EX: skip, CX: skip, FC: emptyCache });
  const rom = new Uint16Array(mcu.bootrom.buffer);
  for (let entry = rom[0x14 / 2] / 2; rom[entry]; entry += 2) {
    const code = String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8);
    const index = routines.findIndex(([name]) => name === code);
    if (index >= 0) rom[rom[entry + 1] >> 1] = BKPT | index;
  }
  mcu.onBreak = (index) => {
    if (core.PC >= mcu.bootrom.byteLength) return fault("breakpoint");
    routines[index][1](...registers);
    core.PC = core.LR & ~1;
  };
}

/** `romRoutines` are by their two-letter codes in the ROM's function table. */
export function powerOn(flash, romRoutines, fault) {
  mcu.loadBootrom(bootromB1);
  mcu.flash.set(flash);
  replaceRomRoutines(romRoutines, fault);
  watchMemory(fault);
  // Today's silicon. On earlier chips the SDK borrows GPIO 15 at each USB reset (RP2040-E5).
  const sysinfo = mcu.peripherals[SYSINFO], read = sysinfo.readUint32.bind(sysinfo);
  sysinfo.readUint32 = (offset) => (offset ? read(offset) : CHIP_ID_B2);
  core.PC = FLASH;
}

/** Runs one instruction, or up to `budget` cycles of those that touch no peripheral. Gives the cycles. */
export function step(budget) {
  const fast = core.interruptsUpdated ? 0 : runFast(budget);
  if (fast) return fast;
  stalled = 0;
  const cycles = core.executeInstruction();
  return cycles + stalled;
}
