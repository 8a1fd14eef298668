// Tells an input that was meant for the scene on show from one made before that scene could be seen.

const DOUBLE_MS = 500; // two taps closer than this are a double tap
const GLANCE_MS = 300; // nobody takes in a new scene faster
const BOUNCE_MS = 50; // no finger presses a key again this soon, but a worn clicker does
const FINGER = 30; // how far apart the two taps of a double tap may land

let latest = null;
for (const type of ["click", "keydown"]) addEventListener(type, (event) => (latest = traceOf(event)), true);

// Enter, Space and a screen reader's click all press whatever has the focus.
function traceOf({ type, detail, key = " ", clientX: x, clientY: y, timeStamp: at }) {
  return type === "pointerup" || detail ? { at, x, y } : { at, key: key === " " ? "Enter" : key };
}

const alike = (one, other) => one.key === other.key && (one.key || Math.hypot(one.x - other.x, one.y - other.y) < FINGER);
const bounces = (last, input) => last && alike(last, input) && input.at - last.at < BOUNCE_MS;
const asks = ({ ask, buttons }) => (ask.mode ? ask.mode !== "edit" : buttons.some((each) => each.answer && !each.disabled));
const labelOf = (button) => `${button.id} ${button.text}`;

// Counting hands changes the board's verdict at every key. There the main button tells when the answer is out.
function stageOf(scene) {
  const news = scene.projector ? scene.buttons.find((button) => button.primary)?.text : scene.verdict;
  return JSON.stringify([scene.id, asks(scene), news]);
}

// A question has to be seen before it is answered, and so has the reason why an answer was not right.
function noteScene(view, old, scene) {
  const matters = asks(scene) || (old && asks(old) && scene.verdict?.tone !== "right");
  if (matters && !(old && stageOf(old) === stageOf(scene))) view.fresh = { at: performance.now(), cause: latest };
}

// An echo repeats the input that brought the scene, too soon and with nothing else between.
function inputOf({ fresh }, event) {
  const input = traceOf(event);
  if (!fresh?.cause) return input;
  const echo = alike(input, fresh.cause) && input.at < Math.max(fresh.cause.at + DOUBLE_MS, fresh.at + GLANCE_MS);
  if (!echo) fresh.cause = null;
  return { ...input, echo };
}

// A tool such as Back or Undo may be used blind, unless it has just taken the place of the button that was meant.
function meant(view, input, button) {
  const tool = button && !button.answer && !button.primary;
  if (input.echo) return tool && labelOf(button) === view.pressed;
  return tool || !view.fresh || input.at >= view.fresh.at;
}
