# English words judged against the theme "found in a home"; model-labelled.
version: 1
label: found in a home
fits: >-
  furniture table chair stool armchair sofa couch bed mattress pillow pillowcase duvet quilt blanket
  sheet cushion cradle cot crib wardrobe closet cupboard cabinet dresser drawer shelf bookcase
  sideboard desk hanger carpet rug mat doormat curtain blind lamp lampshade chandelier bulb candle
  candlestick vase frame picture painting mirror ornament poster calendar room bedroom bathroom
  kitchen lounge hall hallway corridor landing attic loft cellar basement garage pantry toilet
  stairs stair staircase banister wall ceiling floor floorboard tile roof gutter chimney fireplace
  mantelpiece window windowsill shutter door doorknob handle lock key balcony porch wallpaper dish
  plate bowl cup mug saucer glass jug bottle jar pot teapot tray cutlery knife fork spoon teaspoon
  ladle spatula whisk sieve colander funnel grater peeler corkscrew pan saucepan lid sink tablecloth
  napkin apron bath bathtub basin soap shampoo toothpaste toothbrush brush hairbrush comb sponge
  towel bathrobe deodorant perfume makeup tissue bandage thermometer broom mop duster dustpan bucket
  bin basket laundry detergent bleach book notebook pencil pen crayon eraser paper envelope
  newspaper magazine dictionary album photo diary scissors glue tape string thread needle pin button
  box bag suitcase wallet purse umbrella toy doll teddy puzzle jigsaw nappy diaper bib battery cable
  plug socket switch charger remote screen screwdriver nail screw stepladder torch flashlight vacuum
  hoover dishwasher washer dryer hairdryer blender mixer kettle doorbell telephone phone television
  tv radio speaker stereo fridge refrigerator freezer oven microwave stove cooker toaster radiator
  boiler heater thermostat fan computer laptop printer clock tap faucet shower razor appliance iron
  hammer drill tool dust crumb food cat dog kitten puppy pet hamster goldfish aquarium family parent
  father mother dad mum mom child baby brother sister son daughter light electricity pipe plumbing
  game ball mail letter medicine watch bread milk butter sugar salt pepper flour oil vinegar coffee
  tea chocolate jam honey rice pasta egg cheese biscuit cookie cereal water keyboard tablet clothes
  shirt blouse sweater jumper cardigan jacket coat raincoat trousers jeans shorts skirt dress
  pyjamas sock shoe slipper sandal boot hat cap scarf glove mitten pocket sleeve collar bracelet
  necklace ladder alarm brick paint wood plastic plant flower bouquet cactus log gas cage piano
  guitar violin music money coin card stamp saw wine beer gift guest grandmother grandfather man
  woman boy girl mess internet wool cotton camera toast bun roll bagel croissant cake cupcake muffin
  pie pancake waffle pudding custard jelly candy toffee marshmallow lollipop vanilla cinnamon
  dessert breakfast lunch dinner snack cream yogurt omelette noodle spaghetti pizza soup salad
  sandwich ham sausage porridge ketchup juice lemonade cocoa fruit apple pear banana orange
  tangerine lemon lime grapefruit strawberry raspberry blueberry cherry apricot peach plum grape
  raisin melon watermelon kiwi pineapple mango fig olive vegetable carrot tomato cucumber bean pea
  lentil spinach lettuce cabbage cauliflower broccoli leek turnip radish celery pumpkin potato corn
  avocado onion parsley basil mint kitty tomcat pup hound poodle labrador bulldog terrier spaniel
  dalmatian greyhound husky chihuahua beagle collie dachshund pug gerbil chinchilla ferret meal
  supper starter meat seafood spice herb clementine mandarin berry blackberry cranberry gooseberry
  currant blackcurrant nectarine prune papaya guava lychee pomegranate date quince rhubarb coconut
  nut walnut hazelnut almond pistachio peanut cashew pecan chestnut gherkin pickle courgette
  zucchini squash aubergine eggplant chilli chili chickpea soy kale watercress sprout parsnip beet
  beetroot fennel artichoke asparagus yam sweetcorn shallot garlic mushroom truffle thyme rosemary
  sage chive coriander dill oregano nutmeg clove ginger cumin curry turmeric saffron paprika
  liquorice licorice sesame mustard mayonnaise sauce gravy pesto salsa guacamole hummus chutney loaf
  baguette crust brioche pretzel pita tortilla crumpet scone dough yeast wheat oat oatmeal barley
  rye quinoa couscous muesli granola cornflakes macaroni ravioli lasagne lasagna gnocchi tofu
  margarine yoghurt cheddar brie camembert parmesan mozzarella feta gouda yolk beef veal pork mutton
  venison steak sirloin fillet chop cutlet roast bacon salami pepperoni chorizo meatball meatloaf
  mince liver nugget caviar broth stew casserole chowder mash chip fries crisps quiche hamburger
  burger cheeseburger hotdog kebab taco burrito nachos sushi dumpling samosa falafel paella risotto
  fondue coleslaw stuffing popcorn cracker cheesecake tart pastry brownie shortbread gingerbread
  macaroon meringue eclair crumble trifle tiramisu wafer doughnut donut mousse marmalade syrup
  treacle icing caramel fudge nougat sweet marzipan sorbet sundae popsicle brunch appetizer
  appetiser entree takeaway takeout groceries dairy citrus legume greens veggie satsuma kumquat
  pomelo persimmon passionfruit starfruit dragonfruit plantain cantaloupe honeydew damson greengage
  elderberry mulberry redcurrant sultana macadamia pinenut chard arugula endive chicory cress okra
  swede rutabaga kohlrabi celeriac butternut marrow cassava taro maize scallion jalapeno horseradish
  soybean edamame caper tarragon marjoram chervil lemongrass cardamom aniseed allspice cayenne
  peppercorn peppermint wasabi seasoning condiment relish dressing vinaigrette mayo aioli tahini
  tzatziki marinade dip flatbread naan chapati focaccia ciabatta sourdough cornbread breadstick
  breadcrumb crouton wrap panini toastie batter bran semolina polenta buckwheat millet bulgur
  tapioca grits gruel penne tagliatelle linguine fettuccine tortellini cannelloni ramen udon tempura
  sashimi miso kimchi sauerkraut curd buttermilk ricotta mascarpone gorgonzola stilton roquefort
  gruyere emmental edam halloumi paneer omelet frittata souffle lard suet brisket ribs tenderloin
  filet drumstick gammon pastrami prosciutto pancetta bratwurst frankfurter chipolata banger haggis
  jerky pate rasher patty schnitzel goulash moussaka ratatouille tagine biryani korma dal enchilada
  quesadilla fajita tamale empanada gyro shawarma calzone pasty gazpacho minestrone bisque gumbo
  jambalaya hotpot fritter croquette chips crisp kipper scampi calamari shortcake fruitcake flapjack
  crepe strudel cobbler flan macaron baklava churro cannoli pavlova profiterole gateau parfait
  gelato sherbet ice-cream lolly frosting sprinkles praline butterscotch bonbon gumdrop jellybean
  candyfloss sweets molasses applesauce compote puree doggy doggie tabby pussycat pooch magnet ink
  tinsel bauble pane fabric sunglasses satchel globe clothing outfit make-up cloth suit robe gown
  vest jewellery jewelry skillet cookware utensil carton packet container cardboard crockery
  decoration tub wrapper packaging entrance step garment textile gadget stationery broomstick dirt
  upholstery armrest settee loveseat bedding comforter cover bedspread linen headboard footboard
  bedpost doorway knob latch keyhole letterbox latchkey padlock keyring timer hourglass egg-timer
  showerhead plush plushie cord counter parcel package footwear shoelace frock sundress pinafore
  pants trainer sneaker sunhat backpack rucksack schoolbag luggage zip zipper overcoat brolly
  photograph landline handset directory monitor headphones lightbulb lighting sharpener novel
  textbook hardback bookmark tableware china porcelain ceramic teabag baggage briefcase passport
  silverware hinge cobweb yarn plaything dartboard racquet hose drink cola soda smoothie milkshake
  cider champagne whisky whiskey vodka gin rum brandy sherry ale lager beverage alcohol leftovers
  vitamin gum bubblegum espresso cappuccino latte ring belt jewel tie hook wire wrench pliers ribbon
  dice die match trophy medal lighter ruler glasses sticker pill stapler handkerchief domino puppet
  drawing paintbrush grandma grandpa husband wife chess costume map cigarette video receipt corner
  film kite present chalk flute silk ottoman futon recliner footstool nightstand bureau valance
  eiderdown bolster coaster placemat trivet tureen ramekin decanter tumbler nutcracker juicer
  percolator breadbin dishcloth scourer plunger bidet flannel loofah mouthwash tweezers clothesline
  airer hamper doorstop skylight skirting lino conservatory larder scullery nursery playpen
  highchair dehumidifier humidifier router dimmer nightlight ashtray doily telly loo lav bog potty
  dummy binky pacifier blankie stuffie bassinet clicker zapper pouffe beanbag doona washcloth
  wheelie-bin trashcan hob airfryer teacosy cosy cubbyhole den snug wifi console catflap knick-knack
  pajamas jammies onesie cuppa booze plonk bubbly pop shandy stout mead slushie kombucha matcha chai
  mojito margarita sangria nosh sarnie butty spud tater bickie biccy choccy brekkie elevenses bap
  parkin bubble-and-squeak s'more corndog poutine gobstopper humbug gummy fishfinger hoagie sub
