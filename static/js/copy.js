// A button with data-copy="ID" copies that element's text.
const SHOWN_MS = 2000;

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  // A page on plain HTTP has no navigator.clipboard, but it may still copy what is selected.
  getSelection().selectAllChildren(document.getElementById(button.dataset.copy));
  const { sayCopied, saySelected } = button.dataset;
  const outcome = document.execCommand("copy") ? sayCopied : saySelected;
  const label = button.firstChild;
  if (!button.dataset.label) button.dataset.label = label.data;
  label.data = outcome;
  document.getElementById("announcer").textContent = outcome;
  setTimeout(() => (label.data = button.dataset.label), SHOWN_MS);
});

// Copy plain text, without the page's colours.
document.addEventListener("copy", (event) => {
  const selected = getSelection().anchorNode;
  if (!(selected instanceof Element && selected.matches(".link, .link a"))) return;
  event.clipboardData.setData("text/plain", getSelection().toString().trim());
  event.preventDefault();
});
