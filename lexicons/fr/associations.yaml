# What each French password brings to mind, for the bots; model-labelled. No word is of its
# password's family. The first two give the password away, and are used only as a last resort.
version: 1
associations:
  mer: océan plage vague sel bateau poisson bleu horizon algue
  fleur: pétale bouquet rose parfum abeille vase printemps tulipe jardin
  dent: carie molaire sourire mordre bouche brosse ivoire mâchoire souris
  terre: planète globe sol boue monde ver champ argile lune
  chaise: siège asseoir dossier table fauteuil tabouret meuble pied paille
  clé: serrure trousseau porte ouvrir cadenas coffre poche solution gardien
  chat: miauler félin souris moustache griffe ronronner litière chien lait
  port: quai dock bateau ancre phare marin Marseille grue escale
  marteau: clou enclume outil frapper bricolage requin manche forgeron juge
  soleil: rayon astre été chaleur jaune bronzer lumière plage lune
  lune: croissant cratère nuit marée astronaute satellite loup éclipse soleil
  étoile: astre filante ciel nuit briller galaxie shérif vœu vedette
  nuage: cumulus ciel pluie blanc coton orage gris vapeur météo
  pluie: averse goutte nuage mouillé flaque orage botte Bretagne automne
  neige: flocon avalanche hiver blanc ski luge froid bonhomme montagne
  vent: souffler brise tempête moulin voile air girouette rafale mistral
  orage: tonnerre éclair foudre pluie nuage gronder tempête grêle été
  glace: sorbet cornet froid vanille patin banquise fondre miroir hiver
  feu: flamme incendie brûler pompier cheminée chaud fumée allumette rouge
  eau: boire soif robinet source pluie liquide rivière bouteille goutte
  sable: dune plage désert grain château pelle seau marchand chameau
  pierre: caillou roche dur mur granit statue carrière lourd tombe
  montagne: sommet Alpes altitude ski neige vallée chalet randonnée marmotte
  volcan: lave éruption cratère cendre Auvergne feu fumée montagne Pompéi
  île: archipel Corse mer naufragé palmier trésor lagon pirate bateau
  forêt: arbre bois champignon loup sapin clairière cerf bûcheron sentier
  rivière: fleuve ruisseau eau pont truite courant berge couler canoë
  plage: sable parasol mer serviette vacances bronzer coquillage maillot été
  désert: Sahara dune sable chameau oasis soif cactus mirage chaleur
  jardin: potager pelouse fleur arroser râteau légume haie nain brouette
  arbre: tronc branche feuille forêt racine chêne écorce ombre fruit
  feuille: arbre papier automne vert branche page thé râteau cahier
  branche: arbre rameau feuille oiseau tronc bois lunettes nid bourgeon
  herbe: gazon pelouse vert prairie vache tondeuse foin brouter persil
  racine: arbre origine terre carotte plante carré ancêtre dent souche
  bois: planche bûche forêt menuisier arbre scie cheminée meuble chêne
  champignon: cèpe girolle forêt automne chapeau omelette poison cueillette truffe
  rose: épine fleur bouquet amour pétale parfum flamant couleur cochon
  sapin: Noël conifère guirlande aiguille forêt boule montagne résine cadeau
  paille: foin chaume botte grange chapeau boire épouvantail étable blé
  cheval: jument galop selle crinière écurie sabot poney course licorne
  chien: aboyer niche laisse os fidèle chat collier berger museau
  loup: meute hurler agneau forêt chaperon lune croc berger renard
  lion: rugir crinière savane roi fauve Afrique tigre gazelle cirque
  ours: grizzly peluche miel polaire caverne hiberner panda fourrure griffe
  lapin: lièvre terrier carotte oreille Pâques chapeau clapier magicien bondir
  souris: rat rongeur fromage chat ordinateur piège trou gris dent
  vache: meugler bovin lait pré veau ferme taureau herbe Normandie
  cochon: porc groin jambon ferme rose boue tirelire saucisse sanglier
  mouton: brebis agneau laine berger troupeau bêler tondre loup sommeil
  chèvre: bouc bique fromage corne montagne lait barbiche troupeau ferme
  poule: coq œuf caqueter pondre ferme plume renard grain picorer
  canard: palmé colvert mare bec magret plume oie journal étang
  oiseau: moineau plume nid voler aile bec cage chanter ciel
  poisson: nageoire écaille pêche aquarium mer arête avril sardine filet
  baleine: cétacé cachalot océan énorme harpon dauphin bleu plancton parapluie
  serpent: vipère cobra venin ramper écaille reptile siffler mue sonnette
  mouche: insecte tapette voler bourdonner araignée vitre moustique asticot aile
  fourmi: insecte cigale colonie travail reine petit antenne miette rouge
  abeille: miel ruche butiner piquer reine pollen guêpe cire fleur
  papillon: chenille chrysalide aile fleur filet couleur nœud voler léger
  araignée: toile mygale patte fil mouche tisser peur plafond grenier
  éléphant: trompe ivoire Afrique défense oreille mémoire gris lourd savane
  singe: gorille chimpanzé banane jungle grimace liane imiter zoo grimper
  tigre: Bengale rayure félin jungle fauve lion Inde griffe orange
  renard: rusé goupil roux corbeau poule terrier fable queue forêt
  âne: baudet braire têtu oreille bonnet mule carotte cheval gris
  escargot: limace coquille lent bave Bourgogne pluie salade ail spirale
  grenouille: crapaud têtard mare vert sauter nénuphar cuisse prince météo
  dragon: cracher légende feu chevalier écaille Chine aile monstre princesse
  plume: duvet oiseau léger encre oreiller écrire aile stylo paon
  aile: voler plume oiseau avion ange papillon poulet moulin planer
  nid: couver oiseau œuf brindille branche hirondelle douillet guêpe coucou
  œuf: omelette pondre poule coquille jaune Pâques nid poussin mayonnaise
  corne: taureau rhinocéros vache chèvre diable bélier pointu viking abondance
  coquille: escargot huître œuf noix moule carapace nacre vide plage
  main: doigt paume gant poignet serrer applaudir pouce écrire ongle
  pied: orteil cheville chaussure marcher talon jambe chaussette football plante
  tête: crâne cerveau cheveu chapeau visage cou migraine chef front
  œil: regard pupille voir cil larme iris cyclope lunettes paupière
  oreille: entendre tympan écouter boucle son lapin sourd casque âne
  nez: renifler odorat sentir rhume mouchoir clown parfum visage Pinocchio
  bouche: lèvre dent parler langue baiser manger sourire métro palais
  langue: parler papille bouche anglais goût lécher mot accent traduire
  cheveu: coiffeur mèche peigne blond tête shampoing chauve tresse perruque
  barbe: rasoir menton poil moustache Noël pirate bouc blanc mousse
  bras: coude biceps épaule main manche muscle poignet jambe porter
  doigt: pouce index main ongle bague gant montrer phalange empreinte
  cœur: amour battre sang rouge organe poitrine carte artère Valentin
  os: squelette moelle chien fracture crâne calcium fémur ronger plâtre
  dos: vertèbre colonne sac derrière épaule massage bosse ventre nage
  peau: épiderme cuir bronzer crème ride tatouage banane douce pore
  ventre: nombril estomac faim abdomen bedaine grossesse danse dos digérer
  pain: baguette boulanger mie croûte farine tartine four beurre blé
  lait: vache biberon blanc fromage yaourt crème bol café calcium
  beurre: tartine margarine lait gras croissant Bretagne fondre sel motte
  fromage: camembert gruyère lait souris chèvre raclette croûte corbeau plateau
  sucre: canne morceau bonbon café doux caramel betterave gâteau poudre
  sel: poivre pincée mer grain marais cuisine blanc Guérande larme
  miel: abeille ruche sucre ours doré pot tartine nougat lune
  chocolat: cacao tablette noir Pâques mousse gâteau Suisse noisette lait
  café: expresso arabica tasse noir matin grain bistrot sucre Brésil
  thé: infusion sachet tasse menthe anglais Chine vert bouilloire citron
  soupe: potage bouillon légume louche bol chaud poireau cuillère hiver
  crêpe: Chandeleur galette Bretagne poêle farine sucre cidre sauter confiture
  pomme: cidre trognon fruit compote pépin tarte verger Newton Normandie
  poire: fruit williams pomme pépin verger juteux compote dessert fromage
  orange: agrume clémentine jus fruit couleur pulpe vitamine quartier zeste
  citron: acide agrume jaune zeste presser jus tarte thé Menton
  banane: régime singe jaune peau fruit Antilles glisser éplucher tropical
  fraise: gariguette framboise rouge fruit chantilly confiture tarte dentiste barquette
  cerise: griotte clafoutis noyau rouge gâteau fruit queue merle juin
  noix: cerneau Grenoble coquille écureuil casser coco huile automne amande
  olive: tapenade huile Provence noyau apéritif vert pizza Grèce noir
  riz: paella basmati grain Chine baguette sushi blanc Asie Camargue
  farine: blé meunier moulin pain blanc gâteau pâte boulanger poudre
  huile: olive tournesol vinaigre friture gras moteur poêle salade peinture
  vin: Bordeaux raisin rouge bouteille cave bouchon verre tonneau vendange
  carotte: lapin légume orange râper potager racine âne purée navet
  salade: laitue vinaigrette vert tomate feuille limace entrée crudité potager
  maison: domicile habiter toit mur famille jardin villa foyer porte
  porte: poignée entrée clé ouvrir serrure frapper seuil fenêtre sonnette
  fenêtre: vitre volet rideau ouvrir carreau balcon vue lumière porte
  mur: cloison brique maçon Berlin pierre béton plafond affiche lierre
  toit: tuile ardoise maison cheminée gouttière charpente grenier abri antenne
  escalier: marche rampe monter étage ascenseur colimaçon palier descendre échelle
  cuisine: recette casserole chef four repas évier tablier restaurant frigo
  table: nappe chaise repas meuble assiette pied multiplication couvert bois
  lit: matelas dormir oreiller drap chambre couette sommeil rêve rivière
  lampe: ampoule éclairer lumière chevet génie torche interrupteur bureau pétrole
  miroir: reflet glace image visage rétroviseur maquillage verre double beauté
  tapis: moquette paillasson sol persan aspirateur volant salon rouge laine
  four: cuire thermostat chaud gâteau pizza rôti boulanger cuisine gratin
  balai: ménage serpillière sorcière poussière manche pelle sol nettoyer aspirateur
  savon: laver Marseille mousse bulle propre douche glisser main bain
  bain: douche mousse eau savon serviette maillot chaud canard peignoir
  brosse: peigne frotter dent cheveu poil balai cirage nettoyer peinture
  bouteille: goulot bouchon vin verre eau litre message plastique champagne
  verre: gobelet boire transparent cristal vitre trinquer fragile bouteille vin
  couteau: lame couper fourchette trancher boucher manche aiguiser suisse poignard
  fourchette: couvert couteau piquer dent assiette manger table cuillère spaghetti
  cuillère: louche couvert soupe café fourchette remuer yaourt dessert sirop
  boîte: couvercle carton ranger conserve allumette cadeau lettre discothèque sardine
  sac: cabas cartable dos course porter plastique cuir valise anse
  bougie: chandelle cire mèche anniversaire flamme souffler gâteau lumière allumette
  horloge: pendule heure aiguille temps montre cadran clocher minute coucou
  corde: ficelle nœud guitare sauter escalade lasso linge attacher arc
  fil: bobine coudre aiguille laine téléphone araignée couture linge funambule
  aiguille: coudre chas fil piquer montre seringue tricot sapin foin
  clou: marteau pointe vis planche rouille enfoncer fakir girofle tableau
  échelle: barreau escabeau grimper pompier toit monter grenier carte escalier
  roue: pneu jante tourner vélo voiture rond rayon paon fortune
  chaîne: maillon cadenas vélo télévision prisonnier montagne collier boulet usine
  fer: métal acier rouille repasser forgeron aimant rail épinard cheval
  or: lingot pépite bijou jaune médaille riche trésor mine précieux
  argent: monnaie billet banque riche payer métal médaille euro salaire
  papier: feuille page écrire carton crayon journal origami ciseaux imprimante
  carton: emballage boîte déménagement colis papier arbitre rouge recycler scotch
  livre: roman lire page bibliothèque auteur chapitre histoire couverture papier
  crayon: mine gomme dessin écrire papier trousse couleur tailler stylo
  école: élève classe maître cartable récréation tableau apprendre cahier cantine
  lettre: courrier enveloppe facteur alphabet timbre écrire poste mot voyelle
  carte: atlas belote jeu géographie menu routière postale as boussole
  journal: presse quotidien article nouvelle kiosque papier lire intime titre
  timbre: poste philatélie enveloppe lettre collection courrier coller voix facteur
  colle: glu adhésif tube scotch papier bâton fixer trousse affiche
  peinture: pinceau tableau couleur toile artiste musée palette mur Picasso
  musique: mélodie note concert instrument chanson rythme orchestre écouter danse
  piano: clavier touche musique Chopin queue note gamme concert pédale
  guitare: corde rock musique gratter accord Espagne électrique manche chanteur
  tambour: percussion baguette rythme roulement fanfare batterie frapper peau défilé
  flûte: pipeau souffler bec musique champagne trou instrument traversière berger
  cloche: sonner carillon église Pâques bronze vache midi fromage beffroi
  danse: valse ballet tango musique bal rythme tutu piste pas
  chanson: refrain couplet parole musique mélodie voix radio tube micro
  théâtre: scène acteur pièce rideau Molière comédie spectacle coulisse rôle
  cinéma: film écran acteur salle Cannes caméra séance Hollywood ticket
  cirque: chapiteau clown acrobate jongleur piste trapèze dompteur lion spectacle
  masque: déguisement carnaval visage Venise cacher Zorro plongée chirurgien bal
  photo: cliché appareil image album flash souvenir portrait objectif sourire
  téléphone: allô portable appeler sonnerie numéro message écran fil répondeur
  ballon: football gonfler rond rugby baudruche but air fête montgolfière
  poupée: Barbie jouet fillette chiffon robe porcelaine russe bébé dînette
  jouet: peluche poupée enfant Noël cadeau hochet coffre toupie robot
  ski: piste slalom neige montagne bâton hiver station glisser chalet
  vélo: bicyclette pédale guidon roue selle chaîne casque course maillot
  voiture: automobile volant route moteur conduire garage essence permis pneu
  camion: routier remorque autoroute lourd livraison pompier chauffeur benne déménagement
  bateau: navire voile mer port capitaine coque ancre flotter croisière
  avion: aéroport pilote voler aile ciel décoller hôtesse voyage hublot
  route: bitume chaussée voiture virage trajet panneau chemin camion péage
  pont: viaduc passerelle rivière traverser Avignon arche fleuve péage navire
  rue: avenue boulevard trottoir ville adresse piéton pavé quartier impasse
  village: hameau bourg campagne clocher maire place gaulois fontaine église
  château: donjon forteresse roi Versailles tour princesse Loire sable chevalier
  prison: cellule détenu barreau évasion gardien voleur juge menottes peine
  hôpital: clinique urgence médecin infirmière malade ambulance lit opération blouse
  ferme: agriculteur étable vache tracteur poule campagne grange cochon champ
  moulin: Quichotte vent farine aile blé Hollande poivre grain rivière
  roi: monarque majesté couronne trône château Louis sceptre lion galette
  prince: charmant héritier roi château conte Monaco couronne grenouille royaume
  couronne: diadème roi reine tête or galette laurier trône dent
  pirate: corsaire flibustier trésor bateau perroquet crochet sabre île abordage
  sorcière: balai chaudron potion magie Halloween verrue chapeau crapaud maléfice
  fantôme: spectre revenant drap hanté château peur chaîne Écosse invisible
  fée: baguette Clochette magie conte aile marraine vœu lutin dent
  robot: androïde automate machine métal futur ordinateur usine programme cuisine
  médecin: docteur ordonnance malade soigner hôpital stéthoscope cabinet blouse fièvre
  police: gendarme commissariat voleur enquête sirène menottes uniforme amende arrêter
  pompier: incendie caserne feu échelle camion sirène casque lance secours
  trésor: butin coffre pirate or carte île caché richesse bijou
  bijou: collier bague or diamant bracelet précieux écrin perle cadeau
  drapeau: étendard tricolore pays mât flotter nation hymne pirate blanc
  flèche: arc carquois cible direction indien pointe Cupidon tirer cathédrale
  chapeau: béret casquette tête paille melon magicien feutre cow-boy bravo
  chaussure: soulier basket pied lacet semelle talon pointure cuir marcher
  gant: moufle main doigt boxe hiver cuir laine toilette gardien
  bouton: acné chemise appuyer coudre veste fermeture rose ascenseur sonnette
  poche: pantalon veste mouchoir argent clé kangourou livre lampe main
  laine: tricot mouton pull pelote chaud écharpe aiguille bonnet tondre
  lunettes: monture opticien vue myope verre soleil nez œil lire
  parfum: odeur flacon nez fleur Chanel sentir arôme luxe vanille
  nuit: noir obscurité lune dormir étoile rêve jour hibou soir
  hiver: froid neige saison décembre Noël écharpe gel ski été
  ombre: silhouette soleil lumière noir fraîcheur parasol arbre chinoise suivre
  ciel: azur nuage bleu étoile oiseau paradis avion soleil haut
  air: oxygène respirer vent poumon ciel souffle mélodie ballon atmosphère
  fumée: cigarette feu cheminée gris incendie tousser nuage signal pipe
  flamme: feu bougie brûler briquet olympique chaleur torche passion dragon
  lumière: clarté lampe soleil ampoule ombre jour briller rayon phare
  rocher: falaise pierre granit escalade mer récif Monaco montagne moule
  caillou: galet pierre gravier chaussure ricochet Poucet chemin lancer dur
  champ: pré blé tracteur sillon labourer paysan moisson maïs bataille
  graine: semer germer plante pépin oiseau tournesol terre pousser jardin
  fruit: pomme verger jus légume mûr confiture dessert vitamine panier
  épine: piquer ronce rose cactus hérisson buisson écharde pointu oursin
  coq: cocorico poule crête matin France ferme girouette réveil plume
  rat: rongeur égout souris peste queue piège opéra cave fromage
  griffe: ongle chat tigre patte égratigner serre fauve ours marque
  sang: veine globule rouge vampire cœur blessure don artère pansement
  genou: rotule jambe articulation plier coude cuisse prière ménisque short
  crème: chantilly fouet lait dessert pommade peau solaire fraîche café
  poivre: sel épice moulin grain noir éternuer piquant steak gris
  tarte: quiche pâte pomme dessert four part moule citron gifle
  chambre: lit dormir pièce hôtel armoire nuit oreiller réveil enfant
  coffre: malle trésor voiture banque clé code jouet pirate bagage
  scie: tronçonneuse couper bois dent lame outil planche bûcheron menuisier
  peigne: cheveu coiffer brosse dent démêler raie chauve miroir pou
  voile: mât bateau vent mariée régate tissu marin catamaran foulard
  bague: alliance anneau doigt bijou diamant fiançailles or mariage écrin
  bec: oiseau picorer canard perroquet pélican plume flûte pointu cigogne
  patte: jambe animal griffe chien coussinet empreinte chat velours araignée
  queue: file attente remuer chien renard sirène cerise billard comète
  poil: fourrure pelage barbe chat rasoir brosse duvet pinceau nu
  veau: vache génisse blanquette escalope lait étable viande ferme taureau
  taureau: corrida arène corne vache rouge Espagne zodiaque bœuf charger
  cerf: biche faon bois forêt brame chasse Bambi renne gibier
  aigle: rapace faucon serre montagne royal vautour aile bec planer
  pigeon: colombe roucouler voyageur ville miette gris statue message oiseau
  corbeau: croasser corneille noir renard fromage fable oiseau anonyme plume
  tortue: carapace lent lièvre salade reptile écaille ninja mer fable
  lézard: reptile iguane soleil mur queue écaille vert caméléon serpent
  crabe: pince crustacé plage carapace homard rocher marée sable tourteau
  huître: perle coquille citron Noël Arcachon nacre mer moule couteau
  chameau: bosse dromadaire désert caravane Sahara oasis sable soif lama
  zèbre: rayure savane cheval Afrique noir blanc lion girafe galop
  girafe: cou savane grand Afrique tache zoo zèbre Sophie acacia
  moustique: piqûre insecte sang été citronnelle gratter nuit marais bourdonner
  guêpe: frelon dard piquer abeille jaune taille nid rayure été
  puce: pou sauter chien gratter électronique marché minuscule parasite carte
  taupe: myope galerie creuser terre jardin espion tunnel aveugle motte
  hérisson: piquant épine boule jardin route oursin limace museau châtaigne
  chenille: papillon cocon larve ramper feuille char soie danse vert
  perle: nacre huître collier bijou blanc rare précieux enfiler Tahiti
  corail: récif lagon barrière mer rouge plongée Australie poisson atoll
  ruche: abeille essaim miel reine cire alvéole apiculteur bourdonner pollen
  cage: barreau oiseau enfermer zoo lion canari hamster prison escalier
  niche: chien abri jardin os chaîne garde maison gamelle fiscale
  selle: cheval étrier vélo cavalier cuir monter équitation siège galop
  sabot: cheval fer bois chaussure galop paysan Hollande vache pied
  fourrure: vison pelage manteau poil chaud renard ours luxe doux
  cuir: tanner peau blouson chaussure vache ceinture sac canapé selle
  coton: ouate tissu blanc doux chemise champ fil nuage jean
  soie: satin ver tissu Chine doux foulard cocon cravate luxe
  tissu: étoffe textile couture coton vêtement fil laine rideau soie
  ruban: nœud cadeau cheveu adhésif soie bande inauguration paquet satin
  nœud: lacet corde attacher marin cravate papillon boucle ficelle serrer
  ficelle: corde attacher nœud paquet rôti pelote marionnette baguette lien
  manteau: pardessus veste hiver chaud capuche laine fourrure vestiaire bouton
  robe: jupe mariée femme soirée vêtement dentelle princesse avocat couture
  jupe: robe kilt plissée fille vêtement courte jambe tutu collant
  chemise: col bouton manche cravate repasser vêtement carreau costume dossier
  botte: caoutchouc chaussure pluie cuir cavalier Italie foin chat radis
  ceinture: boucle taille pantalon judo sécurité cuir bretelle serrer noire
  cravate: nœud costume chemise cou bureau soie élégant patron col
  casque: moto protection tête vélo chantier pompier soldat écouteur visière
  bonnet: pompon cagoule laine tête hiver âne ski écharpe piscine
  costume: déguisement cravate veste théâtre élégant carnaval tailleur mariage pantalon
  tablier: blouse cuisine chef tache protéger boucher serveur poche écolier
  valise: bagage voyage roulette aéroport vacances départ malle poignée hôtel
  panier: osier corbeille basket marché pique-nique anse linge fruit course
  anneau: bague alliance doigt cercle Saturne olympique or seigneur rond
  diamant: carat bijou précieux bague briller dur pierre mine éternel
  médaille: podium olympique or bronze récompense champion honneur ruban revers
  cristal: verre quartz transparent boule lustre voyante fragile neige pur
  marbre: statue pierre blanc sculpteur froid tombe palais colonne Italie
  charbon: houille mine noir barbecue locomotive suie brûler braise Nord
  pétrole: baril essence puits noir carburant raffinerie gaz lampe plastique
  plomb: métal lourd soldat fusil gris tuyau fusible chasse mine
  brique: parpaing mur maçon rouge ciment maison lait Toulouse construire
  plâtre: fracture cassé mur blanc béquille moulage jambe enduit plafond
  boue: gadoue vase terre pluie botte cochon flaque sale marais
  poussière: saleté aspirateur balai ménage chiffon grenier éternuer gris grain
  poudre: talc canon maquillage farine explosif lessive sucre neige magie
  cendre: braise feu cigarette gris cheminée volcan urne phénix poussière
  bulle: savon champagne air éclater rond mousse pétillant souffler léger
  mousse: écume chocolat bain savon bière rasage forêt matelas vert
  goutte: pluie eau larme robinet rosée vase sueur tomber sang
  vague: surf houle mer écume plage tsunami océan rouleau marée
  lac: étang Léman eau Annecy cygne barque montagne rive pêche
  ruisseau: rivière torrent source eau couler caillou truite murmure pré
  fontaine: jet source eau place bassin pièce village fable Rome
  cascade: chute Niagara eau torrent rocher montagne rivière cinéma acrobatie
  océan: Atlantique Pacifique mer vague baleine immense bleu profond requin
  marais: étang vase roseau grenouille moustique boue Camargue sel humide
  vallée: montagne creux rivière colline Loire gorge village plaine vert
  caverne: grotte préhistoire ours sombre écho stalactite trésor rocher Lascaux
  tunnel: souterrain galerie train Manche creuser sombre métro montagne taupe
  tonnerre: orage éclair gronder foudre bruit Zeus tempête ciel Brest
  foudre: éclair orage tonnerre Zeus électricité frapper amour ciel arbre
  tempête: ouragan vent orage naufrage vague rafale mer cyclone neige
  brouillard: brume épais gris Londres matin phare nuage automne humide
  planète: Mars Jupiter terre espace orbite soleil Saturne univers fusée
  fusée: Ariane décollage espace lune astronaute satellite planète artifice Tintin
  printemps: saison bourgeon fleur avril hirondelle mars Pâques renouveau muguet
  automne: saison octobre feuille champignon pluie rentrée châtaigne vendange roux
  matin: aube réveil café soir coq aurore rosée tôt croissant
  jour: nuit date soleil semaine lumière matin calendrier lundi aube
  vacances: congé été plage voyage repos valise camping soleil juillet
  fête: anniversaire soirée danse musique cadeau ami champagne confetti gâteau
  carnaval: déguisement Rio masque Venise défilé confetti char costume février
  mariage: noce alliance époux robe église mairie amour témoin bague
  palmier: cocotier datte oasis plage île tropical soleil désert hamac
  chêne: gland arbre bois forêt roseau tonneau solide liège feuille
  vigne: raisin cep vendange grappe Bourgogne feuille coteau sarment champagne
  raisin: grappe vigne vin vendange pépin jus sec fruit muscat
  prune: mirabelle quetsche fruit noyau violet tarte confiture Agen verger
  pêche: hameçon canne poisson fruit filet noyau abricot rivière ligne
  amande: frangipane dragée noisette nougat galette coque noix lait œil
  châtaigne: marron bogue automne Ardèche griller forêt Corse crème piquant
  melon: pastèque Cavaillon été jambon chapeau fruit pépin orange tranche
  framboise: fraise mûre rouge fruit confiture coulis sorbet tarte buisson
  abricot: pêche noyau orange fruit confiture été tarte sec verger
  chou: brocoli légume Bruxelles potager vert soupe crème bébé feuille
  ail: gousse oignon vampire haleine persil escargot cuisine odeur gigot
  vanille: gousse glace parfum Madagascar chocolat crème yaourt épice orchidée
  caramel: sucre bonbon beurre mou flan brun coller Bretagne fondre
  bonbon: friandise sucette sucre enfant réglisse caramel carie Halloween menthe
  biscuit: gâteau sablé goûter croquant paquet miette thé beurre chocolat
  confiture: marmelade tartine pot fraise sucre fruit abricot gelée grand-mère
  jambon: charcuterie cochon tranche sandwich Bayonne beurre melon fumé rose
  saucisse: merguez chipolata barbecue Strasbourg cochon moutarde choucroute Toulouse lentille
  sauce: béchamel mayonnaise tomate ketchup pâte plat napper viande piquante
  jus: orange presser fruit boisson pomme verre paille pulpe vitamine
  sirop: grenadine menthe toux érable sucre cuillère eau boisson pharmacie
  épice: cannelle curry poivre piment Inde safran cuisine parfum goût
  moutarde: Dijon condiment piquant jaune pot saucisse nez mayonnaise graine
  frite: patate Belgique ketchup moule huile steak cornet mayonnaise sel
  pizza: Italie mozzarella four tomate pâte livreur Naples part olive
  gaufre: Liège Belgique chantilly crêpe sucre foire goûter pâte carreau
  pâte: spaghetti nouille Italie farine tarte rouleau pétrir modeler pizza
  viande: steak boucher bœuf rôti rouge barbecue carnivore saignant poulet
  assiette: vaisselle plat table fourchette porcelaine repas creuse soupe couvert
  bol: tasse céréale soupe lait café chance riz matin vaisselle
  casserole: poêle marmite cuisine bouillir manche couvercle cuivre feu lait
  marmite: chaudron cocotte soupe mijoter couvercle potion ragoût feu louche
  bouchon: liège bouteille embouteillage vin champagne autoroute fermer pêche Lyon
  tonneau: fût barrique vin cave chêne rouler bière cidre rhum
  nappe: table serviette tissu repas tache carreau pique-nique pétrole dentelle
  éponge: absorber vaisselle essuyer évier mousse eau presser mer tableau
  robinet: eau évier fuite plombier lavabo couler goutte tuyau tourner
  douche: bain laver savon eau shampoing rideau serviette froide jet
  tuyau: tube arrosage plombier eau fuite jardin pompier orgue conseil
  poubelle: ordure déchet jeter éboueur sac tri couvercle odeur recycler
  tiroir: commode meuble ranger poignée bureau chaussette ouvrir caisse armoire
  coussin: oreiller canapé moelleux plume confort salon fauteuil doux sieste
  drap: lit couette housse fantôme blanc coton dormir linge matelas
  berceau: bébé couffin lit naissance dormir landau nourrisson balancer origine
  banc: asseoir parc public siège bois poisson école amoureux remplaçant
  bureau: travail ordinateur meuble patron tiroir dossier collègue chaise tabac
  cadre: tableau photo bordure mur portrait doré vélo patron miroir
  vitre: fenêtre carreau verre transparent casser buée nettoyer voiture mouche
  serrure: clé verrou porte trou cadenas cambrioleur fermer coffre ouvrir
  cheminée: âtre ramoneur feu fumée bûche toit Noël suie usine
  plafond: lustre plancher haut mur araignée peinture poutre limite toit
  cave: sous-sol vin grenier sombre bouteille humide escalier tonneau rat
  garage: voiture mécanicien parking réparer outil panne atelier vidange vélo
  cabane: hutte bois arbre abri enfant jardin planche forêt chalet
  tente: camping piquet toile duvet scout sardine bivouac vacances indien
  tour: Eiffel donjon Pise haut château échecs vélo magie clocher
  palais: château roi Élysée luxe justice prince bouche marbre sultan
  pyramide: Égypte pharaon triangle momie Louvre sphinx désert tombeau Nil
  statue: sculpture marbre bronze liberté socle immobile musée buste pigeon
  musée: Louvre exposition tableau art visite statue guide collection gardien
  gare: train quai rail billet voyageur guichet départ valise horaire
  banque: argent compte coffre crédit chèque guichet braquage billet épargne
  marché: étal légume panier vendeur place dimanche acheter puce foire
  magasin: boutique vitrine acheter vendeur caisse rayon solde client course
  hôtel: auberge chambre réception étoile nuit voyage clé palace valise
  restaurant: menu serveur chef addition repas table cuisine pourboire dîner
  usine: ouvrier industrie machine cheminée fabriquer chaîne grève atelier fumée
  zoo: animal cage girafe lion singe enclos visite soigneur panda
  parc: square jardin banc promenade pelouse attraction arbre toboggan étang
  ville: cité capitale rue immeuble Paris maire quartier métro campagne
  chemin: sentier route randonnée marcher forêt caillou direction promenade raccourci
  trottoir: piéton rue caniveau bordure marcher pavé ville bitume passant
  frontière: douane pays limite passeport barrière étranger ligne carte contrebande
  barrière: clôture portail obstacle péage enclos sauter pré corail frontière
  puits: seau eau profond creuser pétrole corde trou poulie oasis
  mine: charbon galerie or pioche crayon explosif visage nain wagon
  phare: lumière côte mer gardien tour Bretagne voiture nuit bateau
  ancre: bateau amarrer port chaîne marin fond tatouage lourd navire
  rame: aviron pagaie barque galère métro canoë eau papier bras
  barque: canot rame lac pêcheur bateau rivière bois flotter étang
  navire: bateau paquebot capitaine mer équipage port coque pont naufrage
  train: locomotive wagon gare rail billet voyage contrôleur quai tunnel
  rail: train voie tramway gare acier wagon aiguillage métro parallèle
  moteur: voiture piston essence démarrer capot mécanique panne huile recherche
  frein: ralentir arrêter pédale voiture vélo stop disque urgence accélérateur
  pneu: roue crevaison caoutchouc gonfler Michelin voiture vélo noir route
  pédale: vélo guidon frein accélérateur chaîne cycliste piano embrayage appuyer
  tracteur: ferme agriculteur champ charrue remorque labourer roue campagne moisson
  traîneau: luge renne neige Noël chien glisser Laponie hiver grelot
  parachute: sauter avion ciel toile vide atterrir ouvrir soldat doré
  hélicoptère: rotor pale voler secours pilote avion ciel décoller bruit
  ticket: billet métro caisse bus entrée contrôleur cinéma loterie guichet
  billet: ticket banque argent train euro portefeuille concert monnaie avion
  caisse: supermarché payer boîte ticket monnaie bois magasin tiroir outil
  monnaie: pièce euro argent rendre centime billet dollar caisse tirelire
  paquet: colis cadeau emballage poste ficelle carton ruban livraison biscuit
  enveloppe: lettre timbre courrier adresse poste papier facteur cacheter coller
  encre: stylo plume tache imprimante Chine écrire pieuvre cartouche bleu
  gomme: effacer crayon trousse erreur caoutchouc école dessin mâcher brouillon
  craie: tableau ardoise école blanc maître marelle falaise calcaire poussière
  règle: mesurer centimètre trait loi jeu trousse droit équerre grammaire
  ciseaux: couper lame papier coiffeur couture trousse pierre tissu ongle
  pinceau: peinture palette poil artiste toile couleur aquarelle rouleau maquillage
  dessin: croquis crayon feuille artiste animé couleur gomme portrait feutre
  couleur: teinte rouge bleu arc-en-ciel peinture palette vert crayon caméléon
  image: photo illustration dessin écran sage miroir pixel album icône
  conte: fée histoire Perrault princesse ogre légende enfant loup livre
  poème: rime vers strophe sonnet réciter amour Hugo écrire Baudelaire
  alphabet: lettre voyelle consonne ordre lire école grec morse dictionnaire
  chiffre: nombre numéro calcul compter zéro mathématique romain code sept
  cercle: rond compas rayon disque anneau centre diamètre roue vicieux
  croix: Jésus église rouge Suisse signe chrétien pharmacie cocher tombe
  boule: sphère pétanque rond neige cristal bowling glace sapin billard
  bille: calot verre récréation rouler stylo agate rond sac enfant
  raquette: tennis badminton balle filet neige cordage ping-pong volant revers
  filet: maille pêche tennis papillon but poisson attraper trapèze volley
  patin: glace roller glisser lame hockey roulette artistique hiver frein
  boxe: ring gant poing combat uppercut round arbitre champion coup
  football: ballon but stade équipe gardien match arbitre penalty maillot
  champion: vainqueur médaille coupe podium record sport victoire titre meilleur
  arbitre: sifflet match carton faute football juge règle penalty terrain
  sifflet: arbitre souffler strident police gare bruit train roulette bouilloire
  balançoire: portique toboggan enfant parc corde pousser jardin bascule jeu
  marionnette: Guignol pantin fil Pinocchio théâtre spectacle poupée main bois
  clown: cirque nez rire rouge maquillage farce perruque pitre chapiteau
  magie: abracadabra baguette sorcier tour illusion lapin fée potion chapeau
  monstre: créature ogre peur horrible cauchemar dragon placard griffe géant
  géant: colosse immense ogre nain grand Goliath haricot taille botte
  vampire: Dracula sang canine ail cercueil chauve-souris nuit cape mordre
  momie: bandelette sarcophage Égypte pharaon pyramide tombeau mort musée malédiction
  squelette: os crâne mort Halloween anatomie côte cimetière dinosaure maigre
  ange: auréole chérubin aile paradis gardien ciel diable blanc sage
  diable: Satan démon enfer corne fourche rouge ange mal tentation
  héros: Superman courage sauver cape exploit légende Hercule aventure film
  trône: roi siège couronne royaume sceptre reine palais régner fauteuil
  épée: sabre lame chevalier duel escrime mousquetaire fourreau bouclier Arthur
  arc: flèche cible tir corde indien triomphe carquois Robin Cupidon
  canon: boulet artillerie poudre guerre tirer pirate fusil char beauté
  armure: cuirasse chevalier casque métal bouclier épée protection château lourd
  soldat: militaire armée guerre uniforme fusil caserne plomb général casque
  espion: agent secret mission code taupe Bond surveiller gadget micro
  voleur: cambrioleur bandit police butin prison dérober banque cagoule pie
  juge: tribunal procès avocat verdict loi marteau robe coupable prison
  berger: mouton troupeau chien montagne bâton étoile loup pâturage flûte
  chasseur: gibier fusil forêt chien sanglier lapin cartouche piège cerf
  pilote: avion cockpit course volant conduire casque formule hélicoptère commandant
  capitaine: commandant bateau équipage Haddock pirate équipe chef grade crochet
  bébé: nourrisson biberon couche berceau naissance pleurer poussette tétine maman
  famille: parent enfant cousin frère mère maison oncle nom repas
  ami: copain camarade fidèle confiance pote meilleur complice fête chien
  voisin: palier quartier proche immeuble bruit haie côté rue maison
  jambe: cuisse mollet genou pied marcher pantalon courir bras tibia
  épaule: omoplate clavicule bras cou hausser dos porter bretelle agneau
  cou: nuque gorge girafe foulard écharpe tête cravate torticolis vampire
  coude: bras articulation genou plier table huile pli tuyau poignet
  ongle: vernis manucure doigt griffe ronger lime couper orteil gratter
  poing: boxe coup main frapper serrer bagarre gant colère lever
  talon: Achille pied chaussure aiguille escarpin cheville semelle haut chèque
  muscle: biceps force sport haltère crampe tendon bras athlète corps
  cerveau: neurone crâne intelligence penser tête mémoire idée gris génie
  moustache: barbe poil lèvre chat rasoir gaulois Dali nez gendarme
  larme: pleurer sanglot tristesse œil chagrin oignon crocodile mouchoir goutte
  voix: chanter parler gorge son micro cri grave vote chorale
  rêve: songe cauchemar dormir nuit sommeil imaginer lit espoir nuage
  sommeil: dormir sieste fatigue lit nuit bâiller rêve marmotte oreiller
  fièvre: température thermomètre grippe malade chaud frisson front médecin aspirine
  vaccin: piqûre seringue virus Pasteur rappel maladie grippe médecin rage
  poison: venin arsenic toxique mortel antidote fiole serpent pomme champignon
  piège: trappe embuscade souris attraper appât loup chasseur ruse filet
  violon: archet Stradivarius corde orchestre musique menton luthier concert bois
  trompette: clairon cuivre jazz souffler fanfare piston musique éléphant orchestre
  harpe: lyre corde ange musique celtique pincer instrument orchestre doré
  orchestre: symphonie chef musicien concert violon baguette opéra fosse instrument
  disque: vinyle album musique platine rond chanson tourner lancer ordinateur
  radio: onde antenne émission écouter station micro musique fréquence fracture
  télévision: écran chaîne émission canapé série antenne journal publicité salon
  caméra: filmer vidéo cinéma objectif tournage surveillance image acteur zoom
  ordinateur: informatique clavier écran souris internet logiciel portable bureau virus
  aimant: magnétique attirer fer frigo pôle boussole métal nord coller
  pelle: creuser bêche seau sable trou jardin pioche neige tarte
  hache: bûcheron fendre bois couper bûche viking manche guerre bourreau
  vis: écrou boulon clou bricolage serrer perceuse cheville tourner outil
  pince: tenaille crabe linge outil serrer homard épiler cheveu attraper
  crochet: hameçon capitaine pirate suspendre tricot boxe laine serpent détour
  pompe: essence gonfler vélo eau air puits chaussure muscle station
  planche: bois surf scie clou repasser étagère menuisier voile découper
  bâton: canne bois marche berger ski branche chien relais colle
  tache: salir encre lessive sale vin léopard rousseur nappe graisse
  trou: creuser vide gruyère golf serrure noir souris pelle mémoire
  lanterne: lampion lampe lumière bougie nuit éclairer Chine magique citrouille
  allumette: briquet soufre feu boîte gratter flamme bougie bois craquer
