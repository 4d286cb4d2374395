# What the code needs to know about English. The French file explains each key.
version: 1
dictionary: wordfreq-en

articles: the a an some
fillers: uh um er and
links: of
article_kinds: {an: a}
openings: um | uh | er | well | so | okay so | oh | hey | right | erm | hmm | like
closings: please | then | thanks | mate | guys | I guess | yeah
constraints: >-
  dangerous | be edible | make a noise | be an animal | animals |
  an animal | things you can eat | edible | things that make noise | noisy |
  found in a house | found in nature | household objects | something dangerous | red | colours |
  jobs | countries or cities | verbs | first names | round | smaller than a NOUN | bigger than a
  NOUN | NOUN | to do with NOUN | something that flies | found in a NOUN | start with LETTER |
  beginning with LETTER | end in LETTER | without the letter LETTER | two syllables | rhyme with
  NOUN | smelly things | famous people | not alive | cold | very expensive | made of wood | brands
  | sports | something soft | food | stuff you can wear
adjectives: very_big really_small little tall big small old red black white green blue yellow angry hot cold fast giant magic wild golden
elisions: ""
liaisons: {}
pronounced: {inicio: Inissio, chiper: sheepay, voicegm: voice G M}

prompt: "a pencil, a table, clouds, window, drum, the river,"

irregular:
  antennae: antenna
  cacti: cactus
  children: child
  dice: die
  feet: foot
  geese: goose
  men: man
  mice: mouse
  oxen: ox
  people: person
  teeth: tooth
  women: woman

endings:
  - ['(?<![su])s', '']
  - ['(?<=[sxzho])es', '']
  - ['ies', 'y']
  - ['ves', 'f']
  - ['ives', 'ife']

numbers: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
  sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100}

commonplace: >-
  azure beige black blond blue brown color colour colourful crimson dark golden gray green grey indigo
  khaki maroon mauve orange pink purple red scarlet silver tan turquoise violet white yellow angle
  circle circular cone cube curve curved cylinder disc hexagon line oval pointed rectangle rectangular
  round semicircle shape sphere spiral square triangle triangular zigzag drawing item object picture
  stuff thing

prefixes: be de dis em en im in mis out over pre re un under
suffixes: >-
  e y able age al ance ary ation dom ed en er ery ess et ful hood ian ic ical ier ify ily ing ion
  ish ism ist ity ive ize less let like ly man ment ness or ous ship
affixes: ""

spellings: []

# English vowels cannot be told from their spelling, so only the consonants are merged.
vowels: aeiouy
sounds:
  - ["'", '']
  - ['^k(?=n)|^w(?=r)|(?<=m)b$', '']
  - ['ph', 'f']
  - ['wh', 'w']
  - ['t?ch', 'C']
  - ['c(?=[eiy])|z', 's']
  - ['ck?|q', 'k']
  - ['x', 'ks']
  - ['ee|ea(?!r)', 'I']

spelled:
  prompt: "Let me spell it. P E N C I L. D R U M. J O C K E Y. W A F T. B O X. G H Q S V Z."
  hesitations: uh um er
  alike: bdptv mn fs
  names: {
    be: b, bee: b, see: c, sea: c, dee: d, gee: g, eye: i, jay: j, kay: k, oh: o, pea: p, queue: q,
    are: r, tea: t, you: u, double you: w, ex: x, why: y, zed: z, zee: z, double: 2, two: 2,
    hyphen: '', dash: '', apostrophe: ''
  }
