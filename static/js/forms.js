// Sends each form marked data-swap in the background, one at a time, and shows the answer in place.
import { main, onUpdate, puzzleOf, say, textFields } from "./page.js";
import { ONE_TRIP, receive } from "./reply.js";
import { clearTrouble, showTrouble } from "./trouble.js";

const PATIENCE_MS = 15000;

let moves = []; // The move that is under way, then those made meanwhile
let sending = Promise.resolve();
let lastClicked = null;
let unsent = null; // The move that the trouble bar offers to send again

export const isSending = () => moves.length > 0;
export const allSent = () => sending;

// Safari before 15.4 does not say which button sent a form.
document.addEventListener("click", (event) => (lastClicked = event.target.closest("button")), true);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.hasAttribute("data-swap")) return;
  event.preventDefault();
  const button = event.submitter || (lastClicked && lastClicked.form === form ? lastClicked : form);
  const answer = textFields(form).map((field) => field.value).join("");
  const isDouble = moves.some((move) => move.button === button && move.answer === answer);
  if (isSending() && (isDouble || isDisabled(button))) return;
  enqueue({ form, button, answer, meaning: meaningOf(button), fields: fieldsOf(form, button) });
});

const isDisabled = (button) => button.hasAttribute("aria-disabled");

// An update may keep a button, but give it another job or another puzzle.
const meaningOf = (button) => `${button.getAttribute("value")} ${puzzleOf(button)}`;

function fieldsOf(form, button) {
  const fields = new FormData(form);
  if (button.matches("button[name]")) fields.append(button.name, button.value);
  return form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
}

function enqueue(move) {
  moves.push(move);
  markPressed();
  if (moves.length === 1) sending = sendAll();
}

async function sendAll() {
  clearTrouble();
  unsent = null;
  try {
    while (moves.length && (await send(moves[0]))) {
      moves = moves.slice(1).filter(catchUp);
      markPressed();
    }
  } finally {
    unsent = moves[0];
    moves = [];
    markPressed();
  }
}

// Once its puzzle has gone, there is nothing to try again.
onUpdate(() => {
  const puzzle = unsent && puzzleOf(unsent.button);
  return () => {
    if (!unsent || (unsent.button.isConnected && puzzleOf(unsent.button) === puzzle)) return;
    unsent = null;
    clearTrouble();
  };
});

function markPressed() {
  main.toggleAttribute("data-busy", isSending());
  for (const button of main.querySelectorAll("[data-pressed]")) delete button.dataset.pressed;
  for (const { button } of moves) button.setAttribute("data-pressed", "");
}

// Gives a waiting move the page's new move number. False if it can no longer be made.
function catchUp({ form, button, answer, meaning, fields }) {
  const possible = button.isConnected && !isDisabled(button) && meaningOf(button) === meaning;
  if (possible && form.elements.move) fields.set("move", form.elements.move.value);
  if (!possible && answer) showTrouble(say("overtaken"));
  return possible;
}

// Sending the same fields again is safe: they carry the move number, so a move counts once.
async function send(move) {
  const { form, fields } = move;
  const reply = await post(form.getAttribute("action") || location.href, fields);
  return receive(reply, move, () => {
    fields.set("csrf_token", form.elements.csrf_token.value);
    if (!isSending()) enqueue({ ...move, mayHaveCounted: reply.status !== 400 });
  });
}

async function post(url, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const options = { method: "POST", headers: ONE_TRIP, body, signal: patience.signal };
    const response = await fetch(url, options);
    const movedTo = response.redirected ? response.url : response.headers.get("Content-Location");
    return { status: response.status, movedTo, html: await response.text() };
  } catch {
    return { html: "" };
  } finally {
    clearTimeout(timer);
  }
}
