// Pixels out, buttons in. Everything else is Python: see page.py.
import { loadMicroPython } from "./micropython.js";

const SAVES = "pico-snake-saves";
// After a longer hiccup the game carries on from where it was, and does not race.
const LONGEST_FRAME_MS = 50;
const ARROWS = { UP: "▲", DOWN: "▼", LEFT: "◀\ufe0e", RIGHT: "▶\ufe0e" };

const element = (id) => document.getElementById(id);
// Revalidated, so that the files of an updated site are never mixed with cached ones.
const load = async (url) => (await fetch(url, { cache: "no-cache" })).json();
const report = (text) => (element("status").textContent = text);
const keyName = (event) => (event.key === " " ? "space" : event.key.replace("Arrow", "").toLowerCase());

function showBoard(boards, board) {
  const picker = element("boards");
  for (const { wiring } of boards) {
    picker.add(new Option(wiring.title, wiring.name, false, wiring === board.wiring));
  }
  picker.onchange = () => (location.search = new URLSearchParams({ board: picker.value }));
  for (const button of document.querySelectorAll("[data-role]")) {
    const label = board.wiring.buttons[button.dataset.role]?.label;
    Object.assign(button, { hidden: !label, textContent: ARROWS[label] ?? label, tabIndex: -1 });
    button.ariaLabel = label;
  }
  for (const [keys, meaning] of board.help) {
    const item = element("help").appendChild(document.createElement("li"));
    item.append(Object.assign(document.createElement("kbd"), { textContent: keys }), meaning);
  }
}

function makeScreen({ width, height }) {
  const canvas = Object.assign(element("screen"), { width, height });
  const context = canvas.getContext("2d");
  const image = context.createImageData(width, height);
  new ResizeObserver(([{ contentRect: room }]) => {
    const fit = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    // Whole pixels are crisper, but not worth half the size.
    canvas.style.width = `${(width * (fit < 2 ? fit : Math.floor(fit))) / devicePixelRatio}px`;
  }).observe(element("room"));
  return (rgb565, brightness) => {
    const rgba = image.data.fill(255);
    const [perFiveBits, perSixBits] = [(255 / 31) * brightness, (255 / 63) * brightness];
    for (let from = 0, to = 0; to < rgba.length; from += 2, to += 4) {
      const colour = (rgb565[from] << 8) | rgb565[from + 1];
      rgba[to] = (colour >> 11) * perFiveBits;
      rgba[to + 1] = ((colour >> 5) & 63) * perSixBits;
      rgba[to + 2] = (colour & 31) * perFiveBits;
    }
    context.putImageData(image, 0, 0);
  };
}

function makeBuzzer() {
  let oscillator, volume;
  return (hz) => {
    // The first tone follows a press, and a browser allows no sound before one.
    if (hz && !oscillator) {
      const audio = new AudioContext();
      oscillator = new OscillatorNode(audio, { type: "square" });
      volume = new GainNode(audio);
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start();
    }
    if (!oscillator) return;
    if (hz && oscillator.context.state === "suspended") oscillator.context.resume();
    if (hz) oscillator.frequency.value = hz;
    volume.gain.value = hz ? 0.05 : 0;
  };
}

function connectButtons(keyboard, roles) {
  const move = (key, isDown) => {
    document.querySelector(`[data-role="${roles[key]}"]`).classList.toggle("down", isDown);
    keyboard[isDown ? "down" : "up"](key);
  };
  onkeydown = onkeyup = (event) => {
    const isDown = event.type === "keydown";
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || event.target === element("boards");
    if (!roles[keyName(event)] || (isDown && isForBrowser)) return;
    event.preventDefault();
    if (!event.repeat) move(keyName(event), isDown);
  };
  onblur = () => Object.keys(roles).forEach((key) => move(key, false));

  // A thumb may slide from one button to the next without lifting.
  const touched = new Map();
  const follow = (event, isDown) => {
    const role = isDown && document.elementFromPoint(event.clientX, event.clientY)?.dataset.role;
    // Sliding across the middle of the pad must not pause the game.
    const key = role && (role !== "push" || event.type === "pointerdown") ? `touch-${role}` : null;
    const before = touched.get(event.pointerId);
    if (before && before !== key) move(before, false);
    if (key && before !== key) move(key, true);
    if (isDown) touched.set(event.pointerId, key);
    else touched.delete(event.pointerId);
  };
  element("handheld").onpointerdown = (event) => {
    element("boards").blur();
    follow(event, true);
  };
  element("handheld").oncontextmenu = (event) => event.preventDefault();
  onpointermove = (event) => touched.has(event.pointerId) && follow(event, true);
  onpointerup = onpointercancel = (event) => follow(event, false);
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    report("This browser refuses to store data, so records last only until the page is closed.");
  }
}

async function main() {
  const [python, boards] = await Promise.all([loadMicroPython(), load("boards.json")]);
  const wanted = new URLSearchParams(location.search).get("board");
  const board = boards.find(({ wiring }) => wiring.name === wanted) ?? boards[0];
  showBoard(boards, board);
  for (const [path, data] of Object.entries(await load(`firmware-${boards.indexOf(board)}.json`))) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)));
  }
  report("");
  const saves = withStorage((storage) => storage.getItem(SAVES)) ?? "{}";
  const seed = Math.floor(Math.random() * 2 ** 30);
  const page = python.pyimport("pico_snake.fronts.web.page").Page(JSON.stringify(board), saves, seed);
  const { circuit, files } = page;
  const draw = makeScreen(board.wiring.display);
  const buzz = makeBuzzer();
  connectButtons(page.keyboard, board.keys);

  let storedWrites = 0;
  const store = () => {
    if (files.writes !== storedWrites) withStorage((storage) => storage.setItem(SAVES, page.saves()));
    storedWrites = files.writes;
  };
  document.onvisibilitychange = () => {
    if (!document.hidden) return;
    page.leave();
    store();
    buzz(0);
  };
  // Another tab has saved. Start again from its files, or ours would overwrite them.
  onstorage = (event) => {
    if (event.key !== SAVES) return;
    document.onvisibilitychange = null;
    location.reload();
  };

  for (let last = await new Promise(requestAnimationFrame); ; ) {
    const now = await new Promise(requestAnimationFrame);
    page.run(Math.round(Math.min(now - last, LONGEST_FRAME_MS) * 1000));
    last = now;
    const picture = page.new_picture();
    if (picture) draw(python._module.HEAPU8.subarray(picture), circuit.brightness());
    buzz(circuit.tone);
    store();
  }
}

main().catch((error) => report(error.message));
