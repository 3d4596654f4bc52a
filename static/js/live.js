// Keeps a room's page up to date: asks whether there is news, and only then fetches it.
// `recess serve` holds the question until there is. Other servers answer at once.
import { goHome, isAnotherChilds } from "./child.js";
import { allSent, isSending } from "./forms.js";
import { MAIN_ONLY, main, onUpdate, parse, say, show, textFields } from "./page.js";
import { clearTrouble, showTrouble } from "./trouble.js";

const HOLD_SECONDS = 20;
const POLL_MS = 1000; // From one poll with no news to the next, at least
const HIDDEN_POLL_MS = 15000;
const FIRST_GAP_MS = 150; // Between refreshes. It doubles, up to POLL_MS, while news keeps coming.
const PATIENCE_MS = 5000;
const FAILURES_SHOWN_FROM = 2; // One lost poll is ordinary on school Wi-Fi.

let failures = 0;
let gap = 0;
let request = new AbortController(); // The latest
let held = null; // The address of the poll that is being held
let endPause = () => {};

async function get(url, holdSeconds = 0) {
  const mine = (request = new AbortController());
  const timer = setTimeout(() => mine.abort(), holdSeconds * 1000 + PATIENCE_MS);
  const headers = holdSeconds ? { Prefer: `wait=${holdSeconds}` } : MAIN_ONLY;
  held = holdSeconds ? url : null;
  try {
    const response = await fetch(url, { headers, signal: mine.signal });
    if (response.status >= 500) throw new Error(response.statusText);
    return { status: response.status, url: response.url, text: await response.text() };
  } finally {
    clearTimeout(timer);
    held = null;
  }
}

async function hasNews(url) {
  // A browser has only six connections to a site, so a hidden tab must not keep one.
  if (document.hidden || failures) return (await get(url)).status !== 204;
  // A proxy may cut a held poll short. Only a plain one shows that the connection is lost.
  return (await get(url, HOLD_SECONDS).catch(() => get(main.dataset.poll || url))).status !== 204;
}

// Gives the time to wait before the next poll.
async function poll() {
  await allSent();
  const [asked, askedAt] = [main.dataset.poll, Date.now()];
  // The answer to this player's own move is newer than whatever was asked for before it.
  const overtaken = () => isSending() || main.dataset.poll !== asked;
  const isNew = asked && (await hasNews(asked));
  const waited = Date.now() - askedAt;
  if (overtaken()) return 0;
  if (waited > POLL_MS || !isNew) gap = 0;
  if (!isNew) return POLL_MS - waited;

  const source = main.querySelector("[data-news-url]");
  const news = await get(source ? source.dataset.newsUrl : location.href);
  const page = parse(news.text);
  if (!page.querySelector("main")) throw new Error("not our page: perhaps a Wi-Fi sign-in");
  if (overtaken()) return 0;
  if (isAnotherChilds(page)) {
    goHome();
    return POLL_MS;
  }
  // Another page needs its own top bar, and its forms need its own address.
  if (new URL(news.url).pathname !== location.pathname) {
    location.assign(news.url);
    return PATIENCE_MS;
  }
  // Text that the server sent back counts as typed from now on, so the update leaves it alone.
  for (const field of textFields(main)) {
    if (field.value && field.value === field.defaultValue) field.value += "";
  }
  await show(page);
  return (gap = Math.min(2 * gap || FIRST_GAP_MS, POLL_MS));
}

function report(reached) {
  failures = reached ? 0 : failures + 1;
  for (const part of main.querySelectorAll("[data-if-offline]")) {
    part.hidden = failures < FAILURES_SHOWN_FROM;
  }
  // A move that is waiting to be tried again has the bar, and keeps it.
  const bar = document.getElementById("trouble");
  if (reached && bar && bar.textContent.startsWith(say("lost"))) clearTrouble();
  if (failures >= FAILURES_SHOWN_FROM && !bar) showTrouble(say("lost"));
}

async function keepPolling() {
  for (;;) {
    const pause = await poll().catch(() => null);
    report(pause !== null);
    await new Promise((resolve) => {
      endPause = resolve;
      setTimeout(resolve, document.hidden ? HIDDEN_POLL_MS : pause === null ? POLL_MS : pause);
    });
  }
}

function askAfresh() {
  if (held) request.abort();
  if (!document.hidden) endPause();
}

document.addEventListener("visibilitychange", askAfresh);
addEventListener("online", askAfresh);
addEventListener("offline", askAfresh);
// A player's own move ends the held poll too. If it has not, that poll's connection is dead.
onUpdate(() => () => {
  const before = held;
  setTimeout(() => held && held === before && held !== main.dataset.poll && askAfresh(), POLL_MS);
});
keepPolling();
