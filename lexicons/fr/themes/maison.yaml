# French words judged against the theme "found in a home"; model-labelled.
version: 1
label: dans une maison
fits: >-
  meuble table chaise tabouret fauteuil canapé divan sofa pouf banquette lit sommier matelas
  oreiller traversin couette édredon couverture drap taie plaid coussin berceau armoire commode
  placard penderie tiroir étagère buffet vaisselier bahut bibliothèque bureau guéridon chevet coffre
  malle portemanteau cintre tapis moquette paillasson carpette rideau voilage tringle store lampe
  lampadaire lustre abat-jour ampoule veilleuse plafonnier bougie bougeoir chandelier vase cadre
  tableau miroir bibelot poster calendrier mobilier literie housse dessus-de-lit clic-clac pièce
  chambre salon séjour cuisine couloir entrée vestibule palier grenier cave sous-sol garage
  buanderie cellier débarras dressing véranda mezzanine mansarde combles étage rez-de-chaussée
  toilettes toilette escalier marche rampe mur cloison plafond plancher parquet carrelage carreau
  lino plinthe poutre toit toiture tuile charpente gouttière cheminée fenêtre vitre lucarne volet
  porte porte-fenêtre seuil poignée serrure verrou clé clef balcon tapisserie lambris vaisselle
  assiette bol tasse soucoupe verre gobelet mug carafe pichet cruche bouteille bocal pot théière
  saladier soupière plateau couvert couteau fourchette cuillère cuiller louche spatule écumoire
  passoire entonnoir râpe éplucheur économe ouvre-boîte tire-bouchon décapsuleur casse-noix poêle
  marmite cocotte faitout couvercle ramequin coquetier salière poivrier sucrier beurrier égouttoir
  évier nappe napperon serviette torchon tablier manique bouchon ustensile thermos gourde baignoire
  lavabo bidet savon savonnette shampoing shampooing dentifrice brosse peigne éponge peignoir
  déodorant parfum maquillage mouchoir coton-tige pansement thermomètre pèse-personne coupe-ongles
  balai balayette serpillière plumeau chiffon seau bassine cuvette poubelle corbeille panier lessive
  détergent javel linge étendoir séchoir cirage livre cahier crayon stylo feutre gomme papier
  enveloppe journal magazine dictionnaire album photo agenda carnet classeur trousse cartable
  ciseaux colle scotch ficelle fil épingle bouton boîte carton sac sachet valise portefeuille
  porte-monnaie porte-clés parapluie jouet poupée peluche doudou nounours puzzle domino dé bille
  biberon tétine bavoir couche allumette briquet cendrier pile câble rallonge prise interrupteur
  chargeur télécommande écran clavier tournevis pince clou vis escabeau tirelire bijou lunettes
  aspirateur lave-linge lave-vaisselle sèche-linge sèche-cheveux mixeur batteur hotte bouilloire
  cocotte-minute cafetière réveil sonnette téléphone télévision télé téléviseur radio enceinte
  minuteur frigo réfrigérateur congélateur four micro-ondes cuisinière gazinière grille-pain
  friteuse gaufrier radiateur chaudière chauffe-eau chauffage thermostat ventilateur ordinateur
  imprimante console tablette portable horloge pendule robinet douche bain rasoir interphone
  électroménager casserole fer aiguille marteau perceuse outil balance plat moule rouleau fouet
  robot poussière miette glaçon provision conserve nourriture aliment chat chien chaton chiot
  hamster aquarium litière gamelle famille parent père mère papa maman enfant bébé frère sœur fils
  fille habitant locataire propriétaire lumière électricité tuyau tuyauterie plomberie compteur
  fusible multiprise disque dvd jeu ballon cube hochet poussette courrier lettre facture médicament
  aspirine montre bague collier pain lait beurre sucre sel poivre farine huile vinaigre café thé
  chocolat confiture miel riz pâte œuf fromage yaourt biscuit céréale moutarde ketchup épice eau
  décoration guirlande tissu sèche-serviette garde-manger garde-robe salle roman bouquin living
  corridor alcôve cagibi soupente âtre pare-feu tisonnier chenet soufflet loquet cadenas gond
  charnière persienne moustiquaire vasistas velux hall rambarde moulure lavette siphon canalisation
  disjoncteur néon spot applique lanterne torche climatiseur climatisation convecteur bouillotte
  couvre-lit courtepointe polochon futon lit-parapluie couffin rocking-chair coiffeuse desserte
  comptoir présentoir porte-serviettes porte-savon porte-parapluie range-couverts dessous-de-plat
  planche hachoir presse-agrumes presse-purée presse-ail mortier pilon bain-marie autocuiseur
  sauteuse wok poêlon gril yaourtière sorbetière centrifugeuse saucière bonbonnière huilier
  vinaigrier moutardier coupe coupelle chope écuelle terrine jarre bidon flacon tube canette
  barquette cabas cure-dent essuie-tout sopalin aluminium argenterie porcelaine faïence
  ouvre-bouteille adoucissant désodorisant insecticide détartrant ventouse lingette sparadrap
  compresse vernis mascara laque lotion pommade bigoudi lime épilateur bobine pelote tricot ruban
  élastique punaise trombone agrafeuse calculatrice taille-crayon bloc-notes répertoire annuaire
  catalogue encyclopédie atlas globe cassette cd magnétoscope tourne-disque hi-fi haut-parleur
  écouteur manette modem décodeur répondeur smartphone baromètre sablier figurine dînette toupie
  yoyo lego échiquier damier coffret écrin cache-pot jardinière paravent tenture affiche bagage
  chausse-pied sous-vêtement soutien-gorge détecteur extincteur vêtement habit chemise chemisier
  tee-shirt pull gilet veste manteau blouson anorak imperméable pantalon jean short bermuda jupe
  robe salopette pyjama chaussette collant culotte slip caleçon maillot chaussure chausson pantoufle
  sandale botte basket espadrille ballerine chapeau bonnet casquette béret écharpe foulard gant
  moufle cravate costume déguisement poche col manche lacet bretelle bracelet perle barrette
  survêtement capuche arrosoir échelle transat alarme brique plâtre peinture bois plastique sol coin
  plante fleur bouquet orchidée géranium cactus sapin bûche gaz mite acarien perruche canari cobaye
  chinchilla furet cage piano guitare violon flûte instrument musique argent monnaie billet carte
  timbre sculpture dessin portrait image pinceau règle scie cigarette vin bière alcool champagne
  cadeau invité grand-mère grand-père mamie papi oncle tante cousin homme femme garçon mari nounou
  rangement désordre internet wifi film laine coton soie cuir cristal masque raquette caméra micro
  casque trophée médaille diplôme devoir tambour harmonica baguette brioche croissant tartine
  biscotte gâteau tarte crêpe gaufre galette madeleine macaron meringue brownie cookie muffin
  beignet flan compote bonbon caramel nougat guimauve sucette praline dragée vanille cannelle sorbet
  dessert goûter déjeuner dîner repas crème chantilly camembert gruyère emmental brie comté
  mozzarella omelette semoule nouille spaghetti macaroni ravioli lasagne pizza quiche gratin purée
  soupe potage bouillon salade sandwich frite jambon saucisse saucisson poulet rôti steak pâté
  couscous ratatouille raclette sauce mayonnaise vinaigrette jus sirop limonade tisane cacao
  grenadine fruit pomme poire banane orange clémentine mandarine citron pamplemousse fraise
  framboise cerise myrtille mûre groseille cassis abricot pêche prune mirabelle raisin melon
  pastèque kiwi ananas mangue figue datte litchi noix noisette amande pistache châtaigne olive
  légume carotte tomate concombre courgette aubergine poivron haricot pois lentille épinard laitue
  chou chou-fleur brocoli poireau navet radis betterave céleri endive artichaut asperge potiron
  citrouille patate maïs avocat oignon ail persil basilic menthe thym ciboulette chatte matou minet
  minou chienne toutou cabot caniche labrador bouledogue teckel épagneul dalmatien lévrier husky
  chihuahua cocker basset beagle dogue doberman pitbull rottweiler saint-bernard terre-neuve
  yorkshire bichon pékinois molosse siamois gerbille souper casse-croûte en-cas hors-d'œuvre
  amuse-gueule friandise sucrerie confiserie pâtisserie viennoiserie charcuterie laitage crudité
  féculent aromate condiment agrume viande volaille pomelo kumquat bergamote griotte bigarreau
  airelle canneberge nectarine brugnon pruneau quetsche reine-claude papaye goyave kaki coing nèfle
  rhubarbe coco cacahuète arachide cajou pécan marron pignon reinette carambole cornichon courge
  piment flageolet fève soja blette oseille mâche roquette cresson scarole batavia chicorée
  chou-rave fenouil potimarron butternut topinambour rutabaga panais salsifis manioc igname échalote
  champignon cèpe girolle chanterelle morille truffe bolet pleurote romarin laurier coriandre aneth
  estragon cerfeuil origan sauge muscade girofle gingembre cumin curry curcuma safran paprika anis
  cardamome réglisse sésame câpre raifort wasabi béchamel béarnaise aïoli pesto pistou tapenade
  guacamole houmous harissa coulis bolognaise carbonara tzatziki tarama mie croûte croûton miche
  toast chocolatine fougasse bretzel bagel pita tortilla chapelure levure blé avoine orge seigle
  sarrasin épeautre millet quinoa boulgour polenta tapioca muesli porridge tagliatelle coquillette
  vermicelle cannelloni gnocchi tortellini penne tofu margarine yogourt roquefort cantal reblochon
  munster maroilles morbier beaufort tomme mimolette gouda édam cheddar parmesan gorgonzola
  mascarpone ricotta feta faisselle petit-suisse coulommiers saint-nectaire cancoillotte vacherin
  bifteck entrecôte bavette rumsteck faux-filet filet tournedos côtelette escalope rosbif gigot
  jarret magret confit paupiette brochette grillade boulette jambonneau lard lardon bacon chipolata
  merguez chorizo salami mortadelle cervelas andouille andouillette boudin rillettes foie rognon
  tripe gésier abats farce hachis nugget cordon-bleu carpaccio tartare quenelle saindoux surimi
  caviar velouté consommé gaspacho minestrone bisque bouillabaisse bouillie chips tourte hamburger
  burger cheeseburger hot-dog croque-monsieur panini kebab tacos burrito fajita nem sushi sashimi
  samoussa falafel tajine taboulé paella risotto moussaka cassoulet choucroute pot-au-feu blanquette
  bourguignon ragoût daube civet potée fricassée navarin goulasch chili fondue tartiflette aligot
  brandade parmentier soufflé friand feuilleté vol-au-vent croquette friture macédoine piperade
  pissaladière gougère blini tapas acra pop-corn cracker ramen méchoui tartelette sablé cupcake cake
  quatre-quarts financier religieuse millefeuille mille-feuille chouquette profiterole baba
  charlotte clafoutis crumble far tiramisu cheesecake fraisier frangipane gaufrette pancake donut
  churro bugne cannelé kouglof panettone spéculoos petit-beurre boudoir génoise fondant moelleux
  mousse entremets pudding marmelade gelée cassonade mélasse praliné ganache nougatine berlingot
  calisson pastille loukoum baklava massepain glace esquimau strudel paris-brest saint-honoré
  nappage glaçage bouffe mets petit-déjeuner brunch collation encas casse-dalle pitance victuaille
  denrée vivres mangeaille amuse-bouche gourmandise primeur légumineuse tubercule garniture
  accompagnement assaisonnement farci marinade saumure chutney tabasco gribiche rémoulade anchoïade
  ravigote hollandaise fumet court-bouillon garbure chorba harira bortsch pho miso tempura teriyaki
  yakitori bento udon soba raviole cappelletti fusilli farfalle linguine rigatoni focaccia ciabatta
  bruschetta calzone antipasti burrata pecorino provolone osso-buco saltimbocca enchilada quesadilla
  nachos taco empanada ceviche chawarma gyros kefta pastilla brick naan chapati tandoori biryani
  dahl colombo rougail accra flammekueche baeckeoffe truffade croziflette gratinée axoa carbonade
  waterzoï poutine coleslaw wrap croque-madame pan-bagnat tartinade nutella mouillette gressin
  biscotin longuet pumpernickel cracotte viennoise florentin kouign-amann canelé savarin moka
  pithiviers flognarde tatin tropézienne forêt-noire nonnette craquelin bricelet langue-de-chat
  shortbread scone crumpet pavlova panacotta liégeois caillé babeurre kéfir skyr époisses livarot
  pont-l'évêque neufchâtel chaource salers laguiole fourme crottin rocamadour picodon chabichou
  saint-marcellin brocciu ossau-iraty boursin babybel appenzell stilton manchego halloumi carambar
  chamallow cachou roudoudou touron halva orangette barbe-à-papa granité sundae rouelle paleron
  macreuse aloyau chateaubriand barbaque bidoche aiguillette gras-double ris rillons grattons
  couenne coppa pancetta bresaola pastrami rosette knack knacki diot figatelli galantine ballottine
  crépinette fricandeau fricadelle venaison kipper rollmops poutargue scampi pomélo cédrat yuzu
  citronnelle combava physalis pitaya ramboutan mangoustan durian jujube kiwano corossol plantain
  cranberry goji arbouse cynorhodon merise muscat chasselas golden cantaloup macadamia mogette
  edamame azuki romanesco pâtisson chayotte gombo taro crosne cardon bette pourpier mesclun frisée
  romaine trévise sucrine cébette ciboule cive mousseron shiitaké lactaire coulemelle sarriette
  marjolaine serpolet livèche mélisse genièvre badiane carvi fenugrec sumac macis nigelle chia
  sorgho froment maïzena fécule gruau corn-flakes cornflakes granola seitan tempeh stévia édulcorant
  glucose fructose vergeoise pralin gianduja infusion cola orangeade citronnade smoothie milk-shake
  cappuccino apéritif chewing-gum déca expresso mojito porto cidre coca soda whisky vodka rhum
  cognac gin pastis liqueur tequila martini apéro rosé bordeaux mousseux digestif eau-de-vie
  armagnac calvados bourbon boisson gélule pilule cachet comprimé antibiotique calmant somnifère
  vitamine remède ciseau colis kit encre manuel fax blouse chandelle préservatif projecteur smoking
  paperasse bandage coffre-fort emballage filtre tampon lingerie semelle string accessoire costard
  patin ordure déchet saleté tache t-shirt fringue soulier tenue ceinture anneau alliance lunette
  siège paquet objet appareil matériel produit document dossier bible revue mallette canne perruque
  crochet casier caisse grille dalle chèque passeport ordonnance étiquette cigare pipe tabac clope
  éventail pupitre autocollant aquarelle marionnette pantin pion cerceau cerf-volant fléchette duvet
  ombrelle landau broderie coloriage gommette buvard dentelle satin velours maquette broche cutter
  canif sécateur tenaille compas photographie scanner machine ticket craie aimant feuille époux
  épouse gosse môme gamin fillette adolescent adulte papy pépé mémé grands-parents colocataire
  proprio moisissure acétone white-spirit soude charbon récipient étui joujou étoffe textile
  outillage écrou établi égoïne accoudoir luminaire couchette plumard battant clenche judas
  trousseau sanitaire douchette pommeau robinetterie paquet-cadeau bolduc baudruche bottine corsage
  bustier blue-jean futal godasse sneaker débardeur tunique couvre-chef bandeau sacoche pochette
  imper pardessus trench gabardine appareil-photo combiné ordi gouache fourniture marque-page
  céramique pâtée conduit trappe paroi éclairage revêtement cordon manuscrit paillette boulon
  jumelle terrarium vivarium ampli réveille-matin grelot sifflet accordéon synthétiseur ukulélé
  clarinette xylophone tambourin trompette violoncelle saxophone banjo maracas djembé baffle sono
  alèse surmatelas baldaquin méridienne causeuse ottomane bonnetière chiffonnier semainier crédence
  encoignure écritoire sellette patère porte-revues porte-bouteilles repose-pied kilim têtière
  lampion liseuse halogène variateur va-et-vient domotique thermomix cuiseur cuit-vapeur blender
  toaster percolateur crêpière plancha rôtissoire couscoussier cassolette caquelon lèchefrite tamis
  maryse zesteur dénoyauteur vide-pomme emporte-pièce essoreuse essuie-mains porte-couteau ravier
  compotier légumier crémier tisanière samovar mazagran ménagère sous-verre huche panetière glacière
  tupperware cellophane congélo lave-mains mitigeur bonde chasse-d'eau abattant jacuzzi pare-douche
  après-shampoing démaquillant dissolvant fard eye-liner lisseur jeannette assouplissant décapant
  déboucheur dégraissant encaustique naphtaline antimite balai-brosse ramasse-poussière chauffeuse
  youpala babyphone gigoteuse turbulette layette barboteuse nuisette charentaise cardigan chandail
  sweat legging kitchenette arrière-cuisine antichambre fumoir loggia patio perron soupirail imposte
  chambranle espagnolette crémone œilleton butoir heurtoir digicode visiophone cimaise corniche
  lambourde solive tomette linoléum crépi placo verrière insert adoucisseur humidificateur
  déshumidificateur purificateur vmc routeur box vidéoprojecteur électrophone transistor
  radio-réveil vinyle presse-papier coupe-papier perforatrice surligneur post-it calepin pense-bête
  vide-poche pot-pourri photophore candélabre statuette bonsaï ficus soliflore potiche pêle-mêle
  visseuse totote tototte suce lolette tutute couche-culotte pageot piaule canap téloche zapette
  zappette wc vécés cabinets petit-coin gogues pq papier-toilette débarbouillette essuie
  drap-de-bain wassingue serpillère panosse loque since vadrouille moppe balayeuse laveuse sécheuse
  calorifère champlure chaudron douillette doudoune catalogne vanité prélart châssis galetas
  carnotzet réduit foehn ramassoire ramassette brosse-à-dents feu-ouvert taque farde bic plasticine
  bébelle poupon babouche home-cinéma aspi porte-serviette tancarville pince-à-linge chatière magnet
  ramasse-miettes airfryer cuisinette chambrette salle-de-bain vivoir boîte-à-outils pinard picrate
  binouze bibine gnôle caoua kawa lolo panaché spritz limoncello kombucha rooibos matcha frappé
  muscadet chardonnay riesling gewurztraminer sauvignon merlot pinot chouchen calva bissap sloche
  barbotine gazeuse genépi péket frometon fromton sauciflard calendos clacos fayot boustifaille
  tambouille graille becquetance frichti popote rata gueuleton quatre-heures bonbec nanane miam-miam
  choco tourtière cretons guédille atoca gourgane beigne pouding pâté-chinois cipaille tire roteux
  pogo blé-d'inde melon-d'eau chicon couque cuberdon stoemp maquée babelutte rösti bircher longeole
  papet cuchaule taillaule rampon carac malakoff samosa poké marshmallow pomme-de-terre croque
  chichi carrot-cake banoffee bolo spag compotée pain-perdu
