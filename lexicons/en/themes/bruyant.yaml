# English words judged against the theme "noisy"; model-labelled.
version: 1
label: noisy
fits: >-
  piano guitar violin cello flute trumpet trombone tuba clarinet saxophone oboe accordion harmonica
  xylophone drum tambourine cymbal gong bagpipe bagpipes organ banjo bugle maracas castanets
  percussion noise racket din uproar commotion hubbub clamour cacophony scream shout yell shriek
  screech squeal howl roar bellow bark growl grunt moo bleat neigh bray quack squawk croak honk hoot
  snore sneeze cough burp fart laugh laughter cry sob wail applause clap cheer boo whistle bang boom
  crash clang clatter rattle rumble thud slam creak squeak buzz beep blast blare explosion alarm
  siren horn bell chime foghorn megaphone loudspeaker speaker amplifier stereo jukebox music band
  orchestra concert choir opera rap techno disco jazz karaoke singer drummer nightclub festival
  party carnival funfair parade protest riot crowd mob stadium playground market fight brawl
  argument quarrel tantrum battle war gunfire gunshot firework firecracker cannon bomb grenade
  missile dynamite gun rifle pistol shotgun artillery tank engine motor turbine machine machinery
  factory construction roadworks demolition hammer jackhammer sledgehammer drill saw chainsaw
  lawnmower bulldozer digger tractor truck lorry bus car motorbike motorcycle moped train subway
  tram locomotive plane airplane aeroplane jet helicopter rocket speedboat ambulance traffic
  motorway highway airport station city collision vacuum hoover blender hairdryer doorbell telephone
  phone ringtone television tv radio buzzer thunder thunderstorm storm hurricane cyclone tornado
  gale hail avalanche landslide earthquake eruption volcano waterfall stampede dog rooster cockerel
  donkey lion wolf elephant monkey parrot cockatoo crow magpie gull seagull goose duck turkey
  peacock cicada cricket frog hyena pig cow woodpecker baby sing explode noisy loud deafening shrill
  rowdy raucous thunderous sound speech chatter song child kid circus pub kettle dishwasher washer
  dryer printer scooter wind hen sheep goat bull tiger cuckoo harp giggle triangle thunderbolt erupt
  fiddle viola snare tom-tom concertina squeezebox guitarist trumpeter violinist accordionist
  musical ringer automobile auto motorcar loco aircraft airliner chopper copter firetruck
  fire-engine superbike racecar exhaust lift-off tramcar streetcar doggy doggie pooch mutt mongrel
  rottweiler doberman pitbull mastiff cock kookaburra cockatiel bullfrog macaw parakeet raven baboon
  meow revolver firearm explosive bazooka landmine musket mortar bomber bombing shooting typhoon
  twister hailstorm battlefield warfare hooligan musician hullabaloo ruckus rumpus pandemonium
  bedlam outcry holler yelp yap yowl bawl cackle guffaw screaming shouting barking snoring clank
  clash clink jingle jangle twang screeching crackle toot whoop peal klaxon fanfare vuvuzela kazoo
  didgeridoo bongo kettledrum subwoofer boombox rave cannonade ovation heckler boisterous
  earsplitting strident blaring booming roaring clamorous kaboom kapow wham vroom woof ding-dong
  nee-naw choo-choo achoo kerfuffle hoo-ha shindig knees-up gig moshpit dj heavy-metal punk
  headbanger toddler newborn nursery kindergarten strimmer leaf-blower snowblower snowmobile jalopy
  drone rollercoaster dodgems fairground arcade pinball smoke-alarm bagpiper yodel yodelling snorer
  chatterbox loudmouth cheerleader auctioneer whoopee popper fireworks woodchipper grinder sander
  pneumatic airhorn bullhorn
