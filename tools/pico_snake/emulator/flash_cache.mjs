// The RP2040's flash cache: 1,024 sets of two 8-byte lines.
// A miss takes 28 QSPI clocks, at half the CPU's speed.
const SETS = 1024, MISS_CYCLES = 56;
const newer = new Int32Array(SETS), older = new Int32Array(SETS);

/** Notes a read, and returns the cycles for which it stalls the CPU. */
export function stallFor(address) {
  const line = address >> 3, set = line & (SETS - 1);
  if (newer[set] === line) return 0;
  const hit = older[set] === line;
  older[set] = newer[set];
  newer[set] = line;
  return hit ? 0 : MISS_CYCLES;
}

/** Notes a read only if it hits. */
export function isCached(address) {
  const line = address >> 3, set = line & (SETS - 1);
  return newer[set] === line || (older[set] === line && !stallFor(address));
}

export function emptyCache() {
  newer.fill(0);
  older.fill(0);
}
