# Box talk in whole, loose sentences; model-written.
version: 1
examples:
  - intent: report
    when: result
    lines: |
      well {finder} {unmasked:saw right through} {spy} and {spy}
      you won't believe this but {finder} {unmasked:nailed} both of them
      {spy} and {spy} thought they were so clever and {finder} {unmasked:rumbled} them
      ugh, {finder} {unmasked:busted} us, it was {spy:me} and {spy}
      {finder}, who claims not to understand the game, just {unmasked:caught} {spy} and {spy}
      bro {finder} {unmasked:clocked} them instantly
      {name} only got one, but {finder} {unmasked:had the pair}
      give the points to {finder}, she {unmasked:got them both}
      not to brag but {finder:I} {unmasked:sussed} the two of them
      {spy} and {spy} had their {unmasked:cover blown} by {finder}
      {finder} and {finder} both {unmasked:sniffed them out}, I had nothing
      {finder} pointed at random and of course it was {unmasked:spot on}
      our resident Sherlock {finder} has {unmasked:cracked the case}
      {spy} and {spy} did {met:find each other} but {finder} {unmasked:got} them too
      it pains me to say it, {finder} was {unmasked:right on both}
      one finger on {spy}, one on {spy}, and {finder} was {unmasked:bang on}
      {unmasked:caught red-handed}, {spy} and {spy}, by {finder}
      well I never, little {finder} has {unmasked:found them out}
      three people {unmasked:worked it out}, {finder}, {finder} and {finder}
      {spy} giggled so {finder} {unmasked:twigged} it was him and {spy}
      we got absolutely {unmasked:cooked} by {finder}, {spy} and {spy:me}
      {finder} changed her mind at the last second and {unmasked:hit both}
      {name} was miles off, it's {finder} who {unmasked:figured it out}
      there's no fooling {finder}, he {unmasked:picked out} {spy} and {spy}
      the moles were {spy} and {spy} and {finder} {unmasked:dug them up}
      {finder} {unmasked:read them like a book}
      for once in his life {finder} {unmasked:got it right}
      I had {spy} but not {spy}, {finder} {unmasked:had both}
      two points to {finder} for {unmasked:rounding up} the whole ring
      we thought {finder} was asleep and she goes and {unmasked:unmasks} them
      {finder} and {finder:I} pointed the same way and we were {unmasked:right}
      {spy} was in cahoots with {spy} and {finder} {unmasked:smelled a rat} and got both
      the game's up for {spy} and {spy}, {finder} {unmasked:collared} them
      surprise surprise, {finder} {unmasked:spotted} them again
      even {finder} {unmasked:saw it}, that's how obvious {spy} and {spy} were
      {spy} and {spy} {missed:missed each other} and {finder} {unmasked:caught} them anyway, embarrassing
      my partner was {spy} and {finder} {unmasked:exposed} us both
      turns out {finder} had {unmasked:backed the right two}
      {finder} {unmasked:called it}, {spy} and {spy}
      it wasn't {name} who got them, it was {finder} who {unmasked:did}
      {spy} and the {spy:booklet}, and somehow {finder} {unmasked:guessed} that
      hats off to {finder} for {unmasked:pinning} it on {spy} and {spy}
      so {finder} {unmasked:got them}, oh and {finder} did too, sorry
      {finder} went {unmasked:two for two}, everyone else flopped
      thanks to my rubbish clue {finder} {unmasked:was onto} us both
      there I was pointing at {name} while {finder} {unmasked:bagged} the pair
      cards are over and {finder} {unmasked:had them dead to rights}
      long story short, {spy} and {spy}, {unmasked:nabbed} by {finder}
      I may be old but {finder:I} {unmasked:caught} both those rascals
      {finder} copied {finder} but fine, they both {unmasked:got it}
      the only one who wasn't fooled was {finder}, she {unmasked:named both}
      {spy} and {spy} got {unmasked:wrecked} by {finder}, no contest
      guess who {unmasked:found} them, {finder}, obviously
      {finder} had to go and ruin it by {unmasked:catching} {spy} and {spy:me}
      {name} got half, {name} got half, {finder} {unmasked:got the lot}
      it's a win for the innocents, {finder} {unmasked:fingered} {spy} and {spy}
      they lied their heads off and {finder} still {unmasked:tracked them down}
      {finder} said {spy} and {spy} and boom, {unmasked:it was them}
      the word was {other} and {finder} {unmasked:knew exactly} who had it
      {spy} and {spy}, subtle as a brick, {unmasked:spotted} by {finder} and {finder}
      good grief, {finder} has {unmasked:hit the nail on the head}
      put {finder} down as having {unmasked:solved} it
      the spies didn't last long, {finder} {unmasked:outed} them
      lucky old {finder} {unmasked:landed on both spies}
      nothing gets past {finder}, that's {spy} and {spy} {unmasked:caught}
      okay I confess, it was {spy} and {spy:me}, and {finder} {unmasked:saw us}
      {finder} totally {unmasked:owned} the spies, got both
      the ones who {unmasked:guessed right} are {finder} and {finder:me}
      {spy} and {spy} are {unmasked:toast}, courtesy of {finder}
      {finder} pointed at both her neighbours and they {unmasked:really were the spies}
      {spy} and {spy} {met:found each other} easy as pie and {safe:nobody} noticed
      we've been had, {spy} and {spy} {met:linked up}
      {spy} and {spy:I} {met:clicked} straight away and {safe:got away with it}
      those two sneaks {spy} and {spy} {met:pointed right at each other}
      it's telepathy, {spy} and {spy} {met:got each other} off one word
      while we all blamed {name}, {spy} and {spy} quietly {met:paired up}
      {name} only had one so {safe:that doesn't count}, and {spy} and {spy} {met:matched}
      mission accomplished for {spy} and {spy}, they {met:made contact}
      {spy} and {spy} {met:spotted each other} right under our noses
      well my dears, {spy} and {spy} {met:recognised one another} and we were {safe:none the wiser}
      great detective work everyone, {safe:not one} of us had it, {spy} and {spy} {met:connected}
      {spy} and {spy} {safe:flew under the radar} and {met:met up}
      {spy} and {spy} were {met:on the same wavelength}, we were {safe:clueless}
      {spy} picked {spy} and {met:vice versa}
      I had {spy}, {name} had {spy}, {safe:nobody} had both, and they {met:found each other}
      {spy} and {spy} {met:pulled it off}, I can't believe it
      butter wouldn't melt, but it was {spy} with {spy} and they {met:knew each other}
      {spy} {met:found the} {spy:booklet} and the rest of us {safe:got zilch}
      no cap, {spy} and {spy} {met:locked in} and {safe:no one} saw it
      the points go to {spy} and {spy}, they {met:picked each other} fair and square
      we {safe:fell for} the bluff from {name}, so {spy} and {spy} {met:got together}
      {spy:me} and {spy}, dream team, {met:found each other}, {safe:never suspected}
      a perfect heist from {spy} and {spy}, they {met:teamed up} {safe:undetected}
      by some miracle {spy} and {spy} {met:chose each other}
      they {met:got each other}, we {safe:didn't}, and they is {spy} and {spy}
      the two quiet ones, {spy} and {spy}, {met:worked each other out}
      I went for {name} and {name}, {safe:dead wrong}, it was {spy} and {spy} and they {met:synced up}
      {spy} and {spy} {safe:gave us the slip} and {met:joined forces}
      so annoying, I had one of two, and {spy} and {spy} {met:found one another}
      the spies {met:take it}, {spy} and {spy}, we were all {safe:barking up the wrong tree}
      one mention of {other} and {spy} and {spy} {met:had each other}, {safe:nobody} else did
      the lovebirds {spy} and {spy} {met:found each other}, what a shock
      {spy} and {spy} {safe:fooled the lot of us} and {met:hooked up}
      it was close but {safe:no one} had the pair and {spy} and {spy} {met:both got their partner}
      agents {spy} and {spy} {met:made the rendezvous}
      {spy} and {spy} {met:didn't miss}, unlike us who {safe:had no clue}
      I've no idea what happened but apparently {spy} and {spy} {met:identified each other}
      {name} {safe:didn't get them}, {safe:nor did} I, and {spy} and {spy} {met:pointed at one another}
      total shambles, it was {spy} and {spy} and {missed:nobody got anybody}
      {spy} and {spy} {missed:blew it} and we were {safe:no better}
      {spy} pointed at {name} {missed:instead of} {spy}, and {safe:nobody} caught them
      family of geniuses, {missed:not a single right answer}, the spies were {spy} and {spy}
      {spy:I} was with {spy} but he {missed:didn't pick me}, and the others {safe:were wrong} too
      {spy} and {spy} are {missed:still looking for each other} and we {safe:saw nothing}
      {spy} had {spy} but {missed:not the other way round}, and {safe:no one} got the pair
      we {missed:all drew a blank}, it was {spy} and {spy}
      worst spies ever, {spy} and {spy} {missed:couldn't even find each other}, {safe:nor could} we
      {name} had one, {name} had one, {safe:nobody} had both, and {spy} and {spy} {missed:messed up}
      fingers everywhere and {missed:none of it right}, {spy} was with {spy}
      oh dear, {spy} and {spy} {missed:never recognised each other} and we {safe:fared no better}
      {spy} and {spy:I} {missed:flubbed it}, luckily {safe:nobody} spotted us
      {spy} {missed:left} {spy} hanging, and the innocents {safe:got nothing}
      {spy} and {spy} were so subtle they {missed:lost each other}, and {safe:us too}
      epic fail, {missed:everyone whiffed}, {spy} and {spy} had the word
      {spy} {missed:didn't find the} {spy:booklet} and {safe:neither did} we
      ships in the night, {spy} and {spy} {missed:went right past each other}, {safe:uncaught}
      consolation point for the innocents, {spy} and {spy} {missed:got their wires crossed}
      {missed:nothing, zip, nada}, and it was {spy} and {spy}
      they sat side by side, {spy} and {spy}, and {missed:didn't notice}, {safe:nor did} anyone
      everybody went for poor {name}, and {spy} and {spy} {missed:picked wrong} too
      {spy} {missed:mistook} {name} for her partner, it was really {spy}, and {safe:no one} had them
      I hardly dare tell you, {missed:we all bombed}, it was {spy} and {spy}
      {name} nearly had them but {safe:no}, and {spy} and {spy} {missed:didn't connect}
      {spy} switched at the last moment and {missed:lost} {spy}, {safe:nobody} else got it
      the message {missed:never got through} between {spy} and {spy} and we were {safe:all at sea}
      {spy} and {spy} {missed:fumbled}, but at least they {safe:weren't caught}
      what a bunch of muppets, {missed:no one's right}, it was {spy} and {spy:me}
      {spy} and {spy} {missed:each went for an innocent} and the innocents {safe:accused each other}
      it's a {missed:washout all round}, we were looking for {spy} and {spy}
      {safe:nobody} found us, {spy} and {spy:me}, but we {missed:didn't find each other} either
      with a word like {other} no wonder {spy} and {spy} {missed:didn't click}, and we {safe:didn't get them}
      {spy:I} pointed at {spy} but that turnip {missed:pointed elsewhere}, and {safe:no one} busted us
      {finder} {unmasked:had their number} from the very first word
      {finder} has {unmasked:blown the whistle} on {spy} and {spy} and she's right
      {name} accused me, the cheek, while {finder} {unmasked:got the real two}
      it took {finder} all of two seconds to {unmasked:spot} {spy} and {spy}
      bad luck {spy} and {spy}, {finder} {unmasked:wasn't fooled} by either of you
      {finder} {unmasked:aced it}, {name} had one, {name} had none
      {spy} and {spy} tried their best but {finder} {unmasked:outsmarted} them
      it's {finder:me}, I'm the one who {unmasked:caught} them, thank you very much
      {spy} and {spy} were {unmasked:found out}, and we have {finder} to thank
      so annoying, {finder} {unmasked:guessed} it was {spy} and {spy:me}
      I bow down, {spy} and {spy} {met:sussed each other} {safe:without being} seen
      we were busy arguing and {spy} and {spy} just {met:found each other} and {safe:walked free}
      clean sweep for {spy} and {spy}, they {met:both pointed right}, {safe:none} of us did
      {spy} and {spy} {missed:were both way off}, and the rest of us {safe:only had one each}
      so it was {spy} and {spy}, and {missed:absolutely nobody} knew, not even them
  - intent: talk
    when: result
    lines: |
      right, my word is {other}, make of that what you will
      I'm going to go with {other}
      fine, {other}, I've got nothing better
      {other}, and don't look at me like that
      for me it's got to be {other}
      I was torn but I'll say {other}
      listen carefully, {other}
      you stole my word, okay {other} then
      I've found a great one, {other}
      my clue, my dears, is {other}
      I said {other}, not {other}
      {name} said {other} so I'm saying {other}
      let me throw {other} out there
      {other}, if you know you know
      second time round I'll have {other}
      after much thought, {other}
      got it, got it, {other}
      I reckon it's {name} and {name}
      {name} you've got spy written all over you
      {name} is being so sus right now
      look, {name} is blushing
      that {other} was very fishy, {name}
      if it's {name} and {name} I'll eat my hat
      watch {name} get it again
      I bet nobody finds them
      they'll never find each other with clues like that
      I'm going to catch you this time
      I think I've got one but not the other
      maybe {name} and {name} have already spotted each other
      imagine if {name} and {name} were the spies
      if {name} catches us we're done for
      it's not me, I swear
      have you worked it out, {name}?
      who was it that said {other}?
      what's {other} got to do with {other}?
      who are you going to point at?
      do you think {name} and {name} found each other?
      how on earth did you guess, {name}?
      why did you point at me?
      speak up {name}, love, I can't hear you
      {name} you're such a bad liar
      very subtle {name}, really
      no winking, you two
      stop peeking at my booklet
      {name} never finds anyone anyway
      hurry up {name}, I'm getting old here
      earlier it was {name} and {name} and we never noticed
      last time {name} got them in two words
      remember at Christmas when {name} caught everyone
      yesterday {name} and {name} found each other with {other}
      {name} was a spy the round before too
      that's three times I've been caught tonight
      it's usually {name} who gets it
      this chief is such a pain
      I can't think of anything with this constraint
      the chief won't like that word
      I preferred the old chief
      hasn't the chief got a funny moustache
      this number is cursed
      I can't find the line in my booklet
      these numbers are printed so small
      did everyone look at the right number
      yes, we are the champions
      I knew it, I knew it
      high five, partner
      I was this close
      oh, now the {other} makes sense
      should have trusted my gut
      well played, to be fair
      you should have said {other}, I'd have got it
      I nearly pointed at {name} as well
      I'll get you next time
      has anyone found the remote?
      {name} found the biscuits
      I missed the bus this morning
      {name} and {name}, stop squabbling
      put your finger down {name}, not yet
      keep your hands up so I can see
      either {name} is bluffing or I'm lost
      I wish I could be a spy for once
      a real spy would never say {other}
      {name} is pretending to have worked it out
      whoever gets it can have the last slice
      that's a dangerous game you're playing {name}
      I hope my partner's paying attention
      I'm ninety percent sure about {name}
  - intent: own_chief
    when: result
    lines: |
      so our chief wants {rule}, if you please
      I've flipped the chief card and it says {rule}
      brace yourself, the constraint this time is {rule}
      his lordship the chief demands {rule}
      we got the one who asks for {rule}
      just so you know, this round's chief is {rule}
      I'll read you the card, {rule}
      oh no, the chief wants {rule:things that sting}
      we drew a chief who's after {rule:stuff you can eat}
      this time we're only allowed {rule:kitchen things}
      let me get my glasses, the chief would like {rule:things that fly}
      all our words have got to be {rule:red}, chief's orders
      new chief, new nonsense, {rule}
      our card says {rule:bigger than a car}
      the boss only wants {rule:smelly stuff}
      {name} drew the chief and it's {rule}
      this'll be hard, the constraint is {rule:three syllables}
      forget your chief, ours says {rule}
      apparently we have to say {rule:cold things}, according to the card
      {rule}, that's what the chief wants
      {rule}, that's our constraint
      easy, the chief's asking for {rule:first names}
      the guy on the card wants {rule:things that make a noise}
      we've swapped chiefs, now it's {rule}
      everything has to be {rule:round} this round
      the lady on the card only likes {rule:shiny things}
      the theme we're stuck with is {rule}
      each clue must {rule:start with a vowel}, says the chief
      we have to stick to {rule:things in the sea}
      oh I forgot to tell you, the constraint's {rule}
      the card {name} just turned over says {rule}
      the chief has spoken, {rule}
      let me read it, let me read it, the chief wants {rule}
      this chief is really into {rule:sport}
      drum roll for the chief, and it's {rule}
      the chief won't take anything but {rule:verbs}
      put down {rule} for the chief
      I've got the chief right here and he's asking for {rule}
      ooh I like this one, she wants {rule:famous people}
      basically we've got to say {rule:expensive stuff}
      our own chief from the box insists on {rule}
      the rule on the card is {rule:fits in your pocket}
      we've been lumbered with {rule} as our constraint
      it's him again, the one who wants {rule}
      bear in mind our clues need to be {rule:alive}
      the top chief on the stack calls for {rule}
      if I'm reading this right the chief expects {rule:places}
      this tyrant is making us do {rule:wooden things}
      the constraint's changed, we're on {rule} now
      nothing but {rule} this round, the chief says so
  - intent: draw
    when: result
    lines: |
      fate has spoken, it's number {drawn}
      {name} pulled out {drawn} for the booklets
      everybody go to line {drawn}
      open your booklets at {drawn}
      this time we're going with {drawn}
      we landed on {drawn}, would you believe
      the cards came up {drawn}
      here's our number, {drawn}
      {drawn}, that's the one we just drew
      we've already drawn, it's {drawn}
      drum roll, number {drawn}
      never mind your number, we've got {drawn}
      I did the draw and got {drawn}
      we're all looking up {drawn}
      make a note that we're on line {drawn}
      {name} picked {drawn} so we'll use that
      we flipped the digits and it makes {drawn}
      mission number {drawn} for us
      ooh {drawn}, my lucky number, we're playing that
      we've settled on {drawn}
      it came out as {drawn}, dear
      this round's number is {drawn} if you must know
      the draw gave us {drawn}
      we ended up with {drawn} for the roles
  - intent: check_words
    when: result
    lines: |
      from now on listen to our words and tell us if they're allowed
      can you check what we say, some people are cheating
      keep an eye on the clues because {name} is pushing it
      we'd like you to vet every word
      be the referee on the words now
      we'll say our words to you and you okay them
      start following our clues please
      go back to checking the words
      pull us up whenever a word isn't valid
      we keep arguing, so you judge the words from here on
      would you make sure our words fit the chief
      turn the word checking on
  - intent: stop_checking
    when: clue given
    lines: |
      forget the words, we'll just tell you the result
      stop listening, we'll shout when we're done
      no need to check any more, we've got this
      we'll do the clues ourselves and report back
      this is too slow, quit following the words
      have a rest dear, we'll only tell you who won
      don't ask for our words any more
      turn the word checking off
  - intent: empty_pile
    when: inicio
    lines: |
      oh, there's nothing left on pile {pile}
      I just took the last one off {pile}
      pile {pile} has run dry
      we've polished off pile {pile}
      you can see the table where {pile} was
      {name} just finished pile {pile}
      pile {pile} is dead, no more cards
      we've hit the bottom of stack {pile}
      nothing to flip on this one any more
      that was the last card of pile {pile}
      ooh, that's a pile gone
      just so you know, {pile} is all used up
      we've cleaned out number {pile}
      zero cards on {pile} now
      there's a gap where pile {pile} used to be
      that stack's done for
  - intent: go_on
    when: paused
    lines: |
      come on then, next round
      okay we're over it, bring on the next one
      we've stopped laughing, you can move on
      hit us with the next mission
      enough chat, next round please
      everyone's seen it, let's keep it rolling
      on to the next one, dear
      right, deal the next round
