# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  vehicle: transport transportation
  wheel: tyre tire rim round circle rubber black
  bodywork: body metal window glass windscreen windshield roof bumper front back rear machine
  boat: vessel craft watercraft hull bow prow front side
faces:
  1F697:
    name: a car
    description: A small red car with blue windows, seen from the side.
    kinds: vehicle wheel bodywork
    words: car automobile auto motorcar hatchback bonnet hood boot trunk door headlight headlamp light hubcap fender drive red blue grey gray yellow
    absent: road petrol driver engine garage licence seatbelt horn
  1F6B2:
    name: a bicycle
    description: A bicycle with a red frame, a black saddle and black handlebars.
    kinds: vehicle wheel
    words: bicycle bike cycle pushbike two-wheeler frame handlebar handle grip saddle seat fork tube bar crossbar stem metal triangle sport ride red
    absent: cyclist helmet road pedal chain bell spoke basket pump
  1F68C:
    name: a bus
    description: A long red bus with dark windows, seen from the side.
    kinds: vehicle wheel bodywork
    words: bus coach shuttle door mirror headlight headlamp light hubcap rectangle long drive red grey gray yellow
    absent: driver passenger stop ticket road school seat luggage
  1F682:
    name: a steam engine
    description: A black steam engine on three red wheels.
    kinds: vehicle
    words: locomotive engine train loco machine chimney funnel smokestack cab cabin boiler dome whistle wheel chassis window roof pipe metal iron steel round circle square three black grey gray red
    absent: rail track carriage station smoke coal driver ticket tunnel
  2708:
    name: a plane
    description: A grey plane with its wings spread, seen from above.
    kinds: vehicle
    words: plane aeroplane airplane aircraft airliner jet jumbo machine wing wingtip tail tailplane fin fuselage body nose front back metal fly flight glide grey gray silver black
    absent: pilot sky cloud airport window propeller passenger suitcase runway
  26F5:
    name: a sailing boat
    description: A wooden boat with two grey sails floats on the waves.
    kinds: vehicle boat
    words: sailboat yacht ship dinghy sail mainsail jib mast pole canvas cloth stern wood wooden sea ocean lake water wave triangle float brown grey gray white blue black
    absent: sailor captain wind anchor harbour fish oar flag island
  1F680:
    name: a rocket
    description: A red rocket with blue fins blasts off on a jet of flame.
    kinds: vehicle
    words: rocket spaceship spacecraft ship shuttle missile machine porthole window glass fin wing engine thruster booster flame fire exhaust nose tip cone body metal round circle pointed launch lift-off fly red blue yellow orange white black
    absent: astronaut moon star space planet sky satellite smoke
  1F69C:
    name: a tractor
    description: A green tractor with a big back wheel and a small front one.
    kinds: vehicle wheel bodywork
    words: tractor machinery cab cabin bonnet hood engine headlight light chimney exhaust pipe mudguard fender door drive green grey gray red yellow
    absent: farm farmer field trailer plough hay cow mud
  1F681:
    name: a helicopter
    description: A red helicopter with a long rotor and landing skids.
    kinds: vehicle
    words: helicopter chopper copter aircraft machine rotor propeller blade shaft tail fin skid runner leg cabin cockpit window windscreen windshield glass door fuselage body nose metal fly hover red blue black
    absent: pilot sky cloud wheel rope noise wind helipad
  1F692:
    name: a fire engine
    description: A red truck with a ladder and a blue light on its roof.
    kinds: vehicle wheel bodywork
    words: firetruck fire-engine engine truck lorry emergency rescue ladder rung siren beacon light headlight cab cabin door locker shutter panel rectangle drive red grey gray blue
    absent: firefighter flame smoke water hose helmet station hydrant
  1F691:
    name: an ambulance
    description: A white ambulance with a red stripe and a blue star.
    kinds: vehicle wheel bodywork
    words: ambulance van truck emergency rescue cab cabin bonnet hood door star asterisk cross logo symbol stripe band line drive white red blue grey gray
    absent: hospital doctor patient nurse stretcher siren accident road
  1F3CD:
    name: a motorbike
    description: A red sports motorbike with a black seat, seen from the side.
    kinds: vehicle wheel
    words: motorbike motorcycle bike superbike two-wheeler machine seat saddle tank fairing body headlight light indicator fork handlebar exhaust pipe metal sport ride red grey gray yellow
    absent: rider helmet road petrol jacket glove track licence
  1F6F4:
    name: a kick scooter
    description: A black kick scooter with red grips and a red deck.
    kinds: vehicle wheel
    words: scooter two-wheeler toy handlebar handle grip deck board platform footboard stem bar pole tube frame fork metal roll ride red grey gray
    absent: child helmet pavement saddle pedal bell road battery
  1F6A2:
    name: a ship
    description: The bow of a big ship with a dark hull moves across the sea.
    kinds: vehicle boat
    words: ship liner ferry steamer steamship cruiser freighter deck funnel chimney smokestack cabin bridge window stripe line metal steel sea ocean water wave float cruise sail black grey gray red white blue
    absent: captain sailor anchor harbour smoke iceberg passenger lifebelt
  1F6F8:
    name: a flying saucer
    description: A grey saucer with three portholes, topped by a blue dome.
    kinds: vehicle
    words: saucer UFO spaceship spacecraft ship craft machine dome bubble cockpit cabin glass porthole window light hull disc disk metal round circle three fly hover grey gray silver blue black
    absent: alien Martian space star planet beam sky antenna
  1F6A1:
    name: a cable car
    description: A yellow cabin hangs from a sloping cable.
    kinds: vehicle
    words: cable-car gondola cabin car lift tramway cable wire rope line pulley wheel roller arm window glass door roof stripe metal rectangle slope hang climb yellow blue grey gray black
    absent: mountain snow ski skier pylon station tree passenger
  1F3CE:
    name: a racing car
    description: A low red racing car with a big wing at the back.
    kinds: vehicle wheel
    words: racecar car racer automobile formula Ferrari race sport spoiler wing body bodywork bonnet hood nose cockpit driver helmet front back metal drive red grey gray
    absent: track circuit flag podium trophy petrol number crowd
  1F6F6:
    name: a canoe
    description: A blue canoe with a wooden paddle lying across it.
    kinds: vehicle boat
    words: canoe kayak rowboat dugout paddle oar handle grip shaft blade stick wood wooden stern tip curve sport blue brown black
    absent: water river lake rower lifejacket sail wave fish
  1F6F5:
    name: a motor scooter
    description: A red motor scooter with a brown seat, seen from the side.
    kinds: vehicle wheel
    words: scooter moped Vespa motorbike motorcycle bike two-wheeler handlebar handle seat saddle leather mudguard fender body footrest metal ride red brown grey gray
    absent: helmet rider road petrol mirror pizza courier town
  1F68B:
    name: a tram
    description: A red and white tram runs on a rail, under an electric wire.
    kinds: vehicle
    words: tram tramcar streetcar trolley train carriage car wagon rail track cable wire pantograph pole wheel window glass roof body chassis metal line rectangle electric red white blue grey gray black
    absent: station stop ticket passenger driver town platform tunnel
