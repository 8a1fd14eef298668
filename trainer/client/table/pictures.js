// Cards, suits, icons and marks, and what a screen reader is told of them.

import { classes, el, picture, setAttributes } from "../dom.js";
import { rankOf, suitOf } from "./state.js";

/** @import { Mark, Scene, View } from "./types.js" */

/** @type {Record<string, string>} */
const ICONS = {
  right: "M5 12.5l4.5 4.5L19 7.5",
  wrong: "M7 7l10 10M17 7L7 17",
  neutral: "M12 11v7M12 6.5v.1",
  hint: "M9.5 20h5M10 16.5c0-3-3.5-3.5-3.5-7a5.5 5.5 0 0 1 11 0c0 3.5-3.5 4-3.5 7z",
  back: "M14.5 5l-7 7l7 7",
  attack: "M12 6v12M6 12h12",
  transfer: "M5 15q2-7 13-6M14 4.5l4.5 4.5l-4.5 4.5",
};

/** @param {string} name */
export const icon = (name) => picture("icon", "0 0 24 24", `<path d="${ICONS[name]}"/>`);

/** @param {number} [animal] */
export const avatar = (animal) => picture("avatar", "0 0 40 40", `<use href="#animal-${Number(animal)}"/>`);

/** @param {Scene} scene @param {string} suit @param {SVGElement} svg */
function inColour(scene, suit, svg) {
  svg.style.color = scene.colours[suit];
  return svg;
}

/** @param {Scene} scene @param {string} suit */
export const suitPicture = (scene, suit) =>
  inColour(scene, suit, picture("suit", "-11 -11 22 22", `<use href="#suit-${suit}"/>`));

/** @param {View} view @param {string | null} [code] none for a card that lies face down */
export function cardPicture({ scene, art }, code) {
  if (!code) return picture("face", "0 0 100 140", '<use href="#blank"/><use href="#back"/>');
  const face = art.faces[scene.indices[rankOf(code)]].replaceAll("?", suitOf(code));
  return inColour(scene, suitOf(code), picture("face", "0 0 100 140", face));
}

/** A card reduced to its corner, for the tracker and the palette. @param {Scene} scene @param {string} code */
export function chipPicture(scene, code) {
  const index = `<use href="#index-${scene.indices[rankOf(code)]}" x="6" y="4"/>`;
  const corner = `${index}<use href="#suit-${suitOf(code)}" x="38" y="16"/>`;
  return inColour(scene, suitOf(code), picture("corner", "0 0 50 32", corner));
}

/** Cards named in a sentence, like 9♦, stand out in their suit's colour. @param {string} sentence */
export function withSuits(sentence) {
  return sentence.split(/((?:10|[2-9JQKAВДКТ])?[♠♥♦♣]\uFE0E?)/).map((piece, i) => {
    return i % 2 ? el("span", `named ${"SHDC"[[..."♠♥♦♣"].findIndex((sign) => piece.includes(sign))]}`, piece) : piece;
  });
}

/** @param {Mark | null} [mark] */
export const toneOf = (mark) => (typeof mark?.right === "boolean" ? (mark.right ? "right" : "wrong") : null);

/** @param {Mark | null} [mark] */
export function markBadge(mark) {
  const tone = toneOf(mark);
  if (!mark || (!tone && mark.count === null)) return null;
  return el("span", classes("mark", tone), tone && icon(tone), mark.count);
}

/** @param {Scene} scene @param {Mark | null | undefined} mark @param {(string | false | null | undefined)[]} parts */
export function spoken(scene, mark, ...parts) {
  const tone = toneOf(mark);
  return [...parts, tone && scene.words[tone], mark?.count?.toString()].filter(Boolean).join(", ");
}

/** Makes it a button, a picture with a name, or nothing at all to a screen reader.
 * @param {Element} node @param {string | null} [label] @param {boolean | null} [pressed] */
export function describe(node, label, active = false, pressed = null) {
  const role = active ? "button" : label ? "img" : null;
  setAttributes(node, { role, tabindex: active ? 0 : null, "aria-label": label || null });
  return setAttributes(node, { "aria-hidden": role ? null : true, "aria-pressed": active ? pressed : null });
}