arguable: >-
  maison appartement logement foyer domicile jardin terrasse cour portail clôture haie pelouse gazon
  potager piscine cabane niche barbecue tondeuse râteau pelle brouette hamac parasol balançoire banc
  ascenseur antenne façade béton ciment métal rose tulipe feu flamme cendre fumée araignée mouche
  moustique souris fourmi cafard poisson oiseau perroquet lapin tortue animal insecte voiture vélo
  trottinette moto scooter statue hache corde chaîne fusil arme fête ami voisin ménage bruit odeur
  chaleur sieste confort plume pierre marbre coquillage ski tente bœuf porc agneau poule canard
  dinde saumon thon truite sardine crevette huître bestiole rat bar guppy guêpe termite moucheron
  coccinelle blatte cancrelat cloporte clébard boxer colley setter carlin malinois angora persan
  chartreux maine-coon calopsitte lépisme villa pavillon manoir chalet maisonnette habitation
  demeure résidence appart studio baraque atelier intérieur domestique gouvernante servant nourrice
  baby-sitter concierge personne gens humain neveu nièce tonton tata belle-mère beau-père petit-fils
  petite-fille jumeau copain couple visiteur hôte serre sauna billard trampoline bicyclette skate
  luge balle batte vitrine microscope télescope longue-vue trépied grillage bâche allée pilier
  colonne tonneau ferraille antiquité ressort cierge pistolet revolver carabine drapeau cloche
  batterie harpe contrebasse orgue acier cuivre caoutchouc cire liège nylon toile seringue virus
  microbe bactérie vapeur poil trou braise raticide mort-aux-rats pesticide désherbant tronçonneuse
  ponceuse meuleuse bagnole auto vidéo euro sou page blanc marguerite lavande muguet lilas jacinthe
  hortensia cape quille boule jeton badge palette sangle cuve
