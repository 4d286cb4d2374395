# The weights of hearing/confidence.py, for each kind of evidence. Do not edit: see docs/training.md.
version: 1
adapted:
  listed: {bonus: 0.67, common: 0.1, decoder: 0.21, decoder_root: 1.2, known: -0.32, length: 0.14, listed: -0.83,
    noise: -0.17, none: -2.12, none_words: -1.27, sentence: -0.33, sentence_words: 0.23, several: -0.03,
    unknown: -0.53}
  open: {bonus: 0.48, common: 0.02, decoder: 0.18, decoder_root: 1.67, known: 0.42, length: 0.15, listed: -1.21,
    noise: -0.12, none: -2.24, none_words: -0.62, sentence: -0.11, sentence_words: 0.47, unknown: -0.75}
phonemes:
  listed: {bonus: 0.63, common: 0.15, decoder: 0.14, decoder_root: 1.17, known: -0.36, length: 0.36, listed: -0.67,
    noise: -0.32, none: -1.76, none_murk: -0.16, none_words: -1.17, phonemes: 0.05, phonemes_root: 0.23,
    sentence: -0.46, sentence_words: 0.38, several: -0.04, unknown: -0.67}
  open: {bonus: 0.51, common: 0.07, decoder: 0.05, decoder_root: 1.92, known: 0.47, length: 0.34, listed: -1.6,
    noise: -0.25, none: -1.93, none_murk: -0.14, none_words: -0.55, phonemes: 0.05, phonemes_root: 0.05,
    sentence: -0.06, sentence_words: 0.6, unknown: -0.62}
