// Cards glide from where they were to where they are, and frames follow one another.

const GLIDE_MS = 340;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const transformOf = ({ x, y, w, turn }) => `translate(${x - 50}px, ${y - 70}px) rotate(${turn ?? 0}deg) scale(${w / 100})`;

// Closed hands and piles are only counts, so where a card came from or went is read off the counts that changed.
function journeysBetween(before, after) {
  const [was, now] = [before.felt, after.felt];
  const sameGame = was.trump === now.trump && was.seats.length === now.seats.length && was.deck && now.deck;
  if (!sameGame) return { from: () => null, to: () => null };
  const gain = (seat) => seat.count - (was.seats.find((each) => each.seat === seat.seat)?.count ?? 0);
  const closed = now.seats.filter((seat) => !seat.open);
  const handOf = (seat, { plan }) => {
    const box = seat && plan.boxes.find((each) => each.key === `seat-${seat.seat}`);
    const last = plan.cards.findLast((spot) => seat && spot.zone === seat.seat);
    return last ?? (box && { x: box.x + box.w / 2, y: box.y + box.h / 2, w: 30 });
  };
  let dealt = 0;
  return {
    from(spot) {
      if (spot.zone === "table") {
        if (now.discard < was.discard) return before.plan.discard;
        return handOf(closed.find((seat) => gain(seat) < 0), before);
      }
      if (typeof spot.zone !== "number" || now.deck.count >= was.deck.count) return null;
      return { ...before.plan.deck, wait: Math.min(500, 35 * dealt++) };
    },
    to(spot) {
      if (spot.zone === "table" && now.discard > was.discard) return after.plan.discard;
      if (!spot.code || typeof spot.zone === "number") return null;
      const taker = spot.zone === "table" && closed.find((seat) => seat.seat === was.taker);
      return handOf(taker || closed.find((seat) => gain(seat) > 0), after);
    },
  };
}

function moveCard(node, spot, journeys) {
  const [old, transform] = [node.spot, transformOf(spot)];
  node.spot = spot;
  node.style.zIndex = spot.z;
  node.style.setProperty("--size", spot.w / 100);
  if (node.placed === transform) return;
  const moving = journeys && !calm.matches;
  const start = old ? null : moving && journeys.from(spot);
  const from = !moving ? null : old ? whereNow(node) : start && transformOf(start);
  halt(node);
  node.style.transform = node.placed = transform;
  if (!moving) return;
  if (!from) return void (node.motions = [node.animate({ opacity: [0, 1] }, 200)]);
  const near = old && Math.hypot(old.x - spot.x, old.y - spot.y) < 0.3 * spot.w;
  const zIndex = spot.z + (near || old?.zone === spot.zone ? 0 : 300);
  const timing = { duration: near ? 140 : GLIDE_MS, delay: start?.wait ?? 0, fill: "backwards" };
  // Apart, since a glide that changes nothing but the transform needs no repainting.
  node.motions = [
    node.animate({ transform: [from, transform] }, { ...timing, easing: "cubic-bezier(.2,.7,.2,1)" }),
    node.animate({ zIndex: [zIndex, zIndex] }, timing),
  ];
}

// A card keeps its own list of motions: asking the browser makes it work out every style again, card by card.
const halt = (node) => node.motions?.splice(0).forEach((motion) => motion.cancel());
const whereNow = (node) => (node.motions?.[0]?.playState === "running" ? getComputedStyle(node).transform : node.placed);

function removeCard(node, journeys) {
  const end = journeys && !calm.matches && journeys.to(node.spot);
  if (!end) return node.remove();
  node.className = "card";
  actionable(setAttributes(node, { "data-card": null }), false, null);
  const steps = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0, transform: transformOf(end) }];
  const leaving = node.animate(steps, { duration: GLIDE_MS + 120, easing: "ease-in-out" });
  leaving.onfinish = leaving.oncancel = () => node.remove();
}

// A refused try rests on the table long enough to be seen there, shakes, and goes home.
function bounce(view) {
  const { tried } = view;
  const wait = calm.matches ? 0 : Math.max(0, tried.at + GLIDE_MS - performance.now());
  const shake = calm.matches ? 0 : 300;
  for (const code of tried.cards) {
    const face = view.nodes.cards.byKey.get(code)?.firstChild;
    face?.animate({ rotate: ["0deg", "-7deg", "6deg", "-4deg", "0deg"] }, { delay: wait, duration: shake });
  }
  setTimeout(() => {
    if (view.tried !== tried) return;
    view.tried = null;
    draw(view);
  }, wait + shake);
}

// Neither the language nor which hands are open makes frames new.
const storyOf = ({ frames, replay }) =>
  JSON.stringify([replay, frames.map((felt) => [felt.pairs, felt.taker, felt.seats.map((seat) => seat.count)])]);

function startFrames(view) {
  const story = storyOf(view.scene);
  if (story === view.story) {
    view.frames = view.scene.frames.slice(view.scene.frames.length - view.frames.length);
    return;
  }
  view.story = story;
  view.frames = view.scene.frames;
  holdFrame(view);
}

function holdFrame(view) {
  clearTimeout(view.frameTimer);
  if (!view.frames.length) return;
  const reading = Math.max(1, (view.frames[0].caption?.length ?? 0) / 24);
  view.frameTimer = setTimeout(() => {
    view.frames = view.frames.slice(1);
    holdFrame(view);
    draw(view);
  }, 1000 * view.scene.pace * reading);
}

function skipFrames(view) {
  if (!view.frames.length) return false;
  view.frames = [];
  holdFrame(view);
  draw(view);
  return true;
}
