// The page's data, and the one way in which anything gets onto the page: strings go in as text.

const data = JSON.parse(document.getElementById("data").textContent);

/** `what` is a tag and its classes, such as "p.note". Children that are false are left out. */
function make(what, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag);
  element.className = classes.join(" ");
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function having(element, properties) {
  return Object.assign(element, properties);
}

function picture(name) {
  return having(make("img"), { src: data.art[name], alt: "" });
}

function showPage(title, extras, main) {
  document.title = `${title} - Pico Snake`;
  const about = make("span.about", data.title);
  document.body.replaceChildren(make("header", picture("mark"), make("h1", title), about, ...extras), main);
}

for (const [name, colour] of Object.entries(data.art.colours)) {
  document.documentElement.style.setProperty(`--${name}`, colour);
}
