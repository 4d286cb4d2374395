# Things with names of several words, which count as one word of an INICIO claim; model-written.
version: 1
things: |
  canne à pêche
  canne à sucre
  pomme de terre
  pomme de pin
  pomme d'amour
  pomme de douche
  pot d'échappement
  pot de fleurs
  pot de chambre
  pot de peinture
  pot de confiture
  pot de miel
  pot à lait
  pot à crayons
  soucoupe volante
  feu rouge
  feu vert
  feu tricolore
  feu d'artifice
  feu de camp
  feu de bois
  feu arrière
  brosse à dents
  brosse à cheveux
  brosse à ongles
  boîte aux lettres
  boîte à outils
  boîte à musique
  boîte à bijoux
  boîte de conserve
  boîte d'allumettes
  boîte à gants
  boîte à œufs
  sac à dos
  sac à main
  sac de couchage
  sac de sport
  sac de sable
  sac de frappe
  sac poubelle
  sac de voyage
  sac en plastique
  fer à repasser
  fer à cheval
  fer à souder
  fer à friser
  machine à laver
  machine à coudre
  machine à écrire
  machine à café
  machine à sous
  planche à repasser
  planche à voile
  planche à roulettes
  planche à découper
  planche de surf
  pince à linge
  pince à épiler
  pince à cheveux
  pince à sucre
  pince coupante
  corde à linge
  corde à sauter
  fil de fer
  fil barbelé
  fil électrique
  fil dentaire
  fil à plomb
  fil de pêche
  clé à molette
  clé anglaise
  clé plate
  clé USB
  clé de sol
  trousseau de clés
  trou de serrure
  poignée de porte
  porte d'entrée
  porte de garage
  cadre photo
  appareil photo
  album photo
  appareil dentaire
  appareil auditif
  appareil à raclette
  lampe de poche
  lampe de chevet
  lampe de bureau
  lampe à huile
  lampe à pétrole
  lampe torche
  lampe frontale
  lampe magique
  table de nuit
  table de chevet
  table basse
  table à langer
  table de ping-pong
  table de billard
  chaise longue
  chaise haute
  chaise pliante
  chaise à bascule
  chaise roulante
  fauteuil roulant
  fauteuil à bascule
  lit de camp
  lit à baldaquin
  lits superposés
  tête de lit
  taie d'oreiller
  tapis volant
  tapis roulant
  tapis de bain
  tapis de souris
  papier peint
  papier toilette
  papier cadeau
  papier de verre
  papier aluminium
  paquet cadeau
  rouleau à pâtisserie
  rouleau compresseur
  rouleau de printemps
  moule à gâteau
  moule à tarte
  poêle à frire
  poêle à bois
  cuillère à soupe
  cuillère à café
  cuillère en bois
  petite cuillère
  couteau suisse
  couteau à pain
  couteau de cuisine
  pelle à tarte
  pelle à neige
  pelle mécanique
  verre à pied
  verre à vin
  verre doseur
  flûte à champagne
  tasse à café
  tasse à thé
  sachet de thé
  moulin à vent
  moulin à eau
  moulin à café
  moulin à poivre
  seau à glace
  bac à sable
  bac à glaçons
  plateau de fromages
  corbeille à papier
  corbeille de fruits
  panier à linge
  panier de basket
  panier en osier
  four à micro-ondes
  plaque de cuisson
  gant de toilette
  gant de boxe
  gant de cuisine
  serviette de bain
  serviette de table
  rideau de douche
  chasse d'eau
  salle de bain
  gel douche
  mousse à raser
  bulle de savon
  canard en plastique
  rouge à lèvres
  vernis à ongles
  lime à ongles
  crème solaire
  tube de dentifrice
  flacon de parfum
  épingle à nourrice
  épingle à cheveux
  aiguille à tricoter
  dé à coudre
  bobine de fil
  pelote de laine
  mètre ruban
  fermeture éclair
  bouton de manchette
  boucle d'oreille
  boucle de ceinture
  collier de perles
  bague de fiançailles
  pierre précieuse
  montre à gousset
  lunettes de soleil
  lunettes de natation
  nœud papillon
  nœud coulant
  chapeau melon
  chapeau de paille
  chapeau de cow-boy
  chapeau de sorcière
  chapeau pointu
  haut de forme
  bonnet de bain
  bonnet de nuit
  bonnet d'âne
  maillot de bain
  maillot de foot
  robe de chambre
  robe de mariée
  robe de soirée
  chemise de nuit
  col roulé
  bleu de travail
  gilet de sauvetage
  gilet jaune
  gilet pare-balles
  talon aiguille
  talon haut
  chaussure à talon
  chaussure de ski
  botte de pluie
  botte de foin
  botte de paille
  queue de cheval
  grain de beauté
  taches de rousseur
  cuir chevelu
  pomme d'Adam
  cage thoracique
  colonne vertébrale
  doigt de pied
  gros orteil
  dent de lait
  empreinte digitale
  trace de pas
  tête de mort
  jambe de bois
  nez rouge
  bras de fer
  étoile de mer
  étoile filante
  poisson rouge
  poisson volant
  poisson clown
  poisson pané
  requin marteau
  requin blanc
  raie manta
  baleine bleue
  tortue de mer
  anémone de mer
  éléphant de mer
  lion de mer
  coquille Saint-Jacques
  coquille d'œuf
  ours polaire
  ours blanc
  ours brun
  ours en peluche
  panda roux
  raton laveur
  cochon d'Inde
  chien de berger
  chien de traîneau
  berger allemand
  cheval à bascule
  cheval de bois
  cheval de course
  cheval d'arçons
  flamant rose
  pic vert
  aigle royal
  manchot empereur
  pigeon voyageur
  serpent à sonnette
  ver de terre
  ver luisant
  ver à soie
  mante religieuse
  papillon de nuit
  bête à bon Dieu
  toile d'araignée
  nid d'oiseau
  nid d'abeilles
  cage à oiseaux
  patte d'oie
  piège à souris
  filet à papillons
  filet de pêche
  saule pleureur
  sapin de Noël
  tronc d'arbre
  feuille morte
  feuille d'érable
  feuille de papier
  trèfle à quatre feuilles
  bouton d'or
  bouquet de fleurs
  fleur de lys
  plante verte
  plante carnivore
  plante grasse
  brin d'herbe
  épi de maïs
  épi de blé
  grain de café
  grappe de raisin
  noix de coco
  noix de cajou
  peau de banane
  trognon de pomme
  citron vert
  fruit de la passion
  petit pois
  haricot vert
  haricot rouge
  patate douce
  chou de Bruxelles
  chou rouge
  chou à la crème
  tomate cerise
  gousse d'ail
  clou de girofle
  champignon de Paris
  pain au chocolat
  pain aux raisins
  pain de mie
  pain d'épices
  pain grillé
  baguette de pain
  chausson aux pommes
  tarte aux pommes
  galette des rois
  bûche de Noël
  gâteau d'anniversaire
  pièce montée
  barbe à papa
  sucre d'orge
  morceau de sucre
  tablette de chocolat
  chocolat chaud
  pâte à tartiner
  pâte à modeler
  crème glacée
  crème chantilly
  cornet de glace
  cornet de frites
  boule de glace
  œuf au plat
  œuf à la coque
  œuf dur
  œuf de Pâques
  jaune d'œuf
  blanc d'œuf
  cuisse de poulet
  poulet rôti
  steak haché
  hot dog
  pop corn
  jus d'orange
  brique de lait
  bouteille d'eau
  bouteille de vin
  bouteille de gaz
  bouteille de plongée
  chope de bière
  sirop d'érable
  huile d'olive
  fruits de mer
  camion de pompiers
  camion poubelle
  camion citerne
  camion benne
  voiture de police
  voiture de course
  voiture de sport
  poids lourd
  bus scolaire
  auto tamponneuse
  chariot élévateur
  char d'assaut
  char à voile
  locomotive à vapeur
  train électrique
  train fantôme
  train d'atterrissage
  chemin de fer
  voie ferrée
  passage à niveau
  passage piéton
  piste cyclable
  piste de ski
  piste d'atterrissage
  arrêt de bus
  panneau stop
  panneau de signalisation
  panneau solaire
  cône de chantier
  dos d'âne
  plaque d'immatriculation
  plaque d'égout
  bouche d'égout
  bouche d'incendie
  borne d'incendie
  lance à incendie
  pompe à essence
  pompe à vélo
  roue de secours
  roue dentée
  chambre à air
  ceinture de sécurité
  levier de vitesse
  frein à main
  tableau de bord
  toit ouvrant
  siège auto
  bateau à voile
  bateau à moteur
  bateau de pêche
  bateau pirate
  bateau en papier
  canot de sauvetage
  canot pneumatique
  bouée de sauvetage
  avion de chasse
  avion en papier
  avion de ligne
  tour de contrôle
  manche à air
  manche à balai
  navette spatiale
  vaisseau spatial
  station spatiale
  combinaison spatiale
  combinaison de plongée
  antenne parabolique
  lunette astronomique
  système solaire
  voie lactée
  pleine lune
  croissant de lune
  coucher de soleil
  rayon de soleil
  globe terrestre
  rose des vents
  cadran solaire
  goutte d'eau
  flaque d'eau
  chute d'eau
  jet d'eau
  château d'eau
  château fort
  château de sable
  château de cartes
  château gonflable
  flocon de neige
  boule de neige
  boule à neige
  bonhomme de neige
  bonhomme en pain d'épices
  boule de Noël
  boule de cristal
  boule de bowling
  boule de pétanque
  boule à facettes
  boule de feu
  père Noël
  lapin de Pâques
  nain de jardin
  tuyau d'arrosage
  tondeuse à gazon
  cabane de jardin
  pot de yaourt
  île déserte
  tour Eiffel
  arc de triomphe
  statue de la Liberté
  grande roue
  montagnes russes
  pont suspendu
  escalier roulant
  escalier en colimaçon
  cabine téléphonique
  cabine de plage
  poteau électrique
  prise électrique
  ampoule électrique
  guirlande lumineuse
  pierre tombale
  toile de tente
  maison de poupée
  maison hantée
  poupée russe
  soldat de plomb
  pistolet à eau
  carte à jouer
  carte postale
  carte bancaire
  carte routière
  carte au trésor
  carte d'identité
  jeu de cartes
  jeu d'échecs
  jeu de dames
  jeu vidéo
  console de jeux
  manette de jeu
  pièce de puzzle
  pièce de monnaie
  pièce d'or
  billet de banque
  lingot d'or
  coffre au trésor
  coffre à jouets
  caisse enregistreuse
  caisse à outils
  baguette magique
  baguettes chinoises
  potion magique
  chapeau de magicien
  cotte de mailles
  boulet de canon
  sabre laser
  bâton de dynamite
  bâton de ski
  bâton de colle
  masque à gaz
  masque de plongée
  masque de ski
  casque de moto
  casque de vélo
  casque de chantier
  casque audio
  ballon de foot
  ballon de basket
  ballon de rugby
  ballon de baudruche
  ballon de plage
  ballon dirigeable
  balle de tennis
  balle de golf
  balle de ping-pong
  raquette de tennis
  raquette de ping-pong
  raquette à neige
  batte de baseball
  club de golf
  crosse de hockey
  queue de billard
  patin à glace
  patin à roulettes
  cage de but
  terrain de foot
  carton rouge
  carton jaune
  médaille d'or
  ligne d'arrivée
  drapeau à damier
  drapeau pirate
  barres parallèles
  matelas gonflable
  guitare électrique
  piano à queue
  flûte à bec
  flûte de Pan
  flûte traversière
  cor de chasse
  grosse caisse
  caisse claire
  orgue de Barbarie
  note de musique
  disque vinyle
  disque dur
  téléphone portable
  ordinateur portable
  écran plat
  poste de radio
  crayon de couleur
  crayon à papier
  stylo à bille
  stylo plume
  tableau noir
  ruban adhésif
  tube de colle
  tube à essai
  palette de peinture
  bande dessinée
  livre de cuisine
  point d'interrogation
  point d'exclamation
  trousse de secours
  trousse de toilette
  croix rouge
  marteau piqueur
  scie circulaire
  scie à métaux
  niveau à bulle
  toile cirée
  mur de briques
  détecteur de fumée
  arbre fruitier
  arbre généalogique
  armoire à glace
  armoire à pharmacie
  assiette creuse
  bain moussant
  balai brosse
  balle de baseball
  banc public
  barre de chocolat
  bec verseur
  bloc de glace
  bocal à poisson
  boîte de sardines
  boîte en carton
  bonnet de laine
  botte de radis
  bouchon de liège
  bout de bois
  bouton de rose
  bracelet de montre
  brin de muguet
  brosse à chaussures
  cabane en bois
  cage d'escalier
  camion de glaces
  canne blanche
  canon à neige
  carnet de notes
  carré de chocolat
  casque à pointe
  casque de pompier
  ceinture noire
  chaîne de vélo
  chaîne de montagnes
  champ de blé
  chauffe-eau solaire
  chaussette de Noël
  chausson de danse
  chien de garde
  clé à pipe
  coffre de voiture
  corde de guitare
  corne d'abondance
  couronne de fleurs
  couronne de laurier
  coupe de champagne
  crotte de chien
  dent de requin
  défense d'éléphant
  drapeau blanc
  échelle de corde
  écran de télévision
  étui à lunettes
  feuille de chêne
  filet de tennis
  four à pain
  gilet de laine
  gomme à mâcher
  grain de riz
  hôtesse de l'air
  jardin potager
  lame de rasoir
  lampe à lave
  lance de chevalier
  lapin en peluche
  lime à métaux
  maître nageur
  meule de foin
  miroir de poche
  mouchoir en papier
  niche à chien
  noyau de cerise
  nuage de fumée
  œil de bœuf
  os à moelle
  part de gâteau
  part de pizza
  peau de bête
  pile électrique
  plume de paon
  pois chiche
  pompe à eau
  porte coulissante
  queue de poisson
  quille de bowling
  rampe d'escalier
  rond de serviette
  salade de fruits
  selle de vélo
  sucre en poudre
  tache d'encre
  tas de bois
  toque de cuisinier
  tranche de pain
  tranche de jambon
  tuyau de poêle
  vélo de course
# Seeing the first word on a card is not seeing these.
unlike: |
  pomme de terre
  pomme de pin
  pomme de douche
  pomme d'arrosoir
  pomme d'amour
  queue de cheval
  queue de billard
  étoile de mer
  étoile filante
  barbe à papa
  boîte aux lettres
  chemin de fer
  cochon d'Inde
  lion de mer
  éléphant de mer
  fruit de mer
  pied de biche
  œil de bœuf
  dent de lion
  langue de chat
  tête de mort
  corne de brume
  soucoupe volante
  cerf volant
  tapis roulant
  pain d'épices
  main courante
  nœud papillon
  papier peint
  planche à voile
  poule d'eau
  raton laveur
  serpent à sonnette
  ver de terre
  feu d'artifice
  boule de neige
  dos d'âne
  nid de poule
  chauve souris
  trompe l'œil
