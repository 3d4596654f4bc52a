// The keys of the word cards.
import { isPopUpOpen } from "./page.js";

// A clicker sends arrows or Page Up and Page Down, and B or a full stop from its "blank" button.
const CARD_KEYS = [
  [".word-cards .primary", ["ArrowRight", "ArrowDown", "PageDown"]],
  [".word-cards #previous", ["ArrowLeft", "ArrowUp", "PageUp"]],
  [".word-cards #turn", ["KeyB", "Period"]],
  [".word-cards #speak", ["KeyS"]],
];

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey || isPopUpOpen()) return;
  const binding = CARD_KEYS.find(([, codes]) => codes.includes(event.code));
  const control = binding && document.querySelector(binding[0]);
  if (!control) return;
  event.preventDefault();
  if (control.href) location.replace(control.href); // So that Back leaves the cards in one step
  else control.click();
});
