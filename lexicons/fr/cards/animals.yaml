# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  animal: bête tête corps noir
  insecte: bestiole invertébré patte antenne abdomen thorax ventre dos
  mammifère: quadrupède patte pied jambe cuisse queue oreille museau nez cou dos ventre flanc épaule poitrail derrière fesse arrière-train profil
  poil: pelage fourrure poilu
  oiseau: volatile bec aile plume plumage patte pied queue cou gorge dos ventre poitrine
  reptile: queue peau écaille cou dos ventre profil
  nageoire: queue dos ventre flanc peau nager marin aquatique profil
  tête: animal bête visage figure face portrait œil regard regarder nez bouche joue front menton noir
kinds_also:
  animal: bébête bestiole créature faune silhouette
  insecte: bibitte bébitte papatte arthropode
  mammifère: papatte bestiau vertébré membre gueule échine nuque crâne front gorge poitrine torse hanche croupe postérieur popotin bedon bidon bedaine panse jarret genou mollet coude peau tronc menton joue mâchoire gambette guibole pif caboche abdomen croupion
  poil: robe
  oiseau: zoziau zoiseau piaf ovipare bipède vertébré papatte poitrail jabot croupion nuque crâne bedon bidon flanc jambe derrière cui-cui cuicui oiselet duvet gosier
  reptile: vertébré flanc
  nageoire: aileron caudale pectorale vertébré bedon bidon museau nez
  tête: bébête bouille frimousse tronche trogne binette minois caboche crâne pif tarin mirette quinquet pupille prunelle faciès
kinds_absent:
  animal: zoo cage vétérinaire
  insecte: œuf piqûre insecticide dent langue
  mammifère: dent croc langue griffe moustache narine collier mamelle crotte
  oiseau: œuf nid graine oisillon dent langue
  reptile: œuf écaille
  nageoire: écaille dent bulle algue filet pêcheur aquarium plage
  tête: corps ventre patte queue dent croc langue griffe cil sourcil moustache
