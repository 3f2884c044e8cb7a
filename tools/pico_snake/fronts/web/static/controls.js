// Keys and touches in, and the legend that explains them. What a key means is Python's: see keys.py.
const element = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const TRIANGLES = { "↑": "▲", "↓": "▼", "←": "◀\ufe0e", "→": "▶\ufe0e" };
const LEGEND_TAGS = { word: "span", key: "kbd", button: "b" };

// What is printed on each letter key, where the layout is not the one that names its position.
const printed = {};
navigator.keyboard?.getLayoutMap?.().then(
  (layout) => layout.forEach((letter, code) => (printed[code] = letter)),
  () => {}, // Refused in a frame; the keys are then learnt as they are pressed.
);

function keyName(event, positions) {
  if (positions.includes(event.code)) return event.code.slice(-1).toLowerCase();
  const name = event.key === " " ? "space" : event.key.replace("Arrow", "").toLowerCase();
  // A letter typed at some other position does not steer.
  return positions.includes(`Key${name.toUpperCase()}`) && name !== "p" ? "other" : name;
}

function connectKeys(board, move) {
  const picker = element("boards");
  const positions = Array.from(board.positions, (letter) => `Key${letter.toUpperCase()}`);
  onkeydown = onkeyup = (event) => {
    const isDown = event.type === "keydown";
    const opensPicker = event.target === picker && event.key === " ";
    if (isDown && (event.ctrlKey || event.metaKey || event.altKey || opensPicker || /^(Tab|Shift|F\d+)$/.test(event.key))) return;
    // An open picker keeps its keys to itself. A closed one would take them as a change of board.
    if (isDown) picker.blur();
    if (event.key.length === 1) printed[event.code] = event.key;
    const key = keyName(event, positions);
    if (board.keys[key] || key === "p") event.preventDefault();
    if (!event.repeat) move(key, isDown);
  };
}

function connectTouch(board, move) {
  for (const { role, label, side } of board.buttons) {
    const button = make("button", { textContent: TRIANGLES[label] ?? label, tabIndex: -1, ariaLabel: role });
    element(side).appendChild(button).dataset.role = role;
  }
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
  element("asleep").onpointerdown = () => [true, false].forEach((isDown) => move("other", isDown));
  element("handheld").oncontextmenu = (event) => event.preventDefault();
  onpointermove = (event) => touched.has(event.pointerId) && follow(event, true);
  onpointerup = onpointercancel = (event) => follow(event, false);
}

function showLegend(rows) {
  const part = ([kind, text]) => {
    const letter = kind === "key" && text !== "P" && printed[`Key${text}`];
    return make(LEGEND_TAGS[kind], { textContent: letter ? letter.toUpperCase() : text });
  };
  const holding = (tag, children) => {
    const parent = make(tag);
    parent.append(...children);
    return parent;
  };
  element("legend").replaceChildren(...rows.map((row) => holding("ul", row.map((entry) => holding("li", entry.map(part))))));
}

// Returns a function that brings the buttons and the legend up to date.
export function connectControls(board, keyboard) {
  const move = (key, isDown) => keyboard[isDown ? "down" : "up"](key);
  connectKeys(board, move);
  connectTouch(board, move);
  let shown;
  return () => {
    const [situation, held] = [keyboard.situation(), keyboard.held()];
    const state = JSON.stringify([situation, held, printed]);
    if (state === shown) return;
    shown = state;
    showLegend(board.legends[situation]);
    for (const button of document.querySelectorAll("[data-role]")) {
      button.classList.toggle("down", held.split(" ").includes(button.dataset.role));
    }
  };
}
