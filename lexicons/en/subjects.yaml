# What an ordinary drawing of each thing shows, for cards that players name; model-written.
version: 1
kinds:
  animal: {shows: animal creature beast head body eye}
  mammal: {is: animal, shows: mammal leg foot tail ear snout muzzle nose mouth hair fur coat neck back belly}
  feline: {is: mammal, shows: feline cat paw whisker claw jaw carnivore predator}
  canine: {is: mammal, shows: canine paw claw jaw chest carnivore}
  hoofed: {is: mammal, shows: hoof nostril flank rump chest thigh quadruped}
  rodent: {is: mammal, shows: rodent paw whisker tooth claw cheek toe}
  primate: {is: animal, shows: mammal primate ape arm hand finger leg foot ear nose nostril mouth face hair fur belly}
  cetacean: {is: animal, shows: mammal fin flipper tail mouth back belly skin blowhole marine}
  bird: {is: animal, shows: bird beak bill wing feather plumage leg foot tail neck back breast belly}
  fish: {is: animal, shows: fish fin tail mouth gill back belly aquatic}
  reptile: {is: animal, shows: reptile scale tail mouth jaw skin back belly nostril}
  insect: {is: animal, shows: insect bug leg antenna feeler abdomen thorax back}
  crustacean: {is: animal, shows: crustacean shellfish seafood shell leg antenna marine}
  person: {shows: person character figure head face eye nose mouth eyebrow cheek chin neck shoulder arm hand finger body}
  dressed-person: {is: person, shows: human clothes clothing outfit fabric sleeve leg foot skin}
  man: {is: dressed-person, shows: man guy male adult ear trousers pants shoe}
  woman: {is: dressed-person, shows: woman lady girl female hair hairstyle lip eyelash}
  creature: {shows: creature character figure head body eye mouth}
  anatomy: {shows: anatomy human}
  vehicle: {shows: vehicle transport}
  motor-vehicle: {is: vehicle, shows: wheel tyre tire hubcap headlight light window windscreen windshield door handle mirror bumper roof metal glass rubber}
  two-wheeler: {is: vehicle, shows: wheel tyre tire handlebar handle grip brake fork metal rubber}
  work-vehicle: {is: vehicle, shows: machine cab cabin window seat metal steel iron}
  rail-vehicle: {is: vehicle, shows: train wheel rail track window door light cab roof metal steel}
  boat: {is: vehicle, shows: boat vessel hull bow stern}
  aircraft: {is: vehicle, shows: aircraft cockpit cabin window fuselage tail nose metal}
  building: {shows: building structure architecture wall front door entrance window roof}
  monument: {shows: monument landmark structure architecture}
  furniture: {shows: object furniture}
  seat: {is: furniture, shows: seat leg}
  device: {shows: object device machine button plastic metal}
  appliance: {is: device, shows: appliance electric}
  object: {shows: object}
  tool: {is: object, shows: tool handle grip metal steel iron}
  utensil: {is: object, shows: utensil handle}
  container: {is: object, shows: container rim edge bottom opening}
  luggage: {is: object, shows: luggage bag handle zip zipper seam}
  stationery: {is: object, shows: stationery}
  weapon: {is: object, shows: weapon}
  instrument: {is: object, shows: instrument music}
  string-instrument: {is: instrument, shows: string body neck peg bridge head wood brown}
  brass-instrument: {is: instrument, shows: brass horn bell tube pipe mouthpiece metal gold yellow shiny}
  clothing: {shows: clothing clothes garment fabric cloth seam fold}
  top: {is: clothing, shows: top sleeve collar neckline shoulder}
  footwear: {is: object, shows: footwear shoe sole heel toe seam}
  headwear: {is: object, shows: hat headwear accessory}
  jewellery: {is: object, shows: jewellery jewelry jewel accessory metal gold shiny}
  food: {shows: food}
  fruit: {is: food, shows: fruit skin}
  vegetable: {is: food, shows: vegetable veggie plant}
  dish: {is: food, shows: dish meal}
  dessert: {is: food, shows: dessert pudding sweet treat}
  confectionery: {is: food, shows: candy sweet treat sugar snack}
  drink: {shows: drink beverage liquid container}
  plant: {shows: plant vegetation nature green}
  flower: {is: plant, shows: flower petal stem stalk leaf bloom blossom}
  tree: {is: plant, shows: tree trunk branch bark wood foliage treetop brown}
  landscape: {shows: landscape scenery nature sky horizon}
  heavenly-body: {shows: astronomy}
  weather: {shows: weather}
  toy: {is: object, shows: toy game}
  sports-gear: {is: object, shows: sport equipment gear}
  ball: {is: sports-gear, shows: ball round sphere circle}
