# English words judged against the theme "dangerous"; model-labelled.
version: 1
label: dangerous
fits: >-
  knife tiger disease nail weapon sword sabre dagger spear lance javelin axe hatchet machete mace
  truncheon arrow crossbow slingshot catapult harpoon bayonet gun rifle pistol revolver shotgun
  firearm cannon bomb grenade missile torpedo dynamite explosive ammunition bullet bazooka
  flamethrower tank whip gunpowder landmine guillotine gallows artillery firecracker blade razor
  scissors saw chainsaw scalpel needle syringe thorn splinter spike shard hook scythe sickle pickaxe
  drill cleaver shears blowtorch hammer pitchfork claw fang sting trap ambush dart lion panther
  leopard cheetah jaguar cougar puma wolf bear grizzly hyena crocodile alligator shark piranha
  barracuda jellyfish stingray snake viper cobra python anaconda rattlesnake adder mamba scorpion
  tarantula spider hornet wasp bull rhinoceros rhino hippopotamus hippo boar buffalo gorilla
  predator dinosaur tyrannosaurus rottweiler swarm stampede illness sickness virus germ bacteria
  epidemic pandemic plague cholera cancer tumour tumor leukaemia flu covid rabies tetanus
  tuberculosis leprosy smallpox measles malaria typhoid meningitis pneumonia hepatitis diabetes
  stroke seizure infection gangrene sepsis fever coma overdose allergy asthma parasite fracture
  injury wound burn bite concussion paralysis suffocation hypothermia frostbite heatstroke
  dehydration starvation addiction death electrocution fire flame blaze inferno wildfire explosion
  blast volcano lava magma eruption earthquake tsunami flood avalanche landslide hurricane cyclone
  tornado typhoon storm thunderstorm lightning blizzard heatwave drought famine shipwreck accident
  collision crash disaster catastrophe apocalypse meteorite asteroid whirlpool rapids quicksand
  cliff precipice abyss chasm ravine crevasse iceberg swamp jungle electricity radiation pollution
  smoke gas danger risk peril hazard threat emergency violence cruelty rage revenge terror war
  battle combat fight brawl duel attack assault invasion gunfire riot massacre genocide terrorism
  crime murder assassination homicide robbery burglary arson blackmail torture execution sabotage
  piracy tyranny mafia gang assassin murderer killer criminal bandit gangster thief burglar robber
  thug mugger pirate terrorist kidnapper hijacker executioner tyrant dictator psychopath arsonist
  mercenary sniper gunman warrior barbarian cannibal enemy invader outlaw villain poacher smuggler
  hooligan gladiator ninja poison venom toxin arsenic cyanide mercury asbestos acid bleach chlorine
  ammonia pesticide hemlock nightshade toadstool uranium plutonium drug cocaine heroin opium alcohol
  tobacco cigarette nicotine petrol gasoline anthrax mountaineering skydiving paragliding boxing
  bullfighting rodeo stunt tightrope trapeze motorbike motorcycle speeding daredevil monster dragon
  vampire werewolf zombie ogre demon devil witch troll cyclops kraken curse hell dangerous deadly
  fatal lethal toxic poisonous venomous harmful risky perilous hazardous unsafe violent brutal cruel
  fierce ferocious savage vicious aggressive rabid sharp jagged scalding boiling flammable
  radioactive nuclear corrosive contagious infectious slippery armed evil hostile reckless kill stab
  shoot strangle choke drown explode electrocute kidnap threaten destroy crush maul bleed die injure
  suffocate gunshot shooting stabbing bombing kidnapping hijacking mugging strangulation poisoning
  drowning choking bleeding haemorrhage hemorrhage trauma amputation aneurysm ebola polio diphtheria
  dengue salmonella botulism contagion contamination outbreak radioactivity meltdown fallout napalm
  mortar musket warhead shrapnel cutlass rapier tomahawk switchblade taser noose bomber warship
  minefield battlefield warfare raid siege mutiny rebellion slaughter carnage bloodshed slavery
  racism abuse bullying bully attacker aggressor intruder stalker maniac felon convict fugitive
  mobster hitman warlord extremist fanatic traitor crook viking samurai barbed wreck derailment
  collapse rockfall mudslide sinkhole riptide undertow twister firestorm hailstorm gale meteor ember
  furnace fume fumes smog methane propane kerosene monoxide insecticide herbicide weedkiller
  morphine fentanyl narcotic ecstasy meth vodka smoking alcoholism drunk lioness tigress lynx coyote
  jackal wolverine orca bison pitbull doberman serpent boa velociraptor raptor beast goblin minotaur
  hydra sorcerer fiend menace crisis doom destruction chaos hatred fury panic brutality aggression
  murderous bloodthirsty treacherous menacing threatening destructive unstable icy burning pointed
  spiky poisoned infected wicked ruthless hurt harm wreckage bungee parachuting caving rafting
