# French words judged against the theme "noisy"; model-labelled.
version: 1
label: bruyant
fits: >-
  piano guitare violon violoncelle contrebasse flûte harpe trompette trombone tuba clarinette
  saxophone hautbois basson accordéon harmonica xylophone tambour tambourin batterie cymbale gong
  cornemuse orgue banjo clairon cor maracas castagnettes djembé tam-tam synthétiseur ukulélé
  mandoline timbale percussion bruit vacarme boucan tapage tintamarre raffut chahut brouhaha tumulte
  fracas cacophonie charivari tohu-bohu ramdam barouf potin clameur cri hurlement braillement
  beuglement rugissement aboiement miaulement hennissement meuglement mugissement bêlement braiment
  barrissement grognement grondement croassement coassement caquètement cocorico jappement
  glapissement piaillement brame ronflement éternuement toux rot pet rire ricanement sanglot pleur
  applaudissement ovation acclamation huée sifflement claquement craquement grincement crissement
  crépitement vrombissement bourdonnement tintement cliquetis roulement martèlement pétarade
  détonation déflagration explosion boum bang larsen sonnerie carillon glas tocsin alarme sirène
  klaxon sifflet cloche clochette grelot crécelle vuvuzela mégaphone porte-voix haut-parleur ampli
  amplificateur sono baffle enceinte juke-box hi-fi musique fanfare orchestre concert chorale opéra
  rock rap techno disco jazz karaoké chanteur cantatrice ténor soprano batteur trompettiste rockeur
  discothèque festival fête carnaval kermesse foire bal défilé manifestation manif émeute foule
  cohue supporter stade match récréation récré cantine marché bagarre dispute querelle engueulade
  bataille guerre combat fusillade bombardement tir pétard artifice canon bombe grenade obus missile
  roquette dynamite explosif fusil pistolet revolver carabine mitraillette mitrailleuse bazooka
  artillerie tank moteur réacteur turbine machine usine chantier travaux démolition forge scierie
  marteau marteau-piqueur perceuse scie tronçonneuse tondeuse débroussailleuse meuleuse ponceuse
  bétonnière compresseur broyeur souffleur enclume bulldozer pelleteuse tracteur moissonneuse camion
  semi-remorque bus autobus autocar voiture bagnole moto mobylette scooter quad kart bolide train
  métro tramway locomotive avion hélicoptère hélico bombardier fusée hors-bord jet-ski ambulance
  circulation trafic embouteillage autoroute périphérique aéroport gare ville rallye décollage
  collision crash carambolage accident échappement aspirateur mixeur sèche-cheveux lave-linge
  essoreuse hotte cocotte-minute réveil réveille-matin sonnette téléphone télévision télé radio
  buzzer tonnerre orage foudre tempête ouragan cyclone tornade typhon bourrasque rafale grêle
  avalanche éboulement effondrement séisme éruption volcan cascade torrent tsunami geyser chien
  roquet meute coq âne lion loup éléphant singe perroquet cacatoès corbeau corneille pie mouette
  goéland oie canard dindon pintade paon cigale grillon grenouille otarie hyène cochon vache pivert
  basse-cour poulailler chenil volière bébé braillard criard fêtard ronfleur crier hurler brailler
  beugler gueuler vociférer rugir aboyer miauler hennir meugler mugir bêler braire barrir grogner
  gronder croasser coasser caqueter japper piailler jacasser ronfler éternuer tousser roter pleurer
  sangloter chanter applaudir acclamer huer siffler klaxonner sonner carillonner claquer craquer
  grincer crisser vrombir bourdonner pétarader exploser éclater tonner retentir résonner tambouriner
  marteler cogner fracasser chahuter bruyant sonore assourdissant strident tonitruant retentissant
  tapageur fracassant tumultueux
