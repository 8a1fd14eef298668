// Shares the window's height out between the felt and what surrounds it, so that nothing scrolls or jumps.

const REPLY_HEIGHT = 106; // six lines: the longest verdict on a phone
const TRACKER_HEIGHT = 96; // what it may take from the felt: a longer one makes the page scroll
const MARGIN = 15; // the screen's padding, above and below together
const GAP = 6;

function fit(view) {
  const { scene, nodes, host } = view;
  const { felt } = scene;
  const height = heightLeft(host, scene.reserve);
  const bare = !(felt.seats.length || felt.loose.length || felt.pairs.length || felt.trump || scene.frames.length);
  const replies = Boolean(scene.ask.mode || scene.verdict || scene.frames.length || scene.buttons.length);
  const worded = replies || nodes.heading.firstChild || nodes.text.firstChild || scene.tracker.length;
  const wide = worded && !bare && host.clientWidth >= 640 && host.clientWidth > 1.1 * height;
  const shapes = { wide, bare, projector: scene.projector, four: scene.colours.D !== scene.colours.H };
  nodes.screen.className = ["screen", ...Object.keys(shapes).filter((name) => shapes[name])].join(" ");
  nodes.screen.style.setProperty("--height", `${height}px`);
  nodes.reply.hidden = !replies;
  if (wide) {
    nodes.text.style.minHeight = nodes.reply.style.minHeight = "";
    nodes.felt.style.height = `${height}px`;
    squeeze(nodes.screen, nodes.screen, height);
  } else {
    fitColumn(view, height, !replies ? 0 : scene.ask.mode === "edit" ? REPLY_HEIGHT / 2 : REPLY_HEIGHT);
  }
}

// A table that starts far down a page is scrolled to, and then has most of the window.
function heightLeft(host, reserve) {
  let top = host.getBoundingClientRect().top;
  for (let node = host.getRootNode().host; node; node = node.parentElement) top += node.scrollTop;
  if (top > innerHeight / 2) return Math.min(innerHeight - 64, 620);
  return Math.floor(clamp(innerHeight - top - reserve - MARGIN, 280, 1000));
}

// The verdict's room is set aside beforehand. The text keeps a few lines that it has needed in this step,
// and the felt does not grow back while the question stands.
function fitColumn(view, height, reply) {
  const { scene, nodes, fitted } = view;
  const place = [scene.heading?.title, scene.heading?.dots.indexOf("current")];
  const step = JSON.stringify([view.host.clientWidth, height, scene.lang, place, scene.tracker.length > 0]);
  const question = scene.question ?? fitted?.question;
  nodes.text.style.minHeight = "";
  const around = ["heading", "text", "options", "palette", "controls"].map((name) => nodes[name].offsetHeight);
  const free = [...around, reply, scene.tracker.length && TRACKER_HEIGHT].reduce((left, each) => left - (each && each + GAP), height);
  const same = fitted?.step === step && fitted.question === question;
  const least = leastFelt(scene.felt);
  const needed = nodes.text.offsetHeight;
  const slack = fitted?.step === step ? clamp(fitted.text - needed, 0, Math.min(60, free - least)) : 0;
  view.fitted = { step, question, text: needed + slack, felt: clamp(free - slack, least, same ? fitted.felt : 720) };
  nodes.text.style.minHeight = `${view.fitted.text}px`;
  const room = nodes.felt.offsetHeight ? clamp(reply + free - slack - view.fitted.felt, 0, reply) : reply;
  nodes.reply.style.minHeight = `${room}px`;
  nodes.felt.style.height = `${view.fitted.felt}px`;
  squeeze(nodes.screen, nodes.reply, nodes.felt.offsetHeight ? room : Infinity);
}

// Below this the page scrolls rather than the cards shrinking further.
function leastFelt({ seats, pairs }) {
  const open = seats.filter((seat) => seat.open);
  const long = Math.min(2, open.filter((seat) => seat.count > (open.length > 2 ? 6 : 10)).length);
  return 226 + 40 * long + (open.length > 2 ? 50 : 0) + (pairs.length > 3 ? 40 : 0);
}

// Long words in a wide font get slightly smaller type before the page has to scroll.
function squeeze(screen, node, height) {
  for (const size of [1, 0.94, 0.88, 0.83]) {
    screen.style.setProperty("--squeeze", size);
    if (node.offsetHeight <= height) return;
  }
}
