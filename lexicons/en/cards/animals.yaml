# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  animal: creature head body black
  insect: bug critter minibeast invertebrate leg antenna feeler abdomen thorax belly back
  mammal: beast quadruped leg foot thigh tail ear snout muzzle nose neck back belly tummy flank shoulder chest rump bottom profile
  fur: coat hair furry hairy
  bird: beak bill wing feather plumage leg foot tail neck throat back belly breast chest
  reptile: tail skin scale neck back belly profile
  fin: tail back belly side skin swim marine aquatic profile
  head: animal creature face portrait eye look stare nose mouth cheek forehead chin black
kinds_also:
  animal: critter beastie wildlife fauna silhouette
  insect: creepy-crawly crawly
  mammal: limb spine torso hip haunch hindquarters backside bum butt behind rear throat forehead chin jaw cheek knee shin hock elbow skin hide stomach vertebrate face foreleg
  fur: pelt
  bird: birdie birdy fowl avian tummy stomach rump nape vertebrate
  reptile: vertebrate tummy side
  fin: flipper fluke tummy stomach snout nose underside vertebrate
  head: critter pupil eyeball mug noggin hooter gaze expression
kinds_absent:
  animal: zoo cage vet
  insect: egg tooth tongue
  mammal: tooth fang tongue claw whisker nostril collar udder
  bird: egg nest seed chick tooth tongue
  reptile: egg scale
  fin: scale tooth bubble seaweed net aquarium beach
  head: body belly paw leg tail tooth fang tongue claw eyelash eyebrow whisker
