# What is said in INICIO. `seen` is every mode but the box.
version: 1

commands:
  always:
    was_used: has it been said
    stuck: stuck | we're stuck | we are stuck | turn them over | turn the cards over
    count_now: end the game | count the cards
    words: the words | the used words | which words are taken
    used_with: words with {letter} | the words with {letter}
    whose_turn: whose turn | whose turn is it
    how_claim: how do I make a pair | what is a pair
    how_sides: what are the sides | how do the sides work
    how_centre: what is the centre | what is the center | how does the centre work
    how_triple: what is a triple | how do I make a triple
    how_repeat: can I repeat a word | can I use a word again
    how_opaque: what is an opaque card | how do opaque cards work
    how_stuck: how do we get unstuck | how do I turn the cards
    how_win: how do I win | how do we win
    how_variants: what are the variants | explain the variants
  seen:
    cards_left: how many cards are left | how many cards
    table: what is on the table | what's on the table | describe the table | the cards | which cards
    describe: describe {pile} | what is on {pile} | what's on {pile} | what is {pile} | describe the {nth}
    read_pile: name {pile}
    hint: hint | a hint | give us a hint
    rub: rub | rub again | rub the cards
  turns:
    pass: I pass | pass | next player | I don't know | I give up
  coop:
    records: records | the records | what is the record
  box:
    table: what is on the table | the cards | which cards
    sides: sides | the sides
    centre: centre | center | the centre | the center
    empty_pile: empty pile | a pile is empty | the pile is empty | {pile} is empty
    theft: stolen from {player} | I steal from {player}

words:
  triple: triple
  sides: sides
  centre: centre | center
  card_place: number {n} | on {n} | card {n} | stack {n} | pile number {n} | the {nth} one | the {nth} pile | the {nth} card
  card_frame: "on | is | it's | there's | there is | we have | we've got | I see | has | shows | now | new card | the new card | the new one | so | um | okay | right"
  i_see: I see | I can see | it's
  team: team | my team