arguable: >-
  house home flat apartment garden yard patio fence gate hedge lawn pool shed kennel barbecue
  lawnmower rake spade hammock swing bench lift elevator concrete metal rose fire flame ash smoke
  spider fly mosquito mouse ant cockroach moth fish bird parrot rabbit tortoise animal car bicycle
  scooter statue rope gun party friend neighbour noise comfort chicken turkey salmon tuna sardine
  shrimp prawn bug rat canary budgie woodlouse retriever boxer corgi siamese cockatiel budgerigar
  housefly bedbug silverfish cottage bungalow villa dwelling chalet cabin tent ski skate bike helmet
  mask wig telescope tripod easel instrument fiddle mallet handsaw plank workbench leash hutch owner
  uncle aunt cousin nephew niece twin person people office axe shovel skateboard trampoline cigar
  tobacco weapon syringe dart art velvet satin germ bacteria leather rubber copper steel marble
  stone drum trumpet robot feather daisy tulip orchid fern lavender flag ticket cement nylon web
  object equipment badge tube wax
misfits: >-
  air warmth sleep love ghost hand foot arm leg finger head knee elbow shoulder neck cheek chin eye
  ear nose hair eyebrow skin toe thumb beard face brain muscle picnic nature wilderness forest woods
  woodland rainforest jungle savanna prairie tundra moor desert dune oasis mountain hill peak summit
  ridge slope valley plain cliff canyon gorge ravine cave cavern stalactite crater glacier iceberg
  island peninsula reef lagoon beach shore coast bay cove fjord estuary lake pond puddle marsh swamp
  continent landscape horizon countryside sea ocean river stream brook creek waterfall wave tide
  geyser volcano lava eruption earthquake avalanche landslide tsunami flood rain hail storm
  thunderstorm thunder lightning hurricane cyclone tornado wind gale blizzard sky sun moon star
  planet comet meteor asteroid galaxy constellation eclipse cloud mist fog dew frost snow snowflake
  icicle rainbow dawn dusk sunrise sunset sunshine moonlight breeze oxygen wolf fox vixen jackal
  coyote dingo hyena bear cub grizzly panda koala kangaroo wallaby wombat possum opossum platypus
  lion lioness tiger tigress panther leopard cheetah jaguar puma cougar lynx bobcat badger weasel
  stoat mink otter skunk raccoon mongoose meerkat wolverine warthog deer stag doe fawn elk moose
  reindeer caribou antelope gazelle wildebeest gnu impala giraffe zebra elephant mammoth rhinoceros
  rhino hippopotamus hippo tapir camel dromedary llama alpaca monkey ape gorilla chimpanzee chimp
  orangutan baboon gibbon lemur sloth armadillo anteater aardvark pangolin whale orca dolphin
  porpoise narwhal seal walrus manatee eagle falcon hawk buzzard vulture condor kestrel osprey owl
  heron stork crane flamingo pelican cormorant gull seagull albatross puffin penguin ostrich cow
  bull sheep goat pig horse donkey crocodile shark octopus jellyfish dinosaur oak pine willow meadow
  field boulder dragon unicorn vampire ogre freedom justice fate victory nation crowd safari
  marathon carnival parade festival concert orchestra barn stable quarry anchor runway throne
  dungeon universe city town village street avenue pavement sidewalk road motorway highway
  roundabout bridge tunnel station airport harbour factory school college university hospital
  pharmacy church cathedral mosque temple prison court bank shop supermarket mall bakery restaurant
  hotel museum theatre cinema circus stadium zoo casino castle palace skyscraper monument pyramid
  lighthouse windmill cemetery market nightclub truck lorry bus taxi train subway tram locomotive
  plane airplane aeroplane helicopter rocket tractor bulldozer digger ambulance tank ship submarine
  ferry yacht boat canoe parachute satellite motorbike doctor nurse dentist surgeon policeman
  firefighter soldier judge lawyer banker engineer architect journalist teacher baker butcher
  postman pilot sailor astronaut president mayor king prince princess emperor knight pirate spy
  priest monk actor waiter clown cowboy sword spear crossbow catapult shield armour cannon bomb
  grenade missile torpedo dynamite law tax politics government election democracy economy industry
  salary contract religion mathematics technology rugby championship army police war morning
  afternoon evening day week month year century hour minute monday friday sunday poultry shellfish
  lamb duck goose quail pheasant trout anchovy herring mackerel cod haddock sole crab lobster mussel
  oyster clam scallop squid halibut plaice bass swordfish hake pollock flounder snapper tilapia
  monkfish pilchard crayfish cockle whelk beast mammal reptile insect amphibian mollusc crustacean
  rodent feline canine primate marsupial herbivore carnivore predator cattle livestock bunny hare
  vole shrew dormouse squirrel chipmunk marmot groundhog gopher beaver mole hedgehog porcupine bat
  capybara mare foal colt stallion pony mule ox calf heifer yak buffalo bison ewe ram hog sow piglet
  boar hen rooster cockerel chick duckling drake gander gosling crow raven magpie jay blackbird
  thrush sparrow finch robin wren nightingale swallow lark starling parakeet macaw cockatoo toucan
  hummingbird pigeon dove cuckoo woodpecker kingfisher partridge grouse peacock swan emu dodo snake
  serpent viper adder cobra python boa anaconda rattlesnake lizard gecko iguana chameleon alligator
  turtle frog toad tadpole salamander newt axolotl tyrannosaurus triceratops diplodocus velociraptor
  pterodactyl stegosaurus stingray barracuda eel sturgeon pike carp perch minnow catfish clownfish
  piranha seahorse cuttlefish starfish urchin krill barnacle snail slug worm earthworm maggot leech
  bee bumblebee wasp hornet termite gnat midge butterfly caterpillar larva ladybird ladybug beetle
  firefly dragonfly grasshopper locust cricket cicada mantis flea aphid louse tick mite tarantula
  scorpion centipede millipede earwig silkworm mutt mongrel rottweiler doberman pitbull sheepdog
  bloodhound whippet mastiff schnauzer pomeranian wildcat ocelot serval caracal filly gelding
  mustang thoroughbred steed bullock steer zebu billy-goat nanny-goat swine peccary buck roe ibex
  chamois oryx springbok eland okapi muskox muskrat lemming jerboa coypu polecat marten ermine sable
  civet aardwolf fennec echidna quokka bandicoot joey macaque mandrill marmoset tamarin bonobo loris
  tarsier beluga humpback dugong sealion mastodon brontosaurus brachiosaurus allosaurus raptor t-rex
  megalodon fowl songbird seabird waterfowl mallard teal cygnet owlet eaglet fledgling peahen rook
  jackdaw bluebird goldfinch bullfinch chaffinch chickadee warbler skylark swift oriole mockingbird
  roadrunner lovebird kookaburra hornbill egret ibis spoonbill curlew plover sandpiper snipe
  woodcock coot moorhen grebe loon tern gannet petrel cassowary rhea mamba asp constrictor
  copperhead caiman gharial skink terrapin bullfrog hammerhead manta marlin turbot mullet grouper
  bream guppy koi angelfish pufferfish blowfish lionfish dogfish lamprey moray sprat crawfish limpet
  winkle nautilus anemone honeybee horsefly mayfly damselfly bluebottle weevil scarab glowworm grub
  tapeworm mealworm roach arachnid invertebrate vertebrate omnivore scavenger mollusk critter bovine
  equine roofer bricklayer plumber electrician plasterer glazier locksmith decorator surveyor
  landlord realtor mortgage eviction neighbourhood suburb kerb alley scaffolding excavator landfill
  laundrette hostel barracks orphanage homeless nomad outdoors silo pier aqueduct billboard
  streetlight tooth earth port ice sand tree leaf grass wing shell heart bone wheel gold bell dance
  farm witch night rock blood sail bubble nest tail horn claw fur saddle root seed branch thorn
  straw mud shadow winter summer coal silver pearl diamond crystal mouth tongue lip voice dream
  chain knot net crown treasure balloon song whistle magic monster giant angel queen tower arrow
  hunter engine camp mill vegetation flora greenery green black petal bloom blossom stem stalk
  floral trunk foliage top treetop big tall bud rosebud centre center spiral swirl curve red round
  open thin sunflower middle circle yellow pointed eight soil tip long oval tilted curved spring
  deciduous twig bough canopy rounded leafy bushy forked fir spruce conifer evergreen point tier
  layer triangle triangular straight symmetrical christmas palm frond leaning tropical exotic five
  saguaro succulent spine spike prickle line prickly spiky toadstool fungus agaric spot dot patch
  dome white grey gray spotted poisonous toxic moss gnome gill clover shamrock four-leaf leaflet
  weed charm cross four luck leprechaun edible produce fresh veg peel whole raw savoury savory treat
  sugary dimple smooth ripe pip core end crescent bent bunch slice hull pair two pit cluster vine
  tendril purple violet lilac ten vineyard wedge piece flesh pulp rind edge semicircle half pink cut
  juicy tuft brown zest bump segment crease groove orchard kiwifruit disc fuzz cob corncob grain
  kernel husk scarecrow floret dark shoot stripe golden striped tear stick heel slash score diagonal
  beige baked crusty fold arch flaky rolled swiss gruyère chunk block portion hole holey six rim
  fried cooked fry cook base topping filling holder rectangle hot-dog wiener zigzag squiggle wavy
  strand prong tine coiled twirl thigh grilled beak curly full three iced icecream soft-serve cone
  cornet twist frozen soft sprinkle glaze drip glazed bar slab square confectionery wrapping
  rectangular wrapped bumpy seven buttercream case liner blue colourful colorful birthday scene
  scenery view outside structure construction front facade mount side fort fortress citadel
  stronghold turret keep rampart battlement slit spire medieval drawbridge moat camping campsite
  campground teepee shelter canvas opening flap pole camper caravan holiday big-top marquee pavilion
  band acrobat juggler audience parasol sunshade seashore seaside sandy swimmer isle islet atoll
  bark land castaway explosion magma flow steam plume crack erupt explode spit range snowcap crest
  crag snowy rocky steep high skier climber arc bow colour color spectrum weather multicoloured drop
  raincloud thundercloud bolt thunderbolt flash downpour raindrop droplet stormy cloudy rainy fall
  strike sunlight ray sunbeam beam smile happy cheerful sunny bright shine ride attraction gondola
  pod seat spoke axle hub support stand turn spin stall fountain jet spray spout cascade column
  pedestal splash squirt park wish works workshop warehouse smokestack fumes pollution worker
  machine boss schoolhouse academy dial time storey gable bush pupil blackboard playground world
  sphere country geography skyline cityscape downtown starry lit lamppost pedestrian figure human
  expression chest torso forehead silhouette jester joker grin laugh funny joke snowman flake
  snowball top-hat pebble tummy belly body sledge android bot droid antenna aerial jaw grille
  metallic phantom spirit spectre spook ghoul creature shroud float scream scare haunt spooky
  graveyard moustache mustache pompom bobble trim sack old sleigh elf wizard mage magician sorcerer
  warlock brim tunic staff sceptre wand orb potion cauldron mermaid merman merperson siren fin
  flipper scale trident pitchfork hold blond fairy pixie sprite fringe hairstyle bob count fang cape
  cloak sharp coffin stake lady royal tiara strap neckline carriage officer policewoman cop
  constable guard uniform visor emblem thief handcuffs truncheon athlete sportsman sport back bottom
  slide glide crouch bend lean chairlift goggles rider jockey horseman racehorse hoof muzzle rump
  race gallop run whip racecourse stirrup performer entertainer artist juggle throw toss catch play
  club unicycle superhero hero heroine superheroine disguise logo symbol masked villain power
  minibeast feeler abdomen thorax quadruped snout flank profile furry hairy bill plumage throat
  breast swim marine aquatic portrait look stare sting stinger winged flight hive swarm pollen
  nectar spotty pale spread flutter cocoon chrysalis gastropod tentacle tan crawl slime mandible
  pincer small walk anthill colony hump plump fat venom folded paw lead prowl whisker fluffy sit
  burrow trap hide udder piggy trotter curl sty trough fleece woolly shepherd flock billy nanny kid
  goatee hay horseshoe rein mane cock wattle coop webbed reed nocturnal talon hooked upright waddle
  igloo wader balance peafowl eyespot pattern display bald soar swoop prey pachyderm wild tusk ivory
  large huge savannah herd acacia stripy reach roo pouch boxing heavy antler acorn quill membrane
  pointy bamboo croc gator carapace coil slither hiss froggy nostril bulging lily seaweed coral
  cetacean fluke jump leap dive hoop blowhole blow plankton harpoon dorsal diver cephalopod sucker
  raised pinch mythical glitter breathe musical gear material wooden circular electric fretboard
  fingerboard headstock pickup guitarist amplifier note singer plectrum stage viola cello scroll peg
  tuner soundhole tailpiece violinist bugle brass valve piston mouthpiece loop trumpeter jazz breath
  snare tom-tom percussion beater rod hit beat bang drummer cymbal rhythm accordion concertina
  squeezebox bellows pleat burgundy maroon accordionist polka spanner hardware shaft grip slot
  builder blade jagged serrated sawdust carpenter shears snip hairdresser besom bristle speck sweep
  clean backrest padding padded empty rung shade nap post sleeper entry exit panel board moulding
  closed shut notch timepiece pointer ringer number sandglass powder pile heap transparent clear
  wait nozzle enamel foam cuddly stuffed hug rhombus spar cube one chance player latex inflated
  inflatable surprise tag football soccer seam stitch pentagon hexagon polygon goal pitch referee
  paddle racket ping-pong umpire ice-skate runner lace ankle rink skater hockey puck fishing hang
  dangle fisherman reel target bullseye fletching archery aim archer quiver bodice waist hem flared
  sleeveless denim waistband crotch braces label plimsoll stud bonnet headwear headgear accessory
  coronet diadem knapsack pack hike trenchcoat trench mac lapel lining hood rib mauve lens zoom
  photography photographer receiver earpiece keypad nine retro ringtone message electronics touchpad
  trackpad reflection glare filament glow idea taper wick candlelight cylinder burn flicker palette
  watercolour blob graphite ferrule barrel write draw stack volume page binding reader library title
  spyglass scope eyepiece viewfinder pivot astronomer space traveller trolley cart grid mesh castor
  caster checkout customer aisle transport transportation tyre tire windscreen windshield bumper
  rear vessel craft watercraft prow automobile auto motorcar hatchback headlight headlamp hubcap
  fender drive petrol driver licence seatbelt cycle pushbike two-wheeler handlebar crossbar cyclist
  pedal pump coach shuttle passenger stop loco cab chassis rail track aircraft airliner jumbo
  wingtip tailplane fuselage propeller sailboat dinghy mainsail jib mast stern captain oar spaceship
  spacecraft porthole thruster booster exhaust launch lift-off machinery mudguard farmer trailer
  plough chopper copter rotor skid cockpit hover helipad firetruck fire-engine emergency rescue
  beacon locker hydrant van asterisk patient stretcher accident motorcycle superbike fairing
  indicator deck platform steamer steamship cruiser freighter cruise lifebelt disk alien cable-car
  tramway pulley roller climb pylon racecar racer formula spoiler bodywork circuit podium kayak
  rowboat dugout rower lifejacket moped footrest courier tramcar streetcar wagon pantograph phoenix
  griffin centaur sphinx kraken yeti werewolf amoeba parasite wildlife fauna vermin vet roar purr
  cardinal martin pegasus minotaur hydra chimera bigfoot virus microbe organism species breed litter
  male female beehive lair aviary hibernation migration zoology meow moo neigh quack howl trombone
  tuba clarinet saxophone oboe harmonica xylophone tambourine gong bagpipe bagpipes organ banjo
  maracas castanets din uproar commotion hubbub clamour cacophony shout yell shriek screech squeal
  bellow growl grunt bleat bray squawk croak honk hoot snore sneeze cough burp fart laughter cry sob
  wail applause clap cheer boo boom crash clang clatter rattle rumble thud slam creak squeak buzz
  beep blast blare chime foghorn megaphone loudspeaker jukebox choir opera rap techno disco karaoke
  funfair protest riot mob fight brawl argument quarrel tantrum battle gunfire gunshot firework
  firecracker rifle pistol shotgun artillery motor turbine roadworks demolition jackhammer
  sledgehammer chainsaw speedboat traffic collision buzzer stampede sing noisy loud deafening shrill
  rowdy raucous thunderous sound speech talk chatter melody tune echo whisper murmur sigh yawn
  hiccup hum click microphone classroom wedding pub brake anger harp giggle silence silent mute
  quiet calm mime jasmine daffodil bluebell buttercup primrose pansy carnation dandelion birch maple
  beech elm cedar redwood holly ivy mistletoe bramble nettle thistle heather poppy algae lichen
  stump sap shrub pinecone gravel clay granite limestone flint quartz ruby emerald sapphire amber
  mineral ore fossil joy happiness kindness tenderness friendship affection peace trust hope
  patience politeness respect wisdom generosity gratitude pleasure humour cuddle kiss compliment
  hello thanks welcome rest harmony beauty memory safety sadness shame fear pride courage truth
  doubt future thought secret turquoise lesson homework reading spelling grammar alphabet word
  sentence question answer poem read think cocktail kidney protein tasty delicious salty spicy eat
  feast banquet menu mocha cordial punch eggnog tonic liqueur tequila gelatin starch gluten fibre
  calorie recipe cuisine cooking diet flavour flavor taste appetite hunger helping morsel bite
  ration crunchy sour bitter yummy chew tripe chamomile kelp disease sabre dagger lance javelin
  hatchet machete mace slingshot bayonet revolver firearm explosive ammunition bullet bazooka
  flamethrower gunpowder landmine guillotine gallows scalpel splinter shard scythe sickle pickaxe
  cleaver blowtorch ambush illness sickness epidemic pandemic plague cholera cancer tumour tumor
  leukaemia flu covid rabies tetanus tuberculosis leprosy smallpox measles malaria typhoid
  meningitis pneumonia hepatitis diabetes stroke seizure infection gangrene sepsis fever coma
  overdose allergy asthma fracture injury wound concussion paralysis suffocation hypothermia
  frostbite heatstroke dehydration starvation addiction death electrocution blaze inferno wildfire
  typhoon heatwave drought famine shipwreck disaster catastrophe apocalypse meteorite whirlpool
  rapids quicksand precipice abyss chasm crevasse radiation danger risk peril hazard threat violence
  cruelty rage revenge terror combat duel attack assault invasion massacre genocide terrorism crime
  murder assassination homicide robbery burglary arson blackmail torture execution sabotage piracy
  tyranny mafia gang assassin murderer killer criminal bandit gangster burglar robber thug mugger
  terrorist kidnapper hijacker executioner tyrant dictator psychopath arsonist mercenary sniper
  gunman warrior barbarian cannibal enemy invader outlaw poacher smuggler hooligan gladiator ninja
  poison toxin arsenic cyanide mercury asbestos acid chlorine ammonia pesticide hemlock nightshade
  uranium plutonium drug cocaine heroin opium nicotine gasoline anthrax mountaineering skydiving
  paragliding bullfighting rodeo stunt tightrope trapeze speeding daredevil zombie demon devil troll
  cyclops curse hell dangerous deadly fatal lethal venomous harmful risky perilous hazardous unsafe
  violent brutal cruel fierce ferocious savage vicious aggressive rabid scalding boiling flammable
  radioactive nuclear corrosive contagious infectious slippery armed evil hostile reckless kill stab
  strangle choke drown electrocute kidnap threaten destroy crush maul bleed injure suffocate
  shooting stabbing bombing kidnapping hijacking mugging strangulation poisoning drowning choking
  bleeding haemorrhage hemorrhage trauma amputation aneurysm ebola polio diphtheria dengue
  salmonella botulism contagion contamination outbreak radioactivity meltdown fallout napalm mortar
  musket warhead shrapnel cutlass rapier tomahawk switchblade taser noose bomber warship minefield
  battlefield warfare raid siege mutiny rebellion slaughter carnage bloodshed slavery racism abuse
  bullying bully attacker aggressor intruder stalker maniac felon convict fugitive mobster hitman
  warlord extremist fanatic traitor crook viking samurai barbed wreck derailment collapse rockfall
  mudslide sinkhole riptide undertow twister firestorm hailstorm ember furnace fume smog methane
  propane kerosene monoxide insecticide herbicide weedkiller morphine fentanyl narcotic ecstasy meth
  smoking alcoholism drunk goblin fiend menace crisis doom destruction chaos hatred fury panic
  brutality aggression murderous bloodthirsty treacherous menacing threatening destructive unstable
  icy burning poisoned infected wicked ruthless hurt harm wreckage bungee parachuting caving rafting
  current cold heat height laser surgery pain stress skiing surfing diving climbing karate wrestling
  hunting adventure stranger mummy jealousy gambling speed hot fuel laboratory chemical chemistry
  science experiment bonfire spark well ditch darkness railway racing chase escape driving general
  rebel rival suspect victim hostage prisoner jail grave corpse skeleton skull insult lie greed
  ignorance mistake error trouble problem debt poverty thirst depression anxiety obesity headache
  injection vaccine dose bet nightmare horror shock force pressure energy challenge mission
  expedition warning fist kick slap deep fast fluff hopscotch confetti weekend riddle lullaby story
  name student rhyme ballet florist autumn gentle kind cute pretty peaceful polite friendly harmless
  listen share thing way life part place group fact work job business company meeting team member
  price shopping store cafe path movie email address list sign chapter text language history subject
  course class exam test example reason result opinion mind feeling beginning shape size second
  moment today tomorrow yesterday noon season tuesday wednesday thursday saturday january april june
  july december gentleman gardener painter dancer writer poet musician winner prize tennis golf show
  ceremony visit trip conversation promise advice help honesty success health climate ground trail
  dam canal
