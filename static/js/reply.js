// Acts on the server's reply to a form that was sent in the background.
import { isSameChild } from "./child.js";
import { MAIN_ONLY, parse, say, show } from "./page.js";
import { showTrouble } from "./trouble.js";

// Asks for the next page itself, in place of a redirect to it. Its address is in Content-Location.
export const ONE_TRIP = { Prefer: "return=representation", ...MAIN_ONLY };
const SHUT_OUT = [403, 404, 410]; // The page that sent the form is of no more use.
const TOO_LARGE = 413;

const themeOf = (page) => page.body.dataset.theme;
// Another game has its own scripts and colours, and another child their own top bar.
const needsLoading = (page) => themeOf(page) !== themeOf(document) || !isSameChild(page);

// `movedTo` is where a form that counted has led.
// Says whether the reply is now on show. If not, the page stays with all that was typed and chosen.
export async function receive({ status, movedTo, html }, sent, retry, lost = say("not-sent")) {
  const page = parse(html);
  const fresh = page.querySelector("main");
  if (movedTo && new URL(movedTo, location.href).pathname !== location.pathname) {
    location.assign(movedTo);
  } else if (!fresh) {
    showTrouble(lost, retry); // No reply, or one from a proxy or a Wi-Fi sign-in.
  } else if (fresh.hasAttribute("data-error") && !SHUT_OUT.includes(status)) {
    if (fresh.dataset.token) sent.form.elements.csrf_token.value = fresh.dataset.token;
    const reason = fresh.querySelector("[data-fact=message]").textContent;
    showTrouble(reason, status === TOO_LARGE ? null : retry);
  } else if (!fresh.hasAttribute("data-error") && needsLoading(page)) {
    location.assign(movedTo || location.href);
  } else {
    if (movedTo) history.replaceState(null, "", movedTo);
    // A move that was sent again is out of date if it got through the first time.
    const notice = sent.mayHaveCounted && !movedTo && fresh.querySelector("#notice");
    if (notice) notice.textContent = say("reconnected");
    await show(page, sent);
    return true;
  }
  return false;
}
