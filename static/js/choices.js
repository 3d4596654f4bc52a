// Hides a field that another choice makes pointless. `data-hide-for` lists those values.
import { main, onUpdate } from "./page.js";

function follow() {
  const chosen = [...main.querySelectorAll(":checked")].map(({ value }) => value).filter(Boolean);
  for (const part of main.querySelectorAll("[data-hide-for]")) {
    const pointless = part.dataset.hideFor.split(" ").some((value) => chosen.includes(value));
    part.hidden = pointless && !part.querySelector("[aria-invalid]");
  }
}

document.addEventListener("change", follow);
addEventListener("pageshow", follow);
onUpdate(() => follow);
