# The weights of hearing/confidence.py. Do not edit: see docs/training.md.
version: 1
adapted:
  listed: {bonus: 0.68, common: 0.13, decoder: 0.27, decoder_root: 1.01, known: -0.44, length: 0.28, listed: -0.95,
    noise: -0.17, none: -1.92, none_words: -1.36, sentence: -0.46, sentence_words: 0.29, several: -0.04,
    unknown: -0.66}
  open: {bonus: 0.45, common: 0.04, decoder: 0.08, decoder_root: 1.96, known: 0.33, length: 0.35, listed: -1.4,
    noise: 0.22, none: -2.08, none_words: -0.71, sentence: -0.12, sentence_words: 0.61, unknown: -0.94}
adapted+larger:
  listed: {bonus: 1.04, common: 0.12, decoder: 0.46, decoder_root: 0.22, known: 0.14, length: 0.05, listed: -0.27,
    noise: 0.41, none: -3.86, none_words: -0.99, second: 0.31, second_root: 0.24, sentence: -0.3, sentence_words: -0.34,
    several: 0.26, unknown: -0.02}
  open: {bonus: 0.5, common: -0.0, decoder: 0.21, decoder_root: 0.47, known: 0.6, length: -0.03, listed: -0.68,
    noise: -0.2, none: -3.69, none_words: -0.53, second: 0.37, second_root: 0.56, sentence: 0.17, sentence_words: 0.76,
    unknown: -0.2}
phonemes:
  listed: {bonus: 0.64, common: 0.15, decoder: 0.22, decoder_root: 1.0, known: -0.48, length: 0.47, listed: -0.83,
    noise: -0.32, none: -1.54, none_murk: -0.22, none_words: -1.27, phonemes: 0.05, phonemes_root: 0.19,
    sentence: -0.58, sentence_words: 0.4, several: -0.03, unknown: -0.82}
  open: {bonus: 0.51, common: 0.08, decoder: 0.05, decoder_root: 1.92, known: 0.31, length: 0.46, listed: -1.84,
    noise: 0.1, none: -1.68, none_murk: -0.17, none_words: -0.64, phonemes: 0.05, phonemes_root: 0.05,
    sentence: -0.08, sentence_words: 0.67, unknown: -0.81}
phonemes+larger:
  listed: {bonus: 0.9, common: 0.03, decoder: 0.66, decoder_root: 0.05, known: 0.08, length: 0.14, listed: -0.09,
    noise: 0.01, none: -3.8, none_murk: -0.38, none_words: -0.74, phonemes: 0.05, phonemes_root: 0.05,
    second: 0.24, second_root: 0.41, sentence: -0.21, sentence_words: 0.21, several: 0.15, unknown: -0.05}
  open: {bonus: 0.52, common: -0.0, decoder: 0.15, decoder_root: 0.41, known: 0.56, length: 0.02, listed: -0.69,
    noise: -0.27, none: -3.61, none_murk: -0.24, none_words: -0.46, phonemes: 0.05, phonemes_root: 0.23,
    second: 0.43, second_root: 0.59, sentence: 0.21, sentence_words: 0.79, unknown: -0.19}
published:
  listed: {bonus: 0.74, common: 0.17, decoder: 0.66, decoder_root: 0.42, known: -0.45, length: -0.29,
    listed: -0.46, noise: 0.43, none: -3.49, none_words: -0.8, sentence: -0.2, sentence_words: -0.11,
    several: -0.26, unknown: -0.33}
  open: {bonus: 0.54, common: 0.12, decoder: 0.69, decoder_root: 0.76, known: 0.18, length: -0.64, listed: -0.86,
    noise: 0.5, none: -3.56, none_words: -0.38, sentence: 0.14, sentence_words: -0.12, unknown: -0.4}
