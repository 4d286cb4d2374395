# Well-known proper nouns, in French, that may be given as a clue; model-labelled.
version: 1
single: >-
  France Allemagne Italie Espagne Portugal Angleterre Écosse Irlande Belgique Suisse Luxembourg
  Hollande Autriche Pologne Hongrie Roumanie Bulgarie Croatie Grèce Turquie Russie Ukraine Suède
  Norvège Finlande Danemark Islande Monaco Vatican Maroc Algérie Tunisie Égypte Sénégal Mali
  Cameroun Congo Kenya Éthiopie Madagascar Nigeria Chine Japon Inde Corée Vietnam Thaïlande Cambodge
  Indonésie Népal Tibet Mongolie Iran Irak Israël Liban Syrie Arabie Qatar Australie Canada Québec
  Mexique Cuba Haïti Jamaïque Brésil Argentine Chili Pérou Colombie Bolivie Groenland Europe Afrique
  Asie Amérique Océanie Antarctique Arctique Sibérie Laponie Alaska Californie Texas Floride Hawaï
  Tahiti Martinique Guadeloupe Guyane Antilles Caraïbes Sicile Sardaigne Crète Gaule Bretagne
  Normandie Alsace Lorraine Provence Bourgogne Auvergne Savoie Corse Vendée Camargue Périgord
  Picardie Ardèche États-Unis Pays-Bas Royaume-Uni Grande-Bretagne Nouvelle-Zélande Paris Marseille
  Lyon Toulouse Nice Nantes Strasbourg Bordeaux Lille Rennes Montpellier Grenoble Dijon Brest Reims
  Rouen Toulon Orléans Avignon Cannes Calais Versailles Lourdes Chamonix Biarritz Deauville
  Carcassonne Annecy Saint-Malo Saint-Tropez Londres Berlin Munich Rome Venise Milan Naples Florence
  Pise Pompéi Madrid Barcelone Séville Lisbonne Bruxelles Amsterdam Genève Vienne Prague Budapest
  Varsovie Athènes Moscou Istanbul Dublin Oslo Stockholm Copenhague Pékin Shanghai Tokyo Hiroshima
  Séoul Bangkok Bombay Singapour Dubaï Jérusalem Bagdad Marrakech Casablanca Alger Tunis Dakar
  Sydney Montréal Washington Chicago Miami Hollywood Manhattan Mexico Rio Troie Babylone Atlantide
  Tchernobyl Waterloo Verdun Alésia Seine Loire Rhône Garonne Rhin Danube Tamise Nil Amazone
  Mississippi Gange Niagara Léman Atlantique Pacifique Méditerranée Manche Alpes Pyrénées Vosges
  Jura Himalaya Everest Andes Kilimandjaro Etna Vésuve Olympe Sahara Amazonie Louvre Élysée Bastille
  Montmartre Panthéon Sorbonne Chambord Lascaux Colisée Parthénon Acropole Kremlin Disneyland
  Futuroscope Notre-Dame Champs-Élysées Roland-Garros Mercure Vénus Mars Jupiter Saturne Uranus
  Neptune Pluton Orion Apollo Ariane Titanic Concorde Napoléon Bonaparte César Cléopâtre
  Vercingétorix Charlemagne Clovis Attila Toutânkhamon Ramsès Néron Spartacus Richelieu Robespierre
  Marie-Antoinette Colomb Magellan Gutenberg Galilée Copernic Newton Einstein Darwin Pasteur Curie
  Edison Archimède Pythagore Socrate Platon Aristote Homère Descartes Voltaire Rousseau Molière Hugo
  Zola Balzac Baudelaire Rimbaud Proust Prévert Perrault Andersen Grimm Shakespeare Mozart Beethoven
  Bach Chopin Vivaldi Picasso Monet Renoir Rodin Matisse Dalí Michel-Ange Joconde Eiffel Churchill
  Gandhi Mandela Kennedy Lincoln Obama Staline Hitler Armstrong Gagarine Pesquet Cousteau Chaplin
  Charlot Coluche Bourvil Piaf Brel Brassens Dalida Elvis Beatles Madonna Stromae Zidane Mbappé
  Platini Pelé Maradona Messi Ronaldo Federer Nadal Hergé Spielberg Hitchcock Jésus Marie Moïse Noé
  Adam Ève Bouddha Mahomet Goliath Bible Coran Zeus Poséidon Hadès Athéna Aphrodite Apollon Hermès
  Hercule Ulysse Achille Icare Pégase Cupidon Thor Odin Osiris Anubis Arthur Merlin Lancelot
  Excalibur Graal Astérix Obélix Idéfix Panoramix Tintin Milou Haddock Spirou Marsupilami Titeuf
  Dalton Rantanplan Gargamel Schtroumpf Babar Bécassine Barbapapa Casimir Guignol Mickey Minnie
  Donald Picsou Dingo Pluto Bambi Dumbo Simba Nemo Mowgli Baloo Tarzan Pinocchio Cendrillon
  Blanche-Neige Raiponce Aladdin Mulan Pocahontas Ariel Elsa Olaf Vaiana Alice Heidi Winnie Shrek
  Kirikou Popeye Snoopy Garfield Titi Scooby-Doo Simpson Superman Batman Spiderman Hulk Joker Zorro
  Dracula Frankenstein Godzilla Yoda Jedi Gandalf Frodon Gollum Hermione Dumbledore Voldemort
  Poudlard Pikachu Pokémon Mario Luigi Zelda Sonic Naruto Goldorak Pac-Man Quasimodo Esmeralda
  Cosette Gavroche Cyrano Gargantua Gulliver Robinson Roméo Juliette Sherlock Maigret Columbo Rambo
  Rocky Terminator Barbe-Bleue Shéhérazade Sinbad Marianne Arlequin Pierrot Noël Pâques Halloween
  Toussaint Pentecôte Épiphanie Chandeleur Ramadan Aïd Hanoukka Thanksgiving Saint-Valentin
  Saint-Nicolas Saint-Sylvestre Lego Playmobil Barbie Monopoly Scrabble Cluedo Uno Tetris Minecraft
  Fortnite Nintendo PlayStation Xbox Disney Pixar Marvel Netflix YouTube Google Facebook Instagram
  TikTok Wikipédia Amazon Apple Microsoft Samsung Sony iPhone Ikea Decathlon Carrefour Leclerc
  Auchan Lidl Fnac Renault Peugeot Citroën Ferrari Porsche Mercedes Toyota Tesla Michelin Airbus
  Boeing Nike Adidas Lacoste Chanel Dior Rolex Bic Kleenex Nutella Kinder Haribo Carambar Malabar
  Milka Oreo Danone Nestlé Nesquik Banania Babybel Évian Perrier Orangina Coca-Cola Pepsi McDonald's
  Colgate Nivea Tefal Moulinex SNCF TGV NASA ONU PSG
