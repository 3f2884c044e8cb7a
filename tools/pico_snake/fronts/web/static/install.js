// "Put it on my Pico". The files are made when the site is built: see downloads.py.
const element = (id) => document.getElementById(id);

async function save({ stored, name }, download) {
  // Stored packed, at a quarter of the size. Unpacking also checks that it is whole.
  const unpacked = (await download(stored)).body.pipeThrough(new DecompressionStream("gzip"));
  const href = URL.createObjectURL(await new Response(unpacked).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// `board` is an entry of boards.json.
export function offerDownloads({ title, wiring, lacks, picos, ...files }, download) {
  element("install-board").textContent = title;
  element("picos").textContent = picos;
  element("lacks").textContent = lacks.length ? `These do not fit this board, and are left out: ${lacks.join(", ")}.` : "";
  element("wiring").hidden = !wiring;
  element("with-uf2").hidden = !files.uf2;
  element("without-uf2").hidden = Boolean(files.uf2);
  for (const kind of ["uf2", "zip"]) {
    const [button, problem] = [element(kind), element(`${kind}-problem`)];
    button.onclick = async () => {
      [button.disabled, problem.textContent] = [true, ""];
      await save(files[kind], download).catch(() => {
        problem.textContent = `${files[kind].stored} is missing or damaged. Check your connection, and try again.`;
      });
      button.disabled = false;
    };
  }
  const opener = element("open-install");
  opener.hidden = false;
  opener.onclick = () => {
    if (wiring) element("wiring-link").href = element("wiring-picture").src = wiring;
    opener.blur(); // Or it would get the focus back, and take the game's next Enter.
    element("install").showModal();
  };
}
