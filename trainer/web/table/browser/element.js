// The <durak-table> element. It outlives reruns, and a short absence from the page, so that cards can glide.

const tables = new Map();

class DurakTable extends HTMLElement {
  static show(parent, scene) {
    if (!tables.has(scene.key)) tables.set(scene.key, new DurakTable(scene.key));
    const table = tables.get(scene.key);
    if (table.parentNode !== parent) parent.append(table);
    receive(table.view, scene);
  }

  constructor(key) {
    super();
    const root = this.attachShadow({ mode: "open" });
    const names = "screen heading text felt boxes cards reply verdict caption tip options controls palette tracker clock";
    const nodes = Object.fromEntries(names.split(" ").map((name) => [name, el("div", name)]));
    const roles = { felt: "group", verdict: "status", caption: "status", clock: "timer" };
    for (const [name, role] of Object.entries(roles)) nodes[name].setAttribute("role", role);
    nodes.text.setAttribute("aria-live", "polite");
    for (const row of [nodes.options, nodes.controls]) row.classList.add("buttons");
    nodes.felt.append(nodes.boxes, nodes.cards);
    nodes.reply.append(nodes.verdict, nodes.tip);
    nodes.screen.append(nodes.heading, nodes.text, nodes.felt, nodes.options, nodes.palette);
    nodes.screen.append(nodes.reply, nodes.controls, nodes.tracker);
    root.append(el("style", "", STYLE), picture("sprite", "0 0 0 0", `<defs>${ART.parts}</defs>`), nodes.screen);
    this.view = { key, host: this, root, nodes, scene: null, chosen: [], frames: [], queue: [], tried: null, waiting: null };
  }

  connectedCallback() {
    const { view } = this;
    clearTimeout(this.farewell);
    this.listening = new AbortController();
    listen(view, this.listening.signal);
    const refit = () => {
      const size = () => `${view.nodes.felt.clientWidth} ${view.nodes.felt.clientHeight}`;
      if (!view.scene || !this.isConnected) return;
      fit(view);
      if (size() !== view.size) drawFelt(view, false);
    };
    addEventListener("resize", refit, { signal: this.listening.signal });
    // The page's block changes size when something above the table appears and pushes it down.
    this.watcher = new ResizeObserver(() => requestAnimationFrame(refit));
    const block = this.getRootNode().host.closest("[data-testid=stVerticalBlock]");
    for (const node of [this, block]) if (node) this.watcher.observe(node);
  }

  disconnectedCallback() {
    const { view } = this;
    this.listening.abort();
    this.watcher.disconnect();
    this.farewell = setTimeout(() => {
      [view.frameTimer, view.clockTimer, view.waiting?.timer].forEach(clearTimeout);
      tables.delete(view.key);
    }, 500);
  }
}

if (!customElements.get("durak-table")) customElements.define("durak-table", Object.assign(DurakTable, { senders }));

export default function ({ data: [key], setTriggerValue }) {
  customElements.get("durak-table").senders.set(key, setTriggerValue);
}
