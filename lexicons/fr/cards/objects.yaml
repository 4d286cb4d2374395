# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  instrument: objet musique musical
  outil: objet ustensile matériel
  meuble: objet mobilier pied
  jouet: objet jeu joujou
  sport: objet matériel équipement
  vêtement: habit tenue fringue tissu étoffe textile
  appareil: objet machine
  métal: fer acier métallique
  bois: marron brun
  rond: cercle circulaire arrondi
kinds_also:
  meuble: ameublement patte
  jouet: bébelle
  vêtement: linge sape nippe
  appareil: engin bidule
  métal: ferraille
kinds_absent:
  instrument: musicien note partition concert
  outil: atelier ouvrier
  meuble: chambre
  jouet: enfant
  sport: stade arbitre
  vêtement: cintre mannequin étiquette
faces:
  1F3B8:
    name: une guitare
    description: Une guitare électrique rouge au long manche en bois.
    kinds: instrument bois rond
    words: guitare gratte basse électrique manche instrument rouge musique tête corps caisse corne chevalet micro rosace blanc noir
    also: guimbarde table touche échancrure trou ouïe cercle crosse
    absent: guitariste concert ampli note chanteur médiator sangle scène corde frette cheville clé câble bouton rock
  1F3BB:
    name: un violon
    description: Un violon en bois brun, sans son archet.
    kinds: instrument bois
    words: violon alto violoncelle contrebasse manche instrument bois musique tête volute cheville clé caisse corps table ouïe chevalet cordier touche courbe noir
    also: crincrin stradivarius éclisse mécanique échancrure fente mentonnière crosse clef viole
    absent: archet violoniste orchestre partition note concert étui pupitre corde
  1F3BA:
    name: une trompette
    description: Une trompette dorée à trois pistons, vue de côté.
    kinds: instrument
    words: trompette clairon cornet cuivre laiton piston instrument pavillon doré métal bouton touche embouchure embout bec tube tuyau coulisse boucle trois jaune or noir
    also: trompinette bugle cône entonnoir valve clé tuyauterie
    absent: trompettiste fanfare note partition bouche orchestre jazz souffle sourdine
  1F941:
    name: un tambour
    description: Deux baguettes se croisent au-dessus d'un tambour rouge.
    kinds: instrument bois
    words: tambour tambourin batterie percussion caisse baguette instrument rouge musique fût peau bâton mailloche boule tige trait rectangle croix croisé deux taper frapper noir
    also: tam-tam tamtam caisse-claire drum cylindre maillet batte membrane tirant timbale
    absent: batteur cymbale fanfare bruit rythme main soldat note sangle
  1FA97:
    name: un accordéon
    description: Un accordéon bordeaux, son soufflet blanc grand ouvert.
    kinds: instrument
    words: accordéon bandonéon soufflet pli clavier touche bouton instrument point rond caisse boîtier rectangle zigzag éventail plié ouvert bordeaux rouge violet blanc gris noir
    also: concertina piano plissé ressort
    absent: accordéoniste bal musette danse note bretelle main partition sangle
  1F6E0:
    name: un marteau et une clé
    description: Un marteau à manche en bois et une clé plate sont croisés.
    kinds: outil métal bois
    words: marteau clé clef outillage bricolage outil manche métal poignée tête panne arrache-clou mâchoire fente croix croisé deux gris argenté noir
    also: maillet massette molette clé-plate clé-anglaise pied-de-biche ouverture encoche fourche panoplie masse
    absent: clou vis écrou boulon tournevis établi bricoleur pince boîte enclume scie
  1FA9A:
    name: une scie
    description: Une scie à la lame dentée et à la poignée rouge.
    kinds: outil métal
    words: scie égoïne bricolage lame dent poignée outil denture pointe manche trou plastique zigzag dentelé denté pointu tranchant coupant gris argenté rouge noir
    also: crantage cran fente triangle
    absent: planche bûche arbre sciure menuisier établi clou marteau bois bûcheron tronc
  2702:
    name: des ciseaux
    description: Une paire de ciseaux ouverte, aux anneaux rouges.
    kinds: outil métal rond
    words: ciseaux ciseau paire lame pointe anneau rouge poignée manche trou branche plastique tranchant coupant pointu ouvert croix couper découper gris argenté noir
    also: cisaille œillet boucle coupe fourniture
    absent: papier cheveu coiffeur tissu colle main trousse fil vis ruban
  1F9F9:
    name: un balai
    description: Un balai de paille soulève quelques grains de poussière.
    kinds: outil bois
    words: balai balayette brosse manche bâton poussière paille poil brin tête bague anneau attache saleté miette grain point ménage balayer nettoyer jaune orange bleu noir
    also: crin fibre frange virole collier crasse ordure mouton faisceau
    absent: sorcière pelle seau serpillière aspirateur poubelle main éponge sol
  1FA91:
    name: une chaise
    description: Une chaise jaune aux pieds en bois, vue de profil.
    kinds: meuble bois
    words: chaise siège dossier dos assise pied jaune coussin tissu rembourrage rembourré patte profil angle vide orange noir
    also: fauteuil galette capitonnage
    absent: table accoudoir bureau cuisine personne roulette barreau tabouret barre
  1F6CB:
    name: un canapé et une lampe
    description: Un canapé bleu, sous un lampadaire à l'abat-jour jaune.
    kinds: meuble bois
    words: canapé lampe sofa divan banquette coussin accoudoir pied bleu fauteuil siège salon dossier assise bras tissu lampadaire luminaire abat-jour lumière tige socle rectangle éclairer jaune noir
    also: canap causeuse chesterfield méridienne clic-clac liseuse loupiote éclairage base arc courbe
    absent: télévision tapis table chat sieste plaid télécommande livre télé ampoule oreiller
  1F6CF:
    name: un lit
    description: Un lit en bois, avec un oreiller et une couverture bleus.
    kinds: meuble bois
    words: lit couchette plumard literie matelas oreiller couverture drap pied sommier coussin traversin taie couette édredon linge tissu tête montant cadre barre rectangle bleu gris blanc noir
    also: pieu dodo paddock pageot pucier couche couvre-lit douillette duvet doudoune polochon plaid housse poteau barreau dessus-de-lit courtepointe couvrante grabat paillasse
    absent: dormeur sommeil rêve nuit pyjama réveil doudou lampe chevet peluche ronflement
  1F6AA:
    name: une porte
    description: Une porte en bois fermée, avec deux panneaux et une poignée noire.
    kinds: bois
    words: porte objet entrée sortie battant poignée bois serrure marron panneau planche moulure cadre montant bouton clenche loquet verrou rectangle rectangulaire coin angle fermé noir
    also: lourde huis vantail portail huisserie chambranle encadrement caisson trou béquille menuiserie issue
    absent: clé maison mur sonnette paillasson fenêtre couloir judas gond charnière vitre clef
  1F511:
    name: une clé
    description: Une clé dorée, à la tête ronde et à la tige dentée.
    kinds: métal rond
    words: clé clef objet passe passe-partout dent trou métal doré tête anneau tige lame cran encoche rainure pointe bout dentelé laiton cuivre or jaune orange noir
    also: panneton crantage denture œillet denté cranté carouble zigzag
    absent: serrure porte cadenas trousseau porte-clés coffre voiture poche
  23F0:
    name: un réveil
    description: Un réveil rond à deux cloches indique sept heures.
    kinds: appareil rond
    words: réveil réveille-matin horloge pendule montre aiguille cloche cadran pied alarme clochette sonnerie sonnette heure minute sept métal blanc gris noir
    also: réveil-matin tic-tac tocante patte timbre trotteuse oreille grelot temps
    absent: chiffre lit matin sommeil pile nuit bracelet coucou nombre marteau
  231B:
    name: un sablier
    description: Un sablier en verre, dont tout le sable gris est tombé en bas.
    kinds: bois
    words: sablier objet minuteur instrument sable verre bois temps grain poudre tas ampoule bulbe goulot col socle base support couvercle transparent vide écoulé couler gris blanc noir
    also: chrono chronomètre compte-minute clepsydre étranglement pied plateau réservoir récipient cadre planche
    absent: aiguille horloge montre œuf plage chiffre attente cadran minute
  1F6C1:
    name: une baignoire
    description: Une baignoire grise sur pieds, surmontée d'une douche.
    words: baignoire bain objet sanitaire cuve douche pied tuyau gris bac bassine douchette pommeau pomme colonne robinet robinetterie bord rebord émail métal arrondi blanc noir
    also: tub baquet patte pomme-de-douche cuvette tube tige flexible fonte plomberie
    absent: eau mousse savon bulle serviette canard shampoing rideau baigneur carrelage goutte
  1F9F8:
    name: un ours en peluche
    description: Un nounours marron est assis, les pattes en avant.
    kinds: jouet rond
    words: ours nounours ourson peluche doudou oreille patte œil animal tête visage yeux museau nez truffe bouche sourire bras main jambe pied ventre corps poil fourrure assis marron brun beige noir
    also: teddy toutou bedon bidon bedaine coussinet papatte frimousse bouille mirette plante pelage
    absent: enfant bébé lit miel nœud câlin ruban forêt queue bouton
  1FA81:
    name: un cerf-volant
    description: Un cerf-volant rose en losange, au bout d'une ficelle.
    kinds: jouet
    words: cerf-volant losange triangle toile tissu ficelle rose fil voile papier baguette armature tige croix corde queue pointe coin angle voler vol planer flotter noir
    also: cordelette ligne croisillon diagonale quadrilatère aile voilure cordon volant
    absent: vent ciel nuage plage enfant main nœud soleil ruban bobine
  1F3B2:
    name: un dé
    description: Un dé gris montre ses faces un, deux et trois.
    kinds: jouet
    words: dé cube cubique face côté point jeu rond cercle pois arête coin angle sommet carré nombre chiffre un deux trois gris blanc noir
    also: trou pastille losange tache hexaèdre
    absent: hasard chance pion plateau casino gobelet carte joueur six cinq quatre
  1F388:
    name: un ballon de baudruche
    description: Un ballon rouge bien gonflé, au bout d'une petite ficelle.
    kinds: jouet rond
    words: ballon baudruche boule sphère ficelle rouge nœud rond fil corde embout triangle caoutchouc latex plastique décoration gonflé gonflable voler flotter noir
    also: balloune baloune bulle cordelette ruban cordon reflet queue
    absent: anniversaire fête enfant ciel clown gâteau main aiguille hélium
  1F381:
    name: un cadeau
    description: Un paquet jaune, fermé par un ruban et un gros nœud rouges.
    words: cadeau objet paquet paquet-cadeau présent ruban nœud boîte papier surprise colis carton couvercle emballage bolduc boucle bande carré cube rectangle emballé fermé jaune doré orange rouge noir
    also: étrenne rosette chou flot cocarde paquetage rayure
    absent: Noël anniversaire sapin jouet fête étiquette gâteau bougie carte
  26BD:
    name: un ballon de football
    description: Un ballon de football blanc à pentagones noirs.
    kinds: sport jouet rond
    words: ballon balle football foot boule blanc noir rond sphère cuir couture pentagone hexagone polygone motif tache ligne gonflé gris
    also: soccer baballe case facette panneau pièce
    absent: but joueur pied terrain filet arbitre match pelouse cage crampon gardien
  1F3D3:
    name: une raquette de ping-pong
    description: Une raquette rouge à manche en bois et sa petite balle blanche.
    kinds: sport jouet rond bois
    words: raquette ping-pong palette balle boule manche rouge poignée revêtement caoutchouc plastique ovale blanc noir
    also: baballe pingpong tennis-de-table mousse gomme bille sphère plaque
    absent: table filet joueur match main cordage score arbitre trou
  26F8:
    name: un patin à glace
    description: Un patin bleu clair à lacets, sur sa lame grise.
    kinds: sport métal
    words: patin patinage chaussure bottine botte lame lacet talon bleu semelle tige pointe bout cuir patiner gris argenté noir
    also: godasse soulier bottillon patin-à-glace cheville carre empeigne laçage grolle
    absent: patinoire patineur neige hiver hockey roulette crosse chaussette glace roue
  1F3A3:
    name: une canne à pêche
    description: Un poisson bleu pend au bout d'une canne à pêche.
    kinds: sport bois
    words: canne gaule pêche ligne fil poisson nageoire manche poignée tige animal prise queue œil yeux tête corps ventre courbe pêcher attraper pendre suspendu bleu noir
    also: canne-à-pêche poiscaille ficelle scion aileron bâton perche sardine truite nylon dos caudale corde
    absent: pêcheur eau rivière bateau ver moulinet bouchon seau hameçon appât écaille asticot épuisette lac
  1F3AF:
    name: une cible
    description: Une flèche est plantée au centre d'une cible rouge et blanche.
    kinds: sport jouet rond
    words: cible flèche fléchette centre milieu cercle rouge mille anneau disque plume empennage tige pointe bande rayure tir planté concentrique viser toucher blanc noir
    also: dard mouche cocarde hampe penne empenne rondelle cerceau trait
    absent: arc archer carquois joueur score chiffre mur main point
  1F457:
    name: une robe
    description: Une robe bleue à bretelles, décolletée en V.
    kinds: vêtement
    words: robe jupe bretelle décolleté encolure bleu col corsage bustier taille ceinture ourlet haut bas triangle évasé cintré noir
    also: robette tunique chasuble toilette échancrure buste trapèze jupon
    absent: femme fille manche bouton cintre chaussure fleur poche dentelle nœud fermeture collier
  1F456:
    name: un pantalon
    description: Un jean bleu, avec deux poches et un bouton.
    kinds: vêtement
    words: pantalon jean blue-jean denim futal poche jambe bouton bleu taille ceinture entrejambe ourlet couture bas toile coton long noir
    also: jeans froc falzar fute culotte bénard grimpant fourche
    absent: pied chaussure bretelle cintre trou chemise chaussette étiquette braguette fermeture passant
  1F45F:
    name: une basket
    description: Une chaussure de sport grise à semelle claire, vue de côté.
    kinds: sport
    words: basket chaussure tennis soulier godasse lacet semelle talon sneaker espadrille pointe bout languette ouverture tissu toile cuir caoutchouc trait gris blanc noir
    also: running shoe pompe grolle tatane savate chaussant empeigne laçage bande godillot
    absent: pied chaussette coureur ballon stade jambe crampon boîte logo
  1F452:
    name: un chapeau
    description: Un chapeau de paille à large bord, orné d'un ruban rouge.
    kinds: rond
    words: chapeau capeline couvre-chef coiffe galurin ruban nœud paille bord objet accessoire vêtement habit rebord calotte bande boucle tissu ovale jaune doré orange marron rouge noir
    also: galure bibi canotier panama sombrero bitos bandeau dôme coiffure
    absent: tête cheveu soleil femme plage plume été visière fleur
  1F451:
    name: une couronne
    description: Une couronne dorée, dont les trois pointes portent une boule.
    words: couronne diadème tiare coiffe bijou or pointe boule objet accessoire métal pic perle rond cercle bandeau bande base bord trois royal pointu doré jaune orange noir
    also: fleuron dent pique bille joyau socle anneau couvre-chef parure
    absent: roi reine princesse trône château diamant galette tête rubis pierre sceptre croix
  1F392:
    name: un sac à dos
    description: Un sac à dos rouge, avec une poche devant et une anse en haut.
    words: sac cartable sacoche bagage objet poche rouge anse accessoire pochette poignée boucle attache fermeture zip couture tissu toile trait ligne arrondi fermé noir
    also: sac-à-dos besace havresac packsack paquetage musette fermeture-éclair arche glissière
    absent: école élève cahier livre trousse randonnée gourde crayon bretelle sangle
  1F9E5:
    name: un manteau
    description: Un long manteau marron, boutonné et serré à la taille.
    kinds: vêtement
    words: manteau imperméable imper pardessus trench bouton col manche ceinture gabardine veste encolure épaule taille doublure ourlet point long boutonné fermé marron brun beige noir
    also: paletot pelure redingote caban parka blouson veston trench-coat revers pan capote boutonnage vareuse pelisse
    absent: capuche écharpe hiver pluie cintre gant chapeau poche fourrure fermeture
  2602:
    name: un parapluie
    description: Un parapluie violet ouvert, à la poignée recourbée.
    words: parapluie ombrelle parasol pépin objet poignée manche violet baleine toile accessoire tissu armature canne tige crochet pointe embout dôme bande rayure ouvert arrondi courbe mauve lilas noir
    also: pébroque pébroc riflard mât crosse coupole pique arceau feston bâton pan
    absent: pluie goutte nuage orage flaque vent main botte eau
  1F4F7:
    name: un appareil photo
    description: Un appareil photo gris et blanc, avec un bouton orange.
    kinds: appareil rond
    words: appareil-photo photo caméra objectif lentille appareil bouton zoom optique verre bague boîtier déclencheur rectangle trait métal plastique photographier gris blanc noir orange jaune
    also: kodak reflex numérique obturateur diaphragme compact anneau disque coque
    absent: photographe pellicule trépied album écran sangle sourire cadre flash viseur
  260E:
    name: un téléphone
    description: Un téléphone fixe rouge à neuf touches, le combiné raccroché.
    kinds: appareil
    words: téléphone fixe poste combiné écouteur touche bouton rouge micro récepteur clavier cadran socle base support boîtier plastique point rond neuf raccroché ancien noir
    also: bigophone bigo tel téléphonie biniou allô pavé fourche coque pois
    absent: fil écran sonnerie oreille message annuaire main prise chiffre cordon numéro câble
  1F4BB:
    name: un ordinateur portable
    description: Un ordinateur portable gris, ouvert, avec un reflet sur l'écran.
    kinds: appareil
    words: ordinateur ordi portable PC informatique écran clavier touche électronique moniteur pavé trackpad charnière reflet bande ligne trait rectangle métal plastique ouvert éteint gris argenté blanc noir
    also: laptop bécane micro-ordinateur mac macbook notebook touchpad dalle coque capot diagonale vitre
    absent: souris câble internet bureau imprimante main chargeur casque webcam logo
  1F4A1:
    name: une ampoule
    description: Une ampoule jaune allumée, avec son filament et son culot à vis.
    kinds: rond
    words: ampoule objet lampe lumière éclairage filament culot verre jaune globe fil vis douille filetage métal reflet électrique allumé lumineux briller éclairer blanc gris noir
    also: loupiote lumignon luminaire bulbe poire spire plot pas-de-vis lueur tungstène
    absent: idée interrupteur plafond abat-jour prise lustre nuit pile rayon câble
  1F56F:
    name: une bougie
    description: Une bougie blanche brûle d'une flamme jaune.
    words: bougie chandelle cierge objet cire flamme mèche feu lumière lueur éclairage cylindre rectangle bâton droit allumé lumineux brûler briller éclairer blanc gris jaune noir
    also: lumignon flammèche paraffine tube loupiote flambeau
    absent: gâteau anniversaire allumette bougeoir fumée briquet église nuit chandelier coulure
  1F3A8:
    name: une palette de peintre
    description: Une palette en bois porte quatre taches de peinture.
    kinds: outil bois rond
    words: palette peinture couleur gouache aquarelle trou bois tache pastille point planche ovale art quatre coloré multicolore peindre bleu vert jaune rouge blanc noir
    also: pigment godet pois goutte acrylique encoche plateau
    absent: pinceau tableau toile chevalet musée tube main crayon peintre artiste
  270F:
    name: un crayon
    description: Un crayon orange bien taillé, avec une gomme au bout.
    kinds: outil bois
    words: crayon fourniture mine graphite pointe gomme bois bout bague virole métal corps cône triangle pointu taillé écrire dessiner orange jaune rouge rose gris noir
    also: crayon-à-papier efface crayon-gris embout anneau fût bâton
    absent: feuille cahier trousse taille-crayon école main encre règle stylo papier copeau dessin
  1F4DA:
    name: une pile de livres
    description: Trois livres sont empilés, un bleu, un rouge et un vert.
    words: livre pile tas bouquin ouvrage page couverture bleu roman manuel volume tome album cahier dictionnaire objet feuille papier tranche dos reliure coin rectangle trois empilé fermé rouge vert blanc noir
    also: grimoire encyclopédie bd empilement recueil feuillet lecture losange paquet littérature livret
    absent: lecteur bibliothèque étagère titre lettre école lunettes marque-page texte image signet
  1FAD6:
    name: une théière
    description: Une théière grise et ventrue, avec son couvercle et son bec.
    kinds: métal
    words: théière bouilloire cafetière pot récipient bec anse couvercle gris vaisselle ustensile objet verseur poignée bouton ventre fond porcelaine céramique rond arrondi argenté noir
    also: verseuse goulot panse pommeau chapeau manche faïence coquemar
    absent: tasse eau vapeur sachet sucre soucoupe cuillère plateau thé fumée
  1F52D:
    name: un télescope
    description: Une lunette grise pointe vers le haut, sur son trépied.
    kinds: appareil métal
    words: télescope lunette longue-vue instrument optique trépied pied tube support cylindre objectif lentille oculaire viseur bague axe triangle trois incliné observer gris noir
    also: lorgnette monture patte pivot rotule tuyau lunette-astronomique œilleton
    absent: étoile lune ciel planète astronome nuit œil espace astronaute galaxie
  1F9F3:
    name: une valise
    description: Une valise marron à deux sangles, couverte d'autocollants colorés.
    words: valise bagage malle mallette objet poignée sangle autocollant marron anse courroie lanière bande cuir étiquette sticker vignette rectangle carré rond fermé brun jaune vert rose orange bleu noir
    also: valoche valdingue attaché-case collant badge écusson timbre pastille ceinture coffre bagagerie
    absent: voyageur vacances avion train roulette vêtement passeport cadenas roue serrure
  1F6D2:
    name: un chariot de supermarché
    description: Un chariot gris à roulettes, vide, vu de côté.
    kinds: métal rond
    words: chariot caddie objet panier corbeille roue poignée grille grillage trou point roulette guidon barre tube châssis vide rouler gris argenté noir
    also: caddy charrette carrosse cadre armature treillis maille manche bac carriole
    absent: magasin caisse jeton client nourriture sac parking rayon course pièce
  1F37D:
    name: une assiette et des couverts
    description: Une assiette vide, entre une fourchette et un couteau.
    kinds: métal rond
    words: assiette couvert fourchette couteau vaisselle ustensile objet plat dent pique pointe lame manche bord rebord fond disque porcelaine inox vide gris argenté blanc noir
    also: écuelle gamelle coutellerie argenterie faïence marli soucoupe pic tranchant service
    absent: cuillère verre nourriture serviette nappe restaurant pain viande table cuiller set