misfits: >-
  gel espace caravane ardoise air ombre puce pou anniversaire silence sommeil repos calme amour
  bonheur dispute fantôme uniforme terre sable paille main pied bras jambe doigt tête dos ventre
  genou coude épaule cou joue front menton œil oreille nez cheveu cil sourcil ongle peau orteil
  pouce nombril moustache barbe visage cheville poignet cerveau muscle pique-nique nature forêt
  sous-bois clairière jungle savane steppe toundra taïga brousse maquis garrigue lande désert dune
  oasis montagne mont colline butte sommet cime crête versant pente vallée vallon plaine falaise
  ravin canyon gouffre précipice crevasse grotte caverne stalactite stalagmite cratère glacier
  banquise iceberg île îlot archipel presqu'île péninsule atoll récif lagon lagune plage rivage rive
  berge littoral côte crique golfe fjord estuaire delta lac étang mare flaque marais marécage
  tourbière mangrove source continent paysage horizon campagne relief mer océan rivière fleuve
  ruisseau torrent cascade vague marée houle écume geyser volcan lave magma éruption séisme
  avalanche éboulement tsunami crue inondation pluie averse grêle orage tonnerre foudre éclair
  tempête ouragan cyclone tornade typhon vent rafale bourrasque mistral blizzard déluge tourbillon
  ciel soleil lune étoile planète astre comète météorite astéroïde galaxie constellation éclipse
  nuage brume brouillard rosée givre verglas neige flocon arc-en-ciel aube aurore crépuscule brise
  bruine oxygène loup louve louveteau renard renardeau fennec chacal coyote dingo lycaon hyène ours
  ourson grizzly panda koala kangourou wallaby wombat opossum ornithorynque échidné lion lionne
  lionceau tigre tigresse panthère léopard guépard jaguar puma couguar lynx ocelot serval caracal
  blaireau belette fouine martre hermine putois vison loutre zibeline moufette mangouste suricate
  glouton genette civette sanglier laie marcassin phacochère pécari cerf biche faon chevreuil daim
  élan orignal renne caribou wapiti chamois bouquetin isard mouflon antilope gazelle gnou impala
  oryx koudou girafe girafon okapi zèbre éléphant éléphanteau mammouth rhinocéros hippopotame tapir
  chameau chamelle dromadaire lama alpaga vigogne singe guenon gorille chimpanzé orang-outan bonobo
  babouin macaque ouistiti gibbon mandrill capucin lémurien maki paresseux tatou fourmilier tamanoir
  pangolin coati baleine baleineau cachalot orque dauphin marsouin narval aigle aiglon faucon buse
  épervier milan vautour condor gypaète balbuzard crécerelle busard hibou chouette héron cigogne
  grue flamant ibis aigrette marabout pélican cormoran mouette goéland albatros sterne macareux
  pétrel pingouin manchot autruche crocodile alligator caïman requin squale raie pieuvre poulpe
  calamar calmar seiche méduse oursin corail vache taureau veau mouton chèvre cochon cheval âne
  poney dinosaure cobra boa scorpion chêne bouleau tilleul saule peuplier platane érable baobab
  palmier prairie pré champ verger rocher ville village rue avenue boulevard trottoir route
  autoroute carrefour rond-point pont tunnel parking gare aéroport port usine chantier école collège
  lycée université hôpital clinique pharmacie mairie église cathédrale mosquée temple prison
  tribunal commissariat caserne banque magasin supermarché boutique boulangerie boucherie épicerie
  librairie restaurant hôtel musée théâtre cinéma cirque stade gymnase patinoire zoo casino château
  palais gratte-ciel monument pyramide phare barrage moulin cimetière marché cantine discothèque
  immeuble quartier banlieue frontière camion bus autobus autocar taxi train métro tramway
  locomotive wagon avion hélicoptère fusée tracteur bulldozer pelleteuse ambulance tank paquebot
  sous-marin cargo navire bateau voilier péniche barque montgolfière parachute téléphérique
  satellite médecin docteur infirmier dentiste chirurgien pharmacien vétérinaire policier gendarme
  pompier soldat juge notaire banquier comptable secrétaire ingénieur architecte journaliste
  écrivain professeur instituteur boulanger boucher épicier coiffeur facteur fleuriste libraire
  bibliothécaire pilote marin astronaute président ministre maire roi prince princesse empereur
  chevalier pirate espion prêtre moine acteur vendeur serveur épée sabre lance arbalète catapulte
  bouclier armure canon bombe grenade missile torpille mitraillette mitrailleuse obus dynamite loi
  impôt politique gouvernement élection démocratie république économie commerce industrie salaire
  contrat entreprise religion philosophie mathématiques science technologie publicité mode football
  rugby tennis championnat olympiade armée police guerre dragon licorne vampire zombie ogre troll
  centaure cyclope matin midi soir jour journée semaine mois année minute heure lundi mardi mercredi
  jeudi vendredi samedi janvier février mars avril mai juin juillet août septembre octobre novembre
  décembre siècle seconde date époque instant moment liberté égalité justice vérité destin hasard
  avenir honneur gloire victoire défaite infini éternité vitesse distance kilomètre altitude pays
  nation capitale foule peuple voyage croisière safari randonnée marathon manège carnaval défilé
  festival concert orchestre opéra tribune écurie étable grange bergerie mine carrière quai rail
  ancre mât gouvernail hélice réacteur péage panneau réverbère égout fontaine square parc donjon
  rempart pont-levis trône couronne cachot arène ring podium piste arbitre champion clown acrobate
  dompteur cow-boy explorateur berger bûcheron fermier sirène chalutier pétrolier ferry yacht canoë
  pirogue radeau traîneau carrosse diligence planeur dirigeable navette funiculaire télésiège
  éolienne pylône centrale raffinerie entrepôt hangar abattoir viaduc écluse canal digue clocher
  abbaye monastère chapelle forteresse tranchée bataille univers cosmos équateur pôle gibier
  crustacé coq oie pintade caille chapon faisan perdrix lièvre anchois hareng maquereau morue
  cabillaud colin merlu merlan sole limande turbot dorade daurade rouget lotte espadon anguille
  brochet carpe haddock gambas crabe tourteau homard langouste langoustine écrevisse palourde bulot
  bigorneau pétoncle saint-jacques escargot perdreau pigeonneau poularde coquelet dindonneau
  chevreau cabri porcelet bécasse flétan églefin carrelet saint-pierre mérou sandre éperlan rascasse
  congre tilapia panga omble esturgeon goujon merluche encornet étrille praire coque clam ormeau
  telline bête mammifère reptile amphibien batracien mollusque arachnide rongeur félin fauve canidé
  primate rapace marsupial cétacé ruminant bovin ovin caprin équidé pachyderme invertébré vertébré
  herbivore carnivore omnivore insectivore prédateur charognard bétail quadrupède échassier
  palmipède passereau volatile carnassier gastéropode coléoptère lapereau hase levraut souriceau
  raton mulot campagnol musaraigne loir lérot écureuil marmotte castor ragondin taupe hérisson
  porc-épic chauve-souris pipistrelle lemming gerboise capybara jument poulain pouliche étalon
  pur-sang mustang canasson destrier percheron ânesse ânon baudet bourricot bourrique mule mulet
  génisse vachette taurillon zébu yack yak buffle bison aurochs brebis bélier agnelle bouc biquette
  truie goret verrat pourceau cochonnet poussin poulette cane caneton jars oison dindon béluga
  rorqual épaulard phoque otarie morse lamantin dugong hulotte effraie chat-huant grand-duc corbeau
  corneille pie geai choucas merle grive moineau piaf mésange pinson rouge-gorge rossignol
  hirondelle martinet alouette étourneau chardonneret bouvreuil fauvette roitelet bergeronnette
  loriot linotte serin ara cacatoès mainate toucan colibri oiseau-mouche pigeon colombe tourterelle
  palombe ramier coucou pivert pic-vert huppe martin-pêcheur bécassine tétras paon cygne sarcelle
  colvert émeu nandou casoar dodo oisillon vanneau ortolan serpent vipère couleuvre python anaconda
  crotale mamba aspic naja orvet lézard gecko iguane caméléon varan gavial grenouille rainette
  crapaud têtard salamandre triton axolotl tyrannosaure diplodocus tricératops vélociraptor
  ptérodactyle stégosaure brontosaure brachiosaure marlin barracuda murène perche tanche gardon
  ablette vairon silure poisson-chat poisson-clown piranha hippocampe roussette lamproie alevin
  requin-marteau anémone bernard-l'ermite krill nautile limace colimaçon ver lombric asticot sangsue
  ténia vermisseau abeille bourdon frelon taon papillon chenille larve scarabée hanneton charançon
  doryphore lucane bousier luciole libellule sauterelle criquet grillon cigale mante phasme puceron
  tique mygale tarentule mille-pattes scolopendre perce-oreille cochenille drosophile biquet bique
  broutard bouvillon bufflonne hongre haridelle bardot shetland alezan goupil ourse oursonne renarde
  chevrette brocard daine daguet lapine ratte hérissonne éléphante zébrule springbok addax bongo
  saïga markhor guanaco onagre tarpan mastodonte smilodon mégalodon iguanodon ankylosaure allosaure
  spinosaure plésiosaure ichtyosaure mosasaure ptérosaure archéoptéryx raptor t-rex saurien ophidien
  braque fox-terrier bull-terrier bouvier chow-chow levrette limier mâtin corniaud roquet loulou
  samoyède shar-pei akita schnauzer chien-loup octodon surmulot muscardin agouti raton-laveur
  mouffette kinkajou cougar margay quokka dasyure tamarin sapajou atèle tarsier loris aye-aye
  nasique globicéphale bélouga tourtereau oiselet cigogneau autruchon faisane paonne pintadeau
  gallinacé corvidé cervidé bovidé camélidé félidé lépidoptère arthropode céphalopode bivalve ongulé
  plantigrade migrateur harfang chevêche pygargue émerillon freux sansonnet bruant verdier tarin
  sittelle troglodyte pouillot traquet rouge-queue engoulevent guêpier rollier pic-épeiche épeiche
  calao quetzal paradisier oiseau-lyre kakapo gélinotte lagopède outarde courlis pluvier avocette
  huîtrier bécasseau butor foulque grèbe eider bernache tadorne guillemot puffin gorfou agame
  scinque tarente cistude terrapène constrictor anolis grenouillette alyte ouaouaron poisson-lune
  poisson-scie poisson-globe poisson-perroquet poisson-pierre requin-baleine manta rémora exocet
  cœlacanthe fugu brème chevesne épinoche loche koï civelle sprat bonite grondin baudroie plie
  bernard-l'hermite pagure limule anatife balane patelle bernique clovisse murex holothurie polype
  physalie ophiure tardigrade daphnie ténébrion cétoine carabe capricorne dytique gerris notonecte
  machaon bombyx vanesse teigne tipule tsé-tsé aoûtat morpion faucheux épeire tégénaire iule
  forficule courtilière fourmilion chrysope ascaris oxyure arénicole enseigne rosier bergère jeté
  suspension chinois lingère maçon couvreur charpentier carreleur plâtrier électricien plombier
  vitrier serrurier ramoneur tapissier décorateur déménageur menuisier ébéniste chauffagiste
  terrassier géomètre promoteur syndic bailleur huissier urbaniste paysagiste éboueur démarcheur
  livreur déménagement emménagement crémaillère hypothèque cadastre copropriété lotissement
  voisinage ruelle impasse chaussée caniveau bitume abribus horodateur parcmètre déchetterie
  quincaillerie droguerie brocante laverie pressing garde-meuble bétonnière échafaudage nacelle
  parpaing démolition rénovation urbanisme immobilier expulsion nomade vagabond bivouac dehors
  extérieur plein-air préau amphithéâtre hippodrome vélodrome aérodrome silo minaret beffroi
  obélisque menhir dolmen stèle mausolée kiosque guérite mirador bunker orphelinat hospice internat
  auberge gîte camping-car roulotte yourte tipi igloo wagon-lit téléski ponton jetée embarcadère
  aqueduc échangeur rocade voirie mitoyenneté habiter déménager emménager louer bâtir construire
  rénover ramoner cambrioler héberger loger squatter squatteur casanier pantouflard assainissement
  arrondissement agglomération métropole bourgade faubourg esplanade parvis zingueur façadier
  plaquiste parqueteur cuisiniste étancheur ravalement terrassement viabilisation lotisseur locatif
  foncier viager usufruit bidonville cantonnier préfabriqué gravats tractopelle goudronneuse
  toboggan tourniquet gradin vestiaire buvette guinguette halle médiathèque gendarmerie crématorium
  observatoire champignonnière citadin riverain piéton chose temps vie dieu fois an monde besoin
  accord monsieur nuit nom bonjour peur problème coup raison mort fait question affaire travail idée
  truc merci chance histoire type mal mec madame part sang place gars côté cas mot salut suite corps
  façon nouveau point petit genre cause endroit ordre reste envie fin droit chef boulot peine tour
  partie service plaisir lieu aide numéro chéri faute mariage confiance bonsoir compte rêve
  attention esprit seigneur flic capitaine âge force plan premier vieux état paix cours âme patron
  rapport avis retour dollar voix équipe maître bout faim pas prix retard face gueule chemin général
  million erreur sujet agent pouvoir sens message effet espèce propos camp sorte début choix
  sécurité client courant dame or fond fric situation accident doute scène preuve bien victime garde
  meurtre groupe crime colonel secret parole honte seul soirée bon être appel visite habitude
  réponse forme fou diable exemple ennemi grand rendez-vous meilleur idiot impression bouche ligne
  enfer santé vue conseil mission chanson pote moyen vaisseau surprise poste signe vol couleur est
  arbre intérêt lieutenant danger bord noir classe but bande haut camarade recherche dernier système
  ferme ennui héros pitié douleur sentiment société joie relation témoin moitié dent mademoiselle
  adresse compagnie super art blague beauté laisse course manière expérience soin bas gauche liste
  courage secours milieu contact inspecteur projet rôle risque action ange avance langue colère
  pauvre départ voleur tort club été présent décision contrôle maladie travers dommage tas combat
  morceau directeur demande passé espoir tueur dimanche match souvenir information note monstre
  contraire solution opération occasion position patient excuse regard mensonge démon mémoire trace
  félicitation attaque résultat bonne étranger base reine drogue droite enquête goût pensée
  importance centre malheur miracle réunion acte membre voie différence détail pardon test assassin
  officier commandant spectacle métier respect dessus jeune sorcier foi zone dire réalité ton
  urgence terrain folie baiser arrière sexe fiancé code danse intention anglais défense arrêt beau
  niveau demain nord crise trésor tombe souci programme allemand chasse sortie examen cadavre passe
  son pire volonté public condition shérif parti horreur presse larme américain cri conscience
  procès valeur désir juif direction présence sein sort passage week-end stop flingue article adieu
  étude talent don mètre unité majesté imbécile commissaire taille connaissance énergie cellule
  discours effort arrivée conversation empreinte blessure queue leçon violence titre malade péché
  artiste geste os chauffeur mouvement marque nombre saint naissance signal succès nana français
  retraite star bêtise miss hiver collègue rire minuit étudiant prisonnier génie millier lèvre prof
  perte prêt changement terme esclave responsabilité savoir pression rouge marié chair cauchemar
  élève amitié faveur menteur série fesse sourire lien rencontre criminel vision russe somme
  créature amant chasseur herbe identité gaffe patte grâce offre poids tard impossible opinion
  passion puissance moteur fortune cible crétin aile essence paradis piège haine enfance autorité
  charge zéro limite échange aise prière suspect théorie style émission promesse mesure tir mise
  saison assistant gardien ensemble soif explication personnage choc commande humeur permission
  tâche emploi troupe gorge employé patience race prochain fiston menace bal nerf sport souffrance
  labo vers assurance station aventure fac mille citoyen accès procureur lendemain gros traitement
  centaine qualité froid croix fuite lire essai jeunesse job crâne événement partenaire joueur
  vengeance pause crédit rang région sérieux origine approche goutte mystère printemps ouest royaume
  imagination bâtiment vente comte sergent enterrement suicide chiffre lâche poème rayon taule
  suivant souffle permis frais cher demi-heure pari maîtresse asile secteur poitrine réaction otage
  principe traître futur émotion monseigneur explosion dette bleu abri chant prénom possibilité
  copie magie pub période abruti semblant info ancien meurtrier mandat figure chute attente modèle
  donne fièvre révolution existence méthode protection manque écoute innocent avantage détective
  panne commission échec inconnu foot élément sud ouvrier concours cérémonie italien vierge annonce
  discussion estomac auteur médecine activité épreuve communauté patrie humanité excellence paysan
  analyse divorce lutte agence cancer poudre sacrifice sous-titre danseur attitude conseiller quart
  charme pompe responsable séance file absence propriété surface malin exercice blond culture
  personnel poète bienvenue kilo associé proposition instruction compagnon cercueil indice comédie
  rock rumeur véhicule phrase cabinet fonction blessé roue circonstance long cercle gouverneur
  chagrin coupable paire domaine fan jugement renfort réputation degré tension règlement serment
  chanteur merveille incroyable réserve autorisation voyou appétit organisation riche comportement
  donnée scandale baron congé dur arrestation tournée diamant tradition génération voile plaque
  éducation commandement rythme texte légende incident liaison section transport entraînement plomb
  expert version cabine hauteur équipage conférence incendie sénateur poison déclaration veine
  accusation bandit bourse récompense volant solitude puits cap empire pro régime passager top
  double conséquence demi-tour bagarre expression conduite surveillance illusion scénario union
  territoire poésie tentative renseignement entretien objectif soutien boucle caractère hâte as jury
  barre misère fumier drôle juste production comité trahison progrès signature dose espagnol
  intelligence liquide veuf bisou défaut messe ouverture invitation communication dessous bâton
  tireur branche coïncidence ruine vivant bonté angoisse vide prime aller pension plaisanterie vertu
  pasteur candidat apparence franc guide milliard poing exécution gang ministère réception amoureux
  trouille thème épisode capacité bloc sensation humour psy compliment loyer site réalisateur veille
  noce peintre matière instinct major peste collection automne personnalité douceur échantillon rond
  couvent came guerrier masse dialogue marquis spécialiste langage brigade poumon terroriste
  adjudant tournage motif issue catastrophe hommage serviteur possible flotte ténèbres direct
  disparition tonne panique procédure témoignage cité pose exception rage cuisinier grève tendresse
  trait photographe lecture congrès étape difficulté curé galerie population température pouls
  business luxe tragédie département soupçon individu pipi promenade viol fée marchand gage
  reconnaissance marchandise terreur boue fonds envers plainte répétition vote plaie disposition
  symbole sauvage drame méchant promotion enregistrement maximum saut nazi laboratoire faiblesse
  écart munition dignité machin troisième scientifique attentat accent cervelle combinaison crainte
  change patrouille usage profil complice réseau chariot formation marge touriste obscurité aveugle
  grain destruction bienvenu tsar profit éclat syndicat civil dégât lame prostitué objection
  malédiction golf prétexte brute audience trafic curiosité commun cran influence rein touche
  intéressant commentaire critique conclusion nain ambassadeur atmosphère pognon chaud pétrole team
  accueil revanche conflit regret magicien charité accusé massacre loge organe livraison jalousie
  écriture supérieur thérapie arabe casse fierté sagesse déesse vedette délit psychiatre fort lady
  alerte boss pneu administration tristesse portée deuxième record intervention conviction pointe
  conte musicien professionnel profondeur angle lot particulier militaire japonais résistance ère
  phase richesse délire dépôt punition beau-frère morale construction gentleman reçu division
  affection chapitre cicatrice indien tendance torture altesse pareil agression douzaine malheureux
  confession querelle trouble producteur boy décès désastre équipement survivant clair aspect flèche
  possession ancêtre cuisse leader détenu coma dealer vivre gagnant recette formule racine matinée
  chômage découverte civilisation duc ambiance baisse cinglé héritage exposition prophète mannequin
  option certificat régiment vice nid deuil défi autopsie nu priorité routine assaut engagement
  homicide tatouage dingue association discipline province débile chrétien onde char chirurgie
  opportunité foire malentendu cachette cent vieillard mâle talon sueur géant amateur interrogatoire
  menotte allié audition essentiel survie symptôme frappe descente potion parler culpabilité tribu
  mafia orgueil fermeture bail troupeau calcul évidence télégramme majorité graine piqûre valet
  technique grec gré obligation proche chaos déposition engin remarque idéal taux budget merveilleux
  reportage ambition aveu bénédiction création menu alibi fichier second dizaine transfert délai
  poursuite peso adversaire cavalier conducteur communiste look vert testament pétrin caution
  destination messager processus stress condoléance héritier représentant intimité circulation
  camionnette phénomène privé poker rencard travailleur expédition karma débat remords simple thèse
  écrit maths équilibre obstacle innocence désespoir infection proie ivrogne rançon allure bonhomme
  insulte jet coupure sir taré resto coiffure coutume fiche complot référence original gangster
  dépression privilège souhait député invention parrain radar ciné pêcheur migraine quantité flot
  cocktail moral physique fidélité précaution selle frein quête arrangement assistance circuit média
  caporal tombeau vaurien environnement litre certitude compassion pratique séparation base-ball
  fréquence morgue disparu spécialité explosif inquiétude propre académie caillou faible paye bac
  gentil ruse derrière préféré profession mélange poignard récit mèche bourreau récolte
  extraterrestre orbite stratégie remise achat funérailles fondation culot formulaire plein évasion
  fusillade transmission dimension édition avertissement venue mitrailleur argument massage
  respiration impact ronde pleur enlèvement ambassade acide réussite triomphe motel adjoint archive
  longueur institution convoi femelle loyauté psychopathe amende intuition rabbin hémorragie boxe
  condamné décharge escroc vocation fatigue ralenti égard fantasme gym garantie compétition barrière
  heureux planque vainqueur graisse bingo destinée atterrissage fantastique vertige épidémie frangin
  mignon refus injection bénéfice hypothèse générateur caprice horaire réplique bravo contrôleur
  aîné tronche nécessaire hanche manifestation météo van correction lancement substance clan juré
  requête rituel appui ressource mineur miséricorde obsession pourboire deal initiative colonie
  grandeur structure faculté parasite boxeur yankee détresse entraîneur fourgon cortex minable
  représentation ballet concept rebelle artillerie large verdict vice-président frisson registre
  addition pousse comble coke concentration confusion réservoir autographe flash chantage bien-aimé
  gus éditeur mérite cote littérature nonne raté libération mauvais spectateur paie court rupture
  assassinat décor joint refuge bazar borne minus réparation suggestion hôtesse mile pressentiment
  sauvetage blanche coordonnée dépêche meuf autel licence polonais ridicule tremblement portier
  grippe cycle jésus rhume bataillon fonctionnaire marrant pacte bulle griffe pénis traité voyageur
  évolution manager gène observation pécheur mexicain sieur avant cambriolage superbe finance
  tailleur volontaire apparition maudit oubli pervers mobile exploit haleine embrouille légiste
  tumeur croyance fosse remplaçant barman braiment principal mâchoire portugais distributeur
  fracture hallucination jaune présentation rouble fureur laser soupir blues coucher description
  inspection nuque corne surnom tyran hold-up crack effraction perfection péril braquage trajet
  buisson balade sentence célibataire bip sympathie excès politicien révérend barreau démonstration
  gratitude sermon séquence démission gay humiliation capote cliché impatience round établissement
  gravité cargaison quarantaine fardeau gentillesse préfet tentation coquin orphelin châtiment duel
  fourrure pellicule gitan nettoyage épave autre dope girl réflexion attraction offense convention
  parcours toucher bec cadet mépris visa inspiration investissement jazz élite coach morphine
  satisfaction central interne assemblée négatif perspective révélation calibre règne vermine
  tourment dessein jardinier normal énigme escorte pacha rien loterie bosse décollage content
  moyenne climat ranch honnêteté rancune if pétard break inscription pape fidèle invasion peloton
  centime chargement esclavage identification infirmerie quatrième minimum dépense baie crapule
  développement enthousiasme grossesse mortel relais ardeur formalité applaudissement matelot
  pauvreté sûreté module classique stand boum charrette détention fantaisie jaloux sottise artifice
  baseball pique tranche faillite logique sauveur froc peseta amigo emplacement gentilhomme
  radiation thanksgiving claque raclée agresseur vigne durée mendiant précision tournoi augmentation
  combine mat organisme détour centimètre périmètre harmonie inutile bouffon condamnation diagnostic
  pureté stupide solde ex-femme installation loto squelette virage émeute appât constitution plongée
  compartiment foin opérateur hospitalité prostitution revenu occupation perdant négociation
  traumatisme trêve crash enchère psychologue légion montage révolte scrupule déception fibre lueur
  sonnerie écho fusion manie kid latin néant toubib cavalerie corruption indépendance injustice
  acheteur capital malaise créateur doux ignorance vaccin crotte nausée comédien brave volume
  brûlure e-mail fiction bombardement gérant recours rizière script grade célébrité défunt espérance
  commencement reflet violeur inverse punk câlin hockey office concurrent bulletin butin drogué
  western contenu corvée exemplaire noble lecteur morsure sonde racaille étincelle évacuation
  catégorie combattant arnaque compromis guise mythe tarif tueuse hymne gâchis tiers reprise
  musulman porteur dirigeant misérable délice stage générosité district vortex bilan préparation
  réflexe statut douane superstition canaille noblesse cure médium supporter ironie campus exil
  imposteur potentiel bourgeois dégoût philosophe réfugié sexualité abîme protocole reproche amiral
  concurrence mouchard pli compétence montant accouchement maestro complexe conquête sensibilité
  nécessité score trajectoire alternative marine donneur permanence compréhension guérison sot
  prodige débutant dépit truand cartouche gramme mécanicien roche tronc épine cruauté crève notion
  salutation veinard local raccourci signification petit-enfant relax franchise paroisse pianiste
  ravisseur shopping atout chercheur hosto restant tango plantation préférence tram matos sentier
  urine antécédent correspondance gendre gorgée évêque capsule démarche messire malchance bled
  carburant ragot savant stock égal admirateur alimentation psychologie fiançailles isolement
  maniaque disciple manger poisse bouchée complicité filon terminal considération gain carnage
  terrorisme kidnapping cocaïne flanc surf insigne paiement confirmation klaxon roulette valse aire
  devise fraude mutation coureur couture fasciste remerciement blasphème location martyr ouvrage
  estime institut interprétation détente sage syndrome finale pieu idole rite ghetto nage hypocrite
  sang-froid trafiquant commando brin dispositif culte piaillement indic prophétie envoyé mime
  parfait semblable fabrique souverain caresse embarras concession tactique pic chimie dortoir scoop
  battement catholique opposition idiotie protégé spécimen arc cochonnerie comparaison madone
  avortement consigne conspiration sorcellerie traduction état-major fa inconvénient relève solo
  coopération pagaille soprano brune chauve recommandation aviation cardinal case crampe cinquième
  comique exigence poteau trac gémissement sortir technicien barbare junkie pépin brigand artère
  audace collaboration reporter fondateur implant overdose statistique fléau parade gâchette
  intellectuel lavage loisir précédent pudeur saloon pin ex-mari labyrinthe coût embuscade prudence
  bassin déplacement roux ressemblance secte sida splendeur citation communion louis allergie
  fouille norme politesse relevé réservation traite brouhaha manif propagande morveux entrailles
  fugitif pneumonie rassemblement slogan administrateur définition rédacteur sabot débris salive
  soulagement toux extra souche coquille lever zèle immigration handicapé proverbe socialisme
  documentaire entrepreneur famine vieillesse apocalypse infarctus retrait rigueur teint mauviette
  moralité promo égratignure palace abandon baptême consolation détonateur lignée rabbi sifflement
  villageois abonnement cabaret coursier homosexualité interprète motivation intrigue semence
  préjugé titi alentour distribution loser planning compatriote suédois abus athlète bougre
  fournisseur nul partisan paupière pourcentage rival réconfort bossu sainteté tempérament agitation
  dot rechange allusion faille fossé métaphore parlement performance sérénité cambrioleur bond
  hormone sabotage sélection trauma ulcère virgule yuan agonie conservatoire escadron tranquillité
  enjeu mutant utilisation once projection jeep amertume demi gringo immatriculation réveillon
  sondage thune clarté trip intrusion recrue couché informatique ranger tuteur complication
  consultation courtoisie discrétion hurlement mécanisme pourri téton canot impulsion injure
  porte-bonheur fragment éthique chômeur collaborateur intendant admiration ballade offrande suture
  violation israélien songe réduction résolution contexte coulisse festin grimace sentinelle sniper
  calomnie passerelle vibration antidote transformation gifle transaction abbé complet concitoyen
  envoi connexion nostalgie proviseur charlatan fessée intermédiaire hygiène traducteur banquet
  hypocrisie élu vagin curieux rame comptabilité conception lésion pioche pourriture intrus
  commerçant sanctuaire taxe équipier bridge cache diversion prélèvement caissier compositeur firme
  obsèques pet religieux amusement communiqué communisme intestin résurrection bien-être utilité
  enseignement mention présidence sierra argile dégoûtant moniteur virginité autrichien exploitation
  fédéral greffe imitation shabbat spectre voyant humilité obéissance rappel reproduction gestion
  meeting moelle nouveauté ingrédient maîtrise station-service coéquipier croisade divertissement
  passe-temps pionnier vilain camping devant citerne provocation républicain anarchie itinéraire
  fracas lâcheté procédé taudis élégance croissance diva délinquant ego fugue raisonnement sérum
  informateur noyau pulsion liston biologie méchanceté ordinaire virée alcoolique basque cafétéria
  clodo pare-brise silhouette vingtaine intégrité motard supposition humidité suspense bohémien cale
  mélodie architecture doctorat fabrication fanfare flux traiteur vérification adoption cannibale
  décret enquêteur rapide doc lancer pèlerin rébellion strip-tease baratin contribution dévouement
  embarquement minorité schéma vendu initiale inventaire employeur pacificateur puissant cavale
  laissez-passer aspiration composition proximité rigolo révision au-delà confrère distraction
  loup-garou must préfecture raid anomalie braguette délégué modestie étendue consul infraction
  opium résumé enseignant embouteillage fente iris licenciement sédatif arrogance atrocité pupille
  collision crèche évaluation gala hutte pancarte plouc rentrée sphère maintenance outrage
  photocopie plongeur assise clientèle clochard ascension axis fainéant porter répit dictature
  frayeur orientation procès-verbal total carré ecstasy fumeur bise chaperon consulat doublure
  vétéran brèche protecteur triangle bûcher entrain torse traversée excitation guichet procession
  bonus étrange infanterie sanglot tribord cocu combustion matériau archer expo halte marijuana
  milice sincérité supplice entier final forgeron set tirage trouillard amendement diplomate martyre
  mécanique perquisition amnésie anesthésie défenseur dérangement partage retenue bide dedans labeur
  obsédé pan provenance scout tige actionnaire contrebande mi-chemin sceau automobile
  extra-terrestre voyeur consommation handicap adultère caractéristique harcèlement insomnie magnum
  simulation démocrate hippie rogne transition acompte douille excursion exposé extase fabricant
  immortalité punch terrien thérapeute tract trompe éclaireur emprunt probabilité bourgeoisie
  contremaître restau charogne envahisseur obstruction piquet anatomie couvre-feu dégonflé
  fraternité pharaon sculpteur stupidité barbier gêne homosexuel indifférence solitaire thorax
  logiciel parchemin val vigueur joyau revers sicilien sursis camelote indication natation protéine
  psychiatrie recul timing venin lobe paragraphe roc séminaire tôle adrénaline aumône bavardage
  ruche barbelé cinéaste consentement fanatique ivresse érection courroux critère estimation florin
  kidnappeur lycéen interdit joker pair prémonition pétition raciste ration cœur sorcière nœud
  vacances alphabet momie végétal végétation flore pétale corolle floraison fleuri fleurir éclos
  feuillage verdure spirale courbe ouvert épanoui tournesol pistil pointu huit ovale penché courbé
  bulbe feuillu arbuste rameau ramure fourche arrondi touffu fourchu conifère épicéa résineux
  triangulaire symétrique noël cocotier palme tropical exotique cinq cactée succulente piquant
  épineux hérissé piquer amanite tue-mouches dôme gris bombé tacheté vénéneux toxique lutin lamelle
  trèfle foliole quatre comestible pelure cru salé sucré pédoncule creux lisse mûr trognon pommier
  allongé poirier bananier rondelle gariguette akène collerette deux cerisier grappe rafle sarment
  vrille violet mauve dix vendange pulpe écorce demi-cercle demi-lune coupé juteux touffe plumet
  brun zeste extrémité citronnier sillon étoilé fane épi épouvantail fleurette foncé germe strie
  rayure doré rayé strié quignon entaille grigne diagonale beige cuit croustillant feuilletage roulé
  portion troué six frit cuire frire cuisson cuisiner pepperoni cornet bâtonnet rectangle zigzag
  ondulé enroulé soulever grillé frisé trois cône torsade italienne glacé torsadé coulure pépite
  plaquette rectangulaire emballé dentelé sept confetti caissette multicolore coloré édifice bâtisse
  château-fort citadelle tourelle muraille créneau meurtrière médiéval douve campement canadienne
  camper campeur chapiteau barnum jongleur planté baigneur naufragé coulée panache fissure fumer
  couler cracher exploser jaillir massif arête enneigé skieur alpiniste arche cumulus cumulonimbus
  gouttelette intempérie orageux nuageux pluvieux pleuvoir tomber paratonnerre joyeux souriant
  lumineux briller rayonner grande-roue axe moyeu support socle armature tourner forain vasque
  rebord margelle gicler vœu manufacture pollution polluer cadran fronton récréation mappemonde
  géographie building nocturne allumé passant auguste pitre maquillé haut-de-forme brindille neiger
  androïde automate métallique argenté revenant linceul flotter voler crier effrayer boulet pompon
  barbu mage enchanteur sceptre magique grimoire nageoire écaille trident chevelure buste tenir elfe
  frange ailé canine croc demoiselle diadème décolleté képi visière écusson menottes matraque
  sportif skier glisser glisse plié accroupi jockey monture crin museau encolure croupe équitation
  galop galoper courir monter chevaucher cravache étrier saltimbanque jonglage jonglerie debout
  jongler rattraper jouer monocycle super-héros héroïne super-héroïne justicier logo emblème masqué
  abdomen poitrail arrière-train pelage poilu plumage nager aquatique regarder butineuse dard essaim
  pollen nectar élytre carapace azur déployé symétrie cocon chrysalide limaçon tentacule ramper bave
  ouvrière mandibule segment marcher fourmilière dodu canin bicolore dressé assis terrier clapier
  mufle pis porcin groin gras porcherie auge toison bouclé laineux barbiche barbichette dada garrot
  naseau rêne crinière barbillon poulailler cocorico palmé roseau perché perchoir crochu aileron
  écarté ocelle parader planer ivoire énorme acacia zébrure zébré tigré babine liane rhino tamia
  gland membrane sombre cerne bambou grizzli croco siffler onduler narine globuleux nénuphar
  poisson-ange scalaire algue hameçon rostre sauter bondir plonger évent souffler plancton harpon
  branchie ouïe levé pincer imaginaire musical circulaire gratte basse électrique chevalet rosace
  guitariste médiator alto volute cordier archet violoniste partition clairon laiton piston
  embouchure embout trompettiste percussion fût mailloche croisé taper frapper cymbale bandonéon
  boîtier accordéoniste musette bricolage arrache-clou bricoleur denture denté tranchant coupant
  sciure couper découper attache balayer nettoyer rembourrage rembourré éclairer dormeur fermé
  passe-partout encoche rainure clochette goulot transparent écoulé émail losange cubique un latex
  gonflé gonflable pentagone hexagone polygone ping-pong cordage patinage patiner patineur crosse
  gaule pêcher attraper pendre suspendu moulinet empennage concentrique viser carquois ourlet évasé
  cintré denim entrejambe languette crampon capeline coiffe galurin calotte tiare royal anse zip
  boutonné zoom optique déclencheur photographier fixe récepteur neuf raccroché électronique pavé
  trackpad éteint filament filetage cylindre brûler peindre graphite virole taillé écrire dessiner
  tome reliure empilé verseur oculaire viseur incliné observer astronome courroie lanière sticker
  vignette caddie guidon rouler inox jante pare-chocs embarcation proue citadine berline capot
  portière enjoliveur bécane biclou deux-roues potence cycliste rétroviseur rétro loco aéroplane
  aéronef long-courrier fuselage carlingue décoller hublot dériveur grand-voile foc voilure poupe
  naviguer voguer astronef propulseur agricole échappement garde-boue remorque charrue hélico pale
  rotor cockpit héliport échelon gyrophare fourgonnette brancard motocyclette bolide carénage
  carrosserie clignotant patinette plateforme transatlantique étrave bouée ovni coupole martien
  télécabine benne remontée poulie descendre monoplace foncer kayak pagaie aviron rameur scoot
  mobylette cyclomoteur marchepied caténaire pantographe phénix griffon minotaure sphinx chimère
  hydre kraken yéti dahu amibe faune meute horde harde cheptel nuisible tanière chenil ménagerie
  aboyer miauler rugir hennir meugler bêler ronronner bestiau bestial couvée nichée bercail pâturage
  abreuvoir mangeoire volière pigeonnier basse-cour haras muselière andouiller mue ponte frai
  hibernation migration élevage éleveur dresseur zoologie pégase cerbère gargouille harpie tarasque
  léviathan hippogriffe manticore wyverne kelpie marsupilami pokémon protozoaire paramécie
  zooplancton frégate éphémère lente sphynx aboiement miaulement rugissement hennissement braire
  coasser croasser roucouler bourdonner brouter picorer pondre animalier tuba hautbois basson gong
  cornemuse cor castagnettes tam-tam mandoline timbale vacarme boucan tapage tintamarre raffut
  chahut tumulte cacophonie charivari tohu-bohu ramdam barouf potin clameur braillement beuglement
  meuglement mugissement bêlement barrissement grognement grondement croassement coassement
  caquètement jappement glapissement brame ronflement éternuement rot ricanement ovation acclamation
  huée claquement craquement grincement crissement crépitement vrombissement bourdonnement tintement
  cliquetis roulement martèlement pétarade détonation déflagration bang larsen carillon glas tocsin
  crécelle vuvuzela mégaphone porte-voix amplificateur juke-box chorale rap techno disco karaoké
  cantatrice ténor rockeur kermesse cohue récré engueulade bazooka turbine travaux forge scierie
  marteau-piqueur débroussailleuse compresseur broyeur souffleur enclume moissonneuse semi-remorque
  quad kart bombardier hors-bord jet-ski périphérique rallye carambolage buzzer effondrement
  braillard criard fêtard ronfleur hurler brailler beugler gueuler vociférer mugir barrir grogner
  gronder caqueter japper piailler jacasser ronfler éternuer tousser roter pleurer sangloter chanter
  applaudir acclamer huer klaxonner sonner carillonner claquer craquer grincer crisser vrombir
  pétarader éclater tonner retentir résonner tambouriner marteler cogner fracasser chahuter bruyant
  sonore assourdissant strident tonitruant retentissant tapageur fracassant tumultueux refrain
  murmure chuchotement bâillement hoquet ronronnement gazouillis tic-tac clic décibel bavard bowling
  aigu grave silencieux muet tranquille discret pâquerette violette jasmin pivoine coquelicot bleuet
  jonquille lys mimosa œillet primevère camélia dahlia magnolia myosotis pissenlit bourgeon olivier
  fougère hêtre frêne orme châtaignier noyer noisetier marronnier cèdre cyprès mélèze séquoia
  eucalyptus figuier oranger prunier abricotier amandier aulne buis houx gui lierre ronce ortie
  chardon bruyère genêt aubépine églantine edelweiss gentiane perce-neige bouton-d'or liseron
  chèvrefeuille lotus jonc lichen sève résine broussaille fourré taillis bosquet arbrisseau galet
  gravier limon humus granit calcaire grès basalte silex quartz rubis émeraude saphir améthyste
  ambre jade minéral minerai fossile soufre gaieté turquoise indigo pastel dictée soustraction
  multiplication grammaire orthographe conjugaison vocabulaire syllabe voyelle consonne verbe
  adjectif rime fable dormir penser rêver réfléchir méditer capucine lin pavot gélatine amidon
  gluten hostie croquant épicé délicieux mangeable croquer surgelé échine onglet rouille sureau
  verveine camomille hibiscus prunelle lupin agave cuillerée gastronomie saveur arôme régal gourmand
  appétissant savoureux succulent nourrissant fumé pané bouilli amer fade bio végétarien dévorer
  déguster grignoter avaler mâcher fourrage miellat colza orangina diabolo espresso maté grog
  sangria saké vermouth kir crémant bourgogne beaujolais hydromel breuvage milkshake lassi tonic
  rafraîchissement boyau calorie lipide glucide colorant additif levain présure pectine agar-agar
  gousse cosse dague glaive javelot hachette machette massue gourdin fronde lance-pierre baïonnette
  lance-flammes katana fleuret hallebarde kalachnikov arsenal armement guillotine échafaud
  nitroglycérine napalm taser sarbacane nunchaku cuirassé scalpel bistouri écharde faux faucille
  serpe cisaille tesson poinçon chalumeau coutelas couperet traquenard guet-apens engrenage bacille
  pandémie choléra leucémie covid coronavirus tétanos tuberculose lèpre variole rougeole paludisme
  malaria typhus typhoïde méningite hépatite diabète gangrène septicémie intoxication asthme
  contagion contamination commotion paralysie asphyxie étouffement noyade hypothermie insolation
  déshydratation embolie anévrisme épilepsie diphtérie poliomyélite dengue salmonelle botulisme
  scorbut cirrhose appendicite syncope convulsion anorexie addiction dépendance alcoolisme tabagisme
  toxicomanie amputation saignement empoisonnement électrocution hydrocution brasier fournaise
  raz-de-marée éboulis canicule sécheresse naufrage déraillement dérapage cataclysme écueil grisou
  court-circuit radioactivité irradiation nucléaire surchauffe sinistre imprudence inconscience
  brutalité rixe guérilla tuerie génocide rapt racket pendaison strangulation piraterie pillage
  maltraitance tyrannie fanatisme extrémisme nazisme fascisme racisme cartel pègre séquestration
  représailles braqueur malfaiteur malfrat corsaire kamikaze tortionnaire dictateur sociopathe
  pyromane incendiaire empoisonneur étrangleur égorgeur mafieux mercenaire chauffard forcené
  hooligan braconnier contrebandier hors-la-loi sadique gladiateur ninja samouraï viking rôdeur
  pillard saboteur racketteur toxine arsenic cyanure mercure amiante chlore ammoniac herbicide ciguë
  belladone curare strychnine uranium plutonium cannabis amphétamine stupéfiant nicotine absinthe
  kérosène butane propane méthane monoxyde dioxine vitriol anthrax sarin chloroforme ébriété dopage
  alpinisme escalade parachutisme parapente deltaplane catch corrida rodéo cascadeur acrobatie
  voltige funambule trapèze trapéziste spéléologie rafting canyoning motocross hors-piste apnée
  fakir démineur torero matador casse-cou gorgone goule croque-mitaine mort-vivant maléfice
  dangereux fatal létal venimeux nocif risqué périlleux menaçant violent brutal cruel féroce
  agressif sanguinaire sanglant enragé furieux redoutable acéré aiguisé affûté brûlant bouillant
  incandescent inflammable radioactif atomique corrosif contagieux infectieux cancérigène glissant
  verglacé escarpé vertigineux armé empoisonné contaminé pollué destructeur dévastateur maléfique
  diabolique démoniaque hostile imprudent téméraire ivre incurable foudroyant suicidaire virulent
  malveillant volcanique tuer assassiner blesser mordre griffer poignarder étrangler égorger
  étouffer incendier bombarder mitrailler fusiller empoisonner intoxiquer électrocuter foudroyer
  attaquer agresser assommer tabasser torturer kidnapper menacer massacrer exterminer détruire
  écraser percuter chuter déraper sombrer saigner mourir décapiter trancher transpercer contaminer
  infecter asphyxier ébouillanter braquer saboter combattre risquer droguer mutiler anéantir bagnard
  attaquant assaillant toxicomane shit héroïnomane détraqué embrasement brûlot flambée naufrageur
  évadé gangstérisme lynchage égorgement décapitation mutilation extermination persécution
  oppression mutinerie insurrection blindé mousquet tromblon colt winchester cimeterre rapière
  tomahawk shuriken stylet surin lance-roquettes bombarde ogive projectile plastic tnt mitraille
  chevrotine lacrymogène piolet tranchoir scieuse disqueuse cloueuse électrochoc surtension
  foudroiement glissade glissement congère sérac déferlante maelström trombe mousson cyclonique
  asphyxiant suffocation noyé brûlé écrasement empalement perforation engelure gelure hypertension
  arythmie thrombose avc ebola listeria listériose staphylocoque streptocoque coqueluche scarlatine
  syphilis pleurésie péritonite œdème anaphylaxie malnutrition dénutrition inanition surdose
  barbiturique narcotique lsd méthamphétamine fentanyl digitale aconit datura colchique solvant
  radium polonium irradié crocodilien agressivité férocité sauvagerie barbarie perfide sournois
  mortifère nocivité toxicité dangerosité insalubre instable branlant explosible percutant piégé
  miné risque-tout varicelle angine otite bronchite entorse obésité karaté judo escrime plongeon
  exploration sortilège profond lourd grimper conduire tirer chasser catcheur lutteur prédation
  caféine fast-food marelle devinette charade comptine berceuse cache-cache origami marraine filleul
  maternelle écolier hameau pâtissier couturier mou soyeux douillet tendre aimable joli gai paisible
  poli léger tiède confortable agréable amical inoffensif câliner danser colorier écouter chuchoter
  murmurer bercer embrasser caresser offrir remercier saluer aider partager bâiller œuvre prudent
  sûr termitière taupinière naturel goudron
