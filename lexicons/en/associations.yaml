# What each English password brings to mind, for the bots; model-labelled. No word is of its
# password's family. The first two give the password away, and are used only as a last resort.
version: 1
associations:
  sea: ocean wave salt beach ship fish blue tide
  flower: petal bouquet rose bee vase spring garden scent
  tooth: cavity molar bite smile brush fairy mouth ivory
  earth: planet globe soil world ground moon mud worm
  chair: seat sit table stool leg cushion furniture desk
  key: lock door open piano ring pocket code safe
  cat: meow purr mouse whisker claw milk dog pet
  port: harbour dock ship crane anchor wine sailor cargo
  hammer: nail mallet tool hit shark anvil carpenter judge
  sun: ray shine summer hot yellow day tan moon
  moon: Apollo crescent night tide astronaut crater wolf eclipse
  star: twinkle astronomy night sky galaxy wish famous sheriff
  cloud: sky rain white fluffy storm grey weather fog
  rain: drizzle umbrella wet cloud puddle storm drop shower
  snow: flake blizzard winter white cold ski sledge mountain
  wind: breeze gust blow kite sail storm air mill
  storm: thunder lightning rain wind cloud hurricane hail wave
  ice: freeze cube cold skate glacier melt winter hockey
  fire: flame burn smoke hot match ash camp alarm
  water: drink thirst tap river wet rain bottle liquid
  sand: dune beach desert grain castle bucket camel spade
  stone: rock pebble hard wall granite heavy statue throw
  mountain: peak summit climb snow valley ski hill goat
  island: Hawaii castaway sea palm treasure beach lagoon pirate
  forest: tree wood pine deer wolf mushroom jungle trail
  river: stream Thames bank bridge flow water canoe trout
  garden: lawn flower rake hedge weed shed gnome hose
  tree: trunk branch leaf oak forest root bark shade
  leaf: tree foliage autumn green branch tea rake page
  grass: lawn mow green meadow cow hay field blade
  wood: timber log tree plank carpenter forest saw oak
  horse: pony gallop saddle mane stable hoof race cowboy
  dog: puppy bark bone lead kennel cat loyal tail
  wolf: howl pack moon forest sheep fang fox grey
  lion: roar mane king Africa pride tiger zebra cub
  mouse: rat squeak cheese cat trap computer hole tiny
  cow: moo cattle milk farm calf bull grass beef
  pig: oink pork bacon mud farm pink snout ham
  sheep: lamb wool flock farm fleece wolf sleep field
  bird: sparrow feather nest wing fly beak sing cage
  fish: fin salmon swim hook sea scale net chips
  snake: cobra hiss venom scale slither reptile ladder bite
  bee: honey hive buzz sting queen pollen wasp flower
  spider: web tarantula leg fly spin silk scary attic
  feather: plume bird light pillow quill wing tickle peacock
  wing: fly feather bird plane angel butterfly chicken flap
  egg: yolk omelette hen shell Easter nest boil breakfast
  shell: snail oyster beach egg turtle nut pearl crab
  hand: finger palm glove wrist shake clap thumb wave
  foot: toe ankle shoe walk heel sock leg kick
  head: skull brain hat hair neck face boss nod
  eye: see pupil blink lash tear glasses wink vision
  ear: hear lobe listen sound rabbit deaf wax corn
  nose: snout smell sneeze face clown tissue sniff cold
  hair: comb barber blonde shampoo head curl wig bald
  heart: love beat blood red pulse chest organ valentine
  bone: skeleton marrow dog skull fracture rib calcium fossil
  bread: loaf baker toast flour butter crust sandwich oven
  milk: cow dairy white cheese bottle cream cereal baby
  butter: margarine spread toast bread milk melt yellow knife
  cheese: cheddar brie mouse milk pizza cracker slice smile
  sugar: sweet cane cube tea cake candy spoon syrup
  salt: pepper pinch sea shaker white chips tear grain
  honey: bee hive sweet bear sticky jar golden toast
  tea: kettle cup leaf China biscuit green milk brew
  cake: birthday icing candle slice bake chocolate oven wedding
  apple: cider core fruit pie orchard tree Newton red
  nut: almond squirrel shell crack bolt cashew acorn crunchy
  house: home cottage roof door family garden wall brick
  door: knob entrance key knock open hinge bell lock
  window: pane glass curtain view sill open frame blind
  wall: brick fence Berlin stone ceiling paint China ivy
  table: chair desk dinner leg cloth wood plate furniture
  bed: mattress sleep pillow blanket sheet dream night bunk
  lamp: bulb light shade genie desk switch torch oil
  soap: lather wash bubble clean bath bar opera slippery
  bath: tub shower soap bubble towel water duck warm
  brush: bristle comb paint hair tooth sweep broom scrub
  bottle: cork wine glass water message plastic neck milk
  glass: window transparent drink fragile crystal wine mirror bottle
  knife: blade cut fork sharp slice butcher dagger butter
  spoon: ladle fork soup stir silver cereal tea sugar
  box: cardboard lid crate gift pack square parcel match
  bag: sack purse carry shopping plastic handle luggage school
  candle: wax wick flame birthday light cake blow match
  clock: time tick hour alarm watch tower minute cuckoo
  wheel: tyre spoke round car bicycle spin roll fortune
  gold: nugget bullion ring medal yellow rich treasure mine
  paper: sheet page write pen origami scissors card news
  book: novel read page library author chapter story cover
  school: pupil teacher class lesson learn homework desk exam
  paint: brush canvas colour artist wall easel palette picture
  music: melody song note concert band rhythm piano dance
  drum: beat percussion stick rhythm band roll loud march
  bell: ring chime church door tower bronze school cow
  dance: waltz ballet music tango party rhythm step disco
  ball: bounce round kick throw tennis goal bat dance
  boat: ship canoe sail row river float harbour anchor
  road: street highway car traffic lane journey sign map
  bridge: viaduct river cross arch London toll troll card
  farm: barn tractor cow field pig crop hen harvest
  king: monarch queen crown throne castle royal chess lion
  pirate: buccaneer parrot treasure ship hook plank island rum
  ghost: phantom haunt sheet spooky spirit Halloween castle invisible
  witch: broom cauldron spell potion Halloween hat wart magic
  shoe: boot lace foot heel sole leather sock walk
  hat: cap brim head cowboy straw magician top wear
  night: dark moon sleep star dream owl day evening
  sky: cloud blue star bird heaven plane sun high
  air: oxygen breathe wind lung sky balloon fresh plane
  smoke: cigarette fire chimney grey cough signal pipe ash
  rock: stone boulder cliff hard music guitar climb granite
  fruit: apple banana juice ripe orchard jam vegetable basket
  duck: quack pond bill feather goose rubber waddle swim
  blood: vein artery red vampire heart wound donor bandage
  finger: thumb hand nail ring point glove knuckle print
  cream: whip milk dessert lotion butter cake strawberry coffee
  rope: cord knot climb skip lasso tie pull string
  sail: mast boat wind yacht canvas sea voyage regatta
  bubble: soap pop champagne gum bath float blow foam
  bear: grizzly teddy honey polar cave panda fur cub
  tiger: stripe Bengal jungle cat lion India orange claw
  fox: vixen sly red hen den tail hunt wolf
  rabbit: bunny hare carrot ear burrow hop Easter magician
  goat: billy kid horn beard cheese mountain farm sheep
  monkey: ape chimp banana jungle swing tail zoo climb
  elephant: trunk tusk ivory Africa grey huge memory ear
  whale: blubber harpoon ocean huge dolphin blue spout plankton
  shark: jaws fin tooth ocean bite predator surfer fish
  frog: toad tadpole pond green jump croak prince lily
  owl: hoot wise night bird barn feather eye mouse
  eagle: hawk talon bald soar bird mountain nest America
  ant: insect colony hill tiny queen picnic worker crumb
  worm: wriggle bait soil bird apple hook garden slimy
  rat: rodent sewer mouse plague tail trap race cheese
  crab: pincer lobster claw beach shell sideways sand rock
  goose: gander honk duck feather swan golden egg farm
  chicken: hen rooster egg farm roast feather coop coward
  bull: matador ox horn cow red Spain charge ring
  snail: slug shell slow slime garden trail lettuce spiral
  dragon: myth fire knight scale wing China monster cave
  nest: bird twig egg tree hatch cosy wasp branch
  tail: wag dog fox monkey comet mermaid coin end
  horn: rhino antler bull car trumpet goat devil honk
  claw: talon scratch cat paw crab tiger sharp bear
  fur: pelt mink coat cat soft warm bear fox
  web: spider internet silk net spin site fly sticky
  cage: bars bird zoo trap hamster lion prison lock
  saddle: horse stirrup ride leather bicycle cowboy seat jockey
  rose: thorn flower red love petal bouquet pink perfume
  root: tree origin carrot soil plant square ancestor dig
  seed: sow sprout plant grow bird soil pip garden
  branch: twig tree leaf bird trunk bank olive nest
  thorn: prick rose bramble sharp cactus bush spike crown
  straw: hay bale drink hat barn scarecrow wheat sip
  mushroom: fungus toadstool forest cap poison soup truffle autumn
  corn: maize cob field yellow flake harvest ear butter
  field: meadow pasture farm grass crop tractor football wheat
  hill: slope mound mountain climb valley top green roll
  lake: pond loch water boat swan shore fish swim
  ocean: Pacific Atlantic sea wave whale deep blue shark
  beach: sand shore sea towel holiday wave shell sun
  wave: surf tide sea hand hello ocean radio foam
  desert: Sahara dune sand camel oasis cactus dry hot
  cave: grotto bat dark bear echo rock tunnel prehistoric
  volcano: lava eruption crater ash mountain fire smoke Pompeii
  mud: dirt puddle pig boot rain swamp brown clay
  dust: dirt vacuum broom sneeze attic grey sweep powder
  fog: mist haze grey London thick cloud morning damp
  thunder: lightning storm rumble loud clap rain Thor cloud
  frost: ice chill cold winter morning white window bite
  flame: fire candle burn torch hot match dragon spark
  light: lamp bright sun bulb dark feather shine switch
  shadow: silhouette dark sun light follow puppet black outline
  planet: Mars Jupiter earth orbit space sun Saturn rocket
  rocket: launch space moon astronaut fuel missile planet countdown
  winter: cold snow season December Christmas scarf frost summer
  summer: season hot sun holiday beach July winter picnic
  coal: mine black fuel fire soot train barbecue carbon
  iron: steel metal rust press magnet shirt blacksmith heavy
  silver: gold metal medal spoon coin shiny grey second
  pearl: oyster necklace white jewel shell precious bead diver
  diamond: carat gem ring sparkle hard jewel mine card
  crystal: quartz glass clear ball chandelier gem snow fragile
  brick: wall mortar red house build cement chimney clay
  wool: sheep knit jumper yarn warm scarf fleece needle
  silk: satin smooth worm China scarf tie fabric spider
  leather: hide suede jacket belt shoe cow saddle sofa
  arm: elbow biceps shoulder hand sleeve wrist leg hug
  leg: thigh knee foot walk trousers table run arm
  knee: joint leg bend cap elbow pray thigh scrape
  neck: throat giraffe collar scarf head tie vampire bottle
  mouth: lip tongue tooth speak kiss eat smile river
  tongue: taste lick mouth language twister speak pink shoe
  lip: kiss mouth gloss smile balm red whistle tongue
  skin: flesh tan peel leather cream tattoo wrinkle soft
  brain: mind think skull clever head memory idea nerve
  beard: shave moustache chin hair Santa razor goat wizard
  thumb: finger hand nail suck hitchhike green glove print
  toe: foot nail sock shoe ballet finger stub sandal
  face: cheek smile nose eye mask mirror clock head
  voice: speak sing throat sound shout microphone choir whisper
  dream: nightmare sleep night wish imagine bed hope pillow
  muscle: biceps strong gym flex cramp arm athlete body
  lemon: sour lime yellow citrus juice squeeze zest tea
  orange: tangerine citrus juice peel colour fruit carrot vitamin
  cherry: blossom stone red pie fruit cake tree top
  grape: vine raisin wine bunch purple juice fruit seed
  berry: jam bush fruit red pick juice holly pie
  bean: pea lentil coffee baked green stalk toast pod
  pepper: salt chilli spice sneeze black hot grinder red
  rice: paddy grain China sushi curry white pudding bowl
  flour: wheat dough bread bake mill white cake powder
  oil: petrol olive grease fry engine barrel vinegar paint
  soup: broth bowl spoon hot tomato ladle vegetable stew
  sauce: ketchup gravy tomato pasta dip pour spicy bottle
  meat: steak butcher beef pork roast barbecue sausage raw
  chocolate: cocoa bar sweet dark Easter cake milk brown
  coffee: espresso latte cup bean morning black mug tea
  juice: squeeze orange fruit drink apple glass straw pulp
  toast: bread butter breakfast jam slice burnt cheers crumb
  pie: pastry crust apple oven slice tart bake chart
  spice: cinnamon curry pepper hot India flavour ginger herb
  cup: mug saucer tea coffee trophy handle drink world
  plate: dish dinner fork table china food bowl number
  fork: knife prong spoon eat plate road cutlery dinner
  pan: fry skillet cook handle stove egg pot kitchen
  pot: pan lid cook plant tea clay stew honey
  oven: bake roast hot kitchen cake stove pizza glove
  kitchen: cook chef oven sink fridge recipe pan apron
  basket: wicker hamper picnic ball laundry shopping fruit Easter
  bucket: pail spade water mop handle sand well list
  broom: sweep witch dust floor brush handle mop clean
  carpet: rug floor vacuum magic red wool Persian stain
  mirror: reflection glass image face vanity bathroom double look
  pillow: cushion bed sleep feather soft head fight dream
  roof: tile ceiling house chimney attic gutter top slate
  floor: ground carpet tile ceiling mop dance storey wood
  stair: step climb banister spiral lift landing floor ladder
  ladder: rung climb step roof firefighter snake attic tall
  fence: picket barrier garden gate wire neighbour hedge wall
  gate: entrance fence garden airport open latch iron hinge
  lock: key bolt door safe chain secure canal hair
  chain: link shackle bicycle metal lock necklace prisoner anchor
  nail: hammer finger polish screw rust toe claw wood
  needle: sew thread pin sharp haystack knit injection pine
  thread: needle sew cotton spool string button stitch silk
  knot: tie rope lace sailor tangle loop string bow
  net: mesh fish tennis goal catch butterfly web basket
  hook: fish bait pirate hang captain coat crochet curve
  pipe: tube plumber water smoke leak drain organ tobacco
  screw: bolt nail twist drill tool thread nut tighten
  magnet: attract iron fridge pole compass metal north pull
  sponge: absorb soak wash bath cake squeeze sink sea
  towel: dry bath beach shower cotton wet wipe swim
  shower: bath wash rain soap water curtain towel shampoo
  mask: disguise face carnival hide Halloween surgeon costume robber
  crown: tiara king queen royal head gold throne jewel
  ring: wedding finger diamond circle bell boxing gold phone
  button: press shirt sew zip coat push belly switch
  pocket: trousers pouch coat money key wallet kangaroo watch
  coat: jacket winter warm hood fur button paint hanger
  dress: gown skirt wedding wear party lace princess silk
  boot: shoe wellington foot leather mud cowboy kick car
  glove: mitten hand finger boxing winter leather wool oven
  belt: buckle waist trousers leather karate seat strap black
  jewel: gem diamond ruby necklace precious crown ring sparkle
  treasure: chest pirate gold map island bury hunt jewel
  coin: penny money toss gold purse change silver slot
  flag: banner pole country wave nation pirate stripe anthem
  map: atlas compass road treasure direction globe route country
  card: poker deck birthday ace credit shuffle paper post
  letter: envelope alphabet post stamp write mail word pen
  stamp: postage envelope letter collect mail ink foot passport
  pencil: pen lead draw eraser write sharpen paper school
  ink: pen blot printer squid write black tattoo quill
  glue: paste adhesive stick paper tape craft tube fix
  picture: image photo frame paint draw wall camera gallery
  photo: camera snapshot picture album flash smile memory frame
  phone: call mobile ring number text screen hello dial
  computer: laptop keyboard screen mouse internet software desk virus
  robot: android machine metal future computer factory program battery
  doll: Barbie toy girl rag puppet dress china baby
  toy: play doll child teddy Christmas gift train robot
  game: play board dice win rule card match fun
  puzzle: jigsaw riddle piece solve crossword clue brain maze
  balloon: helium inflate party pop air float birthday string
  song: melody lyrics tune music chorus radio bird voice
  piano: keyboard Chopin key music grand note pedal concert
  guitar: strum string rock music chord electric band Spain
  trumpet: bugle brass jazz blow horn band elephant loud
  whistle: referee blow tune lip kettle train shrill police
  clown: circus jester nose laugh funny wig juggle joke
  magic: wand spell trick wizard rabbit illusion fairy potion
  monster: beast creature scary ogre nightmare dragon ugly claw
  giant: huge ogre tall beanstalk dwarf big Goliath panda
  angel: halo cherub wing heaven guardian devil harp white
  prince: heir charming king royal castle frog crown Wales
  queen: king monarch crown royal bee chess throne palace
  knight: armour sword horse castle chess shield dragon lance
  castle: fortress moat king tower knight sand princess dungeon
  tower: Eiffel turret tall castle London clock Pisa bell
  sword: blade sabre knight duel fencing shield sharp steel
  arrow: bow quiver target point Cupid shoot direction dart
  prison: jail cell bars guard escape thief judge sentence
  police: cop officer arrest siren thief uniform crime badge
  doctor: physician medicine nurse hospital patient sick cure surgeon
  nurse: hospital doctor patient care injection ward bandage uniform
  baby: infant cradle nappy cry milk birth pram mother
  friend: pal mate buddy trust enemy best loyal party
  hunter: prey rifle deer forest trap dog bow safari
  pilot: plane cockpit fly captain airport helicopter uniform sky
  spy: agent secret mission code Bond mole disguise gadget
  car: drive vehicle wheel road engine garage petrol traffic
  train: railway locomotive station track ticket carriage steam tunnel
  ship: vessel boat captain sea deck crew anchor cargo
  anchor: ship moor chain harbour sailor heavy tattoo news
  engine: motor piston car fuel steam train oil search
  street: road avenue town pavement address lamp corner traffic
  town: city village street mayor hall square market centre
  market: stall bazaar buy sell fruit trade square flea
  shop: store buy sell till window customer sale basket
  bank: money account loan vault river robber cash save
  tent: camp canvas peg pole circus sleep scout festival
  camp: tent fire scout summer outdoors army forest holiday
  mill: grind flour wind wheat water pepper factory grain
  ski: slope slalom snow mountain pole winter lift Alps
  skate: ice roller rink glide blade hockey board wheel
