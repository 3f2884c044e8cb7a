// The panel on a canvas, and the buzzer on the speakers.
const element = (id) => document.getElementById(id);

function makeScreen(width, height) {
  const canvas = Object.assign(element("screen"), { width, height });
  const context = canvas.getContext("2d");
  const image = context.createImageData(width, height);
  new ResizeObserver(([{ contentRect: room }]) => {
    const fit = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    // Whole pixels are crisper, but not worth much of the size.
    const scale = Math.floor(fit) >= 0.85 * fit ? Math.floor(fit) : fit;
    canvas.style.width = `${(width * scale) / devicePixelRatio}px`;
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

// Returns a function that shows and sounds the board as it now is.
export function makeOutput(python, page) {
  const { circuit } = page;
  const { panel } = circuit;
  const draw = makeScreen(panel.width, panel.height);
  const buzz = makeBuzzer();
  return () => {
    const picture = page.new_picture();
    if (picture) {
      draw(python._module.HEAPU8.subarray(picture), circuit.brightness());
      element("asleep").hidden = panel.showing;
    }
    buzz(document.hidden ? 0 : circuit.tone);
  };
}
