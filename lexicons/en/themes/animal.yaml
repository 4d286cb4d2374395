# English words judged against the theme "animal"; model-labelled.
version: 1
label: an animal
closed: true
fits: >-
  animal beast mammal bird fish reptile insect bug amphibian mollusc crustacean rodent feline canine
  primate marsupial herbivore carnivore predator poultry cattle livestock pet cat kitten kitty
  tomcat dog puppy pup hound poodle labrador bulldog terrier spaniel dalmatian greyhound husky
  chihuahua beagle collie dachshund pug hamster gerbil chinchilla ferret rabbit bunny hare mouse rat
  vole shrew dormouse squirrel chipmunk marmot groundhog gopher beaver mole hedgehog porcupine bat
  capybara horse mare foal colt stallion pony donkey mule cow bull ox calf heifer yak buffalo bison
  sheep ewe ram lamb goat pig hog sow piglet boar chicken hen rooster cockerel chick duck duckling
  drake goose gander gosling turkey quail wolf fox vixen jackal coyote dingo hyena bear cub grizzly
  panda koala kangaroo wallaby wombat possum opossum platypus lion lioness tiger tigress panther
  leopard cheetah jaguar puma cougar lynx bobcat badger weasel stoat mink otter skunk raccoon
  mongoose meerkat wolverine warthog deer stag doe fawn elk moose reindeer caribou antelope gazelle
  wildebeest gnu impala giraffe zebra elephant mammoth rhinoceros rhino hippopotamus hippo tapir
  camel dromedary llama alpaca monkey ape gorilla chimpanzee chimp orangutan baboon gibbon lemur
  sloth armadillo anteater aardvark pangolin whale orca dolphin porpoise narwhal seal walrus manatee
  eagle falcon hawk buzzard vulture condor kestrel osprey owl crow raven magpie jay blackbird thrush
  sparrow finch robin wren nightingale swallow lark starling canary budgie parakeet parrot macaw
  cockatoo toucan hummingbird pigeon dove cuckoo woodpecker kingfisher pheasant partridge grouse
  peacock swan heron stork crane flamingo pelican cormorant gull seagull albatross puffin penguin
  ostrich emu kiwi dodo snake serpent viper adder cobra python boa anaconda rattlesnake lizard gecko
  iguana chameleon crocodile alligator turtle tortoise frog toad tadpole salamander newt axolotl
  dinosaur tyrannosaurus triceratops diplodocus velociraptor pterodactyl stegosaurus shark stingray
  tuna salmon trout sardine anchovy herring mackerel cod haddock sole plaice halibut bass swordfish
  barracuda eel sturgeon pike carp perch minnow catfish goldfish clownfish piranha seahorse octopus
  squid cuttlefish jellyfish starfish urchin crab lobster shrimp prawn crayfish krill barnacle
  mussel oyster clam scallop snail slug worm earthworm maggot leech bee bumblebee wasp hornet ant
  termite fly gnat midge mosquito butterfly moth caterpillar larva ladybird ladybug beetle firefly
  dragonfly grasshopper locust cricket cicada mantis cockroach flea aphid louse tick mite spider
  tarantula scorpion centipede millipede woodlouse earwig silkworm doggy doggie mutt mongrel
  retriever rottweiler doberman pitbull boxer corgi sheepdog bloodhound whippet mastiff schnauzer
  pomeranian tabby siamese pussycat wildcat ocelot serval caracal filly gelding mustang thoroughbred
  steed bullock steer zebu billy-goat nanny-goat swine peccary buck roe ibex chamois oryx springbok
  eland okapi muskox muskrat lemming jerboa coypu polecat marten ermine sable civet aardwolf fennec
  echidna quokka bandicoot joey macaque mandrill marmoset tamarin bonobo loris tarsier beluga
  humpback dugong sealion mastodon brontosaurus brachiosaurus allosaurus raptor t-rex megalodon fowl
  songbird seabird waterfowl mallard teal cygnet owlet eaglet fledgling peahen rook jackdaw bluebird
  goldfinch bullfinch chaffinch chickadee warbler skylark swift oriole mockingbird roadrunner
  cockatiel lovebird budgerigar kookaburra hornbill egret ibis spoonbill curlew plover sandpiper
  snipe woodcock coot moorhen grebe loon tern gannet petrel cassowary rhea mamba asp constrictor
  copperhead caiman gharial skink terrapin bullfrog hammerhead manta marlin flounder turbot hake
  pollock mullet snapper grouper bream tilapia guppy koi angelfish pufferfish blowfish lionfish
  monkfish dogfish lamprey moray pilchard sprat shellfish crawfish cockle whelk limpet winkle
  nautilus anemone honeybee horsefly housefly mayfly damselfly bluebottle weevil scarab glowworm
  bedbug silverfish grub tapeworm mealworm roach arachnid invertebrate vertebrate omnivore scavenger
  mollusk critter bovine equine coral ray cardinal minibeast quadruped gastropod pooch piggy cock
  wader peafowl pachyderm roo croc gator froggy cetacean cephalopod racehorse pika kudu dikdik bongo
  gaur wallaroo numbat dhole binturong fossa capuchin colobus bushbaby lurcher setter malamute
  samoyed nuthatch treecreeper dunnock siskin linnet wagtail lapwing avocet bittern guillemot
  kittiwake shearwater goshawk sparrowhawk harrier caracara quetzal hoopoe taipan tuatara barbel
  chub tench gudgeon wrasse sailfish sunfish conch abalone katydid cranefly hoverfly lacewing thrips
  nematode trilobite ammonite ankylosaurus spinosaurus iguanodon doggo pupper moggy moggie puss
  pussy birdie birdy horsey horsie gee-gee piggie ducky duckie fishy bunny-rabbit moo-cow baa-lamb
  chook dino creepy-crawly daddy-longlegs mozzie skeeter varmint guinea-pig blobfish labradoodle
  cockapoo alsatian shih-tzu staffie
