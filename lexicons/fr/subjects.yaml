# What an ordinary drawing of each thing shows, for cards that players name; model-written.
version: 1
kinds:
  animal: {shows: animal bête tête corps œil}
  mammifère: {is: animal, shows: mammifère patte queue oreille museau nez bouche poil pelage cou dos ventre}
  félin: {is: mammifère, shows: félin fauve moustache griffe fourrure truffe gueule babine carnivore prédateur}
  canidé: {is: mammifère, shows: canidé truffe gueule griffe fourrure babine poitrail carnivore}
  ongulé: {is: mammifère, shows: sabot jambe naseau flanc croupe poitrail cuisse quadrupède}
  rongeur: {is: mammifère, shows: rongeur moustache fourrure dent griffe joue doigt}
  primate: {is: animal, shows: mammifère primate singe bras main doigt jambe patte pied oreille nez narine bouche visage poil pelage fourrure ventre}
  cétacé: {is: animal, shows: mammifère cétacé nageoire queue bouche dos ventre peau évent marin}
  oiseau: {is: animal, shows: oiseau volatile bec aile plume plumage patte queue cou dos ventre}
  poisson: {is: animal, shows: poisson nageoire queue bouche branchie dos ventre aquatique}
  reptile: {is: animal, shows: reptile écaille queue gueule bouche peau dos ventre narine}
  insecte: {is: animal, shows: insecte bestiole patte antenne abdomen thorax dos}
  crustacé: {is: animal, shows: crustacé carapace patte antenne marin}
  personne: {shows: personne personnage tête visage œil nez bouche sourcil joue menton cou épaule bras main doigt corps}
  personne-habillée: {is: personne, shows: humain vêtement habit tenue tissu manche jambe pied peau}
  homme: {is: personne-habillée, shows: homme monsieur adulte oreille pantalon chaussure}
  femme: {is: personne-habillée, shows: femme dame fille cheveu coiffure lèvre cil}
  créature: {shows: créature personnage tête corps œil bouche}
  anatomie: {shows: anatomie humain}
  véhicule: {shows: véhicule transport engin}
  automobile: {is: véhicule, shows: roue pneu jante phare vitre fenêtre pare-brise portière porte poignée rétroviseur carrosserie pare-chocs toit métal verre caoutchouc}
  deux-roues: {is: véhicule, shows: deux-roues roue pneu guidon poignée frein fourche métal caoutchouc}
  engin-de-chantier: {is: véhicule, shows: machine cabine vitre fenêtre siège métal acier fer}
  ferroviaire: {is: véhicule, shows: train roue rail fenêtre vitre porte phare cabine toit métal acier}
  bateau: {is: véhicule, shows: bateau embarcation coque proue poupe}
  aéronef: {is: véhicule, shows: appareil aéronef cockpit cabine vitre fuselage queue nez métal}
  bâtiment: {shows: bâtiment construction édifice mur façade porte entrée fenêtre toit}
  monument: {shows: monument construction édifice architecture}
  meuble: {shows: objet meuble mobilier}
  siège: {is: meuble, shows: siège assise pied}
  appareil: {shows: objet appareil machine bouton plastique métal}
  électroménager: {is: appareil, shows: électroménager électrique}
  objet: {shows: objet}
  outil: {is: objet, shows: outil manche poignée métal acier fer}
  ustensile: {is: objet, shows: ustensile}
  récipient: {is: objet, shows: récipient contenant bord fond ouverture}
  bagage: {is: objet, shows: bagage poignée fermeture couture}
  fourniture: {is: objet, shows: fourniture matériel}
  arme: {is: objet, shows: arme}
  instrument: {is: objet, shows: instrument musique}
  instrument-à-cordes: {is: instrument, shows: corde caisse manche cheville chevalet tête bois marron}
  cuivre: {is: instrument, shows: cuivre pavillon tube tuyau embouchure métal laiton doré jaune brillant}
  vêtement: {shows: vêtement habit tissu textile couture pli}
  haut: {is: vêtement, shows: haut manche col encolure épaule}
  chaussure: {is: objet, shows: chaussure semelle talon bout pointe couture}
  coiffe: {is: objet, shows: chapeau couvre-chef coiffe accessoire bord}
  bijou: {is: objet, shows: bijou accessoire métal or doré brillant}
  aliment: {shows: aliment nourriture}
  fruit: {is: aliment, shows: fruit végétal peau}
  légume: {is: aliment, shows: légume végétal}
  plat: {is: aliment, shows: plat repas}
  dessert: {is: aliment, shows: dessert gourmandise douceur}
  pâtisserie: {is: dessert, shows: pâtisserie gâteau pâte}
  confiserie: {is: aliment, shows: confiserie friandise sucrerie gourmandise sucre}
  boisson: {shows: boisson liquide récipient}
  plante: {shows: plante végétal végétation nature vert}
  fleur: {is: plante, shows: fleur pétale tige feuille corolle}
  arbre: {is: plante, shows: arbre tronc branche écorce bois feuillage cime marron}
  paysage: {shows: paysage nature décor ciel horizon}
  astre: {shows: astre astronomie}
  temps: {shows: météo temps}
  jouet: {is: objet, shows: jouet jeu}
  sport: {is: objet, shows: sport équipement matériel}
  balle: {is: sport, shows: balle ballon boule rond sphère cercle}
