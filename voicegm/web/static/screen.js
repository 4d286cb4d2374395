// The shared screen. It is the table's host, and is told no secret.

import { call } from "./api.js";
import { subtitles } from "./captions.js";
import { chooser } from "./chooser.js";
import { ask, button, choice, emoji, fill, h, mount, region } from "./dom.js";
import { finale, podium } from "./finale.js";
import { guesses } from "./guesses.js";
import { lesson } from "./lesson.js";
import { listening } from "./listening.js";
import * as lobby from "./lobby.js";
import { rulesButton } from "./rules.js";
import { pauseBanner, scores } from "./scores.js";
import { Session } from "./session.js";
import { menu, soundSettings, voiceSettings } from "./settings.js";
import * as talk from "./talk.js";
import { about, partsOf, t } from "./words.js";

const IN_THE_MENU = ["table", "words", "repeat", "help"]; // the other commands stay in view

export function screen(token) {
  const session = new Session("host", token);
  const parts = [];
  const use = (part) => (parts.push(part), part);
  const title = h("h1", {}, "voicegm");
  const games = partsOf("screen", session);
  const code = h("p.pill.table-code", {}, t("table_code"), " ", h("b", {}, token.split(".")[0]));
  const sound = h("section.panel", {}, soundSettings(session, ["voice", "reader"]));
  const [invitation, players] = [h("div.inviting"), use(lobby.players(session))];
  const [inLobby, inMenu] = [h("div.gathering"), h("div.gathering")];
  const choosing = use(chooser(session));
  const waiting = h("div.lobby", { hidden: true }, inLobby, choosing);
  const stage = h(
    "div.stage",
    scrolling(t("screen_title")),
    [pauseBanner(), ...games("stage"), finale()].map(use),
  );
  const side = h(
    "div.side",
    scrolling(t("scores")),
    [...games("aside"), scores(), ...games("side")].map(use),
  );
  const playing = h("div.game", { hidden: true }, stage, side);
  const line = talk.typedLine(session, t("type_for_the_table"));
  line.querySelector("input").placeholder = " "; // so that the style sheet can tell when it is empty
  const record = h("section.panel", {}, h("h2", {}, t("history")), use(talk.history(session)));
  const rare = (intent) => IN_THE_MENU.includes(intent);
  const more = menu(
    h("section.panel", {}, use(talk.commands(session, rare)), use(endings(session))),
    sound,
    h("section.panel", {}, voiceSettings(session)),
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
      rulesButton(session, choosing.intended),
      listening(session, t("browser_microphone")),
      more,
    ),
    h(
      "main",
      { tabindex: -1 },
      waiting,
      [lesson(session), podium(session)].map(use),
      playing,
      h("div.talk", {}, [subtitles(session), talk.question(session), guesses(session)].map(use)),
      h("div.controls", {}, line, use(talk.commands(session, (intent) => !rare(intent)))),
    ),
  );
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && session.narrator.mode === "computer") session.act("hush");
  });

  closesWhenLeft(more);

  let devices = () => {};
  let greeted = false;
  let shown;
  session.start(async (view) => {
    const game = view.game?.id ?? null;
    const scene = game ?? (view.lesson ? "lesson" : view.podium ? "podium" : "lobby");
    if (scene !== shown) {
      [shown, waiting.hidden, playing.hidden, more.open] = [scene, scene !== "lobby", !game, false];
      const name = view.game?.name ?? view.lesson?.game;
      document.body.dataset.game = name ?? "";
      fill(title, emoji(about.games[name]?.picture ?? "1F989"), name?.toUpperCase() ?? "voicegm");
      const own = about.words[`type_for_${view.game?.name}`];
      fill(line.querySelector("span"), own ?? t("type_for_the_table"));
      (scene === "lobby" ? inLobby : inMenu).append(invitation, players);
      const typing = game && matchMedia("(pointer: fine)").matches; // a tablet's keyboard would cover the game
      document.querySelector("main").focus({ preventScroll: true });
      if (typing) session.narrator.focus(line.querySelector("input"));
    }
    parts.forEach((part) => part.update(view));
    if (session.offline) greeted = false;
    if (greeted || session.offline) return;
    greeted = true; // asked again after a restart, which may have changed the address
    session.send("stage");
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

// The menu lies over the game, so it must not stay open once the attention has gone elsewhere.
function closesWhenLeft(details) {
  for (const event of ["pointerdown", "focusin"]) {
    addEventListener(event, ({ target }) => target.closest("main") && (details.open = false));
  }
  details.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    details.open = false;
    details.querySelector("summary").focus();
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
      const { id: game, countable } = session.view.game ?? {};
      const stop = (count) => () => {
        part.closest("details").open = false;
        session.send("end", { evening, game, count });
      };
      const answers = countable
        ? [
            [t("count_and_stop"), stop(true)],
            [t("just_stop"), stop(false)],
          ]
        : [[t(key), stop(false)]];
      ask(session.narrator, t(countable ? "ask_to_count" : "are_you_sure"), ...answers, [
        t("cancel"),
      ]);
    });
  const part = region("div.commands", (inGame) => [
    inGame && end("end_game", false),
    end("end_evening", true),
  ]);
  part.update = (view) => part.show(Boolean(view.game));
  return part;
}
