# English passwords with their word families and unrelated look-alikes; model-labelled.
version: 1
passwords:
  sea:
    family: >-
      seaside seashore seafood seaweed seagull seashell seasick seaman seafarer seafaring seabed
      seahorse seaport seafront seawater seaward overseas undersea
    unrelated: season seat seal search seam see
  flower:
    family: >-
      flowery flowering floral flora florist flowerpot flowerbed sunflower wildflower cauliflower
      floret
    unrelated: flow flour floor lower
  tooth:
    family: teeth teethe toothy toothless toothbrush toothpaste toothache toothpick sawtooth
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
      sunglasses sunscreen sunstroke suntan sundial sunless solar Sunday
    unrelated: son sunk sundry
  moon:
    family: moonlight moonlit moonbeam moonshine moonless moonwalk moonstone honeymoon
    unrelated: mood moose moor
  star:
    family: starry starlight starlit starfish stardom stardust starship starlet stargazer superstar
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
      waterfront underwater rainwater seawater freshwater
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
    unrelated: ego leg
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