lines:
  seen_on: “{word}” {where}
  why_won: I saw {reasons}, with the same letter.
  word_is_used: “{word}” has been used.
  word_is_free: “{word}” has not been used yet.
  cards_left: "{cards} left. By pile: {sizes}."
  ask_give: Was it {player} who said it?
  nothing_to_give: There is no pair to give them.
  cannot_be_allowed: A word is missing. Make the whole claim again.
  welcome: Let's play INICIO!
  printed_credit: "voicegm. Double-sided, long edge. Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0."
  card_one: "{count} card"
  card_many: "{count} cards"
  minute_one: one minute
  minute_many: "{count} minutes"
  second_one: "{count} second"
  second_many: "{count} seconds"
  pile_shows: "Pile {pile}: {card}."
  pile_empty: Pile {pile} is empty.
  score_pile_shows: "In front of {player}: {card}."
  card_opaque: an opaque card
  card_blank: the back of a card
  card_empty: empty
  card_unnamed: to be named
  card_awaited: Which card is on pile {pile}?
  glimpse: Opaque card, remember it!
  on_pile: on pile {source}
  on_score_pile: in front of {source}
  teams: "{one}, against {other}."
  claim_pair: "{words}: to {player}."
  claim_sides: "{words}: the sides, to {player}!"
  claim_centre: "{words}: the centre, to {player}!"
  claim_triple: "{words}: a triple, to {player}!"
  claim_by: "{player}!"
  ask_sides_quickly: Which pile?
  ask_centre_quickly: Steal from whom?
  ask_sides: One more card. Which pile?
  ask_centre: You steal a card. From whom?
  bonus_pile: "{player} also takes the card on pile {source}."
  bonus_player: "{player} steals a card from {source}."
  bonus_blind: "{player} takes one more card, from another pile."
  turned_over: One, two, three, turn them over!
  pile_emptied: One pile empty.
  clock: Two piles emptied in {time}.
  well_played: Well played, everyone!
  new_record: New record!
  record_stands: The record is still {time}.
  one_record: "{time}, by {players}."
  no_record: There is no record yet.
  hint: Try the letter {letter}.
  hint_gently: I can see “{word}”. Find another word that begins with {letter}.
  piles_awaited: Make six piles of {cards}.
  used: "Already taken: {words}."
  none_used: No word is taken.
  rub: There is no opaque card to rub.
  whose_turn: Everyone plays at once.
  half_heard: I heard only “{words}”. Say all your words again.
  ask_who: “{words}”. Who spoke?
  ask_visible: Can you see “{word}” {where}?
  ask_stuck: I can't see any pair left. Shall we turn the cards over?
  ask_rub: Does everyone agree to rub again?
  ask_count_first: Shall we count the cards before we stop?
  ask_count_now: Shall we stop here and count the cards?
  ask_which_pile: On which pile do you see “{word}”?
  ask_which_word: "Which word doesn't count: {words}?"
  refused_letter: "{words} don't begin with the same letter."
  refused_second_letter: "{words} don't have the same second letter."
  refused_repeat: "{words} has been used."
  refused_twice: The words must be different.
  unknown_card: I don't know that card.
  refused_not_visible: I can't see {words}.
  refused_abstract: "{words} can't be seen in a picture."
  refused_already_empty: That pile has been counted.
  ask_second_pile: Is a second pile empty?
  refused_same_card: Each word needs its own card.
  refused_not_adjacent: Those two cards don't touch.
  refused_not_aligned: Those three cards aren't in a row.
  refused_commonplace: "Not {words} in a triple: no colours, no shapes, and no “thing”."
  refused_no_triple: There are no triples in this game.
  refused_two_triple_rules: Choose just one rule for triples.
  refused_too_late: Too late, that card has just been taken.
  refused_two_words: It takes two words, or “triple” and three words.
  refused_three_words: A triple takes three words.
  refused_no_specials: There are no specials in co-operative mode.
  refused_challenged: The cards go back.
  refused_not_there: There is no card to take there.
  refused_no_bonus: Claim a pair first.
  refused_no_victim: Nobody has a card to steal.
  refused_bonus_first: The extra card comes first.
  refused_not_now: That isn't possible now.
  refused_game_over: The game is over.
  refused_uneven_teams: It takes an even number of players, in two equal teams.
  refused_chiper_in_coop: Stealing (chiper) is for the standard mode only, not the co-operative one.
  refused_teams_in_coop: In co-operative mode everyone plays together, with no teams.
  refused_box_and_printed: Choose between the cards in the box and the printed cards.
  help_box: Tell me when a pile is empty. To have me check the words on a card, name it, as in “pile 3, a giraffe”.
  help_box_specials: Say “sides” or “centre” with the pair.
  none_named: No card has been named.
  help_stuck: If nobody finds any, say “stuck”.
  help_rub: To get the opaque cards back, say “rub again”.
  help: "At any time: repeat, score, undo, challenge, pause, or explain the rules."
  how_table: There are six piles, in two rows.
  how_turn: Everyone plays at once.
  how_turn_turns: You take turns. If you find nothing, say “I pass”.
  how_claim: Say your name, then two words with the same first letter, seen on two different cards. Those cards are yours.
  how_claim_adjacent: Say your name, then two words with the same letter, seen on two cards that touch. Those cards are yours.
  how_claim_second-letter: Say your name, then two words with the same second letter, seen on two cards. Those cards are yours.
  how_claim_gentle: Say your name, then two things that you see on two cards, and that begin with the same letter or the same sound.
  how_visible: Only what is drawn counts. For a bee, “wings” is good, and “honey” is not.
  how_sides: A pair made of the two cards on one side earns a card from another pile.
  how_centre: The centre pair lets you steal a card from an opponent.
  no_specials: In this game, one pair is as good as another.
  how_triple: There are no triples in this game.
  how_triple_wins: Say “triple”, then three words for the three cards of a row, and you win at once.
  how_triple_cards: Say “triple”, then three words for the three cards of a row, and you take all three.
  triple_limit: In a triple, no colours, no shapes, and no “thing”.
  how_repeat: A word can be used once in a game, even as a plural.
  how_repeat_gentle: You may say a word again.
  how_opaque: An opaque card is shown only for a moment, so remember it. If everyone agrees, say “rub again”.
  how_listen: To listen, ask “the cards” or “describe pile 3”.
  how_listen_always: With “more detail”, I describe each new card.
  how_rows: The rows are {rows}.
  how_specials: The sides are {sides}. The centre is {centre}.
  how_opaque_hidden: An opaque card is described only once, so remember it. If everyone agrees, say “rub again”.
  how_stuck: If nobody finds a pair, say “stuck”, and the top card of each pile is turned over.
  how_win: When two piles are empty, whoever has the most cards wins.
  how_win_coop: You all win together, as soon as two piles are empty.
  how_win_teams: When two piles are empty, the team with the most cards wins.
  how_variants: >-
    A short game takes five minutes. For little ones, a word may be said again, and the same sound
    will do. A triple takes its three cards, or else the triple wins, or else there is no triple.
    In co-operative mode, you empty two piles together, as fast as you can. With stealing, the last
    card that each player won stays in play. With side by side, the two cards must touch. With
    second letter, that is the one that counts. In teams, you add up your cards. You can also play
    taking turns, by ear, with the box or with printed cards.
  turn: Your turn, {player}.
  refused_not_your_turn: It is not your turn, {player}.
  refused_hidden_real_cards: The pictures on the box's cards cannot be hidden.
  refused_hidden_printed_cards: The pictures on printed cards cannot be hidden.
  undone_claim: "{player}'s cards are back in play."
  undone_own_claim: "{player} gives the cards back."
  ask_turn_over: Are the others stuck too? Shall we turn the cards over?
  absent_passes: "{player} has left, and passes."

