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
  rowdy raucous thunderous
arguable: >-
  sound voice speech talk chatter song melody tune echo whisper murmur sigh yawn hiccup purr hum
  click tick microphone child kid classroom school neighbour family wedding birthday circus clown
  theatre cinema dance restaurant bar pub kitchen street road town farm zoo jungle pool church clock
  door stairs pan saucepan pot kettle shower fan fridge dishwasher washer dryer printer computer
  keyboard razor robot toy game balloon chain whip boat ship taxi scooter brake police soldier army
  football wind rain sea ocean wave river stream fountain water fire lightning cat bird hen chicken
  sheep goat horse bull tiger bear whale dolphin seal owl cuckoo pigeon bee wasp fly mosquito animal
  dinosaur dragon monster ghost anger popcorn crisps mouth rock harp giggle triangle
misfits: >-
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
  spider tortoise lizard rabbit mole giraffe read write think
