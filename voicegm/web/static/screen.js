// The shared screen. It is the table's host, and is told no secret.

import { call } from "./api.js";
import { button, choice, emoji, fill, h, mount, region } from "./dom.js";
import { listening } from "./listening.js";
import * as lobby from "./lobby.js";
import { banner, scores, standings } from "./scores.js";
import { Session } from "./session.js";
import { menu, soundSettings, voiceSettings } from "./settings.js";
import * as talk from "./talk.js";
import { about, partsOf, t } from "./words.js";

export function screen(token) {
  const session = new Session("host", token);
  const parts = [];
  const use = (part) => (parts.push(part), part);
  const title = h("h1", {}, "voicegm");
  const games = partsOf("screen", session);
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
    [banner(), ...games("stage")].map(use),
  );
  const side = h(
    "div.side",
    scrolling(t("scores")),
    [...games("aside"), scores(), ...games("side"), standings()].map(use),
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
    if (key === "Escape" && session.narrator.mode === "computer") session.act("hush");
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
        emoji(about.games[view.game?.name]?.picture ?? "1F575"),
        view.game?.name.toUpperCase() ?? "voicegm",
      );
      const own = about.words[`type_for_${view.game?.name}`];
      fill(line.querySelector("span"), own ?? t("type_for_the_table"));
      (game ? inMenu : inLobby).append(invitation, players);
      const typing = game && matchMedia("(pointer: fine)").matches; // a tablet's keyboard would cover the game
      document.querySelector(typing ? ".controls input" : "main").focus({ preventScroll: true });
    }
    parts.forEach((part) => part.update(view));
    const bare = games("stage").every((part) => part.hidden);
    playing.classList.toggle("results", Boolean(view.game?.over) && bare);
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

function endings(session) {
  const end = (key, evening) =>
    button(t(key), () => {
      const game = session.view.game?.id;
      if (confirm(t("are_you_sure"))) session.send("end", { evening, game });
    });
  const part = region("div.commands", (inGame) => [
    inGame && end("end_game", false),
    end("end_evening", true),
  ]);
  part.update = (view) => part.show(Boolean(view.game));
  return part;
}
