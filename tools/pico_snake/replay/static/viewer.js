// Games side by side under one set of controls, with what each player said on the move on show.

const MOVES_A_SECOND = [2, 8, 24, 120];
const PAUSE_AT_THE_END_MS = 2500;
let pace = MOVES_A_SECOND[1];

function verdict(game) {
  const { snakes, winner } = game;
  const endings = snakes.filter((snake) => snake.ending).map((snake) => `${snake.name} ${snake.ending}`);
  if (endings.length > 1 && snakes[0].ending === snakes[1].ending) endings.splice(0, 2, `both ${snakes[0].ending}`);
  const won = snakes[winner]?.name;
  if (snakes.length === 1) return endings[0] ?? `${snakes[0].name} ${game.finish || "is still playing"}`;
  if (winner === null) return "both are still playing";
  const how = snakes.every((snake) => snake.ending) ? " on meals" : "";
  return `${endings.join(", and ") || "the field is full"}: ${won ? `${won} wins${how}` : "a draw"}`;
}

function faultOf({ reason, calls }) {
  const lines = calls.map(([number, text]) => make("div", make("b", `line ${number}  `), text));
  return make("pre.fault", lines, make("strong", reason));
}

function card(game, side, frame) {
  const snake = game.snakes[side];
  const { body, head, score, answer, way } = snake.at(frame);
  const fact = (name, ...value) => [make("dt", name), make("dd", ...value)];
  const printed = snake.printed?.[frame];
  const nothing = frame > snake.dropped ? "nothing" : "not kept; pico-snake run keeps more";
  const turnedBack = answer !== way && " is the way back, so it goes straight on";
  return make(
    `section.card.side${side}`,
    make("h3", make("span", snake.name), make("span.score", score)),
    make(
      "dl",
      fact("Head", `${place(head)}, length ${body.length}`),
      answer && fact(snake.printed ? "Returned" : "Chose", make("code", `"${answer}"`), turnedBack),
      snake.printed && fact("Printed", printed ? make("pre", printed) : make("i", nothing)),
    ),
    frame === game.last && snake.fault && faultOf(snake.fault),
  );
}

class Viewer {
  /** With `whenOver` it plays from the start, and then calls that. Otherwise it opens on the end. */
  constructor(games, whenOver) {
    this.games = games.map((game) => new Recording(game));
    this.last = Math.max(...this.games.map((game) => game.last));
    this.moves = Math.max(...this.games.map((game) => game.moves));
    this.whenOver = whenOver;
    this.fields = games.map(newField);
    this.notes = games.map(() => make("aside"));
    this.count = make("output");
    this.slider = having(make("input"), { type: "range", max: this.last, ariaLabel: "Move" });
    this.slider.oninput = () => this.stopAt(this.slider.valueAsNumber);
    this.playButton = having(make("button.play"), { onclick: () => this.toggle() });

    const step = (label, by) => having(make("button", label), { onclick: () => this.stopAt(this.frame + by) });
    const speeds = MOVES_A_SECOND.map((moves) => new Option(`${moves} a second`, moves, false, moves === pace));
    const speed = having(make("select", speeds), { ariaLabel: "Moves a second" });
    speed.onchange = () => (pace = Number(speed.value));
    this.element = make(
      "main.viewer",
      make("div.games", this.fields.map((field, at) => make("div.game", make("div.field", field), this.notes[at]))),
      make("div.controls", this.playButton, step("Back", -1), step("Step", 1), this.slider, this.count, speed),
    );
    document.onkeydown = (event) => this.press(event);
    this.stopAt(this.last);
    if (whenOver) this.toggle();
  }

  press(event) {
    const frame = { ArrowLeft: this.frame - 1, ArrowRight: this.frame + 1, Home: 0, End: this.last }[event.key];
    if (!this.element.isConnected || event.altKey || event.metaKey) return;
    if (event.key === " ") this.toggle();
    else if (frame === undefined) return;
    else this.stopAt(frame);
    event.preventDefault();
  }

  stopAt(frame) {
    clearTimeout(this.timer);
    this.isPlaying = false;
    this.show(Math.max(0, Math.min(frame, this.last)));
  }

  toggle() {
    if (this.isPlaying) return this.stopAt(this.frame);
    clearTimeout(this.timer);
    this.isPlaying = true;
    this.playFrom(this.frame === this.last ? 0 : this.frame);
  }

  playFrom(frame) {
    const later = (ms, then) => (this.timer = setTimeout(() => this.element.isConnected && then(), ms));
    const moves = Math.ceil(pace / 30);
    if (frame < this.last) {
      this.show(frame);
      later((1000 * moves) / pace, () => this.playFrom(frame + moves));
    } else {
      this.stopAt(frame);
      if (this.whenOver) later(PAUSE_AT_THE_END_MS, this.whenOver);
    }
  }

  show(frame) {
    this.frame = this.slider.value = frame;
    this.playButton.textContent = this.isPlaying ? "Pause" : "Play";
    this.count.textContent = frame < this.moves ? `Move ${frame + 1} of ${this.moves}` : `After ${frame} moves`;
    this.games.forEach((game, at) => {
      const own = Math.min(frame, game.last);
      drawField(this.fields[at], game, own, !this.isPlaying);
      const heading = own === game.last ? make("h2.verdict", verdict(game)) : make("h2", `Seed ${game.seed}`);
      this.notes[at].replaceChildren(heading, ...game.snakes.map((_, side) => card(game, side, own)));
    });
  }
}
