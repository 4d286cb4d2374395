// The page's loudspeaker.

let context;
let microphones = 0;
const chimes = {};

// Browsers allow sound only after a tap or a key.
export function audio() {
  if (!context) countMicrophones(0);
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  return context;
}

// iOS mutes a page under the silent switch unless it asks for playback, and gives no microphone to
// one that asks for playback alone.
export function countMicrophones(change) {
  microphones += change;
  if (navigator.audioSession)
    navigator.audioSession.type = microphones ? "play-and-record" : "playback";
}

export async function decoded(bytes) {
  return audio().decodeAudioData(await bytes);
}

export function chime(name) {
  chimes[name] ??= decoded(fetch(`/sounds/${name}.wav`).then((response) => response.arrayBuffer()));
  chimes[name].catch(() => delete chimes[name]); // it is fetched again once the table is back
  return chimes[name];
}

// Gives the source, whose `ended` is a promise.
export function play(buffer, volume = 100, notBefore = 0) {
  const source = new AudioBufferSourceNode(audio(), { buffer });
  const gain = new GainNode(context, { gain: volume / 100 });
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, ratio: 20 });
  source.connect(gain).connect(limiter).connect(context.destination);
  source.start(notBefore);
  return Object.assign(source, { ended: new Promise((resolve) => (source.onended = resolve)) });
}

// A sound that answers the player's own press: it waits behind no line, and no setting mutes it.
export async function cue(name) {
  const buffer = await chime(name).catch(() => null);
  if (buffer && audio().state === "running") await play(buffer).ended;
}
