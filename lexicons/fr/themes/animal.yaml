# French words judged against the theme "animal"; model-labelled.
version: 1
label: un animal
closed: true
fits: >-
  animal bête bestiole mammifère oiseau poisson reptile insecte amphibien batracien mollusque
  crustacé arachnide rongeur félin fauve canidé primate rapace marsupial cétacé ruminant bovin ovin
  caprin équidé pachyderme invertébré vertébré herbivore carnivore omnivore insectivore prédateur
  charognard volaille gibier bétail quadrupède échassier palmipède passereau volatile carnassier
  gastéropode coléoptère chat chatte chaton matou minet minou chien chienne chiot toutou cabot
  caniche labrador bouledogue teckel épagneul dalmatien lévrier husky chihuahua cocker basset beagle
  dogue doberman pitbull rottweiler saint-bernard terre-neuve yorkshire bichon pékinois molosse
  siamois hamster cobaye gerbille chinchilla furet lapin lapereau lièvre hase levraut souris
  souriceau rat raton mulot campagnol musaraigne loir lérot écureuil marmotte castor ragondin taupe
  hérisson porc-épic chauve-souris pipistrelle lemming gerboise capybara cheval jument poulain
  pouliche étalon poney pur-sang mustang canasson destrier percheron âne ânesse ânon baudet
  bourricot bourrique mule mulet vache taureau bœuf veau génisse vachette taurillon zébu yack yak
  buffle bison aurochs mouton brebis bélier agneau agnelle chèvre bouc chevreau cabri biquette
  cochon porc truie porcelet goret verrat pourceau cochonnet poule coq poulet poussin poulette
  chapon poularde canard cane caneton oie jars oison dinde dindon dindonneau pintade caille loup
  louve louveteau renard renardeau fennec chacal coyote dingo lycaon hyène ours ourson grizzly panda
  koala kangourou wallaby wombat opossum ornithorynque échidné lion lionne lionceau tigre tigresse
  panthère léopard guépard jaguar puma couguar lynx ocelot serval caracal blaireau belette fouine
  martre hermine putois vison loutre zibeline moufette mangouste suricate glouton genette civette
  sanglier laie marcassin phacochère pécari cerf biche faon chevreuil daim élan orignal renne
  caribou wapiti chamois bouquetin isard mouflon antilope gazelle gnou impala oryx koudou girafe
  girafon okapi zèbre éléphant éléphanteau mammouth rhinocéros hippopotame tapir chameau chamelle
  dromadaire lama alpaga vigogne singe guenon gorille chimpanzé orang-outan bonobo babouin macaque
  ouistiti gibbon mandrill capucin lémurien maki paresseux tatou fourmilier tamanoir pangolin coati
  baleine baleineau cachalot orque dauphin marsouin narval béluga rorqual épaulard phoque otarie
  morse lamantin dugong aigle aiglon faucon buse épervier milan vautour condor gypaète balbuzard
  crécerelle busard hibou chouette hulotte effraie chat-huant grand-duc corbeau corneille pie geai
  choucas merle grive moineau piaf mésange pinson rouge-gorge rossignol hirondelle martinet alouette
  étourneau chardonneret bouvreuil fauvette roitelet bergeronnette loriot linotte serin canari
  perruche perroquet ara cacatoès mainate toucan colibri oiseau-mouche pigeon colombe tourterelle
  palombe ramier coucou pivert pic-vert huppe martin-pêcheur faisan perdrix perdreau bécasse
  bécassine tétras paon cygne sarcelle colvert héron cigogne grue flamant ibis aigrette marabout
  pélican cormoran mouette goéland albatros sterne macareux pétrel pingouin manchot autruche émeu
  nandou casoar kiwi dodo oisillon pigeonneau vanneau ortolan serpent vipère couleuvre cobra python
  boa anaconda crotale mamba aspic naja orvet lézard gecko iguane caméléon varan crocodile alligator
  caïman gavial tortue grenouille rainette crapaud têtard salamandre triton axolotl dinosaure
  tyrannosaure diplodocus tricératops vélociraptor ptérodactyle stégosaure brontosaure brachiosaure
  requin squale raie thon saumon truite sardine anchois hareng maquereau morue cabillaud colin merlu
  merlan églefin sole limande turbot flétan carrelet dorade daurade bar rouget mérou lotte espadon
  marlin barracuda murène congre anguille esturgeon brochet carpe perche sandre tanche gardon goujon
  ablette vairon silure poisson-chat poisson-clown piranha hippocampe rascasse roussette lamproie
  guppy alevin éperlan requin-marteau pieuvre poulpe calamar calmar seiche méduse oursin corail
  anémone crabe tourteau homard langouste langoustine crevette gambas écrevisse bernard-l'ermite
  krill moule huître palourde coque bulot bigorneau pétoncle praire ormeau nautile escargot limace
  colimaçon ver lombric asticot sangsue ténia vermisseau abeille bourdon guêpe frelon fourmi termite
  mouche moucheron moustique taon papillon chenille larve mite coccinelle scarabée hanneton
  charançon doryphore lucane bousier luciole libellule sauterelle criquet grillon cigale mante
  phasme cafard blatte cancrelat punaise puce puceron pou tique acarien araignée mygale tarentule
  scorpion mille-pattes scolopendre cloporte perce-oreille cochenille drosophile clébard biquet
  bique broutard bouvillon bufflonne hongre haridelle bardot shetland alezan goupil ourse oursonne
  renarde chevrette brocard daine daguet lapine ratte hérissonne éléphante zébrule springbok addax
  bongo saïga markhor guanaco onagre tarpan mastodonte smilodon mégalodon iguanodon ankylosaure
  allosaure spinosaure plésiosaure ichtyosaure mosasaure ptérosaure archéoptéryx raptor t-rex
  saurien ophidien boxer colley setter braque fox-terrier bull-terrier carlin malinois bouvier
  chow-chow levrette limier mâtin corniaud roquet loulou samoyède shar-pei akita schnauzer
  chien-loup angora persan chartreux maine-coon octodon surmulot muscardin agouti raton-laveur
  mouffette kinkajou cougar margay quokka dasyure tamarin sapajou atèle tarsier loris aye-aye
  nasique globicéphale bélouga tourtereau oiselet cigogneau autruchon faisane paonne pintadeau
  coquelet gallinacé corvidé cervidé bovidé camélidé félidé lépidoptère arthropode céphalopode
  bivalve ongulé plantigrade migrateur harfang chevêche pygargue émerillon freux sansonnet bruant
  verdier tarin sittelle troglodyte pouillot traquet rouge-queue engoulevent guêpier rollier
  pic-épeiche épeiche calao quetzal paradisier oiseau-lyre calopsitte kakapo gélinotte lagopède
  outarde courlis pluvier avocette huîtrier bécasseau butor foulque grèbe eider bernache tadorne
  guillemot puffin gorfou agame scinque tarente cistude terrapène constrictor anolis grenouillette
  alyte ouaouaron poisson-lune poisson-scie poisson-globe poisson-perroquet poisson-pierre
  requin-baleine manta rémora exocet cœlacanthe fugu tilapia panga omble brème chevesne épinoche
  loche koï civelle sprat bonite grondin saint-pierre baudroie plie merluche haddock encornet
  étrille bernard-l'hermite pagure limule anatife balane patelle bernique clam clovisse telline
  saint-jacques murex holothurie polype physalie ophiure tardigrade daphnie ténébrion cétoine carabe
  capricorne dytique gerris notonecte machaon bombyx vanesse teigne tipule tsé-tsé aoûtat morpion
  faucheux épeire tégénaire iule forficule lépisme courtilière fourmilion chrysope ascaris oxyure
  arénicole coquillage bestiau zooplancton lente douve sphynx dada croco rhino grizzli tamia porcin
  butineuse limaçon poisson-ange scalaire crocodilien bourrin mistigri minette bichette bobtail
  barzoï briard beauceron pointer retriever corgi whippet spitz pinscher léonberg malamute abyssin
  ragdoll birman mérinos charolais hémione banteng gaur nilgaut dik-dik bubale muntjac sika
  babiroussa potamochère daman oryctérope numbat bandicoot phalanger desman pika viscache
  spermophile polatouche noctule rhinolophe oreillard zorille ratel carcajou binturong fossa manul
  irbis ligre dhole otocyon colobe cercopithèque siamang saïmiri galago indri sifaka unau
  inséparable accenteur bouscarle gobemouche grimpereau pipit rousserolle tarier torcol cincle
  jaseur bec-croisé gros-bec chocard crave circaète percnoptère caracara urubu jabiru bihoreau
  tournepierre labbe fulmar harle fuligule souchet tisserin bartavelle taïpan cténize céraste
  coronelle caouanne tuatara moloch dendrobate protée pélobate barbeau chabot vandoise rotengle
  pageot sar baliste labre girelle orphie tacaud lançon équille barbue gourami discus requin-tigre
  mako buccin conque madrépore astérie comatule gammare talitre copépode planaire nématode annélide
  néréide collembole thrips aleurode pyrale noctuelle piéride paon-du-jour argus morpho zygène
  processionnaire syrphe bombyle anophèle simulie ichneumon xylocope osmie cicindèle staphylin
  longicorne taupin vrillette scolyte cicadelle nèpe agrion opilion argiope lycose parasaurolophus
  dimétrodon ptéranodon trilobite ammonite mégathérium glyptodon carnotaure dilophosaure clebs
  chienchien pitou minoune minouche chatounet lapinou coin-coin meuh-meuh zoziau zozio bébête
  bibitte bébitte maringouin siffleux ouananiche achigan maskinongé barbotte huard wawaron
  coquerelle mouche-à-feu joual cagouille caracole poiscaille bestiasse souricette dino ptéro tricé
  hippo diplo blobfish poisson-rouge cochon-d'inde étoile-de-mer ver-de-terre mante-religieuse
  berger-allemand shih-tzu jack-russell staff border-collie golden-retriever bengal