faces:
  1F41D:
    name: a bee
    description: A small yellow creature with a black band and blue wings, flying side-on.
    kinds: animal insect
    words: bee honeybee bumblebee wasp hornet wing insect antenna leg stripe yellow band tail profile blue grey gray striped winged fly flight
    also: bumble pollinator flying stripy
    absent: honey hive swarm pollen flower queen wax nectar eye sting stinger honeycomb beekeeper buzz
  1F41E:
    name: a ladybird
    description: A small, round, red beetle with six black spots, seen from above.
    kinds: animal insect
    words: ladybird ladybug beetle wing shell spot insect leg antenna red dot line grey gray round oval spotted spotty six
    also: ladybeetle circle dotty dotted polka dome case
    absent: leaf flower grass aphid garden luck eye plant
  1F98B:
    name: a butterfly
    description: A butterfly with a grey body and four light blue wings spread wide.
    kinds: animal insect
    words: butterfly moth wing blue light antenna insect pale grey gray winged open spread symmetrical four fly flutter flight
    also: flutterby flying wingspan segment
    absent: leg caterpillar cocoon chrysalis flower net nectar eye spot pattern pollen
  1F40C:
    name: a snail
    description: A brown snail crawling along with a spiral shell on its back.
    kinds: animal
    words: snail mollusc mollusk gastropod invertebrate shell antenna spiral brown minibeast house swirl feeler horn tentacle neck foot tail back belly tan round coiled crawl slide
    also: slug whorl coil curl stalk circle crawling escargot
    absent: slime lettuce rain leaf garden leg eye trail garlic grass
  1F41C:
    name: an ant
    description: A brown ant with six thin legs, seen from above.
    kinds: animal insect
    words: ant worker mandible jaw pincer leg antenna insect head brown segment oval round thin small six symmetrical crawl walk
    also: waist crawling
    absent: anthill colony crumb wing soil picnic eye queen hill nest leaf sugar
  1F41B:
    name: a caterpillar
    description: A plump green caterpillar made of rings, with a small orange head.
    kinds: animal insect
    words: caterpillar larva grub worm maggot segment leg green insect ring stripe line hump foot tail orange striped plump fat long crawl
    also: inchworm centipede stripy segmented crawling bump
    absent: antenna feeler butterfly cocoon leaf wing silk chrysalis eye apple hair branch
  1F577:
    name: a spider
    description: A grey spider with eight long black legs, seen from above.
    kinds: animal
    words: spider arachnid tarantula insect bug leg head body black critter minibeast invertebrate abdomen thorax belly back grey gray round oval long thin curved eight symmetrical crawl
    also: creepy-crawly spidey crawly circle
    absent: web cobweb thread fly venom wing antenna eye fang hair halloween silk
  1F997:
    name: a grasshopper
    description: A green grasshopper seen from the side, its big hind leg folded.
    kinds: animal insect
    words: grasshopper cricket locust thigh foot leg antenna insect green knee wing tail profile triangle long bent folded pointed
    also: hopper katydid hindleg
    absent: grass field leaf song ant meadow eye jump
  1F415:
    name: a dog
    description: A ginger dog seen from the side, with its tail up and one paw raised.
    kinds: animal mammal fur
    words: dog puppy pup doggy hound tail leg ear paw animal pooch canine carnivore pet mouth orange ginger golden yellow tan brown pointed stand walk
    also: doggie doggo mutt mongrel bow-wow woof-woof pupper walking standing labrador
    absent: bone kennel lead leash collar ball owner tongue eye bowl cat bark stick kibble spot
  1F408:
    name: a cat
    description: A ginger cat walking side-on with its tail in the air.
    kinds: animal mammal fur
    words: cat kitten kitty pussycat tomcat tail paw ear leg animal feline carnivore pet orange ginger yellow tan pointed stand walk prowl
    also: pussy puss moggy moggie kitty-cat tom walking prowling
    absent: whisker mouse milk basket yarn claw eye stripe litter bowl purr wool fish dog
  1F407:
    name: a rabbit
    description: A black and white rabbit sitting side-on, its long ears up.
    kinds: animal mammal fur
    words: rabbit bunny hare herbivore pet ear tail paw animal patch white grey gray long fluffy sit
    also: bun cottontail bunny-rabbit scut sitting crouch crouching
    absent: carrot burrow hutch whisker tooth grass eye easter lettuce hat magician
  1F401:
    name: a mouse
    description: A grey mouse seen from the side, with round ears and a long tail.
    kinds: animal mammal fur
    words: mouse rat rodent critter paw tail ear grey animal gray white round long pointed small curly
    also: mousie mousey vole vermin curve
    absent: cheese cat trap hole whisker tooth eye mousetrap computer
  1F404:
    name: a cow
    description: A brown and white cow with small horns, standing side-on.
    kinds: animal mammal fur
    words: cow bull ox calf heifer horn tail leg patch animal cattle bovine livestock herbivore hoof band stripe hide brown white stand
    also: moo-cow moo bullock steer spot standing
    absent: milk udder bell grass field farm barn eye hay farmer cheese pasture cowbell
  1F416:
    name: a pig
    description: A round pink pig seen from the side, with a small curly tail.
    kinds: animal mammal
    words: pig piggy piglet hog sow snout tail pink leg ear swine livestock trotter hoof skin curl curly round fat plump big stand
    also: porker oinker boar piggie chubby standing
    absent: mud farm sty sausage bacon trough eye ham pork straw farmer
  1F411:
    name: a sheep
    description: A sheep with curly white wool, standing side-on.
    kinds: animal mammal fur
    words: sheep ewe lamb ram livestock wool leg tail ear white herbivore fleece curl hoof grey gray curly woolly fluffy stand
    also: baa-lamb lambkin wooly fluff standing
    absent: shepherd flock grass field wolf farm jumper eye horn bell meadow shears yarn
  1F410:
    name: a goat
    description: A brown goat seen from the side, with curved horns and a little beard.
    kinds: animal mammal fur
    words: goat billy nanny kid ibex horn beard tail leg animal livestock herbivore goatee hoof brown curved stand
    also: billy-goat nanny-goat standing
    absent: cheese milk mountain grass farm bell eye udder rope bridge troll
  1F40E:
    name: a horse
    description: A brown horse with a long dark tail, standing side-on.
    kinds: animal mammal fur
    words: horse mare pony foal colt tail leg hoof animal brown stallion steed equine herbivore knee chestnut stand walk
    also: horsey horsie gee-gee nag filly gelding mount bay thoroughbred standing
    absent: saddle rider stable hay horseshoe rein mane eye bridle stirrup jockey carrot field
  1F413:
    name: a rooster
    description: A brown rooster seen from the side, with a red comb and a full tail.
    kinds: animal bird
    words: rooster cockerel cock chicken hen comb beak tail feather poultry fowl crest wattle claw toe profile brown red yellow stand
    also: chook cockscomb plume talon standing
    absent: egg chick farm coop grain sunrise eye barn fox weathervane
  1F986:
    name: a duck
    description: A brown duck with a green head and a yellow bill, standing side-on.
    kinds: animal bird
    words: duck mallard drake duckling fowl beak wing foot feather bird waterfowl poultry profile green brown yellow webbed stand
    also: ducky duckie quacker standing
    absent: pond water lake egg bread reed eye river quack
  1F9A2:
    name: a swan
    description: A white swan seen from the side, with a long curved neck and an orange beak.
    kinds: animal bird
    words: swan goose waterfowl profile curve neck beak wing white bird orange yellow long curved swim float glide
    also: cob cygnet swimming
    absent: leg foot lake water pond nest reed eye river ballet
  1F989:
    name: an owl
    description: A grey owl with a brown face and two tufts on its head.
    kinds: animal bird
    words: owl raptor predator nocturnal tuft beak wing eye feather bird ear eyebrow face mask heart talon claw grey gray brown pointed perch
    also: eyelid lid owlet hooter horn toe brow asleep sleepy sleeping sleep closed shut
    absent: night moon branch tree mouse nest forest star wizard glasses pupil
  1F99C:
    name: a parrot
    description: A red parrot with a yellow beak and a blue-edged wing, on a perch.
    kinds: animal bird
    words: parrot macaw parakeet perch branch beak wing feather bird bar stick line cheek face profile red blue yellow white colourful colorful hooked exotic tropical stand sit
    also: polly cockatoo lorikeet pole rod patch perched perching
    absent: cage pirate jungle seed island nest green eye crest cracker palm
  1F427:
    name: a penguin
    description: A black penguin with a white belly, standing with its flippers out.
    kinds: animal bird
    words: penguin emperor seabird flipper arm wing beak belly bird tummy white grey gray webbed spread upright stand waddle
    also: pingu standing
    absent: tail iceberg ice snow fish igloo sea eye pole water ocean scarf
  1F9A9:
    name: a flamingo
    description: A pink flamingo with a long neck, standing on one leg.
    kinds: animal bird
    words: flamingo wader knee profile pink leg neck beak bird long thin bent curved hooked balance stand
    also: stilt curve standing balancing
    absent: water lake shrimp pond marsh nest eye lagoon reed
  1F99A:
    name: a peacock
    description: A blue peacock fanning out its green tail, which is dotted with yellow and blue.
    kinds: animal bird
    words: peacock peafowl fan train eyespot feather tail bird blue eye dot spot pattern circle green yellow round colourful colorful spread stand display
    also: plume toe standing
    absent: park garden castle nest egg seed crest crown
  1F985:
    name: an eagle
    description: A brown eagle with a white head, flying with its wings raised.
    kinds: animal bird
    words: eagle hawk falcon raptor predator wing beak feather bird talon claw profile brown white yellow bald hooked spread fly flight soar swoop
    also: buzzard vulture wingspan wingtip flying soaring toe
    absent: nest mountain sky prey cloud egg eye rabbit cliff flag
  1F418:
    name: an elephant
    description: A grey elephant seen from the side, with its trunk, a tusk and a big ear.
    kinds: animal mammal
    words: elephant pachyderm herbivore wild trunk ear tusk leg grey ivory skin hide forehead gray big large huge stand
    also: jumbo dumbo nellie heffalump standing
    absent: savannah circus water peanut herd zoo eye Africa jungle mouse toenail
  1F992:
    name: a giraffe
    description: A plain orange giraffe with a very long neck and thin legs.
    kinds: animal mammal fur
    words: giraffe herbivore wild horn hoof neck leg animal orange knee yellow long tall thin stand
    also: ossicone lanky standing
    absent: spot savannah tree leaf zoo acacia eye mane patch Africa safari
  1F993:
    name: a zebra
    description: A white zebra with black stripes and a grey mane, standing side-on.
    kinds: animal mammal fur
    words: zebra equine herbivore wild stripe mane leg tail animal band line hoof white grey gray striped stripy stand
    also: horse stripey standing
    absent: savannah lion grass zoo herd saddle eye Africa safari crossing
  1F405:
    name: a tiger
    description: An orange tiger with black stripes, walking side-on.
    kinds: animal mammal fur
    words: tiger tigress cat feline carnivore stripe tail paw orange animal predator wild band line mouth grey gray white striped stripy stand walk prowl
    also: tigger stripey walking prowling stalk
    absent: jungle cage circus prey tooth whisker claw eye India meat
  1F981:
    name: a lion
    description: A lion's head seen from the front, framed by a thick golden mane.
    kinds: head fur
    words: lion cat feline beast mammal mane ear nose eye mouth carnivore predator wild muzzle snout jaw orange yellow golden brown white round
    also: simba leo nostril lip beard circle
    absent: tail paw claw tooth savannah crown cage whisker Africa lioness jungle roar
  1F412:
    name: a monkey
    description: A brown monkey on all fours, its long tail curled in the air.
    kinds: animal mammal fur
    words: monkey macaque primate ape chimp tail arm leg ear animal chimpanzee wild hand paw elbow knee face brown orange long curly walk crawl reach
    also: baboon capuchin simian curl spiral crawling walking
    absent: banana vine tree jungle branch zoo eye peanut palm finger
  1F42A:
    name: a camel
    description: A sand-coloured camel with one hump, walking side-on.
    kinds: animal mammal fur
    words: camel dromedary herbivore hump knee neck leg tail animal hoof orange yellow beige tan sandy brown long stand walk
    also: bump walking
    absent: ear desert oasis dune palm caravan saddle eye pyramid sun cactus
  1F998:
    name: a kangaroo
    description: A brown kangaroo upright on its big feet, its long tail stretched out behind.
    kinds: animal mammal fur
    words: kangaroo roo wallaby marsupial herbivore tail leg ear foot animal wild arm hand paw brown long pointed upright stand
    also: kanga boomer standing
    absent: pouch baby boxing glove desert koala eye joey Australia
  1F98F:
    name: a rhinoceros
    description: A big grey rhinoceros seen from the side, with a horn on its nose.
    kinds: animal mammal
    words: rhinoceros rhino pachyderm herbivore wild horn leg ear grey skin hide fold hoof gray white big heavy pointed stand
    also: armour standing
    absent: tail savannah mud zoo grass safari eye Africa poacher bird
  1F98C:
    name: a deer
    description: A brown stag with large antlers, standing side-on.
    kinds: animal mammal fur
    words: deer stag buck reindeer elk antler leg tail ear animal caribou herbivore wild horn hoof brown stand
    also: hart moose rack tine prong bambi standing
    absent: forest sleigh hunter tree snow grass eye spot Christmas
  1F43F:
    name: a squirrel
    description: A brown squirrel sitting up, with a pale stripe on its back and a bushy tail.
    kinds: animal mammal fur
    words: squirrel chipmunk rodent wild stripe tail paw ear animal band arm hand curl brown grey gray white striped bushy fluffy curly sit
    also: swirl spiral line sitting
    absent: nut acorn tree branch forest hazelnut eye peanut trunk
  1F994:
    name: a hedgehog
    description: A grey hedgehog seen from the side, its brown back covered in spines.
    kinds: animal mammal fur
    words: hedgehog porcupine wild spine spike snout leg animal prickle quill needle paw line brown grey gray spiky prickly pointed walk
    also: hedgie hog bristle thorn walking
    absent: tail garden leaf road apple slug eye mushroom grass
  1F987:
    name: a bat
    description: A black bat with pointed ears and its wings spread.
    kinds: animal
    words: bat mammal nocturnal wing membrane ear black animal tail belly point silhouette grey gray dark pointed winged spread open symmetrical fly flap flight
    also: wingspan flying shadow
    absent: night cave moon blood fang feather eye vampire batman halloween claw leg
  1F98A:
    name: a fox
    description: A red fox's head seen from the front, with white cheeks and pointed ears.
    kinds: head fur
    words: fox vixen cub canine mammal ear nose eye orange snout carnivore wild muzzle triangle red ginger white grey gray pointed pointy
    also: foxy reynard tod lip point
    absent: tail paw den hen crow forest cheese whisker chicken hunt
  1F43C:
    name: a panda
    description: A white panda's head, with black ears and black patches around the eyes.
    kinds: head fur
    words: panda bear mammal wild ear eye nose patch muzzle snout spot mask pupil smile white grey gray round
    also: cub circle lip smiling
    absent: bamboo paw tail belly forest zoo China leaf
  1F43B:
    name: a bear
    description: A brown bear's head seen from the front, with round ears and a pale muzzle.
    kinds: head fur
    words: bear cub teddy grizzly beast ear nose eye snout brown mammal carnivore wild muzzle tan beige grey gray round
    also: bruin circle lip smile
    absent: honey paw claw cave forest salmon tooth bee fish hive
  1F40A:
    name: a crocodile
    description: A green crocodile seen from the side, with its jaws shut and its tail curled.
    kinds: animal reptile
    words: crocodile croc alligator gator caiman tail leg snout green reptile carnivore predator wild foot jaw nose mouth long curved crawl
    also: bump curve crawling
    absent: tooth water river swamp tear egg eye fang Nile claw spike
  1F422:
    name: a tortoise
    description: A green tortoise seen from the side, stretching its neck out of its shell.
    kinds: animal reptile
    words: tortoise turtle terrapin shell carapace leg head tail house plate pattern foot line dome green round stand walk crawl
    also: scale scute hexagon segment panel walking
    absent: lettuce hare sea sand egg beach eye grass water beak
  1F40D:
    name: a snake
    description: A green snake rearing up and sticking out its forked tongue.
    kinds: animal reptile
    words: snake serpent viper adder cobra tongue tail head green reptile python boa fork coil forked long upright coiled pointed slither hiss
    also: anaconda curve slithering hissing
    absent: venom fang tooth leg flute egg eye basket charmer rattle poison spot
  1F438:
    name: a frog
    description: A smiling green frog's head, with two big eyes on top.
    kinds: head
    words: frog toad froggy amphibian nostril eye mouth green smile head grin pupil skin dot round happy bulging
    also: froggie bullfrog circle lip smiling smiley
    absent: leg pond lily tadpole fly tongue prince water crown ear lilypad
  1F420:
    name: a tropical fish
    description: A fish with blue and orange stripes, a yellow tail and a yellow mouth.
    kinds: animal fin
    words: fish angelfish scale mouth lip fin tail stripe blue snout band orange yellow striped stripy colourful colorful tropical exotic pointed
    also: fishy fishie dorsal stripey swimming line
    absent: water sea aquarium bubble seaweed coral hook eye ocean gill bowl reef tank
  1F42C:
    name: a dolphin
    description: A grey dolphin with a pale belly, arched in mid-leap.
    kinds: animal fin
    words: dolphin porpoise cetacean mammal flipper fin tail grey animal fluke beak snout nose mouth forehead gray white curved smooth jump leap dive
    also: bottlenose dorsal curve arch jumping leaping diving
    absent: sea water wave ocean ball hoop eye blowhole fish
  1F433:
    name: a whale
    description: A blue whale with a grey belly, blowing a spout of water.
    kinds: animal fin
    words: whale humpback cetacean mammal spout tail fin water blue spray jet splash drop fountain blowhole mouth flipper fluke grey gray white big huge blow squirt
    also: droplet geyser plume throat jaw spurt swimming
    absent: sea ocean wave boat plankton harpoon eye baleen krill fish
  1F988:
    name: a shark
    description: A grey shark seen from the side, with a pointed fin and three gill slits.
    kinds: animal fin
    words: shark fish predator carnivore gill fin tail grey slit snout nose line triangle dorsal gray pointed long
    also: jaws point swimming
    absent: tooth sea water blood ocean diver eye surfer prey
  1F419:
    name: an octopus
    description: A red octopus with a big round head and its tentacles spread out.
    kinds: animal
    words: octopus mollusc mollusk cephalopod invertebrate tentacle head arm red animal leg skin pink orange white round long curly curved symmetrical marine aquatic swim
    also: squid kraken limb mantle
    absent: ink sea water sucker rock ocean eye coral seaweed fish
  1F980:
    name: a crab
    description: A red crab seen from the front, with its two big claws raised.
    kinds: animal
    words: crab crustacean shellfish seafood invertebrate claw leg shell red eye pincer arm back orange pink raised open pointed symmetrical marine aquatic pinch
    also: nipper pincher carapace crabby
    absent: beach sand sea rock water seaweed antenna bucket net
  1F99E:
    name: a lobster
    description: A red lobster seen from above, with two claws and a fan-shaped tail.
    kinds: animal
    words: lobster crayfish crawfish crustacean shellfish claw antenna tail leg shell seafood invertebrate pincer feeler fan abdomen back segment stripe red orange striped symmetrical marine aquatic
    also: crawdad nipper pincher carapace stripy thorax
    absent: sea water pot butter plate lemon eye net rock trap
  1F984:
    name: a unicorn
    description: A white unicorn's head seen from the side, with a red horn and a blue and red mane.
    kinds: head
    words: unicorn horse pony horn mane eye ear hair muzzle snout neck jaw profile point white blue red pink orange pointed colourful colorful mythical
    also: horsey cone lock
    absent: wing hoof tail leg rainbow star fairy glitter cloud princess nostril
  1F409:
    name: a dragon
    description: A green winged dragon breathing a red flame.
    kinds: animal reptile
    words: dragon monster beast fire flame wing tail green mouth jaw snout horn crest spine spike leg tongue red winged spiky mythical breathe fly
    also: wyvern drake serpent flying
    absent: castle knight princess treasure cave sword smoke eye gold lair
