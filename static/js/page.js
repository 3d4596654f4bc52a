// Shows a page from the server in place of this one, without a reload.
import { morph } from "./morph.js";

export const main = document.querySelector("main");
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

const watchers = [];
let lastUpdate = Promise.resolve();

// Before each update, `watcher(freshMain, own)` is called and awaited. It may give a function,
// which is called after the update. `own` says that this visitor's move caused it.
export function onUpdate(watcher) {
  watchers.push(watcher);
}

// `sent` is the form that this page answers; leave it out for news from elsewhere.
// Updates happen one after another, in the order in which they came.
export function show(page, sent = null) {
  lastUpdate = lastUpdate.catch(() => {}).then(() => update(page, sent));
  return lastUpdate;
}

async function update(page, sent) {
  const fresh = page.querySelector("main");
  const own = sent !== null;
  const afterwards = await Promise.all(watchers.map((watcher) => watcher(fresh, own)));
  const heard = announcements();
  const focused = document.activeElement;

  morph(main, fresh);
  document.title = page.title;
  // The fields now hold what the server sent back: a refused answer, or nothing.
  if (own) HTMLFormElement.prototype.reset.call(sent);

  const problems = own && main.querySelector("#problems");
  if (problems) problems.focus();
  else if (!focused.isConnected || (own && focused === document.body)) refocus(focused);
  announce(heard, own, focused);
  for (const after of afterwards) after?.();
}

function refocus(lost) {
  const twin = lost.id && document.getElementById(lost.id);
  const next = twin || main.querySelector("[data-focus]") || main;
  // After a long set-up form, the game must not start half off the screen.
  if (main.getBoundingClientRect().top < 0 && !lost.isConnected && !twin) scrollTo(0, 0);
  next.focus({ preventScroll: true });
}

function announcements() {
  const words = (node) => node.getAttribute("aria-label") ?? node.textContent.trim();
  return new Map([...main.querySelectorAll("[data-announce]")].map((node) => [node, words(node)]));
}

// Tells a screen reader, once, what changed: the message first. The answer to a move is told
// even if it is the same as the last. What has just taken the focus is read out anyway.
function announce(heard, own, focused) {
  const isMessage = (node) => node.dataset.fact === "message";
  const news = [...announcements()]
    .filter(([node, words]) => words !== heard.get(node) || (own && isMessage(node)))
    .filter(([node]) => node !== document.activeElement || node === focused)
    .sort(([one], [other]) => isMessage(other) - isMessage(one))
    .map(([, words]) => (/[.!?]$/.test(words) ? words : `${words}.`));
  if (news.length) {
    const line = Object.assign(document.createElement("p"), { textContent: news.join(" ") });
    document.getElementById("announcer").replaceChildren(line);
  }
}