arguable: >-
  son voix parole chant chanson mélodie note rythme refrain écho murmure chuchotement soupir
  bâillement hoquet ronronnement gazouillis tic-tac clic bip décibel micro casque disque
  conversation discussion bavardage bavard discours parler enfant gamin garçon fille élève classe
  école cour voisin famille ami public mariage anniversaire cirque clown spectacle théâtre cinéma
  film danse restaurant café bar cuisine rue route boulevard avenue carrefour port ferme zoo jungle
  piscine gymnase patinoire casino supermarché magasin église clocher horloge pendule montre porte
  volet escalier parquet plancher casserole vaisselle bouilloire cafetière robinet douche
  ventilateur frigo réfrigérateur lave-vaisselle imprimante ordinateur clavier console rasoir robot
  jouet hochet jeu ballon chaîne clé fouet talon sabot botte bateau paquebot navire cargo taxi wagon
  grue moulin éolienne hélice frein pneu pompier police policier soldat armée ouvrier forgeron
  bûcheron dentiste musicien arbitre football rugby tennis bowling manège vent pluie averse mer
  océan vague rivière fleuve ruisseau fontaine eau feu incendie éclair mistral blizzard déluge chat
  oiseau poule mouton chèvre cheval taureau veau agneau chiot tigre ours gorille baleine dauphin
  phoque hibou chouette coucou merle rossignol canari perruche pigeon moineau crapaud abeille
  bourdon guêpe frelon mouche moustique criquet animal dinosaure dragon monstre ogre fantôme colère
  joie chute choc coup gifle chips pop-corn champagne bouchon bouche nez ventre fort aigu grave
  ascenseur tunnel quartier prison hôpital garage atelier collège lycée portable téléviseur
  interphone minuteur triangle outil hache cerf poussin pinson mésange hirondelle marmotte poney
