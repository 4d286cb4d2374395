// INICIO's table: six piles, the used words, the clock.

import { emoji, fill, h, region } from "./dom.js";
import { listening } from "./listening.js";
import { answer, answersFor, typedLine } from "./talk.js";
import { listing, t } from "./words.js";

const BACKS = { opaque: "2753", blank: "2B1C", unnamed: "1F4AC" };

export function screen(session) {
  return { stage: [board(session)], side: [clock(session), usedWords()] };
}

export function phone(session) {
  return { play: [board(session), claim(session)], side: [clock(session), usedWords()] };
}

function claim(session) {
  const microphone = listening(session, t("be_a_microphone"));
  const line = typedLine(session, t("your_pair"));
  const part = h("section.panel.claim", { hidden: true }, line, microphone);
  part.update = ({ game }) => {
    part.hidden = !(game?.name === "inicio" && game.players.includes(session.you));
    if (part.hidden) microphone.stop();
  };
  return part;
}

// A card that is pressed answers the question that asks for one. Otherwise it is read out.
function press(session, source) {
  const option = answersFor(session).find(({ value }) => value === source);
  if (option) answer(session, option);
  else if (typeof source === "number") session.piles.read(source);
}

function board(session) {
  const part = region("div.board", (game, glimpses) => {
    if (!game) return null;
    if (!game.piles.length) return h("p.lead", {}, emoji("1F4E6"), t("with_the_box"));
    const draw = (pile) =>
      card(session, game, pile, pile.shows === "opaque" && glimpses[pile.source]);
    const rows = [game.piles.slice(0, 3), game.piles.slice(3)].map((piles) => {
      const aligned = game.layout.rows.some((row) => piles.every((p) => row.includes(p.source)));
      const label =
        aligned && game.specials && h("span.triple", { "aria-hidden": "true" }, t("triple"));
      return h("div.row", {}, label, piles.map(draw));
    });
    return [rows, game.score_piles.length > 0 && h("div.row.won", {}, game.score_piles.map(draw))];
  });
  part.update = ({ game }) => {
    if (game?.name !== "inicio" || game.over) return part.show(null);
    const { piles, score_piles, layout, full } = game;
    const specials = !game.variants.includes("coop");
    part.show({ piles, score_piles, layout, full, specials }, session.glimpses);
  };
  return part;
}

function card(session, game, pile, glimpse) {
  const { source, size } = pile;
  const face = glimpse || (pile.shows === "face" && pile);
  const special =
    game.specials && ["sides", "centre"].find((kind) => game.layout[kind].flat().includes(source));
  const what = face ? face.name : t(`card_${pile.shows}`);
  const name = h("span.name", {}, what);
  const picture = face?.face
    ? h("img", {
        src: `/face?id=${encodeURIComponent(face.face)}`,
        alt: "",
        onerror: () => picture.replaceWith(name),
      })
    : [!face && BACKS[pile.shows] && emoji(BACKS[pile.shows]), name];
  const onTable = typeof source === "number";
  const label = t(onTable ? "pile" : "score_pile", { source, what, size });
  const element = h(
    onTable ? "button.pile" : "div.pile",
    {
      role: !onTable && "img",
      "aria-label": [label, special && t(special), glimpse && t("card_glimpsed")]
        .filter(Boolean)
        .join(" "),
      "data-key": source,
      "data-shows": glimpse ? "glimpse" : face ? "face" : pile.shows,
      "data-special": special,
      onclick: () => press(session, source),
    },
    h("span.face", {}, picture, glimpse && h("span.fleeting", {}, t("card_glimpsed"))),
    h(
      "span.tags",
      {},
      h("b", {}, source),
      special && h("i", {}, t(special)),
      h("span", {}, `×${size}`),
    ),
  );
  element.style.setProperty("--depth", onTable ? Math.min(1, size / game.full) : 0);
  return element;
}

function usedWords() {
  const part = region(
    "section.panel",
    (used) =>
      used?.length > 0 && [
        h("h2", {}, t("used_words")),
        h(
          "ul.used",
          { "aria-label": t("used_words") },
          [...used].reverse().map((word) => h("li", {}, word)),
        ),
      ],
  );
  part.update = ({ game }) => part.show(game?.used);
  return part;
}

function clock(session) {
  const time = h("p.clock", { role: "timer" });
  const part = region(
    "section.panel",
    (records) =>
      records && [
        h("h2", {}, t("clock")),
        time,
        h(
          "ol.records",
          { "aria-label": t("records") },
          records.map(({ seconds, players }) =>
            h("li", {}, `${minutes(seconds)} · ${listing(players)}`),
          ),
        ),
      ],
  );
  const tick = () => {
    const game = session.view?.game;
    if (!game?.timed) return;
    const running = !(game.over || game.paused || session.offline);
    fill(
      time,
      minutes(game.clock + (running ? (performance.now() - session.receivedAt) / 1000 : 0)),
    );
  };
  setInterval(tick, 500);
  part.update = ({ game }) => {
    part.show(game?.timed && game.records);
    tick();
  };
  return part;
}

function minutes(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
