// The client in Streamlit: requests go out by a component's trigger, and replies come back as its data.

import { start } from "./app.js";
import { createLine } from "./line.js";

/** @type {(name: string, value: object) => void} */
let setTriggerValue;
/** @type {Promise<ReturnType<typeof createLine>> | undefined} */
let started;

/** @param {{setTriggerValue: typeof setTriggerValue}} component */
export function connect(component) {
  ({ setTriggerValue } = component);
  if (!started) keepHead();
  started ??= start((on) => createLine(on, (request) => setTriggerValue("request", request)));
}

/** @param {{data: [string]}} component */
export async function receive({ data: [reply] }) {
  (await started)?.received(JSON.parse(reply));
}

// Streamlit gives the tab its own title and icon as it runs.
function keepHead() {
  const icon = new URL("icon.svg", import.meta.url).href;
  let title = document.title;
  const restore = () => {
    if (document.title !== "Streamlit") title = document.title;
    else if (title !== document.title) document.title = title;
    for (const link of document.querySelectorAll("link[rel~=icon]")) {
      if (link.getAttribute("href") !== icon) link.setAttribute("href", icon);
    }
  };
  new MutationObserver(restore).observe(document.head, { subtree: true, childList: true, attributeFilter: ["href"] });
  restore();
}
