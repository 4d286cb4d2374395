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
  suffocate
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
  tooth horn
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
