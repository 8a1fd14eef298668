// One table's state between scenes, and its line to Python.

const senders = new Map(); // by a table's key; Streamlit hands them to the hidden element that carries this code
const VISIT = Math.random().toString(36).slice(2);
const UNNOTICED_MS = 100;
let sequence = 0;

const askOf = (view) => (view.frames.length ? {} : view.scene.ask);

function receive(view, scene) {
  const old = view.scene;
  view.scene = scene;
  // Whoever came by keyboard carries on at the table. At the board, those keys may be a clicker's.
  if (!old) view.keyboard = view.hadFocus = !scene.projector && "keyboard" in document.documentElement.dataset;
  if (!old && view.keyboard && document.activeElement.matches("a")) document.activeElement.blur();
  if (old?.id !== scene.id || old.ask.mode !== scene.ask.mode) view.chosen = [];
  view.chosen = view.chosen.filter((code) => scene.ask.cards?.includes(code));
  noteScene(view, old, scene);
  startFrames(view);
  if (view.waiting && view.waiting.token === scene.heard) release(view);
  else if (old?.id !== scene.id && !view.waiting) view.tried = null;
  runClock(view);
  draw(view);
  catchUp(view);
}

const holdsTry = ({ scene, tried }) => scene.felt.seats.some((seat) => seat.cards.includes(tried?.cards[0]));

// Input is queued or dropped until a scene names this event as heard.
function send(view, event) {
  if (view.waiting) return;
  const message = { ...event, scene: view.scene.id, token: `${VISIT}-${++sequence}` };
  const post = () => senders.get(view.key)?.("event", message);
  const giveUp = () => {
    view.queue = [];
    release(view);
    draw(view);
  };
  view.waiting = { ...message, timer: watchForLoss(post, giveUp) };
  post();
  // A quick answer moves the card and shows the verdict in one drawing; a slow one does not hold the card up.
  setAttributes(view.host, { "data-state": "waiting" });
  setTimeout(() => view.waiting && draw(view), UNNOTICED_MS);
}

// An event that found no server (a restart, a phone waking up) is sent again once the app is connected and at
// rest; Python acts on a token only once. Without a lost connection the wait is long, since the server may
// just be busy, and a second copy would interrupt the run that is handling the first.
function watchForLoss(resend, giveUp) {
  const tick = 100;
  let [wasCutOff, connected, rested] = [false, 0, 0];
  return setInterval(() => {
    const { testConnectionState = "CONNECTED", testScriptState } = document.querySelector(".stApp")?.dataset ?? {};
    if (testConnectionState !== "CONNECTED") {
      wasCutOff = true;
      return;
    }
    connected += tick;
    rested = testScriptState === "notRunning" ? rested + tick : 0;
    if (connected > 20000) giveUp();
    else if (rested >= (wasCutOff ? 400 : 5000)) {
      [wasCutOff, rested] = [false, 0];
      resend();
    }
  }, tick);
}

function release(view) {
  clearInterval(view.waiting.timer);
  if (view.waiting.scene === view.scene.id && holdsTry(view) && !view.frames.length) bounce(view);
  else view.tried = null;
  view.waiting = null;
}

function draw(view, glide = true) {
  const { root, nodes, scene } = view;
  view.hadFocus = Boolean(root.activeElement) || (view.hadFocus && view.keyboard);
  setAttributes(nodes.screen, { lang: scene.lang });
  setAttributes(nodes.felt, { "aria-label": scene.words.felt });
  drawPanel(view);
  fit(view);
  drawFelt(view, glide);
  keepFocus(view);
  const state = view.waiting ? "waiting" : view.frames.length ? "playing" : view.tried ? "bouncing" : "idle";
  setAttributes(view.host, { "data-state": state, "data-scene": scene.id, "data-key": view.key });
}
