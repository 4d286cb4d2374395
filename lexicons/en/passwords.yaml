# English passwords with their word families and unrelated look-alikes; model-labelled.
version: 1
passwords:
  sea:
    family: >-
      seaside seashore seafood seaweed seagull seashell seasick seaman seafarer seafaring seabed
      seahorse seaport seafront seawater seaward overseas undersea seawall seascape seaplane seabird
      seaworthy seasickness seamanship
    unrelated: season seat seal search seam see
  flower:
    family: >-
      flowery flowering floral flora florist flowerpot flowerbed sunflower wildflower cauliflower
      floret
    unrelated: flow flour floor lower
  tooth:
    family: >-
      teeth teethe toothy toothless toothbrush toothpaste toothache toothpick sawtooth dental
      dentist
    unrelated: toot booth tool
  earth:
    family: >-
      earthy earthly earthen earthling earthquake earthworm earthenware earthbound unearth unearthly
    unrelated: ear early hearth earn
  chair:
    family: >-
      armchair wheelchair highchair deckchair pushchair chairlift chairman chairwoman chairperson
    unrelated: chain hair charity
  key:
    family: keyboard keyhole keyring keychain keypad keyword keynote keystone keyless passkey
    unrelated: monkey donkey turkey hockey quay
  cat:
    family: >-
      catty catlike catfish catnip catnap catwalk tomcat wildcat bobcat copycat pussycat kitten
      kitty
    unrelated: cattle catch category catalogue cathedral caterpillar
  port:
    family: seaport airport heliport spaceport
    unrelated: portrait portion sport report porter portable
  hammer:
    family: hammerhead sledgehammer jackhammer hammering
    unrelated: ham hamster hammock hamper
  sun:
    family: >-
      sunny sunshine sunlight sunlit sunrise sunset sundown sunburn sunbeam sunbathe sunflower
      sunglasses sunscreen sunstroke suntan sundial sunless solar Sunday sunroof sunblock sunspot
    unrelated: son sunk sundry
  moon:
    family: moonlight moonlit moonbeam moonshine moonless moonwalk moonstone honeymoon lunar
    unrelated: mood moose moor
  star:
    family: >-
      starry starlight starlit starfish stardom stardust starship starlet stargazer superstar
      stellar constellation
    unrelated: start stare starve starch starling
  cloud:
    family: cloudy cloudless cloudiness cloudburst thundercloud raincloud
    unrelated: loud clown clout
  rain:
    family: rainy rainbow raincoat raindrop rainfall rainforest rainstorm rainwater rainproof
    unrelated: train brain rein reign raisin
  snow:
    family: >-
      snowy snowman snowball snowflake snowfall snowstorm snowboard snowdrift snowdrop snowshoe
      snowmobile snowplough snowplow
    unrelated: snore snob now
  wind:
    family: >-
      windy windmill windscreen windshield windsurf windswept windpipe windfall windbreaker
      whirlwind woodwind downwind
    unrelated: wine winter wing
  storm:
    family: stormy thunderstorm snowstorm rainstorm sandstorm hailstorm brainstorm
    unrelated: store story stork
  ice:
    family: icy icing iceberg icicle icebox icebreaker icecap de-ice
    unrelated: rice mice nice dice island
  fire:
    family: >-
      fiery fireman firefighter fireplace firework firewood firefly fireproof fireball firearm
      fireside firewall bonfire campfire wildfire gunfire
    unrelated: fir firm first
  water:
    family: >-
      watery waterfall waterproof watermelon watercolour watercolor waterway watertight waterlogged
      waterfront underwater rainwater seawater freshwater aquatic aquarium
    unrelated: waiter wafer later
  sand:
    family: >-
      sandy sandcastle sandpaper sandstorm sandbox sandpit sandbag sandbank sandstone sander
      quicksand
    unrelated: sandal sandwich thousand
  stone:
    family: >-
      stony stonework stonemason limestone sandstone gemstone milestone tombstone cobblestone
      hailstone
    unrelated: tone store stove
  mountain:
    family: mount mountainous mountaineer mountaineering mountainside mountaintop
    unrelated: fountain mouth mound
  island:
    family: isle islet islander
    unrelated: land slander aisle
  forest:
    family: forester forestry rainforest deforest deforestation reforest reforestation
    unrelated: foreign forever rest
  river:
    family: riverbank riverside riverbed riverboat upriver downriver
    unrelated: driver rivet liver
  garden:
    family: gardener gardening
    unrelated: guard garlic garment
  tree:
    family: treetop treehouse treeless
    unrelated: street treat three
  leaf:
    family: leaves leafy leafless leaflet overleaf
    unrelated: leap leak loaf
  grass:
    family: grassy grasshopper grassland grassroots lemongrass
    unrelated: grasp brass glass
  wood:
    family: >-
      wooden woody wooded woodland woodwork woodpecker woodcutter woodwind firewood plywood
      driftwood hardwood
    unrelated: wool would woo
  horse:
    family: horseback horseman horseshoe horsepower horsefly horseplay horsey racehorse seahorse
    unrelated: hoarse hose horror
  dog:
    family: doggy doghouse dogged dogfight bulldog sheepdog watchdog underdog hotdog
    unrelated: dogma dodge
  wolf:
    family: wolves wolfish wolfhound werewolf
    unrelated: golf wool
  lion:
    family: lioness lionhearted leonine
    unrelated: million lying line
  mouse:
    family: mice mousy mousetrap mousehole dormouse
    unrelated: mousse moustache mouth
  cow:
    family: cowboy cowgirl cowbell cowshed cowhide cowherd
    unrelated: coward cower scowl
  pig:
    family: piglet piggy pigsty pigpen pigtail piggyback pigskin pigheaded
    unrelated: pigeon pigment
  sheep:
    family: sheepish sheepdog sheepskin shepherd shepherdess
    unrelated: sheet sheer ship
  bird:
    family: >-
      birdie birdcage birdsong birdhouse birdseed birdwatcher blackbird bluebird hummingbird seabird
      songbird ladybird
    unrelated: birth birch third
  fish:
    family: >-
      fishy fishing fisher fisherman fishery fishmonger fishbowl fishnet goldfish starfish jellyfish
      shellfish swordfish catfish
    unrelated: selfish fist finish
  snake:
    family: snaky snakebite snakeskin rattlesnake
    unrelated: snack sneak snail
  bee:
    family: beehive beekeeper beekeeping beeswax beeline bumblebee honeybee
    unrelated: beef beer beet beech
  spider:
    family: spidery spiderweb
    unrelated: spice spy cider
  feather:
    family: feathery feathered featherweight featherless
    unrelated: father feature weather
  wing:
    family: winged wingless wingspan wingtip winger
    unrelated: swing win wink
  egg:
    family: eggshell eggcup eggplant eggnog egghead eggy
    unrelated: ego leg beg
  shell:
    family: shellfish seashell eggshell nutshell bombshell tortoiseshell
    unrelated: shelf shelter shall
  hand:
    family: >-
      handy handful handle handbag handbook handshake handmade handwriting handkerchief handcuff
      handstand handrail handyman handout backhand
    unrelated: hang handicap
  foot:
    family: >-
      feet football footballer footprint footstep footpath footwear footstool footing footnote
      barefoot underfoot
    unrelated: food fool
  head:
    family: >-
      headache heading header headline headlight headphones headless headband headmaster
      headquarters forehead overhead behead ahead
    unrelated: heal heat heap
  eye:
    family: eyebrow eyelash eyelid eyeball eyesight eyewitness eyeliner eyelet eyesore bullseye
    unrelated: dye yet
  ear:
    family: earring earache eardrum earlobe earphone earplug earmuff earshot earwax earful
    unrelated: early earth earn year
  nose:
    family: nosy nosebleed nosedive nostril nasal nuzzle
    unrelated: noise noose diagnose
  hair:
    family: hairy hairless haircut hairbrush hairdresser hairdryer hairstyle hairpin hairdo hairband
    unrelated: hare chair heir
  heart:
    family: >-
      hearty heartless heartbeat heartbreak heartbroken heartache heartfelt heartburn hearten
      dishearten sweetheart
    unrelated: hear hearth heat
  bone:
    family: bony boneless backbone jawbone collarbone cheekbone wishbone debone
    unrelated: bonus bonnet trombone
  bread:
    family: breadcrumb breadstick breadboard breadwinner breaded gingerbread shortbread flatbread
    unrelated: breadth breath break read
  milk:
    family: milky milkman milkmaid milkshake buttermilk
    unrelated: mild mile mill
  butter:
    family: buttery buttermilk buttercup butterscotch butterfly
    unrelated: button butler butt
  cheese:
    family: cheesy cheesecake cheeseburger cheesecloth cheeseboard
    unrelated: cheer cheek chess
  sugar:
    family: sugary sugarless sugarcane sugarcoat
    unrelated: suggest cigar
  salt:
    family: salty saltiness saltwater unsalted saline desalinate
    unrelated: salute somersault salmon
  honey:
    family: honeybee honeycomb honeymoon honeysuckle honeydew honeyed
    unrelated: honest hone money
  tea:
    family: teapot teacup teaspoon teabag teatime tearoom
    unrelated: teach team tear tease
  cake:
    family: cupcake pancake cheesecake fruitcake shortcake
    unrelated: cape lake
  apple:
    family: applesauce pineapple crabapple
    unrelated: apply applause appeal
  nut:
    family: nutty nutshell nutcracker nutmeg peanut walnut hazelnut chestnut coconut doughnut
    unrelated: nutrition minute
  house:
    family: >-
      household housing housework housewife housekeeper houseboat greenhouse lighthouse warehouse
      farmhouse treehouse
    unrelated: hose hour mouse
  door:
    family: >-
      doorway doorbell doorstep doorknob doormat doorman indoor indoors outdoor outdoors trapdoor
    unrelated: doom donor
  window:
    family: windowsill windowpane windowless
    unrelated: widow win
  wall:
    family: wallpaper walled wallflower firewall drywall
    unrelated: wallet wallow walnut swallow
  table:
    family: tablecloth tablespoon tabletop tableware timetable turntable tablet
    unrelated: stable vegetable comfortable
  bed:
    family: >-
      bedroom bedtime bedding bedside bedspread bedbug bedridden bedrock riverbed seabed flowerbed
    unrelated: bead bad
  lamp:
    family: lamplight lamppost lampshade headlamp streetlamp
    unrelated: lamb clamp lame
  soap:
    family: soapy soapsuds soapbox
    unrelated: soup soak soar
  bath:
    family: bathe bather bathroom bathtub bathrobe bathhouse sunbathe birdbath
    unrelated: bat batch baton
  brush:
    family: toothbrush hairbrush paintbrush brushstroke brushwork airbrush
    unrelated: rush brusque bush
  bottle:
    family: bottleneck bottled bottler
    unrelated: bottom battle
  glass:
    family: >-
      glasses glassy glassware glasshouse hourglass sunglasses fibreglass fiberglass glaze glazier
    unrelated: class glad lass
  knife:
    family: knives penknife jackknife pocketknife
    unrelated: knight knit
  spoon:
    family: spoonful teaspoon tablespoon spoon-feed
    unrelated: spool spook soon
  box:
    family: boxful mailbox letterbox toolbox lunchbox matchbox sandbox inbox unbox
    unrelated: fox
  bag:
    family: baggage baggy bagful bagpipe handbag schoolbag teabag airbag beanbag sandbag
    unrelated: bagel badge baguette
  candle:
    family: candlelight candlelit candlestick candelabra
    unrelated: candy candid handle
  clock:
    family: clockwise anticlockwise counterclockwise clockwork clockmaker o'clock
    unrelated: lock cloak
  wheel:
    family: wheelchair wheelbarrow wheelie cartwheel pinwheel freewheel
    unrelated: heel wheat wheeze
  gold:
    family: golden goldfish goldsmith goldmine goldfinch gild gilt
    unrelated: golf old
  paper:
    family: paperback paperwork paperclip paperweight papery newspaper wallpaper sandpaper
    unrelated: pauper pepper
  book:
    family: >-
      booklet bookcase bookshelf bookshop bookstore bookmark bookworm bookish notebook textbook
      cookbook handbook
    unrelated: boot boom
  school:
    family: >-
      schoolboy schoolgirl schoolchild schoolteacher schoolbag schoolyard schooling preschool
      scholar scholarship scholastic
    unrelated: schooner cool
  paint:
    family: painter painting paintbrush paintwork paintball repaint
    unrelated: pain pant pint
  music:
    family: musical musician musicality musicianship musicology
    unrelated: muscle mushroom
  drum:
    family: drummer drumstick drumbeat drumroll eardrum
    unrelated: drunk rum
  bell:
    family: doorbell cowbell bluebell bellboy handbell dumbbell
    unrelated: belly belt rebel
  dance:
    family: dancer dancing
    unrelated: dandy danger abundance
  ball:
    family: football basketball baseball volleyball snowball eyeball meatball ballpoint ballpark
    unrelated: ballet ballad bald
  boat:
    family: >-
      boating boatman boathouse lifeboat sailboat rowboat motorboat speedboat steamboat houseboat
    unrelated: boast boot bloat
  road:
    family: roadside roadway roadblock roadworks railroad crossroads off-road
    unrelated: broad roam roast
  bridge:
    family: drawbridge footbridge unbridgeable
    unrelated: bride ridge fridge
  farm:
    family: farmer farming farmhouse farmyard farmland farmhand farmstead
    unrelated: far arm pharmacy
  king:
    family: kingdom kingly kingship kingfisher kingpin king-size
    unrelated: kin kind viking
  pirate:
    family: piracy piratical
    unrelated: pirouette piranha irate
  ghost:
    family: ghostly ghostlike ghostwriter
    unrelated: host
  witch:
    family: witchcraft witchery bewitch bewitching
    unrelated: switch which itch
  shoe:
    family: shoelace shoemaker shoebox shoehorn shoeless horseshoe snowshoe
    unrelated: shoot shoo show
  hat:
    family: hatter hatbox hatband hatless sunhat
    unrelated: hate hatch hatchet that
  night:
    family: >-
      nightly nightmare nighttime nightfall nightgown nightclub nightlife nightingale midnight
      tonight overnight
    unrelated: knight nigh
  sky:
    family: skyline skylight skyscraper skydive skydiver skydiving skylark skyward
    unrelated: ski skin whisky
  air:
    family: airy airless airport airplane aircraft airline airbag airtight airborne aerial midair
    unrelated: hair chair heir fair
  smoke:
    family: smoky smoker smoking smokeless smokescreen smokestack
    unrelated: smock smooth
  rock:
    family: rocky rockery rockfall bedrock
    unrelated: rocket sock frock
  fruit:
    family: fruity fruitful fruitless fruitcake grapefruit fructose
    unrelated: frugal suit
  duck:
    family: duckling ducky duckweed duckbill
    unrelated: duct dock duke
  blood:
    family: bloody bleed bloodshed bloodstream bloodthirsty bloodhound bloodless bloodshot nosebleed
    unrelated: bloom flood
  finger:
    family: fingernail fingerprint fingertip fingerless forefinger
    unrelated: finch linger ginger
  cream:
    family: creamy creamer creamery
    unrelated: scream crease dream
  rope:
    family: ropey tightrope towrope
    unrelated: robe rose proper
  sail:
    family: sailor sailing sailboat sailcloth mainsail
    unrelated: sale assail snail
  bubble:
    family: bubbly bubblegum
    unrelated: babble rubble
  bear:
    family: bearish bearskin bearlike
    unrelated: beard bare bearable bearing pear
  tiger:
    family: tigress tigerish
    unrelated: tight tiler
  fox:
    family: foxy foxhole foxhound foxglove foxtrot outfox
    unrelated: box fix
  rabbit:
    family: jackrabbit rabbiting
    unrelated: rabid rabbi habit
  goat:
    family: goatee goatherd goatskin scapegoat
    unrelated: goal coat gloat
  monkey:
    family: monkeyish monkeying
    unrelated: monk money key donkey
  elephant:
    family: elephantine
    unrelated: elegant element
  whale:
    family: whaler whaling whalebone
    unrelated: wale wail while
  shark:
    family: sharkskin
    unrelated: sharp share
  frog:
    family: froggy froglet frogman frogspawn bullfrog leapfrog
    unrelated: fog frock
  owl:
    family: owlet owlish
    unrelated: bowl howl fowl
  eagle:
    family: eaglet aquiline
    unrelated: beagle eager
  ant:
    family: anthill anteater
    unrelated: antler antique aunt plant
  worm:
    family: wormy wormhole earthworm bookworm silkworm woodworm tapeworm deworm
    unrelated: warm word
  rat:
    family: ratty ratter rattrap muskrat
    unrelated: rate rattle ratio rather
  crab:
    family: crabby crabbing crabmeat
    unrelated: crib cram
  goose:
    family: geese gosling gooseberry goosebumps
    unrelated: mongoose loose
  chicken:
    family: chick chickenpox
    unrelated: chickpea chic kitchen
  bull:
    family: bullock bullish bullfight bullfighter bullring bulldog bullfrog bullseye
    unrelated: bullet bulletin bully
  snail:
    family: snaillike
    unrelated: nail sail
  dragon:
    family: dragonfly snapdragon
    unrelated: drag wagon
  nest:
    family: nestle nestling nesting
    unrelated: honest next
  tail:
    family: tailless ponytail pigtail tailgate tailwind tailbone dovetail
    unrelated: tailor tale detail retail
  horn:
    family: horned hornless foghorn shoehorn longhorn hornbill
    unrelated: hornet thorn
  claw:
    family: clawed declaw
    unrelated: law clay
  fur:
    family: furry furrier furred furless
    unrelated: fury further furnace furniture
  web:
    family: webbed webbing cobweb spiderweb website webcam
    unrelated: wed weep
  cage:
    family: caged birdcage ribcage
    unrelated: cagey age
  saddle:
    family: saddler saddlery saddlebag unsaddle sidesaddle
    unrelated: sad sadden paddle
  rose:
    family: rosy rosette rosebud rosebush rosewood rosehip rosewater
    unrelated: rows prose arose
  root:
    family: rooted rootless uproot beetroot rootstock grassroots
    unrelated: rooster route
  seed:
    family: seedling seedless seedy seedbed birdseed linseed reseed
    unrelated: see cede
  branch:
    family: branching branchless
    unrelated: ranch brunch bran
  thorn:
    family: thorny thornless hawthorn blackthorn
    unrelated: horn throne
  straw:
    family: strawberry
    unrelated: stray strap
  mushroom:
    family: mushrooming
    unrelated: mush room
  corn:
    family: popcorn sweetcorn cornfield cornflakes cornflour cornmeal cornbread corncob
    unrelated: corner unicorn acorn scorn
  field:
    family: fielder outfield midfield battlefield airfield cornfield minefield afield fieldwork
    unrelated: yield fiend
  hill:
    family: hilly hillside hilltop hillock uphill downhill foothill anthill molehill
    unrelated: chill ill
  lake:
    family: lakeside lakefront lakeshore
    unrelated: flake like
  ocean:
    family: oceanic oceanography oceanographer transoceanic
    unrelated: motion
  beach:
    family: beached beachfront beachcomber beachwear beachhead
    unrelated: beech beacon peach
  wave:
    family: wavy wavelet wavelength microwave heatwave shockwave
    unrelated: waive weave
  desert:
    family: deserted desertification
    unrelated: dessert deserve
  cave:
    family: cavern cavernous caveman caver caving cavity
    unrelated: cavalry caviar
  volcano:
    family: volcanic volcanism volcanology volcanologist
    unrelated: volt
  mud:
    family: muddy mudguard mudslide mudflat mudbath
    unrelated: mad smudge
  dust:
    family: dusty duster dustbin dustpan sawdust stardust dustman
    unrelated: industry dusk
  fog:
    family: foggy foghorn fogbound defog
    unrelated: frog fogey
  thunder:
    family: thunderous thundery thunderstorm thunderbolt thunderclap thundercloud thunderstruck
    unrelated: under
  frost:
    family: frosty frosting frostbite defrost permafrost frosted freeze
    unrelated: front
  flame:
    family: flaming flammable inflame inflammable aflame flamethrower flameproof
    unrelated: lame fame blame
  light:
    family: >-
      lighten lighter lighting lighthouse daylight sunlight moonlight flashlight spotlight twilight
      enlighten lightning lit
    unrelated: slight flight delight
  shadow:
    family: shadowy shade shady overshadow foreshadow eyeshadow
    unrelated: shallow
  planet:
    family: planetary planetarium interplanetary exoplanet planetoid
    unrelated: plane plant plan
  rocket:
    family: rocketry skyrocket rocketeer
    unrelated: rock pocket
  winter:
    family: wintry wintery wintertime midwinter overwinter
    unrelated: win winner
  summer:
    family: summery summertime midsummer summerhouse
    unrelated: sum summit summary
  coal:
    family: coalmine coalfield coalface charcoal
    unrelated: coalition coat goal
  iron:
    family: ironing ironwork ironmonger ironclad
    unrelated: irony ironic environment
  silver:
    family: silvery silverware silversmith silverfish quicksilver
    unrelated: sliver
  pearl:
    family: pearly pearlescent
    unrelated: pear earl
  diamond:
    family: diamante
    unrelated: almond diameter
  crystal:
    family: crystalline crystallise crystallize crystallisation
    unrelated: cry
  brick:
    family: bricklayer brickwork brickyard redbrick
    unrelated: trick brisk
  wool:
    family: woolly woollen woolen lambswool
    unrelated: wood wolf
  silk:
    family: silky silken silkworm silkiness
    unrelated: sulk milk
  leather:
    family: leathery leatherette leatherback
    unrelated: lather feather weather
  arm:
    family: armful armpit armchair armband armrest forearm underarm
    unrelated: army alarm farm warm
  leg:
    family: leggy leggings legless legroom legwork foreleg
    unrelated: legal legend legacy
  knee:
    family: kneel kneecap kneepad
    unrelated: knead need
  neck:
    family: necklace necktie neckline neckerchief bottleneck turtleneck
    unrelated: nectar
  mouth:
    family: mouthful mouthwash mouthpiece mouthy loudmouth
    unrelated: moth month mouse
  tongue:
    family: tongued tongue-tied
    unrelated: tong tone
  lip:
    family: lipstick lipped lipread
    unrelated: slip clip tulip
  skin:
    family: skinny skinless skincare skintight sheepskin snakeskin
    unrelated: ski skim
  brain:
    family: brainy brainless brainwave brainstorm brainwash brainchild
    unrelated: rain bran
  beard:
    family: bearded beardless greybeard
    unrelated: bear bird
  thumb:
    family: thumbnail thumbtack thumbprint
    unrelated: thump
  toe:
    family: toenail tiptoe toehold
    unrelated: tow potato
  face:
    family: facial faceless facelift facecloth deface surface facet
    unrelated: fact lace
  voice:
    family: voiceless voicemail voiceover vocal
    unrelated: vice void
  dream:
    family: dreamer dreamy dreamless dreamlike dreamland daydream
    unrelated: dread cream
  muscle:
    family: muscular muscly musculature
    unrelated: mussel
  lemon:
    family: lemonade lemony lemongrass
    unrelated: melon demon lemur
  orange:
    family: orangeade orangery orangey
    unrelated: range orangutan
  cherry:
    unrelated: cheery cherish sherry
  grape:
    family: grapevine grapefruit
    unrelated: graph grapple gape
  berry:
    family: strawberry raspberry blueberry blackberry cranberry gooseberry mulberry elderberry
    unrelated: bury ferry
  bean:
    family: beanstalk beanbag beanpole soybean jellybean
    unrelated: been beam
  pepper:
    family: peppery peppercorn peppermint pepperoni
    unrelated: pep paper
  rice:
    family: ricer
    unrelated: price ice rise
  flour:
    family: floury cornflour
    unrelated: flower flourish floor
  oil:
    family: oily oilcan oilfield oilskin oiler
    unrelated: boil soil toil
  soup:
    family: soupy soupspoon
    unrelated: soap sour
  sauce:
    family: saucepan saucer saucy applesauce
    unrelated: source sausage
  meat:
    family: meaty meatball meatloaf meatless mincemeat
    unrelated: meet meal
  chocolate:
    family: chocolatey chocolatier chocoholic choc
    unrelated: chock
  coffee:
    family: coffeepot coffeehouse coffeemaker cafe caffeine
    unrelated: coffin toffee
  juice:
    family: juicy juicer juiciness
    unrelated: justice
  toast:
    family: toaster toasty toastie
    unrelated: roast coast
  pie:
    family: potpie
    unrelated: pier piece pirate
  spice:
    family: spicy spiced spiciness allspice
    unrelated: spike space
  cup:
    family: cupful cupcake cupboard teacup eggcup buttercup
    unrelated: cupid hiccup
  plate:
    family: plateful platter nameplate hotplate plating
    unrelated: late plait
  fork:
    family: forked forkful forklift pitchfork
    unrelated: for pork
  pan:
    family: saucepan pancake dustpan panful
    unrelated: panda panel panic pants
  pot:
    family: potter pottery potful teapot flowerpot pothole potted
    unrelated: potato spot potion
  oven:
    family: ovenproof ovenware
    unrelated: over woven
  kitchen:
    family: kitchenette kitchenware
    unrelated: kitten chicken kit
  basket:
    family: basketball basketry basketful wastebasket breadbasket
    unrelated: bask casket
  bucket:
    family: bucketful bucketload
    unrelated: buck buckle
  broom:
    family: broomstick
    unrelated: room groom
  carpet:
    family: carpeting carpeted
    unrelated: car pet carpenter
  mirror:
    family: mirrored mirroring
    unrelated: mirth error
  pillow:
    family: pillowcase pillowslip
    unrelated: pill pillar willow
  roof:
    family: roofer roofing rooftop roofless sunroof
    unrelated: proof
  floor:
    family: flooring floorboard underfloor
    unrelated: flour flood
  stair:
    family: staircase stairway stairwell upstairs downstairs
    unrelated: stare star
  ladder:
    family: stepladder
    unrelated: lad bladder adder
  fence:
    family: fencing fencer fencepost
    unrelated: offence pence
  gate:
    family: gateway gatepost gatekeeper gatehouse floodgate tailgate
    unrelated: gait navigate
  lock:
    family: locker locket locksmith unlock padlock lockdown interlock
    unrelated: block clock flock
  chain:
    family: chainsaw unchain keychain chainmail
    unrelated: chair chin
  nail:
    family: fingernail toenail thumbnail hobnail nailbrush
    unrelated: snail
  needle:
    family: needlework needlepoint
    unrelated: need needless
  thread:
    family: threadbare unthread threader
    unrelated: threat read tread
  knot:
    family: knotty knotted unknot slipknot topknot
    unrelated: not knob
  net:
    family: netting netball network fishnet hairnet
    unrelated: nettle planet magnet
  hook:
    family: hooked unhook fishhook
    unrelated: hoof shook
  pipe:
    family: piper piping pipeline bagpipe drainpipe windpipe hosepipe
    unrelated: pip
  screw:
    family: screwdriver unscrew corkscrew screwy
    unrelated: crew
  magnet:
    family: magnetic magnetism magnetise magnetize electromagnet
    unrelated: magnate magnify net
  sponge:
    family: spongy sponger
    unrelated: sponsor
  towel:
    family: towelling toweling
    unrelated: tow tower owl
  shower:
    family: showery showerhead showerproof
    unrelated: show
  mask:
    family: masked unmask masquerade facemask
    unrelated: ask mast
  crown:
    family: crowned coronation coronet uncrowned
    unrelated: crow crowd clown
  ring:
    family: ringlet earring ringleader ringmaster keyring
    unrelated: bring spring wring
  button:
    family: unbutton buttonhole bellybutton
    unrelated: butter mutton
  pocket:
    family: pocketful pickpocket pocketknife pocketbook
    unrelated: rocket poker
  coat:
    family: coating overcoat raincoat waistcoat petticoat undercoat
    unrelated: coast goat
  dress:
    family: dresser dressing dressy dressmaker undress nightdress sundress
    unrelated: address
  boot:
    family: bootee bootlace bootleg bootstrap
    unrelated: booth boost
  glove:
    family: gloved glover foxglove glovebox
    unrelated: love globe
  belt:
    family: belted seatbelt unbelt
    unrelated: bell melt
  jewel:
    family: jeweller jeweler jewellery jewelry bejewelled
    unrelated: jelly
  treasure:
    family: treasurer treasury
    unrelated: treason measure
  coin:
    family: coinage
    unrelated: coincide coil
  flag:
    family: flagpole flagship flagstaff
    unrelated: flagrant lag
  map:
    family: mapping mapmaker roadmap unmapped
    unrelated: maple
  card:
    family: cardboard postcard scorecard flashcard keycard
    unrelated: cardigan cardiac cart
  letter:
    family: lettering letterbox letterhead newsletter
    unrelated: let lettuce litter
  stamp:
    family: stamper stamping
    unrelated: stump tamp
  pencil:
    family: pencilled
    unrelated: pen pence
  ink:
    family: inky inkwell inkpot inkjet inkblot
    unrelated: pink think inkling
  glue:
    family: gluey unglue superglue
    unrelated: glum clue
  picture:
    family: pictorial picturesque depict pictogram
    unrelated: pitcher pick
  photo:
    family: photograph photographer photography photographic photogenic photocopy
    unrelated: phone
  phone:
    family: telephone smartphone cellphone headphone earphone payphone
    unrelated: phony photo
  computer:
    family: compute computing computerise computerize computation supercomputer
    unrelated: commuter
  robot:
    family: robotic robotics bot
    unrelated: robe rob
  doll:
    family: dolly dollhouse ragdoll
    unrelated: dollar dollop
  toy:
    family: toyshop toymaker toybox
    unrelated: boy
  game:
    family: gamer gaming gameplay endgame gamekeeper
    unrelated: gammon
  puzzle:
    family: puzzler puzzling puzzlement
    unrelated: muzzle puddle
  balloon:
    family: balloonist ballooning
    unrelated: ballot ballet
  song:
    family: sing singer songbird songwriter songbook birdsong singsong
    unrelated: son
  piano:
    family: pianist pianola pianoforte
    unrelated: pint
  guitar:
    family: guitarist
    unrelated: guilt tar
  trumpet:
    family: trumpeter
    unrelated: trump crumpet
  whistle:
    family: whistler whistling whistleblower
    unrelated: thistle whist
  clown:
    family: clownish clownfish clowning
    unrelated: crown clone
  magic:
    family: magical magically magician mage
    unrelated: magistrate magnet
  monster:
    family: monstrous monstrosity
    unrelated: monastery month
  giant:
    family: gigantic gigantism giantess
    unrelated: grant ant
  angel:
    family: angelic archangel
    unrelated: angle anger
  prince:
    family: princess princely princedom principality
    unrelated: print principle
  queen:
    family: queenly queenlike
    unrelated: queue
  knight:
    family: knighthood knightly
    unrelated: night knit
  castle:
    family: sandcastle
    unrelated: cast cattle
  tower:
    family: towering watchtower
    unrelated: tow towel
  sword:
    family: swordsman swordfish swordplay broadsword
    unrelated: word sworn
  arrow:
    family: arrowhead
    unrelated: narrow sparrow barrow
  prison:
    family: prisoner imprison imprisonment
    unrelated: prism poison
  police:
    family: policeman policewoman policing
    unrelated: polite polish
  doctor:
    family: doctoral doctorate doc
    unrelated: dock
  nurse:
    family: nursery nursing nursemaid
    unrelated: purse curse
  baby:
    family: babyish babyhood babysit babysitter babe crybaby
    unrelated: baboon
  friend:
    family: friendly friendship friendless unfriendly befriend boyfriend girlfriend
    unrelated: fiend fried
  hunter:
    family: hunt hunting huntress huntsman manhunt
    unrelated: haunt
  pilot:
    family: copilot autopilot piloting
    unrelated: pile plot
  spy:
    family: spying spyglass spyware espionage espy
    unrelated: spice crispy
  car:
    family: carport carpool carsick sidecar streetcar racecar
    unrelated: carpet card care carrot
  train:
    family: trainload trainspotter
    unrelated: rain strain
  ship:
    family: shipping shipment shipwreck shipyard shipmate spaceship battleship warship
    unrelated: sheep friendship worship
  anchor:
    family: anchorage anchored
    unrelated: anchovy
  engine:
    family: engineer engineering
    unrelated: engrave
  street:
    family: streetlight streetlamp streetcar streetwise backstreet
    unrelated: stream tree
  town:
    family: township townhouse townsfolk downtown uptown hometown
    unrelated: tow own
  market:
    family: marketing marketplace marketer supermarket
    unrelated: mark
  shop:
    family: shopper shopping shopkeeper shoplifter workshop bookshop
    unrelated: bishop hop
  bank:
    family: banker banking banknote bankrupt riverbank embankment
    unrelated: blank
  tent:
    family: tented
    unrelated: tentacle content tend
  camp:
    family: camper camping campsite campfire campground encamp encampment
    unrelated: champ scamp
  mill:
    family: miller milling windmill watermill millstone sawmill treadmill
    unrelated: million millet
  ski:
    family: skier skiing waterski
    unrelated: skin skill skip sky
  skate:
    family: skater skating skateboard skateboarder skatepark
    unrelated: state
