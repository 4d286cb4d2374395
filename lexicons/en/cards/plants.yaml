# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  plant: vegetation nature flora greenery green black
  flower: petal bloom blossom head stem stalk leaf floral
  tree: trunk foliage top treetop big tall
faces:
  1F339:
    name: a rose
    description: An open red rose on a thin stem, with one green leaf.
    kinds: plant flower
    words: rose bud rosebud centre center spiral swirl curve red round open thin
    absent: thorn vase bouquet perfume love garden bee
  1F33B:
    name: a sunflower
    description: A flower with eight pointed yellow petals and two green leaves.
    kinds: plant flower
    words: sunflower daisy centre center middle circle star yellow orange round pointed open eight
    absent: oil field bee vase bouquet soil
  1F337:
    name: a tulip
    description: An orange tulip leaning slightly, beside a long green leaf.
    kinds: plant flower
    words: tulip bud curve tip orange yellow long thin pointed oval tilted curved
    absent: bulb vase bouquet windmill garden spring
  1F333:
    name: a tree
    description: A tree with rounded green foliage on a thin forked trunk.
    kinds: plant tree
    words: tree oak deciduous leaf branch twig bough fork wood crown canopy shadow round rounded leafy bushy forked thin
    absent: root fruit bird nest forest apple flower
  1F332:
    name: a fir tree
    description: A pointed green fir tree with three tiers of branches.
    kinds: plant tree
    words: fir pine spruce conifer evergreen branch needle point tip tier layer wood triangle pointed triangular straight symmetrical
    absent: christmas tinsel bauble star snow present forest
  1F334:
    name: a palm tree
    description: A palm tree with a thin curved trunk and five big green fronds.
    kinds: plant tree
    words: palm frond leaf branch stem crown curve curved leaning thin pointed tropical exotic five
    absent: coconut beach island sand sun sea date
  1F335:
    name: a cactus
    description: A tall green cactus with two arms, bristling with spines.
    kinds: plant
    words: cactus saguaro succulent spine spike prickle thorn needle arm branch trunk stem line prickly spiky rounded straight big tall
    absent: desert sand pot flower sun leaf
  1F344:
    name: a mushroom
    description: A mushroom with a white-spotted red cap on a pale grey stalk.
    words: mushroom toadstool fungus agaric cap top head stalk stem spot dot patch circle dome shadow nature red white grey gray black round oval spotted poisonous toxic
    absent: forest moss basket gnome grass omelette gill
  1F340:
    name: a four-leaf clover
    description: A green clover with four heart-shaped leaves on a thin stem.
    kinds: plant
    words: clover shamrock four-leaf leaf leaflet petal foliage stem stalk heart weed charm cross curve four rounded curved thin
    absent: luck meadow ladybird flower leprechaun rainbow
