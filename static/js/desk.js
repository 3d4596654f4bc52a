// Ticks every list that a search found.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-tick-all]")) {
    for (const box of target.form.querySelectorAll("[type=checkbox]")) box.checked = true;
  }
});
