# English words judged against the theme "found in nature"; model-labelled.
version: 1
label: found in nature
fits: >-
  nature wilderness forest woods woodland rainforest jungle savanna prairie tundra moor desert dune
  oasis mountain hill peak summit ridge slope valley plain cliff canyon gorge ravine cave cavern
  stalactite crater glacier iceberg island peninsula reef lagoon beach shore coast bay cove fjord
  estuary lake pond puddle marsh swamp bog continent landscape horizon countryside water sea ocean
  river stream brook creek waterfall wave tide geyser volcano lava eruption earthquake avalanche
  landslide tsunami flood rain hail storm thunderstorm thunder lightning hurricane cyclone tornado
  wind gale blizzard sky sun moon star planet comet meteor asteroid galaxy constellation eclipse
  cloud mist fog dew frost snow snowflake icicle rainbow dawn dusk sunrise sunset sunshine moonlight
  breeze air oxygen earth soil sand stone rock boulder pebble gravel clay mud granite limestone
  flint quartz crystal diamond ruby emerald sapphire amber mineral ore fossil coal gold nest burrow
  den anthill swarm wildlife feather fur shell horn antler claw beak wing cocoon egg pearl coral
  plankton bacteria ice salt iron copper shadow light fruit blackberry blueberry raspberry
  strawberry nut chestnut apple cherry honey weather climate season spring summer autumn winter
  night ground duck goose flower rose tulip daisy violet lilac jasmine lavender orchid sunflower
  daffodil bluebell buttercup primrose pansy carnation dandelion clover petal blossom bud leaf grass
  meadow seed tree bush oak birch willow maple fern moss acorn plant pine fir beech elm cedar palm
  redwood spruce holly ivy mistletoe bramble nettle thistle heather poppy lily cactus vine reed
  bamboo seaweed algae lichen mushroom fungus toadstool branch twig trunk stump bark root sap thorn
  pollen nectar berry stem shrub weed foliage vegetation wood pinecone animal beast mammal bird fish
  reptile insect bug amphibian mollusc crustacean rodent feline canine primate marsupial herbivore
  carnivore predator rabbit bunny hare mouse rat vole shrew dormouse squirrel chipmunk marmot
  groundhog gopher beaver mole hedgehog porcupine bat capybara buffalo bison wolf fox vixen jackal
  coyote dingo hyena bear cub grizzly panda koala kangaroo wallaby wombat possum opossum platypus
  lion lioness tiger tigress panther leopard cheetah jaguar puma cougar lynx bobcat badger weasel
  stoat mink otter skunk raccoon mongoose meerkat wolverine warthog deer stag doe fawn elk moose
  reindeer caribou antelope gazelle wildebeest gnu impala giraffe zebra elephant rhinoceros rhino
  hippopotamus hippo tapir camel dromedary llama alpaca monkey ape gorilla chimpanzee chimp
  orangutan baboon gibbon lemur sloth armadillo anteater aardvark pangolin whale orca dolphin
  porpoise narwhal seal walrus manatee eagle falcon hawk buzzard vulture condor kestrel osprey owl
  crow raven magpie jay blackbird thrush sparrow finch robin wren nightingale swallow lark starling
  canary budgie parakeet parrot macaw cockatoo toucan hummingbird pigeon dove cuckoo woodpecker
  kingfisher pheasant partridge grouse peacock swan heron stork crane flamingo pelican cormorant
  gull seagull albatross puffin penguin ostrich emu kiwi dodo snake serpent viper adder cobra python
  boa anaconda rattlesnake lizard gecko iguana chameleon crocodile alligator turtle tortoise frog
  toad tadpole salamander newt axolotl shark stingray tuna salmon trout sardine anchovy herring
  mackerel cod haddock sole plaice halibut bass swordfish barracuda eel sturgeon pike carp perch
  minnow catfish goldfish clownfish piranha seahorse octopus squid cuttlefish jellyfish starfish
  urchin crab lobster shrimp prawn crayfish krill barnacle mussel oyster clam scallop snail slug
  worm earthworm maggot leech bee bumblebee wasp hornet ant termite fly gnat midge mosquito
  butterfly moth caterpillar larva ladybird ladybug beetle firefly dragonfly grasshopper locust
  cricket cicada mantis cockroach flea aphid louse tick mite spider tarantula scorpion centipede
  millipede woodlouse earwig silkworm orchard hedge field path trail hive herd hay straw wheat
  silver chalk marble cotton life echo space dinosaur mammoth web hole rice vanilla cinnamon wild
  horse mare foal colt stallion pony donkey mule cow bull ox calf heifer yak sheep ewe ram lamb goat
  pig hog sow piglet boar chicken hen rooster cockerel chick duckling drake gander gosling turkey
  quail pear banana orange tangerine lemon lime grapefruit apricot peach plum grape raisin melon
  watermelon pineapple mango fig olive vegetable carrot tomato cucumber bean pea lentil spinach
  lettuce cabbage cauliflower broccoli leek turnip radish celery pumpkin potato corn avocado onion
  parsley basil mint poultry cattle tyrannosaurus triceratops diplodocus velociraptor pterodactyl
  stegosaurus doggy pussycat wildcat ocelot serval caracal filly gelding mustang thoroughbred steed
  bullock steer zebu billy-goat nanny-goat peccary buck roe ibex chamois oryx springbok eland okapi
  muskox muskrat lemming jerboa coypu polecat marten ermine sable civet aardwolf fennec echidna
  quokka bandicoot joey macaque mandrill marmoset tamarin bonobo loris tarsier beluga humpback
  dugong sealion mastodon brontosaurus brachiosaurus allosaurus raptor t-rex megalodon songbird
  seabird waterfowl mallard teal cygnet owlet eaglet fledgling peahen rook jackdaw bluebird
  goldfinch bullfinch chaffinch chickadee warbler skylark swift oriole mockingbird roadrunner
  cockatiel lovebird budgerigar kookaburra hornbill egret ibis spoonbill curlew plover sandpiper
  snipe woodcock coot moorhen grebe loon tern gannet petrel cassowary rhea mamba asp constrictor
  copperhead caiman gharial skink terrapin bullfrog hammerhead manta marlin flounder turbot hake
  pollock mullet snapper grouper bream tilapia guppy koi angelfish pufferfish blowfish lionfish
  monkfish dogfish lamprey moray pilchard sprat shellfish crawfish cockle whelk limpet winkle
  nautilus anemone honeybee horsefly housefly mayfly damselfly bluebottle weevil scarab glowworm
  bedbug silverfish grub tapeworm mealworm roach arachnid invertebrate vertebrate omnivore scavenger
  mollusk critter bovine equine flora greenery bloom stalk treetop rosebud deciduous bough canopy
  leafy conifer evergreen frond saguaro succulent prickle agaric shamrock mandarin clementine
  satsuma nectarine citrus tendril maize husk grain garlic shallot aubergine eggplant courgette
  mount seashore seaside isle islet atoll land snowcap crest crag raincloud thundercloud thunderbolt
  downpour raindrop droplet sunlight sunbeam cascade minibeast quadruped plumage chrysalis gastropod
  tentacle cobweb flock wader talon tusk ivory savannah peanut acacia roo hazelnut quill croc gator
  cetacean cephalopod prey pachyderm fauna microbe organism species beehive lair hibernation
  migration amoeba herb cranberry gooseberry currant blackcurrant papaya guava lychee pomegranate
  quince rhubarb pistachio cashew pecan thyme rosemary sage chive coriander dill oregano fennel
  truffle watercress elderberry mulberry redcurrant damson kelp chamomile coconut walnut almond
  magma meteorite whirlpool rapids quicksand precipice abyss chasm crevasse typhoon heatwave drought
  wildfire hemlock nightshade rockfall mudslide sinkhole riptide twister hailstorm venom fang
  scenery fin hoof mane whisker ginger alder aspen hawthorn hazel larch sycamore rowan yew juniper
  gorse bracken foxglove cowslip snowdrop honeysuckle bulrush sedge spore sapling undergrowth
  thicket copse glade grove heath fen wetland mangrove tributary rivulet headland inlet sandbar
  scree knoll gully basalt sandstone shale obsidian peat silt sleet drizzle monsoon aurora nebula
  ecosystem habitat driftwood conker mizzle snowdrift beck loch tarn glen dale fell bayou billabong
  outback rockpool molehill frogspawn catkin baobab sequoia tumbleweed stalagmite
