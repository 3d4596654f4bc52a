// Acts on the server's reply to a form that was sent in the background.
import { parse, show } from "./page.js";
import { showTrouble } from "./trouble.js";

const NOT_SENT = "No connection. Check the Wi-Fi, then try again.";
const RECONNECTED = "You are connected again. Here is the game as it stands.";
const SHUT_OUT = [403, 404, 410]; // The page that sent the form is of no more use.
const TOO_LARGE = 413;

// Says whether the reply is now on show. If not, the page stays with all that was typed and chosen.
export async function receive({ status, redirected, url, html }, sent, retry, lost = NOT_SENT) {
  const page = parse(html);
  const fresh = page.querySelector("main");
  if (redirected && new URL(url).pathname !== location.pathname) {
    location.assign(url);
  } else if (!fresh) {
    showTrouble(lost, retry); // No reply, or one from a proxy or a Wi-Fi sign-in.
  } else if (fresh.hasAttribute("data-error") && !SHUT_OUT.includes(status)) {
    if (fresh.dataset.token) sent.form.elements.csrf_token.value = fresh.dataset.token;
    const reason = fresh.querySelector("[data-fact=message]").textContent;
    showTrouble(reason, status === TOO_LARGE ? null : retry);
  } else {
    if (redirected) history.replaceState(null, "", url);
    // A move that was sent again is out of date if it got through the first time.
    const notice = sent.mayHaveCounted && !redirected && fresh.querySelector("#notice");
    if (notice) notice.textContent = RECONNECTED;
    await show(page, sent);
    return true;
  }
  return false;
}
