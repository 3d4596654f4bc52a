// Gives each new message its sound, and a win its confetti.
import { main, mayAnimate, onUpdate } from "./page.js";
import { playSound } from "./sound.js";

const COLOURS = ["#ffc933", "#3fb950", "#ff6b6b", "#4aa8ff", "#b583ff"];
const PIECES = 80;
const FALL_MS = 2400;

onUpdate((fresh, own) => {
  const [message, before] = [fresh, main].map((page) => page.querySelector("[data-tone]"));
  if (!message) return null;
  const changed = !before || message.textContent !== before.textContent;
  const { tone } = message.dataset;
  if (!changed && (!own || tone === "win")) return null;
  const celebrate = () => {
    playSound(tone);
    if (tone === "win" && mayAnimate()) throwConfetti();
  };
  return () => {
    // A winner's message waits for the podium to build up.
    const seconds = parseFloat(getComputedStyle(main.querySelector("[data-tone]")).animationDelay);
    if (seconds) setTimeout(celebrate, 1000 * seconds);
    else celebrate();
  };
});

function throwConfetti() {
  const sky = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(sky);
  for (let count = 0; count < PIECES; count++) {
    const piece = sky.appendChild(document.createElement("i"));
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = COLOURS[count % COLOURS.length];
    const drift = Math.random() * 30 - 15;
    const landed = `translate(${drift}vw, 110vh) rotate(${drift * 60}deg)`;
    piece.animate([{ transform: "none" }, { transform: landed }], {
      duration: FALL_MS * (0.5 + Math.random() / 2),
      delay: (Math.random() * FALL_MS) / 3,
      easing: "ease-in",
    });
  }
  setTimeout(() => sky.remove(), FALL_MS * 1.4);
}
