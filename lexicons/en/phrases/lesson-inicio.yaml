# INICIO's rules page and lesson. A point's text is the line of its name, and any that the variants add.
# A figure is an OpenMoji picture, or a plan of some `piles`. Its `words` can be touched as a practice move.
version: 1

points:
  pair:
    title: A pair
    figures:
      - {picture: 1F422, caption: tortoise, badge: T, mark: good}
      - {picture: 1F69C, caption: tractor, badge: T, mark: good}
  second_letter:
    title: A pair
    figures:
      - {picture: 1F422, caption: tortoise, badge: O, mark: good}
      - {picture: 1F404, caption: cow, badge: O, mark: good}
  visible:
    title: What you see
    figures:
      - {picture: 1F404, caption: horns, badge: ✓, mark: good}
      - {picture: 1F404, caption: milk, badge: ✗, mark: bad}
  race:
    title: All at once
    figures:
      - {picture: 1F5E3, caption: "“Lola, tortoise, tractor!”"}
      - {picture: 1F4F1, caption: or on a phone}
  turns:
    title: Taking turns
    figures:
      - {picture: 1F5E3, caption: "“Tortoise, tractor!”"}
      - {picture: 1F937, caption: “I pass.”}
  once:
    title: Only once
    figures:
      - {picture: 1F6AB}
  specials:
    title: The specials
    figures:
      - {piles: "{sides}", caption: the sides, mark: sides}
      - {piles: "{centre}", caption: the centre, mark: centre}
  sides:
    title: The sides
    figures:
      - {piles: "{sides}", mark: sides}
  centre:
    title: The centre
    figures:
      - {piles: "{centre}", mark: centre}
  triple:
    title: The triple
    figures:
      - {piles: "{row}", caption: the triple, mark: triple}
  opaque:
    title: Opaque cards
    figures:
      - {picture: "2753"}
  stuck:
    title: Stuck?
    figures:
      - {picture: 1F504}
  win:
    title: Winning
    figures:
      - {picture: 1F3C6, caption: the most cards}
  coop:
    title: All together
    figures:
      - {picture: 1F91D, caption: two piles to empty}
  practice:
    title: Your turn to try
    figures:
      - {picture: 1F34E, words: apple | leaf}
      - {picture: 1F6AA, words: door | lock}
      - {picture: 1F41D, words: wings | honey}
      - {picture: 1F408, words: cat | paws}
      - {picture: 1F3E1, words: house | window}
      - {picture: 1F955, words: carrot | root}

lines:
  pair: Find two cards, and a word for each. If they begin with the same letter, the cards are yours.
  second_letter: Find two cards, and a word for each. If they have the same second letter, the cards are yours.
  gentle: The same sound will do, and a word may be said again.
  adjacent: The two cards must touch.
  chiper: The last card that each player won stays in play.
  visible: Only what is drawn counts. On a cow you can see horns, but no milk.
  race: Everyone searches at once. Say your name and then your two words, or type them.
  turns: You take turns. Say your two words, or “I pass”.
  hidden: The pictures stay hidden, and I name them. To know more, say “describe pile 3”.
  box: You play with your own cards, which I cannot see. Tell me of the sides, the centre and each empty pile.
  printed: You play with the printed cards. Name each card to me as it comes up.
  once: A word can be used only once in a game.
  even_refused: Even the words of a refused pair are used up.
  specials: The two cards of one side win one more. Those of the centre steal one.
  sides: The two cards of one side win one more card, from another pile.
  centre: The two cards of the centre let you steal a card from an opponent.
  triple: Say “triple”, then three words for a whole row.
  triple_wins: A triple wins the game at once.
  triple_cards: A triple takes its three cards, and play goes on.
  no_colours: In a triple, no colours, no shapes, and no “thing”.
  opaque: An opaque card is shown only for a moment. To see it again, agree on it, and say “rub again”.
  stuck: If nobody finds a pair, say “stuck”, and the cards are turned over.
  win: When two piles are empty, whoever has the most cards wins.
  teams: A team's cards are added together.
  coop: You play together, to empty two piles. There are no specials.
  clock: The clock is running, so beat your record.
  practice: Here are an apple, a door, a bee, a cat, a house and a carrot.
  practice_first: Say or touch two words that begin with the same letter.
  practice_second: Say or touch two words that have the same second letter.
  good_pair: "{words}: that is a pair, well done!"
