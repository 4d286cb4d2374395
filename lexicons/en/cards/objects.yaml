# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  instrument: object music musical
  tool: object utensil equipment
  furniture: object leg foot
  toy: object game plaything
  sport: object equipment gear
  clothing: clothes garment outfit fabric cloth material textile
  device: object machine gadget
  metal: iron steel metallic
  wood: wooden brown
  round: circle circular
faces:
  1F3B8:
    name: a guitar
    description: A red electric guitar with a long wooden neck.
    kinds: instrument wood round
    words: guitar bass electric neck fretboard fingerboard head headstock body horn bridge pickup string red white black
    absent: guitarist concert amplifier note singer plectrum strap stage
  1F3BB:
    name: a violin
    description: A brown wooden violin, without its bow.
    kinds: instrument wood
    words: violin fiddle viola cello neck head scroll peg tuner body soundhole hole bridge tailpiece fingerboard string curve black
    absent: bow violinist orchestra score note concert case stand
  1F3BA:
    name: a trumpet
    description: A golden trumpet with three valves, seen from the side.
    kinds: instrument
    words: trumpet bugle cornet horn brass metal bell valve piston button key mouthpiece tube pipe slide loop three yellow gold golden black
    absent: trumpeter band note score mouth orchestra jazz breath
  1F941:
    name: a drum
    description: Two sticks cross above a red drum.
    kinds: instrument wood
    words: drum snare tom-tom percussion shell skin drumstick stick mallet beater ball rod line rectangle cross two hit beat bang red black
    absent: drummer cymbal band noise rhythm hand soldier note
  1FA97:
    name: an accordion
    description: A dark red accordion with its white bellows pulled open.
    kinds: instrument
    words: accordion concertina squeezebox bellows fold pleat keyboard key button dot circle case box rectangle zigzag fan open burgundy maroon red purple white grey gray black
    absent: accordionist dance song note strap hand score polka
  1F6E0:
    name: a hammer and a spanner
    description: A hammer with a wooden handle is crossed with a spanner.
    kinds: tool metal wood
    words: hammer spanner wrench hardware DIY handle shaft grip head claw jaw slot cross two grey gray silver black
    absent: nail screw nut bolt screwdriver workbench builder pliers
  1FA9A:
    name: a saw
    description: A saw with a toothed blade and a red handle.
    kinds: tool metal
    words: saw handsaw DIY blade tooth edge point tip handle grip hole plastic zigzag jagged serrated sharp grey gray silver red black
    absent: plank log tree sawdust carpenter workbench nail hammer
  2702:
    name: scissors
    description: An open pair of scissors with red handles.
    kinds: tool metal round
    words: scissors shears pair stationery blade edge point tip ring loop handle hole plastic sharp pointed open cross cut snip red grey gray silver black
    absent: paper hair hairdresser fabric glue hand thread tape
  1F9F9:
    name: a broom
    description: A straw broom sweeps up a few specks of dust.
    kinds: tool wood
    words: broom broomstick brush besom handle stick pole straw bristle head band ring dust dirt crumb speck dot sweep clean yellow orange blue black
    absent: witch dustpan bucket mop vacuum bin hand sponge
  1FA91:
    name: a chair
    description: A yellow chair with wooden legs, seen from the side.
    kinds: furniture wood
    words: chair seat back backrest cushion fabric upholstery padding padded side profile corner empty yellow orange black
    absent: table armrest desk kitchen person wheel rung stool
  1F6CB:
    name: a sofa and a lamp
    description: A blue sofa under a floor lamp with a yellow shade.
    kinds: furniture wood
    words: sofa lamp couch settee loveseat armchair seat lounge back backrest arm armrest cushion fabric upholstery light lampshade shade pole stand base rectangle blue yellow black
    absent: television rug table cat nap blanket remote book
  1F6CF:
    name: a bed
    description: A wooden bed with a blue pillow and a blue blanket.
    kinds: furniture wood
    words: bed bedding mattress base frame pillow pillowcase cushion blanket duvet quilt comforter cover bedspread sheet linen fabric headboard footboard bedpost post rectangle blue grey gray white black
    absent: sleeper dream night pyjamas clock teddy lamp slipper
  1F6AA:
    name: a door
    description: A closed wooden door with two panels and a black handle.
    kinds: wood
    words: door object doorway entrance entry exit panel board plank moulding frame handle knob doorknob latch lock keyhole rectangle rectangular corner edge closed shut black
    absent: key house wall doorbell doormat window corridor letterbox
  1F511:
    name: a key
    description: A golden key with a round head and a toothed blade.
    kinds: metal round
    words: key object latchkey head bow ring hole shaft blade tooth notch groove ridge tip jagged brass copper gold golden yellow orange black
    absent: lock door padlock keyring keyhole chest car pocket
  23F0:
    name: an alarm clock
    description: A round alarm clock with two bells shows seven o'clock.
    kinds: device round
    words: clock alarm timer timepiece face dial hand pointer bell ringer leg foot time hour minute seven metal white grey gray black
    absent: number bed morning sleep battery night strap cuckoo
  231B:
    name: an hourglass
    description: An hourglass whose grey sand has all run to the bottom.
    kinds: wood
    words: hourglass sandglass timer egg-timer object instrument sand grain powder pile heap glass bulb neck base stand top bottom lid transparent clear empty grey gray white black
    absent: hand clock watch egg beach number wait dial
  1F6C1:
    name: a bathtub
    description: A grey bathtub on feet, with a shower above it.
    words: bathtub bath tub object basin shower showerhead head nozzle pipe tap faucet plumbing foot leg rim edge side enamel metal curve grey gray white black
    absent: water foam soap bubble towel duck shampoo curtain
  1F9F8:
    name: a teddy bear
    description: A brown teddy bear sits with its feet forward.
    kinds: toy round
    words: teddy bear cub plush plushie animal head face ear eye muzzle snout nose mouth smile paw arm hand leg foot tummy belly body fur furry cuddly stuffed sit brown tan black
    absent: child baby bed honey bow hug ribbon forest
  1FA81:
    name: a kite
    description: A pink diamond-shaped kite on the end of a string.
    kinds: toy
    words: kite diamond rhombus triangle fabric cloth sail paper stick frame rod spar cross string line cord rope tail point corner fly glide float pink black
    absent: wind sky cloud beach child hand bow sun
  1F3B2:
    name: a die
    description: A grey die shows its one, two and three.
    kinds: toy
    words: die dice cube block face side dot spot pip circle round edge corner square number one two three grey gray white black
    absent: luck chance counter board casino cup card player
  1F388:
    name: a balloon
    description: A round red balloon on a short string.
    kinds: toy round
    words: balloon ball sphere string thread cord ribbon knot neck triangle rubber latex plastic decoration inflated inflatable fly float red black
    absent: birthday party child sky clown cake hand pin
  1F381:
    name: a present
    description: A yellow box tied with a red ribbon and a big bow.
    words: present gift object parcel package surprise box cardboard lid wrapping wrap paper ribbon bow knot loop stripe band square cube rectangle closed yellow gold orange red black
    absent: Christmas birthday tree toy party tag cake candle
  26BD:
    name: a football
    description: A white football with black pentagons.
    kinds: sport toy round
    words: football ball soccer sphere leather seam stitch panel patch pentagon hexagon polygon pattern spot line white black grey gray
    absent: goal player boot pitch net referee match grass
  1F3D3:
    name: a table tennis bat
    description: A red bat with a wooden handle, and its little white ball.
    kinds: sport toy round wood
    words: bat paddle racket racquet ping-pong ball handle grip blade rubber plastic oval red white black
    absent: net player match hand string score umpire trophy
  26F8:
    name: an ice skate
    description: A pale blue laced skate on its grey blade.
    kinds: sport metal
    words: skate ice-skate boot shoe footwear blade runner lace shoelace sole heel toe ankle leather blue grey gray silver black
    absent: rink skater snow winter hockey wheel puck sock
  1F3A3:
    name: a fishing rod
    description: A blue fish hangs from the end of a fishing rod.
    kinds: sport wood
    words: rod pole fishing line string handle grip fish animal catch fin tail eye head body belly curve bend hang dangle blue black
    absent: fisherman water river boat worm reel float bucket
  1F3AF:
    name: a target
    description: An arrow is stuck in the middle of a red and white target.
    kinds: sport toy round
    words: target dartboard board arrow dart bullseye centre center middle ring disc feather flight fletching shaft point stripe archery hit aim red white black
    absent: bow archer quiver player score number wall hand
  1F457:
    name: a dress
    description: A blue dress with shoulder straps and a V-neck.
    kinds: clothing
    words: dress frock gown sundress pinafore skirt strap neckline neck V-neck bodice waist belt hem top triangle flared sleeveless blue black
    absent: woman girl sleeve button hanger shoe flower pocket
  1F456:
    name: a pair of jeans
    description: Blue jeans with two pockets and a button.
    kinds: clothing
    words: jeans trousers pants denim pair leg pocket button waist waistband crotch hem seam cotton long blue black
    absent: foot shoe braces hanger hole shirt sock label
  1F45F:
    name: a trainer
    description: A grey sports shoe with a pale sole, seen from the side.
    kinds: sport
    words: trainer sneaker shoe plimsoll footwear sole lace shoelace heel toe tongue opening fabric canvas leather rubber line stripe grey gray white black
    absent: foot sock athlete ball stadium leg stud box
  1F452:
    name: a hat
    description: A wide-brimmed straw hat with a red ribbon.
    kinds: round
    words: hat sunhat bonnet headwear headgear object accessory clothing clothes straw brim rim crown ribbon band bow knot fabric oval yellow gold orange brown red black
    absent: head hair sun woman beach feather summer visor
  1F451:
    name: a crown
    description: A golden crown with a ball on each of its three points.
    words: crown coronet tiara diadem headwear jewellery jewelry object accessory gold metal point spike ball pearl round circle band base rim three royal pointed golden yellow orange black
    absent: king queen princess throne castle diamond sceptre head
  1F392:
    name: a backpack
    description: A red backpack with a front pocket and a loop on top.
    words: backpack rucksack bag schoolbag satchel knapsack pack luggage object accessory pocket pouch handle loop zip zipper seam fabric canvas line arch rounded closed red black
    absent: school pupil notebook book lunch hike bottle pencil
  1F9E5:
    name: a coat
    description: A long brown coat, buttoned up and belted at the waist.
    kinds: clothing
    words: coat overcoat raincoat trenchcoat trench mac jacket collar neck lapel sleeve arm shoulder button belt waist lining hem dot long closed brown tan beige black
    absent: hood scarf winter rain hanger glove hat pocket
  2602:
    name: an umbrella
    description: An open purple umbrella with a curved handle.
    words: umbrella brolly parasol sunshade object accessory canopy fabric cloth rib spoke frame handle shaft stick pole hook tip point dome panel stripe open round curve purple violet mauve lilac black
    absent: rain drop cloud storm puddle wind hand boot
  1F4F7:
    name: a camera
    description: A grey and white camera with an orange button.
    kinds: device round
    words: camera lens zoom glass ring body case button shutter rectangle line metal plastic photography photograph photo grey gray silver white black orange yellow
    absent: photographer film tripod album screen strap smile frame
  260E:
    name: a telephone
    description: A red telephone with nine buttons and its receiver in place.
    kinds: device
    words: telephone phone landline receiver handset earpiece mouthpiece speaker key button keypad dial base cradle plastic dot circle nine old retro red black
    absent: cord screen ringtone ear message directory hand socket
  1F4BB:
    name: a laptop
    description: An open grey laptop with a reflection across its screen.
    kinds: device
    words: laptop computer PC notebook electronics technology screen monitor display keyboard key touchpad trackpad hinge lid reflection glare stripe line rectangle metal plastic open grey gray silver white black
    absent: mouse cable internet desk printer hand charger headphones
  1F4A1:
    name: a light bulb
    description: A glowing yellow bulb with a filament and a screw base.
    kinds: round
    words: bulb lightbulb object lamp light lighting glass globe filament wire base cap screw thread metal reflection electric lit bright shine glow yellow white grey gray black
    absent: idea switch ceiling lampshade plug chandelier night battery
  1F56F:
    name: a candle
    description: A white candle burns with a yellow flame.
    words: candle taper object wax wick flame fire light candlelight glow cylinder rectangle stick straight lit bright burn shine flicker white grey gray yellow black
    absent: cake birthday match holder smoke lighter church night
  1F3A8:
    name: a paint palette
    description: A wooden palette holds four blobs of paint.
    kinds: tool wood round
    words: palette paint colour color watercolour blob spot dot hole board oval art four colourful multicoloured blue green yellow red white black
    absent: brush picture canvas easel museum tube hand pencil
  270F:
    name: a pencil
    description: A sharp orange pencil with an eraser on the end.
    kinds: tool wood
    words: pencil crayon stationery lead graphite point tip end eraser rubber band ferrule metal barrel cone triangle sharp pointed write draw orange yellow red pink grey gray black
    absent: paper notebook case sharpener school hand ink ruler
  1F4DA:
    name: a pile of books
    description: Three books are stacked up, one blue, one red and one green.
    words: book pile stack heap novel textbook volume hardback notebook dictionary object cover page sheet paper edge spine binding corner rectangle three closed blue red green white black
    absent: reader library shelf title letter school glasses bookmark
  1FAD6:
    name: a teapot
    description: A round grey teapot with a lid and a spout.
    kinds: metal
    words: teapot kettle pot container crockery tableware utensil object spout handle lid knob body base china porcelain ceramic round grey gray silver black
    absent: cup water steam teabag sugar saucer spoon tray
  1F52D:
    name: a telescope
    description: A grey telescope points upwards on its tripod.
    kinds: device metal
    words: telescope spyglass scope instrument tripod leg stand mount tube cylinder lens eyepiece viewfinder ring pivot triangle three tilted point grey gray black
    absent: star moon sky planet astronomer night eye space
  1F9F3:
    name: a suitcase
    description: A brown suitcase with two straps, covered in colourful stickers.
    words: suitcase case luggage baggage bag trunk briefcase object handle strap belt band stripe leather sticker label badge rectangle square circle closed brown yellow green pink orange blue black
    absent: traveller holiday plane train wheel clothes passport padlock
  1F6D2:
    name: a shopping trolley
    description: An empty grey shopping trolley, seen from the side.
    kinds: metal round
    words: trolley cart object basket grid mesh wire hole dot wheel castor caster handle bar tube frame empty roll grey gray silver black
    absent: shelf checkout coin customer food bag groceries aisle
  1F37D:
    name: a plate and cutlery
    description: An empty plate between a fork and a knife.
    kinds: metal round
    words: plate cutlery fork knife dish crockery tableware silverware utensil object prong tine point blade handle rim edge disc china empty grey gray silver white black
    absent: spoon glass food napkin tablecloth restaurant bread meat
