// A bar that says what went wrong with the connection, and may offer to try again.
import { say } from "./page.js";

let bar = null;

export function showTrouble(text, retry = null) {
  clearTrouble();
  bar = Object.assign(document.createElement("div"), { className: "trouble card", id: "trouble" });
  bar.setAttribute("role", "alert");
  bar.append(Object.assign(document.createElement("p"), { textContent: text }));
  const button = Object.assign(document.createElement("button"), { className: "button" });
  button.textContent = say(retry ? "try-again" : "ok");
  const focused = document.activeElement;
  button.addEventListener("click", () => {
    clearTrouble();
    focused.focus({ preventScroll: true });
    if (retry) retry();
  });
  bar.append(button);
  document.body.append(bar);
}

export function clearTrouble() {
  if (bar) bar.remove();
  bar = null;
}
