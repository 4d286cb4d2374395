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
