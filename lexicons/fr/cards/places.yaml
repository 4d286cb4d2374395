# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  lieu: endroit paysage décor extérieur dehors
  bâtiment: construction édifice bâtisse mur façade toit toiture fenêtre
  arbre: tronc feuille feuillage plante végétation nature verdure bois vert
  mer: océan eau vague flot bleu
  montagne: mont sommet cime pic pente versant flanc roche rocher pierre relief nature gris
faces:
  1F3E1:
    name: une maison
    description: Une maison blanche au toit rouge, à côté d'un arbre.
    kinds: lieu bâtiment arbre
    words: maison maisonnette habitation logement domicile demeure pavillon villa jardin porte entrée cheminée vitre carreau tuile branche carré rectangle triangle blanc rouge marron bleu noir
    absent: fumée famille garage clôture fleur voiture chien volet
  1F3F0:
    name: un château
    description: Un château gris à trois tours, coiffées de toits rouges et pointus.
    kinds: lieu bâtiment
    words: château château-fort fort forteresse citadelle palais monument tour tourelle donjon rempart muraille créneau meurtrière porte portail entrée pierre bois pointe cône triangle trois pointu médiéval gris rouge marron noir
    absent: roi princesse chevalier dragon drapeau pont-levis douve fantôme
  1F3D5:
    name: une tente
    description: Une tente jaune, ouverte, est plantée près d'un arbre.
    kinds: lieu arbre
    words: tente camping campement camp bivouac tipi canadienne abri toile tissu entrée ouverture porte piquet mât duvet sac branche triangle camper jaune orange violet noir
    absent: campeur feu caravane étoile lampe vacances montagne guimauve
  1F3AA:
    name: un chapiteau de cirque
    description: Un chapiteau à rayures rouges et blanches, l'entrée ouverte.
    kinds: lieu
    words: chapiteau cirque tente barnum toile bâche tissu toit entrée porte ouverture rideau rayure bande pointe sommet triangle rectangle rayé pointu rouge blanc noir gris
    absent: clown lion acrobate jongleur piste public drapeau éléphant
  1F3D6:
    name: une plage
    description: Un parasol rouge et blanc est planté dans le sable, au bord de l'eau.
    kinds: lieu mer
    words: plage parasol ombrelle sable dune rivage rive bord côte littoral île toile tissu pied mât piquet tige rayure bande rayé planté jaune doré orange rouge blanc noir
    absent: soleil serviette coquillage baigneur seau crabe bateau vacances
  1F3DD:
    name: une île déserte
    description: Un palmier pousse sur un îlot de sable entouré de vagues.
    kinds: lieu mer arbre
    words: île îlot atoll palmier cocotier palme branche écorce sable plage dune rivage côte terre désert tropical exotique jaune doré orange marron brun noir
    absent: soleil pirate trésor bateau naufragé noix requin hamac
  1F30B:
    name: un volcan
    description: Un volcan gris crache de la fumée et de la lave rouge.
    kinds: lieu montagne
    words: volcan éruption explosion cratère lave magma coulée feu fumée nuage cendre panache projection fissure cône fumer couler cracher exploser jaillir rouge orange noir
    absent: dinosaure neige arbre village île ciel mer soleil
  1F3D4:
    name: une montagne enneigée
    description: Deux sommets gris sont couverts de neige.
    kinds: lieu montagne
    words: montagne massif chaîne Alpes neige glace glacier crête arête falaise paroi pointe fissure triangle deux enneigé pointu haut blanc noir
    absent: ski skieur sapin chalet alpiniste nuage soleil marmotte
  1F308:
    name: un arc-en-ciel
    description: Un morceau d'arc-en-ciel à six bandes, du rouge au violet.
    words: arc-en-ciel arc arche courbe bande rayure ligne trait couleur lumière spectre météo phénomène six coloré multicolore arrondi rayé rouge orange jaune vert bleu violet mauve noir
    absent: pluie soleil nuage licorne trésor goutte oiseau orage
  26C8:
    name: un orage
    description: Un éclair jaune et des gouttes de pluie tombent d'un nuage gris.
    words: orage nuage cumulus cumulonimbus éclair foudre pluie averse goutte gouttelette eau tempête intempérie météo temps ciel zigzag électricité lumière orageux nuageux pluvieux pleuvoir tomber gris jaune bleu noir
    absent: parapluie soleil vent neige flaque arc-en-ciel paratonnerre arbre
  1F31E:
    name: un soleil
    description: Un soleil jaune sourit, entouré de rayons pointus.
    words: soleil astre étoile rayon pointe pic lumière visage figure tête œil yeux sourcil bouche sourire rond cercle disque boule triangle météo content heureux joyeux souriant lumineux briller rayonner jaune doré noir
    absent: nuage lune plage été lunettes nez vacances parasol
  1F3A1:
    name: une grande roue
    description: Une grande roue à cinq nacelles orange, sur des pieds bleus.
    kinds: lieu
    words: roue grande-roue manège attraction nacelle cabine siège boule rayon barre axe centre moyeu pied support socle structure armature métal cercle rond triangle cinq tourner orange bleu blanc gris noir
    absent: enfant ticket forain ciel confiserie musique foule vertige
  26F2:
    name: une fontaine
    description: Quatre jets d'eau jaillissent d'une fontaine en pierre grise.
    kinds: lieu
    words: fontaine monument eau jet cascade bassin vasque coupe colonne pied socle bord rebord margelle étage pierre marbre arc courbe quatre jaillir couler gicler bleu gris noir
    absent: pièce poisson statue parc pigeon robinet banc vœu
  1F3ED:
    name: une usine
    description: Une usine rouge, dont la haute cheminée fume.
    kinds: lieu bâtiment
    words: usine fabrique manufacture industrie atelier entrepôt hangar entreprise cheminée fumée vapeur pollution porte portail garage rideau entrée vitre carreau brique triangle rectangle carré fumer polluer rouge gris bleu noir
    absent: ouvrier machine camion patron robot casque grue parking
  1F3EB:
    name: une école
    description: Un grand bâtiment gris au toit rouge, avec une horloge au-dessus de la porte.
    kinds: lieu bâtiment
    words: école collège lycée mairie université établissement immeuble horloge pendule cadran aiguille heure porte entrée marche vitre étage tour fronton tuile haie buisson pelouse herbe triangle rond rectangle gris rouge vert bleu marron blanc noir
    absent: élève maîtresse cartable tableau cahier récréation drapeau bus
  1F30D:
    name: la Terre
    description: Le globe terrestre montre l'Afrique et l'Europe en vert, entourées d'océans bleus.
    words: Terre planète globe monde mappemonde carte astre sphère boule rond cercle continent Afrique Europe Asie Arabie Inde France Espagne pays côte océan mer eau Atlantique Méditerranée géographie bleu vert noir
    absent: lune soleil étoile Amérique Australie satellite nuage fusée
  1F303:
    name: une ville la nuit
    description: Des immeubles aux fenêtres allumées, sous la lune et les étoiles d'un ciel violet.
    kinds: lieu bâtiment
    words: ville nuit cité quartier immeuble tour gratte-ciel building appartement étage vitre lumière béton ciel lune croissant étoile astre soir nocturne étoilé allumé briller rectangle carré violet mauve gris jaune noir
    absent: voiture rue soleil nuage lampadaire passant arbre avion
