# What is said in LINQ.
version: 1

commands:
  always:
    round: which round | which round is it
    whose_turn: whose turn | whose turn is it | who is next | who are we waiting for | who hasn't voted
    words: the words | what are the words | the words so far
    words_of: what did {player} say | the words of {player} | {player}'s words
    constraint: what is the constraint | what's the constraint | who is the chief
    spell: I'll spell it | let me spell it | I spell it
    how_word: how do I give a word | what should I say
    how_vote: how do I vote | how do we vote
    how_score: how do I score | how do we score
    how_win: how do I win | how do we win
    how_family: what is a family | what is a family word
    how_hint: what is the hint | how does the hint work
    how_spare: what is the booklet | how do three play
    how_chief: what is a chief | what is a mission chief
    how_variants: what are the variants | explain the variants
  dealt:
    roles: show the roles | my role | what is my role | I forgot my role | what's my role
  box:
    number: which number | what is the number
  reported:
    count_of_three: let's point | let's vote | count to three | time to vote
    unmasked: spies unmasked | they were unmasked
    met: mission accomplished | they found each other | the spies found each other
    missed: signals jammed | nobody found anything
  unchecked:
    check_words: check the words | check our words | listen to our words
    stop_checking: stop checking | stop checking the words

words:
  my_word: my word is | I say | I'll say | I'd say
  vote: I vote | I vote for | vote | I accuse
  i_said: it's | it is | it was | I said
  i_name_myself: I name myself
  spare: the booklet | booklet | the spare booklet
  we_drew: we drew | we drew number | we rolled | number
  our_chief: the constraint is | our constraint is | our chief says | our chief wants
  password_is: the password is | the password was | it was | it is

