// LINQ as everyone sees it: the words, whose turn it is, the chief, the reveal; and the ballot.

import { choice, emoji, fitted, form, h, region } from "./dom.js";
import { listing, seatName, t } from "./words.js";

export function round() {
  const part = region(
    "div.round",
    (game) => game && [heading(game), reveal(game.reveal), seats(game)],
  );
  part.update = ({ game }) => {
    if (game?.name !== "linq") return part.show(null);
    const { clock, question, ...shown } = game;
    part.show(shown);
  };
  return part;
}

function heading({ number, drawn, chief, phase, turn, over }) {
  const now = phase === "words" ? t("turn_of", { player: turn }) : t(`phase_${phase}`);
  return [
    h("h2", {}, t("round", { number }), " · ", h("em", {}, now)),
    drawn != null && !over && h("p.chief", {}, emoji("1F4D2"), t("drawn", { number: drawn })),
    chief &&
      !over &&
      h(
        "p.chief",
        {},
        emoji("1F3A9"),
        h("span", {}, h("b", {}, chief.name), " ", chief.constraint),
      ),
  ];
}

function reveal(shown) {
  if (!shown) return null;
  const spies = listing(shown.spies.map(seatName));
  return h(
    "p.reveal",
    {},
    emoji("1F575"),
    h("span", {}, t("reveal", { number: shown.number, spies }), " ", h("b", {}, shown.password)),
  );
}

// Until the new round has a word, the last one stays on the table, with its spies and votes.
function seats({ seats, words, reveal: last, turn, voted, phase }) {
  const reveal = words.length && ["words", "votes"].includes(phase) ? null : last;
  const said = reveal?.words ?? words;
  const each = seats.map((seat) => {
    const own = said.filter(([player]) => player === seat).map(([, word]) => word);
    const spy = reveal?.spies.includes(seat);
    const ballot = reveal?.votes[seat];
    const note = Array.isArray(ballot)
      ? t("voted_for", { seats: listing(ballot.map(seatName)) })
      : phase === "votes" &&
        seat !== "(spare)" &&
        t(voted.includes(seat) ? "has_voted" : "is_voting");
    const playing = seat === turn && phase === "words" && !reveal;
    return h(
      "li.seat",
      { "data-turn": playing, "data-spy": spy },
      h(
        "h3",
        {},
        playing && h("span", { "aria-hidden": "true" }, "▶ "),
        h("span", {}, seatName(seat)),
        spy && h("i", {}, t("spy")),
      ),
      seat === "(spare)" ? emoji("1F4D2") : [0, 1].map((i) => fitted("p.word", own[i] ?? "")),
      note && h("p.note", {}, note),
    );
  });
  return h("ul.seats", { "data-count": each.length }, each);
}

// `player` is given on the shared screen, for someone who has no phone.
export function ballot(session, seats, player = null) {
  return form(
    "form.panel.ballot",
    async (data, element) => {
      const chosen = data.getAll("seat");
      if (chosen.length !== 2) return session.narrator.notify(t("two_seats"));
      if (!(await session.send("vote", { seats: chosen, player }))) return;
      element.reset();
      if (!player && element.isConnected) session.narrator.notify(t("vote_sent"));
    },
    h(
      "fieldset",
      {},
      h("legend", {}, player ? t("vote_of", { player }) : t("your_vote")),
      seats.map((seat) => choice("checkbox", "seat", seat, seatName(seat))),
    ),
    h("button.primary", { "data-key": "vote" }, t("vote")),
  );
}
