// The browser's microphone, at its own rate.

import { Refusal, call } from "./api.js";
import { audio, countMicrophones, cue } from "./audio.js";
import { about, t } from "./words.js";

// The samples that are kept while a request is on its way. At the usual rates that is longer than
// the server's backlog, so it is the server that skips sound, and says so.
const MOST_WAITING = 480000;
const PASSING = [undefined, "too_fast"]; // reasons for which the next piece may get through

export const canListen = Boolean(navigator.mediaDevices?.getUserMedia);

export function secureAddress(path) {
  return about.secure_port && `https://${location.hostname}:${about.secure_port}${path}`;
}

// Returns the function that closes it. A sound marks each end, and neither is recorded.
async function open(take, lost) {
  // Levels are left as they are: they tell which of several phones was the nearest.
  const wanted = { echoCancellation: true, autoGainControl: false, noiseSuppression: false };
  const context = audio();
  countMicrophones(1);
  const stream = await navigator.mediaDevices.getUserMedia({ audio: wanted }).catch(() => {
    countMicrophones(-1);
    throw new Refusal(t("no_microphone"));
  });
  await context.audioWorklet.addModule("/static/capture.js");
  const node = new AudioWorkletNode(context, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
  });
  const source = context.createMediaStreamSource(stream);
  source.connect(node).connect(context.destination);
  await cue("listening");
  node.port.onmessage = ({ data }) => take(data);
  stream.getTracks()[0].onended = () => lost(new Refusal(t("no_microphone")));
  return () => {
    node.port.onmessage = null;
    source.disconnect();
    node.disconnect();
    stream.getTracks().forEach((track) => track.stop());
    countMicrophones(-1);
    cue("listened");
  };
}

function joined(pieces) {
  const all = new Int16Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => (all.set(piece, at), at + piece.length), 0);
  return all;
}

// Sends all that it hears, one request at a time, until the returned function is called.
export async function stream(token, failed) {
  const path = `listen?rate=${audio().sampleRate}`;
  let waiting = [];
  let sending;
  const close = await open((piece) => {
    waiting = [...waiting, piece].slice(-Math.floor(MOST_WAITING / piece.length));
    sending ??= call(token, path, joined(waiting.splice(0)))
      .catch((error) => PASSING.includes(error.reason) || failed(error))
      .finally(() => (sending = null));
  }, failed);
  return async () => {
    close();
    await sending;
    await call(token, path, new Int16Array()).catch(() => {});
  };
}

// Records until the returned function is called, which gives what the word may have been.
export async function dictate(token) {
  const pieces = [];
  const close = await open(
    (piece) => pieces.push(piece),
    () => {},
  );
  return async () => {
    close();
    return (await call(token, `dictate?rate=${audio().sampleRate}`, joined(pieces))).guesses;
  };
}