lines:
  round_so_far: "Round {number}. Words still to come: {count}."
  welcome: Let's play LINQ!
  round: Round {number}.
  drawn: Open your booklets at number {number}.
  chief: "Mission chief: {name}. {character} {constraint}"
  guest_name: the house guest
  guest_character: He has brought his own list.
  guest_constraint: Every word must fit the theme “{theme}”.
  spy: "Your role: a spy. Password: {password}."
  innocent: "Your role: innocent. Password: none."
  hint: "Your hint: {player} is not a spy."
  no_hint: "Your hint: none for the spies."
  turn: Your turn, {player}.
  word: "{player}: {word}."
  words_of: "{player}: {words}."
  no_words: No words yet.
  constraint: There is no constraint.
  recap: Let's recap.
  count_of_three: No talking. On three, point at two people. One. Two. Three!
  vote_awaited: "{player}, your vote?"
  vote_of: "{player} names {seats}."
  spare: the booklet
  spies_awaited: The votes are in. Who were the two spies?
  password_awaited: "{spies}. And what was the password?"
  reveal: The spies were… {first}… and… {second}! The password was “{password}”.
  unmasked_one: Spies unmasked! {players} scores two points.
  unmasked_many: Spies unmasked! {players} score two points.
  spies_one: Mission accomplished! {players} scores two points.
  spies_many: Mission accomplished! {players} score two points.
  jammed_one: Signals jammed! {players} scores one point.
  jammed_many: Signals jammed! {players} score one point.
  refused_not_your_turn: It isn't your turn, {player}.
  refused_not_one_word: Just one word, {player}. Try again.
  refused_theme: “{word}” breaks the constraint. Another word, {player}.
  refused_family: "{player} said “{word}”, from the password's family. The spies can't score."
  refused_family_strictly: "{player} said “{word}”, from the password's family. We deal again."
  family_later: That word is in order. Its family can only be challenged after the reveal.
  refused_not_voting: It isn't time to vote.
  refused_two_seats: I need two different names.
  refused_nothing_to_rule: There is nothing to decide.
  ask_one_word: Is “{word}” a proper noun?
  ask_theme: Does “{word}” meet the constraint?
  ask_family: Are “{word}” and “{password}” of the same family?
  ask_which_family: Which word would be of the family of “{password}”? {words}?
  help: >-
    On your turn, say one word. If I mishear, say “no”. To vote, say “I vote” and two names. At any
    time: repeat, score, the words, undo, challenge, pause, or explain the rules.
  teach: >-
    In each round, two of you are spies and get the same password. Neither knows who the other is.
    Everyone else is innocent. We go round the table twice, and each of you says one word. A spy
    picks a word that hints at the password, enough for their partner to notice, not enough to be
    caught. The password and its family are forbidden to them. An innocent says anything, to sow
    doubt. Then everyone votes, without talking. A spy names themself and their likely partner. An
    innocent names two suspects. Innocents who find both spies score two points. Failing that, the
    spies score two points if they found each other. Failing that, each innocent scores one. You
    win at {target}.
  how_word: >-
    On your turn, say one word. Hyphenated words and proper nouns count. If your word is also a
    command, say “my word is” before it.
  how_vote: Say “I vote” and two names. A spy gives their own and their partner's.
  how_score: >-
    Two points to innocents who find both spies. Otherwise, two points to spies who find each other.
    Otherwise, one point to each innocent.
  how_win: The game ends when someone has {target}. Everyone who has that many wins together.
  how_family: >-
    For “tooth”, “toothbrush” is family. If a spy says such a word, the spies can't score that round.
  how_hint: With seven or eight players, each innocent secretly learns the name of another.
  how_spare: With three players, a booklet takes the fourth seat. It may be a spy, and you may name it.
  how_chief: The mission chief sets a constraint on every word. The chief changes each round.
  word_again: "{player}, say your word again, or say “let me spell it”."
  spell: This is not the time to give a word.
  ask_spelling: Spell your word, {player}.
  vote_apart: Vote in secret, with no talking.
  vote_mixed: With no discussion, vote on the phones first.
  warn_theme_no: The chief will refuse this word. {constraint}
  warn_theme_unsure: This word may not obey the chief, and the table will decide. {constraint}
  warn_family_yes: This word is of the password's family. The spies would not score.
  warn_family_unsure: This word may be of the password's family. The table would decide.
  reseated_now: We deal the roles again, with {players}.
  reseated_later: The next round will be played by {players}.
  refused_reseat: LINQ is for three to eight. Add a player or a bot, or we keep the same players.
  booklets_series: Booklets of series {series}.
  booklet_of: "{player}, booklet {number}."
  box_and_booklets: Choose between the box's booklets and the printed ones.
  no_booklets: "No booklets have been printed for {count} players: voicegm booklets --players {count}"
  booklet_title: Booklet {number} of {seats}, series {series}
  booklet_how: Keep this page to yourself. Each round, look up the number that is called. If it has a word, you are a spy, and that is the password.
  booklet_innocent: innocent
  booklet_hint: innocent, as is booklet {number}
  booklet_spare: With three players, this booklet stays shut.
  how_variants: The mission chief sets a constraint on every word. With the box or our printed booklets, roles are read on paper. With pointing, just one person tells me the result. That is how the box is played, unless you say “with checks”.
  votes_awaited: We are waiting for {players} to vote.
  voted: "{player} has voted."
  voted_already: "{player} has voted, and can change that only on their phone."
  undone_vote: "{player}'s vote is undone."
  cannot_undo_reseat: The roles have been dealt again, so I can't go back on that.
  undone_word: "{player}'s word is undone."
  undone_withdraw_word: "{player}'s word is back."
  undone_own_word: "{player} takes their word back."
  undone_own_vote: "{player} takes their vote back."
  skipped: We finish the round without {players}.
  phones_first: One moment, {player}. The phones vote first.
  phones_closed: The secret votes are closed. Now the others.
  votes_closed: The secret votes are closed, {player}.
  vote_is_final: Too late to change, {player}. Another vote has been heard.
  check_words: I'll check your words.
  stop_checking: As soon as I can, I'll leave the words to you.
  draw_your_own: Draw your number.
  number_drawn: Number {number}.
  refused_no_such_number: The booklets go from 0 to 99.
  refused_round_begun: The number and the chief come before the round's first word.
  own_chief: your own
  own_constraint: "Constraint: {constraint}."
  chief_checked: "Constraint: {constraint}. I'll check each word."
  chief_unchecked: "Constraint: {constraint}. The table is the judge of that."
  play_then_report: "{player} begins. Once you have pointed, tell me who got it."
  report_awaited: Spies, show yourselves. So, what is the result?
  finders_awaited: Spies, show yourselves. Who got it?
  reveal_spies: "The spies: {spies}."
  nobody: Nobody
  ask_found: Was it {players} who got it?
  ask_finders: Who found both spies?
  ask_more_finders: Did anyone else?
  ask_unmasked: Did anyone unmask both spies? Say who, or “nobody”.
  ask_met: And did the spies find each other?
  ask_spies: Who were the two spies?
  ask_other_spy: And the other spy?
  ask_report_again: Shall I take that result back?
  ask_new_round: Is that already the result of round {number}?
  no_bots_when_pointing: Bots cannot point.
  pointing_and_checks: Choose between pointing and dictating the votes.
  how_vote_pointing: On three, everyone points at two people. Then one of you tells me who got it, as in “Jack found them” or “the spies found each other”.
  how_vote_box: On three, everyone points at two people. Then one of you tells me the result, as in “Jack found them” or “Lola and Pedro found each other”.
  help_pointing: >-
    On your turn, say one word. If I mishear, say “no”. Once you have pointed, tell me who got it. At
    any time: repeat, score, the words, undo, challenge, pause, or explain the rules.
  help_box: >-
    Play as usual, and tell me the result of each round. You can also say “we drew 66”, “the
    constraint is animals”, or “let's point”. To have me follow your words, say “check the
    words”. At any time: repeat, score, undo, or pause.

