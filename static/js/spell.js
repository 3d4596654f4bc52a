// For Spell it: keys and tiles that type their letter, and a word that is spoken as it comes.
import { main, onUpdate } from "./page.js";
import { speak } from "./speech.js";

const field = () => document.getElementById("guess");

function type(letter) {
  const box = field();
  const end = box.selectionEnd;
  const last = Array.from(box.value.slice(0, end)).pop() || "";
  const takesBack = !letter && box.selectionStart === end;
  box.setRangeText(letter, takesBack ? end - last.length : box.selectionStart, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// A tile is used up while its letter is in the box, whether it was tapped or typed.
function markTiles() {
  const tiles = [...main.querySelectorAll(".spell-tiles button")];
  if (!tiles.length) return;
  const wasUsed = (tile) => tile.hasAttribute("aria-disabled");
  let left = field().value.toLocaleLowerCase(field().lang || "en").normalize();
  for (const tile of [...tiles.filter(wasUsed), ...tiles.filter((each) => !wasUsed(each))]) {
    if (left.includes(tile.dataset.types)) tile.setAttribute("aria-disabled", "true");
    else tile.removeAttribute("aria-disabled");
    left = left.replace(tile.dataset.types, "");
  }
}

// The box keeps the focus, so that a phone's keyboard stays open.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-types], .spell-listen button")) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-types]");
  if (!key || key.hasAttribute("aria-disabled")) return;
  if (key.closest(".spell-tiles")) key.setAttribute("aria-disabled", "true");
  type(key.dataset.types);
});
document.addEventListener("input", () => markTiles());

onUpdate((fresh, own) => {
  const before = field();
  return () => {
    markTiles();
    if (!field() || before) return;
    const button = main.querySelector(".spell-listen button");
    if (own && button) speak(button);
    // On a phone, the box takes no focus beside tiles: its keyboard would hide them.
    if (matchMedia("(pointer: fine)").matches) field().focus();
  };
});