varied:
  claim_pair: ["{words}: well spotted, {player}.", "{words}: that's good, {player}.", "{words}: two cards for {player}."]
  turn: ["{player}, what can you find?", "Over to you, {player}."]
  turned_over: ["Over they go!"]

brief:
  claim_pair: "{words}: {player}."
  turn: "{player}?"
  glimpse: Opaque!
  turned_over: Turning over!

set-up:
  words:
    inicio: INICIO | initio | the pictures | picture
    variant_coop: co-operative | cooperative | co-op | coop
    variant_chiper: stealing | chiper
    variant_adjacent: side by side | adjacent
    variant_second-letter: second letter
    variant_teams: in teams | teams
    variant_box: with the box | box | the booklets
    variant_printed: printed cards | printed
    variant_turns: taking turns | in turns
    variant_hidden: by ear | hidden pictures
    variant_short: short game | short | quick game | five minutes | 5 minutes
    variant_gentle: for little ones | little ones | for children | for kids | gentle | easy | junior
    variant_triple-cards: a triple takes its cards | triple takes its cards | triples take their cards
    variant_triple-wins: the triple wins | triple wins | triples win | official rules
    variant_no-triple: no triple | no triples | without triples
  lines:
    at_inicio: INICIO
    about_inicio: In INICIO, you find two pictures with the same first letter.
    how_many_inicio: INICIO is for one to eight. Add a name, or say “no” to remove the last.
    ask_variants_inicio: >-
      Any variants? Short game, for little ones, co-operative, in teams, by ear, with the box, or
      none. Say “help” for the others.

pages:
  lines:
    about_inicio: Two pictures, one letter. For 1 to 8.
    variant_coop: Co-operative
    variant_chiper: Stealing
    variant_adjacent: Side by side
    variant_second-letter: Second letter
    variant_teams: In teams
    variant_box: With the box
    variant_printed: Printed cards
    variant_turns: Taking turns
    variant_hidden: By ear
    variant_short: Short game
    variant_gentle: For little ones
    variant_triple-cards: A triple takes its cards
    variant_triple-wins: The triple wins
    variant_no-triple: No triple
    explain_coop: Empty two piles together, as fast as you can, with no specials.
    explain_chiper: The last card that each player won stays in play, and can be stolen.
    explain_adjacent: The two cards of a pair must touch.
    explain_second-letter: It is the words' second letter that counts.
    explain_teams: Two equal teams add up their cards.
    explain_box: You play with the publisher's cards. I check the words and keep score.
    explain_printed: You play with our printed cards, and tell me which ones come up.
    explain_turns: No race. Each player looks in turn, or passes.
    explain_hidden: Nobody sees the pictures. I describe each card aloud.
    explain_short: Piles of nine cards, for about five minutes.
    explain_gentle: Few cards and no traps. A word may be said again, and the same sound will do.
    explain_triple-cards: Three words for a row take its three cards, and play goes on.
    explain_triple-wins: Three words for a row win the game at once, as in the box.
    explain_no-triple: Only pairs are played.
    scores_inicio: Cards won
