// For the word games: the physical keyboard, turning tiles, and pictures that draw themselves.
import { isPopUpOpen, main, mayAnimate, onUpdate } from "./page.js";

const TURN_MS = 320;
const ALL_TILES_MS = 1200;
const STROKE_MS = 600;

document.addEventListener("keydown", (event) => {
  const altGr = event.getModifierState && event.getModifierState("AltGraph");
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !altGr);
  const typing = event.target.closest("input, textarea, select");
  if (isPopUpOpen()) return;
  if (shortcut || typing || event.repeat || !/^\p{L}$/u.test(event.key)) return;
  const keys = [...main.querySelectorAll(".keys button")];
  // The letter's own key (Й, ß, Turkish İ), or else that of its base letter (É).
  const word = main.querySelector(".word[lang]");
  const capital = (letter) => letter.toLocaleUpperCase(word ? word.lang : "en");
  const spellings = [event.key, capital(event.key), capital(event.key.normalize("NFD")[0])];
  const key = spellings.map((text) => keys.find((each) => each.value === text)).find(Boolean);
  if (key) {
    event.preventDefault();
    key.click();
  }
});

onUpdate(() => {
  if (!mayAnimate()) return null;
  const hidden = [...main.querySelectorAll(".board .hidden")];
  const strokes = () => [...main.querySelectorAll(".stage [data-stroke]")];
  const drawn = new Set(strokes().map((path) => path.dataset.stroke));
  return () => {
    turn(hidden.filter((tile) => tile.isConnected && tile.matches(".found, .missed")));
    draw(strokes().filter((path) => !drawn.has(path.dataset.stroke)));
  };
});

function turn(tiles) {
  const gap = Math.min(TURN_MS, ALL_TILES_MS / tiles.length);
  const faceDown = { color: "transparent", background: "#4aa8ff" };
  tiles.forEach((tile, place) => {
    const frames = [faceDown, { ...faceDown, transform: "scaleX(0)" }, { transform: "none" }];
    tile.animate(frames, { duration: TURN_MS, delay: place * gap, fill: "backwards" });
  });
}

function draw(paths) {
  const outline = (left) => ({ strokeDasharray: "1 2", strokeDashoffset: left, fillOpacity: 0 });
  const frames = [outline(1.01), { ...outline(0), offset: 0.7 }, { ...outline(0), fillOpacity: 1 }];
  paths.forEach((path, place) => {
    path.animate(frames, { duration: STROKE_MS, delay: place * STROKE_MS, fill: "backwards" });
  });
}

// A secret word must not wait in its field for the Back button.
addEventListener("pagehide", () => {
  for (const form of main.querySelectorAll(".hide-word")) form.reset();
});
