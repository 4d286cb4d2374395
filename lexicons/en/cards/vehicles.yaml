# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  vehicle: transport transportation
  wheel: tyre tire rim round circle rubber black
  bodywork: body metal window glass windscreen windshield roof bumper front back rear machine
  boat: vessel craft watercraft hull bow prow front side
kinds_also:
  wheel: hub disc
  bodywork: chassis side windowpane
  boat: keel
kinds_absent:
  vehicle: garage fuel
  wheel: spoke road
  bodywork: seat wiper plate mirror aerial driver horn seatbelt
  boat: anchor buoy seagull
faces:
  1F697:
    name: a car
    description: A small red car with blue windows, seen from the side.
    kinds: vehicle wheel bodywork
    words: car automobile auto motorcar hatchback wheel window headlight red tyre bonnet hood boot trunk door headlamp light hubcap fender drive blue grey gray yellow
    also: motor ride banger jalopy hatch brum-brum sedan saloon lamp
    absent: road petrol driver engine garage licence seatbelt horn handle exhaust
  1F6B2:
    name: a bicycle
    description: A bicycle with a red frame, a black saddle and black handlebars.
    kinds: vehicle wheel
    words: bicycle bike cycle pushbike two-wheeler wheel saddle handlebar frame handle grip seat fork tube bar crossbar stem metal triangle sport ride red
    absent: cyclist helmet road pedal chain bell spoke basket pump brake mudguard light kickstand
  1F68C:
    name: a bus
    description: A long red bus with dark windows, seen from the side.
    kinds: vehicle wheel bodywork
    words: bus coach shuttle door mirror wheel window red headlight headlamp light hubcap rectangle long drive grey gray yellow
    also: minibus omnibus lamp
    absent: driver passenger stop ticket road school seat luggage number
  1F682:
    name: a steam engine
    description: A black steam engine on three red wheels.
    kinds: vehicle
    words: locomotive engine train loco machine wheel chimney cab funnel smokestack cabin boiler dome whistle chassis window roof pipe metal iron steel round circle square three black grey gray red
    also: choo-choo steamer puffer stack tank axle rectangle
    absent: rail track carriage station smoke coal driver ticket tunnel steam wagon tender
  2708:
    name: a plane
    description: A grey plane with its wings spread, seen from above.
    kinds: vehicle
    words: plane aeroplane airplane aircraft airliner wing tail nose grey jet jumbo machine wingtip tailplane fin fuselage body front back metal fly flight glide gray silver black
    also: flying stabiliser rudder cabin
    absent: pilot sky cloud airport window propeller passenger suitcase runway engine wheel
  26F5:
    name: a sailing boat
    description: A wooden boat with two grey sails floats on the waves.
    kinds: vehicle boat
    words: sailboat yacht ship dinghy sail boat mast sea wave mainsail jib pole canvas cloth stern wood wooden ocean lake water triangle float brown grey gray white blue black
    also: sloop sailing ripple floating
    absent: sailor captain wind anchor harbour fish oar flag island rudder rope sun sky
  1F680:
    name: a rocket
    description: A red rocket with blue fins blasts off on a jet of flame.
    kinds: vehicle
    words: rocket spaceship spacecraft ship shuttle flame window fin fire red missile machine porthole glass wing engine thruster booster exhaust nose tip cone body metal round circle pointed launch lift-off fly blue yellow orange white black
    also: rocketship nosecone capsule nozzle blast blast-off hull flying
    absent: astronaut moon star space planet sky satellite smoke cosmonaut
  1F69C:
    name: a tractor
    description: A green tractor with a big back wheel and a small front one.
    kinds: vehicle wheel bodywork
    words: tractor machinery cab cabin bonnet wheel tyre green hood engine headlight light chimney exhaust pipe mudguard fender door drive grey gray red yellow
    also: funnel stack axle lamp
    absent: farm farmer field trailer plough hay cow mud straw smoke
  1F681:
    name: a helicopter
    description: A red helicopter with a long rotor and landing skids.
    kinds: vehicle
    words: helicopter chopper copter aircraft machine rotor propeller window tail red blade shaft fin skid runner leg cabin cockpit windscreen windshield glass door fuselage body nose metal fly hover blue black
    also: whirlybird heli mast canopy boom ski flying
    absent: pilot sky cloud wheel rope noise wind helipad winch
  1F692:
    name: a fire engine
    description: A red truck with a ladder and a blue light on its roof.
    kinds: vehicle wheel bodywork
    words: firetruck fire-engine engine truck lorry ladder wheel siren red emergency rescue rung beacon light headlight cab cabin door locker shutter panel rectangle drive grey gray blue
    also: appliance compartment hatch nee-naw lamp
    absent: firefighter flame smoke water hose helmet station hydrant extinguisher fireman
  1F691:
    name: an ambulance
    description: A white ambulance with a red stripe and a blue star.
    kinds: vehicle wheel bodywork
    words: ambulance van truck emergency rescue wheel window stripe white cab cabin bonnet hood door star asterisk cross logo symbol band line drive red blue grey gray
    also: emblem sign snowflake nee-naw
    absent: hospital doctor patient nurse stretcher siren accident road paramedic headlight
  1F3CD:
    name: a motorbike
    description: A red sports motorbike with a black seat, seen from the side.
    kinds: vehicle wheel
    words: motorbike motorcycle bike superbike two-wheeler wheel seat red machine saddle tank fairing body headlight light indicator fork exhaust pipe metal sport ride grey gray yellow
    also: sportbike windscreen windshield engine tailpipe muffler lamp
    absent: rider helmet road petrol jacket glove track licence mirror chain kickstand
  1F6F4:
    name: a kick scooter
    description: A black kick scooter with red grips and a red deck.
    kinds: vehicle wheel
    words: scooter two-wheeler toy handlebar handle wheel deck grip board platform footboard stem bar pole tube frame fork metal roll ride red grey gray
    also: footplate column post
    absent: child helmet pavement saddle pedal bell road battery brake light kickstand
  1F6A2:
    name: a ship
    description: The bow of a big ship with a dark hull moves across the sea.
    kinds: vehicle boat
    words: ship liner ferry steamer steamship boat sea funnel hull wave cruiser freighter deck chimney smokestack cabin bridge window stripe line metal steel ocean water float cruise sail black grey gray red white blue
    also: titanic ripple stack tanker sailing
    absent: captain sailor anchor harbour smoke iceberg passenger lifebelt porthole flag mast lifeboat
  1F6F8:
    name: a flying saucer
    description: A grey saucer with three portholes, topped by a blue dome.
    kinds: vehicle
    words: saucer UFO spaceship spacecraft ship dome window craft machine bubble cockpit cabin glass porthole light hull disc disk metal round circle three fly hover grey gray silver blue black
    also: flying-saucer canopy dot flying
    absent: alien Martian space star planet beam sky antenna ray leg
  1F6A1:
    name: a cable car
    description: A yellow cabin hangs from a sloping cable.
    kinds: vehicle
    words: cable-car gondola cabin car lift cable window yellow tramway wire rope line pulley wheel roller arm glass door roof stripe metal rectangle slope hang climb blue grey gray black
    also: cablecar ropeway carriage hanger hook pod hanging
    absent: mountain snow ski skier pylon station tree passenger chairlift
  1F3CE:
    name: a racing car
    description: A low red racing car with a big wing at the back.
    kinds: vehicle wheel
    words: racecar car racer automobile formula wheel spoiler red driver Ferrari race sport wing body bodywork bonnet hood nose cockpit helmet front back metal drive grey gray
    also: f1 racing sportscar chassis fin head
    absent: track circuit flag podium trophy petrol number crowd headlight pit
  1F6F6:
    name: a canoe
    description: A blue canoe with a wooden paddle lying across it.
    kinds: vehicle boat
    words: canoe kayak rowboat dugout paddle boat oar blue handle grip shaft blade stick wood wooden stern tip curve sport brown black
    also: skiff rowing-boat
    absent: water river lake rower lifejacket sail wave fish seat
  1F6F5:
    name: a motor scooter
    description: A red motor scooter with a brown seat, seen from the side.
    kinds: vehicle wheel
    words: scooter moped Vespa motorbike motorcycle wheel handlebar seat red bike two-wheeler handle saddle leather mudguard fender body footrest metal ride brown grey gray
    also: box topbox trunk case footboard floorboard fairing
    absent: helmet rider road petrol mirror pizza courier town headlight kickstand
  1F68B:
    name: a tram
    description: A red and white tram runs on a rail, under an electric wire.
    kinds: vehicle
    words: tram tramcar streetcar trolley train wheel window rail cable carriage car wagon track wire pantograph pole glass roof body chassis metal line rectangle electric red white blue grey gray black
    also: trolleybus railcar cabin coach bogie overhead
    absent: station stop ticket passenger driver town platform tunnel door headlight
