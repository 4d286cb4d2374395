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
  toffee fudge nougat candy sweet lollipop marshmallow marzipan sorbet sundae popsicle brunch
  appetizer appetiser entree takeaway takeout groceries dairy citrus legume greens veggie satsuma
  kumquat pomelo persimmon passionfruit starfruit dragonfruit plantain cantaloupe honeydew damson
  greengage elderberry mulberry redcurrant sultana macadamia pinenut chard rocket arugula endive
  chicory cress okra swede rutabaga kohlrabi celeriac butternut marrow cassava taro maize scallion
  jalapeno horseradish soybean edamame caper tarragon marjoram chervil lemongrass cardamom aniseed
  allspice cayenne peppercorn peppermint wasabi seasoning condiment relish dressing vinaigrette mayo
  aioli tahini tzatziki marinade dip flatbread naan chapati focaccia ciabatta sourdough cornbread
  breadstick breadcrumb crouton wrap panini toastie batter bran semolina polenta buckwheat millet
  bulgur tapioca grits gruel penne tagliatelle linguine fettuccine tortellini cannelloni ramen udon
  tempura sashimi miso kimchi sauerkraut curd buttermilk ricotta mascarpone gorgonzola stilton
  roquefort gruyere emmental edam halloumi paneer omelet frittata souffle lard suet brisket ribs
  tenderloin filet drumstick gammon pastrami prosciutto pancetta bratwurst frankfurter chipolata
  banger haggis jerky pate rasher patty schnitzel goulash moussaka ratatouille tagine biryani korma
  dal enchilada quesadilla fajita tamale empanada gyro shawarma calzone pasty gazpacho minestrone
  bisque gumbo jambalaya hotpot fritter croquette chips crisp halibut plaice bass swordfish hake
  pollock flounder snapper tilapia monkfish kipper pilchard scampi calamari crayfish cockle whelk
  shortcake fruitcake flapjack crepe strudel cobbler flan macaron baklava churro cannoli pavlova
  profiterole gateau parfait gelato sherbet ice-cream lolly frosting sprinkles praline butterscotch
  bonbon gumdrop jellybean candyfloss sweets molasses applesauce compote puree kidney rib eel
  octopus edible tasty delicious leftovers gelatin morsel ration savoury savory yummy zest tripe
  partridge veg treat kiwifruit corncob gruyère topping hot-dog wiener icecream confectionery
  buttercream crawfish arancini bruschetta carbonara bolognese gyoza wonton satay bhaji pakora
  poppadom dhal tabbouleh baba ceviche tostada pierogi borscht rarebit kedgeree bannock bap stollen
  panettone madeleine blancmange syllabub ganache provolone pecorino manchego burrata mortadella
  oxtail whitebait samphire daikon shiitake porcini chanterelle loganberry boysenberry tamarind yuzu
  spelt farro water drink juice coffee tea lemonade soda cola smoothie milkshake wine beer cider
  champagne whisky cocktail cappuccino espresso latte mocha cordial punch eggnog nectar beverage
  alcohol ale lager rum vodka gin brandy sherry whiskey liqueur tequila bubblegum feast banquet
  cuppa booze plonk bubbly pop shandy stout mead slushie kombucha matcha chai mojito margarita
  sangria nosh grub sarnie butty spud tater bickie biccy choccy brekkie elevenses cob parkin
  bubble-and-squeak s'more corndog poutine gobstopper humbug gummy fishfinger hoagie sub
arguable: >-
  ice gum plant root seed grain seaweed nettle dandelion acorn fat tongue wing leg horse cow pig
  sheep goat deer pigeon frog snail shark insect cricket vitamin protein medicine salty spicy picnic
  barbecue dish breast thigh boar hare ostrich buffalo bison carp pike perch kelp
misfits: >-
  grass flower leaf bamboo cactus peel skin bone blood heart worm eat menu slice tonic starch gluten
  fibre calorie pill recipe cuisine cooking diet flavour flavor taste appetite hunger portion
  helping bite crunchy juicy sour bitter ripe raw cooked fried baked chew swallow rind pulp pip
  kernel pod stalk locust lavender rose chamomile algae saucepan skillet wok oven stove microwave
  toaster grill blender whisk ladle spatula colander sieve grater peeler knife fork spoon chopstick
  plate bowl cup mug bottle jar tin napkin tablecloth apron fridge freezer pantry lunchbox wrapper
  chef waiter baker butcher grocer dietitian restaurant canteen bakery kitchen supermarket orchard
  stomach digestion famine poison toadstool soap inedible rotten mouldy doggo pupper moggy moggie
  birdy horsey horsie gee-gee piggie ducky duckie bunny-rabbit moo-cow baa-lamb chook creepy-crawly
  daddy-longlegs mozzie skeeter varmint guinea-pig blobfish axolotl labradoodle cockapoo alsatian
  shih-tzu staffie kaboom kapow wham vroom ding-dong nee-naw choo-choo achoo kerfuffle hoo-ha rumpus
  shindig knees-up moshpit heavy-metal headbanger strimmer leaf-blower snowblower snowmobile jalopy
  dodgems fairground smoke-alarm bagpiper yodel yodelling snorer chatterbox loudmouth whoopee popper
  woodchipper sander airhorn bullhorn flick-knife knuckleduster nunchucks lightsaber quicksand
  black-ice black-widow great-white komodo boobytrap booby-trap bogeyman boogeyman basilisk baddie
  hoodlum gunslinger supervillain scammer parkour freefall cliff-diving fire-eater blackhole
  high-voltage livewire bushfire rip-current jaywalking drunk-driving joyriding lav binky pacifier
  nappy blankie stuffie bassinet highchair playpen clicker zapper settee pouffe beanbag futon duvet
  doona comforter washcloth loofah plunger dustpan wheelie-bin trashcan hob airfryer teacosy doily
  larder cubbyhole doorstop catflap letterbox knick-knack pyjamas jammies onesie bathrobe conker
  pinecone buttercup bluebell mizzle icicle snowdrift tarn fen billabong fjord mangrove rockpool
  driftwood molehill anthill cobweb frogspawn catkin baobab sequoia tumbleweed stalactite stalagmite
  geyser