misfits: >-
  silence silencieux muet calme tranquille discret mime meuble table chaise tabouret fauteuil canapé
  divan sofa pouf banquette lit sommier matelas oreiller traversin couette édredon couverture drap
  taie plaid coussin berceau armoire commode placard penderie tiroir étagère buffet vaisselier bahut
  bibliothèque bureau guéridon chevet coffre malle portemanteau cintre tapis moquette paillasson
  carpette rideau voilage tringle store lampe lampadaire lustre abat-jour ampoule veilleuse
  plafonnier bougie bougeoir chandelier vase cadre tableau miroir bibelot poster calendrier mobilier
  literie housse dessus-de-lit clic-clac assiette bol tasse soucoupe verre gobelet mug carafe pichet
  cruche bouteille bocal pot théière saladier soupière plateau couvert couteau fourchette cuillère
  cuiller louche spatule écumoire passoire entonnoir râpe éplucheur économe ouvre-boîte tire-bouchon
  décapsuleur casse-noix poêle marmite cocotte faitout couvercle ramequin coquetier salière poivrier
  sucrier beurrier égouttoir évier nappe napperon serviette torchon tablier manique ustensile
  thermos gourde baignoire lavabo bidet savon savonnette shampoing shampooing dentifrice brosse
  peigne éponge peignoir déodorant parfum maquillage mouchoir coton-tige pansement thermomètre
  pèse-personne coupe-ongles balai balayette serpillière plumeau chiffon seau bassine cuvette
  poubelle corbeille panier lessive détergent javel linge étendoir séchoir cirage livre cahier
  crayon stylo feutre gomme papier enveloppe journal magazine dictionnaire album photo agenda carnet
  classeur trousse cartable ciseaux colle scotch ficelle fil épingle bouton boîte carton sac sachet
  valise portefeuille porte-monnaie porte-clés parapluie poupée peluche doudou nounours puzzle
  domino dé bille biberon tétine bavoir couche allumette briquet cendrier pile câble rallonge prise
  interrupteur chargeur télécommande écran tournevis pince clou vis escabeau tirelire bijou lunettes
  vêtement habit chemise chemisier tee-shirt pull gilet veste manteau blouson anorak imperméable
  pantalon jean short bermuda jupe robe salopette pyjama chaussette collant culotte slip caleçon
  maillot chaussure chausson pantoufle sandale basket espadrille ballerine chapeau bonnet casquette
  béret écharpe foulard gant moufle cravate costume déguisement poche col manche lacet bretelle
  bague bracelet collier perle barrette survêtement uniforme capuche fleur rose tulipe marguerite
  pâquerette violette lilas jasmin lavande pivoine orchidée tournesol coquelicot bleuet jonquille
  jacinthe iris lys mimosa géranium œillet pensée primevère camélia dahlia hortensia magnolia
  myosotis nénuphar pissenlit trèfle bouquet pétale bourgeon feuille feuillage herbe gazon pelouse
  prairie pré jardin potager verger plante graine tige arbre arbuste buisson haie sapin chêne
  bouleau tilleul saule peuplier platane érable olivier palmier pommier cerisier poirier roseau
  fougère bambou blé avoine orge foin paille gland pin hêtre frêne orme charme châtaignier noyer
  noisetier marronnier cèdre cyprès mélèze épicéa séquoia baobab eucalyptus acacia cocotier figuier
  oranger citronnier prunier abricotier amandier aulne if buis houx gui lierre ronce ortie chardon
  bruyère genêt aubépine églantine muguet edelweiss gentiane perce-neige bouton-d'or liseron
  chèvrefeuille lotus cactus liane jonc algue lichen mousse champignon cèpe girolle morille amanite
  bolet branche brindille rameau tronc souche écorce racine sève résine épine pollen nectar épi
  pousse baie noyau pépin végétation végétal flore verdure broussaille fourré taillis bosquet
  conifère arbrisseau rosier vigne bois terre sable pierre roche rocher roc caillou galet gravier
  argile boue limon humus granit calcaire marbre grès basalte silex quartz cristal diamant rubis
  émeraude saphir améthyste ambre jade minéral minerai pépite fossile charbon soufre ciel soleil
  lune étoile planète astre comète météorite astéroïde galaxie constellation éclipse nuage brume
  brouillard rosée givre gel verglas neige flocon arc-en-ciel aube aurore crépuscule brise bruine
  air oxygène fruit pomme poire banane orange clémentine mandarine citron pamplemousse fraise
  framboise cerise myrtille mûre groseille cassis abricot pêche prune mirabelle raisin melon
  pastèque kiwi ananas mangue figue datte litchi noix noisette amande pistache châtaigne olive
  légume carotte tomate concombre courgette aubergine poivron haricot pois lentille épinard laitue
  chou chou-fleur brocoli poireau navet radis betterave céleri endive artichaut asperge potiron
  citrouille patate maïs avocat oignon ail persil basilic menthe thym ciboulette pain baguette
  brioche croissant tartine biscotte biscuit gâteau tarte crêpe gaufre galette madeleine macaron
  meringue brownie cookie muffin beignet flan compote confiture miel chocolat bonbon caramel nougat
  guimauve sucette praline dragée vanille cannelle sorbet dessert goûter déjeuner dîner repas
  pique-nique lait beurre crème chantilly yaourt fromage camembert gruyère emmental brie comté
  mozzarella œuf omelette farine pâte riz semoule nouille spaghetti macaroni ravioli lasagne pizza
  quiche gratin purée soupe potage bouillon salade sandwich frite jambon saucisse saucisson poulet
  rôti steak pâté couscous ratatouille raclette céréale sauce ketchup mayonnaise vinaigrette jus
  sirop limonade tisane thé cacao grenadine miette bonheur gaieté tendresse douceur gentillesse
  amitié affection bonté paix sérénité tranquillité confiance espoir patience politesse respect
  sagesse générosité gratitude sympathie plaisir humour sourire câlin bisou baiser caresse
  compliment merci bonjour bienvenue pardon rêve sieste sommeil repos détente confort harmonie
  beauté fierté chance souvenir idée imagination curiosité honnêteté modestie réconfort sécurité
  santé tristesse honte peur jalousie orgueil courage liberté égalité justice vérité mensonge raison
  doute espérance destin hasard avenir passé mémoire intelligence opinion avis honneur ennui
  solitude regret envie désir volonté talent succès échec problème solution erreur habitude secret
  promesse couleur bleu vert jaune violet mauve beige blanc gris marron turquoise indigo pastel doré
  argenté multicolore rouge noir brun blond roux matin midi soir jour journée semaine mois année
  minute heure lundi mardi mercredi jeudi vendredi samedi janvier février mars avril mai juin
  juillet août septembre octobre novembre décembre siècle seconde date époque instant moment leçon
  devoir dictée lecture écriture calcul addition soustraction multiplication grammaire orthographe
  conjugaison vocabulaire géographie alphabet lettre mot phrase syllabe voyelle consonne virgule
  verbe adjectif chiffre nombre poésie poème rime roman fable cercle carré rectangle rond ovale
  ligne question réponse exemple titre chapitre main pied bras jambe doigt tête dos genou coude
  épaule cou joue front menton œil oreille cheveu cil sourcil ongle peau orteil pouce nombril
  moustache barbe visage cheville poignet cerveau muscle mur plafond fenêtre toit tuile grenier cave
  chambre statue sculpture peinture dessin image portrait ombre lumière plume laine coton soie
  velours désert dune colline montagne vallée plaine lac étang île grotte musée cimetière monastère
  poisson carpe truite saumon sardine thon requin méduse pieuvre huître moule crabe crevette
  escargot limace ver chenille papillon coccinelle fourmi araignée libellule luciole tortue lézard
  caméléon lapin lièvre taupe hérisson girafe biche koala coquillage corail or argent drapeau timbre
  odeur goût sel poivre sucre huile dormir lire écrire penser rêver réfléchir dessiner méditer
