# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  lieu: endroit paysage décor extérieur dehors
  bâtiment: construction édifice bâtisse mur façade toit toiture fenêtre
  arbre: tronc feuille feuillage plante végétation nature verdure bois vert
  mer: océan eau vague flot bleu
  montagne: mont sommet cime pic pente versant flanc roche rocher pierre relief nature gris
kinds_also:
  lieu: site panorama
  bâtiment: architecture immobilier baraque ouverture vitrage
  arbre: branchage végétal frondaison ramure cime
  mer: flotte vaguelette onde houle ondulation
  montagne: roc caillou rocaille rocheux paroi falaise altitude colline butte piton aiguille faille crevasse
kinds_absent:
  lieu: personne oiseau soleil nuage ciel
  bâtiment: tuile brique balcon volet escalier
  arbre: racine fruit
  mer: poisson bateau écume
  montagne: sentier grimpeur
faces:
  1F3E1:
    name: une maison
    description: Une maison blanche au toit rouge, à côté d'un arbre.
    kinds: lieu bâtiment arbre
    words: maison maisonnette habitation logement domicile toit porte fenêtre arbre cheminée demeure pavillon villa jardin entrée vitre carreau tuile branche carré rectangle triangle blanc rouge marron bleu noir
    also: bicoque chaumière cottage chalet cabane foyer résidence pignon logis bungalow casa masure piaule chez-soi cahute cambuse
    absent: fumée famille garage clôture fleur voiture chien volet barrière boîte chemin herbe pelouse poignée rideau
  1F3F0:
    name: un château
    description: Un château gris à trois tours, coiffées de toits rouges et pointus.
    kinds: lieu bâtiment
    words: château château-fort fort forteresse citadelle tour porte toit fenêtre mur palais monument tourelle donjon rempart muraille créneau meurtrière portail entrée pierre bois pointe cône triangle trois pointu médiéval gris rouge marron noir
    also: bastion fortification enceinte merlon poterne arche voûte courtine manoir castel flèche lucarne bastille battant fortin châtelet
    absent: roi princesse chevalier dragon drapeau pont-levis douve fantôme reine herse fossé soldat canon blason
  1F3D5:
    name: une tente
    description: Une tente jaune, ouverte, est plantée près d'un arbre.
    kinds: lieu arbre
    words: tente camping campement camp bivouac arbre toile tronc tipi canadienne abri tissu entrée ouverture porte piquet mât duvet sac branche triangle camper jaune orange violet noir
    also: guitoune matelas sac-de-couchage pan poteau arceau pyramide cagna
    absent: campeur feu caravane étoile lampe vacances montagne guimauve sardine corde sapin randonneur herbe
  1F3AA:
    name: un chapiteau de cirque
    description: Un chapiteau à rayures rouges et blanches, l'entrée ouverte.
    kinds: lieu
    words: chapiteau cirque tente barnum toile rayure toit entrée bâche tissu porte ouverture rideau bande pointe sommet triangle rectangle rayé pointu rouge blanc noir gris
    also: cône pavillon paroi mur pan zébrure ligne
    absent: clown lion acrobate jongleur piste public drapeau éléphant fanion trapèze gradin spectacle mât
  1F3D6:
    name: une plage
    description: Un parasol rouge et blanc est planté dans le sable, au bord de l'eau.
    kinds: lieu mer
    words: plage parasol ombrelle sable dune mer vague eau rivage rive bord côte littoral île toile tissu pied mât piquet tige rayure bande rayé planté jaune doré orange rouge blanc noir
    also: parapluie grève berge banc îlot manche bâton poteau dôme butte
    absent: soleil serviette coquillage baigneur seau crabe bateau vacances pelle transat château palmier maillot
  1F3DD:
    name: une île déserte
    description: Un palmier pousse sur un îlot de sable entouré de vagues.
    kinds: lieu mer arbre
    words: île îlot atoll palmier cocotier sable mer vague eau palme branche écorce plage dune rivage côte terre désert tropical exotique jaune doré orange marron brun noir
    also: oasis stipe dattier butte banc rive
    absent: soleil pirate trésor bateau naufragé noix requin hamac coco coffre bouteille crabe
  1F30B:
    name: un volcan
    description: Un volcan gris crache de la fumée et de la lave rouge.
    kinds: lieu montagne
    words: volcan éruption explosion cratère lave fumée montagne feu magma coulée nuage cendre panache projection fissure cône fumer couler cracher exploser jaillir rouge orange noir
    also: vapeur gaz jet giclée gerbe fumerolle cheminée bouche coulure éruptif volcanique etna
    absent: dinosaure neige arbre village île ciel mer soleil flamme
  1F3D4:
    name: une montagne enneigée
    description: Deux sommets gris sont couverts de neige.
    kinds: lieu montagne
    words: montagne massif chaîne Alpes neige sommet rocher pic glace glacier crête arête falaise paroi pointe fissure triangle deux enneigé pointu haut blanc noir
    also: névé calotte éverest mont-blanc cordillère enneigement manteau hauteur éminence
    absent: ski skieur sapin chalet alpiniste nuage soleil marmotte chamois téléphérique avalanche drapeau
  1F308:
    name: un arc-en-ciel
    description: Un morceau d'arc-en-ciel à six bandes, du rouge au violet.
    words: arc-en-ciel arc arche courbe bande couleur rouge jaune bleu rayure ligne trait lumière spectre météo phénomène six coloré multicolore arrondi rayé orange vert violet mauve noir
    also: dégradé ruban courbé quart lilas indigo cercle
    absent: pluie soleil nuage licorne trésor goutte oiseau orage ciel chaudron
  26C8:
    name: un orage
    description: Un éclair jaune et des gouttes de pluie tombent d'un nuage gris.
    words: orage nuage cumulus cumulonimbus éclair pluie goutte foudre averse gouttelette eau tempête intempérie météo temps ciel zigzag électricité lumière orageux nuageux pluvieux pleuvoir tomber gris jaune bleu noir
    also: flotte drache ondée précipitation larme nuée nimbus déluge giboulée décharge pleut
    absent: parapluie soleil vent neige flaque arc-en-ciel paratonnerre arbre grêle tornade
  1F31E:
    name: un soleil
    description: Un soleil jaune sourit, entouré de rayons pointus.
    words: soleil astre étoile rayon pointe sourire œil jaune bouche pic lumière visage figure tête yeux sourcil rond cercle disque boule triangle météo content heureux joyeux souriant lumineux briller rayonner doré noir
    also: bouille frimousse face pupille mirette dent pique piquant zigzag sphère regard smiley ensoleillé lèvre
    absent: nuage lune plage été lunettes nez vacances parasol ciel joue
  1F3A1:
    name: une grande roue
    description: Une grande roue à cinq nacelles orange, sur des pieds bleus.
    kinds: lieu
    words: roue grande-roue manège attraction nacelle cabine rayon siège boule barre axe centre moyeu pied support socle structure armature métal cercle rond triangle cinq tourner orange bleu blanc gris noir
    also: grand-roue pylône pilier trépied base charpente essieu jante tige bras anneau fête-foraine carrousel gondole
    absent: enfant ticket forain ciel confiserie musique foule vertige barbe-à-papa lumière passager
  26F2:
    name: une fontaine
    description: Quatre jets d'eau jaillissent d'une fontaine en pierre grise.
    kinds: lieu
    words: fontaine monument eau jet cascade bassin pierre vasque coupe colonne pied socle bord rebord margelle étage marbre arc courbe quatre jaillir couler gicler bleu gris noir
    also: flotte geyser gerbe giclée jet-d'eau pilier piédestal base cuvette coupelle source arche jaillissement filet
    absent: pièce poisson statue parc pigeon robinet banc vœu sculpture place
  1F3ED:
    name: une usine
    description: Une usine rouge, dont la haute cheminée fume.
    kinds: lieu bâtiment
    words: usine fabrique manufacture industrie atelier cheminée fumée toit fenêtre porte entrepôt hangar entreprise vapeur pollution portail garage rideau entrée vitre carreau brique triangle rectangle carré fumer polluer rouge gris bleu noir
    also: shop industriel tuyau conduit verrière shed dent zigzag pointe volute gaz panache volet baie
    absent: ouvrier machine camion patron robot casque grue parking feu tapis
  1F3EB:
    name: une école
    description: Un grand bâtiment gris au toit rouge, avec une horloge au-dessus de la porte.
    kinds: lieu bâtiment
    words: école collège lycée mairie université horloge fenêtre porte toit établissement immeuble pendule cadran aiguille heure entrée marche vitre étage tour fronton tuile haie buisson pelouse herbe triangle rond rectangle gris rouge vert bleu marron blanc noir
    also: bahut portail perron seuil clocher beffroi arbuste verdure gazon aile pignon bosquet cercle académie institut
    absent: élève maîtresse cartable tableau cahier récréation drapeau bus cloche cour enfant professeur grille écolier
  1F30D:
    name: la Terre
    description: Le globe terrestre montre l'Afrique et l'Europe en vert, entourées d'océans bleus.
    words: Terre planète globe monde mappemonde océan continent Afrique carte astre sphère boule rond cercle Europe Asie Arabie Inde France Espagne pays côte mer eau Atlantique Méditerranée géographie bleu vert noir
    also: planisphère orbe hémisphère terrestre péninsule Scandinavie Italie Sahara Russie Orient littoral ballon disque flotte golfe
    absent: lune soleil étoile Amérique Australie satellite nuage fusée espace anneau pôle équateur
  1F303:
    name: une ville la nuit
    description: Des immeubles aux fenêtres allumées, sous la lune et les étoiles d'un ciel violet.
    kinds: lieu bâtiment
    words: ville nuit cité quartier immeuble lune étoile fenêtre tour gratte-ciel building appartement étage vitre lumière béton ciel croissant astre soir nocturne étoilé allumé briller rectangle carré violet mauve gris jaune noir
    also: métropole agglomération édifice hlm bloc barre carreau urbain constellation banlieue résidence logement éclairage centre-ville localité
    absent: voiture rue soleil nuage lampadaire passant arbre avion route pont
