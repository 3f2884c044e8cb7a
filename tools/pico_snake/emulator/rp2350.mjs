// An RP2350 on rp2350js, with the library's faults mended. Its cycle counts are rough.
import { RP2350, conditionPassed } from "rp2350js";

export { USBCDC } from "rp2350js";

const BKPT = 0xbe00, ARM_SECURE = 4, CLK_PERI_CTRL = 0x48, FROM_USB_PLL = 2;
const INTR0 = 0x230, INTERRUPT_WORDS = 6;
const GPIO_OUT_SET = 0x18, GPIO_OUT_CLR = 0x20, GPIO_OE_SET = 0x38, GPIO_OE_CLR = 0x40;

export const mcu = new RP2350({ coreArch: "arm" });
export const core = mcu.core[0];
const registers = core.regs.r, floatWords = new Uint32Array(core.regs.s.buffer);
export const [io, pads, timer, watchdog] = [0x40028, 0x40038, 0x400b0, 0x400d8].map(
  (address) => mcu.peripherals[address],
);

/** Gives `peripheral` new registers, at the offsets for which `claims` is true. */
function override(peripheral, claims, read, write) {
  const oldRead = peripheral.readUint32.bind(peripheral);
  const oldWrite = peripheral.writeUint32.bind(peripheral);
  peripheral.readUint32 = (offset) => (claims(offset) ? read : oldRead)(offset);
  peripheral.writeUint32 = (offset, value) => (claims(offset) ? write : oldWrite)(offset, value);
}

/** INTR, INTE, INTF and INTS are six words each, eight pins a word. rp2350js decodes them wrongly. */
function mendPinInterrupts() {
  const word = (offset) => (offset - INTR0) / 4;
  const bank = (offset) => Math.floor(word(offset) / INTERRUPT_WORDS);
  const pins = (offset) => mcu.gpio.slice((word(offset) % INTERRUPT_WORDS) * 8).slice(0, 8);
  const read = (offset) =>
    pins(offset).reduce((value, { irqStatus: raw, irqEnableMask: on, irqForceMask: forced }, n) => {
      return value | ([raw, on, forced, (raw & on) | forced][bank(offset)] << (4 * n));
    }, 0);
  const write = (offset, value) => {
    pins(offset).forEach((pin, n) => {
      if (bank(offset) === 0) pin.updateIRQValue((io.rawWriteValue >> (4 * n)) & 0xf);
      if (bank(offset) === 1) pin.irqEnableMask = (value >> (4 * n)) & 0xf;
      if (bank(offset) === 2) pin.irqForceMask = (value >> (4 * n)) & 0xf;
    });
    mcu.updateIOInterrupt();
  };
  override(io, (offset) => offset >= INTR0 && bank(offset) < 4, read, write);
}

/** The SPI's rate depends on whether `machine.freq` has chosen 48 MHz or the CPU's clock. */
function followPeripheralClock() {
  let control = 0;
  mcu.clkSys = 150e6;
  const write = (_, value) => {
    control = value;
    mcu.clkPeri = ((control >> 5) & 7) === FROM_USB_PLL ? 48e6 : mcu.clkSys;
  };
  override(mcu.peripherals[0x40010], (offset) => offset === CLK_PERI_CTRL, () => control, write);
}

/** A soft reset restarts the second core, and waits for it to answer through the FIFO. */
function answerForSecondCore() {
  const FRCE_OFF = 4, PROC1 = 1 << 24, FIFO_WR = 0x54;
  let off = 0;
  const write = (_, value) => {
    if (off & ~value & PROC1) mcu.sio.writeUint32(FIFO_WR, 0, 1);
    off = value;
  };
  override(mcu.peripherals[0x40018], (offset) => offset === FRCE_OFF, () => off, write);
}

/** Each entry of the ROM's table is a code, some flags, and an address for each flag. */
function replaceRomRoutines(standIns, fault) {
  const routines = Object.entries(standIns);
  const rom = new Uint16Array(mcu.bootrom.buffer);
  const bitCount = (bits) => bits.toString(2).replaceAll("0", "").length;
  for (let entry = rom[0x14 / 2] / 2; rom[entry]; entry += 2 + bitCount(rom[entry + 1])) {
    const code = String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8);
    const index = routines.findIndex(([name]) => name === code);
    const address = rom[entry + 2 + bitCount(rom[entry + 1] & (ARM_SECURE - 1))];
    if (index >= 0) rom[address >> 1] = BKPT | index;
  }
  core.onBreak = (index) => {
    if (core.PC >= mcu.bootrom.byteLength) return fault("breakpoint");
    routines[index][1](...registers);
    core.PC = core.regs.lr & ~1;
  };
}

export function powerOn(flash, romRoutines, fault) {
  mcu.flash.set(flash);
  replaceRomRoutines(romRoutines, fault);
  mendPinInterrupts();
  followPeripheralClock();
  answerForSecondCore();
  mcu.reset();
}

/** The SDK sets one pin's level (CRm 0) or direction (CRm 4) with an MCRR, which rp2350js ignores. */
function putPin(first, second) {
  const [set, clear] = second & 4 ? [GPIO_OE_SET, GPIO_OE_CLR] : [GPIO_OUT_SET, GPIO_OUT_CLR];
  mcu.sio.writeUint32(registers[first & 0xf] & 1 ? set : clear, 1 << registers[second >> 12], 0);
}

/** The SDK copies 64-bit times with VLDR and VSTR, of which rp2350js moves only the low word. */
function moveDouble(first, second) {
  const base = (first & 0xf) === 15 ? core.PC & ~3 : registers[first & 0xf];
  const address = base + (second & 0xff) * (first & 0x80 ? 4 : -4), low = 2 * (second >> 12);
  for (const word of [0, 1]) {
    if (first & 0x10) floatWords[low + word] = mcu.readUint32(address + 4 * word);
    else mcu.writeUint32(address + 4 * word, floatWords[low + word]);
  }
}

/** Runs one instruction and returns its cycles. The second core, which MicroPython parks, never runs. */
export function step() {
  const pc = core.PC & ~1, first = mcu.readUint16(pc), { itState } = core.regs;
  const cycles = core.executeInstruction();
  if (first >> 9 !== 0xec >> 1 || core.PC !== pc + 4) return cycles;
  if (itState && !conditionPassed(core.regs, itState >> 4)) return cycles;
  const second = mcu.readUint16(pc + 2);
  if ((first & 0xfff0) === 0xec40 && (second & 0x0ffb) === 0x0040) putPin(first, second);
  if ((first & 0xff20) === 0xed00 && (second & 0x0f00) === 0x0b00) moveDouble(first, second);
  return cycles;
}
