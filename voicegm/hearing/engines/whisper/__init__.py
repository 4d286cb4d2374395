"""Whisper on ONNX Runtime, decoded under the lexicon. docs/hearing.md explains the design."""
