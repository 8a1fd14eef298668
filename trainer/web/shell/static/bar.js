// Draws the bar, and opens the address that a page has asked for.

const drawn = new WeakMap();
let lastMove;

export default function ({ data, parentElement }) {
  document.documentElement.lang = data.lang;
  document.documentElement.style.setProperty("--dt-upload", JSON.stringify(data.upload));
  const header =
    parentElement.querySelector("header") ?? parentElement.appendChild(document.createElement("header"));
  if (drawn.get(header) !== data.html) {
    const controls = () => [...header.querySelectorAll("a, button")];
    const focused = controls().indexOf(document.activeElement);
    header.innerHTML = data.html;
    drawn.set(header, data.html);
    controls()[focused]?.focus();
  }
  if (data.move && data.move !== lastMove) {
    lastMove = data.move;
    const link = header.appendChild(Object.assign(document.createElement("a"), { href: data.destination }));
    link.click();
    link.remove();
  }
}
