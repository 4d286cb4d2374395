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
  necklace
arguable: >-
  house home flat apartment garden yard patio fence gate hedge lawn pool shed kennel barbecue
  lawnmower rake spade ladder hammock swing bench lift elevator alarm brick concrete paint wood
  metal plastic plant flower bouquet rose cactus log fire flame ash smoke gas air spider fly
  mosquito mouse ant cockroach moth fish bird parrot rabbit tortoise animal cage car bicycle scooter
  piano guitar violin music money coin card stamp statue saw rope gun wine beer gift party guest
  friend neighbour grandmother grandfather man woman boy girl mess noise warmth sleep comfort love
  internet ghost wool cotton camera hand foot arm leg finger head knee elbow shoulder neck cheek
  chin eye ear nose hair eyebrow skin toe thumb beard face brain muscle toast bun roll bagel
  croissant cake cupcake muffin pie pancake waffle pudding custard jelly candy toffee marshmallow
  lollipop vanilla cinnamon dessert breakfast lunch dinner picnic snack cream yogurt omelette noodle
  spaghetti pizza soup salad sandwich ham sausage porridge ketchup juice lemonade cocoa fruit apple
  pear banana orange tangerine lemon lime grapefruit strawberry raspberry blueberry cherry apricot
  peach plum grape raisin melon watermelon kiwi pineapple mango fig olive vegetable carrot tomato
  cucumber bean pea lentil spinach lettuce cabbage cauliflower broccoli leek turnip radish celery
  pumpkin potato corn avocado onion parsley basil mint kitty tomcat pup hound poodle labrador
  bulldog terrier spaniel dalmatian greyhound husky chihuahua beagle collie dachshund pug gerbil
  chinchilla ferret
misfits: >-
  nature wilderness forest woods woodland rainforest jungle savanna prairie tundra moor desert dune
  oasis mountain hill peak summit ridge slope valley plain cliff canyon gorge ravine cave cavern
  stalactite crater glacier iceberg island peninsula reef lagoon beach shore coast bay cove fjord
  estuary lake pond puddle marsh swamp bog continent landscape horizon countryside sea ocean river
  stream brook creek waterfall wave tide geyser volcano lava eruption earthquake avalanche landslide
  tsunami flood rain hail storm thunderstorm thunder lightning hurricane cyclone tornado wind gale
  blizzard sky sun moon star planet comet meteor asteroid galaxy constellation eclipse cloud mist
  fog dew frost snow snowflake icicle rainbow dawn dusk sunrise sunset sunshine moonlight breeze
  oxygen wolf fox vixen jackal coyote dingo hyena bear cub grizzly panda koala kangaroo wallaby
  wombat possum opossum platypus lion lioness tiger tigress panther leopard cheetah jaguar puma
  cougar lynx bobcat badger weasel stoat mink otter skunk raccoon mongoose meerkat wolverine warthog
  deer stag doe fawn elk moose reindeer caribou antelope gazelle wildebeest gnu impala giraffe zebra
  elephant mammoth rhinoceros rhino hippopotamus hippo tapir camel dromedary llama alpaca monkey ape
  gorilla chimpanzee chimp orangutan baboon gibbon lemur sloth armadillo anteater aardvark pangolin
  whale orca dolphin porpoise narwhal seal walrus manatee eagle falcon hawk buzzard vulture condor
  kestrel osprey owl heron stork crane flamingo pelican cormorant gull seagull albatross puffin
  penguin ostrich cow bull sheep goat pig horse donkey crocodile shark octopus jellyfish dinosaur
  oak pine willow meadow field boulder dragon unicorn vampire ogre freedom justice fate victory
  nation crowd safari marathon carnival parade festival concert orchestra barn stable quarry anchor
  runway throne dungeon universe city town village street avenue pavement sidewalk road motorway
  highway roundabout bridge tunnel station airport harbour factory school college university
  hospital pharmacy church cathedral mosque temple prison court bank shop supermarket mall bakery
  restaurant hotel museum theatre cinema circus stadium zoo casino castle palace skyscraper monument
  pyramid lighthouse windmill cemetery market nightclub truck lorry bus taxi train subway tram
  locomotive plane airplane aeroplane helicopter rocket tractor bulldozer digger ambulance tank ship
  submarine ferry yacht boat canoe parachute satellite motorbike doctor nurse dentist surgeon
  policeman firefighter soldier judge lawyer banker engineer architect journalist teacher baker
  butcher postman pilot sailor astronaut president mayor king prince princess emperor knight pirate
  spy priest monk actor waiter clown cowboy sword spear crossbow catapult shield armour cannon bomb
  grenade missile torpedo dynamite law tax politics government election democracy economy industry
  salary contract religion mathematics technology rugby championship army police war morning
  afternoon evening day week month year century hour minute monday friday sunday