# Clues at one remove, which a bot gives first. They also serve the chiefs who ask for a letter.
oblique:
  sea: pirate pier pearl coral captain cruise anchor octopus island mermaid gull lighthouse coastline
  flower: pollen pot crown cottage corsage orchid arrangement anniversary wilt daisy
  tooth: paste pillow plaque comb crown enamel ache shark mouthwash dentures
  earth: plough pottery crust continent clay orbit equator axis atmosphere
  chair: professor pew porch committee classroom armrest electric office musical throne
  key: padlock password chain cabinet caretaker answer ignition escape map
  cat: paw pounce prowl cream curiosity cradle Egypt alley independent nine yarn
  port: pier passenger pilot container customs cruise import export sherry starboard
  hammer: plank pound peg claw chisel construction auction iron Thor thumb
  sun: parasol planet pharaoh cream corona California eclipse equator orbit dawn lizard heatwave daybreak
  moon: phase pale planet cheese cow cycle orbit Armstrong owl honey silver
  star: planet pole pop celebrity Christmas actor orbit universe Hollywood navy
  cloud: puff plane pillow cotton cumulus computer overcast altitude umbrella nine lining
  rain: pour poncho pitter-patter coat April anorak monsoon boots
  snow: plough powder penguin crystal chalet Christmas igloo avalanche angel globe drift
  wind: pinwheel puff propeller chime current cyclone instrument east energy turbine flag
  storm: pour panic cyclone calm cellar eye umbrella alert teacup tornado
  ice: polar penguin pick cream cone crystal igloo Arctic Antarctica rink slip refrigerator snowball
  fire: poker phoenix pit chimney coal candle ember engine extinguisher dragon drill barbecue marshmallow
  water: pool pipe puddle canal cup current ocean irrigation well mill swimming fountain
  sand: pit paper pyramid crab coast cement oasis Egypt island hourglass glass coastline
  stone: pavement pyramid castle cave cobble age ancient engrave kidney rolling sculpture monument
  mountain: pass pine pinnacle cliff cable cabin Everest avalanche Alps molehill yeti
  island: paradise coconut Caribbean Crusoe atoll ocean isolated ferry volcano
  forest: path picnic cabin canopy clearing Amazon owl acorn ranger Sherwood
  river: paddle pike pebble current canal crossing otter estuary Amazon delta mouth tributary waterfall
  garden: patio pond pot compost cabbage cottage Eden allotment orchard spade fence greenhouse wheelbarrow
  tree: pine palm pear canopy cherry climb apple acorn elm family squirrel woodland
  leaf: pile petal clover caterpillar chlorophyll oak ivy maple salad
  grass: pasture picnic pitch clover cricket cattle acre allergy emerald dew snake lawnmower football
  wood: pine Pinocchio cabin chop carve axe ash splinter violin
  horse: polo paddock plough carriage cart chess oats equestrian Arabian Troy jockey
  dog: paw poodle postman collar collie chase obedient alsatian assistance fetch sausage
  wolf: prey pig predator cub cry canine alpha Arctic Alaska granny lone wilderness grandmother
  lion: prey paw predator cage circus courage Aslan arena Simba zodiac savannah carnivore
  mouse: pad pest piper click clock elephant attic experiment Mickey quiet
  cow: pasture pat parlour cream udder India ox moon bell farmyard buttercup
  pig: pen curly crackling chop apple oven truffle bank farmyard sausages
  sheep: pen pasture pullover count collie clone ewe Australia insomnia mutton black
  bird: perch plumage parrot chirp claw egg early aviary worm song migration feathers
  fish: pond plaice pier cod catch aquarium ocean angler gill tank seaweed tartare mackerel
  snake: python poison pit charmer coil Eden apple adder constrictor venomous
  bee: picnic petal comb colony clover apiary insect orchard spelling busy buttercup lavender
  spider: poison phobia parlour corner creepy crawl eight arachnid bath
  feather: pen cap chicken cushion eagle ostrich ink flamingo headdress
  wing: pilot Pegasus cherub castle eagle Icarus hospital
  egg: poach pan protein cup chick carton oval timer
  shell: peanut pistachio conch cockle ocean tortoise petrol
  hand: poker puppet clock cuff applause autograph aid
  foot: pedal print path corn cobbler centipede inch arch ruler sneakers marathon
  head: pillow principal crown chief coin ache idea intelligence tails
  eye: patch potato contact Cyclops camera optician iris eagle needle spectacles blinking
  ear: piercing plug phone canal cotton elephant echo audio whisper
  nose: perfume Pinocchio pick carrot allergy odour aroma Rudolph handkerchief nostrils
  hair: plait ponytail perm clip extension auburn elastic Rapunzel
  heart: pump passion Cupid card courage artery attack emotion chocolates stethoscope
  bone: plaster pirate pelvis cast crack ankle elbow ivory
  bread: pudding pitta picnic crumb cob aroma duck basket baguette
  milk: pint powder porridge carton udder almond infant shake tooth
  butter: peanut pastry pan cream churn crumpet oil udder croissant
  cheese: platter pickle camera Edam odour omelette moon grate sandwich mousetrap
  sugar: pudding plum plantation icing energy lump spice lollipop diabetes
  salt: pretzel crystal cellar ocean ice Epsom tears vinegar seasoning seawater
  honey: pot pollen Pooh comb clover cough amber apiary acacia darling breakfast porridge
  tea: pot party plantation cosy afternoon England India Boston
  cake: party piece plate cherry crumb anniversary sponge
  apple: pip poison crumble Eve Adam teacher blossoms strudel teachers
  nut: pecan pistachio cracker crazy allergy
  house: porch property plot chimney address estate attic mortgage doll
  door: porch push panel creak cupboard corridor exit mat
  window: pigeon peek cleaner computer opportunity air shop
  wall: paper plaster poster clock climb obstacle enclosure graffiti
  table: picnic pool coffee oak eat arithmetic tennis round
  bed: pyjamas post cot cover camp alarm insomnia asleep river monster
  lamp: post paraffin plug cord camping candle Aladdin electric lava
  soap: perfume powder purity cake cleanse antiseptic aroma dish
  bath: plug pamper powder clean candle cleanse Archimedes overflow unwind Roman
  brush: polish plait canvas chimney artist easel untangle fox toothpaste bristles
  bottle: pop perfume cap champagne opener ale ocean genie baby lemonade recycling
  glass: pane prism pint ceiling Cinderella optical aquarium ice sand slipper
  knife: pocket point peel chef carve cutlery edge operation army Swiss sharpener surgeon butchery
  spoon: porridge pudding plastic cutlery custard egg eat utensil medicine
  box: Pandora pizza chocolate office open attic ring jury
  bag: paper carrier crisps cat airport errand overnight tea sleeping
  candle: prayer power party church Christmas altar anniversary illuminate romantic scent
  clock: pendulum punctual punch chime countdown early grandfather
  wheel: pedal potter pram cart chariot cog axle invention engine hamster steering bicycles
  gold: pirate prospector podium crown carat coin ingot Olympic alchemy Midas rush
  paper: print pulp clip confetti envelope ink toilet
  book: plot publisher club index encyclopedia shelf worm
  school: playground principal chalk canteen uniform assembly bell fish
  paint: portrait pot coat acrylic roller gloss decorator rainbow landscape
  music: pop playlist chord choir orchestra opera album Mozart radio
  drum: parade pound cymbal cadence conga army ear oil Ringo marching orchestra
  bell: peal porter pepper alarm abbey cathedral reception
  dance: partner pirouette polka club cha-cha choreography encore elegant applause floor
  ball: pitch pool party cricket crystal Cinderella orb umpire gown goalkeeper juggling
  boat: paddle pier pirate canal cabin captain oar ark ferry gravy lifejacket fisherman
  road: pothole pavement path crossing cone avenue asphalt accident chicken
  bridge: pier pontoon pillar cards canal engineer aqueduct
  farm: plough pasture cattle chicken acre orchard agriculture scarecrow
  king: palace power pawn card Arthur emperor Elvis Kong monarchy coronation
  pirate: patch Caribbean cutlass cannon ocean ahoy
  ghost: pale poltergeist chain cemetery attic apparition eerie train
  witch: pumpkin poison cat cackle evil enchant Oz Salem
  shoe: polish pair platform cobbler Cinderella clog ankle insole outfit horse
  hat: peak panama party crown Ascot Easter elegant rabbit trick sombrero
  night: pyjamas pillow party curfew candle cap insomnia bat shift darkness moonlight
  sky: parachute planet comet ceiling azure eagle aurora limit kite aeroplane telescope
  air: pump pollution pressure conditioning current cabin atmosphere inflate guitar
  smoke: puff pollution cigar campfire alarm exhaust salmon
  rock: pebble punk pool concert cradle Elvis Alcatraz erosion scissors
  fruit: peach punch pip cocktail citrus crumble orange salad bowl
  duck: paddle pancake cricket crispy crouch orange egg eider Donald waddling feathers
  blood: pressure plasma pulse cell clot cut injury iron mosquito hospital
  finger: piano count chopstick cross index accuse fish knuckles manicure
  cream: puff pudding pie custard cat eclair ointment sour
  rope: pirate pulley cowboy coil anchor acrobat abseil mountaineer skipping
  sail: pirate port pennant cruise crew ocean anchor adventure yachting catamaran
  bubble: prosecco puff cauldron chewing air aquarium effervescent wrap
  bear: Paddington porridge Canada Arctic Alaska ursine hug
  tiger: prey prowl predator cage cub Asia golf camouflage carnivore
  fox: prowl pelt prey cunning chicken cub orange urban earth hound glove henhouse countryside
  rabbit: Peter pet paw clover conjurer Alice ears hat warren
  goat: pasture Pan pen cliff Capricorn Alps udder ibex troll
  monkey: primate peanut prank cheeky acrobat evolution wrench mischief chimpanzee
  elephant: peanut parade piano circus calf charge India Dumbo enormous savannah
  whale: pod Pinocchio calf captain Ahab enormous Jonah
  shark: prey pool cage cartilage attack Australia loan
  frog: princess amphibian algae insect throat Kermit crocodile camouflage
  owl: prey perch pellet claw clever Athena oak evening nocturnal midnight
  eagle: prey peak perch claw cliff crest emblem eyrie golf scout predator
  ant: pest pincer crawl army antenna industrious underground
  worm: parasite pink peck compost crawl can early angler book wriggling fisherman
  rat: piper pest cellar cage alley experiment underground
  crab: pool pot Cancer coast apple ocean aquarium hermit
  goose: pond pate pillow Canada Christmas chase aggressive mother
  chicken: peck pox pie curry oven Easter road nugget farmyard drumstick
  bull: pen Pamplona power china cape arena angry Taurus stampede farmyard
  snail: pace pest path crawl cabbage curl antenna escargot ooze mail garlic slowness vegetable
  dragon: princess Pokémon power castle egg ancient ember George Wales fairytale treasure
  nest: perch pigeon peep cuckoo chick eagle oak hatchling treetops
  tail: peacock pony pin cat aeroplane ox kite kangaroo scorpion
  horn: player pointed parp cow cornet orchestra ivory Viking rhinoceros trombone
  claw: pincer predator crane eagle arcade attack hammer lobster scratching scorpion
  fur: pet paw chinchilla ermine otter animal trapper whiskers
  web: page prey pattern computer catch online attic duck Charlotte
  cage: parrot perch canary circus captive aviary enclosure escape rib imprison menagerie
  saddle: pony pommel pedal cycle canter equestrian outlaw animal rodeo horseback jodhpurs
  rose: compass Cupid crimson England anniversary admirer Valentine
  root: parsnip potato canal cause underground beer
  seed: pod pumpkin corn crop compost acorn apple origin tennis sunflower gardener
  branch: perch prune pine climb company canopy oak office woodland squirrel
  thorn: pain porcupine acacia ouch injury side hedgehog blackberry
  straw: pig plait paper cocktail camel crib animal oats autumn
  mushroom: pizza porcini cloud cellar omelette umbrella Mario fairy
  corn: pop plantation pipe cereal crop Iowa America flakes maze scarecrow tortilla
  field: plough pitch cow cricket acre open agriculture magnetic poppy
  hill: pail path peak Capitol countryside ascent ant incline Jack
  lake: paddle pike canoe Canada cabin Ontario island angler monster reservoir mountain
  ocean: plankton pirate coral current cruise abyss island tide
  beach: parasol pebble pier castle crab coast umbrella ice-cream ocean bikini
  wave: paddle Pacific pool crest crash coast ebb adieu Mexican surfboard shoreline
  desert: pyramid palm parched caravan arid Egypt mirage scorpion sandstorm
  cave: painting pothole crystal cliff underground Aladdin
  volcano: peak plume cone cloud Etna Iceland dormant Hawaii
  mud: pie cake crawl earth ooze adobe boots hippo wellington quagmire
  dust: pan pollen cloth cobweb cloud allergy ash bunny fairy sneezing housework
  fog: pier pale confusion cold autumn obscure eerie horn headlights visibility
  thunder: peal pour power crash applause echo electric
  frost: pane pattern pale crystal crisp icicle autumn Jack scraper freezing windscreen
  flame: passion phoenix pilot campfire coal ember Olympic ignite moth barbecue fireplace
  light: prism photon pale candle chandelier camera electric aurora illuminate speed
  shadow: parasol profile cast cabinet cloud eclipse umbrella sundial Peter
  planet: Pluto probe Pandora cosmos comet crater astronomer alien ring telescope
  rocket: pad propel capsule cosmonaut orbit Apollo salad NASA
  winter: polar pudding parka coat icicle Arctic evergreen January
  summer: pool parasol camp cricket cone August ice-cream outdoors tan
  coal: pit power pollution cellar chimney ember engine ash miner stocking
  iron: pump pan crease cast cannon anvil ore age spinach golf horseshoe
  silver: plate polish pirate cutlery chain anniversary earring ore lining necklace werewolf
  pearl: pendant Pacific clam choker cultured earring ocean wisdom harbour
  diamond: precious proposal pressure crown engagement Africa anniversary baseball forever
  crystal: prism palace pure champagne amethyst ice oracle salt
  brick: path pig plaster oven apartment architect Lego yellow
  wool: pullover poncho cardigan cashmere cotton alpaca itchy ewe moth
  silk: pyjamas parachute purse cocoon caterpillar elegant Asia embroidery road
  leather: purse polish pouch cobbler couch armchair animal upholstery biker
  arm: pit pitch power cast cuff chair embrace octopus wrestle bracelet
  leg: pirate pace pants calf cast chair ankle amputate exercise lamb relay
  knee: pad propose crawl cartilage ankle injury scab trousers football
  neck: pendant perfume polo choker crane ache ostrich vertebra guillotine
  mouth: palate pout pipe chew cave chatter organ open toothbrush swallow speaking
  tongue: palate pierce Portuguese chameleon cheek cat accent English ice-cream
  lip: pout pucker pink chapped cherry cup upper amorous expression moustache whistling
  skin: pore pale complexion cell acne itch epidermis drum
  brain: puzzle professor psychology cell cortex intelligence Einstein zombie wave
  beard: pirate prickly philosopher clipper comb itchy old unshaven
  thumb: prick pin click approve up opposable Tom cuticle count
  toe: pedicure pointe pinch corn curl cap ankle ingrown inch slippers ballerina
  face: portrait poker powder cream expression identity emoji cliff
  voice: parrot pitch phone cord chat opera echo accent vote laryngitis
  dream: pipe pyjamas catcher cloud castle ambition asleep Freud American
  muscle: protein power press-up calf champion exercise abs Popeye
  lemon: pip peel pancake curd cocktail acid ice sherbet meringue squeezer
  orange: pip pumpkin clockwork amber autumn marmalade Florida
  cherry: pit pick cocktail cheek orchard April ice-cream Japan
  grape: press pip cluster champagne crush Italy autumn orchard sour vineyard Bordeaux
  berry: punnet crumble cream currant autumn elder allotment bramble smoothie hedgerow
  bean: pinto pulse can chilli allotment espresso Jack
  pepper: pot pinch pizza cayenne aroma achoo mill seasoning sneezing
  rice: paella chopstick Asia India Italy wedding Japanese takeaway
  flour: pastry pancake crust cook oven apron ingredient sieve windmill pancakes
  oil: pipeline pan crude can cook Arabia slick Texas sunflower lubricant
  soup: pea pot pumpkin crouton can chicken onion alphabet oxtail starter
  sauce: pan curry chilli cranberry apple ingredient oyster soy
  meat: pie protein carnivore chop cleaver abattoir oven animal vegan
  chocolate: praline pudding powder chip egg eclair Belgium Wonka Valentine brownies
  coffee: pot percolator pause cream Colombia aroma awake
  juice: press pineapple carton carrot cocktail electricity
  toast: pop party preserve champagne crust egg avocado anniversary marmalade speech
  pie: pork pumpkin custard eat humble shepherd blackbird
  spice: paprika pinch clove aroma exotic rack girls turmeric
  cup: porcelain prize paper champion china espresso egg afternoon
  plate: porcelain paper pile cutlery car armour eat earthquake licence
  fork: pasta pitch cake choice utensil intersection tuning spaghetti silverware
  pan: Peter copper chef omelette oil gold sizzling
  pot: porridge casserole coffee oven earthenware urn luck
  oven: pie pastry cook chicken apron electric Aga timer roasting casserole
  kitchen: pantry plate cupboard cooker island saucepan dishwasher
  basket: plait puppy cat cane court egg apple groceries strawberry
  bucket: paint plastic champagne castle chicken ice empty overflow
  broom: porch Potter cupboard caretaker cobweb attic enchant untidy curling
  carpet: pile pattern cleaner celebrity corridor Aladdin underlay Oscar
  mirror: portrait polish pose compact car crack Alice disco
  pillow: pyjamas plump prop case cotton asleep eiderdown insomnia
  roof: pigeon pitch panel cat cover aerial eaves leak thatch skylight reindeer
  floor: parquet polish plank cellar elevator upstairs underfoot
  stair: porch pace platform carpet cellar escalator attic
  ladder: painter pole peak career cherry ascend escape tights scaffold
  fence: post paint cattle creosote climb enclosure obstacle epee sword
  gate: post porter paddock castle creak cattle pearly driveway boarding
  lock: pick password prison combination open alarm enter
  chain: pedal prison pendant cycle collar convict iron enslave daisy food
  nail: plank pedicure clipper coffin carpenter iron acrylic emery bite
  needle: prick compass cactus cotton eye acupuncture
  thread: pin pattern plot cloth conversation embroidery eye Ariadne screw
  knot: pretzel problem parcel cord climber cravat undo anchor entangle scout shoelace tightrope
  net: prawn pond profit court cod internet angler acrobat
  hook: peg punch angler anchor eye boxing fisherman Neverland
  pipe: puff Popeye copper cleaner clay oil exhaust Sherlock dream plumbing chimneys
  screw: plank propeller plug cork carpenter cap Ikea assemble iron loose
  magnet: physics coil current electric attraction refrigerator polarity
  sponge: pudding pore porous clean coral ocean underwater Bob bathroom Victoria
  towel: pool paper peg cloth clean absorb airing throw bathroom swimming
  shower: power plumber pour clean cubicle April overhead awake meteor baby bathroom umbrella
  mask: party phantom pandemic Covid oxygen anonymous identity Zorro Venice
  crown: prince palace pearl castle cap emperor Elizabeth ermine dentist thorn monarchy sovereign
  ring: proposal planet circus call engagement Olympic onion Gollum
  button: panic collar cardigan elevator alarm undo mushroom
  pocket: purse penknife pool coin change apron inside empty
  coat: peg parka collar closet cold anorak overall autumn arms wardrobe umbrella
  dress: prom pattern cocktail catwalk cotton evening elegant outfit fancy
  boot: puddle polish Puss camp army ankle Italy computer
  glove: puppet pair palm cricket cold compartment elegant evidence fox
  belt: pants punch pouch champion conveyor car asteroid Orion adjust judo
  jewel: pendant pearl carat casket emerald opal amethyst thief
  treasure: pearl prize coin cave ancient adventure shipwreck diamonds
  coin: pocket copper collector euro arcade exchange fountain
  flag: patriot colour capture emblem Olympic surrender chequered
  map: plan pirate pin chart explorer island legend
  card: pack Christmas club identity envelope trick
  letter: postman capital courier card address Scrabble love
  stamp: post philately collector card corner album lick
  pencil: point portrait case crayon carbon artist exam sketch skirt sharpener notebook
  ink: pad cartridge calligraphy copy octopus invisible Indian
  glue: pot collage cardboard attach envelope model
  picture: portrait postcard pixel canvas cinema album art museum
  photo: pose passport pixel cheese copy identity image selfie
  phone: pocket pay plug charger cell app operator answer voicemail ringtone
  computer: program password pixel code chip click email app bug
  robot: power circuit cyborg automatic electronic vacuum
  doll: pram porcelain play child cradle outfit infant accessory voodoo Russian
  toy: puppet puzzle chest elf infant amuse soldier Lego childhood birthday
  game: player pawn point chess console arcade umpire Olympic pheasant Monopoly opponent
  puzzle: problem pattern cube enigma answer assemble Rubik
  balloon: pin clown carnival altitude basket zeppelin
  song: pop poem playlist choir carol anthem album Eurovision lullaby
  piano: practice player chord ivory octave upright lesson
  guitar: pick pop player concert country amplifier acoustic Hendrix
  trumpet: parade player pitch cavalry concert cornet Armstrong orchestra fanfare
  whistle: pucker pea coach canary call umpire alarm alert lifeguard policeman
  clown: party pie prank custard comic amuse unicycle entertain fish
  magic: Potter powder card conjurer carpet abracadabra enchant
  monster: prowl peril phantom closet cookie alien Frankenstein truck
  giant: power pace colossus castle Cyclops enormous immense
  angel: paradise prayer pure choir Christmas innocent altar
  prince: palace pauper polo Albert England purple Cinderella fairytale
  queen: pawn pageant corgi card Elizabeth empress England Mercury monarchy Victoria
  knight: princess pawn plume crusade Arthur Excalibur joust
  castle: portcullis palace chess cannon armour Edinburgh ancient bouncy
  tower: Paris prison control ivory elevator Rapunzel
  sword: pirate point pen cutlass combat cavalry Excalibur armour edge samurai musketeer scabbard
  arrow: poison pierce cursor compass archer aim apple Robin bullseye
  prison: parole punish police convict crime Alcatraz inmate Monopoly
  police: patrol prison pursuit chase inspector handcuffs detective
  doctor: prescription pulse clinic coat appointment apple operation Who stethoscope
  nurse: pill plaster clinic chart ambulance Nightingale
  baby: powder pacifier cot adorable unborn stork rattle
  friend: penpal promise companion chum confide ally invite imaginary Facebook
  hunter: poacher pheasant camouflage chase crossbow arrow antler Orion trophy
  pilot: propeller passenger cabin altitude aviator episode wings
  spy: passport plot password camera cover undercover
  car: parking pedal clutch crash convertible accident insurance
  train: platform passenger porter conductor commuter engine express underground bridal whistle
  ship: pirate port plank cruise admiral ocean Titanic bottle lighthouse lifeboat
  anchor: pirate Popeye port captain cable ocean iron admiral seafloor battleship
  engine: petrol power cylinder coal exhaust ignition
  street: parade pedestrian crossing cobble alley Sesame
  town: park people pub council crier urban avenue inhabitant ghost suburbia community
  market: price pig produce cabbage crowd customer apple auction economy vegetables bargaining
  shop: price purchase parcel counter cashier aisle assistant errand
  bank: pound penny piggy cheque credit interest overdraft
  tent: picnic camper outdoors awning expedition campfire groundsheet
  camp: pitch picnic pine canoe caravan cabin adventure
  mill: pond power corn cotton coffee oats industry energy Holland Netherlands grindstone
  ski: piste powder chalet chairlift cold avalanche Austria jump
  skate: park pirouette puck cold crash Olympic ankle Olympics
