// The moments on the way to a scene follow one another, once.

import { draw } from "./drawing.js";
import { onShow } from "./state.js";

/** @import { Scene, View } from "./types.js" */

/** Neither the language nor which hands are open makes frames new. @param {Scene} scene */
const storyOf = ({ frames, replay }) =>
  JSON.stringify([replay, frames.map((felt) => [felt.pairs, felt.taker, felt.seats.map((seat) => seat.count)])]);

/** @param {View} view */
export function startFrames(view) {
  const { frames } = view.scene;
  const story = storyOf(view.scene);
  if (story === view.story) {
    view.frames = frames.slice(frames.length - view.frames.length);
    return;
  }
  view.story = story;
  view.frames = frames;
  holdFrame(view);
}

/** @param {View} view */
export function holdFrame(view) {
  clearTimeout(view.timers.frame);
  if (!view.frames.length || !onShow(view)) return;
  const reading = Math.max(1, (view.frames[0].caption?.length ?? 0) / 24);
  view.timers.frame = setTimeout(() => playOn(view, 1), 1000 * view.scene.pace * reading);
}

/** Tells whether there were any. @param {View} view */
export function skipFrames(view) {
  const { length } = view.frames;
  if (length) playOn(view, length);
  return length > 0;
}

/** @param {View} view @param {number} count */
function playOn(view, count) {
  view.frames = view.frames.slice(count);
  holdFrame(view);
  draw(view);
}
