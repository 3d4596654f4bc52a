// The server often answers between the two halves of a double tap. The second half would then
// press whatever has just appeared, such as "Show the answer". So for a moment after a press, that
// one spot is dead, and so is Enter. Every other control works at once.
// A button that is meant to be pressed again and again opts out with data-repeat.
import { main, onUpdate } from "./page.js";

const AFTER_PRESS_MS = 1200;
const AFTER_ANSWER_MS = 400; // On slow Wi-Fi, the answer comes just as someone presses again.
const NEAR_PX = 24;
const CARRIED = "recess-tap";

let press = null; // The latest: { at, spot } for a tap, { at } for Enter or Space
let deadControl = null;
let deadUntil = 0;

const restLeft = () => Math.max(press.at + AFTER_PRESS_MS - Date.now(), AFTER_ANSWER_MS);

addEventListener("click", (tap) => {
  const control = tap.target.closest("main button, main a");
  if (control && control.hasAttribute("data-repeat")) press = null;
  // A click with no count came from a key or a script.
  else if (tap.detail) press = control && { at: Date.now(), spot: spotOf(tap, control) };
}, true);

addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || (event.key === " " && event.target.matches("button"));
  if (presses && event.target === deadControl && (Date.now() < deadUntil || event.repeat)) {
    event.preventDefault();
  } else {
    deadControl = null;
    press = presses ? { at: Date.now() } : null;
  }
}, true);

addEventListener("input", () => (deadControl = null), true);

onUpdate((fresh, own) => {
  if (!own || !press) return null;
  // Enter, Enter is the quick way through a solo game's set-up, where nothing can be lost.
  const settingUp = !main.dataset.poll && ["setup", "ready"].includes(main.dataset.phase);
  return () => {
    if (!press) return;
    if (press.spot) {
      cover(press.spot, restLeft());
    } else if (!settingUp) {
      deadControl = document.activeElement;
      deadUntil = Date.now() + restLeft();
    }
  };
});

// Near the tap, but never beyond its control: the key next door must stay alive.
function spotOf({ clientX: x, clientY: y }, control) {
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.max(box.left, x - NEAR_PX), Math.max(box.top, y - NEAR_PX)];
  const [right, bottom] = [Math.min(box.right, x + NEAR_PX), Math.min(box.bottom, y + NEAR_PX)];
  return { left, top, width: right - left, height: bottom - top };
}

function cover(spot, ms) {
  const lid = Object.assign(document.createElement("div"), { className: "dead-spot" });
  for (const [side, px] of Object.entries(spot)) lid.style[side] = `${px}px`;
  lid.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays.
  document.body.append(lid);
  setTimeout(() => lid.remove(), ms);
}

// A tap that opens another page leaves its dead spot there. A browser may refuse storage.
try {
  const carried = JSON.parse(sessionStorage.getItem(CARRIED));
  const ms = carried ? carried.at + AFTER_PRESS_MS - Date.now() : 0;
  if (ms > 0 && carried.spot) cover(carried.spot, ms);
  addEventListener("pagehide", () => {
    sessionStorage.setItem(CARRIED, JSON.stringify(press && press.spot ? press : null));
  });
} catch {}
