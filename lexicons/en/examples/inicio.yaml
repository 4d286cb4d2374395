# What English speakers say to the referee in INICIO. The lines are model-written.
version: 1
examples:
  - intent: claim
    when: inicio
    lines: |
      {word} {word}
      {word}, {word}
      {word} and {word}
      {word}! {word}!
      a {word} and a {word}
      the {word} and the {word}
      {word} with {word}
      {word} plus {word}
      {word} and then {word}
      {word} and also {word}
      {word} and, um, {word}
      {word}... {word}!
      I see {word} and {word}
      I can see a {word} and a {word}
      I see some {word} and a {word}
      I spy {word} and {word}
      I spot a {word} and a {word}
      I've spotted {word} and {word}
      I've got {word} and {word}
      I got {word} {word}
      I have {word} and {word}
      got one! {word} {word}
      got it, {word} and {word}
      I've got a pair, {word} and {word}
      found one, {word} and {word}
      I found {word} and {word}
      there's a {word} and a {word}
      there's {word} and there's {word}
      look, {word} and {word}
      oh! {word} {word}
      ooh ooh ooh {word} and {word}
      aha, {word} and {word}
      me! {word} {word}
      me me me, {word} and {word}
      mine! {word}, {word}
      I know! {word} and {word}
      wait wait {word} and {word}
      hang on, {word}, {word}
      hold on I have one {word} {word}
      stop! {word} and {word}
      snap! {word} {word}
      bingo, {word} and {word}
      boom {word} {word}
      yes! {word} and {word}
      easy, {word} and {word}
      duh, {word} and {word}
      quick, {word} {word}
      yo {word} and {word}
      pair! {word} {word}
      match, {word} and {word}
      my pair is {word} and {word}
      my words are {word} and {word}
      I'll say {word} and {word}
      I'd say {word} and {word}
      I'll take {word} and {word}
      I'll have {word} and {word} please
      I'm going with {word} and {word}
      I claim {word} and {word}
      I call {word} and {word}
      dibs on {word} and {word}
      bagsy {word} and {word}
      gimme {word} and {word}
      let's try {word} and {word}
      how about {word} and {word}
      what about {word} and {word}?
      maybe {word} and {word}
      can I have {word} and {word}
      can I do {word} and {word}?
      could it be {word} and {word}
      does {word} and {word} work
      would you accept {word} and {word}
      I reckon {word} and {word}
      I think I've got {word} and {word}
      I believe I can see a {word} and a {word}
      it's {word} and {word}
      that's a {word} and that's a {word}
      we've got {word} and {word}
      you've got {word} and {word} right there
      {word} here and {word} there
      {word} on this one, {word} on that one
      {word} over there and a {word} down here
      this one's a {word}, that one's a {word}
      {word} goes with {word}
      {word} matches {word}
      {word} and {word}, that's a pair
      {word} and {word}, yes!
      {word} {word} boom
      {word} and {word}, I was first
      {word} and {word}, they're mine
      {word} and {word} thank you very much
      {word} and {word} I think
      {word} and {word} maybe?
      {word} and {word}, does that count?
      {word} and {word}, come on
      {word} and {word}, right?
      {word} and {word} innit
      {word} {word}, let's go!
      {word} and {word}, beat that
      {word} and {word}, too slow {name}
      {word} and {word}, sorry {name}
      {word} and {word}, hand them over
      {word} and {word} for the win
      {word} and {word}, finally
      {word} and {word}, how did nobody see that
      it's a long shot but {word} and {word}
      worth a try, {word} and {word}
      bit cheeky but {word} and {word}
      oh my gosh {word} and {word}
      oh for goodness sake, {word} and {word}
      another one, {word} {word}
      me again, {word} and {word}
      my turn? {word} and {word}
      okay then {word} and {word}
      let me see now, {word}, and {word}
      before {name} gets it, {word} and {word}
      referee, {word} and {word}
      {by} {word} {word}
      {by}, {word} and {word}
      {by}! {word}! {word}!
      {by}: a {word} and a {word}
      {by} here, {word} {word}
      it's {by}, {word} and {word}
      this is {by}, I see {word} and {word}
      I'm {by} and I've got {word} and {word}
      me, {by}, {word} {word}
      {by} again, {word} and {word}
      {by} says {word} and {word}
      {by} has {word} and {word}
      {by}'s got {word} and {word}
      {by} found {word} and {word}
      {by} sees a {word} and a {word}
      {by} speaking, {word}, {word}
      for {by}, {word} and {word}
      {word} {word} {by}
      {word} and {word}, {by}
      {word} and {word} for {by}
      {word} and {word}, that's {by}
      {word} {word}, it's {by} by the way
      {word} and {word}, this is {by}
      ooh, {by}, um, {word} and {word}
      {by}, I've got one, {word} {word}
      {by}, wait, {word} and... {word}
      {by} {word} with {word}
      {by}, I can see the {word} and the {word}
      {by}, how about {word} and {word}
      with {initial}, {word} and {word}
      {initial}! {word} and {word}
      letter {initial}, {word} {word}
      {initial} for {word} and {word}
      {initial} as in {word} and {word}
      starting with {initial}, {word} and {word}
      two {initial} words, {word} and {word}
      {word} and {word}, both {initial}
      {word} and {word} both start with {initial}
      {word} begins with {initial} and so does {word}
      {by}, with a {initial}, {word}, {word}
      {initial}, {initial}, {word} and {word}
      {word} and {word}, same letter
      the {word} on the {card} and the {word}
      the {word} of the {card} and the {word} of the {card}
      the {card}'s {word} and the {word}
      {word} and the {card}'s {word}
      the {card}'s {word} and the {card}'s {word}
      {word} on the {card}, {word} on the {card}
      {word} for the {card} and {word} for the {card}
      the {card} has {word} and the {card} has a {word}
      the {card} is a {word} and there's a {word}
      the {card}'s got {word}, and {word}
      {word}, like on the {card}, and {word}
      {word} and {word}, look at the {card}
      {word} from the {card} with {word}
      {by}, the {word} on the {card} and a {word}
      {by}, {word} and the {word} in the {card}
      {word} because of the {card}, and {word}
      its {word} and that {word}
      his {word} and her {word}
      the little {word} and the big {word}
      a pair of {word} and a {word}
      {word} on {pile} and {word} on {pile}
      {word} on pile {pile}, {word} on pile {pile}
      {word} {word} piles {pile} and {pile}
      {word} and {word}, {pile} and {pile}
      piles {pile} and {pile}, {word} and {word}
      {pile} and {pile}: {word}, {word}
      pile {pile} {word}, pile {pile} {word}
      number {pile} is {word} and number {pile} is {word}
      {by}, {word}, {word}, cards {pile} and {pile}
      {by}, {word} on {pile}, {word} on {pile}
      {word} on the {nth} and {word} on the {nth}
      {word} and {word} on pile {pile}
      on {pile} there's a {word} and on {pile} a {word}
      {word} at the top and {word} at the bottom
      {word} on the left, {word} on the right
      {word} and {word}, on the side
      sides! {word} and {word}
      {word} {word}, that's the centre
      center pair, {word} and {word}
      {by}, the middle two, {word} and {word}
      {by}, sides, {word}, {word}
      {word} and {other}, no, {word}
      {other}, no wait, {word} and {word}
      {word} and {other} I mean {word}
      {other} and {other}, no sorry, {word} and {word}
      {by}, {other}, oops, {word} and {word}
      not {other}, {word} and {word}
      {word} and, not {other}, {word}
      {word} and the, what's it called, {word}
      {word} and that thingy, the {word}
      {other}'s been used so {word} and {word}
      {word} and {other} or rather {word}
      {card}, {card}... oh! {word} and {word}
  - intent: claim
    when: refused
    lines: |
      no, {word} and {word}
      I said {word} and {word}
      not {last}, {word} and {word}
      you misheard, I said {word} and {word}
      fine, {word} and {word} then
      okay what about {word} and {word} instead
      all right then, {word} with {word}
      try {word} and {word}
      I meant {word} and {word}
      second try, {word} {word}
      no no it's {word} and {word}
  - intent: triple
    when: inicio
    lines: |
      triple {word} {word} {word}
      triple! {word}, {word} and {word}
      {by}, triple, {word}, {word}, {word}
      triple, {by}, {word} {word} {word}
      {word} {word} {word} triple
      {word}, {word} and {word}, that's a triple!
      {by} {word} {word} {word}, triple
      I've got a triple, {word}, {word}, {word}
      I have a triple: a {word}, a {word} and a {word}
      it's a triple {word} {word} and {word}
      oh my god triple! {word} {word} {word}
      wait wait triple, {word}, {word}, um, {word}
      I'm calling a triple, {word} {word} {word}
      going for the triple with {word}, {word} and {word}
      I declare a triple, {word}, {word}, {word}
      three in a row! {word} {word} {word}
      {word}, {word}, {word}, three in a row
      I've got three, {word}, {word} and {word}
      all three! {word} {word} {word}
      the whole row, {word}, {word}, {word}
      top row triple, {word} {word} {word}
      triple along the bottom, {word} and {word} and {word}
      a full line, {word}, {word}, {word}
      hat trick! {word} {word} {word}
      treble, {word}, {word}, {word}
      trio! {word}, {word}, {word}
      triplet {word} {word} {word}
      three of a kind, {word} {word} {word}
      triple with {initial}, {word}, {word}, {word}
      triple {word} {word} and {other}, no, {word}
      triple, the {word} on the {card}, {word} and {word}
      it's {by}, I see a triple, {word} {word} {word}
      triple for {by}: {word}, {word}, {word}
      {by} has three in a row, {word}, {word} and {word}
      triple {word} {word} {word} I win!
      is this a triple? {word}, {word}, {word}
      triple triple triple {word} {word} {word}
      triple, {word} on {pile}, {word} on {pile}, {word} on {pile}
  - intent: give
    when: won
    lines: |
      it was {who}
      that was {who}
      no, that was {who}
      no it was {who} who said it
      {who} said it
      {who} said that, not {name}
      {who} said it first
      {who} got there first
      {who} found that one
      not {name}, {who}
      it wasn't {name} it was {who}
      that wasn't me, that was {who}
      I didn't say it, {who} did
      give it to {who}
      give them to {who}, not {name}
      those cards go to {who}
      that's {who}'s pair
      those are {who}'s
      they belong to {who}
      that one's for {who}
      the point should go to {who}
      wrong person, it's {who}
      wrong player, {who}
      you mean {who}
      you've mixed us up, it was {who}
      credit {who} for that
      put it on {who}'s score
      it was {who} speaking
      {who} should get those
      actually {who} called it
      hey that was {who:me}
      it was {who:me}
      no, {who:me}!
      it was {who:me}, not {name}
      {who:I} said that
      {who:I} said it, not {name}
      that's {who:mine}
      those are {who:mine}, not {name}'s
      give them to {who:me}
      that was me, {who}
      I'm {who}, not {name}
      no I'm {who}
  - intent: challenge
    when: won
    lines: |
      there's no {last}
      there's no {last} on there
      there isn't a {last} on that card
      I don't see any {last}
      I can't see a {last} anywhere
      where's the {last}?
      where do you see {last}
      what {last}?
      that's not a {last}
      that's not a {last}, it's a {card}
      a {card} doesn't have {last}
      since when does a {card} have a {last}
      you can't see the {last}
      {last} isn't in the picture
      {last} isn't drawn
      {last} doesn't count
      {last} shouldn't count
      {last}? no way
      {last} is too much of a stretch
      you can't have {last}
      that doesn't count
      that can't count
      that's not allowed
      that's not a pair
      that's not valid
      you can't give her that
      he can't have that
      don't accept that
      how can you allow that
      no way does that count
      we already had {last}
      {last} has been used already
      somebody said {last} before
      they don't start with the same letter
      {last} doesn't start with {initial}
      they're both on the same card
      that's the same word twice
      {name} made that up, it's not there
      put those cards back, it's wrong
      I'm not having that
      that pair's bogus
      I challenge {last}
      that's cheating, there's no {last}
      oi, that's never a {last}
      it's not even visible
  - intent: challenge
    when: refused
    lines: |
      yes there is
      yes it is!
      but it's right there
      it's there, look
      but you can see it
      you can totally see the {last}
      there is a {last}
      there is so a {last}
      look, the {last} is on the {card}
      the {card} has a {last}
      of course a {card} has {last}
      it's clearly a {last}
      that is a {last}!
      I can see the {last} from here
      we can all see it
      it's on pile {n}, look
      are you blind
      open your eyes, it's there
      look again
      have another look at the {card}
      you need glasses, it's right in the middle
      that should count
      that totally counts
      come on, that counts
      {last} should be allowed
      you have to give me that
      oh come on that's a good pair
      but it's correct
      I was right though
      my pair was fine
      they do start with the same letter
      they both begin with {initial}!
      nobody's said {last} yet
      {last} hasn't been used
      we never had that word
      they're on different cards
      they are touching
      they are in a row
      it wasn't too late
      you should accept that
      let her have it, it's there
      give it to him, he's right
      what do you mean you can't see it, it's there
      rubbish, it's in the picture
      that's what we call it here
      a {card} is a kind of {last}
  - intent: undo
    when: won
    lines: |
      I didn't say that
      nobody said that
      that wasn't a claim
      we were just chatting
      I was only thinking aloud
      I never said {last}
      put the cards back
      give the cards back, it was a mistake
      cancel that pair
      take that pair back
      I didn't mean to claim
  - intent: why
    when: refused
    lines: |
      why not
      why doesn't it count
      what's wrong with {last}
      how come that doesn't work
      why was it refused
      why can't I have {last}
      what was wrong with my pair
      why didn't I get the cards
      which word was the problem
      why'd you say no
  - intent: why
    when: won
    lines: |
      why does that count
      how come {name} got those
      why did she get an extra card
      why did you accept {last}
      which cards was that on
      why does he get to steal
  - intent: stuck
    when: inicio
    lines: |
      stuck
      we're stuck
      we are totally stuck
      I think we're all stuck
      everyone's stuck
      we're stumped
      we give up
      we all give up on these
      nobody can find anything
      no one's got anything
      we can't find any
      we've got nothing
      none of us can see a pair
      there are no pairs
      there's nothing left to find
      no more matches here
      nothing goes together, turn them
      turn them over
      turn the cards over
      turn 'em
      flip them
      flip the cards
      flip flip flip
      can we flip
      can you turn them over please
      shall we turn them
      let's just flip them all
      time to turn over
      new cards please
      we need new cards
      give us some different pictures
      change the cards
      swap these cards
      next cards
      fresh ones please
      deal some new ones
      show the other side
      these are impossible, flip them
      get rid of these cards
      skip these ones
      shuffle them, we can't see anything
      we're blocked
      it's a dead end
      stalemate
      okay we surrender, turn them round
  - intent: hint
    when: inicio
    lines: |
      hint
      a hint please
      give us a hint
      can I have a hint
      gimme a clue
      give us a clue
      we need a clue
      any hints?
      just a tiny hint
      another hint
      help us find one
      help us out a bit here
      give us a letter
      which letter should we try
      what letter does it start with
      tell us the first letter
      point us in the right direction
      give us a nudge
      can you see a pair?
      is there even a pair
      do you see anything, referee
      got any tips
      throw us a bone
      could we have a little clue for the kids
      what should we be looking for
  - intent: table
    when: inicio
    lines: |
      the cards
      what's on the table
      what are the cards
      which cards are out
      read the cards
      read out all the cards
      tell me the cards again
      describe the table
      describe all the pictures
      what have we got on the table
      what's showing
      what's face up now
      list the piles
      go through all six
      what are the six pictures
      name the cards for me
      remind me what's out there
      I can't see the cards, what are they
      what's on the board
      what are the new cards
      can you say all the cards
      what's on each pile
      run through the table
  - intent: describe
    when: inicio
    lines: |
      describe {pile}
      describe pile {pile}
      describe the {nth}
      describe the {nth} card
      what's on {pile}
      what's on pile {pile} again
      what is number {pile}
      what's card {pile}
      what's the {nth} one
      what is the {nth} picture supposed to be
      what's that on {pile}
      tell me about pile {pile}
      tell me what's on the {nth} pile
      pile {pile} is what?
      number {pile}, what is it
      I can't make out number {pile}
      read me {pile}
      more detail on card {pile}
      what does {pile} look like
      what can you see on the {nth}
      remind me of pile {pile}
      what's the {pile:last} one
      what's the one {pile:top} {pile:left}
      describe the {pile:bottom} {pile:right} card
      what's that thing in the {pile:top} {pile:middle}
      what is the {pile:bottom} {pile:left} picture
      what's at the {pile:top} on the {pile:right}
  - intent: cards_left
    when: inicio
    lines: |
      how many cards are left
      how many cards left
      cards remaining?
      how many are left in each pile
      how big are the piles
      are the piles nearly empty
      which pile is the smallest
      how many more cards to go
      are we nearly at the end
      is it almost over
      how much is left
      how long till the piles run out
      are there many left
      how many piles are empty
      how many cards are still in the deck
      is any pile running low
  - intent: used_with
    when: inicio
    lines: |
      words with {letter}
      the {letter} words
      which {letter} words have we used
      what words starting with {letter} are gone
      what's been said with {letter}
      what have we had beginning with {letter}
      used words in {letter}
      list the words for the letter {letter}
      any {letter} words taken?
      have we had any with {letter}
      what's taken under {letter}
      remind me of the ones that start with {letter}
      read out the {letter} ones
      which words are out for {letter}
      what did we already say for {letter}
  - intent: was_used
    when: inicio
    lines: |
      has {word} been said
      has {word} been used
      has {word} gone already
      have we had {word}
      have we had {word} yet?
      did we use {word}
      did anyone say {word}
      did somebody already do {word}
      has anybody used the word {word}
      is {word} taken
      is {word} still free
      is {word} still available
      is {word} used up
      was {word} played before
      {word}, has that been said?
      {word}, did we have that one
      can I still use {word}
      did I already say {word}
      check if {word} has been used
      is {word} on the list
      we haven't had {word}, have we?
      would {word} be a repeat
      didn't {name} say {word} earlier?
  - intent: words
    when: inicio
    lines: |
      the used words
      which words are taken
      what words have we used
      what's been said already
      list the words we've had
      read the used words
      which words can't we use any more
      what words are gone
      tell us all the words so far
      remind me which ones are used up
  - intent: rub
    when: inicio
    lines: |
      rub
      rub again
      rub the card
      can we rub it again
      let's rub them
      give it another rub
      show the hidden card
      show us the opaque one again
      can we see the black card again
      uncover the dark one
      reveal the opaque cards
      let us have another peek
      one more look at the covered card
      we've forgotten the hidden one, show it
      flash it again
      what was under the opaque card
      can we peek
      warm the card up again
  - intent: pass
    when: inicio
    lines: |
      I pass
      pass
      pass, sorry
      I'll pass this time
      I'm gonna have to pass
      skip me
      skip my turn
      skip my go
      next player
      next person please
      go to the next one, I've got nothing
      I'll sit this turn out
      someone else can go
      nothing for me, pass
      I give up my turn
      move on to {name}, I pass
      no idea, I pass
      I give up
  - intent: count_now
    when: inicio
    lines: |
      count the cards
      end the game
      end the game and count
      let's stop and count up
      let's count now
      finish now and see who won
      can we end here and add up
      tally it up
      tot them up, we're done
      call it there and count
      wrap it up and tell us the winner
      end it early, most cards wins
      time's up, count them
      final count please
      game over, count our cards
      declare a winner now
      we have to eat, so count the cards
  - intent: records
    when: inicio
    lines: |
      records
      what's the record
      what's our best time
      what time do we have to beat
      what's the fastest anyone's done it
      who holds the record
      tell us the high scores
      did we beat the record
      what's our personal best
      read the best times
      is there a record yet
      what's the time to beat
  - intent: empty_pile
    when: inicio
    lines: |
      empty pile
      a pile is empty
      one pile's finished
      that pile's gone
      we've emptied a pile
      this stack has run out
      no cards left in that pile
      that was the last card of the pile
      another pile is empty
      second pile's empty
      we just finished off a stack
      there's nothing left on this pile
      one of the piles ran out
  - intent: theft
    when: inicio
    lines: |
      I steal from {who}
      stolen from {who}
      I'm stealing a card from {who}
      I stole one from {who}
      I took a card off {who}
      I'm nicking one of {who}'s
      I pinch a card from {who}
      I'm robbing {who}
      I swiped one from {who}
      I take one of {who}'s cards
      {by} steals from {who}
      {by} took one from {who}
      it's {by}, I'm stealing off {who}
      centre pair, so I steal from {who}
      {who} loses a card to me
      note that I stole from {who}
  - intent: team
    when: inicio
    lines: |
      team {who} and {who}
      my team is {who} and {who}
      {who} and {who} are a team
      {who} and {who} are together
      {who} is with {who}
      {who} plays with {who}
      put {who} and {who} on the same team
      {who} and {who} against the rest
      {who:me} and {who} are a team
      {who:I}'m with {who}
      {who:I} want to be on {who}'s team
      {who} is on {who:my} team
      one team is {who}, {who} and {who}
      {who} teams up with {who}
      pair {who} up with {who}
      {who} and {who} are partners
      {who} and {who} versus {name} and {name}
      our side is {who}, {who} and {who:me}
  - intent: how_claim
    when: inicio
    lines: |
      how do I make a pair
      what's a pair
      how do I claim
      how do you take cards
      what do I say when I find one
      do I have to say my name first
      do the words need the same letter
      can both words be on one card
      does it have to be in the picture
      do colours count
      can I use parts of the picture
      is it the letter or the sound
      what sort of words count
      how do I call a match
      do the cards have to be next to each other
  - intent: how_sides
    when: inicio
    lines: |
      what are the sides
      how do the sides work
      which piles are the sides
      what do you get for the sides
      what's the side bonus
      explain the sides
      when do you get an extra card
      what does sides mean
      what happens with the two on the edge
  - intent: how_centre
    when: inicio
    lines: |
      what's the centre
      how does the center work
      which ones are the centre
      what do you get for the middle pair
      when can I steal
      how do you steal a card
      explain the middle bonus
      what happens if I get the two in the middle
      how does stealing work
  - intent: how_triple
    when: inicio
    lines: |
      what's a triple
      how do I get a triple
      how do triples work
      does a triple win straight away
      do I have to say triple first
      do the three have to be in a row
      what happens if I find three
      can a triple be diagonal
      explain the three in a row thing
      do colors count in a triple
  - intent: how_repeat
    when: inicio
    lines: |
      can I repeat a word
      can you use the same word twice
      can I reuse words
      are repeats allowed
      does a plural count as the same word
      can I say a word someone else used
      how many times can a word be used
      what if the word's been said before
      is each word only once
  - intent: how_opaque
    when: inicio
    lines: |
      what's an opaque card
      how do the opaque cards work
      why is that card black
      why did the picture disappear
      what are the dark cards
      what does opaque mean
      can I use the hidden card
      what does rubbing do
      explain the covered cards
      why is one of them blank
  - intent: how_stuck
    when: inicio
    lines: |
      what if we're stuck
      what do we do if nobody finds anything
      what happens when there's no pair
      how do we turn the cards over
      how do we get new cards
      when are we allowed to flip
      how do we get unstuck
      what do we say if we can't find one
      what does stuck do
