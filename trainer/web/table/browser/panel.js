// Draws everything around the felt: heading, text, verdict, buttons, palette and tracker.

function drawPanel(view) {
  const { scene, nodes } = view;
  const { heading } = scene;
  fill(nodes.heading, heading && { ...heading, clock: heading.clock !== null }, () =>
    heading ? headingParts(view, heading) : [],
  );
  fill(nodes.text, [scene.badge, scene.intro, scene.question], () => [
    scene.intro && el("p", "intro", ...withSuits(scene.intro)),
    scene.question && el("p", "question", ...withSuits(scene.question)),
    scene.badge && el("span", "badge", scene.badge),
  ]);
  drawVerdict(view);
  drawButtons(view);
  drawPalette(view);
  fill(nodes.tracker, [scene.tracker, scene.indices, scene.colours], () =>
    scene.tracker.map(({ label, cards, gone }) => {
      const chips = cards.map((code) => {
        const chip = el("span", gone.includes(code) ? "chip gone" : "chip", chipPicture(scene, code));
        actionable(chip, false, spoken(scene, null, scene.names[code], gone.includes(code) && scene.words.gone));
        return chip;
      });
      return el("div", "row", el("b", "", label), el("div", "chips", ...chips));
    }),
  );
}

// Cards named in a sentence, like 9♦, stand out in their suit's colour.
function withSuits(sentence) {
  return sentence.split(/((?:10|[2-9JQKAВДКТ])?[♠♥♦♣]\uFE0E?)/).map((piece, i) => {
    return i % 2 ? el("span", `named ${"SHDC"["♠♥♦♣".indexOf(piece.match(/[♠♥♦♣]/)[0])]}`, piece) : piece;
  });
}

function headingParts(view, { back, title, dots, progress, note, clock }) {
  const row = dots.length > 0 && el("span", "dots", ...dots.map((dot) => el("i", dot)));
  if (row) actionable(row, false, progress);
  const arrow = back && control(back, "back", icon("back"));
  if (arrow) setAttributes(arrow, { "aria-label": back.text, title: back.text });
  return [arrow, el("h1", "", title), row, note && el("b", "note", note), clock !== null && view.nodes.clock];
}

function runClock(view) {
  clearInterval(view.clockTimer);
  const seconds = view.scene.heading?.clock ?? null;
  if (seconds === null) return;
  const end = performance.now() + 1000 * seconds;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    view.nodes.clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left || !seconds || view.waiting) return;
    clearInterval(view.clockTimer);
    send(view, { kind: "press", id: "clock" });
  };
  view.clockTimer = setInterval(tick, 250);
  tick();
}

// A frame's caption takes the verdict's place when that is free, and otherwise lies on the felt.
function drawVerdict(view) {
  const { scene, nodes } = view;
  const playing = view.frames.length > 0;
  const verdict = playing && scene.verdict?.late ? null : scene.verdict;
  const caption = view.frames[0]?.caption;
  const ask = askOf(view);
  const tip = playing ? scene.words.skip : ask.mode === "play" && view.chosen.length ? scene.words.aim : ask.tip;
  setAttributes(nodes.verdict, { "data-tone": verdict?.tone });
  fill(nodes.verdict, verdict, () => {
    if (!verdict) return [];
    const link = verdict.link && control(verdict.link, "link", verdict.link.text);
    const badge = el("span", "tone", icon(verdict.tone));
    actionable(badge, false, scene.words[verdict.tone]);
    return [badge, el("p", "", el("span", "said", ...withSuits(verdict.text)), link && " ", link)];
  });
  const home = verdict ? nodes.felt : nodes.reply;
  if (nodes.caption.parentNode !== home) home.prepend(nodes.caption);
  fill(nodes.caption, caption, () => (caption ? withSuits(caption) : []));
  fill(nodes.tip, [!verdict && tip], () => [!verdict && tip]);
}

function control(button, className, ...children) {
  const node = el(button.url ? "a" : "button", className, ...children);
  node.button = button;
  return setAttributes(node, { href: button.url, "data-button": button.id });
}

function buttonsOf(view) {
  const { ask, buttons, words } = view.scene;
  if (ask.mode !== "pick" && ask.mode !== "order") return buttons;
  const text = ask.mode === "pick" && !view.chosen.length ? words.none : words.done;
  const disabled = ask.mode === "order" && view.chosen.length < ask.cards.length;
  const event = { kind: ask.mode, cards: view.chosen };
  return [{ id: "confirm", text, answer: true, primary: view.chosen.length > 0, disabled, keys: [], event }, ...buttons];
}

// A couple of short answers share the bottom row with the tools; more than that stand by the question.
function drawButtons(view) {
  const drawn = buttonsOf(view).filter((button) => !button.hidden);
  const buttons = drawn.map((button) => ({ ...button, key: `${button.id} ${button.url}` }));
  const answers = buttons.filter((button) => button.answer);
  const long = answers.length > 2 || (answers.length > 1 && answers.some(({ text }) => text.length > 8));
  const apart = long || view.scene.projector; // there the tools are the teacher's, and the answers the class's
  view.nodes.options.classList.toggle("sentences", answers.some(({ text }) => text.length > 20));
  drawRow(view.scene, view.nodes.options, apart ? answers : []);
  drawRow(view.scene, view.nodes.controls, apart ? buttons.filter((button) => !button.answer) : buttons);
}

function drawRow(scene, row, buttons) {
  const gone = keyed(row, buttons, control, (node, button) => {
    const kinds = [button.answer ? "answer" : "tool", button.primary && "primary", button.suit && "of-suit", toneOf(button.mark)];
    Object.assign(node, { button, className: kinds.filter(Boolean).join(" "), disabled: button.disabled });
    setAttributes(node, { "aria-pressed": button.url ? null : button.chosen });
    setAttributes(node, { "aria-label": button.mark && spoken(scene, button.mark, button.text) });
    fill(node, [button.text, button.mark, scene.colours], () => [
      button.suit && suitPicture(scene, button.suit),
      el("span", "", ...withSuits(button.text)),
      markBadge(button.mark),
    ]);
  });
  gone.forEach((node) => node.remove());
}

function drawPalette({ scene, nodes }) {
  const { palette = [], used } = scene.ask;
  const suit = palette.length / 4;
  nodes.palette.style.setProperty("--columns", suit > 9 ? Math.ceil(suit / 2) : Math.ceil(suit));
  const items = palette.map((code) => ({ key: code }));
  const gone = keyed(nodes.palette, items, () => el("button", "chip"), (node, { key: code }) => {
    const first = suit > 9 && rankOf(code) === rankOf(palette[0]);
    node.style.gridColumnStart = first ? 1 : "";
    node.button = { event: { kind: "tap", card: code, zone: "palette" } };
    setAttributes(node, { "data-palette": code, "aria-label": scene.names[code], "aria-pressed": used.includes(code) });
    fill(node, [scene.indices, scene.colours], () => [chipPicture(scene, code)]);
  });
  gone.forEach((node) => node.remove());
}
