// The commonest Thumb instructions, run several times faster than rp2040js runs them and with the
// same results and cycle counts. The library is left any other, any that misses the flash cache,
// and any access but an aligned one to RAM or flash.
import { isCached, stallFor } from "./flash_cache.mjs";

const SP = 13, LR = 14, PC = 15, RAM = 0x20, FLASH = 0x10, OFFSET = 0xffffff;
const STORE = 0, LOAD = 1, LOAD_SIGNED = 2;
// The register-offset transfers in opcode order: STR STRH STRB LDRSB LDR LDRH LDRB LDRSH.
const WIDTHS = Int8Array.of(4, 2, 1, 1, 4, 2, 1, 2);
const KINDS = Int8Array.of(STORE, STORE, STORE, LOAD_SIGNED, LOAD, LOAD, LOAD, LOAD_SIGNED);

/** Gives a function that runs until `budget` cycles have passed or the library is needed. */
export function fastPath({ core, sram, flash }) {
  const r = new Int32Array(core.registers.buffer), ramSize = sram.length;
  const ram16 = new Uint16Array(sram.buffer), ram32 = new Int32Array(sram.buffer);
  const flash16 = new Uint16Array(flash.buffer), flash32 = new Int32Array(flash.buffer);
  const inRam = (address) => address >> 24 === RAM && (address & OFFSET) < ramSize;

  const fetch = (pc) => (pc >> 24 === FLASH ? flash16[(pc & OFFSET) >> 1] : ram16[(pc & OFFSET) >> 1]);

  const logic = (result) => ((core.N = result < 0), (core.Z = result === 0), result);
  function add(a, b) {
    const sum = (a + b) | 0;
    core.C = ((a & b) | ((a | b) & ~sum)) < 0;
    core.V = ((a ^ sum) & (b ^ sum)) < 0;
    return logic(sum);
  }
  function subtract(a, b) {
    const difference = (a - b) | 0;
    core.C = a >>> 0 >= b >>> 0;
    core.V = ((a ^ b) & (a ^ difference)) < 0;
    return logic(difference);
  }

  /** The cycles taken, or 0 if it is for the library. */
  function transfer(kind, width, register, address) {
    const at = address & OFFSET, unused = 32 - 8 * width;
    let value, cycles = 2;
    if (address & (width - 1)) return 0;
    if (inRam(address)) {
      if (kind === STORE) {
        if (width === 4) ram32[at >> 2] = r[register];
        else if (width === 2) ram16[at >> 1] = r[register];
        else sram[at] = r[register];
        return cycles;
      }
      value = ram32[at >> 2];
    } else if (address >> 24 === FLASH && kind !== STORE) {
      cycles += stallFor(address);
      value = flash32[at >> 2];
    } else return 0;
    value <<= unused - 8 * (at & 3);
    r[register] = kind === LOAD_SIGNED ? value >> unused : value >>> unused;
    return cycles;
  }

  function push(op) {
    let at = (r[SP] & OFFSET) >> 2, cycles = 1;
    if (!inRam(r[SP] - 1) || at < 9) return 0;
    if (op & 0x100) ram32[--at] = r[LR];
    for (let n = 7; n >= 0; n--) if (op & (1 << n)) (ram32[--at] = r[n]), cycles++;
    r[SP] = (RAM << 24) | (at << 2);
    return cycles;
  }

  function pop(op) {
    let at = (r[SP] & OFFSET) >> 2, cycles = 1;
    if (!inRam(r[SP]) || !inRam(r[SP] + 35) || core.IPSR) return 0;
    for (let n = 0; n < 8; n++) if (op & (1 << n)) (r[n] = ram32[at++]), cycles++;
    if (op & 0x100) (r[PC] = ram32[at++] & ~1), (cycles += 2);
    r[SP] = (RAM << 24) | (at << 2);
    return cycles;
  }

  /** Data processing, high registers, BX and BLX. */
  function registerOperation(op) {
    const d = op & 7, m = r[(op >> 3) & 7], highD = d | ((op >> 4) & 8), highM = (op >> 3) & 15;
    switch ((op >> 6) & 31) {
      case 0: r[d] = logic(r[d] & m); return 1;
      case 1: r[d] = logic(r[d] ^ m); return 1;
      case 8: logic(r[d] & m); return 1;
      case 9: r[d] = subtract(0, m); return 1;
      case 10: subtract(r[d], m); return 1;
      case 12: r[d] = logic(r[d] | m); return 1;
      case 13: r[d] = logic(Math.imul(r[d], m)); return 1;
      case 14: r[d] = logic(r[d] & ~m); return 1;
    }
    if (!(op & 0x400) || highM === PC || (highD === SP && (op & 0x300) !== 0x300)) return 0;
    switch ((op >> 8) & 3) {
      case 0: return highD === PC ? 0 : ((r[highD] += r[highM]), 1);
      case 1: return highD === PC ? 0 : (subtract(r[highD], r[highM]), 1);
      case 2: return highD === PC ? ((r[PC] = r[highM] & ~1), 2) : ((r[highD] = r[highM]), 1);
    }
    const target = r[highM];
    if (target < 0) return 0; // The return from an interrupt.
    if (op & 0x80) r[LR] = r[PC] | 1;
    r[PC] = target & ~1;
    return 2;
  }

  function miscellaneous(op) {
    if ((op & 0xff00) === 0xb000) return (r[SP] += (op & 0x7f) * (op & 0x80 ? -4 : 4)), 1;
    if ((op & 0xfe00) === 0xb400) return push(op);
    if ((op & 0xfe00) === 0xbc00) return pop(op);
    if ((op & 0xff00) !== 0xb200) return 0;
    const unused = op & 0x40 ? 24 : 16, value = r[(op >> 3) & 7] << unused;
    r[op & 7] = op & 0x80 ? value >>> unused : value >> unused;
    return 1;
  }

  function branchAndLink(op, pc) {
    const second = fetch(pc + 2);
    if (second >> 11 !== 0b11111) return 0; // Further than 4 MB, or no BL.
    r[LR] = (pc + 4) | 1;
    r[PC] = pc + 4 + ((op << 21) >> 9) + ((second & 0x7ff) << 1);
    return pc >> 24 === FLASH ? 3 + stallFor(pc + 2) : 3;
  }

  /** The cycles taken, or 0 if it is for the library. */
  function execute(op, pc) {
    const d = op & 7, n = r[(op >> 3) & 7], imm5 = (op >> 6) & 31, t = (op >> 8) & 7, imm8 = op & 255;
    const group = op >> 11;
    switch (group) {
      case 0:
        if (imm5) core.C = (n << (imm5 - 1)) < 0;
        r[d] = logic(n << imm5);
        return 1;
      case 1: case 2:
        if (!imm5) return 0;
        core.C = ((n >> (imm5 - 1)) & 1) === 1;
        r[d] = logic(group === 1 ? (n >>> imm5) | 0 : n >> imm5);
        return 1;
      case 3: {
        const operand = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
        r[d] = op & 0x200 ? subtract(n, operand) : add(n, operand);
        return 1;
      }
      case 4: r[t] = logic(imm8); return 1;
      case 5: subtract(r[t], imm8); return 1;
      case 6: r[t] = add(r[t], imm8); return 1;
      case 7: r[t] = subtract(r[t], imm8); return 1;
      case 8: return registerOperation(op);
      case 9: return transfer(LOAD, 4, t, ((pc + 4) & ~3) + imm8 * 4);
      case 10: case 11:
        return transfer(KINDS[(op >> 9) & 7], WIDTHS[(op >> 9) & 7], d, (n + r[imm5 & 7]) | 0);
      case 12: case 13: return transfer(group & 1, 4, d, (n + imm5 * 4) | 0);
      case 14: case 15: return transfer(group & 1, 1, d, (n + imm5) | 0);
      case 16: case 17: return transfer(group & 1, 2, d, (n + imm5 * 2) | 0);
      case 18: case 19: return transfer(group & 1, 4, t, (r[SP] + imm8 * 4) | 0);
      case 21: r[t] = r[SP] + imm8 * 4; return 1;
      case 22: case 23: return miscellaneous(op);
      case 26: case 27:
        if (op >= 0xde00) return 0;
        if (!core.checkCondition((op >> 8) & 15)) return 1;
        r[PC] = pc + 4 + ((op << 24) >> 23);
        return 2;
      case 28: r[PC] = pc + 4 + ((op << 21) >> 20); return 2;
      case 30: return branchAndLink(op, pc);
    }
    return 0;
  }

  return (budget) => {
    let cycles = 0;
    while (cycles < budget) {
      const pc = r[PC];
      if (pc & 1 || !(pc >> 24 === FLASH ? isCached(pc) : inRam(pc))) break;
      r[PC] = pc + 2;
      const taken = execute(fetch(pc), pc);
      if (!taken) {
        r[PC] = pc;
        break;
      }
      cycles += taken;
    }
    return cycles;
  };
}
