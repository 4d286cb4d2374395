// The server, and what this browser remembers.

import { t } from "./words.js";

const SILENCE = 25000; // milliseconds: the server speaks at least every ten seconds
const RETRY = 1000;

// The tab's own value comes first, so that two tabs can hold two seats.
export const kept = {
  get: (key) => guarded(() => sessionStorage.getItem(key) ?? localStorage.getItem(key)),
  set: (key, value) => guarded(() => stores().forEach((store) => store.setItem(key, value))),
  drop: (key) => guarded(() => stores().forEach((store) => store.removeItem(key))),
};

const stores = () => [sessionStorage, localStorage];

function guarded(action) {
  try {
    return action();
  } catch {
    return null; // storage is switched off: the seat lasts as long as the page
  }
}

export class Refusal extends Error {}

export async function call(token, path, body = {}) {
  const raw = body instanceof Int16Array;
  const headers = { "Content-Type": raw ? "application/octet-stream" : "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const sent = body === null ? {} : { method: "POST", body: raw ? body : JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { headers, ...sent }).catch(() => {
    throw new Refusal(t("offline"));
  });
  if (!response.ok) {
    const { error, text } = await response.json().catch(() => ({}));
    throw Object.assign(new Refusal(text ?? t("error_too_fast")), { reason: error });
  }
  const sound = response.headers.get("Content-Type").startsWith("audio");
  return sound ? response.arrayBuffer() : response.json();
}

// Follows a table for ever: through a locked phone, a lost network and a restarted server.
export async function follow(token, { message, connected, shutOut, lastSeen }) {
  let abort;
  const restart = () => document.hidden || abort.abort();
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  for (;;) {
    abort = new AbortController();
    let watchdog = setTimeout(() => abort.abort(), SILENCE);
    let why = t("offline");
    try {
      const headers = { Authorization: `Bearer ${token}`, "Last-Event-ID": lastSeen() ?? "" };
      const response = await fetch("/api/events", { headers, signal: abort.signal });
      if (response.status === 401) return shutOut();
      if (!response.ok) why = (await response.json()).text ?? why;
      for await (const data of response.ok ? events(response) : []) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => abort.abort(), SILENCE);
        connected(null);
        if (data.view) message(data);
      }
    } catch (error) {
      if (!["AbortError", "TypeError"].includes(error.name)) reportError(error);
    } finally {
      clearTimeout(watchdog);
    }
    if (abort.signal.aborted) continue;
    connected(why);
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

async function* events(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let part; !(part = await reader.read()).done;) {
    const blocks = (rest + decoder.decode(part.value, { stream: true })).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) yield JSON.parse(block.slice("data: ".length));
  }
}
