// An RP2040 on rp2040js, with the flash-cache misses and alignment faults that the library omits.
import { RP2040 } from "rp2040js";
import { bootromB1 } from "rp2350js/bootroms";

export { USBCDC } from "rp2040js";

const FLASH = 0x10000000, SYSINFO = 0x40000, CHIP_ID_B2 = 0x20002927, BKPT = 0xbe00;
// The cache has 1,024 sets of two 8-byte lines. A miss is 28 QSPI clocks, at half the CPU's speed.
const SETS = 1024, MISS_CYCLES = 56;

export const mcu = new RP2040();
export const { core } = mcu;
const { registers } = core;
export const [io, pads, timer, watchdog] = [0x40014, 0x4001c, 0x40054, 0x40058].map(
  (address) => mcu.peripherals[address],
);

const newerLines = new Int32Array(SETS), olderLines = new Int32Array(SETS);
let stalled = 0;

function readThroughCache(address) {
  const line = address >> 3, set = line & (SETS - 1);
  if (newerLines[set] === line) return;
  if (olderLines[set] !== line) stalled += MISS_CYCLES;
  olderLines[set] = newerLines[set];
  newerLines[set] = line;
}

function emptyCache() {
  newerLines.fill(0);
  olderLines.fill(0);
}

/** Takes over the core's loads and stores, with short cuts to RAM and flash to pay for the checks. */
function watchMemory(fault) {
  const { sram, flash, flash16 } = mcu, sramSize = sram.length;
  const sram16 = new Uint16Array(sram.buffer), sram32 = new Uint32Array(sram.buffer);
  const flash32 = new Uint32Array(flash.buffer);
  const inSram = (address) => address >>> 24 === 0x20 && (address & 0xffffff) < sramSize;
  const unaligned = (address) => fault(`unaligned access to 0x${(address >>> 0).toString(16)}`);

  core.readUint8 = (address) => {
    if (inSram(address)) return sram[address & 0xffffff];
    if (address >>> 24 !== 0x10) return mcu.readUint8(address);
    readThroughCache(address);
    return flash[address & 0xffffff];
  };
  core.readUint16 = (address) => {
    if (address & 1) unaligned(address);
    if (inSram(address)) return sram16[(address & 0xffffff) >> 1];
    if (address >>> 24 !== 0x10) return mcu.readUint16(address);
    readThroughCache(address);
    return flash16[(address & 0xffffff) >> 1];
  };
  core.readUint32 = (address) => {
    if (address & 3) unaligned(address);
    if (inSram(address)) return sram32[(address & 0xffffff) >> 2];
    if (address >>> 24 !== 0x10) return mcu.readUint32(address);
    readThroughCache(address);
    return flash32[(address & 0xffffff) >> 2];
  };
  core.writeUint16 = (address, value) => {
    if (address & 1) unaligned(address);
    mcu.writeUint16(address, value);
  };
  core.writeUint32 = (address, value) => {
    if (address & 3) unaligned(address);
    if (inSram(address)) sram32[(address & 0xffffff) >> 2] = value;
    else mcu.writeUint32(address, value);
  };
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

/** Runs one instruction and returns its cycles. */
export function step() {
  stalled = 0;
  const cycles = core.executeInstruction();
  return cycles + stalled;
}
