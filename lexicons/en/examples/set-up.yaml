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
  - intent: choose_game
    when: game over
    lines: |
      ah sure we'll have {game}
      we'll give {game} a lash
      let's give {game} a burl
      let's have a crack at {game}
      let's have a bash at {game}
      give {game} a whirl
      chuck on {game}
      stick on {game} there
      whack {game} on
      boot up {game}
      cue up {game}
      bring up {game}
      bring on {game}
      run {game}
      launch {game} please
      hit us with {game}
      deal us a game of {game}
      get {game} going
      kick off with {game}
      warm up with {game}
      we're keen on {game}
      I'm down for {game}
      I'm dying to play {game}
      I could go for some {game}
      I wouldn't mind {game}
      I wouldn't say no to {game}
      we'd love a go at {game}
      we've settled on {game}
      we've agreed on {game}
      we're going for {game}
      majority says {game}
      the vote went to {game}
      it's {game} night
      {game} wins
      {game} would be lovely, dear
      {game} will do
      {game} suits us
      {game} all the way
      {game}, no contest
      {game}, if it's not too much trouble
      {game} or I'm not playing
      {game}, whatever
      {game} {game} {game}!
      I want {game}, I want {game}
      pleeease can we do {game}
      {game}, it's my favourite
      {game}, it's easier for the little ones
      {game}, we haven't long
      the birthday girl wants {game}
      I promised the kids {game}
      might we try {game}
      is it called {game}? that one
      what's it called, {game}
      that {game} thing
      good evening, a game of {game} if you please
      g'day, {game} thanks
      right, everyone's sat down, so let's have {game} please
      we've never tried {game} so let's do that
      I'm sick of {notgame}, {game}
      anything but {notgame}, so {game}
      save {notgame} for later, {game} first
      we're too few for {notgame}, make it {game}
      {notgame}, sorry, I always mix them up, {game}
      the one where you find {game:the spies}
      the {game:secret agent} game
      the {game:password} one
      the {game:bluffing} game
      the one with {game:the letters}
      the {game:matching} game
      the one where you shout at {game:the pictures}
      {game}, and make it {variant}
      {game} using {variant}
      {variant} {game} please
      {game}, {turns:taking it in turns}
      {game} with {chef:the boss} this time
      {game}, we've got {box:the box} out
      {game} and throw in {bots}
      {game} versus {bots}
  - intent: choose_game
    when: game
    lines: |
      {game} please, it's just {new} and {new}
      {game}, and playing are {new}, {new} and {new}
      set up {game} for {new}, {new}, {new} and {new}
      {new} here, put on {game}
      it's {new} and {new} and we fancy {game}
      {new}, {new} and {new} for {game}
      {game}, {new} against {new}
      a round of {game} between {new} and {new}
      hiya, {game} for three, {new}, {new}, {new}
      I'm {new}, give me {game} with {bots}
      {game} in {variant} for {new}, {new} and {bots}
      {new} wants {game} with {new}
  - intent: choose_game
    when: names more variants
    lines: |
      hang on, I clicked the wrong game, {game}
      scrap {notgame}, we'll do {game}
      on second thoughts {game}
      change of plan, {game}
      the kids have overruled me, {game}
      we never asked for {notgame}, it's {game}
      is it too late to pick {game}
      swap it for {game}
      go back, we want {game}
      oh this is {notgame}? I wanted {game}
      there aren't enough of us, let's do {game}
      sorry, the {game:other} one, not this
  - intent: choose_game
    when: over
    lines: |
      let's finish the night with {game}
      time for {game} now
      I'll get you back at {game}
      I'm better at {game}, let's play that
      back to {game}
      over to {game}, same lot
      {game} now, minus {who}
      {who}'s off so let's do {game}
      give the {game:other} game a go
  - intent: players
    when: names more
    lines: |
      I'm called {new}
      they call me {new}
      everyone calls me {new}
      I go by {new}
      just put {new}
      put me as {new}
      put me down as {new}
      I wanna be {new}
      my name is {new} and I'm six
      I'm {new} and I'm going to win
      {new}, that's me
      {new} speaking
      {new}, present
      {new} reporting for duty
      {new}, pleased to meet you
      g'day, I'm {new}
      howya, it's {new}
      hey y'all, {new} here
      yo it's {new}
      ugh, {new}
      {new}, do I have to say my surname
      is it my name you want? {new}
      {new}, dear, {new}
      yours truly, {new}
      myself, {new}, and {new}
      I'll play, I'm {new}
      count me in, {new}
      deal me in, the name's {new}
      you've got {new}, {new} and {new}
      there'd be {new} and {new}
      so that's {new}, {new}, {new}
      it's gonna be {new} and {new}
      playing tonight are {new}, {new} and {new}
      the line-up is {new}, {new}, {new}, {new}
      the contestants are {new} and {new}
      our victims this evening, {new}, {new} and {new}
      the usual crowd, {new}, {new}, {new}
      the whole clan, {new}, {new}, {new}, {new} and {new}
      roll call, {new}, {new}, {new}
      introducing {new} and {new}
      meet {new}
      say hello to {new}
      in the red corner {new}, in the blue corner {new}
      {new} versus {new}
      from left to right, {new}, {new}, {new}
      oldest first, {new}, then {new}, then {new}
      starting with {new}, followed by {new}
      opposite me is {new}
      beside him there's {new}
      at the far end, {new}
      over on the sofa we have {new} and {new}
      {new} on my right and {new} on my left
      between {name} and {name} is {new}
      this one here is {new}
      that's {new} in the hat
      my wife, {new}
      my other half {new}
      the missus, {new}
      my partner {new} and our daughter {new}
      my mate {new}
      my buddy {new}
      my grandson {new} and his girlfriend {new}
      our neighbour {new}
      my niece {new}, she's eight
      the twins, {new} and {new}
      the lads, {new} and {new}
      the wee one's {new}
      our guest is {new}
      {name}'s boyfriend {new}
      she's too shy, her name's {new}
      he's called {new}
      {new} is up for it
      {new}'s keen
      {new} will have a go
      {new} says she'll play
      {new} is joining in
      {new} is coming, he's just in the loo
      {new}, if she ever gets off her phone
      {new}, under protest
      {new} and {new} both want in
      stick {new} on the list
      pop {new} in as well
      chuck {new} in
      write down {new} and {new}
      enter {new}
      register {new}
      include {new} please
      save a place for {new}
      not forgetting {new}
      as well as {new}
      along with {new} and {new}
      oh, nearly forgot {new}
      what about {new}, add her
      you've left out {new}
      you didn't get {new}
      I also said {new}
      hey, what about me, {new}
      there's more, {new} and {new}
      two more, {new}, {new}
      hold on, {new} has just walked in
      yep, a couple, {new} and {new}
      let me see, {new}, {new}, who else, {new}
      {new}, and, are you playing love, yes, {new}
      {new}, {stranger}, no he's cooking, {new}
      {stranger} won't play but {new} will
      {new} instead of {stranger} tonight
      not {stranger}, she's away, but {new} and {new}
      well there's four of us, I'm {new}, then {new}, {new} and {new} over there
      chuck in {bots}
      stick {bots} in too
      fill up with {bots}
      we're short so {bots}
      give us {bots} to play against
      I'd like {bots} for company
      {bots} would be good
      {new} versus {bots}
      {bots} and {new}
      yes, {bots} please
  - intent: players_done
    when: names more
    lines: |
      {new} and {new}, that's the whole lot of us
      {new}, {new}, {new}, and that's your lot
      {new} and {new}, that's us sorted
      {new}, {new} and {new}, end of list
      {new} and {new}, period
      {new}, {new}, {new}, the end
      {new} and {new}, nobody else wants to
      {new} and {new}, the rest are watching
      {new}, {new} and {new}, no more
      {new} and {new} and that'll do
      {new}, {new}, {new}, off we go
      {new} and {new}, crack on
      {new}, {new} and {new}, deal the cards
      {new} makes four and that's everyone
      {new} is the last
      lastly {new}
      and to finish, {new}
      the final player is {new}
      one last name, {new}
      {new} completes the table
      only {new} left to add
      just {new} more and we're set
      oh and {new}, then that really is it
      stick {new} in and start
      there's only {new} and {new} tonight
      it's just ourselves, {new} and {new}
      nobody but {new} and {new}
      I'm playing solo, {new}
      {new}, all by myself
      the full list is {new}, {new} and {new}
      all of us, that's {new}, {new}, {new}, no others
      {new} and {new} plus {bots}, good to go
      only me, {new}, and {bots}
      finish with {bots}
      {bots} and we're complete
  - intent: done
    when: more
    lines: |
      that's your lot
      that's the whole family
      that's the crew
      that's the full set
      that's the gang, yeah
      that's about it
      that's the size of it
      that should do it
      that covers it
      that's all she wrote
      that's us now
      that's the whole shebang
      that's all y'all get
      that's plenty
      full house
      full table
      we're complete
      we're sorted
      we're grand
      we're good to go
      no, you've got us all
      no dear, there's no one left
      nah, just those
      nup, all done
      no other takers
      nobody else wants to play
      the others are only watching
      everyone else is asleep
      there's no more chairs
      we've run out of people
      only the dog, and he's not playing
      no one's missing
      everybody's accounted for
      end of list
      close the list
      no more names
      stop there
      leave it at that
      it's just the three of us tonight
      I already told you, that's everyone
      crack on
      get going
      next question
      on with it
      carry on, that's all of us
  - intent: leaves
    when: names more variants
    lines: |
      {who} has backed out
      {who} chickened out
      {who}'s bailed
      {who} can't be bothered
      {who} would rather read
      {who} is too little to play
      {who} is cooking, take him off
      {who}'s gone for a lie down
      {who} isn't here tonight
      {who} is just keeping score
      {who} is the dog, remove him
      {who} isn't a person
      we haven't got a {who}
      who's {who}? delete that
      I never said {who}
      you made up {who}
      {who} shouldn't be on there
      strike {who} off
      knock {who} off the list
      lose {who}
      ditch {who}
      bin {who}
      erase {who}
      forget about {who}
      minus {who}
      everyone except {who}
      keep {name} but drop {who}
      neither {who} nor {who} is playing
      actually {who:I}'ll just watch
      leave {who:me} out of it
      {who:I} never said I was playing
  - intent: leaves
    when: over
    lines: |
      {who} is calling it a night
      {who}'s had enough
      {who} is heading off
      {who} won't be in the next one
      {who}'s lift is here
      {who:I}'ll sit the next one out
      drop {who:me}, I'm shattered
  - intent: joins
    when: over variants
    lines: |
      {new} has just turned up
      {new} wants in on the next one
      deal {new} in this time
      hang on, {new} isn't on the list
      squeeze in {new} before we start
      I'm {new}, can I be in this one
      {new} has been watching and wants a go
  - intent: rename
    when: setup
    lines: |
      who's {who}? I said {new}
      ha, {who}, no, {new}
      close, but {who} is {new}
      there's no {who}, it's {new}
      it's an Irish name, {new}, not {who}
      you've butchered it, {who} is {new}
      you say it {new}, not {who}
      it put {who} and I'm {new}
      I'm not {who}, I'm {new}!
      {new}, dear, not {who}
      only my mother calls me {who}, put {new}
      shorten {who} to {new}
      make {who} {new}
      swap the name {who} for {new}
      edit {who}, it should read {new}
      amend {who} to {new} please
      {who} was a joke, his name is {new}
      {who} likes to be called {new}
      we call {who} {new}
      by {who} I meant {new}
      where you have {who}, write {new}
      can {who:I} be {new} instead
  - intent: undo
    when: names more variants
    lines: |
      whoops, back up
      rewind a bit
      previous step
      take that back
      scrap what I just said
      ignore that last bit
      I wasn't talking to you, undo
      I answered too fast, go back
      we weren't finished, back
      no no, reverse
      you've got that all wrong
      hang on, that's a mistake
  - intent: undo
    when: names more
    lines: |
      that last one isn't anybody
      I was calling the dog, take that off
      you added one too many
      lose the last person
      strike the name you just added
      that was a cough, not a player
      let me say that name again, delete it
      nobody's called that
  - intent: variants
    when: variants
    lines: |
      chuck in {variant}
      throw {variant} in
      stick {variant} on
      switch on {variant}
      enable {variant}
      activate {variant} please
      put it on {variant}
      set it to {variant}
      make it {variant}
      give {variant} a go
      let's have a crack at {variant}
      we'll chance {variant}
      spice it up with {variant}
      mix in {variant}
      I fancy {variant}
      we're keen for {variant}
      I vote {variant}
      we've agreed on {variant}
      ooh, {variant}!
      go on so, {variant}
      {variant}, why not
      {variant}, obviously
      {variant} would be nice
      {variant} is the best one
      {variant}, for the little ones
      {variant}, we're feeling brave
      {variant}, or else {name} wins everything
      {variant} and nothing more
      {variant} on top of {variant}
      combine {variant} with {variant}
      can we have {variant} and also {variant}
      the kids are begging for {variant}
      we've never done {variant}, let's
      that one you said, {variant}
      the last one, {variant}
      what was it, {variant}, yes that
      we usually play {variant}
      not normal, {variant}
      no wait, {variant}
      skip {notvariant}, we'll have {variant}
      {notvariant} ends in tears so {variant}
      leave {notvariant} off and put {variant} on
      I said {variant}, not {notvariant}
      well it's getting late so maybe just {variant}, thanks
      {coop:us against the game}
      we'll {coop:help each other}
      {coop:no competition} tonight
      {coop:everybody wins or loses together}
      let's {coop:race the timer}
      all {coop:in it together}
      the {coop:friendly} way, {coop:as a group}
      {teams:parents against children}
      {teams:grown-ups versus kids}
      {teams:couples}
      let's play {teams:doubles}
      we'll {teams:pair up}
      {teams:two a side}
      let's {teams:pick sides}
      {teams:this end against that end}
      with {teams:partners}
      {turns:in order}
      {turns:going round the table}
      we'll {turns:take it in turns}
      {turns:each in turn}, no shouting
      {turns:one by one} please
      everyone {turns:waits their turn}
      {turns:turn about}
      we own {box:the proper game}
      we've {box:the shop-bought one}
      {box:our own set} is on the table
      use {box:the cards from the box}
      we're playing {box:the tabletop version}
      with {chef:the captain}
      add {chef:the chief's orders}
      we want {chef:categories}
      give us {chef:a topic} to stick to
      with {chef:restrictions on the words}
      where you can {chiper:rob people}
      with {chiper:thieving}
      let us {chiper:take from each other's piles}
      the {chiper:nicking} one
      {chiper:score piles in play}
      match on {second-letter:the letter after the first}
      {second-letter:letter number two}
      not the first but {second-letter:the next letter}
      {hidden:by ear}
      {hidden:no screen}
      {hidden:eyes closed}
      we're in the car so {hidden:voice only}
      {hidden:from memory}, no pictures
      {hidden:blindfold} style
      I've {printed:printed the deck}
      we {printed:cut the cards out} ourselves
      the {printed:print and play} cards
      using {printed:the PDF cards}
      {adjacent:side by side} only
      {adjacent:touching cards}
      only if they {adjacent:share an edge}
      {adjacent:next-door piles}
      we've printed {booklets:the little books}
      use {booklets:the role sheets}
      {booklets:the leaflets} instead of phones
      {teams:in pairs} with {chiper:robbing}
      {variant}, and {turns:one by one}
  - intent: start
    when: variants
    lines: |
      ah no, we're grand
      yeah nah, just the normal one
      nah, she'll be right
      bog standard
      no frills
      no bells and whistles
      no funny business
      no twists
      no gimmicks
      no add-ons
      no special rules
      nothing extra, ta
      nothing complicated
      straight up
      play it straight
      by the book
      traditional
      old school
      the proper way
      the base game
      the everyday version
      beginner rules
      plain Jane
      the simplest you've got
      as it comes
      leave it as is
      leave them all off
      zero variants
      not tonight
      not this time thanks
      we'll do without
      we don't need any
      I don't want any of them
      I can barely manage the normal one
      let's learn the basics first
      don't confuse {name}, keep it normal
      too complicated, just play
      don't care, start
      can we just play already
      crack on
      fire away
      kick off
      let's roll
      hit it
      deal 'em
      away you go
      ready steady go
      begin
      forget {notvariant}, ordinary rules
      we'll save {notvariant} for later, start
      {notvariant}? no, regular
      without {notvariant} please
  - intent: what_is
    when: setup
    lines: |
      never heard of {notgame}, what is it
      what's {notgame} when it's at home
      what do you do in {notgame}
      what kind of game is {notgame}
      give us the gist of {notgame}
      remind me which is {notgame}
      is {notgame} hard
      is {notgame} okay for a six-year-old
      how long does {notgame} take
      can two people play {notgame}
      do we need cards for {notgame}
      what's on offer
      what's on the menu
      read out the games
      what were the two called
      which would you recommend
      which is quicker
      which is best for kids
      is that all the games you have
      what's the other one about
      what on earth is {notvariant}
      what's the deal with {notvariant}
      I don't know what {notvariant} is
      run {notvariant} by me
      is {notvariant} harder
      how is {notvariant} different from normal
      what's the point of {notvariant}
      can you mix {notvariant} and {notvariant}
      sorry, {notvariant} means what
      what extras are there
      what do you mean by variant
      go through the options
      which variant is easiest
      any variants for little kids
      what twists have you got
  - intent: rematch
    when: over
    lines: |
      ah go on, one more
      sure we'll go again
      one for the road
      one last round and then bed
      just a quickie
      encore
      more!
      again again again
      do it again, do it again
      can we have another turn
      rack 'em up
      set them up again
      shuffle and deal
      reset and go
      new round, same game
      hit replay
      back to back
      let's have a decider
      best of five
      tiebreaker game
      winner takes all, next game
      I need to win one
      I want my title back
      I'm not ending on a loss
      give me a chance to get even
      {name} can't be allowed to win, again
      that was a warm-up, now for real
      now I get it, let's go again
      I could go another
      we've time for another
      I'm up for another
      keep them coming
      bring it on
      you're on
      why not
      absolutely, same teams
      yes please, that was brilliant
      twist my arm
      fine, but this is the last
      once more with feeling
      go again but {who}'s sitting out
      another, only {who} has gone home
      same game, drop {who}
      you lot go again, {who:I}'m off
      again, and deal {new} in
      one more, {new} wants a go
      go again with {new} instead of {who}
  - intent: quit
    when: over
    lines: |
      ah no, we'll leave it
      nah, I'm knackered
      I'm wrecked, that's it
      we're beat
      we're pooped
      I can't take another
      that'll do us
      that's plenty for one night
      that's a wrap
      we'll quit while we're ahead
      I'm retiring undefeated
      let's end on a high
      it's way past bedtime
      school tomorrow, so no
      we'd better hit the road
      we have to get the kids home
      dinner's on the table, we're done
      we're going to watch a film now
      pack it up
      shut down
      you can go to sleep now
      no thank you dear, it was lovely
      never again
      not again, no
      same time next week
      see you later, ref
      cheerio
      hooroo
      night night
      cheers, we're finished
      over and out
  - intent: another_game
    when: over
    lines: |
      let's mix it up
      time for a change
      I'm bored of that one
      we've done that one to death
      got anything else
      something I can actually win
      something quieter now
      an easier game please
      can we pick again
      show us the games
      swap games
      yes but not the same one
      we'll keep playing but a different game
      no more {notgame}, something new
  - intent: resume_game
    when: game
    lines: |
      we never finished the last one
      we had a game going
      we left one half done
      is our old game still there, open it
      get our game back
      restore the game
      reload the last one
      reopen yesterday's
      the one we paused
      the one we started before dinner
      same game as before, from where we stopped
      take up where we were
      back to where we got to
      let's finish what we started
      don't start a new one, continue
      yes, carry on with that
      keep the old scores and go on
      the battery died mid-game, bring it back
      I was winning, so resume it
      unfinished business, let's continue
  - intent: what_is
    when: setup
    lines: |
      how do you play {notgame}?
      how do we play {notgame}
      how is {notgame} played
      what are the rules of {notgame}
      teach us how to play {notgame}
      we don't know how to play {notgame}, explain
  - intent: players
    when: names more
    lines: |
      {new}, {stranger}, no not him, {new}
      {new} and {stranger}, er no, {new}
      {stranger}, no sorry, {new} and {new}
      {new}, {new}, {stranger}, oh no she's not playing
      {new}, {stranger}, I mean {new}
      {new} and {new} but not {stranger}
      {new} and {new}, {stranger} is only watching
  - intent: rematch
    when: over
    lines: |
      again!
      again, again
      more, more!
      one more, one more
