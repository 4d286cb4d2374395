// Runs on the audio thread: it hands over the microphone's samples in pieces of about 64 ms.

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    size = 128 * Math.ceil((sampleRate * 0.064) / 128);
    piece = new Int16Array(this.size);
    filled = 0;

    process([[samples]]) {
      for (const sample of samples ?? []) {
        this.piece[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
        if (this.filled === this.size) {
          this.port.postMessage(this.piece);
          this.filled = 0;
        }
      }
      return true;
    }
  },
);