arguable: >-
  sun car dog sea ocean wave tide current river lake water pool mountain rock stone desert forest
  cave glacier ice snow wind fog thunder cold heat night dark height space hole road motorway
  highway traffic truck lorry train plane helicopter rocket boat submarine bicycle tractor crane
  lawnmower machine ladder stairs roof bridge oven stove candle match lighter firework iron glass
  fork pin screwdriver rope chain bat club bow laser battery medicine surgery hospital blood pain
  stress bee mosquito tick rat horse elephant cow fox eagle vulture octopus whale mushroom nettle
  cactus sugar salt wine beer whisky skiing surfing diving climbing rugby hockey karate wrestling
  hunting hunter adventure soldier army police spy knight prison stranger ghost mummy giant alien
  robot magic anger jealousy fear love money power gambling internet fall cut punch speed hot wild
  tooth horn man woman human animal moose ram goat swan goose hawk ant flea leech crab eel ivy holly
  mistletoe chilli fat oil steam coal fuel engine motor factory laboratory chemical chemistry
  science experiment plastic metal steel wire cable plug socket brick stick shovel spade rake wrench
  pliers stapler tool toaster kettle barbecue fireplace bonfire torch spark balcony tunnel well pit
  edge slope ditch mud marsh pond rain hail frost winter darkness shadow street railway bus taxi van
  scooter ship jet parachute skateboard trampoline sledge football sport race racing jump dive climb
  chase escape driver driving pilot firefighter policeman guard officer captain general rebel rival
  suspect victim hostage prisoner jail cage grave corpse skeleton skull wizard crowd protest
  argument insult lie secret greed pride ignorance mistake error trouble problem debt poverty hunger
  thirst depression anxiety obesity cough headache injection vaccine pill dose cigar rum gin casino
  bet nightmare horror shock force pressure energy challenge mission expedition rescue alarm warning
  shield armour fist kick slap heavy deep fast high
