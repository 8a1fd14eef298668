// Small builders for elements. Text only ever goes in as text.

/** @typedef {Node | string | number | false | null | undefined} Child Anything empty or false is left out. */

/** @type {WeakMap<Element, string>} */
const signatures = new WeakMap();
/** @type {WeakMap<Element, Map<string, Element>>} */
const childrenByKey = new WeakMap();

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => (typeof child === "number" ? String(child) : child || []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} [className] @param {Child[]} children
 */
export function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...present(children));
  return node;
}

/**
 * Null and undefined remove an attribute. One that stays the same is not touched.
 * @template {Element} E
 * @param {E} node @param {Record<string, string | number | boolean | null | undefined>} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * Properties go by their CSS names, and "" removes one. One that stays the same is not touched.
 * @param {ElementCSSInlineStyle} node @param {Record<string, string | number>} properties
 */
export function setStyle({ style }, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (style.getPropertyValue(name) !== String(value)) style.setProperty(name, String(value));
  }
}

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Rebuilds a node's children only when what they show has changed, so that nothing flickers or is announced twice.
 * @param {Element} node @param {unknown} shown @param {() => Child[]} build
 */
export function fill(node, shown, build) {
  const signature = JSON.stringify(shown ?? null);
  if (signatures.get(node) === signature) return;
  signatures.set(node, signature);
  node.replaceChildren(...present(build()));
}

/**
 * Keeps one child for each item's key, in the items' order. Returns the children that the caller should remove.
 * @template {{key: string}} Item
 * @template {Element} E
 * @param {Element} parent @param {Item[]} items
 * @param {(item: Item) => E} create @param {(node: E, item: Item) => void} update
 */
export function keyed(parent, items, create, update) {
  const old = /** @type {Map<string, E>} */ (childrenByKey.get(parent) ?? new Map());
  const nodes = items.map((item) => old.get(item.key) ?? create(item));
  childrenByKey.set(parent, new Map(items.map((item, i) => [item.key, nodes[i]])));
  /** @type {Set<Node>} */
  const wanted = new Set(nodes);
  let next = parent.firstChild;
  for (const [i, node] of nodes.entries()) {
    while (next && !wanted.has(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, items[i]);
  }
  return [...old.values()].filter((node) => !wanted.has(node));
}

/**
 * `markup` must be the app's own art, never anything that a user wrote.
 * @param {string} className @param {string} viewBox @param {string} markup
 */
export function picture(className, viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.innerHTML = markup;
  return setAttributes(svg, { class: className, viewBox, "aria-hidden": true });
}
