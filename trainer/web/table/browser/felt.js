// Draws the felt: seats, piles, slots and cards, each one element that lasts as long as it is on show.

function drawFelt(view, glide = true) {
  const { scene, nodes } = view;
  const [width, height] = [nodes.felt.clientWidth, nodes.felt.clientHeight];
  view.size = `${width} ${height}`;
  if (!width) return;
  const ask = askOf(view);
  let felt = view.frames[0] ?? scene.felt;
  let slots = ask.slots ?? [];
  if (ask.mode === "order") {
    slots = ask.cards.map((_, place) => ({ key: `place-${place}`, kind: "place", place }));
    const seats = felt.loose.length ? [{ seat: 0, open: true, cards: felt.loose, count: felt.loose.length }] : felt.seats;
    felt = { ...felt, seats, pairs: [], loose: [] };
  }
  const before = { felt: view.drawn, plan: view.plan };
  const plan = arrange(felt, { slots, projector: scene.projector }, width, height);
  Object.assign(view, { drawn: felt, plan });
  plan.cards.forEach((spot) => displace(view, ask, spot));
  nodes.felt.style.setProperty("--scale", plan.scale);

  const focused = view.root.activeElement;
  for (const gone of keyed(nodes.boxes, plan.boxes, () => el("div"), (node, box) => drawBox(view, ask, node, box))) {
    gone.remove();
  }
  const journeys = glide && before.felt ? journeysBetween(before, { felt, plan }) : null;
  const left = keyed(nodes.cards, plan.cards, () => el("div"), (node, spot) => {
    drawCard(view, ask, node, spot);
    if (view.drag?.node !== node || !view.drag.moved) moveCard(node, spot, journeys);
  });
  left.forEach((node) => removeCard(node, journeys));
  if (focused?.isConnected && view.root.activeElement !== focused) focused.focus({ preventScroll: true });
}

// A card leaves its place in the plan when it is chosen, laid in order, or on its way as a try.
function displace(view, ask, spot) {
  const chosen = view.chosen.indexOf(spot.code);
  const tried = view.tried?.cards.indexOf(spot.code) ?? -1;
  const target = tried >= 0 && typeof spot.zone === "number" && targetSpot(view, view.tried.target);
  if (target) Object.assign(spot, { turn: 0 }, target, { x: target.x + tried * 0.3 * target.w, z: 200 + tried });
  else if (chosen >= 0 && ask.mode === "order") Object.assign(spot, targetSpot(view, `place-${chosen}`));
  else if (chosen >= 0 && ask.mode) spot.y -= (spot.zone === "loose" ? 0.06 : 0.18) * spot.w;
}

// Where a card would lie if played on a target: a slot's key, or the code of an unbeaten card.
function targetSpot({ plan }, target) {
  const attack = plan.cards.find((spot) => spot.key === target);
  return attack ? coverSpot(attack) : plan.boxes.find((box) => box.key === target)?.spot;
}

function actionable(node, active, label, pressed) {
  const role = active ? "button" : label ? "img" : null;
  setAttributes(node, { role, tabindex: active ? 0 : null, "aria-label": label || null });
  setAttributes(node, { "aria-hidden": role ? null : true, "aria-pressed": active ? pressed : null });
}

function drawCard(view, ask, node, spot) {
  const { scene, drawn } = view;
  const { code, zone } = spot;
  const mark = view.frames.length ? null : scene.marks[code];
  const lit = drawn.lit.includes(code);
  const chosen = Boolean(ask.mode) && view.chosen.includes(code);
  const target = view.chosen.length > 0 && Boolean(ask.targets?.includes(code));
  const playable = Boolean(code) && Boolean(ask.cards?.includes(code));
  const picked = chosen && ask.mode === "pick";
  const draggable = playable && (ask.mode === "play" || ask.mode === "order");
  const states = { lit, chosen: chosen && ask.mode !== "order", target, draggable, [toneOf(mark) ?? "plain"]: true };
  node.className = ["card", ...Object.keys(states).filter((name) => states[name])].join(" ");
  setAttributes(node, { "data-card": code, "data-zone": zone });
  const owner = drawn.seats.find((seat) => seat.seat === zone)?.name;
  const where = spot.covers ? `${scene.words.cover}: ${scene.names[spot.covers]}` : (owner ?? scene.words[zone]);
  const label = code && spoken(scene, mark, scene.names[code], where, lit && scene.words.lit);
  actionable(node, playable || target, label, playable && ask.mode !== "tap" && ask.mode !== "edit" ? chosen : null);
  fill(node, [code, code && scene.indices[rankOf(code)], scene.colours, mark, picked], () => [
    cardPicture(scene, code),
    markBadge(mark) ?? (picked && el("span", "mark picked")),
  ]);
}

function drawBox(view, ask, node, box) {
  const { scene, drawn: felt } = view;
  const zone = box.kind === "seat" ? box.seat.seat : box.kind;
  const editable = ask.mode === "edit" && ["seat", "deck", "table"].includes(box.kind);
  const show = (active, label, shown, build) => {
    actionable(node, active || editable, label);
    fill(node, [shown, scene.lang, scene.colours], build);
  };
  node.className = `box ${box.kind} ${box.shape ?? ""}`;
  node.classList.toggle("aimed", editable && ask.zone === zone);
  node.box = box;
  Object.assign(node.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.w}px`, height: `${box.h}px` });
  setAttributes(node, { "data-box": box.key });
  const trumpSign = () => felt.trump && el("span", "sign", suitPicture(scene, felt.trump), el("b", "", scene.words.trump));

  if (box.kind === "seat") {
    const { seat } = box;
    const mark = view.frames.length ? null : scene.seatMarks[seat.seat];
    const label = seat.name && spoken(scene, mark, seat.name, seat.says, seat.holds, seat.turn && scene.words.turn);
    setAttributes(node, { "data-role": seat.role, "data-turn": seat.turn ? "" : null, "data-count": seat.count });
    show(ask.mode === "seat", label, [seat, mark], () => [seat.name && plate(seat, mark)]);
  } else if (box.kind === "deck") {
    const { count } = felt.deck;
    node.classList.toggle("empty", !count);
    show(false, spoken(scene, null, felt.deck.says, felt.trumpSays), [count, felt.trump], () => [
      count > 0 && el("span", "count", count),
      trumpSign(),
    ]);
  } else if (box.kind === "discard") {
    show(false, felt.discardSays, felt.discard, () => [felt.discard > 0 && el("span", "count", felt.discard)]);
  } else if (box.kind === "trump") {
    show(false, felt.trumpSays, felt.trump, () => [trumpSign()]);
  } else if (box.kind === "table") {
    show(false, editable && scene.words.table, null, () => []);
  } else if (box.kind === "place") {
    show(false, null, box.place, () => [el("b", "", box.place + 1)]);
  } else {
    node.classList.toggle("target", view.chosen.length > 0);
    show(view.chosen.length > 0, box.says, box.says, () => [icon(box.kind), el("b", "", box.says)]);
  }
}

function plate(seat, mark) {
  const portrait = el("span", "portrait", avatar(seat.animal), !seat.open && seat.count > 0 && el("span", "count", seat.count));
  const words = el("span", "who", el("b", "", seat.name), seat.says && el("span", "role", seat.says));
  return el("div", "plate", portrait, words, markBadge(mark));
}
