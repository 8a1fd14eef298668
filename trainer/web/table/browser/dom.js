// Small builders for elements and for pictures from the sprite. Text only ever goes in as text.

function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
  return node;
}

// Rebuilds a node's children only when what they show has changed, so that nothing flickers or is announced twice.
function fill(node, shown, build) {
  const signature = JSON.stringify(shown ?? null);
  if (node.signature === signature) return;
  node.signature = signature;
  node.replaceChildren(...build().filter(Boolean));
}

// Keeps one child for each item's key, in the items' order, and returns the children that are no longer wanted.
function keyed(parent, items, create, update) {
  const old = parent.byKey ?? new Map();
  parent.byKey = new Map(items.map((item) => [item.key, old.get(item.key) ?? create(item)]));
  const wanted = new Set(parent.byKey.values());
  let next = parent.firstChild;
  for (const item of items) {
    const node = parent.byKey.get(item.key);
    while (next && !wanted.has(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    update(node, item);
  }
  return [...old.values()].filter((node) => !wanted.has(node));
}

// `markup` is always our own art, never anything from a scene.
function picture(className, viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.innerHTML = markup;
  return setAttributes(svg, { class: className, viewBox, "aria-hidden": true });
}

const ICONS = {
  right: "M5 12.5l4.5 4.5L19 7.5",
  wrong: "M7 7l10 10M17 7L7 17",
  neutral: "M12 11v7M12 6.5v.1",
  hint: "M9.5 20h5M10 16.5c0-3-3.5-3.5-3.5-7a5.5 5.5 0 0 1 11 0c0 3.5-3.5 4-3.5 7z",
  back: "M14.5 5l-7 7l7 7",
  attack: "M12 6v12M6 12h12",
  transfer: "M5 15q2-7 13-6M14 4.5l4.5 4.5l-4.5 4.5",
};

const rankOf = (code) => code.slice(0, -1);
const suitOf = (code) => code.slice(-1);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const icon = (name) => picture("icon", "0 0 24 24", `<path d="${ICONS[name]}"/>`);
const avatar = (animal) => picture("avatar", "0 0 40 40", `<use href="#animal-${Number(animal)}"/>`);

function suitPicture(scene, suit) {
  const svg = picture("suit", "-11 -11 22 22", `<use href="#suit-${suit}"/>`);
  svg.style.color = scene.colours[suit];
  return svg;
}

function cardPicture(scene, code) {
  if (!code) return picture("face", "0 0 100 140", '<use href="#blank"/><use href="#back"/>');
  const svg = picture("face", "0 0 100 140", ART.faces[scene.indices[rankOf(code)]].replaceAll("?", suitOf(code)));
  svg.style.color = scene.colours[suitOf(code)];
  return svg;
}

// A card reduced to its corner, for the tracker and the palette.
function chipPicture(scene, code) {
  const index = `<use href="#index-${scene.indices[rankOf(code)]}" x="6" y="4"/>`;
  const svg = picture("corner", "0 0 50 32", `${index}<use href="#suit-${suitOf(code)}" x="38" y="16"/>`);
  svg.style.color = scene.colours[suitOf(code)];
  return svg;
}

const toneOf = (mark) => (typeof mark?.right === "boolean" ? (mark.right ? "right" : "wrong") : null);

function markBadge(mark) {
  const tone = toneOf(mark);
  if (!tone && (mark?.count ?? null) === null) return null;
  return el("span", `mark ${tone ?? ""}`, tone && icon(tone), mark.count);
}

function spoken(scene, mark, ...parts) {
  return [...parts, scene.words[toneOf(mark)], mark?.count].filter((part) => part || part === 0).join(", ");
}
