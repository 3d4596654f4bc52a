// Sends each form marked data-swap in the background, and shows the answer in place.
import { main } from "./page.js";
import { receive } from "./reply.js";
import { clearTrouble } from "./trouble.js";

const PATIENCE_MS = 15000;

let sending = null; // The button whose move is under way
let waiting = []; // Keys pressed meanwhile, by a quick typist
let lastPressed = null;

export const isSending = () => sending !== null;

// Safari before 15.4 does not say which button sent a form.
document.addEventListener("click", (event) => (lastPressed = event.target.closest("button")), true);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.hasAttribute("data-swap")) return;
  event.preventDefault();
  const button = event.submitter ?? (lastPressed?.form === form ? lastPressed : form);
  if (!sending) {
    send(form, button, fieldsOf(form, button));
  } else if (button !== sending && isFreshKey(button) && !waiting.includes(button)) {
    waiting.push(button);
  }
});

const isFreshKey = (button) => button.matches(".keys button:not([aria-disabled])");

function fieldsOf(form, button) {
  const fields = new FormData(form);
  if (button.matches("button[name]")) fields.append(button.name, button.value);
  return form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
}

// Sending the same fields again is safe: they carry the move number, so a move counts once.
async function send(form, button, fields) {
  sending = button;
  main.dataset.busy = "";
  clearTrouble();
  const retry = () => {
    fields.set("csrf_token", form.elements.csrf_token.value);
    if (!sending) send(form, button, fields);
  };
  const reply = await post(form.getAttribute("action") ?? location.href, fields);
  try {
    await receive(reply, form, retry);
  } finally {
    delete main.dataset.busy;
    sending = null;
  }
  waiting = reply.ok ? waiting.filter((key) => key.isConnected && isFreshKey(key)) : [];
  waiting.shift()?.click();
}

async function post(url, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { method: "POST", body, signal: patience.signal });
    const { ok, status, redirected } = response;
    return { ok, status, redirected, url: response.url, html: await response.text() };
  } catch {
    return { ok: false, html: "" };
  } finally {
    clearTimeout(timer);
  }
}
