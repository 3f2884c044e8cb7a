// The page of `run --html`.

const games = await unpack(data.recorded);
const [{ snakes, seed }] = games;
data.title += `, seed ${seed}`;
showPage(snakes.map((snake) => snake.name).join(" v "), [], new Viewer(games).element);