subjects:
  # Mammals
  chat: {is: félin, also: chaton chatte minou matou minet, shows: coussinet rayure pupille gris roux blanc, evokes: souris lait croquette pelote litière}
  lion: {is: félin, also: lionne lionceau, shows: crinière croc dent touffe jaune marron beige, evokes: savane roi Afrique cirque gazelle}
  tigre: {is: félin, also: tigresse, shows: rayure croc dent orange noir blanc, evokes: jungle Inde cirque zoo}
  léopard: {is: félin, also: guépard jaguar, shows: tache croc dent jaune noir marron, evokes: savane vitesse gazelle jungle}
  panthère: {is: félin, shows: croc dent muscle pupille noir, evokes: jungle nuit proie zoo}
  lynx: {is: félin, shows: tache touffe pinceau favori beige roux, evokes: forêt neige vue lièvre}
  chien: {is: canidé, also: chiot chienne toutou cabot caniche labrador teckel dalmatien, shows: langue collier tache coussinet marron blanc, evokes: os niche laisse maître gamelle}
  loup: {is: canidé, also: louve louveteau, shows: croc dent langue gris blanc, evokes: lune forêt meute agneau chaperon}
  renard: {is: canidé, also: renarde renardeau goupil, shows: moustache panache roux orange blanc noir, evokes: poule terrier ruse corbeau forêt}
  ours: {is: mammifère, also: ourse ourson grizzly, shows: fourrure griffe truffe gueule brun marron, evokes: miel grotte saumon forêt hiver}
  ours polaire: {is: mammifère, shows: ours fourrure griffe truffe gueule blanc, evokes: banquise phoque igloo froid}
  panda: {is: mammifère, shows: ours fourrure tache truffe griffe noir blanc, evokes: Chine zoo forêt Asie}
  koala: {is: animal, shows: mammifère marsupial patte oreille nez bouche poil fourrure griffe ventre gris blanc, evokes: Australie sieste kangourou zoo}
  kangourou: {is: mammifère, also: wallaby, shows: marsupial poche pied cuisse bras marron roux, evokes: Australie boxe désert boomerang}
  éléphant: {is: animal, also: éléphanteau éléphante, shows: mammifère pachyderme trompe défense ivoire oreille patte queue ongle peau dos gris, evokes: savane Afrique cirque mémoire cacahuète}
  mammouth: {is: mammifère, shows: trompe défense ivoire fourrure bosse marron, evokes: préhistoire glace caverne fossile}
  girafe: {is: ongulé, also: girafon, shows: tache corne crinière jaune marron orange, evokes: savane Afrique zoo safari acacia}
  zèbre: {is: ongulé, shows: rayure bande crinière équidé noir blanc, evokes: savane Afrique lion troupeau}
  hippopotame: {is: animal, also: hippo, shows: mammifère patte oreille museau narine gueule bouche dent queue ventre peau gris, evokes: fleuve boue Afrique zoo}
  rhinocéros: {is: animal, also: rhino, shows: mammifère corne patte oreille museau bouche queue peau dos gris, evokes: savane Afrique braconnier safari}
  chameau: {is: ongulé, also: dromadaire chamelle, shows: bosse genou lèvre beige marron, evokes: désert oasis caravane sable pyramide}
  lama: {is: ongulé, also: alpaga, shows: laine toison fourrure blanc beige, evokes: Pérou crachat montagne poncho}
  cheval: {is: ongulé, also: jument poulain poney étalon dada, shows: crinière crin encolure robe équidé marron, evokes: cavalier écurie selle course foin}
  âne: {is: ongulé, also: ânesse ânon baudet bourricot mulet, shows: crinière crin équidé touffe gris, evokes: carotte charrette ferme bonnet}
  vache: {is: ongulé, also: veau génisse, shows: corne pis mamelle tache mufle bovin blanc noir rose, evokes: lait ferme fromage étable pré}
  taureau: {is: ongulé, also: bœuf buffle, shows: corne mufle muscle bovin noir marron, evokes: corrida arène Espagne rodéo}
  bison: {is: ongulé, shows: corne bosse barbe fourrure bovin marron, evokes: prairie Amérique troupeau western}
  cochon: {is: ongulé, also: porc truie porcelet goret pourceau, shows: groin tire-bouchon narine peau rose, evokes: ferme boue jambon saucisse tirelire}
  sanglier: {is: ongulé, also: marcassin laie phacochère, shows: groin défense soie marron gris, evokes: forêt chasse gland gaulois}
  mouton: {is: ongulé, also: brebis agneau bélier, shows: laine toison boucle ovin blanc, evokes: berger troupeau pré loup pull}
  chèvre: {is: ongulé, also: bouc chevreau biquette cabri, shows: corne barbiche barbe pis blanc marron, evokes: fromage montagne lait ferme}
  cerf: {is: ongulé, also: biche faon chevreuil daim, shows: bois ramure corne cervidé marron, evokes: forêt chasse automne brame}
  renne: {is: ongulé, also: élan caribou orignal, shows: bois ramure corne fourrure cervidé marron, evokes: Noël traîneau neige Laponie}
  gazelle: {is: ongulé, also: antilope, shows: corne bande beige marron blanc, evokes: savane lion Afrique vitesse}
  singe: {is: primate, also: chimpanzé guenon ouistiti macaque babouin, shows: queue museau sourire marron beige, evokes: banane jungle liane zoo}
  gorille: {is: primate, also: orang-outan, shows: muscle torse poing épaule noir gris, evokes: jungle banane Afrique force}
  lapin: {is: mammifère, also: lapine lapereau lièvre, shows: moustache dent fourrure pompon blanc gris rose, evokes: carotte terrier Pâques clapier magicien}
  souris: {is: rongeur, also: souriceau mulot, shows: incisive truffe gris rose blanc, evokes: fromage chat piège trou}
  rat: {is: rongeur, shows: incisive truffe gris rose marron, evokes: égout piège poubelle peste}
  hamster: {is: rongeur, also: cobaye, shows: bajoue incisive roux beige blanc, evokes: cage roue graine litière}
  écureuil: {is: rongeur, shows: panache touffe noisette roux orange marron, evokes: arbre forêt automne réserve}
  castor: {is: rongeur, shows: incisive palme écaille marron brun, evokes: barrage rivière Canada hutte}
  marmotte: {is: rongeur, shows: incisive truffe marron beige gris, evokes: montagne sommeil terrier hiver}
  hérisson: {is: animal, also: porc-épic, shows: mammifère piquant pic épine museau nez truffe patte oreille dos marron beige, evokes: jardin automne limace route}
  taupe: {is: mammifère, shows: griffe moustache fourrure noir gris rose, evokes: galerie tunnel lunettes jardin}
  raton laveur: {is: mammifère, also: raton, shows: masque rayure moustache fourrure gris noir blanc, evokes: poubelle rivière nuit Amérique}
  loutre: {is: mammifère, shows: moustache fourrure truffe palme marron beige, evokes: rivière poisson coquillage nage}
  chauve-souris: {is: animal, shows: mammifère aile oreille dent nez griffe patte membrane poil noir gris, evokes: vampire grotte nuit Halloween}
  phoque: {is: animal, also: otarie, shows: mammifère nageoire moustache museau nez queue ventre peau gris, evokes: banquise poisson cirque ballon}
  morse: {is: animal, shows: mammifère défense dent ivoire moustache nageoire museau queue marron, evokes: banquise glace froid océan}
  baleine: {is: cétacé, also: cachalot baleineau, shows: jet eau fanon bleu gris, evokes: océan harpon plancton chant}
  dauphin: {is: cétacé, also: marsouin, shows: aileron bec rostre sourire gris bleu, evokes: océan spectacle cerceau sonar}
  orque: {is: cétacé, also: épaulard, shows: aileron tache dent noir blanc, evokes: océan phoque banquise bassin}
  # Birds
  oiseau: {is: oiseau, also: moineau oisillon piaf mésange rouge-gorge canari merle, shows: gorge griffe doigt duvet marron, evokes: nid cage chant graine œuf}
  poule: {is: oiseau, also: poulette cocotte, shows: crête barbillon volaille rouge roux blanc, evokes: œuf ferme poulailler grain renard}
  coq: {is: oiseau, shows: crête barbillon ergot panache volaille rouge vert jaune, evokes: matin ferme France réveil girouette}
  poussin: {is: oiseau, shows: duvet bébé boule jaune orange, evokes: poule Pâques ferme grain}
  canard: {is: oiseau, also: cane caneton colvert, shows: palme volaille jaune orange vert, evokes: mare ferme pain chasse}
  oie: {is: oiseau, also: jars oison, shows: palme volaille duvet blanc orange, evokes: ferme migration mare foie}
  dindon: {is: oiseau, also: dinde, shows: roue éventail barbillon volaille rouge marron, evokes: Noël ferme farce fête}
  cygne: {is: oiseau, shows: palme courbe blanc orange noir, evokes: lac ballet grâce parc}
  hibou: {is: oiseau, also: chouette hulotte, shows: rapace serre griffe aigrette branche marron jaune, evokes: nuit lune sagesse souris}
  aigle: {is: oiseau, also: faucon buse, shows: rapace serre griffe marron blanc jaune, evokes: montagne proie nid Amérique}
  vautour: {is: oiseau, also: condor, shows: rapace serre collerette griffe noir rose, evokes: désert carcasse mort western}
  perroquet: {is: oiseau, also: ara perruche cacatoès, shows: griffe perchoir rouge bleu jaune vert multicolore, evokes: pirate jungle cage parole}
  toucan: {is: oiseau, shows: gorge branche noir jaune orange blanc, evokes: jungle Brésil fruit tropique}
  pingouin: {is: oiseau, also: manchot, shows: palme nageoire noir blanc orange, evokes: banquise froid poisson iceberg}
  flamant rose: {is: oiseau, also: flamant, shows: échassier jambe palme rose noir, evokes: Camargue étang crevette lagune}
  autruche: {is: oiseau, also: émeu, shows: jambe cuisse cil noir blanc rose, evokes: sable œuf course Afrique}
  paon: {is: oiseau, shows: roue éventail aigrette ocelle bleu vert, evokes: parc fierté château Inde}
  cigogne: {is: oiseau, also: héron, shows: échassier jambe blanc noir rouge, evokes: bébé Alsace cheminée migration}
  pigeon: {is: oiseau, also: tourterelle, shows: gorge jabot gris bleu rose, evokes: ville miette message statue}
  colombe: {is: oiseau, shows: gorge rameau olivier blanc rose, evokes: paix mariage magicien amour}
  corbeau: {is: oiseau, also: corneille, shows: griffe serre reflet noir gris, evokes: fromage renard sorcière épouvantail}
  mouette: {is: oiseau, also: goéland, shows: palme blanc gris jaune noir, evokes: mer port poisson plage}
  pélican: {is: oiseau, shows: poche palme gorge blanc jaune orange, evokes: mer pêche port sardine}
  # Reptiles, water animals and small creatures
  crocodile: {is: reptile, also: croco alligator caïman, shows: dent mâchoire patte griffe museau crête vert, evokes: fleuve marais Nil larme sac}
  serpent: {is: reptile, also: vipère couleuvre cobra python boa, shows: langue anneau motif spirale vert jaune, evokes: venin morsure charmeur jungle}
  tortue: {is: reptile, shows: carapace patte cou motif vert marron, evokes: lenteur salade lièvre plage}
  lézard: {is: reptile, also: gecko iguane salamandre, shows: patte doigt griffe langue vert, evokes: soleil mur pierre mouche}
  caméléon: {is: reptile, shows: patte langue spirale crête branche vert, evokes: camouflage mouche jungle Madagascar}
  dinosaure: {is: reptile, also: dino tyrannosaure diplodocus tricératops, shows: patte dent griffe cou mâchoire vert, evokes: préhistoire fossile volcan météorite}
  grenouille: {is: animal, also: crapaud rainette, shows: batracien amphibien patte cuisse palme doigt bouche ventre peau vert, evokes: mare mouche prince têtard}
  poisson: {is: poisson, also: sardine truite saumon thon carpe, shows: écaille ouïe aileron bleu gris argenté, evokes: pêche hameçon filet mer arête}
  poisson rouge: {is: poisson, shows: écaille bulle ouïe orange rouge, evokes: aquarium chat mémoire bassin}
  poisson-clown: {is: poisson, shows: rayure bande écaille orange blanc noir, evokes: anémone corail aquarium récif}
  requin: {is: poisson, also: squale, shows: aileron dent mâchoire gueule gris bleu blanc, evokes: océan danger surfeur sang}
  hippocampe: {is: animal, shows: poisson queue spirale museau nageoire crête ventre jaune orange, evokes: algue mer corail aquarium}
  pieuvre: {is: animal, also: poulpe calmar calamar, shows: tentacule ventouse bras mollusque violet rose, evokes: encre mer épave plongeur}
  méduse: {shows: animal tentacule filament ombrelle transparent rose bleu, evokes: piqûre plage mer brûlure}
  étoile de mer: {shows: animal étoile branche bras point orange rouge, evokes: plage sable marée rocher}
  crabe: {is: crustacé, also: tourteau, shows: pince dos rouge orange bouche, evokes: plage sable rocher marée}
  homard: {is: crustacé, also: langouste écrevisse langoustine, shows: pince queue anneau rouge orange, evokes: restaurant casier mer mayonnaise}
  crevette: {is: crustacé, also: gambas, shows: queue anneau courbe rose orange, evokes: épuisette mer mayonnaise marée}
  coquillage: {also: coquille conque, shows: strie spirale nacre relief beige rose blanc, evokes: plage sable mer collier}
  huître: {is: aliment, shows: coquille coquillage nacre mollusque chair gris blanc, evokes: citron réveillon mer couteau}
  escargot: {is: animal, also: colimaçon limaçon cagouille, shows: coquille spirale antenne corne mollusque pied marron beige, evokes: pluie salade lenteur ail}
  ver de terre: {is: animal, also: ver lombric asticot, shows: anneau queue courbe rose marron, evokes: pêche compost oiseau jardin}
  araignée: {is: animal, also: mygale tarentule, shows: bestiole patte abdomen fil toile poil noir, evokes: peur mouche grenier Halloween}
  scorpion: {is: animal, shows: pince dard queue patte carapace noir marron, evokes: désert venin piqûre zodiaque}
  abeille: {is: insecte, also: guêpe bourdon frelon, shows: aile rayure dard poil jaune noir, evokes: miel ruche pollen piqûre reine}
  papillon: {is: insecte, shows: aile motif tache point multicolore orange bleu, evokes: chenille printemps filet cocon}
  coccinelle: {is: insecte, shows: point pois aile carapace rond rouge noir, evokes: chance puceron jardin printemps}
  fourmi: {is: insecte, shows: mandibule taille noir marron rouge, evokes: fourmilière cigale travail miette}
  mouche: {is: insecte, also: moucheron, shows: aile trompe poil noir gris transparent, evokes: tapette poubelle été araignée}
  moustique: {is: insecte, also: maringouin, shows: aile trompe dard gris noir, evokes: piqûre sang bouton été}
  libellule: {is: insecte, shows: aile queue nervure bleu vert transparent, evokes: étang roseau été hélicoptère}
  sauterelle: {is: insecte, also: criquet grillon cigale, shows: aile cuisse mandibule carapace vert, evokes: prairie été saut chant}
  scarabée: {is: insecte, also: hanneton cafard, shows: carapace corne pince élytre noir brillant, evokes: Égypte bouse forêt amulette}
  chenille: {is: insecte, shows: anneau larve boule poil vert jaune, evokes: papillon cocon salade chrysalide}
  # Characters and trades
  homme: {is: homme, also: monsieur papa père, shows: cheveu chemise col ceinture sourire, evokes: famille travail mari rasoir}
  femme: {is: femme, also: dame madame maman mère, shows: adulte robe chaussure sourire oreille, evokes: famille travail épouse parfum}
  garçon: {is: personne-habillée, also: enfant gamin écolier, shows: cheveu oreille sourire tee-shirt pantalon chaussure, evokes: école récréation jouet frère}
  fille: {is: personne-habillée, also: fillette gamine écolière, shows: enfant cheveu couette robe sourire chaussure, evokes: école récréation jouet sœur}
  bébé: {is: personne, also: nourrisson nouveau-né, shows: enfant couche tétine pied jambe oreille mèche peau, evokes: berceau lait naissance poussette maman}
  grand-mère: {is: femme, also: mamie mémé mamy, shows: chignon lunettes ride robe gilet gris blanc, evokes: confiture retraite histoire famille}
  grand-père: {is: homme, also: papi papy pépé vieillard, shows: canne lunettes ride moustache gilet gris blanc, evokes: retraite histoire famille souvenir}
  mariée: {is: femme, shows: robe voile bouquet fleur traîne dentelle blanc, evokes: église mairie noce amour}
  roi: {is: homme, also: monarque empereur, shows: couronne cape sceptre barbe hermine or rouge, evokes: château royaume galette reine}
  reine: {is: femme, shows: couronne robe collier bijou cape or, evokes: château royaume roi Angleterre}
  princesse: {is: femme, shows: robe couronne diadème bijou collier sourire rose, evokes: château prince conte bal}
  prince: {is: homme, shows: couronne cape épée botte cheveu ceinture, evokes: château princesse conte baiser}
  chevalier: {is: personne, shows: homme guerrier armure casque heaume épée bouclier jambe métal gris, evokes: château dragon tournoi princesse}
  pirate: {is: homme, also: corsaire flibustier, shows: chapeau bandeau cache-œil sabre crochet barbe botte ceinture noir, evokes: trésor bateau île mer rhum}
  cow-boy: {is: homme, also: cowboy shérif, shows: chapeau botte foulard lasso pistolet ceinture gilet jean, evokes: western saloon ranch désert}
  viking: {is: homme, shows: guerrier casque corne barbe hache bouclier fourrure, evokes: drakkar Norvège fjord pillage}
  ninja: {is: personne-habillée, also: samouraï, shows: guerrier masque cagoule sabre ceinture bandeau noir, evokes: Japon nuit silence espion}
  pharaon: {is: personne-habillée, shows: homme roi coiffe sceptre collier barbe pagne or bleu, evokes: pyramide Égypte momie Nil}
  homme préhistorique: {is: personne, also: cro-magnon, shows: homme massue fourrure peau barbe cheveu pied jambe, evokes: caverne mammouth feu silex}
  clown: {is: homme, shows: maquillage perruque chapeau nœud sourire costume rouge multicolore, evokes: cirque chapiteau blague spectacle}
  magicien: {is: homme, also: prestidigitateur illusionniste, shows: chapeau baguette cape gant costume noir, evokes: spectacle illusion scène public}
  sorcier: {is: personne-habillée, also: mage enchanteur druide, shows: homme chapeau barbe robe bâton baguette étoile bleu, evokes: potion sortilège grimoire dragon}
  sorcière: {is: femme, shows: chapeau balai verrue robe cape noir violet, evokes: potion Halloween sortilège crapaud}
  fée: {is: femme, shows: aile baguette étoile robe paillette rose, evokes: conte vœu forêt sortilège}
  sirène: {is: personne, shows: femme fille queue écaille nageoire cheveu coquillage vert, evokes: océan marin chant légende}
  ange: {is: personne-habillée, also: angelot chérubin, shows: aile auréole plume robe cheveu blanc doré, evokes: paradis dieu Noël église}
  diable: {is: personne, also: démon diablotin, shows: corne queue fourche trident barbiche rouge, evokes: enfer péché ange tentation}
  père Noël: {is: homme, shows: barbe bonnet pompon manteau botte ceinture hotte ventre rouge blanc, evokes: cheminée renne sapin décembre lutin}
  lutin: {is: personne-habillée, also: elfe nain gnome farfadet, shows: bonnet oreille ceinture chaussure barbe vert rouge, evokes: forêt Noël conte farce}
  ogre: {is: personne-habillée, also: géant troll, shows: monstre ventre dent oreille botte ceinture, evokes: conte appétit forêt peur}
  vampire: {is: homme, shows: cape dent canine col cheveu noir rouge, evokes: cercueil ail nuit château}
  super-héros: {is: homme, also: superhéros héros, shows: cape masque muscle costume botte ceinture rouge bleu, evokes: pouvoir méchant ville film}
  fantôme: {is: créature, also: spectre revenant, shows: drap pli bras blanc noir, evokes: château peur nuit Halloween}
  monstre: {is: créature, shows: dent griffe corne poil patte bras langue, evokes: cauchemar peur placard nuit}
  momie: {is: créature, shows: bandelette bandage bras jambe main blanc beige, evokes: Égypte pyramide pharaon tombeau}
  squelette: {shows: os crâne côte colonne bassin tête dent bras jambe main pied blanc, evokes: mort Halloween cimetière radiographie}
  extraterrestre: {is: créature, also: martien alien, shows: antenne bras main doigt jambe vert, evokes: espace planète Mars invasion}
  robot: {is: créature, also: androïde automate, shows: machine antenne bouton bras jambe pince boulon métal gris, evokes: futur usine ordinateur science}
  dragon: {is: reptile, shows: créature monstre aile feu flamme griffe corne dent patte vert rouge, evokes: chevalier château trésor légende}
  licorne: {is: ongulé, shows: cheval créature corne crinière blanc rose, evokes: magie conte fée rêve}
  bonhomme de neige: {is: créature, shows: bonhomme neige boule carotte nez chapeau écharpe bouton branche blanc orange, evokes: Noël enfant luge dégel}
  épouvantail: {is: créature, shows: paille chapeau bâton piquet veste chemise bras vêtement, evokes: récolte potager fermier peur}
  pompier: {is: homme, also: sapeur-pompier, shows: métier casque uniforme botte tuyau lance gant veste rouge, evokes: incendie caserne sirène secours}
  policier: {is: homme, also: gendarme flic policière, shows: métier police uniforme casquette képi insigne ceinture bleu, evokes: voleur prison amende commissariat}
  médecin: {is: personne-habillée, also: docteur toubib chirurgien, shows: métier blouse stéthoscope poche cheveu blanc, evokes: hôpital maladie ordonnance patient}
  infirmière: {is: femme, also: infirmier, shows: métier blouse croix coiffe seringue blanc, evokes: hôpital malade vaccin soin}
  cuisinier: {is: homme, also: chef cuistot cuisinière, shows: métier toque tablier veste bouton moustache blanc, evokes: restaurant recette menu four}
  boulanger: {is: homme, also: pâtissier boulangère, shows: métier pain baguette tablier toque farine blanc, evokes: boulangerie matin levure blé}
  facteur: {is: homme, also: postier factrice, shows: métier sacoche lettre courrier enveloppe casquette uniforme bleu jaune, evokes: chien adresse tournée calendrier}
  fermier: {is: homme, also: agriculteur paysan fermière, shows: métier salopette chapeau botte fourche chemise, evokes: ferme tracteur vache récolte}
  jardinier: {is: homme, shows: métier chapeau tablier botte arrosoir gant plante vert, evokes: potager serre printemps graine}
  pêcheur: {is: homme, shows: canne ligne fil hameçon botte chapeau poisson, evokes: patience rivière port dimanche}
  marin: {is: homme, also: matelot capitaine, shows: métier marinière rayure béret pompon uniforme bleu blanc, evokes: bateau port mer tempête}
  soldat: {is: homme, also: militaire, shows: uniforme casque fusil arme botte ceinture vert kaki, evokes: guerre caserne défilé bataille}
  astronaute: {is: personne, also: cosmonaute spationaute, shows: combinaison scaphandre casque visière gant botte jambe blanc, evokes: fusée lune planète apesanteur}
  plongeur: {is: personne, also: scaphandrier plongeuse, shows: masque palme tuba bouteille combinaison bulle jambe noir, evokes: épave corail requin trésor}
  peintre: {is: personne-habillée, also: artiste, shows: pinceau palette peinture béret blouse tache, evokes: musée atelier exposition modèle}
  ouvrier: {is: homme, also: maçon bricoleur mécanicien plombier, shows: métier casque salopette gant outil botte bleu jaune, evokes: chantier usine travaux salaire}
  maîtresse: {is: femme, also: institutrice professeur enseignante, shows: métier tableau craie livre lunettes, evokes: école devoir récréation note}
  détective: {is: homme, also: inspecteur espion, shows: loupe chapeau imperméable manteau pipe beige, evokes: enquête crime indice mystère}
  voleur: {is: homme, also: cambrioleur bandit, shows: masque sac bonnet rayure gant noir, evokes: prison police banque nuit}
  danseuse: {is: femme, also: ballerine danseur, shows: danse tutu chausson chignon collant ruban rose, evokes: opéra musique scène spectacle}
  chanteur: {is: personne-habillée, also: chanteuse rockeur, shows: artiste micro cheveu veste chaussure, evokes: concert disque public radio}
  footballeur: {is: personne-habillée, also: footballeuse, shows: joueur sportif sport football ballon maillot short chaussette crampon, evokes: stade arbitre coupe supporter}
  skieur: {is: personne-habillée, also: skieuse, shows: sportif sport ski bâton bonnet lunettes gant combinaison neige, evokes: chalet télésiège vacances raclette}
  # The body
  main: {is: anatomie, also: menotte, shows: doigt pouce index ongle paume poignet phalange peau, evokes: gant bague salut caresse}
  pied: {is: anatomie, also: peton, shows: orteil doigt ongle talon cheville plante peau, evokes: chaussure chaussette marche chatouille}
  œil: {is: anatomie, shows: pupille iris cil paupière sourcil regard rond blanc noir, evokes: lunettes larme vue ophtalmologue}
  bouche: {is: anatomie, shows: lèvre dent langue sourire rouge rose blanc, evokes: baiser parole repas dentiste}
  nez: {is: anatomie, also: pif, shows: narine arête bout peau rose, evokes: odeur rhume mouchoir parfum}
  oreille: {is: anatomie, shows: lobe pavillon trou peau rose, evokes: bruit musique boucle secret}
  dent: {is: anatomie, also: molaire quenotte, shows: racine émail couronne blanc brillant, evokes: dentiste carie souris dentifrice}
  cerveau: {is: anatomie, also: cervelle, shows: organe pli lobe hémisphère rose gris, evokes: idée intelligence mémoire pensée}
  cœur: {shows: forme symbole pointe courbe rouge rose, evokes: amour sang baiser Cupidon}
  crâne: {is: anatomie, shows: os tête dent mâchoire orbite trou blanc, evokes: pirate poison danger cimetière}
  os: {shows: ossement bout bosse blanc beige, evokes: chien squelette fracture moelle}
  # Fruit and vegetables
  pomme: {is: fruit, shows: queue tige feuille rond rouge vert, evokes: pommier compote cidre tarte verger}
  poire: {is: fruit, shows: queue tige feuille vert jaune, evokes: poirier compote verger sirop}
  banane: {is: fruit, shows: queue pelure courbe tache jaune, evokes: singe bananier glissade tropique}
  orange: {is: fruit, also: clémentine mandarine pamplemousse, shows: agrume écorce feuille quartier rond, evokes: jus vitamine oranger hiver}
  citron: {is: fruit, shows: agrume zeste écorce feuille ovale jaune, evokes: limonade acidité citronnier tarte}
  fraise: {is: fruit, shows: grain graine feuille queue point rouge vert, evokes: confiture chantilly tarte été}
  framboise: {is: fruit, also: mûre, shows: baie grain feuille rose rouge, evokes: confiture sorbet buisson coulis}
  cerise: {is: fruit, also: griotte, shows: queue tige feuille paire rond rouge vert, evokes: noyau clafoutis cerisier gâteau}
  raisin: {is: fruit, shows: grappe grain feuille tige violet vert, evokes: vin vendange jus vignoble}
  pêche: {is: fruit, also: nectarine brugnon abricot, shows: duvet feuille sillon rond orange rose, evokes: noyau été verger confiture}
  prune: {is: fruit, also: mirabelle quetsche, shows: queue feuille sillon ovale violet, evokes: pruneau noyau tarte confiture}
  ananas: {is: fruit, shows: feuille écaille écorce piquant losange jaune vert marron, evokes: tropique jus cocktail île}
  pastèque: {is: fruit, shows: tranche pépin chair écorce rayure rouge vert noir, evokes: été soif pique-nique plage}
  melon: {is: fruit, shows: tranche pépin chair écorce rayure rond orange vert, evokes: été jambon marché chapeau}
  kiwi: {is: fruit, shows: graine chair poil moitié ovale vert marron, evokes: vitamine salade cuillère jus}
  noix de coco: {is: fruit, also: coco, shows: noix coque poil chair rond marron blanc, evokes: palmier île plage tropique}
  noix: {is: aliment, shows: fruit coque coquille cerneau ride marron, evokes: noyer écureuil automne huile}
  noisette: {is: aliment, shows: fruit coque coquille feuille rond marron, evokes: écureuil chocolat automne noisetier}
  châtaigne: {is: aliment, also: marron, shows: fruit bogue piquant coque brun vert, evokes: automne forêt cheminée crème}
  cacahuète: {is: aliment, also: arachide, shows: coque graine gousse relief beige, evokes: apéritif singe beurre allergie}
  avocat: {is: fruit, shows: noyau chair moitié vert marron, evokes: guacamole salade Mexique crevette}
  olive: {is: fruit, shows: feuille rameau ovale vert noir, evokes: huile apéritif Provence pizza}
  tomate: {is: légume, shows: fruit peau queue feuille rond rouge vert, evokes: sauce ketchup salade potager}
  carotte: {is: légume, shows: racine fane feuille pointe orange vert, evokes: lapin potager soupe purée}
  pomme de terre: {is: légume, also: patate, shows: tubercule germe peau ovale marron beige, evokes: frite purée champ gratin}
  salade: {is: légume, also: laitue, shows: feuille cœur nervure plante vert, evokes: vinaigrette escargot potager saladier}
  chou: {is: légume, shows: feuille nervure cœur rond vert, evokes: soupe choucroute chèvre potager}
  chou-fleur: {is: légume, shows: chou bouquet feuille blanc vert, evokes: gratin béchamel cantine potager}
  brocoli: {is: légume, shows: chou bouquet tige pied vert, evokes: vapeur gratin cantine vitamine}
  poireau: {is: légume, shows: feuille racine tige vert blanc, evokes: soupe vinaigrette potager marché}
  oignon: {is: légume, also: échalote, shows: bulbe pelure peau racine tige jaune marron, evokes: larme soupe odeur cuisine}
  ail: {is: légume, shows: gousse tête bulbe peau blanc, evokes: vampire haleine aïoli cuisine}
  radis: {is: légume, also: navet betterave, shows: racine fane feuille rose blanc vert, evokes: beurre sel potager entrée}
  poivron: {is: légume, shows: queue peau côte rouge vert brillant, evokes: ratatouille brochette pizza potager}
  piment: {is: légume, shows: épice queue pointe peau rouge vert, evokes: feu Mexique sauce brûlure}
  aubergine: {is: légume, shows: queue peau violet vert brillant, evokes: ratatouille moussaka gratin potager}
  concombre: {is: légume, also: courgette cornichon, shows: peau queue rondelle long vert, evokes: salade potager vinaigre été}
  citrouille: {is: légume, also: potiron courge potimarron, shows: queue tige côte rond orange vert, evokes: Halloween soupe carrosse automne}
  petit pois: {is: légume, also: pois haricot, shows: cosse gousse grain bille rond vert, evokes: conserve princesse potager cantine}
  maïs: {is: légume, shows: épi grain feuille céréale jaune vert, evokes: pop-corn champ poule farine}
  artichaut: {is: légume, shows: feuille écaille tige vert violet, evokes: vinaigrette Bretagne cœur vapeur}
  champignon: {also: cèpe amanite bolet girolle, shows: chapeau pied lamelle point pois rouge blanc marron, evokes: forêt automne poison omelette panier}
  # Dishes, sweets and drinks
  pain: {is: aliment, also: baguette miche, shows: croûte mie entaille croûton farine doré marron, evokes: boulanger blé beurre four}
  tartine: {is: aliment, also: toast biscotte, shows: pain tranche croûte mie beurre confiture, evokes: matin bol goûter grille-pain}
  croissant: {is: pâtisserie, shows: viennoiserie pointe courbe croûte doré marron, evokes: boulangerie café beurre matin}
  fromage: {is: aliment, also: gruyère emmental camembert frometon, shows: trou croûte part morceau triangle jaune, evokes: souris lait vache fondue}
  œuf: {is: aliment, shows: coquille coque ovale blanc beige, evokes: poule omelette Pâques poussin}
  œuf au plat: {is: plat, shows: œuf jaune blanc rond cercle, evokes: poule bacon matin sel}
  beurre: {is: aliment, shows: plaquette motte papier rectangle jaune, evokes: tartine lait vache Bretagne}
  yaourt: {is: dessert, also: yogourt, shows: pot laitage opercule couvercle cuillère plastique blanc, evokes: vache réfrigérateur cantine calcium}
  poulet: {is: plat, shows: viande volaille cuisse pilon aile os peau doré, evokes: four dimanche frite ferme}
  steak: {is: plat, also: bifteck entrecôte côtelette, shows: viande tranche gras rouge marron, evokes: boucher frite barbecue vache}
  jambon: {is: aliment, shows: viande charcuterie os couenne tranche gras rose, evokes: cochon sandwich beurre charcutier}
  saucisse: {is: aliment, also: saucisson merguez chipolata, shows: viande charcuterie peau ficelle marron rouge, evokes: cochon barbecue moutarde apéritif}
  pizza: {is: plat, shows: pâte croûte fromage tomate olive champignon part rond rouge jaune, evokes: Italie four livreur restaurant}
  hamburger: {is: plat, also: burger cheeseburger, shows: sandwich pain steak viande salade tomate fromage sésame, evokes: frite Amérique soda restaurant}
  hot-dog: {is: plat, also: hotdog, shows: sandwich pain saucisse moutarde ketchup sauce, evokes: Amérique stade soda rue}
  sandwich: {is: plat, also: casse-croûte, shows: pain jambon salade tomate fromage tranche, evokes: pique-nique midi gare pause}
  frite: {is: plat, shows: cornet barquette bâtonnet patate carton jaune doré, evokes: Belgique huile moule hamburger}
  spaghetti: {is: plat, also: pâte nouille, shows: assiette sauce tomate fourchette jaune rouge, evokes: Italie passoire casserole restaurant}
  soupe: {is: plat, also: potage bouillon, shows: bol cuillère vapeur liquide orange, evokes: hiver dîner marmite poireau}
  sushi: {is: plat, also: maki, shows: riz poisson saumon algue rouleau blanc orange noir, evokes: Japon soja restaurant wasabi}
  gâteau: {is: pâtisserie, shows: crème glaçage bougie cerise couche chocolat assiette, evokes: anniversaire four fête pâtissier}
  tarte: {is: pâtisserie, also: tartelette quiche tourte, shows: croûte fruit moule part rond doré, evokes: four rouleau goûter recette}
  cupcake: {is: pâtisserie, also: muffin, shows: crème glaçage caissette papier cerise vermicelle rose, evokes: four goûter anniversaire thé}
  crêpe: {is: dessert, also: galette pancake, shows: pâte assiette sucre rond doré jaune, evokes: Bretagne Chandeleur farine cidre}
  gaufre: {is: pâtisserie, shows: carreau quadrillage trou sucre rectangle doré, evokes: Belgique foire goûter gaufrier}
  beignet: {is: pâtisserie, also: donut, shows: trou anneau glaçage sucre vermicelle rond rose, evokes: huile café Amérique carnaval}
  biscuit: {is: pâtisserie, also: cookie sablé, shows: pépite chocolat miette rond marron doré, evokes: goûter lait four paquet}
  glace: {is: dessert, also: sorbet esquimau, shows: cornet cône boule crème gaufrette vanille fraise chocolat rose, evokes: été plage congélateur vacances}
  chocolat: {is: confiserie, shows: tablette carré papier emballage cacao rectangle marron, evokes: Pâques Suisse goûter mousse}
  bonbon: {is: confiserie, also: caramel berlingot, shows: papier emballage papillote rayure rose rouge, evokes: carie dentiste Halloween enfant}
  sucette: {is: confiserie, also: suçon, shows: bonbon bâton bâtonnet spirale rond rouge rose, evokes: langue carie enfant foire}
  barbe à papa: {is: confiserie, shows: bâton nuage filament boule rose, evokes: foire manège fête enfant}
  pop-corn: {is: confiserie, also: popcorn, shows: maïs grain cornet carton rayure blanc rouge, evokes: cinéma film sel casserole}
  miel: {is: aliment, shows: pot cuillère couvercle étiquette goutte jaune doré, evokes: ruche ours tartine tisane}
  confiture: {is: aliment, also: marmelade, shows: pot bocal couvercle étiquette verre fruit rouge, evokes: tartine grand-mère matin crêpe}
  lait: {is: boisson, shows: bouteille brique bouchon étiquette verre blanc bleu, evokes: ferme fromage céréale bébé}
  café: {is: boisson, also: expresso, shows: tasse anse soucoupe vapeur fumée noir marron, evokes: matin croissant réveil bar}
  thé: {is: boisson, also: tisane infusion, shows: tasse anse soucoupe sachet vapeur marron, evokes: Angleterre Chine biscuit bouilloire}
  jus de fruit: {is: boisson, also: jus cocktail, shows: verre paille rondelle fruit glaçon orange, evokes: vitamine soif été bar}
  soda: {is: boisson, also: canette limonade cola, shows: métal aluminium languette bulle cylindre rouge, evokes: soif sucre distributeur hamburger}
  vin: {is: boisson, shows: bouteille verre bouchon étiquette goulot alcool rouge, evokes: vigne cave vendange fromage}
  champagne: {is: boisson, shows: bouteille bouchon bulle flûte verre étiquette doré vert, evokes: fête mariage réveillon victoire}
  bière: {is: boisson, shows: chope verre mousse anse bulle jaune blanc, evokes: bar houblon Belgique tonneau}
  # Plants
  arbre: {is: arbre, also: chêne platane hêtre, shows: feuille racine rameau pied brun, evokes: forêt nid bûcheron ombre}
  pommier: {is: arbre, shows: pomme fruit feuille racine rouge, evokes: verger cidre Normandie récolte}
  sapin: {is: arbre, also: pin épicéa, shows: conifère aiguille épine pointe triangle, evokes: montagne forêt résine hiver}
  sapin de Noël: {is: arbre, shows: sapin boule guirlande étoile décoration aiguille cadeau rouge doré, evokes: réveillon décembre renne cheminée}
  palmier: {is: arbre, also: cocotier, shows: palme feuille noix coco stipe, evokes: plage vacances oasis hamac}
  cactus: {is: plante, shows: épine piquant pic bras côte tige, evokes: désert Mexique western sécheresse}
  bambou: {is: plante, also: roseau, shows: tige feuille nœud canne tube, evokes: panda Chine flûte Asie}
  plante verte: {is: plante, also: plante fougère, shows: pot feuille tige terre feuillage, evokes: arrosoir salon balcon engrais}
  fleur: {is: fleur, shows: cœur pistil étamine rose jaune, evokes: abeille printemps vase parfum jardin}
  rose: {is: fleur, also: rosier, shows: épine bouton sépale rouge piquant, evokes: amour parfum vase jardin}
  tulipe: {is: fleur, shows: calice coupe rouge jaune rose, evokes: Hollande printemps bulbe vase}
  marguerite: {is: fleur, also: pâquerette, shows: cœur pollen rond blanc jaune, evokes: pré amour printemps abeille}
  tournesol: {is: fleur, shows: graine cœur rond jaune marron, evokes: huile champ été soleil}
  coquelicot: {is: fleur, also: pavot, shows: cœur étamine bouton rouge noir, evokes: champ blé été campagne}
  muguet: {is: fleur, shows: clochette brin grappe cloche blanc, evokes: mai bonheur parfum printemps}
  nénuphar: {is: fleur, also: lotus, shows: eau cœur rond rose blanc, evokes: grenouille libellule jardin carpe}
  bouquet: {is: fleur, shows: ruban nœud papier rose multicolore, evokes: fleuriste mariage cadeau anniversaire}
  feuille: {shows: végétal nervure tige pétiole pointe vert, evokes: arbre automne vent râteau}
  trèfle: {is: plante, shows: feuille tige cœur nervure foliole, evokes: chance Irlande pré carte}
  blé: {shows: plante céréale épi grain tige paille jaune doré, evokes: farine pain moisson moulin}
  gland: {shows: fruit graine chapeau cupule queue marron, evokes: chêne écureuil automne sanglier}
  pomme de pin: {also: pigne, shows: écaille cône bois pointe marron, evokes: sapin forêt écureuil résine}
  bûche: {also: rondin souche, shows: bois écorce tronc cerne cylindre marron, evokes: cheminée hache bûcheron Noël}
  nid: {shows: brindille branche paille œuf rond marron, evokes: printemps envol couvée ver}
  ruche: {shows: abeille trou entrée paille miel jaune, evokes: apiculteur reine ours cire}
  plume: {shows: tige barbe duvet pointe blanc, evokes: oiseau oreiller chatouille encre}
  # Landscapes, weather and space
  montagne: {is: paysage, also: mont, shows: sommet pic neige rocher roche pente gris blanc, evokes: ski alpiniste marmotte randonnée}
  volcan: {is: paysage, shows: montagne cratère lave fumée feu éruption roche rouge orange, evokes: dinosaure danger séisme Auvergne}
  plage: {is: paysage, shows: sable mer eau vague soleil parasol rivage jaune bleu, evokes: vacances bronzage été marée}
  mer: {is: paysage, also: océan, shows: eau vague écume bleu blanc, evokes: sel marée marin vacances}
  vague: {shows: eau mer écume rouleau crête goutte bleu blanc, evokes: surf plage tempête marée}
  île: {is: paysage, also: îlot, shows: mer eau sable palmier plage bleu jaune vert, evokes: trésor naufragé pirate vacances}
  désert: {is: paysage, also: dune, shows: sable soleil cactus jaune orange, evokes: soif mirage oasis caravane}
  forêt: {is: paysage, also: bois, shows: arbre tronc feuille branche sapin buisson vert marron, evokes: loup bûcheron promenade chasse}
  jungle: {is: paysage, shows: arbre liane feuille palmier plante forêt vert, evokes: explorateur tigre aventure moustique}
  rivière: {is: paysage, also: fleuve ruisseau torrent, shows: eau rive berge herbe caillou courant bleu vert, evokes: pêche truite canoë source}
  lac: {is: paysage, also: étang mare, shows: eau rive reflet roseau herbe bleu vert, evokes: pêche baignade pédalo grenouille}
  cascade: {is: paysage, shows: eau chute rocher falaise écume bleu blanc, evokes: bruit randonnée baignade source}
  champ: {is: paysage, also: pré prairie campagne, shows: herbe terre sillon colline vert jaune, evokes: fermier récolte tracteur pique-nique}
  jardin: {is: paysage, also: parc potager, shows: herbe pelouse fleur plante arbre allée vert, evokes: jardinier tondeuse taupe printemps}
  grotte: {also: caverne, shows: roche rocher pierre entrée trou ombre gris noir, evokes: ours préhistoire écho chauve-souris}
  iceberg: {is: paysage, also: banquise glacier, shows: glace eau mer bloc blanc bleu, evokes: naufrage pôle pingouin paquebot}
  rocher: {also: pierre caillou roche galet, shows: minéral bloc fissure relief gris, evokes: montagne escalade ricochet carrière}
  soleil: {is: astre, shows: rayon lumière rond cercle disque jaune orange, evokes: été plage bronzage lunettes}
  lune: {is: astre, shows: croissant cratère satellite lumière jaune blanc gris, evokes: astronaute loup marée sommeil}
  étoile: {is: astre, shows: branche pointe forme lumière jaune doré, evokes: vœu shérif sapin télescope}
  étoile filante: {is: astre, also: comète météorite, shows: étoile traînée queue lumière jaune, evokes: vœu août télescope chance}
  planète: {is: astre, also: Saturne, shows: anneau sphère boule rond bande orange, evokes: fusée extraterrestre télescope orbite}
  Terre: {is: astre, also: monde, shows: planète globe continent océan mer sphère rond bleu vert, evokes: écologie voyage humanité orbite}
  nuage: {is: temps, shows: ciel courbe cumulus blanc gris, evokes: pluie avion coton rêve}
  pluie: {is: temps, also: averse, shows: goutte eau nuage flaque gris bleu, evokes: botte escargot automne imperméable}
  éclair: {is: temps, also: orage foudre, shows: zigzag nuage lumière pointe jaune gris, evokes: tonnerre peur paratonnerre panne}
  arc-en-ciel: {is: temps, shows: arc couleur bande rouge orange jaune vert bleu violet multicolore, evokes: pluie licorne trésor prisme}
  flocon: {is: temps, also: neige, shows: cristal branche étoile glace blanc bleu, evokes: ski Noël luge montagne}
  tornade: {is: temps, also: ouragan cyclone tempête, shows: tourbillon vent spirale poussière entonnoir gris, evokes: catastrophe abri alerte dégât}
  feu: {also: flamme, shows: bûche bois braise fumée étincelle rouge orange jaune, evokes: pompier camping guimauve brûlure}
  goutte: {shows: eau liquide reflet pointe bleu, evokes: pluie robinet soif larme}
  feu d'artifice: {shows: étincelle explosion lumière étoile gerbe ciel multicolore, evokes: juillet foule bruit bal}
  # Vehicles
  voiture: {is: automobile, also: auto automobile bagnole, shows: capot coffre volant siège plaque rouge, evokes: route essence garage permis}
  voiture de course: {is: véhicule, also: bolide kart, shows: voiture roue pneu aileron numéro volant carrosserie rouge, evokes: circuit podium vitesse champion}
  voiture de police: {is: automobile, shows: voiture police gyrophare sirène capot bleu blanc, evokes: voleur poursuite prison amende}
  taxi: {is: automobile, shows: voiture enseigne capot damier coffre jaune, evokes: client aéroport compteur ville}
  camion: {is: automobile, also: camionnette fourgon semi-remorque, shows: cabine remorque calandre essieu volant, evokes: routier autoroute livraison déménagement}
  camion de pompiers: {is: automobile, shows: camion échelle gyrophare tuyau sirène cabine rouge, evokes: incendie caserne secours feu}
  ambulance: {is: automobile, shows: camionnette croix gyrophare sirène blanc rouge bleu, evokes: hôpital accident blessé urgence}
  bus: {is: automobile, also: autobus autocar car, shows: siège volant numéro essuie-glace jaune, evokes: arrêt ticket école voyage}
  camping-car: {is: automobile, also: van, shows: cabine rideau bande volant blanc, evokes: vacances camping voyage route}
  caravane: {is: véhicule, also: roulotte, shows: roue porte fenêtre attelage rideau toit blanc, evokes: camping vacances voiture cirque}
  tracteur: {is: engin-de-chantier, shows: roue pneu volant capot cheminée phare rouge vert, evokes: ferme champ fermier foin}
  pelleteuse: {is: engin-de-chantier, also: bulldozer tractopelle, shows: godet pelle bras chenille vérin jaune, evokes: chantier ouvrier trou travaux}
  grue: {is: engin-de-chantier, shows: crochet câble flèche contrepoids tour poulie jaune, evokes: chantier immeuble ouvrier port}
  char: {is: véhicule, also: tank, shows: canon chenille tourelle blindage roue métal vert kaki, evokes: guerre soldat armée défilé}
  vélo: {is: deux-roues, also: bicyclette bécane tricycle, shows: selle pédale chaîne rayon cadre sonnette, evokes: cycliste casque balade course}
  moto: {is: deux-roues, also: motocyclette, shows: selle moteur phare réservoir rétroviseur échappement, evokes: motard vitesse route essence}
  scooter: {is: deux-roues, also: mobylette, shows: selle phare rétroviseur carrosserie garde-boue, evokes: livreur ville Italie casque}
  trottinette: {is: deux-roues, also: patinette, shows: planche plateau tige roulette tube, evokes: trottoir enfant ville casque}
  train: {is: ferroviaire, also: TGV, shows: wagon locomotive voie voiture nez, evokes: gare billet contrôleur voyage}
  locomotive: {is: ferroviaire, also: loco, shows: cheminée fumée vapeur chaudière bielle noir rouge, evokes: gare charbon western voyage}
  tramway: {is: ferroviaire, also: tram métro, shows: wagon rame câble siège voie, evokes: ticket ville station passager}
  carrosse: {is: véhicule, also: calèche diligence, shows: roue rayon portière fenêtre rideau siège doré, evokes: princesse citrouille bal château}
  traîneau: {is: véhicule, shows: patin siège bois courbe rouge doré, evokes: Noël Laponie hiver grelot}
  téléphérique: {is: véhicule, also: télécabine télésiège, shows: cabine câble vitre fenêtre poulie métal rouge, evokes: ski vertige station vacances}
  bateau: {is: bateau, also: navire chalutier, shows: pont cabine hublot cheminée eau vague, evokes: port capitaine voyage pêche}
  voilier: {is: bateau, also: catamaran, shows: voile mât corde pont drapeau eau blanc, evokes: vent régate port marin}
  paquebot: {is: bateau, also: ferry cargo, shows: navire cheminée hublot pont fumée ancre eau blanc, evokes: croisière iceberg port capitaine}
  bateau pirate: {is: bateau, also: galion, shows: navire voile mât drapeau crâne canon corde bois noir, evokes: trésor île abordage perroquet}
  barque: {is: bateau, also: canot chaloupe, shows: rame banc bois planche eau marron, evokes: pêcheur lac promenade ponton}
  canoë: {is: bateau, also: kayak pirogue, shows: pagaie rame pointe siège eau, evokes: rivière rapide descente vacances}
  sous-marin: {is: bateau, also: submersible, shows: périscope hublot hélice tourelle métal jaune, evokes: profondeur torpille sonar épave}
  avion: {is: aéronef, also: jet aéroplane, shows: aile hublot réacteur moteur dérive blanc, evokes: aéroport voyage hôtesse valise}
  hélicoptère: {is: aéronef, also: hélico, shows: hélice pale rotor patin porte, evokes: secours bruit montagne armée}
  fusée: {is: véhicule, also: navette, shows: hublot aileron flamme feu réacteur pointe métal rouge blanc, evokes: astronaute lune planète orbite}
  soucoupe volante: {is: véhicule, also: ovni, shows: soucoupe vaisseau dôme hublot lumière disque métal gris, evokes: Mars enlèvement mystère planète}
  satellite: {is: objet, shows: panneau antenne parabole engin métal bleu gris, evokes: orbite télévision fusée météo}
  montgolfière: {is: véhicule, also: dirigeable, shows: ballon nacelle panier corde toile rayure osier multicolore, evokes: voyage vent altitude aventure}
  parachute: {is: objet, also: parapente, shows: toile voile corde suspente harnais tissu, evokes: avion vertige atterrissage armée}
  # Buildings and places
  maison: {is: bâtiment, also: maisonnette villa pavillon, shows: habitation cheminée tuile volet vitre poignée rouge, evokes: famille salon déménagement voisin}
  immeuble: {is: bâtiment, also: gratte-ciel building, shows: étage balcon vitre béton tour gris, evokes: ascenseur voisin concierge bureau}
  ville: {is: bâtiment, also: cité, shows: immeuble rue tour maison gratte-ciel ciel, evokes: bruit foule métro maire}
  château: {is: bâtiment, also: forteresse palais, shows: tour donjon créneau rempart drapeau pont-levis pierre gris, evokes: roi princesse chevalier fantôme}
  église: {is: bâtiment, also: cathédrale chapelle, shows: clocher croix cloche vitrail portail pierre, evokes: messe mariage prêtre prière}
  école: {is: bâtiment, also: collège, shows: horloge cour cloche grille vitre, evokes: devoir maîtresse rentrée cantine}
  hôpital: {is: bâtiment, also: clinique, shows: croix étage enseigne vitre blanc rouge, evokes: médecin malade opération infirmière}
  magasin: {is: bâtiment, also: boutique boulangerie épicerie supermarché, shows: vitrine enseigne store auvent commerce, evokes: client caisse argent solde}
  usine: {is: bâtiment, shows: cheminée fumée brique tuyau gris, evokes: ouvrier machine travail grève}
  gare: {is: bâtiment, shows: horloge quai rail train voie panneau, evokes: billet voyage retard contrôleur}
  ferme: {is: bâtiment, also: grange étable écurie, shows: barrière foin bois silo paille rouge, evokes: fermier lait récolte campagne}
  chalet: {is: bâtiment, shows: maison bois balcon cheminée rondin volet neige marron, evokes: ski raclette vacances Suisse}
  cabane: {is: bâtiment, also: hutte case, shows: bois planche échelle abri marron, evokes: enfant secret cachette aventure}
  moulin: {is: bâtiment, shows: aile pale tour pierre bois, evokes: farine meunier vent Hollande}
  phare: {is: bâtiment, shows: tour lumière lanterne rayure rocher balcon rouge blanc, evokes: bateau gardien tempête Bretagne}
  igloo: {shows: abri habitation glace neige bloc dôme entrée blanc, evokes: Inuit pôle phoque traîneau}
  tente: {is: objet, shows: abri toile piquet corde entrée tissu triangle, evokes: camping vacances duvet randonnée}
  tipi: {also: wigwam, shows: tente toile perche bâton motif entrée cône beige, evokes: bison tribu prairie Amérique}
  cirque: {also: chapiteau, shows: tente toile rayure drapeau fanion entrée rouge blanc, evokes: clown acrobate lion jongleur}
  niche: {is: objet, shows: abri toit bois planche entrée rouge, evokes: laisse jardin garde aboiement}
  pont: {also: viaduc passerelle, shows: construction arche pilier tablier rambarde pierre eau rivière, evokes: traversée péage Avignon péniche}
  puits: {shows: pierre margelle seau corde poulie manivelle toit, evokes: vœu soif source profondeur}
  fontaine: {shows: eau jet bassin vasque pierre bleu gris, evokes: place pièce vœu village}
  piscine: {shows: eau bassin échelle plongeoir carrelage bord bleu, evokes: maillot été chlore vacances}
  route: {also: rue autoroute, shows: goudron bitume ligne bande virage gris blanc, evokes: voyage péage embouteillage carte}
  tour Eiffel: {is: monument, shows: tour fer métal étage pilier arche antenne pointe poutre, evokes: Paris France touriste Seine}
  arc de triomphe: {is: monument, shows: arc arche pierre pilier sculpture voûte beige, evokes: Paris Napoléon défilé avenue}
  tour de Pise: {is: monument, shows: tour colonne arcade étage marbre penché blanc, evokes: Italie touriste photo Toscane}
  statue de la Liberté: {is: monument, shows: statue femme torche flamme couronne robe livre socle bras vert, evokes: Amérique touriste île immigrant}
  pyramide: {is: monument, shows: triangle pierre bloc pointe sable désert jaune, evokes: Égypte pharaon momie Nil}
  sphinx: {is: monument, shows: statue lion tête visage patte coiffe pierre sable, evokes: Égypte énigme pharaon Nil}
  Colisée: {is: monument, also: arène amphithéâtre, shows: arcade arche pierre ruine étage beige, evokes: Rome gladiateur Italie lion}
  temple: {is: monument, also: Parthénon, shows: colonne fronton marche pierre marbre blanc, evokes: Grèce dieu antiquité prière}
  statue: {also: sculpture buste, shows: socle pierre marbre tête visage corps gris, evokes: musée sculpteur place pigeon}
  manège: {also: carrousel, shows: cheval barre toit plateau lumière attraction multicolore, evokes: foire ticket musique pompon}
  grande roue: {shows: roue nacelle cabine rayon manège attraction cercle métal, evokes: foire vertige ticket panorama}
  feu tricolore: {is: objet, shows: feu poteau lumière signal rond rouge orange vert, evokes: voiture carrefour piéton code}
  panneau: {is: objet, also: pancarte stop, shows: poteau signal symbole métal rouge blanc, evokes: code voiture permis danger}
  lampadaire: {is: objet, also: réverbère, shows: poteau lampe lanterne lumière ampoule métal, evokes: rue nuit trottoir ville}
  barrière: {also: clôture portail, shows: bois planche piquet poteau clou blanc, evokes: jardin voisin pré troupeau}
  boîte aux lettres: {is: objet, shows: boîte fente porte serrure lettre métal jaune, evokes: facteur timbre adresse facture}
  éolienne: {shows: pale hélice mât rotor machine blanc, evokes: vent électricité énergie écologie}
  # The house
  chaise: {is: siège, shows: dossier barreau bois marron paille, evokes: table repas classe cuisine}
  fauteuil: {is: siège, shows: dossier accoudoir coussin tissu bras, evokes: salon lecture sieste télévision}
  canapé: {is: siège, also: sofa divan, shows: dossier accoudoir coussin tissu couture, evokes: salon télévision sieste film}
  tabouret: {is: siège, shows: barreau bois rond marron plateau, evokes: bar piano cuisine comptoir}
  banc: {is: siège, shows: dossier planche latte bois métal, evokes: parc pigeon amoureux repos}
  trône: {is: siège, shows: fauteuil dossier accoudoir velours coussin or rouge, evokes: roi reine château pouvoir}
  chaise longue: {is: siège, also: transat, shows: chaise toile rayure bois dossier, evokes: plage sieste soleil vacances}
  hamac: {is: objet, shows: toile corde filet tissu rayure, evokes: sieste vacances été paresse}
  table: {is: meuble, shows: pied plateau bois coin rectangle marron, evokes: repas chaise famille cuisine}
  bureau: {is: meuble, also: pupitre, shows: table tiroir pied plateau poignée bois, evokes: travail devoir école patron}
  lit: {is: meuble, also: plumard, shows: matelas oreiller couette couverture drap pied sommier bois, evokes: sommeil rêve nuit chambre}
  berceau: {is: meuble, also: couffin, shows: lit barreau couverture oreiller voile bois, evokes: berceuse naissance sommeil maman}
  armoire: {is: meuble, also: placard penderie buffet, shows: porte poignée pied tiroir bois marron, evokes: vêtement cintre chambre linge}
  commode: {is: meuble, shows: tiroir poignée bouton pied bois marron, evokes: chambre linge chaussette rangement}
  bibliothèque: {is: meuble, also: étagère, shows: livre planche rayon bois marron, evokes: lecture silence histoire salon}
  porte: {is: objet, shows: poignée serrure gond cadre bois rectangle, evokes: clé sonnette visite maison}
  fenêtre: {is: objet, shows: vitre carreau cadre rideau volet poignée verre, evokes: vue maison air chambre}
  escalier: {shows: marche rampe barreau contremarche bois, evokes: étage ascenseur cave chute}
  cheminée: {shows: feu flamme bûche brique pierre foyer bois, evokes: hiver Noël ramoneur salon}
  lampe: {is: objet, shows: abat-jour pied ampoule lumière fil interrupteur jaune, evokes: nuit lecture chambre électricité}
  lampe de poche: {is: objet, also: torche, shows: lampe faisceau lumière bouton manche ampoule, evokes: nuit panne camping grotte}
  ampoule: {is: objet, shows: verre filament culot lumière métal jaune, evokes: idée électricité interrupteur plafond}
  bougie: {is: objet, also: chandelle cierge chandelier, shows: flamme mèche cire feu lumière bougeoir jaune, evokes: anniversaire panne église allumette}
  lanterne: {is: objet, also: lampion, shows: lampe lumière flamme anse verre métal, evokes: nuit camping mine fête}
  allumette: {is: objet, shows: bois bâtonnet flamme feu bout boîte rouge, evokes: bougie cheminée incendie briquet}
  miroir: {is: objet, shows: cadre reflet verre glace ovale brillant, evokes: beauté maquillage coiffure malheur}
  tableau: {is: objet, also: toile peinture, shows: cadre paysage image art couleur rectangle, evokes: musée peintre exposition enchère}
  tapis: {is: objet, also: paillasson, shows: frange motif laine tissu rectangle rouge, evokes: salon aspirateur Orient poussière}
  coussin: {is: objet, also: oreiller polochon, shows: tissu taie couture coin pli, evokes: sommeil plume canapé bataille}
  vase: {is: récipient, also: amphore, shows: col motif céramique porcelaine fleur, evokes: fleuriste salon potier antiquaire}
  horloge: {is: objet, also: pendule, shows: cadran aiguille chiffre heure rond cercle, evokes: retard minuit gare horloger}
  réveil: {is: objet, also: réveille-matin, shows: cadran aiguille chiffre heure cloche pied rond, evokes: matin sommeil école retard}
  sablier: {is: objet, shows: sable verre bois grain socle, evokes: attente minute œuf patience}
  clé: {is: objet, also: clef, shows: anneau dent tige trou métal doré, evokes: porte serrure coffre voiture}
  cadenas: {is: objet, shows: serrure anse trou métal acier doré, evokes: vélo secret casier voleur}
  poubelle: {is: récipient, also: corbeille, shows: couvercle poignée sac déchet plastique gris vert, evokes: éboueur odeur recyclage rat}
  balai: {is: objet, shows: manche brosse poil paille bois, evokes: sorcière ménage poussière sol}
  seau: {is: récipient, shows: anse poignée plastique métal eau, evokes: plage ménage puits serpillière}
  éponge: {is: objet, shows: trou mousse bulle rectangle jaune vert, evokes: vaisselle évier ménage bain}
  cintre: {is: objet, shows: crochet barre triangle bois métal, evokes: armoire chemise penderie pressing}
  pince à linge: {is: objet, shows: pince ressort bois métal beige, evokes: lessive corde drap vent}
  cage: {is: objet, shows: barreau porte perchoir anneau métal, evokes: prison liberté zoo graine}
  aquarium: {is: récipient, also: bocal, shows: eau verre poisson algue bulle gravier bleu, evokes: chat salon épuisette animalerie}
  baignoire: {is: récipient, also: bain, shows: robinet pied eau mousse bulle émail blanc, evokes: serviette shampoing détente peignoir}
  douche: {is: objet, shows: pommeau tuyau eau goutte jet robinet, evokes: savon shampoing serviette matin}
  lavabo: {is: objet, also: évier, shows: robinet vasque tuyau bonde céramique blanc, evokes: savon toilette vaisselle plombier}
  robinet: {is: objet, shows: eau goutte tuyau poignée bec métal gris, evokes: plombier fuite soif baignoire}
  toilettes: {is: objet, also: WC cabinets, shows: cuvette lunette couvercle chasse réservoir blanc, evokes: pipi besoin plombier odeur}
  savon: {is: objet, also: savonnette, shows: bulle mousse pain rectangle rose, evokes: bain main Marseille parfum}
  brosse à dents: {is: objet, shows: brosse manche poil dentifrice plastique, evokes: dentiste carie lavabo sourire}
  peigne: {is: objet, shows: dent manche plastique rangée noir, evokes: cheveu coiffeur nœud pou}
  brosse: {is: objet, shows: manche poil picot bois poignée, evokes: cheveu coiffeur miroir nœud}
  rasoir: {is: objet, shows: lame manche tête métal plastique, evokes: barbe mousse barbier coupure}
  serviette: {is: objet, also: torchon, shows: tissu linge rayure pli coton rectangle, evokes: bain plage douche piscine}
  parfum: {is: objet, shows: flacon bouchon vaporisateur verre liquide étiquette, evokes: odeur fleur cadeau luxe}
  rouge à lèvres: {is: objet, shows: maquillage tube bâton capuchon rouge doré, evokes: bouche baiser miroir beauté}
  biberon: {is: récipient, also: bibi, shows: tétine lait graduation bouteille plastique blanc, evokes: bébé maman nuit bavoir}
  poussette: {is: objet, also: landau, shows: roue capote poignée nacelle tissu, evokes: promenade parc maman naissance}
  # Appliances
  réfrigérateur: {is: électroménager, also: frigo frigidaire congélateur, shows: porte poignée aimant rectangle blanc, evokes: froid cuisine glaçon yaourt}
  four: {is: électroménager, also: gazinière micro-ondes, shows: porte vitre poignée grille plaque, evokes: gâteau cuisine rôti chaleur}
  machine à laver: {is: électroménager, also: lave-linge, shows: hublot tambour linge porte rond blanc, evokes: lessive tache laverie chaussette}
  aspirateur: {is: électroménager, also: aspi, shows: tuyau brosse roue fil manche tube, evokes: ménage poussière tapis bruit}
  fer à repasser: {is: électroménager, also: fer, shows: semelle poignée fil vapeur pointe, evokes: chemise pli linge brûlure}
  grille-pain: {is: électroménager, also: toaster, shows: fente tartine pain levier fil gris, evokes: matin beurre confiture cuisine}
  mixeur: {is: électroménager, also: blender batteur, shows: bol couvercle lame socle poignée, evokes: soupe jus cuisine recette}
  cafetière: {is: électroménager, shows: verseuse anse bec couvercle café filtre, evokes: matin sucre pause croissant}
  sèche-cheveux: {is: électroménager, also: séchoir, shows: poignée fil embout grille prise, evokes: coiffeur cheveu douche bruit}
  ventilateur: {is: électroménager, also: ventilo, shows: pale hélice grille pied socle rond, evokes: été canicule vent fraîcheur}
  machine à coudre: {is: appareil, shows: aiguille fil bobine volant tissu, evokes: couturière robe ourlet mode}
  télévision: {is: appareil, also: télé téléviseur, shows: écran pied antenne image rectangle noir, evokes: film canapé journal publicité}
  télécommande: {is: appareil, also: zappette, shows: touche chiffre boîtier rectangle noir, evokes: télévision pile canapé chaîne}
  ordinateur: {is: appareil, also: ordi PC, shows: écran clavier touche souris rectangle gris, evokes: internet travail bureau virus}
  téléphone: {is: appareil, also: portable smartphone, shows: écran touche chiffre combiné rectangle noir, evokes: appel message sonnerie conversation}
  appareil photo: {is: appareil, shows: objectif flash viseur lentille boîtier noir, evokes: photographe souvenir touriste album}
  caméra: {is: appareil, also: caméscope, shows: objectif bobine viseur trépied lentille noir, evokes: film cinéma acteur tournage}
  radio: {is: appareil, also: transistor poste, shows: antenne haut-parleur poignée cadran grille, evokes: chanson information onde animateur}
  casque audio: {is: appareil, also: écouteur, shows: casque arceau coussinet fil noir, evokes: musique oreille chanson studio}
  micro: {is: appareil, also: microphone, shows: grille manche fil boule noir gris, evokes: chanteur concert karaoké voix}
  manette: {is: appareil, also: console joystick, shows: croix touche poignée fil jeu, evokes: télévision joueur score niveau}
  calculatrice: {is: appareil, also: calculette, shows: touche chiffre écran signe rectangle, evokes: mathématiques école comptable devoir}
  pile: {is: objet, shows: cylindre borne plus moins métal, evokes: électricité jouet télécommande énergie}
  # The kitchen
  assiette: {is: récipient, shows: vaisselle porcelaine rond cercle blanc, evokes: repas table restaurant cuisine}
  bol: {is: récipient, also: saladier, shows: vaisselle céramique faïence rond motif, evokes: céréale soupe matin lait}
  tasse: {is: récipient, also: mug, shows: vaisselle anse soucoupe porcelaine blanc, evokes: sucre matin pause biscuit}
  verre: {is: récipient, also: gobelet, shows: vaisselle eau reflet liquide transparent, evokes: soif table apéritif carafe}
  bouteille: {is: récipient, also: gourde, shows: bouchon goulot étiquette verre liquide vert, evokes: soif cave message recyclage}
  carafe: {is: récipient, also: pichet cruche broc, shows: anse bec eau verre transparent, evokes: table soif cantine repas}
  théière: {is: récipient, also: bouilloire, shows: anse bec couvercle vapeur porcelaine, evokes: Angleterre goûter biscuit infusion}
  casserole: {is: récipient ustensile, shows: manche queue couvercle métal inox gris, evokes: cuisine pâte sauce cuisinier}
  poêle: {is: récipient ustensile, shows: manche queue métal rond noir, evokes: crêpe omelette huile cuisine}
  marmite: {is: récipient ustensile, also: chaudron faitout, shows: anse couvercle poignée vapeur fonte métal noir, evokes: sorcière potion ragoût cuisine}
  passoire: {is: récipient ustensile, shows: trou poignée métal inox gris, evokes: pâte eau évier cuisine}
  fourchette: {is: ustensile, shows: couvert dent pic manche métal gris argenté, evokes: repas assiette couteau table}
  couteau: {is: ustensile, also: canif, shows: couvert lame manche pointe tranchant métal gris, evokes: viande pain boucher coupure}
  cuillère: {is: ustensile, also: cuiller louche, shows: couvert manche creux ovale métal gris, evokes: soupe yaourt sirop dessert}
  fouet: {is: ustensile, shows: manche fil boucle métal inox, evokes: œuf crème gâteau mayonnaise}
  rouleau à pâtisserie: {is: ustensile, also: rouleau, shows: poignée cylindre bois beige manche, evokes: tarte farine pâtissier cuisine}
  tire-bouchon: {is: ustensile, shows: spirale vrille poignée pointe métal bois, evokes: vin bouteille cave cochon}
  salière: {is: ustensile, also: sel poivrière, shows: trou bouchon verre grain blanc, evokes: poivre table mer goût}
  balance: {is: objet, shows: plateau aiguille poids socle métal, evokes: justice régime kilo marché}
  barbecue: {is: objet, also: gril, shows: grille pied charbon braise fumée saucisse noir, evokes: été jardin ami terrasse}
  boîte de conserve: {is: récipient, also: conserve, shows: boîte étiquette couvercle cylindre métal, evokes: ouvre-boîte sardine placard supermarché}
  panier: {is: récipient, shows: anse osier tressage paille marron, evokes: marché pique-nique cueillette chaperon}
  tonneau: {is: récipient, also: baril fût barrique, shows: bois planche cercle métal marron, evokes: vin cave pirate rhum}
  carton: {is: récipient, also: boîte colis caisse, shows: rabat scotch cube étiquette marron, evokes: déménagement livraison facteur grenier}
  chariot: {is: objet, also: caddie, shows: roue grille poignée panier métal, evokes: supermarché course jeton parking}
  # Tools
  marteau: {is: outil, also: maillet, shows: tête panne bois gris marron, evokes: clou bricolage doigt chantier}
  tournevis: {is: outil, shows: tige pointe embout plastique rouge, evokes: vis bricolage meuble électricien}
  scie: {is: outil, shows: lame dent bois gris tranchant, evokes: planche menuisier sciure bricolage}
  pince: {is: outil, also: tenaille, shows: mâchoire branche axe rouge gris, evokes: clou bricolage électricien fil}
  clé à molette: {is: outil, shows: clé molette mâchoire trou gris, evokes: boulon plombier mécanicien garage}
  perceuse: {is: outil, also: visseuse, shows: mèche foret gâchette fil machine plastique, evokes: trou mur bruit bricolage}
  hache: {is: outil, also: hachette, shows: lame tranchant bois gris marron, evokes: bûcheron arbre forêt viking}
  pelle: {is: outil, also: bêche, shows: lame bois plaque gris marron, evokes: trou jardin sable trésor}
  pioche: {is: outil, shows: pic pointe bois gris marron, evokes: mine charbon or chantier}
  râteau: {is: outil, also: fourche, shows: dent bois pointe peigne marron, evokes: feuille jardin automne foin}
  clou: {is: objet, also: vis boulon, shows: tête pointe tige métal acier gris, evokes: marteau planche mur bricolage}
  échelle: {is: objet, also: escabeau, shows: barreau échelon montant marche bois, evokes: toit pompier vertige peintre}
  brouette: {is: outil, shows: roue bac pied brancard vert, evokes: jardin chantier maçon fumier}
  arrosoir: {is: récipient, shows: anse bec pomme eau goutte vert, evokes: jardin potager jardinier été}
  tondeuse: {is: appareil, shows: roue moteur guidon bac poignée, evokes: jardin dimanche bruit voisin}
  pinceau: {is: outil, shows: poil peinture bois virole pointe, evokes: peintre tableau atelier mur}
  palette: {is: objet, shows: peinture couleur tache trou pinceau bois multicolore, evokes: peintre tableau atelier musée}
  corde: {is: objet, also: ficelle lasso, shows: nœud boucle fibre brin beige, evokes: marin escalade cow-boy bateau}
  chaîne: {is: objet, shows: maillon anneau métal fer gris, evokes: prisonnier vélo cadenas fantôme}
  aimant: {is: objet, shows: pôle métal fer courbe rouge gris, evokes: boussole réfrigérateur physique nord}
  ancre: {is: objet, shows: anneau chaîne pointe crochet métal fer gris, evokes: bateau port marin tatouage}
  extincteur: {is: objet, shows: bouteille tuyau poignée goupille étiquette métal rouge, evokes: incendie pompier feu sécurité}
  pelote: {is: objet, also: laine tricot, shows: fil boule aiguille brin rond, evokes: chat pull grand-mère mouton}
  aiguille: {is: objet, also: épingle, shows: chas fil pointe métal gris, evokes: couture bouton piqûre foin}
  loupe: {is: objet, shows: verre lentille manche rond cercle, evokes: détective indice enquête timbre}
  jumelles: {is: objet, shows: lentille verre molette tube lanière noir, evokes: oiseau espion safari horizon}
  télescope: {is: objet, also: longue-vue, shows: tube lentille trépied oculaire métal, evokes: étoile planète astronome nuit}
  microscope: {is: objet, shows: oculaire objectif lentille tube socle molette métal, evokes: microbe laboratoire savant cellule}
  boussole: {is: objet, shows: aiguille cadran nord lettre flèche rond rouge, evokes: explorateur randonnée carte marin}
  thermomètre: {is: objet, shows: graduation chiffre tube mercure verre rouge, evokes: fièvre météo canicule médecin}
  seringue: {is: objet, also: piqûre, shows: aiguille piston graduation tube liquide, evokes: vaccin infirmière hôpital peur}
  pansement: {is: objet, also: sparadrap, shows: compresse bande trou adhésif beige, evokes: blessure genou sang pharmacie}
  médicament: {is: objet, also: pilule gélule comprimé cachet, shows: capsule boîte plaquette blanc rouge, evokes: maladie pharmacie médecin ordonnance}
  # School and paper
  livre: {is: objet, also: bouquin roman dictionnaire album, shows: page couverture papier titre texte reliure rectangle, evokes: bibliothèque auteur école conte}
  cahier: {is: fourniture, also: carnet, shows: page papier ligne spirale couverture étiquette, evokes: école devoir dictée élève}
  crayon: {is: fourniture, shows: mine pointe bois gomme jaune, evokes: dessin école trousse taille-crayon}
  stylo: {is: fourniture, also: feutre, shows: capuchon pointe bille encre plastique bleu, evokes: lettre signature école trousse}
  gomme: {is: fourniture, shows: caoutchouc bloc rectangle rose bleu, evokes: erreur crayon trousse école}
  règle: {is: fourniture, also: équerre, shows: graduation chiffre trait centimètre plastique, evokes: géométrie école trousse cahier}
  ciseaux: {is: fourniture, also: ciseau, shows: outil lame anneau vis pointe métal, evokes: papier coiffeur couture découpage}
  trousse: {is: fourniture, shows: fermeture crayon stylo tissu couture, evokes: école cartable rentrée élève}
  cartable: {is: bagage, shows: sac bretelle boucle rabat poche cuir, evokes: école rentrée devoir élève}
  globe: {is: objet, also: mappemonde, shows: terre continent océan carte pied sphère rond bleu vert, evokes: géographie voyage classe explorateur}
  carte au trésor: {is: objet, also: carte plan parchemin, shows: papier croix chemin île pointillé beige, evokes: pirate coffre aventure pelle}
  enveloppe: {is: objet, also: lettre courrier, shows: papier timbre rabat adresse rectangle blanc, evokes: facteur poste nouvelle facture}
  journal: {is: objet, also: magazine, shows: papier page titre article photo texte noir blanc, evokes: journaliste kiosque matin café}
  calendrier: {is: objet, also: agenda, shows: page chiffre date mois jour case papier, evokes: anniversaire vacances rendez-vous facteur}
  billet: {is: objet, also: argent, shows: papier monnaie chiffre euro rectangle vert, evokes: banque richesse salaire achat}
  pièce: {is: objet, also: monnaie sou, shows: argent métal chiffre rond or doré, evokes: tirelire banque trésor achat}
  tirelire: {is: objet, shows: cochon fente pièce groin oreille patte rose, evokes: économie banque richesse marteau}
  coffre: {is: récipient, also: trésor malle, shows: bois serrure couvercle or pièce bijou ferrure, evokes: pirate île carte grenier}
  cadeau: {is: objet, also: paquet, shows: ruban nœud papier boîte emballage cube rouge, evokes: Noël anniversaire surprise sapin}
  drapeau: {is: objet, also: fanion étendard, shows: mât tissu bande hampe couleur rectangle, evokes: pays hymne défilé frontière}
  # Clothes and what is worn
  tee-shirt: {is: haut, also: t-shirt maillot polo, shows: coton ourlet motif blanc bord, evokes: été sport lessive short}
  chemise: {is: haut, also: chemisier, shows: bouton poche poignet coton blanc bleu, evokes: cravate bureau repassage cintre}
  pull: {is: haut, also: pull-over chandail gilet sweat, shows: laine maille motif poignet côte, evokes: hiver mouton froid grand-mère}
  manteau: {is: haut, also: veste blouson anorak imperméable doudoune, shows: bouton poche capuche fermeture revers, evokes: hiver froid pluie portemanteau}
  pantalon: {is: vêtement, also: jean, shows: jambe poche ceinture braguette bouton bleu, evokes: bretelle lessive taille cintre}
  short: {is: vêtement, also: bermuda caleçon, shows: poche jambe ceinture cordon ourlet, evokes: été sport plage football}
  robe: {is: vêtement, shows: jupe bretelle ceinture volant encolure taille, evokes: bal princesse mariage mode}
  jupe: {is: vêtement, also: tutu kilt, shows: ceinture taille volant ourlet motif, evokes: fille danse été collant}
  pyjama: {is: haut, shows: pantalon rayure bouton poche coton, evokes: nuit lit sommeil doudou}
  maillot de bain: {is: vêtement, also: bikini, shows: maillot bretelle culotte élastique motif, evokes: piscine plage été bronzage}
  chaussette: {is: vêtement, also: socquette, shows: talon pointe rayure laine paire, evokes: pied chaussure odeur lessive}
  gant: {is: vêtement, also: moufle mitaine, shows: doigt pouce poignet laine paire, evokes: hiver froid neige ski}
  écharpe: {is: vêtement, also: foulard cache-nez, shows: laine frange rayure maille rouge, evokes: hiver cou froid rhume}
  cravate: {is: vêtement, shows: nœud rayure pointe soie accessoire, evokes: bureau costume patron mariage}
  nœud papillon: {is: vêtement, also: nœud, shows: ruban boucle soie accessoire noir, evokes: smoking clown serveur gala}
  ceinture: {is: objet, shows: boucle trou cuir lanière métal marron, evokes: pantalon taille judo sécurité}
  chaussure: {is: chaussure, also: soulier godasse mocassin, shows: lacet cuir languette œillet marron, evokes: pied cordonnier cirage marche}
  basket: {is: chaussure, also: tennis, shows: lacet languette bande caoutchouc œillet blanc, evokes: course pied gymnase jogging}
  botte: {is: chaussure, also: bottine, shows: tige caoutchouc cuir paire reflet, evokes: pluie flaque boue jardin}
  escarpin: {is: chaussure, shows: aiguille cuir cambrure rouge brillant, evokes: soirée femme mode bal}
  sandale: {is: chaussure, also: tong claquette, shows: lanière bride boucle paire cuir, evokes: été plage orteil vacances}
  pantoufle: {is: chaussure, also: chausson charentaise, shows: tissu fourrure pompon paire laine, evokes: maison soir canapé pyjama}
  chapeau: {is: coiffe, also: haut-de-forme sombrero, shows: ruban calotte feutre bande noir marron, evokes: tête soleil magicien salut}
  casquette: {is: coiffe, shows: visière bouton tissu couture logo, evokes: soleil tête baseball été}
  bonnet: {is: coiffe, also: tuque, shows: pompon laine revers maille rayure, evokes: hiver ski froid neige}
  casque: {is: objet, shows: visière sangle coque protection plastique, evokes: moto vélo chantier accident}
  couronne: {is: bijou, also: diadème, shows: pointe pierre joyau rubis diamant jaune, evokes: roi reine galette trône}
  bague: {is: bijou, also: alliance, shows: anneau diamant pierre rond cercle, evokes: mariage doigt fiançailles bijoutier}
  collier: {is: bijou, also: bracelet, shows: perle chaîne pendentif fermoir pierre, evokes: cou cadeau bijoutier soirée}
  diamant: {is: objet, also: joyau, shows: pierre bijou facette cristal éclat pointe brillant bleu, evokes: richesse mine voleur mariage}
  montre: {is: objet, also: chronomètre, shows: bracelet cadran aiguille chiffre heure boucle rond, evokes: poignet retard Suisse rendez-vous}
  lunettes: {is: objet, shows: verre monture branche accessoire reflet noir, evokes: œil opticien vue lecture}
  masque: {is: objet, shows: trou œil élastique ruban plume déguisement, evokes: carnaval Venise bal théâtre}
  parapluie: {is: objet, also: pébroc ombrelle, shows: toile manche poignée baleine pointe tissu, evokes: averse automne vent Angleterre}
  parasol: {is: objet, shows: toile pied mât rayure tissu, evokes: plage terrasse été vacances}
  éventail: {is: objet, shows: pli papier motif baguette bois, evokes: Espagne chaleur flamenco vent}
  sac à main: {is: bagage, also: sac sacoche, shows: anse cuir fermoir bandoulière rabat, evokes: portefeuille dame mode clé}
  sac à dos: {is: bagage, shows: sac bretelle poche sangle tissu boucle, evokes: randonnée école voyage camping}
  valise: {is: bagage, also: mallette, shows: roulette étiquette serrure sangle cuir rectangle, evokes: voyage aéroport vacances hôtel}
  # Instruments
  guitare: {is: instrument-à-cordes, also: gratte ukulélé banjo, shows: rosace trou frette clé courbe, evokes: rock concert Espagne chanteur}
  violon: {is: instrument-à-cordes, also: violoncelle contrebasse, shows: archet ouïe volute mentonnière courbe, evokes: orchestre concert partition luthier}
  harpe: {is: instrument, also: lyre, shows: corde colonne cadre socle bois doré, evokes: ange orchestre concert Irlande}
  piano: {is: instrument, also: synthétiseur, shows: touche clavier pédale pied couvercle noir blanc, evokes: concert pianiste solfège Mozart}
  accordéon: {is: instrument, shows: soufflet touche bouton clavier bretelle pli rouge, evokes: bal musette valse guinguette}
  trompette: {is: cuivre, also: clairon trombone tuba cor, shows: piston bouton coulisse courbe or, evokes: fanfare jazz orchestre souffle}
  saxophone: {is: cuivre, also: saxo, shows: clé bec touche anche courbe, evokes: jazz concert blues souffle}
  flûte: {is: instrument, also: pipeau clarinette, shows: trou bec tube embouchure bois, evokes: école berger souffle orchestre}
  tambour: {is: instrument, also: tambourin djembé tam-tam, shows: percussion baguette peau caisse cylindre corde rouge, evokes: fanfare défilé rythme soldat}
  batterie: {is: instrument, shows: percussion tambour cymbale caisse baguette pédale pied métal, evokes: rock concert rythme bruit}
  xylophone: {is: instrument, shows: percussion lame baguette maillet bois multicolore, evokes: enfant mélodie orchestre gamme}
  maracas: {is: instrument, shows: percussion manche boule motif bois paire, evokes: Mexique samba rythme fête}
  cloche: {is: objet, also: clochette grelot, shows: battant anse métal bronze doré, evokes: église Pâques vache récréation}
  sifflet: {is: objet, shows: bec trou cordon anneau métal, evokes: arbitre policier match gare}
  note de musique: {also: note, shows: musique symbole croche hampe rond noir, evokes: chanson solfège piano mélodie}
  # Toys, games and sports
  ours en peluche: {is: jouet, also: nounours peluche doudou, shows: ours tête oreille œil museau patte ventre nœud poil marron, evokes: câlin lit enfant sommeil}
  poupée: {is: jouet, also: poupon, shows: robe cheveu tête visage œil bras jambe nœud, evokes: enfant dînette poussette chambre}
  marionnette: {is: jouet, also: pantin, shows: fil bois tête bras jambe visage croix, evokes: théâtre spectacle Guignol enfant}
  ballon de baudruche: {is: jouet, also: baudruche, shows: ballon ficelle nœud reflet ovale rouge, evokes: anniversaire fête hélium épingle}
  cerf-volant: {is: jouet, shows: ficelle fil losange queue ruban toile multicolore, evokes: vent plage enfant vacances}
  toupie: {is: jouet, shows: pointe tige rayure cône bois, evokes: vertige enfant récréation équilibre}
  yo-yo: {is: jouet, also: yoyo, shows: ficelle fil disque boucle rond, evokes: doigt récréation figure enfant}
  cube: {is: jouet, shows: carré face lettre arête bois bloc, evokes: bébé tour crèche géométrie}
  puzzle: {is: jouet, shows: pièce encoche carton morceau image, evokes: patience boîte énigme dimanche}
  dé: {is: jouet, shows: cube point face carré blanc noir, evokes: hasard casino chance pion}
  domino: {is: jouet, shows: point trait rectangle blanc noir, evokes: chute partie table grand-père}
  carte à jouer: {is: jouet, shows: carte cœur pique carreau trèfle as chiffre rouge noir, evokes: poker belote casino magicien}
  échecs: {is: jouet, also: échiquier damier, shows: pion case roi tour cavalier plateau noir blanc, evokes: stratégie tournoi réflexion champion}
  bille: {is: jouet, also: calot, shows: verre boule sphère reflet rond, evokes: récréation cour poche enfant}
  cheval à bascule: {is: jouet, shows: cheval bascule selle crinière tête queue bois, evokes: enfant chambre Noël grenier}
  balançoire: {is: jouet, also: escarpolette, shows: corde siège planche portique chaîne bois, evokes: parc jardin récréation élan}
  toboggan: {is: jouet, also: glissoire, shows: échelle marche pente rampe plastique, evokes: parc piscine récréation enfant}
  château de sable: {shows: château sable tour créneau drapeau coquillage jaune, evokes: vacances marée enfant été}
  corde à sauter: {is: jouet, shows: corde poignée boucle manche bois, evokes: récréation boxeur comptine saut}
  bouée: {is: objet, shows: anneau trou rond cercle rayure rouge blanc, evokes: piscine naufrage sauveteur plage}
  ballon: {is: balle, also: football foot, shows: cuir couture hexagone pentagone noir blanc, evokes: but match stade équipe}
  ballon de basket: {is: balle, also: basket-ball basketball, shows: ligne trait caoutchouc orange noir, evokes: match gymnase équipe Amérique}
  ballon de rugby: {is: sport, also: rugby, shows: ballon ovale couture lacet cuir marron, evokes: essai mêlée match stade}
  balle: {is: balle, shows: ligne courbe feutre jaune blanc, evokes: raquette chien filet match}
  raquette: {is: sport, also: badminton ping-pong, shows: manche cordage corde cadre poignée ovale balle, evokes: filet match court tournoi}
  quille: {is: sport, also: bowling, shows: boule bande col blanc rouge, evokes: piste score soirée strike}
  golf: {is: sport, shows: club balle drapeau trou herbe vert blanc, evokes: parcours voiturette tournoi champion}
  ski: {is: sport, shows: bâton fixation spatule paire planche, evokes: montagne chalet hiver télésiège}
  luge: {is: sport, shows: patin bois latte corde siège, evokes: hiver montagne descente enfant}
  patin à glace: {is: chaussure, also: patin, shows: lame lacet bottine métal blanc, evokes: patinoire hiver hockey chute}
  roller: {is: chaussure, shows: patin roue roulette lacet frein boucle, evokes: trottoir casque chute vitesse}
  skateboard: {is: sport, also: skate, shows: planche roue roulette essieu bois, evokes: rampe figure adolescent rue}
  planche de surf: {is: sport, also: surf, shows: planche aileron pointe bande motif, evokes: plage océan Hawaï vacances}
  gant de boxe: {is: sport, also: boxe, shows: gant pouce lacet cuir paire rouge, evokes: ring combat champion arbitre}
  haltère: {is: sport, shows: barre poids disque fonte métal noir, evokes: muscle force gymnase sueur}
  canne à pêche: {is: sport, shows: canne fil ligne hameçon moulinet bouchon, evokes: rivière pêcheur patience barque}
  cible: {is: sport, also: fléchette, shows: cercle rond centre anneau flèche rouge blanc, evokes: archer score précision bar}
  coupe: {is: objet, also: trophée, shows: anse socle pied métal or doré récompense, evokes: victoire champion finale podium}
  médaille: {is: objet, shows: ruban rond or métal chiffre doré récompense, evokes: podium champion course victoire}
  arc: {is: arme, shows: flèche corde bois pointe plume courbe, evokes: archer cible chasse Cupidon}
  épée: {is: arme, also: sabre glaive poignard, shows: lame poignée garde pommeau pointe métal gris, evokes: chevalier duel mousquetaire escrime}
  bouclier: {is: arme, also: écu, shows: blason emblème métal bordure bois, evokes: chevalier bataille gaulois défense}
  pistolet: {is: arme, also: revolver fusil, shows: canon crosse gâchette barillet métal noir, evokes: policier cow-boy bandit duel}
  canon: {is: arme, shows: roue boulet tube mèche métal noir, evokes: guerre pirate bataille forteresse}
  bombe: {is: arme, also: dynamite, shows: mèche étincelle boule rond noir, evokes: guerre danger bruit démineur}
  baguette magique: {is: objet, shows: baguette étoile étincelle bâton paillette, evokes: fée magicien sortilège vœu}
  fer à cheval: {is: objet, shows: fer trou métal courbe gris, evokes: chance sabot forgeron écurie}
