# What the code needs to know about French.
version: 1
dictionary: lexique

articles: le la les l' un une des du de d'
# Dropped from a claim or a vote, like the articles.
fillers: euh heu hum ben bah et alors a à
# They join the words of one name, as in "sac à dos".
links: de d' du des à a au aux en
# Articles that understanding takes as one, whatever their gender and number.
article_kinds: {la: le, les: le, l: le, une: un, des: du, d: de}
# Added to the example lines, which need not hold them. An adjective with a dash stands first.
openings: euh | bah | ben | alors | bon | bon alors | euh bah | eh | hé | oh | ah | hum | bon ben | du coup | allez
closings: s'il te plaît | s'il vous plaît | hein | quoi | là | stp | merci | alors | du coup | hein quoi
constraints: >-
  dangereux | se manger | faire du bruit | se trouver dans une maison | être un animal | des animaux |
  un animal | des trucs qui se mangent | comestible | des choses qui
  font du bruit | bruyant | dans la maison | dans la nature | des objets de la maison | des choses
  dangereuses | rouge | des couleurs | des métiers | des pays ou des villes | des verbes | des
  prénoms | rond | plus petit qu'une NOUN | plus grand qu'un NOUN | des NOUN | NOUN | un rapport
  avec le NOUN | quelque chose qui vole | ce qu'on trouve dans un NOUN | commencer par LETTER |
  des mots en LETTER | finir par LETTER | sans la lettre LETTER | deux syllabes | rimer avec NOUN
  | des choses qui sentent mauvais | des personnages célèbres | pas vivant | des choses qui se
  boivent | froid | très cher | en bois | des marques | des sports | quelque chose de doux | les
  NOUN et les NOUN | de la nourriture | un truc qu'on peut porter
adjectives: >-
  très_gros- tout_petit- très_long très_fort grosse- petite- grande- belle- vieille- blanche verte
  gros- petit- grand- beau- vieux- bon- rouge noir blanc vert bleu jaune méchant chaud froid rapide
  géant magique sauvage doré brûlant volant perdu cassé glacé couchant électrique pointu rond
elisions: l' d' j' c' qu' m' n' s' t'

# Shown to Whisper as what was said before, so that it expects single French words. Uncommon ones
# serve best: it then guesses less from frequency.
prompt: >-
  brouette, un hérisson, une enclume, marronnier, des oursins, bretelle, la cigogne, un gouvernail,
  coquillage, une luciole, grenier, un tabouret, une louche, artichaut, un accordéon, sorcier, une
  horloge, un phoque, toboggan, une huître, un outil,

irregular:
  yeux: oeil
  cieux: ciel

# From a plural or a feminine to its lemma, for words that the dictionary lacks.
endings:
  - ['[sx]', '']
  - ['aux', 'al']

# A number in words is the sum of its parts. No accents.
numbers: {
  zero: 0, un: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9,
  dix: 10, onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20,
  trente: 30, quarante: 40, cinquante: 50, soixante: 60, septante: 70, quatre vingt: 80,
  quatre vingts: 80, huitante: 80, nonante: 90, cent: 100}

# They never count in an INICIO triple, on any deck.
commonplace: >-
  argenté azur beige blanc bleu blond bordeaux brun clair coloré couleur doré foncé fuchsia gris
  indigo jaune kaki marron mauve multicolore noir ocre orange orangé pourpre rose rouge roux turquoise
  vert violet allongé angle arrondi carré cercle circulaire cône courbe courbé cube cylindre
  demi-cercle disque forme hexagone ligne losange ovale pointu rectangle rectangulaire rond sphère
  spirale trait trapèze triangle triangulaire zigzag bidule chose dessin image machin objet truc

# Derivation, for passwords with no written family. No accents.
prefixes: a ad anti co con de des dis e em en entre ex im in inter mal par pre r re sous sur trans
suffixes: >-
  e a o s able ade age aie aille aire ais aison al ale ance ant ante ard asse at ateur ation atoire
  atre atrice ature ee eau el ele elet elette ement ence ent er eraie erie eron esque esse et ette
  eur euse eux ible ien ienne ier iere if ifier ille iller illon in ine ion ique ir iser isme
  issage issant issement iste ite itude ive oir oire ois on onner onnier ot otte ture u ure
