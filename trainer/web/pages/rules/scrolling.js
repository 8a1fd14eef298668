// Brings the rule that a link names into view, and makes the contents jump without a new history entry.

const opened = new WeakMap();
const SETTLING = 4000; // ms during which widgets and pictures above may still arrive and push the rule down

export default function ({ data: [topic], parentElement }) {
  document.addEventListener("click", jump);
  if (topic && opened.get(parentElement) !== topic) holdInView();
  opened.set(parentElement, topic);
  return () => document.removeEventListener("click", jump);
}

function jump(event) {
  const link = event.target.closest?.(".dt-contents a");
  if (!link) return;
  event.preventDefault();
  const chapter = document.querySelector(link.hash);
  chapter.scrollIntoView();
  chapter.focus({ preventScroll: true });
}

function holdInView() {
  const show = () => {
    const lit = document.querySelector(".dt-lit");
    lit?.scrollIntoView({ block: lit.matches("section") ? "start" : "center" });
    lit?.focus({ preventScroll: true });
  };
  const watcher = new ResizeObserver(show);
  watcher.observe(document.querySelector("[data-testid=stMainBlockContainer]"));
  const release = () => watcher.disconnect();
  for (const name of ["pointerdown", "wheel", "keydown"]) addEventListener(name, release, { once: true });
  setTimeout(release, SETTLING);
}
