# French words judged against the theme "found in nature"; model-labelled.
version: 1
label: dans la nature
fits: >-
  nature forêt sous-bois clairière jungle savane steppe toundra taïga brousse maquis garrigue lande
  désert dune oasis montagne mont colline butte sommet cime crête versant pente vallée vallon plaine
  falaise ravin canyon gouffre précipice crevasse grotte caverne stalactite stalagmite cratère
  glacier banquise iceberg île îlot archipel presqu'île péninsule atoll récif lagon lagune plage
  rivage rive berge littoral côte crique golfe fjord estuaire delta lac étang mare flaque marais
  marécage tourbière mangrove source continent paysage horizon campagne relief eau mer océan rivière
  fleuve ruisseau torrent cascade vague marée houle écume geyser volcan lave magma éruption séisme
  avalanche éboulement tsunami crue inondation pluie averse grêle orage tonnerre foudre éclair
  tempête ouragan cyclone tornade typhon vent rafale bourrasque mistral blizzard déluge tourbillon
  ciel soleil lune étoile planète astre comète météorite astéroïde galaxie constellation éclipse
  nuage brume brouillard rosée givre gel verglas neige flocon arc-en-ciel aube aurore crépuscule
  brise bruine air oxygène terre sable pierre roche rocher roc caillou galet gravier argile boue
  limon humus granit calcaire marbre grès basalte silex quartz cristal diamant rubis émeraude saphir
  améthyste ambre jade minéral minerai pépite fossile charbon soufre nid terrier tanière fourmilière
  termitière taupinière essaim meute faune plume poil fourrure écaille coquille carapace corne
  griffe bec aile cocon chrysalide œuf coquillage perle plancton microbe bactérie glace goutte or
  sel pétrole fer cuivre ombre lumière poussière fruit mûre myrtille framboise fraise noix noisette
  châtaigne marron pomme cerise miel climat météo saison printemps été automne hiver nuit univers
  atmosphère sol gorge pic cap courant chute canard oie fleur rose tulipe marguerite pâquerette
  violette lilas jasmin lavande pivoine orchidée tournesol coquelicot bleuet jonquille jacinthe iris
  lys mimosa géranium œillet pensée primevère camélia dahlia hortensia magnolia myosotis nénuphar
  pissenlit trèfle pétale bourgeon feuille feuillage herbe prairie pré plante graine tige arbre
  arbuste buisson sapin chêne bouleau tilleul saule peuplier platane érable olivier palmier pommier
  cerisier poirier roseau fougère bambou gland pin hêtre frêne orme charme châtaignier noyer
  noisetier marronnier cèdre cyprès mélèze épicéa séquoia baobab eucalyptus acacia cocotier figuier
  oranger citronnier prunier abricotier amandier aulne if buis houx gui lierre ronce ortie chardon
  bruyère genêt aubépine églantine muguet edelweiss gentiane perce-neige bouton-d'or liseron
  chèvrefeuille lotus cactus liane jonc algue lichen mousse champignon cèpe girolle morille amanite
  bolet branche brindille rameau tronc souche écorce racine sève résine épine pollen nectar épi
  pousse baie noyau pépin végétation végétal flore verdure broussaille fourré taillis bosquet
  conifère arbrisseau rosier vigne bois animal bête bestiole mammifère oiseau poisson reptile
  insecte amphibien batracien mollusque crustacé arachnide rongeur félin fauve canidé primate rapace
  marsupial cétacé ruminant bovin ovin caprin équidé pachyderme invertébré vertébré herbivore
  carnivore omnivore insectivore prédateur charognard quadrupède échassier palmipède passereau
  volatile carnassier gastéropode coléoptère lapin lapereau lièvre hase levraut souris souriceau rat
  raton mulot campagnol musaraigne loir lérot écureuil marmotte castor ragondin taupe hérisson
  porc-épic chauve-souris pipistrelle lemming gerboise capybara buffle bison loup louve louveteau
  renard renardeau fennec chacal coyote dingo lycaon hyène ours ourson grizzly panda koala kangourou
  wallaby wombat opossum ornithorynque échidné lion lionne lionceau tigre tigresse panthère léopard
  guépard jaguar puma couguar lynx ocelot serval caracal blaireau belette fouine martre hermine
  putois vison loutre zibeline moufette mangouste suricate glouton genette civette sanglier laie
  marcassin phacochère pécari cerf biche faon chevreuil daim élan orignal renne caribou wapiti
  chamois bouquetin isard mouflon antilope gazelle gnou impala oryx koudou girafe girafon okapi
  zèbre éléphant éléphanteau rhinocéros hippopotame tapir chameau chamelle dromadaire lama alpaga
  vigogne singe guenon gorille chimpanzé orang-outan bonobo babouin macaque ouistiti gibbon mandrill
  capucin lémurien maki paresseux tatou fourmilier tamanoir pangolin coati baleine baleineau
  cachalot orque dauphin marsouin narval béluga rorqual épaulard phoque otarie morse lamantin dugong
  aigle aiglon faucon buse épervier milan vautour condor gypaète balbuzard crécerelle busard hibou
  chouette hulotte effraie chat-huant grand-duc corbeau corneille pie geai choucas merle grive
  moineau piaf mésange pinson rouge-gorge rossignol hirondelle martinet alouette étourneau
  chardonneret bouvreuil fauvette roitelet bergeronnette loriot linotte serin canari perruche
  perroquet ara cacatoès mainate toucan colibri oiseau-mouche pigeon colombe tourterelle palombe
  ramier coucou pivert pic-vert huppe martin-pêcheur faisan perdrix perdreau bécasse bécassine
  tétras paon cygne sarcelle colvert héron cigogne grue flamant ibis aigrette marabout pélican
  cormoran mouette goéland albatros sterne macareux pétrel pingouin manchot autruche émeu nandou
  casoar kiwi dodo oisillon pigeonneau vanneau ortolan serpent vipère couleuvre cobra python boa
  anaconda crotale mamba aspic naja orvet lézard gecko iguane caméléon varan crocodile alligator
  caïman gavial tortue grenouille rainette crapaud têtard salamandre triton axolotl requin squale
  raie thon saumon truite sardine anchois hareng maquereau morue cabillaud colin merlu merlan
  églefin sole limande turbot flétan carrelet dorade daurade bar rouget mérou lotte espadon marlin
  barracuda murène congre anguille esturgeon brochet carpe perche sandre tanche gardon goujon
  ablette vairon silure poisson-chat poisson-clown piranha hippocampe rascasse roussette lamproie
  guppy alevin éperlan requin-marteau pieuvre poulpe calamar calmar seiche méduse oursin corail
  anémone crabe tourteau homard langouste langoustine crevette gambas écrevisse bernard-l'ermite
  krill moule huître palourde coque bulot bigorneau pétoncle praire ormeau nautile escargot limace
  colimaçon ver lombric asticot sangsue ténia vermisseau abeille bourdon guêpe frelon fourmi termite
  mouche moucheron moustique taon papillon chenille larve mite coccinelle scarabée hanneton
  charançon doryphore lucane bousier luciole libellule sauterelle criquet grillon cigale mante
  phasme cafard blatte cancrelat punaise puce puceron pou tique acarien araignée mygale tarentule
  scorpion mille-pattes scolopendre cloporte perce-oreille cochenille drosophile
