// Match: when the round ends, each word slides to its clue.
import { slideOnUpdate } from "./slide.js";

slideOnUpdate(".match-word", (card) => card.id || card.dataset.card);
