# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  character: head figure
  person: human skin
  face: eye mouth expression
  portrait: shoulder chest torso clothes clothing outfit costume fabric forehead cheek chin
  body: silhouette arm leg foot hand shoulder torso man yellow black
faces:
  1F921:
    name: a clown
    description: A white clown face with a red nose and a big smile.
    kinds: character person face
    words: clown jester joker nose hair wig tuft eyebrow lip tooth smile grin laugh make-up makeup paint mask cheek forehead chin round circle curly happy funny red white blue black
    absent: circus hat balloon shoe tent bow joke hand
  2603:
    name: a snowman
    description: A snowman in a black hat spreads his twig arms among the snowflakes.
    kinds: character face
    words: snowman snow snowflake flake star crystal snowball ball hat top-hat arm hand finger branch stick twig wood button pebble coal tummy belly body smile round circle winter happy white black grey gray
    absent: carrot scarf broom nose pipe sledge tree glove
  1F916:
    name: a robot
    description: A square grey robot head with a small red antenna.
    kinds: character face
    words: robot android bot droid machine toy antenna aerial light bulb button ear bolt tooth jaw grille grin metal iron steel square round circle metallic grey gray silver red white black
    absent: arm leg battery computer wire wheel nose hair
  1F47B:
    name: a ghost
    description: A white ghost opens its mouth and spreads its arms.
    kinds: character face
    words: ghost phantom spirit spectre spook ghoul monster creature sheet cloth shroud costume arm body hole oval shadow float fly scream scare haunt spooky white grey gray black
    absent: castle chain night pumpkin graveyard leg nose bat
  1F385:
    name: Father Christmas
    description: Father Christmas, with a white beard and a red hat, carries a sack on his shoulder.
    kinds: character person face portrait
    words: Santa Claus Christmas father man grandfather beard moustache mustache hair hat cap pompom bobble fur trim coat jacket suit collar sack bag smile old red white yellow brown black
    absent: reindeer sleigh tree chimney snow elf boot toy
  1F9D9:
    name: a wizard
    description: A wizard in a blue robe and hat holds a staff topped with a ball.
    kinds: character person face portrait
    words: wizard mage magician sorcerer witch warlock man hat point brim robe gown tunic collar staff sceptre stick wand ball orb sphere crystal wood round smile magic pointed blue yellow brown black
    absent: beard rabbit potion cauldron broom book star owl
  1F9DC:
    name: a mermaid
    description: A mermaid with ginger hair and a green tail holds a trident.
    kinds: character person
    words: mermaid merman merperson siren creature woman man tail fin flipper scale fish trident fork pitchfork spear weapon prong pole hair face arm hand shoulder chest torso tummy belly body hold ginger blond orange green yellow black
    absent: sea water shell rock leg boat crown bubble
  1F9DA:
    name: a fairy
    description: A ginger-haired fairy with green wings holds a wand with a star.
    kinds: character person face portrait
    words: fairy pixie elf sprite creature girl woman wing wand stick star hair fringe hairstyle bob arm dress tunic top vest smile magic ginger blond orange green yellow brown black
    absent: crown hat forest flower castle dust pumpkin leg
  1F9DB:
    name: a vampire
    description: A black-haired vampire with sharp fangs wears a cape with a red collar.
    kinds: character person face portrait
    words: vampire Dracula monster creature count man tooth fang canine cape cloak collar coat hair fringe hairstyle sharp pointed dark black grey gray red yellow
    absent: blood coffin bat garlic castle moon stake night
  1F478:
    name: a princess
    description: A princess with long ginger hair wears a crown and a pink dress.
    kinds: character person face portrait
    words: princess queen girl woman lady royal crown tiara jewellery gold point hair fringe hairstyle dress gown strap sleeve neckline arm smile happy ginger blond orange pink yellow golden black
    absent: prince castle carriage throne necklace dragon king shoe
  1F46E:
    name: a police officer
    description: A smiling police officer in a blue cap, a blue shirt and a tie.
    kinds: character person face portrait
    words: officer police policeman policewoman cop constable guard man uniform cap hat peak visor badge shield emblem shirt collar tie knot pocket button hair smile ginger blond orange blue yellow grey gray black
    absent: thief gun handcuffs whistle car prison truncheon radio
  26F7:
    name: a skier
    description: A yellow figure glides on two skis, knees bent and pole in hand.
    kinds: character person body
    words: skier ski athlete sportsman sport pole stick tip knee elbow back thigh bottom slide glide crouch bend lean
    absent: snow mountain hat tree chairlift goggles helmet chalet
  1F3C7:
    name: a horse rider
    description: A yellow rider leans forward on a galloping brown horse.
    kinds: character person body
    words: rider jockey horseman horse mare stallion pony racehorse steed animal mammal hoof tail ear muzzle nose neck back rump belly knee race sport gallop run ride lean brown
    absent: saddle helmet whip fence stable grass racecourse stirrup
  1F939:
    name: a juggler
    description: A yellow figure juggles three balls, one red, one blue and one green.
    kinds: character person body
    words: juggler performer entertainer artist ball round circle dot elbow tummy three stand juggle throw toss catch play red blue green
    absent: circus tent club audience hat unicycle torch ring
  1F9B8:
    name: a superhero
    description: A ginger-haired superhero wears a red mask and a dark cape.
    kinds: character person face portrait
    words: superhero hero heroine superheroine man woman mask goggles cape cloak suit disguise logo emblem symbol badge hair fringe hairstyle bob smile masked ginger blond orange red yellow grey gray black
    absent: villain city sky glove boot sword shield power
