# What a card of our deck may show although it does not list it, in English; model-written.
# Such a word goes to the table, unless the card has it under `absent`.
version: 1
# They make a pet name or an adjective of a listed word.
suffixes: y ie ey let ling ed ing ish
anywhere: >-
  outline edge border end tip point corner angle side top bottom middle centre center base surface
  line curve arc bump dip shadow shade highlight silhouette shape colour color light dark pale
  bright big small large little long short wide narrow thick thin flat straight tilted slanted
  vertical horizontal smooth pointed pointy rounded curved drawing picture
# A card that lists the key may show these: its details, its shades and its varieties.
beside:
  red: scarlet crimson ruby maroon burgundy vermilion reddish coral
  blue: azure turquoise cyan navy indigo aqua teal bluish
  green: lime khaki emerald olive greenish
  yellow: gold golden blond amber ochre yellowish
  orange: amber ginger tawny copper ochre tan
  brown: tan beige chestnut bronze tawny khaki brownish
  grey: silver slate charcoal greyish
  white: cream ivory snowy
  pink: rosy magenta fuchsia salmon
  purple: mauve lilac violet lavender indigo
  round: circle disc disk ball sphere circular spherical ring oval orb
  stripe: streak band bar
  dot: spot speck speckle fleck blob
  animal: >-
    male female specimen species organism anatomy limb skin neck throat nape skull forehead face
    mouth jaw belly tummy stomach back flank rear torso waist muscle wild pet carnivore herbivore
    omnivore predator vertebrate invertebrate profile beast
  insect: >-
    arthropod exoskeleton carapace shell segment mandible palp joint knee foot thigh horn pest
  mammal: >-
    withers fetlock pastern heel ankle wrist toe finger pad paw hoof nail loin abdomen rib forearm
    arm hand joint backbone lip jowl chops temple brow scruff ungulate leather
  bird: >-
    quill pinion plume down wingtip wingspan mandible crop gullet spur claw talon toe thigh
    drumstick knee ankle shin shoulder poultry
  reptile: snout jaw hide underbelly
  fin: pectoral caudal dorsal pelvic beak mouth jaw gill underbelly blubber
  eye: eyelid lid pupil iris eyeball socket peeper
  mouth: lip gob jaw smile smirk grin pout chops
  nose: nostril snout conk schnoz snoot
  ear: lug lughole lobe earlobe
  face: temple cheek cheekbone jaw chin forehead brow complexion feature visage
  hair: lock mop mane hairdo haircut fringe bangs parting wig curl tress
  person: >-
    man woman girl boy guy lady gentleman adult bloke chap dude body neck throat collarbone bust
    torso trunk belly waist hip bicep elbow wrist forearm fist ankle heel calf muscle
  clothing: >-
    collar neckline seam hem pleat fold cuff lining cotton wool silk linen velvet top shirt jumper
    sweater jersey jacket tunic blouse uniform garb
  shoe: upper insole outsole eyelet tongue toecap instep arch stitching
  dog: labrador retriever shepherd alsatian terrier greyhound beagle boxer shiba dingo
  cat: tabby
  horse: mustang bronco charger yearling hack
  cow: hereford ayrshire guernsey
  fish: bream tuna mackerel trout carp perch sardine
  snake: mamba asp
  plant: shoot sprout sprig twig bud vein blade seedling organism
  flower: sepal calyx stamen pistil bud corolla posy
  tree: bark limb crown canopy fork hardwood beech maple elm ash sycamore
  fruit: flesh pulp peel rind zest calyx sepal vein berry snack dessert
  vegetable: flesh peel greens crop ingredient
  food: >-
    ingredient portion serving helping piece bit slice morsel mouthful dish meal snack lunch dinner
    supper breakfast treat junk filling topping crust dough
  cake: sponge batter filling fondant marzipan pastry
  cheese: edam jarlsberg
  bowl: container vessel rim basin china ceramic porcelain
  two-wheeler: handlebar grip fork footrest
  dragon: claw talon mane
  vehicle: >-
    machine motor engine bodywork chassis frame shell cab cabin cockpit roof floor nose tail front
    rear wing bonnet hood grille bumper fender sill door window pillar boot trunk tank taillight
    indicator lamp suspension paint paintwork steel iron aluminium plastic
  wheel: axle hub hubcap rim tread alloy
  boat: keel deck stern port starboard gunwale railing boom rigging waterline
  plane: flap aileron elevator cockpit airframe
  building: >-
    gable ridge eaves cornice lintel threshold doorstep porch doorway doorframe sill windowsill pane
    storey floor attic loft foundation plaster concrete stone cement masonry wing annex property
    premises
  mountain: ridge crest spur foothill escarpment ravine precipice ledge mound massif foot granite
  sea: breaker current lagoon bay liquid
  water: liquid drop
  sand: grain ground land
  fire: blaze spark flare glow
  object: >-
    thing item thingy article accessory utensil gadget piece body head foot stand support frame
    structure handle shaft stem bar rod tube rim opening slot hole notch plastic metal
  instrument: body mechanism key
  furniture: rail post slat plank frame padding cover velvet leather foam
  metal: steel iron aluminium aluminum chrome alloy tin
  wood: plank oak pine mahogany lumber
  glass: pane crystal transparent clear
  fabric: cloth material textile cotton nylon fold seam
