# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  plante: végétal végétation nature flore vert noir
  fleur: pétale corolle tige queue feuille floraison fleuri fleurir éclos
  arbre: tronc feuillage cime sommet verdure grand haut
faces:
  1F339:
    name: une rose
    description: Une rose rouge ouverte, sur une tige fine, avec une feuille verte.
    kinds: plante fleur
    words: rose bouton cœur spirale courbe rouge rond ouvert épanoui fin
    absent: épine vase bouquet parfum amour jardin abeille
  1F33B:
    name: un tournesol
    description: Une fleur à huit pétales jaunes et pointus, avec deux feuilles vertes.
    kinds: plante fleur
    words: tournesol marguerite cœur centre pistil cercle étoile jaune orange rond pointu ouvert épanoui huit
    absent: huile champ abeille vase bouquet terre
  1F337:
    name: une tulipe
    description: Une tulipe orange un peu penchée, à côté d'une longue feuille verte.
    kinds: plante fleur
    words: tulipe bouton courbe pointe orange jaune long fin pointu ovale penché courbé
    absent: bulbe vase bouquet moulin jardin printemps
  1F333:
    name: un arbre
    description: Un arbre au feuillage vert et arrondi, sur un tronc fin et fourchu.
    kinds: plante arbre
    words: arbre feuillu chêne arbuste feuille branche rameau ramure fourche bois couronne ombre rond arrondi touffu fourchu fin
    absent: racine fruit oiseau nid forêt pomme fleur
  1F332:
    name: un sapin
    description: Un sapin vert et pointu, à trois étages de branches.
    kinds: plante arbre
    words: sapin conifère pin épicéa résineux branche aiguille épine pointe étage pied bois triangle pointu triangulaire droit symétrique
    absent: noël guirlande boule étoile neige cadeau forêt
  1F334:
    name: un palmier
    description: Un palmier au tronc fin et courbé, coiffé de cinq grandes palmes vertes.
    kinds: plante arbre
    words: palmier cocotier palme feuille branche tige courbe courbé penché fin pointu tropical exotique cinq
    absent: coco plage île sable soleil mer datte
  1F335:
    name: un cactus
    description: Un grand cactus vert à deux bras, hérissé d'épines.
    kinds: plante
    words: cactus cactée succulente épine piquant pic pique aiguille pointe bras branche tronc tige trait épineux hérissé arrondi droit grand haut piquer
    absent: désert sable pot fleur soleil feuille
  1F344:
    name: un champignon
    description: Un champignon au chapeau rouge à taches blanches, sur un pied gris clair.
    words: champignon amanite tue-mouches chapeau tête pied tige queue tache pois point cercle dôme ombre nature rouge blanc gris noir rond ovale bombé tacheté vénéneux toxique
    absent: forêt mousse panier lutin herbe omelette lamelle
  1F340:
    name: un trèfle
    description: Un trèfle vert à quatre feuilles en cœur, sur une tige fine.
    kinds: plante
    words: trèfle feuille foliole pétale feuillage tige queue cœur herbe porte-bonheur verdure croix courbe quatre arrondi courbé fin
    absent: chance pré coccinelle fleur lutin carte
