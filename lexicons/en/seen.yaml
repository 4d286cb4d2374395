# Which words can name something seen in a picture; model-labelled.
version: 1
# Every noun or adjective from this frequency up, per million words, was considered.
considered_from: 5.0
words: >-
  abbey accessory actor actress admiral adult aerial aircraft airplane airport airship aisle alarm
  album alcohol alien alley alphabet altar aluminium aluminum amber ambulance ammunition anchor
  android angel angle animal ankle ant antenna apartment apparel apple appliance arc arcade arch
  archbishop archer architect arena ark arm armament armed armor armour army arrow artillery artist
  artwork ash asleep athlete atlas atom attraction auburn aurora automobile avenue axe baby back
  backpack backyard bacon bacteria badge bag baggage bait baker balcony bald ball balloon banana
  band bank banner bar barber bark barn baroness barrel barrier base baseball basement basin basket
  basketball bass bastion bat bath bathroom batter battery battlefield battlement battleship bay
  beach beacon beam bean bear beard beast bed bedroom bee beef beer bell belly belt bench bent
  berry bible bicycle bike bikini bill billboard billy bin bird bishop black blade blanket block
  blonde blood bloom blue board boat bob body boiler bolt bomb bomber bone book boot booth border
  bot bottle bottom boulder boulevard bow bowl bowling box boxer boxing boy bra brace bracelet
  bracket brain brake branch brass bread breakfast breast brick bride bridge bright broken bronze
  brook brown brush bubble buck bucket bud buddha buffalo bug builder building bull bullet bump
  bunch bundle bunny burger burnt bus bush businessman butcher butler butter butterfly button cab
  cabin cabinet cable cafe cage cake calendar calf camera camp camping canal candle candy cane
  cannon canvas canyon cap cape capsule captain car card cardinal cargo carnation carnival
  carpenter carpet carriage cart carved case cash casino castle cat catalog catalogue cathedral
  cattle cavalry cave cavity cd cedar ceiling cell cement cemetery center centre ceramic cereal
  chain chair chamber champagne chapel chart cheek cheese chef cherry chess chest chick chicken
  child chili chin china chip chocolate choir chrome church cigarette cinema cinnamon circle
  circuit circular circus city classroom clay cliff clinic clip clock closed closet cloth clothes
  clothing cloud clown club cluster coach coal coast coat cock cocktail coconut cod coffee coffin
  coil coin cola collar college color colored colorful colour coloured column comic compartment
  compass computer concrete condensation condiment conductor cone console constable constellation
  container continent controller convoy cook cookie cooler cop copper coral cord core cork corn
  corner corpse corridor costume cottage cotton couch counter countryside couple court cover cow
  cowboy crab crack cracked crane cream creature creek crew cricket crop cross crossed crossing
  crow crowd crown crust crystal cub cube cubic cup curb curl curry curtain curve curved cutter
  cycling cylinder dad daddy dairy daisy dam dancer dark darkness dawn daylight debris deck
  decorated decoration deer deity demon den dentist desert desk desktop dessert detective device
  devil diagram dial diamond diary dice dictionary die digit dinner dinosaur diploma dirt dirty
  disc disguise dish disk ditch diving dock doctor document doe dog doll dollar dolphin dome door
  dot dough dragon drain drake drawer drawing dress drill drink driver drone drop drum duchess duck
  dust dvd dwarf dwelling eagle ear earth eclipse edge egg elbow elderly electricity electronics
  elephant elevator embankment emperor engine entrance envelope equipment eruption escarpment
  exhaust exit explorer explosion explosive eye eyebrow fabric face factory fairy falcon family fan
  farm farmer fat father feast feather fence ferry field fig fighter figure filament fin finger
  fire firearm firework fish fisher fishing fist flag flagship flame flash flat fleet flesh flint
  floating flood floor flora floral flour flower fluid fly foam fog foil fold folded folder food
  foot football forehead forest forge fork fort fortification fortress fossil fountain fox fragment
  frame fridge fried fringe frog frost frozen fruit fry fur furniture galaxy gallery garage garbage
  garden garlic garment gate gateway gauge gear gel gem gentleman ghost giant gift ginger girl
  glass glasses globe glove glow glowing glue goal goalkeeper goat goddess gold golden golf goose
  gown grain grandfather grandma grandmother grandpa granite grape graph grass grave gravel gray
  green greenhouse grey grid griffin grill grilled grip grocery groove ground grove guard guitar
  gulf gum gun gunship gym hail hair haircut hairy hall hallway halo ham hammer hand handle harbor
  harbour hardware harness hat hatch hawk hay head headphone heart hedge heel helicopter helmet
  herb herd hero hide highland highway hill hip hockey hole hollow holly home honey hood hook
  horizon horizontal horn horse hose hospital hotel house hub hull human hunter hurricane hut ice
  icon illumination illustration infant ink inn insect instrument intersection iris iron island
  isle ivory ivy jack jacket jade jail jam jar jaw jay jean jeans jeep jelly jersey jet jewellery
  jewelry joker journal journalist judge juice jumper junction jungle junk key keyboard kid king
  kitchen kitty knee knife knight knot lab label laboratory lace lad ladder lady lake lamb lamp
  lance land landscape lane lap laptop laser laundry lava lawn lawyer layer lead leaf leather leg
  lego lemon lens letter library lid lift ligament light lighter lighting lightning lily limb lime
  limestone line liner lining lion lip liquid litter liver livestock lobby lock locker lodge log
  logo longship loop lotion lounge luggage lump lunch lung machine machinery magazine magnet maid
  maiden mail makeup mall mama mammal man manor mansion manuscript map maple marble marina marker
  market marketplace marsh mask mason mat match meal meat mechanic mechanism medal medicine
  membrane menu merchant mesh metal metallic meter metro mic microphone microwave milk mill mine
  miner mineral mint mirror missile mold mom mommy money monitor monk monkey monster monument moon
  mortar mosque moss mother motor motorcycle mount mountain mouse mouth mud mug mum muscle museum
  mushroom musician nail naked narrow nature navy neck necklace needle nest net newborn newspaper
  night ninja noodle nose notch note notebook nude number nurse nursery nut oak observatory ocean
  office officer oil olive onion opening orange orchestra ore organ ornament outfit outline oval
  oven owl package packaging packet pad page paint painted painter painting pair palace pale
  palette palm pan panel panther pants papa paper parade parchment park passenger passport pasta
  pastor patch path pathway pattern pavement peach peak peanut pearl pedestrian peel pen pencil
  penguin peninsula penny pentagon pepper perch percussion performer perfume person pet phantom
  pharmacy phoenix phone photo photograph photographer physician piano pickup picnic pie piece pier
  pig pigment pile pill pillow pilot pin pine pink pipe pipeline pirate pistol pit pitch pitcher
  pizza plain plane planet plant plantation plastic plate platform playground plaza plug pocket pod
  point pointed poison polar pole police policeman pollution pond pony pool popcorn pope porch pork
  port portal portrait post poster pot potato potion potter pottery powder prairie predator
  pregnant present priest prince princess printer prism prison prisoner professor profile pub pump
  pumpkin punk pupil puppet puppy purple purse puzzle pyramid python quad quartz queen queue rabbit
  rack radar radio rail railroad railway rain rainbow rainfall rainy ram ramp ranch ranger rat
  raven ray razor rear receipt receiver recorder red reed reef referee reflection remote reporter
  reservoir restaurant rib ribbon rice rider ridge rifle rim ring river road roast roasted robin
  robot rock rocket rocky rod roll roller roof room root rope rose rotten round rounded rover
  rubber rubbish ruby rug rugby ruin ruler runner runway rust sack saddle safe sage sail sailing
  sailor salad salmon salon salt sand sandwich sandy santa satellite sauce sausage saw scale scar
  school scientist scout screen screw scroll sculpture sea seal seat seated seed segment servant
  shade shadow shaft shark sharp shattered shed sheep sheet shelf shell shelter shepherd sheriff
  shield shining shiny ship shirt shoe shop shore shorts shotgun shoulder shower shrimp shrine
  shuttle sign signature silk silver singer sink sitting skate skating skeleton sketch ski skiing
  skin skinny skirt skull sky slate sleeping sleeve slice slide slim slope slot smartphone smile
  smiling smoke smooth snack snake sniper snow soap soccer sock soda sofa soil soldier sole soup
  space spacecraft spaceship spade spark speaker spear sphere spice spider spike spine spiral
  splash spoke spoon sport spot spotlight spotted spray spring spur spy square stack stadium staff
  stage stain stained stair stairs stake stall stamp stand standing star starship starter station
  statue steak steam steamship steel steep stem step stereo stern stick sticker sting stomach stone
  store storm stove strand strap straw strawberry streak stream street string strip stripe stud
  student studio stuffed submarine suburb subway sugar suit summit sun sunglasses sunlight sunny
  sunrise sunset sunshine superhero supermarket supper surf surfing surgeon swallow swamp swan
  sweat sweater sweet swimming swimsuit swing switch sword symbol syrup table tablet tag tail tall
  tan tank tap tape target tattoo taxi tea teacher tear teddy tee teen teenager telegraph telephone
  telescope television temple tennis tent terrace terrain text textbook textile theater theatre
  thick thief thigh thin thread throat throne thumb ticket tide tie tier tiger tile timber tin tip
  tire tissue toast tobacco toddler toe toilet token tomato tomb tongue tool tooth top torch torn
  tornado tourist towel tower town toy track tractor traffic trail trailer train trainer
  transparent trap trash traveler tray treasure tree trench triangle trim troll troop trophy
  trousers trout truck trunk tub tube tunnel turf turkey turtle tv twilight twin twisted umbrella
  underground underwater underwear uniform university vacuum valley valve vampire van vanilla vault
  vegetable vegetation vehicle vein velvet vendor vent vertical vessel vest vestment vet viking
  villa village villager vine vinyl violet violin volcano volleyball wagon waist wall wallet
  wardrobe warehouse warrior warship watch water wave wax weapon web weed wellington wet whale
  wheat wheel wheelchair whip whiskey whistle white wildlife wind window wine wing wire witch
  wizard wolf woman wood wooden wool worker workshop workstation worm wound wrap wrapped wreck
  wrestling wrist writer yacht yard yellow zip zombie zoo
# Rarer words with these endings are ideas, not things.
abstract_endings: tion sion ism ity ness ance ence ancy ency ment ship logy
