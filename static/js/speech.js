// Speaks with the device's own voices. templates/parts/speech.html has the markup.
import { main, onUpdate } from "./page.js";
import { remembered } from "./remembered.js";
import { baseOf, tagOf, voicesFor } from "./voices.js";

// The pause, in milliseconds, comes between a word and its sentence.
const PACES = {
  slow: { rate: 0.7, pause: 2000 },
  steady: { rate: 0.85, pause: 700 },
  quick: { rate: 1, pause: 250 },
};
const SLOWER = 0.7;
const speech = window.speechSynthesis;
const voiceWatchers = [];
let speaking = null; // The utterance under way
let pausing = null; // The timer of the next one

const pace = () => remembered("pace") || "steady";

export const voicesOf = (language) =>
  voicesFor(language, speech ? speech.getVoices() : [], navigator.languages);

export function voiceFor(language) {
  const [voices, picked] = [voicesOf(language), remembered(`voice-${baseOf(language)}`)];
  return voices.find((voice) => voice.voiceURI === picked) || voices[0];
}

export const pickVoice = (voice) => remembered(`voice-${baseOf(voice.lang)}`, voice.voiceURI);

function hush() {
  speaking = null;
  clearTimeout(pausing);
  if (speech) speech.cancel();
}

// Says each { text, language } in turn. iOS speaks only once a tap has called this.
export function sayLines(lines, slower = false) {
  hush();
  const [line, ...rest] = lines.filter(({ text, language }) => text && voiceFor(language));
  if (!line) return;
  const { rate, pause } = PACES[pace()];
  const voice = voiceFor(line.language);
  const utterance = new SpeechSynthesisUtterance(line.text);
  Object.assign(utterance, { voice, lang: tagOf(voice.lang), rate: slower ? rate * SLOWER : rate });
  utterance.onend = () => {
    // Some browsers report the end of what was cancelled, too.
    if (speaking === utterance) pausing = setTimeout(() => sayLines(rest, slower), pause);
  };
  speaking = utterance;
  speech.speak(utterance);
}

export const linesOf = (button) =>
  button.dataset.speak.split("\n").map((text) => ({ text, language: button.dataset.voice }));

export const speak = (button) => sayLines(linesOf(button), "slower" in button.dataset);

// Calls `watcher` now, and whenever the voices or the page may have changed.
export function onVoices(watcher) {
  voiceWatchers.push(watcher);
  watcher();
}

function tellWatchers() {
  for (const watcher of voiceWatchers) watcher();
}

function showPace() {
  for (const button of main.querySelectorAll("[data-pace]")) {
    button.setAttribute("aria-pressed", button.dataset.pace === pace());
  }
}

// Shows .if-voice or .if-no-voice, for the language of the page's first data-voice.
onVoices(() => {
  const asker = main.querySelector("[data-voice]");
  const found = Boolean(asker && voiceFor(asker.dataset.voice));
  document.documentElement.classList.toggle("has-voice", found);
  showPace();
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-speak], [data-pace]");
  if (button && button.dataset.pace) {
    remembered("pace", button.dataset.pace);
    showPace();
  } else if (button) speak(button);
});
onUpdate((fresh) => {
  const words = (page) => [...page.querySelectorAll("#speak")].map((it) => it.dataset.speak).join();
  if (words(fresh) !== words(main)) hush(); // Or the last word would run on into the next.
  return tellWatchers;
});
if (speech) {
  // Voices load late, and Safari before 16 does not say when.
  speech.onvoiceschanged = tellWatchers;
  setTimeout(tellWatchers, 1000);
  addEventListener("pagehide", hush);
}
