# English words judged against the theme "dangerous"; model-labelled.
version: 1
label: dangerous
fits: >-
  knife tiger disease nail weapon sword sabre dagger spear lance javelin axe hatchet machete mace
  truncheon arrow crossbow slingshot catapult harpoon bayonet gun rifle pistol revolver shotgun
  firearm cannon bomb grenade missile torpedo dynamite explosive ammunition bullet bazooka
  flamethrower tank whip gunpowder landmine guillotine gallows artillery firecracker blade razor
  scissors saw chainsaw scalpel needle syringe thorn splinter spike shard hook scythe sickle pickaxe
  drill cleaver shears blowtorch hammer pitchfork claw fang sting trap ambush dart lion panther
  leopard cheetah jaguar cougar puma wolf bear grizzly hyena crocodile alligator shark piranha
  barracuda jellyfish stingray snake viper cobra python anaconda rattlesnake adder mamba scorpion
  tarantula spider hornet wasp bull rhinoceros rhino hippopotamus hippo boar buffalo gorilla
  predator dinosaur tyrannosaurus rottweiler swarm stampede illness sickness virus germ bacteria
  epidemic pandemic plague cholera cancer tumour tumor leukaemia flu covid rabies tetanus
  tuberculosis leprosy smallpox measles malaria typhoid meningitis pneumonia hepatitis diabetes
  stroke seizure infection gangrene sepsis fever coma overdose allergy asthma parasite fracture
  injury wound burn bite concussion paralysis suffocation hypothermia frostbite heatstroke
  dehydration starvation addiction death electrocution fire flame blaze inferno wildfire explosion
  blast volcano lava magma eruption earthquake tsunami flood avalanche landslide hurricane cyclone
  tornado typhoon storm thunderstorm lightning blizzard heatwave drought famine shipwreck accident
  collision crash disaster catastrophe apocalypse meteorite asteroid whirlpool rapids quicksand
  cliff precipice abyss chasm ravine crevasse iceberg swamp jungle electricity radiation pollution
  smoke gas danger risk peril hazard threat emergency violence cruelty rage revenge terror war
  battle combat fight brawl duel attack assault invasion gunfire riot massacre genocide terrorism
  crime murder assassination homicide robbery burglary arson blackmail torture execution sabotage
  piracy tyranny mafia gang assassin murderer killer criminal bandit gangster thief burglar robber
  thug mugger pirate terrorist kidnapper hijacker executioner tyrant dictator psychopath arsonist
  mercenary sniper gunman warrior barbarian cannibal enemy invader outlaw villain poacher smuggler
  hooligan gladiator ninja poison venom toxin arsenic cyanide mercury asbestos acid bleach chlorine
  ammonia pesticide hemlock nightshade toadstool uranium plutonium drug cocaine heroin opium alcohol
  tobacco cigarette nicotine petrol gasoline anthrax mountaineering skydiving paragliding boxing
  bullfighting rodeo stunt tightrope trapeze motorbike motorcycle speeding daredevil monster dragon
  vampire werewolf zombie ogre demon devil witch troll cyclops kraken curse hell dangerous deadly
  fatal lethal toxic poisonous venomous harmful risky perilous hazardous unsafe violent brutal cruel
  fierce ferocious savage vicious aggressive rabid sharp jagged scalding boiling flammable
  radioactive nuclear corrosive contagious infectious slippery armed evil hostile reckless kill stab
  shoot strangle choke drown explode electrocute kidnap threaten destroy crush maul bleed die injure
  suffocate gunshot shooting stabbing bombing kidnapping hijacking mugging strangulation poisoning
  drowning choking bleeding haemorrhage hemorrhage trauma amputation aneurysm ebola polio diphtheria
  dengue salmonella botulism contagion contamination outbreak radioactivity meltdown fallout napalm
  mortar musket warhead shrapnel cutlass rapier tomahawk switchblade taser noose bomber warship
  minefield battlefield warfare raid siege mutiny rebellion slaughter carnage bloodshed slavery
  racism abuse bullying bully attacker aggressor intruder stalker maniac felon convict fugitive
  mobster hitman warlord extremist fanatic traitor crook viking samurai barbed wreck derailment
  collapse rockfall mudslide sinkhole riptide undertow twister firestorm hailstorm gale meteor ember
  furnace fume fumes smog methane propane kerosene monoxide insecticide herbicide weedkiller
  morphine fentanyl narcotic ecstasy meth vodka smoking alcoholism drunk lioness tigress lynx coyote
  jackal wolverine orca bison pitbull doberman serpent boa velociraptor raptor beast goblin minotaur
  hydra sorcerer fiend menace crisis doom destruction chaos hatred fury panic brutality aggression
  murderous bloodthirsty treacherous menacing threatening destructive unstable icy burning pointed
  spiky poisoned infected wicked ruthless hurt harm wreckage bungee parachuting caving rafting
  firework blood nettle whisky hunting anger fall cut punch speed chemical depression cigar rum gin
  shock croc gator caiman stinger talon thunderbolt stormy erupt ghoul warlock wildcat allosaurus
  t-rex megalodon asp constrictor copperhead hammerhead pufferfish blowfish lionfish moray serrated
  handsaw tapeworm microbe chimera gharial bludgeon cudgel broadsword scimitar katana halberd
  blunderbuss howitzer handgun carbine detonator buckshot tripwire airstrike shootout manslaughter
  lynching extortion vandal assailant strangler marauder buccaneer despot ricin strychnine sarin
  radium polonium wolfsbane belladonna melanoma typhus dysentery pathogen anaphylaxis asphyxiation
  laceration capsize derail detonate maim impale behead scald incinerate carcinogenic caustic
  noxious deathtrap sandstorm maelstrom taipan stonefish shiv shank flick-knife knuckleduster
  nunchucks lightsaber nuke black-ice black-widow great-white komodo boobytrap booby-trap bogeyman
  boogeyman orc mummy basilisk baddie hoodlum gunslinger supervillain hacker malware scammer parkour
  freefall cliff-diving fire-eater supernova blackhole high-voltage livewire bushfire rip-current
  jaywalking drunk-driving joyriding
