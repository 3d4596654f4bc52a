// The server may answer between the two halves of a double tap. The second half would then
// press whatever has just appeared under the finger, such as a letter or "Play again".
const DOUBLE_MS = 350;
const NEAR_PX = 20;

let byMouse = false;
let last = null; // The tap that last sent a form

addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);

addEventListener("click", (tap) => {
  if (!tap.detail) return; // A key or a script pressed it.
  if (last && isDouble(last, tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    last = tap.target.closest("form[data-swap] button") ? tap : null;
  }
}, true);

// A mouse counts its own clicks, at the speed that its owner chose. Not every touch screen does.
function isDouble(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const quick = byMouse ? second.detail === 2 : second.timeStamp - first.timeStamp < DOUBLE_MS;
  return quick && distance < NEAR_PX;
}