# Clues at one remove, which a bot gives first. They also serve the chiefs who ask for a letter.
oblique:
  mer: pirate phare paquebot coquillage croisière capitaine écume iode Ulysse maillot dauphin
  fleur: pollen pot prairie couronne coquelicot cadeau amoureux arrosoir éclore mariage fané
  dent: plombage pomme peigne croquer couronne caramel émail appareil incisive loup vampire
  terre: potager poterie pelle continent cratère creuser équateur agriculteur orbite taupe marron
  chaise: pliante poste coussin classe cantine accoudoir électrique osier musical dactylo
  clé: paillasson portail piano cachette concierge code énigme antivol enfermer sol prison
  chat: panier pelote persan croquette coussinet Égypte agile indépendant botte toit
  port: pêcheur paquebot ponton cargo conteneur cale amarre embarquer estuaire mouette digue
  marteau: planche piqueur pouce charpentier chantier cogner atelier établi enchère Thor tribunal
  soleil: planète pharaon canicule coucher crème éclipse aube éblouir Louis lézard
  lune: pleine Pierrot phase cycle cosmonaute clair Armstrong orbite Apollo miel hibou
  étoile: polaire planète palace chef cosmos univers observatoire idole sapin danseuse
  nuage: perturbation parachute cirrus couvert éclaircie altitude ombre mouton lait
  pluie: pépin pleurer capuche ciré crachin imperméable escargot inondation mousson gris
  neige: poudreuse piste pelle cristal chalet congère igloo écharpe Alpes boule raquette
  vent: planeur pollen cerf-volant courant cyclone éolienne ouragan alizé drapeau nord
  orage: paratonnerre panne parapluie colère ciel chaleur abri électrique averse lourd Zeus
  glace: pistache patinoire pôle cube congélateur chocolat iceberg igloo esquimau hockey boule
  feu: pétard poêle préhistoire camp cendre carrefour artifice extincteur étincelle dragon bois
  eau: piscine puits potable carafe cascade château arroser océan éponge bain moulin
  sable: pâté papier pyramide crabe coquillage chantier arène oasis émeri vitre bac
  pierre: préhistoire précieuse pavé ciseaux château Obélix escalade édifice galet silex
  montagne: piolet pic pente chamois col cordée escalade avalanche edelweiss ours russe
  volcan: pierre panache cône coulée chaud Etna Islande explosion dormir
  île: phare plage Pâques cocotier Caraïbes Crète atoll océan isolé Robinson flottante
  forêt: pin promenade Poucet chêne cabane chasseur écureuil Amazonie ogre mousse lutin
  rivière: pêcheur pagaie péniche castor crue cascade affluent écluse amont lit diamant
  plage: pelle palmier pédalo château crabe crème océan algue transat bikini
  désert: pyramide palmier piste caravane chacal canicule aride Égypte immense scorpion île
  jardin: pelle portail pergola cabane carotte compost allée arrosoir Éden taupe banc
  arbre: pommier pic cabane cime canopée écureuil automne oiseau généalogie nid
  feuille: platane photocopie classeur chlorophylle chenille érable impôt écrire salade trèfle
  branche: perchoir pommier pendre cabane chêne casser élaguer écureuil olivier gui houx
  herbe: pré pâturage pique-nique chèvre coccinelle cheval été aromate agneau football rosée
  racine: pissenlit potager profond cheveu calcul chêne arracher enfoui étymologie radis manioc
  bois: parquet Pinocchio poutre charpente cerf copeau écharde allumette ébéniste sabot violon
  champignon: panier Paris pied cave chanterelle cueillir amanite atomique Schtroumpf lutin
  rose: panthère prince piquant compas églantine amoureux Valentin bonbon
  sapin: pin paquet crèche chalet étoile épicéa hiver Vosges décembre froid bois
  paille: poutre panier cocktail cochon crèche écurie aspirer été soda nid
  cheval: poulain prairie paille calèche cow-boy étrier avoine échecs Troie fer
  chien: puce policier pâtée croquette chasse caniche Idéfix aveugle facteur Milou
  loup: Pierre prédateur peur chèvre cochon conte alpha ogre masque garou
  lion: proie prédateur paresse cage chasse courage août arène Simba zodiaque
  ours: Pyrénées pôle Paddington canadien câlin constellation arctique abeille étoile saumon Baloo
  lapin: pompon poser peluche civet chasseur cage Alice agile moutarde montre
  souris: petite clic cave clavier éléphant écran oreiller Mickey gruyère
  vache: pis prairie paysan cloche corne corrida étable Inde alpage train fromage troupeau mastiquer pâturage
  cochon: porcherie paille Peppa charcuterie couenne auge étable épargne truffe loup
  mouton: pull pâturage Panurge compter chèvre colline écharpe alpage Écosse gigot nuage
  chèvre: piquet pâturage Pyrénées crottin cornu alpage étable escalade Seguin chou
  poule: perchoir Pâques cocotte coquille chair omelette aile élevage maman
  canard: palme plonger pékinois confit cygne coin orange eau Donald bain barboter plongeon basse-cour
  oiseau: perchoir plumage pigeon cui-cui chant cigogne envol arbre œuf migration branche
  poisson: pané poêle port carpe chalutier citron océan hameçon bocal Nemo
  baleine: Pinocchio plonger Pacifique chant corset évent orque immense Jonas fanon
  serpent: python poison pomme charmeur caducée crochet Ève anaconda œuf pharmacie langue
  mouche: pêche patte plafond cible confiture coche agacer été espion vinaigre tsé-tsé
  fourmi: pique-nique puceron patte colonne chantier cohorte ouvrière armée fable minuscule grain sol nid
  abeille: printemps piqûre colonie cellule essaim ouvrière Maya jaune
  papillon: printemps piscine pollen cocon cravate collection éphémère antenne envol effet nage vol jardin
  araignée: piège phobie poil coin cave crochet insecte effrayant huit Halloween
  éléphant: pachyderme porcelaine poids cirque cornac cimetière Inde énorme Asie Babar souris
  singe: primate puce pitre cacahuète cirque cousin arbre acrobate évolution Tarzan malin
  tigre: prédateur proie papier cage cirque chasse Asie Sibérie rugir
  renard: poulailler piège prince chasse cacher astuce orange espiègle Zorro malin
  âne: Poitou Pinocchio pré crèche charrette cancre obstiné étable écolier Shrek bât
  escargot: persil potager corne colimaçon courrier antenne ermite lenteur maison
  grenouille: pluie plongeur princesse coasser conte étang amphibien échelle bénitier bond
  dragon: Pokémon caverne château conte épée ailé trésor Komodo or vol Smaug
  plume: poids poète poule chatouille chapeau canard édredon indien écrivain boa goudron
  aile: pigeon pilote Pégase château cuisse cygne envol Icare aigle buffet rugby envergure
  nid: paille printemps poule cigogne cocon arbre oisillon aigle amour
  œuf: poêle plat coquetier crêpe coque autruche éclore neige mimosa
  corne: pointe pâturage Pan croissant corrida escargot ivoire antilope gazelle brume
  coquille: perle poussin pèlerin crabe casser erreur océan imprimerie Jacques bernard-l'ermite
  main: poignée poker caresse cinq chiromancie empreinte ambidextre outil salut savon
  pied: pointure pas podologue course cor chaise empreinte équilibre table
  tête: penser pou pensée casque couronne chauve idée oreiller épaule guillotine linotte
  œil: pirate prunelle clin cerne opticien aveugle espion bleu lynx
  oreille: perle piercing pavillon coton cire chuchoter ouïe otite éléphant musique murmure
  nez: profil pif piquer Cyrano carotte Cléopâtre éternuer odeur allergie truffe moutarde
  bouche: parole pipe cuillère cri chewing-gum avaler égout appétit bisou silence
  langue: patois polyglotte pendue chat caméléon cheveu espagnol interprète étranger timbre vipère
  cheveu: pou poil permanente ciseaux chignon couleur épi ondulé élastique Raiponce soupe
  barbe: papa père coiffeur collier chèvre ennui adulte ermite bleu druide
  bras: pieuvre pompe câlin croiser étreinte aisselle fauteuil droit
  doigt: piano pointer compter cinq chatouille auriculaire alliance dé majeur
  cœur: pouls passion pique courage Cupidon amoureux émotion artichaut trèfle pomme
  os: pirate préhistoire côte cartilage articulation archéologue enterrer tibia radio
  dos: porter piscine posture cartable chameau courbature échine omoplate âne crawl lumbago
  peau: pêche pommade parchemin cicatrice caresse chagrin acné éplucher écaille tambour frisson
  ventre: panse plat ceinture crampe creux intestin enceinte appétit gargouillis bidon
  pain: pétrin perdu panier campagne chocolat croûton épice épi artisan miette canard
  lait: poudre pis petit-déjeuner céréale chèvre crêpe écrémé étable dent brique
  beurre: poêle pâtisserie pain cacahuète crêpe épinard escargot argent radis Normandie
  fromage: pizza pain cave Cantal odeur affiner Auvergne fondue trou
  sucre: pâtisserie praline carie confiture cube édulcorant énergie orge fraise diabète
  sel: cristal chips conserver océan iode assaisonner verglas frite
  miel: pollen pain Provence cire citron cuillère acacia apiculteur alvéole gorge Winnie
  chocolat: praline poudre pain carré cloche chaud amer éclair œuf Belgique fondant
  café: pause percolateur petit-déjeuner crème Colombie comptoir amer insomnie arôme moulin réveil
  thé: porcelaine pause plantation Ceylan cérémonie Angleterre Inde eau jasmin scone
  soupe: potiron croûton casserole oignon assiette enfance grimace grandir
  crêpe: pâte pile chocolat citron œuf enrouler étaler Nutella février
  pomme: poison paradis croquer Cézanne Adam Ève automne ver ordinateur
  poire: chocolat conférence automne alcool eau-de-vie Hélène naïf
  orange: presser pelure canard carotte citrouille Espagne écorce Noël mandarine
  citron: pressé pépin poisson cocktail confit amer huître écorce grimace vert limonade vinaigrette
  banane: plantain palmier chimpanzé chute coiffure exotique Afrique île sourire gorille
  fraise: Plougastel panier printemps crème cueillette collerette arôme été Tagada bois
  cerise: panier printemps paire confiture cueillir oreille été arbre Japon kirsch
  noix: Périgord pécan panier cerveau casse coque écale arbre muscade beurre brou gland fruit
  olive: pressoir paix Crète colombe cigale apéro Italie anchois Popeye martini
  riz: poudre pilaf curry cantonais Inde épi mariage lait
  farine: pétrin pizza crêpe céréale cuisine épi œuf tamis sac boulangerie pâtisserie
  huile: pétrole pressoir colza coude cuisson essence arachide essentielle massage vidange
  vin: pressoir pichet pinard château cépage cru alcool ivresse Alsace tanin millésime
  carotte: poil crudité croquer cultiver aimable éplucher bâton bonhomme
  salade: panier pique-nique croûton chèvre César essorer escargot assaisonner mensonge tortue
  maison: propriétaire pavillon pierre clé cheminée cocon adresse escargot architecte Monopoly
  porte: paillasson placard claquer charnière couloir issue entrouvert accueil judas gond
  fenêtre: paysage persienne pigeon croisée courant clarté aérer ordinateur encadrement store lucarne
  mur: papier parpaing peinture Chine clôture crépi escalade enceinte obstacle graffiti son
  toit: pigeon pente paratonnerre chaume chat couvreur échelle neige voiture
  escalier: pente phare cave concierge chute essoufflé immeuble Cannes grimper
  cuisine: poêle placard plat cuillère cocotte odeur épice assiette robot gastronomie
  table: plateau pique-nique ping-pong convive chevalier addition invité rond bistrot
  lit: pyjama paresse chevet couverture cauchemar insomnie alcôve hôpital ronfler
  lampe: poche pied clarté Aladdin abat-jour allumer halogène lecture
  miroir: psyché portrait princesse coiffeuse coquette casser Alice ascenseur Narcisse malheur tain salon
  tapis: poussière prière poker chat chambre Cannes Aladdin Orient escalier judo souris
  four: pain pâtisserie poterie chaleur cuisson céramique artisan électrique tarte minuteur
  balai: placard paille concierge Cendrillon crasse essuie-glace ordure entretien Quidditch brosse
  savon: parfum propreté patinoire crasse cube éponge Alep évier gronder lavabo
  bain: plage piscine chaleur cure écume Archimède minuit foule
  brosse: pinceau propre coiffure chaussure crinière étriller émail astiquer tableau dentifrice
  bouteille: pinard plongée pétillant capsule cave consigne étiquette océan alcool gaz génie
  verre: pied pantoufle pare-brise carafe casser cocktail apéritif éclat optique sable loupe
  couteau: poche pain pointe canif cuisine cran éplucher Opinel acier huître lancer
  fourchette: pic purée plat cantine argenterie estimation inox trident
  cuillère: purée potage pêche petit-déjeuner confiture compote céréale argenterie œuf avaler miel médicament
  boîte: paquet Pandore pizza chaussure chocolat coffret emballage outil musique nuit
  sac: poubelle patate poignée commission couchage épaule emplette école main voyage
  bougie: prière panne parfum cierge chandelier église allumer âge moteur dîner soir suif
  horloge: ponctuel poids carillon chiffre engrenage église gare Suisse
  corde: pendu puits pirate chanvre cow-boy cirque alpiniste amarre échelle violon pluie
  fil: pelote pêche perle coton câble couturier Ariane électrique rasoir marionnette
  aiguille: piqûre pin pelote couture cadran cactus épingle acupuncture infirmière boussole botte
  clou: pneu punaise charpente croix cadre acier accrocher arracher spectacle tétanos
  échelle: peintre pommier corde cerise chantier escalade étage ascension Richter malheur haut maçon
  roue: pédale poulie potier charrette chariot caddie essieu engrenage invention hamster loterie
  chaîne: pédale prison pendentif canal ancre esclave fantôme or
  fer: poêle pont chemin clou enclume Eiffel armure lentille forge
  or: pirate podium couronne carat coffre alliance Eldorado silence Midas
  argent: portefeuille pièce poche chèque coffre couvert épargne avare économie Picsou temps sou fric
  papier: pliage peint cahier confetti encre enveloppe arbre brouillon
  carton: paquet pizza plier chaussure cabane emballer invitation expulsion succès jaune
  livre: poche préface prix conte écrivain éditeur imprimer Goncourt jungle
  crayon: pointe portrait croquis cartable copeau écolier esquisse artiste graphite maquillage
  école: préau professeur punition cour craie copain instituteur examen alphabet rentrée devoir
  lettre: plume papier cachet correspondance capitale adresse amour initiale Scrabble boîte
  carte: pique plan poker château crédit cœur itinéraire anniversaire électeur trésor tarot
  journal: page photo publicité canard chronique colonne actualité éditorial information facteur matin
  timbre: prix colis cachet carnet affranchir album oblitérer Marianne lécher
  colle: pot punition ciseaux collège école étiquette énigme gluant maquette
  peinture: portrait pot chevalet cadre croûte aquarelle atelier exposition Monet rouleau
  musique: partition piano portée chorale casque clé opéra oreille album Mozart juin
  piano: partition clavecin conservatoire concerto ivoire accord octave Mozart doigt
  guitare: plectre pop plage concert chevalet ampli flamenco Brassens
  tambour: parade caisse cadence cirque armée Afrique écho lessive major son bruit rataplan
  flûte: Pan pain partition collège charmeur enchantée orchestre embouchure Mozart rat
  cloche: plongée couvent chocolat alpage angélus Quasimodo idiot
  danse: pointe pirouette partenaire chorégraphie cavalier claquettes opéra étoile entrechat salsa rock
  chanson: Piaf poème chorale concert comptine air album Eurovision karaoké berceuse
  théâtre: planche public projecteur costume comédien cour acte entracte Avignon tragédie masque
  cinéma: pop-corn projection pellicule César court-métrage affiche Oscar étoile Lumière star
  cirque: Pinder phoque caravane cerceau cage équilibriste éléphant otarie roulotte magicien
  masque: plume papier Covid concombre anonyme escrime oxygène loup voleur
  photo: pose pellicule paparazzi cadre classe chambre identité instantané agrandir selfie vacances
  téléphone: poche cabine combiné chargeur appel opérateur annuaire SMS arabe
  ballon: plage passe panier cuir cour crever anniversaire éclater ovale hélium vin
  poupée: poussette princesse cire coiffer chambre enfance habiller anniversaire vaudou gigogne
  jouet: pantin puzzle catalogue chambre cube anniversaire atelier Lego lutin
  ski: poudreuse piquet Pyrénées combinaison Chamonix chasse-neige Alpes étoile avalanche forfait fondue
  vélo: peloton pompe piste cycliste crevaison côte échappée antivol équilibre Hollande sonnette
  voiture: parking péage phare coffre capot code embouteillage autoroute assurance Renault radar
  camion: poids péage poubelle citerne cabine chargement entrepôt essieu glace transport
  bateau: pirate proue paquebot cabine cale canal équipage escale océan Titanic papier
  avion: piste passager papier cockpit Concorde cabine altitude escale Airbus valise turbulence
  route: platane carrefour code autostop itinéraire asphalte goudron soie
  pont: pilier péniche Paris chantier corde capitaine ingénieur enjamber mai Gard
  rue: passant panneau carrefour coin commerce artère lampadaire manif
  village: paysan puits commune épicerie Astérix Schtroumpf vacances
  château: pont-levis parc carte créneau Chambord oubliette armoirie enceinte fantôme douve
  prison: parloir promenade cachot condamné cavale Alcatraz enfermer avocat Dalton Monopoly
  hôpital: patient perfusion pansement chirurgien couloir civière interne accident maternité blanc
  ferme: paysan poulailler paille coq charrue élevage oie foin lait
  moulin: pain Provence café cabaret eau énergie éolienne rouge Daudet
  roi: palais pouvoir pique carte cour échecs Arthur empereur fève soleil
  prince: palais petit pantoufle cheval Cendrillon crapaud altesse épée Angleterre baiser renard
  couronne: princesse palais cérémonie carie Charlemagne empereur épine fève fleur
  pirate: pavillon pillage Caraïbes canon coffre océan informatique équipage rhum bandeau
  sorcière: poison pustule chat citrouille conte envoûter araignée grimoire bûcher
  fantôme: placard Pac-Man cimetière Casper esprit apparition opéra manoir train
  fée: paillette poussière Perrault citrouille carrosse Carabosse enchanter elfe étoile logis Mélusine
  robot: pile puce câble circuit cyborg intelligence électronique aspirateur Wall-E boulon
  médecin: patient pouls pharmacie consultation caducée cachet ausculter urgence interne toubib grippe soin toux mal
  police: poulet patrouille prison crime contravention commissaire agent inspecteur interrogatoire képi gyrophare
  pompier: Paris pimpon perche calendrier courage chat urgence eau extincteur bal dix-huit
  trésor: pépite pelle perle cachette chasse croix énigme épave enterrer lingot impôt
  bijou: pendentif parure coffret carat cambrioleur émeraude alliance orfèvre rubis caillou
  drapeau: pavillon patrie piste couleur cérémonie capture armée étoile olympique berne damier
  flèche: panneau pomme plume clocher curseur cœur archer Apache indiquer rapide Tell
  chapeau: plume panama claque canotier couvre-chef élégance ombre accent lapin sombrero
  chaussure: pas paire cirage cordonnier Cendrillon escarpin empreinte ampoule boîte Noël
  gant: paire pouce caoutchouc chirurgien crin écharpe empreinte élégance défi vaisselle
  bouton: pression puberté pousser clavier couture interrupteur alarme adolescent varicelle or tissu pull
  poche: portefeuille portable canif caillou cacher intérieur encre billard trou
  laine: plaid chaussette cachemire couverture agneau alpaga étoffe mite mamie
  lunettes: presbyte plongée professeur cobra carreau correction ophtalmo étui écran Potter buée
  parfum: pschitt Paris patchouli Cologne cou cadeau essence élégance Grasse glace
  nuit: pyjama pénombre phare cauchemar chouette couvre-feu insomnie obscur blanc veilleuse
  hiver: patin polaire poêle cheminée chalet chauffage engelure igloo raclette janvier
  ombre: platane profil cadran cacher contre-jour éclipse obscur abri doute
  ciel: planeur plafond cerf-volant constellation couvert marelle Olympe
  air: pneu pollution pompe courant chanson climatisation invisible avion guitare
  fumée: pompier pot cigare calumet cendre indien échappement alarme saumon locomotive
  flamme: pompier phénix chalumeau cierge cheminée étincelle allumette incendie soldat amour
  lumière: projecteur prisme photon cinéma clair chandelle éclair interrupteur année vitesse tunnel
  rocher: pic praliné piton crabe côte chocolat écueil érosion Sisyphe sirène
  caillou: pou plage chou cairn crâne éboulis allée hibou fronde
  champ: paille pâture patate charrue colza coquelicot épouvantail agriculteur épi magnétique vision
  graine: pot potager céréale courge couscous arroser épi sésame haricot
  fruit: pêche pépin passion compote corbeille cocktail arbre orange abricot défendu salade
  épine: porc-épic piquant pied couronne chardon acacia églantier dorsale doigt
  coq: poulailler paon clocher chant combat aube ergot orgueil vin rugby
  rat: Paris poison cale cuisine campagne ordure Ratatouille bibliothèque
  griffe: panthère prédateur couture canapé croc aigle acéré éraflure Wolverine lion
  sang: plaie piqûre plasma couteau caillot circulation infirmière hémoglobine moustique bleu
  genou: pansement croûte chute cagneux écorchure hibou football
  crème: pâtissier pot caramel chou anglaise éclair onctueux bronzer brûlée
  poivre: piment pincée poudre cuisine Cayenne cheveu assaisonner éternuement Inde vert Madagascar
  tarte: pâtisserie prune crème clown croûte abricot oignon enfourner Tatin flan
  chambre: pyjama poster placard commode couette chevet intimité air dortoir député
  coffre: pièce perceur cadenas combinaison cachette or automobile acier grenier
  scie: poisson copeau charpentier circulaire atelier établi élaguer magicien musical
  peigne: poche plastique coiffeur crinière chignon épi écaille ébouriffé nœud fin
  voile: pirate planche port cap couvent océan Orient Vendée brume navigateur équipage
  bague: pierre promesse phalange cadeau carat cigare annulaire émeraude amour pigeon saphir
  bec: pic poussin pingouin corbeau crochu clarinette aigle oie albatros théière toucan
  patte: poule piste pas canard crabe cheval insecte mouche blanche
  queue: paon piano poêle casserole cheval caisse écureuil attendre étoile lézard guichet
  poil: pince paresse carotte chien chatouille aisselle ours main gratter
  veau: pré paupiette pis côte cuir campagne élevage osso-buco or tête
  taureau: Pampelune picador puissance cape Camargue charge anneau avril rodéo Minotaure
  cerf: panache chevreuil cor clairière élan automne andouiller Sologne traîneau parure proie prairie
  aigle: proie pic plume chasse ciel cime empire Amérique envergure Napoléon vue
  pigeon: Paris place parc clocher courrier crotte argile arnaque aile Venise naïf
  corbeau: perché proie plumage champ cimetière camembert épouvantail augure arbre lettre Fontaine
  tortue: patience plage pondre course centenaire Caroline océan abri Galápagos Franklin
  lézard: pierre paresse Provence chaleur caillou crocodile été immobile gecko sieste
  crabe: pêche panier patte cancer casier coquillage étrille océan épuisette surimi travers
  huître: parc plateau Cancale coquillage écailler iode Oléron réveillon douzaine
  chameau: pyramide palmier poil chaleur Égypte Arabie endurance Mongolie Touareg
  zèbre: passage pyjama piéton crinière code-barres équidé arbitre safari Kenya
  girafe: perche patte cime corne élancé immense safari haut herbivore baobab mammifère
  moustique: paludisme pommade piquer camping Camargue cloque étang insomnie tigre bouton
  guêpe: piqûre pique-nique piège confiture colère corset essaim allergie insecte melon venin
  puce: piqûre portable collier chat cirque insecte ordinateur oreille brocante bond
  taupe: pelouse potager piège couleur cacher agent obscurité lunettes René
  hérisson: pic pelote potager cheminée cactus campagne automne écraser insecte Sonic ramoneur
  chenille: processionnaire patte potager chou chrysalide chantier insecte anneau évoluer tank fête
  perle: pêcheur pendentif parure culture coquillage cou océan oreille écrin rosée bac
  corail: polype plongeur Pacifique Caraïbes clown calcaire océan anémone orange train Nemo
  ruche: piquer colonie cadre cellule ouvrière enfumer activité ours gelée dard bourdon
  cage: perroquet perchoir cirque clé côte ascenseur évasion but thorax
  niche: pâtée planche paille chenil collier cour aboyer impôt Snoopy statue aboiement chaînette
  selle: poney pédale pommeau cow-boy cycliste crinière écurie agneau moto rodéo
  sabot: poney paille parking corne écurie âne Auvergne Bretagne trot
  fourrure: peau panthère castor chapka Canada hermine étole trappeur
  cuir: portefeuille pantalon cartable cordonnier cirage artisan odeur agneau motard botte
  coton: pansement plantation pyjama chaussette culotte Égypte oreille étoffe maquillage esclave
  soie: pyjama papillon paravent chenille carré caresse Orient araignée étoffe route kimono
  tissu: patron pli patchwork ciseaux couturier coupon aiguille ourlet imprimé mensonge mètre
  ruban: poupée couette ciseaux chapeau emballage élastique œuf gymnastique mètre
  nœud: pendu problème coulant cheveu chaussure emmêler estomac amarre huit scout
  ficelle: pain pantin cerf-volant chanvre colis emballer astuce attache saucisson yoyo
  manteau: pluie patère parka cintre cheminée col écharpe imperméable automne neige frileux
  robe: podium pli chambre cintre cocktail été élégance essayage bal juge
  jupe: pli printemps crayon ceinture couture écossais été ourlet mini danseuse
  chemise: pyjama poche pli cintre classeur coton uniforme amidon élégant nuit bûcheron
  botte: paille pêcheur poireau cow-boy cheval équitation ogre égoutier lieue flaque
  ceinture: passant champion cran corset avion astéroïde attacher karaté régime
  cravate: pingouin papillon cadre cérémonie entretien uniforme élégance mariage banquier
  casque: pilote pointe chevalier chute crâne audio armure ouvrier Viking musique
  bonnet: phrygien cancre Cousteau oreille lutin nuit coiffure polaire
  costume: pingouin patron pli cintre cérémonie comédien uniforme opéra smoking folklore
  tablier: pâtissier pont cuisinier cordon charcutier école atelier éclaboussure rendre forgeron
  valise: passeport porteur pyjama coffre consigne cadenas étiquette avion escale gare diplomate
  panier: provision pomme pain chat chaperon cueillette achat œuf crabe salade
  anneau: piercing planète porte-clés chaîne cerceau oreille elfe Gollum gymnaste
  diamant: princesse parure cristal coffre cambrioleur Anvers éclat Afrique solitaire noces
  médaille: poitrine prix cou cérémonie course athlète argent exploit baptême général
  cristal: prisme coupe champagne chandelier avenir éclat améthyste Baccarat sel
  marbre: plaque Carrare cimetière cheminée antique escalier immobile veine gâteau
  charbon: poêle puits poussière coron chaudière crayon énergie usine extraction Germinal fusain
  pétrole: pipeline plateforme pollution crise émir Arabie or Texas marée
  plomb: poids pêche crayon cartouche essence étain alchimie sommeil soleil
  brique: pavé pile cheminée cochon chantier argile immeuble usine Lego jus
  plâtre: poudre peintre ciment cheville chute accident entorse os ski statue
  boue: pataugeoire pneu crotte cross cure argile empreinte ornière sanglier bain
  poussière: plumeau poil poudre cave cendre coin acarien allergie étoile mouton tapis
  poudre: perlimpinpin perruque pistolet cacao cartouche chocolat escampette étincelle artifice lait nez
  cendre: Pompéi pipe cigare charbon incendie éruption âtre mercredi bois
  bulle: Perrier pape plongeur chewing-gum cocon aquarium éphémère eau BD limonade
  mousse: pierre pirate pompier chantilly cappuccino champignon extincteur éponge ombre matelot shampoing
  goutte: perle pipette plafond collyre condensation averse orage évier nez huile parapluie perfusion
  vague: planche crête chaleur côte onde Atlantique flou ola tempête baignade déferler
  lac: pédalo pêcheur plage canard Canada Écosse Italie monstre barrage baignade nénuphar
  ruisseau: pont promenade pierre clapotis cresson campagne écrevisse amont gué moulin
  fontaine: parc pigeon chocolat cruche cigale arroser abreuvoir Versailles jouvence
  cascade: plongeon pluie paroi canyon courant écume arc-en-ciel Islande Jura doublure
  océan: paquebot profondeur corail croisière continent abysse île Indien Titanic marée
  marais: poitevin Paris pirogue crapaud crocodile canal eau alligator Shrek tourbe
  vallée: pâturage pente col chalet canyon écho Alpes alpage roi larme
  caverne: peinture Platon pierre chauve-souris Cro-Magnon cachette obscurité antre ermite dragon
  tunnel: péage passage pioche chantier couloir claustrophobe obscurité Alpes évasion bout lumière
  tonnerre: pluie peur colère coup canon applaudissement écho été Thor Haddock grondement vacarme roulement
  foudre: paratonnerre pluie Pikachu coup colère clocher étincelle incendie amoureux Jupiter Franklin
  tempête: phare pluie pression capitaine chavirer colère alerte océan écume sable Shakespeare typhon grain
  brouillard: purée perdu crachin corne confusion opaque Angleterre aube flou fantôme
  planète: Pluton prince Pesquet cosmos comète ciel astronome anneau écologie singe télescope
  fusée: Pesquet propulsion pétard cosmonaute compte orbite Apollo étage NASA détresse
  printemps: pollen pâquerette cerisier coucou éclosion abeille allergie rouleau mai
  automne: potiron pomme parapluie cartable chasse citrouille écureuil orange marron brouillard
  matin: petit-déjeuner pyjama pain chant céréale alarme école douche bâiller
  jour: pain planning clarté crépuscule agenda anniversaire férié midi
  vacances: piscine passeport colonie carte croisière août hôtel école farniente bouchon
  fête: pétard paillette cotillon cocktail invité ambiance artifice ballon forain
  carnaval: parade paillette plume cortège crêpe Arlequin orchestre enfant Nice Dunkerque
  mariage: promesse photographe cortège contrat cérémonie oui anneau invité dragée riz
  palmier: paradis pâtisserie Pacifique Cannes coco Croisette exotique Antilles Miami vacances
  chêne: poutre parquet centenaire champignon cochon écorce écureuil armoire druide truffe
  vigne: pressoir pied Provence cépage château automne Alsace escargot sécateur plant pinot
  raisin: pressoir pain panier Corinthe chasselas cep automne Italie Alsace renard grain
  prune: panier police clafoutis contravention amende eau-de-vie arbre Lorraine guêpe
  pêche: patience peau port chalutier carpe asticot été épuisette Melba velours
  amande: pâte Provence praline calisson croquant cyanure apéritif orgeat écale massepain financier
  châtaigne: poêle purée Cévennes cheminée coup écureuil octobre arbre sanglier dinde
  melon: porto Provence Charente Charlot cucurbitacée entrée Anglais orgueil sucré
  framboise: panier pâtisserie pépin charlotte cueillette arbuste été acidulé macaron rose
  abricot: Provence peau panier compote clafoutis amande Roussillon Valais
  chou: pâte potée chèvre chéri Alsace éclair odeur hibou lapin
  ail: Provence pistou piquant croûton condiment chapelet échalote Dracula tresse
  vanille: pâtisserie poudre cannelle cornet arôme île Tahiti Bourbon
  caramel: poêle pomme papier crème casserole or ambre Isigny salé dent
  bonbon: papier paquet pastille Carambar confiserie cadeau acidulé anniversaire emballage Haribo dentiste
  biscuit: petit-beurre Prince pépite cuillère croquer cookie école apéritif écolier Nantes boudoir
  confiture: pain pectine prune cuillère chaudron crêpe été étiquette orange mamie guêpe
  jambon: Parme purée pizza croque-monsieur coquillette cru os Espagne omelette Paris cuisse
  saucisse: purée porc poêle charcuterie cassoulet Alsace Allemagne apéritif Francfort hot-dog
  sauce: poivre pain pesto casserole curry cuillère aigre-doux assaisonner épaissir soja blanche
  jus: pamplemousse petit-déjeuner pressoir carotte cocktail courant ananas électricité abricot chaussette rôti
  sirop: paille pêche canne Canada cocktail orgeat enfant gorge diabolo
  épice: pain piquant paprika cumin couscous caravane Orient arôme souk route
  moutarde: poulet cornichon colonel Cluedo Amora assaisonner entrecôte Bourgogne lapin
  frite: piscine poutine poulet cantine croustillant carton Amérique éplucher baraque hamburger
  pizza: poivron pepperoni carton calzone champignon anchois origan ananas reine scooter
  gaufre: plage poudre chocolat confiture cassonade alvéole appareil œuf Bruxelles Lille
  pâte: parmesan passoire pain carbonara coquillette crêpe amande eau étaler dentifrice beurre
  viande: porc poêle protéine côte couteau charcuterie abattoir entrecôte agneau végétarien lion
  assiette: pile potage céramique cantine casser évier entrée appétit faïence soucoupe rond bol
  bol: petit-déjeuner potage prénom chocolat coupe céramique air oreille ébréché Bretagne tibétain
  casserole: pâte poignée plaque cuisson concert chanter ébullition eau inox queue scandale
  marmite: pot-au-feu potage pression cannibale cheminée cuisson Obélix ébullition odeur druide fonte
  bouchon: péage pétillant capsule cire circulation oreille août sommelier stylo
  tonneau: pirate poudre planche cercle cognac alcool accident Diogène Danaïdes
  nappe: pli phréatique couvert cirée coton assiette invité étendre miette banquet
  éponge: plongeur propre corail carré essorer effacer océan Bob jeter
  robinet: pression potable cuisine chaud calcaire ouvrir écoulement inondation baignoire joint
  douche: pommeau peignoir propre cabine chanter carrelage écossaise écoulement averse gel matin
  tuyau: pipe pompe canalisation caoutchouc cheminée arroser égout astuce aspirateur gaz
  poubelle: préfet papier pédale camion compost corbeille épluchure écologie rat jaune
  tiroir: placard papier couvert cachette enfermer oubli archive secret fond
  coussin: péteur pouf polochon chat couture air accoudoir airbag bataille
  drap: pli propre pyjama couverture chambre corde étendre oreiller évasion lessive hôtel
  berceau: poupon pleur peluche comptine civilisation crèche enfant osier endormir mobile Moïse
  banc: pigeon promenade clochard classe cour arbitre église accusé sable sardine
  bureau: papier président poste café chef classeur employé agenda ovale réunion vote
  cadre: peinture clou chef carré accrocher entreprise musée cravate
  vitre: pare-brise pluie propre caillou chiffon éclat ouvrir aquarium ballon givre
  serrure: passe-partout pêne crocheter code œil espion enfermer sécurité
  cheminée: pot pierre paquebot chaussette cendre cigogne étincelle allumer hotte tisonnier
  plafond: peintre plâtre chapelle crédit ciel ampoule étage escabeau mouche Sixtine
  cave: pinard poussière porte charbon champignon cachette araignée obscurité abri fromage Lascaux
  garage: pneu porte pont cambouis carrosserie clé essence établi automobile rock dépanneuse
  cabane: pêcheur perché paille Canada cachette chasseur échelle enfance sucre trappeur
  tente: pluie campeur cirque canadienne été abri arceau tipi moustique
  tour: Paris potier cyclisme contrôle créneau étage escalier Italie manège Raiponce
  palais: princesse président pape cour couronne colonne empereur Inde or Versailles goût
  pyramide: pierre papyrus pointe Caire Cléopâtre chameau âge Aztèque Antiquité Maya
  statue: pierre parc place cire ciseau Oscar antique Rodin sel
  musée: peinture patrimoine Paris cire conservateur chef-d'œuvre Orsay antiquité œuvre Joconde dinosaure
  gare: passager pendule Paris chef consigne correspondance arrivée annonce aiguillage sifflet retard
  banque: prêt placement pièce carte cambriolage conseiller agence emprunt intérêt Suisse sang sou fric
  marché: poissonnier primeur cabas camelot commerce étalage achat artisan Noël bourse
  magasin: promotion prix panier caddie commerce cabine enseigne étiquette achat jouet samedi
  hôtel: portier piscine petit-déjeuner concierge couloir client ascenseur étage accueil groom Monopoly
  restaurant: plat plonge carte client cuisinier entrée étoile assiette Michelin terrasse
  usine: production pollution patron cadence casque acier équipe automobile sirène robot
  zoo: parc pingouin cacahuète crocodile éléphant otarie aquarium Beauval Vincennes
  parc: pique-nique poussette pigeon canard cygne clôture allée Astérix enfant Disneyland huître
  ville: piéton pollution périphérique citadin centre circulation avenue embouteillage urbain mairie trafic
  chemin: piste pèlerin Compostelle croix carrefour itinéraire étape école fer boussole
  trottoir: poussette poubelle crotte chaussée craie asphalte avenue étal marelle vitrine goudron bord pas
  frontière: poste Pyrénées contrôle clandestin Europe exil immigration mur Rhin
  barrière: passage piquet parking champ cheval chantier interdit ouvrir langue haie
  puits: pierre pièce chaîne citerne écho margelle science profondeur souterrain
  mine: pépite puits casque cuivre explosion extraction grisou Germinal
  phare: port pointe projecteur cap clignoter Alexandrie Ouessant escalier récif mouette
  ancre: pirate Popeye paquebot capitaine cale crochet escale océan immobile mouillage rouille
  rame: pirogue passager canot cadence chaloupe effort esclave équipe train kayak
  barque: pêche promenade passeur coque canal chavirer aviron écoper Venise nénuphar
  navire: proue pirate pavillon cargo cale croiseur amiral océan escale vaisseau flotte
  train: passager compartiment couchette cheminot express Orient aiguillage TGV retard première ponctuel
  rail: passage pont cheminot convoi écartement express rideau traverse
  moteur: pompe puissance cylindre carburant cheval explosion électrique avion Google diesel
  frein: pied plaquette pente crisser câble accident arrêt main virage
  pneu: pompe pression chambre clou chaîne air éclater usure gomme Bibendum
  pédale: poubelle côte course effort échappée orgue voiture mollet
  tracteur: paysan paille pneu cabine cultiver agricole embouteillage engin lent boue
  traîneau: patin piste père clochette cadeau Canada attelage Alaska esquimau husky
  parachute: plonger pilote corde courage altitude armée sac vertige
  hélicoptère: pompier police cockpit crash urgence armée altitude libellule
  ticket: parking poinçon prix composter carnet concert attente autobus tombola restaurant
  billet: poche place coupure contrôleur aller entrée doux dollar
  caisse: pièce prix paiement caddie carte carton argent épargne attente savon tambour
  monnaie: poche pourboire change cuivre appoint échange économie franc singe
  paquet: papier poids cigarette courrier expédier ouvrir Amazon surprise lessive
  enveloppe: pli cachet carte expéditeur urne ouvrir lécher kraft
  encre: papier pâté calamar calligraphie cahier écolier imprimerie invisible tatouage buvard
  gomme: papier pneu corriger cahier cartable écolier oubli arabique faute rose
  craie: poudre professeur pastel classe crisser Étretat éponge écrire billard trottoir
  règle: plastique principe pénalité compas code cartable école arbitre exception ligne
  ciseaux: paire patron crabe cheveu couturier écolier inauguration acier ruban feuille
  pinceau: peintre portrait pot chevalet calligraphie couche atelier encre esquisse gouache vernis
  dessin: papier pastel caricature coloriage cahier esquisse enfant illustration BD fusain
  couleur: pigment prisme peintre carnaval cheveu orange éclat aquarelle daltonien drapeau
  image: portrait publicité cadre caméra collection Épinal affiche reflet vignette
  conte: prince Poucet pantoufle citrouille château Cendrillon enfance Andersen imaginaire soir Grimm
  poème: Prévert pied plume cahier chanson alexandrin ode école muse Rimbaud
  alphabet: potage page phénicien cyrillique chanson cahier écrire index braille mot latin
  chiffre: pair pi prix calculatrice compte cadenas addition impair arabe loto dix
  cercle: pi périmètre piste courbe club arc orbite ami polaire ronde
  croix: prêtre pirate pendentif calvaire carrefour cimetière addition autel trésor Lorraine
  boule: poil pain cochonnet chat orbe angoisse ornement Noël loto
  bille: poche perle partie cour collection école enfance acier flipper
  raquette: poudreuse court coup échange adversaire squash Nadal
  filet: pêcheur provision chalutier cirque cage araignée acrobate océan bœuf mignon
  patin: piste pirouette parquet chute carre champion axel équilibre olympique genouillère sport tour
  boxe: poids punch protège-dents catch corde cloche Ali arcade adversaire Rocky KO
  football: pelouse Pelé crampon coupe corner attaquant entraîneur Zidane supporter
  champion: performance palmarès ceinture course compétition athlète exploit olympique trophée or
  arbitre: pelouse partie chronomètre chaise impartial expulsion autorité noir hué
  sifflet: policier poche coup chien alerte agent merle souffle
  balançoire: planche pneu pendule cour chaîne élan enfance arbre square vertige
  marionnette: papier Polichinelle chaussette castelet corde enfant ombre articulé Lyon ventriloque
  clown: piste Pierrot pirouette chaussure comique cabriole auguste enfant amuser Zavatta poisson
  magie: prestidigitateur Potter carte colombe cape apparition enchanter étoile Merlin truc
  monstre: poil caverne cyclope croc effrayant affreux Frankenstein lit
  géant: pas Pantagruel pied cyclope conte énorme échasse Gulliver slalom
  vampire: pieu pâle peur croc château crypte immortel aube Transylvanie miroir
  momie: papyrus pansement cercueil Cléopâtre conserver embaumer archéologue Anubis Ramsès Halloween
  squelette: placard pirate colonne catacombe cercueil articulation effrayant radio danse
  ange: plume prière pur crèche Cupidon cheveu église innocent harpe Gabriel
  diable: péché pacte possédé chaudron colère exorciste infernal Lucifer Tasmanie
  héros: pouvoir prince prouesse champion combat Achille Ulysse admirer médaille Zorro
  trône: pape pouvoir cérémonie château couronnement empereur or abdiquer toilettes foire
  épée: pirate pointe poignée cape combat croisade Excalibur armure acier Zorro Damoclès
  arc: pomme plume chasse courbe ciel Amazone olympique voûte Diane
  canon: projectile cirque chorale château obus explosion armée neige Napoléon
  armure: plastron protéger poids cotte combat acier écuyer tortue rouille
  soldat: parade patrie combat camouflage colonel inconnu ordre infanterie treillis tranchée
  espion: planque passeport caméra complot couverture infiltré écoute jumelles
  voleur: pickpocket pince piller coffre complice Arsène alarme escroc Lupin Robin
  juge: peine perruque palais cour condamner code audience accusé arbitre balance témoin
  berger: pâtre plaine Pyrénées crèche cabane chèvre agneau alpage allemand transhumance
  chasseur: piste proie perdrix cor camouflage carabine affût automne appeau Bambi prime
  pilote: piste podium paddock circuit casquette cabine aviateur automatique essai rallye Senna
  capitaine: pont pipe casquette cabine commandement amiral ordre barre Nemo
  bébé: purée pleurs couffin câlin crèche allaiter enfant hochet cigogne
  famille: papa portrait parrain clan carte album ancêtre arbre tribu sept grand-mère généalogie
  ami: partage promesse compagnon confident cadeau allié invité imaginaire Facebook frère
  voisin: perceuse pavillon clôture commère cloison étage appartement emprunter fête Totoro
  jambe: plâtre pas patte collant course croiser échasse os entorse pirate bois chaussette béquilles
  épaule: perroquet pleurer porteur carrure châle cartable articulation appui sac luxation
  cou: pendentif perle cygne étrangler avaler guillotine minerve
  coude: pousser cubitus croiser appuyer avant-bras tennis virage
  ongle: pédicure pouce pince coupe corne crasse angoisse incarné rubis marteau
  poing: punch protester phalange cogner combat uppercut agression américain révolte dormir
  talon: pointe pas pirouette cordonnier chéquier cambrure ampoule élégance Louboutin botte
  muscle: pectoraux pompe protéine culturiste courbature cœur abdos effort épinard Hercule Popeye
  cerveau: pensée psychologue puzzle calcul cortex chef esprit Einstein lobe noix
  moustache: papa phoque Chaplin cire Astérix élégant Obélix guidon Brassens
  larme: peine perle pleur cil consoler clown émotion adieu eau sel joie
  voix: perroquet parole chanteur opéra élection écho ténor aphone
  rêve: pyjama projet paradis chimère château conte oreiller illusion étoile Freud licorne
  sommeil: pyjama paupière profond coucher couette endormi assoupi marchand mouton
  fièvre: pharmacie paludisme pouls chaleur cachet couette infection otite samedi quarante
  vaccin: pharmacie protéger pansement carnet Covid cicatrice aiguille anticorps infirmière bras tétanos
  poison: potion pilule cyanure crâne assassin amanite Borgia
  piège: proie poison collet cage chausse-trape attrape araignée astuce fromage question
  violon: pupitre prodige prison colophane concerto crin alto Ingres tzigane Vivaldi
  trompette: pavillon parade cavalerie concert champignon Armstrong embouchure ange nez sourdine
  harpe: pédale paradis poète concert cristallin Celte Irlande arpège Orphée barde doigt
  orchestre: partition pupitre philharmonie cuivre concerto corde applaudir maestro fanfare
  disque: pochette CD chanteur compilation or athlète enregistrer frisbee rayé
  radio: poste podcast publicité chronique cassette chanson animateur information auditeur plâtre matin
  télévision: programme présentateur câble animateur information zapper météo
  caméra: plan projecteur plateau cadreur cachée clap action écran espion Hollywood
  ordinateur: puce programme pixel code clic calcul application imprimante octet bug mémoire
  aimant: physique champ clou attraction acier électricité limaille pièce collage
  pelle: poussière plage château chantier cimetière enterrer archéologue ouvrier trésor balai
  hache: pompier préhistoire cognée chêne cheminée abattre indien enterrer tomahawk tronc
  vis: pas planche cruciforme clé charnière atelier Ikea étagère spirale Archimède
  pince: plombier poil pression clou cravate arracher écrevisse électricien sucre monseigneur
  crochet: portemanteau cintre crocodile cambrioleur aiguille uppercut napperon boucher bras point
  pompe: pneu pression carburant cœur chaleur aspirer gymnastique funèbre
  planche: pain pirate parquet cabane charpente écharde atelier théâtre skate
  bâton: pèlerin pluie policier craie cannelle appui équilibre aveugle majorette réglisse
  tache: peinture pâté panthère café coccinelle chemise auréole éclaboussure dalmatien savon
  trou: puits perceuse passoire chaussette cratère creux aiguille ozone oubli taupe normand
  lanterne: papier procession pétrole chandelle cortège calèche Asie obscurité allumer vessie rouge
  allumette: pyromane pétard phosphore cheminée cigarette conte étincelle Andersen incendie frite fillette tison bout
