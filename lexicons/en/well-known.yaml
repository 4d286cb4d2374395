# Characters, places and brands that everyone knows, in English, by the themes that they fit;
# model-labelled. A name here or in names.yaml is off every theme that no group of its gives.
version: 1
groups:
  animal characters:
    fits: animal
    names: >-
      Mickey, Mickey Mouse, Minnie, Minnie Mouse, Donald, Donald Duck, Daffy, Daffy Duck, Goofy,
      Pluto, Bambi, Thumper, Dumbo, Simba, Nala, Mufasa, Timon, Pumbaa, Rafiki, Lion King, Nemo,
      Dory, Baloo, Bagheera, Pooh, Winnie, Winnie the Pooh, Tigger, Eeyore, Snoopy, Garfield,
      Tweety, Sylvester, Scooby, Scooby-Doo, Bugs Bunny, Road Runner, Porky Pig, Tom and Jerry,
      Jerry, Babar, Peppa, Peppa Pig, Paddington, Rupert, Pingu, Kermit, Miss Piggy, Big Bird,
      Lassie, Toto, Fido, Rover, Clifford, Bluey, Felix, Hello Kitty, Puss in Boots, Cheshire Cat,
      Cat in the Hat, Pongo, Remy, Stuart Little, Flipper, Free Willy, Moby Dick, Skippy,
      Black Beauty, Seabiscuit, Red Rum, Sven, Jiminy Cricket, Hedwig, Kung Fu Panda, Sonic,
      Donkey Kong, Paw Patrol, Gromit, Shaun the Sheep, Pink Panther, Woody Woodpecker, Rudolph,
      Laika, Dolly, White Fang, Elmer, Peter Rabbit, Roger Rabbit, Easter Bunny, Curious George,
      Yogi, Yogi Bear, Aslan, Babe, Wilbur, Miffy, Snowy, Bagpuss, Basil Brush, Sooty, Alvin,
      Ugly Duckling
  fierce animal characters:
    fits: animal dangereux
    names: >-
      Shere Khan, Kaa, Scar, King Kong, Big Bad Wolf, Nagini, Aragog, Jaws, Cujo, T-Rex
  creatures:
    arguable: animal
    names: >-
      Pikachu, Pokémon, Charizard, Eevee, Stitch, Totoro, Yoshi, Chewbacca, Toothless, Mushu,
      Pegasus, Nessie, Bigfoot, SpongeBob, Gruffalo, Barney, Elmo, Furby, Moomin
  monsters:
    fits: dangereux
    arguable: animal bruyant
    names: >-
      Godzilla, Smaug, Cerberus, Bowser, Hulk, Balrog, Gremlins
  villains:
    fits: dangereux
    names: >-
      Voldemort, Darth Vader, Vader, Palpatine, Sith, Sauron, Saruman, Gollum, Joker, Thanos, Loki,
      Magneto, Lex Luthor, Harley Quinn, Cruella, Maleficent, Jafar, Ursula, Hades, Captain Hook,
      Moriarty, Dracula, Nosferatu, Frankenstein, Terminator, Rambo, Chucky, Freddy Krueger,
      Pennywise, Hannibal, Hannibal Lecter, Bluebeard, Blackbeard, Dalek, Dementor, Death Eater,
      Medusa, Goliath, Satan, Lucifer, Grim Reaper, Hitler, Stalin, Mussolini, Bin Laden, Attila,
      Genghis Khan, Nero, Al Capone, Jack the Ripper, Bonnie and Clyde, Gestapo, Yakuza
  fighters:
    arguable: dangereux
    names: >-
      Napoleon, Caesar, Julius Caesar, Hercules, Achilles, Zeus, Thor, Poseidon, Batman, Superman,
      Zorro, James Bond, Bruce Lee, Chuck Norris, Mike Tyson, Wild West, Jurassic Park, Iron Man,
      Grinch
  disasters and poisons:
    fits: dangereux
    names: >-
      Chernobyl, Fukushima, Hiroshima, Titanic, Hindenburg, Pompeii, Pearl Harbor, Bermuda Triangle,
      Mordor, Azkaban, Alcatraz, Death Star, Death Valley, Katrina, Black Death, HIV, Novichok,
      Marlboro, Excalibur, Kryptonite
  guns:
    fits: dangereux bruyant
    names: >-
      Kalashnikov, AK-47, Winchester, Beretta, Glock, Uzi, Molotov, TNT, Semtex, Spitfire, Panzer,
      Formula 1, Formula One
  household dangers:
    fits: dangereux maison
    names: >-
      Domestos, Clorox, Drano
  rivers lakes and seas:
    fits: nature
    names: >-
      Thames, Severn, Mersey, Trent, Avon, Tyne, Clyde, Shannon, Liffey, Seine, Loire, Rhine, Rhone,
      Danube, Tiber, Volga, Nile, Niger, Congo, Zambezi, Limpopo, Amazon, Orinoco, Mississippi,
      Missouri, Colorado, Hudson, Potomac, Yukon, Rio Grande, Ganges, Indus, Mekong, Yangtze,
      Euphrates, Tigris, Windermere, Loch Ness, Loch Lomond, Lake District, Lake Victoria,
      Lake Superior, Great Lakes, Baikal, Titicaca, Tahoe, Atlantic, Pacific, Indian Ocean,
      Mediterranean, Baltic, Adriatic, Aegean, Caspian, Red Sea, Dead Sea, Black Sea, North Sea,
      English Channel, Caribbean, Gulf Stream, Great Barrier Reef
  mountains and wild places:
    fits: nature
    names: >-
      Alps, Pyrenees, Pennines, Highlands, Cotswolds, Dartmoor, Exmoor, Snowdon, Snowdonia,
      Ben Nevis, Mont Blanc, Matterhorn, Dolomites, Urals, Andes, Rockies, Appalachians, Denali,
      Kilimanjaro, Fuji, Mount Fuji, Olympus, Uluru, Grand Canyon, Yellowstone, Yosemite,
      Everglades, Serengeti, Sherwood, Sherwood Forest, Black Forest, Giant's Causeway, Patagonia,
      Lapland, Siberia, Alaska, Greenland, Antarctica, Arctic, North Pole, South Pole, Galapagos,
      Borneo, Outback, Gobi, Kalahari, Mojave, Atacama, Death Valley
  dangerous places:
    fits: nature
    arguable: dangereux
    names: >-
      Everest, Mount Everest, Himalayas, K2, Sahara, Amazon, Antarctica, Siberia
  volcanoes:
    fits: nature dangereux
    arguable: bruyant
    names: >-
      Etna, Vesuvius, Stromboli, Krakatoa, Mount St Helens, Kilauea
  waterfalls:
    fits: nature bruyant
    arguable: dangereux
    names: >-
      Niagara, Niagara Falls, Victoria Falls, Angel Falls
  the sky:
    fits: nature
    names: >-
      Mercury, Venus, Mars, Jupiter, Saturn, Uranus, Neptune, Pluto, Orion, Sirius, Andromeda,
      Milky Way, Big Dipper, North Star
  lands:
    arguable: nature
    names: >-
      Iceland, Scotland, Hawaii, Madagascar, Bali, Africa, Australia, Canada, Central Park
  sweets and biscuits:
    fits: comestible maison
    names: >-
      Nutella, Kinder, Haribo, Chupa Chups, Mentos, Tic Tac, Pez, Polo, Smarties, M&M's, Skittles,
      Starburst, Maltesers, Mars, Mars Bar, Twix, Snickers, Bounty, Kit Kat, Crunchie, Milky Way,
      Aero, Wispa, Rolo, Galaxy, Dairy Milk, Freddo, Toblerone, Milka, Lindt, Cadbury, Hershey,
      Hershey's, Reese's, Butterfinger, Twizzlers, Twinkie, Ferrero Rocher, After Eight,
      Quality Street, Jelly Babies, Oreo, Hobnob, Jaffa Cake, Jammie Dodger, Tim Tam, Pop-Tart,
      Jell-O, Magnum, Cornetto, Häagen-Dazs, Ben and Jerry's
  groceries:
    fits: comestible maison
    names: >-
      Marmite, Vegemite, Bovril, Oxo, Bisto, Heinz, Hellmann's, Tabasco, Branston, Spam, Pot Noodle,
      Babybel, Dairylea, Philadelphia, Wensleydale, Danone, Nestlé, Nesquik, Ovaltine, Horlicks,
      Nescafé, Kellogg's, Cheerios, Weetabix, Frosties, Coco Pops, Corn Flakes, Rice Krispies,
      Shreddies, Pringles, Doritos, Cheetos, Wotsits, Quavers, Walkers, Lay's, Hovis, Quorn,
      Granny Smith
  drinks:
    fits: comestible maison
    names: >-
      Coke, Coca-Cola, Pepsi, Fanta, Sprite, Dr Pepper, Seven Up, Mountain Dew, Irn-Bru, Ribena,
      Lucozade, Vimto, Gatorade, Kool-Aid, Red Bull, Tropicana, Capri-Sun, Evian, Perrier, Guinness,
      Heineken, Budweiser, Baileys, Pimm's, Martini, Prosecco, Earl Grey, Bloody Mary
  fast food:
    fits: comestible
    names: >-
      Big Mac, Happy Meal, McFlurry, McNuggets, Whopper, Margherita
  restaurants:
    arguable: comestible
    names: >-
      McDonald's, Burger King, KFC, Starbucks, Greggs, Nando's, Domino's
  household goods:
    fits: maison
    names: >-
      Ikea, Kleenex, Andrex, Sellotape, Post-it, Bic, Biro, Sharpie, Tipp-Ex, Crayola, Blu-Tack,
      Velcro, Tupperware, Pyrex, Teflon, Tefal, Ziploc, Thermos, Aga, Crock-Pot, Nespresso, Brillo,
      Swiffer, Dettol, Lysol, Windex, Febreze, Persil, Fairy Liquid, Colgate, Listerine, Nivea,
      Vaseline, Gillette, Q-tip, Band-Aid, Pampers, Calpol, Tylenol, Duracell, Bible, Crocs, Lego,
      Duplo, Playmobil, Meccano, Barbie, Hot Wheels, Play-Doh, Nerf, Furby, Rubik's Cube, Frisbee,
      Monopoly, Scrabble, Cluedo, Uno, Jenga, Nintendo, Wii, Game Boy, PlayStation, Xbox, iPhone,
      iPad, MacBook, Kindle, Samsung, Sony, Polaroid, Wi-Fi, Alexa, Jacuzzi
  noisy household goods:
    fits: maison bruyant
    names: >-
      Dyson, Hoover, Roomba, Nutribullet, KitchenAid, Kärcher, Black and Decker, Flymo, Bose
  things on a screen:
    arguable: maison
    names: >-
      Netflix, YouTube, Google, Minecraft, Fortnite, Nike, Adidas, Rolex
  engines:
    fits: bruyant
    arguable: dangereux
    names: >-
      Concorde, Boeing, Airbus, Apollo, Chinook, Red Arrows, Ferrari, Lamborghini, Porsche, Harley,
      Harley-Davidson, Ducati, Kawasaki, Yamaha, Vespa, JCB, NASCAR, Silverstone, Grand Prix
  loud music and crowds:
    fits: bruyant
    names: >-
      Metallica, AC/DC, Iron Maiden, Motörhead, Nirvana, Led Zeppelin, Black Sabbath, Sex Pistols,
      Rolling Stones, Slipknot, Jimi Hendrix, Pavarotti, Glastonbury, Woodstock, Coachella,
      Eurovision, Wembley, Super Bowl, Mardi Gras, Bonfire Night, Heathrow, Gatwick, Times Square,
      Big Ben, Big Bang, Tannoy, Stratocaster, Tarzan
  music and towns:
    arguable: bruyant
    names: >-
      Mozart, Beethoven, Bach, Beatles, Elvis, Elvis Presley, Madonna, Michael Jackson,
      Taylor Swift, Adele, Beyoncé, London, New York, Manhattan, Tokyo, Las Vegas, Ibiza, Broadway,
      Disneyland, New Year, World Cup, Thor
  others:
    names: >-
      Noddy, Teletubbies, Dora, Postman Pat, Bob the Builder, Fireman Sam, Tinkerbell, Tinker Bell,
      Geppetto, Pocahontas, Moana, Mulan, Olaf, Woody, Buzz Lightyear, Wall-E, R2-D2, Luigi, Zelda,
      Smurfette, Homer Simpson, Charlie Brown, Matilda, Hagrid, Bilbo, Dalai Lama, Mother Teresa,
      London Eye, Tower of London, Mount Rushmore, Sydney Opera House, Tesco, Walmart, Primark, BMW,
      Volkswagen, Uber, Twitter, Instagram, TikTok, WhatsApp, Spotify, Wikipedia