arguable: >-
  jardin potager verger pelouse gazon haie bouquet champ parc sentier chemin ferme ruche troupeau
  foin paille blé avoine orge bétail volaille gibier feu flamme fumée cendre incendie chaleur froid
  électricité énergie gaz métal argent plomb mercure uranium craie ardoise plateau bassin col laine
  coton soie cuir lait sucre caoutchouc liège cire ivoire os sang squelette dent queue patte homme
  femme humain enfant bébé vie mort naissance virus maladie poison venin odeur parfum bruit silence
  calme beauté harmonie liberté paix chant cri écho couleur jour matin soir midi espace dinosaure
  mammouth toile trou empreinte trace vapeur bulle riz maïs café cacao thé vanille cannelle poivre
  piment viande cabane barrage canal fontaine puits promenade randonnée pique-nique chasse camping
  sauvage naturel aimant vase bouton nappe marche mouton vache cheval chèvre taureau veau sommeil
  main pied bras jambe doigt tête dos ventre genou coude épaule cou joue front menton œil oreille
  nez cheveu cil sourcil ongle peau orteil pouce nombril moustache barbe visage cheville poignet
  cerveau muscle bleu vert jaune violet mauve beige blanc gris turquoise indigo pastel doré argenté
  multicolore rouge noir brun blond roux chat chatte chaton matou minet minou chien chienne chiot
  toutou cabot caniche labrador bouledogue teckel épagneul dalmatien lévrier husky chihuahua cocker
  basset beagle dogue doberman pitbull rottweiler saint-bernard terre-neuve yorkshire bichon
  pékinois molosse siamois hamster cobaye gerbille chinchilla furet jument poulain pouliche étalon
  poney pur-sang mustang canasson destrier percheron âne ânesse ânon baudet bourricot bourrique mule
  mulet bœuf génisse vachette taurillon zébu yack yak aurochs brebis bélier agneau agnelle bouc
  chevreau cabri biquette cochon porc truie porcelet goret verrat pourceau cochonnet poule coq
  poulet poussin poulette chapon poularde cane caneton jars oison dinde dindon dindonneau pintade
  caille poire banane orange clémentine mandarine citron pamplemousse groseille cassis abricot pêche
  prune mirabelle raisin melon pastèque ananas mangue figue datte litchi amande pistache olive
  légume carotte tomate concombre courgette aubergine poivron haricot pois lentille épinard laitue
  chou chou-fleur brocoli poireau navet radis betterave céleri endive artichaut asperge potiron
  citrouille patate avocat oignon ail persil basilic menthe thym ciboulette
