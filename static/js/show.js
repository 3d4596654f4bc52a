// Counts a show's round in. A show has no clock, so each screen counts from when the round reaches it.
import { main, onUpdate } from "./page.js";

const TICK_MS = 100;
let openedAt = 0;

function roundOf(page) {
  const scope = page.querySelector("[data-puzzle]");
  return scope ? Number(scope.dataset.puzzle) : 0;
}

onUpdate((fresh) => {
  const wasOver = main.dataset.stage === "ended"; // Undoing End opens no round.
  if (!wasOver && roundOf(fresh) > roundOf(main)) openedAt = Date.now();
  return tick;
});
setInterval(tick, TICK_MS);

function tick() {
  const countdown = main.querySelector("#countdown");
  if (!countdown) return;
  const left = Math.ceil((countdown.dataset.ms - (Date.now() - openedAt)) / 1000);
  countdown.hidden = left <= 0;
  if (left > 0) countdown.querySelector("b").textContent = left;
}
