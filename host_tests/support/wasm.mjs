// Reads {interpreter, files, program} as JSON and runs the program on MicroPython for WebAssembly.
import { readFileSync } from "node:fs";

const { interpreter, files, program } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(interpreter);
// The collector runs only between calls from JavaScript, so a long program needs room.
const python = await loadMicroPython({ heapsize: 256 * 1024 * 1024 });
python.registerJsModule("interpreter", { interrupt: python._module._mp_sched_keyboard_interrupt });
for (const [path, data] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, Buffer.from(data, "base64"));
}
try {
  python.runPython(program);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