arguable: >-
  dragon licorne phénix griffon sirène centaure minotaure sphinx chimère hydre kraken yéti
  loup-garou dahu monstre créature homme humain microbe amibe plancton parasite éponge chrysalide
  mâle femelle faune troupeau meute essaim cheptel proie monture vermine nuisible canin nounours
  pégase cerbère tarasque léviathan hippogriffe manticore wyverne marsupilami
misfits: >-
  bactérie cocon œuf horde harde sauvage domestique patte queue museau truffe groin trompe bec aile
  plume plumage poil pelage fourrure crinière écaille nageoire branchie griffe croc corne sabot
  défense carapace coquille antenne tentacule dard venin laine nid terrier tanière niche ruche
  fourmilière cage aquarium écurie étable poulailler bergerie porcherie clapier chenil zoo ferme
  ménagerie safari vétérinaire aboyer miauler rugir hennir meugler bêler ronronner galoper peluche
  bestial portée couvée nichée bercail pâturage abreuvoir mangeoire volière pigeonnier vivarium
  terrarium basse-cour haras étrier selle laisse muselière collier croquette pâtée os arête
  moustache bosse andouiller ramure toison cuir ivoire duvet mue ponte frai hibernation migration
  élevage éleveur dompteur dresseur berger chasse zoologie espèce race basilic gargouille harpie
  kelpie pokémon virus germe protozoaire paramécie étoile lieu empereur gendarme cousin fou
  secrétaire chevalier frégate spatule demoiselle éphémère aboiement miaulement rugissement
  hennissement braire coasser croasser roucouler bourdonner brouter picorer pondre ramper animalier
  rosse cador greffier couscous magot casse-noix autour échasse barge plongeon garrot mocassin
  sonneur maigre vive combattant néon couteau vernis bénitier gorgone monarque litière gamelle
  harnais licol bride mors rêne cravache éperon attelage joug bât fer enclos box râtelier auge
  nichoir perchoir chatière griffoir bocal vivier pisciculture apiculture apiculteur aviculteur
  palefrenier maréchal-ferrant jockey cavalier écuyer vacher fermier toiletteur soigneur zoologiste
  ornithologue entomologiste taxidermiste braconnier chasseur pêcheur trappeur animalerie fourrière
  refuge abattoir boucherie poissonnerie hippodrome manège cirque delphinarium pâture alpage
  transhumance foin fourrage paille avoine appât hameçon épuisette nasse filet piège collet
  souricière tapette vermifuge insecticide gîte repaire bauge termitière taupinière alvéole miel
  cire lait crottin bouse fiente guano fumier crotte empreinte pis mamelle mufle naseau babine
  croupe encolure jabot ergot serre mandibule élytre aileron fanon ouïe coussinet vibrisse crin
  plumeau meuglement bêlement hululement ronronnement gazouillis galop trot dressage toilettage
  tonte traite pedigree rodéo corrida équitation minéral végétal plante arbre fleur caillou
  champignon robot cola smoothie orangina diabolo expresso espresso mojito crémant hydromel
  milkshake lassi binouze panaché spritz limoncello kombucha rooibos matcha chardonnay riesling
  gewurztraminer sauvignon pinot chouchen bissap sloche barbotine genépi péket frometon fromton
  sauciflard calendos clacos fayot boustifaille becquetance quatre-heures bonbec nanane choco
  chocolatine tourtière cretons guédille atoca gourgane pouding pâté-chinois cipaille roteux pogo
  blé-d'inde melon-d'eau chicon couque speculoos cuberdon fricadelle stoemp maquée babelutte rösti
  bircher longeole cuchaule taillaule rampon carac malakoff cervelas tortellinis nems samosa bagels
  poké chamallows marshmallow berlingot pomme-de-terre topinambour kouglof bretzel churros
  cheesecake carrot-cake banoffee muesli corn-flakes tartiflette bolo spag compotée nuggets
  cordon-bleu knack surimi tarama houmous burrito guacamole mouillettes coquillettes pain-perdu
  barouf pin-pon pimpon tut-tut vroum badaboum patatras bam splash dring ding-dong drelin atchoum
  prout ouaf wouf meuh cui-cui hi-han tsoin-tsoin tchou-tchou teuf-teuf flûtiau tamtam darbouka
  djembé surboum chouille ribouldingue guindaille rave-party gueulophone corne-de-brume ronflette
  chouiner balayeuse souffleuse motoneige skidoo bazou pétrolette chignole perfo visseuse
  scie-sauteuse ponceuse sableuse décapeuse karcher sèche-linge sécheuse laveuse robot-mixeur
  presse-agrumes broyeuse déchiqueteuse alarme-incendie antivol feu-d'artifice mitraillage
  heavy-metal metal rock'n'roll dj disc-jockey tifo ultras haka casserolade tramontane chasse-d'eau
  drone montagnes-russes auto-tamponneuse fête-foraine piaillerie caquet jacasserie fou-rire flingot
  kalach schlass eustache cran-d'arrêt poing-américain sabre-laser lance-missile lance-grenades
  bombinette chaise-électrique sables-mouvants haute-tension ligne-à-haute-tension raz-de-marée
  nid-de-guêpes frelon-asiatique veuve-noire requin-blanc moustique-tigre dragon-de-komodo komodo
  monoxyde poudrerie black-ice alcoolémie excès-de-vitesse queue-de-poisson saut-à-l'élastique
  parkour canyoning benji bungee base-jump funambulisme cracheur-de-feu avaleur roulette-russe
  croque-mitaine caillera malandrin coupe-gorge coupe-jarret tueur-à-gages serial-killer détraqueur
  mangemort gobelin kryptonite antimatière trou-noir supernova grêlon tsunami court-jus
  électrisation inflammable gazoduc poudrière champ-de-mines tesson chichon schnouf dopant ciguë
  amanite laurier-rose ricin vipéreau ébola staphylocoque cyberharcèlement phishing malware
  rançongiciel totote tototte lolette tutute bavoir couche-culotte turbulette gigoteuse babyphone
  youpala canap zapette zappette ordi congélo wc petit-coin pq papier-toilette essuie-tout sopalin
  débarbouillette drap-de-bain wassingue serpillère panosse since moppe calorifère champlure poêlon
  doudoune catalogne prélart carnotzet foehn caquelon ramassoire ramassette brosse-à-dents clenche
  feu-ouvert taque farde bic plasticine bébelle charentaise babouche bigoudi coton-tige
  pèse-personne convecteur multiprise wifi routeur modem home-cinéma vidéoprojecteur aspi balayette
  déboucheur bonde mitigeur porte-savon porte-serviette étendoir tancarville pince-à-linge
  vide-poche porte-parapluie magnet dessous-de-plat sous-verre ramasse-miettes essoreuse gaufrier
  crêpière yaourtière sorbetière friteuse airfryer autocuiseur toaster polochon futon mezzanine
  kitchenette cuisinette salle-de-bain vivoir persienne velux boîte-à-outils bouillasse bouette
  frasil banc-de-neige drache giboulée aurore-boréale cagnard zéphyr alizé pive pomme-de-pin
  épinette érablière sapinière bleuetière fardoche talle quenouille batture fagne névé sérac moraine
  calanque atoll mangrove bayou geyser fumerolle stalactite stalagmite pâquerette bouton-d'or
  edelweiss gentiane perce-neige gratte-cul champi girolle vesse-de-loup toile-d'araignée
  étoile-filante voie-lactée goémon posidonie baobab ginkgo palétuvier saguaro ruisselet ru
  tourbière canopée
