// Keeps a room's page up to date: asks each second whether there is news, and only then fetches it.
import { isSending } from "./forms.js";
import { main, onUpdate, parse, show, textFields } from "./page.js";
import { clearTrouble, showTrouble } from "./trouble.js";

const POLL_MS = 1000;
const HIDDEN_POLL_MS = 15000;
const PATIENCE_MS = 5000;
const FAILURES_SHOWN_FROM = 2; // One lost poll is ordinary on school Wi-Fi.
const LOST = "The connection is lost. Your place is safe. Trying again…";

let failures = 0;
let wake = () => {};

async function get(url) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(url, { signal: patience.signal });
  if (response.status >= 500) throw new Error(response.statusText);
  return { status: response.status, text: await response.text() };
}

async function poll() {
  const asked = main.dataset.poll;
  // The answer to this player's own move is newer than whatever was asked for before it.
  const overtaken = () => isSending() || main.dataset.poll !== asked;
  if (!asked || overtaken() || (await get(asked)).status === 204 || overtaken()) return;
  const page = parse((await get(location.href)).text);
  if (!page.querySelector("main")) throw new Error("Not our page: a Wi-Fi sign-in, perhaps.");
  if (overtaken()) return;
  // Text that the server sent back counts as typed from now on, so the update leaves it alone.
  for (const field of textFields(main)) {
    if (field.value && field.value === field.defaultValue) field.value += "";
  }
  await show(page);
}

function report(reached) {
  failures = reached ? 0 : failures + 1;
  // A move that is waiting to be tried again has the bar, and keeps it.
  const bar = document.getElementById("trouble");
  if (reached && bar && bar.textContent.startsWith(LOST)) clearTrouble();
  if (failures >= FAILURES_SHOWN_FROM && !bar) showTrouble(LOST);
}

async function keepPolling() {
  for (;;) {
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
    });
    report(await poll().then(() => true, () => false));
  }
}

document.addEventListener("visibilitychange", () => document.hidden || wake());
addEventListener("online", () => wake());
keepPolling();

// The round's timer counts down from what the server last said.
let shownAt = Date.now();
onUpdate(() => {
  const arrivedAt = Date.now();
  return () => {
    shownAt = arrivedAt;
    countDown();
  };
});
setInterval(countDown, 250);

function countDown() {
  const timer = main.querySelector("[data-seconds]");
  if (!timer) return;
  const left = Math.max(0, timer.dataset.seconds - Math.floor((Date.now() - shownAt) / 1000));
  timer.firstChild.textContent = left;
  timer.classList.toggle("urgent", left <= 10);
}