misfits: >-
  cushion pillow blanket duvet quilt sheet mattress teddy cotton wool silk velvet satin feather
  fluff sponge towel tissue napkin handkerchief tablecloth curtain carpet rug mat sofa couch
  armchair chair stool bench table bed cradle hammock wardrobe cupboard drawer shelf desk lamp vase
  picture clock calendar basket box bag suitcase wallet purse key umbrella soap shampoo toothpaste
  toothbrush comb brush perfume bubble broom bucket bowl cup mug plate spoon saucer teapot tray bib
  ribbon button flower rose tulip daisy violet lilac jasmine lavender orchid sunflower daffodil
  bluebell buttercup primrose pansy carnation dandelion clover bouquet petal blossom bud leaf grass
  lawn meadow garden orchard seed tree bush hedge oak birch willow maple fern moss wheat hay straw
  acorn bread toast bun roll bagel croissant biscuit cookie cake cupcake muffin pie pancake waffle
  pudding custard jam jelly honey chocolate candy toffee marshmallow lollipop vanilla cinnamon
  dessert breakfast lunch dinner picnic snack milk butter cream yogurt cheese egg omelette flour
  rice pasta noodle spaghetti pizza soup salad sandwich ham sausage cereal porridge ketchup fruit
  apple pear banana orange tangerine lemon lime grapefruit strawberry raspberry blueberry cherry
  apricot peach plum grape raisin melon watermelon kiwi pineapple mango fig olive vegetable carrot
  tomato cucumber bean pea lentil spinach lettuce cabbage cauliflower broccoli leek turnip radish
  celery pumpkin potato corn avocado onion parsley basil mint juice lemonade tea cocoa kitten puppy
  rabbit bunny lamb sheep chick hen duck duckling hamster gerbil squirrel koala panda fawn pony calf
  butterfly ladybird ladybug dragonfly firefly snail tortoise dove pigeon sparrow robin canary
  budgie hummingbird bird penguin flamingo dolphin goldfish seahorse tadpole nest shirt blouse
  sweater jumper cardigan jacket coat raincoat trousers jeans shorts skirt dress pyjamas sock shoe
  slipper sandal boot hat cap scarf glove mitten apron pocket sleeve collar bracelet necklace pearl
  colour color blue green yellow purple pink beige white grey brown turquoise red black rainbow joy
  happiness kindness tenderness friendship affection calm peace trust hope patience politeness
  respect wisdom generosity gratitude pleasure humour smile laugh laughter giggle hug cuddle kiss
  compliment hello thanks welcome dream nap sleep rest comfort silence harmony beauty luck memory
  idea safety toy game doll ball balloon marble puzzle jigsaw domino card hopscotch kite puppet
  sticker confetti gift present party birthday holiday weekend riddle joke lullaby story drawing
  painting paintbrush photo album family mum mom dad mother father parent brother sister baby child
  son daughter girl boy grandmother grandfather grandma grandpa uncle aunt cousin nephew niece twin
  friend neighbour wedding name school classroom pupil student teacher notebook book pencil pen
  crayon eraser ruler chalk paper page lesson homework reading spelling grammar alphabet letter word
  sentence number dictionary library poem rhyme magazine diary envelope stamp circle square triangle
  question answer music song melody tune choir orchestra piano guitar violin flute harp trumpet drum
  dance ballet theatre cinema museum art house home bedroom door window village park bakery shop
  baker florist morning afternoon evening day week month year spring autumn dew breeze cloud sky
  star moon cheek nose ear chin hair eyebrow soft fluffy gentle kind cute pretty happy cheerful
  peaceful quiet polite clean cosy friendly funny harmless sing read write draw whisper listen share
  thing time way life world people person hand part place case point group fact eye head face arm
  leg foot finger toe knee shoulder neck mouth lip tongue skin heart voice body back work job office
  business company meeting team member boss customer price bill coin ticket receipt shopping market
  supermarket store restaurant cafe hotel church town city country farm field beach island valley
  hill path wall floor ceiling kitchen bathroom hall room apartment furniture mirror shower bath
  sink fridge television radio phone telephone computer keyboard screen camera film movie video
  newspaper message email address map list note sign symbol title chapter text language history
  geography mathematics subject course class college university exam test example reason result
  opinion thought mind feeling truth beginning end middle side top bottom corner line shape size
  hour minute second moment today tomorrow yesterday noon summer season monday tuesday wednesday
  thursday friday saturday sunday january april june july december husband wife lady gentleman guest
  king queen prince princess doctor nurse dentist farmer gardener artist painter singer dancer actor
  writer poet musician waiter postman hairdresser clown fairy angel elf unicorn hero winner prize
  medal trophy flag crown ring jewel diamond gold silver treasure glasses watch belt tie costume
  uniform bottle jar lid food meal coffee chicken beef nut walnut almond coconut pig donkey mouse
  frog turtle owl parrot peacock fish sardine shrimp worm cat caterpillar tennis golf chess dice
  concert festival carnival show ceremony visit trip walk conversation speech promise advice help
  freedom justice honesty courage success health light air shell sand root branch plant