arguable: >-
  sun car dog sea ocean wave tide current river mountain desert forest cave glacier ice fog thunder
  cold heat dark height hole road motorway highway traffic truck lorry train plane rocket lawnmower
  machine ladder stairs roof oven stove candle match lighter iron glass pin rope bat club bow laser
  medicine surgery pain stress bee mosquito tick rat elephant eagle vulture octopus mushroom cactus
  wine beer skiing surfing diving climbing rugby karate wrestling hunter soldier army spy prison
  stranger ghost giant alien jealousy gambling hot wild horn moose ram leech eel steam fuel barbecue
  fireplace bonfire spark pit marsh darkness chase prisoner obesity fist kick slap prickle prickly
  agaric tusk pincer steep crag stake strike phantom spectre vermin mastiff prey tentacle racecar
  superbike brandy whiskey tequila dungeon quarry jackhammer sledgehammer mob demolition boulder
  geyser yeti potion
misfits: >-
  lake water pool rock stone snow wind night space helicopter boat submarine bicycle tractor crane
  bridge fork screwdriver chain battery hospital horse cow fox whale sugar salt hockey adventure
  police knight robot magic fear love money power internet tooth man woman human animal goat swan
  goose hawk ant flea crab ivy holly mistletoe chilli fat oil coal engine motor factory laboratory
  chemistry science experiment plastic metal steel wire cable plug socket brick stick shovel spade
  rake wrench pliers stapler tool toaster kettle torch balcony tunnel well edge slope ditch mud pond
  rain hail frost winter shadow street railway bus taxi van scooter ship jet parachute skateboard
  trampoline sledge football sport race racing jump dive climb escape driver driving pilot
  firefighter policeman guard officer captain general rebel rival suspect victim hostage jail cage
  grave corpse skeleton skull wizard crowd protest argument insult lie secret greed pride ignorance
  mistake error trouble problem debt poverty hunger thirst anxiety cough headache injection vaccine
  pill dose casino bet nightmare horror force pressure energy challenge mission expedition rescue
  alarm warning shield armour heavy deep fast high cushion pillow blanket duvet quilt sheet mattress
  teddy cotton wool silk velvet satin feather fluff sponge towel tissue napkin handkerchief
  tablecloth curtain carpet rug mat sofa couch armchair chair stool bench table bed cradle hammock
  wardrobe cupboard drawer shelf desk lamp vase picture clock calendar basket box bag suitcase
  wallet purse key umbrella soap shampoo toothpaste toothbrush comb brush perfume bubble broom
  bucket bowl cup mug plate spoon saucer teapot tray bib ribbon button flower rose tulip daisy
  violet lilac jasmine lavender orchid sunflower daffodil bluebell buttercup primrose pansy
  carnation dandelion clover bouquet petal blossom bud leaf grass lawn meadow garden orchard seed
  tree bush hedge oak birch willow maple fern moss wheat hay straw acorn bread toast bun roll bagel
  croissant biscuit cookie cake cupcake muffin pie pancake waffle pudding custard jam jelly honey
  chocolate candy toffee marshmallow lollipop vanilla cinnamon dessert breakfast lunch dinner picnic
  snack milk butter cream yogurt cheese egg omelette flour rice pasta noodle spaghetti pizza soup
  salad sandwich ham sausage cereal porridge ketchup fruit apple pear banana orange tangerine lemon
  lime grapefruit strawberry raspberry blueberry cherry apricot peach plum grape raisin melon
  watermelon kiwi pineapple mango fig olive vegetable carrot tomato cucumber bean pea lentil spinach
  lettuce cabbage cauliflower broccoli leek turnip radish celery pumpkin potato corn avocado onion
  parsley basil mint juice lemonade tea cocoa kitten puppy rabbit bunny lamb sheep chick hen duck
  duckling hamster gerbil squirrel koala panda fawn pony calf butterfly ladybird ladybug dragonfly
  firefly snail tortoise dove pigeon sparrow robin canary budgie hummingbird bird penguin flamingo
  dolphin goldfish seahorse tadpole nest shirt blouse sweater jumper cardigan jacket coat raincoat
  trousers jeans shorts skirt dress pyjamas sock shoe slipper sandal boot hat cap scarf glove mitten
  apron pocket sleeve collar bracelet necklace pearl colour color blue green yellow purple pink
  beige white grey brown turquoise red black rainbow joy happiness kindness tenderness friendship
  affection calm peace trust hope patience politeness respect wisdom generosity gratitude pleasure
  humour smile laugh laughter giggle hug cuddle kiss compliment hello thanks welcome dream nap sleep
  rest comfort silence harmony beauty luck memory idea safety toy game doll ball balloon marble
  puzzle jigsaw domino card hopscotch kite puppet sticker confetti gift present party birthday
  holiday weekend riddle joke lullaby story drawing painting paintbrush photo album family mum mom
  dad mother father parent brother sister baby child son daughter girl boy grandmother grandfather
  grandma grandpa uncle aunt cousin nephew niece twin friend neighbour wedding name school classroom
  pupil student teacher notebook book pencil pen crayon eraser ruler chalk paper page lesson
  homework reading spelling grammar alphabet letter word sentence number dictionary library poem
  rhyme magazine diary envelope stamp circle square triangle question answer music song melody tune
  choir orchestra piano guitar violin flute harp trumpet drum dance ballet theatre cinema museum art
  house home bedroom door window village park bakery shop baker florist morning afternoon evening
  day week month year spring autumn dew breeze cloud sky star moon cheek nose ear chin hair eyebrow
  soft fluffy gentle kind cute pretty happy cheerful peaceful quiet polite clean cosy friendly funny
  harmless sing read write draw whisper listen share thing time way life world people person hand
  part place case point group fact eye head face arm leg foot finger toe knee shoulder neck mouth
  lip tongue skin heart voice body back work job office business company meeting team member boss
  customer price bill coin ticket receipt shopping market supermarket store restaurant cafe hotel
  church town city country farm field beach island valley hill path wall floor ceiling kitchen
  bathroom hall room apartment furniture mirror shower bath sink fridge television radio phone
  telephone computer keyboard screen camera film movie video newspaper message email address map
  list note sign symbol title chapter text language history geography mathematics subject course
  class college university exam test example reason result opinion thought mind feeling truth
  beginning end middle side top bottom corner line shape size hour minute second moment today
  tomorrow yesterday noon summer season monday tuesday wednesday thursday friday saturday sunday
  january april june july december husband wife lady gentleman guest king queen prince princess
  doctor nurse dentist farmer gardener artist painter singer dancer actor writer poet musician
  waiter postman hairdresser clown fairy angel elf unicorn hero winner prize medal trophy flag crown
  ring jewel diamond gold silver treasure glasses watch belt tie costume uniform bottle jar lid food
  meal coffee chicken beef nut walnut almond coconut pig donkey mouse frog turtle owl parrot peacock
  fish sardine shrimp worm cat caterpillar tennis golf chess dice concert festival carnival show
  ceremony visit trip walk conversation speech promise advice help freedom justice honesty courage
  success health light air shell sand root branch plant antidote antivenom splint crutch plaster
  antiseptic defibrillator paramedic lifeguard bodyguard lifeboat airbag harness guardrail handrail
  extinguisher sprinkler holster sheath scabbard prevention precaution safeguard vaccination
  immunity recovery remedy cure truce ceasefire armistice pacifist mediator refuge haven sanctuary
  insurance fireproof bulletproof safe secure benign tame docile blunt protect heal save reassure
  earth port wood wing bone wheel paint bell sail monkey tail fur web saddle dust planet crystal
  leather brain beard thumb muscle berry pepper sauce meat spice pan pot stair fence gate lock
  thread knot net pipe screw magnet mask ink glue whistle castle tower anchor bank tent camp mill
  ski skate vegetation nature flora greenery bloom stem stalk floral trunk foliage treetop big tall
  rosebud centre center spiral swirl curve round open thin eight soil tip long oval tilted curved
  bulb windmill deciduous twig bough canopy rounded leafy bushy forked fir pine spruce conifer
  evergreen tier layer triangular straight symmetrical christmas tinsel bauble palm frond leaning
  tropical exotic five date saguaro succulent spine fungus spot dot patch dome gray spotted gnome
  gill shamrock four-leaf leaflet weed charm cross four leprechaun edible produce fresh veg veggie
  peel whole raw dish savoury savory sweet treat sugary dimple smooth ripe pip core cider crescent
  bent bunch slice milkshake hull tart pair two cluster vine tendril ten vineyard wedge piece flesh
  pulp rind semicircle half juicy tuft citrus zest bump mandarin clementine satsuma segment
  nectarine crease groove syrup kiwifruit disc fuzz guacamole prawn grater sweetcorn maize cob
  corncob grain kernel husk popcorn scarecrow floret saucepan aubergine eggplant ratatouille
  courgette moussaka shallot stripe golden striped tear garlic baguette loaf crust heel slash score
  diagonal baked crusty crumb pastry dough fold arch flaky rolled emmental swiss gruyère cheddar
  dairy chunk block portion holey six cracker yolk skillet cookware utensil handle rim fried cooked
  fry cook bacon spatula base mozzarella pepperoni salami topping hamburger burger cheeseburger
  patty filling fries soda sesame pickle chip carton packet container holder cardboard rectangle
  mayonnaise hotdog hot-dog frankfurter wiener mustard zigzag squiggle wavy tagliatelle strand
  crockery cutlery prong tine coiled lift twirl meatball drumstick thigh poultry turkey roast
  grilled beak starter curly full three dressing crouton gateau icing frosting decoration iced
  ice-cream icecream gelato soft-serve cone cornet tub wafer twist frozen sprinkle doughnut donut
  glaze caramel drip glazed bar slab confectionery wrapper wrapping packaging rectangular wrapped
  mousse bumpy seven buttercream liner colourful colorful scene scenery landscape view outside
  outdoors structure construction front facade mount summit peak cottage bungalow villa dwelling
  yard entrance chimney pane tile garage shutter fort fortress citadel palace stronghold monument
  turret keep rampart battlement slit spire medieval drawbridge moat camping campsite campground
  teepee shelter canvas fabric opening flap pole camper caravan circus big-top marquee pavilion band
  acrobat juggler audience parasol sunshade dune shore seashore seaside coast sandy swimmer isle
  islet atoll bark land castaway crater flow ash plume crack spit range snowcap ridge crest snowy
  rocky skier chalet climber arc spectrum weather multicoloured drop raincloud thundercloud bolt
  flash downpour raindrop droplet cloudy rainy puddle sunshine sunlight ray sunbeam beam sunny
  bright shine sunglasses ride attraction cabin gondola pod seat spoke axle hub support stand frame
  turn spin stall candyfloss fountain spray stream spout cascade basin column pedestal splash squirt
  statue tap wish works industry workshop warehouse smokestack worker helmet schoolhouse academy
  dial step storey gable satchel blackboard playground globe sphere continent satellite skyline
  cityscape downtown skyscraper flat concrete starry lit lamppost pedestrian figure expression chest
  torso clothes clothing outfit forehead silhouette jester joker wig grin make-up makeup snowman
  snowflake flake snowball top-hat pebble tummy belly android bot droid antenna aerial jaw grille
  metallic spirit spook creature cloth shroud float fly scream scare haunt spooky graveyard
  moustache mustache pompom bobble trim suit sack old reindeer sleigh mage magician brim robe gown
  tunic staff sceptre wand orb cauldron mermaid merman merperson siren fin flipper scale trident
  hold ginger blond pixie sprite fringe hairstyle bob vest count canine cape cloak coffin royal
  tiara jewellery strap neckline carriage throne policewoman cop constable visor badge emblem
  handcuffs athlete sportsman elbow slide glide crouch bend lean chairlift goggles rider jockey
  horseman mare stallion racehorse steed mammal hoof muzzle rump gallop run stable racecourse
  stirrup performer entertainer juggle throw toss catch play unicycle superhero heroine superheroine
  disguise logo masked bug critter minibeast invertebrate feeler abdomen thorax quadruped snout
  flank profile furry hairy plumage throat breast swim marine aquatic portrait look stare honeybee
  bumblebee winged flight hive pollen wax nectar beetle spotty aphid moth pale spread flutter cocoon
  chrysalis mollusc mollusk gastropod tan crawl slime mandible small anthill colony larva grub
  maggot hump plump arachnid insect cobweb grasshopper cricket locust folded pup doggy hound pooch
  carnivore pet paw kennel lead leash owner kitty pussycat tomcat feline prowl whisker yarn hare
  herbivore sit burrow hutch rodent ox heifer cattle bovine livestock hide udder barn piggy piglet
  hog sow swine trotter curl sty trough ewe fleece woolly shepherd flock billy nanny kid ibex goatee
  foal colt equine chestnut horseshoe rein mane rooster cockerel cock fowl wattle coop sunrise
  mallard drake waterfowl webbed reed nocturnal perch macaw parakeet hooked emperor seabird upright
  waddle igloo wader balance peafowl fan eyespot pattern display falcon bald soar swoop pachyderm
  ivory large huge savannah peanut herd zoo giraffe acacia zebra stripy macaque primate ape chimp
  chimpanzee reach camel dromedary oasis kangaroo roo wallaby marsupial pouch safari deer stag buck
  elk caribou antler chipmunk hazelnut hedgehog porcupine quill slug membrane vixen cub pointy den
  crow bamboo salmon terrapin carapace coil slither hiss toad froggy amphibian nostril bulging lily
  angelfish aquarium seaweed coral porpoise cetacean fluke leap hoop humpback blowhole blow plankton
  dorsal diver cephalopod sucker crustacean shellfish seafood raised pinch lobster crayfish crawfish
  mythical glitter breathe object musical equipment plaything gear garment material textile gadget
  wooden circular bass electric fretboard fingerboard headstock pickup string guitarist amplifier
  plectrum stage fiddle viola cello scroll peg tuner soundhole tailpiece violinist bugle brass valve
  piston mouthpiece tube loop trumpeter jazz breath snare tom-tom percussion mallet beater rod hit
  beat bang drummer cymbal noise rhythm accordion concertina squeezebox bellows pleat burgundy
  maroon accordionist polka spanner hardware shaft grip slot workbench builder plank log sawdust
  carpenter stationery snip tape broomstick besom bristle dirt speck sweep dustpan mop vacuum bin
  backrest upholstery padding padded empty armrest rung settee loveseat lounge lampshade shade
  remote bedding pillowcase comforter cover bedspread linen headboard footboard bedpost post sleeper
  doorway entry exit panel board moulding knob doorknob latch keyhole closed shut doorbell doormat
  corridor letterbox latchkey notch copper padlock keyring timer timepiece pointer ringer cuckoo
  hourglass sandglass egg-timer instrument powder pile heap transparent clear wait bathtub
  showerhead nozzle faucet plumbing enamel foam plush plushie cuddly stuffed rhombus spar cord cube
  one chance counter player rubber latex inflated inflatable parcel package surprise wrap tag soccer
  seam stitch pentagon hexagon polygon goal pitch referee paddle racket racquet ping-pong umpire
  ice-skate footwear runner lace shoelace sole ankle rink skater puck fishing hang dangle fisherman
  reel target dartboard bullseye fletching archery aim archer quiver frock sundress pinafore bodice
  waist hem flared sleeveless hanger pants denim waistband crotch braces label trainer sneaker
  plimsoll stadium stud sunhat bonnet headwear headgear accessory coronet diadem jewelry backpack
  rucksack schoolbag knapsack pack luggage zip zipper hike overcoat trenchcoat trench mac lapel
  lining hood brolly rib mauve lens zoom photography photograph photographer tripod landline
  receiver handset earpiece speaker keypad nine retro ringtone directory laptop electronics
  technology monitor touchpad trackpad hinge reflection glare printer charger headphones lightbulb
  lighting filament glow switch chandelier taper wick candlelight cylinder flicker palette
  watercolour blob easel graphite ferrule barrel sharpener stack novel textbook volume hardback
  binding reader bookmark tableware china porcelain ceramic teabag telescope spyglass scope eyepiece
  viewfinder pivot astronomer baggage briefcase traveller passport trolley cart grid mesh castor
  caster checkout groceries aisle silverware transport transportation tyre tire windscreen
  windshield bumper rear vessel craft watercraft prow automobile auto motorcar hatchback headlight
  headlamp hubcap fender drive licence seatbelt bike cycle pushbike two-wheeler handlebar crossbar
  cyclist pedal pump coach shuttle passenger stop locomotive loco funnel cab boiler chassis rail
  track station aeroplane airplane aircraft airliner jumbo wingtip tailplane fuselage airport
  propeller runway sailboat yacht dinghy mainsail jib mast stern sailor harbour oar spaceship
  spacecraft porthole thruster booster exhaust launch lift-off astronaut machinery mudguard trailer
  plough chopper copter rotor skid cockpit hover helipad firetruck fire-engine beacon locker hose
  hydrant ambulance asterisk patient stretcher fairing indicator deck platform pavement ferry
  steamer steamship cruiser freighter cruise lifebelt disk cable-car tramway pulley roller pylon
  racer formula spoiler bodywork circuit podium canoe kayak rowboat dugout rower lifejacket moped
  footrest courier tram tramcar streetcar wagon pantograph reptile poodle labrador bulldog terrier
  spaniel dalmatian greyhound husky chihuahua beagle collie dachshund pug chinchilla ferret vole
  shrew dormouse marmot groundhog gopher beaver mole capybara mule yak gander gosling quail dingo
  wombat possum opossum platypus bobcat badger weasel stoat mink otter skunk raccoon mongoose
  meerkat warthog doe antelope gazelle wildebeest gnu impala mammoth tapir llama alpaca orangutan
  baboon gibbon lemur sloth armadillo anteater aardvark pangolin narwhal seal walrus manatee buzzard
  condor kestrel osprey raven magpie jay blackbird thrush finch wren nightingale swallow lark
  starling cockatoo toucan woodpecker kingfisher pheasant partridge grouse heron stork pelican
  cormorant gull seagull albatross puffin ostrich emu dodo lizard gecko iguana chameleon salamander
  newt axolotl triceratops diplodocus pterodactyl stegosaurus tuna trout anchovy herring mackerel
  cod haddock plaice halibut swordfish sturgeon pike carp minnow catfish clownfish squid cuttlefish
  starfish urchin krill barnacle mussel oyster clam scallop earthworm termite gnat midge cicada
  mantis cockroach louse mite centipede millipede woodlouse earwig silkworm doggie mutt mongrel
  retriever boxer corgi sheepdog bloodhound whippet schnauzer pomeranian tabby siamese ocelot serval
  caracal filly gelding mustang thoroughbred bullock steer zebu billy-goat nanny-goat peccary roe
  chamois oryx springbok eland okapi muskox muskrat lemming jerboa coypu polecat marten ermine sable
  civet aardwolf fennec echidna quokka bandicoot joey mandrill marmoset tamarin bonobo loris tarsier
  beluga dugong sealion mastodon brontosaurus brachiosaurus songbird teal cygnet owlet eaglet
  fledgling peahen rook jackdaw bluebird goldfinch bullfinch chaffinch chickadee warbler skylark
  swift oriole mockingbird roadrunner cockatiel lovebird budgerigar kookaburra hornbill egret ibis
  spoonbill curlew plover sandpiper snipe woodcock coot moorhen grebe loon tern gannet petrel
  cassowary rhea skink bullfrog manta marlin flounder turbot hake pollock mullet snapper grouper
  bream tilapia guppy koi monkfish dogfish lamprey pilchard sprat cockle whelk limpet winkle
  nautilus anemone horsefly housefly mayfly damselfly bluebottle weevil scarab glowworm bedbug
  silverfish mealworm roach vertebrate omnivore scavenger phoenix griffin centaur sphinx amoeba
  wildlife fauna vet roar purr cardinal martin pegasus bigfoot organism species breed litter male
  female beehive lair aviary hibernation migration zoology meow moo neigh quack howl trombone tuba
  clarinet saxophone oboe harmonica xylophone tambourine gong bagpipe bagpipes organ banjo maracas
  castanets din uproar commotion hubbub clamour cacophony shout yell shriek screech squeal bellow
  growl grunt bleat bray squawk croak honk hoot snore sneeze burp fart cry sob wail applause clap
  cheer boo boom clang clatter rattle rumble thud slam creak squeak buzz beep blare chime foghorn
  megaphone loudspeaker stereo jukebox opera rap techno disco karaoke nightclub funfair parade
  quarrel tantrum turbine roadworks bulldozer digger subway speedboat hoover blender hairdryer tv
  buzzer waterfall noisy loud deafening shrill rowdy raucous thunderous sound talk chatter echo
  murmur sigh yawn hiccup hum click microphone pub dishwasher washer dryer brake crisps silent mute
  mime cot crib closet cabinet dresser bookcase sideboard blind candlestick ornament poster jug
  teaspoon ladle whisk sieve colander peeler corkscrew hairbrush bathrobe deodorant bandage
  thermometer duster laundry detergent nappy diaper stepladder flashlight beech elm cedar redwood
  bramble thistle heather poppy algae lichen stump sap shrub pinecone gravel clay granite limestone
  flint quartz ruby emerald sapphire amber mineral ore fossil comet galaxy constellation eclipse
  mist icicle dawn dusk sunset moonlight oxygen sadness shame doubt fate future century cemetery
  think supper herb blackberry cranberry gooseberry currant blackcurrant prune papaya guava lychee
  pomegranate quince rhubarb pistachio cashew pecan gherkin zucchini squash chili chickpea soy kale
  watercress sprout parsnip beet beetroot fennel artichoke asparagus yam truffle thyme rosemary sage
  chive coriander dill oregano nutmeg clove cumin curry turmeric saffron paprika liquorice licorice
  vinegar gravy pesto salsa hummus chutney brioche pretzel pita tortilla crumpet scone yeast oat
  oatmeal barley rye quinoa couscous muesli granola cornflakes macaroni ravioli lasagne lasagna
  gnocchi tofu margarine yoghurt brie camembert parmesan feta gouda veal pork mutton venison steak
  sirloin fillet chop cutlet chorizo meatloaf mince liver nugget caviar broth stew casserole chowder
  mash quiche kebab taco burrito nachos sushi dumpling samosa falafel paella risotto fondue coleslaw
  stuffing cheesecake brownie shortbread gingerbread macaroon meringue eclair crumble trifle
  tiramisu marmalade treacle fudge nougat marzipan sorbet sundae popsicle brunch appetizer appetiser
  entree takeaway takeout legume greens kumquat pomelo persimmon passionfruit starfruit dragonfruit
  plantain cantaloupe honeydew damson greengage elderberry mulberry redcurrant sultana macadamia
  pinenut chard arugula endive chicory cress okra swede rutabaga kohlrabi celeriac butternut marrow
  cassava taro scallion jalapeno horseradish soybean edamame caper tarragon marjoram chervil
  lemongrass cardamom aniseed allspice cayenne peppercorn peppermint wasabi seasoning condiment
  relish vinaigrette mayo aioli tahini tzatziki marinade dip flatbread naan chapati focaccia
  ciabatta sourdough cornbread breadstick breadcrumb panini toastie batter bran semolina polenta
  buckwheat millet bulgur tapioca grits gruel penne linguine fettuccine tortellini cannelloni ramen
  udon tempura sashimi miso kimchi sauerkraut curd buttermilk ricotta mascarpone gorgonzola stilton
  roquefort gruyere edam halloumi paneer omelet frittata souffle lard suet brisket ribs tenderloin
  filet gammon pastrami prosciutto pancetta bratwurst chipolata banger haggis jerky pate rasher
  schnitzel goulash tagine biryani korma dal enchilada quesadilla fajita tamale empanada gyro
  shawarma calzone pasty gazpacho minestrone bisque gumbo jambalaya hotpot fritter croquette chips
  crisp kipper scampi calamari shortcake fruitcake flapjack crepe strudel cobbler flan macaron
  baklava churro cannoli pavlova profiterole parfait sherbet lolly sprinkles praline butterscotch
  bonbon gumdrop jellybean sweets molasses applesauce compote puree drink cola smoothie champagne
  cocktail gum kidney vitamin protein tasty delicious salty spicy eat feast banquet menu leftovers
  cappuccino espresso latte mocha cordial eggnog tonic beverage ale lager sherry liqueur bubblegum
  gelatin starch gluten fibre calorie recipe cuisine cooking diet flavour flavor taste appetite
  helping morsel ration crunchy sour bitter yummy chew tripe chamomile kelp hallway landing attic
  loft cellar basement pantry toilet staircase banister floorboard gutter mantelpiece windowsill
  porch wallpaper mixer refrigerator freezer microwave cooker radiator heater thermostat appliance
  mail tablet patio shed swing elevator mess warmth wilderness woods woodland rainforest savanna
  prairie tundra moor plain canyon gorge cavern stalactite peninsula reef lagoon bay cove fjord
  estuary bog horizon countryside brook creek victory nation marathon universe avenue sidewalk
  roundabout pharmacy cathedral mosque temple court mall pyramid lighthouse surgeon judge lawyer
  banker engineer architect journalist butcher president mayor priest monk cowboy law tax politics
  government election democracy economy salary contract religion championship climate ground trail
  dam canal cement nylon cuppa booze plonk bubbly pop shandy stout mead slushie kombucha matcha chai
  mojito margarita sangria nosh sarnie butty spud tater bickie biccy choccy brekkie elevenses bap
  parkin bubble-and-squeak s'more corndog poutine gobstopper humbug gummy fishfinger hoagie sub
  telly loo lav potty dummy binky pacifier blankie stuffie bassinet highchair playpen clicker zapper
  pouffe beanbag futon doona flannel washcloth loofah plunger wheelie-bin trashcan hob airfryer
  teacosy coaster doily larder cubbyhole snug router wifi console doorstop catflap knick-knack
  pajamas jammies onesie
