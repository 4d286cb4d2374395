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
  - intent: claim
    when: inicio
    lines: |
      ah here, {word} and {word}
      sure there's a {word} and a {word}
      I have it, {word} and {word}, so I do
      would you look, {word} and {word}
      {word} and {word}, lads
      {word} and {word}, grand
      go on so, {word}, {word}
      I'm after finding {word} and {word}
      strewth, {word} and {word}
      crikey, {word}, {word}
      {word} and {word}, you beauty
      {word} {word}, ripper
      too easy mate, {word} and {word}
      bags {word} and {word}
      I bags the {word} and the {word}
      oi oi, {word} and {word}
      yeah nah, {word} and {word}
      {word} and {word}, get in
      {word} and {word}, have some of that
      {word}, {word}, lovely jubbly
      {word} and {word}, job done
      {word} and {word}, sorted
      {word} and {word}, Bob's your uncle
      hang about, {word} and {word}
      hello hello, {word} and {word}
      ay up, {word} and {word}
      blimey, {word} and {word}
      I've clocked a {word} and a {word}
      I'll nab {word} and {word}
      I'm having {word} and {word}
      I'm grabbing {word} and {word}
      I'll snag {word} and {word}
      yoink, {word} {word}
      gotcha, {word} {word}
      booyah, {word} and {word}
      bam! {word}, {word}
      ka-ching, {word} and {word}
      jackpot, {word} and {word}
      eureka, {word} and {word}
      ding ding ding, {word} {word}
      buzz! {word} and {word}
      Inicio! {word} {word}
      check it out, {word} and {word}
      y'all, {word} and {word}
      dude, {word}, {word}
      holy cow, {word} and {word}
      hold up hold up, {word} {word}
      {word} and {word}, baby
      {word} and {word}, read 'em and weep
      {word} and {word}, pay up
      {word} and {word}, nailed it
      {word} and {word}, slam dunk
      {word} {word}, suckers
      {word} and {word}, mic drop
      bruh, {word} and {word}
      literally {word} and {word}
      {word} and {word}, it's not that hard
      {word} and {word} or whatever
      {word} {word} I guess, I don't care
      ugh fine, {word}, {word}
      are you all blind, {word} and {word}
      {word} and {word}, ez
      no way, {word} and {word}
      okay hear me out, {word} and {word}
      technically {word} and {word}
      I seed a {word} and a {word}
      I finded one, {word} and {word}
      I know one I know one, {word} {word}
      look look look, a {word} and a {word}
      pick me, {word} and {word}
      I can do one! {word} and {word}
      it's a {word}! and a {word}!
      there's a little {word} and a big {word}
      that one is {word} and that one is {word}
      {word} and {word}, I did it!
      {word} and {word}, did I get it?
      {word} and {word}, I found it all by myself
      {word} and {word}, they sound the same at the start
      I spy with my little eye {word} and {word}
      nobody say it, it's mine, {word} and {word}
      shh, let me say it, {word} and {word}
      do I just shout? {word} and {word}
      am I too late for {word} and {word}
      might I suggest {word} and {word}
      may I have {word} and {word}
      I should like {word} and {word}, please
      I do believe that's a {word} and a {word}
      if I'm not mistaken, {word} and {word}
      unless my eyes deceive me, {word} and {word}
      I can just make out a {word} and a {word}
      now that I've got my glasses, {word} and {word}
      I say, {word} and {word}
      good heavens, {word} and {word}
      {word} and {word}, dear, is that how it's done
      {word} and {word}, there's life in the old dog yet
      {word} and {word}, not bad for eighty
      I propose {word} and {word}
      I submit {word} and {word}
      I offer you {word} and {word}
      I'm playing {word} and {word}
      I'm pairing {word} with {word}
      I'm matching {word} to {word}
      put {word} with {word}
      put me down for {word} and {word}
      mark {word} and {word}
      I pick {word} and {word}
      I want {word} and {word}
      I'll go {word}, {word}
      I'll risk {word} and {word}
      I'll chance {word} and {word}
      I'll have a go, {word} and {word}
      I notice a {word} and a {word}
      I've just seen {word} and {word}
      just noticed, {word} and {word}
      here's one, {word} and {word}
      here we go, {word} {word}
      there it is, {word} and {word}
      there! {word}! and {word}!
      that's it, {word} and {word}
      of course, {word} and {word}
      how did I miss it, {word} and {word}
      it's been there all along, {word} and {word}
      staring us in the face, {word} and {word}
      at last, {word} and {word}
      I've been waiting for that, {word} {word}
      straight away, {word} {word}
      and again, {word} and {word}
      one more, {word} and {word}
      I'm on a roll, {word} and {word}
      while I'm at it, {word} and {word}
      watch and learn, {word} and {word}
      out of my way, {word} {word}
      sorry kids, {word} and {word}
      no mercy, {word} and {word}
      don't flip, {word} and {word}!
      no don't turn them, I've got {word} and {word}
      we're not stuck, {word} and {word}
      forget the hint, {word} and {word}
      oh with that hint, {word} and {word}
      stop stop stop, {word} {word}
      everybody hush, {word} and {word}
      {word} and {word} make a pair
      {word} and {word} go together
      {word} pairs with {word}
      {word} along with {word}
      {word} as well as {word}
      {word} slash {word}
      {word} then {word}
      {word} next to {word}
      both {word} and {word}
      first {word}, second {word}
      one's {word}, the other's {word}
      a {word} up there, a {word} by me
      {word} in the corner and {word} in the middle
      {word} near {name} and {word} near me
      {word} on the new one and {word}
      {word} on the hidden card and {word}
      the black one was a {word}, and {word}
      from memory, {word} and {word}
      {word} on {name}'s pile and {word}
      some {word} and some {word}
      two {word} and a {word}
      loads of {word} and one {word}
      a bit of {word} and a {word}
      a sort of {word} and a {word}
      {word} and {word}, if you squint
      {word} and {word}, in the background
      {word} and {word}, it's tiny but it's there
      {word} and {word}, don't argue
      {word} and {word}, that's got to count
      {word} and {word}, surely
      {word} and {word}, please please please
      {word} and {word}, yes or no
      {word} and {word}, am I right
      {word} and {word}, eh?
      {word} and {word}, cough up
      {word} and {word}, two cards please
      {word} and {word}, come to papa
      {word} and {word}, I said it before {name}
      {word} and {word}, you snooze you lose
      {word} and {word}, and I'm back in it
      {word} and {word}, now pass the biscuits
      {word} and {word}, unless that's been said
      {word} and {word}, stop me if I'm wrong
      {word} and {word}, keep up everyone
      any chance of {word} and {word}
      will you give me {word} and {word}
      would {word} and {word} do
      can I get away with {word} and {word}
      is {word} and {word} any good
      why not {word} and {word}
      what if I said {word} and {word}
      it'll never take this but {word} and {word}
      you'll hate me for this, {word} and {word}
      this is desperate but {word} and {word}, go on
      right, I've been staring for ages and I'm saying {word} and {word}, so there
      sorry to butt in but I can see a {word} and a {word}, I think
      oh oh oh I've got one, hang on, {word} and {word}, yes
      {word}, {word}, I said {word} and {word}
      {word} and {word}! {word} and {word}!
      {word}, yes, and, oh, {word}
      {word} and, come on brain, {word}
      {word} and, where was it, {word}
      {word} and the whatsit, {word}
      the doodah, the {word}, and the {word}
      {word} and, give me a sec, {word}
      I've got, I've got, I've got {word} and {word}
      there's a, there's a {word} and a, a {word}
      {other}, tell a lie, {word} and {word}
      {word} and {other}, scratch that, {word}
      {other}, or better, {word}, with {word}
      I was going to say {other} but {word} and {word}
      can't have {other} so {word} and {word}
      {other} and, no, start again, {word} and {word}
      {word} and {other}, sorry, wrong word, {word}
      forget {other}, {word} and {word}
      call the {card} a {word} and there's {word}
      if the {card} is a {word} then {word}
      the {card} counts as {word}, plus {word}
      {word} meaning the {card}, and {word}
      {word}, that's the {card}, and {word}, that's the {card}
      the {card} is wearing a {word} and there's a {word}
      the {card} is holding a {word}, and {word}
      the {card} is made of {word}, and {word}
      the {card} is {word} and the {card} is {word}
      the {word} behind the {card} and the {word}
      the {word} under the {card} with the {word}
      the {word} round the {card} and a {word}
      {word} at the end of the {card} and {word}
      {word} on top of the {card}, {word} inside the {card}
      {word} off the {card} and {word} off the {card}
      that {card}'s {word} and this {word}
      a {card} has {word}, doesn't it, and {word}
      {word} with the {card}'s {word}, ha
      {card} gives me {word}, {card} gives me {word}
      use the {card} for {word} and then {word}
      {initial} words, {word}, {word}
      it's {initial}, {word} and {word}
      I've got two {initial}s, {word} and {word}
      double {initial}, {word} {word}
      under {initial} I have {word} and {word}
      beginning with {initial} there's {word} and {word}
      going with {initial}, {word} and {word}
      {initial} is for {word}, {initial} is for {word}
      {word} with a {initial} and {word} with a {initial}
      {word} and {word}, that's {initial} and {initial}
      {word} and {word}, letter {initial}, thank you
      another {initial}, {word} and {word}
      second letter {initial}, {word} and {word}
      {word} and {word}, they've both got {initial} second
      {word} from pile {pile}, {word} from pile {pile}
      card {pile} has {word}, card {pile} has {word}
      {word} for {pile}, {word} for {pile}
      {word} in {pile} and {word} in {pile}
      I'll take {pile} and {pile} with {word} and {word}
      {pile} with {pile}, {word} and {word}
      stacks {pile} and {pile}, {word} {word}
      {word} and {word} on the {nth} and the {nth}
      the {nth} is a {word}, the {nth} is a {word}
      {word} and {word}, numbers {pile} and {pile}
      {word} on number {pile} and the {word}
      {word} and {word}, I mean the ones on {pile} and {pile}
      down the side, {word} and {word}
      {word} and {word}, that's a side so I get a bonus
      {word} and {word} in the centre, I get to steal
      middle column, {word} {word}
      {by} spotted {word} and {word}
      {by} called {word} and {word}
      {by} shouted {word} and {word}
      {by} said {word} and {word}
      {by} claims {word} and {word}
      {by} reckons {word} and {word}
      {by} just got {word} and {word}
      {by} came up with {word} and {word}
      {by} has seen a {word} and a {word}
      {by} is pointing at the {word} and the {word}
      {by} wants {word} and {word}
      {by} whispered {word} and {word} to me
      {by}'s trying to say {word} and {word}
      {by}'s pair is {word} and {word}
      {by}'s turn, {word} and {word}
      {by} with {word} and {word}
      {by} takes {word} and {word}
      {by} strikes again, {word} {word}
      {by} for the win, {word} and {word}
      {by} calling, {word} and {word}
      {by} in with {word} and {word}
      {by}, {by}, {word} {word}
      {by}, that's me, {word} and {word}
      my name is {by} and I see {word} and {word}
      name first, right, {by}, {word} and {word}
      it's me, {by}, with a {word} and a {word}
      hiya it's {by}, {word} {word}
      on behalf of {by}, {word} and {word}
      this one's for {by}, {word} and {word}
      I'm helping {by}, she's got {word} and {word}
      put {word} and {word} down to {by}
      give {by} {word} and {word}
      {word} and {word}, says {by}
      {word} and {word} from {by}
      {word} and {word}, oh, and it's {by}
      {word} and {word}, sorry, {by} speaking
      {word} {word}, that was {by}
      {word} and {word}, credit to {by}
      {name}, I mean {by}, {word} and {word}
      not {name}, it's {by}, {word} and {word}
      {by}, beat you {name}, {word} and {word}
      {by}, letter {initial}, {word} and {word}, yes
      {by}, the {card}'s {word} and the {card}'s {word}
      {by}, {word} and {other}, no, {word}, sorry
      {by}, {word} and {word} on {pile} and {pile} please
      {by}, oh what is it, {word}, and {word}
  - intent: claim
    when: refused
    lines: |
      okay, plan B, {word} and {word}
      have it your way, {word} and {word}
      if not {last} then {word} and {word}
      swap {last} for {word}, with {word}
      same cards, {word} and {word}
      let me rephrase, {word} and {word}
      I'll say it slower, {word}, and, {word}
      listen properly, {word} and {word}
      it's my accent, {word} and {word}
      I never said {last}, I said {word} and {word}
      what she said was {word} and {word}
      third time lucky, {word} and {word}
      you can't refuse this one, {word} {word}
      no? {word} and {word} then
      right, picky, {word} and {word}
  - intent: triple
    when: inicio
    lines: |
      triple alert, {word}, {word}, {word}
      stop everything, triple, {word} {word} {word}
      game over, triple, {word}, {word} and {word}
      nobody move, I have a triple, {word}, {word}, {word}
      I announce a triple with {word}, {word} and {word}
      I think that's a triple, {word} and {word} and {word}
      could this be a triple, {word}, {word}, {word}
      I'm trying a triple, {word} {word} {word}
      no way, a triple, {word} {word} {word}
      triple baby, {word}, {word}, {word}
      tripled it, {word} {word} {word}
      a threesie, {word}, {word}, {word}
      three-pointer! {word} {word} {word}
      trifecta, {word}, {word} and {word}
      I've a treble, lads, {word}, {word}, {word}
      that's a hat trick, {word} and {word} and {word}
      I found three! {word} and {word} and {word}
      I can do three, {word}, {word}, {word}
      three at once, {word} {word} {word}
      three across, {word}, {word}, {word}
      three in a line, a {word}, a {word} and a {word}
      three lined up, {word} {word} {word}
      the entire top row, {word}, {word}, {word}
      all along the bottom row, three of them, {word} {word} {word}
      full house, {word}, {word}, {word}
      clean sweep of the row, {word} {word} {word}
      not a pair, a triple, {word}, {word}, {word}
      {word} and {word}, oh and {word}, triple!
      {word}, {word}, wait, {word} too, that's three in a row
      {word} {word} {word}, all three, I've won
      {word}, {word} and {word} makes a triple
      {word}, {word}, {word}, hat trick, good night
      triple {initial}, {word} {word} {word}
      three {initial}s in a row, {word}, {word}, {word}
      triple, {other}, I mean {word}, {word} and {word}
      triple, {word}, {word} and the {card}'s {word}
      triple on {pile}, {pile} and {pile}, {word} {word} {word}
      {by} calls a triple, {word}, {word}, {word}
      {by} spotted a triple, {word}, {word} and {word}
      {by}'s got all three, {word} {word} {word}
      {by} here with a treble, {word}, {word}, {word}
      triple, {word} {word} {word}, that's {by}
      I said triple, {word}, {word}, {word}
  - intent: give
    when: won
    lines: |
      ah no, that was {who}'s
      that was {who}, ya eejit
      nah mate, {who} got that
      fair's fair, it was {who}
      to be honest {who} saw it first
      I can't take those, they're {who}'s
      I was only repeating what {who} said
      I said it for {who}
      I was speaking on behalf of {who}
      {who} beat me to it, give her the cards
      {who} was quicker than {name}
      {who} was a split second earlier
      {who} shouted it before {name}
      {who} spotted it, {name} just copied
      {who} earned those
      {who} deserves that pair
      {who} won that, not {name}
      {who} gets them
      {who}'s cards, not {name}'s
      {who}, not {name}!
      that was {who}'s voice
      we sound alike, it was {who}
      you've confused {name} with {who}
      you gave them to the wrong kid, it's {who}
      wrong twin, that was {who}
      wrong pile, they go on {who}'s
      {name} didn't open his mouth, it was {who}
      {name}'s not even in the room, that was {who}
      why's {name} getting them, {who} said it
      move them to {who}
      transfer that pair to {who}
      switch those over to {who}
      hand them to {who}
      award it to {who}
      chalk that one up to {who}
      score it for {who}
      count it for {who} instead
      take them off {name} and give them to {who}
      let {who} have that one
      reassign that to {who}
      correction, the player was {who}
      sorry, I forgot to say it's {who}
      I said the wrong name, it's {who}
      for {who}, that one
      excuse me, {who:I} found that
      oi, those are {who:mine}
      that's {who:my} pair!
      {who:I} got it, not him
      no fair, {who:I} said it first
      {who:I}'m the one who said {last}
      they should come to {who:me}
      {name} stole my answer, it was {who:me}
      hello, that was {who:me} talking
  - intent: challenge
    when: won
    lines: |
      ah come off it, there's no {last}
      pull the other one, that's no {last}
      {last} my foot
      {last} my eye
      in what world is that a {last}
      on what planet is there a {last}
      show me the {last} then
      point to the {last}, go on
      I've looked and there's no {last}
      not a {last} in sight
      that's nothing like a {last}
      that looks nothing like {last}
      if that's a {last} I'm the Queen
      that ain't no {last}
      you're dreaming, there's no {last}
      you're having a laugh, {last}?
      the {last} is imaginary
      the {last} is on the inside, you can't see it
      it has to be visible and {last} isn't
      {last} is only implied
      {last} is too vague to count
      {last} is a feeling, not a thing on the card
      a {card} is not a {last}
      calling a {card} a {last} is cheating
      {last} is just the plural of what we had
      I used {last} five minutes ago
      that's a repeat, it shouldn't go through
      {last} is spelt with a {initial}
      one's a C and one's a K, that's not a match
      different letters, ref
      that card had already gone
      those two aren't even touching
      you refused mine and you allow that?
      you're too soft, that's no pair
      she's getting away with murder, disallow it
      that should never have been given
      take them off him, there's no {last}
      I want that pair checked
      I call bull on {last}
      that's a load of rubbish, no {last} there
      I'm not wearing that, no way is it a {last}
      nuh-uh, that's not a {last}
      he's fibbing, there isn't one
      sorry but I really can't accept {last}
      can we vote on {last}
  - intent: challenge
    when: refused
    lines: |
      ah ref, it's there plain as day
      it's as clear as the nose on your face
      it's staring right at you
      it's literally right there
      bro it's literally a {last}
      what else would you call it, it's a {last}
      if that's not a {last} what is it
      I'm looking straight at the {last}
      I've got my finger on the {last}
      zoom in, there's a {last}
      it's small but it's there
      it's in the corner of the {card}
      the {last} is behind the {card}
      every {card} has a {last}
      anyone can see that's a {last}
      even {name} can see the {last}
      ask anyone, it's a {last}
      everyone here agrees with me
      back me up, there's a {last}
      is too!
      there is too a {last}
      but I can see it, I can!
      but it does have one
      in Australia we call that a {last}
      that's the American word for it
      we've always said {last} for that
      {last} is another word for {card}
      {last} is a perfectly good word
      look it up, it means the same
      it's spelt with a {initial}, actually
      it's a silent letter, it still matches
      that was last game, it's not been used in this one
      nobody won with {last}, so it's free
      I got in before the card changed
      I said it in time
      those are two separate cards
      you allowed it for {name}
      you took the same thing earlier
      should have gone to Specsavers, it's there
      get your eyes tested, ref
      check the picture again
      think again, it's valid
      please reconsider, it's a good pair
      I've been robbed, that's a pair
      that's harsh, it ought to count
      fair go, that's a {last}
      go on, give it to the child, she's right
      I'm sorry but you're mistaken, there is a {last}
      I won't take no, it's on the card
  - intent: undo
    when: won
    lines: |
      I wasn't playing, I was talking about dinner
      that was just an example
      I was explaining the rules, that's not a real go
      it heard the telly and gave a pair
      nobody claimed anything
      I don't want those cards, I never called it
      those weren't my words
      return those two to the piles
      bring the old cards back, that was an accident
      void that pair
  - intent: why
    when: refused
    lines: |
      what's the matter with that one
      what didn't you like about it
      which one couldn't you see
      was it the letter or the picture
      what did I do wrong
      how is that not a pair
      who used {last} then
      when was {last} said
      what's your problem with {last}
      refused for what
      how come I got nothing
      what was the issue there
  - intent: why
    when: won
    lines: |
      how did that get through
      where did you see the {last}, ref
      which two piles was that
      why three cards for that
      how come I lost a card
      what made that a bonus
  - intent: stuck
    when: inicio
    lines: |
      we're banjaxed, turn them
      we're snookered
      we're flummoxed, the lot of us
      we've drawn a blank
      we've hit a wall
      we're at a standstill
      we're getting nowhere with these
      we've run dry
      we're out of ideas
      we're all stuffed, flip 'em
      we got nothing, flip it
      nobody's got a sausage
      not a dicky bird, turn them over
      nada, zilch, new cards
      no one can see a thing
      none of us has a clue, change them
      we've been staring at these for ages
      we've milked these dry
      these cards are hopeless
      this lot's useless, next lot
      there's no pair here, we all agree
      it can't be done with these six
      we admit defeat
      we throw in the towel on these
      white flag, flip
      you win, turn them
      all in favour of flipping, that's everyone
      deadlock
      gridlock, turn the lot
      jammed
      no moves left
      reshuffle please
      mix them up
      refresh the cards
      redeal the table
      reset the piles
      bin these and give us more
      chuck these out
      bring on the next six
      let's see the backs
      flip 'em over, would ya
      over they go
      other side please
      I want different pictures
      these are too hard, can we have other ones
      can we move on from these cards
      be a dear and turn the cards
  - intent: hint
    when: inicio
    lines: |
      give us a steer
      give us a leg up
      a wee hint please
      a teeny weeny clue
      drop us a hint
      we could use a pointer
      I could do with a clue
      a hint wouldn't go amiss
      how about a little help finding one
      put us out of our misery, which letter
      narrow it down for us
      which cards should we look at
      which pile should I be looking at
      where should we look
      what letter would you go for
      name a letter that works
      slip us a letter
      get us started
      are we missing something obvious, ref
      is there one we haven't seen
      tell me there's a pair at least
      don't flip, just give a clue
      don't tell us the answer, only a hint
      a bigger hint
      that hint was no use, another
      {name} needs a clue
      can the little one have some help finding a pair
      lifeline please
      can I phone a friend
      suggest something
  - intent: table
    when: inicio
    lines: |
      call out the cards
      shout out what's there
      talk me through the six
      rattle off the pictures
      what am I looking at
      what are we working with
      what's in play
      what's up there now
      what's on the screen
      what came up
      what have we got now they've turned
      the screen's too far, read them to me
      I haven't my glasses, what are the pictures
      I've forgotten what's out
      I can't remember the cards
      {name} can't see, tell her all the cards
      from one to six please
      give me the layout
      all the piles again
      top cards please
      say what's on every card
      recap the table
      what's lying there at the moment
      let's hear the pictures once more
  - intent: describe
    when: inicio
    lines: |
      what on earth is number {pile}
      what the heck is on {pile}
      what's {pile} meant to be
      what's that yoke on pile {pile}
      what's the thingy on {pile}
      is number {pile} a {other} or what
      is the {nth} one a {other}
      I can't tell what the {nth} is
      I don't recognise the {nth} picture
      I've forgotten {pile}
      I missed the {nth} one
      what was {pile} again
      and pile {pile}?
      just number {pile} please
      go into detail on {pile}
      say more about the {nth}
      what else is on card {pile}
      what colour is the thing on {pile}
      what's in the background of {pile}
      zoom in on {pile}
      talk me through card {pile}
      give me a description of stack {pile}
      identify number {pile}
      what would you call the {nth} card
      what's the new one on {pile}
      what's on top of pile {pile} now
      what replaced the {card} on {pile}
      tell {name} what's on {pile}
      describe {n}, no, {pile}
      my eyes aren't great, what's on the {nth} one, dear
      what's that blob {pile:bottom} {pile:middle}
      the {pile:top} {pile:right} one, what is it
      what's in the {pile:bottom} {pile:left} corner
      tell me about the {pile:last} card
  - intent: cards_left
    when: inicio
    lines: |
      how many to go
      how deep are the piles
      how thick is each stack
      what's left in the stacks
      how low are we getting
      are we running out of cards
      are we close to finishing
      is there much more of this
      how much longer will this go on
      is the end in sight
      which stack is about to go
      how many in the shortest pile
      give me the pile sizes
      how many are under pile {n}
      how many cards haven't been won
      have I got time to catch up, how many are left
      has a pile run out yet
      are we halfway through the deck
  - intent: used_with
    when: inicio
    lines: |
      what's gone for {letter}
      which {letter}s have been taken
      what {letter} words are off limits
      what can't I say with {letter}
      what have we burnt in {letter}
      have we used up the {letter}s
      how many {letter} words have we had
      run through the {letter}s
      give me the {letter} list
      read back everything under {letter}
      anything been played with {letter}
      did anyone do a {letter} word
      letter {letter}, what's been used
      for {letter}, what have we had
      I've lost track of the {letter} words
      what's already out that begins with {letter}
      not {initial}, the words with {letter}
      before I go, which ones in {letter} are spent
  - intent: was_used
    when: inicio
    lines: |
      is {word} gone
      is {word} burnt
      is {word} off limits now
      is {word} up for grabs
      is {word} fair game still
      is {word} a new word
      has {word} come up
      has {word} been played yet
      has {word} been claimed
      has someone nabbed {word}
      did {word} go already
      did we do {word} this game
      did {name} use {word}
      have I had {word}
      have we done {word} before
      anyone had {word}
      nobody's said {word}, right?
      {word}'s been done, hasn't it
      {word}, used or not
      {word}, is that one still going
      I can't remember if we had {word}
      I've a feeling {word} was said, was it
      do you have {word} down already
      look up {word} in the used words
      just checking, was {word} taken
      not claiming, just asking, has {word} been used
      tell me whether {word} is free
      was it {word} we had earlier
      has {other}, I mean {word}, been said
      am I still allowed {word} or has it gone
  - intent: words
    when: inicio
    lines: |
      what's off limits now
      which words are burnt
      give us the banned list
      what's been claimed so far
      run through everything we've played
      I can't remember what's been used
      what can't we say again
      all the spent words please
      which ones have gone already
      recap the words that won
  - intent: rub
    when: inicio
    lines: |
      give it a rub
      rub rub rub
      rubby rub
      scratch the black one
      polish the dark card
      heat it up
      light up the hidden one
      lift the cover
      take the cover off for a sec
      unhide it
      unmask the mystery card
      show the secret picture
      make the picture come back
      bring the faded one back
      it's gone dark, show it again
      it disappeared too fast
      I blinked and missed the hidden one
      nobody remembers the black one
      what's behind the black square
      a quick glimpse of the opaque one
      sneak peek please
      we all agree to rub
      can we have a squiz at the covered one
      let's have a gander under the dark card
  - intent: pass
    when: inicio
    lines: |
      I'll give this one a miss
      I'll skip
      I fold
      passing
      I'm passing this go
      hard pass
      pass from me
      that's a pass
      I've nothing, go on to the next
      can't see one, next
      nope, nothing, move along
      come back to me
      leave me out this turn
      let {name} have a go, I've none
      over to {name}, I can't find one
      I forfeit my go
      I yield
      {name} passes
      she's passing
      I can't do it, somebody else's turn
      beats me, pass
      I'm knocking
  - intent: count_now
    when: inicio
    lines: |
      add them up now
      total it up
      tally the cards and finish
      let's call it and see who's won
      whoever's ahead now wins
      stop here, highest pile wins
      blow the final whistle
      that's full time, count up
      cut it short and count
      finish early and give the result
      skip to the end and count
      we can't go on, do the count
      taxi's here, who won, count them
      it's bedtime so let's total the cards
      score it as it stands
      settle it now on cards
      pens down, count the piles
      end of game, do the sums
  - intent: records
    when: inicio
    lines: |
      what's our quickest ever
      what's the best we've done
      what's the family record
      how fast were we last time
      are we on record pace
      was that a new best
      what's our PB
      what's the top time
      read out the hall of fame
      who set the fastest time
      how far off the record are we
      any records to break
      previous best?
      list our times
  - intent: empty_pile
    when: inicio
    lines: |
      that stack's done
      we've cleared a pile
      we're down a pile
      one pile down
      that's two piles gone
      the corner pile is used up
      I just took the last one off that pile
      we've hit the bottom of a stack
      there's a gap where a pile was
      this heap is all gone
      a deck's run dry
      mark a pile as empty
      just so you know, one stack is finished
      pile's out
  - intent: theft
    when: inicio
    lines: |
      I'm taking one off {who}
      I've nabbed one from {who}
      I grabbed a card from {who}
      I'm helping myself to one of {who}'s
      I'll have one of {who}'s for the centre
      yoink, one from {who}
      I robbed one off {who}
      I snatched {who}'s top card
      I'm flogging a card off {who}
      {who} owes me a card for the middle
      {who} gave me a card for the steal
      minus one for {who}, I stole it
      my steal is from {who}
      the stolen card came from {who}
      {by} nicked one off {who}
      {by} robbed {who}
      {by} is pinching from {who}
      {by} gets one of {who}'s
      I steal from {name}, no, from {who}
  - intent: team
    when: inicio
    lines: |
      {who} and {who} are on one side
      {who} and {who} are playing as a pair
      {who} and {who} make a team
      {who} and {who} will join forces
      {who} and {who} are teammates
      {who} goes with {who}
      {who} is partnering {who}
      {who}'s buddy is {who}
      {who} wants to be with {who}
      stick {who} with {who}
      group {who} and {who}
      make {who} and {who} a team
      first team, {who} and {who}
      the girls' team is {who} and {who}
      the grown-ups are {who} and {who}
      it's {who} and {who} against {name} and {name}
      {who} and {who} take on the others
      {who:I} pick {who} for my team
      bagsy {who:me} and {who} together
      {who} and {who:I} are a side
      can {who:I} go with {who}
      put {who:me} with {who}, not {name}
  - intent: how_claim
    when: inicio
    lines: |
      do I just shout it out
      do I have to wait my turn to call one
      what exactly are we looking for
      how many words do I need
      what makes two cards match
      can I use adjectives
      do verbs count
      are shapes allowed
      can it be something in the background
      does it have to be the main thing on the card
      do C and K count as the same
      does the word the count as the first letter
      do I need to give the pile numbers
      is there a penalty for a wrong pair
      what if two of us shout at once
      how do you know who said it
      give me an example of a pair
      how do I word it
  - intent: how_sides
    when: inicio
    lines: |
      what's special about the ends
      why do the outside piles matter
      do left and right both count as sides
      is one and four a side
      what's the reward for an edge pair
      where does the bonus card come from
      how do I earn the free card
      I don't get the side rule
      can I take the bonus from any pile
  - intent: how_centre
    when: inicio
    lines: |
      what's special about the middle
      is two and five the centre
      how do I get to nick a card
      who am I allowed to rob
      can I steal from my teammate
      what if they've no cards to steal
      how many cards do you steal
      I don't get the centre rule
      what's this stealing business
  - intent: how_triple
    when: inicio
    lines: |
      how do you win instantly
      what's the deal with triples
      does any three count
      does a triple have to be one row
      how do I announce a triple
      what's a triple worth
      what if I forget to say triple
      what if my triple's wrong
      can a triple go up and down
      do all three need the same letter
  - intent: how_repeat
    when: inicio
    lines: |
      once a word's said is it gone for good
      can I recycle a word
      can I use my own word again
      does a refused word get used up
      is the same word okay on a different card
      can I just add an S to an old word
      do the words reset next game
      what's the rule on repeats
      do words come back after a flip
  - intent: how_opaque
    when: inicio
    lines: |
      what's with the black card
      is that dark card broken
      why has one gone blank
      where did the picture go
      do we have to remember the hidden one
      how long does it stay visible
      how many times can we rub
      does everyone have to agree to rub
      can you pair with a covered card
      what's the mystery card for
  - intent: how_stuck
    when: inicio
    lines: |
      what if there's nothing to find
      is there a way to change the cards
      what if none of them match
      do we all need to agree to flip
      how long do we wait before turning them
      does flipping cost anything
      what's the word for getting new cards
      what's the rule when no one can go
      can one person ask for a flip
  - intent: claim
    when: inicio
    lines: |
      {again} {card}, no, {word} {word}
      {by}, {again} and {card}, no, {word} and {word}
      {by} {again} {card} no wait {word} {word}
      {again} and {card}, sorry, {word} and {word}
      {by}, {again}, {card}, I mean {word}, {word}
      {again} {card} oh no {word} {word}
