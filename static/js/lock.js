// When the desk is locked, the teacher's other tabs go to the home page. So does a page from
// before, which a browser may keep for Back even though it was told not to.
import { goHome, home } from "./child.js";

const STORED = `recess-locked ${home}`;
const isLockedPage = document.querySelector("main").dataset.phase === "locked";
const isChildsPage = Boolean(document.body.dataset.child);

try {
  if (isLockedPage) localStorage.setItem(STORED, Date.now());
  const atLoad = localStorage.getItem(STORED);
  const isOutdated = () => localStorage.getItem(STORED) !== atLoad;
  addEventListener("pageshow", () => isOutdated() && location.reload());
  addEventListener("storage", () => {
    if (isOutdated() && !isLockedPage && !isChildsPage) goHome();
  });
} catch {} // A browser may refuse storage.

// Back must ask for this page afresh. A browser will not send a refused PIN again, and shows an
// error of its own instead.
if (document.querySelector("[data-theme=desk] [type=password][aria-invalid]")) {
  history.replaceState(null, "", location.href);
}
