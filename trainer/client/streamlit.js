// The client in Streamlit: requests go out by a component's trigger, and replies come back as its data.

import { start } from "./app.js";

/** @type {(name: string, value: object) => void} */
let setTriggerValue;
/** @type {ReturnType<typeof start> | undefined} */
let started;

/** @param {{setTriggerValue: typeof setTriggerValue}} component */
export function connect(component) {
  ({ setTriggerValue } = component);
  started ??= start({
    trigger: (request) => setTriggerValue("request", request),
    // Streamlit takes this for the Back button. Untold, it would put its last page back in the address bar.
    routeChanged: () => dispatchEvent(new PopStateEvent("popstate")),
  });
}

/** @param {{data: [string]}} component */
export async function receive({ data: [reply] }) {
  (await started)?.(JSON.parse(reply));
}
