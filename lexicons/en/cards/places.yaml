# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  place: scene scenery landscape view outside outdoors
  building: structure construction wall front facade roof window
  tree: trunk leaf foliage plant vegetation nature greenery wood green
  sea: ocean water wave blue
  mountain: mount summit peak top slope side rock stone nature grey gray
kinds_also:
  place: site
  building: architecture
  tree: canopy treetop bough
  sea: ripple surf swell tide
  mountain: boulder crag cliff rocky crevice face pinnacle
kinds_absent:
  place: person bird sun cloud sky
  building: tile brick balcony stair
  tree: root fruit
  sea: fish boat foam
  mountain: path
faces:
  1F3E1:
    name: a house
    description: A white house with a red roof, next to a tree.
    kinds: place building tree
    words: house home cottage bungalow villa roof door window tree chimney dwelling garden yard entrance glass pane tile branch square rectangle triangle white red brown blue black
    also: cabin residence gable hut
    absent: smoke family garage fence flower car dog shutter gate path grass lawn curtain
  1F3F0:
    name: a castle
    description: A grey castle with three towers and pointed red roofs.
    kinds: place building
    words: castle fort fortress citadel palace tower door roof window wall stronghold monument turret keep rampart battlement slit gate entrance arch stone wood spire cone triangle three pointed medieval grey gray red brown black
    also: fortification bastion parapet crenellation gateway archway chateau doorway
    absent: king princess knight dragon flag drawbridge moat ghost queen portcullis soldier cannon
  1F3D5:
    name: a tent
    description: An open yellow tent is pitched beside a tree.
    kinds: place tree
    words: tent camping campsite camp campground tree trunk door teepee shelter canvas fabric entrance opening flap pole bag branch triangle yellow orange purple black
    also: tepee tipi sleeping-bag doorway pyramid
    absent: camper fire caravan star torch holiday mountain marshmallow peg rope campfire grass
  1F3AA:
    name: a circus tent
    description: A red and white striped big top with its entrance open.
    kinds: place
    words: tent circus big-top marquee pavilion stripe roof entrance canvas fabric wall door opening flap curtain band point top triangle rectangle striped pointed red white black grey gray
    also: canopy doorway stripy panel cone
    absent: clown lion acrobat juggler ring audience flag elephant trapeze bunting
  1F3D6:
    name: a beach
    description: A red and white parasol stands in the sand at the water's edge.
    kinds: place sea
    words: beach parasol umbrella sunshade sand sea wave dune shore seashore seaside coast island canopy fabric pole stick stripe striped sandy yellow golden orange red white black
    also: brolly shade strand sandbank shoreline
    absent: sun towel shell swimmer bucket crab boat holiday spade deckchair sandcastle palm
  1F3DD:
    name: a desert island
    description: A palm tree grows on a small sandy island among the waves.
    kinds: place sea tree
    words: island isle islet atoll palm sand sea wave water frond branch bark beach dune shore coast land desert tropical sandy yellow golden orange brown black
    also: cay sandbank mound oasis
    absent: sun pirate treasure boat castaway coconut shark hammock chest bottle crab
  1F30B:
    name: a volcano
    description: A grey volcano throws out smoke and red lava.
    kinds: place mountain
    words: volcano eruption explosion crater lava smoke mountain magma flow fire steam cloud ash plume crack cone hill erupt explode spit red orange black
    also: vent gas fume erupting volcanic spray
    absent: dinosaur snow tree village island sky sea sun flame
  1F3D4:
    name: a snowy mountain
    description: Two grey peaks are capped with snow.
    kinds: place mountain
    words: mountain range Alps hill snow peak rock top snowcap ice glacier ridge crest cliff crag point crack triangle two snowy rocky steep high white black
    also: alp cap snowcapped everest
    absent: ski skier tree chalet climber cloud sun goat avalanche flag
  1F308:
    name: a rainbow
    description: Part of a rainbow with six bands, from red to purple.
    words: rainbow arc arch bow curve colour red yellow stripe band line color light spectrum weather six colourful multicoloured striped orange green blue purple violet black
    also: colorful multicolored indigo lilac curved stripy
    absent: rain sun cloud unicorn treasure drop bird storm sky gold pot
  26C8:
    name: a thunderstorm
    description: Yellow lightning and raindrops fall from a grey cloud.
    words: thunderstorm storm cloud raincloud thundercloud lightning rain drop bolt thunderbolt flash shower downpour raindrop droplet water weather sky zigzag electricity light stormy cloudy rainy fall strike grey gray yellow blue black
    also: rainstorm rainfall drizzle drip tempest raining
    absent: umbrella sun wind snow puddle rainbow boot tree hail tornado
  1F31E:
    name: a sun
    description: A smiling yellow sun, ringed with pointed rays.
    words: sun star sunshine sunlight ray smile eye yellow mouth sunbeam beam point spike light face head eyebrow round circle disc ball triangle weather happy cheerful sunny bright shine golden black
    also: smiley smiling brow pupil grin zigzag sphere shining
    absent: cloud moon beach summer sunglasses nose holiday parasol sky cheek
  1F3A1:
    name: a big wheel
    description: A Ferris wheel with five orange cabins, on blue legs.
    kinds: place
    words: wheel Ferris ride attraction cabin spoke gondola pod car seat ball bar axle hub centre center rim leg support stand base frame metal circle round triangle five turn spin orange blue white grey gray black
    also: ferris-wheel capsule carriage strut framework ring
    absent: child ticket stall sky candyfloss music crowd balloon light passenger
  26F2:
    name: a fountain
    description: Four jets of water spring from a grey stone fountain.
    kinds: place
    words: fountain monument water jet spray basin stone stream spout cascade pool bowl column pedestal base rim edge tier marble arc curve four splash flow squirt blue grey gray black
    also: pillar plinth arch spurt gush dish
    absent: coin fish statue park pigeon tap bench wish sculpture
  1F3ED:
    name: a factory
    description: A red factory with smoke rising from its tall chimney.
    kinds: place building
    words: factory plant mill works industry chimney smoke roof window door workshop warehouse smokestack steam fumes pollution gate garage shutter entrance glass pane brick triangle rectangle square red grey gray blue black
    also: stack flue industrial sawtooth zigzag plume
    absent: worker machine lorry boss robot helmet crane car fire conveyor
  1F3EB:
    name: a school
    description: A large grey building with a red roof and a clock above the door.
    kinds: place building
    words: school schoolhouse college university academy clock window door roof hall dial hand time entrance step glass floor storey tower gable tile hedge bush lawn grass triangle circle rectangle grey gray red green blue brown white black
    also: shrub stoop doorway doorstep clocktower wing greenery
    absent: pupil teacher satchel blackboard book playground flag bus bell child gate
  1F30D:
    name: the Earth
    description: The globe shows Africa and Europe in green, surrounded by blue oceans.
    words: Earth planet globe world map ocean continent Africa sphere ball round circle land Europe Asia Arabia India France Spain country coast sea water Atlantic Mediterranean geography blue green black
    also: landmass hemisphere orb Scandinavia Italy Sahara Russia coastline
    absent: moon sun star America Australia satellite cloud rocket space ring equator
  1F303:
    name: a city at night
    description: Buildings with lit windows stand under the moon and stars in a purple sky.
    kinds: place building
    words: city night town skyline cityscape moon star building window downtown block tower skyscraper flat apartment office floor light concrete sky crescent evening starry dark lit shine rectangle square purple violet grey gray yellow black
    also: metropolis highrise high-rise nighttime urban constellation
    absent: car street sun cloud lamppost pedestrian tree plane road bridge
