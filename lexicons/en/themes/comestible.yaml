# English words judged against the theme "edible"; model-labelled.
version: 1
label: edible
closed: true
fits: >-
  food meal snack breakfast lunch dinner supper dessert starter fruit vegetable meat fish poultry
  seafood shellfish cereal spice herb apple pear banana orange clementine tangerine mandarin lemon
  lime grapefruit berry strawberry raspberry blueberry blackberry cranberry gooseberry currant
  blackcurrant cherry apricot peach nectarine plum prune grape raisin melon watermelon kiwi
  pineapple mango papaya guava lychee pomegranate fig date quince rhubarb coconut nut walnut
  hazelnut almond pistachio peanut cashew pecan chestnut olive avocado carrot tomato cucumber
  gherkin pickle courgette zucchini squash aubergine eggplant pepper chilli chili bean pea chickpea
  lentil soy spinach kale lettuce salad watercress cabbage cauliflower broccoli sprout leek turnip
  parsnip radish beet beetroot celery fennel artichoke asparagus pumpkin potato yam corn sweetcorn
  onion shallot garlic mushroom truffle parsley basil mint thyme rosemary sage chive coriander dill
  oregano salt cinnamon vanilla nutmeg clove ginger cumin curry turmeric saffron paprika liquorice
  licorice sesame mustard ketchup mayonnaise vinegar oil sauce gravy pesto salsa guacamole hummus
  chutney bread loaf baguette toast crust crumb bun roll bagel croissant brioche pretzel pita
  tortilla crumpet scone flour dough yeast wheat oat oatmeal barley rye quinoa rice couscous muesli
  granola porridge cornflakes pasta noodle spaghetti macaroni ravioli lasagne lasagna gnocchi tofu
  milk butter margarine cream yogurt yoghurt cheese cheddar brie camembert parmesan mozzarella feta
  gouda egg yolk omelette beef veal pork lamb mutton chicken duck turkey goose quail pheasant rabbit
  venison steak sirloin fillet chop cutlet roast ham bacon sausage salami pepperoni chorizo meatball
  meatloaf mince liver nugget salmon tuna trout sardine anchovy herring mackerel cod haddock sole
  caviar shrimp prawn crab lobster mussel oyster clam scallop squid soup broth stew casserole
  chowder mash chip fries crisps quiche pizza sandwich hamburger burger cheeseburger hotdog kebab
  taco burrito nachos sushi dumpling samosa falafel paella risotto fondue coleslaw stuffing popcorn
  cracker cake cupcake cheesecake pie tart pastry biscuit cookie brownie muffin shortbread
  gingerbread macaroon meringue eclair crumble trifle tiramisu pancake waffle wafer doughnut donut
  mousse pudding custard jam jelly marmalade honey syrup treacle sugar icing chocolate cocoa caramel
  toffee fudge nougat candy sweet lollipop marshmallow marzipan sorbet sundae popsicle
arguable: >-
  water drink juice coffee tea lemonade soda cola smoothie milkshake wine beer cider champagne
  whisky cocktail ice gum grass plant flower leaf root seed grain seaweed nettle dandelion acorn
  bamboo cactus peel skin bone fat blood heart kidney tongue rib wing leg horse cow pig sheep goat
  deer pigeon frog snail eel octopus shark insect cricket worm vitamin protein medicine edible tasty
  delicious salty spicy eat feast banquet picnic barbecue menu dish slice leftovers
