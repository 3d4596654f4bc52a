// For Tic Tac Toe: the arrow keys, and dragging the token by finger or mouse.
import { main } from "./page.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const cells = () => [...main.querySelectorAll(".grid button")];

document.addEventListener("keydown", (event) => {
  const busy = event.target.closest("input, select, textarea") || event.altKey || event.metaKey;
  if (!ARROWS[event.key] || busy || !cells().length) return;
  const here = cells().indexOf(event.target);
  if (here < 0 && event.target !== main && event.target !== document.body) return;
  event.preventDefault();
  const [down, across] = ARROWS[event.key];
  const onBoard = (place) => Math.min(2, Math.max(0, place));
  const next = onBoard(Math.floor(here / 3) + down) * 3 + onBoard((here % 3) + across);
  cells()[here < 0 ? 4 : next].focus();
});

document.addEventListener("pointerdown", (grab) => {
  const token = grab.target.closest("#token");
  if (!token || grab.button !== 0) return;
  grab.preventDefault();
  token.setPointerCapture(grab.pointerId);

  const cellUnder = ({ clientX, clientY }) =>
    document.elementsFromPoint(clientX, clientY).find((node) => node.matches(".grid button"));
  const aimAt = (target) => {
    for (const cell of cells()) cell.classList.toggle("target", cell === target);
  };
  token.onpointermove = (move) => {
    const [x, y] = [move.clientX - grab.clientX, move.clientY - grab.clientY];
    token.style.transform = `translate(${x}px, ${y}px) scale(1.2)`;
    aimAt(cellUnder(move));
  };
  token.onpointerup = token.onpointercancel = (drop) => {
    token.onpointermove = token.onpointerup = token.onpointercancel = null;
    token.style.transform = "";
    aimAt(null);
    const cell = drop.type === "pointerup" && cellUnder(drop);
    if (cell) cell.click();
  };
});
