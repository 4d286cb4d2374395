# What English speakers say to the referee in LINQ. The lines are model-written.
version: 1
examples:
  - intent: clue
    when: clue given
    lines: |
      {word}
      my word is {word}
      my word's {word}
      my clue is {word}
      I'll say {word}
      I say {word}
      I'd say {word}
      I'm going to say {word}
      I'm gonna go with {word}
      I'll go with {word}
      I'll go for {word}
      going with {word}
      let's go with {word}
      let's say {word}
      let's try {word}
      let me try {word}
      how about {word}
      what about {word}?
      maybe {word}
      {word}, I guess
      {word} I suppose
      {word}, I think
      {word} then
      go on then, {word}
      oh I don't know, {word}
      dunno, {word}
      erm... {word}
      hmm let me think, {word}
      hang on, hang on... {word}
      wait I've got it, {word}
      ooh I know! {word}
      got one: {word}
      I've got a good one, {word}
      right, my turn, {word}
      is it me? {word}
      oh it's my go, sorry, {word}
      me? okay {word}
      mine is {word}
      mine's {word}
      mine would be {word}
      for me it's {word}
      {word} for me
      {word} from me
      {word} is my word
      {word}, that's my clue
      {word}, final answer
      {word}, lock it in
      put {word}
      put me down for {word}
      write down {word}
      you can put {word} for me
      I choose {word}
      I pick {word}
      I'm picking {word}
      I'll have {word}
      I'll take {word}
      I'll do {word}
      I'll give you {word}
      I offer {word}
      I shall say {word}
      I think I'll plump for {word}
      I reckon {word}
      I want to say {word}
      I wanna do {word}
      can I say {word}
      can I have {word} please
      could I go with {word}?
      I'd like to play {word}
      the word I've chosen is {word}
      my first word is {word}
      second word, {word}
      my next one is {word}
      for my second clue I'll use {word}
      this time I'm saying {word}
      and my last word will be {word}
      clue: {word}
      the word {word}
      a {word}
      the {word}
      it's gonna be {word}
      it'll have to be {word}
      gotta be {word}
      just {word}
      quite simply {word}
      easy, {word}
      obviously {word}
      fine, {word}
      whatever, {word}
      like, {word}
      {word} lol
      {word}, why not
      {word}, there you go
      {word}, there, done
      {word}, that'll do
      {word}, make of that what you will
      {word}, good luck with that
      {word}, don't laugh
      {word} and I'm saying nothing more
      {word}, if that's allowed
      {word}, dear
      {word} mate
      {word}, your turn {name}
      {word}, over to you
      {word}. Next!
      {word}, as in {other}
      {word}, like the thing in the kitchen
      {word}, you know, like a {other}
      this is hard, okay, {word}
      you're going to think I'm mad but {word}
      bit of a stretch but {word}
      it's a bit rubbish but {word}
      don't judge me, {word}
      I'll play it safe with {word}
      I'm gonna risk it, {word}
      here goes nothing, {word}
      drumroll please, {word}
      all I can think of is {word}
      the first thing that comes to mind is {word}
      that makes me think of {word}
      in that case {word}
      well if {name} says {other} I say {word}
      after {other} I'll go {word}
      same as {name}, {word}
      I was going to say {other} but I'll say {word}
      {name} took mine so {word}
      {other}, no, {word}
      {other} no wait {word}
      {other}, actually no, make it {word}
      {other}... or rather {word}
      {other} or {other}... okay {word}
      I'll say {other}, sorry, {word}
      shush everyone, my word is {word}
      referee, my word is {word}
      computer, {word}
      Imma say {word}
      I'll throw in {word}
      I'm sticking with {word}
      {by}, {word}
      {by} says {word}
      {by} here, {word}
      it's {by}, my word is {word}
      this is {by} and I say {word}
      for {by}: {word}
      {word} for {by}
      {by}'s word is {word}
      {by} wants to say {word}
      {by} is going with {word}
      she says {word}
      he's saying {word}
  - intent: clue
    when: clue
    lines: |
      I said {word}
      I already said, {word}
      okay then {word} instead
      another one? {word}
      all right, one word, {word}
      I'll try again, {word}
  - intent: correct
    when: given
    lines: |
      no, {word}
      no no no {word}
      no I said {word}
      I said {word}
      I said {word}, not {last}
      not {last}, {word}
      no not {last}! {word}!
      {word}, not {last}
      it's {word} not {last}
      it was {word}
      no it's {word}
      nope, it was {word}
      nah I said {word}
      I didn't say {last}, I said {word}
      I never said {last}, it was {word}
      who said {last}? I said {word}
      {last}? no, {word}
      what do you mean {last}, it's {word}
      you misheard, {word}
      you misheard me it's {word}
      you heard wrong, I said {word}
      you've got it wrong, my word was {word}
      wrong, {word}
      wrong word, it's {word}
      that's not it, it's {word}
      that's not what I said, I said {word}
      that should be {word}
      it's meant to be {word}
      it's supposed to be {word}
      I meant {word}
      sorry I meant to say {word}
      oops, I mean {word}
      what I actually said was {word}
      actually it was {word}
      correction, {word}
      correct that to {word}
      change that to {word}
      change {last} to {word}
      can I change mine to {word}
      can you swap it for {word}
      replace {last} with {word}
      put {word} instead of {last}
      {word} instead
      make that {word}
      scratch that, {word}
      undo that, it's {word}
      cancel {last} and put {word}
      forget {last}, I want {word}
      I've changed my mind, {word}
      on second thoughts {word}
      wait no, {word}
      hang on I said {word}
      hold up, my word was {word}
      she said {word}
      he said {word}, not {last}
      no, {name} said {word}
      {name}'s word was {word}, not {last}
      I think she meant {word}
      are you deaf? {word}!
      clean your ears out, I said {word}
      no you silly machine, {word}
      close, but it's {word}
      almost, {word}
      not quite, {word}
      no dear, I said {word}
      listen to me, {word}!
      no, {word}, as in {other}
      it isn't {last}, it's {word}
      it wasn't {last} it was {word}
      it heard {last} but I said {word}
      for the last time, it's {word}
      my bad, I wanted {word}
      fix it, it should say {word}
  - intent: undo
    when: given
    lines: |
      no
      no no
      nope
      that's not my word
      I didn't say {last}
      not {last}
      no, not {last}
      I never said that
      that wasn't my clue
      I hadn't said my word yet
      I was only thinking out loud
      I wasn't talking to you
      can I change my word
      I want a different word
      take my word back
      let me pick another clue
      {last}? that's not what I said
      she didn't say {last}
      remove {last}
      I haven't had my go yet
  - intent: challenge
    when: given
    lines: |
      that's two words
      {last} is two words
      hey, that's not one word
      you can't say {last}
      {last} isn't allowed
      {last} isn't a word
      that's not even a real word
      she made that word up
      that doesn't fit the theme
      {last} has nothing to do with the theme
      that breaks the constraint
      {last} isn't dangerous
      since when is {last} an animal
      you can't eat a {last}
      that word shouldn't count
      I challenge {last}
      that's not a proper noun
      that's a whole phrase, not a word
      the chief wouldn't allow that
      that's the same family as the password
  - intent: challenge
    when: clue
    lines: |
      but it is one word
      it's got a hyphen, it counts
      it's a name so it's allowed
      but that does fit the theme
      my word was perfectly fine
      you should have accepted it
  - intent: vote
    when: vote voted
    lines: |
      {who} and {who}
      {who} {who}
      {who}, {who}
      I vote {who} and {who}
      I vote for {who} and for {who}
      I'm voting {who} and {who}
      vote {who} {who}
      my vote is {who} and {who}
      my votes go to {who} and {who}
      I accuse {who} and {who}
      I suspect {who} and {who}
      I name {who} and {who}
      I nominate {who} and {who}
      I pick {who} and {who}
      I choose {who} plus {who}
      I'll go with {who} and {who}
      I'm going for {who} and {who}
      I'm gonna say {who} and {who}
      I'd say {who} with {who}
      I think it's {who} and {who}
      I reckon it's {who} and {who}
      I bet it's {who} and {who}
      I guess {who} and {who}
      my guess is {who} and {who}
      my money's on {who} and {who}
      my suspects are {who} and {who}
      my gut says {who} and {who}
      I'm pointing at {who} and {who}
      I pointed to {who} and {who}
      I had {who} and {who}
      I've got {who} and {who}
      it's {who} and {who}
      it's got to be {who} and {who}
      it has to be {who} and {who}
      must be {who} and {who}
      definitely {who} and {who}
      probably {who} and maybe {who}
      {who} for sure, and then {who}
      {who} obviously and um {who}
      {who} and, oh I don't know, {who}
      {who} and {who}, no doubt about it
      {who} and {who} I think
      {who} and {who}, final answer
      {who} and {who}, hundred percent
      {who} and {who} are the spies
      {who} and {who} are so sus
      {who} and {who} are in it together
      {who} is in cahoots with {who}
      {who} is a spy and so is {who}
      {who}'s one and {who}'s the other
      the spies are {who} and {who}
      the two spies must be {who} and {who}
      for me it's {who} and {who}
      put me down for {who} and {who}
      one for {who} and one for {who}
      first {who}, second {who}
      {who} as well as {who}
      {who} along with {who}
      both {who} and {who}
      {who} and also {who}
      those two, {who} and {who}
      you, {who}, and you, {who}
      sorry {who}, it's you and {who}
      no idea, {who} and {who}
      wild guess, {who} and {who}
      eeny meeny, {who} and {who}
      let's say {who} and {who}
      go on then {who} and {who}
      how about {who} and {who}
      I'm calling out {who} and {who}
      I don't trust {who} or {who}
      I'm afraid it's {who} and {who}
      I should like to vote for {who} and {who}
      {who} because of {other}, and {who}
      {who} and {who} because they both said {other}
      {who} who said {other} and {who} who said {other}
      {who} keeps giggling so her and {who}
      same as {name}, {who} and {who}
      I agree with {name}, it's {who} and {who}
      unlike {name} I say {who} and {who}
      not {name}, so {who} and {who}
      it's not {name}, it's {who} and {who}
      {name} is innocent so I vote {who} and {who}
      {who} and {who}, definitely not {name}
      {who} and {name}, no, {who}
      {name}, no wait, {who} and {who}
      {name} and {name}, no sorry, {who} and {who}
      {who} and either {name} or {name}... {who}
      I thought {name} at first but {who} and {who}
      {who:me} and {who}
      {who} and {who:me}
      {who:myself} and {who}
      {who} and {who:myself}
      {who} and {who:I}
      it's {who:me} and {who}
      I vote {who:me} and {who}
      I vote for {who:myself} and {who}
      I name {who:myself} with {who}
      I'm pointing at {who:myself} and at {who}
      {who:me}, and my partner is {who}
      {who:I}'m a spy with {who}
      {who:I} am the spy and I think {who} is too
      {who:me} obviously, plus {who}
      {who:me} and hopefully {who}
      okay it's {who:me}, and the other one's {who}
      {who:me} and {name}, I mean {who}
      {who} and {who:the booklet}
      I vote {who:the booklet} and {who}
      {who:me} and {who:the spare booklet}
      {by} votes {who} and {who}
      {by} votes for {who} and {who}
      {by} here, I vote {who} and {who}
      it's {by}, I accuse {who} and {who}
      this is {by}, {who:me} and {who}
      {by} says {who} and {who}
      {by} is pointing at {who} and {who}
      for {by} it's {who} and {who}
      {by}'s vote is {who} and {who}
      {by} picked {who} and {who}
      she's voting for {who} and {who}
      it was {who} and {who}
      it was {who:me} and {who}
      the spies were {who} and {who}
      we were the spies, {who} and {who:me}
      {who:I} was a spy and so was {who}
      I confess, {who:me} and {who}
      you got us, {who} and {who:I}
  - intent: correct_vote
    when: voted
    lines: |
      no, {who} and {who}
      no I said {who} and {who}
      I said {who} and {who}, not {name}
      I meant {who} and {who}
      sorry, I mean {who} and {who}
      wait no, {who} and {who}
      actually make that {who} and {who}
      actually I'm changing to {who} and {who}
      change my vote to {who} and {who}
      can I change mine to {who} and {who}
      I'm switching to {who} and {who}
      I've changed my mind, {who} and {who}
      on second thought {who} and {who}
      scratch that, {who} and {who}
      correction: {who} and {who}
      not {name}, I said {who} and {who}
      no not {name} and {name}, {who} and {who}
      you misheard, it's {who} and {who}
      you got my vote wrong, it was {who} and {who}
      {who} and {who} instead
      put {who} and {who} instead of {name}
      keep {who} but swap {name} for {who}
      take off {name}, I want {who} and {who}
      I didn't vote {name}, I voted {who} and {who}
      oops, {who:me} and {who}
      no wait, I meant {who:myself} and {who}
      hang on, my vote should be {who} and {who:me}
      no she said {who} and {who}
      undo that, I vote {who} and {who}
      I take it back, {who} and {who}
      let me redo that, {who} and {who}
      my mistake, it's {who} and {who}
  - intent: undo
    when: voted
    lines: |
      no
      no wait
      I want to change my vote
      can I vote again
      that's not who I voted for
      I didn't say {name}
      cancel my vote
      I voted for the wrong person
      wrong names
      I hadn't voted yet
      that wasn't my vote, I was just talking
      let me redo my vote
  - intent: tell_password
    when: password
    lines: |
      {word}
      the password is {word}
      the password was {word}
      it was {word}
      it's {word}
      our word was {word}
      we had {word}
      we both had {word}
      I had {word}
      the secret word was {word}
      the code word's {word}
      my booklet says {word}
      it says {word} here
      {word} was the password
      {word}, of course
      {word}, obviously, that's why I said {other}
      password {word}
      believe it or not it was {word}
      the answer was {word}
      not {other}, it was {word}
      {other}, sorry no, {word}
      let me look, {word}
      ta-da, {word}!
      ours was {word}
      they had {word}
      the word we shared was {word}
  - intent: words_of
    when: linq
    lines: |
      what did {who} say
      what did {who} say again?
      what was {who}'s word
      what were {who}'s clues
      {who}'s words
      {who}'s first word please
      remind me what {who} said
      what has {who} said so far
      can you tell me {who}'s two words
      {who} said what?
      what did {who} put
      read out {who}'s clues
      I forgot what {who} said
      give me the words from {who}
      which word did {who} give last time round
      what did {who:I} say
      what was {who:my} first word
      what did {who} go with
  - intent: words
    when: linq
    lines: |
      the words
      what are the words so far
      read all the clues back
      can we hear the words again
      recap please
      give us a recap
      who said what
      what did everyone say
      what's been said so far
      go through everybody's words
      list the clues
      remind us of the words
      I've forgotten all the clues
      run through them one more time
      what words have we had
      what were the first lot of words
  - intent: constraint
    when: linq
    lines: |
      what's the constraint
      what's the theme
      what's the theme again
      what is the category this round
      who's the chief
      which chief have we got
      what does the chief want
      what did the mission chief say
      what do the words have to be
      does it have to be an animal
      is there a theme this time
      remind me of the restriction
      what's the boss's rule
      what kind of word does it need to be
      I forgot the theme
  - intent: spell
    when: clue given password
    lines: |
      I'll spell it
      let me spell it
      can I spell it for you
      shall I spell it
      I'm gonna spell it out
      I'd better spell that
      spelling
      I'll give you the letters
      letter by letter then
      do you want me to spell it
      you're not getting it, I'll spell it
      I want to spell my word
  - intent: roles
    when: linq
    lines: |
      I forgot my role
      what's my role
      show me my role again
      am I a spy
      am I a spy or not, I forget
      I've forgotten the password
      can I see the password again
      what was my secret word
      I didn't see my role
      I can't remember if I'm innocent
      let me check my role
      show the roles
      I need another look at my secret
      my role didn't come up
      what am I this round
      could I have another peek at my card
      I wasn't looking when it showed my role
  - intent: number
    when: linq
    lines: |
      which number
      what's the number
      what number was it again
      which number did you draw
      what number do we look up
      which line in the booklet
      what page are we on
      I missed the number
      say the number again
      was it number {n}?
      where do I look in my booklet
      what number do I open it at
  - intent: how_word
    when: linq
    lines: |
      how do I give a word
      what sort of word should I say
      how do clues work
      can I say two words
      does it have to be one word
      are names allowed
      can I use a proper noun
      do hyphenated words count
      can I say a word someone's already said
      what do I say if I'm not a spy
      what makes a good clue
      am I allowed a verb
      how many words do I give
      can my clue be anything
  - intent: how_vote
    when: linq
    lines: |
      how do I vote
      how does voting work
      how many people do I pick
      can I vote for myself
      do I have to name two
      who do the spies vote for
      when do we vote
      what do I say to vote
      explain the vote
      do we all point at the same time
      can I vote for just one person
      how do you accuse somebody
  - intent: how_score
    when: linq
    lines: |
      how do you score
      how do the points work
      how do I get points
      how many points for finding the spies
      what do the spies get if they find each other
      explain the scoring
      what if I only get one spy
      do innocents get points
      what happens if nobody guesses right
      what's a correct vote worth
      who scores when the spies miss
  - intent: how_family
    when: linq
    lines: |
      what's a family word
      what do you mean by family
      what counts as the same family
      can a spy say the password
      can I use part of the password
      which words are forbidden for spies
      how close to the password can you get
      explain the word family thing
      what if a spy says a related word
      is the plural of the password allowed
  - intent: how_hint
    when: linq
    lines: |
      what's the hint
      how does the hint work
      what is the hint for
      why did I get someone's name
      what's this name under my role
      does everybody get a hint
      explain the hint
      why does it tell me someone isn't a spy
  - intent: how_spare
    when: linq
    lines: |
      what's the booklet
      what is the spare booklet for
      how does it work with three
      can the booklet be a spy
      can I vote for the booklet
      who's the fourth player
      why is there an extra booklet
      does the dummy get a turn
      how do three people play this
  - intent: how_chief
    when: linq
    lines: |
      what's a mission chief
      what does the chief do
      how does the chief work
      what's a constraint
      explain the chief thing
      does the chief change every round
      do we all have to obey the chief
      what if my word doesn't fit the theme
      why is there a chief
  - intent: round
    when: linq
    lines: |
      which round is it
      what round are we on
      is this the first round or the second
      how many words are left
      how many more clues before we vote
      is this the last word
      have we been round twice
      do we go round again
      how many rounds have we played
      are we on the second word yet
      how many goes left
      is it time to vote yet
      how far into the round are we
  - intent: whose_turn
    when: vote voted
    lines: |
      who hasn't voted
      who still has to vote
      has everyone voted
      whose vote is it
      who votes next
      is it my turn to vote
