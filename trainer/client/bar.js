// The bar at the top of a page.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { BarEntry, Reply } from "./types.js" */

const LOGO = new URL("icon.svg", import.meta.url).href;

/** @param {Reply} page */
export function header({ bar, words }) {
  if (!bar) return [];
  /** @param {string} kind */
  const entry = (kind) => (/** @type {BarEntry} */ { link, icon: name, label, current }) =>
    h("a", { class: kind, href: link, "aria-current": current && "page" }, icon(name), h("span", {}, label));
  const { lang, label } = bar.language;
  return [
    h("a", { class: "dt-skip", href: "#main" }, words.skip),
    h(
      "nav",
      { class: "dt-bar", "aria-label": words.menu },
      h("span", { class: "dt-brand" }, h("img", { src: LOGO, alt: "" }), words.name),
      ...bar.main.map(entry("dt-main")),
      h("button", { "data-press": "language", lang, "aria-label": label }, h("span", {}, lang.toUpperCase())),
      ...bar.side.map(entry("dt-side")),
    ),
  ];
}
