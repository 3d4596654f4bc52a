// Enters a paper test from the keyboard, without a Tab for each word that was right.
const form = document.querySelector("#marks");
const DIGITS = "1234567890";
let hasChanges = Boolean(document.querySelector("#problems"));

const ticksOf = (paper) => [...paper.querySelectorAll("[type=checkbox]")]; // Absent comes first.
const textOf = (tick) => tick.parentNode.querySelector("[type=text]");

function goToPaper(from, step, place) {
  const papers = [...form.querySelectorAll(".marks-paper")].filter((one) => one.offsetParent);
  const paper = papers[papers.indexOf(from) + step];
  if (!paper) return step > 0 && form.querySelector("#do-save").focus();
  const ticks = ticksOf(paper);
  (ticks[0].checked ? ticks[0] : ticks[Math.min(place, ticks.length - 1)]).focus();
  paper.scrollIntoView({ block: "center" });
}

function toggle(tick) {
  if (!tick || getComputedStyle(tick).visibility === "hidden") return;
  tick.focus();
  tick.click();
}

// Gives true if the key has been dealt with.
function press(key, target, paper) {
  const ticks = ticksOf(paper);
  const isTyping = target.type === "text";
  const place = ticks.indexOf(isTyping ? target.parentNode.firstElementChild : target);
  const forward = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
  if (key === "Enter" && isTyping) ticks[place].focus();
  else if (key === "Enter") goToPaper(paper, 1, 1);
  else if (key === "ArrowDown" || key === "ArrowUp") goToPaper(paper, key === "ArrowUp" ? -1 : 1, place);
  else if (isTyping) return false;
  else if (key.startsWith("Arrow")) (ticks[place + (key === forward ? 1 : -1)] || target).focus();
  else if (key === "-") toggle(ticks[0]);
  else if (DIGITS.includes(key)) toggle(ticks[DIGITS.indexOf(key) + 1]);
  else {
    const isLetter = key === "Dead" || (key.length === 1 && key !== " ");
    if (isLetter && place > 0 && target.checked) textOf(target).focus(); // The letter lands there.
    return false;
  }
  return true;
}

if (form) {
  form.addEventListener("keydown", (event) => {
    const paper = event.target.closest(".marks-paper");
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    // Enter anywhere but on the button would save the papers that are still to be entered as right.
    const isEarlyEnter = event.key === "Enter" && event.target.matches("input");
    if ((paper && press(event.key, event.target, paper)) || isEarlyEnter) event.preventDefault();
  });
  form.addEventListener("input", () => (hasChanges = true));
  form.addEventListener("change", ({ target }) => {
    hasChanges = true;
    if (target.name === "untested") {
      for (const box of form.querySelectorAll(`[data-word="${target.value}"]`)) {
        box.classList.toggle("is-untested", target.checked);
      }
    }
    if (target.name === "missed" && !target.checked) textOf(target).value = "";
  });
  form.addEventListener("submit", () => (hasChanges = false));
  addEventListener("beforeunload", (event) => hasChanges && event.preventDefault());
  if (!hasChanges) form.querySelector("[name=missed]").focus({ preventScroll: true });
}
