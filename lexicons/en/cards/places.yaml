# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  place: scene scenery landscape view outside outdoors
  building: structure construction wall front facade roof window
  tree: trunk leaf foliage plant vegetation nature greenery wood green
  sea: ocean water wave blue
  mountain: mount summit peak top slope side rock stone nature grey gray
faces:
  1F3E1:
    name: a house
    description: A white house with a red roof, next to a tree.
    kinds: place building tree
    words: house home cottage bungalow villa dwelling garden yard door entrance chimney glass pane tile branch square rectangle triangle white red brown blue black
    absent: smoke family garage fence flower car dog shutter
  1F3F0:
    name: a castle
    description: A grey castle with three towers and pointed red roofs.
    kinds: place building
    words: castle fort fortress citadel palace stronghold monument tower turret keep rampart battlement slit door gate entrance arch stone wood spire cone triangle three pointed medieval grey gray red brown black
    absent: king princess knight dragon flag drawbridge moat ghost
  1F3D5:
    name: a tent
    description: An open yellow tent is pitched beside a tree.
    kinds: place tree
    words: tent camping campsite camp campground teepee shelter canvas fabric entrance opening door flap pole bag branch triangle yellow orange purple black
    absent: camper fire caravan star torch holiday mountain marshmallow
  1F3AA:
    name: a circus tent
    description: A red and white striped big top with its entrance open.
    kinds: place
    words: tent circus big-top marquee pavilion canvas fabric roof wall entrance door opening flap curtain stripe band point top triangle rectangle striped pointed red white black grey gray
    absent: clown lion acrobat juggler ring audience flag elephant
  1F3D6:
    name: a beach
    description: A red and white parasol stands in the sand at the water's edge.
    kinds: place sea
    words: beach parasol umbrella sunshade sand dune shore seashore seaside coast island canopy fabric pole stick stripe striped sandy yellow golden orange red white black
    absent: sun towel shell swimmer bucket crab boat holiday
  1F3DD:
    name: a desert island
    description: A palm tree grows on a small sandy island among the waves.
    kinds: place sea tree
    words: island isle islet atoll palm frond branch bark sand beach dune shore coast land desert tropical sandy yellow golden orange brown black
    absent: sun pirate treasure boat castaway coconut shark hammock
  1F30B:
    name: a volcano
    description: A grey volcano throws out smoke and red lava.
    kinds: place mountain
    words: volcano eruption explosion crater lava magma flow fire smoke steam cloud ash plume crack cone hill erupt explode spit red orange black
    absent: dinosaur snow tree village island sky sea sun
  1F3D4:
    name: a snowy mountain
    description: Two grey peaks are capped with snow.
    kinds: place mountain
    words: mountain range Alps hill snow snowcap ice glacier ridge crest cliff crag point crack triangle two snowy rocky steep high white black
    absent: ski skier tree chalet climber cloud sun goat
  1F308:
    name: a rainbow
    description: Part of a rainbow with six bands, from red to purple.
    words: rainbow arc arch bow curve band stripe line colour color light spectrum weather six colourful multicoloured striped red orange yellow green blue purple violet black
    absent: rain sun cloud unicorn treasure drop bird storm
  26C8:
    name: a thunderstorm
    description: Yellow lightning and raindrops fall from a grey cloud.
    words: thunderstorm storm cloud raincloud thundercloud lightning bolt thunderbolt flash rain shower downpour raindrop drop droplet water weather sky zigzag electricity light stormy cloudy rainy fall strike grey gray yellow blue black
    absent: umbrella sun wind snow puddle rainbow boot tree
  1F31E:
    name: a sun
    description: A smiling yellow sun, ringed with pointed rays.
    words: sun star sunshine sunlight ray sunbeam beam point spike light face head eye eyebrow mouth smile round circle disc ball triangle weather happy cheerful sunny bright shine yellow golden black
    absent: cloud moon beach summer sunglasses nose holiday parasol
  1F3A1:
    name: a big wheel
    description: A Ferris wheel with five orange cabins, on blue legs.
    kinds: place
    words: wheel Ferris ride attraction cabin gondola pod car seat ball spoke bar axle hub centre center rim leg support stand base frame metal circle round triangle five turn spin orange blue white grey gray black
    absent: child ticket stall sky candyfloss music crowd balloon
  26F2:
    name: a fountain
    description: Four jets of water spring from a grey stone fountain.
    kinds: place
    words: fountain monument water jet spray stream spout cascade basin pool bowl column pedestal base rim edge tier stone marble arc curve four splash flow squirt blue grey gray black
    absent: coin fish statue park pigeon tap bench wish
  1F3ED:
    name: a factory
    description: A red factory with smoke rising from its tall chimney.
    kinds: place building
    words: factory plant mill works industry workshop warehouse chimney smokestack smoke steam fumes pollution door gate garage shutter entrance glass pane brick triangle rectangle square red grey gray blue black
    absent: worker machine lorry boss robot helmet crane car
  1F3EB:
    name: a school
    description: A large grey building with a red roof and a clock above the door.
    kinds: place building
    words: school schoolhouse college university academy hall clock dial hand time door entrance step glass floor storey tower gable tile hedge bush lawn grass triangle circle rectangle grey gray red green blue brown white black
    absent: pupil teacher satchel blackboard book playground flag bus
  1F30D:
    name: the Earth
    description: The globe shows Africa and Europe in green, surrounded by blue oceans.
    words: Earth planet globe world map sphere ball round circle continent land Africa Europe Asia Arabia India France Spain country coast ocean sea water Atlantic Mediterranean geography blue green black
    absent: moon sun star America Australia satellite cloud rocket
  1F303:
    name: a city at night
    description: Buildings with lit windows stand under the moon and stars in a purple sky.
    kinds: place building
    words: city night town skyline cityscape downtown block tower skyscraper flat apartment office floor light concrete sky moon crescent star evening starry dark lit shine rectangle square purple violet grey gray yellow black
    absent: car street sun cloud lamppost pedestrian tree plane
