// Making elements, and bringing those on show into line with new ones. Text only ever goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An attribute that is true is set empty, and one that is false or missing is left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) node.setAttribute(name, "");
    else if (value || value === 0 || value === "") node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @param {string} viewBox
 * @param {string} markup always our own art, never anything from a page
 */
export function svg(viewBox, markup) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  node.setAttribute("viewBox", viewBox);
  node.setAttribute("aria-hidden", "true");
  node.innerHTML = markup;
  return node;
}

/** @param {Node} node */
const keyOf = (node) =>
  `${node.nodeName} ${node instanceof Element ? (node.getAttribute("data-key") ?? node.classList[0]) : ""}`;

/**
 * Elements that are still wanted stay where they are, with their focus, their typed text and their folds.
 * @param {Element} shown
 * @param {Node[]} wanted
 */
export function updateChildren(shown, wanted) {
  const spare = [...shown.childNodes];
  const nodes = wanted.map((fresh) => {
    const key = keyOf(fresh);
    const at = spare.findIndex((old) => keyOf(old) === key);
    return at < 0 ? fresh : update(spare.splice(at, 1)[0], fresh);
  });
  spare.forEach((old) => old.remove());
  nodes.forEach((node, at) => {
    if (shown.childNodes[at] !== node) shown.insertBefore(node, shown.childNodes[at] ?? null);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!(old instanceof Element && fresh instanceof Element)) return Object.assign(old, { nodeValue: fresh.nodeValue });
  const names = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]);
  names.delete("open");
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  if (!old.hasAttribute("data-own-content")) updateChildren(old, [...fresh.childNodes]);
  return old;
}