several:
  - New York
  - Tour Eiffel
  - Harry Potter
  - Los Angeles
  - San Francisco
  - Las Vegas
  - Buenos Aires
  - Rio de Janeiro
  - Hong Kong
  - New Delhi
  - Afrique du Sud
  - Amérique du Sud
  - Amérique du Nord
  - Corée du Nord
  - Corée du Sud
  - Arabie saoudite
  - Côte d'Ivoire
  - Costa Rica
  - Sri Lanka
  - Burkina Faso
  - Pays de Galles
  - Pays basque
  - Côte d'Azur
  - Massif central
  - Mont Blanc
  - Mont Saint-Michel
  - Mont Fuji
  - Puy de Dôme
  - Dune du Pilat
  - Mer Rouge
  - Mer Morte
  - Mer Noire
  - Mer du Nord
  - Océan Indien
  - Pôle Nord
  - Pôle Sud
  - Grand Canyon
  - Loch Ness
  - Île de Pâques
  - Far West
  - Voie lactée
  - Grande Ourse
  - Union européenne
  - Nations unies
  - Arc de Triomphe
  - Moulin Rouge
  - Stade de France
  - Pont du Gard
  - Puy du Fou
  - Parc Astérix
  - Tour de Pise
  - Big Ben
  - Maison Blanche
  - Statue de la Liberté
  - Muraille de Chine
  - Taj Mahal
  - Machu Picchu
  - Central Park
  - Wall Street
  - Jeanne d'Arc
  - Jules César
  - Louis XIV
  - Louis XVI
  - Henri IV
  - François Premier
  - Roi Soleil
  - Charles de Gaulle
  - Alexandre le Grand
  - Christophe Colomb
  - Marco Polo
  - Léonard de Vinci
  - Victor Hugo
  - Jules Verne
  - Jean de La Fontaine
  - Marie Curie
  - Louis Pasteur
  - Albert Einstein
  - Isaac Newton
  - Van Gogh
  - Pablo Picasso
  - Claude Monet
  - Nelson Mandela
  - Martin Luther King
  - Mère Teresa
  - Abbé Pierre
  - Anne Frank
  - Neil Armstrong
  - Thomas Pesquet
  - Walt Disney
  - Charlie Chaplin
  - Marilyn Monroe
  - Louis de Funès
  - Édith Piaf
  - Johnny Hallyday
  - Claude François
  - Céline Dion
  - Michael Jackson
  - Elvis Presley
  - Bob Marley
  - Rolling Stones
  - Daft Punk
  - Zinédine Zidane
  - Kylian Mbappé
  - Teddy Riner
  - Usain Bolt
  - Coco Chanel
  - Agatha Christie
  - Mona Lisa
  - Père Noël
  - Père Fouettard
  - Petit Prince
  - Petit Poucet
  - Petit Nicolas
  - Petit Chaperon rouge
  - Chat botté
  - Belle au bois dormant
  - Boucle d'or
  - Petite Sirène
  - Reine des neiges
  - Roi Lion
  - Roi Arthur
  - Peter Pan
  - Capitaine Crochet
  - Fée Clochette
  - Capitaine Haddock
  - Robin des Bois
  - Ali Baba
  - Mary Poppins
  - Lucky Luke
  - Gaston Lagaffe
  - Sherlock Holmes
  - Arsène Lupin
  - Hercule Poirot
  - James Bond
  - Indiana Jones
  - Jack Sparrow
  - Dark Vador
  - Star Wars
  - King Kong
  - Iron Man
  - Wonder Woman
  - Bob l'éponge
  - Bugs Bunny
  - Tom et Jerry
  - Hello Kitty
  - Dragon Ball
  - Toy Story
  - Jurassic Park
  - Seigneur des anneaux
  - Don Quichotte
  - Robinson Crusoé
  - Moby Dick
  - Jean Valjean
  - Trois Mousquetaires
  - Fort Boyard
  - Tour de France
  - Jeux olympiques
  - Coupe du monde
  - Vendée Globe
  - Nouvel An
  - Mardi gras
  - Moyen Âge
  - Révolution française
  - Air France
  - Burger King
  - Louis Vuitton
  - Vache qui rit
  - Real Madrid
