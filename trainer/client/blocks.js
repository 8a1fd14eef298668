// The blocks that only show something.

import { h, svg } from "./elements.js";
import { icon } from "./icons.js";

/** @param {string} picture */
const pictureUrl = (picture) => `data:image/svg+xml,${encodeURIComponent(picture)}`;

/** @param {Record<string, unknown>} wanted */
export const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");

/** @type {import("./types.js").Drawers} */
export const BLOCKS = {
  Box: ({ tag, attributes, blocks }, { draw }) => h(tag, attributes, ...blocks.map(draw)),

  Heading: ({ title, line, back }, { words }) =>
    h(
      "div",
      { class: "dt-heading" },
      back && h("a", { href: back, "aria-label": words.back }, icon("back")),
      h("div", {}, h("h1", {}, title), line && h("p", {}, line)),
    ),

  Notice: ({ words, kind }) =>
    h(
      "div",
      { class: `dt-notice dt-${kind}`, role: kind === "warning" ? "alert" : "status" },
      icon(kind === "good" ? "tick" : kind),
      h("p", {}, words),
    ),

  Picture: ({ svg: picture, description, width }) =>
    h("img", { class: width && "dt-picture", src: pictureUrl(picture), alt: description, width }),

  Icon: ({ name }) => icon(name),

  CardFace({ card, description, kind }, { art }) {
    const face = card ? art.faces[card.index].replaceAll("?", card.suit) : '<use href="#blank"/><use href="#back"/>';
    const named = description ? { role: "img", "aria-label": description } : {};
    return h("span", { class: `dt-face ${kind}`, style: card && `color:${card.colour}`, ...named }, svg("0 0 100 140", face));
  },

  Meter: ({ done, total, words }) =>
    h(
      "span",
      { class: "dt-meter" },
      h("i", { style: `--share:${Math.floor((100 * done) / Math.max(total, 1))}%` }),
      words ?? `${done}/${total}`,
    ),

  Tile: ({ title, link, line, icon: name, picture, progress, done, here, primary }, { words, draw }) =>
    h(
      "a",
      { class: classes({ "dt-tile": true, "dt-primary": primary, "dt-reached": here && !done }), href: link },
      picture ? h("img", { src: pictureUrl(picture), alt: "" }) : name && h("span", { class: "dt-medal" }, icon(name)),
      h("span", { class: "dt-words" }, h("b", {}, title), line && h("span", {}, line), progress && draw(progress)),
      done
        ? h("span", { class: "dt-tick", role: "img", "aria-label": words.done }, icon("tick"))
        : here && h("span", { class: "dt-here" }, words.here),
    ),

  Link: ({ words, link, primary }) => h("a", { class: classes({ "dt-button": true, "dt-go": primary }), href: link }, words),

  Fold: ({ id, title, blocks, open }, { draw }) =>
    h(
      "details",
      { class: "dt-fold", "data-key": id, open },
      h("summary", {}, title),
      h("div", { class: "dt-stack" }, ...blocks.map(draw)),
    ),

  // The table is one lasting element, which page.js puts here.
  Table: () => h("div", { class: "dt-table", "data-own-content": true }),
};
