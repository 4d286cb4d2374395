# LINQ's rules page and lesson. A point's text is the line of its name, and any that the variants add.
# A figure is an OpenMoji picture. Its `words` can be touched as a practice move.
version: 1
password: snow

points:
  roles:
    title: Two spies
    figures:
      - {picture: 1F575, caption: "{password}", mark: spy}
      - {picture: 1F642, caption: innocent}
      - {picture: 1F575, caption: "{password}", mark: spy}
      - {picture: 1F60E, caption: innocent}
  spare:
    title: With three
    figures:
      - {picture: 1F4D2, caption: the booklet}
  words:
    title: One word each
    figures:
      - {picture: 1F575, caption: sledge, mark: spy}
      - {picture: 1F642, caption: tiger}
      - {picture: 1F575, caption: white, mark: spy}
      - {picture: 1F60E, caption: jungle}
  family:
    title: Forbidden words
    figures:
      - {picture: 1F6AB}
  vote:
    title: The vote
    figures:
      - {picture: 1F575, caption: me and my partner, mark: spy}
      - {picture: 1F50D, caption: my two suspects}
  score:
    title: The points
    figures:
      - {picture: 1F50D, caption: spies unmasked, badge: "+2"}
      - {picture: 1F91D, caption: spies united, badge: "+2", mark: spy}
      - {picture: 1F937, caption: or else the innocent, badge: "+1"}
  win:
    title: Winning
    figures:
      - {picture: 1F3C6}
  hint:
    title: The hint
    figures:
      - {picture: 1F4A1}
  practice:
    title: Your turn to try
    figures:
      - {picture: "2744", caption: "{password}", mark: spy, words: flake | snowman | winter | snowy}

lines:
  roles: Two spies get the same password, and neither knows who the other is. The rest are innocent.
  on_phones: Each of you reads your role on your phone.
  in_booklets: Each of you reads your role in your booklet, at the number that I call.
  spare: With three, a booklet takes the fourth seat. It says nothing, but it may be a spy.
  words: >-
    Everyone says one word, twice around the table. A spy hints at the password, just enough for
    their partner. An innocent bluffs.
  chief: Every word must obey the mission chief.
  family: A spy says neither the password nor a word of its family.
  no_points: If one does, the spies do not score in that round.
  dealt_again: If one does, the round is played again.
  vote: Then everyone names two players, without discussing it. Spies name themselves and their partner.
  pointing: You all point at once, and one of you tells me the result.
  score: >-
    An innocent who finds both spies scores two points. Failing that, spies who find each other score
    two. Failing that, each innocent scores one.
  win: It takes {target} to win.
  hint: With seven or eight, each innocent is secretly told the name of another.
  practice: >-
    You are a spy, and the password is “{password}”. Say or touch a word that brings it to mind, but
    is not of its family.
  not_one_word: It takes a single word.
  family_yes: “{word}” is of the family of “{password}”, which spies may not use.
  family_unsure: “{word}” is very like “{password}”, and the table would have to decide.
  family_no: “{word}” is allowed. Now, would your partner get it?
