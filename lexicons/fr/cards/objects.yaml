# Model-labelled from the OpenMoji pictures: what each drawing shows.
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
faces:
  1F3B8:
    name: une guitare
    description: Une guitare électrique rouge au long manche en bois.
    kinds: instrument bois rond
    words: guitare gratte basse électrique manche tête corps caisse corne chevalet micro rosace corde rouge blanc noir
    absent: guitariste concert ampli note chanteur médiator sangle scène
  1F3BB:
    name: un violon
    description: Un violon en bois brun, sans son archet.
    kinds: instrument bois
    words: violon alto violoncelle contrebasse manche tête volute cheville clé caisse corps table ouïe chevalet cordier touche corde courbe noir
    absent: archet violoniste orchestre partition note concert étui pupitre
  1F3BA:
    name: une trompette
    description: Une trompette dorée à trois pistons, vue de côté.
    kinds: instrument
    words: trompette clairon cornet cuivre laiton métal pavillon piston bouton touche embouchure embout bec tube tuyau coulisse boucle trois jaune doré or noir
    absent: trompettiste fanfare note partition bouche orchestre jazz souffle
  1F941:
    name: un tambour
    description: Deux baguettes se croisent au-dessus d'un tambour rouge.
    kinds: instrument bois
    words: tambour tambourin batterie percussion caisse fût peau baguette bâton mailloche boule tige trait rectangle croix croisé deux taper frapper rouge noir
    absent: batteur cymbale fanfare bruit rythme main soldat note
  1FA97:
    name: un accordéon
    description: Un accordéon bordeaux, son soufflet blanc grand ouvert.
    kinds: instrument
    words: accordéon bandonéon soufflet pli clavier touche bouton point rond caisse boîtier rectangle zigzag éventail plié ouvert bordeaux rouge violet blanc gris noir
    absent: accordéoniste bal musette danse note bretelle main partition
  1F6E0:
    name: un marteau et une clé
    description: Un marteau à manche en bois et une clé plate sont croisés.
    kinds: outil métal bois
    words: marteau clé clef outillage bricolage manche poignée tête panne arrache-clou mâchoire fente croix croisé deux gris argenté noir
    absent: clou vis écrou boulon tournevis établi bricoleur pince
  1FA9A:
    name: une scie
    description: Une scie à la lame dentée et à la poignée rouge.
    kinds: outil métal
    words: scie égoïne bricolage lame dent denture pointe poignée manche trou plastique zigzag dentelé denté pointu tranchant coupant gris argenté rouge noir
    absent: planche bûche arbre sciure menuisier établi clou marteau
  2702:
    name: des ciseaux
    description: Une paire de ciseaux ouverte, aux anneaux rouges.
    kinds: outil métal rond
    words: ciseaux ciseau paire lame pointe anneau poignée manche trou branche plastique tranchant coupant pointu ouvert croix couper découper rouge gris argenté noir
    absent: papier cheveu coiffeur tissu colle main trousse fil
  1F9F9:
    name: un balai
    description: Un balai de paille soulève quelques grains de poussière.
    kinds: outil bois
    words: balai balayette brosse manche bâton paille poil brin tête bague anneau attache poussière saleté miette grain point ménage balayer nettoyer jaune orange bleu noir
    absent: sorcière pelle seau serpillière aspirateur poubelle main éponge
  1FA91:
    name: une chaise
    description: Une chaise jaune aux pieds en bois, vue de profil.
    kinds: meuble bois
    words: chaise siège dossier dos assise coussin tissu rembourrage rembourré patte profil angle vide jaune orange noir
    absent: table accoudoir bureau cuisine personne roulette barreau tabouret
  1F6CB:
    name: un canapé et une lampe
    description: Un canapé bleu, sous un lampadaire à l'abat-jour jaune.
    kinds: meuble bois
    words: canapé lampe sofa divan banquette fauteuil siège salon dossier assise accoudoir bras coussin tissu lampadaire luminaire abat-jour lumière tige socle rectangle éclairer bleu jaune noir
    absent: télévision tapis table chat sieste plaid télécommande livre
  1F6CF:
    name: un lit
    description: Un lit en bois, avec un oreiller et une couverture bleus.
    kinds: meuble bois
    words: lit couchette plumard literie matelas sommier oreiller coussin traversin taie couverture couette drap édredon linge tissu tête montant cadre barre rectangle bleu gris blanc noir
    absent: dormeur sommeil rêve nuit pyjama réveil doudou lampe
  1F6AA:
    name: une porte
    description: Une porte en bois fermée, avec deux panneaux et une poignée noire.
    kinds: bois
    words: porte objet entrée sortie battant panneau planche moulure cadre montant poignée bouton clenche loquet serrure verrou rectangle rectangulaire coin angle fermé noir
    absent: clé maison mur sonnette paillasson fenêtre couloir judas
  1F511:
    name: une clé
    description: Une clé dorée, à la tête ronde et à la tige dentée.
    kinds: métal rond
    words: clé clef objet passe passe-partout tête anneau trou tige lame dent cran encoche rainure pointe bout dentelé laiton cuivre or doré jaune orange noir
    absent: serrure porte cadenas trousseau porte-clés coffre voiture poche
  23F0:
    name: un réveil
    description: Un réveil rond à deux cloches indique sept heures.
    kinds: appareil rond
    words: réveil réveille-matin horloge pendule montre alarme cadran aiguille cloche clochette sonnerie sonnette pied heure minute sept métal blanc gris noir
    absent: chiffre lit matin sommeil pile nuit bracelet coucou
  231B:
    name: un sablier
    description: Un sablier en verre, dont tout le sable gris est tombé en bas.
    kinds: bois
    words: sablier objet minuteur instrument sable grain poudre tas verre ampoule bulbe goulot col socle base support couvercle transparent vide écoulé couler gris blanc noir
    absent: aiguille horloge montre œuf plage chiffre attente cadran
  1F6C1:
    name: une baignoire
    description: Une baignoire grise sur pieds, surmontée d'une douche.
    words: baignoire bain objet sanitaire cuve bac bassine douche douchette pommeau pomme tuyau colonne robinet robinetterie pied bord rebord émail métal arrondi gris blanc noir
    absent: eau mousse savon bulle serviette canard shampoing rideau
  1F9F8:
    name: un ours en peluche
    description: Un nounours marron est assis, les pattes en avant.
    kinds: jouet rond
    words: ours nounours ourson peluche doudou animal tête visage oreille œil yeux museau nez truffe bouche sourire patte bras main jambe pied ventre corps poil fourrure assis marron brun beige noir
    absent: enfant bébé lit miel nœud câlin ruban forêt
  1FA81:
    name: un cerf-volant
    description: Un cerf-volant rose en losange, au bout d'une ficelle.
    kinds: jouet
    words: cerf-volant losange triangle toile tissu voile papier baguette armature tige croix ficelle fil corde queue pointe coin angle voler vol planer flotter rose noir
    absent: vent ciel nuage plage enfant main nœud soleil
  1F3B2:
    name: un dé
    description: Un dé gris montre ses faces un, deux et trois.
    kinds: jouet
    words: dé cube cubique face côté point rond cercle pois arête coin angle sommet carré nombre chiffre un deux trois gris blanc noir
    absent: hasard chance pion plateau casino gobelet carte joueur
  1F388:
    name: un ballon de baudruche
    description: Un ballon rouge bien gonflé, au bout d'une petite ficelle.
    kinds: jouet rond
    words: ballon baudruche boule sphère ficelle fil corde nœud embout triangle caoutchouc latex plastique décoration gonflé gonflable voler flotter rouge noir
    absent: anniversaire fête enfant ciel clown gâteau main aiguille
  1F381:
    name: un cadeau
    description: Un paquet jaune, fermé par un ruban et un gros nœud rouges.
    words: cadeau objet paquet paquet-cadeau présent surprise boîte colis carton couvercle emballage papier ruban bolduc nœud boucle bande carré cube rectangle emballé fermé jaune doré orange rouge noir
    absent: Noël anniversaire sapin jouet fête étiquette gâteau bougie
  26BD:
    name: un ballon de football
    description: Un ballon de football blanc à pentagones noirs.
    kinds: sport jouet rond
    words: ballon balle football foot boule sphère cuir couture pentagone hexagone polygone motif tache ligne gonflé blanc noir gris
    absent: but joueur pied terrain filet arbitre match pelouse
  1F3D3:
    name: une raquette de ping-pong
    description: Une raquette rouge à manche en bois et sa petite balle blanche.
    kinds: sport jouet rond bois
    words: raquette ping-pong palette balle boule manche poignée revêtement caoutchouc plastique ovale rouge blanc noir
    absent: table filet joueur match main cordage score arbitre
  26F8:
    name: un patin à glace
    description: Un patin bleu clair à lacets, sur sa lame grise.
    kinds: sport métal
    words: patin patinage chaussure bottine botte lame lacet semelle talon tige pointe bout cuir patiner bleu gris argenté noir
    absent: patinoire patineur neige hiver hockey roulette crosse chaussette
  1F3A3:
    name: une canne à pêche
    description: Un poisson bleu pend au bout d'une canne à pêche.
    kinds: sport bois
    words: canne gaule pêche ligne fil manche poignée tige poisson animal prise nageoire queue œil yeux tête corps ventre courbe pêcher attraper pendre suspendu bleu noir
    absent: pêcheur eau rivière bateau ver moulinet bouchon seau
  1F3AF:
    name: une cible
    description: Une flèche est plantée au centre d'une cible rouge et blanche.
    kinds: sport jouet rond
    words: cible flèche fléchette centre milieu mille anneau disque plume empennage tige pointe bande rayure tir planté concentrique viser toucher rouge blanc noir
    absent: arc archer carquois joueur score chiffre mur main
  1F457:
    name: une robe
    description: Une robe bleue à bretelles, décolletée en V.
    kinds: vêtement
    words: robe jupe bretelle décolleté encolure col corsage bustier taille ceinture ourlet haut bas triangle évasé cintré bleu noir
    absent: femme fille manche bouton cintre chaussure fleur poche
  1F456:
    name: un pantalon
    description: Un jean bleu, avec deux poches et un bouton.
    kinds: vêtement
    words: pantalon jean blue-jean denim futal jambe poche bouton taille ceinture entrejambe ourlet couture bas toile coton long bleu noir
    absent: pied chaussure bretelle cintre trou chemise chaussette étiquette
  1F45F:
    name: une basket
    description: Une chaussure de sport grise à semelle claire, vue de côté.
    kinds: sport
    words: basket chaussure tennis soulier godasse sneaker espadrille semelle lacet talon pointe bout languette ouverture tissu toile cuir caoutchouc trait gris blanc noir
    absent: pied chaussette coureur ballon stade jambe crampon boîte
  1F452:
    name: un chapeau
    description: Un chapeau de paille à large bord, orné d'un ruban rouge.
    kinds: rond
    words: chapeau capeline couvre-chef coiffe galurin objet accessoire vêtement habit paille bord rebord calotte ruban bande nœud boucle tissu ovale jaune doré orange marron rouge noir
    absent: tête cheveu soleil femme plage plume été visière
  1F451:
    name: une couronne
    description: Une couronne dorée, dont les trois pointes portent une boule.
    words: couronne diadème tiare coiffe bijou objet accessoire or métal pointe pic boule perle rond cercle bandeau bande base bord trois royal pointu doré jaune orange noir
    absent: roi reine princesse trône château diamant galette tête
  1F392:
    name: un sac à dos
    description: Un sac à dos rouge, avec une poche devant et une anse en haut.
    words: sac cartable sacoche bagage objet accessoire poche pochette anse poignée boucle attache fermeture zip couture tissu toile trait ligne arrondi fermé rouge noir
    absent: école élève cahier livre trousse randonnée gourde crayon
  1F9E5:
    name: un manteau
    description: Un long manteau marron, boutonné et serré à la taille.
    kinds: vêtement
    words: manteau imperméable imper pardessus trench gabardine veste col encolure manche épaule bouton ceinture taille doublure ourlet point long boutonné fermé marron brun beige noir
    absent: capuche écharpe hiver pluie cintre gant chapeau poche
  2602:
    name: un parapluie
    description: Un parapluie violet ouvert, à la poignée recourbée.
    words: parapluie ombrelle parasol pépin objet accessoire toile tissu baleine armature manche poignée canne tige crochet pointe embout dôme bande rayure ouvert arrondi courbe violet mauve lilas noir
    absent: pluie goutte nuage orage flaque vent main botte
  1F4F7:
    name: un appareil photo
    description: Un appareil photo gris et blanc, avec un bouton orange.
    kinds: appareil rond
    words: appareil-photo photo caméra objectif lentille zoom optique verre bague boîtier bouton déclencheur rectangle trait métal plastique photographier gris blanc noir orange jaune
    absent: photographe pellicule trépied album écran sangle sourire cadre
  260E:
    name: un téléphone
    description: Un téléphone fixe rouge à neuf touches, le combiné raccroché.
    kinds: appareil
    words: téléphone fixe poste combiné écouteur micro récepteur touche bouton clavier cadran socle base support boîtier plastique point rond neuf raccroché ancien rouge noir
    absent: fil écran sonnerie oreille message annuaire main prise
  1F4BB:
    name: un ordinateur portable
    description: Un ordinateur portable gris, ouvert, avec un reflet sur l'écran.
    kinds: appareil
    words: ordinateur ordi portable PC informatique électronique écran moniteur clavier touche pavé trackpad charnière reflet bande ligne trait rectangle métal plastique ouvert éteint gris argenté blanc noir
    absent: souris câble internet bureau imprimante main chargeur casque
  1F4A1:
    name: une ampoule
    description: Une ampoule jaune allumée, avec son filament et son culot à vis.
    kinds: rond
    words: ampoule objet lampe lumière éclairage verre globe filament fil culot vis douille filetage métal reflet électrique allumé lumineux briller éclairer jaune blanc gris noir
    absent: idée interrupteur plafond abat-jour prise lustre nuit pile
  1F56F:
    name: une bougie
    description: Une bougie blanche brûle d'une flamme jaune.
    words: bougie chandelle cierge objet cire mèche flamme feu lumière lueur éclairage cylindre rectangle bâton droit allumé lumineux brûler briller éclairer blanc gris jaune noir
    absent: gâteau anniversaire allumette bougeoir fumée briquet église nuit
  1F3A8:
    name: une palette de peintre
    description: Une palette en bois porte quatre taches de peinture.
    kinds: outil bois rond
    words: palette peinture couleur gouache aquarelle tache pastille point trou planche ovale art quatre coloré multicolore peindre bleu vert jaune rouge blanc noir
    absent: pinceau tableau toile chevalet musée tube main crayon
  270F:
    name: un crayon
    description: Un crayon orange bien taillé, avec une gomme au bout.
    kinds: outil bois
    words: crayon fourniture mine graphite pointe bout gomme bague virole métal corps cône triangle pointu taillé écrire dessiner orange jaune rouge rose gris noir
    absent: feuille cahier trousse taille-crayon école main encre règle
  1F4DA:
    name: une pile de livres
    description: Trois livres sont empilés, un bleu, un rouge et un vert.
    words: livre pile tas bouquin ouvrage roman manuel volume tome album cahier dictionnaire objet couverture page feuille papier tranche dos reliure coin rectangle trois empilé fermé bleu rouge vert blanc noir
    absent: lecteur bibliothèque étagère titre lettre école lunettes marque-page
  1FAD6:
    name: une théière
    description: Une théière grise et ventrue, avec son couvercle et son bec.
    kinds: métal
    words: théière bouilloire cafetière pot récipient vaisselle ustensile objet bec verseur anse poignée couvercle bouton ventre fond porcelaine céramique rond arrondi gris argenté noir
    absent: tasse eau vapeur sachet sucre soucoupe cuillère plateau
  1F52D:
    name: un télescope
    description: Une lunette grise pointe vers le haut, sur son trépied.
    kinds: appareil métal
    words: télescope lunette longue-vue instrument optique trépied pied support tube cylindre objectif lentille oculaire viseur bague axe triangle trois incliné observer gris noir
    absent: étoile lune ciel planète astronome nuit œil espace
  1F9F3:
    name: une valise
    description: Une valise marron à deux sangles, couverte d'autocollants colorés.
    words: valise bagage malle mallette objet poignée anse sangle courroie lanière bande cuir autocollant étiquette sticker vignette rectangle carré rond fermé marron brun jaune vert rose orange bleu noir
    absent: voyageur vacances avion train roulette vêtement passeport cadenas
  1F6D2:
    name: un chariot de supermarché
    description: Un chariot gris à roulettes, vide, vu de côté.
    kinds: métal rond
    words: chariot caddie objet panier corbeille grille grillage trou point roue roulette poignée guidon barre tube châssis vide rouler gris argenté noir
    absent: magasin caisse jeton client nourriture sac parking rayon
  1F37D:
    name: une assiette et des couverts
    description: Une assiette vide, entre une fourchette et un couteau.
    kinds: métal rond
    words: assiette couvert fourchette couteau vaisselle ustensile objet plat dent pique pointe lame manche bord rebord fond disque porcelaine inox vide gris argenté blanc noir
    absent: cuillère verre nourriture serviette nappe restaurant pain viande
