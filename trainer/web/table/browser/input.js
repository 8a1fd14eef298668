// Taps, drags and keys. All three end in `activate`, `drop` or `press`.

function listen(view, signal) {
  const { root, nodes } = view;
  const on = (target, type, handler) => target.addEventListener(type, handler, { signal });
  on(root, "click", (event) => click(view, event));
  on(nodes.felt, "mousedown", (event) => event.preventDefault()); // a tap must not take the clicker's arrows
  on(nodes.felt, "pointerdown", (event) => startDrag(view, event));
  on(window, "pointermove", (event) => moveDrag(view, event));
  on(window, "pointerup", (event) => endDrag(view, event));
  on(window, "pointercancel", (event) => endDrag(view, event));
  on(window, "pointerdown", () => Object.assign(view, { keyboard: false, dropped: false }));
  on(window, "keydown", (event) => keyDown(view, event));
}

function click(view, event) {
  if (view.dropped) return;
  const node = event.target.closest("button, a, [role=button]");
  const input = inputOf(view, event);
  if (event.detail) {
    // Enter and Space stay hotkeys after a click. They press a button only for one who came to it by keyboard.
    view.root.activeElement?.blur();
    view.hadFocus = false;
  }
  const skipped = skipFrames(view);
  if (!node || (skipped && (!node.button || node.button.answer))) return;
  inTurn(view, () => tap(view, input, node));
}

// Counting, editing and stepping go faster than the server, so they wait their turn. An answer never does.
const queues = ({ scene, frames }) => !frames.length && (scene.projector || !asks(scene));

function inTurn(view, action) {
  if (!view.waiting) action();
  else if (queues(view)) view.queue.push(action);
}

function catchUp(view) {
  if (!queues(view)) view.queue = [];
  while (view.queue.length && !view.waiting) view.queue.shift()();
}

function tap(view, input, node) {
  if (!node.isConnected || !meant(view, input, node.button)) return;
  if (node.button) press(view, node.button);
  else if (node.matches("[role=button]")) activate(view, node);
}

function press(view, button) {
  if (button.url || button.disabled) return;
  view.pressed = labelOf(button);
  send(view, button.event ?? { kind: "press", id: button.id });
}

// The app opens links without a reload when it sees them clicked.
function follow(view, button) {
  const link = view.root.appendChild(control(button));
  link.click();
  link.remove();
}

function activate(view, { spot, box }) {
  view.pressed = null;
  const ask = askOf(view);
  const code = spot?.code;
  if (ask.mode === "seat") return send(view, { kind: "seat", seat: box.seat.seat });
  if (ask.mode === "tap" || ask.mode === "edit") {
    return send(view, { kind: "tap", card: code ?? null, zone: spot?.zone ?? box.seat?.seat ?? box.kind });
  }
  if (ask.mode === "play") {
    if (!ask.cards.includes(code)) return play(view, view.chosen, code ?? box.key);
    if (ask.taps[code]) return play(view, [code], ask.taps[code]);
    view.chosen = view.chosen.filter((other) => other === code || together(ask, code, other));
  }
  view.chosen = view.chosen.includes(code) ? view.chosen.filter((other) => other !== code) : [...view.chosen, code];
  view.tried = null;
  draw(view);
  if (view.keyboard && ask.mode === "play" && view.chosen.length && !ask.several) {
    view.root.querySelector(".target")?.focus();
  }
}

const together = (ask, code, other) => ask.several && rankOf(code) === rankOf(other);

function play(view, chosen, target) {
  const slot = view.scene.ask.slots.some(({ key }) => key === target);
  const cards = slot ? chosen : chosen.slice(-1);
  Object.assign(view, { chosen: [], tried: { cards, target, at: performance.now() } });
  send(view, slot ? { kind: target, cards } : { kind: "beat", target, cards });
}

function startDrag(view, event) {
  const node = event.target.closest(".draggable");
  if (node && event.isPrimary && !event.button && !view.waiting) view.drag = { node, x: event.clientX, y: event.clientY };
}

