# What is said in every game. The French file explains the sections.
version: 1

commands:
  always:
    why: why | why is that
    wait: wait | hold on | hang on
    repeat: repeat | say that again | say again | repeat that | I didn't hear
    score: score | scores | the score | what's the score | what is the score | who is winning
    undo: undo | undo that | take that back | go back
    pause: pause | let's take a break | take a break
    help: help | help me | what can I say
    teach: explain the rules | explain the game | the rules | how do I play | how do we play
    challenge: challenge | I challenge | I challenge that | I disagree
    hush: be quiet | stop talking | stop
    history: history | the last moves | what happened
    faster: speak faster | talk faster
    slower: speak slower | slow down
    louder: speak louder | speak up
    softer: speak softer | not so loud
    be_brief: be brief | keep it short | less detail
    be_full: more detail | more details
    tell_all: say everything | announce everything | read the cards | read out the cards
    quit: let's stop | quit the game | stop the game
    how_undo: how do I undo | how do I correct
    how_challenge: how do I challenge

words:
  side_left: left
  side_middle: middle | centre | center
  side_right: right
  side_top: top | upper
  side_bottom: bottom | lower
  side_last: last
  side_other: the other
  who_me: me | myself | I | my | mine
  who_spare: booklet
  yes: yes | yeah | okay | ok | that's right | it counts
  no: no | nope | not at all | it doesn't count
  none: none | no | nothing
  me: me | myself | it's me | it was me
  ready: ready | I'm ready | got it | done | seen it
  go_on: resume | continue | go on | carry on | let's go | unpause
  padding: please | um | I take | I'll take | I steal | I choose | from | number
  pile: pile | piles
  number_1: one
  number_2: two
  number_3: three
  number_4: four
  number_5: five
  number_6: six
  bot_names: Robin | Walter | Margot | Hector | Susan | Oscar | Clara | Marcus
  singular: 1
  nth_1: first
  nth_2: second
  nth_3: third
  nth_4: fourth
  nth_5: fifth
  nth_6: sixth

lines:
  why: I have refused nothing. If you disagree with me, say so, and the table decides.
  why_refused: "{reason} If you disagree, say so, and the table decides."
  waiting: I'm waiting.
  ask_heard_anyone_undo: Shall I take back the last move?
  ask_heard_anyone_quit: Shall we stop the game?
  ask_heard_anyone_stuck: Shall we turn the cards over?
  and: "{first} and {last}"
  or: "{first} or {last}"
  nor: "{first} or {last}"
  quoted: “{word}”
  point_one: "{count} point"
  point_many: "{count} points"
  one_score: "{player}, {amount}."
  winner: "{players} wins the game!"
  winners: "{players} win the game!"
  saved: "The game is saved. To go on with it: voicegm resume"
  won_by: Won by {players}.
  unfinished: Unfinished.
  resumed: Back to the game.
  paused: The game is paused. Say “resume” to go on.
  when_you_go_on: When you are ready, say “carry on”, or press the button.
  going_on: Here we go.
  undone: Undone.
  nothing_to_undo: There is nothing to undo.
  cannot_undo: That round has been revealed, so I can't go back on it.
  nothing_to_challenge: There is no ruling to challenge.
  ask_challenge: A challenge on “{words}”. The table decides. Does it count, yes or no?
  ruling_stands: The ruling stands.
  ask_heard: "{player}, did you say “{words}”?"
  ask_heard_anyone: Did you say “{words}”?
  say_again: "{player}, could you say that again?"
  not_heard: I didn't quite hear that.
  not_understood: I didn't understand. Say “help” to hear what you can say.
  never_mind: All right.
  noted: Noted.
  too_long: That line is too long.
  unknown_player: Nobody at this table is called {name}.
  game_is_over: The game is over.
  secret_screen: "{player}, take the screen and keep it hidden, then say “ready” or press Enter."
  secret_reader: "{player}, take the screen without showing it. The screen reader will read your role: put an earphone in, then say “ready” or press Enter."
  secret_earphone: "{player}, put the earphone in, then say “ready” or press Enter."
  secret_seen: Say “got it” or press Enter.
  how_undo: Say “undo” and I take back the last move, as often as you need.
  how_challenge: Say “challenge” just after my ruling. The table decides, and I will remember.
  faster: I will speak faster.
  slower: I will speak more slowly.
  louder: I will speak louder.
  softer: I will speak more softly.
  be_brief: I will keep it short.
  be_full: I will give every detail.
  tell_all: I'll say everything aloud.
  no_history: Nothing has been played yet.
  host_only: Only the table's screen can do that.
  not_saved: The disk is full or gone. We play on, and I will save the game as soon as I can.
  saved_again: The game is saved again.
  never_saved: The disk is full or gone. The last moves are not saved.
  no_bots_with_the_box: Bots cannot play with the box.
  comeback: What a comeback, {players} takes the lead!
  close: It's close between {players}!
  no_winner: The game ends here, with no winner.
  no_bots: Bots do not know this game.
  no_such_variant: "{game} has no such variant."
  how_many: "{game} is for {fewest} to {most} players."
  game_elsewhere: That game is open in another window of voicegm.
  fault: I have a problem. The details are shown on my computer.
  no_game: No game is under way.
  listening: I'm listening, {player}.
  answer_first: Answer me first.
  no_question: That is already settled.
  stale: Too late, the game has moved on.
  not_yours_to_answer: That is for {player} to answer.
  the_others_decide: That is for the others to decide.
  nothing_of_yours: "{player}, you have no move to take back. Only the table can undo someone else's."
  too_late_to_undo: "{player}, the game has gone too far to take your move back. The table can still undo."
  refused_to: Sorry, {player}. {why}
  undone_own: "{player} takes their move back."
  undone_by: "{by} goes back. {what}"

varied:
  winner: ["Victory for {players}!", "Well done {players}, the game is yours!"]
  winners: ["{players} share the win!"]
  comeback: ["{players} comes from behind!", "Nobody saw that coming, {players} leads!"]
  close: ["{players} are level at the top!", "{players}, neck and neck!"]
