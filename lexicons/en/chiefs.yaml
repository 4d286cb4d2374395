# The mission chiefs, with the same keys as the French file, which explains them.
version: 1
begins: begin begins beginning start starts starting
frame: >-
  word words thing things something stuff object name every all each our your only just must
  should has have to be is are it that which you we can make makes find found in at about or with
  of related theme letter kind
chiefs:
  dangereux:
    name: Rita Dynamite
    character: She only sleeps well on the rim of a volcano.
    constraint: Every word must be dangerous.
    theme: dangereux
    cues: dangerous danger
  animal:
    name: Noah Whiskers
    character: All his informers have feathers or fur.
    constraint: Every word must be an animal.
    theme: animal
    cues: animal beast creature
  comestible:
    name: Gordon Gravy
    character: He swallows each message once he has read it.
    constraint: Every word must be something to eat or drink.
    theme: comestible
    cues: edible eat food drink
  maison:
    name: Granny Slippers
    character: She runs the service from her sitting room.
    constraint: Every word must be found in a home.
    theme: maison
    cues: house home household
  nature:
    name: Flora Fern
    character: She has been disguised as a bush for ten years.
    constraint: Every word must be found in nature.
    theme: nature
    cues: nature natural
  bruyant:
    name: Barnaby Racket
    character: He is the least discreet agent in the world.
    constraint: Every word must be noisy.
    theme: bruyant
    cues: noisy noise loud
  lettre-p:
    name: Paula Prattle
    character: A perfectly private person, presumably.
    constraint: Every word must begin with P.
    form: p.*
  lettre-c:
    name: Colonel Cactus
    character: This crusty chief catalogues every clue.
    constraint: Every word must begin with C.
    form: c.*
  voyelle:
    name: Ursula Oats
    character: She finds consonants terribly rude.
    constraint: Every word must begin with a vowel.
    form: "[aeiou].*"
  court:
    name: Max Express
    character: He pays for his telegrams by the letter.
    constraint: Words must have five letters at most.
    form: .{1,5}
  long:
    name: Wilhelmina Featherstonehaugh
    character: None of her reports fits in a suitcase.
    constraint: Words must have eight letters at least.
    form: .{8,}
  sans-e:
    name: Igor Phantom
    character: His typewriter has lost a key.
    constraint: Words must not contain an E.
    form: "[^e]+"
