# What is said in any game's lesson. table.yaml explains the sections.
version: 1

words:
  play: let's play | let's go | play | start | skip | skip the lesson | we know the rules
  next: next | carry on | go on | continue
  back: back | go back | previous

lines:
  opening: Here are the rules. If you know them, say “let's play”.
  try_again: Try again.
  when_ready: Try some more, or say “let's play”.
  in_a_lesson: The lesson is on. Say “next”, or “let's play”.
