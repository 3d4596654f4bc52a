// Every page works without these scripts. They add speed, motion and sound.
import "./forms.js";
import "./taps.js";
import "./celebrate.js";

document.documentElement.classList.add("scripted");

// The rules close like any other pop-up.
const rules = document.querySelector(".rules");
if (rules) {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") rules.open = false;
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (!rules.contains(event.target)) rules.open = false;
    });
  }
}
