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
  - intent: clue
    when: clue given
    lines: |
      I'm after thinking of one, {word}
      ah sure look, {word}
      go on so, {word}
      {word} so
      {word}, that's grand
      I'll chance {word}
      I'll chance my arm with {word}
      we'll say {word} and leave it at that
      {word}, God forgive me
      would {word} do you
      what's the harm, {word}
      yeah nah, {word}
      righto, {word}
      chuck in {word}
      chuck {word} down for us
      I'll have a crack with {word}
      I'll give {word} a burl
      {word}, she'll be right
      {word}, too easy
      no dramas, {word}
      {word}, I reckon, ay
      bung down {word}
      stick {word} down
      pop {word} in for me would you
      whack {word} on the list
      jot down {word}
      mark me down as {word}
      I'll have a punt on {word}
      I'll have a stab, {word}
      I'll hazard {word}
      may I venture {word}
      I propose {word}
      I submit {word}
      I'd like to put forward {word}
      allow me to suggest {word}
      my contribution is {word}
      my humble offering, {word}
      I've settled on {word}
      I've decided on {word}
      I've landed on {word}
      I'm opting for {word}
      I'm leaning towards {word}, yes, {word}
      I came up with {word}
      I thought of {word}
      I'm thinking {word}
      I'm feeling {word}
      I'm rolling with {word}
      let's run with {word}
      we're going {word}
      I'm locking in {word}
      I'm dropping {word}
      hit 'em with {word}
      gimme {word}
      I'm fixing to say {word}
      y'all ready? {word}
      alrighty, {word}
      okey-doke, {word}
      shoot, I guess {word}
      heck, {word}
      what the hell, {word}
      sod it, {word}
      stuff it, {word}
      screw it, I'm saying {word}
      ugh, do I have to, {word}
      {word}, happy now?
      {word}, can I go now
      {word} or whatever
      {word}, I don't even care
      literally just {word}
      lowkey {word}
      okay hear me out, {word}
      {word}, if you know you know
      {word}, trust
      {word}, period
      {word}, end of
      {word}, full stop
      {word}, mic drop
      {word}, boom
      bam, {word}
      ta-da, {word}
      wait for it... {word}
      and the word is {word}
      ladies and gentlemen, {word}
      brace yourselves, {word}
      get this, {word}
      you'll love this, {word}
      try this on for size, {word}
      here's one for you, {word}
      here's mine, {word}
      here we go, {word}
      listen carefully, {word}
      one word: {word}
      in a word, {word}
      all I'll say is {word}
      I have only one thing to say and that's {word}
      I know, I know, {word}!
      I know one! {word}!
      my one is {word}
      my one's {word}
      I'm doing {word}
      I want {word}
      I choosed {word}
      I thinked of {word}
      can mine be {word}
      can it be {word}
      I want my word to be {word}
      um, um, um, a {word}!
      {word} because I like them
      {word}, 'cause it's my favourite
      {word}, is that a good one?
      {word}, did I do it right
      {word}, I thought of it all by myself
      is it my go, dear? {word}
      are we on me? {word} then
      oh you're waiting for me, {word}
      sorry, miles away, {word}
      sorry, mouth full, {word}
      keep your hair on, {word}
      all right all right, don't rush me, {word}
      I'm getting there, {word}
      back to me already? {word}
      do I just say it? {word}
      can it hear me? {word}
      into this thing? {word}
      I don't know if this is right but I'll say {word}
      I haven't the foggiest so {word}
      for want of anything better, {word}
      {word} is the best I can do
      {word} is all I've got
      {word} will have to do
      {word} springs to mind
      {word} just popped into my head
      {word} should do the trick
      {word} ought to throw them
      {word} gets my go
      {word} it is
      {word} it shall be
      {word} would be my choice
      {word}'s what I'm going with
      {word}, {word}
      {word}, yeah, {word}
      {word}, I said {word}
      {word}? yes, why not, {word}
      I'll say {word}, yep, {word}, that's mine
      my word, and it's a good one, is {word}
      my clue this round would have to be {word}
      my answer is {word}
      my hint is {word}
      my pick's {word}
      my entry is {word}
      word number two is {word}
      round two, {word}
      to kick us off, {word}
      I'll start with {word}
      I'll open with {word}
      I'll get the ball rolling with {word}
      I'll finish on {word}
      to round it off, {word}
      last but not least, {word}
      I'll follow that with {word}
      I'll add {word}
      I'll counter with {word}
      I see your {other} and raise you {word}
      building on {other}, {word}
      following on from {name}, {word}
      in the same vein, {word}
      on a totally different note, {word}
      sticking with the theme, {word}
      something dangerous, okay, {word}
      it has to fit the chief so {word}
      to keep you all guessing, {word}
      just to confuse {name}, {word}
      this one's for you {name}, {word}
      pay attention {name}, {word}
      {word}, and stop looking at me like that
      {word}, and no I won't explain
      {word}, my partner will get it
      {word}, it'll make sense later
      {word}, work that one out
      {word}, chew on that
      {word}, don't read too much into it
      {word}, no comment
      {word}, nudge nudge
      {word}, sorry, it's late
      {word}, and could someone pass the crisps
      {word}, now leave me alone
      {word}, who's next
      {word}, off you go {name}
      {word}, plural
      {word}, the noun
      {word}, the animal I mean
      {word}, all one word
      {word}, with a hyphen
      {word}, spelt the normal way
      {word}, hope that's not too obvious
      {word}, for better or worse
      {word}, for the craic
      {word}, my love
      {word}, pet
      {word}, honey
      {word}, cheers
      I had {other} but that's too obvious so {word}
      can't say {other}, so {word}
      not {other}, too easy, {word}
      tempted by {other} but no, {word}
      it's between {other} and {other}, I'll take {word}
      {other}, hang on, no, scrap that, {word}
      {other}, oh no I can't, {word}
      I'll go {other}, tell a lie, {word}
      since {other} has gone I'll use {word}
      you said {other} so I'm going to say {word}
      I'm going to, I'm going to go {word}
      my, my word, my word is {word}
      it's, oh what's it called, {word}
      let me put my glasses on, right, {word}
      okay so I've thought about this a lot and it's {word}, sorry everyone
      right, nobody laugh, I'm going with {word} and that's that
      well it's not very clever but I'll put {word} if nobody minds
      {by} said {word}
      {by} has chosen {word}
      {by} picks {word}
      {by}'s clue is {word}
      {by} would like {word}
      {by} whispered {word}
      {by}'s shy, her word's {word}
      {by} is in the kitchen but he says {word}
      I'm speaking for {by}, {word}
      on behalf of {by}, {word}
      put {word} down for {by}
      {word}, says {by}
      {word}, that's from {by}
      {by} again, I'll go {word}
      {by} speaking, {word}, over
      it's {by} and I'm going to try {word} this time
      the little one says {word}
  - intent: clue
    when: clue
    lines: |
      fine, make it {word}
      if I can't have that then {word}
      plan B, {word}
      second attempt, {word}
      is {word} any better
      okay, shorter, {word}
      picky, aren't you, {word} then
      I'll say it again, {word}
      didn't you hear me? {word}
      hello? I said {word}
      my new word is {word}
  - intent: correct
    when: given
    lines: |
      ah no, it was {word} I said
      no, ya eejit, {word}
      nah mate, {word}
      no you drongo, it's {word}
      no you muppet, I said {word}
      bro I literally said {word}
      oh my God, {word}, not {last}
      it's my accent, I said {word}
      it can't understand me, the word is {word}
      where did you get {last} from? {word}!
      how is that {last}, I said {word}
      {last}? I said nothing of the sort, {word}
      ha, {last}, no, it's {word}
      it thinks I said {last}, it's {word}
      it's put {last} and I wanted {word}
      it wrote down {last} instead of {word}
      you've mangled it, {word}
      you botched that, it's {word}
      you've got the wrong end of the stick, {word}
      you didn't catch it right, {word}
      you only got half of it, {word}
      you picked up the telly, my word's {word}
      that was {name} talking, my word is {word}
      I hadn't finished, it's {word}
      I was still thinking, my real word is {word}
      that was a joke, my actual word is {word}
      just kidding, {word}
      that slipped out, I want {word}
      slip of the tongue, {word}
      I misspoke, {word}
      I mumbled, sorry, {word}
      my mouth was full, it was {word}
      beg pardon, I ought to have said {word}
      excuse me, the word was {word}
      I think you'll find I said {word}
      I distinctly said {word}
      I definitely said {word}
      read my lips, {word}
      let me say it slowly, {word}
      once more, {word}, not {last}
      no, {word}, {word}!
      {word}! {word}! not {last}!
      sounds like {last} but it's {word}
      similar, but I said {word}
      nearly, it's actually {word}
      way off, I said {word}
      not even close, {word}
      nothing to do with {last}, it's {word}
      no, singular, {word}
      amend that to {word}
      switch mine to {word}
      update my word to {word}
      edit that, {word}
      overwrite it with {word}
      swap {last} for {word} please
      cross out {last} and write {word}
      rub that out and put {word}
      delete {last}, it's {word}
      bin {last}, I'll have {word}
      ditch that, I'm going {word}
      take back {last}, I prefer {word}
      is it too late to make it {word}
      could I have {word} rather than {last}
      I'd sooner have {word} actually
      ooh no, I've a better one, {word}
      wait, can I do {word} instead
      before {name} goes, change mine to {word}
      go back, mine was {word}
      sorry to interrupt but I said {word}, not {last}, thanks
      no no, he definitely said {word}
      what {name} said was {word}
      {name} meant {word}
      she's got a lisp, it's {word}
      he's trying to say {word}
      we all heard {word}, not {last}
      that's wrong, hers was {word}
      I didn't say that, I said {word}, silly
  - intent: undo
    when: given
    lines: |
      that's not it at all
      I said nothing like {last}
      where did it get {last} from, take it off
      {last} wasn't my word, I was asking for a drink
      that was the dog barking, not a clue
      it took {name}'s chatter as my word
      I haven't even spoken
      don't write that down
      don't put {last}
      I don't want {last} after all
      can I have my go again
      I regret that, let me choose again
      wipe my clue
      I withdraw my word
      oh no, it thinks {last} is my word
      you skipped me, I never gave one
  - intent: challenge
    when: given
    lines: |
      that's a sentence, that is
      there's a space in {last}
      {last} is not in the dictionary
      {last} isn't English
      no made-up words, ref
      you're letting {last} through?
      {last} can't be legal
      surely {last} is against the rules
      that's never one word
      he snuck two words in there
      {last} is off topic for the chief
      how is {last} dangerous
      that's not in the category
      {last} ignores the theme completely
      disallow {last}
      foul, that's three words
      make her pick another, that doesn't fit
      I'm calling foul on {last}
  - intent: challenge
    when: clue
    lines: |
      it's all one word, look it up
      it's a compound, that's allowed
      it's a place, places count
      but it's in the dictionary
      it can be dangerous, actually
      you let {name} have one just like it
      there's nothing wrong with my clue
  - intent: vote
    when: vote voted
    lines: |
      I'm dobbing in {who} and {who}
      I reckon {who} and {who}, hey
      yeah nah it's {who} and {who} for sure
      {who} and {who}, dead set
      {who} and {who} are dodgy as
      {who} and {who}, the pair of chancers
      ah it's {who} and {who}, so it is
      I'd put the house on {who} and {who}
      I'd bet my life it's {who} and {who}
      a tenner says {who} and {who}
      ten bucks on {who} and {who}
      I'll wager {who} and {who}
      I'll plump for {who} and {who}
      I'll have a punt on {who} and {who}
      stab in the dark, {who} and {who}
      pure guesswork, {who}, {who}
      at random, {who} and {who}
      by elimination it's {who} and {who}
      that leaves {who} and {who}
      it can only be {who} and {who}
      all signs point to {who} and {who}
      the evidence says {who} and {who}
      I deduce that it's {who} and {who}
      elementary, {who} and {who}
      my verdict is {who} and {who}
      I find {who} and {who} guilty
      guilty: {who}, {who}
      the culprits are {who} and {who}
      the impostors are {who} and {who}
      the moles are {who} and {who}
      the traitors are {who} and {who}
      our secret agents are {who} and {who}
      the baddies are {who} and {who}
      arrest {who} and {who}
      lock up {who} and {who}
      I denounce {who} and {who}
      I hereby accuse {who} along with {who}
      I blame {who} and {who}
      I'm grassing up {who} and {who}
      I'm ratting out {who} and {who}
      I'm onto {who} and {who}
      I've rumbled {who} and {who}
      I've sussed it, {who} and {who}
      cracked it, it's {who} with {who}
      busted, {who} and {who}
      caught you, {who} and {who}
      game's up, {who} and {who}
      I smell a rat, {who} and {who}
      I have a hunch about {who} and {who}
      I've a funny feeling it's {who} and {who}
      something tells me {who} and {who}
      I'm convinced it's {who} and {who}
      I'm fairly certain about {who}, less so {who}
      I'm leaning {who} and {who}
      I'm inclined to say {who} and {who}
      I'll settle for {who} and {who}
      I'm locking in {who} and {who}
      I cast my vote for {who} and {who}
      my ballot says {who}, {who}
      {who} and {who} get my vote
      my two are {who} and {who}
      my picks would be {who} and {who}
      my finger's on {who} and the other on {who}
      left hand {who}, right hand {who}
      mark down {who} and {who}
      stick me down for {who} and {who}
      give me {who} and {who}
      suspect one {who}, suspect two {who}
      {who} slash {who}
      {who} together with {who}
      {who} followed by {who}
      {who}, and for the second, {who}
      {who} and I suppose it'll have to be {who}
      {who} without a doubt, and I'll throw in {who}
      {who}, and I hate to say it, {who}
      {who} and, forgive me darling, {who}
      {who} and her accomplice {who}
      {who} and his sidekick {who}
      {who} is working with {who}
      {who} has been signalling to {who}
      {who} and {who} are linked
      {who} and {who} know the password
      {who} and {who} had the same idea, so them
      {who} and {who}, their words matched too well
      {who} and {who}, it's written all over their faces
      {who} and {who}, look at them
      {who} and {who}, prove me wrong
      {who} and {who}, fight me
      {who} and {who}, no cap
      {who} and {who}, obvs
      {who} and {who}, can I go now
      {who} and {who}, I rest my case
      {who} and {who}, no offence
      {who} and {who}, but I'm probably wrong
      {who} and {who}, same as everybody
      {who} and {who} again
      it's giving {who} and {who}
      it's so obviously {who} and {who}, come on
      you're a spy {who}, and you are too {who}
      I think {who} is a spy and {who} is a spy
      I want {who} and I want {who}
      can I pick {who} and {who}
      {who} 'cause he laughed and {who} 'cause she's red
      is it {who} and {who}? that's my vote
      do I say it now? {who} and {who}
      oh is it me, well, {who} and {who} I dare say
      two names, is it? {who} and {who}
      I haven't followed a thing but put {who} and {who}, dear
      if I have to choose, {who} and {who}
      gun to my head, {who} and {who}
      after careful thought I'm going for {who} and {who}, thank you
      {other} gave it away, {who} and {who}
      the password's {other} so it's {who} and {who}
      {who} for saying {other} and {who} for saying {other}
      nobody says {other} by accident, {who} and {who}
      {name} is too clueless, so {who} and {who}
      I'm ruling out {name}, which gives {who} and {who}
      {name}'s bluffing, it's really {who} and {who}
      I trust {name}, so {who} and {who}
      forget {name}, it's {who} and {who}
      you're all wrong about {name}, I say {who} and {who}
      I'm copying {name}, {who} and {who}
      {who} and {name}, tell a lie, {who}
      {who}, and not {name} but {who}
      {name}, no, sorry love, {who} and {who}
      torn between {name} and {name} but I'll go {who} and {who}
      whoever said {theirs} and {who}
      {who} and whoever said {theirs}
      the one who said {theirs} and {who}
      {who} and the one that said {theirs}
      I vote for the person who said {theirs} and for {who}
      the {theirs} person and the {theirs} person
      {who} and the {theirs} guy
      the {theirs} lady and {who}
      mister {theirs} and {who}
      whoever came up with {theirs}, plus {who}
      the ones who said {theirs} and {theirs}
      I accuse whoever gave {theirs} and whoever gave {theirs}
      your man who said {theirs} and {who}
      old mate who said {theirs}, and {who}
      him that said {theirs} and her that said {theirs}
      who was it said {theirs}? them and {who}
      it's {who} with whoever had {theirs}
      my vote goes to the player with {theirs} and to {who}
      {who:me} and whoever said {theirs}
      {who:myself} and the one who put {theirs}
      the person that said {theirs} and {who:me}
      {who:yours truly} and {who}
      {who} and {who:yours truly}
      {who:meself} and {who}
      it's {who:myself} and {who}, lads
      guilty as charged, {who:me} and {who}
      cards on the table, it's {who:me} and {who}
      surprise, it's {who:me}, with {who}
      {who:I}'m one and {who} is the other
      {who:I}'m the spy and my buddy is {who}
      {who:I} had the password and I think {who} did
      {who:me}, and please let it be {who}
      {who:me} and, fingers crossed, {who}
      one finger at {who:me}, one at {who}
      {who} is my partner, so {who:me} and her
      I'll own up, {who:me} and {who}
      I'm coming clean, {who} and {who:me}
      {who:me} and {name}, no hang on, {who}
      {who} plus {who:the spare booklet}
      I reckon it's {who:the booklet} with {who}
      nobody matched so {who:me} and {who:the booklet}
      {by} accuses {who} and {who}
      {by} suspects {who} and {who}
      {by} reckons {who} and {who}
      {by} thinks it's {who} and {who}
      {by} went for {who} and {who}
      {by} has chosen {who} and {who}
      {by} pointed at {who} and {who}
      {by}'s got her fingers on {who} and {who}
      {by} wants {who} and {who}
      {by} told me to say {who} and {who}
      voting for {by} while he's out, {who} and {who}
      on behalf of {by}, {who} and {who}
      put {by} down for {who} and {who}
      {who} and {who}, that's from {by}
      {by} speaking, my suspects are {who} and {who}
      {by} again, I'm going {who:me} and {who}
      the real spies are {who} and {who}
      turns out it was {who} and {who}
      {who} and {who} had the word
      {who} and {who} have owned up
      hands up, it was {who:me} and {who} all along
  - intent: correct_vote
    when: voted
    lines: |
      ah wait now, make it {who} and {who}
      nah scrap that, {who} and {who}
      hold the phone, I want {who} and {who} instead
      I panicked, I meant {who} and {who}
      I got the names muddled, {who} and {who}
      I said the wrong name, it's {who} and {who}
      slip of the tongue, {who} and {who}
      I always mix them up, I mean {who} and {who}
      is it too late to switch to {who} and {who}
      can I swap to {who} and {who}
      amend my vote, {who} and {who}
      update mine to {who} and {who}
      new vote from me, {who} and {who}
      revote, {who} and {who}
      I retract that, {who} and {who}
      ignore what I said, {who} and {who}
      forget my last vote, put {who} and {who}
      cross that out, it's {who} and {who}
      come to think of it, make mine {who} and {who}
      having slept on it, change me to {who} and {who}
      I'd rather have {who} and {who} after all
      just kidding, my real vote is {who} and {who}
      psych, it's really {who} and {who}
      no no no, I want {who} and {who}
      drop {name}, make it {who} and {who}
      leave {who} in but change {name} to {who}
      still {who}, but {who} rather than {name}
      {who} stays, {name} goes, add {who}
      replace {name} with {who} and keep {who}
      sorry {name}, I'm changing, {who} and {who}
      {name} just smirked, I'm switching to {who} and {who}
      you heard {name} but I said {who} and {who}
      that's not what I voted, it's {who} and {who}
      I was pointing at {who} and {who}, not {name}
      he meant {who} and {who}
      she's changed her mind, she wants {who} and {who}
      I forgot I'm a spy, change it to {who:me} and {who}
      I should have said {who:myself} and {who}
      correction, whoever said {theirs} and {who}
      no wait, make it {who} and the one who said {theirs}
      before {name} votes, change mine to {who} and {who} please
  - intent: undo
    when: voted
    lines: |
      I've had second thoughts about my vote
      withdraw my vote
      don't count that vote
      that was only a guess out loud, take it off
      I blurted out the wrong two
      can I pick different people
      I didn't mean {name}
      I want another go at voting
      wipe mine, I wasn't ready
      it took that as my vote, no
  - intent: tell_password
    when: password
    lines: |
      the magic word was {word}
      the big secret was {word}
      our secret's {word}
      the word we were given was {word}
      we got {word}
      we were both on {word}
      we were hinting at {word}
      we were trying to get across {word}
      all that was about {word}
      it was {word} the whole time
      it was only {word}
      it was {word}, you numpties
      {word}, how did you not get it
      {word}, hence {other}
      {word}, get it now?
      {word}, would you believe
      {word}, duh
      {word}, wasn't it {name}
      drum roll, {word}
      I can now reveal it was {word}
      are you ready, it's {word}
      mine says {word}
      my card has {word}
      number {n} is {word}
      next to the number it says {word}
      I've got {word} written here
      according to the booklet, {word}
      hang on, glasses, it reads {word}
      {name} and I had {word}
      {name} says it was {word}
      the spies had {word}
      the spy word is {word}
      the codeword was {word}, spelt like it sounds
      you thought {other} but it was {word}
      close, it was actually {word}
      I said {word}
      {word}, yes, {word}
      sure it was {word}
      for the record the password was {word}, thanks
  - intent: words_of
    when: linq
    lines: |
      what was it {who} came out with
      what did {who} come up with
      what was {who}'s again
      what's {who} got down
      what have you got for {who}
      I missed {who}'s word
      I didn't hear {who}'s clue
      {who} mumbled, what was the word
      I can't remember what {who} gave us
      refresh my memory on {who}
      jog my memory, {who}'s clues
      just {who}'s, please
      and {who}, what did she say
      what about {who}'s words
      repeat {who}'s clue
      say {who}'s word again
      read me back {who}
      did {who} say {other} or {other}
      was it {other} that {who} said
      what did {who} open with
      what was {who}'s second one
      what word did {who} use
      which two did {who} play
      before I vote, what were {who}'s words
      I was in the kitchen when {who} went, what was it
      what's this {who} said, now
      I've forgotten {who:my} own word
      remind me what {who:I} put first time
      what have {who:I} said already
  - intent: words
    when: linq
    lines: |
      give us the whole list
      rattle them off again
      reel off the clues
      all the clues from the top
      take it from the top, who said what
      sum up the words for me
      I need to hear everyone's before I vote
      I can't keep all these words in my head
      I've lost track of who said which
      what's everybody put
      what have the others said
      go round the table with the words
      a quick rundown of the clues
      refresh our memories on the words
      what have we got so far
      let's hear them all
      who was it that said {other}
      who gave {other}
      whose word was {other}
      what were the clues again, love, slowly
      can you play back the words
      summary of the clues please
  - intent: constraint
    when: linq
    lines: |
      what's the topic
      what subject are we on
      what's the condition this time
      what's the twist this round
      what's the special rule again
      what are the chief's orders
      what's the boss after
      who's in charge this round
      what did the gaffer want
      is it still dangerous things
      has the theme changed
      what does my word have to fit
      must it be something you can eat
      what sort of thing did it have to be again
      I missed the category
      it has to be a what?
      read the chief's card again
      what's the requirement
  - intent: spell
    when: clue given password
    lines: |
      I'll do it in letters
      it's easier if I spell it
      would it help if I spelled it
      let me sound it out letter by letter
      take this down, I'm spelling it
      here's how it's spelt
      spelling mode
      can I just give you the spelling
      it'll never get it, spell it out for it
      I'll have to spell it, won't I
      one letter at a time then
      ready for the letters?
      she's going to spell it
      it's a funny word so I'll spell it
  - intent: roles
    when: linq
    lines: |
      which side am I on
      am I a goodie or a baddie
      was I the spy this time or last time
      my role's gone clean out of my head
      I've blanked on the password
      the secret word's slipped my mind
      I tapped too fast and missed my role
      it vanished before I read it
      bring my role back up
      whisper my role again
      can I double-check what I am
      let me re-read my secret
      {name} has forgotten her role
      {name} needs to see his card again
      he doesn't know what he is
      I didn't have my glasses on for the roles
      pass the roles round again
      what am I supposed to be
      sorry, senior moment, what was my role
      I didn't hear mine in the earphone
      remind me privately who I am
  - intent: number
    when: linq
    lines: |
      what number are we on
      which entry do we read
      which row was it
      what number came up
      what was drawn
      number what?
      did you say {n} or {n}
      I've lost my place in the booklet
      what do we turn to
      give us the number once more
      {name} didn't get the number
      is it still {n}
      read out the booklet number
      I think I looked at the wrong line, which is it
  - intent: how_word
    when: linq
    lines: |
      are brand names okay
      can it be a place
      is a city allowed as a clue
      can I use a person's name
      would a film title count
      are foreign words allowed
      can I say it in Irish
      is slang all right
      can I make a word up
      do numbers count as words
      can I do an abbreviation
      are adjectives okay
      does it need to be a noun
      is ice cream one word or two for you
      can I use a phrase
      can I give the same clue twice
      is it okay to copy someone's word
      am I allowed to rhyme
      can I do a noise instead
      are rude words allowed
      what kind of thing am I meant to come up with
      how am I supposed to give a clue without the password
      do I just say any old word
      what are the rules for clues
      is there anything I'm not allowed to say
      should my word be obvious or not
  - intent: how_vote
    when: linq
    lines: |
      is it two names or one
      do I point or say it
      how do we do the pointing bit
      what do I do at the vote if I'm a spy
      does a spy have to name themselves
      can I abstain
      do I have to vote if I have no idea
      can I name the same person twice
      is the vote secret
      are we allowed to change votes
      can we discuss before voting
      do we vote one by one
      who am I meant to be picking
      how do I tell you my suspects
      talk me through the voting
      does the order of the names matter
  - intent: how_score
    when: linq
    lines: |
      what's in it for the innocents
      how much do the spies earn
      do I get anything for one right
      do you lose points for a wrong guess
      is there a penalty for being caught
      what if the spies find each other but get caught
      how are points handed out
      break down the scoring for me
      I don't follow the points system
      when is it two points and when is it one
      do both spies score
      do I get points for guessing the password
      can everybody score in one round
      what do we get if we catch them
  - intent: how_family
    when: linq
    lines: |
      what does same family mean
      is a word with the same root banned
      can a spy add ing to the password
      can the password be inside my word
      are synonyms of the password okay
      what's too close to the secret word
      what's the penalty for saying the password
      what if an innocent says the password by luck
      do derived words count as family
      I don't get the family rule
  - intent: how_hint
    when: linq
    lines: |
      it gave me a name, what does that mean
      what do I do with the name I was shown
      is the person in my hint definitely innocent
      do spies get a hint too
      why are there hints with seven players
      what's the Indice
      can I tell people my hint
      how am I meant to use the hint
  - intent: how_spare
    when: linq
    lines: |
      there's only three of us, who's the other spy
      what if my partner is the booklet
      why doesn't the booklet say a word
      does the spare booklet get points
      what's this ghost player
      how can a booklet be guilty
      explain the empty seat
      does the booklet vote
      what's the deal with the spare one
  - intent: how_chief
    when: linq
    lines: |
      is the chief one of us
      what's the point of the mission chief
      does the theme apply to spies as well
      who picks the constraint
      how many chiefs are there
      what happens if you disobey the chief
      is the theme for both words
      how strict is the theme
      I don't understand this chief business
  - intent: round
    when: linq
    lines: |
      is this lap one or two
      first time round or second
      do I get another word after this
      is this my last clue
      how long until the vote
      are we nearly at the voting
      how many people still have to give a word
      has everyone had two goes
      is there another lap
      where are we up to in the round
      is this round three already
      what number round is this
      how many clues have we done
      are we halfway yet
      do we vote after {name}
  - intent: whose_turn
    when: vote voted
    lines: |
      whose vote are you missing
      who's left to vote
      have I voted yet
      did you get my vote or is it still me
      is {name} the last to vote
      who's holding up the vote
      do I vote now or after {name}
      are all the votes in
  - intent: same_vote
    when: voted
    lines: |
      same
      same here
      ditto
      same for me
      same as {who}
      the same two
      I'll go with the same
      what {who} said
      I'm copying {who}
      me too, same vote
      same vote
      I vote the same as {who}
      likewise
      put me down for the same
      I'm with {who} on this one
      {by}, same
      exactly the same
      same two for me
      I'll copy that vote
      snap, same as {who}
  - intent: vote
    when: vote voted
    lines: |
      whoever said {theirs} and {theirs}
      {who} and the one who said {theirs}
      {who:my} partner is {who}
      {who} looks shifty and so does {who}
  - intent: clue
    when: clue given
    lines: |
      {word}, your turn {name}
      {word}, over to you {name}
      {word} {again}
      {word}, deal with it
  - intent: correct
    when: given
    lines: |
      it was {word}, not {last}
      it's {word}, not {last}
      that was {word} and not {last}
  - intent: clue
    when: clue given
    lines: |
      my word is, believe it or not, {word}
      my word is, oddly enough, {word}
      my word is, let me think, {word}
      my word is, obviously, {word}
      my clue is, predictably, {word}
