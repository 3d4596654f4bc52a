// When an update moves the elements that match `selector`, each slides from where it was.
// A new one comes up from below.
import { main, mayAnimate, onUpdate } from "./page.js";

const SLIDE_MS = 650;

export function slideOnUpdate(selector, nameOf = (element) => element.id) {
  onUpdate(() => {
    const all = () => [...main.querySelectorAll(selector)];
    const before = new Map(all().map((one) => [nameOf(one), one.offsetTop]));
    return () => {
      for (const one of mayAnimate() ? all() : []) {
        const name = nameOf(one);
        const from = before.has(name) ? before.get(name) - one.offsetTop : one.offsetHeight;
        const slide = { transform: [`translateY(${from}px)`, "none"] };
        if (from) one.animate(slide, { duration: SLIDE_MS, easing: "ease-in-out" });
      }
    };
  });
}
