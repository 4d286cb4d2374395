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
  millipede woodlouse earwig silkworm
arguable: >-
  garden orchard lawn hedge bouquet field park path trail farm hive herd hay straw wheat fire flame
  smoke ash heat cold electricity energy gas oil metal silver chalk marble dust wool cotton silk
  leather rubber milk sugar bone blood tooth tail paw man woman human child life death virus poison
  silence beauty echo day space dinosaur mammoth web hole bubble rice coffee tea vanilla cinnamon
  dam canal wild hand foot arm leg finger head knee elbow shoulder neck cheek chin eye ear nose hair
  eyebrow skin toe thumb beard face brain muscle colour color blue green yellow purple pink beige
  white grey brown turquoise red black pet cat kitten kitty tomcat dog puppy pup hound poodle
  labrador bulldog terrier spaniel dalmatian greyhound husky chihuahua beagle collie dachshund pug
  hamster gerbil chinchilla ferret horse mare foal colt stallion pony donkey mule cow bull ox calf
  heifer yak sheep ewe ram lamb goat pig hog sow piglet boar chicken hen rooster cockerel chick
  duckling drake gander gosling turkey quail pear banana orange tangerine lemon lime grapefruit
  apricot peach plum grape raisin melon watermelon pineapple mango fig olive vegetable carrot tomato
  cucumber bean pea lentil spinach lettuce cabbage cauliflower broccoli leek turnip radish celery
  pumpkin potato corn avocado onion parsley basil mint
misfits: >-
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
  boiler heater thermostat fan computer laptop printer clock tap faucet shower razor appliance
  clothes shirt blouse sweater jumper cardigan jacket coat raincoat trousers jeans shorts skirt
  dress pyjamas sock shoe slipper sandal boot hat cap scarf glove mitten pocket sleeve collar
  bracelet necklace bread toast bun roll bagel croissant biscuit cookie cake cupcake muffin pie
  pancake waffle pudding custard jam jelly chocolate candy toffee marshmallow lollipop dessert
  breakfast lunch dinner picnic snack butter cream yogurt cheese omelette flour pasta noodle
  spaghetti pizza soup salad sandwich ham sausage cereal porridge ketchup juice lemonade cocoa city
  town village street avenue pavement sidewalk road motorway highway roundabout bridge tunnel
  station airport harbour factory school college university hospital pharmacy church cathedral
  mosque temple prison court bank shop supermarket mall bakery restaurant hotel museum theatre
  cinema circus stadium zoo casino castle palace skyscraper monument pyramid lighthouse windmill
  cemetery market nightclub truck lorry bus taxi train subway tram locomotive plane airplane
  aeroplane helicopter rocket tractor bulldozer digger ambulance tank ship submarine ferry yacht
  boat canoe parachute satellite car motorbike scooter bicycle doctor nurse dentist surgeon
  policeman firefighter soldier judge lawyer banker engineer architect journalist teacher baker
  butcher postman pilot sailor astronaut president mayor king prince princess emperor knight pirate
  spy priest monk actor waiter clown cowboy sword spear crossbow catapult shield armour cannon bomb
  grenade missile torpedo dynamite piano guitar violin cello flute trumpet trombone tuba clarinet
  saxophone oboe accordion harmonica xylophone drum tambourine cymbal gong bagpipe bagpipes organ
  banjo bugle maracas castanets percussion law tax politics government election democracy economy
  industry salary contract religion mathematics technology rugby championship army police war lesson
  homework reading spelling grammar alphabet letter word sentence number circle square triangle
  question answer poem house hammer drill chainsaw gun plastic concrete cement brick steel nylon
  machine engine robot internet money coin ticket flag camera statue wheel tyre ladder
