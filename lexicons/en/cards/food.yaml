# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  food: edible black
  fruit: produce fresh
  vegetable: veg veggie produce fresh
  skin: peel whole raw
  meal: dish lunch dinner savoury savory
  dessert: sweet treat snack pudding sugary
faces:
  1F34E:
    name: an apple
    description: A red apple with a stalk and a small green leaf.
    kinds: food fruit skin
    words: apple stalk stem leaf dimple shadow snack red green round smooth ripe
    absent: pip seed core worm tree pie cider juice
  1F350:
    name: a pear
    description: A green pear leaning to one side, with a small stalk.
    kinds: food fruit skin
    words: pear stalk stem shadow curve snack green round rounded curved tilted smooth
    absent: leaf pip seed tree core juice
  1F34C:
    name: a banana
    description: A curved yellow banana, still in its skin.
    kinds: food fruit skin
    words: banana stalk stem end tip line curve crescent shadow snack yellow orange curved bent long ripe tropical
    absent: monkey tree bunch leaf slice milkshake
  1F353:
    name: a strawberry
    description: A red strawberry dotted with seeds, under a green leafy top.
    kinds: food fruit
    words: strawberry berry seed pip dot spot leaf top hull stalk stem tip heart shadow red green pointed ripe whole
    absent: cream jam tart sugar basket flower
  1F352:
    name: cherries
    description: Two red cherries joined by their stalks, with a green leaf.
    kinds: food fruit skin
    words: cherry berry stalk stem leaf pair two ball circle shadow red green round smooth ripe
    absent: stone pit tree pie cake jam
  1F347:
    name: grapes
    description: A bunch of ten purple grapes hanging from a stem.
    kinds: food fruit skin
    words: grape bunch cluster berry stem stalk branch vine tendril ball circle triangle shadow purple violet lilac round ripe ten
    absent: wine leaf pip juice vineyard bottle
  1F349:
    name: a watermelon
    description: A slice of red watermelon with black seeds and a green rind.
    kinds: food fruit
    words: watermelon melon slice wedge piece seed pip dot flesh pulp rind skin peel edge semicircle half red pink green cut curved juicy
    absent: knife plate summer juice leaf sun
  1F34D:
    name: a pineapple
    description: A brown pineapple topped with a tuft of pointed green leaves.
    kinds: food fruit skin
    words: pineapple leaf tuft crown top rind spike shadow brown green oval pointed spiky exotic tropical
    absent: slice ring juice palm island pizza
  1F34B:
    name: a lemon
    description: An oval yellow lemon with a small bump at each end.
    kinds: food fruit skin
    words: lemon citrus rind zest end tip bump shadow yellow orange oval round smooth ripe
    absent: juice pip leaf slice lemonade tree
  1F34A:
    name: an orange
    description: A round orange with a small stalk and a green leaf.
    kinds: food fruit skin
    words: orange tangerine mandarin clementine satsuma citrus rind zest leaf stalk stem dot ball circle shadow yellow green round ripe
    absent: juice segment pip pulp tree glass
  1F351:
    name: a peach
    description: A pink peach with a crease down one side and two green leaves.
    kinds: food fruit skin
    words: peach nectarine apricot leaf stalk stem crease groove line tip heart shadow pink green round ripe
    absent: stone pit tree juice syrup jam orchard
  1F95D:
    name: a kiwi
    description: A green slice of kiwi, its star-shaped centre ringed with black seeds.
    kinds: food fruit
    words: kiwi kiwifruit slice half flesh pulp seed pip dot core centre center middle star circle disc green round cut exotic
    absent: fuzz spoon bird leaf knife juice
  1F951:
    name: an avocado
    description: Half a green avocado, with its big brown stone.
    kinds: food fruit vegetable
    words: avocado stone pit seed flesh pulp skin half ball circle green brown round oval cut open raw
    absent: guacamole toast prawn spoon leaf salad
  1F955:
    name: a carrot
    description: An orange carrot lying at a slant, with a short green top.
    kinds: food vegetable skin
    words: carrot root leaf top stalk stem tuft tip end shadow orange green long pointed tilted
    absent: rabbit soil garden soup cake grater
  1F345:
    name: a tomato
    description: A round red tomato with a green leafy top.
    kinds: food vegetable fruit skin
    words: tomato leaf top stalk stem crown ball circle shadow red green round smooth ripe
    absent: sauce ketchup seed salad juice garden
  1F33D:
    name: corn
    description: A yellow ear of corn poking out of its green leaves.
    kinds: food vegetable
    words: corn sweetcorn maize cob corncob ear cereal plant grain kernel leaf husk tip yellow green long rounded pointed tilted raw ripe
    absent: popcorn field hen flour butter scarecrow
  1F966:
    name: broccoli
    description: A big dark green head of broccoli on a light green stalk.
    kinds: food vegetable
    words: broccoli plant floret head crown top stalk stem trunk green dark light round rounded bushy raw
    absent: soup cheese plate saucepan garden fork
  1F346:
    name: an aubergine
    description: A curved purple aubergine with a green cap.
    kinds: food vegetable fruit skin
    words: aubergine eggplant stalk stem cap top leaf shadow curve purple violet lilac green curved long rounded smooth
    absent: ratatouille courgette moussaka seed garden slice
  1F9C5:
    name: an onion
    description: A golden onion with lines down its skin, a pointed top and little roots.
    kinds: food vegetable skin
    words: onion shallot bulb root stem stalk tip top shoot stripe line shadow orange yellow golden brown round striped
    absent: tear soup knife ring garlic soil
  1F956:
    name: a baguette
    description: A golden baguette lying at a slant, with four cuts in its crust.
    kinds: food
    words: baguette bread loaf stick roll crust end heel cut slash score line diagonal golden orange yellow beige brown long rounded baked crusty four
    absent: crumb baker butter flour oven toast jam
  1F950:
    name: a croissant
    description: A golden croissant, rolled and curved into an arch.
    kinds: food
    words: croissant pastry bread roll dough crust crescent horn end tip layer fold line arch curve breakfast golden orange yellow beige brown flaky rolled curved baked
    absent: coffee chocolate jam baker plate crumb
  1F9C0:
    name: cheese
    description: A wedge of yellow cheese with six round holes.
    kinds: food
    words: cheese emmental swiss gruyère cheddar dairy wedge piece chunk slice block portion hole rind circle corner edge yellow orange round holey cut six
    absent: mouse milk cow bread knife cracker
  1F373:
    name: a fried egg
    description: A fried egg in a grey frying pan, seen from above.
    kinds: food meal
    words: egg yolk pan skillet cookware utensil handle metal rim circle breakfast yellow white grey gray round fried cooked fry cook
    absent: shell hen fire salt bacon spatula
  1F355:
    name: a pizza
    description: A slice of cheese pizza topped with three red rounds.
    kinds: food meal
    words: pizza slice piece wedge portion dough base crust edge cheese mozzarella tomato pepperoni salami sausage topping triangle point circle yellow red orange golden round pointed triangular
    absent: olive mushroom oven box plate basil
  1F354:
    name: a hamburger
    description: A burger in a bun with tomato, lettuce and cheese.
    kinds: food meal
    words: hamburger burger cheeseburger sandwich bun bread roll patty meat beef cheese cheddar lettuce salad tomato ketchup slice layer filling triangle orange golden red green yellow brown round
    absent: fries soda sesame plate pickle onion
  1F35F:
    name: fries
    description: Yellow fries standing in a red carton.
    kinds: food meal
    words: fries chip potato carton box packet bag container holder cardboard portion stick snack rectangle yellow golden red long straight thin fried
    absent: ketchup mayonnaise salt burger fish fork
  1F32D:
    name: a hot dog
    description: A red sausage in a long bun, with a squiggle of sauce.
    kinds: food meal
    words: hotdog hot-dog dog sandwich sausage frankfurter wiener meat bun bread roll sauce mustard ketchup zigzag squiggle wave line red orange golden beige long wavy
    absent: fries onion plate soda barbecue napkin
  1F35D:
    name: spaghetti
    description: A white bowl of spaghetti, with a fork lifting a few strands.
    kinds: food meal
    words: spaghetti pasta noodle tagliatelle strand bowl plate crockery fork cutlery prong tine handle semicircle yellow white grey gray round long coiled lift twirl
    absent: sauce tomato meatball cheese spoon knife
  1F357:
    name: a chicken drumstick
    description: A golden chicken drumstick with the white bone sticking out.
    kinds: food meal
    words: drumstick chicken leg thigh poultry turkey meat bone flesh skin piece end golden orange beige brown white oval roast cooked grilled fried
    absent: feather wing beak fries plate oven sauce
  1F957:
    name: a salad
    description: A white bowl of green salad with three tomatoes.
    kinds: food meal vegetable
    words: salad lettuce leaf tomato starter bowl crockery semicircle shadow green red white grey gray round leafy curly raw full three
    absent: dressing fork oil cucumber egg crouton
  1F382:
    name: a cake
    description: A yellow two-tier cake with white icing and a cherry on top.
    kinds: food dessert
    words: cake gateau sponge tier layer icing frosting cream sugar cherry fruit stalk stem topping decoration wave rectangle yellow white red wavy iced two
    absent: candle flame present chocolate plate balloon
  1F366:
    name: an ice cream
    description: A white swirl of ice cream in a yellow cone.
    kinds: food dessert
    words: ice-cream icecream ice cream vanilla gelato soft-serve cone cornet cup tub wafer swirl spiral twist tip rim white yellow orange frozen soft pointed
    absent: spoon chocolate strawberry beach summer sprinkle
  1F369:
    name: a doughnut
    description: A yellow ring doughnut with golden icing and little white sprinkles.
    kinds: food dessert
    words: doughnut donut cake pastry dough hole ring circle icing frosting glaze caramel drip sugar sprinkle pearl dot topping decoration yellow orange golden white round glazed iced
    absent: coffee box plate jam oil pink
  1F36B:
    name: chocolate
    description: A bar of chocolate sticking out of its red wrapper.
    kinds: food dessert
    words: chocolate bar slab block square piece chunk cocoa candy confectionery wrapper wrapping paper packet packaging rectangle brown red rectangular wrapped open
    absent: nut cup egg cake mousse cow
  1F36A:
    name: a cookie
    description: A round brown cookie dotted with chocolate chips.
    kinds: food dessert
    words: cookie biscuit dough chip chocolate chunk piece dot spot edge circle disc brown golden round bumpy baked seven
    absent: milk oven crumb jar plate glass
  1F9C1:
    name: a cupcake
    description: A small cake in a blue case, topped with pink icing and colourful sprinkles.
    kinds: food dessert
    words: cupcake cake muffin sponge cream buttercream icing frosting sprinkle sugar topping decoration case wrapper liner paper cup swirl spiral tip pink blue brown yellow green red purple orange colourful colorful
    absent: candle cherry spoon plate oven birthday
