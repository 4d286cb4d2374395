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
  - intent: repeat
    when: any
    lines: |
      what's that you said, dear
      what was that now
      how's that again
      sorry, didn't get a word of that
      I only caught half of that
      I missed the beginning
      what was the end of that
      the dog barked over you
      the kettle drowned you out
      we were all laughing, go again
      everyone was shouting, what was it
      I zoned out, what did you say
      that went right past me
      you cut out there
      you broke up a bit
      give us that again
      hit me with that again
      once more for {name}
      {name} didn't hear you
      tell {name} what you just said
      replay that
      play that back
      could you go over that last part
      what did the machine say
      what's it saying
      what did your one say there
      wait, what did it just ask
      my hearing aid missed that
      sorry, I was chewing, again please
      beg yours?
      say what now
      what was it you asked me
      re-read that please
  - intent: help
    when: any
    lines: |
      I'm all at sea here
      I haven't the foggiest what's going on
      I'm in a right muddle
      I've no notion what to do
      I'm totally clueless, what now
      what's going on, what do we do
      what's expected of me
      what do you need from us
      am I meant to say something
      is it waiting for something
      what's the next step
      where do we go from here
      how do I work this
      how do you operate this contraption
      what words do you understand
      what can I ask you
      list the things I can say
      is there a help menu
      give us a hand, referee
      a little guidance please
      guide me
      talk me through what to say
      nothing's happening, what do we do
      we're going round in circles, help
      I don't know what to say to it
      none of this makes sense to me
      you've lost me
      SOS
      somebody tell me what I'm meant to do
  - intent: teach
    when: any
    lines: |
      how does it go again
      what's this game all about
      what's the gist
      give us the lowdown on the game
      show us the ropes
      break the game down for us
      run us through the rules
      rules from the top please
      I need a refresher
      it's been ages, remind us how to play
      we've a beginner here
      it's {name}'s first time, tell her how it works
      we're all new to this
      explain it like I'm five
      explain it for the kids
      how's it played
      what's the premise
      can we get a crash course
      instructions please
      what does the rulebook say
      how to play
      before we go on, could you go through the rules properly
      nobody told me the rules
      brief the newcomer on the game
  - intent: hush
    when: any
    lines: |
      ah would you whisht
      give it a rest, ref
      pipe down, machine
      button it, computer
      can it, robot
      knock it off with the talking
      put a lid on it
      shut your gob, referee
      shut it
      yeah yeah yeah, we heard
      all right, we've got the idea
      we've heard all this
      spare us the speech
      no more talking
      quit yapping
      stop rabbiting on
      stop nattering, referee
      skip this bit
      cut it there
      that'll do, thank you, referee
      does it ever shut up
      somebody shut that thing up
      please stop speaking
      blah blah blah, skip
  - intent: faster
    when: any
    lines: |
      hurry up and say it
      spit it out, ref
      get a move on with the talking
      chop chop, talk quicker
      double speed
      put it on one and a half speed
      step on it, referee
      you're dragging, go faster
      this voice is painfully slow
      we'll be here all night at that speed
      a touch quicker
      snappier please
      read faster
      bump the speed up
      faster still
      can it talk any quicker
  - intent: slower
    when: any
    lines: |
      steady on, not so quick
      easy now, slow it down
      whoa, too fast
      you're rattling through it
      you're talking a mile a minute
      it's all a blur, go slower
      take your time when you speak, referee
      say things slowly for {name}
      {name} can't follow at that speed
      nice and slowly please
      a tad slower
      ease off the pace
      drop the speed a bit
      don't rush your words
      it speaks too quickly for me
      half speed
  - intent: louder
    when: any
    lines: |
      speak up dear, I'm a bit deaf
      you're whispering
      it's awfully faint
      I can hardly make you out
      can't hear a thing at this end
      we can't hear you over the dishwasher
      pump up the volume
      whack the sound up
      bump it up a notch
      full volume
      max it out
      up a bit, the sound
      louder still
      project, referee
      make it louder for the old folks
      the sound's too low
      does this thing go any louder
      give it some welly, we can't hear
      boost the audio
  - intent: softer
    when: any
    lines: |
      you're deafening us
      that's ear-splitting
      ow, my ears, turn down
      no need to yell, referee
      indoor voice, computer
      you'll wake the whole house, ref
      the neighbours can hear you, referee
      it's blaring
      bring the sound down
      knock the volume down a bit
      dial it down
      a wee bit quieter
      whisper please
      speak lower
      half the volume
      can you be less loud
      it's a bit much, that volume
      gently, the kids are in bed, lower your voice
  - intent: be_brief
    when: any
    lines: |
      you do go on a bit
      you're very long-winded
      fewer words please
      keep it snappy
      short and sweet from now on
      just the facts
      only tell us what matters
      bare minimum please
      less of the waffle
      cut to the chase from here on
      we don't need the whole spiel every time
      stop explaining everything
      we know the game, keep it minimal
      be concise
      expert mode, less chat
      trim the announcements
      too much information, ref
      drop the small talk
  - intent: be_full
    when: any
    lines: |
      you're a bit curt
      that's too short, say more
      don't skip things
      give us the full commentary
      spell things out more as we go
      explain as you go along
      we're beginners, tell us everything
      be more thorough
      elaborate a bit more each turn
      verbose mode
      I liked it when you talked more
      put the explanations back on
      announce everything, I can't see the screen
      don't leave out the details
      the full version from now on
      more information each time please
  - intent: quit
    when: play game names more variants
    lines: |
      we're knocking off for the night
      we'll knock it on the head
      let's jack it in
      we're calling it quits
      pull the plug
      wrap it up, we're going home
      we're packing up
      put the game away
      pack it away, it's bedtime
      that's us done for the evening
      we're all knackered, stop the game
      nobody wants to play any more
      everyone's gone, you can shut down
      power off
      log off
      close the app
      get me out of this game
      end session
      stop for good
      not a pause, we're finished
      we're giving up on the game
      the taxi's here, we have to stop
      save it for another day
      sorry referee, we've got to go, bye
      night night, referee
      we're done here, thanks, switch off
  - intent: standings
    when: any
    lines: |
      who's top for the night
      who's on top overall
      how's the series going
      what's it in games
      games won so far?
      how many wins each
      who won the earlier games
      give us the evening's results
      what's the running total across games
      where am I on the ladder
      read the rankings
      how's the tournament looking
      has {name} won any tonight
      who hasn't won a game yet
      who's got the wooden spoon tonight
      all games together, who's best
      what's the grand total this evening
  - intent: the_code
    when: any
    lines: |
      how do I get on with my phone
      how does {name} get her phone in
      what do I scan
      what's the join code
      what's the game ID
      what were those letters for the phone
      it wants a room number
      my mobile's kicked me out, how do I get back
      I need the URL
      where do I log in
      can I use my tablet, what's the link
      how do I hook up my cell
      put the code up again
      spell out the code
      I closed the tab, give me the address
      how do I pair my phone
  - intent: score
    when: play over
    lines: |
      what's the damage
      what's the state of play
      how's it looking, points wise
      how am I getting on
      how's {name} doing for points
      who's out in front
      who's on top
      who's trailing
      who's bringing up the rear
      am I still last
      am I beating {name}
      have I overtaken {name}
      are we level
      are we all square
      is it close
      what's the gap
      how many do I need to catch {name}
      how many is {name} up by
      what's my total
      what's my tally
      how many have I got now
      do I have any points
      have I scored yet
      what's {name} on
      scoreboard
      points update please
      run through the points
      where's everyone at
      which team's ahead
      is anybody about to win
      I've lost count of my cards
      go on, depress me, what's the score
      tell everyone how much I'm winning by
  - intent: history
    when: play
    lines: |
      bring me up to speed
      get me up to date
      what went on while I was out
      I nodded off, what's been happening
      I was making tea, did I miss anything
      what happened while I was on the phone
      what was the last thing played
      what did {name} just do
      who did what just now
      recap the last few moves
      replay the last couple of turns
      give us the play-by-play
      the story so far
      how did we get here
      what came before that
      list the recent moves
      what was the move before
  - intent: undo
    when: play
    lines: |
      whoops, take that off
      oopsie, go back
      that shouldn't have happened, reverse it
      that wasn't supposed to count
      don't record that
      strike it from the record
      wipe that last move
      rub that out
      bin that last one
      nix that
      belay that
      void that
      retract that
      I withdraw that
      control Z
      backspace
      backtrack
      back it up
      wind it back a move
      go back to before that
      step back one turn
      mulligan
      I call a mulligan
      takesies backsies
      can we pretend that didn't happen
      I stuffed up, take it back
      I made a hames of that, go back
      I goofed, undo it
      I spoke too soon, cancel
      I jumped the gun, take it off
      the toddler shouted that, remove it
      that was the TV, not us
      we were only messing, cancel it
      you took that the wrong way, go back
      you weren't meant to hear that, scrap it
      {name} went out of turn, take it back
      let {name} redo his go
      sorry, my fault, could you undo the last thing please
      and the one before too, undo
      restore it to how it was
  - intent: pause
    when: play
    lines: |
      half time
      let's have an interval
      smoko
      loo break
      potty break
      comfort break please
      pit stop
      quick recess
      cuppa break, hold the game
      put it on ice for a bit
      park the game a minute
      suspend play
      halt the game for now
      freeze everything
      stop the timer, the phone's ringing
      hold everything, the baby's crying
      pizza's here, pause
      we're stopping for dessert, keep our place
      save our spot, we'll be back
      give us ten minutes, referee
      talk among yourself, we're taking a break
      go to sleep for a bit, ref
      don't listen for a while
      we need to chat, pause a moment
      {name} needs the toilet, can we pause
      I've to let the dog out, hold the game
      we've had a spill, time out
      pause pause pause
      can you put us on hold till {name} is back
  - intent: go_on
    when: paused
    lines: |
      back in business
      right, we've got our tea, continue
      as you were
      play on
      on with the game
      on we go
      let's get cracking again
      let's get stuck back in
      away we go again
      let's roll
      fire away, we're back
      time in
      unfreeze
      take it off pause
      un-pause it please
      recommence
      proceed
      half time's over
      {name}'s back, we can play
      everybody's sat down again
      sorry about that, carry on
      thanks for waiting, let's resume
      you can listen again
      are you still there, we want to continue
      wakey wakey, ref
      press play
      second half, let's go
      back to it, lads
  - intent: wait
    when: play
    lines: |
      hang about
      hang fire
      hang five a sec
      hang tight
      sit tight a second
      hold on there now
      hold the phone
      hold that thought
      half a mo
      half a second
      just a jiffy
      just a tick
      one minute please
      two seconds
      two shakes
      wait a wee minute
      wait now
      wait, wait, wait, hold on
      whoa whoa whoa
      steady, hold on
      give us a tick
      gimme a moment here
      bear with
      won't be a sec
      be right with you
      not so fast, wait
      don't go on yet
      hold off a second
      a moment, if you please
  - intent: challenge
    when: play
    lines: |
      ah ref, come on, that's wrong
      ref, you've had a shocker
      that's a howler, review it
      that's a terrible decision
      you've made the wrong call there
      you blew that call
      I'm throwing the challenge flag
      take it to the video ref
      send it upstairs
      I want a second opinion
      I'd like to lodge a complaint about that ruling
      I formally object
      point of order
      I'm appealing that
      I'm contesting that one
      I refuse to accept that
      we reject your decision
      overruled
      overturn it
      reverse your ruling, it's wrong
      I want a show of hands on that
      can we ask the table
      the humans should decide this one
      we all think you're wrong
      that's a travesty, challenge
      with respect, referee, you're mistaken
      no, I'm sorry, I can't let that go
      {name} wants to challenge
      stewards' inquiry
  - intent: why
    when: play
    lines: |
      why so
      how so
      why on earth
      whatever for
      says who, and why
      based on what
      give me one good reason
      justify that
      care to explain?
      explain yourself, referee
      what's your reasoning
      what's the logic there
      how did you reach that
      what makes you say that
      how does that follow
      I don't understand that decision
      I'm not arguing, I only want to know why
      tell {name} why
      why did it do that
      how come I didn't score
      where did those points come from
      what was that for, ref
  - intent: whose_turn
    when: play
    lines: |
      who's it to
      who's up next
      who's on
      who's on deck
      who's at bat
      who's meant to be going
      whose shot is it
      who are we on
      who did we get to
      who's holding us up
      is it back to me
      is it round to me yet
      am I up
      do I go now
      was that my go or {name}'s
      is it me or {name}
      has {name} been yet
      have I missed my turn
      did you skip me
      who's after me
      which of us is it
      nobody's talking, who is it meant to be
      who kicks off
      who do you want to hear from
  - intent: how_undo
    when: play
    lines: |
      can moves be taken back
      what's the command for going back
      what happens if you write down the wrong thing
      if I say something by accident can it be fixed
      are take-backs allowed
      how would I cancel a move
      how do we put it right when you mishear
      is there an undo button
      how does one reverse a turn
      suppose I slip up, what then
      what do I say to change my answer
  - intent: how_challenge
    when: play
    lines: |
      is your decision final
      can we ever overrule the ref
      what if you're wrong about a word
      how do we dispute something
      is there an appeals process
      how many challenges do we get
      does it cost anything to challenge
      who votes in a challenge
      how would I contest a call
      what's the procedure for objecting
      can anybody challenge or only the player
  - intent: how_win
    when: play
    lines: |
      what's the aim
      what's the object of the game
      what do I have to do to beat them
      how many do I need
      what's the winning score
      is it first to three
      what ends the game
      when is it over
      how do we know who's won
      can two people win
      is there a tiebreak
      what counts as winning
      what are we trying to get to
      does it just go on forever
  - intent: how_variants
    when: play
    lines: |
      can we spice it up somehow
      is there an easier way for kids
      are there any house rules
      what other versions exist
      any alternative rules
      what twists can you add
      is there an advanced mode
      what's {notvariant} all about
      tell me about the {notvariant} version
      how would {notvariant} change things
      can it be played taking turns
      what settings does this game have
  - intent: another_game
    when: play
    lines: |
      this is boring, can we do a different one
      I'm over this game, next
      we're sick of this one
      this one's not for us, what else is there
      let's have a change of game
      fancy a different game, ref
      can we bin this and play something new
      swap games please
      take us back to the game list
      main menu
      clean slate
      from the beginning, new game
      begin afresh
      scrap it all and redeal
      that was a practice, start properly now
      we messed it all up, restart
      reboot the game
      zero the scores and go again
      the kids want a different game
  - intent: choose_game
    when: play
    lines: |
      can we go back to {game}
      ditch this, {game}
      sack this off and play {game}
      chuck on {game} instead
      stick {game} on
      flip over to {game}
      we'd prefer {game}
      I liked {game} better, let's play that
      {game} is more fun, switch
      the kids are asking for {game}
      take us to {game}
      let's move on to {game}
      any chance of {game} instead
      I'm fed up with {notgame}, put {game} on
      quit this and load {game}
      we picked the wrong one, we wanted {game}
      give us the {game:other} one instead
      let's do the one with {game:the spies} instead
      change over to {game} with {variant} please
  - intent: joins
    when: play
    lines: |
      {new} has turned up, add him
      {new} just rocked up and wants a go
      {new}'s after arriving, put her in
      {new} is here now and she's playing
      {new} fancies a game
      {new} is keen to join
      {new} is hopping in
      {new}'s jumping in
      {new} has changed his mind and will play
      {new} woke up and wants to join
      {new} is done with the dishes, deal her in
      squeeze {new} in
      slot {new} in after {name}
      pop {new} on the list
      include {new}
      sign {new} up
      let {new} play
      is there room for {new}
      is it too late for {new} to join
      we've a latecomer, {new}
      say hello to {new}, he's playing too
      another player, name of {new}
      plus one, {new}
      my cousin {new} is joining in
      room for a little one? I'm {new}
      deal me in, it's {new}
      can I play too, I'm called {new}
      {new} and {new} have arrived, add them both
      add {stranger}, sorry, I mean {new}
  - intent: leaves
    when: play
    lines: |
      {who} is heading off
      {who}'s shooting off now
      {who} is calling it a night
      {who} is bowing out
      {who} is pulling out
      {who}'s bailing
      {who} has stormed off
      {who} rage quit
      {who} has fallen asleep, take him out
      {who} has wandered off and isn't coming back
      {who}'s lift is here so she's out
      {who} has homework, remove him
      it's {who}'s bedtime, we'll go on without her
      {who} is just going to watch from now on
      {who} gives up the game
      {who} is retiring
      we've lost {who}, drop her
      boot {who}
      cross {who} off
      scratch {who} from the game
      stop asking {who}, he's gone
      no more turns for {who}, she left
      {who} and {who} are heading home
      not {name}, it's {who} who's leaving
      {who:I}'m done, play on
      {who:I}'m gonna head out, you guys keep going
      {who:I}'ll bow out here
      {who:I}'m not playing any more
      {who:I}'ve got to dash, carry on
      {who:I}'ll just watch from here on
      leave {who:me} out of the rest
      remove {who:me} please, I'm too tired
  - intent: add_bot
    when: play
    lines: |
      chuck a bot in
      stick in a robot
      we're a player short, add a computer
      make up the numbers with a bot
      can the computer take a seat
      give us a virtual player
      add a CPU
      an AI opponent please
      spawn a bot
      deal a robot in
      I want a robot to play too
      could we get an extra computer player
      bring on the robot
      a second bot please
  - intent: rename
    when: play
    lines: |
      who's {who}? I'm {new}
      you keep saying {who}, it's {new}
      you're saying it wrong, not {who}, {new}
      nobody calls me {who}, say {new}
      I hate being called {who}, use {new}
      {who} goes by {new}
      {who}'s real name is {new}
      {who} prefers {new}
      {who} is {new} from now on
      switch {who}'s name to {new}
      put {who} down as {new}
      fix the name {who}, it should be {new}
      it's {new}, dear, not {who}
      refer to {who} as {new}
      {who:I} want to be called {new}
      {who:my} name is actually {new}
      can you rename {who:me} {new}
  - intent: repeat
    when: play
    lines: |
      I missed that
      I missed what you said
      I didn't catch the last word
      I missed the end of that
      sorry, I missed the last bit
      what was that last one
  - intent: help
    when: play
    lines: |
      what am I supposed to do
      what are we meant to do now
      what do I have to do here
      what should I be doing
  - intent: challenge
    when: won
    lines: |
      how is that a {last}
      since when is that a {last}
      can we vote on that
      let's put that one to a vote
      in what world is that a {last}
  - intent: challenge
    when: refused
    lines: |
      come off it, that counts
      that was a good one, come on
      oh please, that was fine
