# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  character: head figure
  person: human skin
  face: eye mouth expression
  portrait: shoulder chest torso clothes clothing outfit costume fabric forehead cheek chin
  body: silhouette arm leg foot hand shoulder torso man yellow black
kinds_also:
  person: somebody
  face: pupil eyeball mug noggin gaze
  portrait: neck lip body bust
  body: guy bloke chap fellow limb thigh knee shin hip back waist chest circle stickman
kinds_absent:
  face: eyelash tongue glasses
  portrait: nose ear eyebrow hand leg foot shoe finger
  body: eye mouth nose hair ear shoe glove clothes trousers
faces:
  1F921:
    name: a clown
    description: A white clown face with a red nose and a big smile.
    kinds: character person face
    words: clown jester joker nose hair smile mouth eye wig tuft eyebrow lip tooth grin laugh make-up makeup paint mask cheek forehead chin round circle curly happy funny red white blue black
    also: facepaint greasepaint eyeshadow eyelid brow bald smiling laughing grinning bozo hooter
    absent: circus hat balloon shoe tent bow joke hand ear tie flower
  2603:
    name: a snowman
    description: A snowman in a black hat spreads his twig arms among the snowflakes.
    kinds: character face
    words: snowman snow snowflake flake star hat button arm crystal snowball ball top-hat hand finger branch stick twig wood pebble coal tummy belly body smile round circle winter happy white black grey gray
    also: frosty olaf topper dot asterisk smiling stone
    absent: carrot scarf broom nose pipe sledge tree glove mitten leg foot
  1F916:
    name: a robot
    description: A square grey robot head with a small red antenna.
    kinds: character face
    words: robot android bot droid machine antenna eye mouth tooth metal toy aerial light bulb button ear bolt jaw grille grin iron steel square round circle metallic grey gray silver red white black
    also: cyborg automaton humanoid sensor grill box rectangle grimace led knob
    absent: arm leg battery computer wire wheel nose hair body hand screen
  1F47B:
    name: a ghost
    description: A white ghost opens its mouth and spreads its arms.
    kinds: character face
    words: ghost phantom spirit spectre spook sheet eye mouth white arm ghoul monster creature cloth shroud costume body hole oval shadow float fly scream scare haunt spooky grey gray black
    also: specter apparition wraith ghostie casper poltergeist floating
    absent: castle chain night pumpkin graveyard leg nose bat halloween foot hand tooth
  1F385:
    name: Father Christmas
    description: Father Christmas, with a white beard and a red hat, carries a sack on his shoulder.
    kinds: character person face portrait
    words: Santa Claus Christmas father man beard hat sack red moustache grandfather mustache hair cap pompom bobble fur trim coat jacket suit collar bag smile old white yellow brown black
    also: santa-claus father-christmas grandpa grandad whiskers pom-pom brim
    absent: reindeer sleigh tree chimney snow elf boot toy present gift belt glasses
  1F9D9:
    name: a wizard
    description: A wizard in a blue robe and hat holds a staff topped with a ball.
    kinds: character person face portrait
    words: wizard mage magician sorcerer witch hat staff ball blue warlock man point brim robe gown tunic collar sceptre stick wand orb sphere crystal wood round smile magic pointed yellow brown black
    also: enchanter sorceress merlin druid rod cane globe cloak woman smiling
    absent: beard rabbit potion cauldron broom book star owl hair card
  1F9DC:
    name: a mermaid
    description: A mermaid with ginger hair and a green tail holds a trident.
    kinds: character person
    words: mermaid merman merperson siren creature tail trident hair fin fish woman man flipper scale fork pitchfork spear weapon prong pole face arm hand shoulder chest torso tummy belly body hold ginger blond orange green yellow black
    also: girl lady redhead staff fluke waist elbow fringe
    absent: sea water shell rock leg boat crown bubble eye mouth nose seaweed wave
  1F9DA:
    name: a fairy
    description: A ginger-haired fairy with green wings holds a wand with a star.
    kinds: character person face portrait
    words: fairy pixie elf sprite creature wing wand star hair girl woman stick fringe hairstyle bob arm dress tunic top vest smile magic ginger blond orange green yellow brown black
    also: tinkerbell lady redhead bangs bodice smiling faerie
    absent: crown hat forest flower castle dust pumpkin leg glitter tiara
  1F9DB:
    name: a vampire
    description: A black-haired vampire with sharp fangs wears a cape with a red collar.
    kinds: character person face portrait
    words: vampire Dracula monster creature count fang cape collar hair tooth man canine cloak coat fringe hairstyle sharp pointed dark black grey gray red yellow
    also: undead bloodsucker bangs parting bob
    absent: blood coffin bat garlic castle moon stake night grave halloween cross
  1F478:
    name: a princess
    description: A princess with long ginger hair wears a crown and a pink dress.
    kinds: character person face portrait
    words: princess queen girl woman lady crown dress hair smile royal tiara jewellery gold point fringe hairstyle gown strap sleeve neckline arm happy ginger blond orange pink yellow golden black
    also: redhead highness coronet bodice bangs parting smiling royalty
    absent: prince castle carriage throne necklace dragon king shoe earring ring sceptre
  1F46E:
    name: a police officer
    description: A smiling police officer in a blue cap, a blue shirt and a tie.
    kinds: character person face portrait
    words: officer police policeman policewoman cop hat tie uniform badge constable guard man cap peak visor shield emblem shirt collar knot pocket button hair smile ginger blond orange blue yellow grey gray black
    also: copper bobby sheriff necktie brim crest redhead smiling fringe
    absent: thief gun handcuffs whistle car prison truncheon radio baton moustache
  26F7:
    name: a skier
    description: A yellow figure glides on two skis, knees bent and pole in hand.
    kinds: character person body
    words: skier ski athlete sportsman sport pole leg head yellow stick tip knee elbow back thigh bottom slide glide crouch bend lean
    also: skiing crouching bum
    absent: snow mountain hat tree chairlift goggles helmet chalet slope scarf
  1F3C7:
    name: a horse rider
    description: A yellow rider leans forward on a galloping brown horse.
    kinds: character person body
    words: rider jockey horseman horse mare tail leg head stallion pony racehorse steed animal mammal hoof ear muzzle nose neck back rump belly knee race sport gallop run ride lean brown
    also: horsey equestrian mount riding galloping racing running flank
    absent: saddle helmet whip fence stable grass racecourse stirrup mane rein bridle boot
  1F939:
    name: a juggler
    description: A yellow figure juggles three balls, one red, one blue and one green.
    kinds: character person body
    words: juggler performer entertainer artist ball arm leg head round circle dot elbow tummy three stand juggle throw toss catch play red blue green
    also: juggling acrobat jester standing
    absent: circus tent club audience hat unicycle torch ring clown pin stage
  1F9B8:
    name: a superhero
    description: A ginger-haired superhero wears a red mask and a dark cape.
    kinds: character person face portrait
    words: superhero hero heroine superheroine man mask cape hair costume woman goggles cloak suit disguise logo emblem symbol badge fringe hairstyle bob smile masked ginger blond orange red yellow grey gray black
    also: superman superwoman girl boy redhead crest insignia bangs smiling
    absent: villain city sky glove boot sword shield power muscle belt