faces:
  1F41D:
    name: une abeille
    description: Une petite bête jaune à bande noire et aux ailes bleues, qui vole de profil.
    kinds: animal insecte
    words: abeille guêpe bourdon frelon butineuse aile insecte antenne patte rayure jaune bande queue profil bleu gris rayé ailé voler vol
    also: hyménoptère butineur avette maya volant anneau corselet pattounette zébrure
    absent: miel ruche essaim pollen fleur reine cire nectar œil dard aiguillon apiculteur alvéole rayon bourdonnement butiner
  1F41E:
    name: une coccinelle
    description: Une petite bête ronde et rouge à six points noirs, vue de dessus.
    kinds: animal insecte
    words: coccinelle coléoptère scarabée aile élytre point insecte antenne patte rouge carapace pois tache trait ligne gris rond ovale tacheté six
    also: cercle boule pastille moucheté coque dôme fente raie bouton bête-à-bon-Dieu catherinette pernette demi-cercle
    absent: feuille fleur herbe puceron jardin chance œil rose plante printemps
  1F98B:
    name: un papillon
    description: Un papillon au corps gris, ses quatre ailes bleu clair grandes ouvertes.
    kinds: animal insecte
    words: papillon lépidoptère aile bleu ciel antenne insecte azur clair gris ailé ouvert déployé symétrique symétrie quatre voler vol
    also: morpho volant segment anneau voleter papillonner envergure turquoise
    absent: patte chenille cocon chrysalide fleur filet trompe œil tache motif point nectar pollen printemps ocelle nœud poudre
  1F40C:
    name: un escargot
    description: Un escargot brun qui rampe, sa coquille en spirale sur le dos.
    kinds: animal
    words: escargot colimaçon limaçon mollusque gastéropode coquille antenne spirale corne marron invertébré bestiole carapace maison tentacule cou pied queue dos ventre brun beige rond enroulé ramper glisser
    also: cagouille caracole luma limace petit-gris tourbillon volute cercle boule peau rampant lumaçon hélice gluant coque tortillon
    absent: bave salade pluie feuille jardin patte œil trace ail beurre persil herbe laitue lenteur
  1F41C:
    name: une fourmi
    description: Une fourmi brune à six pattes fines, vue de dessus.
    kinds: animal insecte
    words: fourmi ouvrière mandibule pince segment patte antenne insecte tête marron brun ovale rond fin petit six symétrique marcher
    also: hyménoptère boule fourmille taille
    absent: fourmilière colonie miette aile terre cigale œil reine sucre feuille tunnel pique-nique galerie
  1F41B:
    name: une chenille
    description: Une chenille verte et dodue, faite d'anneaux, avec une petite tête orange.
    kinds: animal insecte
    words: chenille larve ver asticot anneau patte vert insecte segment rayure trait bosse queue orange rayé dodu gros long ramper
    also: vermisseau mille-pattes boudin bourrelet pli strie ligne annelé segmenté courbe rampant bosselé potelé grassouillet
    absent: antenne papillon cocon feuille aile soie chrysalide œil pomme poil branche salade tank
  1F577:
    name: une araignée
    description: Une araignée grise à huit longues pattes noires, vue de dessus.
    kinds: animal
    words: araignée arachnide mygale tarentule insecte patte tête corps noir bestiole invertébré abdomen thorax ventre dos gris rond ovale long fin courbe huit symétrique
    also: bibitte bébitte papatte faucheux épeire boule cercle jambe céphalothorax tégénaire faucheuse gambette guibole
    absent: toile fil mouche venin aile antenne œil crochet poil cocon piège plafond halloween
  1F997:
    name: une sauterelle
    description: Une sauterelle verte de profil, sa grande patte arrière repliée.
    kinds: animal insecte
    words: sauterelle criquet grillon cuisse jambe patte antenne insecte vert pied genou aile queue profil triangle long plié pointu
    also: orthoptère locuste sauteur élytre pointe gambette guibole
    absent: herbe champ feuille chant fourmi prairie œil cigale saut pré été
  1F415:
    name: un chien
    description: Un chien roux de profil, la queue dressée et une patte levée.
    kinds: animal mammifère poil
    words: chien chienne chiot toutou cabot queue patte oreille museau animal canin canidé carnivore domestique truffe gueule orange roux jaune beige marron pointu debout marcher
    also: clébard clebs chienchien chien-chien pitou ouaf-ouaf ouah-ouah wouf-wouf cador corniaud roquet médor bâtard trotter mâtin ouah ouaf wouf wouah-wouah molosse labrador
    absent: os niche laisse collier balle maître croquette langue œil gamelle chat pâtée muselière aboiement promenade bâton puce tache chenil
  1F408:
    name: un chat
    description: Un chat roux qui marche de profil, la queue en l'air.
    kinds: animal mammifère poil
    words: chat chatte chaton matou minou queue patte oreille animal minet félin carnivore domestique orange roux jaune beige pointu debout marcher
    also: minette mimi miaou mistigri greffier rouquin chatounet minoune minouche félidé miaou-miaou
    absent: moustache souris lait croquette panier pelote griffe œil rayure litière gamelle ronron laine poisson chien coussinet vibrisse
  1F407:
    name: un lapin
    description: Un lapin noir et blanc assis de profil, ses longues oreilles dressées.
    kinds: animal mammifère poil
    words: lapin lapereau lièvre rongeur herbivore oreille queue patte animal domestique pompon tache blanc gris bicolore long dressé assis
    also: lapinou lapinot lapine jeannot garenne léporidé levraut accroupi lapinette panpan houppette houppe touffe
    absent: carotte terrier clapier moustache dent herbe œil cage pâques salade chapeau magicien luzerne
  1F401:
    name: une souris
    description: Une souris grise de profil, aux oreilles rondes et à la longue queue.
    kinds: animal mammifère poil
    words: souris souriceau rat mulot rongeur queue oreille patte gris animal bestiole blanc rond long pointu petit
    also: souricette ratte raton campagnol musaraigne courbe trotte-menu
    absent: fromage chat piège trou moustache dent œil gruyère tapette souricière ordinateur grain
  1F404:
    name: une vache
    description: Une vache brune et blanche à petites cornes, debout de profil.
    kinds: animal mammifère poil
    words: vache bœuf taureau veau génisse corne queue patte tache animal bovin bétail ruminant herbivore sabot mufle croupe bande robe marron brun blanc tacheté debout
    also: vachette meuh-meuh meumeu meuh bovidé taurillon bouvillon pie bicolore taure cornu naseau
    absent: lait pis cloche herbe pré ferme étable œil foin fermier fromage prairie clochette bouse trayon anneau yaourt
  1F416:
    name: un cochon
    description: Un cochon rose et rond de profil, avec une petite queue en tire-bouchon.
    kinds: animal mammifère
    words: cochon porc truie porcelet goret groin queue rose patte oreille pourceau porcin tire-bouchon sabot peau rond gros dodu gras debout
    also: cochonnet cochonne verrat coche couenne bétail omnivore boucle dodue grassouillet naf-naf piggy nourrain ongle onglon tortillon spirale
    absent: boue ferme porcherie saucisson tirelire auge œil jambon saucisse lard bacon paille fermier loup
  1F411:
    name: un mouton
    description: Un mouton à la laine blanche et bouclée, debout de profil.
    kinds: animal mammifère poil
    words: mouton brebis agneau bélier ovin laine patte queue oreille blanc bétail ruminant herbivore toison boucle sabot gris frisé bouclé laineux debout
    also: agnelle agnelet bouclette frisette frisottis moumoute ondulé bébête mèche
    absent: berger troupeau herbe pré loup bergerie pull œil corne cloche prairie ferme tonte tricot pelote chien
  1F410:
    name: une chèvre
    description: Une chèvre brune de profil, avec des cornes recourbées et une barbiche.
    kinds: animal mammifère poil
    words: chèvre bouc biquette bique chevreau corne barbiche queue patte animal cabri caprin bouquetin ruminant herbivore barbichette barbe sabot croupe marron brun courbé debout
    also: biquet chevrette chamois bétail bovidé cornu barbu chevrotin
    absent: fromage lait montagne herbe ferme cloche œil pis clochette piquet corde berger pré loup
  1F40E:
    name: un cheval
    description: Un cheval brun à la longue queue sombre, debout de profil.
    kinds: animal mammifère poil
    words: cheval jument poney poulain étalon queue patte sabot animal marron dada équidé herbivore encolure croupe garrot naseau crin robe brun debout marcher
    also: canasson bourrin monture destrier pur-sang pouliche coursier alezan bai joual chanfrein ganache rosse bidet hue-dada poulinière paturon
    absent: selle cavalier écurie foin fer rêne crinière œil bride mors étrier licol jockey paille pré carotte course
  1F413:
    name: un coq
    description: Un coq brun de profil, avec une crête rouge et une queue en panache.
    kinds: animal oiseau
    words: coq poule poulet volaille gallinacé crête bec plume queue patte barbillon panache griffe doigt profil marron brun rouge jaune debout
    also: coquelet cocotte poulette chapon caroncule faucille cot-cot orteil
    absent: œuf poussin ferme poulailler grain cocorico œil basse-cour fumier réveil girouette renard
  1F986:
    name: un canard
    description: Un canard brun à tête verte et au bec jaune, debout de profil.
    kinds: animal oiseau
    words: canard colvert cane caneton volaille bec aile patte plume oiseau palmipède palme profil vert marron brun jaune palmé debout
    also: coin-coin coincoin canardeau malard sauvagine gibier palmure
    absent: mare eau étang œuf pain roseau œil lac rivière chasseur magret confit
  1F9A2:
    name: un cygne
    description: Un cygne blanc de profil, au long cou courbé et au bec orange.
    kinds: animal oiseau
    words: cygne oie palmipède profil courbe cou bec aile blanc oiseau orange jaune long courbé nager flotter
    also: col jars aquatique sinueux
    absent: patte pied lac eau étang nid roseau œil palme rivière nénuphar danse mare
  1F989:
    name: un hibou
    description: Un hibou gris à la face brune, avec deux aigrettes sur la tête.
    kinds: animal oiseau
    words: hibou chouette rapace nocturne aigrette bec aile plume œil oiseau oreille sourcil visage face masque cœur serre griffe gris marron brun pointu perché
    also: paupière duc grand-duc hulotte effraie chat-huant houppe touffe corne doigt orteil endormi dormir fermé bouille frimousse plumet ongle
    absent: nuit lune branche arbre souris nid forêt étoile sorcier lunettes pupille perchoir
  1F99C:
    name: un perroquet
    description: Un perroquet rouge au bec jaune et à l'aile bordée de bleu, sur un perchoir.
    kinds: animal oiseau
    words: perroquet ara perruche perchoir branche bec aile plume oiseau barre bâton ligne joue profil rouge bleu jaune blanc multicolore coloré crochu exotique tropical perché debout
    also: jacquot coco cacatoès psittacidé trait crochet tache support bigarré bariolé masque
    absent: cage pirate jungle graine île nid vert œil crête huppe palmier cacahuète épaule
  1F427:
    name: un manchot
    description: Un manchot noir au ventre blanc, debout, les ailes écartées.
    kinds: animal oiseau
    words: manchot pingouin empereur palmipède nageoire aile bec ventre oiseau aileron bras palme blanc gris palmé écarté debout
    also: gorfou pingu marin noir bicolore palmure smoking
    absent: queue banquise glace neige poisson igloo mer œil iceberg pôle eau océan écharpe froid
  1F9A9:
    name: un flamant rose
    description: Un flamant rose au long cou, debout sur une seule patte.
    kinds: animal oiseau
    words: flamant échassier jambe genou profil patte cou bec rose oiseau long fin plié courbé crochu équilibre debout
    also: échasse gambette guibole courbe crochet articulation
    absent: eau lac crevette étang marais nid œil lagune Camargue roseau mer
  1F99A:
    name: un paon
    description: Un paon bleu qui fait la roue, ses plumes vertes semées de points jaunes et bleus.
    kinds: animal oiseau
    words: paon roue éventail ocelle œil plume queue oiseau bleu point pois tache motif cercle vert jaune rond coloré multicolore déployé debout parader
    also: traîne parure panache doigt pastille orteil griffe bariolé
    absent: parc jardin château nid œuf graine aigrette couronne crête huppe
  1F985:
    name: un aigle
    description: Un aigle brun à tête blanche qui vole, les ailes levées.
    kinds: animal oiseau
    words: aigle pygargue rapace faucon prédateur aile bec plume oiseau serre griffe profil marron brun blanc jaune crochu déployé voler vol planer
    also: aiglon buse vautour épervier rémige envergure envol volant carnivore doigt crochet ongle orteil
    absent: nid montagne ciel proie nuage œuf œil lapin falaise rocher aire drapeau
  1F418:
    name: un éléphant
    description: Un éléphant gris de profil, avec sa trompe, une défense et une grande oreille.
    kinds: animal mammifère
    words: éléphant éléphanteau pachyderme herbivore sauvage trompe oreille défense patte gris ivoire peau front gros grand énorme debout
    also: éléphante mastodonte babar dumbo jumbo massif
    absent: savane cirque eau cacahuète troupeau zoo œil Afrique jungle souris cornac ongle baobab
  1F992:
    name: une girafe
    description: Une girafe orangée, sans taches, au très long cou et aux pattes fines.
    kinds: animal mammifère poil
    words: girafe girafon herbivore ruminant sauvage cou patte corne animal orange sabot encolure jaune long grand haut fin debout
    also: girafeau ossicône élancé échasse sophie
    absent: tache savane arbre feuille zoo acacia œil crinière Afrique safari branche motif
  1F993:
    name: un zèbre
    description: Un zèbre blanc rayé de noir, à la crinière grise, debout de profil.
    kinds: animal mammifère poil
    words: zèbre équidé herbivore sauvage rayure crinière patte queue animal zébrure bande trait crin sabot encolure croupe robe blanc gris rayé zébré debout
    also: zébreau cheval ligne strie bicolore naseau
    absent: savane lion herbe zoo troupeau selle œil Afrique safari cavalier
  1F405:
    name: un tigre
    description: Un tigre orange rayé de noir, qui marche de profil.
    kinds: animal mammifère poil
    words: tigre tigresse félin fauve carnivore rayure queue patte orange animal prédateur sauvage bande trait gueule roux gris blanc rayé tigré debout marcher
    also: tigrou félidé chat zébrure strie ligne ramper rôder carnassier
    absent: jungle cage cirque proie dent moustache griffe œil Inde savane viande dompteur cerceau
  1F981:
    name: un lion
    description: Une tête de lion vue de face, entourée d'une épaisse crinière dorée.
    kinds: tête poil
    words: lion félin fauve mammifère carnivore crinière oreille museau œil nez prédateur sauvage truffe gueule babine orange jaune doré roux marron brun blanc rond
    also: lionceau félidé narine naseau lèvre tignasse chevelure simba barbe cercle carnassier fourrure mufle
    absent: queue patte griffe dent savane couronne cage moustache Afrique lionne gazelle jungle zoo rugissement
  1F412:
    name: un singe
    description: Un singe brun à quatre pattes, sa longue queue enroulée en l'air.
    kinds: animal mammifère poil
    words: singe macaque primate guenon ouistiti queue patte bras oreille animal chimpanzé sauvage main coude genou visage face marron brun orange long enroulé marcher
    also: babouin capucin sapajou magot quadrumane spirale boucle bouille frimousse simien poignet cheeta
    absent: banane liane arbre jungle branche zoo œil cacahuète palmier forêt doigt
  1F42A:
    name: un dromadaire
    description: Un dromadaire couleur sable, à une bosse, qui marche de profil.
    kinds: animal mammifère poil
    words: dromadaire chameau camélidé herbivore ruminant bosse cou patte queue genou sabot orange jaune beige sable marron bossu long debout marcher
    also: chamelle méhari chamelon
    absent: oreille désert oasis dune palmier caravane selle œil pyramide bédouin soleil cactus
  1F998:
    name: un kangourou
    description: Un kangourou brun dressé sur ses grands pieds, sa longue queue derrière lui.
    kinds: animal mammifère poil
    words: kangourou wallaby marsupial herbivore sauvage queue patte oreille animal marron bras main brun long pointu dressé debout
    also: wallabi bipède skippy
    absent: poche bébé boxe gant désert koala œil Australie petit saut eucalyptus
  1F98F:
    name: un rhinocéros
    description: Un gros rhinocéros gris de profil, une corne sur le nez.
    kinds: animal mammifère
    words: rhinocéros rhino pachyderme herbivore sauvage corne patte oreille gris animal peau cuir pli sabot blanc gros massif pointu debout
    also: mastodonte cuirasse pointe énorme cornu bourrelet
    absent: queue savane boue zoo herbe safari œil Afrique braconnier oiseau
  1F98C:
    name: un cerf
    description: Un cerf brun aux grands bois, debout de profil.
    kinds: animal mammifère poil
    words: cerf renne daim chevreuil caribou bois patte queue oreille animal cervidé ruminant herbivore gibier sauvage ramure corne sabot croupe marron brun debout
    also: wapiti élan orignal andouiller cor daguet brocard bambi branche ramage cornu empaumure
    absent: forêt traîneau chasseur arbre neige herbe œil chasse sapin noël tache
  1F43F:
    name: un écureuil
    description: Un écureuil brun assis, avec une bande claire sur le dos et une queue en panache.
    kinds: animal mammifère poil
    words: écureuil tamia rongeur sauvage panache queue patte oreille animal rayure bande bras main spirale marron brun roux gris blanc rayé touffu enroulé assis
    also: suisse écureux courbe boucle trait ligne menotte doigt touffe
    absent: noisette gland arbre branche forêt noix œil cacahuète pin noisetier tronc
  1F994:
    name: un hérisson
    description: Un hérisson gris de profil, au dos brun couvert de piquants.
    kinds: animal mammifère poil
    words: hérisson porc-épic insectivore sauvage piquant patte museau oreille animal pic pique épine aiguille pointe trait marron brun gris pointu hérissé marcher
    also: picot épineux dard hérissonne poil
    absent: queue jardin feuille route pomme limace œil châtaigne forêt champignon herbe
  1F987:
    name: une chauve-souris
    description: Une chauve-souris noire aux oreilles pointues, les ailes déployées.
    kinds: animal
    words: chauve-souris pipistrelle mammifère nocturne aile oreille noir animal membrane queue ventre pointe silhouette gris sombre pointu ailé déployé ouvert symétrique voler vol
    also: chiroptère roussette envergure volant ombre souris-chaude
    absent: nuit grotte lune sang dent plume œil vampire caverne batman halloween croc griffe patte
  1F98A:
    name: un renard
    description: Une tête de renard roux vue de face, aux joues blanches et aux oreilles pointues.
    kinds: tête poil
    words: renard renardeau goupil canidé mammifère oreille museau œil roux nez carnivore sauvage truffe gueule babine triangle orange blanc gris pointu
    also: renarde rouquin pointe lèvre narine favori bajoue
    absent: queue patte terrier poule corbeau forêt fromage moustache poulailler chasse ruse
  1F43C:
    name: un panda
    description: Une tête de panda blanche, aux oreilles noires et aux yeux cerclés de noir.
    kinds: tête poil
    words: panda ours mammifère sauvage oreille œil nez tache museau truffe gueule cerne masque pupille sourire blanc gris rond
    also: nounours ourson ursidé bicolore cercle lèvre babine cocard lunettes souriant plantigrade narine mufle
    absent: bambou patte queue ventre forêt zoo Chine feuille eucalyptus
  1F43B:
    name: un ours
    description: Une tête d'ours brun vue de face, aux oreilles rondes et au museau clair.
    kinds: tête poil
    words: ours ourson nounours grizzli mammifère oreille museau œil nez marron carnivore sauvage truffe gueule babine brun beige gris rond
    also: ourse ursidé grizzly cercle lèvre sourire teddy plantigrade narine mufle
    absent: miel patte griffe grotte forêt saumon dent abeille poisson ruche montagne caverne
  1F40A:
    name: un crocodile
    description: Un crocodile vert de profil, la gueule fermée et la queue recourbée.
    kinds: animal reptile
    words: crocodile croco alligator caïman carnivore queue patte gueule vert reptile prédateur sauvage pied mâchoire museau nez bouche long courbé allongé ramper
    also: crocodilien saurien gavial papatte bosse courbe rampant
    absent: dent eau rivière marais larme œuf œil croc Nil fleuve sac griffe pic
  1F422:
    name: une tortue
    description: Une tortue verte de profil, le cou tendu hors de sa carapace.
    kinds: animal reptile
    words: tortue carapace coquille maison plaque patte tête queue vert motif pied jambe trait rond bombé debout marcher
    also: écaille coque dôme plastron dossière papatte hexagone polygone ligne bouclier case pentagone trapèze
    absent: salade lièvre mer sable œuf plage œil laitue eau herbe bec
  1F40D:
    name: un serpent
    description: Un serpent vert qui se dresse et tire sa langue fourchue.
    kinds: animal reptile
    words: serpent couleuvre vipère cobra python langue queue tête vert reptile boa fourche fourchu long dressé enroulé pointu ramper siffler onduler
    also: serpenteau ophidien anaconda aspic orvet anneau boucle courbe lové rampant sinueux méandre
    absent: venin crochet dent patte flûte œuf œil panier charmeur sonnette poison pomme tache
  1F438:
    name: une grenouille
    description: Une tête de grenouille verte et souriante, avec deux gros yeux sur le dessus.
    kinds: tête
    words: grenouille crapaud rainette amphibien batracien œil bouche vert sourire tête narine pupille peau point rond souriant content globuleux
    also: ouaouaron reinette grenouillette guernouille cercle lèvre heureux joyeux gueule trou globe orbite
    absent: patte cuisse mare nénuphar têtard mouche langue prince étang eau couronne oreille
  1F420:
    name: un poisson tropical
    description: Un poisson rayé de bleu et d'orange, à la queue et à la bouche jaunes.
    kinds: animal nageoire
    words: poisson poisson-ange scalaire aileron écaille nageoire queue rayure bouche bleu lèvre museau bande orange jaune rayé coloré multicolore tropical exotique pointu
    also: poiscaille dorsale poisson-papillon zébrure bec ligne trait fretin
    absent: eau mer aquarium bulle algue corail hameçon œil océan branchie bocal récif
  1F42C:
    name: un dauphin
    description: Un dauphin gris au ventre clair, courbé en plein saut.
    kinds: animal nageoire
    words: dauphin cétacé mammifère aileron rostre nageoire queue gris animal bec museau nez bouche front blanc courbé lisse sauter saut bondir plonger
    also: marsouin flipper dorsale arc courbe
    absent: mer eau vague océan ballon cerceau œil évent poisson
  1F433:
    name: une baleine
    description: Une baleine bleue au ventre gris, qui souffle un jet d'eau.
    kinds: animal nageoire
    words: baleine baleineau cachalot cétacé mammifère queue nageoire jet eau bleu souffle goutte fontaine évent bouche aileron gris blanc gros énorme souffler cracher
    also: rorqual geyser gerbe giclée éclaboussure gouttelette gorge gueule mâchoire panache ventre
    absent: mer océan vague bateau plancton harpon œil fanon poisson krill
  1F988:
    name: un requin
    description: Un requin gris de profil, avec son aileron pointu et trois fentes de branchies.
    kinds: animal nageoire
    words: requin squale poisson prédateur carnivore aileron nageoire queue gris branchie ouïe fente museau nez trait triangle pointu long
    also: dorsale pointe strie ligne
    absent: dent mer eau sang océan plongeur œil surfeur proie épave
  1F419:
    name: une pieuvre
    description: Une pieuvre rouge à grosse tête ronde, les tentacules étalés.
    kinds: animal
    words: pieuvre poulpe mollusque céphalopode invertébré tentacule tête bras rouge animal patte peau rose orange blanc rond long enroulé courbé symétrique marin aquatique nager
    also: octopode kraken membre boule calamar calmar
    absent: encre mer eau ventouse rocher océan œil algue corail poisson
  1F980:
    name: un crabe
    description: Un crabe rouge vu de face, ses deux grosses pinces levées.
    kinds: animal
    words: crabe tourteau crustacé invertébré pince patte carapace rouge œil bras coquille dos orange rose levé ouvert pointu symétrique marin aquatique pincer
    also: étrille dormeur décapode coque tenaille papatte cancer
    absent: plage sable mer rocher eau coquillage algue antenne filet seau
  1F99E:
    name: un homard
    description: Un homard rouge vu de dessus, avec deux pinces et une queue en éventail.
    kinds: animal
    words: homard écrevisse langouste langoustine crustacé pince antenne queue patte carapace invertébré éventail abdomen dos anneau segment rayure rouge orange rayé symétrique marin aquatique
    also: décapode tenaille coque strie trait papatte thorax
    absent: mer eau casier mayonnaise assiette citron œil filet beurre casserole rocher algue
  1F984:
    name: une licorne
    description: Une tête de licorne blanche de profil, à la corne rouge et à la crinière bleue et rouge.
    kinds: tête
    words: licorne cheval poney créature corne crinière œil oreille crin cheveu mèche museau cou encolure mâchoire profil pointe blanc bleu rouge rose orange pointu coloré multicolore imaginaire
    also: dada jument équidé chevelure nuque ganache chanfrein cône turquoise pouliche tignasse
    absent: aile sabot queue patte arc-en-ciel étoile fée paillette nuage princesse magie naseau narine
  1F409:
    name: un dragon
    description: Un dragon vert et ailé qui crache une flamme rouge.
    kinds: animal reptile
    words: dragon monstre créature feu flamme aile queue vert gueule bouche mâchoire museau corne crête épine pic pointe patte langue rouge ailé pointu imaginaire cracher voler
    also: dragonne vouivre wyverne piquant pique épineux volant fantastique flammèche dragonnet
    absent: château chevalier princesse trésor grotte épée fumée œil caverne or donjon