function pointOf(view, event) {
  const { left, top } = view.nodes.felt.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function moveDrag(view, event) {
  const { drag } = view;
  if (!drag || !event.isPrimary) return;
  if (!drag.moved && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < 10) return;
  const { node } = drag;
  if (!drag.moved) {
    drag.moved = true;
    const ask = askOf(view);
    const { code } = node.spot;
    if (ask.mode === "play") view.chosen = [...view.chosen.filter((other) => other !== code && together(ask, code, other)), code];
    draw(view);
    halt(node);
  }
  node.style.zIndex = 900;
  node.style.transform = node.placed = transformOf({ ...pointOf(view, event), w: 1.05 * node.spot.w, turn: 3 });
}

function endDrag(view, event) {
  const { drag } = view;
  if (!event.isPrimary) return;
  view.drag = null;
  if (!drag?.moved) return;
  const slip = Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < 20;
  if (askOf(view).mode === "play" && slip) view.chosen = view.chosen.slice(0, -1);
  if (event.type === "pointerup" && slip && !view.waiting) tap(view, inputOf(view, event), drag.node);
  else if (event.type === "pointerup" && !slip) drop(view, drag.node.spot.code, pointOf(view, event));
  view.dropped = true; // the click that follows a drag is no tap
  setTimeout(() => (view.dropped = false), 50);
  draw(view);
}

// A card let go over the middle of the felt goes to the nearest target; anywhere else it goes home.
function drop(view, code, point) {
  const ask = askOf(view);
  if (!ask.cards?.includes(code) || view.waiting) return;
  const table = view.plan.boxes.find((box) => box.key === "table");
  const inside = point.y > table.y - 12 && point.y < table.y + table.h + 12 && point.x > 0 && point.x < view.nodes.felt.clientWidth;
  const away = (target) => {
    const spot = view.plan.cards.find((each) => each.key === target) ?? targetSpot(view, target);
    return Math.hypot(spot.x - point.x, spot.y - point.y);
  };
  const nearest = (targets) => [...targets].sort((one, other) => away(one) - away(other))[0];
  if (ask.mode === "order") {
    view.chosen = view.chosen.filter((other) => other !== code);
    const places = ask.cards.map((_, place) => `place-${place}`);
    if (inside) view.chosen.splice(places.indexOf(nearest(places)), 0, code);
  } else if (inside) play(view, view.chosen, nearest([...ask.targets, ...ask.slots.map(({ key }) => key)]));
  else view.chosen = [];
}

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function keyDown(view, event) {
  const [source] = event.composedPath();
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || key === "Shift") return;
  view.keyboard = true;
  const field = "input:not([type=checkbox]), textarea, select, [contenteditable], [role=slider], [role=dialog], [role=tab]";
  if (source.closest?.(field)) return;
  const confirms = key === "Enter" || key === " ";
  const ours = view.root.contains(source);
  if (confirms && !ours && source.closest?.("button, a, summary, input")) return;
  if (skipFrames(view) && key !== "Tab") return event.preventDefault();
  const onFelt = ours && source.matches(".felt [role=button]");
  const input = inputOf(view, event);
  // A held key may step through moves, but it stops at a question and does not go on from one.
  view.stuck = asks(view.scene) || (event.repeat && view.stuck);
  const ignored = event.repeat && (view.stuck || view.waiting);

  if (key === "Escape" && (view.chosen.length || onFelt)) {
    const last = view.nodes.cards.byKey.get(view.chosen.at(-1));
    view.chosen = [];
    view.keyboard = Boolean(last);
    draw(view);
    if (last) last.focus();
    else source.blur();
  } else if (confirms && onFelt) {
    if (!event.repeat) inTurn(view, () => tap(view, input, source));
  } else if (confirms && ours && source.button) {
    if (!ignored) return;
  } else if (key in STEPS && onFelt) {
    const aiming = source.matches(".target");
    stepFocus([...view.root.querySelectorAll(aiming ? ".target" : ".felt [role=button]")], source, STEPS[key]);
  } else if (key in STEPS && ours && source.dataset.palette) {
    const row = key === "ArrowUp" || key === "ArrowDown" ? view.scene.ask.palette.length / 4 : 1;
    stepFocus([...view.nodes.palette.children], source, Math.ceil(row) * STEPS[key]);
  } else {
    const button = buttonFor(view, event);
    const bounced = view.waiting && button?.primary && bounces(view.stroke, input);
    view.stroke = input;
    if (button) view.keyboard = ours && !(key in STEPS); // a clicker's arrows must not end up on the cards
    if (!ignored && !bounced) inTurn(view, () => hotkey(view, input, event));
    if (!button) return;
  }
  event.preventDefault();
}

function hotkey(view, input, event) {
  const button = buttonFor(view, event);
  if (!button || !meant(view, input, button)) return;
  if (button.url) follow(view, button);
  else press(view, button);
}

function buttonFor(view, event) {
  const { heading, verdict } = view.scene;
  return [...buttonsOf(view), heading?.back, verdict?.link].find((each) => each && hasKey(each, event));
}

// A letter is also known by its place on the keyboard, so that "h" works in the Russian layout.
const hasKey = (button, { key, code }) => button.keys.some((each) => each === key || `Key${each.toUpperCase()}` === code);

function stepFocus(nodes, from, step) {
  nodes.at((nodes.indexOf(from) + step) % nodes.length).focus();
}

// When the focused card or button has gone, a keyboard user carries on from the likeliest next thing.
function keepFocus(view) {
  const { root } = view;
  const focused = root.activeElement;
  const usable = focused?.matches("button:enabled, a, [role=button]");
  if (!view.keyboard || !view.hadFocus || usable || view.waiting || view.frames.length) return;
  if (!focused && document.activeElement !== document.body) return;
  const choices = [".buttons .primary:enabled", ".felt [role=button]", ".buttons :is(button:enabled, a)"];
  const next = view.scene.ask.mode ? [choices[1], choices[0], choices[2]] : choices;
  next.map((choice) => root.querySelector(choice)).find(Boolean)?.focus({ preventScroll: true });
}
