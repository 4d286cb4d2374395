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
  - intent: talk
    when: any
    lines: |
      Thanks for watching!
      Thank you for watching.
      Thank you so much for watching, see you next time.
      Please subscribe to my channel.
      Don't forget to like and subscribe!
      Like, comment and share.
      See you in the next video.
      Subtitles by the Amara.org community
      Subtitles made by the community
      Subtitled by {stranger}
      Transcribed by {stranger}
      Transcription by CastingWords
      Translated by {stranger}, reviewed by {stranger}
      Captions by GetTranscribed.com
      Closed captioning provided by the network
      Copyright, all rights reserved.
      For more information, visit our website.
      [Music]
      [BLANK_AUDIO]
      (applause)
      what's the craic
      that's gas
      deadly
      fair play to you
      ah stop, you're killing me
      Jaysus
      janey mac
      Jesus, Mary and Joseph
      cop on to yourself
      you're some eejit
      he's acting the maggot
      she was giving out all day
      it's in the hot press
      I have to get the messages
      will you have a cup in your hand
      there's a grand stretch in the evenings
      it's lashing out
      it's Baltic out there
      I was scarlet
      did you leave the immersion on
      you'll never guess who died
      the funeral's on Friday
      we got ten o'clock Mass
      are there any Taytos
      where are your runners
      the hurling's on at three
      he's a cousin of your man in the chemist
      that yoke is banjaxed
      I'm only slagging
      strewth
      stone the crows
      good on ya
      you little ripper
      how ya going
      it's a scorcher
      chuck us a tinnie
      the snags are on the barbie
      it's in the esky
      we're going to Bunnings this arvo
      I stopped at the servo
      want Maccas on the way home
      who finished the Tim Tams
      the mozzies are shocking
      shut the flyscreen
      there's a huntsman in the laundry
      a magpie swooped me
      hang your togs out
      he chucked a sickie
      don't spit the dummy
      quit your whingeing
      she's flat out at uni
      the footy's been moved to Sunday
      the possum's in the roof again
      bring a plate, she said
      it's heaps better than the old one
      the ute needs rego
      bless your heart
      oh my stars
      holy smokes
      geez Louise
      son of a gun
      good gravy
      ope, sorry
      we need to make a Costco run
      the line at the DMV was insane
      did you lock the garage
      who touched the thermostat
      the AC is on the fritz
      I'll shovel the driveway in the morning
      there's more soda in the basement
      is there any ranch
      want a s'more
      leave room for cobbler
      I've got carpool this week
      Little League got rained out
      prom's in three weeks
      she's a sophomore now
      the insurance won't cover it
      the diapers are in the trunk
      we're hosting the Super Bowl party
      my copay went up
      did you tip the guy
      cor blimey
      Gordon Bennett
      flipping heck
      oh my giddy aunt
      crumbs
      chuffed to bits
      absolutely gutted
      what a faff
      what a palaver
      bit nippy, isn't it
      mustn't grumble
      fancy a brew
      don't let it stew
      who's had the last Hobnob
      it's bin day
      the MOT's due
      the council still haven't fixed that pothole
      we're off to Cornwall at half term
      it's a bank holiday Monday
      have you seen Bake Off
      turn the big light off
      it's like Blackpool illuminations in here
      were you born in a barn
      he's down the pub
      I popped into Tesco
      your wellies are filthy
      she's revising for her GCSEs
      the allotment's a swamp
      I've done a hot water bottle
      my tooth is wobbly
      I've got a poorly finger
      I want a plaster
      my tummy hurts
      I'm not tired
      I don't like the crusts
      it's got bits in
      can I have the pink cup
      I want a straw
      teddy's sitting here
      where's my blankie
      watch me do a handstand
      look how high I can jump
      I'm a dinosaur, roar
      I can whistle, listen
      guess what, chicken butt
      poo poo head
      he's breathing on me
      she's copying me
      she licked it
      I had it first
      give it back
      it's not funny
      I got a sticker today
      we made slime at school
      why is the sky blue
      do fish sleep
      how old are you really
      is Santa watching
      when is it my birthday
      can we build a fort
      carry me
      my socks feel funny
      I did a burp
      can I stay up late
      can I have a story after
      you're not the boss of me
      I'm not a baby
      that's so lame
      this is so boring
      kill me now
      I'm literally dead
      slay
      sheesh
      yeet
      mid
      big yikes
      okay boomer
      nobody says that any more
      please never do that dance again
      you don't get it
      leave me alone
      it's not a phase
      I'm just texting someone
      I'm on two percent
      who changed the Netflix profile
      have you seen my AirPods
      she left me on read
      he's got zero rizz
      it's all over TikTok
      the group chat is blowing up
      my streak's going to die
      everyone's going to the party
      can you drop me round the corner
      I'll be home by eleven
      I have a shift on Saturday
      I need new trainers
      there's nothing to eat in this house
      get out of my room
      why is my hoodie in the wash
      my knees aren't what they were
      it's the damp, it gets in your bones
      I've a hospital appointment on the ninth
      they've changed my pills
      she's had her cataracts done
      he's waiting on a new hip
      fetch me my stick, pet
      pop a cushion behind me
      where did I put my knitting
      I haven't done the crossword
      it was all fields round here
      you could get a loaf for sixpence
      we had one telephone on the whole street
      we met at a dance
      we've been married fifty years
      during the war we had ration books
      I don't hold with these gadgets
      whatever will they think of next
      youth is wasted on the young
      you're all skin and bone
      you'll catch your death
      don't tell your mother I gave you that
      haven't you got tall
      the robin was back this morning
      my geraniums are over
      bingo's been moved to Thursday
      I mustn't miss my programme
      I don't like driving in the dark
      waste not want not
      I was only resting my eyes
      is your lunchbox unpacked
      have you practised your piano
      that's enough sugar
      use your words
      indoor voices, you two
      hands to yourself
      four legs on the floor
      don't wipe it on your sleeve
      get that out of your nose
      what's the magic word
      money doesn't grow on trees
      I'm not a taxi
      this isn't a hotel
      I don't care who started it
      how many times have I told you
      we'll discuss it when the guests have gone
      take your plate to the sink
      hair out of your eyes
      is that pen on your face
      who drew on the wall
      you've got it on back to front
      parents' evening is next week
      there's nits going round again
      she's outgrown everything
      the babysitter cancelled
      he was up three times in the night
      I think she needs changing
      can you check the monitor
      is that one decaf
      this wine's gone off
      who's got the corkscrew
      any ice left
      say when
      bottoms up
      here's to us
      I'd better not, I'm driving
      the gravy's lumpy
      the roast potatoes were perfect
      I did it in the air fryer
      it's only from a packet
      is this gluten free
      that's spicier than I thought
      no double dipping
      who puts pineapple on pizza
      scrape the bowl if you like
      the custard's got a skin
      let it cool down
      cling film's in the drawer
      take some home with you
      I couldn't eat another thing
      that went down the wrong way
      I've got hiccups
      the ice cream's melting
      are these olives pitted
      peel it first
      the sourdough didn't rise
      what's the date on that yoghurt
      I've got a deadline on Wednesday
      they're restructuring again
      it could have been an email
      I'm on call this weekend
      the commute is brutal
      I asked for a raise
      she's retiring in March
      the interview went okay
      my laptop did an update
      the client changed everything
      I'm on nights next week
      we had a fire drill
      the landlord's putting the rent up
      we got a quote for the roof
      the builders never showed
      there's mould in the shower
      the fuse has blown
      the bulb's gone in the hall
      that door needs oiling
      the gutter's overflowing
      we're painting it sage green
      it came flat-packed
      the freezer needs defrosting
      the washing machine's beeping
      is that the tumble dryer
      I'll hoover tomorrow
      the spare bed's made up
      towels are in the cupboard
      the passports need renewing
      we've got a layover in Dubai
      the ferry was rough
      they lost our luggage
      I got so sunburnt
      the sea was freezing
      we stayed in a caravan
      the view was stunning
      it's a six hour drive
      I got a parking ticket
      the tyre looks flat
      petrol's gone up again
      take the back road, it's quieter
      he's chewing the rug
      drop it, bad dog
      she's moulting everywhere
      the cat's sat on the cards
      he's just begging
      walkies later
      here kitty kitty
      the goldfish looks peaky
      who let the chickens out
      something stinks, was that the dog
      there's a wasp
      shoo
      is that a fox in the garden
      look at that sunset
      the moon's huge tonight
      it's meant to freeze overnight
      the wind took the fence down
      my hay fever's awful
      the clocks go back on Sunday
      the tickets sold out in minutes
      who sings this
      it's stuck in my head now
      the book was better
      I fell asleep halfway through the film
      he was in that thing with her
      the new season's out
      I got the Wordle in three
      we won the pub quiz
      they've sacked the manager
      it went to penalties
      England collapsed before lunch
      I've taken up pickleball
      I did ten thousand steps
      I've pulled something in my neck
      I'm trying to cut down on coffee
      did you keep the receipt
      it's got pockets
      does this colour suit me
      I found it in a charity shop
      it shrank in the wash
      have you wrapped the presents
      we're doing Secret Santa
      the tree's dropping needles
      are those fireworks
      what are you being for Halloween
      blow out the candles
      oh that's a shame
      oh how lovely
      you poor thing
      good for her
      serves him right
      he didn't!
      get away
      you're kidding me
      shut the front door
      small world
      time flies
      each to their own
      it is what it is
      swings and roundabouts
      better late than never
      touch wood
      knock on wood
      speak of the devil
      famous last words
      easier said than done
      rather you than me
      same here
      me neither
      join the club
      story of my life
      don't get me started
      that's another story
      between you and me
      don't quote me
      at the end of the day
      as I was saying
      come to think of it
      mind you
      having said that
      on the other hand
      oh, before I forget
      by the way
      what was I on about
      it'll come to me
      you had to be there
      it's a joke
      very funny
      how rude
      charming
      cheeky
      oh behave
      grow up
      suit yourself
      if looks could kill
      whoopsie daisy
      butterfingers
      mind your head
      coming through
      after you
      make yourself at home
      take your coat off
      lovely to see you
      long time no see
      how's your mum keeping
      give her my love
      drive safe
      text me when you're home
      hello? yes, speaking
      I can't talk now, we've got people round
      you're breaking up, I'll ring you back
      wrong number
      leave it on the step, thanks
      and now the weather where you are
      coming up after the break
      terms and conditions apply
      police are appealing for witnesses
      previously on
      available in all good stores
      he shoots, he scores
      your call is important to us
      twinkle twinkle little star
      jingle bells, jingle bells
      baby shark doo doo doo
      dum de dum
      tra la la
      beep boop
      vroom vroom
      woof woof
      miaow
      nom nom nom
      brrr
      tsk
      psst
      yoo-hoo
      mmm
      oh, um, so, yeah
      but then again if
      because the
      I just thought that maybe
      well it's not as if
      and she was like
      which is why we
      unless of course
      not that it matters
      or was it the year before
      sort of, in a way
      with the, you know
      a couple of weeks ago
      over by the window
      round about there
      in the morning probably
      at her sister's
      the big one, I think
      not since Easter
      {name}, you've got sauce on your chin
      {name}, use a fork
      {name}, stop picking at it
      {name}, take your hood down
      {name}, earbuds out
      {name}, is that your sock
      {name}, when's your train
      {name}, how's the new flat
      {name}, show them your drawing
      {name}, you're a star
      {name}, don't wind him up
      {name}, were you raised by wolves
      {name}, shove up a bit
      {name}, top-up?
      {name}, you've dropped something
      {name}, leave the cat alone
      {name}, you're yawning
      {name}, did you book the restaurant
      {name}, your tea's going cold
      {name}, you're in my light
      happy birthday {name}
      cheers {name}
      oh {name}, you shouldn't have
      mind yourself, {name}
      {name}'s got the giggles
      {name} is hangry
      {name}'s nodding off
      {name} has braces now
      {name} did the icing
      {name} can't boil an egg
      {name} was sick on the coach
      {name}'s learning the drums
      {name} ran a marathon
      {name} never answers her phone
      {name} gets it from his father
      {name} was such a chubby baby
      {name} is doing a placement in Leeds
      {name}'s been promoted
      {name} hogs the duvet
      trust {name} to spill it
      that's just like {name}
      I'm proud of you, {name}
      I borrowed it off {name}
      it was a present from {name}
      {stranger}'s had twins
      {stranger} is in hospital
      {stranger} moved to Perth
      {stranger}'s selling the farm
      {stranger} has dyed her hair
      {stranger} still owes me twenty
      {stranger} was asking after you
      {stranger} got detention
      {stranger}'s mum lets her
      {stranger} isn't my friend any more
      {stranger} does my nails
      {stranger} knows a good electrician
      poor {stranger}, God rest him
      whatever happened to {stranger}
      I went to school with {stranger}
      we're meeting {stranger} for lunch
      is {stranger} still with {stranger}
      I can't abide that {stranger}
      did you invite {stranger}
      we got a postcard from {stranger}
      I tripped over the {other}
      the {other} fell off the shelf
      the dog ate my {other}
      they were giving away a {other}
      I saw a {other} on eBay
      our {other} is older than you
      we hired a {other} for the weekend
      there's a sale on {other}
      she's got a tattoo of a {other}
      he collects anything with a {other} on it
      I'm knitting a {other}
      the cake was shaped like a {other}
      you can borrow our {other}
      that {other} cost a fortune
      we ought to throw out that {other}
      why is there a {other} in the bath
      get that {other} off the table
      a {other} ran across the road
      I used to be terrified of the {other}
      we learned about the {other} today
  - intent: talk
    when: any
    lines: |
      I'm voting Green this time
      the council voted it down
      she got voted off Strictly
      they voted him class president
      my postal vote hasn't come
      I vote we eat outside
      hands up for chocolate cake
      he accused me of shrinking his shirt
      I suspect it's the fuse
      I reckon it's the alternator
      my money's on rain
      I bet it's the neighbours
      my guess is she missed the bus
      I think it's Tuesday and Wednesday
      it's rude to point
      we watched a spy film
      the neighbours are always spying on us
      he looks like James Bond in that
      the estate agent rang
      I've been locked out, it wants a password
      your password shouldn't be your birthday
      the password's on the back of the router
      I haven't a clue where my scarf is
      seven across, the clue is river in Egypt
      we used to play Cluedo
      he's completely clueless with money
      you have my word
      I couldn't get a word in
      her first word was duck
      word gets around
      in other words, he's broke
      I don't know the words to this song
      my essay's two thousand words
      they had words in the car park
      mark my words, it'll snow
      I'll say this for him, he's punctual
      I'd say she's about forty
      I'll go with the fish on Friday
      I'll go for a walk later
      I'm going with my sister
      let's say seven for half past
      how about next weekend
      what about your coat
      I'll have a tea if you're making one
      I'll take the sofa, you have the bed
      put me down for a salad on Sunday
      mine's a pint
      mine is the blue toothbrush
      for me it's the noise that's worst
      I pick her up at four
      I choose my battles
      can I say something about Christmas
      I've changed my mind about the curtains
      on second thoughts I'll have cake
      I meant to ring the garage
      I said no shoes on the bed
      no I said after dinner
      not that drawer, the one below
      it's not a cold, it's allergies
      it wasn't Spain, it was Portugal
      I never said you were fat
      you misheard, she's moving in May
      make that two coffees
      scratch my back, would you
      change your shirt before we go
      I need to change the sheets
      swap you a red one for a green one
      correct me if I'm wrong but it's her birthday
      the teacher hasn't corrected them
      I made a mistake on the invoice
      that haircut was a mistake
      I can't undo this jar
      your lace is undone
      what's done can't be undone
      take that back to the kitchen
      you take that back, I do not snore
      go back to sleep, sweetheart
      put the lid back on
      I need to back up my photos
      back up, you're on my foot
      cancel the milk while we're away
      I must cancel that subscription
      delete that photo, I look awful
      rewind the film a bit, {name}
      ignore him, he's showing off
      forget it, I'll wash it myself
      he reversed into a bollard
      we're redoing the bathroom
      they only show repeats at Christmas
      history repeats itself
      the pattern repeats every ten rows
      tell them that joke again
      sing it again, {name}
      it's raining again
      I didn't hear you come in
      I didn't catch the early train
      I didn't hear the alarm
      what did the vet say
      what did your teacher say about it
      what did you say to upset her
      what did {name} say about the holiday
      what was that film called
      pardon my French
      pardon me, that was the beans
      come again any time
      I need help moving the wardrobe on Sunday
      the helpline was useless
      do you need a hand in the kitchen
      ginger helps with sickness
      heaven help us
      can I help you to some trifle
      what do I do with these peelings
      what am I supposed to wear to it
      I don't understand cricket
      I don't get modern art
      I'm lost without my diary
      I'm confused, is the party Saturday
      how does your new oven work
      how do you make the pastry so light
      how do I get to the station from yours
      he's teaching me to drive
      teach me that braid sometime
      the school has a rule about earrings
      five second rule
      he never reads the instructions
      explain why there's mud on the stairs
      he tried to explain offside to me
      how do you play that chord
      the shop was very quiet
      I just want some peace and quiet
      hush little baby
      shut up, she never did!
      stop it, that tickles
      stop rocking your chair
      stop by on your way home
      we stopped for petrol
      my watch has stopped
      she never stops talking
      that's enough ketchup
      enough about my job
      you're on mute, I kept telling him
      zip your coat up
      the ads are always louder than the show
      that shirt's a bit loud
      he chews so loudly
      turn the radio down in the kitchen, {name}
      turn the gas down under the rice
      turn up the heating, would you {name}
      she turned down the job
      he didn't turn up
      this shampoo gives you volume
      we need fabric softener
      you should speak up at meetings
      it's quicker by train
      the new broadband's much faster
      he got done for speeding
      the doctor told him to slow down
      it's been in the slow cooker all day
      that clock's five minutes fast
      they grow up so fast
      hurry up in that bathroom
      I asked her to keep it short at the back
      it was a very brief visit
      I'll send you the details
      spare me the gory details
      I'm full, thanks
      he quit his job on the spot
      quit poking me
      we took the wrong exit
      I switched off the iron, didn't I
      they shut down the library
      the builders called it a day at two
      say good night to the dog
      I said goodbye at the airport
      we've stopped buying the paper
      she stopped playing netball
      what did you score on the spelling test
      the film had a lovely score
      I scored some cheap tickets
      what's the score with your sister's wedding
      who's winning the golf
      are Arsenal still top of the table
      he's got three points on his licence
      I've got loads of loyalty points
      what's the point of ironing socks
      where's the dog's lead
      we won a hamper in the raffle
      I never win the lottery
      what happened to your knee
      what happened at the parents' meeting
      what did I miss in last night's episode
      we must catch up over coffee
      it's the natural history museum
      there was an awkward pause
      she's going through the menopause
      we get twenty minutes for break
      give me a break, I cooked
      they're taking a break from each other
      we had a weekend break in York
      you'll get a time out, mister
      you can freeze the leftovers
      I was on hold for an hour
      lessons resume in January
      what a carry-on
      the roadworks continue till spring
      we're back on the fourteenth
      let's go to the beach tomorrow
      the waiting list is a year long
      the waiter forgot us
      dessert can wait
      wait for it to cool
      hang on to the receipt
      hold up your sleeve
      there was a hold-up on the motorway
      I'll have a second helping
      it's second hand
      it only takes a minute in the microwave
      he did the ice bucket challenge
      getting her dressed is a challenge
      they're appealing the parking fine
      camping doesn't appeal to me
      the neighbours objected to the extension
      there was a protest in town
      cheese doesn't agree with me
      she won a baking contest
      VAR has ruined football
      my uncle used to referee
      it's not fair that I always dry up
      you're wrong about the capital of Australia
      why did they move to Leeds
      why is the milk out
      why didn't you wear a coat
      why do cats purr
      how come you're home early
      why not stay the night
      who's next for the shower
      whose turn is it to empty the dishwasher
      who's up for a walk tomorrow
      is it my turn to drive on Monday
      it's my turn on the Xbox after
      who goes to bed at eight
      she had a funny turn
      who are we waiting on for Christmas numbers
      what's the dress code
      I've got a discount code
      what's the postcode here
      the barcode wouldn't scan
      what's their new address
      I forgot my PIN at the till
      my phone won't connect to the car
      what number bus is it
      which number is their house
      what page is the recipe on
      I've lost your number
      what's the theme of the party
      she's the chief bridesmaid
      the boss is away this week
      I've got a role in the nativity
      he's a good role model
      am I a bad mother
      the spare key's under the pot
      the booklet came with the blender
      she can't spell for toffee
      it's spelt wrong on the cake
      the witch casts a spell on him
      is your family coming over
      it runs in the family
      who wants a round of toast
      we played a round of golf
      it's the second round of interviews
      how many sleeps till Christmas
      how many sausages are left
      how many days are left of term
      is there much wine left
      is the wash nearly finished
      the sock drawer's got no pairs
      I found a pair of gloves on the bus
      those two make a lovely pair
      your socks don't match
      have we any matches for the candle
      we had to claim on the insurance
      I've got a cold and a cough
      I found a fiver and a button
      there's soup and sandwiches later
      I can see a stain and a hole
      we've got pasta and pesto
      get some butter and bananas tomorrow
      it's gin and ginger
      I'll have toast and tea in the morning
      he was all bumps and bruises
      the pots and pans can soak
      bed and breakfast was eighty quid
      it's sink or swim
      she's so prim and proper
      that's part and parcel of it
      it was all doom and gloom
      forgive and forget
      he had a triple bypass
      we're getting triple glazing
      she's expecting triplets
      that's three days in a row it's rained
      I've got three meetings tomorrow
      I'm stuck on level nine
      the lid's stuck
      we're stuck with them till Boxing Day
      get stuck in, it's getting cold
      I've given up chocolate
      I give up on that lawn
      I can't find anything in that cupboard
      we've got nothing in for breakfast
      the sink's blocked
      turn over, there's football on the other side
      flip the mattress this weekend
      where are my flip flops
      he totally flipped
      I need new cards for the thank-you notes
      put the playlist on shuffle
      hint hint, my glass is empty
      any tips for getting wine out of carpet
      give us a hint what you got me for Christmas
      there's a letter for you
      we had a letter from the school
      I've booked a table for six
      what's on the menu tomorrow
      what's on at the cinema
      she knows her times tables
      it's hard to describe the taste
      what's on channel {n}
      what's in that pile of washing
      has this towel been used
      is this seat taken
      have we had the gas bill
      has the post been
      did anyone say grace
      did we use all the eggs
      is Saturday still free
      rub some cream on it
      don't rub it in
      I used a dry rub on the ribs
      can I have a peek in the oven
      the chocolate's hidden
      pass us the pepper
      I'll pass on the sprouts
      pass it on to your cousin
      he passed away last spring
      we hired a skip
      don't skip breakfast
      she can count to a hundred
      count the forks for me
      I'm counting calories
      it's the thought that counts
      crisps don't count as a vegetable
      it's the hottest June on record
      did you record the snooker
      we had the best time in Italy
      the tank's nearly empty
      can you empty the bin
      the laundry pile never ends
      someone stole his bike
      can I steal a chip
      I nicked this pen from the bank
      I'm stealing that recipe
      the seagull robbed my sandwich
      teamwork makes the dream work
      what team does he support
      I've got a Teams call at nine
      whose side are you on
      it's still raw in the middle
      we parked in the centre
      she's joining the navy
      they're joining us for lunch on Sunday
      add an egg and stir
      add it to my birthday list
      he left the gate open
      the train leaves at ten
      the leaves need raking
      I'm leaving the pan to soak
      I'm out of shampoo
      I have to go to the bank tomorrow
      I'm off on Friday
      count me out of the skiing
      take the chicken out of the freezer
      he was kicked out of Scouts
      we're building a robot at school
      I had to talk to a chatbot
      they renamed the street
      she kept her maiden name
      call me when you land
      they're calling the baby {stranger}
      I want a new game for my PlayStation
      have you tried restarting the router
      I had to start my knitting over
      let's have something else for tea
      one more mouthful
      have another one, they're homemade
      same again, barman, he says
      the boxing rematch is in June
      I'm never ready on time
      the rice is done
      I've seen it, the ending's sad
      I've got it in my handbag
  - intent: talk
    when: linq inicio
    lines: |
      nobody say undo
      if you say pause it stops, apparently
      you're allowed to challenge, you know
      you could ask it for the score
      I'm not asking for the score
      I daren't look at the score
      I know whose turn it is
      it explained the rules already
      weren't you listening to the rules
      I'll explain it to you, {name}
      {name} doesn't need any help
      I can manage, thanks
      I wasn't going to challenge
      no point challenging that
      I don't want to take it back
      no take-backs
      leave it, it doesn't matter
      don't make it repeat everything
      we heard it the first time, {name}
      the volume's fine
      it's loud enough for me
      I like the speed it talks
      don't you dare quit
      I'm no quitter
      nobody's going to bed yet
      we don't need a break
      we'll have a break after this game maybe
      we are not starting over
      I don't want a different game
      no more bots, they're too good
      {name} isn't leaving, he's just stretching
      {name} only went for a glass of water
      {stranger} would be hopeless at this
      {stranger} can play next time she visits
      last time we had to undo everything
      {name} challenges everything
      {name} keeps asking for the score
      remember when it called you {stranger}
      it thought I said {other} last week
      I love how it says {other}
      the referee's very polite
      the ref doesn't miss much
      it's stricter than you, {name}
      who programmed this thing
      does it know my voice
      I wonder if it understands Scottish
      I'm playing to win
      I take no prisoners
      I'm not going easy on you
      I'm just warming up
      I peaked too early
      I'm having a mare
      I'm getting thrashed
      beaten by a six-year-old
      she's wiping the floor with us
      he's a dark horse
      jammy so-and-so
      what a fluke
      you absolute legend
      big brain move
      skill issue
      you're such a tryhard
      stop being so competitive
      it's not the Olympics
      play nicely
      winning isn't everything
      I blame the wine
      I'm too old for this
      I'm getting the hang of it
      oh now I get it
      it's good for the brain
      we should get this for {stranger}
      shh, I'm concentrating
      stop putting me off
      wait, wait, it's coming to me
      hang on, I'm having a thought
      hold on, brain's loading
      come on, brain
      I've gone completely blank
      why am I so bad at this
      why didn't I say that
      how does she do it
      how is he winning
      what am I like
      what was I thinking
  - intent: talk
    when: linq
    lines: |
      well that narrows it down
      clear as mud
      that's left field
      that's a curveball
      cryptic
      subtle, very subtle
      real smooth
      the penny's dropped
      I smell a rat
      something's going on here
      methinks she doth protest too much
      butter wouldn't melt
      you've got your guilty face on
      his ears have gone red
      you always scratch your nose when you lie
      you hesitated
      that came out very fast
      look me in the eye
      would I lie to you
      I'm as pure as the driven snow
      cross my heart
      I plead the fifth
      no comment
      wouldn't you like to know
      maybe I am, maybe I'm not
      I'd make a terrible spy
      it's a double bluff
      that's a red herring
      somebody here is lying
      I trust nobody
      stop kicking each other under the table
      was that a wink
      you two have an in-joke
      married couples have an advantage
      I know my role, don't worry
      I remember the password perfectly
      don't ask me what I am
      you can't ask her that
      don't spell it out for them
      I remember all the words
      I'm writing the clues down
      this theme is a killer
      the chief's a hard one this time
      {name} is sweating
      {name} is trying too hard
      {name} is just guessing
      {name}'s on to something
      {name} is throwing us off
      {name} always looks like a spy
      {name} would never say that normally
      {name} perked up at {other}
      {name} laughed when {name} said {other}
      {name}, stop mouthing things at {name}
      {name} and {name} need separating
      {name} and {name} always think alike
      last game I voted {name} and {name} and got nothing
      remember when {name} and {name} fooled us all
      {other} could mean two things
      {other} is too obvious to be real
      {other} doesn't fit with the rest
      {other} threw me completely
      I keep coming back to {other}
      what links {other} and {other}, I wonder
      I can't see how {other} goes with {other}
      whoever said {other} is up to something
      if the password were {other} it would all fit
      I'd never have said {other}
      last time someone just said {other} twice
  - intent: talk
    when: clue given
    lines: |
      come on {name}, spit it out
      one word, {name}, not an essay
      don't overthink it
      first thing in your head, go
      whisper it to me if you're shy
      think of something you like, pet
      nice and loud for the computer
      you can't pass, {name}
      we're all waiting on you
      she's thinking, leave her
      I'll say something in a second
      my word is, hmm, no
      I'm going to go with, oh I don't know
      I'd say, um
      let's go with, no
      my clue is coming
      I've got a word but it's rude
      my word's too long
      all my words are taken
      every word I think of gives it away
      I need something vaguer
      nothing's coming
      is that too risky, I wonder
      oh that's no good
      going first is the worst
      at least you get to go last
      I had such a good one lined up
      I'm saving my best for next time
      don't rush me
      the pressure
      I haven't decided
      that's not my word, I'm only muttering to myself
      I'll vote for {name} if this keeps up
      I'm watching {name} and {name}
      so far I'm thinking {name}
      save it for the vote
  - intent: talk
    when: given
    lines: |
      {last}, eh
      {last}, if you say so
      {last}, well well well
      {last}, you sly dog
      {last}, that changes everything
      {last}, I like it
      {last}, bold
      {last}, ha, classic
      {last}, good girl
      {last}, oh that's clever
      {last}, I'm none the wiser
      {last}, he says, bold as brass
      hmm, {last}, {last}, {last}
      she said {last}, dear
      it was {last}, you heard
      yes I did say {last}
      I meant {last}, it's not a mistake
      no, {last} is right
      no, leave it, {last} is fine
      nothing wrong with {last}
      {last} is allowed, I checked
      I'm not changing it
      where did you get {last} from, {name}
      only you would say {last}
      you always say {last}
      now {last} is in my head
      {last} was going to be mine
      how do I follow {last}
      what a spy thing to say, {last}
  - intent: talk
    when: vote voted
    lines: |
      fingers at the ready
      on three, everybody
      no peeking at my hands
      you pointed late
      my arm's getting tired
      get your finger out of my face
      et tu, {name}
      my own mother
      after all I've done for you
      I'm deeply offended
      what did I do
      I'm being framed
      you're barking up the wrong tree
      you're wasting your vote
      vote how you like
      don't vote for me
      please don't pick me
      pick anyone but me
      I'm not telling you who I'm voting for
      I haven't made up my mind
      I keep going back and forth
      I vote for, oh this is hard
      I think it's, hmm
      my vote is, wait, let me think
      I had it and now I'm doubting
      could be {name}, could be {name}, could be anybody
      {name}? no, surely not
      I've ruled out {name}
      well it isn't {name} or {name}
      no way is it {name} and {name}
      you don't seriously think it's {name} and {name}
      {name} and {name}, hurry up and decide
      {name} and {name} haven't voted yet
      {name}, stop lobbying {name}
      why does everyone suspect {name}
      {name} always votes for me
      {name} is voting out of spite
      interesting vote, {name}
      two names, love, any two
      I'm happy with my vote
      too late to change now
      I bet I've got it wrong
      here comes the reveal
      I can't look
  - intent: talk
    when: clue password
    lines: |
      you sneaky devils
      and you sat there so innocent
      I should have gone with my gut
      I had you and then I changed it
      I was miles off
      I was one off
      we nailed it
      I was winking at you the whole time
      I gave you {other} on a plate
      how was I meant to get it from {other}
      so {other} was pure luck
      I had no idea, I just said {other}
      {name} and {name}, who'd have thought
      {name} deserves an Oscar
      worst spies ever
      I'm never trusting you again
  - intent: talk
    when: password
    lines: |
      put us out of our misery
      out with it
      we're dying to know
      don't keep us in suspense
      shall I say it or will you
      you do the honours
      I've closed the booklet now
      don't say it yet, let me guess
  - intent: talk
    when: inicio
    lines: |
      {card}, no, nothing
      {card}, what else, what else
      {card} and, oh, lost it
      {card} and nothing
      {card} is a {initial}, so
      {card} doesn't go with anything
      {card} would work if we had another {initial}
      {card} and {card} aren't the same letter
      {card} and {card}, I wish
      {card} with {card}? no, don't be daft
      so we've got a {card}, a {card}, a {card} and a {card}
      I keep looking at the {card}
      I can't get past the {card}
      there's nothing on a {card}
      what's the posh word for a {card}
      what do you call that bit on a {card}
      how do you spell {card}, {name}
      does {card} start with {initial}, {name}
      what sound does {card} start with, sweetheart
      can you see the {card}, poppet
      find something that starts like {card}
      {initial} is such a hard letter
      everything begins with {initial} today
      I've run out of {initial}s
      anything with {initial}, anything at all
      that {card} is creepy
      the {card} has a silly face
      the {card} is my favourite
      the {card} is staring at me
      that {card} has seen better days
      that's the worst {card} I've ever seen
      a child could draw a better {card}
      it's a {card}, dear, put your glasses on
      oh it's a {card}, I thought it was a {other}
      that {card} is making me hungry
      {stranger} has a {card} just like it
      we saw a {card} on holiday
      I'd love a {card} for my birthday
      the {card} and the {card} are best friends
      the {card} is chasing the {card}
      why would a {card} need a {card}
      who'd win, the {card} or the {card}
      somebody get rid of that {card}
      bye bye {card}
      oh no, I needed the {card}
      I was saving the {card}
      {name}, you're leaning on the {card}
      {name} keeps staring at the {card}
      {name} nearly said {other} and {other}
      {name} got {other} and {other} last game
      earlier I missed {other} and {other}
      {other} and {other} would have been perfect
      {other} and {other} was the best one so far
      don't say {other} and {other} again
      it wouldn't take {other} last time
      pity {other} is used
      all I've got is {other}
      I had {other} ready and you took the card
      I've got half a pair
      I've got, no, I haven't
      I see, no I don't
      there's a, oh, it's gone
      got one, oh wait, no, forget it
      ooh, no, false alarm
      so nearly a pair
      one short of a triple
      nobody ever gets a triple
      a triple would save me now
      {name} got a triple once
      I'm after the middle two
      if I get the centre I'm robbing you, {name}
      there's always a pair if you look
      we can't be stuck already
      I refuse to give up
      no flipping
      leave the cards alone
      hints are for babies
      don't ask for a hint yet
      don't rub it, I remember it
      I know what the black one is
      I'm not passing
      don't count your cards yet
      we'll never beat the record like this
      that pile's not empty yet
      my pile's bigger than yours
      look at all my cards
      I've a measly two
      I can see one but I'm leaving it for {name}
      I'm sitting on my hands
      I see it but I can't think of the word
      my mouth's slower than my brain
      stop saying words out loud, it'll hear
      there's a glare on the screen
      it's all a blur
      so many colours
  - intent: talk
    when: won
    lines: |
      you beauty
      back of the net
      ka-ching
      like taking candy from a baby
      that's how it's done
      still got it
      I did it, I did it
      I got one, did you see
      clever clogs
      eagle eyes
      good spot
      attagirl
      quick off the mark, {name}
      that's {name} on a roll
      all yours, {name}
      yes, that was me
      it got the right person
      you deserved that one
      I'm not disputing it
      I suppose it is a {last}
      can't argue with {last}
      {last}, I'd never have got that
      {last}, you crafty thing
      {last} was right under my nose
      I had {last} but not the other
      there's the {last}, {name}, by the edge
      oh I see the {last} now
      {last} and {last}, that's genius
      I had my mouth open to say it
      pipped at the post
      daylight robbery, but well done
      there goes my pair
  - intent: talk
    when: refused
    lines: |
      ah well
      rats
      fiddlesticks
      d'oh
      can't blame me for trying
      you win some, you lose some
      I knew it wouldn't go through
      I was chancing my arm
      it's a fair cop
      no, it's right, I can't see one either
      okay, there's no {last}, I admit it
      I made {last} up
      oh, {last} is with a {initial}, of course
      I forgot we'd had {last}
      {last}, you chancer
      did you really think {last} would work
      computer says no
      ha, busted
      never mind, pet, good try
      don't argue with the ref
      it's not worth challenging
      let it go, {name}
      I know why, don't tell me
      learn to spell, {name}
      I'll get the next one
  - intent: talk
    when: yes_no
    lines: |
      well, does it, lads
      what's the verdict, everyone
      any thoughts
      yes or no, people
      are we saying yes or no
      would you allow it, {name}
      {name}, you're the English teacher
      is that what you said, {name}?
      do you want to or not
      I'm on the fence
      I can see both sides
      six of one, half a dozen of the other
      I'm in two minds
      I couldn't say
      beats me
      I abstain
      I wasn't looking
      I'd have to see it closer
      get the dictionary
      define {last}
      you only want it because it's yours
      don't answer yet
      let {name} answer
      shall we be nice or not
      hmm, that's borderline
  - intent: talk
    when: sides
    lines: |
      ooh, spoilt for choice
      which do you think, {name}
      which one's annoying us most
      you get a free card, love
      say a number, sweetheart
      take whichever you like
      anything but the {card}, I beg you
      careful, that'll end the game
      I can't choose
      let me be tactical
      hands off my {card}
      lucky thing, a bonus
  - intent: talk
    when: centre
    lines: |
      ooh, the power
      who's been mean to me today
      who's got the most, let me see
      don't even think about it
      look at my sad face
      I'll do your chores
      I gave birth to you
      I've nothing worth stealing
      you wouldn't rob a pensioner
      guard your cards
      I hate choosing
      say a name, love
  - intent: talk
    when: who
    lines: |
      well, somebody said it
      don't look at me
      I thought it was you
      it was a dead heat
      I honestly couldn't tell
      which of you two was it
      it wants a name
      you have to say who you are
      wasn't me, I'm eating
  - intent: talk
    when: which
    lines: |
      I've forgotten what she said now
      which one's bugging you, {name}
      you have to pick one of them
      what's your objection then
      I thought they were both fine
      it wants the word
  - intent: talk
    when: paused
    lines: |
      who's for a top-up while we're stopped
      I'll just check the oven
      two more minutes, I'm nearly done
      is the bathroom free
      we can't start, {name}'s not back
      don't unpause it
      don't say resume yet
      it can't hear us, it's paused
      we'll get back to it after cake
      no looking at the cards while I'm gone
      no conferring
      are you nearly ready, {name}
      shout when you're back
      go on, you first, I'll wait
      continue with your story, {name}
      let's go and see the puppy
      carry on stirring that for me
      I'm back and forth to that kitchen all night
  - intent: talk
    when: ready
    lines: |
      eyes shut, you lot
      face the wall
      cover your ears
      I can see you peeking
      there's a reflection in the window
      hold it close to you
      don't react when you see it
      can you read it, sweetheart
      shall I read it for you
      nearly ready
      almost, not quite
      I haven't seen it yet
      I'm not done
      the earphone's tangled
      whose go is it to look, is it you
      tell it when you're finished
  - intent: talk
    when: setup
    lines: |
      clear a space
      move the fruit bowl
      phones in the basket
      is it charged
      sit where it can hear you
      I bags the comfy chair
      I want to sit next to you
      somebody shout upstairs
      finish your mouthful first
      prepare to lose
      no tantrums this time
      go easy on me
      what does the winner get
      I'll only play if there's snacks
      you'll enjoy it once we start
      it talks to you, you'll see
  - intent: talk
    when: game
    lines: |
      any preferences, anyone
      what are you lot in the mood for
      hands up for {notgame}
      who's for {notgame}
      would you mind {notgame}, {name}
      is {notgame} all right with everybody or not
      {notgame} always ends in a row
      {stranger} is brilliant at {notgame}
      I've never won at {notgame}
      I can't choose between them
      whichever, I'm not fussed
      youngest chooses
      you picked last time
  - intent: talk
    when: names more
    lines: |
      hands up who's in
      any more takers, folks
      are you joining us, love
      do you want a go or are you watching
      ah go on, you'll play
      where's {stranger} got to
      does {stranger} want to play, do you think
      {stranger} said to start without him
      {stranger} is putting the baby down
      {stranger} never plays these things
      {stranger}, dinner's in the oven
      speak clearly when you say your name
      what do you want to be called
      you can't be called Poo
      how do you spell your name, {name}
      I've already said mine
      did it get you, {name}
      do we need a robot, do you think
  - intent: talk
    when: variants
    lines: |
      shall we be brave, guys
      anyone fancy a variant
      do you lot want {notvariant} or not
      {name}, would you mind {notvariant}
      {stranger} swears by {notvariant}
      I got slaughtered at {notvariant} last week
      didn't we do {notvariant} at Christmas
      they all sound complicated
      you decide, you know the game
      don't answer till we agree
  - intent: talk
    when: over
    lines: |
      victory is mine
      bow down
      we are the champions
      put that on the fridge
      I'd like to thank my family
      we'll never hear the end of this
      what a nail-biter
      that went quickly
      I was hammered
      second place isn't bad
      at least I beat {name}
      it was rigged
      I had bad cards
      beaten fair and square
      don't be a sore loser
      don't cry, you nearly won
      you're getting good, {name}
      my heart's pounding
      I haven't laughed so much in ages
      who's got the energy for another, anyone
      is it too late for one more, do you think
      ask your mother if there's time
  - intent: talk
    when: vote voted
    lines: |
      {name} and {name}, sit down
      {name} and {name}, elbows off the table
      {name} and {name}, stop fighting
      {name}, {name}, bedtime after this
      {name} and {name}, leave the cat alone
      {name} and {name} are doing the washing up
      {name} and {name}, shoes off
      {name} and {name}, keep it down
      {name} and {name}, phones away
      {name} and {name} want more juice
      {name} and {name}, share the crisps
      {name} and {name} have school tomorrow
      {name} and {name}, hands out of the bowl
      {name} and {name}, budge up
  - intent: talk
    when: play
    lines: |
      give {name} a napkin
      give {name} the {other}
      get {name} a drink
      give {name} some room
      pour {name} some water
      give {name} a hand with the plates
      the brakes went on my bike
      our old boiler packed in
      the wheel came off the buggy
      there was a hole in our old tent
