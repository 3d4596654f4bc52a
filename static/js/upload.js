// Sends the upload form in the background, with a progress bar. Only XMLHttpRequest reports that.
import { main } from "./page.js";
import { ONE_TRIP, receive } from "./reply.js";
import { clearTrouble, showTrouble } from "./trouble.js";

let busy = false;

document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("id") !== "upload") return;
  event.preventDefault();
  send(event.target);
});

async function send(form) {
  if (busy) return;
  clearTrouble();
  const panel = form.querySelector("#sending");
  const size = [...form.elements.file.files].reduce((sum, file) => sum + file.size, 0);
  if (size > panel.dataset.most) return showTrouble(panel.dataset.sayTooLarge);
  busy = true;
  main.dataset.busy = "";
  try {
    const request = await post(form, panel, size);
    if (request) await showResult(request, form);
  } finally {
    delete main.dataset.busy;
    busy = false;
  }
}

// Gives the finished request, or null if the visitor stopped it.
function post(form, panel, size) {
  const [status, bar, stop] = panel.children;
  const submit = form.querySelector("#do-start");
  const request = new XMLHttpRequest();
  if (size) {
    form.dataset.keep = ""; // News from a room must not wipe the bar.
    panel.hidden = false;
    status.textContent = panel.dataset.saySending;
    bar.value = 0;
    stop.hidden = false;
    stop.onclick = () => request.abort();
    stop.focus();
  }
  request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / (total || size || 1));
  request.upload.onload = () => {
    status.textContent = panel.dataset.sayCounting;
    bar.removeAttribute("value");
    if (document.activeElement === stop) panel.focus();
    stop.hidden = true; // The server has it all, and will read it whatever we do.
  };
  return new Promise((resolve) => {
    const finish = (result) => () => {
      const hadFocus = panel.contains(document.activeElement);
      delete form.dataset.keep;
      panel.hidden = true;
      if (hadFocus) submit.focus();
      resolve(result);
    };
    request.onabort = finish(null);
    request.onload = request.onerror = finish(request);
    request.open("POST", form.getAttribute("action") || location.href);
    for (const header of Object.entries(ONE_TRIP)) request.setRequestHeader(...header);
    request.send(new FormData(form));
  });
}

// Where a file's question is about time zones, this device's own is the likely answer.
function offerOwnZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const option = main.querySelector(`#answer option[value="${timeZone}"]`);
  if (option) option.selected = true;
}

async function showResult(request, form) {
  const { status, responseText: html, responseURL: url } = request;
  const [here] = location.href.split("#");
  const movedTo = request.getResponseHeader("Content-Location") || (url !== here && url);
  const cutOff = form.querySelector("#sending").dataset.sayCutOff;
  const sent = { form, fields: new FormData(form) };
  const shown = await receive({ status, movedTo, html }, sent, () => send(form), cutOff);
  offerOwnZone();
  // The form lies below the chart that it has just changed.
  const news = main.querySelector("#week-title, #asking");
  if (shown && news && !main.querySelector("#problems")) {
    scrollTo(0, 0);
    news.focus({ preventScroll: true });
  }
}
