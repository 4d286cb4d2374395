# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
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
kinds_also:
  furniture: furnishing
  clothing: apparel attire
  device: appliance
  wood: timber
kinds_absent:
  instrument: musician note concert
  tool: workshop
  furniture: bedroom
  toy: child
  sport: stadium referee
  clothing: hanger label
faces:
  1F3B8:
    name: a guitar
    description: A red electric guitar with a long wooden neck.
    kinds: instrument wood round
    words: guitar bass electric neck fretboard instrument red music fingerboard head headstock body horn bridge pickup white black
    also: axe soundhole hole cutaway
    absent: guitarist concert amplifier note singer plectrum strap stage string fret peg tuner knob cable
  1F3BB:
    name: a violin
    description: A brown wooden violin, without its bow.
    kinds: instrument wood
    words: violin fiddle viola cello neck instrument wood head scroll peg tuner body soundhole hole bridge tailpiece fingerboard curve black
    also: pegbox chinrest f-hole waist
    absent: bow violinist orchestra score note concert case stand string
  1F3BA:
    name: a trumpet
    description: A golden trumpet with three valves, seen from the side.
    kinds: instrument
    words: trumpet bugle cornet horn brass valve instrument bell metal piston button key mouthpiece tube pipe slide loop three yellow gold golden black
    also: tubing cone
    absent: trumpeter band note score mouth orchestra jazz breath mute
  1F941:
    name: a drum
    description: Two sticks cross above a red drum.
    kinds: instrument wood
    words: drum snare tom-tom percussion shell drumstick stick instrument red skin mallet beater ball rod line rectangle cross two hit beat bang black
    also: tom cylinder drumhead
    absent: drummer cymbal band noise rhythm hand soldier note strap
  1FA97:
    name: an accordion
    description: A dark red accordion with its white bellows pulled open.
    kinds: instrument
    words: accordion concertina squeezebox bellows fold key button instrument pleat keyboard dot circle case box rectangle zigzag fan open burgundy maroon red purple white grey gray black
    also: melodeon piano crease
    absent: accordionist dance song note strap hand score polka
  1F6E0:
    name: a hammer and a spanner
    description: A hammer with a wooden handle is crossed with a spanner.
    kinds: tool metal wood
    words: hammer spanner wrench hardware DIY tool handle shaft grip head claw jaw slot cross two grey gray silver black
    also: mallet toolkit
    absent: nail screw nut bolt screwdriver workbench builder pliers toolbox anvil saw
  1FA9A:
    name: a saw
    description: A saw with a toothed blade and a red handle.
    kinds: tool metal
    words: saw handsaw DIY blade tooth handle tool edge point tip grip hole plastic zigzag jagged serrated sharp grey gray silver red black
    also: serration slot
    absent: plank log tree sawdust carpenter workbench nail hammer wood lumberjack
  2702:
    name: scissors
    description: An open pair of scissors with red handles.
    kinds: tool metal round
    words: scissors shears pair stationery blade handle red hole edge point tip ring loop plastic sharp pointed open cross cut snip grey gray silver black
    also: snips clippers
    absent: paper hair hairdresser fabric glue hand thread tape screw ribbon
  1F9F9:
    name: a broom
    description: A straw broom sweeps up a few specks of dust.
    kinds: tool wood
    words: broom broomstick brush besom handle dust bristle stick pole straw head band ring dirt crumb speck dot sweep clean yellow orange blue black
    also: shaft fibre collar sweeper debris
    absent: witch dustpan bucket mop vacuum bin hand sponge floor
  1FA91:
    name: a chair
    description: A yellow chair with wooden legs, seen from the side.
    kinds: furniture wood
    words: chair seat back backrest cushion leg yellow fabric upholstery padding padded side profile corner empty orange black
    also: pad
    absent: table armrest desk kitchen person wheel rung stool
  1F6CB:
    name: a sofa and a lamp
    description: A blue sofa under a floor lamp with a yellow shade.
    kinds: furniture wood
    words: sofa lamp couch settee loveseat cushion arm blue armchair seat lounge back backrest armrest fabric upholstery light lampshade shade pole stand base rectangle yellow black
    also: chesterfield divan floor-lamp
    absent: television rug table cat nap blanket remote book tv bulb pillow
  1F6CF:
    name: a bed
    description: A wooden bed with a blue pillow and a blue blanket.
    kinds: furniture wood
    words: bed bedding mattress base frame pillow blanket sheet leg pillowcase cushion duvet quilt comforter cover bedspread linen fabric headboard footboard bedpost post rectangle blue grey gray white black
    also: bedstead bedframe bunk cot covers doona eiderdown bedclothes
    absent: sleeper dream night pyjamas clock teddy lamp slipper nightstand
  1F6AA:
    name: a door
    description: A closed wooden door with two panels and a black handle.
    kinds: wood
    words: door object doorway entrance entry handle wood knob panel exit board plank moulding frame doorknob latch lock keyhole rectangle rectangular corner edge closed shut black
    also: doorframe jamb
    absent: key house wall doorbell doormat window corridor letterbox hinge glass knocker
  1F511:
    name: a key
    description: A golden key with a round head and a toothed blade.
    kinds: metal round
    words: key object latchkey head bow tooth hole metal gold ring shaft blade notch groove ridge tip jagged brass copper golden yellow orange black
    also: bit cut stem shank zigzag
    absent: lock door padlock keyring keyhole chest car pocket
  23F0:
    name: an alarm clock
    description: A round alarm clock with two bells shows seven o'clock.
    kinds: device round
    words: clock alarm timer timepiece face hand bell leg dial pointer ringer foot time hour minute seven metal white grey gray black
    also: alarm-clock ticker clockface
    absent: number bed morning sleep battery night strap cuckoo numeral hammer
  231B:
    name: an hourglass
    description: An hourglass whose grey sand has all run to the bottom.
    kinds: wood
    words: hourglass sandglass timer egg-timer object sand glass wood instrument grain powder pile heap bulb neck base stand top bottom lid transparent clear empty grey gray white black
    also: time frame waist chamber
    absent: hand clock watch egg beach number wait dial minute
  1F6C1:
    name: a bathtub
    description: A grey bathtub on feet, with a shower above it.
    words: bathtub bath tub object basin shower leg pipe showerhead head nozzle tap faucet plumbing foot rim edge side enamel metal curve grey gray white black
    also: hose spout clawfoot
    absent: water foam soap bubble towel duck shampoo curtain tile drop
  1F9F8:
    name: a teddy bear
    description: A brown teddy bear sits with its feet forward.
    kinds: toy round
    words: teddy bear cub plush plushie ear paw eye nose animal head face muzzle snout mouth smile arm hand leg foot tummy belly body fur furry cuddly stuffed sit brown tan black
    also: ted teddy-bear stuffie softie pad sitting sole
    absent: child baby bed honey bow hug ribbon forest tail button
  1FA81:
    name: a kite
    description: A pink diamond-shaped kite on the end of a string.
    kinds: toy
    words: kite diamond rhombus triangle fabric string pink tail cloth sail paper stick frame rod spar cross line cord rope point corner fly glide float black
    also: thread twine flying
    absent: wind sky cloud beach child hand bow sun ribbon reel
  1F3B2:
    name: a die
    description: A grey die shows its one, two and three.
    kinds: toy
    words: die dice cube block face dot spot side pip circle round edge corner square number one two three grey gray white black
    absent: luck chance counter board casino cup card player six five four
  1F388:
    name: a balloon
    description: A round red balloon on a short string.
    kinds: toy round
    words: balloon ball sphere string thread red knot round cord ribbon neck triangle rubber latex plastic decoration inflated inflatable fly float black
    also: tie nozzle floating tail
    absent: birthday party child sky clown cake hand pin helium
  1F381:
    name: a present
    description: A yellow box tied with a red ribbon and a big bow.
    words: present gift object parcel package ribbon bow box surprise cardboard lid wrapping wrap paper knot loop stripe band square cube rectangle closed yellow gold orange red black
    also: pressie prezzie giftwrap wrapped
    absent: Christmas birthday tree toy party tag cake candle card
  26BD:
    name: a football
    description: A white football with black pentagons.
    kinds: sport toy round
    words: football ball soccer sphere leather white black seam stitch panel patch pentagon hexagon polygon pattern spot line grey gray
    also: footy footie stitching shape
    absent: goal player boot pitch net referee match grass goalkeeper
  1F3D3:
    name: a table tennis bat
    description: A red bat with a wooden handle, and its little white ball.
    kinds: sport toy round wood
    words: bat paddle racket racquet ping-pong ball handle red grip blade rubber plastic oval white black
    also: pingpong table-tennis sphere
    absent: net player match hand string score umpire trophy hole
  26F8:
    name: an ice skate
    description: A pale blue laced skate on its grey blade.
    kinds: sport metal
    words: skate ice-skate boot shoe footwear blade lace heel blue runner shoelace sole toe ankle leather grey gray silver black
    also: skating bootlace
    absent: rink skater snow winter hockey wheel puck sock ice
  1F3A3:
    name: a fishing rod
    description: A blue fish hangs from the end of a fishing rod.
    kinds: sport wood
    words: rod pole fishing line string fish fin handle grip animal catch tail eye head body belly curve bend hang dangle blue black
    also: fishing-rod fishy thread cane stick hanging
    absent: fisherman water river boat worm reel float bucket hook bait scale net lake
  1F3AF:
    name: a target
    description: An arrow is stuck in the middle of a red and white target.
    kinds: sport toy round
    words: target dartboard board arrow dart circle bullseye red centre center middle ring disc feather flight fletching shaft stripe archery hit aim white black
    also: bull's-eye bull roundel
    absent: bow archer quiver player score number wall hand point
  1F457:
    name: a dress
    description: A blue dress with shoulder straps and a V-neck.
    kinds: clothing
    words: dress frock gown sundress pinafore strap skirt blue neckline neck V-neck bodice waist belt hem top triangle flared sleeveless black
    also: tunic waistline
    absent: woman girl sleeve button hanger shoe flower pocket lace bow zip necklace
  1F456:
    name: a pair of jeans
    description: Blue jeans with two pockets and a button.
    kinds: clothing
    words: jeans trousers pants denim pair pocket leg button blue waist waistband crotch hem seam cotton long black
    also: slacks britches breeches denims bottoms
    absent: foot shoe braces hanger hole shirt sock label zip zipper fly
  1F45F:
    name: a trainer
    description: A grey sports shoe with a pale sole, seen from the side.
    kinds: sport
    words: trainer sneaker shoe plimsoll footwear lace sole shoelace heel toe tongue opening fabric canvas leather rubber line stripe grey gray white black
    also: runner kicks dap pump
    absent: foot sock athlete ball stadium leg stud box logo
  1F452:
    name: a hat
    description: A wide-brimmed straw hat with a red ribbon.
    kinds: round
    words: hat sunhat bonnet headwear headgear ribbon bow brim straw object accessory clothing clothes rim crown band knot fabric oval yellow gold orange brown red black
    also: boater panama sombrero hatband dome
    absent: head hair sun woman beach feather summer visor flower
  1F451:
    name: a crown
    description: A golden crown with a ball on each of its three points.
    words: crown coronet tiara diadem headwear gold point ball jewellery jewelry object accessory metal spike pearl round circle band base rim three royal pointed golden yellow orange black
    also: prong peak bauble orb circlet headdress jewel
    absent: king queen princess throne castle diamond sceptre head ruby gem cross
  1F392:
    name: a backpack
    description: A red backpack with a front pocket and a loop on top.
    words: backpack rucksack bag schoolbag satchel pocket red handle knapsack pack luggage object accessory pouch loop zip zipper seam fabric canvas line arch rounded closed black
    also: bookbag haversack daypack compartment
    absent: school pupil notebook book lunch hike bottle pencil strap
  1F9E5:
    name: a coat
    description: A long brown coat, buttoned up and belted at the waist.
    kinds: clothing
    words: coat overcoat raincoat trenchcoat trench button collar sleeve belt mac jacket neck lapel arm shoulder waist lining hem dot long closed brown tan beige black
    also: macintosh mackintosh topcoat greatcoat parka cuff
    absent: hood scarf winter rain hanger glove hat pocket fur zip
  2602:
    name: an umbrella
    description: An open purple umbrella with a curved handle.
    words: umbrella brolly parasol sunshade object handle purple canopy accessory fabric cloth rib spoke frame shaft stick pole hook tip point dome panel stripe open round curve violet mauve lilac black
    also: gamp crook ferrule spike
    absent: rain drop cloud storm puddle wind hand boot water
  1F4F7:
    name: a camera
    description: A grey and white camera with an orange button.
    kinds: device round
    words: camera lens zoom glass ring button photo grey body case shutter rectangle line metal plastic photography photograph gray silver white black orange yellow
    also: aperture
    absent: photographer film tripod album screen strap smile frame flash viewfinder
  260E:
    name: a telephone
    description: A red telephone with nine buttons and its receiver in place.
    kinds: device
    words: telephone phone landline receiver handset button red earpiece mouthpiece speaker key keypad dial base cradle plastic dot circle nine old retro black
    also: blower hook
    absent: cord screen ringtone ear message directory hand socket number wire cable
  1F4BB:
    name: a laptop
    description: An open grey laptop with a reflection across its screen.
    kinds: device
    words: laptop computer PC notebook electronics screen keyboard key technology monitor display touchpad trackpad hinge lid reflection glare stripe line rectangle metal plastic open grey gray silver white black
    also: macbook mousepad pad
    absent: mouse cable internet desk printer hand charger headphones webcam logo
  1F4A1:
    name: a light bulb
    description: A glowing yellow bulb with a filament and a screw base.
    kinds: round
    words: bulb lightbulb object lamp light filament glass yellow lighting globe wire base cap screw thread metal reflection electric lit bright shine glow white grey gray black
    also: light-bulb socket fitting contact glowing
    absent: idea switch ceiling lampshade plug chandelier night battery ray cable
  1F56F:
    name: a candle
    description: A white candle burns with a yellow flame.
    words: candle taper object wax wick flame fire light candlelight glow cylinder rectangle stick straight lit bright burn shine flicker white grey gray yellow black
    also: burning glowing
    absent: cake birthday match holder smoke lighter church night candlestick drip
  1F3A8:
    name: a paint palette
    description: A wooden palette holds four blobs of paint.
    kinds: tool wood round
    words: palette paint colour color watercolour hole wood blob spot dot board oval art four colourful multicoloured blue green yellow red white black
    also: pigment dab splodge thumbhole colorful
    absent: brush picture canvas easel museum tube hand pencil painter artist paintbrush
  270F:
    name: a pencil
    description: A sharp orange pencil with an eraser on the end.
    kinds: tool wood
    words: pencil crayon stationery lead graphite eraser point rubber tip end band ferrule metal barrel cone triangle sharp pointed write draw orange yellow red pink grey gray black
    also: nib shaft
    absent: paper notebook case sharpener school hand ink ruler pen shaving
  1F4DA:
    name: a pile of books
    description: Three books are stacked up, one blue, one red and one green.
    words: book pile stack heap novel page cover textbook volume hardback notebook dictionary object sheet paper edge spine binding corner rectangle three closed blue red green white black
    also: tome paperback hardcover encyclopedia literature
    absent: reader library shelf title letter school glasses bookmark text picture
  1FAD6:
    name: a teapot
    description: A round grey teapot with a lid and a spout.
    kinds: metal
    words: teapot kettle pot container crockery spout handle lid tableware utensil object knob body base china porcelain ceramic round grey gray silver black
    also: belly top
    absent: cup water steam teabag sugar saucer spoon tray tea
  1F52D:
    name: a telescope
    description: A grey telescope points upwards on its tripod.
    kinds: device metal
    words: telescope spyglass scope instrument tripod lens leg tube stand mount cylinder eyepiece viewfinder ring pivot triangle three tilted point grey gray black
    also: barrel optics
    absent: star moon sky planet astronomer night eye space astronaut galaxy
  1F9F3:
    name: a suitcase
    description: A brown suitcase with two straps, covered in colourful stickers.
    words: suitcase case luggage baggage bag handle strap sticker trunk briefcase object belt band stripe leather label badge rectangle square circle closed brown yellow green pink orange blue black
    also: valise decal stamp patch portmanteau
    absent: traveller holiday plane train wheel clothes passport padlock lock
  1F6D2:
    name: a shopping trolley
    description: An empty grey shopping trolley, seen from the side.
    kinds: metal round
    words: trolley cart object basket grid wheel handle mesh wire hole dot castor caster bar tube frame empty roll grey gray silver black
    also: buggy trundler cage grille handlebar
    absent: shelf checkout coin customer food bag groceries aisle shop supermarket
  1F37D:
    name: a plate and cutlery
    description: An empty plate between a fork and a knife.
    kinds: metal round
    words: plate cutlery fork knife dish crockery tableware silverware utensil object prong tine point blade handle rim edge disc china empty grey gray silver white black
    also: dinnerware flatware platter saucer
    absent: spoon glass food napkin tablecloth restaurant bread meat table placemat
