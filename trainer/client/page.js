// Puts a page on show.

import { header } from "./bar.js";
import { BLOCKS } from "./blocks.js";
import { sprite } from "./cards.js";
import { updateChildren } from "./children.js";
import { CONTROLS, resetChoices } from "./controls.js";
import { h } from "./dom.js";

/** @import { createTable } from "./table/index.js" */
/** @import { Art, Kit, Reply } from "./types.js" */

const DRAWERS = { ...BLOCKS, ...CONTROLS };

/**
 * @param {Art} art
 * @param {ReturnType<typeof createTable>} table
 */
export function createPage(art, table) {
  const top = h("header");
  const main = h("main", { id: "main", tabindex: -1 });
  const status = h("p", { class: "dt-status", role: "status" });
  const root = h("div", { id: "trainer" }, top, main, status, sprite(art));
  let topShown = "";

  /**
   * @param {Reply} page
   * @param {number | null} scrollTo for a page at a new address
   */
  function show(page, scrollTo) {
    /** @type {Kit} */
    const kit = {
      art,
      words: page.words,
      draw(block) {
        if (typeof block === "string") return document.createTextNode(block);
        if (block.type === "Table") scene = block.scene;
        return DRAWERS[block.type](block, kit);
      },
    };
    let scene = null;
    const nodes = page.blocks.map(kit.draw);
    const topWanted = JSON.stringify([page.bar, page.title]);
    if (topShown !== topWanted) {
      topShown = topWanted;
      document.title = page.title;
      document.documentElement.lang = page.lang;
      updateChildren(top, header(page));
    }
    if (scrollTo !== null && !scene) main.replaceChildren();
    updateChildren(main, nodes);
    if (scrollTo !== null) window.scrollTo(0, scrollTo);
    if (scene) {
      if (!table.isConnected) main.querySelector(".dt-table")?.append(table);
      table.show(scene);
    } else if (scrollTo !== null) startAt(main);
  }

  return { root, status, show, settle: () => resetChoices(main) };
}

/**
 * A new page opens at the place that its link names. Whoever came by keyboard carries on at the next thing to do.
 * @param {HTMLElement} main
 */
function startAt(main) {
  const named = main.querySelector("[data-start]");
  if (named instanceof HTMLElement) return goTo(named);
  if (!("keyboard" in document.documentElement.dataset) || document.activeElement !== document.body) return;
  const next = main.querySelector("a.dt-primary, input[type=text]");
  (next instanceof HTMLElement ? next : main).focus({ preventScroll: true });
}

/** @param {HTMLElement} place */
export function goTo(place) {
  place.scrollIntoView({ block: place.matches("section, main") ? "start" : "center" });
  place.focus({ preventScroll: true });
}