misfits: >-
  meuble table chaise tabouret fauteuil canapé divan sofa pouf banquette lit sommier matelas
  oreiller traversin couette édredon couverture drap taie plaid coussin berceau armoire commode
  placard penderie tiroir étagère buffet vaisselier bahut bibliothèque bureau guéridon chevet coffre
  malle portemanteau cintre tapis moquette paillasson carpette rideau voilage tringle store lampe
  lampadaire lustre abat-jour ampoule veilleuse plafonnier bougie bougeoir chandelier cadre tableau
  miroir bibelot poster calendrier mobilier literie housse dessus-de-lit clic-clac pièce chambre
  salon séjour cuisine couloir entrée vestibule palier grenier cave sous-sol garage buanderie
  cellier débarras dressing véranda mezzanine mansarde combles étage rez-de-chaussée toilettes
  toilette escalier rampe mur cloison plafond plancher parquet carrelage carreau lino plinthe poutre
  toit toiture tuile charpente gouttière cheminée fenêtre vitre lucarne volet porte porte-fenêtre
  seuil poignée serrure verrou clé clef balcon tapisserie lambris vaisselle assiette bol tasse
  soucoupe verre gobelet mug carafe pichet cruche bouteille bocal pot théière saladier soupière
  couvert couteau fourchette cuillère cuiller louche spatule écumoire passoire entonnoir râpe
  éplucheur économe ouvre-boîte tire-bouchon décapsuleur casse-noix poêle marmite cocotte faitout
  couvercle ramequin coquetier salière poivrier sucrier beurrier égouttoir évier napperon serviette
  torchon tablier manique bouchon ustensile thermos gourde baignoire lavabo bidet savon savonnette
  shampoing shampooing dentifrice brosse peigne éponge peignoir déodorant maquillage mouchoir
  coton-tige pansement thermomètre pèse-personne coupe-ongles balai balayette serpillière plumeau
  chiffon seau bassine cuvette poubelle corbeille panier lessive détergent javel linge étendoir
  séchoir cirage livre cahier crayon stylo feutre gomme papier enveloppe journal magazine
  dictionnaire album photo agenda carnet classeur trousse cartable ciseaux colle scotch ficelle fil
  épingle boîte carton sac sachet valise portefeuille porte-monnaie porte-clés parapluie jouet
  poupée peluche doudou nounours puzzle domino dé bille biberon tétine bavoir couche allumette
  briquet cendrier pile câble rallonge prise interrupteur chargeur télécommande écran clavier
  tournevis pince clou vis escabeau tirelire bijou lunettes aspirateur lave-linge lave-vaisselle
  sèche-linge sèche-cheveux mixeur batteur hotte bouilloire cocotte-minute cafetière réveil sonnette
  téléphone télévision télé téléviseur radio enceinte minuteur frigo réfrigérateur congélateur four
  micro-ondes cuisinière gazinière grille-pain friteuse gaufrier radiateur chaudière chauffe-eau
  chauffage thermostat ventilateur ordinateur imprimante console tablette portable horloge pendule
  robinet douche bain rasoir interphone électroménager vêtement habit chemise chemisier tee-shirt
  pull gilet veste manteau blouson anorak imperméable pantalon jean short bermuda jupe robe
  salopette pyjama chaussette collant culotte slip caleçon maillot chaussure chausson pantoufle
  sandale botte basket espadrille ballerine chapeau bonnet casquette béret écharpe foulard gant
  moufle cravate costume déguisement poche manche lacet bretelle bague bracelet collier barrette
  survêtement uniforme capuche pain baguette brioche croissant tartine biscotte biscuit gâteau tarte
  crêpe gaufre galette madeleine macaron meringue brownie cookie muffin beignet flan compote
  confiture chocolat bonbon caramel nougat guimauve sucette praline dragée sorbet dessert goûter
  déjeuner dîner repas beurre crème chantilly yaourt fromage camembert gruyère emmental brie comté
  mozzarella omelette farine pâte semoule nouille spaghetti macaroni ravioli lasagne pizza quiche
  gratin purée soupe potage bouillon salade sandwich frite jambon saucisse saucisson rôti steak pâté
  couscous ratatouille raclette céréale sauce ketchup mayonnaise vinaigrette jus sirop limonade
  tisane grenadine miette ville village rue avenue boulevard trottoir route autoroute carrefour
  rond-point pont tunnel parking gare aéroport port usine chantier école collège lycée université
  hôpital clinique pharmacie mairie église cathédrale mosquée temple prison tribunal commissariat
  caserne banque magasin supermarché boutique boulangerie boucherie épicerie librairie restaurant
  hôtel musée théâtre cinéma cirque stade gymnase patinoire zoo casino château palais gratte-ciel
  monument pyramide phare moulin cimetière marché cantine discothèque immeuble quartier banlieue
  frontière camion bus autobus autocar taxi train métro tramway locomotive wagon avion hélicoptère
  fusée tracteur bulldozer pelleteuse ambulance tank paquebot sous-marin cargo navire bateau voilier
  péniche barque montgolfière parachute téléphérique satellite voiture moto scooter vélo trottinette
  caravane médecin docteur infirmier dentiste chirurgien pharmacien vétérinaire policier gendarme
  pompier soldat juge notaire banquier comptable secrétaire ingénieur architecte journaliste
  écrivain professeur instituteur boulanger boucher épicier coiffeur facteur fleuriste libraire
  bibliothécaire pilote marin astronaute président ministre maire roi prince princesse empereur
  chevalier pirate espion prêtre moine acteur vendeur serveur épée sabre lance arbalète catapulte
  bouclier armure canon bombe grenade missile torpille mitraillette mitrailleuse obus dynamite piano
  guitare violon violoncelle contrebasse flûte harpe trompette trombone tuba clarinette saxophone
  hautbois basson accordéon harmonica xylophone tambour tambourin batterie cymbale gong cornemuse
  orgue banjo clairon cor maracas castagnettes djembé tam-tam synthétiseur ukulélé mandoline timbale
  percussion loi impôt politique gouvernement élection démocratie république économie commerce
  industrie salaire contrat entreprise religion philosophie mathématiques science technologie
  publicité mode football rugby tennis championnat olympiade armée police guerre leçon devoir dictée
  lecture écriture calcul addition soustraction multiplication grammaire orthographe conjugaison
  vocabulaire géographie alphabet lettre mot phrase syllabe voyelle consonne virgule verbe adjectif
  chiffre nombre poésie poème rime roman fable cercle carré triangle rectangle rond ovale ligne
  question réponse exemple titre chapitre maison appartement casserole marteau scie perceuse
  tondeuse tronçonneuse fusil pistolet plastique béton ciment brique goudron acier nylon machine
  moteur robot internet monnaie billet ticket drapeau ballon raquette montre caméra micro film
  statue timbre médicament seringue cigarette bière vin whisky soda roue pneu échelle chaîne cadenas