varied:
  turn: ["{player}, your word?", "Over to you, {player}.", "It's {player} now."]
  round: ["Here comes round {number}.", "On to round {number}."]
  vote_awaited: ["And you, {player}?", "{player}, whom do you name?"]
  unmasked_one: ["Sharp eyes! {players} unmasks the spies, and scores two points."]
  unmasked_many: ["The masks are off! {players} score two points."]
  spies_many: ["Clean away! {players} score two points."]
  jammed_many: ["The spies missed each other! {players} score one point."]

brief:
  turn: "{player}?"
  vote_awaited: "{player}?"
  count_of_three: Point. One. Two. Three!
  vote_apart: Vote.
  play_then_report: "{player} begins."
  report_awaited: The result?
  finders_awaited: Who got it?
  vote_mixed: Vote on the phones.

set-up:
  words:
    linq: LINQ | link | the spies | spy
    variant_chef: mission chief | chief | chef
    variant_box: with the box | box | the booklets
    variant_booklets: printed booklets | our booklets
    variant_pointing: pointing | by pointing | show of hands
    variant_checks: with checks | checks | with checking
  lines:
    at_linq: LINQ
    about_linq: In LINQ, two spies look for each other through hints.
    how_many_linq: LINQ is for three to eight. Add a name or “a bot”, or say “no” to remove the last.
    ask_variants_linq: Any variant? Mission chief, pointing, with the box, printed booklets, or none.

pages:
  lines:
    about_linq: Two spies, one password. For 3 to 8.
    variant_chef: Mission chief
    variant_box: With the box
    variant_booklets: Printed booklets
    variant_pointing: Pointing
    variant_checks: With checks
    explain_chef: A chief sets a constraint on every word, and changes each round.
    explain_box: Roles are read in the publisher's booklets. I keep score.
    explain_booklets: Roles are read in our booklets, which you have printed.
    explain_pointing: Everyone points at once, and just one person tells me the result.
    explain_checks: With the box, you dictate each word and each vote, and I check them all.
    do_count_of_three: One, two, three
    do_unmasked: Spies unmasked
    do_met: They found each other
    do_missed: Nobody got it
    scores_linq: First to {target} points
    type_for_linq: 'Type instead of speaking, as in “Lola: cloud”'
