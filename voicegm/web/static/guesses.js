// After a word that may have been misheard, the recogniser's other guesses, each one press away.

import { button, h, region } from "./dom.js";
import { t } from "./words.js";

const MOST = 4;

export function guesses(session) {
  const part = region(
    "div.guesses",
    (intent, player, words) =>
      words?.length > 0 && [
        h("p", {}, t("misheard", { player })),
        words.map((word) =>
          button(word, () => session.act(intent, { words: [word] }), {
            "aria-label": t("or_word", { word }),
          }),
        ),
      ],
  );
  part.update = ({ game }) => {
    const { intent, player, words } = game?.guesses ?? {};
    if (!words || game.interlude || (session.you ?? player) !== player) return part.show();
    const asked = game.question?.about === "heard"; // of the first guess
    part.show(intent, player, words.slice(asked ? 1 : 0).slice(0, MOST));
  };
  return part;
}
