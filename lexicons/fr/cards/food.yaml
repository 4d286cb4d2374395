# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  aliment: nourriture comestible noir
  fruit: végétal
  légume: végétal
  peau: pelure entier cru
  plat: repas salé
  dessert: sucré goûter gourmandise friandise sucrerie
faces:
  1F34E:
    name: une pomme
    description: Une pomme rouge avec sa queue et une petite feuille verte.
    kinds: aliment fruit peau
    words: pomme queue tige pédoncule feuille creux ombre dessert rouge vert rond lisse mûr
    absent: pépin trognon ver pommier arbre compote tarte cidre jus
  1F350:
    name: une poire
    description: Une poire verte un peu penchée, avec sa petite queue.
    kinds: aliment fruit peau
    words: poire queue tige pédoncule ombre courbe dessert vert arrondi rond allongé bombé penché lisse
    absent: feuille pépin poirier arbre trognon compote jus
  1F34C:
    name: une banane
    description: Une banane jaune et courbée, encore dans sa peau.
    kinds: aliment fruit peau
    words: banane queue tige bout pointe trait ligne courbe arc ombre dessert jaune orange courbé long allongé mûr exotique tropical
    absent: singe bananier régime feuille rondelle palmier
  1F353:
    name: une fraise
    description: Une fraise rouge piquée de petits grains, sous une collerette verte.
    kinds: aliment fruit
    words: fraise gariguette baie grain graine pépin akène point feuille collerette queue tige pédoncule pointe cœur ombre dessert rouge vert pointu mûr entier
    absent: chantilly confiture tarte sucre panier fleur
  1F352:
    name: des cerises
    description: Deux cerises rouges réunies par leurs queues, avec une feuille verte.
    kinds: aliment fruit peau
    words: cerise griotte bigarreau queue tige pédoncule feuille paire deux boule cercle ombre dessert rouge vert rond lisse mûr
    absent: noyau cerisier arbre clafoutis gâteau confiture
  1F347:
    name: du raisin
    description: Une grappe de dix grains de raisin violets, pendue à sa tige.
    kinds: aliment fruit peau
    words: raisin grappe grain baie tige queue branche rafle sarment vrille boule bille cercle triangle ombre dessert violet mauve rond mûr dix
    absent: vin feuille pépin jus vendange bouteille
  1F349:
    name: une pastèque
    description: Une tranche de pastèque rouge, à pépins noirs et à l'écorce verte.
    kinds: aliment fruit
    words: pastèque melon tranche part quartier morceau pépin graine point chair pulpe écorce peau bord demi-cercle demi-lune dessert rouge rose vert coupé arrondi juteux
    absent: couteau assiette été jus feuille soleil
  1F34D:
    name: un ananas
    description: Un ananas brun coiffé d'une touffe de feuilles vertes et pointues.
    kinds: aliment fruit peau
    words: ananas feuille feuillage touffe couronne plumet écorce pointe ombre dessert marron brun vert ovale pointu piquant exotique tropical
    absent: tranche rondelle jus palmier île pizza
  1F34B:
    name: un citron
    description: Un citron jaune et ovale, avec un petit bout à chaque extrémité.
    kinds: aliment fruit peau
    words: citron agrume écorce zeste bout pointe extrémité bosse ombre jaune orange ovale arrondi bombé lisse mûr
    absent: jus pépin feuille rondelle limonade citronnier
  1F34A:
    name: une orange
    description: Une orange bien ronde, avec une petite queue et une feuille verte.
    kinds: aliment fruit peau
    words: orange mandarine clémentine agrume écorce zeste feuille queue tige pédoncule point boule cercle ombre dessert jaune vert rond mûr
    absent: jus quartier pépin pulpe arbre verre
  1F351:
    name: une pêche
    description: Une pêche rose marquée d'un sillon, avec deux feuilles vertes.
    kinds: aliment fruit peau
    words: pêche nectarine brugnon abricot feuille queue tige pédoncule sillon fente trait pointe cœur ombre dessert rose vert rond mûr
    absent: noyau arbre jus sirop confiture verger
  1F95D:
    name: un kiwi
    description: Une rondelle de kiwi verte, au cœur étoilé entouré de graines noires.
    kinds: aliment fruit
    words: kiwi rondelle tranche moitié chair pulpe graine pépin grain point cœur centre étoile cercle disque dessert vert rond coupé étoilé exotique
    absent: poil cuillère oiseau feuille couteau jus
  1F951:
    name: un avocat
    description: Un demi-avocat vert, avec son gros noyau brun.
    kinds: aliment fruit légume
    words: avocat noyau graine chair pulpe peau moitié demi boule cercle vert marron brun rond ovale arrondi coupé ouvert cru exotique
    absent: guacamole crevette vinaigrette cuillère feuille salade
  1F955:
    name: une carotte
    description: Une carotte orange en biais, avec de courtes fanes vertes.
    kinds: aliment légume peau
    words: carotte racine fane feuille feuillage tige queue touffe pointe bout crudité ombre orange vert long allongé pointu penché
    absent: lapin terre potager soupe purée râpe
  1F345:
    name: une tomate
    description: Une tomate rouge et ronde, coiffée d'une collerette verte.
    kinds: aliment légume fruit peau
    words: tomate feuille collerette queue pédoncule tige couronne crudité boule cercle ombre rouge vert rond lisse mûr
    absent: sauce ketchup pépin salade jus potager
  1F33D:
    name: du maïs
    description: Un épi de maïs jaune qui sort de ses feuilles vertes.
    kinds: aliment légume
    words: maïs épi céréale plante grain feuille enveloppe pointe bout jaune vert long allongé arrondi pointu penché cru mûr
    absent: pop-corn champ poule farine beurre épouvantail
  1F966:
    name: un brocoli
    description: Un brocoli à la grosse tête vert foncé, sur un pied vert clair.
    kinds: aliment légume
    words: brocoli chou plante bouquet fleurette tête pied tige tronc queue trognon vert foncé clair rond arrondi touffu cru
    absent: soupe gratin assiette casserole potager purée
  1F346:
    name: une aubergine
    description: Une aubergine violette et courbée, avec son chapeau vert.
    kinds: aliment légume fruit peau
    words: aubergine queue tige pédoncule chapeau collerette feuille ombre courbe violet mauve vert courbé long allongé arrondi lisse
    absent: ratatouille courgette moussaka graine potager gratin
  1F9C5:
    name: un oignon
    description: Un oignon doré et strié, avec une pointe en haut et de petites racines.
    kinds: aliment légume peau
    words: oignon échalote bulbe condiment racine tige queue pointe germe strie rayure trait ligne ombre orange jaune doré marron rond rayé strié
    absent: larme soupe couteau rondelle ail terre
  1F956:
    name: une baguette
    description: Une baguette de pain dorée, posée en biais, avec quatre entailles.
    kinds: aliment
    words: baguette pain flûte ficelle bâtard croûte croûton quignon bout entaille grigne fente trait rayure diagonale doré orange jaune beige marron long allongé arrondi cuit croustillant quatre
    absent: mie boulanger beurre farine four tartine confiture
  1F950:
    name: un croissant
    description: Un croissant doré, roulé et courbé en arc.
    kinds: aliment
    words: croissant viennoiserie pâtisserie pâte feuilletage croûte corne bout pointe pli trait rayure arc courbe lune doré orange jaune beige marron feuilleté roulé courbé cuit croustillant
    absent: café chocolat confiture boulanger bol miette
  1F9C0:
    name: du fromage
    description: Un morceau de fromage jaune percé de six trous ronds.
    kinds: aliment
    words: fromage gruyère emmental laitage morceau part portion tranche bloc bout trou pâte croûte cercle coin bord jaune orange rond troué coupé six
    absent: souris lait vache pain couteau plateau
  1F373:
    name: un œuf au plat
    description: Un œuf au plat dans une poêle grise, vue de dessus.
    kinds: aliment plat
    words: œuf poêle casserole ustensile manche poignée queue métal bord cercle jaune blanc gris rond frit cuit cuire frire cuisson cuisiner
    absent: coquille poule feu sel bacon spatule
  1F355:
    name: une pizza
    description: Une part de pizza au fromage, garnie de trois rondelles rouges.
    kinds: aliment plat
    words: pizza part tranche morceau portion pâte croûte bord trottoir fromage mozzarella gruyère tomate pepperoni chorizo salami saucisson rondelle garniture triangle pointe cercle jaune rouge orange doré rond pointu triangulaire
    absent: olive champignon four boîte assiette basilic
  1F354:
    name: un hamburger
    description: Un hamburger garni de tomate, de salade, de fromage et d'un steak.
    kinds: aliment plat
    words: hamburger burger cheeseburger sandwich pain steak viande bœuf fromage cheddar salade laitue tomate ketchup tranche couche garniture triangle orange doré rouge vert jaune marron brun rond
    absent: frite soda sésame assiette cornichon oignon
  1F35F:
    name: des frites
    description: Des frites jaunes dressées dans un cornet rouge.
    kinds: aliment plat
    words: frite patate cornet barquette boîte paquet sachet étui emballage carton portion bâtonnet bâton friture féculent rectangle jaune doré rouge long droit frit
    absent: ketchup mayonnaise sel hamburger moule fourchette
  1F32D:
    name: un hot-dog
    description: Une saucisse rouge dans un pain long, avec un filet de sauce en zigzag.
    kinds: aliment plat
    words: hot-dog sandwich saucisse knack merguez viande charcuterie pain sauce moutarde ketchup zigzag vague filet trait rouge orange doré beige long allongé ondulé
    absent: frite chien oignon assiette soda barbecue
  1F35D:
    name: des spaghettis
    description: Un bol blanc rempli de spaghettis, qu'une fourchette soulève.
    kinds: aliment plat
    words: spaghetti pâte nouille tagliatelle féculent bol saladier assiette récipient vaisselle fourchette couvert dent manche demi-cercle jaune blanc gris rond long enroulé soulever
    absent: sauce tomate boulette fromage cuillère couteau
  1F357:
    name: une cuisse de poulet
    description: Un pilon de poulet doré, dont l'os blanc dépasse.
    kinds: aliment plat
    words: cuisse poulet pilon volaille dinde viande os chair peau morceau patte manche bout doré orange beige marron blanc ovale rôti cuit grillé frit
    absent: plume aile bec frite assiette four sauce
  1F957:
    name: une salade
    description: Un saladier blanc rempli de salade verte, avec trois tomates.
    kinds: aliment plat légume
    words: salade laitue feuille verdure tomate crudité entrée saladier bol récipient vaisselle demi-cercle ombre vert rouge blanc gris rond frisé cru plein trois
    absent: vinaigrette fourchette huile concombre œuf croûton
  1F382:
    name: un gâteau
    description: Un gâteau jaune à deux étages, nappé de blanc, avec une cerise au sommet.
    kinds: aliment dessert
    words: gâteau pâtisserie génoise étage couche glaçage nappage crème chantilly sucre cerise fruit queue tige décoration vague rectangle jaune blanc rouge ondulé deux
    absent: bougie flamme cadeau chocolat assiette ballon
  1F366:
    name: une glace
    description: Une glace blanche en spirale, dans un cornet jaune.
    kinds: aliment dessert
    words: glace crème vanille chantilly cornet cône pot gaufrette biscuit spirale tourbillon torsade pointe bord italienne blanc jaune orange glacé torsadé pointu
    absent: cuillère chocolat fraise plage été bâtonnet
  1F369:
    name: un donut
    description: Un beignet jaune en anneau, couvert d'un glaçage doré et de petites perles blanches.
    kinds: aliment dessert
    words: donut beignet gâteau pâtisserie pâte trou anneau cercle glaçage nappage caramel coulure sucre perle bille point pépite décoration jaune orange doré blanc rond troué
    absent: café boîte assiette confiture huile rose
  1F36B:
    name: du chocolat
    description: Une tablette de chocolat qui dépasse de son emballage rouge.
    kinds: aliment dessert
    words: chocolat tablette plaque plaquette barre carré carreau morceau cacao confiserie emballage papier paquet étui rectangle marron brun rouge rectangulaire emballé ouvert
    absent: noisette tasse œuf gâteau mousse vache
  1F36A:
    name: un cookie
    description: Un biscuit rond et brun, parsemé de pépites de chocolat.
    kinds: aliment dessert
    words: cookie biscuit gâteau sablé galette pâtisserie pâte pépite chocolat morceau point bord cercle disque marron brun doré rond dentelé cuit sept
    absent: lait four miette boîte assiette verre
  1F9C1:
    name: un cupcake
    description: Un petit gâteau en caissette bleue, coiffé de crème rose et de vermicelles colorés.
    kinds: aliment dessert
    words: cupcake gâteau muffin pâtisserie crème chantilly glaçage vermicelle paillette confetti sucre décoration caissette moule papier pot spirale tourbillon pointe rose bleu marron brun jaune vert rouge violet orange multicolore coloré
    absent: bougie cerise cuillère assiette four anniversaire
