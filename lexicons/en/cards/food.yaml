# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  food: edible black
  fruit: produce fresh
  vegetable: veg veggie produce fresh
  skin: peel whole raw
  meal: dish lunch dinner savoury savory
  dessert: sweet treat snack pudding sugary
kinds_also:
  food: grub nosh eats
  fruit: plant
  vegetable: plant
  skin: rind
  meal: supper takeaway takeout
  dessert: pud afters goody confection
kinds_absent:
  food: plate table kitchen
  fruit: tree orchard juice basket knife jam smoothie
  vegetable: garden soil knife basket soup
  meal: restaurant napkin chef
  dessert: baker oven party
faces:
  1F34E:
    name: an apple
    description: A red apple with a stalk and a small green leaf.
    kinds: food fruit skin
    words: apple stalk stem leaf dimple red fruit shadow snack green round smooth ripe
    also: circle ball curve dent
    absent: pip seed core worm tree pie cider juice bite slice
  1F350:
    name: a pear
    description: A green pear leaning to one side, with a small stalk.
    kinds: food fruit skin
    words: pear stalk stem shadow curve fruit green skin snack round rounded curved tilted smooth
    also: bottom
    absent: leaf pip seed tree core juice worm
  1F34C:
    name: a banana
    description: A curved yellow banana, still in its skin.
    kinds: food fruit skin
    words: banana stalk stem end tip skin yellow fruit peel line curve crescent shadow snack orange curved bent long ripe tropical
    also: nana nanner plantain arc
    absent: monkey tree bunch leaf slice milkshake spot sticker
  1F353:
    name: a strawberry
    description: A red strawberry dotted with seeds, under a green leafy top.
    kinds: food fruit
    words: strawberry berry seed pip dot leaf red fruit stalk spot top hull stem tip heart shadow green pointed ripe whole
    also: cap calyx crown speck
    absent: cream jam tart sugar basket flower shortcake yoghurt
  1F352:
    name: cherries
    description: Two red cherries joined by their stalks, with a green leaf.
    kinds: food fruit skin
    words: cherry berry stalk stem leaf red fruit pair two ball circle shadow green round smooth ripe
    also: twin duo couple
    absent: stone pit tree pie cake jam branch blossom
  1F347:
    name: grapes
    description: A bunch of ten purple grapes hanging from a stem.
    kinds: food fruit skin
    words: grape bunch cluster berry stem purple fruit stalk branch vine tendril ball circle triangle shadow violet lilac round ripe ten
    also: twig mauve
    absent: wine leaf pip juice vineyard bottle raisin barrel
  1F349:
    name: a watermelon
    description: A slice of red watermelon with black seeds and a green rind.
    kinds: food fruit
    words: watermelon melon slice wedge piece seed red fruit rind pip dot flesh pulp skin peel edge semicircle half pink green cut curved juicy
    also: crescent arc portion
    absent: knife plate summer juice leaf sun
  1F34D:
    name: a pineapple
    description: A brown pineapple topped with a tuft of pointed green leaves.
    kinds: food fruit skin
    words: pineapple leaf tuft crown top fruit brown skin rind spike shadow green oval pointed spiky exotic tropical
    also: frond sprout
    absent: slice ring juice palm island pizza scale cocktail beach
  1F34B:
    name: a lemon
    description: An oval yellow lemon with a small bump at each end.
    kinds: food fruit skin
    words: lemon citrus rind zest end yellow fruit peel tip bump shadow orange oval round smooth ripe
    also: nub point
    absent: juice pip leaf slice lemonade tree wedge stalk tea
  1F34A:
    name: an orange
    description: A round orange with a small stalk and a green leaf.
    kinds: food fruit skin
    words: orange tangerine mandarin clementine satsuma leaf stalk fruit peel round citrus rind zest stem dot ball circle shadow yellow green ripe
    also: pore dimple sphere spot
    absent: juice segment pip pulp tree glass slice marmalade
  1F351:
    name: a peach
    description: A pink peach with a crease down one side and two green leaves.
    kinds: food fruit skin
    words: peach nectarine apricot leaf stalk pink fruit skin stem crease groove line tip heart shadow green round ripe
    also: cleft crack bum curve
    absent: stone pit tree juice syrup jam orchard
  1F95D:
    name: a kiwi
    description: A green slice of kiwi, its star-shaped centre ringed with black seeds.
    kinds: food fruit
    words: kiwi kiwifruit slice half flesh seed green fruit star pulp pip dot core centre center middle circle disc round cut exotic
    also: skin speck
    absent: fuzz spoon bird leaf knife juice
  1F951:
    name: an avocado
    description: Half a green avocado, with its big brown stone.
    kinds: food fruit vegetable
    words: avocado stone pit seed flesh green fruit pulp skin half ball circle brown round oval cut open raw
    also: avo pip pear
    absent: guacamole toast prawn spoon leaf salad
  1F955:
    name: a carrot
    description: An orange carrot lying at a slant, with a short green top.
    kinds: food vegetable skin
    words: carrot root leaf top stalk orange vegetable stem tuft tip end shadow green long pointed tilted
    also: greens point cone
    absent: rabbit soil garden soup cake grater bunny snowman
  1F345:
    name: a tomato
    description: A round red tomato with a green leafy top.
    kinds: food vegetable fruit skin
    words: tomato leaf top stalk stem red vegetable fruit crown ball circle shadow green round smooth ripe
    also: calyx sepal cap sphere
    absent: sauce ketchup seed salad juice garden slice pip pizza
  1F33D:
    name: corn
    description: A yellow ear of corn poking out of its green leaves.
    kinds: food vegetable
    words: corn sweetcorn maize cob corncob leaf yellow vegetable ear cereal plant husk tip green long rounded pointed tilted raw ripe
    also: mealie sheath
    absent: popcorn field hen flour butter scarecrow kernel grain silk
  1F966:
    name: broccoli
    description: A big dark green head of broccoli on a light green stalk.
    kinds: food vegetable
    words: broccoli plant floret head crown green vegetable stalk top stem trunk dark light round rounded bushy raw
    also: brassica calabrese greens
    absent: soup cheese plate saucepan garden fork leaf
  1F346:
    name: an aubergine
    description: A curved purple aubergine with a green cap.
    kinds: food vegetable fruit skin
    words: aubergine eggplant stalk stem cap purple vegetable top leaf shadow curve violet lilac green curved long rounded smooth
    also: brinjal calyx mauve
    absent: ratatouille courgette moussaka seed garden slice
  1F9C5:
    name: an onion
    description: A golden onion with lines down its skin, a pointed top and little roots.
    kinds: food vegetable skin
    words: onion shallot bulb root stem vegetable skin orange stalk tip top shoot stripe line shadow yellow golden brown round striped
    also: layer ball sprout
    absent: tear soup knife ring garlic soil leek
  1F956:
    name: a baguette
    description: A golden baguette lying at a slant, with four cuts in its crust.
    kinds: food
    words: baguette bread loaf stick roll crust cut end heel slash score line diagonal golden orange yellow beige brown long rounded baked crusty four
    also: slit notch mark stripe groove gash breadstick
    absent: crumb baker butter flour oven toast jam sandwich ham wheat slice
  1F950:
    name: a croissant
    description: A golden croissant, rolled and curved into an arch.
    kinds: food
    words: croissant pastry bread roll dough golden crescent crust horn end tip layer fold line arch curve breakfast orange yellow beige brown flaky rolled curved baked
    also: segment stripe ridge moon
    absent: coffee chocolate jam baker plate crumb butter bakery
  1F9C0:
    name: cheese
    description: A wedge of yellow cheese with six round holes.
    kinds: food
    words: cheese emmental swiss gruyère cheddar hole yellow wedge slice dairy piece chunk block portion rind circle corner edge orange round holey cut six
    also: emmenthal gouda hunk slab lump rectangle
    absent: mouse milk cow bread knife cracker rat grater
  1F373:
    name: a fried egg
    description: A fried egg in a grey frying pan, seen from above.
    kinds: food meal
    words: egg yolk pan skillet cookware white handle utensil metal rim circle breakfast yellow grey gray round fried cooked fry cook
    also: frying-pan frypan eggy sunny-side-up albumen saucepan
    absent: shell hen fire salt bacon spatula chick pepper butter oil stove toast
  1F355:
    name: a pizza
    description: A slice of cheese pizza topped with three red rounds.
    kinds: food meal
    words: pizza slice piece wedge portion cheese crust pepperoni dough base edge mozzarella tomato salami sausage topping triangle point circle yellow red orange golden round pointed triangular
    also: meat tip pie
    absent: olive mushroom oven box plate basil ham anchovy pineapple pepper
  1F354:
    name: a hamburger
    description: A burger in a bun with tomato, lettuce and cheese.
    kinds: food meal
    words: hamburger burger cheeseburger sandwich bun cheese lettuce tomato bread roll patty meat beef cheddar salad ketchup slice layer filling triangle orange golden red green yellow brown round
    also: beefburger bap leaf topping steak fast-food
    absent: fries soda sesame plate pickle onion seed bacon egg mustard
  1F35F:
    name: fries
    description: Yellow fries standing in a red carton.
    kinds: food meal
    words: fries chip potato carton box yellow red packet bag container holder cardboard portion stick snack rectangle golden long straight thin fried
    also: fry french-fries sleeve cup pack spud fast-food
    absent: ketchup mayonnaise salt burger fish fork sauce vinegar oil
  1F32D:
    name: a hot dog
    description: A red sausage in a long bun, with a squiggle of sauce.
    kinds: food meal
    words: hotdog hot-dog dog sandwich sausage bun mustard bread frankfurter wiener meat roll sauce ketchup zigzag squiggle wave line red orange golden beige long wavy
    also: frank weenie banger bratwurst fast-food
    absent: fries onion plate soda barbecue napkin pickle
  1F35D:
    name: spaghetti
    description: A white bowl of spaghetti, with a fork lifting a few strands.
    kinds: food meal
    words: spaghetti pasta noodle tagliatelle strand fork bowl plate crockery cutlery prong tine handle semicircle yellow white grey gray round long coiled lift twirl
    also: linguine ramen utensil spag
    absent: sauce tomato meatball cheese spoon knife bolognese parmesan chopstick meat
  1F357:
    name: a chicken drumstick
    description: A golden chicken drumstick with the white bone sticking out.
    kinds: food meal
    words: drumstick chicken leg thigh poultry bone meat turkey flesh skin piece end golden orange beige brown white oval roast cooked grilled fried
    also: drummer knuckle joint
    absent: feather wing beak fries plate oven sauce barbecue
  1F957:
    name: a salad
    description: A white bowl of green salad with three tomatoes.
    kinds: food meal vegetable
    words: salad lettuce leaf tomato starter bowl green crockery semicircle shadow red white grey gray round leafy curly raw full three
    also: greens dish
    absent: dressing fork oil cucumber egg crouton olive carrot spoon radish
  1F382:
    name: a cake
    description: A yellow two-tier cake with white icing and a cherry on top.
    kinds: food dessert
    words: cake gateau sponge tier layer cherry icing cream frosting sugar fruit stalk stem topping decoration wave rectangle yellow white red wavy iced two
    also: drip glaze level vanilla
    absent: candle flame present chocolate plate balloon birthday strawberry slice knife
  1F366:
    name: an ice cream
    description: A white swirl of ice cream in a yellow cone.
    kinds: food dessert
    words: ice-cream icecream ice cream vanilla cone swirl gelato soft-serve cornet cup tub wafer spiral twist tip rim white yellow orange frozen soft pointed
    also: whippy sundae whip softy whirl
    absent: spoon chocolate strawberry beach summer sprinkle scoop flake cherry
  1F369:
    name: a doughnut
    description: A yellow ring doughnut with golden icing and little white sprinkles.
    kinds: food dessert
    words: doughnut donut cake pastry dough hole icing sprinkle ring circle frosting glaze caramel drip sugar pearl dot topping decoration yellow orange golden white round glazed iced
    also: spot bead
    absent: coffee box plate jam oil pink
  1F36B:
    name: chocolate
    description: A bar of chocolate sticking out of its red wrapper.
    kinds: food dessert
    words: chocolate bar slab block square wrapper brown piece chunk cocoa candy confectionery wrapping paper packet packaging rectangle red rectangular wrapped open
    also: choc choccy chocky segment sleeve
    absent: nut cup egg cake mousse cow milk foil almond
  1F36A:
    name: a cookie
    description: A round brown cookie dotted with chocolate chips.
    kinds: food dessert
    words: cookie biscuit dough chip chocolate round chunk piece dot spot edge circle disc brown golden bumpy baked seven
    also: bickie biccy bikkie choc
    absent: milk oven crumb jar plate glass nut bite
  1F9C1:
    name: a cupcake
    description: A small cake in a blue case, topped with pink icing and colourful sprinkles.
    kinds: food dessert
    words: cupcake cake muffin sponge cream icing sprinkle pink buttercream frosting sugar topping decoration case wrapper liner paper cup swirl spiral tip blue brown yellow green red purple orange colourful colorful
    also: fairy-cake bun jimmies confetti whirl
    absent: candle cherry spoon plate oven birthday strawberry