arguable: >-
  dragon unicorn phoenix griffin mermaid centaur sphinx kraken yeti werewolf monster creature human
  man amoeba plankton parasite sponge wildlife fauna herd flock swarm prey vermin teddy kid kite
  skate martin pegasus minotaur hydra chimera bigfoot microbe
misfits: >-
  germ bacteria shell egg cocoon pack wild paw tail snout trunk beak wing feather fur mane scale fin
  claw fang horn hoof tusk tentacle whisker nest burrow den kennel hive cage aquarium stable zoo
  farm safari vet bark roar purr virus organism species breed litter male female antler gill flipper
  muzzle hide wool ivory quill beehive anthill lair coop sty pen barn aviary leash saddle
  hibernation migration zoology meow moo neigh quack howl hiss bridle rein harness halter stirrup
  horseshoe collar trough manger hutch paddock pasture birdcage birdhouse fishbowl terrarium kibble
  fodder hay bait trap mousetrap jockey shepherd farmer zookeeper beekeeper zoologist groomer hunter
  poacher fisherman abattoir udder talon dung manure honey milk plant mineral robot cappuccino mocha
  eggnog liqueur bubblegum cuppa plonk shandy slushie kombucha matcha mojito sangria nosh sarnie
  butty spud tater bickie biccy choccy brekkie elevenses bap crumpet scone trifle parkin
  bubble-and-squeak s'more corndog poutine gobstopper liquorice licorice humbug gummy hotdog
  fishfinger meatloaf coleslaw hoagie pretzel kaboom kapow wham vroom ding-dong nee-naw choo-choo
  achoo kerfuffle hoo-ha rumpus shindig knees-up moshpit heavy-metal headbanger strimmer leaf-blower
  snowblower snowmobile jalopy dodgems fairground smoke-alarm bagpiper yodel yodelling snorer
  chatterbox loudmouth whoopee popper woodchipper sander airhorn bullhorn flick-knife knuckleduster
  nunchucks lightsaber quicksand black-ice black-widow great-white komodo boobytrap booby-trap
  bogeyman boogeyman basilisk baddie hoodlum gunslinger supervillain scammer parkour freefall
  cliff-diving fire-eater blackhole high-voltage livewire bushfire rip-current jaywalking
  drunk-driving joyriding lav binky pacifier nappy blankie stuffie bassinet highchair playpen
  clicker zapper settee pouffe beanbag futon duvet doona comforter washcloth loofah plunger dustpan
  wheelie-bin trashcan hob airfryer teacosy doily larder cubbyhole doorstop catflap letterbox
  knick-knack pyjamas jammies onesie bathrobe conker pinecone toadstool buttercup bluebell dandelion
  mizzle icicle snowdrift tarn fen billabong fjord mangrove rockpool driftwood kelp molehill cobweb
  frogspawn catkin baobab sequoia tumbleweed stalactite stalagmite geyser