# Other pieces that the dictionary's decompositions hold, and that make no family.
affixes: >-
  après archi arrière auto avant bio contre demi extra faux forme gène grand graphe graphie hyper
  logie mane mètre micro mono multi non ose petit poly post pré quasi saint semi super télé ton tout
  tri type ultra uni âge ité

# Words that the voices get wrong, respelt for them alone. LINQ would rhyme with "cinq".
pronounced:
  linq: Linnk
  dos: dô
  voicegm: voïss G M

# The dictionary has no ligatures.
spellings:
  - ['oe(?=[ui])', 'œ']

# Spelling to sound, for words that the dictionary lacks. The first rule that matches wins, and a
# letter that no rule matches stands for itself. V is any vowel. The sounds are Lexique's:
# @ an, § on, 5 in, 2 eu, u ou, y u, S ch, Z j.
vowels: aeiouyàâäéèêëîïôöùûü
sounds:
  - ["'", '']
  - ['(?<=[V])[dpt]s?$|(?<=[Vnr])[sxz]$|(?<=[nr])[cdgt]s?$|(?<=..)s$', '']
  - ['e?au', 'o']
  - ['(?:oe|e)[uû]ill?|(?<=[cg])ueill?|oeill?', '2i']
  - ['(?:oe|e)[uû]', '2']
  - ['ouill', 'ui']
  - ['a(?:ill|il(?=s?$))|aï', 'ai']
  - ['e(?:ill|il(?=s?$))|[ae]y(?=[V])', 'ei']
  - ['ill', 'i']
  - ['oin(?![Vn])', 'u5']
  - ['oy(?=[V])', 'uai']
  - ['o[iîy]', 'ua']
  - ['o[uùû]|oo|w', 'u']
  - ['(?<=[iéy])en(?=s?$)', '5']
  - ['(?:[ae]?[iîy]|u)(?:n(?![Vnh])|m(?=[bp]))|[ae]?[iy]m(?=s?$)', '5']
  - ['um(?=s?$)', 'om']
  - ['[ae](?:n(?![Vnh])|m(?=[bp]))', '@']
  - ['o(?:n(?![Vnh])|m(?=[bp]))', '§']
  - ['[ae][iîy]', 'e']
  - ['(?<=...)e[rz]s?$|ets?$|(?<=^.)es$', 'e']
  - ['es?$', '']
  - ['[éèêë]|e(?=x|[^V]s?$|(?!ch|ph|gn|[bcdfgptv][lr])[^V][^V])', 'e']
  - ['e', '']
  - ['ch(?=[lnr])|ck|qu?', 'k']
  - ['s?ch|sh', 'S']
  - ['ph', 'f']
  - ['h', '']
  - ['s?c(?=[eiyéèêîï])|ç|ss|(?<!s)t(?=ion)', 's']
  - ['c', 'k']
  - ['gn', 'ni']
  - ['gu(?=[eiyéèêî])', 'g']
  - ['g(?=[eiyéèêîï])|j', 'Z']
  - ['(?<=[V])s(?=[V])', 'z']
  - ['^x|(?<=^e)x(?=[V])', 'gz']
  - ['x', 'ks']
  - ['[àâä]', 'a']
  - ['[yîï]', 'i']
  - ['[ôö]', 'o']
  - ['[uùûü]', 'y']

# What an article adds before a vowel.
liaisons: {un: n, une: n, des: z, les: z}

# Words spelled aloud. Names have no accents; 2 doubles the next letter.
spelled:
  prompt: "J'épelle. G R E N I E R. H U I T R E. B O S Q U E T. C L A P V M D. J O Y A U X. F A K Z W N."
  hesitations: euh heu hum alors
  alike: bdptv mn fs gj euo
  names: {
    ah: a, be: b, ce: c, c'est: c, de: d, des: d, eu: e, eux: e, effe: f, ge: g, j'ai: g, ache: h,
    hache: h, ji: j, j'y: j, ka: k, cas: k, elle: l, aile: l, emme: m, aime: m, enne: n, haine: n,
    oh: o, eau: o, au: o, pe: p, ku: q, erre: r, air: r, esse: s, est ce: s, te: t, the: t, ve: v,
    double v: w, double ve: w, ixe: x, i grec: y, y grec: y, zede: z, zed: z, deux: 2, double: 2,
    accent: '', aigu: '', grave: '', circonflexe: '', trema: '', cedille: '', tiret: '',
    trait d'union: '', apostrophe: '', e dans l'o: oe
  }
