// Chooses the page: the way in, the shared screen, or a phone.

import { loadWords } from "./words.js";
import { kept } from "./api.js";
import { home, joinPage } from "./home.js";
import { phone } from "./phone.js";
import { screen } from "./screen.js";

await loadWords();

// A page that moves to HTTPS brings its token in the fragment, which is never sent.
for (const [kind, token] of new URLSearchParams(location.hash.slice(1))) {
  if (["seat", "host"].includes(kind)) kept.set(kind, token);
  history.replaceState(null, "", location.pathname);
}

const code = new URLSearchParams(location.search).get("code") ?? "";
const seat = kept.get("seat");
if (location.pathname === "/table" && kept.get("host")) screen(kept.get("host"));
else if (location.pathname === "/join" && seat?.startsWith(code)) phone(seat);
else if (location.pathname === "/join") joinPage(code);
else home();
