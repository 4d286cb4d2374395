# Model-labelled from the OpenMoji pictures: what each drawing shows.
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
faces:
  1F41D:
    name: une abeille
    description: Une petite bête jaune à bande noire et aux ailes bleues, qui vole de profil.
    kinds: animal insecte
    words: abeille guêpe bourdon frelon butineuse aile rayure bande dard queue profil jaune bleu gris rayé ailé voler vol
    absent: miel ruche essaim pollen fleur reine cire nectar œil
  1F41E:
    name: une coccinelle
    description: Une petite bête ronde et rouge à six points noirs, vue de dessus.
    kinds: animal insecte
    words: coccinelle coléoptère scarabée aile élytre carapace point pois tache trait ligne rouge gris rond ovale tacheté six
    absent: feuille fleur herbe puceron jardin chance œil
  1F98B:
    name: un papillon
    description: Un papillon au corps gris, ses quatre ailes bleu clair grandes ouvertes.
    kinds: animal insecte
    words: papillon lépidoptère aile bleu ciel azur clair gris ailé ouvert déployé symétrique symétrie quatre voler vol
    absent: patte chenille cocon chrysalide fleur filet trompe œil
  1F40C:
    name: un escargot
    description: Un escargot brun qui rampe, sa coquille en spirale sur le dos.
    kinds: animal
    words: escargot colimaçon limaçon mollusque gastéropode invertébré bestiole coquille carapace maison spirale antenne corne tentacule cou pied queue dos ventre marron brun beige rond enroulé ramper glisser
    absent: bave salade pluie feuille jardin patte œil
  1F41C:
    name: une fourmi
    description: Une fourmi brune à six pattes fines, vue de dessus.
    kinds: animal insecte
    words: fourmi ouvrière mandibule pince segment marron brun ovale rond fin petit six symétrique marcher
    absent: fourmilière colonie miette aile terre cigale œil
  1F41B:
    name: une chenille
    description: Une chenille verte et dodue, faite d'anneaux, avec une petite tête orange.
    kinds: animal insecte
    words: chenille larve ver asticot anneau segment rayure trait bosse queue vert orange rayé dodu gros long ramper
    absent: antenne papillon cocon feuille aile soie chrysalide œil
  1F577:
    name: une araignée
    description: Une araignée grise à huit longues pattes noires, vue de dessus.
    kinds: animal
    words: araignée arachnide mygale tarentule insecte bestiole invertébré patte abdomen thorax ventre dos gris rond ovale long fin courbe huit symétrique
    absent: toile fil mouche venin aile antenne œil
  1F997:
    name: une sauterelle
    description: Une sauterelle verte de profil, sa grande patte arrière repliée.
    kinds: animal insecte
    words: sauterelle criquet grillon cuisse jambe pied genou aile queue profil triangle vert long plié pointu
    absent: herbe champ feuille chant fourmi prairie œil
  1F415:
    name: un chien
    description: Un chien roux de profil, la queue dressée et une patte levée.
    kinds: animal mammifère poil
    words: chien chienne chiot toutou cabot canin canidé carnivore domestique truffe gueule orange roux jaune beige marron pointu debout marcher
    absent: os niche laisse collier balle maître croquette langue œil
  1F408:
    name: un chat
    description: Un chat roux qui marche de profil, la queue en l'air.
    kinds: animal mammifère poil
    words: chat chatte chaton matou minou minet félin carnivore domestique orange roux jaune beige pointu debout marcher
    absent: moustache souris lait croquette panier pelote griffe œil
  1F407:
    name: un lapin
    description: Un lapin noir et blanc assis de profil, ses longues oreilles dressées.
    kinds: animal mammifère poil
    words: lapin lapereau lièvre rongeur herbivore domestique pompon tache blanc gris bicolore long dressé assis
    absent: carotte terrier clapier moustache dent herbe œil
  1F401:
    name: une souris
    description: Une souris grise de profil, aux oreilles rondes et à la longue queue.
    kinds: animal mammifère poil
    words: souris souriceau rat mulot rongeur bestiole gris blanc rond long pointu petit
    absent: fromage chat piège trou moustache dent œil
  1F404:
    name: une vache
    description: Une vache brune et blanche à petites cornes, debout de profil.
    kinds: animal mammifère poil
    words: vache bœuf taureau veau génisse bovin bétail ruminant herbivore corne sabot mufle croupe tache bande robe marron brun blanc tacheté debout
    absent: lait pis cloche herbe pré ferme étable œil
  1F416:
    name: un cochon
    description: Un cochon rose et rond de profil, avec une petite queue en tire-bouchon.
    kinds: animal mammifère
    words: cochon porc truie porcelet goret pourceau porcin groin tire-bouchon sabot peau rose rond gros dodu gras debout
    absent: boue ferme porcherie saucisson tirelire auge œil
  1F411:
    name: un mouton
    description: Un mouton à la laine blanche et bouclée, debout de profil.
    kinds: animal mammifère poil
    words: mouton brebis agneau bélier ovin bétail ruminant herbivore laine toison boucle sabot blanc gris frisé bouclé laineux debout
    absent: berger troupeau herbe pré loup bergerie pull œil
  1F410:
    name: une chèvre
    description: Une chèvre brune de profil, avec des cornes recourbées et une barbiche.
    kinds: animal mammifère poil
    words: chèvre bouc biquette bique chevreau cabri caprin bouquetin ruminant herbivore corne barbiche barbichette barbe sabot croupe marron brun courbé debout
    absent: fromage lait montagne herbe ferme cloche œil
  1F40E:
    name: un cheval
    description: Un cheval brun à la longue queue sombre, debout de profil.
    kinds: animal mammifère poil
    words: cheval jument poney poulain étalon dada équidé herbivore sabot encolure croupe garrot naseau crin robe marron brun debout marcher
    absent: selle cavalier écurie foin fer rêne crinière œil
  1F413:
    name: un coq
    description: Un coq brun de profil, avec une crête rouge et une queue en panache.
    kinds: animal oiseau
    words: coq poule poulet volaille gallinacé crête barbillon panache griffe doigt profil marron brun rouge jaune debout
    absent: œuf poussin ferme poulailler grain cocorico œil
  1F986:
    name: un canard
    description: Un canard brun à tête verte et au bec jaune, debout de profil.
    kinds: animal oiseau
    words: canard colvert cane caneton volaille palmipède palme profil vert marron brun jaune palmé debout
    absent: mare eau étang œuf pain roseau œil
  1F9A2:
    name: un cygne
    description: Un cygne blanc de profil, au long cou courbé et au bec orange.
    kinds: animal oiseau
    words: cygne oie palmipède profil courbe blanc orange jaune long courbé nager flotter
    absent: patte pied lac eau étang nid roseau œil
  1F989:
    name: un hibou
    description: Un hibou gris à la face brune, avec deux aigrettes sur la tête.
    kinds: animal oiseau
    words: hibou chouette rapace nocturne aigrette oreille œil sourcil visage face masque cœur serre griffe gris marron brun pointu perché
    absent: nuit lune branche arbre souris nid
  1F99C:
    name: un perroquet
    description: Un perroquet rouge au bec jaune et à l'aile bordée de bleu, sur un perchoir.
    kinds: animal oiseau
    words: perroquet ara perruche perchoir branche barre bâton ligne joue profil rouge bleu jaune blanc multicolore coloré crochu exotique tropical perché debout
    absent: cage pirate jungle graine île nid vert œil
  1F427:
    name: un manchot
    description: Un manchot noir au ventre blanc, debout, les ailes écartées.
    kinds: animal oiseau
    words: manchot pingouin empereur palmipède nageoire aileron bras palme blanc gris palmé écarté debout
    absent: queue banquise glace neige poisson igloo mer œil
  1F9A9:
    name: un flamant rose
    description: Un flamant rose au long cou, debout sur une seule patte.
    kinds: animal oiseau
    words: flamant échassier jambe genou profil rose long fin plié courbé crochu équilibre debout
    absent: eau lac crevette étang marais nid œil
  1F99A:
    name: un paon
    description: Un paon bleu qui fait la roue, ses plumes vertes semées de points jaunes et bleus.
    kinds: animal oiseau
    words: paon roue éventail ocelle œil point pois tache motif cercle bleu vert jaune rond coloré multicolore déployé debout parader
    absent: parc jardin château nid œuf graine
  1F985:
    name: un aigle
    description: Un aigle brun à tête blanche qui vole, les ailes levées.
    kinds: animal oiseau
    words: aigle pygargue rapace faucon prédateur serre griffe profil marron brun blanc jaune crochu déployé voler vol planer
    absent: nid montagne ciel proie nuage œuf œil
  1F418:
    name: un éléphant
    description: Un éléphant gris de profil, avec sa trompe, une défense et une grande oreille.
    kinds: animal mammifère
    words: éléphant éléphanteau pachyderme herbivore sauvage trompe défense ivoire peau front gris gros grand énorme debout
    absent: savane cirque eau cacahuète troupeau zoo œil
  1F992:
    name: une girafe
    description: Une girafe orangée, sans taches, au très long cou et aux pattes fines.
    kinds: animal mammifère poil
    words: girafe girafon herbivore ruminant sauvage corne sabot encolure orange jaune long grand haut fin debout
    absent: tache savane arbre feuille zoo acacia œil
  1F993:
    name: un zèbre
    description: Un zèbre blanc rayé de noir, à la crinière grise, debout de profil.
    kinds: animal mammifère poil
    words: zèbre équidé herbivore sauvage rayure zébrure bande trait crinière crin sabot encolure croupe robe blanc gris rayé zébré debout
    absent: savane lion herbe zoo troupeau selle œil
  1F405:
    name: un tigre
    description: Un tigre orange rayé de noir, qui marche de profil.
    kinds: animal mammifère poil
    words: tigre tigresse félin fauve carnivore prédateur sauvage rayure bande trait gueule orange roux gris blanc rayé tigré debout marcher
    absent: jungle cage cirque proie dent moustache griffe œil
  1F981:
    name: un lion
    description: Une tête de lion vue de face, entourée d'une épaisse crinière dorée.
    kinds: tête poil
    words: lion félin fauve mammifère carnivore prédateur sauvage crinière oreille museau truffe gueule babine orange jaune doré roux marron brun blanc rond
    absent: queue patte griffe dent savane couronne cage moustache
  1F412:
    name: un singe
    description: Un singe brun à quatre pattes, sa longue queue enroulée en l'air.
    kinds: animal mammifère poil
    words: singe macaque primate guenon ouistiti chimpanzé sauvage bras main coude genou visage face marron brun orange long enroulé marcher
    absent: banane liane arbre jungle branche zoo œil
  1F42A:
    name: un dromadaire
    description: Un dromadaire couleur sable, à une bosse, qui marche de profil.
    kinds: animal mammifère poil
    words: dromadaire chameau camélidé herbivore ruminant bosse genou sabot orange jaune beige sable marron bossu long debout marcher
    absent: oreille désert oasis dune palmier caravane selle œil
  1F998:
    name: un kangourou
    description: Un kangourou brun dressé sur ses grands pieds, sa longue queue derrière lui.
    kinds: animal mammifère poil
    words: kangourou wallaby marsupial herbivore sauvage bras main marron brun long pointu dressé debout
    absent: poche bébé boxe gant désert koala œil
  1F98F:
    name: un rhinocéros
    description: Un gros rhinocéros gris de profil, une corne sur le nez.
    kinds: animal mammifère
    words: rhinocéros rhino pachyderme herbivore sauvage corne peau cuir pli sabot gris blanc gros massif pointu debout
    absent: queue savane boue zoo herbe safari œil
  1F98C:
    name: un cerf
    description: Un cerf brun aux grands bois, debout de profil.
    kinds: animal mammifère poil
    words: cerf renne daim chevreuil caribou cervidé ruminant herbivore gibier sauvage bois ramure corne sabot croupe marron brun debout
    absent: forêt traîneau chasseur arbre neige herbe œil
  1F43F:
    name: un écureuil
    description: Un écureuil brun assis, avec une bande claire sur le dos et une queue en panache.
    kinds: animal mammifère poil
    words: écureuil tamia rongeur sauvage panache rayure bande bras main spirale marron brun roux gris blanc rayé touffu enroulé assis
    absent: noisette gland arbre branche forêt noix œil
  1F994:
    name: un hérisson
    description: Un hérisson gris de profil, au dos brun couvert de piquants.
    kinds: animal mammifère poil
    words: hérisson porc-épic insectivore sauvage piquant pic pique épine aiguille pointe trait marron brun gris pointu hérissé marcher
    absent: queue jardin feuille route pomme limace œil
  1F987:
    name: une chauve-souris
    description: Une chauve-souris noire aux oreilles pointues, les ailes déployées.
    kinds: animal
    words: chauve-souris pipistrelle mammifère nocturne aile membrane oreille queue ventre pointe silhouette gris sombre pointu ailé déployé ouvert symétrique voler vol
    absent: nuit grotte lune sang dent plume œil
  1F98A:
    name: un renard
    description: Une tête de renard roux vue de face, aux joues blanches et aux oreilles pointues.
    kinds: tête poil
    words: renard renardeau goupil canidé mammifère carnivore sauvage oreille museau truffe gueule babine triangle roux orange blanc gris pointu
    absent: queue patte terrier poule corbeau forêt fromage moustache
  1F43C:
    name: un panda
    description: Une tête de panda blanche, aux oreilles noires et aux yeux cerclés de noir.
    kinds: tête poil
    words: panda ours mammifère sauvage oreille museau truffe gueule tache cerne masque pupille sourire blanc gris rond
    absent: bambou patte queue ventre forêt zoo
  1F43B:
    name: un ours
    description: Une tête d'ours brun vue de face, aux oreilles rondes et au museau clair.
    kinds: tête poil
    words: ours ourson nounours grizzli mammifère carnivore sauvage oreille museau truffe gueule babine marron brun beige gris rond
    absent: miel patte griffe grotte forêt saumon dent
  1F40A:
    name: un crocodile
    description: Un crocodile vert de profil, la gueule fermée et la queue recourbée.
    kinds: animal reptile
    words: crocodile croco alligator caïman carnivore prédateur sauvage patte pied gueule mâchoire museau nez bouche vert long courbé allongé ramper
    absent: dent eau rivière marais larme œuf œil
  1F422:
    name: une tortue
    description: Une tortue verte de profil, le cou tendu hors de sa carapace.
    kinds: animal reptile
    words: tortue carapace coquille maison plaque motif patte pied jambe trait vert rond bombé debout marcher
    absent: salade lièvre mer sable œuf plage œil
  1F40D:
    name: un serpent
    description: Un serpent vert qui se dresse et tire sa langue fourchue.
    kinds: animal reptile
    words: serpent couleuvre vipère cobra python boa langue fourche vert fourchu long dressé enroulé pointu ramper siffler onduler
    absent: venin crochet dent patte flûte œuf œil
  1F438:
    name: une grenouille
    description: Une tête de grenouille verte et souriante, avec deux gros yeux sur le dessus.
    kinds: tête
    words: grenouille crapaud rainette amphibien batracien narine sourire pupille peau point vert rond souriant content globuleux
    absent: patte cuisse mare nénuphar têtard mouche langue prince
  1F420:
    name: un poisson tropical
    description: Un poisson rayé de bleu et d'orange, à la queue et à la bouche jaunes.
    kinds: animal nageoire
    words: poisson poisson-ange scalaire aileron écaille bouche lèvre museau rayure bande bleu orange jaune rayé coloré multicolore tropical exotique pointu
    absent: eau mer aquarium bulle algue corail hameçon œil
  1F42C:
    name: un dauphin
    description: Un dauphin gris au ventre clair, courbé en plein saut.
    kinds: animal nageoire
    words: dauphin cétacé mammifère aileron rostre bec museau nez bouche front gris blanc courbé lisse sauter saut bondir plonger
    absent: mer eau vague océan ballon cerceau œil
  1F433:
    name: une baleine
    description: Une baleine bleue au ventre gris, qui souffle un jet d'eau.
    kinds: animal nageoire
    words: baleine baleineau cachalot cétacé mammifère jet eau souffle goutte fontaine évent bouche aileron bleu gris blanc gros énorme souffler cracher
    absent: mer océan vague bateau plancton harpon œil
  1F988:
    name: un requin
    description: Un requin gris de profil, avec son aileron pointu et trois fentes de branchies.
    kinds: animal nageoire
    words: requin squale poisson prédateur carnivore aileron branchie ouïe fente museau nez trait triangle gris pointu long
    absent: dent mer eau sang océan plongeur œil
  1F419:
    name: une pieuvre
    description: Une pieuvre rouge à grosse tête ronde, les tentacules étalés.
    kinds: animal
    words: pieuvre poulpe mollusque céphalopode invertébré tentacule bras patte peau rouge rose orange blanc rond long enroulé courbé symétrique marin aquatique nager
    absent: encre mer eau ventouse rocher océan œil
  1F980:
    name: un crabe
    description: Un crabe rouge vu de face, ses deux grosses pinces levées.
    kinds: animal
    words: crabe tourteau crustacé invertébré pince patte bras carapace coquille œil dos rouge orange rose levé ouvert pointu symétrique marin aquatique pincer
    absent: plage sable mer rocher eau coquillage
  1F99E:
    name: un homard
    description: Un homard rouge vu de dessus, avec deux pinces et une queue en éventail.
    kinds: animal
    words: homard écrevisse langouste langoustine crustacé invertébré pince patte antenne carapace queue éventail abdomen dos anneau segment rayure rouge orange rayé symétrique marin aquatique
    absent: mer eau casier mayonnaise assiette citron œil
  1F984:
    name: une licorne
    description: Une tête de licorne blanche de profil, à la corne rouge et à la crinière bleue et rouge.
    kinds: tête
    words: licorne cheval poney créature corne crinière crin cheveu mèche oreille museau cou encolure mâchoire profil pointe blanc bleu rouge rose orange pointu coloré multicolore imaginaire
    absent: aile sabot queue patte arc-en-ciel étoile fée paillette
  1F409:
    name: un dragon
    description: Un dragon vert et ailé qui crache une flamme rouge.
    kinds: animal reptile
    words: dragon monstre créature feu flamme aile gueule bouche mâchoire museau corne crête épine pic pointe patte griffe langue vert rouge ailé pointu imaginaire cracher voler
    absent: château chevalier princesse trésor grotte épée fumée œil
