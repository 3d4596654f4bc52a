// A race's clocks, which run on from what the server last said, and its leaderboard's moves.
import { main, onUpdate } from "./page.js";
import { slideOnUpdate } from "./slide.js";

const TICK_MS = 100;

// Only scripts can show a countdown, so only they ask for one.
const wanted = main.querySelector("[name=countdown]");
if (wanted) wanted.value = "on";

let shownAt = Date.now();
onUpdate(() => {
  const arrivedAt = Date.now();
  return () => {
    shownAt = arrivedAt;
    tick();
  };
});
setInterval(tick, TICK_MS);

function tick() {
  const [countdown, timer] = ["#countdown", "[data-seconds]"].map((it) => main.querySelector(it));
  const playedMs = Date.now() - shownAt - (countdown ? countdown.dataset.ms : 0);
  if (countdown) {
    countdown.hidden = playedMs >= 0;
    write(countdown, Math.min(3, Math.ceil(-playedMs / 1000)));
  }
  if (timer) {
    const left = Math.max(0, timer.dataset.seconds - Math.floor(Math.max(0, playedMs) / 1000));
    const inMinutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    write(timer, "inMinutes" in timer.dataset ? inMinutes : left);
    timer.classList.toggle("urgent", left <= 10);
  }
}

// A new element each time, so that its animation starts again.
function write(clock, number) {
  const old = clock.querySelector("b");
  if (old.textContent === String(number)) return;
  old.replaceWith(Object.assign(document.createElement("b"), { textContent: number }));
}

slideOnUpdate("#lanes li");
