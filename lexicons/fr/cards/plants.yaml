# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  plante: végétal végétation nature flore vert noir
  fleur: pétale corolle tige queue feuille floraison fleuri fleurir éclos
  arbre: tronc feuillage cime sommet verdure grand haut
kinds_also:
  plante: verdure végétale
  fleur: fleurette flore feuillage pédoncule
  arbre: bois fût
kinds_absent:
  plante: pot terre jardin racine arrosoir jardinier
  fleur: papillon abeille pollen fleuriste
  arbre: bûcheron oiseau nid écureuil herbe
faces:
  1F339:
    name: une rose
    description: Une rose rouge ouverte, sur une tige fine, avec une feuille verte.
    kinds: plante fleur
    words: rose bouton cœur spirale courbe fleur pétale tige feuille rouge rond ouvert épanoui fin
    also: tourbillon rosace rosier ovale églantine corolle
    absent: épine vase bouquet parfum amour jardin abeille ruban mariage
  1F33B:
    name: un tournesol
    description: Une fleur à huit pétales jaunes et pointus, avec deux feuilles vertes.
    kinds: plante fleur
    words: tournesol marguerite cœur centre pistil fleur pétale tige feuille jaune cercle étoile orange rond pointu ouvert épanoui huit
    also: soleil hélianthe pâquerette capitule milieu disque pointe
    absent: huile champ abeille vase bouquet terre graine
  1F337:
    name: une tulipe
    description: Une tulipe orange un peu penchée, à côté d'une longue feuille verte.
    kinds: plante fleur
    words: tulipe bouton courbe pointe orange fleur pétale tige feuille jaune long fin pointu ovale penché courbé
    also: bourgeon calice crocus
    absent: bulbe vase bouquet moulin jardin printemps Hollande oignon
  1F333:
    name: un arbre
    description: Un arbre au feuillage vert et arrondi, sur un tronc fin et fourchu.
    kinds: plante arbre
    words: arbre feuillu chêne arbuste feuille tronc branche vert rameau ramure fourche bois couronne ombre rond arrondi touffu fourchu fin
    also: frondaison houppier branchage arbrisseau ramage tige nuage pied
    absent: racine fruit oiseau nid forêt pomme fleur écorce gland cabane
  1F332:
    name: un sapin
    description: Un sapin vert et pointu, à trois étages de branches.
    kinds: plante arbre
    words: sapin conifère pin épicéa résineux arbre tronc branche vert pointe aiguille épine étage pied bois triangle pointu triangulaire droit symétrique
    also: épinette cône zigzag ramure flèche branchage mélèze
    absent: noël guirlande boule étoile neige cadeau forêt pomme-de-pin montagne pive
  1F334:
    name: un palmier
    description: Un palmier au tronc fin et courbé, coiffé de cinq grandes palmes vertes.
    kinds: plante arbre
    words: palmier cocotier palme feuille branche tronc arbre vert tige courbe courbé penché fin pointu tropical exotique cinq
    also: stipe dattier feuillage pointe
    absent: coco plage île sable soleil mer datte noix hamac oasis désert
  1F335:
    name: un cactus
    description: Un grand cactus vert à deux bras, hérissé d'épines.
    kinds: plante
    words: cactus cactée succulente épine piquant plante vert bras pic pique aiguille pointe branche tronc tige trait épineux hérissé arrondi droit grand haut piquer
    also: saguaro picot cierge dard
    absent: désert sable pot fleur soleil feuille Mexique cowboy
  1F344:
    name: un champignon
    description: Un champignon au chapeau rouge à taches blanches, sur un pied gris clair.
    words: champignon amanite tue-mouches chapeau tête pied tache rouge blanc tige queue pois point cercle dôme ombre nature gris noir rond ovale bombé tacheté vénéneux toxique
    also: champi champote fongus calotte stipe pastille cèpe végétal
    absent: forêt mousse panier lutin herbe omelette lamelle automne sous-bois escargot anneau schtroumpf
  1F340:
    name: un trèfle
    description: Un trèfle vert à quatre feuilles en cœur, sur une tige fine.
    kinds: plante
    words: trèfle feuille foliole pétale feuillage tige vert plante quatre queue cœur herbe porte-bonheur verdure croix courbe arrondi courbé fin
    also: lobe pédoncule pétiole
    absent: chance pré coccinelle fleur lutin carte Irlande prairie
