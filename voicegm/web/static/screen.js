// The shared screen. It is the table's host, and is told no secret.

import { call } from "./api.js";
import { button, choice, emoji, fill, h, mount, region } from "./dom.js";
import * as inicio from "./inicio.js";
import * as linq from "./linq.js";
import { listening } from "./listening.js";
import * as lobby from "./lobby.js";
import { banner, scores, standings } from "./scores.js";
import { Session } from "./session.js";
import { menu, soundSettings, voiceSettings } from "./settings.js";
import * as talk from "./talk.js";
import { t } from "./words.js";

export function screen(token) {
  const session = new Session("host", token);
  const parts = [];
  const use = (part) => (parts.push(part), part);
  const title = h("h1", {}, "voicegm");
  const code = h("p.pill", {}, t("table_code"), " ", h("b", {}, token.split(".")[0]));
  const sound = h("section.panel", {}, soundSettings(session, ["voice", "reader"]));
  const [invitation, players] = [h("div"), use(lobby.players(session))];
  const [inLobby, inMenu] = [h("div.gathering"), h("div.gathering")];
  const waiting = h(
    "div.lobby",
    { hidden: true },
    inLobby,
    h("div", {}, use(lobby.chooser(session)), use(standings())),
  );
  const stage = h(
    "div.stage",
    scrolling(t("screen_title")),
    use(banner()),
    use(inicio.board(session)),
    use(linq.round()),
  );
  const side = h(
    "div.side",
    scrolling(t("scores")),
    [phoneless(session), scores(), inicio.clock(session), inicio.usedWords(), standings()].map(use),
  );
  const playing = h("div.game", { hidden: true }, stage, side);
  const line = talk.typedLine(session, t("type_for_the_table"));
  const record = h("section.panel", {}, h("h2", {}, t("history")), use(talk.history(session)));
  const more = menu(
    sound,
    h("section.panel", {}, voiceSettings(session), use(endings(session))),
    inMenu,
    record,
  );
  mount(
    "screen",
    t("screen_title"),
    h(
      "header",
      {},
      title,
      use(talk.status(session)),
      code,
      listening(session, t("browser_microphone")),
      more,
    ),
    h(
      "main",
      { tabindex: -1 },
      waiting,
      playing,
      h("div.talk", {}, use(talk.subtitles(session)), use(talk.question(session))),
      h("div.controls", {}, line, use(talk.commands(session))),
    ),
  );
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && session.narrator.mode === "computer") session.command("hush");
  });

  let devices = () => {};
  let greeted = false;
  let shown;
  session.start(async (view) => {
    const game = view.game?.id ?? null;
    if (game !== shown) {
      [shown, waiting.hidden, playing.hidden, more.open] = [game, Boolean(game), !game, false];
      fill(
        title,
        emoji(view.game?.name === "inicio" ? "1F41D" : "1F575"),
        view.game?.name.toUpperCase() ?? "voicegm",
      );
      const isLinq = view.game?.name === "linq";
      fill(line.querySelector("span"), t(isLinq ? "type_for_linq" : "type_for_the_table"));
      (game ? inMenu : inLobby).append(invitation, players);
      const typing = game && matchMedia("(pointer: fine)").matches; // a tablet's keyboard would cover the game
      document.querySelector(typing ? ".controls input" : "main").focus({ preventScroll: true });
    }
    playing.classList.toggle("results", view.game?.name === "inicio" && view.game.over);
    parts.forEach((part) => part.update(view));
    if (session.offline) greeted = false;
    if (greeted || session.offline) return;
    greeted = true; // asked again after a restart, which may have changed the address
    const found = await call(token, "invitation", null).catch(() => void (greeted = false));
    if (!found) return;
    const first = !invitation.hasChildNodes();
    fill(invitation, lobby.invitation(found));
    if (first && found.computer) devices = offerTheComputer(session, sound);
    if (first && !game)
      session.narrator.say(
        t("table_open", { address: found.address, code: [...found.code].join(" ") }),
      );
    devices();
  });
}

// What may scroll must be within the keyboard's reach.
function scrolling(label) {
  return { tabindex: 0, role: "group", "aria-label": label };
}

// On the computer that runs voicegm, its own microphone and loudspeaker can serve the table.
function offerTheComputer(session, sound) {
  const microphone = choice("checkbox", "microphone", "on", t("computer_microphone"));
  const box = microphone.querySelector("input");
  let lent = false;
  const lend = async () => {
    const wanted = { microphone: box.checked, loudspeaker: session.narrator.mode === "computer" };
    if (!(lent || wanted.microphone || wanted.loudspeaker)) return;
    lent = true;
    if (await session.send("devices", wanted)) return;
    box.checked = false;
    if (wanted.loudspeaker && !wanted.microphone) sound.querySelector("[value=voice]").click();
  };
  box.addEventListener("change", lend);
  fill(sound, soundSettings(session, ["voice", "computer", "reader"], lend), microphone);
  return lend;
}

// What LINQ players who have no phone need from the screen: a look at their role, and a ballot.
function phoneless(session) {
  const lend = (player) =>
    button(player, () => session.send("seats", { action: "lend", player }), {
      "aria-label": t("lend", { player }),
    });
  const part = region("div.phoneless", (roleless, voter, seats) => [
    roleless.length > 0 && h("div.panel.loans", {}, h("p", {}, t("loans")), roleless.map(lend)),
    voter && linq.ballot(session, seats, voter),
  ]);
  part.update = ({ game, players }) => {
    if (game?.name !== "linq" || game.over) return part.show([], null);
    const bare = players
      .filter((p) => !p.phone && !p.bot && game.seats.includes(p.name))
      .map((p) => p.name);
    const voter = game.phase === "votes" && bare.find((name) => !game.voted.includes(name));
    part.show(game.roles && game.phase === "words" ? bare : [], voter, game.seats);
  };
  return part;
}

function endings(session) {
  const end = (key, evening) =>
    button(t(key), () => confirm(t("are_you_sure")) && session.send("end", { evening }));
  const part = region("div.commands", (inGame) => [
    inGame && end("end_game", false),
    end("end_evening", true),
  ]);
  part.update = (view) => part.show(Boolean(view.game));
  return part;
}