arguable: >-
  garden lawn bouquet park farm fire flame smoke ash heat cold gas oil metal dust wool silk rubber
  milk bone blood tooth tail paw man woman human virus poison silence bubble coffee tea dam canal
  green pet cat kitten dog puppy hamster livestock swine fowl tropical exotic aquatic marine rocky
  snowy sandy stormy cloudy rainy sunny floral vineyard scene outside outdoors world country stick
  steam darkness ditch current germ parasite creature colony slime wax gherkin zucchini squash kale
  sprout parsnip beet beetroot artichoke asparagus yam oat barley rye chilli chili uranium mercury
  methane pepper log quarry roar howl doggo pupper moggy moggie puss pussy birdie birdy horsey
  horsie gee-gee piggie ducky duckie fishy bunny-rabbit moo-cow baa-lamb chook dino creepy-crawly
  daddy-longlegs mozzie skeeter varmint guinea-pig blobfish labradoodle cockapoo alsatian shih-tzu
  staffie
misfits: >-
  electricity energy leather sugar child death beauty day hand foot arm leg finger head knee elbow
  shoulder neck cheek chin eye ear nose hair eyebrow skin toe thumb beard face brain muscle colour
  color blue yellow purple pink beige white grey brown turquoise red black kitty tomcat pup hound
  poodle labrador bulldog terrier spaniel dalmatian greyhound husky chihuahua beagle collie
  dachshund pug gerbil chinchilla ferret furniture table chair stool armchair sofa couch bed
  mattress pillow pillowcase duvet quilt blanket sheet cushion cradle cot crib wardrobe closet
  cupboard cabinet dresser drawer shelf bookcase sideboard desk hanger carpet rug mat doormat
  curtain blind lamp lampshade chandelier bulb candle candlestick vase frame picture painting mirror
  ornament poster calendar room bedroom bathroom kitchen lounge hall hallway corridor landing attic
  loft cellar basement garage pantry toilet stairs stair staircase banister wall ceiling floor
  floorboard tile roof gutter chimney fireplace mantelpiece window windowsill shutter door doorknob
  handle lock key balcony porch wallpaper dish plate bowl cup mug saucer glass jug bottle jar pot
  teapot tray cutlery knife fork spoon teaspoon ladle spatula whisk sieve colander funnel grater
  peeler corkscrew pan saucepan lid sink tablecloth napkin apron bath bathtub basin soap shampoo
  toothpaste toothbrush brush hairbrush comb sponge towel bathrobe deodorant perfume makeup tissue
  bandage thermometer broom mop duster dustpan bucket bin basket laundry detergent bleach book
  notebook pencil pen crayon eraser paper envelope newspaper magazine dictionary album photo diary
  scissors glue tape string thread needle pin button box bag suitcase wallet purse umbrella toy doll
  teddy puzzle jigsaw nappy diaper bib battery cable plug socket switch charger remote screen
  screwdriver nail screw stepladder torch flashlight vacuum hoover dishwasher washer dryer hairdryer
  blender mixer kettle doorbell telephone phone television tv radio speaker stereo fridge
  refrigerator freezer oven microwave stove cooker toaster radiator boiler heater thermostat fan
  computer laptop printer clock tap faucet shower razor appliance clothes shirt blouse sweater
  jumper cardigan jacket coat raincoat trousers jeans shorts skirt dress pyjamas sock shoe slipper
  sandal boot hat cap scarf glove mitten pocket sleeve collar bracelet necklace bread toast bun roll
  bagel croissant biscuit cookie cake cupcake muffin pie pancake waffle pudding custard jam jelly
  chocolate candy toffee marshmallow lollipop dessert breakfast lunch dinner picnic snack butter
  cream yogurt cheese omelette flour pasta noodle spaghetti pizza soup salad sandwich ham sausage
  cereal porridge ketchup juice lemonade cocoa city town village street avenue pavement sidewalk
  road motorway highway roundabout bridge tunnel station airport harbour factory school college
  university hospital pharmacy church cathedral mosque temple prison court bank shop supermarket
  mall bakery restaurant hotel museum theatre cinema circus stadium zoo casino castle palace
  skyscraper monument pyramid lighthouse windmill cemetery market nightclub truck lorry bus taxi
  train subway tram locomotive plane airplane aeroplane helicopter rocket tractor bulldozer digger
  ambulance tank ship submarine ferry yacht boat canoe parachute satellite car motorbike scooter
  bicycle doctor nurse dentist surgeon policeman firefighter soldier judge lawyer banker engineer
  architect journalist teacher baker butcher postman pilot sailor astronaut president mayor king
  prince princess emperor knight pirate spy priest monk actor waiter clown cowboy sword spear
  crossbow catapult shield armour cannon bomb grenade missile torpedo dynamite piano guitar violin
  cello flute trumpet trombone tuba clarinet saxophone oboe accordion harmonica xylophone drum
  tambourine cymbal gong bagpipe bagpipes organ banjo bugle maracas castanets percussion law tax
  politics government election democracy economy industry salary contract religion mathematics
  technology rugby championship army police war lesson homework reading spelling grammar alphabet
  letter word sentence number circle square triangle question answer poem house hammer drill
  chainsaw gun plastic concrete cement brick steel nylon machine engine robot internet money coin
  ticket flag camera statue wheel tyre ladder doggie mutt mongrel retriever rottweiler doberman
  pitbull boxer corgi sheepdog bloodhound whippet mastiff schnauzer pomeranian tabby siamese prune
  botanist biologist ecologist geologist ranger forester hiker botany ecology agriculture gardening
  greenhouse flowerpot trowel hoe wheelbarrow fertiliser binoculars compass birdhouse artificial
  synthetic industrial urban asphalt tarmac polyester polystyrene acrylic plywood landfill recycling
  deforestation pipeline sawmill port heart paint music bell dance ball ghost witch rope sail dragon
  cage saddle mouth tongue lip voice dream sauce meat spice fence gate chain knot net hook pipe
  magnet mask crown ring belt jewel treasure map card stamp ink game balloon song whistle magic
  monster giant angel queen tower arrow baby friend hunter anchor tent camp mill ski skate top big
  tall centre center spiral swirl curve round open thin love middle pointed eight tip long oval
  tilted curved rounded bushy forked point tier layer triangular straight symmetrical christmas
  tinsel bauble present leaning five date spine spike line prickly spiky spot dot patch dome gray
  spotted poisonous toxic gnome gill four-leaf leaflet charm cross four luck leprechaun edible
  produce fresh veg veggie peel whole raw savoury savory sweet treat sugary dimple smooth ripe pip
  core cider end crescent bent bunch slice milkshake hull tart pair two pit cluster ten wine wedge
  piece flesh pulp rind edge semicircle half cut juicy tuft zest bump segment crease groove syrup
  kiwifruit disc fuzz guacamole sweetcorn cob corncob kernel popcorn scarecrow floret dark
  ratatouille moussaka shoot stripe golden striped tear baguette loaf crust heel slash score
  diagonal baked crusty crumb pastry dough fold arch flaky rolled emmental swiss gruyère cheddar
  dairy chunk block portion corner holey six cracker yolk skillet cookware utensil rim fried cooked
  fry cook bacon base mozzarella pepperoni salami topping hamburger burger cheeseburger patty beef
  filling fries soda sesame pickle chip carton packet container holder cardboard rectangle
  mayonnaise hotdog hot-dog frankfurter wiener mustard zigzag squiggle wavy barbecue tagliatelle
  strand crockery prong tine coiled lift twirl meatball drumstick thigh roast grilled starter curly
  full three dressing crouton gateau icing frosting decoration iced ice-cream icecream gelato
  soft-serve cone cornet tub wafer twist frozen soft sprinkle doughnut donut glaze caramel drip
  glazed bar slab confectionery wrapper wrapping packaging rectangular wrapped mousse bumpy seven
  buttercream case liner colourful colorful birthday view structure construction front facade side
  home cottage bungalow villa dwelling yard entrance pane family fort fortress citadel stronghold
  turret keep rampart battlement slit spire medieval drawbridge moat camping campsite campground
  teepee shelter canvas fabric opening flap pole camper caravan holiday big-top marquee pavilion
  band acrobat juggler audience parasol sunshade swimmer castaway hammock explosion flow plume crack
  erupt explode spit range steep high skier chalet climber arc bow spectrum multicoloured unicorn
  drop bolt flash fall strike ray beam smile happy cheerful bright shine sunglasses ride attraction
  cabin gondola pod seat spoke axle hub support stand turn spin stall candyfloss crowd fountain jet
  spray spout pool column pedestal splash squirt bench wish works workshop warehouse smokestack
  fumes pollution worker boss helmet schoolhouse academy dial time step storey gable pupil satchel
  blackboard playground globe sphere geography skyline cityscape downtown flat apartment office
  evening starry lit lamppost pedestrian figure expression chest torso clothing outfit costume
  forehead silhouette jester joker wig grin laugh make-up funny joke snowman flake snowball top-hat
  tummy belly body sledge android bot droid antenna aerial jaw grille metallic wire phantom spirit
  spectre spook ghoul cloth shroud float scream scare haunt spooky graveyard father grandfather
  moustache mustache pompom bobble trim suit sack old sleigh elf wizard mage magician sorcerer
  warlock brim robe gown tunic staff sceptre wand orb potion cauldron mermaid merman merperson siren
  flipper scale trident pitchfork weapon hold blond fairy pixie sprite girl fringe hairstyle bob
  vest vampire count cape cloak sharp coffin stake lady royal tiara jewellery strap neckline
  carriage throne officer policewoman cop constable guard uniform visor badge emblem tie thief
  handcuffs truncheon athlete sportsman sport back bottom slide glide crouch bend lean chairlift
  goggles rider jockey horseman racehorse muzzle rump race gallop run whip stable racecourse stirrup
  performer entertainer artist juggle throw toss catch play club unicycle superhero hero heroine
  superheroine disguise logo symbol masked villain power feeler abdomen thorax snout flank profile
  furry hairy bill throat breast swim portrait look stare sting stinger winged flight spotty pale
  spread flutter tan crawl mandible pincer small walk hump plump fat folded pooch kennel lead leash
  owner prowl yarn fluffy sit hutch trap hide udder barn piggy trotter curl sty trough fleece woolly
  shepherd billy nanny kid goatee horseshoe rein cock wattle coop webbed nocturnal hooked upright
  waddle igloo balance peafowl eyespot pattern display bald soar swoop large huge stripy reach pouch
  boxing heavy safari membrane pointy carapace coil slither hiss froggy nostril bulging aquarium
  fluke jump leap dive hoop blowhole blow harpoon dorsal diver sucker seafood raised pinch mythical
  glitter breathe object musical equipment plaything gear garment material textile gadget wooden
  circular electric fretboard fingerboard headstock pickup guitarist concert amplifier note singer
  plectrum stage fiddle viola scroll peg tuner soundhole tailpiece violinist orchestra brass valve
  piston mouthpiece tube loop trumpeter jazz breath snare tom-tom mallet beater rod hit beat bang
  drummer noise rhythm concertina squeezebox bellows pleat keyboard burgundy maroon accordionist
  polka spanner wrench hardware shaft grip slot workbench builder pliers saw handsaw blade jagged
  serrated plank sawdust carpenter shears stationery snip hairdresser broomstick besom bristle dirt
  speck sweep clean backrest upholstery padding padded empty armrest person rung settee loveseat
  shade nap bedding comforter cover bedspread linen headboard footboard bedpost post sleeper doorway
  entry exit panel board moulding knob latch keyhole closed shut letterbox latchkey notch padlock
  keyring alarm timer timepiece pointer ringer hour minute morning sleep hourglass sandglass
  egg-timer instrument powder pile heap transparent clear watch wait showerhead nozzle plumbing
  enamel foam plush plushie cuddly stuffed hug ribbon kite rhombus spar cord die dice cube one
  chance counter player latex inflated inflatable party gift parcel package surprise wrap tag
  football soccer seam stitch pentagon hexagon polygon goal pitch referee match paddle racket
  racquet ping-pong umpire trophy ice-skate footwear runner lace shoelace ankle rink skater hockey
  puck fishing hang dangle fisherman reel target dartboard dart bullseye fletching archery aim
  archer quiver frock sundress pinafore bodice waist hem flared sleeveless pants denim waistband
  crotch braces label trainer sneaker plimsoll stud sunhat bonnet headwear headgear accessory
  coronet diadem jewelry backpack rucksack schoolbag knapsack pack luggage zip zipper hike overcoat
  trenchcoat trench mac lapel lining hood brolly rib mauve lens zoom photography photograph
  photographer film tripod landline receiver handset earpiece keypad nine retro ringtone message
  directory electronics monitor touchpad trackpad hinge reflection glare headphones lightbulb
  lighting filament glow idea taper wick candlelight cylinder burn flicker lighter palette
  watercolour blob art easel graphite ferrule barrel write draw sharpener ruler stack novel textbook
  volume hardback page binding reader library title glasses bookmark tableware china porcelain
  ceramic teabag telescope spyglass scope eyepiece viewfinder pivot astronomer baggage briefcase
  sticker traveller passport trolley cart grid mesh castor caster checkout customer food groceries
  aisle silverware transport transportation tire windscreen windshield bumper rear vessel craft
  watercraft prow automobile auto motorcar hatchback headlight headlamp hubcap fender drive petrol
  driver licence seatbelt bike cycle pushbike two-wheeler handlebar crossbar cyclist pedal pump
  coach shuttle passenger stop loco cab chassis rail track aircraft airliner jumbo wingtip tailplane
  fuselage propeller runway sailboat dinghy mainsail jib mast stern captain oar spaceship spacecraft
  porthole thruster booster exhaust launch lift-off machinery mudguard farmer trailer plough chopper
  copter rotor skid cockpit hover helipad firetruck fire-engine emergency rescue beacon locker hose
  hydrant van asterisk patient stretcher accident motorcycle superbike fairing indicator deck
  platform steamer steamship cruiser freighter cruise lifebelt disk alien cable-car tramway pulley
  roller climb pylon racecar racer formula spoiler bodywork circuit podium kayak rowboat dugout
  rower lifejacket moped footrest courier tramcar streetcar wagon pantograph phoenix griffin centaur
  sphinx kraken yeti werewolf vermin vet purr cardinal martin pegasus minotaur hydra chimera bigfoot
  breed litter male female aviary zoology meow moo neigh quack din uproar commotion hubbub clamour
  cacophony shout yell shriek screech squeal bellow growl grunt bleat bray squawk croak honk hoot
  snore sneeze cough burp fart laughter cry sob wail applause clap cheer boo boom crash clang
  clatter rattle rumble thud slam creak squeak buzz beep blast blare chime foghorn megaphone
  loudspeaker jukebox choir opera rap techno disco karaoke festival carnival funfair parade protest
  riot mob fight brawl argument quarrel tantrum battle gunfire gunshot firework firecracker rifle
  pistol shotgun artillery motor turbine roadworks demolition jackhammer sledgehammer lawnmower
  speedboat traffic collision buzzer stampede sing noisy loud deafening shrill rowdy raucous
  thunderous sound speech talk chatter melody tune whisper murmur sigh yawn hiccup hum click
  microphone classroom neighbour wedding pub brake anger crisps harp giggle silent mute quiet calm
  mime joy happiness kindness tenderness friendship affection peace trust hope patience politeness
  respect wisdom generosity gratitude pleasure humour cuddle kiss compliment hello thanks welcome
  rest comfort harmony memory safety sadness shame fear pride courage freedom justice truth doubt
  fate future thought secret afternoon week month year century monday friday sunday read think meal
  supper chickpea soy nutmeg clove cumin curry turmeric saffron paprika liquorice licorice vinegar
  gravy pesto salsa hummus chutney brioche pretzel pita tortilla crumpet scone yeast oatmeal quinoa
  couscous muesli granola cornflakes macaroni ravioli lasagne lasagna gnocchi tofu margarine yoghurt
  brie camembert parmesan feta gouda veal pork mutton venison steak sirloin fillet chop cutlet
  chorizo meatloaf mince liver nugget caviar broth stew casserole chowder mash quiche kebab taco
  burrito nachos sushi dumpling samosa falafel paella risotto fondue coleslaw stuffing cheesecake
  brownie shortbread gingerbread macaroon meringue eclair crumble trifle tiramisu marmalade treacle
  fudge nougat marzipan sorbet sundae popsicle brunch appetizer appetiser entree takeaway takeout
  legume greens kumquat pomelo persimmon passionfruit starfruit dragonfruit plantain cantaloupe
  honeydew greengage sultana macadamia pinenut chard arugula endive chicory cress okra swede
  rutabaga kohlrabi celeriac butternut marrow cassava taro scallion jalapeno horseradish soybean
  edamame caper tarragon marjoram chervil lemongrass cardamom aniseed allspice cayenne peppercorn
  peppermint wasabi seasoning condiment relish vinaigrette mayo aioli tahini tzatziki marinade dip
  flatbread naan chapati focaccia ciabatta sourdough cornbread breadstick breadcrumb panini toastie
  batter bran semolina polenta buckwheat millet bulgur tapioca grits gruel penne linguine fettuccine
  tortellini cannelloni ramen udon tempura sashimi miso kimchi sauerkraut curd buttermilk ricotta
  mascarpone gorgonzola stilton roquefort gruyere edam halloumi paneer omelet frittata souffle lard
  suet brisket ribs tenderloin filet gammon pastrami prosciutto pancetta bratwurst chipolata banger
  haggis jerky pate rasher schnitzel goulash tagine biryani korma dal enchilada quesadilla fajita
  tamale empanada gyro shawarma calzone pasty gazpacho minestrone bisque gumbo jambalaya hotpot
  fritter croquette chips crisp kipper scampi calamari shortcake fruitcake flapjack crepe strudel
  cobbler flan macaron baklava churro cannoli pavlova profiterole parfait sherbet lolly sprinkles
  praline butterscotch bonbon gumdrop jellybean sweets molasses applesauce compote puree drink cola
  smoothie beer champagne whisky cocktail gum kidney vitamin protein medicine tasty delicious salty
  spicy eat feast banquet menu leftovers cappuccino espresso latte mocha cordial punch eggnog tonic
  beverage alcohol ale lager rum vodka gin brandy sherry whiskey liqueur tequila bubblegum gelatin
  starch gluten fibre calorie pill recipe cuisine cooking diet flavour flavor taste appetite hunger
  helping morsel bite ration crunchy sour bitter yummy chew tripe disease sabre dagger lance javelin
  axe hatchet machete mace slingshot bayonet revolver firearm explosive ammunition bullet bazooka
  flamethrower gunpowder landmine guillotine gallows scalpel syringe splinter shard scythe sickle
  pickaxe cleaver blowtorch ambush illness sickness epidemic pandemic plague cholera cancer tumour
  tumor leukaemia flu covid rabies tetanus tuberculosis leprosy smallpox measles malaria typhoid
  meningitis pneumonia hepatitis diabetes stroke seizure infection gangrene sepsis fever coma
  overdose allergy asthma fracture injury wound concussion paralysis suffocation hypothermia
  frostbite heatstroke dehydration starvation addiction electrocution blaze inferno famine shipwreck
  disaster catastrophe apocalypse radiation danger risk peril hazard threat violence cruelty rage
  revenge terror combat duel attack assault invasion massacre genocide terrorism crime murder
  assassination homicide robbery burglary arson blackmail torture execution sabotage piracy tyranny
  mafia gang assassin murderer killer criminal bandit gangster burglar robber thug mugger terrorist
  kidnapper hijacker executioner tyrant dictator psychopath arsonist mercenary sniper gunman warrior
  barbarian cannibal enemy invader outlaw poacher smuggler hooligan gladiator ninja toxin arsenic
  cyanide asbestos acid chlorine ammonia pesticide plutonium drug cocaine heroin opium tobacco
  cigarette nicotine gasoline anthrax mountaineering skydiving paragliding bullfighting rodeo stunt
  tightrope trapeze speeding daredevil zombie ogre demon devil troll cyclops curse hell dangerous
  deadly fatal lethal venomous harmful risky perilous hazardous unsafe violent brutal cruel fierce
  ferocious savage vicious aggressive rabid scalding boiling flammable radioactive nuclear corrosive
  contagious infectious slippery armed evil hostile reckless kill stab strangle choke drown
  electrocute kidnap threaten destroy crush maul bleed injure suffocate shooting stabbing bombing
  kidnapping hijacking mugging strangulation poisoning drowning choking bleeding haemorrhage
  hemorrhage trauma amputation aneurysm ebola polio diphtheria dengue salmonella botulism contagion
  contamination outbreak radioactivity meltdown fallout napalm mortar musket warhead shrapnel
  cutlass rapier tomahawk switchblade taser noose bomber warship minefield battlefield warfare raid
  siege mutiny rebellion slaughter carnage bloodshed slavery racism abuse bullying bully attacker
  aggressor intruder stalker maniac felon convict fugitive mobster hitman warlord extremist fanatic
  traitor crook viking samurai barbed wreck derailment collapse undertow firestorm ember furnace
  fume smog propane kerosene monoxide insecticide herbicide weedkiller morphine fentanyl narcotic
  ecstasy meth smoking alcoholism drunk goblin fiend menace crisis doom destruction chaos hatred
  fury panic brutality aggression murderous bloodthirsty treacherous menacing threatening
  destructive unstable icy burning poisoned infected wicked ruthless hurt harm wreckage bungee
  parachuting caving rafting height laser surgery pain stress skiing surfing diving climbing karate
  wrestling hunting adventure stranger mummy jealousy gambling speed hot fuel laboratory chemical
  chemistry science experiment shovel spade rake stapler tool bonfire spark well railway skateboard
  trampoline racing chase escape driving general rebel rival suspect victim hostage prisoner jail
  grave corpse skeleton skull insult lie greed ignorance mistake error trouble problem debt poverty
  thirst depression anxiety obesity headache injection vaccine dose cigar bet nightmare horror shock
  force pressure challenge mission expedition warning fist kick slap deep fast velvet satin fluff
  handkerchief domino hopscotch puppet confetti weekend riddle lullaby story drawing paintbrush mum
  mom dad mother parent brother sister son daughter boy grandmother grandma grandpa uncle aunt
  cousin nephew niece twin name student rhyme ballet florist gentle kind cute pretty peaceful polite
  cosy friendly harmless listen share thing way people part place group fact work job business
  company meeting team member price receipt shopping store cafe movie video email address list sign
  chapter text language history subject course class exam test example reason result opinion mind
  feeling beginning shape size second moment today tomorrow yesterday noon tuesday wednesday
  thursday saturday january april june july december husband wife gentleman guest gardener painter
  dancer writer poet musician winner prize medal tennis golf chess show ceremony visit trip
  conversation promise advice help honesty success health mail tablet patio shed swing elevator mess
  warmth victory nation marathon dungeon universe cuppa booze plonk bubbly pop shandy stout mead
  slushie kombucha matcha chai mojito margarita sangria nosh sarnie butty spud tater bickie biccy
  choccy brekkie elevenses bap parkin bubble-and-squeak s'more corndog poutine gobstopper humbug
  gummy fishfinger hoagie sub telly loo lav potty dummy binky pacifier blankie stuffie bassinet
  highchair playpen clicker zapper pouffe beanbag futon doona flannel washcloth loofah plunger
  wheelie-bin trashcan hob airfryer teacosy coaster doily larder cubbyhole snug router wifi console
  doorstop catflap knick-knack pajamas jammies onesie
