// The preview: a choice takes effect at once, and a turned page starts at its top.
import { onUpdate } from "./page.js";

document.addEventListener("change", (event) => {
  if (!event.target.hasAttribute("data-reread")) return;
  if (event.target.name === "separator") document.getElementById("own_separator").value = "";
  document.getElementById("update").click();
});

let isTurning = false;
document.addEventListener("click", (event) => {
  isTurning = event.target.closest("[data-turn]") !== null;
});

// The focus moves into a row that opens, and back to its Edit button when it closes.
onUpdate((fresh, own) => {
  const editor = document.activeElement.closest(".editor");
  return () => {
    if (!own || document.getElementById("problems")) return;
    const button = editor && document.getElementById(editor.id.replace("row", "edit"));
    const next = document.getElementById("answer") || button;
    if (isTurning) document.getElementById("rows").scrollIntoView();
    else if (next) next.focus();
    isTurning = false;
  };
});
