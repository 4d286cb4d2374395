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
  survêtement capuche
arguable: >-
  gel espace caravane maison appartement logement foyer domicile jardin terrasse cour portail
  clôture haie pelouse gazon potager piscine cabane niche barbecue tondeuse arrosoir râteau pelle
  brouette échelle hamac transat parasol balançoire banc ascenseur antenne alarme façade brique
  béton ciment plâtre peinture bois métal plastique ardoise sol coin plante fleur bouquet rose
  orchidée tulipe géranium cactus sapin bûche feu flamme cendre fumée gaz air ombre araignée mouche
  moustique souris fourmi cafard mite acarien puce pou poisson oiseau perroquet perruche canari
  lapin tortue cobaye chinchilla furet animal insecte cage voiture vélo trottinette moto scooter
  piano guitare violon flûte instrument musique argent monnaie billet carte timbre statue sculpture
  dessin portrait image pinceau règle scie hache corde chaîne fusil arme cigarette vin bière alcool
  champagne cadeau fête anniversaire invité ami voisin grand-mère grand-père mamie papi oncle tante
  cousin homme femme garçon mari nounou ménage rangement désordre bruit odeur chaleur silence
  sommeil sieste repos confort calme amour bonheur dispute internet wifi film fantôme laine coton
  soie cuir plume pierre marbre cristal coquillage masque raquette ski tente caméra micro casque
  trophée médaille diplôme devoir uniforme terre sable paille tambour harmonica main pied bras jambe
  doigt tête dos ventre genou coude épaule cou joue front menton œil oreille nez cheveu cil sourcil
  ongle peau orteil pouce nombril moustache barbe visage cheville poignet cerveau muscle baguette
  brioche croissant tartine biscotte gâteau tarte crêpe gaufre galette madeleine macaron meringue
  brownie cookie muffin beignet flan compote bonbon caramel nougat guimauve sucette praline dragée
  vanille cannelle sorbet dessert goûter déjeuner dîner repas pique-nique crème chantilly camembert
  gruyère emmental brie comté mozzarella omelette semoule nouille spaghetti macaroni ravioli lasagne
  pizza quiche gratin purée soupe potage bouillon salade sandwich frite jambon saucisse saucisson
  poulet rôti steak pâté couscous ratatouille raclette sauce mayonnaise vinaigrette jus sirop
  limonade tisane cacao grenadine fruit pomme poire banane orange clémentine mandarine citron
  pamplemousse fraise framboise cerise myrtille mûre groseille cassis abricot pêche prune mirabelle
  raisin melon pastèque kiwi ananas mangue figue datte litchi noix noisette amande pistache
  châtaigne olive légume carotte tomate concombre courgette aubergine poivron haricot pois lentille
  épinard laitue chou chou-fleur brocoli poireau navet radis betterave céleri endive artichaut
  asperge potiron citrouille patate maïs avocat oignon ail persil basilic menthe thym ciboulette
  chatte matou minet minou chienne toutou cabot caniche labrador bouledogue teckel épagneul
  dalmatien lévrier husky chihuahua cocker basset beagle dogue doberman pitbull rottweiler
  saint-bernard terre-neuve yorkshire bichon pékinois molosse siamois gerbille
misfits: >-
  nature forêt sous-bois clairière jungle savane steppe toundra taïga brousse maquis garrigue lande
  désert dune oasis montagne mont colline butte sommet cime crête versant pente vallée vallon plaine
  falaise ravin canyon gouffre précipice crevasse grotte caverne stalactite stalagmite cratère
  glacier banquise iceberg île îlot archipel presqu'île péninsule atoll récif lagon lagune plage
  rivage rive berge littoral côte crique golfe fjord estuaire delta lac étang mare flaque marais
  marécage tourbière mangrove source continent paysage horizon campagne relief mer océan rivière
  fleuve ruisseau torrent cascade vague marée houle écume geyser volcan lave magma éruption séisme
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
  abbaye monastère chapelle forteresse tranchée bataille univers cosmos équateur pôle
