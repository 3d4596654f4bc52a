// Speaks words with the device's own voices. templates/parts/speech.html has the markup.
import { main, onUpdate } from "./page.js";

const RATE = 0.85;
const OTHER_CODES = { no: "nb", tl: "fil", iw: "he", in: "id" };
const JOKE_VOICES = /^com\.apple\.(speech\.synthesis|eloquence)/; // Bells, Bubbles and the like
const speech = window.speechSynthesis;

const tagOf = (voice) => voice.lang.replace(/_/g, "-"); // Android writes en_GB.

function baseOf(tag) {
  const code = tag.split("-")[0].toLowerCase();
  return OTHER_CODES[code] || code;
}

// Best is a voice of the list's own region, and then one of the reader's.
function voiceFor(language) {
  const merit = (voice) =>
    -8 * JOKE_VOICES.test(voice.voiceURI) +
    4 * (tagOf(voice) === language) +
    2 * navigator.languages.includes(tagOf(voice)) +
    Number(voice.default);
  return (speech ? speech.getVoices() : [])
    .filter((voice) => voice.localService) // The others send the text to their maker.
    .filter((voice) => baseOf(tagOf(voice)) === baseOf(language))
    .sort((one, other) => merit(other) - merit(one))[0];
}

// Says what a data-speak button holds. iOS speaks only once a tap has called this.
export function speak(button) {
  const voice = voiceFor(button.dataset.voice);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(button.dataset.speak);
  speech.cancel();
  speech.speak(Object.assign(utterance, { voice, lang: tagOf(voice), rate: RATE }));
}

// Shows .if-voice or .if-no-voice, for the language of the page's first data-voice.
function lookForVoice() {
  const asker = main.querySelector("[data-voice]");
  const found = Boolean(asker && voiceFor(asker.dataset.voice));
  document.documentElement.classList.toggle("has-voice", found);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-speak]");
  if (button) speak(button);
});
onUpdate(() => lookForVoice);
lookForVoice();
if (speech) {
  // Voices load late, and Safari before 16 does not say when.
  speech.onvoiceschanged = lookForVoice;
  setTimeout(lookForVoice, 1000);
  addEventListener("pagehide", () => speech.cancel());
}
