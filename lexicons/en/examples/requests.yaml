# What English speakers ask of the referee in either game. The lines are model-written.
version: 1
examples:
  - intent: repeat
    when: any
    lines: |
      repeat
      repeat that please
      can you repeat that
      could you repeat the question
      say that again
      say it again
      say again?
      come again?
      pardon?
      pardon me?
      I beg your pardon
      sorry, what?
      sorry what was that
      what did you say
      what did it say?
      what did she just say, the computer
      you what?
      I didn't hear
      I didn't catch that
      we missed that
      couldn't hear you over the noise
      I wasn't listening, tell me again
      one more time please
      run that by me again
      what was the last bit
      what was the question
      {name} was talking, say it again
      can we hear that again
      I didn't quite get what you said
      would you mind repeating
  - intent: help
    when: any
    lines: |
      help
      help me
      help please
      I need help
      can you help us
      what can I say
      what are the commands
      what can you do
      what are my options
      what do I do
      what do I do now
      what am I supposed to do
      what are we meant to be doing
      what happens now
      now what?
      what next
      I don't understand
      I don't get it
      I'm lost
      I'm so confused
      we're completely lost here
      I haven't a clue what to do
      how does this thing work
      how do I talk to you
      what do you want me to say
      what are you waiting for
      I don't know what I'm doing
  - intent: teach
    when: any
    lines: |
      the rules
      rules please
      explain the rules
      explain the game
      can you explain how it works
      how do you play
      how do we play this
      what are the rules
      tell us the rules again
      teach us
      teach me how to play
      I've never played this before
      {name} hasn't played, can you explain
      go over the rules for {name}
      remind us how the game goes
      read the instructions
      walk us through it
      what's the idea of the game
      give us a quick rundown
      we don't know the rules
      I've forgotten how to play
      can we have the tutorial
  - intent: hush
    when: any
    lines: |
      be quiet
      quiet, referee
      stop talking
      stop
      shut up
      oh shut up computer
      hush
      shush, machine
      enough
      that's enough talking
      okay okay we get it
      yeah we know, skip it
      skip the explanation
      zip it
      silence
      mute
      put a sock in it
      you can stop now
      stop reading
      no need to go on
      make it stop talking
  - intent: faster
    when: any
    lines: |
      faster
      speak faster
      talk quicker
      speed up
      can you talk a bit faster
      you talk too slowly
      you're so slow, speed it up
      pick up the pace, referee
      quicker please
      increase the speed
      make the voice faster
      don't speak so slowly
  - intent: slower
    when: any
    lines: |
      slower
      slow down
      speak more slowly
      talk slower please
      not so fast
      you're going too fast
      you talk way too quickly
      could you slow down a little, dear
      I can't keep up with you
      take it slower
      lower the speed
      stop gabbling
  - intent: louder
    when: any
    lines: |
      louder
      speak up
      speak louder
      turn it up
      volume up
      turn the volume up a bit
      we can't hear you
      I can barely hear you
      you're too quiet
      it's not loud enough
      crank it up
      raise your voice
      a bit louder for {name}
      more volume
  - intent: softer
    when: any
    lines: |
      softer
      quieter
      speak more quietly
      not so loud
      too loud
      you're way too loud
      turn it down
      volume down
      lower the volume
      keep your voice down, referee
      stop shouting at us
      talk softly, the baby's asleep
      tone it down a notch
      less volume
  - intent: be_brief
    when: any
    lines: |
      be brief
      keep it short
      shorter please
      less detail
      less talking
      you talk too much
      get to the point
      cut the chatter
      just the basics
      short answers only
      no need for all the commentary
      stop waffling
      don't be so wordy
      give us the short version from now on
      skip the extras
  - intent: be_full
    when: any
    lines: |
      more detail
      more details please
      give us all the details
      tell us more each time
      use full sentences
      be more chatty
      you can talk more
      go back to the long version
      longer explanations please
      don't be so brief
      say everything in full
      bring back the commentary
      be more descriptive
  - intent: quit
    when: play game names more variants
    lines: |
      quit
      quit the game
      exit
      let's stop
      let's stop playing
      stop the game
      we're stopping here
      we're done playing
      we want to quit
      I don't want to play any more, let's all stop
      that's enough for tonight
      let's call it a night
      let's call it a day
      we'll leave it there
      shut it down
      switch off
      turn yourself off
      close the game
      abandon the game
      let's pack it in
      we've had enough of playing
      save and quit
      we'll finish it tomorrow
      game's over, everybody's going to bed
      end the evening
      goodbye referee
      forget it, we're not playing
  - intent: standings
    when: any
    lines: |
      standings
      what are the standings
      who's winning tonight
      who's won the most games
      how many games has everyone won
      how many games have I won
      overall score
      what's the overall ranking
      show the leaderboard
      who's ahead over the whole evening
      who's tonight's champion
      the league table please
      totals for all the games
      how many games have we played
      what's the tally for the night
      how many wins does {name} have
  - intent: the_code
    when: any
    lines: |
      what's the code
      the code please
      what's the room code
      give me the table code again
      code for the phones?
      how do I connect my phone
      how do I join on my mobile
      what's the address
      what website do I go to
      what do I type in on my phone
      my phone's asking for a code
      what's the pin
      read out the link
      where's the QR code
      I got disconnected, what's the code
  - intent: score
    when: play over
    lines: |
      score
      scores please
      what's the score
      what are the scores now
      score check
      who's winning
      who's in the lead
      who's ahead
      who's losing
      who's last
      am I winning
      how many points have I got
      how many points does {name} have
      how many cards do I have
      how many has {name} got
      what's my score
      what am I on
      what's everyone on
      where do we stand
      how are we doing
      give us the points
      tell me the score
      read out the scores
      is it a tie
      how far behind am I
      scores on the doors
      can we get a score update
      who has the most cards
  - intent: history
    when: play
    lines: |
      history
      the last moves
      what happened
      what just happened
      what did I miss
      I was in the loo, what happened
      catch me up
      what was the last move
      who played last
      go over the last few turns
      what's happened so far
      fill me in
      who got the last pair
      what happened last round
      read back the log
      tell me the previous plays
  - intent: undo
    when: play
    lines: |
      undo
      undo that
      undo undo
      undo the last move
      can you undo that please
      take that back
      I take it back
      can I take that back
      go back
      go back one
      back up a step
      rewind
      cancel
      cancel that
      cancel the last one
      scratch that
      scrap that
      strike that
      delete that
      erase the last thing
      ignore that
      disregard what I just said
      forget I said that
      that was a mistake
      I made a mistake
      oops, I didn't mean that
      I messed up, go back
      you heard me wrong
      you got that wrong, take it back
      that wasn't meant for you
      it picked up the wrong thing
      do-over
      can I have a do-over
      let me redo that
      reverse that
      put it back how it was
      roll it back
      undo again
      one more step back
      revert
      {name} didn't mean it, undo
      no no no go back
  - intent: pause
    when: play
    lines: |
      pause
      pause the game
      pause it please
      can we pause
      hit pause
      let's take a break
      break time
      we need a break
      five minute break
      time out
      tea break
      bathroom break
      snack break everyone
      put the game on hold
      hold the game, someone's at the door
      pause, I need the toilet
      pause while I get the phone
      let's stop for a few minutes
      we'll be back in ten minutes
      freeze the game
      stop the clock
      can we take five
      dinner's ready, we'll carry on after
      stop listening for a bit
      let's have a breather
      intermission
  - intent: go_on
    when: paused
    lines: |
      resume
      resume the game
      continue
      carry on
      go on
      unpause
      play
      let's go
      let's keep going
      let's get back to it
      back to the game
      we're back
      okay we're all back
      everyone's here now
      we're ready
      ready to play again
      break's over
      end the pause
      start again where we were
      pick up where we left off
      where were we
      you can carry on now
      game on
      right, off we go
      let's crack on
      wake up referee
      restart the clock
      shall we continue
  - intent: wait
    when: play
    lines: |
      wait
      wait wait
      wait a second
      wait a minute
      wait up
      hang on
      hang on a sec
      hang on a mo
      hold on
      hold on a moment please
      hold up
      hold it
      hold your horses
      one second
      one sec
      two secs
      two ticks
      just a minute
      just a moment
      give me a second
      give us a minute
      gimme a sec
      bear with me
      one moment
      half a tick
      whoa, wait
      wait for me
      not yet, hang on
      stand by
  - intent: challenge
    when: play
    lines: |
      challenge
      I challenge
      I challenge that
      we want to challenge
      I'd like to challenge the ruling
      objection
      objection, your honour
      I object
      I protest
      I don't agree with that
      we don't agree with you
      I dispute that
      I contest that decision
      appeal
      I want to appeal
      that's a bad call
      wrong call, ref
      the referee's wrong
      you're wrong about that
      that ruling is ridiculous
      let's put it to a vote
      let the table decide
      can we overrule that
      I demand a review
      VAR!
      I beg to differ
      come on ref, that's not right
  - intent: why
    when: play
    lines: |
      why
      why?
      but why
      why's that
      how come
      why did you say that
      why did you decide that
      what's the reason
      explain your decision
      explain that ruling
      on what grounds
      how do you figure that
      what was wrong with it
      how did you work that out
      can you tell me why
      I don't see why, tell me
      what rule is that
      why wasn't that allowed
      why did {name} get the points
  - intent: whose_turn
    when: play
    lines: |
      whose turn
      whose turn is it
      whose go is it
      whose go
      who's next
      who's up
      who goes now
      who's playing now
      is it my turn
      is it my go?
      is it me?
      am I next
      is it {name}'s turn
      who are we waiting for
      who's it on
      who starts
      who goes first
      who comes after {name}
      are you waiting for me
      I've lost track of whose turn it is
      when's my turn
  - intent: how_undo
    when: play
    lines: |
      how do I undo
      how do you take a move back
      how do I correct a mistake
      what if you mishear me
      what do I say if you get it wrong
      is there a way to go back
      is it possible to undo things
      how does undo work
      how do I fix a wrong word
      what if I make a mistake
      how far back can we undo
  - intent: how_challenge
    when: play
    lines: |
      how do I challenge
      how does a challenge work
      what if we disagree with you
      what do I say to object
      how can we overrule you
      what's a challenge
      are we allowed to argue with the referee
      who decides a challenge
      how do you appeal
      what if I think a ruling is wrong
  - intent: how_win
    when: play
    lines: |
      how do you win
      how do I win this
      what do you need to win
      how many points to win
      what are we playing to
      first to what?
      when does the game end
      how does it finish
      what's the goal
      what's the target score
      how is the winner decided
      what happens if it's a tie
      is it most cards wins
      how many rounds do we play
  - intent: how_variants
    when: play
    lines: |
      what are the variants
      explain the variants
      are there other modes
      what other ways are there to play
      what variations have you got
      tell us about the game modes
      is there a harder version
      how do the variants work
      can this be played in teams
      is there a co-op mode
      what does {notvariant} do
      which options are there
  - intent: another_game
    when: play
    lines: |
      another game
      new game
      let's play something else
      can we play a different game
      change the game
      switch games
      I'm bored of this one, let's change
      start over
      let's start again from scratch
      restart
      restart the game
      can we begin a new one
      reset the game
      scrap this game and start a fresh one
      back to the menu
      what else can we play, let's swap
      wipe the scores and start again
      enough {notgame}, something else
  - intent: choose_game
    when: play
    lines: |
      let's play {game}
      let's play {game} instead
      can we switch to {game}
      change to {game}
      I'd rather play {game}
      we want {game} now
      start a game of {game}
      how about we do {game} instead
      stop this and put on {game}
      enough {notgame}, let's do {game}
      forget {notgame}, {game}
      swap over to {game} please
      let's play the {game:other} game
      can we do the {game:other} one now
      switch to the {game:other} game
      time for some {game}
      launch {game} with {variant}
  - intent: joins
    when: play
    lines: |
      {new} is joining
      {new} is joining us
      {new} joins the game
      {new} wants to play
      {new} wants to play too
      {new} would like to join in
      add {new}
      add {new} to the game
      can you add {new} please
      can {new} play
      can {new} join us
      deal {new} in
      count {new} in
      {new}'s in
      {new} is playing now as well
      {new} just arrived and wants in
      we've got a new player, {new}
      new player: {new}
      one more player, her name is {new}
      make room for {new}
      put {new} in the next round
      give {new} a seat
      I'm {new}, can I play
      hi it's {new}, I'm joining
      my name's {new} and I want to play
      {new} and {new} are joining
      add {new} and {new}
      {new} and {new} want to play too
      bring in {new}, {new} and {new}
      {name}'s friend {new} is going to play
  - intent: leaves
    when: play
    lines: |
      {who} is leaving
      {who} is leaving the game
      {who} has to go
      {who} has left
      {who}'s gone home
      {who} is going to bed
      {who}'s off to bed, carry on without her
      {who} is out
      {who} quits
      {who} is dropping out
      {who} isn't playing any more
      {who} doesn't want to play anymore
      {who} has had enough
      {who} is sitting the rest out
      remove {who}
      take {who} out of the game
      drop {who}
      kick {who} out
      we'll play on without {who}
      count {who} out
      {who} and {who} are leaving
      take out {who} and {who}
      {who:I}'m leaving
      {who:I} have to go, play without me
      {who:I}'m out
      {who:I} quit, you lot carry on
      {who:I}'m dropping out
      {who:I}'m off to bed, keep going
      count {who:me} out
      take {who:me} out of the game
      deal {who:me} out
      carry on without {who:me}
      it's {who}, I'm leaving the game
  - intent: add_bot
    when: play
    lines: |
      add a bot
      add a robot
      add another bot
      can we have a computer player
      put a robot in
      we need a bot
      let's bring in a robot player
      give us an AI to play against
      one more bot please
      throw in a bot
      can a robot join
      fill the empty seat with a bot
      I want to play against the computer
      get a bot to play with us
  - intent: rename
    when: play
    lines: |
      it's not {who}, it's {new}
      my name isn't {who}, it's {new}
      I'm not {who}, my name is {new}
      change {who} to {new}
      rename {who} to {new}
      rename {who} as {new}
      call {who} {new}
      {who} is actually called {new}
      {who} should be {new}
      her name's {new}, not {who}
      stop calling me {who}, it's {new}
      call me {new} instead of {who}
      you've got {who}'s name wrong, it's {new}
      {who} wants to be called {new}
      call {who:me} {new}
      change {who:my} name to {new}
      it's pronounced {new}, not {who}
  - intent: undo
    when: linq inicio sides centre who which
    lines: |
      that's not what I said
      you misheard
  - intent: challenge
    when: linq inicio sides centre
    lines: |
      I disagree