arguable: >-
  voice talk melody tune echo hiccup hum microphone classroom school neighbour family wedding
  birthday clown theatre cinema dance restaurant bar street road town farm zoo jungle pool clock
  door saucepan fan robot toy whip boat ship taxi brake police army football rain sea ocean wave
  fire lightning cat bird chicken horse bear seal owl pigeon bee wasp fly mosquito animal dinosaur
  dragon monster anger popcorn crisps rock audience instrument brass rhythm beat polka propeller
  rotor thruster launch steamer freighter coach workshop splash hiss gallop ride downpour stormy
  cascade handsaw mallet cattle livestock swine flock herd swarm aviary kennel van accident
  emergency race racing rodeo club panic chaos combat attack raid rebellion mutiny fury rage rapids
  gunpowder bullet torpedo cafe show video movie match hockey boxing chimp chimpanzee ape mixer
  blackbird nightingale jay grasshopper toad mule gander bumblebee hornet canary budgie coyote
  gorilla blizzard tsunami quarry runway beehive
misfits: >-
  whisper murmur sigh yawn purr click tick kitchen church stairs pan pot shower fridge computer
  keyboard razor game balloon chain soldier river stream fountain water whale dolphin ghost mouth
  silence silent mute quiet calm mime furniture table chair stool armchair sofa couch bed mattress
  pillow pillowcase duvet quilt blanket sheet cushion cradle cot crib wardrobe closet cupboard
  cabinet dresser drawer shelf bookcase sideboard desk hanger carpet rug mat doormat curtain blind
  lamp lampshade chandelier bulb candle candlestick vase frame picture painting mirror ornament
  poster calendar dish plate bowl cup mug saucer glass jug bottle jar teapot tray cutlery knife fork
  spoon teaspoon ladle spatula whisk sieve colander funnel grater peeler corkscrew lid sink
  tablecloth napkin apron bath bathtub basin soap shampoo toothpaste toothbrush brush hairbrush comb
  sponge towel bathrobe deodorant perfume makeup tissue bandage thermometer broom mop duster dustpan
  bucket bin basket laundry detergent bleach book notebook pencil pen crayon eraser paper envelope
  newspaper magazine dictionary album photo diary scissors glue tape string thread needle pin button
  box bag suitcase wallet purse umbrella doll teddy puzzle jigsaw nappy diaper bib battery cable
  plug socket switch charger remote screen screwdriver nail screw stepladder torch flashlight
  clothes shirt blouse sweater jumper cardigan jacket coat raincoat trousers jeans shorts skirt
  dress pyjamas sock shoe slipper sandal boot hat cap scarf glove mitten pocket sleeve collar
  bracelet necklace flower rose tulip daisy violet lilac jasmine lavender orchid sunflower daffodil
  bluebell buttercup primrose pansy carnation dandelion clover bouquet petal blossom bud leaf grass
  lawn meadow garden orchard seed tree bush hedge oak birch willow maple fern moss wheat hay straw
  acorn plant pine fir beech elm cedar palm redwood spruce holly ivy mistletoe bramble nettle
  thistle heather poppy lily cactus vine reed bamboo seaweed algae lichen mushroom fungus toadstool
  branch twig trunk stump root sap thorn pollen nectar berry stem shrub weed foliage vegetation wood
  pinecone earth soil sand stone boulder pebble gravel clay mud granite limestone flint quartz
  crystal diamond ruby emerald sapphire amber mineral ore fossil coal gold sky sun moon star planet
  comet meteor asteroid galaxy constellation eclipse cloud mist fog dew frost snow snowflake icicle
  rainbow dawn dusk sunrise sunset sunshine moonlight breeze air oxygen fruit apple pear banana
  orange tangerine lemon lime grapefruit strawberry raspberry blueberry cherry apricot peach plum
  grape raisin melon watermelon kiwi pineapple mango fig olive vegetable carrot tomato cucumber bean
  pea lentil spinach lettuce cabbage cauliflower broccoli leek turnip radish celery pumpkin potato
  corn avocado onion parsley basil mint bread toast bun roll bagel croissant biscuit cookie cake
  cupcake muffin pie pancake waffle pudding custard jam jelly honey chocolate candy toffee
  marshmallow lollipop vanilla cinnamon dessert breakfast lunch dinner picnic snack milk butter
  cream yogurt cheese egg omelette flour rice pasta noodle spaghetti pizza soup salad sandwich ham
  sausage cereal porridge ketchup juice lemonade tea cocoa joy happiness kindness tenderness
  friendship affection peace trust hope patience politeness respect wisdom generosity gratitude
  pleasure humour smile hug cuddle kiss compliment hello thanks welcome dream nap sleep rest comfort
  harmony beauty luck memory idea safety sadness shame fear pride courage freedom justice truth
  doubt fate future thought secret colour color blue green yellow purple pink beige white grey brown
  turquoise red black morning afternoon evening day week month year century hour minute monday
  friday sunday lesson homework reading spelling grammar alphabet letter word sentence number circle
  square question answer poem hand foot arm leg finger head knee elbow shoulder neck cheek chin eye
  ear nose hair eyebrow skin toe thumb beard face brain muscle wall ceiling window statue shadow
  light feather wool cotton silk desert hill lake pond island museum library cemetery fish goldfish
  salmon shark jellyfish octopus oyster crab snail slug worm caterpillar butterfly ladybird ant
  spider tortoise lizard rabbit mole giraffe read write think silencer muffler earplug earmuff
  soundproof insulation eardrum deaf deafness tinnitus audiologist hush hushed muffled inaudible
  noiseless soundless speechless stillness tranquil serenity meditation yoga monastery hermit tiptoe
  stealth slumber doze mumble baton songbook librarian tooth key port ice mountain forest mouse
  snake wing shell heart bone sugar salt nut house wheel paint ball bridge king pirate witch night
  smoke blood rope sail bubble fox eagle rat nest tail claw fur web cage saddle field beach cave
  dust flame winter summer iron silver pearl brick leather tongue lip pepper oil sauce meat coffee
  spice oven roof floor stair ladder fence gate lock knot net hook pipe magnet mask crown ring belt
  jewel treasure coin flag map card stamp ink magic giant angel prince queen knight castle tower
  sword arrow prison doctor nurse friend hunter pilot spy anchor shop bank tent camp mill ski skate
  nature flora greenery bloom stalk floral top treetop big tall rosebud centre center spiral swirl
  curve round open thin love middle pointed eight tip long oval tilted curved windmill spring
  deciduous bough canopy rounded leafy bushy forked conifer evergreen point tier layer triangular
  straight symmetrical christmas tinsel bauble present frond leaning tropical exotic five coconut
  date saguaro succulent spine spike prickle line prickly spiky agaric spot dot patch dome gray
  spotted poisonous toxic gnome gill shamrock four-leaf leaflet charm cross four leprechaun edible
  produce fresh veg veggie peel whole raw savoury savory sweet treat sugary dimple smooth ripe pip
  core cider end crescent bent bunch slice milkshake hull tart pair two pit cluster tendril ten wine
  vineyard wedge piece flesh pulp rind edge semicircle half cut juicy tuft citrus zest bump mandarin
  clementine satsuma segment nectarine crease groove syrup kiwifruit disc fuzz guacamole prawn
  sweetcorn maize cob corncob grain kernel husk scarecrow floret dark aubergine eggplant ratatouille
  courgette moussaka shallot shoot stripe golden striped tear garlic baguette loaf stick crust heel
  slash score diagonal baked crusty crumb baker pastry dough fold arch flaky rolled emmental swiss
  gruyère cheddar dairy chunk block portion hole corner holey six cracker yolk skillet cookware
  utensil handle metal rim fried cooked fry cook bacon base mozzarella pepperoni salami topping
  hamburger burger cheeseburger patty beef filling fries soda sesame pickle chip carton packet
  container holder cardboard rectangle mayonnaise hotdog hot-dog frankfurter wiener mustard zigzag
  squiggle wavy barbecue tagliatelle strand crockery prong tine coiled lift twirl meatball drumstick
  thigh poultry roast grilled beak starter curly full three dressing crouton gateau icing frosting
  decoration iced ice-cream icecream gelato soft-serve cone cornet tub wafer twist frozen soft
  sprinkle doughnut donut glaze caramel drip glazed slab confectionery wrapper wrapping packaging
  rectangular wrapped mousse bumpy seven buttercream case liner colourful colorful scene scenery
  landscape view outside outdoors structure front facade mount summit peak slope side home cottage
  bungalow villa dwelling yard entrance chimney pane tile garage shutter fort fortress citadel
  palace stronghold monument turret keep rampart battlement slit spire medieval princess drawbridge
  moat camping campsite campground teepee shelter canvas fabric opening flap pole camper caravan
  holiday big-top marquee pavilion acrobat juggler parasol sunshade dune shore seashore seaside
  coast sandy swimmer isle islet atoll land castaway hammock crater lava magma flow steam ash plume
  crack spit village range snowcap glacier ridge crest cliff crag snowy rocky steep high skier
  chalet climber arc bow spectrum weather multicoloured unicorn drop raincloud thundercloud bolt
  flash raindrop droplet electricity cloudy rainy fall strike puddle sunlight ray sunbeam beam happy
  cheerful sunny bright shine sunglasses attraction cabin gondola pod seat spoke axle hub support
  stand turn spin ticket stall candyfloss spray spout column pedestal marble squirt park tap bench
  wish works industry warehouse smokestack fumes pollution worker boss helmet crane schoolhouse
  college university academy hall dial time step storey gable pupil teacher satchel blackboard globe
  world sphere continent country geography satellite skyline cityscape downtown skyscraper flat
  apartment office concrete starry lit lamppost pedestrian figure human expression chest torso
  clothing outfit costume forehead silhouette man jester joker wig grin make-up funny joke snowman
  flake snowball top-hat tummy belly body sledge android bot droid antenna aerial jaw grille steel
  metallic wire phantom spirit spectre spook ghoul creature cloth shroud float scare haunt spooky
  graveyard bat father grandfather moustache mustache pompom bobble trim suit sack old reindeer
  sleigh elf wizard mage magician sorcerer warlock brim robe gown tunic staff sceptre wand orb
  potion cauldron mermaid merman merperson woman fin flipper scale trident pitchfork spear weapon
  hold ginger blond fairy pixie sprite girl fringe hairstyle bob vest vampire count fang canine cape
  cloak sharp coffin stake lady royal tiara jewellery strap neckline carriage throne officer
  policeman policewoman cop constable guard uniform visor badge shield emblem tie thief handcuffs
  truncheon athlete sportsman sport back bottom slide glide crouch bend lean chairlift goggles rider
  jockey horseman mare stallion pony racehorse steed mammal hoof muzzle rump run stable racecourse
  stirrup performer entertainer artist juggle throw toss catch play unicycle superhero hero heroine
  superheroine disguise logo symbol masked villain power bug critter minibeast invertebrate feeler
  abdomen thorax beast quadruped snout flank profile furry hairy bill plumage throat breast swim
  marine aquatic portrait look stare honeybee sting stinger winged flight hive wax ladybug beetle
  spotty aphid moth pale spread flutter cocoon chrysalis mollusc mollusk gastropod tentacle tan
  crawl slime mandible pincer small walk anthill colony larva grub maggot hump plump fat arachnid
  tarantula insect cobweb venom locust folded puppy pup hound carnivore pet paw lead leash owner
  kitten kitty pussycat tomcat feline prowl whisker yarn bunny hare herbivore fluffy sit burrow
  hutch rodent trap ox calf heifer bovine hide udder barn piggy piglet hog sow trotter curl sty
  trough ewe lamb ram fleece woolly shepherd billy nanny ibex goatee foal colt equine chestnut
  horseshoe rein mane fowl wattle chick coop mallard drake duckling waterfowl webbed swan raptor
  predator nocturnal talon perch hooked penguin emperor seabird upright waddle iceberg igloo
  flamingo wader balance shrimp marsh peafowl eyespot pattern display hawk falcon bald soar swoop
  prey pachyderm wild tusk ivory large huge savannah peanut acacia zebra stripy tigress macaque
  primate reach camel dromedary oasis kangaroo roo wallaby marsupial pouch koala rhinoceros rhino
  heavy safari deer stag buck elk caribou antler squirrel chipmunk hazelnut hedgehog porcupine quill
  membrane vixen cub pointy den panda grizzly crocodile croc alligator gator caiman swamp turtle
  terrapin carapace serpent viper adder cobra python boa coil slither froggy amphibian nostril
  bulging tadpole angelfish aquarium coral porpoise cetacean fluke jump leap dive hoop humpback
  blowhole blow plankton harpoon dorsal diver cephalopod sucker crustacean shellfish seafood raised
  pinch lobster crayfish crawfish mythical glitter breathe object equipment plaything gear garment
  material textile gadget wooden circular bass electric fretboard fingerboard headstock pickup note
  plectrum stage scroll peg tuner soundhole tailpiece valve piston mouthpiece tube loop breath
  beater rod hit bellows pleat burgundy maroon spanner wrench hardware shaft grip slot workbench
  builder pliers blade plastic jagged serrated plank log sawdust carpenter shears stationery snip
  hairdresser broomstick besom bristle dirt speck sweep clean backrest upholstery padding padded
  empty armrest person rung settee loveseat lounge shade bedding comforter cover bedspread linen
  headboard footboard bedpost post sleeper doorway entry exit panel board moulding knob doorknob
  latch keyhole closed shut corridor letterbox latchkey notch copper padlock keyring timer timepiece
  pointer hourglass sandglass egg-timer powder pile heap transparent clear watch wait showerhead
  nozzle faucet plumbing enamel foam plush plushie cuddly stuffed ribbon kite rhombus spar cord die
  dice cube one chance counter casino player rubber latex inflated inflatable gift parcel package
  surprise wrap tag soccer seam stitch pentagon hexagon polygon goal pitch referee paddle racquet
  ping-pong umpire trophy ice-skate footwear runner lace shoelace sole ankle rink skater puck
  fishing hang dangle fisherman reel target dartboard dart bullseye fletching archery aim archer
  quiver frock sundress pinafore bodice waist hem flared sleeveless pants denim waistband crotch
  braces label trainer sneaker plimsoll stud sunhat bonnet headwear headgear accessory coronet
  diadem jewelry backpack rucksack schoolbag knapsack pack luggage zip zipper hike overcoat
  trenchcoat trench mac lapel lining hood brolly rib mauve camera lens zoom photography photograph
  photographer film tripod landline receiver handset earpiece keypad nine retro message directory
  laptop electronics technology monitor touchpad trackpad hinge reflection glare internet headphones
  lightbulb lighting filament glow taper wick candlelight cylinder burn flicker lighter palette
  watercolour blob art easel graphite ferrule barrel draw sharpener ruler stack novel textbook
  volume hardback page binding reader title glasses bookmark tableware china porcelain ceramic
  teabag telescope spyglass scope eyepiece viewfinder pivot astronomer space baggage briefcase
  sticker traveller passport trolley cart grid mesh castor caster checkout customer food groceries
  aisle silverware transport transportation tyre tire windscreen windshield bumper rear vessel craft
  watercraft prow hatchback headlight headlamp hubcap fender drive petrol driver licence seatbelt
  bicycle bike cycle pushbike two-wheeler handlebar crossbar cyclist pedal pump shuttle passenger
  stop cab boiler chassis rail track tunnel jumbo wingtip tailplane fuselage sailboat yacht dinghy
  mainsail jib mast stern sailor captain harbour oar spaceship spacecraft porthole booster astronaut
  mudguard farmer trailer plough skid cockpit hover helipad rescue beacon locker firefighter hose
  hydrant asterisk hospital patient stretcher fairing indicator deck platform pavement ferry
  steamship cruiser cruise lifebelt disk alien cable-car tramway pulley roller climb pylon racer
  formula spoiler bodywork circuit podium canoe kayak rowboat dugout rower lifejacket footrest
  courier wagon pantograph reptile poodle labrador bulldog terrier spaniel dalmatian greyhound husky
  chihuahua beagle collie dachshund pug hamster gerbil chinchilla ferret vole shrew dormouse marmot
  groundhog gopher beaver capybara yak buffalo bison boar gosling quail jackal dingo wombat possum
  opossum platypus lioness panther leopard cheetah jaguar puma cougar lynx bobcat badger weasel
  stoat mink otter skunk raccoon mongoose meerkat wolverine warthog doe fawn moose antelope gazelle
  wildebeest gnu impala mammoth hippopotamus hippo tapir llama alpaca orangutan gibbon lemur sloth
  armadillo anteater aardvark pangolin orca narwhal walrus manatee buzzard vulture condor kestrel
  osprey thrush sparrow finch robin wren swallow lark starling toucan hummingbird dove kingfisher
  pheasant partridge grouse heron stork pelican cormorant albatross puffin ostrich emu dodo anaconda
  rattlesnake gecko iguana chameleon salamander newt axolotl tyrannosaurus triceratops diplodocus
  velociraptor pterodactyl stegosaurus stingray tuna trout sardine anchovy herring mackerel cod
  haddock plaice halibut swordfish barracuda eel sturgeon pike carp minnow catfish clownfish piranha
  seahorse squid cuttlefish starfish urchin krill barnacle mussel clam scallop earthworm leech
  termite gnat midge firefly dragonfly mantis cockroach flea louse mite scorpion centipede millipede
  woodlouse earwig silkworm retriever boxer corgi sheepdog bloodhound whippet schnauzer pomeranian
  tabby siamese wildcat ocelot serval caracal filly gelding mustang thoroughbred bullock steer zebu
  billy-goat nanny-goat peccary roe chamois oryx springbok eland okapi muskox muskrat lemming jerboa
  coypu polecat marten ermine sable civet aardwolf fennec echidna quokka bandicoot joey mandrill
  marmoset tamarin bonobo loris tarsier beluga dugong sealion mastodon brontosaurus brachiosaurus
  allosaurus t-rex megalodon songbird teal cygnet owlet eaglet fledgling peahen rook jackdaw
  bluebird goldfinch bullfinch chaffinch chickadee warbler skylark swift oriole mockingbird
  roadrunner lovebird budgerigar hornbill egret ibis spoonbill curlew plover sandpiper snipe
  woodcock coot moorhen grebe loon tern gannet petrel cassowary rhea mamba asp constrictor
  copperhead gharial skink hammerhead manta marlin flounder turbot hake pollock mullet snapper
  grouper bream tilapia guppy koi pufferfish blowfish lionfish monkfish dogfish lamprey moray
  pilchard sprat cockle whelk limpet winkle nautilus anemone horsefly housefly mayfly damselfly
  bluebottle weevil scarab glowworm bedbug silverfish tapeworm mealworm roach vertebrate omnivore
  scavenger phoenix griffin centaur sphinx kraken yeti werewolf germ bacteria amoeba parasite
  wildlife fauna vermin vet cardinal martin pegasus minotaur hydra chimera bigfoot virus microbe
  organism species breed litter male female lair hibernation migration zoology meal supper herb
  blackberry cranberry gooseberry currant blackcurrant prune papaya guava lychee pomegranate quince
  rhubarb walnut almond pistachio cashew pecan gherkin zucchini squash chilli chili chickpea soy
  kale watercress sprout parsnip beet beetroot fennel artichoke asparagus yam truffle thyme rosemary
  sage chive coriander dill oregano nutmeg clove cumin curry turmeric saffron paprika liquorice
  licorice vinegar gravy pesto salsa hummus chutney brioche pretzel pita tortilla crumpet scone
  yeast oat oatmeal barley rye quinoa couscous muesli granola cornflakes macaroni ravioli lasagne
  lasagna gnocchi tofu margarine yoghurt brie camembert parmesan feta gouda veal pork mutton venison
  steak sirloin fillet chop cutlet chorizo meatloaf mince liver nugget caviar broth stew casserole
  chowder mash quiche kebab taco burrito nachos sushi dumpling samosa falafel paella risotto fondue
  coleslaw stuffing cheesecake brownie shortbread gingerbread macaroon meringue eclair crumble
  trifle tiramisu marmalade treacle fudge nougat marzipan sorbet sundae popsicle brunch appetizer
  appetiser entree takeaway takeout legume greens kumquat pomelo persimmon passionfruit starfruit
  dragonfruit plantain cantaloupe honeydew damson greengage elderberry mulberry redcurrant sultana
  macadamia pinenut chard arugula endive chicory cress okra swede rutabaga kohlrabi celeriac
  butternut marrow cassava taro scallion jalapeno horseradish soybean edamame caper tarragon
  marjoram chervil lemongrass cardamom aniseed allspice cayenne peppercorn peppermint wasabi
  seasoning condiment relish vinaigrette mayo aioli tahini tzatziki marinade dip flatbread naan
  chapati focaccia ciabatta sourdough cornbread breadstick breadcrumb panini toastie batter bran
  semolina polenta buckwheat millet bulgur tapioca grits gruel penne linguine fettuccine tortellini
  cannelloni ramen udon tempura sashimi miso kimchi sauerkraut curd buttermilk ricotta mascarpone
  gorgonzola stilton roquefort gruyere edam halloumi paneer omelet frittata souffle lard suet
  brisket ribs tenderloin filet gammon pastrami prosciutto pancetta bratwurst chipolata banger
  haggis jerky pate rasher schnitzel goulash tagine biryani korma dal enchilada quesadilla fajita
  tamale empanada gyro shawarma calzone pasty gazpacho minestrone bisque gumbo jambalaya hotpot
  fritter croquette chips crisp kipper scampi calamari shortcake fruitcake flapjack crepe strudel
  cobbler flan macaron baklava churro cannoli pavlova profiterole parfait sherbet lolly sprinkles
  praline butterscotch bonbon gumdrop jellybean sweets molasses applesauce compote puree drink cola
  smoothie beer champagne whisky cocktail gum kidney vitamin protein medicine tasty delicious salty
  spicy eat feast banquet menu leftovers cappuccino espresso latte mocha cordial punch eggnog tonic
  beverage alcohol ale lager rum vodka gin brandy sherry whiskey liqueur tequila bubblegum gelatin
  starch gluten fibre calorie pill recipe cuisine cooking diet flavour flavor taste appetite hunger
  helping morsel bite ration crunchy sour bitter yummy chew tripe chamomile kelp disease sabre
  dagger lance javelin axe hatchet machete mace crossbow slingshot catapult bayonet ammunition
  flamethrower guillotine gallows scalpel syringe splinter shard scythe sickle pickaxe cleaver
  blowtorch ambush illness sickness epidemic pandemic plague cholera cancer tumour tumor leukaemia
  flu covid rabies tetanus tuberculosis leprosy smallpox measles malaria typhoid meningitis
  pneumonia hepatitis diabetes stroke seizure infection gangrene sepsis fever coma overdose allergy
  asthma fracture injury wound concussion paralysis suffocation hypothermia frostbite heatstroke
  dehydration starvation addiction death electrocution blaze inferno wildfire flood heatwave drought
  famine shipwreck disaster catastrophe apocalypse meteorite whirlpool quicksand precipice abyss
  chasm ravine crevasse radiation gas danger risk peril hazard threat violence cruelty revenge
  terror duel assault invasion massacre genocide terrorism crime murder assassination homicide
  robbery burglary arson blackmail torture execution sabotage piracy tyranny mafia gang assassin
  murderer killer criminal bandit gangster burglar robber thug mugger terrorist kidnapper hijacker
  executioner tyrant dictator psychopath arsonist mercenary sniper gunman warrior barbarian cannibal
  enemy invader outlaw poacher smuggler gladiator ninja poison toxin arsenic cyanide mercury
  asbestos acid chlorine ammonia pesticide hemlock nightshade uranium plutonium drug cocaine heroin
  opium tobacco cigarette nicotine gasoline anthrax mountaineering skydiving paragliding
  bullfighting stunt tightrope trapeze speeding daredevil zombie ogre demon devil troll cyclops
  curse hell dangerous deadly fatal lethal venomous harmful risky perilous hazardous unsafe violent
  brutal cruel fierce ferocious savage vicious aggressive rabid scalding boiling flammable
  radioactive nuclear corrosive contagious infectious slippery armed evil hostile reckless kill stab
  strangle choke drown electrocute kidnap threaten destroy crush maul bleed injure suffocate
  stabbing kidnapping hijacking mugging strangulation poisoning drowning choking bleeding
  haemorrhage hemorrhage trauma amputation aneurysm ebola polio diphtheria dengue salmonella
  botulism contagion contamination outbreak radioactivity meltdown fallout napalm warhead shrapnel
  cutlass rapier tomahawk switchblade taser noose warship minefield siege slaughter carnage
  bloodshed slavery racism abuse bullying bully attacker aggressor intruder stalker maniac felon
  convict fugitive mobster hitman warlord extremist fanatic traitor crook viking samurai barbed
  wreck derailment collapse rockfall mudslide sinkhole riptide undertow firestorm ember furnace fume
  smog methane propane kerosene monoxide insecticide herbicide weedkiller morphine fentanyl narcotic
  ecstasy meth smoking alcoholism drunk goblin fiend menace crisis doom destruction hatred brutality
  aggression murderous bloodthirsty treacherous menacing threatening destructive unstable icy
  burning poisoned infected wicked ruthless hurt harm wreckage bungee parachuting caving rafting
  tide current cold heat height submarine stove laser surgery pain stress skiing surfing diving
  climbing rugby karate wrestling hunting adventure stranger mummy jealousy money gambling speed hot
  fuel laboratory chemical chemistry science experiment shovel spade rake stapler tool toaster
  fireplace bonfire spark balcony well ditch darkness railway parachute skateboard trampoline chase
  escape driving general rebel rival suspect victim hostage prisoner jail grave corpse skeleton
  skull insult lie greed ignorance mistake error trouble problem debt poverty thirst depression
  anxiety obesity headache injection vaccine dose cigar bet nightmare horror shock force pressure
  energy challenge mission expedition warning armour fist kick slap deep fast velvet satin fluff
  handkerchief domino hopscotch puppet confetti weekend riddle lullaby story drawing paintbrush mum
  mom dad mother parent brother sister son daughter boy grandmother grandma grandpa uncle aunt
  cousin nephew niece twin name student chalk rhyme ballet bedroom bakery florist autumn gentle kind
  cute pretty peaceful polite cosy friendly harmless listen share thing way life people part place
  group fact work job business company meeting team member price receipt shopping supermarket store
  hotel valley path bathroom room email address list sign chapter text language history mathematics
  subject course class exam test example reason result opinion mind feeling beginning shape size
  second moment today tomorrow yesterday noon season tuesday wednesday thursday saturday january
  april june july december husband wife gentleman guest dentist gardener painter dancer actor writer
  poet waiter postman winner prize medal tennis golf chess ceremony visit trip conversation promise
  advice help honesty success health hallway landing attic loft cellar basement pantry toilet
  staircase banister floorboard gutter mantelpiece windowsill porch wallpaper refrigerator freezer
  microwave cooker radiator heater thermostat appliance mail tablet patio shed swing elevator mess
  warmth wilderness woods woodland rainforest savanna prairie tundra moor plain canyon gorge cavern
  stalactite peninsula reef lagoon bay cove fjord estuary bog horizon countryside brook creek geyser
  victory nation marathon dungeon universe avenue sidewalk roundabout pharmacy cathedral mosque
  temple court mall pyramid lighthouse surgeon judge lawyer banker engineer architect journalist
  butcher president mayor priest monk cowboy law tax politics government election democracy economy
  salary contract religion championship climate ground trail dam canal cement nylon cuppa booze
  plonk bubbly pop shandy stout mead slushie kombucha matcha chai mojito margarita sangria nosh
  sarnie butty spud tater bickie biccy choccy brekkie elevenses bap parkin bubble-and-squeak s'more
  corndog poutine gobstopper humbug gummy fishfinger hoagie sub telly loo lav potty dummy binky
  pacifier blankie stuffie bassinet highchair playpen clicker zapper pouffe beanbag futon doona
  flannel washcloth loofah plunger wheelie-bin trashcan hob airfryer teacosy coaster doily larder
  cubbyhole snug router wifi console doorstop catflap knick-knack pajamas jammies onesie
