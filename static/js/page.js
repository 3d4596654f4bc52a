// Shows a page from the server in place of this one, without a reload.
import { morph } from "./morph.js";

// Asks for a page without its top bar and links to files, which an update leaves as they are.
export const MAIN_ONLY = { "Recess-Part": "main" };

export const main = document.querySelector("main");
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
// Safari before 13.1 has no `animate`.
export const mayAnimate = () => "animate" in main && !calm();
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const say = (name) => document.getElementById("sentences").getAttribute(`data-say-${name}`);
export const textFields = (within) => [...within.querySelectorAll("input[type=text]")];

const watchers = [];
let lastUpdate = Promise.resolve();

// Before each update, `watcher(freshMain, own)` is called and awaited. It may give a function,
// which is called after the update. `own` says that this visitor's move caused it.
export function onUpdate(watcher) {
  watchers.push(watcher);
}

// Names the puzzle that a control belongs to, from the nearest data-puzzle round it.
export function puzzleOf(control) {
  const scope = control.closest("[data-puzzle]");
  return scope && scope.getAttribute("data-puzzle");
}

// `sent` is the { form, fields } that this page answers; leave it out for news from elsewhere.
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
  const puzzles = textFields(main).map((field) => [field, puzzleOf(field)]);

  morph(main, fresh);
  document.title = page.title;
  if (own) resetSent(sent);
  for (const [field, puzzle] of puzzles) {
    if (field.isConnected && puzzleOf(field) !== puzzle) field.value = "";
  }

  const problems = own && main.querySelector("#problems");
  if (problems) problems.focus();
  else if (!focused.isConnected || (own && focused === document.body)) refocus(focused);
  announce(heard, own, focused);
  for (const after of afterwards) if (after) after();
}

// The fields take what the server sent back: a refused answer, or nothing. Text that was typed
// while the form was on its way is newer than that, and stays.
function resetSent({ form, fields }) {
  const newer = textFields(form)
    .filter((field) => fields.has(field.name) && !fields.getAll(field.name).includes(field.value))
    .map((field) => [field, field.value]);
  HTMLFormElement.prototype.reset.call(form);
  for (const [field, text] of newer) field.value = text;
}

function refocus(lost) {
  const twin = lost.id && document.getElementById(lost.id);
  const next = twin || main.querySelector("[data-focus]") || main;
  // After a long set-up form, the game must not start half off the screen.
  if (main.getBoundingClientRect().top < 0 && !lost.isConnected && !twin) scrollTo(0, 0);
  next.focus({ preventScroll: true });
}

function announcements() {
  const words = (node) => node.getAttribute("aria-label") || node.textContent.trim();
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
    const announcer = Object.assign(document.getElementById("announcer"), { textContent: "" });
    announcer.append(Object.assign(document.createElement("p"), { textContent: news.join(" ") }));
  }
}

// Such as the rules or the languages. Keys must not play the game that it covers.
export const isPopUpOpen = () => Boolean(document.querySelector(".pop-up[open]"));
