# What English speakers say around the table that calls for nothing from the referee. The lines are model-written.
version: 1
examples:
  - intent: talk
    when: any
    lines: |
      wow
      whoa
      ooh
      oh
      ah
      aha
      ha
      haha
      hahaha
      hee hee
      hmm
      hmmm
      um
      erm
      er
      uh
      ugh
      argh
      aww
      eww
      yuck
      yum
      ouch
      ow
      oof
      phew
      pfft
      meh
      yay
      woohoo
      hooray
      yikes
      jeez
      gosh
      golly
      blimey
      crikey
      damn
      darn
      dang
      dammit
      shoot
      crap
      bugger
      bother
      drat
      goodness
      heavens
      honestly
      seriously
      really
      literally
      anyway
      whatever
      well
      so
      like
      nice
      cool
      sweet
      awesome
      brilliant
      lovely
      wicked
      amazing
      excellent
      fantastic
      genius
      clever
      interesting
      weird
      typical
      unbelievable
      ridiculous
      hilarious
      cringe
      lol
      bruh
      bro
      dude
      mate
      man
      guys
      kids
      darling
      sweetie
      thanks
      cheers
      ta
      sorry
      oi
      hey
      careful
      achoo
      ahem
      eh
      duh
      boo
      bravo
      gotcha there
      oh dear
      oh my
      oh no
      oh well
      oh man
      oh boy
      oh my God
      oh my days
      oh my goodness
      oh come on
      oh for heaven's sake
      for crying out loud
      good grief
      good lord
      dear me
      bloody hell
      holy moly
      what the heck
      uh oh
      bless you
      excuse you
      thank you
      thanks a lot
      you're welcome
      no worries
      never mind
      fair play
      big deal
      so what
      who cares
      who knows
      no kidding
      you don't say
      I know right
      tell me about it
      there you go
      there we are
      you know
      I mean
      and then
      but
      it's just
      so anyway I
      the thing is
      well, you see
      I was going to
      kind of
      or something
      if you
      and the, um
      {name}
      {name}!
      {name}?
      oh {name}
      {name}, honestly
      pass the salt
      can you pass the crisps
      pass me the chips please
      who wants tea
      anyone want a coffee
      I'll put the kettle on
      milk and two sugars
      is there any more wine
      top me up would you
      grab me a beer while you're up
      can I have some juice
      can I have a biscuit
      can I have another cookie
      who ate all the popcorn
      don't hog the pretzels
      I'm starving
      I'm stuffed
      I'm thirsty
      what's for dinner
      what's for pudding
      is there dessert
      this cake is delicious
      did you make this yourself
      you must give me the recipe
      it needs more garlic
      there's leftovers in the fridge
      the pizza should be here soon
      shall we order a takeaway
      something's burning
      did you turn the oven off
      put it in the microwave
      it's too hot, blow on it
      finish your vegetables
      don't talk with your mouth full
      elbows off the table
      use a napkin
      use a coaster
      mind the glass
      you've spilt it everywhere
      get a cloth quick
      who left the fridge open
      we're out of milk
      we need bread and eggs
      salt and pepper
      fish and chips
      mac and cheese
      peanut butter and jelly
      bread and butter
      knife and fork
      cheese and crackers
      tea or coffee?
      red or white?
      ketchup or mayo
      bacon, beans and bangers
      socks and shoes, now
      coats and hats everyone
      just a small slice
      half a cup is plenty
      I'm on a diet
      she's allergic to nuts
      he's gone vegetarian
      these are a bit stale
      the dishwasher needs emptying
      somebody has to do the washing up
      did you take the bins out
      the trash goes out tonight
      the laundry's still on the line
      your room is a pigsty
      pick your socks up
      who left the light on
      shut the door, there's a draught
      it's freezing in here
      is the heating on
      open a window
      it's boiling
      it's pouring outside
      looks like snow
      lovely weather we had
      was that thunder
      it gets dark so early now
      the boiler's playing up
      the plumber's coming on Tuesday
      the tap's dripping
      the lawn needs mowing
      the roses have done well this year
      the car's making that noise
      I have to get gas in the morning
      traffic was awful
      the train was late as usual
      where did you park
      we missed the bus
      there's roadworks on the bypass
      what time is it
      it's nearly nine
      is that the time already
      it's a school night
      ten more minutes then bath
      have you brushed your teeth
      go and put your pyjamas on
      have you done your homework
      I'll do it later
      I've got a maths test tomorrow
      my teacher is so annoying
      we had a sub today
      how was school
      how was work
      my boss is driving me nuts
      I've got a meeting at eight
      I'm working from home Friday
      did you pay the electric bill
      everything's so expensive now
      it cost twenty quid
      it was like fifty bucks
      I got it on sale
      is that a new jumper
      I love your sweater
      you need a haircut
      where are my glasses
      they're on your head
      has anyone seen my keys
      where's the remote
      who's got my charger
      my battery's dying
      the wifi is so slow
      put your phone away
      no screens at the table
      somebody's phone is ringing
      it's just spam
      I'll call her back
      she texted me earlier
      look at this video
      did you see that meme
      send it to me
      take a picture
      everybody smile
      there's someone at the door
      it's probably the delivery
      I'll get it
      the dog wants to go out
      has anyone fed the cat
      get down, you silly dog
      good boy
      who's a good girl
      sit!
      don't feed him from the table
      the cat's on the counter
      the baby's awake
      she's teething
      he's overtired
      I'm exhausted
      I hardly slept
      my back is killing me
      I've got a headache
      my foot's gone to sleep
      did you take your tablets
      I've got the dentist on Monday
      the doctor said to rest
      you've got a nasty cough
      I need a tissue
      I need a wee
      I'm just nipping to the loo
      where's the bathroom
      wash your hands
      budge up
      scoot over
      that's my chair
      sit properly
      stop kicking me
      he hit me
      she started it
      I'm telling
      leave your sister alone
      be nice to your brother
      say sorry
      don't be rude
      watch your language
      because I said so
      I won't tell you again
      get your feet off the sofa
      come and sit on my lap
      give us a cuddle
      love you too
      are you all right, love
      what's the matter
      don't cry
      calm down
      it's only a game
      when are we going on holiday
      we booked the flights
      are we going camping this summer
      the hotel was dreadful
      what do you want for your birthday
      Christmas is at ours this year
      who's hosting Thanksgiving
      the wedding's in June
      they're having a baby
      they've moved house
      the neighbours are at it again
      when I was your age
      back in my day we played outside
      we didn't have computers then
      your grandfather used to love cards
      do you remember that summer
      that reminds me of a story
      you've told us that one
      did you see the news
      don't start on politics
      did you watch the match
      what's on telly later
      no spoilers
      I haven't seen the finale
      that film was rubbish
      I'm reading a great book
      I love this song
      football practice is at six
      who's driving tomorrow
      I'll pick you up after swimming
      we should do this more often
      it's nice having everyone here
      what are you doing this weekend
      I'll check the calendar
      it depends on the weather
      we'll see
      ask your mother
      ask your dad
      that's so funny
      I'm crying
      I can't breathe
      you're such an idiot
      you're joking
      that's mad
      that's actually insane
      no cap
      that's so random
      long story
      I'll tell you later
      it's none of your business
      what's that smell
      what was that noise
      there's a spider
      something's under the table
      I dropped my spoon
      this table wobbles
      it's clever, this thing
      it's got a funny voice
      is it always listening
      does it need the internet
      where did you get this
      it sounds like the satnav
      technology these days
      Alexa, set a timer
      hey Siri, call the office
      okay Google, what's the weather
      {name}, pass the water
      {name}, sit down
      {name} stop it
      {name}, come here a minute
      {name} can you get the door
      {name}, do you want a drink
      {name} put that down
      {name}, your phone's buzzing
      {name} eat your dinner
      {name}, are you cold
      {name}, did you call the bank
      {name} are you even listening
      thanks {name}
      sorry {name}, was that your foot
      bless you {name}
      well done {name}
      nice one {name}
      poor {name}
      good old {name}
      classic {name}
      come on {name}
      wake up {name}
      where's {name} gone
      {name}'s in the kitchen
      {name} is getting the drinks
      {name} looks tired
      {name} has grown so much
      {name} made the salad
      {name} got an A in science
      {name} passed her driving test
      {name} lost a tooth
      {name} has a new girlfriend
      {name} snores
      ask {name}
      that's {name}'s cup
      is this {name}'s coat
      give {name} some room
      give the bowl to {name}
      save some for {name}
      I got it from {name}
      it was {name} who broke the vase
      it was {name}'s idea to have curry
      {name} said it might rain
      what did {name} get for her birthday
      {name} and {name}, stop fighting
      {name} and {name}, set the table
      {name} and {name} are doing the dishes
      {name} and {name} went shopping
      {name} and {name} share a room
      {name} and {name} have the same laugh
      I'm taking {name} and {name} to the pool
      me and {name} saw it last week
      {name} and I are going to town tomorrow
      {name}, {name}, shoes off
      {name}, swap seats with {name}
      {name} is taller than {name} now
      {name} takes after {name}
      sit between {name} and {name}
      tea for {name} and coffee for {name}
      {name} owes {name} five pounds
      {name}, tell {name} what happened at school
      {name}, {name} and {name} all had the flu
      {name} is leaving for college in the fall
      {name} left her bag at school
      {name} is joining the choir
      {name} wants to play the violin
      {name} plays on the school team
      {name} quit smoking
      {name} stole my chips
      {name} goes to bed far too late
      {name} is out on Thursday night
      {stranger} rang this morning
      {stranger} says hello
      I bumped into {stranger} at the shops
      how's {stranger} doing
      have you heard from {stranger}
      {stranger} and {stranger} are getting married
      {stranger} and {stranger} split up
      {stranger} is coming on Sunday
      {stranger}'s got a new job
      {stranger} would love this
      we played this at {stranger}'s house
      can I sleep over at {stranger}'s
      {stranger} from work told me
      who's {stranger}?
      you know {stranger}, with the beard
      their dog's called {stranger}
      I think her name was {stranger}
      {stranger} is leaving the company
      {stranger} joined the gym
      say hi to {stranger} for me
      {stranger}, {stranger} and {stranger} are in my class
      where did you put the {other}
      have you seen my {other}
      I bought a new {other}
      we need to get a {other}
      the {other} is broken
      the {other}'s in the garage
      can you fetch the {other}
      mind the {other}
      don't touch the {other}
      whose {other} is this
      I left the {other} in the car
      I had a dream about a {other}
      we saw a huge {other} on the way
      she's doing a project on the {other}
      there was a documentary about a {other}
      he wants a {other} for Christmas
      it smells like {other}
      it tastes a bit like {other}
      how much is a {other} these days
      I can't stand {other}
      put the {other} next to the {other}
      I need a {other} and a {other} for school tomorrow
      we sold the {other} and the {other} last year
      is the {other} still under the {other}
      add {other} and {other} to the shopping list
      he came home with a {other} and no {other}
      she drew a {other} with a {other} at nursery
      {name}, bring the {other} and the {other} from upstairs
      {name} lost his {other} again
      {name}'s {other} is in the hall
      {name} is scared of the {other}
      can you help me with the dishes later
      help yourself
      help yourselves to cake
      she was a great help
      I can't help laughing
      he never helps around the house
      {name}, help your brother
      what was the score in the football
      they scored in the last minute
      my credit score went up
      he scored a hat trick on Saturday
      who's winning the election
      who won the rugby
      I've got history first thing
      history is my worst subject
      check your browser history
      it's a repeat, we've seen it
      he had to repeat a year
      I need a repeat prescription
      onions always repeat on me
      don't make me repeat myself
      don't repeat that at school
      undo your top button
      can you undo this knot
      I had to cancel the dentist
      they cancelled the flight
      I'm taking those shoes back
      we should go back to Spain
      go back to your seat
      pause the telly
      I paused the movie
      he needs a break from work
      spring break is in March
      don't break it
      stop picking your nose
      stop tickling me
      the bus stop's moved
      it hasn't stopped raining
      I quit sugar in January
      I can't wait for the holidays
      we had to wait an hour
      wait till your father gets home
      wait until you hear this
      hold on to your plate
      hold this for me
      hang your coat up
      it's been a real challenge at work
      she's doing a reading challenge
      I disagree with him about the kitchen
      rules are rules, no phones at dinner
      my house my rules
      that band rules
      she teaches year four
      explain that to your teacher
      I don't understand this tax form
      we got lost on the way here
      I lost my wallet
      eat slower
      chew more slowly
      he drives too fast
      the motorway's faster
      run faster next time
      the neighbours are too loud
      turn the TV down, {name}
      turn the oven up
      turn the music off
      this pillow's softer
      kids, keep it down
      {name}, be quiet
      {name} shut up
      shh, you'll wake the baby
      it's so quiet without them
      what's the wifi password
      I forgot my email password at work
      what's the code for the garage
      what's their zip code
      she's learning to code
      what's your number
      we live at number {n}
      she'll be {n} in May
      I'll have {n} please, they're only small
      it's {n} miles away
      about {n} o'clock
      who did you vote for in the election
      I vote we get pizza
      I vote for ice cream
      polling day's on Thursday
      whose turn is it to walk the dog
      it's your turn to cook
      turn left at the church
      turn the sausages over
      flip the pancakes
      the drawer's stuck
      we were stuck in traffic
      I've got something stuck in my teeth
      the zip is stuck
      there's a hint of lemon
      take a hint
      she dropped a hint about a ring
      rub my shoulders
      don't rub your eyes
      clear the table afterwards
      what's that stain on the table
      I've got a pile of ironing
      there's a pile of post for you
      did you send the birthday cards
      my card got declined
      I need a new pair of jeans
      a pair of socks
      triple chocolate muffins
      the rent's nearly tripled
      the shopping centre was packed
      do you want any sides with that
      my bus pass expired
      I hope I pass the exam
      he broke the school record
      I've still got my old records
      the bottle's empty
      our team lost again
      that's a steal at that price
      count your blessings
      I'll count to three, young man
      is dinner ready
      get ready for school
      the robot vacuum ate a sock
      send me the link
      she got the lead role in the play
      a cheese roll
      how do you spell necessary
      we had a dry spell
      can I have a word with you later
      not a word to your mother
      my word, it's late
      it's a family thing
      the chef there is excellent
      put it back in the box
      next round's on me
      come round on Saturday
      I need to update my resume
      it's only carry-on luggage
      the new variant is going round
      another game's on after this one on TV
      I'm done with my plate
      that's all the cake there is
      why is the floor wet
      why are you wearing my hoodie
      why do you always do that
      say that again and you're grounded
      you can say that again
      describe him, was he tall
      start the dishwasher
      add a bit more sugar
      remove your shoes please
      we're leaving at seven tomorrow
      no thanks, I've eaten
      yes, two sugars
      no you can't have more sweets
      yes I locked the car
      no, the other cupboard
      yeah she told me on the phone
      okay but only one cookie
      sure, it's in the top drawer
      not on the carpet!
      it's not butter, it's margarine
      I said Tuesday, not Thursday
      I meant the blue mug
      I'd say about half an hour
      I'll go with you to the shop
      I'll take the small piece
      I see what you mean
      I've got work and then yoga
  - intent: talk
    when: linq inicio
    lines: |
      good one
      well played
      nice try
      bad luck
      so close
      unlucky
      lucky you
      that was quick
      that's clever
      I'd never have thought of that
      why didn't I think of that
      I was about to say that
      you took mine
      I'm rubbish at this
      I suck at this game
      I'm on fire
      I'm gonna win
      you're going down
      I'm winning, just saying
      I always lose
      you always win
      {name} is winning as usual
      {name} is too good at this
      {name}'s such a sore loser
      {name} always cheats at Monopoly
      beginner's luck
      stop showing off
      don't gloat
      no cheating
      no peeking
      don't help her
      let him think
      let the little ones have a chance
      take your time
      no pressure
      hurry up {name}
      come on, we haven't got all night
      any day now
      tick tock
      concentrate
      focus, people
      this is hard
      this is harder than it looks
      this is fun
      I love this game
      my brain hurts
      my mind's gone blank
      it's on the tip of my tongue
      let me think
      I'm thinking
      wait I'm thinking
      hang on, let me think about this
      hold on, I nearly had it
      wait, what was I going to say
      let's see
      let me see now
      think think think
      hmm, tricky
      what's it called
      what's the word
      you know, the thingy
      the whatchamacallit
      nearly
      not bad
      I knew it
      told you
      I'm catching up
      it's neck and neck
      I need the points
      I don't care about the score
      you have to speak clearly
      talk into the microphone
      it understood you
      it heard you, don't worry
      it's thinking
      one at a time
      don't all shout
      you don't need to yell
      I like this better than {notgame}
      we played {notgame} last week
      we could do {notgame} tomorrow maybe
      {name} won last time
      I know the rules, thank you
      I don't need help
      I don't need a hint
      don't undo it
      no need to pause
      we're not stopping now
      I'm not challenging, I'm just saying
      don't ask for the score, it's depressing
      you can say undo if it goes wrong
      just say repeat if you miss it
      I'm not leaving
      the robot's doing well
      I'm losing to a bot
  - intent: talk
    when: linq
    lines: |
      suspicious
      sus
      very suspicious
      that's so sus
      dodgy
      fishy
      ooh, interesting
      hmm, I see
      curious choice
      what a weird word
      that's a strange one
      where did that come from
      what's that got to do with anything
      that's a bit obvious
      too easy
      that's so vague
      that could mean anything
      that doesn't help at all
      now I'm thrown
      the plot thickens
      I'm onto you
      I've got my eye on you
      I see what you did there
      you're blushing
      look at his face
      she's smirking
      why are you laughing
      keep a straight face
      poker face
      stop winking
      no signals
      don't look at me like that
      you're bluffing
      liar
      you're a terrible liar
      I'm innocent
      I swear I'm not a spy
      it's not me
      I'm not saying anything
      my lips are sealed
      that's what a spy would say
      you're so the spy
      are you a spy, {name}?
      {name} is definitely a spy
      {name} is acting weird
      {name} looks guilty
      {name} has gone very quiet
      {name} hasn't got a clue
      I don't trust {name}
      it can't be {name}
      {name} is just copying {name}
      {name} keeps looking at {name}
      {name} and {name}, stop whispering
      {name} and {name} were the spies last time
      why is everyone looking at me
      I think I know the password
      I've worked it out
      I have no idea what the password is
      don't say the password
      don't give it away
      don't tell us your role
      I'm never the spy
      I hope I'm a spy next time
      you're not supposed to talk
      no table talk
      I'll explain afterwards
      it'll make sense later
      trust me
      it makes sense in my head
      why did you say {other}, {name}
      {name} said {other} earlier
      {other} was a good clue
      {other} gave it away
      what's {other} got to do with {other}
      {other} and {other}, there's a link there
      first {other} and now {other}, hmm
      who says {other}, honestly
      I still don't get {other}
      last round it was {other}
      I nearly said {other} last time
  - intent: talk
    when: clue given
    lines: |
      your turn {name}
      {name}, it's you
      {name}, you're up
      go on {name}
      it's your go, love
      say a word {name}
      just say anything
      any word will do
      only one word, remember
      don't make it too obvious
      oh it's me
      my turn already
      oh no, it's my go
      I haven't got a word yet
      I can't think of anything
      I need a good one
      what can I put, what can I put
      I had one and I forgot it
      I've got two ideas
      no, that's too obvious
      I can't say that one
      that would give it away
      I don't know
      dunno
      no idea
      I'm stuck
      how am I meant to follow that
      my word is going to be brilliant
      you'll like my word
      you stole my word
      I was going to use that
      okay okay
      right
      right then
      okay so
      yeah
      I think it's {name} and {name} so far
      I bet {name} and {name} are the spies
      I'm voting for {name} later
      if it's {name} and {name} I'll eat my hat
      we're not voting yet
      we go round twice
  - intent: talk
    when: given
    lines: |
      {last}?
      {last}, really?
      {last}, hmm
      {last}, interesting
      ooh, {last}
      {last}, nice
      {last}! good one
      why {last} though
      {last}, what on earth
      {last}, that's so random
      {last} is a great word
      {last} is suspicious
      of course {name} says {last}
      trust {name} to come up with {last}
      I was going to say {last}
      what does {last} mean, {name}
      {last} like the thing you eat?
      {last} goes with {other}, doesn't it
      after {last} I'm really confused about you
      yes, {last}
      yep, that's it
      that's right
      it got it right
      I stand by it
      I'm keeping my word
  - intent: talk
    when: vote voted
    lines: |
      one two three
      three two one
      everybody point
      keep your fingers up
      don't move your hand
      no changing now
      you can't point at three people
      who are you pointing at
      why me
      why are you pointing at me
      how dare you
      me? really?
      you voted for me!
      I can't believe you picked me
      traitor
      you'll regret that
      you're so wrong
      big mistake
      we'll see about that
      I have no idea who it is
      it could be anyone
      they all look guilty
      I'm torn
      I've got one but not the other
      I need a second name
      who else, who else
      maybe {name}
      {name} and, hmm
      either {name} or {name}, I can't decide
      is it {name} or {name}, argh
      it's definitely not {name}
      it can't be {name} and {name}
      {name} and {name} can't both be spies
      why would you pick {name} and {name}
      everyone's going for {name}
      {name} voted for {name}, ha
      {name} thinks it's me
      your vote, {name}
      go on {name}, name two
      {name}, who do you think
      don't copy my vote
      I'm sticking with my vote
      I'm not changing my mind
      moment of truth
      the suspense is killing me
      fingers crossed
      drum roll
  - intent: talk
    when: clue password
    lines: |
      I knew it was you
      I knew it was {name}
      you fooled me
      you had me completely
      I never suspected {name}
      so it was {name} and {name} all along
      how did you guess
      how did you not get it
      I thought you were my partner
      I was sure it was {other}
      I thought the password was {other}
      oh that's why you said {other}
      how is {other} a clue for {other}
      now it makes sense
      we were so obvious
      high five, partner
      two points for me
      that was a good round
  - intent: talk
    when: password
    lines: |
      go on, tell us
      so what was it
      come on, spill
      you say it
      no you tell them
      let me find the page
      I can't read it without my glasses
      I bet I know
  - intent: talk
    when: inicio
    lines: |
      {card}...
      a {card}
      the {card}, hmm
      there's a {card}
      {card}, {card}, {card}, nothing
      {card} and... no
      {card} and, um
      {card} and something
      {card} starts with {initial}
      what else starts with {initial}
      something with {initial}
      {initial}, {initial}, {initial}
      there must be another {initial}
      I need one more {initial} word
      nothing goes with {card}
      what goes with {card}
      what else can you call a {card}
      what's a {card} got
      {card} and {card} don't match
      {card} and {card}, no, different letters
      no, {card} is {initial} and {card} is {initial}
      shame {card} doesn't start with {initial}
      if only there was a {other}
      I wish the {card} was still there
      I had {other} but the card's gone
      I was going to say {other} and {other}
      I almost had {other} and {other}
      we could have had {other} and {other} before
      you said {other} and {other} ages ago
      you can't just say {other} and {other}
      for example you'd say {other} and {other}
      that {card} is so cute
      look at the little {card}
      I love the {card}
      the {card} looks angry
      the {card} looks like {name}
      that's a funny looking {card}
      is that a {card}?
      is that a {card} or a {other}
      I thought the {card} was a {other}
      it looks more like a {other}
      that's meant to be a {card}?
      that {card} has been there forever
      not the {card} again
      I'm sick of that {card}
      we used to have a {card} like that
      I've never seen a real {card}
      I want a {card}
      the {card} is next to the {card}
      the {card} is bigger than the {card}
      the {card} could eat the {card}
      imagine a {card} riding a {card}
      a {card} and a {card} walk into a bar
      {name}, look at the {card}
      {name} likes the {card}
      {name}, you had a {card} when you were little
      {name}, {name}, let me see
      move your hand
      move your head, I can't see
      tilt the screen
      it's upside down for me
      the pictures are tiny
      who drew these
      don't touch the cards
      straighten the piles
      I don't see anything yet
      I'm still looking
      keep looking
      there has to be one
      there's loads
      I'm sure there's a pair
      ooh ooh ooh
      I've got one, no I haven't
      oh wait, no
      no that doesn't work
      no, that's been used
      never mind, I had nothing
      I've only got one word
      I nearly had a triple
      imagine getting a triple
      I'm looking for a triple
      don't flip them yet
      don't turn them, I've nearly got one
      we're not stuck
      no hints, I want to find it
      remember the hidden one
      try to remember it
      say your name first
      you forgot to say your name
      you have to be quick
      too slow
      you're too fast for me
      give someone else a chance
      I haven't had a single pair
      look at my pile
      I've got loads of cards
      pile {n} never moves
      nobody ever takes number {n}
      I keep forgetting the alphabet
      that's a K, not a C
      it's a silent letter
      okay
      right
      yeah
      hmm, no
  - intent: talk
    when: won
    lines: |
      yes!
      yesss
      get in
      boom
      woo, mine
      come to mama
      two more for me
      thank you very much
      in your face
      I'm unstoppable
      another one for {name}
      {name} again!
      well spotted
      good eye {name}
      nice find
      how did you see that
      how did I miss that
      it was staring me in the face
      I saw it too
      I was just about to say {last}
      {last}, of course
      {last}, very clever
      ooh {last}, nice
      {last} and {last}, well done
      {last} and {last}, why didn't I see that
      oh yeah, there is a {last}
      I didn't even notice the {last}
      fair enough, that counts
      okay I'll give you that
      you beat me to it
      by half a second
      {name} is too quick
      stop taking all the cards
      leave some for us
      ooh new cards
  - intent: talk
    when: refused
    lines: |
      aw
      aw man
      oh, shame
      worth a try
      I tried
      fair enough
      oh okay
      fine
      oh right, it's gone
      oh yeah, we had that
      oh yeah, it's a different letter
      my bad
      silly me
      it's right, you know
      the ref's right
      I told you it wouldn't count
      ha, denied
      nice try {name}
      tough luck
      serves you right
      you were pushing your luck
      yeah there's no {last} really
      I thought I saw a {last}
      {last} was a long shot
      {last}, what was I thinking
      you and your {last}
      try something else
      back to the drawing board
      I'm not going to argue
  - intent: talk
    when: yes_no
    lines: |
      what do you think
      what do you lot reckon
      what do we say, guys
      {name}, what do you think
      {name}, you decide
      does it though?
      do we allow it or not
      is it or isn't it
      hands up who thinks so
      let's have a look
      let me look closer
      show me where
      hard to say
      it's a tough one
      I'm not sure
      I don't know
      maybe
      it depends
      could go either way
      I'm staying out of it
      don't ask me
      you would say that
      you're biased
      you can't vote on your own word
      look it up
      google it
      what counts as a {last} anyway
      it's asking us
      somebody answer it
      we have to say yes or no
  - intent: talk
    when: sides
    lines: |
      which one shall I take
      hmm, which pile
      decisions, decisions
      eeny meeny miny moe
      ooh a bonus
      you get an extra one
      pick a pile, {name}
      just pick one
      any of them
      it doesn't matter which
      don't take the {card}
      leave the {card}, I need it
      not number {n}, please
      don't empty that pile
      which is the smallest, do you think
  - intent: talk
    when: centre
    lines: |
      who shall I pick
      who's it going to be
      mwahaha
      not me
      please not me
      don't you dare
      don't take mine
      I've only got two
      have mercy
      remember who feeds you
      you always pick on me
      don't pick {name}, she'll cry
      {name} has loads, just saying
      {name} or {name}, hmm
      choose wisely
      this is so mean
  - intent: talk
    when: who
    lines: |
      who was that
      who said it
      was it you?
      was that you or {name}
      it wasn't me
      not me
      I didn't hear who
      we said it at the same time
      own up
      it doesn't know our voices
      tell it your name
  - intent: talk
    when: which
    lines: |
      which one was it
      which do we mean
      I can't remember the words
      they're both a bit iffy
      you're the one who challenged
      tell it which one
      hmm, hard to choose
  - intent: talk
    when: paused
    lines: |
      I'll be right back
      back in a minute
      don't start without me
      nobody touch anything
      anyone need anything from the kitchen
      is {name} back yet
      we're still waiting for {name}
      {name}'s still on the phone
      not yet
      I'm not ready
      we'll carry on in a bit
      we can continue after dessert
      leave it paused
      I'm going to stretch my legs
      go on, have another slice
      go on, tell us the rest of the story
      carry on like that and it's bed
      okay
      yes
      no
      yeah
      {other} and {other}
      {name} and {name}
      I'd say {other}
      I reckon {name} is the spy
  - intent: talk
    when: ready
    lines: |
      don't look
      look away everyone
      close your eyes
      no peeking, {name}
      turn around
      pass it here
      give it to {name}
      hide the screen
      I'm not ready
      not yet
      I'm still reading
      I can't read that
      I need my glasses
      which ear does it go in
      are you ready {name}?
      have you seen it?
      are you done yet
      don't read it out loud
      he's looking!
      you have to say ready
  - intent: talk
    when: setup
    lines: |
      who's sitting where
      come and sit down everyone
      come on, we're about to start
      bring another chair
      put it in the middle of the table
      is it on?
      is it plugged in
      can it hear us from here
      let me get a drink first
      I'm going to beat you all
      you'll pick it up
      it's easy, you'll see
      I'm no good at games
      do I have to
  - intent: talk
    when: game
    lines: |
      what do you want to play
      what do you guys fancy
      you choose
      I don't mind
      I'm easy
      either's fine
      {name}, you pick
      let {name} choose
      it's {name}'s turn to choose
      do you want {notgame} or {notgame}, {name}
      {notgame} or {notgame}, hmm
      I'm terrible at {notgame}
      {name} hates {notgame}
      we played {notgame} at {stranger}'s
      last time {notgame} took ages
      have you ever played {notgame}, {name}
      toss a coin
      I'd rather watch TV
  - intent: talk
    when: names more
    lines: |
      who's playing
      who wants to play
      are you playing or not
      are you in?
      come on, play with us
      is {stranger} playing?
      ask {stranger} if she wants to play
      {stranger}, are you playing?
      go and get {stranger}
      {stranger} is asleep
      {stranger} isn't here yet
      shame {stranger} couldn't come
      say your name
      tell it your name, sweetheart
      use your real name
      no silly names
      you go first
      how many are we
      let me count
      is that everyone, do you think?
      have we forgotten anybody
      it said my name funny
      the dog's not playing
  - intent: talk
    when: variants
    lines: |
      do we want a variant, guys
      what do you reckon
      I don't know, what do you think
      up to you
      have you tried {notvariant}, {name}?
      {notvariant} was chaos last time
      {name} always wins at {notvariant}
      {notvariant} or {notvariant}, I can't decide
      is {notvariant} too hard for the kids, do you think
      that's a lot of options
      where did we put the box
      I don't remember which we did
  - intent: talk
    when: over
    lines: |
      good game
      gg
      well played everyone
      congratulations {name}
      I won!
      I win, I win
      champion!
      losers
      winner winner chicken dinner
      I came last
      I was robbed
      I let you win
      that was close
      that was fun
      that was intense
      what a comeback
      I nearly had it
      one more point and I'd have won
      {name} won again
      {name} and {name} were brilliant
      shake hands
      don't sulk
      better luck next time
      it's the taking part that counts
      loser does the dishes
      do you lot want another one?
      have we got time, do you think
      are you tired, {name}
      what does everyone want to do
      that last word was genius
      {notgame} is harder than I remembered
  - intent: talk
    when: any
    lines: |
      the shop shuts at five
      I forgot to defrost the chicken
      we've run out of loo roll
      the smoke alarm needs a battery
      someone's parked across the drive
      the recycling goes on Wednesdays
      I've got to be up at six
      don't let me forget the permission slip
      your PE kit's in the dryer
      it's picture day tomorrow
      can I get a ride to the mall
      can I borrow the car
      I need money for the field trip
      everyone else is allowed
      you're so embarrassing
      that's not fair, he got a bigger piece
      are we there yet, that's all I heard for three hours
      my hearing aid's whistling
      this chair is bad for my hip
      I'll just rest my eyes
      a drop of sherry would be nice
      shall I be mother
      put another log on the fire
      the candles are nearly out
      draw the curtains
      it's a bit dark in here
      that picture's crooked
      have you redecorated
      the garden's looking lovely
      the tomatoes got blight
      we're thinking of getting a puppy
      the hamster escaped again
      the vet bill was outrageous
      the mortgage goes up in April
      I'm applying for a new job
      the printer jammed all morning
      I've got two hundred unread emails
      the parcel never turned up
      the queue went round the block
      I ran five k this morning
      I'm going to the gym tomorrow, honest
      the Yankees blew it again
      that was never a penalty
      the referee was terrible on Saturday
      I got to level twelve
      my controller's broken
      can I go on the iPad after
      she's got like a million followers
      y'all want some pie
      ain't that the truth
      well I never
      would you believe it
      and then she just walked out
      so I said to him, that's not my problem
      and he goes, what do you mean
      apparently they've known for years
      to be fair it was raining
      it wasn't even that expensive
      I didn't say I didn't like it
      that's what I keep telling her
      you should have seen his face
      we'll talk about it in the morning
      whose are these crumbs
      is this one mine or yours
      is anyone eating that
      who wants the last one
      one for you and one for me
      first one upstairs gets the top bunk
      the second one on the left, by the mugs
      top shelf, behind the flour
      the middle drawer
      apples and oranges
      cats and dogs out there
      safe and sound
      bits and bobs
      this and that
      rock paper scissors
      knock knock
      happy birthday to you
      la la la
      {name}, napkin
      {name}, manners
      {name}, feet
      {name}, bed, soon
      {name}, chair, floor, now
      {name}, coffee, tea?
      {name} love, your sleeve's in the gravy
      {name}, what did the doctor say
      {name}, repeat after me
      {name}, explain yourself
      {name}, slow down, you'll choke
      {name}, speak up, don't mumble
      {name}, wait for your sister
      {name}, stop
      {name} help me carry this
      {name}, why are you under the table
      I'm with {name} on the holiday thing
      I agree with {name}
      {name} is right
      {name} has a point
      blame {name}
      it's {name}'s fault
      this is {name}'s favourite song
      I called {name} {name} by accident
      {name} was named after {stranger}
      {name} and {name} are thick as thieves
      {name} and {name} think it's hilarious
      did {name} and {name} get enough to eat
      one slice each for {name} and {name}
      I suspect {name} finished the chocolate
      {name} says the {other} is in the shed
      {name} found a {other} in the garden
      {name} got a {other} and a {other} for his birthday
      I can see the {other} from my window
      there's a {other} on your shirt
      my {other} is better than yours
      they've got a {other} next door
      the {other} and the {other} are both in the attic
      what's the French for {other}
      how do you say {other} in Spanish
      is a {other} heavier than a {other}
      I've never liked the word {other}
      it's shaped like a {other}
      he went to the party dressed as a {other}
      remind me to order a {other}
      have we got any {other} left
      has the {other} been washed
      did anyone move my {other}
      not that {other}, the old one
