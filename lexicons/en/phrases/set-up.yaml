# What is said before a game.
version: 1

words:
  none: none | nothing | normal | classic | standard
  that_is_all: that's all | that is all | that's everyone | done | that's it | let's go
  lets_play: let's play | we play | I want to play | a game of | can we play | shall we play
  bots_1: a bot | one bot | a robot | bot | robot
  bots_2: two bots | 2 bots | two robots
  bots_3: three bots | 3 bots | three robots
  speed_slow: slow bots | slow bot | slow
  speed_normal: normal bots | normal bot
  speed_fast: fast bots | fast bot | fast
  another_game: another game | a different game | change the game | new game
  standings: the standings | what are the standings | who is winning tonight | standings
  the_code: what is the code | what's the code | the table's code | add a phone
  new_phone: is changing phones | has a new phone
  joins: joins us | is joining us | joins the game | wants to play | wants to play too
  with: with
  also: too | as well | also | plus | joining | join | add | the same
  leaves: is leaving | leaves us | leaves the game | is going to bed | has to go
  add_bot: add a bot | add a robot
  and: and | then
  rematch: rematch | a rematch | again | play again | one more
  end_evening: end the evening
  resume_game: resume | resume the game | carry on

lines:
  ask_if_names: I understood {names}. Is that right?
  ask_joins: Shall I add {names}?
  ask_add_bot: Shall I add a bot?
  ask_leaves: Do we go on without {players}?
  ask_rename: "{names} in place of {players}?"
  who_leaves: Who is leaving? Say it with their name.
  hello: Hello!
  ask_game: Shall we play {games}?
  ask_same_players: Still with {players}?
  ask_names: Who is playing? Say your names in seat order, then “that's all”.
  names_so_far: I have {players}.
  name_removed: I have removed the last name.
  name_taken: That name won't do. Each of you needs a different one, and there are eight seats.
  which_variants: Which ones?
  ask_speed: You can add “slow bots” or “fast bots”.
  ask_secrets: >-
    Roles need a phone for {players}. {invitation} With no phones, say “printed booklets” or “with
    the box”.
  invitation: Open {address}, with the code {code}.
  no_invitation: No phone can join us here.
  ask_rematch: A rematch, or another game?
  nobody_plays: There must be at least one person at the table.
  cannot_join: That won't do. There are eight seats, and each of you needs a different name.
  next_game_with: The next game will be played by {players}.
  win_one: "{count} win"
  win_many: "{count} wins"
  game_one: one game
  game_many: "{count} games"
  standings: "The standings, after {games}:"
  no_standings: No game has been finished yet.
  champions: The evening goes to {players}!
  good_night: Thank you for playing, and see you soon.
  joined: "{player} is at the table."
  left: "{player} leaves the table."
  game_stopped: The game is stopped.
  lent: "{player} is looking at their role on {lender}'s phone."
  loan_open: "{player} may look at their role on a borrowed phone, once."
  seat_open: "{player}'s seat is waiting for a phone."
  cannot_hear: I am unable to hear you. You can type.
  ask_leave: A game of {game} is under way. Shall we leave it?
  help_game: "{games} Once a game has begun, say “explain the rules”."
  help_names: I need to know who is playing. “A bot” adds a player, and “no” removes the last.
  needs_a_phone: Roles need a phone for {players}. {invitation}
  must_borrow: A borrowed phone can show a role to {players}.
  look_at_phones: Each of you has your role on your phone, or in your booklet.
  not_started: "I cannot start the game. {cause}"
  offer_unfinished: The game of {game} with {players} is unfinished. Say “resume” to go on with it.
  given_up: No winner.
