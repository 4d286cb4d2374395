# Model-labelled from the OpenMoji pictures: what each drawing shows.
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
faces:
  1F41D:
    name: a bee
    description: A small yellow creature with a black band and blue wings, flying side-on.
    kinds: animal insect
    words: bee honeybee bumblebee wasp hornet wing stripe band sting stinger tail profile yellow blue grey gray striped winged fly flight
    absent: honey hive swarm pollen flower queen wax nectar eye
  1F41E:
    name: a ladybird
    description: A small, round, red beetle with six black spots, seen from above.
    kinds: animal insect
    words: ladybird ladybug beetle wing shell spot dot line red grey gray round oval spotted spotty six
    absent: leaf flower grass aphid garden luck eye
  1F98B:
    name: a butterfly
    description: A butterfly with a grey body and four light blue wings spread wide.
    kinds: animal insect
    words: butterfly moth wing blue light pale grey gray winged open spread symmetrical four fly flutter flight
    absent: leg caterpillar cocoon chrysalis flower net nectar eye
  1F40C:
    name: a snail
    description: A brown snail crawling along with a spiral shell on its back.
    kinds: animal
    words: snail mollusc mollusk gastropod invertebrate minibeast shell house spiral swirl antenna feeler horn tentacle neck foot tail back belly brown tan round coiled crawl slide
    absent: slime lettuce rain leaf garden leg eye
  1F41C:
    name: an ant
    description: A brown ant with six thin legs, seen from above.
    kinds: animal insect
    words: ant worker mandible jaw pincer segment brown oval round thin small six symmetrical crawl walk
    absent: anthill colony crumb wing soil picnic eye
  1F41B:
    name: a caterpillar
    description: A plump green caterpillar made of rings, with a small orange head.
    kinds: animal insect
    words: caterpillar larva grub worm maggot ring segment stripe line hump foot tail green orange striped plump fat long crawl
    absent: antenna feeler butterfly cocoon leaf wing silk chrysalis eye
  1F577:
    name: a spider
    description: A grey spider with eight long black legs, seen from above.
    kinds: animal
    words: spider arachnid tarantula insect bug critter minibeast invertebrate leg abdomen thorax belly back grey gray round oval long thin curved eight symmetrical crawl
    absent: web cobweb thread fly venom wing antenna eye
  1F997:
    name: a grasshopper
    description: A green grasshopper seen from the side, its big hind leg folded.
    kinds: animal insect
    words: grasshopper cricket locust thigh foot knee wing tail profile triangle green long bent folded pointed
    absent: grass field leaf song ant meadow eye
  1F415:
    name: a dog
    description: A ginger dog seen from the side, with its tail up and one paw raised.
    kinds: animal mammal fur
    words: dog puppy pup doggy hound pooch canine carnivore pet paw mouth orange ginger golden yellow tan brown pointed stand walk
    absent: bone kennel lead leash collar ball owner tongue eye
  1F408:
    name: a cat
    description: A ginger cat walking side-on with its tail in the air.
    kinds: animal mammal fur
    words: cat kitten kitty pussycat tomcat feline carnivore pet paw orange ginger yellow tan pointed stand walk prowl
    absent: whisker mouse milk basket yarn claw eye
  1F407:
    name: a rabbit
    description: A black and white rabbit sitting side-on, its long ears up.
    kinds: animal mammal fur
    words: rabbit bunny hare herbivore pet paw patch white grey gray long fluffy sit
    absent: carrot burrow hutch whisker tooth grass eye
  1F401:
    name: a mouse
    description: A grey mouse seen from the side, with round ears and a long tail.
    kinds: animal mammal fur
    words: mouse rat rodent critter paw grey gray white round long pointed small curly
    absent: cheese cat trap hole whisker tooth eye
  1F404:
    name: a cow
    description: A brown and white cow with small horns, standing side-on.
    kinds: animal mammal fur
    words: cow bull ox calf heifer cattle bovine livestock herbivore horn hoof patch band stripe hide brown white stand
    absent: milk udder bell grass field farm barn eye
  1F416:
    name: a pig
    description: A round pink pig seen from the side, with a small curly tail.
    kinds: animal mammal
    words: pig piggy piglet hog sow swine livestock trotter hoof skin curl pink curly round fat plump big stand
    absent: mud farm sty sausage bacon trough eye
  1F411:
    name: a sheep
    description: A sheep with curly white wool, standing side-on.
    kinds: animal mammal fur
    words: sheep ewe lamb ram livestock herbivore wool fleece curl hoof white grey gray curly woolly fluffy stand
    absent: shepherd flock grass field wolf farm jumper eye
  1F410:
    name: a goat
    description: A brown goat seen from the side, with curved horns and a little beard.
    kinds: animal mammal fur
    words: goat billy nanny kid ibex livestock herbivore horn beard goatee hoof brown curved stand
    absent: cheese milk mountain grass farm bell eye
  1F40E:
    name: a horse
    description: A brown horse with a long dark tail, standing side-on.
    kinds: animal mammal fur
    words: horse mare pony foal colt stallion steed equine herbivore hoof knee brown chestnut stand walk
    absent: saddle rider stable hay horseshoe rein mane eye
  1F413:
    name: a rooster
    description: A brown rooster seen from the side, with a red comb and a full tail.
    kinds: animal bird
    words: rooster cockerel cock chicken hen poultry fowl comb crest wattle claw toe profile brown red yellow stand
    absent: egg chick farm coop grain sunrise eye
  1F986:
    name: a duck
    description: A brown duck with a green head and a yellow bill, standing side-on.
    kinds: animal bird
    words: duck mallard drake duckling fowl waterfowl poultry profile green brown yellow webbed stand
    absent: pond water lake egg bread reed eye
  1F9A2:
    name: a swan
    description: A white swan seen from the side, with a long curved neck and an orange beak.
    kinds: animal bird
    words: swan goose waterfowl profile curve white orange yellow long curved swim float glide
    absent: leg foot lake water pond nest reed eye
  1F989:
    name: an owl
    description: A grey owl with a brown face and two tufts on its head.
    kinds: animal bird
    words: owl raptor predator nocturnal tuft ear eye eyebrow face mask heart talon claw grey gray brown pointed perch
    absent: night moon branch tree mouse nest
  1F99C:
    name: a parrot
    description: A red parrot with a yellow beak and a blue-edged wing, on a perch.
    kinds: animal bird
    words: parrot macaw parakeet perch branch bar stick line cheek face profile red blue yellow white colourful colorful hooked exotic tropical stand sit
    absent: cage pirate jungle seed island nest green eye
  1F427:
    name: a penguin
    description: A black penguin with a white belly, standing with its flippers out.
    kinds: animal bird
    words: penguin emperor seabird flipper arm tummy white grey gray webbed spread upright stand waddle
    absent: tail iceberg ice snow fish igloo sea eye
  1F9A9:
    name: a flamingo
    description: A pink flamingo with a long neck, standing on one leg.
    kinds: animal bird
    words: flamingo wader knee profile pink long thin bent curved hooked balance stand
    absent: water lake shrimp pond marsh nest eye
  1F99A:
    name: a peacock
    description: A blue peacock fanning out its green tail, which is dotted with yellow and blue.
    kinds: animal bird
    words: peacock peafowl fan train eyespot eye dot spot pattern circle blue green yellow round colourful colorful spread stand display
    absent: park garden castle nest egg seed
  1F985:
    name: an eagle
    description: A brown eagle with a white head, flying with its wings raised.
    kinds: animal bird
    words: eagle hawk falcon raptor predator talon claw profile brown white yellow bald hooked spread fly flight soar swoop
    absent: nest mountain sky prey cloud egg eye
  1F418:
    name: an elephant
    description: A grey elephant seen from the side, with its trunk, a tusk and a big ear.
    kinds: animal mammal
    words: elephant pachyderm herbivore wild trunk tusk ivory skin hide forehead grey gray big large huge stand
    absent: savannah circus water peanut herd zoo eye
  1F992:
    name: a giraffe
    description: A plain orange giraffe with a very long neck and thin legs.
    kinds: animal mammal fur
    words: giraffe herbivore wild horn hoof knee orange yellow long tall thin stand
    absent: spot savannah tree leaf zoo acacia eye
  1F993:
    name: a zebra
    description: A white zebra with black stripes and a grey mane, standing side-on.
    kinds: animal mammal fur
    words: zebra equine herbivore wild stripe band line mane hoof white grey gray striped stripy stand
    absent: savannah lion grass zoo herd saddle eye
  1F405:
    name: a tiger
    description: An orange tiger with black stripes, walking side-on.
    kinds: animal mammal fur
    words: tiger tigress cat feline carnivore predator wild stripe band line paw mouth orange grey gray white striped stripy stand walk prowl
    absent: jungle cage circus prey tooth whisker claw eye
  1F981:
    name: a lion
    description: A lion's head seen from the front, framed by a thick golden mane.
    kinds: head fur
    words: lion cat feline beast mammal carnivore predator wild mane ear muzzle snout jaw orange yellow golden brown white round
    absent: tail paw claw tooth savannah crown cage whisker
  1F412:
    name: a monkey
    description: A brown monkey on all fours, its long tail curled in the air.
    kinds: animal mammal fur
    words: monkey macaque primate ape chimp chimpanzee wild arm hand paw elbow knee face brown orange long curly walk crawl reach
    absent: banana vine tree jungle branch zoo eye
  1F42A:
    name: a camel
    description: A sand-coloured camel with one hump, walking side-on.
    kinds: animal mammal fur
    words: camel dromedary herbivore hump knee hoof orange yellow beige tan sandy brown long stand walk
    absent: ear desert oasis dune palm caravan saddle eye
  1F998:
    name: a kangaroo
    description: A brown kangaroo upright on its big feet, its long tail stretched out behind.
    kinds: animal mammal fur
    words: kangaroo roo wallaby marsupial herbivore wild arm hand paw brown long pointed upright stand
    absent: pouch baby boxing glove desert koala eye
  1F98F:
    name: a rhinoceros
    description: A big grey rhinoceros seen from the side, with a horn on its nose.
    kinds: animal mammal
    words: rhinoceros rhino pachyderm herbivore wild horn skin hide fold hoof grey gray white big heavy pointed stand
    absent: tail savannah mud zoo grass safari eye
  1F98C:
    name: a deer
    description: A brown stag with large antlers, standing side-on.
    kinds: animal mammal fur
    words: deer stag buck reindeer elk caribou herbivore wild antler horn hoof brown stand
    absent: forest sleigh hunter tree snow grass eye
  1F43F:
    name: a squirrel
    description: A brown squirrel sitting up, with a pale stripe on its back and a bushy tail.
    kinds: animal mammal fur
    words: squirrel chipmunk rodent wild stripe band paw arm hand curl brown grey gray white striped bushy fluffy curly sit
    absent: nut acorn tree branch forest hazelnut eye
  1F994:
    name: a hedgehog
    description: A grey hedgehog seen from the side, its brown back covered in spines.
    kinds: animal mammal fur
    words: hedgehog porcupine wild spine spike prickle quill needle paw line brown grey gray spiky prickly pointed walk
    absent: tail garden leaf road apple slug eye
  1F987:
    name: a bat
    description: A black bat with pointed ears and its wings spread.
    kinds: animal
    words: bat mammal nocturnal wing membrane ear tail belly point silhouette grey gray dark pointed winged spread open symmetrical fly flap flight
    absent: night cave moon blood fang feather eye
  1F98A:
    name: a fox
    description: A red fox's head seen from the front, with white cheeks and pointed ears.
    kinds: head fur
    words: fox vixen cub canine mammal carnivore wild ear muzzle snout triangle red orange ginger white grey gray pointed pointy
    absent: tail paw den hen crow forest cheese whisker
  1F43C:
    name: a panda
    description: A white panda's head, with black ears and black patches around the eyes.
    kinds: head fur
    words: panda bear mammal wild ear muzzle snout patch spot mask pupil smile white grey gray round
    absent: bamboo paw tail belly forest zoo
  1F43B:
    name: a bear
    description: A brown bear's head seen from the front, with round ears and a pale muzzle.
    kinds: head fur
    words: bear cub teddy grizzly beast mammal carnivore wild ear muzzle snout brown tan beige grey gray round
    absent: honey paw claw cave forest salmon tooth
  1F40A:
    name: a crocodile
    description: A green crocodile seen from the side, with its jaws shut and its tail curled.
    kinds: animal reptile
    words: crocodile croc alligator gator caiman carnivore predator wild leg foot jaw snout nose mouth green long curved crawl
    absent: tooth water river swamp tear egg eye
  1F422:
    name: a tortoise
    description: A green tortoise seen from the side, stretching its neck out of its shell.
    kinds: animal reptile
    words: tortoise turtle terrapin shell carapace house plate pattern leg foot line dome green round stand walk crawl
    absent: lettuce hare sea sand egg beach eye
  1F40D:
    name: a snake
    description: A green snake rearing up and sticking out its forked tongue.
    kinds: animal reptile
    words: snake serpent viper adder cobra python boa tongue fork coil green forked long upright coiled pointed slither hiss
    absent: venom fang tooth leg flute egg eye
  1F438:
    name: a frog
    description: A smiling green frog's head, with two big eyes on top.
    kinds: head
    words: frog toad froggy amphibian nostril smile grin pupil skin dot green round happy bulging
    absent: leg pond lily tadpole fly tongue prince
  1F420:
    name: a tropical fish
    description: A fish with blue and orange stripes, a yellow tail and a yellow mouth.
    kinds: animal fin
    words: fish angelfish scale mouth lip snout stripe band blue orange yellow striped stripy colourful colorful tropical exotic pointed
    absent: water sea aquarium bubble seaweed coral hook eye
  1F42C:
    name: a dolphin
    description: A grey dolphin with a pale belly, arched in mid-leap.
    kinds: animal fin
    words: dolphin porpoise cetacean mammal flipper fluke beak snout nose mouth forehead grey gray white curved smooth jump leap dive
    absent: sea water wave ocean ball hoop eye
  1F433:
    name: a whale
    description: A blue whale with a grey belly, blowing a spout of water.
    kinds: animal fin
    words: whale humpback cetacean mammal spout water spray jet splash drop fountain blowhole mouth flipper fluke blue grey gray white big huge blow squirt
    absent: sea ocean wave boat plankton harpoon eye
  1F988:
    name: a shark
    description: A grey shark seen from the side, with a pointed fin and three gill slits.
    kinds: animal fin
    words: shark fish predator carnivore gill slit snout nose line triangle dorsal grey gray pointed long
    absent: tooth sea water blood ocean diver eye
  1F419:
    name: an octopus
    description: A red octopus with a big round head and its tentacles spread out.
    kinds: animal
    words: octopus mollusc mollusk cephalopod invertebrate tentacle arm leg skin red pink orange white round long curly curved symmetrical marine aquatic swim
    absent: ink sea water sucker rock ocean eye
  1F980:
    name: a crab
    description: A red crab seen from the front, with its two big claws raised.
    kinds: animal
    words: crab crustacean shellfish seafood invertebrate claw pincer leg arm shell eye back red orange pink raised open pointed symmetrical marine aquatic pinch
    absent: beach sand sea rock water seaweed
  1F99E:
    name: a lobster
    description: A red lobster seen from above, with two claws and a fan-shaped tail.
    kinds: animal
    words: lobster crayfish crawfish crustacean shellfish seafood invertebrate claw pincer leg antenna feeler shell tail fan abdomen back segment stripe red orange striped symmetrical marine aquatic
    absent: sea water pot butter plate lemon eye
  1F984:
    name: a unicorn
    description: A white unicorn's head seen from the side, with a red horn and a blue and red mane.
    kinds: head
    words: unicorn horse pony horn mane hair ear muzzle snout neck jaw profile point white blue red pink orange pointed colourful colorful mythical
    absent: wing hoof tail leg rainbow star fairy glitter
  1F409:
    name: a dragon
    description: A green winged dragon breathing a red flame.
    kinds: animal reptile
    words: dragon monster beast fire flame wing mouth jaw snout horn crest spine spike leg claw tongue green red winged spiky mythical breathe fly
    absent: castle knight princess treasure cave sword smoke eye
