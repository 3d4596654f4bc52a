// Rooms whose words are heard: the host's screen says each, and a slow writer loses nothing.
import { main, onUpdate, textFields } from "./page.js";
import { speak } from "./speech.js";

function wordIn(page) {
  const scope = page.querySelector("[data-puzzle]");
  return scope && scope.dataset.puzzle;
}

onUpdate((fresh, own) => {
  const moves = wordIn(fresh) !== wordIn(main);
  if (!own && (moves || fresh.dataset.stage !== main.dataset.stage)) handIn();
  return moves ? sayOnceOpen : null;
});

// The form names its word, so the answer counts though the host has moved on.
function handIn() {
  const form = main.querySelector("[data-hand-in] form");
  if (!form || !textFields(form).some((field) => field.value.trim())) return;
  const body = new URLSearchParams(new FormData(form));
  fetch(location.href, { method: "POST", body, redirect: "manual" }).catch(() => {});
}

function sayOnceOpen() {
  const countdown = main.querySelector("#countdown");
  setTimeout(() => {
    const button = main.querySelector("#speak");
    if (button) speak(button);
  }, countdown ? countdown.dataset.ms : 0);
}
