# How English speakers answer the referee's questions. The lines are model-written.
version: 1
examples:
  - intent: "yes"
    when: yes_no
    lines: |
      yes
      yeah
      yep
      yup
      yah
      aye
      uh-huh
      mm-hmm
      yes yes yes
      yes please
      yeah yeah
      oh yes
      yes indeed
      yes sir
      yes ma'am
      yessir
      okay
      OK fine
      okey-dokey
      all right
      alright then
      sure
      sure thing
      for sure
      sure, why not
      of course
      of course it does
      course it is
      absolutely
      definitely
      totally
      certainly
      obviously
      clearly
      exactly
      precisely
      naturally
      correct
      that's correct
      that's right
      that's it
      that's the one
      right
      quite right
      spot on
      true
      affirmative
      agreed
      I agree
      we all agree
      we say yes
      everyone says yes
      it's a yes
      it's a yes from me
      the table says yes
      unanimous
      thumbs up
      you bet
      you got it
      heck yeah
      hundred percent
      no doubt
      no problem
      no objection
      why not
      I don't see why not
      I don't mind
      fine by me
      works for me
      sounds good
      good idea
      fair enough
      I guess so
      I suppose so
      I think so
      I'd say so
      I reckon so
      if you like
      if we must
      might as well
      go ahead
      go on then
      go for it
      do it
      please do
      let's do it
      by all means
      very well
      confirmed
      it counts
      yes it counts
      yeah that counts
      that should count
      count it
      it does
      it is
      yes it is
      I did
      yes I did
      yes that's what I said
      you heard right
      yep, that's my word
      she did say that
      we'll allow it
      I'll allow it
      allow it
      we accept
      accepted
      it's valid
      that's legit
      that's fine
      it's good
      that works
      it's okay with us
      let it stand
      let him have it
      give it to her
      oh go on, give it to {name}
      we'll let it slide
      just this once
      it's a stretch but okay
      borderline, but yes
      no, yeah, it counts
      well no, actually yes
      nothing wrong with it
      can't argue with that
      yes I can see it
      we can see it
      it's there
      yeah there's a {last}
      yes, on the {card}
      yes, {last}
      {last} is fine
      {last} counts
      yeah {name} is right
      yes it's one word
      yes it's a name
      it fits the theme
      yes, same family
      yeah turn them over
      yes flip them, we're stuck
      yes rub it
      yes, same players
      same people as before
      yep, all of us again
      same as last time
      yes leave it
      yeah we're done with this one
      yes count them up
      three against one, it counts
      most of us say yes
  - intent: "no"
    when: yes_no
    lines: |
      no
      nope
      nah
      naw
      no no no
      uh-uh
      nuh-uh
      no way
      no chance
      no thanks
      no thank you
      no sir
      oh no no
      heck no
      God no
      not at all
      not really
      not quite
      not exactly
      not yet
      not now
      not this time
      not a chance
      not in a million years
      never
      absolutely not
      definitely not
      certainly not
      of course not
      obviously not
      negative
      wrong
      that's wrong
      incorrect
      false
      that's not right
      that's not it
      I don't think so
      I doubt it
      I'm afraid not
      I'd rather not
      better not
      let's not
      don't
      please don't
      don't you dare
      I disagree
      we don't agree
      we say no
      it's a no
      that's a no from me
      the table says no
      thumbs down
      denied
      rejected
      refused
      disallowed
      veto
      forget it
      dream on
      nice try but no
      as if
      you must be joking
      sorry, no
      sorry {name}, no
      yeah, no
      yeah no it doesn't count
      yes, I mean no
      okay no
      it doesn't count
      no that doesn't count
      that can't count
      don't count it
      it shouldn't count
      it doesn't
      it isn't
      no it's not
      I didn't
      no I did not
      that's not what I said
      I never said that
      I didn't say anything
      you misheard
      no, I was talking to {name}
      nobody said that
      not allowed
      we don't accept it
      it's not valid
      that's no good
      doesn't work
      too far-fetched
      that's pushing it
      too much of a stretch
      no, that's cheating
      throw it out
      I can't see it
      we don't see it
      it's not there
      there's no {last}
      no, not {last}
      {last} doesn't count
      no that's a {card}
      no it's two words
      it doesn't fit the theme
      no, they're not related
      different family altogether
      no, we're still looking
      don't turn them yet
      no leave them
      no give us a bit longer
      no, don't rub
      no, different players
      not the same people
      no there's new people
      no, keep playing
      no let's finish this game
      no we'll carry on
      no, don't stop
      most of us say no
  - intent: pick_pile
    when: sides
    lines: |
      {pile}
      pile {pile}
      number {pile}
      pile number {pile}
      the {nth}
      the {nth} one
      the {nth} pile please
      {nth}
      card {pile}
      stack {pile}
      I'll take {pile}
      I take pile {pile}
      I'll have the {nth}
      I want number {pile}
      I choose {pile}
      I pick the {nth} card
      I'll go for {pile}
      let's go with {pile}
      give me {pile}
      gimme the {nth}
      can I have pile {pile}
      from {pile}
      off the {nth} pile
      take it from number {pile}
      {pile} I guess
      {pile}, why not
      doesn't matter, {pile}
      oh any, say {pile}
      how about {pile}
      make it {pile}
      {n}, no, {pile}
      not {n}, {pile}
      pile {n}, no wait, pile {pile}
      {pile}, it's nearly empty
      {pile} because I hate that card
      she wants {pile}
      the {pile:last} one
      the {pile:last} pile
      the one on the {pile:right}
      the {pile:left} one
      the {pile:middle} one
      {pile:top} {pile:left}
      {pile:top} {pile:right}
      {pile:bottom} {pile:left} please
      {pile:bottom} {pile:middle}
      I'll take the {pile:bottom} {pile:right} one
      the one at the {pile:top} in the {pile:middle}
      {pile:top} row on the {pile:right}
      the {pile:upper} {pile:left} corner
      the {word}
      {word}
      the {word} one
      the one with the {word}
      I'll take the {word}
      the pile with the {word} on it
      give me the {word} card
      I want the {word}
      not the {card}, the {word}
      get rid of the {word}
  - intent: pick_player
    when: centre who
    lines: |
      {who}
      {who}!
      {who} please
      {who}, obviously
      {who} I think
      it's {who}
      {name}, no, {who}
      not {name}, {who}
      that would be {who}
      definitely {who}
  - intent: pick_player
    when: centre
    lines: |
      from {who}
      off {who}
      I steal from {who}
      I'll take one from {who}
      I'm taking {who}'s
      one of {who}'s
      {who}'s card
      I'll nick one off {who}
      I'll pinch it from {who}
      rob {who}
      I pick {who}
      I choose {who}
      let's go with {who}
      gotta be {who}
      sorry {who}
      sorry {who}, it's you
      hand it over {who}
      {who}, give me a card
      {who} because she's winning
      {who}, he's got the most
      {who}, that's payback
      revenge on {who}
      I'll spare {name} and take from {who}
      poor old {who}
      my victim is {who}
  - intent: pick_player
    when: who
    lines: |
      {who:me}
      it was {who:me}
      that was {who:me}
      {who:me} {who:me} {who:me}
      it's {who:me}!
      {who:I} did
      {who:I} said it
      {who:mine}
      me, {who}
      it was me, {who}
      I'm {who}
      this is {who}
      {who} here
      it was {who}
      that was {who}
      {who} did
      {who} said it
      {who} spoke first
      {who} just beat {name} to it
      give it to {who}
      it's {who}'s
      not me, {who}
      sorry, forgot my name, {who}
  - intent: pick_word
    when: which
    lines: |
      {word}
      it's {word}
      the {word}
      the word {word}
      {word} is wrong
      {word} doesn't count
      {word} is the problem
      {word}, obviously
      definitely {word}
      I'd say {word}
      I think it's {word}
      there's no {word}
      I can't see a {word}
      we don't see the {word}
      {word} isn't there
      we're challenging {word}
      I object to {word}
      not {other}, {word}
      {other} is fine, it's {word}
      {word}, the other one's okay
      the dodgy one is {word}
      {word} is too close to the password
      when {name} said {word}
  - intent: ready
    when: ready
    lines: |
      ready
      I'm ready
      we're ready
      ready when you are
      okay ready
      all set
      I'm set
      good to go
      got it
      I've got it
      gotcha
      done
      I'm done
      all done
      finished
      seen it
      I've seen it
      I saw it
      I've read it
      I heard it
      okay
      yes
      yep
      all right
      I'm good
      that's fine
      understood
      noted
      roger that
      memorised
      I know my role
      show me
      go ahead
      go on
      you can show it now
      nobody's looking
      I've got the screen
      the earphone's in
      hit me
      you can hide it
      hide it now
      next
      next person
      okay pass it on
  - intent: "yes"
    when: yes_no
    lines: |
      ah yeah
      ah go on
      ah sure why not
      grand
      that's grand
      grand so
      go on so
      it is, yeah
      I did indeed
      it does of course
      it does, to be fair
      we will
      we do
      we are
      sound
      aye, go ahead
      och aye
      too right
      bloody oath
      nah yeah
      no worries, count it
      no dramas
      righto
      right you are
      sweet as
      fair dinkum, it counts
      reckon it does
      yeah mate
      you betcha
      darn right
      damn straight
      hell yes
      sure does
      sure is
      sure did
      yes siree
      yeppers
      yuppers
      yeah buddy
      ten-four
      roger
      bingo
      bet
      facts
      fo sho
      defo
      deffo counts
      obvs
      totes
      yeah, duh
      I mean, yeah
      yeah whatever
      ugh, fine
      sure, I guess
      if you say so
      yes yes yes pleeease
      pretty please
      yeah it does, it does!
      rather
      indeed it does
      quite so
      most certainly
      I should think so
      I dare say
      I believe so
      yes dear
      yes, thank you kindly
      that would be lovely
      with pleasure
      gladly
      be my guest
      suits me
      I'm happy with that
      I'm cool with it
      I can live with that
      I've no problem with it
      no complaints here
      nobody minds
      nobody objects
      can't say no to that
      I wouldn't say no
      not wrong
      it's not bad, let it through
      close enough
      near enough
      good enough for me
      that'll do nicely
      passes
      it passes muster
      approved
      granted
      upheld
      motion carried
      the ayes have it
      all in favour
      seconded
      green light
      wave it through
      benefit of the doubt
      she's only six, let her have it
      be generous, count it
      he's earned it
      I hate to admit it but yes
      annoyingly, it does count
      sadly yes
      technically yes
      on balance, yes
      grudgingly, yes
      I was going to say no but yes
      hmm, no, oh all right then
      we've talked it over and it's a yes
      we looked it up and it's fine
      everyone's nodding
      {name} says yes and so do I
      even {name} agrees
      now you mention it, there is a {last}
      oh yeah, I see the {last} now
      yep, plain as day
      you could call it a {last}, yes
      {last} is fair
      that's exactly what I said
      you got it in one
      bang on
      that's the word
      word for word
      yes, you heard me
      correct, well done
      yeah, flip away
      yes, we're sure
      positive
      dead sure
      yep, same crew
      yeah, nobody's changed
      the usual suspects, yes
      yes, get us out of here
  - intent: "no"
    when: yes_no
    lines: |
      ah no
      ah here, no
      not at all, at all
      it is not
      I did not, no
      it does not, no
      we won't
      we're not
      we don't
      you're grand, no
      no, you're all right
      will I heck
      not a hope
      not a notion
      nae chance
      yeah nah
      nah mate
      no way, José
      no fear
      not on your life
      not on your nelly
      not on my watch
      over my dead body
      when pigs fly
      fat chance
      in your dreams
      tell him he's dreaming
      get real
      get out of here
      give over
      come off it
      do me a favour
      you're having a laugh
      hell no
      no siree
      no ma'am
      nope nope nope
      nopity nope
      negatory
      no dice
      no deal
      no can do
      no go
      hard no
      big fat no
      that's cap
      bruh, no
      ew, no
      um, no?
      noooo
      I don't wanna
      no, no, a thousand times no
      good heavens no
      I think not
      I should think not
      hardly
      by no means
      under no circumstances
      out of the question
      no dear
      thanks but no
      I'll pass on that
      I'd prefer not to
      we'd sooner not
      I'm against
      we're all against it
      the noes have it
      motion denied
      declined
      invalid
      red card
      strike it out
      chuck it
      bin it
      don't allow it
      don't give it to him
      we can't let that through
      that won't fly
      that won't wash
      that doesn't cut it
      that's not on
      I'm not buying it
      I'm not convinced, no
      that's a reach
      way too loose
      close but no cigar
      good effort but it's a no
      I'd love to say yes but no
      I wish, but no
      sadly not
      unfortunately not
      technically no
      strictly speaking it doesn't
      rules are rules, no
      if we allow that we allow anything
      sure, no, wait, no
      well yes, but no, it can't count
      we had a look and there isn't one
      everyone's shaking their heads
      {name} says no and I agree
      nobody thinks it counts
      even {name} admits it's wrong
      no {last} that I can see
      that's never a {last}
      I said nothing of the kind
      nothing like it
      way off
      miles off
      you've got the wrong word
      no, I just coughed
      no, that was the telly
      I wasn't talking to you
      no, ignore that
      no, I've nearly got one
      hold off, don't flip
      keep these cards
      no, we've swapped some people
      no, stay in the game
      oops no, I didn't mean to quit
      no, as you were
      never mind, no
  - intent: pick_pile
    when: sides
    lines: |
      I'll grab {pile}
      I'll nab one off {pile}
      I'll nick the {nth}
      I'll pinch from pile {pile}
      chuck us number {pile}
      give us the {nth} there
      hand me the top of {pile}
      draw from {pile}
      pull one from stack {pile}
      hit me with {pile}
      I fancy number {pile}
      I'd like the {nth}, if I may
      I'll help myself to {pile}
      I'll plump for the {nth}
      bonus from {pile}
      my extra card from pile {pile}
      the free one off {pile}
      lucky number {pile}
      good old {pile}
      {pile} will do
      {pile} is grand
      {pile} for me thanks
      {pile} it is
      {pile}, final answer
      {pile}, {pile}!
      {pile}, 'cause that's how old I am
      {pile}, to finish it off
      {pile}, it's the biggest
      {pile} or whatever
      eeny meeny, {pile}
      go on so, {pile}
      has to be the {nth}
      anything but {n}, so {pile}
      leave {n}, take {pile}
      {n} or {n}, okay {pile}
      I said {pile}
      {name} says {pile} so {pile}
      he's pointing at the {nth}
      oh I get another? number {pile} then
      far {pile:left}
      the {pile:right} hand one
      {pile:left} hand side at the {pile:top}
      down the {pile:bottom} on the {pile:left}
      up {pile:top}, {pile:right} corner
      {pile:middle} of the {pile:bottom} row
      the very {pile:last} one
      I'll have that {word}
      grab me the {word}
      the {word} can go
      take the {word} away, I'm sick of it
      whichever has the {word}
      the stack showing a {word}
      where the {word} is
      can I have the cute {word}
      the {word}, please and thank you
      that {word} in the corner
      the {card}, no, the {word}
      leave the {card}, I'll take the {word}
  - intent: pick_player
    when: centre who
    lines: |
      um, that'd be {who}
      {who}, I suppose
      {who}, who else
      {who}, {who}!
      I said {who}
      {who}, of course, dear
      {who}, duh
      put {who}
      {name}, sorry, I mean {who}
      the answer's {who}
  - intent: pick_player
    when: centre
    lines: |
      I'll rob {who} blind
      I'm raiding {who}
      I'll swipe {who}'s
      I'll grab one off {who}
      I'll relieve {who} of a card
      I'm coming for you, {who}
      cough up, {who}
      pay up {who}
      give it here, {who}
      stand and deliver, {who}
      unlucky, {who}
      no hard feelings, {who}
      nothing personal {who}
      love you {who}, but it's you
      {who} can spare one
      {who} has too many
      {who} deserves it
      {who} had it coming
      {who} took mine so {who}
      {who}, for being smug
      {who} is getting robbed
      {who} loses one
      target {who}
      hit {who}
      take it out of {who}'s pile
      dock {who} a card
      the leader, {who}
      my darling brother {who}
      eeny meeny miny, {who}
      I can't do it to {name}, so {who}
      {name} would cry, make it {who}
      {name} or {name}, oh, {who}
      she wants to steal from {who}
  - intent: pick_player
    when: who
    lines: |
      {who:me}, over here
      {who:me}, obviously
      that'd be {who:me}
      guilty, it was {who:me}
      {who:yours truly}
      {who:myself}
      'twas {who:me}
      {who:I} found it
      {who:I} called that
      {who:I} was first
      that's {who:my} pair
      {who} speaking
      the name's {who}
      it's {who} again
      you know me, {who}
      that was my voice, {who}
      {who} shouted it
      {who} spotted it
      {who} called it
      {who} got it
      {who} by a whisker
      {who} was quickest
      it came from {who}
      that one's {who}'s
      credit goes to {who}
      little {who} did
      pretty sure it was {who}
      we both did but {who} was first
      {name} repeated it but {who} found it
      it sounded like {name} but it's {who}
  - intent: pick_word
    when: which
    lines: |
      {word}, that's the bad one
      {word} is the culprit
      {word} is the iffy one
      {word} is rubbish
      {word} is a stretch
      {word} is made up
      {word} has to go
      {word} shouldn't be allowed
      {word} was already used
      {word} isn't on any card
      {word}, no such thing there
      {word}, I mean come on
      {word}, {word}
      my problem is with {word}
      the issue's {word}
      I'm disputing {word}
      I don't buy {word}
      I'm not having {word}
      we don't like {word}
      it's the {word} I'm complaining about
      throw out {word}
      strike {word}
      where's the {word} supposed to be
      that's never a {word}
      gotta be {word}
      mainly {word}
      only {word}
      the second one, {word}
      the first, {word}
      I'll give her {other} but not {word}
      nothing wrong with {other}, it's {word}
      {other}, sorry no, {word}
      {name}'s word, {word}
      that business about {word}
  - intent: ready
    when: ready
    lines: |
      righto
      grand
      sorted
      sweet, got it
      no worries, seen it
      all good
      cool, next
      yep, read it
      I've had a look
      had a squiz
      I've clocked it
      I know what I am
      I know who I am now
      it's in my head
      locked in
      committed to memory
      I'll remember that
      message received
      copy that
      loud and clear
      crystal clear
      say no more
      that's me done
      I'm finished looking
      I've seen enough
      you can take it away
      clear the screen
      cover it up
      get rid of it
      move on
      on to {name}
      {name} can have it now
      passing it along
      born ready
      ready as I'll ever be
      ready steady go
      I'm all ears
      I'm listening
      I'm looking
      fire away
      lay it on me
      bring it on
      let's see it
      tell me my role
      reveal it
      coast is clear
      they've all got their eyes shut
      everyone's turned round
      I'm on my own now
      glasses on, go ahead
      headphones are on
      it's me, I've got the phone
      I'm here
      whenever you like
      she's ready
      he's seen his
  - intent: "yes"
    when: yes_no
    lines: |
      why not
      sure, why not
      go on, why not
      I don't see why not
      we all reckon it's in
      everyone says it counts
      it's in
  - intent: "no"
    when: yes_no
    lines: |
      it's out
      that's out
      everyone says it doesn't count
      we all reckon that's wrong
      we all vote against
      the whole table says no
      rule it out
      throw it out
  - intent: talk
    when: yes_no
    lines: |
      let me see it first
      let me think about it
      show me the card
      can I have a closer look
      hand it over so I can see
      let me put my glasses on
      have a look yourself
      let me check
      I can't see it from here
      turn the card this way
      let's have a proper look first
      let Mum decide
