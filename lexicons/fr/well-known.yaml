# Characters, places and brands that everyone knows, in French, by the themes that they fit;
# model-labelled. A name here or in names.yaml is off every theme that no group of its gives.
version: 1
groups:
  animal characters:
    fits: animal
    names: >-
      Mickey, Mickey Mouse, Minnie, Donald, Donald Duck, Daisy, Picsou, Riri, Dingo, Pluto,
      Tic et Tac, Bambi, Panpan, Dumbo, Simba, Nala, Mufasa, Timon, Pumbaa, Rafiki, Zazu, Roi Lion,
      Nemo, Dory, Baloo, Bagheera, Winnie, Winnie l'ourson, Tigrou, Bourriquet, Porcinet,
      Coco Lapin, Milou, Idéfix, Rantanplan, Jolly Jumper, Snoopy, Garfield, Titi, Grosminet,
      Scooby-Doo, Scoubidou, Bugs Bunny, Daffy Duck, Bip Bip, Speedy Gonzales, Tom et Jerry, Jerry,
      Babar, Peppa, Peppa Pig, Petit Ours Brun, Trotro, Tchoupi, Franklin, Paddington, Pingu, Maya,
      Maya l'abeille, Calimero, Kermit, Lassie, Rintintin, Beethoven, Belle et Sébastien, Rex,
      Médor, Bill, Boule et Bill, Félix, Hello Kitty, Chat botté, Potté, Azraël, Figaro,
      Aristochats, Berlioz, O'Malley, Pongo, Perdita, Rox et Rouky, Rémy, Ratatouille,
      Stuart Little, Flipper, Willy, Moby Dick, Skippy, Cheeta, Tornado, Bucéphale, Rossinante,
      Petit Tonnerre, Spirit, Pile-Poil, Sven, Maximus, Abu, Iago, Jiminy Cricket, Hedwige,
      Croûtard, Pattenrond, Sid, Scrat, Manny, Kung Fu Panda, Sonic, Donkey Kong, Pat'Patrouille,
      Chase, Bluey, Gromit, Shaun, Panthère rose, Woody Woodpecker, Tortues Ninja, Rudolph,
      Rodolphe, Laïka, Dolly, Croc-Blanc, Elmer, Gédéon, Saturnin, Pollux, Sophie la girafe, Didou,
      Mouk, Balto, Pépé le putois, Roger Rabbit, Pierre Lapin, Jeannot Lapin, Lapins crétins,
      Vilain Petit Canard, Trois Petits Cochons, Goupil, Ysengrin, Cadichon, Cubitus, Bolt, Crush,
      Marty, Melman, Judy Hopps, Yogi, Colargol, Bouba, Alvin, Gros Minet, Loulou, Oncle Picsou,
      Gontran, Géo Trouvetou, Pat Hibulaire, Kiki, Ernest et Célestine, Crin-Blanc, Ourasi,
      Jappeloup, Black Beauty, Flicka, Poly, Mabrouk, Hatchi, Knut, Paul le poulpe, Chipeur, Chi,
      Odie, Hobbes, Aslan, Akela, Roi Louie, Hathi, Meeko, Rajah, Heihei, Bernard et Bianca, Basil,
      Fievel, Petit-Pied, Chicken Little, Angry Birds, Crash Bandicoot, Tortue Franklin,
      Petit Lapin blanc, Maître Corbeau, Renart, Oggy
  fierce animal characters:
    fits: animal dangereux
    names: >-
      Shere Khan, Kaa, Scar, King Kong, Grand Méchant Loup, Nagini, Aragog, Vil Coyote,
      Bête du Gévaudan, T-Rex, Dents de la mer, Cujo
  creatures:
    arguable: animal
    names: >-
      Pikachu, Pokémon, Dracaufeu, Salamèche, Carapuce, Bulbizarre, Évoli, Rondoudou, Miaouss,
      Stitch, Totoro, Marsupilami, Yoshi, Casimir, Chewbacca, Krokmou, Mushu, Pégase, Nessie,
      Bob l'éponge, Gizmo, Denver, Furby, Diddl, Bisounours, Taz
  monsters:
    fits: dangereux
    arguable: animal bruyant
    names: >-
      Godzilla, Smaug, Cerbère, Minotaure, Kraken, Alien, Predator, Gremlins, Bowser, Léviathan,
      Hulk, Balrog
  villains:
    fits: dangereux
    names: >-
      Voldemort, Dark Vador, Vador, Darth Vader, Palpatine, Dark Maul, Sith, Sauron, Saroumane,
      Gollum, Nazgûl, Joker, Thanos, Loki, Venom, Magnéto, Ultron, Bouffon vert, Lex Luthor,
      Harley Quinn, Cruella, Maléfique, Jafar, Ursula, Hadès, Capitaine Crochet, Gargamel, Dalton,
      Joe Dalton, Rastapopoulos, Fantômas, Moriarty, Dracula, Nosferatu, Frankenstein, Terminator,
      Rambo, Chucky, Freddy, Freddy Krueger, Hannibal, Hannibal Lecter, Dexter, Barbe-Bleue,
      Barbe-Noire, Carabosse, Karaba, Baba Yaga, Bellatrix, Mangemort, Détraqueur, Freezer, Creeper,
      Ganondorf, Goliath, Satan, Lucifer, Belzébuth, Hitler, Staline, Mussolini, Ben Laden, Attila,
      Gengis Khan, Néron, Caligula, Al Capone, Pablo Escobar, Mesrine, Landru, Jack l'Éventreur,
      Bonnie and Clyde, Daech, Al-Qaïda, Gestapo, Camorra, Cosa Nostra, Yakuza, Père Fouettard,
      Bonhomme Sept-Heures, Wolverine, Grippe-Sou, Kylo Ren, Jabba, Dark Sidious, Voldy, Malefoy,
      Grindelwald, Docteur No, Blofeld, Norman Bates, Jason Voorhees, Michael Myers, Ghostface,
      Pennywise, Jigsaw, Bane, Double-Face, Docteur Octopus, Galactus, Frollo, Madame Mim,
      Reine de cœur, Méchante Reine, Olrik, Team Rocket, Vegeta, Buu, Orochimaru, Milady, Javert,
      Thénardier, Barbe-Rouge, Rackham le Rouge, Davy Jones, Polyphème, Arès, Pol Pot, Kim Jong-un,
      Saddam Hussein, Raspoutine, Ivan le Terrible, Vlad l'Empaleur, Borgia, Billy the Kid,
      Jesse James, Ku Klux Klan, Hells Angels
  fighters:
    arguable: dangereux
    names: >-
      Napoléon, Bonaparte, César, Jules César, Robespierre, Spartacus, Vercingétorix, Obélix,
      Hercule, Achille, Zeus, Thor, Poséidon, Batman, Superman, Zorro, James Bond, Rocky, Bruce Lee,
      Chuck Norris, Mike Tyson, Jack Sparrow, Arsène Lupin, Far West, Jurassic Park, Goldorak,
      Iron Man, KGB, CIA
  disasters and poisons:
    fits: dangereux
    names: >-
      Tchernobyl, Fukushima, Hiroshima, Nagasaki, Titanic, Pompéi, Verdun, Waterloo, Stalingrad,
      Pearl Harbor, Bermudes, Triangle des Bermudes, Mordor, Azkaban, Alcatraz, Étoile noire,
      Katrina, Xynthia, Irma, Ebola, Covid, VIH, Seveso, Roundup, Marlboro, Gauloises, Gitanes,
      Excalibur, Durandal, Kryptonite, Avada Kedavra, Vallée de la Mort, Cap Horn
  guns:
    fits: dangereux bruyant
    names: >-
      Kalachnikov, Kalach, AK-47, Colt, Winchester, Beretta, Glock, Uzi, Famas, Smith et Wesson,
      Molotov, Grosse Bertha, TNT, Exocet, Scud, Panzer, Formule 1, Formule Un
  household dangers:
    fits: dangereux maison
    names: >-
      Destop, Javel, Opinel, Laguiole, Baygon
  rivers lakes and seas:
    fits: nature
    names: >-
      Seine, Loire, Rhône, Garonne, Rhin, Dordogne, Marne, Meuse, Moselle, Saône, Somme, Oise,
      Yonne, Isère, Durance, Verdon, Tarn, Adour, Gironde, Charente, Ardèche, Doubs, Escaut, Sambre,
      Semois, Ourthe, Aar, Danube, Tamise, Tibre, Pô, Tage, Douro, Èbre, Elbe, Volga, Nil, Niger,
      Zambèze, Amazone, Orénoque, Mississippi, Missouri, Colorado, Hudson, Yukon, Rio Grande,
      Saint-Laurent, Saguenay, Outaouais, Gange, Indus, Mékong, Yangtsé, Fleuve Jaune, Euphrate,
      Jourdain, Léman, Lac Léman, Baïkal, Titicaca, Lac Victoria, Ontario, Michigan, Lac Saint-Jean,
      Grands Lacs, Loch Ness, Atlantique, Pacifique, Océan Indien, Océan Atlantique,
      Océan Pacifique, Méditerranée, Manche, Baltique, Adriatique, Caspienne, Égée, Mer Rouge,
      Mer Morte, Mer Noire, Mer du Nord, Caraïbes, Gulf Stream, Grande Barrière de corail, Bosphore,
      Indre, Sarthe, Mayenne, Corrèze, Aveyron, Ariège, Aude, Hérault, Gard, Drôme, Var, Ain, Aisne,
      Eure, Orne, Vézère, Loiret, Yser, Lesse, Arve, Gatineau, Mackenzie, Fraser, Dniepr, Vistule,
      Arno, Guadalquivir, Rubicon, Congo, Brahmapoutre, Paraná, Lac d'Annecy, Lac du Bourget,
      Lac Majeur, Lac de Côme, Lac de Constance, Lac Tchad, Tanganyika, Érié, Lac Supérieur,
      Mer d'Aral, Iroise, Golfe du Morbihan, Golfe de Gascogne, Baie de Somme, Baie d'Halong,
      Bassin d'Arcachon
  mountains and wild places:
    fits: nature
    names: >-
      Alpes, Pyrénées, Vosges, Jura, Massif central, Cévennes, Ardennes, Vercors, Chartreuse,
      Morvan, Luberon, Vanoise, Mercantour, Mont Blanc, Ventoux, Mont Ventoux, Puy de Dôme, Canigou,
      Pic du Midi, Sainte-Victoire, Mer de Glace, Cervin, Jungfrau, Eiger, Dolomites, Apennins,
      Carpates, Caucase, Oural, Atlas, Andes, Cordillère des Andes, Aconcagua, Rocheuses,
      Appalaches, Laurentides, Mont-Tremblant, Kilimandjaro, Fuji, Mont Fuji, Fujiyama, Olympe,
      Sinaï, Uluru, Grand Canyon, Yellowstone, Yosemite, Serengeti, Camargue, Landes, Sologne,
      Brocéliande, Fontainebleau, Forêt-Noire, Sherwood, Calanques, Étretat, Dune du Pilat, Pilat,
      Gorges du Verdon, Marais poitevin, Rocher Percé, Gaspésie, Patagonie, Laponie, Sibérie,
      Alaska, Groenland, Antarctique, Arctique, Pôle Nord, Pôle Sud, Galápagos, Bornéo, Sahel, Gobi,
      Kalahari, Atacama, Namib, Vallée de la Mort, Cap Horn, El Niño, Aiguille du Midi,
      Grandes Jorasses, Écrins, Aravis, Queyras, Aubrac, Larzac, Causses, Sancy, Puy de Sancy,
      Ballon d'Alsace, Tourmalet, Galibier, Gavarnie, Cirque de Gavarnie, Padirac,
      Gouffre de Padirac, Pointe du Raz, Cap Fréhel, Estérel, Alpilles, Hautes Fagnes, Mont Rose,
      Mont Royal, Elbrouz, Ararat, Denali, Ayers Rock, Monument Valley, Everglades, Pantanal,
      Okavango, Chaussée des Géants, Ouessant, Porquerolles, Forêt amazonienne
  dangerous places:
    fits: nature
    arguable: dangereux
    names: >-
      Everest, Himalaya, Annapurna, K2, Sahara, Amazonie, Amazone, Mont Blanc, Antarctique, Sibérie
  volcanoes:
    fits: nature dangereux
    arguable: bruyant
    names: >-
      Etna, Vésuve, Stromboli, Krakatoa, Piton de la Fournaise, Soufrière, Montagne Pelée, Pinatubo,
      Popocatepetl, Kilauea, Eyjafjallajökull
  waterfalls:
    fits: nature bruyant
    arguable: dangereux
    names: >-
      Niagara, Chutes du Niagara, Iguazu, Chutes Victoria, Montmorency
  the sky:
    fits: nature
    names: >-
      Mercure, Vénus, Mars, Jupiter, Saturne, Uranus, Neptune, Pluton, Orion, Sirius, Andromède,
      Cassiopée, Halley, Voie lactée, Grande Ourse, Petite Ourse, Étoile polaire
  lands:
    arguable: nature
    names: >-
      Islande, Corse, Auvergne, Bretagne, Provence, Savoie, Tahiti, Hawaï, Madagascar, Bali,
      Maldives, Seychelles, Bora-Bora, Afrique, Australie, Canada, Tibet, Sicile, Sardaigne, Crète,
      Guyane, Martinique, Guadeloupe, Antilles, Île de Pâques, Côte d'Azur, Central Park, Périgord
  sweets and biscuits:
    fits: comestible maison
    names: >-
      Nutella, Kinder, Kinder Surprise, Kinder Bueno, Bueno, Schoko-Bons, Haribo, Tagada,
      Fraise Tagada, Dragibus, Chamallow, Carambar, Malabar, Krema, Arlequin, Lutti, Chupa Chups,
      Mentos, TicTac, Pez, Ricola, Stoptou, Cachou, Smarties, M&M's, Skittles, Maltesers, Mars,
      Twix, Snickers, Bounty, Kit Kat, Crunch, Milky Way, Balisto, Toblerone, Milka, Lindt, Lindor,
      Suchard, Côte d'Or, Cailler, Ragusa, Leonidas, Ferrero, Ferrero Rocher, Raffaello, Mon Chéri,
      After Eight, Galak, Michoko, Oreo, Pépito, Granola, BN, Choco BN, LU, Petit Lu, Petit Écolier,
      Mikado, Pim's, Paille d'Or, Chamonix, Napolitain, Figolu, Belvita, Chokotoff, Cuberdon, Sugus,
      Jos Louis, Whippet, Timbits, Dinosaurus, Hollywood, Freedent, Magnum, Cornetto, Miko,
      Häagen-Dazs, Ben et Jerry's, Mister Freeze, Calippo, Viennetta, Carte d'Or, Chupa, Car en Sac,
      Pierrot Gourmand, La Pie qui Chante, Régalad, Batna, Werther's, Vichy, Fisherman's Friend,
      Kinder Pingui, Kinder Délice, Pingui, Nuts, Rolo, Menier, Nestlé Dessert, Pyrénéens,
      Petit Beurre, Prince de LU, Pailles d'Or, Palmito, Sprits, Finger, Brossard, Papy Brossard,
      Saint-Michel, Delacre, Kambly, Läkerol, Caramilk, Coffee Crisp, May West, Pop-Tarts, Solero,
      Nocciolata, Speculoos
  groceries:
    fits: comestible maison
    names: >-
      Danone, Danette, Danonino, Activia, Actimel, Yoplait, Yop, Flanby, Petits Filous, Gervais,
      Mont Blanc, Pom'Potes, Andros, Bonne Maman, Babybel, Kiri, Vache qui rit, Apéricube, Boursin,
      Caprice des Dieux, Saint-Môret, Leerdammer, Philadelphia, Ficello, Chavroux, Lactel, Candia,
      Nestlé, Nesquik, Banania, Ovomaltine, Ricoré, Nescafé, Nespresso, Chocapic, Miel Pops,
      Kellogg's, Frosties, Corn Flakes, Coco Pops, Cheerios, Smacks, Cracotte, Krisprolls, Wasa,
      Pringles, Lay's, Doritos, Curly, Monster Munch, Chipster, Tuc, Bénénuts, Vico, Knacki, Herta,
      Cochonou, Justin Bridou, Fleury Michon, Panzani, Barilla, Lustucru, Buitoni, Uncle Ben's,
      Knorr, Maggi, Liebig, Amora, Heinz, Tabasco, Viandox, Cenovis, Aromat, Findus, Bonduelle,
      Cassegrain, McCain, Mousline, Blédina, Maïzena, Kraft, Cheez Whiz, Paris-Brest, Saint-Honoré,
      Tarte Tatin, Forêt-Noire, Granny Smith, Pink Lady, Chaussée aux Moines, Saint Agur,
      Port-Salut, Rondelé, Elle et Vire, Petit Suisse, La Laitière, Perle de lait, Yakult, Danao,
      Benco, Weetabix, Quaker, Special K, Golden Grahams, Harrys, Pasquier, Jacquet, Apérifrais,
      Belin, Chipito, Bâton de Berger, Saupiquet, Petit Navire, William Saurin, Croustibat, Royco,
      Bénédicta, Lesieur, Béghin-Say, Canderel, Vahiné, Francine, Tipiak
  drinks:
    fits: comestible maison
    names: >-
      Coca, Coca-Cola, Pepsi, Fanta, Sprite, Orangina, Schweppes, Seven Up, Ice Tea, Lipton,
      Red Bull, Tropicana, Capri-Sun, Champomy, Teisseire, Pulco, Rivella, Cacolac, Canada Dry,
      Évian, Perrier, Badoit, Volvic, Vittel, Contrex, Cristaline, San Pellegrino, Ricard, Pernod,
      Martini, Suze, Cointreau, Grand Marnier, Baileys, Heineken, Kronenbourg, Guinness, Leffe,
      Jupiler, Chimay, Desperados, Chablis, Sauternes, Saint-Émilion, Sancerre, Dom Pérignon,
      Earl Grey, Bloody Mary
  fast food:
    fits: comestible
    names: >-
      Big Mac, Happy Meal, McFlurry, McNuggets, Whopper, Royal Cheese, Margherita
  restaurants:
    arguable: comestible
    names: >-
      McDo, McDonald's, Burger King, KFC, Quick, Subway, Starbucks, Tim Hortons, Picard
  household goods:
    fits: maison
    names: >-
      Ikea, Billy, Kleenex, Sopalin, Scotch, Post-it, Bic, Stabilo, Tipp-Ex, Velleda, Crayola,
      Patafix, UHU, Velcro, Tupperware, Pyrex, Duralex, Tefal, Seb, Le Creuset, Thermos, Frigidaire,
      Senseo, Brita, Velux, Placo, Formica, Spontex, Swiffer, Vileda, Ajax, Cif, Monsieur Propre,
      Mr Propre, Canard WC, Harpic, Febreze, Paic, Mir, Ariel, Omo, Soupline, Calgon, Colgate,
      Sensodyne, Oral-B, Nivea, Dove, Dop, Tahiti, Petit Marseillais, L'Oréal, Labello, Gillette,
      Coton-Tige, Pampers, Tampax, Doliprane, Efferalgan, Dafalgan, Spasfon, Biafine, Mercurochrome,
      Duracell, Larousse, Petit Robert, Bescherelle, Bible, Canson, Converse, Crocs, K-Way, Lego,
      Duplo, Playmobil, Kapla, Meccano, Barbie, Ken, Polly Pocket, Hot Wheels, Play-Doh, Nerf,
      Furby, Tamagotchi, Rubik's Cube, Sophie la girafe, Monopoly, Scrabble, Cluedo, Uno, Dobble,
      Mille Bornes, Puissance 4, Trivial Pursuit, Pictionary, Twister, Jenga, Docteur Maboul,
      Nintendo, Switch, Wii, Game Boy, PlayStation, PS5, Xbox, iPhone, iPad, MacBook, Kindle,
      Android, Samsung, Sony, Philips, Whirlpool, Electrolux, Miele, Rowenta, Singer, Polaroid,
      Kodak, Minitel, Walkman, Freebox, Livebox, Wi-Fi, Linky, Alexa, Whiskas, Canigou, Jacuzzi,
      Moltonel, Albal, Cellophane, Ziploc, Scotch-Brite, Saint-Marc, Cillit Bang, Air Wick, Dash,
      Lenor, Vanish, Mixa, Head and Shoulders, Elmex, Aquafresh, Tricostéril, Hansaplast, Bétadine,
      Smecta, Vicks, Aspégic, Advil, Super Glue, Loctite, Blanco, Maped, Clairefontaine, Luminarc,
      Arcopal, SodaStream, Tassimo, Cookeo, Calor, Brandt, Bultex, Dunlopillo, Godin, Butagaz,
      Apple TV, Chromecast, Game Cube, Nintendo DS, Mako, Corolle, Sylvanian, Qui est-ce, Risk,
      Time's Up, Jungle Speed, Boggle, Rummikub, Mikado, Tricotin, Spirographe, Télécran
  noisy household goods:
    fits: maison bruyant
    names: >-
      Dyson, Hoover, Roomba, Thermomix, Moulinex, Magimix, KitchenAid, Kärcher, Black et Decker,
      Bosch, Makita, JBL, Bose, Marshall
  things on a screen:
    arguable: maison
    names: >-
      Netflix, YouTube, Google, Apple, Minecraft, Fortnite, Tetris, Nike, Adidas, Rolex, Chanel
  engines:
    fits: bruyant
    arguable: dangereux
    names: >-
      Concorde, Boeing, Airbus, Ariane, Apollo, Soyouz, Rafale, Mirage, Canadair,
      Patrouille de France, Ferrari, Lamborghini, Porsche, Maserati, Bugatti, Harley,
      Harley-Davidson, Ducati, Kawasaki, Yamaha, Vespa, Solex, Mobylette, Caterpillar, John Deere,
      Massey Ferguson, Stihl, Ski-Doo, TGV, RER, Eurostar, Paris-Dakar, Vingt-Quatre Heures du Mans
  loud music and crowds:
    fits: bruyant
    names: >-
      Metallica, AC/DC, Rammstein, Iron Maiden, Motörhead, Nirvana, Led Zeppelin, Sex Pistols,
      Rolling Stones, Queen, Kiss, Slipknot, Daft Punk, David Guetta, Johnny, Johnny Hallyday,
      Jimi Hendrix, Pavarotti, Castafiore, Assurancetourix, Hellfest, Woodstock, Tomorrowland,
      Vieilles Charrues, Rock en Seine, Fête de la musique, Eurovision, Olympia, Zénith, Bercy,
      Stade de France, Parc des Princes, Vélodrome, Centre Bell, Carnaval de Rio, Quatorze Juillet,
      Roissy, Orly, Times Square, Big Ben, Big Bang, Klaxon, Fender, Gibson, Stratocaster,
      Marseillaise, Tarzan, Haddock, Capitaine Haddock, Taz, Black Sabbath, Deep Purple,
      Guns N' Roses, Indochine, Linkin Park, NTM, Gojira, Mégadeth, Lara Fabian, Callas, Solidays,
      Francofolies, Techno Parade, Oktoberfest, Foire du Trône, Maracana, Wembley, Monza
  music and towns:
    arguable: bruyant
    names: >-
      Mozart, Beethoven, Bach, Chopin, Vivaldi, Wagner, Stradivarius, Beatles, Elvis, Elvis Presley,
      Madonna, Michael Jackson, Céline Dion, Piaf, Édith Piaf, Brel, Dalida, Stromae, Bob Marley,
      Claude François, Paris, Marseille, New York, Manhattan, Tokyo, Londres, Bombay, Las Vegas,
      Ibiza, Rio, Champs-Élysées, Disneyland, Parc Astérix, Nouvel An, Mardi gras, Coupe du monde,
      Tour de France, Renault, Peugeot, Citroën, Mercedes, SNCF, Donald, Obélix, Thor
  others:
    names: >-
      Oui-Oui, Teletubbies, Dora, Dora l'exploratrice, Martine, Caliméro, Tchoupi,
      Bonne nuit les petits, Gepetto, Geppetto, Schtroumpfette, Grand Schtroumpf, Dupont,
      Lucky Luke, Cédric, Yakari, Candy, Princesse Sarah, Fifi Brindacier, Mary Poppins,
      Buzz l'Éclair, Woody, Wall-E, R2-D2, Flash McQueen, Peach, Kirby, Link, Ladybug, Sangoku,
      Luffy, Ron, Hagrid, Bilbo, Legolas, Marceau, Dalaï-lama, Saint Nicolas, Manneken-Pis, Atomium,
      Château Frontenac, Sacré-Cœur, Tour Montparnasse, Arc de Triomphe, Viaduc de Millau,
      Pont-Neuf, Beaubourg, Orsay, Gizeh, Khéops, Stonehenge, Golden Gate, Empire State Building,
      Buckingham, Center Parcs, Club Med, Castorama, Leroy Merlin, Conforama, Darty, Monoprix,
      Intermarché, Migros, Delhaize, Zara, Reebok, Twingo, Clio, BMW, Audi, Volkswagen, Fiat, Uber,
      Vélib, Twitter, Snapchat, WhatsApp, Spotify, Windows, Excel, EDF, RATP, Michelin, Bibendum
