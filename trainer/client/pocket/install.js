// The service worker as the page sees it: the first download, and taking up an update at a start.

import { BASE } from "../visitor.js";

/**
 * Ends when the app's files are on this device, or cannot be: the app then runs from the network.
 * @param {(share: number) => void} progress
 */
export async function install(progress) {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  serviceWorker.onmessage = ({ data }) => serviceWorker.controller || progress(data);
  if (serviceWorker.controller) return takeUpUpdate();
  const registration = await serviceWorker.register(`${BASE}service.js`).catch(() => null);
  const worker = registration?.installing;
  if (!worker) return;
  await new Promise((done) => {
    serviceWorker.oncontrollerchange = done;
    worker.onstatechange = () => worker.state === "redundant" && done(null);
  });
}

/** One that was downloaded earlier takes over now, unless another tab is still using the old files. */
async function takeUpUpdate() {
  const registration = await navigator.serviceWorker.getRegistration();
  const { waiting } = registration ?? {};
  if (!waiting) return void registration?.update().catch(() => {});
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over", [port2]);
  await new Promise((goOn) => {
    port1.onmessage = goOn;
    setTimeout(goOn, 3000); // a browser may put the change off for minutes
  });
}
