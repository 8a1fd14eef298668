// The client: it sends each link and tap in turn, and shows the page that comes back.

import { save } from "./files.js";
import { listen } from "./input.js";
import { createPage } from "./page.js";
import { createTable } from "./table/index.js";
import { BASE } from "./visitor.js";

/** @import { Line, LineEvents, Reply, UserEvent } from "./types.js" */

/**
 * An event on the page at `address` or, without one, the opening of that address.
 * @typedef {{address: string, event?: UserEvent, heavy?: boolean, step?: boolean, scroll?: number, done?: () => void}} Task
 */

const VERSION = new URL(".", import.meta.url).pathname.split("/").reverse()[1];
const SLOW_MS = 700;

const here = () => location.href.split("#")[0].slice(BASE.length);
/** @param {string} address */
const routeOf = (address) => address.split("?")[0];

/**
 * @template {Line} L
 * @param {(on: LineEvents) => L} createLine
 */
export async function start(createLine) {
  /** @type {Task[]} */
  const tasks = [];
  /** @type {Reply | null} */
  let shown = null;
  let address = here();
  let offline = false;
  let trouble = "";

  const line = createLine({ news: (reply) => show(reply, { address }), online, waiting });
  const assets = await (await fetch(new URL("assets.json", import.meta.url))).json();
  const page = createPage(assets.art, createTable(assets, send));

  /** @param {string} [word] */
  function tell(word = offline ? "offline" : "") {
    const words = shown ? (!offline && trouble) || (shown.words[word] ?? "") : "";
    if (page.status.textContent !== words) page.status.textContent = words;
  }

  /** @param {boolean} connected */
  function online(connected) {
    offline = !connected;
    if (!shown) return;
    page.root.toggleAttribute("data-offline", offline);
    tell();
    if (connected && shown.live && !tasks.length) add({ address });
  }

  /** @param {Reply} reply */
  function waiting(reply) {
    trouble = reply.trouble ?? "";
    if (shown) tell();
    else page.show(reply, null);
  }

  /**
   * @param {UserEvent} event
   * @returns {Promise<void>}
   */
  function send(event, heavy = false) {
    return new Promise((done) => add({ address, event, heavy, done }));
  }

  /** @param {Task} task */
  async function add(task) {
    if (tasks.push(task) > 1) return;
    page.root.dataset.busy = "";
    while (tasks.length) {
      const [next] = tasks;
      // An event is let go once the page that it was made on has been left.
      if (!next.event || next.address === address) await run(next);
      tasks.shift();
      next.done?.();
    }
    page.settle();
    delete page.root.dataset.busy;
  }

  /** @param {Task} task */
  async function run(task) {
    const memory = shown && routeOf(task.address) === routeOf(address) ? shown.memory : {};
    const slow = setTimeout(() => offline || tell("working"), SLOW_MS);
    const request = { address: task.address, memory, event: task.event };
    const reply = await line.ask(request, { heavy: Boolean(task.heavy), live: Boolean(shown?.live) });
    clearTimeout(slow);
    trouble = "";
    if (!reply) return tell("not-sent");
    // After Back, the address bar has moved on already.
    if (!tasks.some((later) => later !== task && later.scroll !== undefined)) show(reply, task);
  }

  /**
   * @param {Reply} reply
   * @param {Task} task
   */
  function show(reply, task) {
    const step = task.step || reply.newStep;
    const [from, to] = [here(), reply.movedTo ?? task.address];
    if (step && to !== from) {
      history.replaceState({ scroll: scrollY }, "");
      history.pushState({}, "", BASE + to);
    } else if (to !== from) history.replaceState(history.state, "", BASE + to);
    if (reply.version !== VERSION) return location.reload();
    for (const later of tasks) if (!step && later.event && later.address === task.address) later.address = here();
    address = here();
    page.show(reply, task.scroll ?? (step || !shown ? 0 : null));
    shown = reply;
    tell();
    if (reply.download) save(reply.download);
    if (reply.more) send({ kind: "press", id: "more" });
  }

  history.scrollRestoration = "manual";
  addEventListener("popstate", ({ state }) => add({ address: here(), scroll: state?.scroll ?? 0 }));
  // A tap may wait long for the database, and must not keep its user from the other pages.
  listen(page.root, { send, open: (link) => (trouble ? location.assign(link) : add({ address: link, step: true })) });
  // Streamlit's English "Connection error" dialog is never shown, and with this mark it does not freeze the page.
  page.root.dataset.reactAriaTopLayer = "true";
  document.body.append(page.root);
  add({ address });
  return line;
}
