# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  aliment: nourriture comestible noir
  fruit: végétal
  légume: végétal
  peau: pelure entier cru
  plat: repas salé
  dessert: sucré goûter gourmandise friandise sucrerie
kinds_also:
  aliment: bouffe boustifaille mangeaille miam-miam denrée mangeable
  fruit: plante
  légume: plante primeur
  peau: épluchure écorce
  plat: mets déjeuner dîner souper lunch
  dessert: douceur gâterie collation quatre-heures
kinds_absent:
  aliment: assiette table cuisine
  fruit: arbre verger jus panier couteau confiture compote salade marché
  légume: potager jardin terre couteau panier marché soupe casserole
  plat: restaurant serviette cuisinier
  dessert: pâtissier four fête
faces:
  1F34E:
    name: une pomme
    description: Une pomme rouge avec sa queue et une petite feuille verte.
    kinds: aliment fruit peau
    words: pomme queue tige pédoncule feuille rouge fruit creux ombre dessert vert rond lisse mûr
    also: reinette boule pompomme cercle courbe reflet
    absent: pépin trognon ver pommier arbre compote tarte cidre jus quartier morsure asticot pommeraie
  1F350:
    name: une poire
    description: Une poire verte un peu penchée, avec sa petite queue.
    kinds: aliment fruit peau
    words: poire queue tige pédoncule ombre fruit vert peau courbe dessert arrondi rond allongé bombé penché lisse
    also: pédicule williams conférence ventre
    absent: feuille pépin poirier arbre trognon compote jus ver
  1F34C:
    name: une banane
    description: Une banane jaune et courbée, encore dans sa peau.
    kinds: aliment fruit peau
    words: banane queue tige bout pointe peau jaune fruit trait ligne courbe arc ombre dessert orange courbé long allongé mûr exotique tropical
    also: croissant plantain extrémité incurvé arqué
    absent: singe bananier régime feuille rondelle palmier chair tache étiquette
  1F353:
    name: une fraise
    description: Une fraise rouge piquée de petits grains, sous une collerette verte.
    kinds: aliment fruit
    words: fraise gariguette baie grain graine feuille rouge fruit queue pépin akène point collerette tige pédoncule pointe cœur ombre dessert vert pointu mûr entier
    also: sépale calice pédicule tache pois picot chapeau couronne verdure
    absent: chantilly confiture tarte sucre panier fleur fraisier crème yaourt
  1F352:
    name: des cerises
    description: Deux cerises rouges réunies par leurs queues, avec une feuille verte.
    kinds: aliment fruit peau
    words: cerise griotte bigarreau queue tige feuille rouge fruit pédoncule paire deux boule cercle ombre dessert vert rond lisse mûr
    also: merise guigne duo bille couple drupe jumelle cerisette
    absent: noyau cerisier arbre clafoutis gâteau confiture branche merle
  1F347:
    name: du raisin
    description: Une grappe de dix grains de raisin violets, pendue à sa tige.
    kinds: aliment fruit peau
    words: raisin grappe grain baie tige violet fruit queue branche rafle sarment vrille boule bille cercle triangle ombre dessert mauve rond mûr dix
    also: grappillon muscat pédoncule perle lilas brindille pampre
    absent: vin feuille pépin jus vendange bouteille vigne vignoble cep tonneau vigneron
  1F349:
    name: une pastèque
    description: Une tranche de pastèque rouge, à pépins noirs et à l'écorce verte.
    kinds: aliment fruit
    words: pastèque melon tranche part quartier pépin rouge fruit peau morceau graine point chair pulpe écorce bord demi-cercle demi-lune dessert rose vert coupé arrondi juteux
    also: melon-d'eau grain croûte pelure demi moitié portion arc cucurbitacée croissant
    absent: couteau assiette été jus feuille soleil rayure
  1F34D:
    name: un ananas
    description: Un ananas brun coiffé d'une touffe de feuilles vertes et pointues.
    kinds: aliment fruit peau
    words: ananas feuille feuillage touffe couronne fruit marron peau plumet écorce pointe ombre dessert brun vert ovale pointu piquant exotique tropical
    also: houppe toupet plumeau panache pic verdure cylindre bouquet
    absent: tranche rondelle jus palmier île pizza écaille quadrillage épine cocktail plage
  1F34B:
    name: un citron
    description: Un citron jaune et ovale, avec un petit bout à chaque extrémité.
    kinds: aliment fruit peau
    words: citron agrume écorce zeste bout jaune fruit peau pointe extrémité bosse ombre orange ovale arrondi bombé lisse mûr
    also: téton mamelon pointu reflet limon
    absent: jus pépin feuille rondelle limonade citronnier tranche quartier queue thé
  1F34A:
    name: une orange
    description: Une orange bien ronde, avec une petite queue et une feuille verte.
    kinds: aliment fruit peau
    words: orange mandarine clémentine agrume écorce feuille queue fruit peau rond zeste tige pédoncule point boule cercle ombre dessert jaune vert mûr
    also: pore sphère tangerine pois balle
    absent: jus quartier pépin pulpe arbre verre oranger tranche rondelle
  1F351:
    name: une pêche
    description: Une pêche rose marquée d'un sillon, avec deux feuilles vertes.
    kinds: aliment fruit peau
    words: pêche nectarine brugnon abricot feuille rose fruit queue peau tige pédoncule sillon fente trait pointe cœur ombre dessert vert rond mûr
    also: raie fesse pli ligne drupe reflet courbe
    absent: noyau arbre jus sirop confiture verger pêcher canne poisson
  1F95D:
    name: un kiwi
    description: Une rondelle de kiwi verte, au cœur étoilé entouré de graines noires.
    kinds: aliment fruit
    words: kiwi rondelle tranche moitié chair pépin graine vert fruit étoile pulpe grain point cœur centre cercle disque dessert rond coupé étoilé exotique
    also: milieu demi peau rosace soleil
    absent: poil cuillère oiseau feuille couteau jus
  1F951:
    name: un avocat
    description: Un demi-avocat vert, avec son gros noyau brun.
    kinds: aliment fruit légume
    words: avocat noyau graine chair pulpe vert fruit peau moitié demi boule cercle marron brun rond ovale arrondi coupé ouvert cru exotique
    also: pépin bille poire
    absent: guacamole crevette vinaigrette cuillère feuille salade avocatier toast juge
  1F955:
    name: une carotte
    description: Une carotte orange en biais, avec de courtes fanes vertes.
    kinds: aliment légume peau
    words: carotte racine fane feuille feuillage orange légume tige queue touffe pointe bout crudité ombre vert long allongé pointu penché
    also: cône verdure plumet houppe peau
    absent: lapin terre potager soupe purée râpe lièvre âne neige
  1F345:
    name: une tomate
    description: Une tomate rouge et ronde, coiffée d'une collerette verte.
    kinds: aliment légume fruit peau
    words: tomate feuille collerette queue pédoncule rouge légume fruit tige couronne crudité boule cercle ombre vert rond lisse mûr
    also: sépale calice chapeau sphère verdure
    absent: sauce ketchup pépin salade jus potager tranche rondelle pizza graine
  1F33D:
    name: du maïs
    description: Un épi de maïs jaune qui sort de ses feuilles vertes.
    kinds: aliment légume
    words: maïs épi céréale plante feuille jaune légume enveloppe pointe bout vert long allongé arrondi pointu penché cru mûr
    also: blé-d'Inde spathe feuillage ovale verdure
    absent: pop-corn champ poule farine beurre épouvantail grain barbe popcorn polenta
  1F966:
    name: un brocoli
    description: Un brocoli à la grosse tête vert foncé, sur un pied vert clair.
    kinds: aliment légume
    words: brocoli chou plante bouquet fleurette vert légume tige pied tête tronc queue trognon foncé clair rond arrondi touffu cru
    also: chou-fleur inflorescence sommité touffe verdure crudité
    absent: soupe gratin assiette casserole potager purée feuille fourchette
  1F346:
    name: une aubergine
    description: Une aubergine violette et courbée, avec son chapeau vert.
    kinds: aliment légume fruit peau
    words: aubergine queue tige pédoncule chapeau violet légume peau collerette feuille ombre courbe mauve vert courbé long allongé arrondi lisse
    also: calice sépale lilas ventre
    absent: ratatouille courgette moussaka graine potager gratin pépin tranche
  1F9C5:
    name: un oignon
    description: Un oignon doré et strié, avec une pointe en haut et de petites racines.
    kinds: aliment légume peau
    words: oignon échalote bulbe condiment racine légume peau orange tige queue pointe germe strie rayure trait ligne ombre jaune doré marron rond rayé strié
    also: ognon radicelle boule nervure pelure alliacée
    absent: larme soupe couteau rondelle ail terre poireau anneau
  1F956:
    name: une baguette
    description: Une baguette de pain dorée, posée en biais, avec quatre entailles.
    kinds: aliment
    words: baguette pain flûte ficelle bâtard croûte entaille doré croûton quignon bout grigne fente trait rayure diagonale orange jaune beige marron long allongé arrondi cuit croustillant quatre
    also: incision scarification coupure strie marque ligne boulangerie bricheton brignolet extrémité bâton encoche miche
    absent: mie boulanger beurre farine four tartine confiture sandwich jambon blé miette tranche
  1F950:
    name: un croissant
    description: Un croissant doré, roulé et courbé en arc.
    kinds: aliment
    words: croissant viennoiserie pâtisserie pâte feuilletage doré croûte corne bout pointe pli trait rayure arc courbe lune orange jaune beige marron feuilleté roulé courbé cuit croustillant
    also: croissanterie demi-lune segment strie ligne extrémité déjeuner petit-déjeuner tranche gipfeli couque
    absent: café chocolat confiture boulanger bol miette beurre boulangerie four
  1F9C0:
    name: du fromage
    description: Un morceau de fromage jaune percé de six trous ronds.
    kinds: aliment
    words: fromage gruyère emmental laitage morceau trou jaune part portion tranche bloc bout pâte croûte cercle coin bord orange rond troué coupé six
    also: frometon fromton fromgi emmenthal alvéole pavé comté cheddar laitier pointe rectangle bulle
    absent: souris lait vache pain couteau plateau rat raclette fondue râpe chèvre
  1F373:
    name: un œuf au plat
    description: Un œuf au plat dans une poêle grise, vue de dessus.
    kinds: aliment plat
    words: œuf poêle casserole ustensile manche jaune blanc poignée queue métal bord cercle gris rond frit cuit cuire frire cuisson cuisiner
    also: coco poêlon poêlette rebord disque miroir omelette sauteuse œuf-miroir poêlée
    absent: coquille poule feu sel bacon spatule poussin poivre beurre huile coquetier gazinière
  1F355:
    name: une pizza
    description: Une part de pizza au fromage, garnie de trois rondelles rouges.
    kinds: aliment plat
    words: pizza part tranche morceau portion fromage croûte saucisson pâte bord trottoir mozzarella gruyère tomate pepperoni chorizo salami rondelle garniture triangle pointe cercle jaune rouge orange doré rond pointu triangulaire
    also: charcuterie saucisse viande
    absent: olive champignon four boîte assiette basilic jambon anchois carton livreur ananas poivron origan
  1F354:
    name: un hamburger
    description: Un hamburger garni de tomate, de salade, de fromage et d'un steak.
    kinds: aliment plat
    words: hamburger burger cheeseburger sandwich pain steak salade fromage tomate viande bœuf cheddar laitue ketchup tranche couche garniture triangle orange doré rouge vert jaune marron brun rond
    also: hambourgeois bun brioche boulette galette haché feuille verdure étage crudité légume rondelle fast-food mcdo
    absent: frite soda sésame assiette cornichon oignon graine bacon œuf moutarde
  1F35F:
    name: des frites
    description: Des frites jaunes dressées dans un cornet rouge.
    kinds: aliment plat
    words: frite patate cornet barquette boîte jaune rouge paquet sachet étui emballage carton portion bâtonnet bâton friture féculent rectangle doré long droit frit
    also: casseau pochette allumette fast-food mcdo pomme-de-terre contenant récipient pommes-frites
    absent: ketchup mayonnaise sel hamburger moule fourchette sauce huile friteuse steak fromage
  1F32D:
    name: un hot-dog
    description: Une saucisse rouge dans un pain long, avec un filet de sauce en zigzag.
    kinds: aliment plat
    words: hot-dog sandwich saucisse knack merguez pain sauce moutarde viande charcuterie ketchup zigzag vague filet trait rouge orange doré beige long allongé ondulé
    also: hotdog chien-chaud roteux francfort chipolata knacki saucisson ondulation ligne casse-croûte fast-food serpentin
    absent: frite chien oignon assiette soda barbecue cornichon salade
  1F35D:
    name: des spaghettis
    description: Un bol blanc rempli de spaghettis, qu'une fourchette soulève.
    kinds: aliment plat
    words: spaghetti pâte nouille tagliatelle féculent fourchette bol jaune saladier assiette récipient vaisselle couvert dent manche demi-cercle blanc gris rond long enroulé soulever
    also: spag pasta linguine vermicelle ramen ustensile écuelle coupe jatte fil arc nid tas
    absent: sauce tomate boulette fromage cuillère couteau bolognaise parmesan viande baguette basilic gruyère
  1F357:
    name: une cuisse de poulet
    description: Un pilon de poulet doré, dont l'os blanc dépasse.
    kinds: aliment plat
    words: cuisse poulet pilon volaille dinde os viande chair peau morceau patte manche bout doré orange beige marron blanc ovale rôti cuit grillé frit
    also: nonos gigot barbaque bidoche cuissot jambe osselet poule
    absent: plume aile bec frite assiette four sauce broche barbecue
  1F957:
    name: une salade
    description: Un saladier blanc rempli de salade verte, avec trois tomates.
    kinds: aliment plat légume
    words: salade laitue feuille verdure tomate bol saladier vert crudité entrée récipient vaisselle demi-cercle ombre rouge blanc gris rond frisé cru plein trois
    also: batavia frisée mesclun scarole jatte coupe écuelle feuillage rondelle romaine mâche
    absent: vinaigrette fourchette huile concombre œuf croûton olive radis carotte cuillère couvert maïs
  1F382:
    name: un gâteau
    description: Un gâteau jaune à deux étages, nappé de blanc, avec une cerise au sommet.
    kinds: aliment dessert
    words: gâteau pâtisserie génoise étage couche cerise crème glaçage nappage chantilly sucre fruit queue tige décoration vague rectangle jaune blanc rouge ondulé deux
    also: pièce-montée biscuit coulis coulure ondulation feston niveau entremets vanille sommet
    absent: bougie flamme cadeau chocolat assiette ballon anniversaire fraise part couteau plateau
  1F366:
    name: une glace
    description: Une glace blanche en spirale, dans un cornet jaune.
    kinds: aliment dessert
    words: glace crème vanille chantilly cornet spirale cône pot gaufrette biscuit tourbillon torsade pointe bord italienne blanc jaune orange glacé torsadé pointu
    also: crème-glacée sundae molle sorbet gaufre gobelet volute cornetto godet crémeux crème-molle
    absent: cuillère chocolat fraise plage été bâtonnet boule vermicelle cerise parasol glaçon
  1F369:
    name: un donut
    description: Un beignet jaune en anneau, couvert d'un glaçage doré et de petites perles blanches.
    kinds: aliment dessert
    words: donut beignet gâteau pâtisserie pâte trou glaçage sucre anneau cercle nappage caramel coulure perle bille point pépite décoration jaune orange doré blanc rond troué
    also: beigne doughnut couronne vermicelle confetti pois rondelle pastille disque coulis grain
    absent: café boîte assiette confiture huile rose policier
  1F36B:
    name: du chocolat
    description: Une tablette de chocolat qui dépasse de son emballage rouge.
    kinds: aliment dessert
    words: chocolat tablette plaque plaquette barre carré emballage papier carreau morceau cacao confiserie paquet étui rectangle marron brun rouge rectangulaire emballé ouvert
    also: choco chocolaté bonbon case enveloppe quadrillage friandise
    absent: noisette tasse œuf gâteau mousse vache lait amande aluminium pâques
  1F36A:
    name: un cookie
    description: Un biscuit rond et brun, parsemé de pépites de chocolat.
    kinds: aliment dessert
    words: cookie biscuit gâteau sablé galette pépite chocolat rond pâtisserie pâte morceau point bord cercle disque marron brun doré dentelé cuit sept
    also: pois grain éclat brisure pastille boulette
    absent: lait four miette boîte assiette verre noisette paquet morsure
  1F9C1:
    name: un cupcake
    description: Un petit gâteau en caissette bleue, coiffé de crème rose et de vermicelles colorés.
    kinds: aliment dessert
    words: cupcake gâteau muffin pâtisserie crème rose vermicelle chantilly glaçage paillette confetti sucre décoration caissette moule papier pot spirale tourbillon pointe bleu marron brun jaune vert rouge violet orange multicolore coloré
    also: petit-gâteau bonbon perle granulé pépite volute torsade génoise biscuit barquette godet coupelle pâte topping
    absent: bougie cerise cuillère assiette four anniversaire fraise
