# What the web pages say. An `error_` line answers the refusal of that name.
version: 1
lines:
  welcome: Welcome
  tagline: The game master for LINQ and INICIO. It listens, rules and keeps score.
  open_title: The table's screen
  open_about: On the laptop, tablet or television that everyone sees.
  open_table: Open a table
  back_to_table: Back to my table
  join_title: Join a table
  your_name: Your name
  table_code: Table code
  join: Join
  back_to_seat: Back to my seat
  screen_title: The table
  phone_title: My seat
  table_open: The table is open. To play with a phone, open {address}, with the code {code}. Add the
    other players, choose a game, then start.
  invitation: Bring your phone
  qr_code: QR code to join the table
  or_open: Or open
  players: At the table
  add_name: Player with no phone
  add: Add
  add_bot: Add a bot
  remove: Remove
  release: New phone
  is_bot: bot
  has_phone: phone
  no_phone: no phone
  is_leaving: leaving
  which_game: What shall we play?
  variants: Variants
  bot_speed: The bots' speed
  speed_slow: Slow
  speed_normal: Normal
  speed_fast: Fast
  start: Start the game
  menu: Menu
  who_speaks: Who speaks?
  mode_voice: This page speaks
  mode_reader: My screen reader, or subtitles alone
  mode_computer: The computer's loudspeaker
  computer_microphone: Listen with the computer's microphone
  browser_microphone: Microphone
  be_a_microphone: Play by voice
  go_secure: Enable the microphone (HTTPS page, with a warning to accept)
  no_https: The microphone needs HTTPS, which is off on this server.
  no_microphone: The microphone is refused or missing. You can type.
  sounds: Game sounds
  checked: checked
  voice: The voice
  rate: '{rate} words a minute.'
  keys: 'Escape: silence. F1: help. F2: repeat. F3: score. F4: last moves. F8 and F9: the line
    before, the line after. In INICIO, 1 to 6: read a pile, and twice to describe it.'
  history: What has been said
  end_game: End the game
  end_evening: End the evening
  leave: Give up my seat
  are_you_sure: Are you sure?
  offline: The table isn't responding. Trying again.
  offline_short: Offline
  online: The table is back.
  listening: Listening
  not_listening: Not listening
  heard: I heard “{words}”
  heard_unsure: Perhaps “{words}”?
  subtitles: Subtitles
  type_for_the_table: 'Type instead of speaking, as in “Lola: legs lemon”'
  type_a_command: Type to the game master
  your_pair: Your two words
  send: Send
  commands: Commands
  do_undo: Undo
  do_challenge: Challenge
  do_pass: Pass
  do_stuck: Stuck
  do_table: Describe
  do_words: The words
  do_pause: Pause
  do_go_on: Resume
  do_repeat: Repeat
  do_help: Help
  do_faster: Faster
  do_slower: Slower
  do_louder: Louder
  do_softer: Softer
  do_be_brief: Briefer
  do_be_full: More detail
  scores: Scores
  winner: '{players} wins!'
  winners: '{players} win!'
  paused: Paused
  wait_for_start: The game is about to start
  wait_for_next: You will come in as soon as you can
  with_the_box: The cards are on your table.
  pile: 'Pile {source}: {what}. Cards: {size}.'
  score_pile: 'In front of {source}: {what}.'
  card_opaque: opaque card
  card_glimpsed: Remember it!
  card_blank: back of a card
  card_unnamed: to be named
  card_empty: empty
  sides: Side
  centre: Centre
  triple: Triple
  used_words: Used words
  clock: Clock
  records: Records
  round: Round {number}
  turn_of: Your turn, {player}
  phase_votes: Time to vote
  phase_report_words: Play, then tell me the result
  phase_report_votes: Point! Who found them?
  phase_spies: Who were the spies?
  phase_password: What was the password?
  phase_ruling: The table decides
  phase_over: Game over
  drawn: Open your booklets at number {number}.
  spare: the booklet
  spy: Spy
  voted_for: Named {seats}
  has_voted: ✓ Has voted
  is_voting: Thinking…
  your_vote: 'Your vote: who are the two spies?'
  vote_of: '{player}''s vote: two names'
  vote: Vote
  two_seats: Tick two names.
  vote_sent: Your vote is in. You can change it while the vote lasts.
  hold_role: Hold to see your role
  hear_role: Hear my role, in an earphone
  loans: Role on a borrowed phone
  lend: '{player}''s role on a borrowed phone'
  lend_to: Lend your phone to {player}, and look away.
  borrowed_see: 'I am {player}: see my role'
  borrowed_hear: 'I am {player}: hear my role'
  seen: Got it
  your_turn: Your turn
  your_word: Your word
  check_word: Check
  say_word: Whisper it
  nothing_heard: I made nothing out. Try again, or type it.
  word_is_private: Nobody has seen this word yet. You can change it, or give it.
  confirm_word: Give “{word}”
  or_word: Rather “{word}”
  change_word: Change my word
  has_left: Has left
  lend_mine: Lend my phone to {player}
  my_phone: 'I am {player}: this is my phone'
  has_a_table: This browser already holds table {code}. A new table would take its place.
  replace_table: Open a new table
  cancel: Leave it as it is
  close: Close
  rules: Rules
  rules_of: "{game}: the rules"
  read_aloud: Read aloud
  variants_in_force: Variants in force
  other_variants: Other variants
  touch_a_variant: Touch a variant to see what it changes.
  with_lesson: Teach us first
  lesson_step: Step {step} of {steps}
  lesson_back: Back
  lesson_next: Next
  lesson_skip: Skip the lesson
  lesson_play: Let's play!
  team_0: Team Sun
  team_1: Team Moon
  in_team: "{player}: {team}."
  touch_to_swap: Touch a player to move them to the other team.
  ask_to_count: Count the cards before stopping?
  count_and_stop: Count the cards
  just_stop: Stop without counting
  do_rub: Rub again
  card_covered: hidden
  won_sides: The sides!
  won_centre: The centre!
  won_triple: Triple!
  misheard: Misheard, {player}?
  story: The story of the game
  podium: Tonight's podium
  new_evening: A new evening
  wins_one: "{count} win"
  wins_many: "{count} wins"
  the_votes: The votes…
  the_spies: The spies…
  the_password: Password
  outcome_unmasked: Spies unmasked!
  outcome_spies: Mission accomplished!
  outcome_jammed: Signals jammed!
  next_round: Next round
  to_the_end: Who has won?
  score_of: "Points: {score} of {target}"
  spare_is_silent: Says nothing, but may be a spy
  new_role: A new role! Look at it in secret.
  you_named: You named
  error_bad_request: That request is malformed.
  error_no_seat: That seat no longer exists.
  error_host_only: Only the table's screen can do that.
  error_seat_only: Only that player's phone can do that.
  error_not_this_computer: This screen is not on the computer that runs voicegm.
  error_not_found: Not found.
  error_wrong_code: No table has that code.
  error_too_large: That is too long.
  error_too_fast: Too many requests at once. Wait a moment.
  error_too_many_guesses: Too many wrong codes. Wait a minute.
  error_hall_full: Too many tables are open.
  error_game_elsewhere: This game is open in another voicegm window.
  error_no_game: You are in no game at the moment.
  error_not_now: That cannot be done now.
  error_no_word: I need a word.
  error_no_role: There is no role to show.
  error_bad_name: A name has at least one letter and 40 characters at most, with no colon or brackets.
  error_name_taken: That name is taken. If it is your seat, choose “New phone” on the table's screen.
  error_ask_the_host: That seat holds a secret role. First choose “New phone” in the table's menu.
  error_table_full: 'The table is full: eight seats.'
  error_last_person: There must be at least one person at the table. End the game first.
  error_uneven_teams: The two teams must be the same size.
