# What English speakers say before a game and between games. The lines are model-written.
version: 1
examples:
  - intent: choose_game
    when: game over
    lines: |
      {game}
      {game} please
      {game}!
      let's play {game}
      let's do {game}
      let's have a game of {game}
      let's try {game}
      we want to play {game}
      we'd like {game}
      I wanna play {game}
      I'd like to play {game} please
      can we play {game}
      could we have {game}
      shall we do {game}
      how about {game}
      what about a round of {game}
      we'll play {game}
      we're playing {game}
      we'll go with {game}
      we'll take {game}
      we pick {game}
      I choose {game}
      I vote {game}
      I fancy {game}
      I feel like {game}
      I'm up for {game}
      we're in the mood for {game}
      start {game}
      put {game} on
      fire up {game}
      load {game}
      open {game}
      set up {game} for us
      {game} it is
      {game} this time
      {game} for a change
      {game} first
      {game} tonight
      {game}, obviously
      {game} I guess
      go on then, {game}
      gotta be {game}
      {game} sounds fun
      the kids want {game}
      everyone says {game}
      the one called {game}
      a quick game of {game}
      hello, we'd like to play {game}
      hey referee, {game}
      {game}, not {notgame}
      not {notgame}, {game}
      {notgame}, no wait, {game}
      we did {notgame} yesterday so {game}
      I prefer {game} to {notgame}
      {notgame} is too hard, let's do {game}
      {game} now and {notgame} later
      not {notgame}, the {game:other} one
      the one with {game:the spies}
      the game with {game:the pictures}
      the {game:spy} game
      the {game:picture} one
      let's do {game:the spies}
      {game} with {variant}
      {game}, {variant}
      let's play {game} in {variant} mode
      the {variant} version of {game}
      {game} with {variant} and {variant}
      {game} but {coop:all together}
      {game} with {box:the real cards}
      {game}, {teams:two against two}
      {game} with {bots}
      I want to play {game} against {bots}
  - intent: choose_game
    when: game
    lines: |
      {game} with {new} and {new}
      {game} with {new}, {new} and {new}
      let's play {game}, it's {new}, {new}, {new} and {new}
      {game} for {new} and {new}
      {new} and {new} want to play {game}
      we're {new}, {new} and {new} and we want {game}
      I'm {new} and I'd like to play {game}
      {game}, there's {new}, {new} and {bots}
      {game} with {new} and {bots}
      {game}, {variant}, with {new} and {new}
      start {game} with {new} {new} {new}, {variant}
      {game}, players are {new}, {new}, {new}
  - intent: choose_game
    when: names more variants
    lines: |
      actually let's play {game}
      no, {game}
      wait, we want {game} instead
      sorry I meant {game}
      not {notgame}, {game}
      I said {game}, not {notgame}
      change the game to {game}
      can we switch to {game}
      we've changed our minds, {game}
      make it {game} after all
      wrong game, we wanted {game}
      not {notgame}, the {game:other} one
      no, the {game:other} game
      actually can we do the {game:other} one
  - intent: choose_game
    when: over
    lines: |
      now {game}
      {game} next
      switch to {game}
      the {game:other} game
      let's try the {game:other} one
      {game} without {who}
      let's play {game}, {who} is leaving
      {game} now but {who}'s going to bed
      {game} with the same people
      {game}, and {new} is joining
      enough {notgame}, on to {game}
  - intent: players
    when: names more
    lines: |
      {new}
      {new} and {new}
      {new} {new}
      {new}, {new}, {new}
      {new}, {new} and {new}
      {new} {new} {new} {new}
      {new}, {new}, {new} and {new}
      {new} and {new} and {new}
      {new}, {new}, {new}, {new}, {new}
      {new}, {new}, {new}, {new}, {new} and {new}
      I'm {new}
      I am {new}
      it's {new}
      this is {new}
      my name is {new}
      my name's {new}
      the name's {new}
      call me {new}
      you can call me {new}
      hi, I'm {new}
      hello there, {new} here
      me, {new}
      and me, {new}
      me too, I'm {new}
      don't forget me, {new}
      I'm {new} and this is {new}
      I'm {new}, she's {new} and he's {new}
      we're {new} and {new}
      there's {new}, {new} and {new}
      there's me, {new}, and then {new}
      we've got {new} and {new}
      we have {new}, {new}, {new}
      the players are {new}, {new} and {new}
      our names are {new} and {new}
      it'll be {new}, {new} and {new}
      tonight it's {new} and {new}
      {new} is playing
      {new} and {new} are playing
      {new} wants to play
      {new}'s in
      and {new}
      also {new}
      plus {new}
      {new} too
      {new} as well
      then {new}
      next is {new}
      and then there's {new}
      oh and {new}
      add {new}
      put {new} down
      can you add {new} and {new}
      count {new} in
      sign up {new}
      don't forget {new}
      you missed {new}
      we forgot {new}
      yes, {new}
      yeah there's also {new}
      one more, {new}
      wait, {new} is playing too
      not yet, there's still {new}
      first {new}, then {new}, then {new}
      going round the table, {new}, {new}, {new}
      clockwise it's {new} {new} and {new}
      on my left is {new}
      next to her is {new}
      after {name} comes {new}
      my sister {new}
      my husband {new} and my son {new}
      my friend {new} and her brother {new}
      the kids, {new} and {new}
      little {new}
      the youngest is called {new}
      his name is {new}
      player one is {new}, player two is {new}
      three of us, {new}, {new} and {new}
      there are {n} of us: {new}, {new}, {new}, {new}
      {new} and, um, what's your name, {new}
      {stranger}, no sorry, {new}
      {new} and {new} but not {stranger}
      {stranger}'s not here so {new} and {new}
      {new}, {stranger} is just watching
      {bots}
      and {bots}
      add {bots}
      plus {bots} please
      we need {bots}
      throw in {bots}
      can we have {bots} as well
      {new} and {bots}
      {new}, {new} and {bots}
      me, {new}, against {bots}
      make up the numbers with {bots}
  - intent: players_done
    when: names more
    lines: |
      {new} and {new}, that's all
      {new}, {new} and {new}, that's it
      {new} {new} {new} that's everyone
      {new}, {new}, {new}, {new}, and that's the lot
      and {new}, that's all
      and finally {new}
      and last of all {new}
      last one is {new}
      last but not least {new}
      {new} and we're done
      {new}, and nobody else
      {new} and {new}, no one else
      just {new} and {new}
      only {new}, {new} and {new}
      just me, {new}
      it's only me, {new}, on my own
      just the two of us, {new} and {new}
      just us three, {new}, {new} and {new}
      {new}, {new} and {new}, let's go
      {new} and {new}, we can start
      add {new} and then we're ready
      plus {new} and that's everybody
      {new} too, then we're all here
      {new}, {new}, {new}, done
      {new} and {new}, full stop
      I'm {new}, this is {new}, and that's us
      {new} and {bots}, that's all
      and {bots} and that's it
      add {bots} then start
      {new}, {new}, {bots}, all set
  - intent: done
    when: more
    lines: |
      that's all
      that's it
      that's everyone
      that's everybody
      that is all, thank you
      that's the lot
      that's us
      that's all of us
      that's all folks
      no that's it
      nope, that's everyone
      no one else
      nobody else
      no more
      no more players
      there's nobody else playing
      just us
      only us
      just the {n} of us
      done
      we're done
      all done
      finished
      we're all here
      everyone's in
      you've got everyone
      you have us all
      the list is complete
      that'll do
      that's enough
      we're good
      all set
      we're ready
      let's go
      let's start
      start the game
      go ahead
      move on
      I think that's everyone
      yep that's the whole gang
      all present and correct
  - intent: leaves
    when: names more variants
    lines: |
      remove {who}
      take {who} off
      take {who} off the list
      delete {who}
      drop {who}
      cross out {who}
      get rid of {who}
      not {who}
      without {who}
      {who} isn't playing
      {who}'s not playing after all
      {who} is only watching
      {who} doesn't want to play
      {who} changed her mind
      {who} has gone
      {who} is sitting this one out
      there's no {who}
      there's nobody called {who}
      leave {who} out
      scratch {who}
      {who} and {who} aren't playing
      remove {who} and {who}
      {who:I}'m not playing
      take {who:me} off
      count {who:me} out
  - intent: leaves
    when: over
    lines: |
      {who} is leaving
      {who} has to go home
      {who}'s going to bed
      take {who} out
      {who:I}'m out, you lot play
      {who} and {who} are stopping
  - intent: joins
    when: over variants
    lines: |
      {new} is joining us
      add {new}
      {new} wants to play too
      wait, we forgot {new}
      can {new} and {new} join
  - intent: rename
    when: setup
    lines: |
      not {who}, {new}
      it's {new}, not {who}
      it's not {who} it's {new}
      I said {new}, not {who}
      no, {new}, not {who}
      my name is {new} not {who}
      {who}? no, it's {new}
      change {who} to {new}
      replace {who} with {new}
      rename {who} {new}
      {who} should be {new}
      {who} is really {new}
      you heard {who} but it's {new}
      you got it wrong, not {who} but {new}
      she's called {new}, not {who}
      put {new} instead of {who}
      {who} prefers {new}
      {who} goes by {new}
      call {who:me} {new} instead
      correct {who} to {new}
  - intent: undo
    when: names more variants
    lines: |
      undo
      undo that
      go back
      back
      back one step
      cancel that
      scratch that
      oops, go back
      can we go back to the last question
      that's wrong
      no that's not right
      you misheard
      I made a mistake
      that's not what I said
  - intent: undo
    when: names more
    lines: |
      remove the last name
      take the last one off
      delete that last one
      wrong name
      that's not my name
      that's not a name
      no, that wasn't a player
      you got the last name wrong
      not that one
  - intent: variants
    when: variants
    lines: |
      {variant}
      {variant} please
      with {variant}
      {variant} and {variant}
      {variant}, {variant}
      {variant} plus {variant}
      {variant}, {variant} and {variant}
      yes, {variant}
      yeah let's do {variant}
      let's try {variant}
      let's play with {variant}
      we want {variant}
      we'd like the {variant} variant
      we'll take {variant}
      can we do {variant}
      how about {variant}
      the {variant} one
      the {variant} version
      {variant} mode
      turn on {variant}
      add {variant}
      use {variant}
      go with {variant}
      just {variant}
      only {variant}, nothing else
      {variant} this time
      {variant} sounds fun
      {variant} for a laugh
      {variant} and let's go
      {variant} like last time
      both {variant} and {variant}
      {variant} with {variant} as well
      {variant} but not {notvariant}
      not {notvariant}, {variant}
      {notvariant}, no, {variant}
      no {notvariant}, just {variant}
      {variant} rather than {notvariant}
      {name} wants {variant}
      make it harder with {variant}
      {coop:all together}
      we want to play {coop:together}
      let's {coop:work together}
      {coop:against the clock}
      everyone {coop:on the same side}
      let's {coop:cooperate}
      {coop:as one team}
      {teams:two against two}
      {teams:two versus two}
      let's do {teams:three on three}
      {teams:boys against girls}
      {teams:kids versus adults}
      we'll play {teams:in pairs}
      split us into {teams:two teams}
      {turns:one at a time}
      let's {turns:take turns}
      {turns:one after the other}
      {turns:turn by turn} so it's fair
      we each {turns:get a go}
      with {box:the real game}
      we've got {box:the box}
      we're using {box:the actual cards}
      we have {box:the board game} here
      {box:the physical game}
      with {chef:the boss}
      the one with {chef:the constraints}
      with {chef:a theme} each round
      let's have {chef:a mission leader}
      the one where you {chiper:steal cards}
      we want to {chiper:nick each other's cards}
      with {chiper:pinching}
      allow {chiper:swiping}
      use {second-letter:the second letter}
      the one where {second-letter:letter two} counts
      go by {second-letter:the 2nd letter}
      {hidden:without pictures}
      {hidden:hide the pictures}
      {hidden:just listening}
      {hidden:audio only} please
      we'll play {hidden:without looking}
      with {printed:the cards we printed}
      we have {printed:the printouts}
      {printed:paper cards}
      our {printed:homemade cards}
      only {adjacent:cards that touch}
      they have to be {adjacent:next to each other}
      {adjacent:neighbours only}
      with {adjacent:fewer combinations}
      with {booklets:the booklets we printed}
      {booklets:paper booklets}
      no phones, we've got {booklets:our own booklets}
      roles {booklets:on paper}
      {coop:all together} and {turns:one at a time}
      {variant} and {teams:two on two}
  - intent: start
    when: variants
    lines: |
      none
      no
      nope
      no thanks
      nah
      no variants
      no variant thank you
      none of those
      none of that
      neither
      nothing
      nothing special
      nothing fancy
      no extras
      without any
      normal
      just normal
      the normal game
      normal rules
      regular
      just the regular one
      classic
      standard rules please
      the basic game
      plain and simple
      vanilla
      the usual
      the ordinary way
      default
      the original
      keep it simple
      as it is
      we're fine
      no we're good
      don't bother
      skip
      skip that
      start
      just start
      start the game
      let's go
      let's play
      let's begin
      get on with it
      deal the cards
      go go go
      we're ready
      off we go
      no {notvariant}, just normal
      not {notvariant}, the plain game
      maybe next time, normal for now
      it's our first time so no variants
  - intent: what_is
    when: setup
    lines: |
      what's {notgame}
      what is {notgame} about
      what's {notgame} again?
      how does {notgame} work
      tell me about {notgame}
      which one is {notgame}
      is {notgame} the one with the spies
      what's the difference between {notgame} and {notgame}
      how many players for {notgame}
      what games are there
      what games have you got
      what can we play
      which games do you know
      what are the choices
      what's the difference
      which one's easier
      describe the games
      what's {notvariant}
      what does {notvariant} mean
      what is {notvariant} exactly
      how does {notvariant} work
      explain {notvariant}
      {notvariant}, what's that?
      what happens in {notvariant}
      what does {notvariant} change
      what's a variant
      what variants are there
      list the variants
      which modes can we choose
      what were the variants again
  - intent: rematch
    when: over
    lines: |
      rematch
      a rematch please
      I want a rematch
      I demand a rematch
      again
      again again!
      play again
      let's play again
      let's go again
      can we do it again
      one more
      one more game
      just one more, please
      another one
      another round
      another go
      same again
      same game
      same thing, same people
      yes
      yeah go on
      yes, rematch
      sure, one last one
      best of three
      double or nothing
      run it back
      I want revenge
      deal again
      replay
      start over
      round two
      keep playing
      we're not stopping on that
      go on then, a quick one before bed
      rematch without {who}
      again but {who} is out
      one more, {who}'s going to bed though
      same again minus {who}
      play again without {who:me}
      rematch with {new}
      again, and {new} is joining
      one more and add {new}
      another round with {new} and {new} too
      rematch, {new} takes over from {who}
  - intent: quit
    when: over
    lines: |
      no
      no thanks
      no more
      no more tonight
      nah we're done
      we're finished
      that's all
      that's it for tonight
      that's enough
      enough for today
      we'll stop there
      let's stop
      quit
      let's call it a night
      time for bed
      bedtime, we're stopping
      neither
      no rematch
      not tonight
      maybe tomorrow
      another time
      good night
      goodbye
      bye, thanks for the game
      thanks, that was fun, we're off
      end the evening
      switch off
      we're all played out
  - intent: another_game
    when: over
    lines: |
      another game
      a different game
      a different one
      something else
      let's play something different
      change game
      can we switch
      new game
      not this one again, something else
      let's try something new
      what else have you got
      anything but {notgame}
      no rematch, another game
      back to the menu
  - intent: resume_game
    when: game
    lines: |
      resume
      resume the game
      continue
      carry on
      carry on with the last game
      continue our game
      let's finish the one from yesterday
      pick up where we left off
      go back to the game we started
      load the saved game
      the unfinished one
      we were in the middle of a game
      can we finish last night's game
      keep going with the old one
      bring back our game from earlier
      finish the game we didn't finish
