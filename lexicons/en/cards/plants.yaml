# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  plant: vegetation nature flora greenery green black
  flower: petal bloom blossom head stem stalk leaf floral
  tree: trunk foliage top treetop big tall
kinds_also:
  flower: floret foliage
  tree: wood timber
kinds_absent:
  plant: pot soil garden root gardener
  flower: butterfly bee pollen florist
  tree: bird nest squirrel grass axe
faces:
  1F339:
    name: a rose
    description: An open red rose on a thin stem, with one green leaf.
    kinds: plant flower
    words: rose bud rosebud centre center flower petal stem leaf red spiral swirl curve round open thin
    also: whorl
    absent: thorn vase bouquet perfume love garden bee ribbon valentine
  1F33B:
    name: a sunflower
    description: A flower with eight pointed yellow petals and two green leaves.
    kinds: plant flower
    words: sunflower daisy centre center middle flower petal stem leaf yellow circle star orange round pointed open eight
    also: disc point
    absent: oil field bee vase bouquet soil seed
  1F337:
    name: a tulip
    description: An orange tulip leaning slightly, beside a long green leaf.
    kinds: plant flower
    words: tulip bud curve tip orange flower petal stem leaf yellow long thin pointed oval tilted curved
    also: crocus
    absent: bulb vase bouquet windmill garden spring Holland
  1F333:
    name: a tree
    description: A tree with rounded green foliage on a thin forked trunk.
    kinds: plant tree
    words: tree oak deciduous leaf branch trunk green twig bough fork wood crown canopy shadow round rounded leafy bushy forked thin
    also: limb sapling stem
    absent: root fruit bird nest forest apple flower bark acorn
  1F332:
    name: a fir tree
    description: A pointed green fir tree with three tiers of branches.
    kinds: plant tree
    words: fir pine spruce conifer evergreen tree trunk branch green needle point tip tier layer wood triangle pointed triangular straight symmetrical
    also: zigzag cone bough
    absent: christmas tinsel bauble star snow present forest pinecone
  1F334:
    name: a palm tree
    description: A palm tree with a thin curved trunk and five big green fronds.
    kinds: plant tree
    words: palm frond leaf branch stem tree trunk green crown curve curved leaning thin pointed tropical exotic five
    absent: coconut beach island sand sun sea date hammock oasis
  1F335:
    name: a cactus
    description: A tall green cactus with two arms, bristling with spines.
    kinds: plant
    words: cactus saguaro succulent spine spike plant green arm prickle thorn needle branch trunk stem line prickly spiky rounded straight big tall
    also: prick barb limb
    absent: desert sand pot flower sun leaf cowboy
  1F344:
    name: a mushroom
    description: A mushroom with a white-spotted red cap on a pale grey stalk.
    words: mushroom toadstool fungus agaric cap stalk spot red top head stem dot patch circle dome shadow nature white grey gray black round oval spotted poisonous toxic
    also: shroom fungi spotty polka
    absent: forest moss basket gnome grass omelette gill autumn fairy snail
  1F340:
    name: a four-leaf clover
    description: A green clover with four heart-shaped leaves on a thin stem.
    kinds: plant
    words: clover shamrock four-leaf leaf leaflet stem green plant four petal foliage stalk heart weed charm cross curve rounded curved thin
    also: lobe
    absent: luck meadow ladybird flower leprechaun rainbow Ireland
