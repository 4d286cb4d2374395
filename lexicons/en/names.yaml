# Well-known proper nouns, in English, that may be given as a clue; model-labelled.
version: 1
single: >-
  England Scotland Wales Ireland Britain France Germany Italy Spain Portugal Belgium Holland
  Switzerland Austria Poland Greece Turkey Russia Ukraine Sweden Norway Finland Denmark Iceland
  Greenland Egypt Morocco Kenya Nigeria Madagascar China Japan India Pakistan Korea Vietnam Thailand
  Israel Australia Canada Mexico Cuba Jamaica Brazil Argentina Peru America Europe Africa Asia
  Antarctica Arctic Siberia Alaska California Texas Florida Hawaii Caribbean London Edinburgh Dublin
  Liverpool Manchester Oxford Cambridge Paris Berlin Rome Venice Pisa Pompeii Madrid Barcelona
  Amsterdam Vienna Athens Moscow Istanbul Cairo Jerusalem Dubai Beijing Tokyo Delhi Sydney Toronto
  Washington Chicago Boston Miami Hollywood Manhattan Broadway Rio Troy Atlantis Thames Seine Nile
  Amazon Mississippi Danube Ganges Niagara Atlantic Pacific Mediterranean Alps Himalayas Andes
  Rockies Everest Kilimanjaro Vesuvius Olympus Sahara Stonehenge Colosseum Louvre Disneyland
  Wimbledon Mercury Venus Mars Jupiter Saturn Uranus Neptune Pluto Apollo Titanic Napoleon Caesar
  Cleopatra Tutankhamun Columbus Galileo Newton Einstein Darwin Edison Socrates Plato Shakespeare
  Dickens Mozart Beethoven Bach Picasso Michelangelo Churchill Lincoln Kennedy Obama Gandhi Mandela
  Victoria Elvis Beatles Madonna Messi Ronaldo Jesus Moses Noah Adam Eve Buddha Bible Zeus Poseidon
  Hercules Achilles Cupid Pegasus Medusa Thor Merlin Excalibur Camelot Santa Rudolph Scrooge Grinch
  Cinderella Rapunzel Goldilocks Pinocchio Aladdin Alice Bambi Dumbo Simba Nemo Elsa Mowgli Tarzan
  Shrek Mickey Goofy Popeye Snoopy Garfield Paddington Tigger Tintin Asterix Superman Batman
  Spider-Man Hulk Zorro Dracula Frankenstein Godzilla Yoda Jedi Gandalf Frodo Hermione Dumbledore
  Voldemort Hogwarts Narnia Neverland Pikachu Pokémon Mario Sonic Sherlock Romeo Juliet Christmas
  Easter Halloween Thanksgiving Hanukkah Passover Ramadan Diwali Olympics Lego Barbie Monopoly
  Scrabble Minecraft Nintendo PlayStation Xbox Disney Pixar Marvel Netflix YouTube Google Facebook
  Microsoft Samsung iPhone Ikea Ford Ferrari Toyota Tesla Boeing Nike Adidas Rolex Kleenex Nutella
  Oreo Cadbury Heinz Coca-Cola Pepsi McDonald's Starbucks NASA BBC
several:
  - New York
  - Eiffel Tower
  - Harry Potter
  - Los Angeles
  - San Francisco
  - Las Vegas
  - New Orleans
  - Hong Kong
  - Buenos Aires
  - Rio de Janeiro
  - United States
  - United Kingdom
  - Great Britain
  - New Zealand
  - South Africa
  - South America
  - North America
  - Saudi Arabia
  - Costa Rica
  - Sri Lanka
  - North Pole
  - South Pole
  - Red Sea
  - Dead Sea
  - Indian Ocean
  - Grand Canyon
  - Niagara Falls
  - Mount Everest
  - Loch Ness
  - Great Barrier Reef
  - Wild West
  - Milky Way
  - Big Ben
  - Buckingham Palace
  - Tower Bridge
  - White House
  - Statue of Liberty
  - Empire State Building
  - Golden Gate
  - Central Park
  - Times Square
  - Wall Street
  - Great Wall of China
  - Taj Mahal
  - United Nations
  - Julius Caesar
  - Alexander the Great
  - Joan of Arc
  - Christopher Columbus
  - Marco Polo
  - Leonardo da Vinci
  - Van Gogh
  - Mona Lisa
  - William Shakespeare
  - Isaac Newton
  - Albert Einstein
  - Marie Curie
  - Queen Elizabeth
  - Queen Victoria
  - George Washington
  - Abraham Lincoln
  - Winston Churchill
  - Martin Luther King
  - Nelson Mandela
  - Neil Armstrong
  - Walt Disney
  - Charlie Chaplin
  - Marilyn Monroe
  - Elvis Presley
  - Michael Jackson
  - Taylor Swift
  - Roald Dahl
  - Santa Claus
  - Father Christmas
  - Easter Bunny
  - Tooth Fairy
  - King Arthur
  - Robin Hood
  - Peter Pan
  - Captain Hook
  - Snow White
  - Sleeping Beauty
  - Little Red Riding Hood
  - Humpty Dumpty
  - Mary Poppins
  - Willy Wonka
  - Winnie the Pooh
  - Mickey Mouse
  - Donald Duck
  - Bugs Bunny
  - Peppa Pig
  - Sherlock Holmes
  - James Bond
  - Indiana Jones
  - Darth Vader
  - Star Wars
  - King Kong
  - Iron Man
  - Wonder Woman
  - Lion King
  - Toy Story
  - Jurassic Park
  - Lord of the Rings
  - Moby Dick
  - World Cup
  - Super Bowl
  - New Year
  - Valentine's Day
  - Middle Ages
  - Burger King
