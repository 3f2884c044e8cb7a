// The page of `tournament --html`. What is on show follows the address, so Back works.

const DEATHS = {
  wall: "hits walls",
  self: "hits itself",
  rival: "hits the rival",
  "head-on": "head-on",
  patrol: "hits patrols",
  error: "errors",
  timeout: "too slow",
  hunger: "starves",
  resigned: "resigns",
};
const MOST_ROWS = 18; // that can be read from the back of a room
const { table, fixtures, final, isDuel } = data;

const link = (what, address, ...children) => having(make(`a.${what}`, ...children), { href: `#${address}` });
const toTable = () => link("button", "", "Table");
const fixtureOf = (...places) => fixtures.findIndex(({ players }) => places.every((at) => players.includes(at)));
const percent = (count, row) => `${Math.round((100 * count) / row.games)}%`;

function deathBar(row) {
  const parts = row.deaths.map(([cause, count]) => {
    const part = having(make(`span.${cause}`), { title: `${DEATHS[cause]}: ${count}` });
    part.style.width = percent(count, row);
    return part;
  });
  return make("span.bar", parts);
}

function tableRow(row, at) {
  const [commonest] = row.deaths;
  const habit = commonest ? `${DEATHS[commonest[0]]} ${percent(commonest[1], row)}` : "never dies";
  const figures = isDuel
    ? [row.points, `${row.won}-${row.drew}-${row.games - row.won - row.drew}`]
    : [row.score.toFixed(1), row.best];
  return link(
    `row${row.isBuiltIn ? ".built-in" : ""}${final.includes(at) ? ".finalist" : ""}`,
    `bot/${at}`,
    make("span.rank", row.rank || "-"),
    having(make("span.name", row.name), { title: row.name }),
    make("span.points", row.retired ? "-" : figures[0]),
    make("span.record", row.retired ? "retired" : figures[1]),
    deathBar(row),
    make("span.habit", habit),
  );
}

function showTable() {
  const headings = ["", "Player", ...(isDuel ? ["Points", "W-D-L"] : ["Mean", "Best"]), "How it dies", ""];
  const classes = ["rank", "name", "points", "record", "how", "habit"];
  const heading = () => make("div.row.heading", headings.map((text, at) => make(`span.${classes[at]}`, text)));
  const rows = table.map(tableRow);
  const each = rows.length > MOST_ROWS ? Math.ceil(rows.length / 2) : rows.length;
  const columns = [rows.slice(0, each), rows.slice(each)].filter((column) => column.length);
  const leftOut = data.leftOut.length > 0 && make("details", make("summary", "Left out"), data.leftOut.map((line) => make("p", line)));
  const main = make("main.table", make("div.columns", columns.map((column) => make("div", heading(), column))), leftOut);
  main.style.setProperty("--rows", each + 1);
  const names = final.map((at) => table[at].name).join(" v ");
  showPage("Tournament", [final.length > 1 && link("button.final", "final/0", picture("trophy"), `The final: ${names}`)], main);
}

/** A pair's games go in twos, and the first of the fixture is the first snake in the first. */
function sideOf(place, fixture, number) {
  return isDuel ? fixtures[fixture].players.indexOf(place) ^ (number % 2) : 0;
}

function chip(place, fixture, game, number) {
  const side = sideOf(place, fixture, number);
  const result = game.winner === side ? "won" : game.winner === -1 ? "drew" : "lost";
  const label = isDuel ? result[0].toUpperCase() : game.snakes[0].score;
  const title = `Seed ${game.seed}: ${verdict(game)}`;
  return having(link(`chip.${result}`, `game/${fixture}/${number}/${place}`, label), { title });
}

async function showBot(place) {
  const row = table[place];
  const opponents = isDuel ? [...table.keys()].filter((at) => at !== place) : [place];
  const lines = [];
  for (const at of opponents) {
    const fixture = fixtureOf(place, at);
    if (fixture < 0 || (table[at].retired && !row.retired)) continue;
    const chips = (await unpack(fixtures[fixture].recorded)).map((game, number) => chip(place, fixture, game, number));
    lines.push(make("div.line", make("span.name", isDuel ? `v ${table[at].name}` : "Scores"), make("span.chips", chips)));
  }
  const deaths = row.deaths.map(([cause, count]) => make("span.key", make(`span.${cause}`), `${DEATHS[cause]} ${count}`));
  const merit = isDuel ? `${row.won} won of ${row.games}` : `a mean score of ${row.score.toFixed(1)}`;
  const standing = row.retired ? `Retired, as ${row.retired}` : `Place ${row.rank}, with ${merit}`;
  showPage(row.name, [toTable()], make("main.bot", make("p.summary", make("b", standing), deaths), make("div.lines", lines)));
}

async function showGame(fixture, number, place) {
  const game = (await unpack(fixtures[fixture].recorded))[number];
  const title = `${game.snakes.map((snake) => snake.name).join(" v ")}, seed ${game.seed}`;
  showPage(title, [link("button", `bot/${place}`, "Its games"), toTable()], new Viewer([game]).element);
}

/** The best two's games against each other in turn, or in a game for one, side by side. */
async function showFinal(number) {
  const theirs = isDuel ? [fixtureOf(...final)] : final.map((at) => fixtureOf(at));
  const [first, second] = await Promise.all(theirs.map((at) => unpack(fixtures[at].recorded)));
  const isWonBy = (side, at) =>
    isDuel
      ? first[at].winner === sideOf(final[side], theirs[0], at)
      : Math.sign(first[at].snakes[0].score - second[at].snakes[0].score) === (side ? -1 : 1);
  const tally = [0, 1].map((side) => [...first.keys()].filter((at) => at < number && isWonBy(side, at)).length);
  const [one, two] = final.map((at) => table[at].name);
  const title = `${one} ${tally.join(" : ")} ${two}`;
  if (number >= first.length) {
    const result = tally[0] === tally[1] ? "The final is drawn" : `${tally[0] > tally[1] ? one : two} wins the final`;
    return showPage("The final", [toTable()], make("main.cup", picture("trophy"), make("h2", result), make("p", title)));
  }
  const next = `final/${number + 1}`;
  const viewer = new Viewer([first[number], ...(second ? [second[number]] : [])], () => location.replace(`#${next}`));
  const buttons = [link("button", next, "Next"), link("button", `final/${first.length}`, "Result"), toTable()];
  showPage(title, [make("span", `Game ${number + 1} of ${first.length}`), ...buttons], viewer.element);
}

async function route() {
  const [page, ...numbers] = location.hash.slice(1).split("/");
  const show = { bot: showBot, game: showGame, final: showFinal }[page] ?? showTable;
  try {
    await show(...numbers.map(Number));
  } catch (error) {
    console.warn(error);
    showTable(); // the address is from an earlier page of this name
  }
}

// One at a time, or a page that is slow to unpack would cover the one that came after it.
let shown = route();
window.onhashchange = () => (shown = shown.then(route));
