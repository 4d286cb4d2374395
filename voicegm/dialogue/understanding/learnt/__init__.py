"""The learnt part of understanding: a small network, and the example lines that teach it."""
