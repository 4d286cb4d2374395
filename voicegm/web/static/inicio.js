// INICIO's table: six piles, the used words, the clock.

import { look } from "./cast.js";
import { emoji, fill, fitted, h, region } from "./dom.js";
import { listening } from "./listening.js";
import { fly, stamp } from "./motion.js";
import { answer, answersFor, typedLine } from "./talk.js";
import { listing, t } from "./words.js";

const BACKS = { opaque: "2753", blank: "2B1C", unnamed: "1F4AC", covered: "1F648" };

export function screen(session) {
  return { stage: [board(session)], aside: [clock(session)], side: [usedWords()] };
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
    if (!game.piles.length) {
      const told = game.told.map(({ source, name }) => `${source}. ${name}`).join(" · ");
      return h("p.lead", {}, emoji("1F4E6"), told || t("with_the_box"));
    }
    const draw = (pile) =>
      card(session, game, pile, pile.shows === "opaque" && glimpses[pile.source]);
    const rows = [game.piles.slice(0, 3), game.piles.slice(3)].map((piles) => {
      const aligned = game.layout.rows.some((row) => piles.every((p) => row.includes(p.source)));
      const counts = aligned && game.triple !== "none";
      const label = counts && h("span.triple", { "aria-hidden": "true" }, t("triple"));
      return h("div.row", {}, label, piles.map(draw));
    });
    return [rows, game.score_piles.length > 0 && h("div.row.won", {}, game.score_piles.map(draw))];
  });
  part.update = ({ game }) => {
    for (const line of session.news) celebrate(part, line, session.you);
    if (game?.name !== "inicio" || game.over) return part.show(null);
    const { piles, score_piles, layout, full, specials, triple, told } = game;
    part.show({ piles, score_piles, layout, full, specials, triple, told }, session.glimpses);
    const choices = answersFor(session).map(({ value }) => String(value));
    for (const pile of part.querySelectorAll(".pile")) {
      pile.toggleAttribute("data-choice", choices.includes(pile.dataset.key));
    }
  };
  return part;
}

// It runs while the cards that were won are still on the page.
function celebrate(board, { event, player, piles, source, special }, you) {
  if (!["claim", "bonus"].includes(event)) return;
  const find = (selector, key, value) =>
    [...document.querySelectorAll(selector)].find((each) => each.dataset[key] === String(value));
  const seat = (name) => find(".ranking li", "player", name)?.querySelector(".avatar");
  const winner = () => (player === you ? document.querySelector("header .avatar") : seat(player));
  const face = (pile) => find(".board .pile", "key", pile)?.querySelector(".face");
  if (special) stamp(t(`won_${special}`), special);
  if (board.hidden) return;
  if (event === "claim") piles.forEach((pile, i) => fly(face(pile), winner, 90 * i));
  else fly(face(source) ?? seat(source), winner);
}

function card(session, game, pile, glimpse) {
  const { source, size } = pile;
  const face = glimpse || (pile.shows === "face" && pile);
  const special =
    game.specials && ["sides", "centre"].find((kind) => game.layout[kind].flat().includes(source));
  const what = face ? face.name : t(`card_${pile.shows}`);
  const name = fitted("span.name", what);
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
      ...(onTable ? {} : look(source)),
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
      onTable ? h("b", {}, source) : fitted("b", source),
      special && h("i", {}, t(special)),
      onTable && h("span", {}, `×${size}`),
    ),
  );
  element.style.setProperty("--depth", onTable ? Math.min(1, size / game.full) : 0);
  return element;
}

function usedWords() {
  const part = region(
    "section.panel.spent",
    (used) =>
      used?.length > 0 && [
        h("h2", {}, t("used_words")),
        h(
          "ul.used",
          { "aria-label": t("used_words"), tabindex: 0, "data-key": "used" },
          [...used].reverse().map((word) => h("li", {}, word)),
        ),
      ],
  );
  part.update = ({ game }) => part.show(!game?.over && game?.used);
  return part;
}

function clock(session) {
  const time = h("p.clock", { role: "timer", "aria-label": t("clock") });
  const part = region(
    "section.panel.timing",
    (records) =>
      records && [
        time,
        records.length > 0 &&
          h(
            "ol.records",
            { "aria-label": t("records") },
            records.map(({ seconds, players }) =>
              h(
                "li",
                { title: listing(players) },
                emoji("1F3C5"),
                minutes(seconds),
                h("span.unseen", {}, listing(players)),
              ),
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
    part.show(game?.timed && game.records.slice(0, 2));
    tick();
  };
  return part;
}

function minutes(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
