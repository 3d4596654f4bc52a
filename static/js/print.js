// The Print button. A page with several marks them with data-print, as they cannot share an id.
document.addEventListener("click", ({ target }) => {
  if (target.matches("#print, [data-print]")) print();
});
