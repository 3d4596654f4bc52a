// Safari keeps a page for Back, whatever the server says. It must not show the last child's.
addEventListener("pagehide", () => (document.body.hidden = true));
addEventListener("pageshow", (event) => {
  if (event.persisted) location.replace(location.href.split("#")[0]);
});