subjects:
  # Mammals
  cat: {is: feline, also: kitten kitty pussycat tabby, shows: pet stripe pupil grey ginger white, evokes: mouse milk yarn litter}
  lion: {is: feline, also: lioness, shows: mane fang tooth tuft yellow brown, evokes: savannah king Africa circus}
  tiger: {is: feline, also: tigress, shows: stripe fang tooth orange black white, evokes: jungle India circus zoo}
  leopard: {is: feline, also: cheetah jaguar, shows: spot fang tooth yellow black brown, evokes: savannah speed gazelle jungle}
  dog: {is: canine, also: puppy doggy pup hound poodle labrador, shows: pet tongue collar patch brown white, evokes: bone kennel leash owner}
  wolf: {is: canine, shows: fang tooth tongue grey white, evokes: moon forest pack lamb}
  fox: {is: canine, also: vixen, shows: whisker brush red orange white black, evokes: hen den cunning forest}
  bear: {is: mammal, also: grizzly, shows: paw claw jaw tooth brown, evokes: honey cave salmon forest}
  polar bear: {is: mammal, shows: bear paw claw jaw white, evokes: Arctic seal igloo cold}
  panda: {is: mammal, shows: bear paw patch claw black white, evokes: China zoo forest Asia}
  koala: {is: animal, shows: mammal marsupial paw leg ear nose mouth fur claw belly grey white, evokes: Australia nap kangaroo zoo}
  kangaroo: {is: mammal, also: wallaby roo, shows: marsupial pouch paw thigh arm brown, evokes: Australia boxing outback boomerang}
  elephant: {is: animal, shows: mammal trunk tusk ivory ear leg foot tail toenail skin back grey, evokes: savannah Africa circus memory peanut}
  giraffe: {is: hoofed, shows: spot patch horn mane yellow brown orange, evokes: savannah Africa zoo safari acacia}
  zebra: {is: hoofed, shows: stripe mane pattern black white, evokes: savannah Africa lion crossing}
  hippopotamus: {is: animal, also: hippo, shows: mammal leg ear snout nostril mouth tooth tail belly skin grey, evokes: river mud Africa zoo}
  rhinoceros: {is: animal, also: rhino, shows: mammal horn leg foot ear snout mouth tail skin back grey, evokes: savannah Africa poacher safari}
  camel: {is: hoofed, also: dromedary, shows: hump knee lip beige brown, evokes: desert oasis caravan pyramid}
  horse: {is: hoofed, also: pony mare foal stallion horsey, shows: mane forelock knee brown black, evokes: rider stable race hay}
  donkey: {is: hoofed, also: mule burro, shows: mane tuft knee grey white, evokes: carrot cart farm stubbornness}
  cow: {is: hoofed, also: calf heifer, shows: horn udder spot patch cattle white black pink, evokes: milk farm cheese barn}
  bull: {is: hoofed, also: ox buffalo bison, shows: horn muscle cattle black brown, evokes: matador arena Spain rodeo}
  pig: {is: hoofed, also: piglet piggy hog sow, shows: trotter curl swine skin pink, evokes: farm mud ham bacon}
  sheep: {is: hoofed, also: lamb ewe ram, shows: wool fleece curl fluffy white, evokes: shepherd flock wolf sweater}
  goat: {is: hoofed, shows: horn beard udder white brown, evokes: cheese mountain milk farm}
  deer: {is: hoofed, also: stag doe fawn reindeer moose elk, shows: antler horn spot brown white, evokes: forest hunter autumn sleigh}
  monkey: {is: primate, also: chimpanzee chimp baboon, shows: tail muzzle smile brown beige, evokes: banana jungle vine zoo}
  gorilla: {is: primate, also: orangutan, shows: muscle chest fist shoulder black grey, evokes: jungle banana Africa zoo}
  rabbit: {is: mammal, also: bunny hare, shows: paw whisker tooth fluffy white grey pink, evokes: carrot burrow Easter magician}
  mouse: {is: rodent, also: rat, shows: pest toe grey pink white, evokes: cheese cat trap hole}
  hamster: {is: rodent, also: gerbil, shows: pet pouch ginger beige white, evokes: cage wheel seed sawdust}
  squirrel: {is: rodent, also: chipmunk, shows: nut acorn tuft red orange brown, evokes: tree forest autumn park}
  hedgehog: {is: animal, also: porcupine, shows: mammal spike spine prickle snout nose paw leg ear back brown, evokes: garden autumn slug road}
  bat: {is: animal, shows: mammal wing ear fang tooth nose claw foot fur black grey, evokes: vampire cave night Halloween}
  seal: {is: animal, also: walrus, shows: mammal flipper whisker snout nose tail belly skin grey, evokes: Arctic fish circus ball}
  whale: {is: cetacean, also: orca, shows: spout water fluke blue grey, evokes: ocean harpoon plankton song}
  dolphin: {is: cetacean, also: porpoise, shows: beak snout smile grey blue, evokes: ocean show hoop sonar}
  llama: {is: hoofed, also: alpaca, shows: wool fleece fluffy white beige, evokes: Peru spit mountain poncho}
  beaver: {is: rodent, shows: incisor paddle web toe brown, evokes: dam river Canada lodge}
  raccoon: {is: mammal, shows: mask stripe whisker paw grey black white, evokes: trash river night America}
  mole: {is: mammal, shows: claw paw whisker black grey pink, evokes: tunnel spy glasses garden}
  # Birds
  bird: {is: bird, also: birdie sparrow robin canary blackbird, shows: throat claw toe down brown, evokes: nest cage song seed egg}
  hen: {is: bird, also: chicken, shows: comb wattle poultry red brown white, evokes: egg farm coop fox}
  rooster: {is: bird, also: cockerel, shows: chicken comb wattle spur poultry red green, evokes: morning farm dawn weathervane}
  chick: {is: bird, shows: down fluff baby yellow orange, evokes: hen Easter farm grain}
  duck: {is: bird, also: duckling mallard ducky, shows: web poultry yellow orange green, evokes: pond farm bread hunter}
  goose: {is: bird, also: gander, shows: web poultry down white orange, evokes: farm migration pond pillow}
  turkey: {is: bird, shows: fan wattle poultry red brown, evokes: Christmas Thanksgiving farm stuffing}
  swan: {is: bird, shows: web curve white orange black, evokes: lake ballet grace park}
  owl: {is: bird, shows: talon claw tuft branch brown yellow, evokes: night moon wisdom mouse}
  eagle: {is: bird, also: hawk falcon, shows: talon claw predator brown white yellow, evokes: mountain prey nest America}
  parrot: {is: bird, also: macaw parakeet budgie cockatoo, shows: claw perch red blue yellow green, evokes: pirate jungle cage speech}
  penguin: {is: bird, shows: flipper web black white orange, evokes: Antarctica cold fish iceberg}
  flamingo: {is: bird, shows: wader knee web pink black, evokes: lagoon shrimp Florida zoo}
  ostrich: {is: bird, also: emu, shows: thigh eyelash black white pink, evokes: sand egg race Africa}
  peacock: {is: bird, shows: fan crest spot blue green, evokes: park pride palace India}
  pigeon: {is: bird, also: dove, shows: throat grey blue white pink, evokes: city crumb message peace}
  crow: {is: bird, also: raven, shows: claw talon sheen black grey, evokes: witch scarecrow graveyard field}
  seagull: {is: bird, also: gull, shows: web white grey yellow black, evokes: sea harbour fish beach}
  toucan: {is: bird, shows: throat branch black yellow orange white, evokes: jungle Brazil fruit zoo}
  stork: {is: bird, also: heron, shows: wader knee white black red, evokes: baby chimney migration marsh}
  # Reptiles, water animals and small creatures
  crocodile: {is: reptile, also: croc alligator gator, shows: tooth leg claw snout ridge green, evokes: river swamp Nile tear}
  snake: {is: reptile, also: serpent cobra python viper boa, shows: tongue coil pattern spiral green yellow, evokes: venom bite charmer jungle}
  turtle: {is: reptile, also: tortoise, shows: shell leg foot neck pattern green brown, evokes: slowness lettuce hare beach}
  lizard: {is: reptile, also: gecko iguana chameleon, shows: leg foot toe claw tongue green, evokes: sun wall desert fly}
  dinosaur: {is: reptile, also: dino tyrannosaurus diplodocus triceratops, shows: leg foot tooth claw neck green, evokes: fossil volcano meteor museum}
  frog: {is: animal, also: toad froggy, shows: amphibian leg foot thigh web toe mouth belly skin green, evokes: pond fly prince tadpole}
  fish: {is: fish, also: trout salmon tuna sardine fishy, shows: scale lip blue grey silver, evokes: fisherman hook net sea}
  goldfish: {is: fish, also: clownfish, shows: scale bubble lip orange gold, evokes: aquarium cat memory pond}
  shark: {is: fish, shows: tooth jaw predator grey blue white, evokes: ocean danger surfer blood}
  seahorse: {is: animal, shows: fish tail spiral snout fin crest belly yellow orange, evokes: seaweed sea coral aquarium}
  octopus: {is: animal, also: squid, shows: tentacle sucker arm leg purple pink, evokes: ink sea wreck diver}
  jellyfish: {shows: animal creature tentacle bell transparent pink blue, evokes: sting beach sea swimmer}
  starfish: {shows: animal creature star arm point dot orange red, evokes: beach sand tide rock}
  crab: {is: crustacean, shows: claw pincer back red orange, evokes: beach sand rock tide}
  lobster: {is: crustacean, also: crayfish shrimp prawn, shows: claw pincer tail segment red orange, evokes: restaurant pot sea butter}
  seashell: {also: shell conch scallop, shows: ridge spiral groove beige pink white, evokes: beach sand sea necklace}
  snail: {is: animal, shows: shell spiral antenna feeler mollusc foot brown beige, evokes: rain lettuce slowness garden}
  worm: {is: animal, also: earthworm, shows: ring segment tail curve pink brown, evokes: fishing compost bird garden}
  spider: {is: animal, also: tarantula, shows: bug arachnid leg abdomen thread web hair black, evokes: fear fly attic Halloween}
  bee: {is: insect, also: wasp bumblebee hornet honeybee, shows: wing stripe sting stinger yellow black, evokes: honey hive pollen queen}
  butterfly: {is: insect, also: moth, shows: wing pattern spot dot colourful orange blue, evokes: caterpillar spring net cocoon}
  ladybird: {is: insect, also: ladybug, shows: beetle spot dot wing shell round red black, evokes: luck aphid garden spring}
  ant: {is: insect, shows: jaw waist black brown red, evokes: anthill picnic work crumb}
  fly: {is: insect, also: mosquito housefly gnat, shows: wing hair black grey transparent, evokes: swatter rubbish summer spider}
  dragonfly: {is: insect, shows: wing tail vein blue green transparent, evokes: pond reed summer helicopter}
  caterpillar: {is: insect, shows: segment larva hair green yellow, evokes: butterfly cocoon lettuce chrysalis}
  grasshopper: {is: insect, also: cricket locust, shows: wing thigh knee jaw green, evokes: meadow summer song plague}
  scorpion: {is: animal, shows: pincer claw sting tail leg shell black brown, evokes: desert venom danger zodiac}
  # Characters and trades
  man: {is: man, also: dad daddy father gentleman, shows: hair shirt collar belt smile, evokes: family work husband razor}
  woman: {is: woman, also: mum mom mother lady, shows: adult dress shoe smile ear, evokes: family work wife perfume}
  boy: {is: dressed-person, also: child kid lad schoolboy, shows: hair ear smile shirt trousers shoe, evokes: school playground toy brother}
  girl: {is: dressed-person, also: schoolgirl lass, shows: child kid hair pigtail dress smile shoe, evokes: school playground toy sister}
  baby: {is: person, also: infant toddler newborn, shows: child nappy diaper dummy pacifier foot leg ear skin, evokes: cradle milk birth mother}
  grandmother: {is: woman, also: granny grandma nana gran, shows: bun glasses wrinkle dress cardigan grey white, evokes: retirement story family baking}
  grandfather: {is: man, also: grandpa grandad, shows: cane glasses wrinkle moustache cardigan grey white, evokes: retirement story family memory}
  king: {is: man, also: monarch emperor prince, shows: crown cape robe sceptre beard gold red, evokes: castle kingdom queen chess}
  queen: {is: woman, shows: crown dress gown necklace jewel cape gold, evokes: castle kingdom king England}
  princess: {is: woman, shows: dress gown crown tiara jewel necklace smile pink, evokes: castle prince tale ball}
  knight: {is: person, shows: man warrior armour armor helmet visor sword shield leg metal grey, evokes: castle dragon tournament princess}
  pirate: {is: man, also: buccaneer, shows: hat eyepatch patch sword hook beard boot belt black, evokes: treasure ship island sea rum}
  cowboy: {is: man, also: sheriff, shows: hat boot bandana lasso gun belt vest jeans, evokes: western saloon ranch desert}
  viking: {is: man, shows: warrior helmet horn beard axe shield fur, evokes: longship Norway fjord raid}
  clown: {is: man, also: jester, shows: makeup wig hat bow smile costume red colourful, evokes: circus tent joke show}
  magician: {is: man, also: conjurer, shows: hat wand cape glove suit black, evokes: show illusion stage audience}
  wizard: {is: dressed-person, also: sorcerer mage, shows: man hat beard robe staff wand star blue, evokes: potion spell tower dragon}
  witch: {is: woman, shows: hat broom broomstick wart dress cape black purple, evokes: potion Halloween spell toad}
  fairy: {is: woman, shows: wing wand star dress sparkle pink, evokes: tale wish forest tooth}
  mermaid: {is: person, shows: woman girl tail scale fin hair shell green, evokes: ocean sailor song legend}
  angel: {is: dressed-person, also: cherub, shows: wing halo feather robe hair white gold, evokes: heaven god Christmas church}
  devil: {is: person, also: demon, shows: horn tail pitchfork trident goatee red, evokes: hell sin angel temptation}
  Santa Claus: {is: man, also: Santa, shows: beard hat pompom coat boot belt sack belly red white, evokes: chimney reindeer December elf}
  Father Christmas: {is: man, shows: beard hat pompom coat boot belt sack belly red white, evokes: chimney reindeer December elf}
  elf: {is: dressed-person, also: gnome dwarf leprechaun pixie, shows: hat ear belt shoe green red, evokes: forest Christmas tale mischief}
  vampire: {is: man, shows: cape fang tooth collar hair black red, evokes: coffin garlic night castle}
  superhero: {is: man, also: hero, shows: cape mask muscle costume boot belt red blue, evokes: power villain city film}
  ghost: {is: creature, also: phantom spook, shows: sheet fold arm white black, evokes: castle fear night Halloween}
  monster: {is: creature, also: ogre troll, shows: tooth claw horn fur leg arm tongue, evokes: nightmare fear closet night}
  skeleton: {shows: bone skull rib spine pelvis head tooth arm leg hand foot white, evokes: death Halloween graveyard doctor}
  alien: {is: creature, also: martian extraterrestrial, shows: antenna arm hand finger leg green, evokes: space planet Mars invasion}
  robot: {is: creature, also: android droid, shows: machine antenna button arm leg claw bolt metal grey, evokes: future factory computer science}
  dragon: {is: reptile, shows: monster wing fire flame claw horn tooth leg spike green red, evokes: knight castle treasure legend}
  unicorn: {is: hoofed, shows: horse horn mane white pink, evokes: magic tale fairy dream}
  snowman: {is: creature, shows: snow ball carrot nose hat scarf button stick coal white orange, evokes: Christmas child sledge thaw}
  firefighter: {is: man, also: fireman, shows: job helmet uniform boot hose glove jacket red yellow, evokes: blaze station siren rescue}
  police officer: {is: man, also: policeman cop policewoman, shows: job police officer uniform cap hat badge belt blue, evokes: thief prison fine crime}
  doctor: {is: dressed-person, also: nurse surgeon, shows: job coat stethoscope pocket hair white, evokes: hospital illness prescription patient}
  chef: {is: man, also: cook baker, shows: job hat apron jacket button moustache white, evokes: restaurant recipe menu oven}
  farmer: {is: man, also: gardener, shows: job overalls dungarees hat boot pitchfork shirt, evokes: barn tractor cow harvest}
  soldier: {is: man, shows: uniform helmet rifle gun weapon boot belt green khaki, evokes: war barracks parade battle}
  astronaut: {is: person, also: spaceman cosmonaut, shows: spacesuit suit helmet visor glove boot leg white, evokes: rocket moon planet gravity}
  diver: {is: person, shows: mask flipper fin snorkel tank wetsuit bubble leg black, evokes: wreck coral shark treasure}
  ballerina: {is: woman, also: dancer, shows: ballet dance tutu slipper bun tights ribbon pink, evokes: opera music stage show}
  bride: {is: woman, shows: dress gown veil bouquet flower lace white, evokes: church groom honeymoon love}
  ninja: {is: dressed-person, also: samurai, shows: warrior mask hood sword belt headband black, evokes: Japan night silence spy}
  mummy: {is: creature, shows: bandage wrapping arm leg hand white beige, evokes: Egypt pyramid pharaoh tomb}
  scarecrow: {is: creature, shows: straw hat stick pole jacket shirt arm patch, evokes: harvest seed farmer fear}
  postman: {is: man, also: mailman postie, shows: job bag letter mail envelope cap uniform blue, evokes: dog address round doorbell}
  sailor: {is: man, also: captain seaman, shows: job stripe hat cap collar uniform blue white, evokes: ship harbour sea storm}
  painter: {is: dressed-person, also: artist, shows: brush palette paint beret smock stain, evokes: museum studio gallery model}
  builder: {is: man, also: worker mechanic plumber, shows: job helmet overalls glove tool boot blue yellow, evokes: site factory house wage}
  teacher: {is: dressed-person, also: professor, shows: job board chalk book glasses hair, evokes: school homework playground exam}
  detective: {is: man, also: inspector spy, shows: magnifier hat raincoat coat pipe beige, evokes: case crime clue mystery}
  thief: {is: man, also: burglar robber bandit, shows: mask sack bag hat stripe glove black, evokes: prison police bank night}
  # The body
  hand: {is: anatomy, shows: finger thumb nail palm wrist knuckle skin, evokes: glove ring greeting clap}
  foot: {is: anatomy, shows: toe nail heel ankle sole skin, evokes: shoe sock walk tickle}
  eye: {is: anatomy, also: eyeball, shows: pupil iris eyelash eyelid eyebrow round white black, evokes: glasses tear sight optician}
  mouth: {is: anatomy, shows: lip tooth tongue smile red pink white, evokes: kiss speech meal dentist}
  nose: {is: anatomy, shows: nostril bridge tip skin pink, evokes: smell cold tissue sneeze}
  ear: {is: anatomy, shows: lobe hole fold skin pink, evokes: noise music earring secret}
  tooth: {is: anatomy, also: molar, shows: root enamel crown white shiny, evokes: dentist cavity fairy toothpaste}
  heart: {shows: shape symbol point curve red pink, evokes: love blood kiss valentine}
  skull: {is: anatomy, shows: bone head tooth jaw socket hole white, evokes: pirate poison danger graveyard}
  brain: {is: anatomy, shows: organ fold lobe wrinkle pink grey, evokes: idea intelligence memory thought}
  # Fruit and vegetables
  apple: {is: fruit, shows: stem stalk leaf peel round red green, evokes: orchard cider pie teacher}
  pear: {is: fruit, shows: stem stalk leaf green yellow, evokes: orchard tree syrup partridge}
  banana: {is: fruit, shows: stem peel curve spot yellow, evokes: monkey jungle slip smoothie}
  orange: {is: fruit, also: tangerine clementine mandarin grapefruit, shows: citrus peel rind leaf segment round, evokes: juice vitamin marmalade Florida}
  lemon: {is: fruit, also: lime, shows: citrus peel rind zest leaf oval yellow, evokes: lemonade acid tea pie}
  strawberry: {is: fruit, also: raspberry, shows: berry seed leaf stem dot red green, evokes: jam cream tart summer}
  cherry: {is: fruit, shows: stem stalk leaf pair round red green, evokes: pit pie blossom cake}
  grape: {is: fruit, shows: bunch cluster leaf stem purple green, evokes: wine harvest juice vineyard}
  peach: {is: fruit, also: apricot nectarine plum, shows: fuzz leaf groove round orange pink, evokes: pit summer orchard jam}
  pineapple: {is: fruit, shows: leaf scale spike crown yellow green brown, evokes: Hawaii juice cocktail pizza}
  watermelon: {is: fruit, also: melon, shows: slice seed pip flesh rind stripe red green black, evokes: summer thirst picnic beach}
  coconut: {is: fruit, shows: nut shell hair flesh round brown white, evokes: palm island beach monkey}
  tomato: {is: vegetable, shows: fruit skin stem leaf round red green, evokes: sauce ketchup salad garden}
  carrot: {is: vegetable, shows: root leaf top tip orange green, evokes: rabbit garden soup snowman}
  potato: {is: vegetable, also: spud, shows: tuber eye skin oval brown beige, evokes: chip mash field Ireland}
  lettuce: {is: vegetable, also: salad cabbage, shows: leaf heart vein head green, evokes: dressing snail garden sandwich}
  broccoli: {is: vegetable, also: cauliflower, shows: floret stalk stem head green, evokes: steam dinner vitamin cheese}
  onion: {is: vegetable, also: garlic shallot, shows: bulb peel skin root stem yellow brown, evokes: tear soup smell kitchen}
  pepper: {is: vegetable, also: chilli chili, shows: stem stalk skin red green shiny, evokes: Mexico sauce pizza heat}
  cucumber: {is: vegetable, also: courgette zucchini pickle gherkin, shows: skin stem slice long green, evokes: salad garden vinegar sandwich}
  pumpkin: {is: vegetable, also: squash, shows: stem stalk rib round orange green, evokes: Halloween pie carriage autumn}
  corn: {is: vegetable, also: sweetcorn maize, shows: cob ear kernel husk leaf yellow green, evokes: popcorn field hen flour}
  avocado: {is: fruit, shows: stone pit flesh half green brown, evokes: guacamole salad Mexico toast}
  aubergine: {is: vegetable, also: eggplant, shows: stem skin purple green shiny, evokes: ratatouille moussaka garden Greece}
  pea: {is: vegetable, also: bean, shows: pod seed ball round green, evokes: tin princess garden soup}
  mushroom: {also: toadstool, shows: fungus cap stem stalk gill spot dot red white brown, evokes: forest autumn poison omelette}
  # Dishes, sweets and drinks
  bread: {is: food, also: loaf baguette toast, shows: crust crumb slice flour golden brown, evokes: baker wheat butter oven}
  croissant: {is: food, shows: pastry crescent tip curve crust golden brown, evokes: bakery coffee France breakfast}
  cheese: {is: food, also: cheddar, shows: hole rind wedge slice triangle dairy yellow, evokes: mouse milk cow cracker}
  egg: {is: food, shows: shell eggshell oval white beige, evokes: hen omelette Easter chick}
  fried egg: {is: dish, shows: egg yolk white yellow round circle, evokes: hen bacon breakfast salt}
  roast chicken: {is: dish, shows: chicken meat poultry leg drumstick wing bone skin golden, evokes: oven Sunday gravy farm}
  sausage: {is: food, also: banger salami, shows: meat skin link brown red, evokes: pig barbecue mustard breakfast}
  pizza: {is: dish, shows: dough crust cheese tomato pepperoni olive mushroom slice round red yellow, evokes: Italy oven delivery restaurant}
  hamburger: {is: dish, also: burger cheeseburger, shows: sandwich bun bread patty meat lettuce tomato cheese sesame seed, evokes: fries America soda restaurant}
  hot dog: {is: dish, also: hotdog, shows: bun bread sausage meat mustard ketchup sauce, evokes: America stadium soda street}
  sandwich: {is: dish, also: sarnie butty, shows: bread ham lettuce tomato cheese slice crust, evokes: picnic lunch noon lunchbox}
  french fries: {is: dish, also: fries chips, shows: potato carton stick box yellow golden red, evokes: oil fish vinegar burger}
  spaghetti: {is: dish, also: pasta noodle, shows: plate sauce tomato fork yellow red, evokes: Italy colander saucepan restaurant}
  soup: {is: dish, also: broth stew, shows: bowl spoon steam liquid orange, evokes: winter dinner cold kitchen}
  cake: {is: dessert, shows: cream icing frosting candle cherry layer chocolate plate, evokes: birthday oven party baker}
  pie: {is: dessert, also: tart, shows: pastry crust filling fruit dish slice round golden, evokes: oven recipe custard grandmother}
  cupcake: {is: dessert, also: muffin, shows: cake cream icing frosting wrapper paper cherry sprinkle pink, evokes: oven party birthday tea}
  pancake: {is: dessert, also: crepe waffle, shows: stack plate syrup butter round golden, evokes: breakfast flour Tuesday kitchen}
  doughnut: {is: dessert, also: donut, shows: pastry hole ring icing glaze sugar sprinkle round pink, evokes: oil coffee police bakery}
  cookie: {is: dessert, also: biscuit, shows: chip chocolate crumb round brown golden, evokes: jar milk oven tea}
  ice cream: {is: dessert, also: ice-cream sundae gelato, shows: cone scoop cream wafer vanilla strawberry chocolate pink, evokes: summer beach freezer van}
  chocolate: {is: confectionery, shows: bar square wrapper foil cocoa rectangle brown, evokes: Easter Switzerland factory mousse}
  candy: {is: confectionery, also: sweet toffee sweetie, shows: wrapper paper twist stripe pink red, evokes: cavity dentist Halloween child}
  lollipop: {is: confectionery, also: lolly sucker, shows: stick swirl spiral round red pink, evokes: tongue dentist child fair}
  popcorn: {is: food, shows: snack corn kernel box carton stripe white red, evokes: cinema film salt microwave}
  honey: {is: food, shows: jar pot dipper lid label drop yellow golden, evokes: hive bear toast tea}
  milk: {is: drink, shows: bottle carton cap label glass dairy white blue, evokes: farm cheese cereal baby}
  coffee: {is: drink, also: espresso tea, shows: cup mug handle saucer steam brown, evokes: morning breakfast break biscuit}
  juice: {is: drink, also: cocktail lemonade, shows: glass straw slice fruit ice orange, evokes: vitamin thirst summer breakfast}
  wine: {is: drink, also: champagne, shows: bottle glass cork label neck alcohol red, evokes: vineyard cellar harvest cheese}
  jam: {is: food, also: jelly marmalade, shows: jar pot lid label glass fruit red, evokes: toast grandmother breakfast scone}
  steak: {is: dish, also: beef chop, shows: meat slice fat red brown, evokes: butcher fries barbecue cow}
  sushi: {is: dish, shows: rice fish salmon seaweed roll white orange black, evokes: Japan soy restaurant wasabi}
  # Plants
  tree: {is: tree, also: oak maple, shows: leaf root twig crown limb, evokes: forest nest lumberjack shade}
  fir tree: {is: tree, also: fir pine spruce, shows: conifer evergreen needle point triangle, evokes: mountain forest resin winter}
  Christmas tree: {is: tree, shows: fir bauble tinsel star ornament decoration light present red gold, evokes: Santa December reindeer carol}
  palm tree: {is: tree, also: palm, shows: frond leaf coconut nut ring, evokes: beach holiday oasis hammock}
  cactus: {is: plant, shows: spine spike prickle needle thorn arm stem, evokes: desert Mexico cowboy drought}
  flower: {is: flower, shows: centre pollen stamen pink yellow, evokes: bee spring vase perfume garden}
  rose: {is: flower, shows: thorn bud sepal red pink, evokes: love perfume vase valentine}
  tulip: {is: flower, shows: cup bud red yellow pink, evokes: Holland spring bulb vase}
  daisy: {is: flower, shows: centre pollen round white yellow, evokes: meadow chain spring bee}
  sunflower: {is: flower, shows: seed centre round yellow brown, evokes: oil field summer sun}
  clover: {is: plant, also: shamrock, shows: leaf stem stalk heart vein, evokes: luck Ireland meadow leprechaun}
  leaf: {shows: plant vein stem stalk tip green, evokes: tree autumn wind rake}
  nest: {shows: twig branch straw egg round brown, evokes: spring flight worm cuckoo}
  feather: {also: quill plume, shows: shaft barb down tip white, evokes: bird pillow tickle ink}
  # Landscapes, weather and space
  mountain: {is: landscape, shows: peak summit snow rock slope stone grey white, evokes: ski climber goat hike}
  volcano: {is: landscape, shows: mountain crater lava smoke fire eruption rock red orange, evokes: dinosaur danger earthquake Hawaii}
  beach: {is: landscape, also: seaside, shows: sand sea water wave sun umbrella shore yellow blue, evokes: holiday tan summer tide}
  sea: {is: landscape, also: ocean wave, shows: water foam surf blue white, evokes: salt tide sailor holiday}
  island: {is: landscape, shows: sea water sand palm tree beach blue yellow green, evokes: treasure castaway pirate holiday}
  desert: {is: landscape, also: dune, shows: sand sun cactus yellow orange, evokes: thirst mirage oasis caravan}
  forest: {is: landscape, also: woods jungle, shows: tree trunk leaf branch bush plant green brown, evokes: wolf lumberjack walk hunter}
  river: {is: landscape, also: stream creek lake pond, shows: water bank shore grass stone reed blue green, evokes: fishing trout canoe swim}
  waterfall: {is: landscape, shows: water rock cliff foam spray blue white, evokes: noise hike Niagara barrel}
  garden: {is: landscape, also: park yard, shows: grass lawn flower plant tree path green, evokes: gardener mower mole spring}
  iceberg: {is: landscape, also: glacier, shows: ice water sea block white blue, evokes: shipwreck Arctic penguin liner}
  cave: {also: cavern, shows: rock stone entrance hole shadow grey black, evokes: bear caveman echo bat}
  sun: {is: heavenly-body, also: sunshine, shows: ray beam light round circle disc yellow orange, evokes: summer beach tan holiday}
  moon: {is: heavenly-body, shows: crescent crater light yellow white grey, evokes: astronaut wolf tide sleep}
  star: {is: heavenly-body, shows: point shape light yellow gold, evokes: wish sheriff Hollywood telescope}
  planet: {is: heavenly-body, also: Saturn, shows: ring sphere ball round band orange, evokes: rocket alien telescope orbit}
  Earth: {is: heavenly-body, also: world globe, shows: planet continent ocean sea land sphere round blue green, evokes: ecology travel geography orbit}
  cloud: {is: weather, shows: sky puff fluffy white grey, evokes: rain plane cotton dream}
  rain: {is: weather, also: raindrop, shows: drop water cloud puddle grey blue, evokes: boot snail autumn raincoat}
  lightning: {is: weather, also: storm thunderstorm, shows: bolt flash zigzag cloud light yellow grey, evokes: thunder fear rod blackout}
  rainbow: {is: weather, shows: arc arch colour stripe red orange yellow green blue purple violet, evokes: rain unicorn leprechaun prism}
  snowflake: {is: weather, also: snow, shows: crystal flake star ice white blue, evokes: ski Christmas sledge mountain}
  tornado: {is: weather, also: twister hurricane, shows: wind spiral swirl dust funnel grey, evokes: disaster shelter warning Kansas}
  fire: {also: campfire bonfire flame, shows: log wood ember smoke spark red orange yellow, evokes: firefighter camping marshmallow alarm}
  # Vehicles
  car: {is: motor-vehicle, also: automobile auto, shows: bonnet hood boot trunk seat plate red, evokes: road petrol garage licence}
  race car: {is: vehicle, also: racecar kart, shows: car wheel tyre tire spoiler number cockpit red, evokes: circuit podium speed champion}
  police car: {is: motor-vehicle, shows: car police siren bonnet hood blue white, evokes: thief chase prison ticket}
  taxi: {is: motor-vehicle, also: cab, shows: car sign bonnet hood checker yellow, evokes: fare airport meter city}
  truck: {is: motor-vehicle, also: lorry van, shows: cab trailer grille axle exhaust, evokes: motorway delivery road diesel}
  fire engine: {is: motor-vehicle, also: firetruck, shows: truck ladder hose siren cab red, evokes: blaze station rescue smoke}
  ambulance: {is: motor-vehicle, shows: van cross siren white red blue, evokes: hospital accident patient emergency}
  bus: {is: motor-vehicle, also: coach, shows: seat number wiper yellow red, evokes: stop ticket school trip}
  carriage: {is: vehicle, also: stagecoach, shows: wheel spoke door window curtain seat gold, evokes: princess pumpkin ball castle}
  tank: {is: vehicle, shows: cannon gun track turret armour wheel metal green khaki, evokes: war soldier army parade}
  tractor: {is: work-vehicle, shows: wheel tyre tire exhaust engine headlight red green, evokes: farm field farmer hay}
  digger: {is: work-vehicle, also: excavator bulldozer, shows: bucket shovel arm track piston yellow, evokes: site builder hole roadworks}
  crane: {is: work-vehicle, shows: hook cable arm boom tower pulley yellow, evokes: site building builder port}
  bicycle: {is: two-wheeler, also: bike tricycle, shows: saddle seat pedal chain spoke frame bell, evokes: cyclist helmet ride race}
  motorcycle: {is: two-wheeler, also: motorbike moped, shows: seat engine headlight tank mirror exhaust, evokes: biker speed road petrol}
  scooter: {is: two-wheeler, shows: deck board stem tube mudguard, evokes: pavement child city helmet}
  train: {is: rail-vehicle, also: locomotive tram subway, shows: engine carriage wagon car chimney smoke, evokes: station ticket conductor journey}
  sleigh: {is: vehicle, also: sled sledge toboggan, shows: runner seat wood curve red, evokes: Christmas hill winter bell}
  boat: {is: boat, also: rowboat dinghy canoe kayak, shows: oar paddle seat wood water wave, evokes: harbour fisherman lake trip}
  sailboat: {is: boat, also: yacht, shows: sail mast rope deck flag water white, evokes: wind regatta harbour sailor}
  ship: {is: boat, also: liner ferry, shows: funnel porthole deck smoke anchor water white, evokes: cruise iceberg port captain}
  pirate ship: {is: boat, also: galleon, shows: ship sail mast flag skull cannon rope deck wood black, evokes: treasure island parrot rum}
  submarine: {is: boat, also: sub, shows: periscope porthole propeller tower metal yellow, evokes: depth torpedo sonar wreck}
  airplane: {is: aircraft, also: plane aeroplane jet, shows: wing engine fin door white, evokes: airport travel passport suitcase}
  helicopter: {is: aircraft, also: chopper, shows: propeller blade rotor skid door, evokes: rescue noise mountain army}
  parachute: {is: object, shows: canopy cord rope line harness fabric, evokes: plane height landing army}
  rocket: {is: vehicle, also: spaceship shuttle, shows: window porthole fin flame fire engine nose metal red white, evokes: astronaut moon planet orbit}
  flying saucer: {is: vehicle, also: UFO, shows: saucer spaceship dome window light disc metal grey, evokes: Mars abduction mystery planet}
  hot air balloon: {is: vehicle, shows: balloon basket rope fabric stripe wicker burner colourful, evokes: travel wind altitude adventure}
  # Buildings and places
  house: {is: building, also: home cottage cabin, shows: chimney tile brick shutter glass doorknob red, evokes: family kitchen neighbour mortgage}
  skyscraper: {is: building, also: building city, shows: tower floor storey glass concrete grey, evokes: lift office neighbour traffic}
  castle: {is: building, also: fortress palace, shows: tower turret battlement flag drawbridge gate stone grey, evokes: king princess knight ghost}
  church: {is: building, also: cathedral chapel, shows: steeple spire tower cross bell arch stone, evokes: wedding priest prayer Sunday}
  school: {is: building, shows: clock yard bell gate brick, evokes: homework teacher lesson exam}
  hospital: {is: building, also: clinic, shows: cross floor sign glass white red, evokes: doctor patient surgery nurse}
  barn: {is: building, also: farm stable, shows: fence hay wood silo straw red, evokes: farmer milk harvest countryside}
  shop: {is: building, also: store bakery supermarket, shows: sign awning display glass shopfront, evokes: customer till money sale}
  factory: {is: building, shows: chimney smoke brick pipe grey, evokes: worker machine work strike}
  Big Ben: {is: monument, shows: tower clock face hand spire roof stone, evokes: London England parliament tourist}
  carousel: {is: object, also: merry-go-round, shows: horse pole roof platform light ride colourful, evokes: fair ticket music candyfloss}
  mailbox: {is: object, also: postbox letterbox, shows: box slot door letter post metal red, evokes: postman stamp address bill}
  windmill: {is: building, also: mill, shows: sail blade tower stone wood, evokes: flour miller wind Holland}
  lighthouse: {is: building, shows: tower light beam lamp stripe rock balcony red white, evokes: ship keeper storm fog}
  igloo: {shows: shelter home ice snow block dome entrance white, evokes: Inuit Arctic seal sledge}
  tent: {is: object, shows: shelter canvas peg pole rope flap fabric triangle, evokes: camping holiday scout hike}
  circus: {shows: tent canvas stripe flag entrance red white, evokes: clown acrobat lion juggler}
  bridge: {shows: structure arch pillar deck railing stone water river, evokes: toll troll London barge}
  Eiffel Tower: {is: monument, shows: tower iron metal platform leg arch antenna tip girder, evokes: Paris France tourist Seine}
  Statue of Liberty: {is: monument, shows: statue woman torch flame crown robe tablet pedestal arm green, evokes: America tourist island immigrant}
  pyramid: {is: monument, shows: triangle stone block point sand desert yellow, evokes: Egypt pharaoh mummy Nile}
  ferris wheel: {shows: wheel cabin gondola spoke ride circle metal, evokes: fair ticket view height}
  traffic light: {is: object, also: stoplight, shows: light pole signal circle red amber yellow green, evokes: car junction pedestrian road}
  # The house
  chair: {is: seat, also: stool, shows: back backrest rung wood brown, evokes: table meal classroom kitchen}
  sofa: {is: seat, also: couch settee armchair, shows: back armrest arm cushion fabric, evokes: lounge television nap film}
  bench: {is: seat, shows: back plank slat wood metal, evokes: park pigeon rest garden}
  table: {is: furniture, also: desk, shows: leg top wood corner rectangle brown, evokes: meal chair family kitchen}
  bed: {is: furniture, shows: mattress pillow duvet blanket sheet leg headboard wood, evokes: sleep dream night bedroom}
  wardrobe: {is: furniture, also: cupboard closet dresser, shows: door handle knob leg drawer wood brown, evokes: clothes hanger bedroom moth}
  door: {is: object, shows: handle knob lock keyhole hinge frame wood rectangle, evokes: key bell visitor house}
  window: {is: object, shows: pane glass frame curtain sill handle, evokes: view house air bedroom}
  lamp: {is: object, shows: lampshade shade base bulb light cord switch yellow, evokes: night reading bedroom genie}
  light bulb: {is: object, also: bulb lightbulb, shows: glass filament base light metal yellow, evokes: idea electricity switch ceiling}
  candle: {is: object, shows: flame wick wax fire light holder yellow, evokes: birthday blackout church match}
  mirror: {is: object, shows: frame reflection glass oval shiny, evokes: beauty makeup vanity luck}
  vase: {is: container, shows: neck pattern ceramic china flower, evokes: florist table potter antique}
  pillow: {is: object, also: cushion, shows: fabric pillowcase seam corner fold, evokes: sleep feather sofa fight}
  rug: {is: object, also: carpet mat, shows: fringe pattern wool fabric rectangle red, evokes: lounge vacuum genie dust}
  hourglass: {is: object, shows: sand glass wood grain base, evokes: wait minute egg patience}
  flashlight: {is: object, also: torch, shows: beam light button handle bulb lens, evokes: night blackout camping cave}
  cage: {is: object, also: birdcage, shows: bar door perch ring metal, evokes: prison freedom zoo seed}
  shower: {is: object, shows: head hose water drop spray tap, evokes: soap shampoo towel morning}
  piggy bank: {is: object, shows: pig slot coin snout ear leg pink, evokes: savings wealth allowance hammer}
  clock: {is: object, shows: face dial hand number time round circle, evokes: morning midnight alarm station}
  key: {is: object, shows: ring tooth shaft hole metal gold, evokes: door lock safe car}
  padlock: {is: object, also: lock, shows: keyhole shackle hole metal steel gold, evokes: bike secret locker thief}
  trash can: {is: container, also: bin dustbin wastebasket, shows: lid handle bag rubbish trash plastic grey green, evokes: smell recycling rat collector}
  broom: {is: object, also: broomstick, shows: handle stick brush bristle straw wood, evokes: witch housework dust floor}
  bucket: {is: container, also: pail, shows: handle plastic metal water grey, evokes: beach mop well spade}
  bathtub: {is: container, also: bath tub, shows: tap faucet foot water foam bubble white, evokes: towel shampoo bathroom robe}
  toilet: {is: object, also: loo lavatory, shows: bowl seat lid flush tank white, evokes: bathroom plumber smell sewer}
  soap: {is: object, shows: bubble foam lather bar rectangle pink, evokes: bath hand sink perfume}
  toothbrush: {is: object, shows: brush handle bristle toothpaste plastic, evokes: dentist cavity sink smile}
  comb: {is: object, also: hairbrush, shows: tooth handle plastic row black, evokes: hair barber tangle mirror}
  fridge: {is: appliance, also: refrigerator freezer, shows: door handle magnet rectangle white, evokes: cold kitchen ice milk}
  oven: {is: appliance, also: stove cooker microwave, shows: door glass handle knob rack, evokes: cake kitchen roast heat}
  washing machine: {is: appliance, also: washer, shows: door drum laundry dial round white, evokes: detergent stain laundrette sock}
  vacuum cleaner: {is: appliance, also: vacuum hoover, shows: hose brush wheel cord handle tube, evokes: housework dust carpet noise}
  iron: {is: appliance, shows: plate handle cord steam tip, evokes: shirt crease laundry burn}
  toaster: {is: appliance, shows: slot toast bread lever cord grey, evokes: breakfast butter jam kitchen}
  television: {is: device, also: TV telly, shows: screen stand antenna picture rectangle black, evokes: film sofa news advert}
  computer: {is: device, also: laptop PC, shows: screen monitor keyboard key mouse rectangle grey, evokes: internet work office virus}
  telephone: {is: device, also: phone smartphone mobile cellphone, shows: screen key number receiver rectangle black, evokes: call message ringtone conversation}
  camera: {is: device, shows: lens flash viewfinder strap black, evokes: photographer memory tourist album}
  radio: {is: device, shows: antenna aerial speaker handle dial knob, evokes: song news wave presenter}
  headphones: {is: device, also: headset earphones, shows: headband band pad cord black, evokes: music ear song studio}
  calculator: {is: device, shows: key number screen sign rectangle, evokes: maths school accountant homework}
  microphone: {is: device, also: mic, shows: mesh handle cord ball black grey, evokes: singer concert karaoke voice}
  # The kitchen and the shed
  plate: {is: container, also: bowl, shows: dish crockery china round circle white, evokes: meal table restaurant kitchen}
  cup: {is: container, also: mug teacup, shows: crockery handle saucer china white, evokes: sugar morning break biscuit}
  glass: {is: container, also: tumbler, shows: water reflection liquid clear transparent, evokes: thirst table toast jug}
  bottle: {is: container, also: flask, shows: cap cork neck label glass liquid green, evokes: thirst cellar message recycling}
  teapot: {is: container, also: kettle, shows: pot handle spout lid steam china, evokes: England afternoon biscuit party}
  saucepan: {is: container utensil, also: pot cauldron, shows: pan lid metal steel grey, evokes: kitchen pasta sauce chef}
  frying pan: {is: container utensil, also: pan skillet, shows: metal iron round circle black, evokes: pancake omelette oil kitchen}
  fork: {is: utensil, shows: cutlery prong tine metal grey silver, evokes: meal plate knife table}
  knife: {is: utensil, shows: cutlery blade point edge metal grey, evokes: meat bread butcher fork}
  spoon: {is: utensil, also: teaspoon ladle, shows: cutlery bowl oval metal grey silver, evokes: soup yoghurt medicine dessert}
  basket: {is: container, also: hamper, shows: handle wicker weave straw brown, evokes: market picnic Easter laundry}
  hammer: {is: tool, also: mallet, shows: head claw wood grey brown, evokes: nail carpenter thumb workshop}
  screwdriver: {is: tool, shows: shaft tip blade plastic red, evokes: screw repair furniture electrician}
  saw: {is: tool, shows: blade tooth wood edge grey, evokes: plank carpenter sawdust workshop}
  wrench: {is: tool, also: spanner pliers, shows: jaw hole head grey silver, evokes: bolt plumber mechanic garage}
  axe: {is: tool, also: ax hatchet, shows: blade head edge wood grey brown, evokes: lumberjack tree forest viking}
  shovel: {is: tool, also: spade, shows: blade shaft wood grey brown, evokes: hole garden sand treasure}
  ladder: {is: object, also: stepladder, shows: rung step rail wood brown, evokes: roof firefighter height painter}
  wheelbarrow: {is: tool, also: barrow, shows: wheel tyre tray leg green, evokes: garden builder manure gardener}
  watering can: {is: container, shows: can handle spout water drop green, evokes: garden gardener summer seed}
  paintbrush: {is: tool, also: brush, shows: bristle hair paint wood tip, evokes: painter canvas studio wall}
  anchor: {is: object, shows: ring chain point hook metal iron grey, evokes: ship harbour sailor tattoo}
  magnifying glass: {is: object, also: magnifier, shows: glass lens handle round circle, evokes: detective clue mystery stamp}
  telescope: {is: object, also: spyglass, shows: tube lens tripod eyepiece metal, evokes: star planet astronomer night}
  compass: {is: object, shows: needle dial north letter arrow round red, evokes: explorer hike map sailor}
  rake: {is: tool, also: pitchfork, shows: tooth prong tine wood brown, evokes: leaf garden autumn hay}
  drill: {is: tool, shows: bit trigger cord machine plastic, evokes: hole wall noise dentist}
  magnet: {is: object, shows: pole horseshoe metal iron curve red grey, evokes: compass fridge physics north}
  binoculars: {is: object, shows: lens glass eyepiece tube strap black, evokes: bird spy safari horizon}
  thermometer: {is: object, shows: scale number tube mercury glass red, evokes: fever weather heatwave doctor}
  syringe: {is: object, shows: needle plunger scale tube liquid, evokes: vaccine nurse hospital fear}
  barrel: {is: container, also: cask keg, shows: wood plank hoop metal brown, evokes: wine cellar pirate rum}
  # School and paper
  book: {is: object, also: novel notebook dictionary, shows: page cover paper title text spine rectangle, evokes: library author school tale}
  pencil: {is: stationery, also: crayon, shows: lead point tip wood eraser yellow, evokes: drawing school sharpener homework}
  pen: {is: stationery, also: biro marker, shows: cap nib tip ink clip plastic blue, evokes: letter signature school paper}
  ruler: {is: stationery, shows: mark number line inch centimetre plastic, evokes: geometry school maths desk}
  scissors: {is: stationery, shows: tool blade handle loop screw point metal, evokes: paper hairdresser sewing rock}
  envelope: {is: object, also: letter, shows: mail paper stamp flap address rectangle white, evokes: postman mailbox news bill}
  newspaper: {is: object, also: magazine, shows: paper page headline article photo text black white, evokes: reporter kiosk morning coffee}
  map: {is: object, shows: paper cross path island line beige, evokes: pirate chest adventure shovel}
  coin: {is: object, also: money penny, shows: cash metal number round gold, evokes: purse bank treasure shopping}
  treasure chest: {is: container, also: chest treasure, shows: box wood lock lid gold coin jewel, evokes: pirate island map attic}
  present: {is: object, also: gift parcel, shows: ribbon bow paper box wrapping cube red, evokes: Christmas birthday surprise party}
  flag: {is: object, also: banner, shows: pole fabric cloth stripe colour rectangle, evokes: country anthem parade border}
  # Clothes and what is worn
  shirt: {is: top, also: t-shirt blouse tee, shows: button pocket cuff cotton white blue, evokes: tie office laundry hanger}
  sweater: {is: top, also: jumper pullover cardigan hoodie, shows: wool knit pattern cuff rib, evokes: winter sheep cold grandmother}
  coat: {is: top, also: jacket raincoat anorak, shows: button pocket hood zip lapel, evokes: winter cold rain hook}
  trousers: {is: clothing, also: pants jeans shorts, shows: leg pocket belt waist zip button blue, evokes: braces laundry tailor hanger}
  dress: {is: clothing, also: gown frock skirt, shows: strap belt frill hem neckline waist, evokes: ball princess wedding fashion}
  sock: {is: clothing, also: stocking, shows: heel toe stripe wool pair, evokes: foot shoe smell laundry}
  glove: {is: clothing, also: mitten, shows: finger thumb cuff wool pair, evokes: winter cold snow ski}
  scarf: {is: clothing, shows: wool fringe stripe knit red, evokes: winter neck cold snowman}
  tie: {is: clothing, also: necktie, shows: knot stripe point silk accessory, evokes: office suit boss wedding}
  shoe: {is: footwear, also: sneaker trainer, shows: lace leather tongue eyelet rubber, evokes: foot cobbler polish walk}
  boot: {is: footwear, also: wellington welly, shows: shaft rubber leather pair tread, evokes: rain puddle mud garden}
  hat: {is: headwear, shows: brim band ribbon crown felt black brown, evokes: head sun magician rabbit}
  cap: {is: headwear, shows: visor peak button fabric seam logo, evokes: sun head baseball summer}
  helmet: {is: headwear, shows: visor strap shell buckle plastic, evokes: motorbike bicycle builder accident}
  belt: {is: object, shows: buckle hole leather strap metal brown, evokes: trousers waist judo safety}
  sandal: {is: footwear, also: flip-flop, shows: strap buckle pair leather rubber, evokes: summer beach sand holiday}
  handbag: {is: luggage, also: purse bag, shows: strap leather clasp flap buckle, evokes: wallet lady fashion key}
  crown: {is: jewellery, also: tiara, shows: point gem stone ruby diamond yellow, evokes: king queen castle throne}
  ring: {is: jewellery, shows: band diamond gem stone round circle, evokes: wedding finger engagement proposal}
  necklace: {is: jewellery, also: bracelet, shows: pearl bead chain pendant clasp gem, evokes: neck gift jeweller party}
  watch: {is: object, also: wristwatch stopwatch, shows: strap face dial hand number time buckle round, evokes: wrist delay Switzerland appointment}
  glasses: {is: object, also: spectacles sunglasses specs, shows: lens frame glass arm bridge accessory black, evokes: eye optician sight reading}
  umbrella: {is: object, also: brolly parasol, shows: canopy handle rib spoke tip fabric, evokes: shower autumn wind London}
  backpack: {is: luggage, also: rucksack schoolbag satchel, shows: strap pocket flap fabric buckle, evokes: hike school travel camping}
  suitcase: {is: luggage, also: briefcase, shows: case wheel label lock strap leather rectangle, evokes: travel airport holiday hotel}
  # Instruments, toys and sports
  guitar: {is: string-instrument, also: ukulele banjo, shows: hole fret fretboard tuner curve, evokes: rock concert Spain singer}
  violin: {is: string-instrument, also: fiddle cello, shows: bow scroll hole chinrest curve, evokes: orchestra concert score lesson}
  piano: {is: instrument, shows: key keyboard pedal leg lid black white, evokes: concert pianist lesson Mozart}
  trumpet: {is: brass-instrument, also: bugle trombone tuba, shows: valve button slide curve loop, evokes: band jazz orchestra breath}
  saxophone: {is: brass-instrument, also: sax, shows: key button reed neck curve, evokes: jazz concert blues breath}
  flute: {is: instrument, also: recorder clarinet, shows: hole mouthpiece tube pipe key, evokes: school shepherd breath orchestra}
  harp: {is: instrument, also: lyre, shows: string pillar frame base wood gold, evokes: angel orchestra concert Ireland}
  accordion: {is: instrument, shows: bellows key button keyboard strap fold red, evokes: dance polka waltz Paris}
  drum: {is: instrument, also: tambourine bongo, shows: percussion drumstick stick skin cylinder rim red, evokes: band parade rhythm soldier}
  bell: {is: object, shows: clapper handle metal brass gold, evokes: church Christmas cow school}
  teddy bear: {is: toy, also: teddy, shows: bear head ear eye nose paw belly bow fur brown, evokes: hug bed child sleep}
  doll: {is: toy, also: dolly puppet, shows: dress hair head face eye arm leg bow, evokes: child dollhouse pram bedroom}
  balloon: {is: toy, shows: string knot rubber oval shiny red, evokes: birthday party helium pin}
  kite: {is: toy, shows: string diamond tail ribbon bow fabric colourful, evokes: wind beach child park}
  jigsaw: {is: toy, also: puzzle, shows: piece tab cardboard picture shape, evokes: patience box riddle Sunday}
  chess: {is: toy, also: chessboard, shows: pawn square king rook knight board black white, evokes: strategy tournament thought champion}
  sandcastle: {shows: castle sand tower battlement flag shell yellow, evokes: holiday tide child summer}
  dice: {is: toy, also: die, shows: cube dot spot face square white black, evokes: chance casino luck board}
  swing: {is: toy, shows: rope seat plank frame chain wood, evokes: park garden playground push}
  slide: {is: toy, shows: ladder step slope rail plastic, evokes: park pool playground child}
  football: {is: ball, also: ball soccer, shows: leather seam hexagon pentagon black white, evokes: goal match stadium team}
  basketball: {is: ball, shows: line seam rubber orange black, evokes: match gym team America}
  tennis racket: {is: sports-gear, also: racket racquet tennis, shows: handle grip string frame oval ball, evokes: net match court Wimbledon}
  ski: {is: sports-gear, shows: pole binding tip pair board, evokes: mountain chalet winter lift}
  ice skate: {is: footwear, also: skate, shows: blade lace boot metal white, evokes: rink winter hockey fall}
  skateboard: {is: sports-gear, shows: board deck wheel axle wood, evokes: ramp trick teenager street}
  surfboard: {is: sports-gear, shows: board fin nose stripe pattern, evokes: beach ocean Hawaii holiday}
  medal: {is: object, shows: ribbon round gold metal number prize award, evokes: podium champion race victory}
  bow: {is: weapon, shows: arrow string wood tip feather curve, evokes: archer target hunt Cupid}
  trophy: {is: object, shows: cup handle base stem metal gold prize award, evokes: victory champion final podium}
  sword: {is: weapon, also: sabre dagger, shows: blade handle hilt guard point metal steel grey, evokes: knight duel musketeer fencing}
