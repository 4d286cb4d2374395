# French words judged against the theme "found in nature"; model-labelled.
version: 1
label: dans la nature
fits: >-
  nature forêt sous-bois clairière jungle savane steppe toundra taïga brousse maquis garrigue lande
  désert dune oasis montagne mont colline butte sommet cime crête versant pente vallée vallon plaine
  falaise ravin canyon gouffre précipice crevasse grotte caverne stalactite stalagmite cratère
  glacier banquise iceberg île îlot archipel presqu'île péninsule atoll récif lagon lagune plage
  rivage rive berge littoral côte crique golfe fjord estuaire delta lac étang mare flaque marais
  marécage tourbière mangrove source continent paysage horizon campagne relief eau mer océan rivière
  fleuve ruisseau torrent cascade vague marée houle écume geyser volcan lave magma éruption séisme
  avalanche éboulement tsunami crue inondation pluie averse grêle orage tonnerre foudre éclair
  tempête ouragan cyclone tornade typhon vent rafale bourrasque mistral blizzard déluge tourbillon
  ciel soleil lune étoile planète astre comète météorite astéroïde galaxie constellation éclipse
  nuage brume brouillard rosée givre gel verglas neige flocon arc-en-ciel aube aurore crépuscule
  brise bruine air oxygène terre sable pierre roche rocher roc caillou galet gravier argile boue
  limon humus granit calcaire marbre grès basalte silex quartz cristal diamant rubis émeraude saphir
  améthyste ambre jade minéral minerai pépite fossile charbon soufre nid terrier tanière fourmilière
  termitière taupinière essaim meute faune plume poil fourrure écaille coquille carapace corne
  griffe bec aile cocon chrysalide œuf coquillage perle plancton microbe bactérie glace goutte or
  sel pétrole fer cuivre ombre lumière poussière fruit mûre myrtille framboise fraise noix noisette
  châtaigne marron pomme cerise miel climat météo saison printemps été automne hiver nuit univers
  atmosphère sol gorge pic cap courant chute canard oie fleur rose tulipe marguerite pâquerette
  violette lilas jasmin lavande pivoine orchidée tournesol coquelicot bleuet jonquille jacinthe iris
  lys mimosa géranium œillet pensée primevère camélia dahlia hortensia magnolia myosotis nénuphar
  pissenlit trèfle pétale bourgeon feuille feuillage herbe prairie pré plante graine tige arbre
  arbuste buisson sapin chêne bouleau tilleul saule peuplier platane érable olivier palmier pommier
  cerisier poirier roseau fougère bambou gland pin hêtre frêne orme charme châtaignier noyer
  noisetier marronnier cèdre cyprès mélèze épicéa séquoia baobab eucalyptus acacia cocotier figuier
  oranger citronnier prunier abricotier amandier aulne if buis houx gui lierre ronce ortie chardon
  bruyère genêt aubépine églantine muguet edelweiss gentiane perce-neige bouton-d'or liseron
  chèvrefeuille lotus cactus liane jonc algue lichen mousse champignon cèpe girolle morille amanite
  bolet branche brindille rameau tronc souche écorce racine sève résine épine pollen nectar épi
  pousse baie noyau pépin végétation végétal flore verdure broussaille fourré taillis bosquet
  conifère arbrisseau rosier vigne bois animal bête bestiole mammifère oiseau poisson reptile
  insecte amphibien batracien mollusque crustacé arachnide rongeur félin fauve canidé primate rapace
  marsupial cétacé ruminant bovin ovin caprin équidé pachyderme invertébré vertébré herbivore
  carnivore omnivore insectivore prédateur charognard quadrupède échassier palmipède passereau
  volatile carnassier gastéropode coléoptère lapin lapereau lièvre hase levraut souris souriceau rat
  raton mulot campagnol musaraigne loir lérot écureuil marmotte castor ragondin taupe hérisson
  porc-épic chauve-souris pipistrelle lemming gerboise capybara buffle bison loup louve louveteau
  renard renardeau fennec chacal coyote dingo lycaon hyène ours ourson grizzly panda koala kangourou
  wallaby wombat opossum ornithorynque échidné lion lionne lionceau tigre tigresse panthère léopard
  guépard jaguar puma couguar lynx ocelot serval caracal blaireau belette fouine martre hermine
  putois vison loutre zibeline moufette mangouste suricate glouton genette civette sanglier laie
  marcassin phacochère pécari cerf biche faon chevreuil daim élan orignal renne caribou wapiti
  chamois bouquetin isard mouflon antilope gazelle gnou impala oryx koudou girafe girafon okapi
  zèbre éléphant éléphanteau rhinocéros hippopotame tapir chameau chamelle dromadaire lama alpaga
  vigogne singe guenon gorille chimpanzé orang-outan bonobo babouin macaque ouistiti gibbon mandrill
  capucin lémurien maki paresseux tatou fourmilier tamanoir pangolin coati baleine baleineau
  cachalot orque dauphin marsouin narval béluga rorqual épaulard phoque otarie morse lamantin dugong
  aigle aiglon faucon buse épervier milan vautour condor gypaète balbuzard crécerelle busard hibou
  chouette hulotte effraie chat-huant grand-duc corbeau corneille pie geai choucas merle grive
  moineau piaf mésange pinson rouge-gorge rossignol hirondelle martinet alouette étourneau
  chardonneret bouvreuil fauvette roitelet bergeronnette loriot linotte serin canari perruche
  perroquet ara cacatoès mainate toucan colibri oiseau-mouche pigeon colombe tourterelle palombe
  ramier coucou pivert pic-vert huppe martin-pêcheur faisan perdrix perdreau bécasse bécassine
  tétras paon cygne sarcelle colvert héron cigogne grue flamant ibis aigrette marabout pélican
  cormoran mouette goéland albatros sterne macareux pétrel pingouin manchot autruche émeu nandou
  casoar kiwi dodo oisillon pigeonneau vanneau ortolan serpent vipère couleuvre cobra python boa
  anaconda crotale mamba aspic naja orvet lézard gecko iguane caméléon varan crocodile alligator
  caïman gavial tortue grenouille rainette crapaud têtard salamandre triton axolotl requin squale
  raie thon saumon truite sardine anchois hareng maquereau morue cabillaud colin merlu merlan
  églefin sole limande turbot flétan carrelet dorade daurade bar rouget mérou lotte espadon marlin
  barracuda murène congre anguille esturgeon brochet carpe perche sandre tanche gardon goujon
  ablette vairon silure poisson-chat poisson-clown piranha hippocampe rascasse roussette lamproie
  guppy alevin éperlan requin-marteau pieuvre poulpe calamar calmar seiche méduse oursin corail
  anémone crabe tourteau homard langouste langoustine crevette gambas écrevisse bernard-l'ermite
  krill moule huître palourde coque bulot bigorneau pétoncle praire ormeau nautile escargot limace
  colimaçon ver lombric asticot sangsue ténia vermisseau abeille bourdon guêpe frelon fourmi termite
  mouche moucheron moustique taon papillon chenille larve mite coccinelle scarabée hanneton
  charançon doryphore lucane bousier luciole libellule sauterelle criquet grillon cigale mante
  phasme cafard blatte cancrelat punaise puce puceron pou tique acarien araignée mygale tarentule
  scorpion mille-pattes scolopendre cloporte perce-oreille cochenille drosophile verger haie champ
  sentier chemin ruche troupeau foin paille blé avoine orge bétail volaille gibier uranium craie
  ardoise plateau coton liège cire ivoire vie écho espace dinosaure mammouth empreinte trace riz
  maïs cacao vanille cannelle poivre piment sauvage naturel mouton vache cheval chèvre taureau veau
  chinchilla furet jument poulain pouliche étalon poney pur-sang mustang canasson destrier percheron
  âne ânesse ânon baudet bourricot bourrique mule mulet bœuf génisse vachette taurillon zébu yack
  yak aurochs brebis bélier agneau agnelle bouc chevreau cabri biquette cochon porc truie porcelet
  goret verrat pourceau cochonnet poule coq poulet poussin poulette chapon poularde cane caneton
  jars oison dinde dindon dindonneau pintade caille poire banane orange clémentine mandarine citron
  pamplemousse groseille cassis abricot pêche prune mirabelle raisin melon pastèque ananas mangue
  figue datte litchi amande pistache olive légume carotte tomate concombre courgette aubergine
  poivron haricot pois lentille épinard laitue chou chou-fleur brocoli poireau navet radis betterave
  céleri endive artichaut asperge potiron citrouille patate avocat oignon ail persil basilic menthe
  thym ciboulette tyrannosaure diplodocus tricératops vélociraptor ptérodactyle stégosaure
  brontosaure brachiosaure biquet bique broutard bouvillon bufflonne hongre bardot shetland alezan
  goupil ourse oursonne renarde chevrette brocard daine daguet lapine ratte hérissonne éléphante
  zébrule springbok addax bongo saïga markhor guanaco onagre tarpan mastodonte smilodon mégalodon
  iguanodon ankylosaure allosaure spinosaure plésiosaure ichtyosaure mosasaure ptérosaure
  archéoptéryx raptor t-rex saurien ophidien roquet octodon surmulot muscardin agouti raton-laveur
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
  arénicole corolle floraison fleuri fleurir pistil bulbe feuillu ramure résineux palme cactée
  succulente épineux tue-mouches foliole pédoncule bananier gariguette akène griotte bigarreau
  grappe sarment agrume nectarine brugnon échalote germe touffe fane fleurette massif cumulus
  cumulonimbus gouttelette intempérie orageux nuageux pluvieux pleuvoir neiger enneigé nageoire crin
  museau pelage plumage élytre tentacule mandibule toison crinière groin mufle aileron branchie
  truffe naseau butineuse limaçon tamia rhino croco grizzli poisson-ange scalaire porcin amibe horde
  harde couvée nichée pâturage andouiller mue ponte frai hibernation migration protozoaire paramécie
  zooplancton flot cieux val faille sierra gelée humidité crotte charogne semence mâle femelle
  vermine rizière croc dard duvet proie parasite crocodilien abîme éboulis écueil raz-de-marée
  canicule sécheresse congère sérac déferlante maelström trombe mousson ciguë belladone digitale
  aconit datura colchique moisissure bacille environnement espèce grain coco cacahuète volcanique
  fumier capucine lin pavot sureau verveine camomille hibiscus prunelle lupin agave colza gousse
  cosse miellat pomelo kumquat bergamote airelle canneberge quetsche reine-claude papaye goyave kaki
  coing nèfle rhubarbe arachide cajou pécan reinette carambole courge flageolet fève soja blette
  oseille mâche cresson scarole batavia chicorée chou-rave fenouil potimarron butternut topinambour
  rutabaga panais salsifis manioc igname chanterelle pleurote romarin laurier coriandre aneth
  estragon cerfeuil origan sauge muscade girofle gingembre cumin curcuma safran anis cardamome
  seigle sarrasin épeautre millet quinoa tubercule légumineuse pomélo cédrat yuzu citronnelle
  combava physalis pitaya ramboutan mangoustan durian jujube kiwano corossol plantain cranberry goji
  arbouse cynorhodon merise muscat chasselas golden cantaloup macadamia pourpier mousseron shiitaké
  lactaire coulemelle sarriette marjolaine serpolet livèche mélisse genièvre sorgho froment pôle
  équateur cosmos adret ubac alluvion anse arroyo aven bayou bocage calanque causse combe confluent
  coteau doline erg estran étier fondrière futaie gave hêtraie chênaie pinède sapinière
  châtaigneraie palmeraie roselière isthme karst lapiaz méandre moraine névé pampa permafrost
  pergélisol piton reg résurgence ru ruisselet talus tertre oued alpage friche garenne hallier
  ressac embrun marnage haut-fond abysse fumerolle caldeira alizé sirocco tramontane zéphyr autan
  foehn crachin giboulée ondée grésil frimas poudreuse cirrus stratus nimbus nébuleuse firmament
  zénith solstice équinoxe alisier sorbier cormier charmille cornouiller troène genévrier prunellier
  églantier arbousier micocoulier chêne-liège thuya ginkgo teck acajou ébène palétuvier caroubier
  mûrier framboisier groseillier fraisier néflier cognassier osier ajonc ciste myrte achillée
  ancolie arnica asphodèle bardane bourrache campanule cyclamen épilobe euphorbe fétuque chiendent
  graminée millepertuis narcisse orchis pervenche prêle renoncule saxifrage scabieuse valériane
  clématite glycine crocus rhododendron azalée sphaigne varech goémon laminaire salicorne mycélium
  spore russule polypore étamine sépale rhizome drageon aubier samare faîne bogue ramille frondaison
  canopée schiste gneiss mica feldspath gypse marne tourbe obsidienne pyrite agate opale topaze onyx
  géode sédiment écosystème biotope biodiversité biosphère bauge bouse fiente gadoue bouillasse
  bouette poudrerie frasil banc-de-neige drache aurore-boréale cagnard bise pive pomme-de-pin
  épinette érablière bleuetière fardoche talle quenouille batture fagne caillasse gratte-cul champi
  vesse-de-loup toile-d'araignée étoile-filante voie-lactée posidonie saguaro
arguable: >-
  jardin potager pelouse gazon bouquet parc ferme feu flamme fumée cendre incendie chaleur froid
  électricité gaz métal argent plomb mercure bassin col laine soie lait caoutchouc os sang squelette
  dent queue patte homme femme humain mort naissance virus poison venin odeur silence chant cri jour
  toile trou vapeur bulle café thé cabane barrage canal fontaine puits promenade randonnée
  pique-nique chasse camping vase vert chat chatte chaton matou chien chienne chiot toutou hamster
  cobaye monde terrain rayon obscurité ténèbres fossé créature organisme reflet lueur fissure
  plantation récolte épice aliment nourriture brin fourrage toxine méthane arsenic amiante cannabis
  tabac braise écharde tropical exotique aquatique vénéneux venimeux toxique aboiement rugissement
  hurlement brame coassement croassement gazouillis bourdonnement hululement grondement nord sud
  ouest altitude bûche carrière piste safari sillon bave matière élément survie prédation azur mine
  grisou radium cheptel réserve territoire colonie clebs chienchien pitou minoune minouche chatounet
  lapinou coin-coin meuh-meuh zoziau zozio bébête bibitte bébitte maringouin siffleux ouananiche
  achigan maskinongé barbotte huard carcajou wawaron coquerelle mouche-à-feu joual cagouille
  caracole poiscaille bourrin bestiasse souricette dino ptéro tricé hippo diplo blobfish
  poisson-rouge cochon-d'inde étoile-de-mer ver-de-terre mante-religieuse berger-allemand shih-tzu
  jack-russell staff border-collie golden-retriever bengal
misfits: >-
  énergie cuir sucre enfant bébé maladie parfum bruit calme beauté harmonie liberté paix couleur
  matin soir midi viande aimant bouton nappe marche sommeil main pied bras jambe doigt tête dos
  ventre genou coude épaule cou joue front menton œil oreille nez cheveu cil sourcil ongle peau
  orteil pouce nombril moustache barbe visage cheville poignet cerveau muscle bleu jaune violet
  mauve beige blanc gris turquoise indigo pastel doré argenté multicolore rouge noir brun blond roux
  minet minou cabot caniche labrador bouledogue teckel épagneul dalmatien lévrier husky chihuahua
  cocker basset beagle dogue doberman pitbull rottweiler saint-bernard terre-neuve yorkshire bichon
  pékinois molosse siamois gerbille meuble table chaise tabouret fauteuil canapé divan sofa pouf
  banquette lit sommier matelas oreiller traversin couette édredon couverture drap taie plaid
  coussin berceau armoire commode placard penderie tiroir étagère buffet vaisselier bahut
  bibliothèque bureau guéridon chevet coffre malle portemanteau cintre tapis moquette paillasson
  carpette rideau voilage tringle store lampe lampadaire lustre abat-jour ampoule veilleuse
  plafonnier bougie bougeoir chandelier cadre tableau miroir bibelot poster calendrier mobilier
  literie housse dessus-de-lit clic-clac pièce chambre salon séjour cuisine couloir entrée vestibule
  palier grenier cave sous-sol garage buanderie cellier débarras dressing véranda mezzanine mansarde
  combles étage rez-de-chaussée toilettes toilette escalier rampe mur cloison plafond plancher
  parquet carrelage carreau lino plinthe poutre toit toiture tuile charpente gouttière cheminée
  fenêtre vitre lucarne volet porte porte-fenêtre seuil poignée serrure verrou clé clef balcon
  tapisserie lambris vaisselle assiette bol tasse soucoupe verre gobelet mug carafe pichet cruche
  bouteille bocal pot théière saladier soupière couvert couteau fourchette cuillère cuiller louche
  spatule écumoire passoire entonnoir râpe éplucheur économe ouvre-boîte tire-bouchon décapsuleur
  casse-noix poêle marmite cocotte faitout couvercle ramequin coquetier salière poivrier sucrier
  beurrier égouttoir évier napperon serviette torchon tablier manique bouchon ustensile thermos
  gourde baignoire lavabo bidet savon savonnette shampoing shampooing dentifrice brosse peigne
  éponge peignoir déodorant maquillage mouchoir coton-tige pansement thermomètre pèse-personne
  coupe-ongles balai balayette serpillière plumeau chiffon seau bassine cuvette poubelle corbeille
  panier lessive détergent javel linge étendoir séchoir cirage livre cahier crayon stylo feutre
  gomme papier enveloppe journal magazine dictionnaire album photo agenda carnet classeur trousse
  cartable ciseaux colle scotch ficelle fil épingle boîte carton sac sachet valise portefeuille
  porte-monnaie porte-clés parapluie jouet poupée peluche doudou nounours puzzle domino dé bille
  biberon tétine bavoir couche allumette briquet cendrier pile câble rallonge prise interrupteur
  chargeur télécommande écran clavier tournevis pince clou vis escabeau tirelire bijou lunettes
  aspirateur lave-linge lave-vaisselle sèche-linge sèche-cheveux mixeur batteur hotte bouilloire
  cocotte-minute cafetière réveil sonnette téléphone télévision télé téléviseur radio enceinte
  minuteur frigo réfrigérateur congélateur four micro-ondes cuisinière gazinière grille-pain
  friteuse gaufrier radiateur chaudière chauffe-eau chauffage thermostat ventilateur ordinateur
  imprimante console tablette portable horloge pendule robinet douche bain rasoir interphone
  électroménager vêtement habit chemise chemisier tee-shirt pull gilet veste manteau blouson anorak
  imperméable pantalon jean short bermuda jupe robe salopette pyjama chaussette collant culotte slip
  caleçon maillot chaussure chausson pantoufle sandale botte basket espadrille ballerine chapeau
  bonnet casquette béret écharpe foulard gant moufle cravate costume déguisement poche manche lacet
  bretelle bague bracelet collier barrette survêtement uniforme capuche pain baguette brioche
  croissant tartine biscotte biscuit gâteau tarte crêpe gaufre galette madeleine macaron meringue
  brownie cookie muffin beignet flan compote confiture chocolat bonbon caramel nougat guimauve
  sucette praline dragée sorbet dessert goûter déjeuner dîner repas beurre crème chantilly yaourt
  fromage camembert gruyère emmental brie comté mozzarella omelette farine pâte semoule nouille
  spaghetti macaroni ravioli lasagne pizza quiche gratin purée soupe potage bouillon salade sandwich
  frite jambon saucisse saucisson rôti steak pâté couscous ratatouille raclette céréale sauce
  ketchup mayonnaise vinaigrette jus sirop limonade tisane grenadine miette ville village rue avenue
  boulevard trottoir route autoroute carrefour rond-point pont tunnel parking gare aéroport port
  usine chantier école collège lycée université hôpital clinique pharmacie mairie église cathédrale
  mosquée temple prison tribunal commissariat caserne banque magasin supermarché boutique
  boulangerie boucherie épicerie librairie restaurant hôtel musée théâtre cinéma cirque stade
  gymnase patinoire zoo casino château palais gratte-ciel monument pyramide phare moulin cimetière
  marché cantine discothèque immeuble quartier banlieue frontière camion bus autobus autocar taxi
  train métro tramway locomotive wagon avion hélicoptère fusée tracteur bulldozer pelleteuse
  ambulance tank paquebot sous-marin cargo navire bateau voilier péniche barque montgolfière
  parachute téléphérique satellite voiture moto scooter vélo trottinette caravane médecin docteur
  infirmier dentiste chirurgien pharmacien vétérinaire policier gendarme pompier soldat juge notaire
  banquier comptable secrétaire ingénieur architecte journaliste écrivain professeur instituteur
  boulanger boucher épicier coiffeur facteur fleuriste libraire bibliothécaire pilote marin
  astronaute président ministre maire roi prince princesse empereur chevalier pirate espion prêtre
  moine acteur vendeur serveur épée sabre lance arbalète catapulte bouclier armure canon bombe
  grenade missile torpille mitraillette mitrailleuse obus dynamite piano guitare violon violoncelle
  contrebasse flûte harpe trompette trombone tuba clarinette saxophone hautbois basson accordéon
  harmonica xylophone tambour tambourin batterie cymbale gong cornemuse orgue banjo clairon cor
  maracas castagnettes djembé tam-tam synthétiseur ukulélé mandoline timbale percussion loi impôt
  politique gouvernement élection démocratie république économie commerce industrie salaire contrat
  entreprise religion philosophie mathématiques science technologie publicité mode football rugby
  tennis championnat olympiade armée police guerre leçon devoir dictée lecture écriture calcul
  addition soustraction multiplication grammaire orthographe conjugaison vocabulaire géographie
  alphabet lettre mot phrase syllabe voyelle consonne virgule verbe adjectif chiffre nombre poésie
  poème rime roman fable cercle carré triangle rectangle rond ovale ligne question réponse exemple
  titre chapitre maison appartement casserole marteau scie perceuse tondeuse tronçonneuse fusil
  pistolet plastique béton ciment brique goudron acier nylon machine moteur robot internet monnaie
  billet ticket drapeau ballon raquette montre caméra micro film statue timbre médicament seringue
  cigarette bière vin whisky soda roue pneu échelle chaîne cadenas clébard haridelle boxer colley
  setter braque fox-terrier bull-terrier carlin malinois bouvier chow-chow levrette limier mâtin
  corniaud loulou samoyède shar-pei akita schnauzer chien-loup angora persan chartreux maine-coon
  dada cerbère pruneau curry paprika provision écrin tremble fusain véronique botaniste biologiste
  naturaliste écologiste géologue zoologiste ornithologue entomologiste météorologue forestier
  garde-forestier garde-chasse paysagiste horticulteur pépiniériste arboriculteur agriculteur
  apiculteur viticulteur maraîcher élagueur randonneur promeneur campeur cueilleur herboriste
  herbier botanique zoologie géologie écologie agriculture horticulture sylviculture jardinage
  jardinerie pépinière serre terrarium vivarium volière nichoir mangeoire épouvantail tuteur
  treillis bêche binette sarcloir plantoir serfouette cisaille taille-haie motoculteur faucheuse
  charrue herse semoir pulvérisateur engrais désherbant composteur jumelles boussole gps altimètre
  pluviomètre anémomètre girouette topoguide balisage réchaud épuisette moulinet nasse appeau
  gibecière piolet crampon artificiel synthétique industriel chimique urbain bétonné asphalte bitume
  macadam parpaing polystyrène polyester plexiglas pvc vinyle silicone acrylique formica
  contreplaqué aggloméré inox mégot canette détritus déchetterie incinérateur recyclage
  déforestation urbanisation oléoduc gazoduc derrick transformateur lotissement hypermarché
  agglomération métropole rocade échangeur scierie papeterie menuiserie cimenterie aciérie fonderie
  muséum planétarium documentaire empaillé taxidermie ogm clonage prothèse hologramme beauceron
  corgi agronome arpenteur cartographe océanographe climatologue moissonneur vendangeur
  transplantoir rotofil tuteurage bouturage greffage arrosage irrigation drainage défrichage bitumer
  goudronner recycler usiner plastifier bakélite celluloïd téflon kevlar lycra skaï aquarelliste
  paillage remblai terrassement chose temps dieu fois père an fille besoin accord ami monsieur heure
  mère gens nom bonjour peur maman problème fils coup raison amour moment fait affaire frère travail
  idée famille truc merci chance histoire minute type mal mec année mois madame part place personne
  semaine gars côté cas salut suite mari papa garçon corps façon nouveau point petit genre arme
  cause endroit ordre reste envie fin droit chef boulot pays peine tour vérité partie jeu instant
  parent service plaisir lieu aide journée numéro chéri musique faute mariage confiance bonsoir
  compte rêve copain attention fête esprit seigneur flic capitaine âge force plan premier vieux état
  carte cours âme patron rapport avis retour dollar voix honneur équipe maître bout faim pas oncle
  prix retard cadeau face gueule général million seconde erreur voyage balle sujet agent pouvoir
  sens message salle effet propos camp sorte début choix sécurité client peuple dame fond gosse fric
  situation accident doute scène preuve bien victime garde meurtre groupe crime colonel secret
  parole honte seul soirée bon être appel visite coin habitude forme fou diable ennemi grand gamin
  rendez-vous meilleur idiot impression intérieur bouche enfer santé vue conseil mission chanson
  pote moyen vaisseau surprise poste anniversaire signe vol image est intérêt lieutenant danger bord
  règle classe dossier bonheur but bande haut camarade recherche dernier système ennui tante héros
  pitié douleur sentiment grand-père société joie relation témoin moitié mademoiselle adresse cousin
  compagnie super grand-mère art blague avenir laisse course manière expérience soin cour bas gauche
  liste courage secours milieu contact inspecteur projet rôle risque action ange avance langue
  colère pauvre départ époque voleur tort club présent décision contrôle travers dommage époux tas
  combat morceau directeur demande passé espoir tueur dimanche match souvenir information note
  monstre contraire solution opération occasion position patient excuse regard mensonge démon
  mémoire félicitation attaque résultat bonne étranger base reine drogue droite enquête goût
  importance centre malheur miracle réunion acte membre voie voisin différence détail pardon test
  assassin officier commandant spectacle métier respect dessus jeune sorcier foi zone dire réalité
  ton destin urgence folie baiser arrière sexe appareil fiancé code danse intention anglais justice
  défense arrêt beau niveau demain crise trésor tombe couple souci programme allemand fantôme hasard
  sortie examen cadavre passe son pire volonté public condition shérif parti samedi horreur objet
  presse siècle larme américain conscience procès valeur désir juif mets direction présence paquet
  sein sort passage week-end stop flingue article adieu étude talent don mètre unité majesté
  imbécile commissaire taille connaissance cellule discours effort arrivée repos conversation
  blessure violence alcool malade péché invité artiste geste chauffeur mouvement marque vitesse
  saint signal succès nana français retraite page star bêtise miss collègue rire corde minuit
  étudiant prisonnier caisse génie millier lèvre prof perte prêt changement terme esclave
  responsabilité savoir pression propriétaire marié chair cauchemar lundi élève amitié faveur
  menteur série fesse sourire sou lien rencontre criminel vision russe gloire somme amant champion
  victoire chasseur identité gaffe grâce offre poids tard impossible opinion passion puissance
  fortune disque cible crétin lunette essence paradis piège haine coupe enfance autorité charge zéro
  limite échange aise prière champagne vendredi suspect cassette théorie style émission promesse
  mesure tir mise chèque bataille assistant gardien ensemble soif explication concert personnage
  distance choc date commande humeur permission ordure tâche emploi troupe employé revolver boule
  patience race prochain fiston menace bal plat nerf sport souffrance labo vers assurance station
  bagage aventure fac mille citoyen dessin accès peinture ménage procureur siège lendemain gros
  traitement centaine masque qualité croix fuite foyer lire produit essai jeunesse job crâne
  événement partenaire joueur vengeance pause crédit rang région môme sérieux origine approche
  mystère foule royaume studio imagination bâtiment vente comte sergent enterrement suicide vampire
  lâche taule suivant souffle permis frais tuyau cher demi-heure pari maîtresse asile secteur
  poitrine réaction otage principe traître futur émotion monseigneur explosion dette jeudi abri
  prénom possibilité portrait copie magie pub période abruti semblant passeport extérieur info
  ancien meurtrier ascenseur matériel mandat figure attente modèle donne fièvre révolution existence
  méthode document kilomètre nation protection manque chinois écoute innocent avantage détective
  panne commission mai échec inconnu foot courrier bagnole ouvrier concours cérémonie italien vierge
  annonce mardi piscine discussion estomac auteur médecine foie activité épreuve communauté patrie
  adulte humanité excellence paysan analyse divorce lutte agence cancer couronne poudre sacrifice
  sous-titre danseur attitude conseiller quart pompe responsable séance neveu file absence propriété
  surface huile instrument malin exercice culture personnel poète pilule bienvenue facture ceinture
  kilo associé proposition instruction compagnon cercueil indice comédie rock rumeur véhicule
  cabinet tenue fonction blessé circonstance long gouverneur anneau chagrin coupable paire domaine
  mercredi fan jugement renfort réputation vidéo degré tension règlement serment chanteur merveille
  incroyable autorisation voyou tache appétit organisation riche comportement donnée scandale baron
  congé dur arrestation tournée tradition génération voile plaque éducation commandement rythme
  texte légende incident liaison section transport entraînement expert version cabine hauteur
  équipage conférence sénateur déclaration veine accusation cloche bandit bourse récompense volant
  solitude opéra empire pro hôte régime passager top double alarme conséquence demi-tour bagarre
  expression conduite surveillance illusion scénario union tentative renseignement entretien
  objectif soutien boucle caractère alliance hâte as jury barre misère drôle juste production comité
  auto mamie trahison boisson progrès signature dose espagnol intelligence liquide veuf bisou défaut
  messe ouverture cage invitation éternité communication dessous bâton tireur appart coïncidence
  ruine vivant bonté angoisse vide casier bible prime aller pension plaisanterie vertu pasteur
  candidat apparence franc dehors saleté guide milliard poing exécution gang ministère réception
  amoureux trouille tube thème épisode capacité bloc diplôme sensation humour psy compliment loyer
  site cigare réalisateur veille vodka noce peintre atelier instinct major peste collection
  personnalité douceur échantillon couvent came guerrier masse dialogue marquis spécialiste habitant
  langage brigade poumon tente terroriste villa adjudant tournage ski motif beau-père dispute issue
  catastrophe cachet hommage serviteur possible pipe flotte direct disparition médaille toast tonne
  panique procédure remède témoignage cité pose septembre exception rage cuisinier grève tendresse
  trait photographe congrès étape difficulté curé galerie tissu population température pouls
  business luxe tragédie département soupçon filet casque individu pipi viol fée marchand gage
  reconnaissance marchandise terreur fonds envers plainte répétition vote plaie disposition symbole
  drame méchant promotion enregistrement maximum saut nazi laboratoire faiblesse écart orchestre
  munition dignité machin troisième scientifique attentat accent cervelle combinaison crainte coca
  bouffe change patrouille usage auberge profil complice réseau chariot formation marge touriste
  aiguille aveugle trône destruction bienvenu tsar profit éclat syndicat civil dégât lame prostitué
  objection outil malédiction golf prétexte brute audience tonton trafic curiosité quai commun
  dragon cran influence rein touche intéressant commentaire critique conclusion nain ambassadeur
  pognon chaud team accueil revanche conflit regret magicien charité accusé jumeau massacre loge
  organe livraison jalousie désordre supérieur thérapie arabe casse fierté sagesse déesse vedette
  délit psychiatre petit-déjeuner bouquin fort lady alerte boss administration juin tristesse portée
  planche capitale deuxième demeure record intervention conviction pointe conte musicien
  professionnel profondeur angle lot fillette particulier militaire japonais résistance ère phase
  richesse délire dépôt punition beau-frère morale construction fringue gentleman reçu division
  affection cicatrice dalle indien tendance torture altesse pareil agression petit-fils douzaine
  malheureux confession querelle trouble producteur boy décès désastre équipement survivant clair
  aspect flèche possession ancêtre cuisse leader détenu panneau coma août dealer visiteur vivre
  gagnant recette formule matinée chômage découverte civilisation duc ambiance baisse cinglé
  héritage exposition prophète mannequin option certificat régiment vice baraque deuil défi autopsie
  allée nu priorité routine assaut engagement cognac homicide tatouage dingue association discipline
  province débile juillet chrétien colonne clope onde char berger chirurgie opportunité foire
  malentendu cachette octobre cent vieillard talon sueur domicile géant amateur interrogatoire
  menotte allié audition essentiel symptôme frappe antenne descente potion parler culpabilité tribu
  mafia orgueil fermeture bail évidence télégramme majorité piqûre valet technique grec gré sirène
  obligation proche chaos déposition engin remarque avril idéal taux budget merveilleux reportage
  ambition aveu bénédiction concierge création menu alibi logement fichier second dizaine transfert
  délai poursuite peso grille adversaire cavalier conducteur communiste look canne testament pétrin
  caution destination messager t-shirt processus stress condoléance héritier représentant intimité
  circulation camionnette phénomène privé banc poker rencard travailleur expédition karma débat
  crochet remords simple thèse écrit maths équilibre obstacle innocence désespoir infection ivrogne
  rançon allure bonhomme terrasse insulte jet coupure sir taré resto coiffure coutume fiche complot
  référence original gangster dépression privilège souhait député invention parrain radar ciné
  pêcheur migraine quantité cocktail jeton moral physique fidélité précaution selle frein quête
  arrangement assistance circuit hache média caporal tombeau vaurien litre certitude compassion
  pratique séparation base-ball fréquence morgue nièce pelle revue domestique disparu spécialité
  explosif inquiétude propre académie faible paye bac gentil ruse derrière préféré profession hall
  mélange poignard récit mèche euro bourreau extraterrestre orbite stratégie affiche remise soulier
  achat entrepôt funérailles mars fondation culot formulaire ordonnance plein évasion perruque
  fusillade transmission dimension édition avertissement venue mitrailleur argument sieste massage
  respiration impact ronde pleur enlèvement ambassade acide réussite triomphe motel adjoint archive
  longueur institution convoi loyauté psychopathe amende intuition rabbin farce hémorragie navette
  boxe condamné rail décharge mallette escroc vocation fatigue ralenti égard aspirine fantasme gym
  garantie compétition barrière heureux planque vainqueur graisse bingo destinée atterrissage
  fantastique vertige épidémie frangin mignon refus injection bénéfice hypothèse générateur caprice
  horaire réplique bravo contrôleur aîné tronche nécessaire hanche manifestation van correction
  lancement substance fermier clan juré requête rituel appui ressource mineur miséricorde novembre
  obsession pourboire deal initiative grandeur tripe structure faculté ciseau boxeur yankee détresse
  entraîneur fourgon cortex minable représentation ballet comptoir concept rebelle artillerie large
  verdict vice-président frisson lard registre portail comble fouet scanner décembre coke
  concentration confusion réservoir autographe flash chantage bien-aimé gus éditeur mérite ruban
  cote littérature nonne raté libération mauvais spectateur paie court rupture assassinat décor
  défaite joint refuge bazar photographie borne minus réparation suggestion hôtesse janvier mile
  pressentiment sauvetage blanche coordonnée dépêche meuf autel licence polonais ridicule
  tremblement portier grippe mémé cycle balance jésus rhume décoration bataillon fonctionnaire
  marrant pacte pénis traité voyageur torche évolution manager gène observation pécheur bicyclette
  mexicain sieur avant cambriolage défilé détecteur centrale résidence superbe finance février
  tailleur volontaire apparition bidon maudit oubli pervers mobile exploit haleine embrouille
  légiste tumeur croyance répondeur fosse remplaçant barman braiment principal mâchoire portugais
  distributeur fracture hallucination présentation rouble fureur laser carnaval baby-sitter soupir
  billard blues coucher description inspection nuque surnom tyran hold-up crack effraction
  perfection péril braquage trajet balade sentence célibataire bip sympathie excès politicien
  festival révérend barreau démonstration gratitude sermon séquence démission gay humiliation
  arbitre capote cliché impatience round établissement gravité cargaison quarantaine fardeau
  gentillesse préfet tentation coquin orphelin châtiment duel forteresse pellicule colis gitan
  nettoyage épave autre dope girl hamburger réflexion attraction offense convention chapelle
  parcours servant toucher glaçon cadet mépris visa calmant inspiration investissement jazz élite
  étiquette coach morphine satisfaction central interne assemblée négatif grange kit perspective
  révélation calibre règne tourment dessein jardinier normal énigme escorte pacha rien loterie bosse
  décollage papi content locataire moyenne ranch honnêteté rancune pétard break inscription pape
  fidèle invasion peloton badge centime chargement esclavage identification infirmerie quatrième
  minimum sculpture dépense crapule développement enthousiasme grossesse mortel relais ardeur
  formalité applaudissement déchet matelot pauvreté sûreté module classique stand trophée boum égout
  égalité charrette détention fantaisie jaloux sottise artifice baseball impasse pique ressort
  tranche yacht andouille faillite logique sauveur froc peseta amigo emplacement gentilhomme
  radiation thanksgiving claque raclée écurie agresseur batte durée mendiant précision tournoi
  augmentation adolescent combine mat vitrine détour centimètre encre périmètre inutile bouffon
  condamnation papy diagnostic pureté stupide solde ex-femme installation loto virage émeute appât
  constitution plongée compartiment opérateur chips hospitalité prostitution revenu occupation
  perdant négociation traumatisme trêve crash enchère psychologue légion montage révolte scrupule
  déception fibre sonnerie fusion manie manuel kid latin néant toubib cavalerie corruption
  indépendance injustice acheteur sous-vêtement capital malaise créateur doux ignorance vaccin
  nausée comédien brave ring souper volume brûlure e-mail fiction bombardement gérant recours script
  grade célébrité défunt espérance commencement violeur inverse punk câlin hockey office concurrent
  bulletin butin drogué western contenu corvée exemplaire noble lecteur morsure sonde racaille
  étincelle évacuation caviar rhum catégorie combattant arnaque compromis guise mythe tarif tueuse
  cape hymne ruelle gin gâchis tiers reprise musulman tranchée géomètre porteur dirigeant misérable
  délice nourrice stage générosité district vortex bilan boulette orphelinat préparation réflexe
  statut douane superstition canaille hot-dog noblesse cure manoir médium supporter ironie campus
  exil imposteur potentiel bourgeois confort dégoût philosophe réfugié sexualité protocole reproche
  amiral clôture concurrence mouchard pli compétence montant accouchement maestro complexe conquête
  pavillon sensibilité nécessité rouleau manège score trajectoire alternative conduit marine square
  barbecue donneur permanence soutien-gorge compréhension plombier guérison sot prodige débutant
  dépit truand cartouche croûte gramme mécanicien cruauté crève notion salutation veinard local
  raccourci signification vitamine petit-enfant relax franchise paroisse pianiste ravisseur shopping
  vanité atout chercheur hosto restant tango préférence somnifère tram matos urine vagabond
  antécédent correspondance gendre vestiaire gorgée évêque capsule démarche messire blouse malchance
  bled carburant ragot savant stock hangar égal admirateur alimentation psychologie fiançailles
  isolement maniaque disciple manger poisse bouchée complicité filon jumelle terminal considération
  gain carnage fax terrorisme kidnapping cocaïne flanc surf insigne paiement confirmation klaxon
  roulette valse aire devise fraude mutation coureur couture fasciste remerciement blasphème
  location conserve martyr ouvrage estime institut interprétation manuscrit croisière détente sage
  syndrome finale pieu idole rite ghetto nage plâtre hypocrite sang-froid trafiquant commando
  dispositif culte piaillement étable indic prophétie envoyé mime parfait semblable fabrique
  souverain caresse embarras concession tactique petite-fille chimie dortoir scoop battement
  catholique opposition idiotie protégé spécimen arc cochonnerie comparaison madone avortement
  consigne conspiration réacteur sorcellerie traduction état-major fa inconvénient antibiotique
  relève solo coopération cordon pagaille soprano brune chauve recommandation préservatif aviation
  cardinal case crampe trappe cinquième comique exigence poteau trac voisinage gémissement sortir
  technicien barbare chandelle junkie brigand artère audace collaboration reporter fondateur implant
  marionnette overdose statistique fléau parade pâtisserie gâchette intellectuel lavage loisir
  précédent pudeur saloon ex-mari labyrinthe coût embuscade prudence zombie déplacement projecteur
  ressemblance secte sida splendeur citation communion louis allergie fouille liqueur norme
  politesse relevé réservation traite brouhaha manif propagande morveux entrailles fugitif pneumonie
  rassemblement slogan administrateur définition pépé rédacteur sabot débris pignon salive
  soulagement toux extra flacon antiquité lever zèle immigration pion handicapé proverbe smoking
  socialisme colocataire entrepreneur famine paroi vieillesse apocalypse catalogue infarctus retrait
  rigueur teint mauviette monastère moralité promo égratignure palace abandon baptême consolation
  détonateur lignée rabbi sifflement villageois abonnement cabaret compteur coursier homosexualité
  interprète motivation intrigue paperasse préjugé titi alentour distribution loser planning bandage
  compatriote suédois abus ancre athlète bougre fournisseur nul partisan paupière pourcentage rival
  réconfort bossu sainteté tempérament agitation dot rechange allusion métaphore parlement
  performance sérénité cambrioleur bond hormone sabotage sélection trauma ulcère yuan agonie
  conservatoire escadron tranquillité enjeu mutant utilisation once projection jeep amertume demi
  gringo immatriculation réveillon sondage thune clarté coffre-fort trip intrusion recrue sifflet
  couché emballage façade gouvernante informatique ranger complication consultation courtoisie
  discrétion grands-parents mécanisme pinceau pourri téton canot impulsion injure maquette
  porte-bonheur broche fragment annuaire éthique chômeur collaborateur intendant admiration ballade
  filtre offrande suture violation israélien songe bunker réduction résolution bacon contexte
  coulisse festin grimace sentinelle sniper calomnie passerelle vibration antidote transformation
  gifle transaction abbé complet concitoyen envoi gendarmerie livreur connexion nostalgie proviseur
  charlatan fessée intermédiaire bouillie hygiène traducteur banquet hypocrisie élu nounou vagin
  chalet curieux rame comptabilité conception lésion tonneau ferraille pioche pourriture intrus
  commerçant sanctuaire taxe éclairage équipier bridge cache diversion prélèvement caissier
  compositeur firme obsèques velours pet religieux amusement communiqué communisme intestin
  résurrection bien-être tampon utilité comprimé enseignement mention présidence aquarium dégoûtant
  moniteur virginité autrichien exploitation fédéral greffe imitation shabbat spectre voyant
  humilité obéissance rappel reproduction gestion meeting moelle nouveauté ingrédient maîtrise
  station-service coéquipier croisade divertissement globe passe-temps pionnier taro vilain devant
  citerne provocation républicain anarchie itinéraire cornichon fracas lâcheté procédé taudis
  élégance croissance diva délinquant ego fugue raisonnement sérum informateur pulsion liston
  biologie lingerie méchanceté ordinaire virée alcoolique basque cafétéria clodo pare-brise
  silhouette vingtaine intégrité motard semelle supposition suspense bohémien cale mélodie
  architecture doctorat fabrication fanfare flux traiteur vérification adoption cannibale décret
  enquêteur suspension kiosque rapide doc lancer pèlerin rébellion strip-tease baratin contribution
  dévouement embarquement minorité schéma vendu initiale inventaire employeur pacificateur puissant
  cavale laissez-passer aspiration composition proximité rigolo révision au-delà confrère
  distraction loup-garou must préfecture raid anomalie braguette délégué modestie pantin étendue
  consul infraction moutarde opium résumé abbaye enseignant microscope embouteillage fente
  licenciement sédatif arrogance atrocité pupille collision crèche évaluation gala hutte pancarte
  plouc rentrée sphère string maintenance outrage photocopie plongeur assise clientèle clochard
  accessoire ascension axis fainéant porter répit dictature frayeur orientation procès-verbal total
  ecstasy fumeur martini sauna chaperon consulat doublure vétéran brèche protecteur bûcher entrain
  pilier torse traversée costard excitation guichet procession tequila bonus étrange infanterie
  maçon pop-corn sanglot tribord cocu combustion dentelle matériau archer expo halte marijuana
  milice patin sincérité supplice entier final forgeron set tirage trouillard amendement diplomate
  martyre mécanique perquisition amnésie anesthésie défenseur dérangement partage retenue bide
  dedans labeur obsédé pan provenance scout actionnaire contrebande mi-chemin sceau automobile
  extra-terrestre voyeur consommation handicap adultère caractéristique harcèlement insomnie magnum
  simulation démocrate hippie rogne transition acompte cachot douille excursion exposé extase
  fabricant immortalité punch terrien thérapeute tract trompe éclaireur emprunt probabilité
  bourgeoisie contremaître haut-parleur restau envahisseur obstruction piquet anatomie bobine
  couvre-feu dégonflé fraternité pharaon sculpteur stupidité barbier gêne homosexuel indifférence
  solitaire thorax logiciel parchemin vigueur joyau revers sicilien sursis camelote enseigne
  indication natation protéine psychiatrie recul timing lobe paragraphe séminaire tôle adrénaline
  aumône bavardage barbelé cinéaste consentement fanatique ivresse érection courroux critère
  estimation florin kidnappeur lycéen proprio interdit joker menuisier pair prémonition pétition
  raciste ration cœur sorcière niche nœud vacances traîneau balançoire clown momie lanterne éclos
  spirale courbe ouvert épanoui pointu huit penché courbé fourche arrondi touffu fourchu
  triangulaire symétrique noël guirlande cinq piquant hérissé piquer dôme bombé tacheté lutin
  lamelle quatre comestible pelure cru salé sucré gourmandise friandise sucrerie creux lisse mûr
  trognon cidre allongé rondelle collerette deux clafoutis rafle vrille dix vendange pulpe
  demi-cercle demi-lune coupé juteux plumet zeste extrémité étoilé guacamole crudité foncé moussaka
  condiment strie rayure rayé strié croûton quignon entaille grigne diagonale cuit croustillant mie
  viennoiserie feuilletage feuilleté roulé laitage portion troué six frit cuire frire cuisson
  cuisiner pepperoni chorizo salami garniture burger cheeseburger cheddar sésame cornet barquette
  étui bâtonnet friture féculent knack merguez charcuterie zigzag ondulé tagliatelle récipient
  enroulé soulever pilon grillé frisé trois génoise glaçage nappage cône gaufrette torsade italienne
  glacé torsadé donut coulure plaquette confiserie rectangulaire emballé sablé dentelé sept cupcake
  vermicelle paillette confetti caissette coloré édifice bâtisse maisonnette habitation château-fort
  citadelle tourelle donjon rempart muraille créneau meurtrière médiéval pont-levis douve campement
  bivouac tipi canadienne mât camper chapiteau barnum bâche acrobate jongleur parasol ombrelle
  planté baigneur naufragé hamac coulée panache fumer couler cracher exploser jaillir arête skieur
  alpiniste arche licorne tomber paratonnerre joyeux souriant lumineux briller rayonner grande-roue
  nacelle axe moyeu support socle armature tourner forain vasque rebord margelle gicler vœu
  manufacture pollution polluer cadran fronton récréation mappemonde building nocturne allumé
  passant auguste pitre maquillé haut-de-forme luge androïde automate boulon métallique revenant
  linceul flotter voler crier effrayer boulet pompon barbu mage enchanteur tunique sceptre magique
  chaudron grimoire trident chevelure buste tenir elfe frange débardeur ailé canine demoiselle
  diadème décolleté carrosse képi visière écusson menottes matraque sportif skier glisser glisse
  plié accroupi télésiège jockey monture encolure croupe équitation galop galoper courir monter
  chevaucher cravache hippodrome étrier saltimbanque jonglage jonglerie debout jongler rattraper
  jouer quille monocycle super-héros héroïne super-héroïne justicier logo emblème masqué abdomen
  poitrail arrière-train poilu nager regarder déployé symétrie ramper ouvrière segment marcher dodu
  canin croquette pelote bicolore dressé assis clapier pis gras porcherie auge bouclé laineux
  bergerie barbiche barbichette garrot rêne barbillon poulailler cocorico palmé perché perchoir
  crochu écarté igloo éventail ocelle parader planer énorme zébrure zébré tigré babine membrane
  sombre cerne siffler onduler narine globuleux hameçon rostre sauter bondir plonger cerceau évent
  souffler harpon ouïe ventouse levé pincer imaginaire musical joujou étoffe textile circulaire
  gratte basse électrique chevalet rosace guitariste ampli médiator sangle alto volute cordier
  archet violoniste partition pupitre laiton piston embouchure embout trompettiste fût mailloche
  croisé taper frapper bandonéon soufflet boîtier bordeaux accordéoniste musette outillage bricolage
  arrache-clou écrou établi bricoleur égoïne denture denté tranchant coupant sciure couper découper
  attache balayer nettoyer rembourrage rembourré accoudoir luminaire éclairer couchette plumard
  dormeur battant moulure clenche loquet fermé judas passe-partout encoche rainure trousseau
  réveille-matin clochette sablier goulot transparent écoulé sanitaire cuve douchette pommeau
  robinetterie émail cerf-volant losange cube cubique un baudruche latex gonflé gonflable
  paquet-cadeau bolduc pentagone hexagone polygone ping-pong palette revêtement cordage patinage
  bottine patiner patineur crosse gaule pêcher attraper pendre suspendu fléchette empennage
  concentrique viser carquois corsage bustier ourlet évasé cintré blue-jean denim futal entrejambe
  godasse sneaker languette capeline couvre-chef coiffe galurin calotte tiare bandeau royal sacoche
  pochette zip imper pardessus trench gabardine boutonné appareil-photo zoom optique déclencheur
  photographier trépied fixe combiné écouteur récepteur neuf raccroché ordi électronique pavé
  trackpad charnière éteint filament filetage cierge cylindre brûler gouache aquarelle pastille
  peindre fourniture graphite virole taillé écrire dessiner taille-crayon tome reliure empilé
  marque-page verseur porcelaine céramique télescope longue-vue oculaire viseur incliné observer
  astronome courroie lanière autocollant sticker vignette caddie grillage guidon châssis rouler
  jante pare-chocs embarcation proue citadine berline capot portière enjoliveur bécane biclou
  deux-roues potence cycliste rétroviseur rétro loco aéroplane aéronef long-courrier fuselage
  carlingue décoller hublot hélice dériveur grand-voile foc voilure poupe naviguer voguer astronef
  propulseur agricole échappement garde-boue remorque hélico pale rotor cockpit héliport échelon
  gyrophare fourgonnette brancard motocyclette bolide carénage carrosserie clignotant patinette
  plateforme repose-pied ferry transatlantique étrave bouée ovni coupole martien télécabine benne
  remontée poulie descendre pylône monoplace foncer podium canoë kayak pirogue pagaie aviron rameur
  scoot mobylette cyclomoteur marchepied caténaire pantographe phénix griffon centaure minotaure
  sphinx chimère hydre kraken yéti dahu nuisible chenil ménagerie aboyer miauler rugir hennir
  meugler bêler ronronner bestiau bestial bercail abreuvoir pigeonnier basse-cour haras muselière
  pâtée élevage éleveur dompteur dresseur pégase gargouille harpie tarasque léviathan hippogriffe
  manticore wyverne kelpie marsupilami pokémon frégate éphémère lente sphynx miaulement hennissement
  braire coasser croasser roucouler bourdonner brouter picorer pondre animalier vacarme boucan
  tapage tintamarre raffut chahut tumulte cacophonie charivari tohu-bohu ramdam barouf potin clameur
  braillement beuglement meuglement mugissement bêlement barrissement grognement caquètement
  jappement glapissement ronflement éternuement rot ricanement ovation acclamation huée claquement
  craquement grincement crissement crépitement vrombissement tintement cliquetis roulement
  martèlement pétarade détonation déflagration bang larsen carillon glas tocsin grelot crécelle
  vuvuzela mégaphone porte-voix amplificateur sono baffle juke-box hi-fi chorale rap techno disco
  karaoké cantatrice ténor rockeur kermesse cohue récré engueulade roquette carabine bazooka turbine
  travaux démolition forge marteau-piqueur débroussailleuse meuleuse ponceuse bétonnière compresseur
  broyeur souffleur enclume moissonneuse semi-remorque quad kart bombardier hors-bord jet-ski
  périphérique rallye carambolage essoreuse buzzer effondrement braillard criard fêtard ronfleur
  hurler brailler beugler gueuler vociférer mugir barrir grogner gronder caqueter japper piailler
  jacasser ronfler éternuer tousser roter pleurer sangloter chanter applaudir acclamer huer
  klaxonner sonner carillonner claquer craquer grincer crisser vrombir pétarader éclater tonner
  retentir résonner tambouriner marteler cogner fracasser chahuter bruyant sonore assourdissant
  strident tonitruant retentissant tapageur fracassant tumultueux refrain murmure chuchotement
  bâillement hoquet ronronnement tic-tac clic décibel bavard clocher hochet éolienne bûcheron
  bowling ogre aigu grave silencieux muet tranquille discret gaieté dormir penser rêver réfléchir
  méditer casse-croûte en-cas hors-d'œuvre amuse-gueule aromate réglisse câpre raifort wasabi
  vinaigre béchamel béarnaise aïoli pesto pistou tapenade houmous harissa coulis bolognaise
  carbonara tzatziki tarama miche chocolatine fougasse bretzel bagel pita tortilla chapelure levure
  boulgour polenta tapioca muesli porridge coquillette cannelloni gnocchi tortellini penne tofu
  margarine yogourt roquefort cantal reblochon munster maroilles morbier beaufort tomme mimolette
  gouda édam parmesan gorgonzola mascarpone ricotta feta faisselle petit-suisse coulommiers
  saint-nectaire cancoillotte vacherin bifteck entrecôte bavette rumsteck faux-filet tournedos
  côtelette escalope rosbif gigot jarret magret confit paupiette brochette grillade jambonneau
  lardon chipolata mortadelle cervelas andouillette boudin terrine rillettes rognon gésier abats
  hachis nugget cordon-bleu carpaccio tartare quenelle saindoux surimi velouté consommé gaspacho
  minestrone bisque bouillabaisse tourte croque-monsieur panini kebab tacos burrito fajita nem sushi
  sashimi samoussa falafel tajine taboulé paella risotto cassoulet choucroute pot-au-feu blanquette
  bourguignon ragoût daube civet potée fricassée navarin goulasch chili fondue tartiflette aligot
  brandade parmentier soufflé friand vol-au-vent macédoine piperade pissaladière gougère blini tapas
  acra cracker ramen méchoui tartelette cake quatre-quarts financier religieuse millefeuille
  mille-feuille chouquette profiterole baba charlotte crumble far tiramisu cheesecake frangipane
  pancake churro bugne cannelé kouglof panettone spéculoos petit-beurre boudoir fondant moelleux
  entremets pudding marmelade cassonade mélasse praliné ganache nougatine berlingot calisson loukoum
  baklava massepain esquimau strudel paris-brest saint-honoré brunch collation encas casse-dalle
  pitance victuaille denrée vivres mangeaille amuse-bouche primeur accompagnement assaisonnement
  farci marinade saumure chutney tabasco gribiche rémoulade anchoïade ravigote hollandaise fumet
  court-bouillon garbure chorba harira bortsch pho miso tempura teriyaki yakitori bento udon soba
  raviole cappelletti fusilli farfalle linguine rigatoni focaccia ciabatta bruschetta calzone
  antipasti burrata pecorino provolone osso-buco saltimbocca enchilada quesadilla nachos taco
  empanada ceviche chawarma gyros kefta pastilla brick naan chapati tandoori biryani dahl colombo
  rougail accra flammekueche baeckeoffe truffade croziflette gratinée axoa carbonade waterzoï
  poutine coleslaw wrap croque-madame pan-bagnat tartinade nutella mouillette gressin biscotin
  longuet pumpernickel cracotte viennoise florentin kouign-amann canelé savarin moka pithiviers
  flognarde tatin tropézienne forêt-noire nonnette craquelin bricelet langue-de-chat shortbread
  scone crumpet pavlova panacotta liégeois caillé babeurre kéfir skyr époisses livarot pont-l'évêque
  neufchâtel chaource salers laguiole fourme crottin rocamadour picodon chabichou saint-marcellin
  brocciu ossau-iraty boursin babybel appenzell stilton manchego halloumi carambar chamallow cachou
  roudoudou touron halva orangette barbe-à-papa granité sundae rouelle paleron macreuse aloyau
  chateaubriand barbaque bidoche aiguillette gras-double ris rillons grattons couenne coppa pancetta
  bresaola pastrami rosette knacki diot figatelli galantine ballottine crépinette fricandeau
  fricadelle venaison kipper rollmops poutargue scampi mogette edamame azuki romanesco pâtisson
  chayotte gombo crosne cardon bette mesclun frisée romaine trévise sucrine cébette ciboule cive
  badiane carvi fenugrec sumac macis nigelle chia maïzena fécule gruau corn-flakes cornflakes
  granola seitan tempeh stévia édulcorant glucose fructose vergeoise pralin gianduja infusion cola
  orangeade citronnade smoothie milk-shake cappuccino apéritif pastis chewing-gum gélatine amidon
  gluten hostie croquant épicé délicieux mangeable croquer surgelé échine onglet rouille cuillerée
  gastronomie saveur arôme régal gourmand appétissant savoureux succulent nourrissant fumé pané
  bouilli amer fade bio végétarien dévorer déguster grignoter avaler mâcher orangina diabolo
  expresso espresso déca maté grog sangria mojito armagnac calvados porto saké bourbon vermouth kir
  mousseux crémant bourgogne beaujolais rosé hydromel digestif apéro eau-de-vie breuvage milkshake
  lassi tonic rafraîchissement boyau calorie lipide glucide colorant additif levain présure pectine
  agar-agar gélule dague glaive javelot hachette machette massue gourdin fronde lance-pierre
  baïonnette lance-flammes katana fleuret hallebarde kalachnikov arsenal armement guillotine
  échafaud nitroglycérine napalm taser sarbacane nunchaku cuirassé cutter canif scalpel bistouri
  faux faucille serpe hachoir sécateur tesson poinçon tenaille chalumeau coutelas couperet
  traquenard guet-apens engrenage pandémie choléra leucémie covid coronavirus tétanos tuberculose
  lèpre variole rougeole paludisme malaria typhus typhoïde méningite hépatite diabète gangrène
  septicémie intoxication asthme contagion contamination commotion paralysie asphyxie étouffement
  noyade hypothermie insolation déshydratation embolie anévrisme épilepsie diphtérie poliomyélite
  dengue salmonelle botulisme scorbut cirrhose appendicite syncope convulsion anorexie addiction
  dépendance alcoolisme tabagisme toxicomanie amputation saignement empoisonnement électrocution
  hydrocution brasier fournaise naufrage déraillement dérapage cataclysme court-circuit
  radioactivité irradiation nucléaire surchauffe sinistre imprudence inconscience brutalité rixe
  guérilla tuerie génocide rapt racket pendaison strangulation piraterie pillage maltraitance
  tyrannie fanatisme extrémisme nazisme fascisme racisme cartel pègre séquestration représailles
  braqueur malfaiteur malfrat corsaire kamikaze tortionnaire dictateur sociopathe pyromane
  incendiaire empoisonneur étrangleur égorgeur mafieux mercenaire chauffard forcené hooligan
  braconnier contrebandier hors-la-loi sadique gladiateur ninja samouraï viking rôdeur pillard
  saboteur racketteur cyanure soude chlore ammoniac pesticide insecticide herbicide raticide
  mort-aux-rats curare strychnine plutonium amphétamine stupéfiant nicotine absinthe kérosène butane
  propane monoxyde dioxine vitriol anthrax sarin chloroforme ébriété dopage alpinisme escalade
  parachutisme parapente deltaplane catch corrida rodéo cascadeur acrobatie voltige funambule
  trapèze trapéziste spéléologie rafting canyoning motocross hors-piste apnée fakir démineur torero
  matador casse-cou troll cyclope gorgone goule croque-mitaine mort-vivant maléfice dangereux fatal
  létal nocif risqué périlleux menaçant violent brutal cruel féroce agressif sanguinaire sanglant
  enragé furieux redoutable acéré aiguisé affûté brûlant bouillant incandescent inflammable
  radioactif atomique corrosif contagieux infectieux cancérigène glissant verglacé escarpé
  vertigineux armé empoisonné contaminé pollué destructeur dévastateur maléfique diabolique
  démoniaque hostile imprudent téméraire ivre incurable foudroyant suicidaire virulent malveillant
  tuer assassiner blesser mordre griffer poignarder étrangler égorger étouffer incendier bombarder
  mitrailler fusiller empoisonner intoxiquer électrocuter foudroyer attaquer agresser assommer
  tabasser torturer kidnapper menacer massacrer exterminer détruire écraser percuter chuter déraper
  sombrer saigner mourir décapiter trancher transpercer contaminer infecter asphyxier ébouillanter
  braquer saboter combattre risquer droguer mutiler anéantir bagnard attaquant assaillant toxicomane
  shit héroïnomane détraqué embrasement brûlot flambée naufrageur évadé gangstérisme lynchage
  égorgement décapitation mutilation extermination persécution oppression mutinerie insurrection
  blindé mortier mousquet tromblon colt winchester cimeterre rapière tomahawk shuriken stylet surin
  lance-roquettes bombarde ogive projectile plastic tnt mitraille chevrotine lacrymogène tranchoir
  scieuse disqueuse cloueuse électrochoc surtension foudroiement glissade glissement cyclonique
  asphyxiant suffocation noyé brûlé écrasement empalement perforation engelure gelure hypertension
  arythmie thrombose avc ebola listeria listériose staphylocoque streptocoque coqueluche scarlatine
  syphilis pleurésie péritonite œdème anaphylaxie malnutrition dénutrition inanition surdose
  barbiturique narcotique lsd méthamphétamine fentanyl solvant acétone white-spirit polonium irradié
  agressivité férocité sauvagerie barbarie perfide sournois mortifère nocivité toxicité dangerosité
  insalubre instable branlant explosible percutant piégé miné risque-tout échafaudage râteau
  agrafeuse compas varicelle angine otite bronchite entorse obésité karaté judo escrime skate
  trampoline plongeon exploration cow-boy sortilège profond lourd grimper conduire tirer chasser
  radeau catcheur lutteur caféine fast-food satin arrosoir landau poussette tricot broderie toupie
  yoyo marelle figurine dînette coloriage gommette devinette charade comptine berceuse cache-cache
  origami damier sœur tata marraine filleul maternelle écolier buvard hameau pâtissier couturier mou
  soyeux douillet tendre aimable joli gai paisible poli léger tiède confortable agréable amical
  inoffensif câliner danser colorier écouter chuchoter murmurer bercer embrasser caresser offrir
  remercier saluer aider partager bâiller épouse œuvre belle-mère prudent sûr litière gamelle
  tuyauterie plomberie fusible multiprise dvd sèche-serviette garde-manger garde-robe living
  corridor alcôve cagibi soupente âtre pare-feu tisonnier chenet gond persienne moustiquaire
  vasistas velux rambarde lavette siphon canalisation disjoncteur néon spot applique climatiseur
  climatisation convecteur bouillotte couvre-lit courtepointe polochon futon lit-parapluie couffin
  rocking-chair coiffeuse desserte présentoir porte-serviettes porte-savon porte-parapluie
  range-couverts dessous-de-plat presse-agrumes presse-purée presse-ail bain-marie autocuiseur
  sauteuse wok poêlon gril yaourtière sorbetière centrifugeuse saucière bonbonnière huilier
  vinaigrier moutardier coupelle chope écuelle jarre cabas cure-dent essuie-tout sopalin aluminium
  argenterie faïence ouvre-bouteille adoucissant désodorisant détartrant lingette sparadrap
  compresse vernis mascara laque lotion pommade bigoudi lime épilateur élastique calculatrice
  bloc-notes répertoire encyclopédie atlas cd magnétoscope tourne-disque manette modem décodeur
  smartphone baromètre lego échiquier coffret cache-pot jardinière paravent tenture chausse-pied
  extincteur brouette transat rangement wifi infini marathon tribune gouvernail péage réverbère
  arène explorateur chalutier pétrolier diligence planeur dirigeable funiculaire raffinerie abattoir
  viaduc écluse digue pinard picrate binouze bibine gnôle caoua kawa lolo panaché spritz limoncello
  kombucha rooibos matcha frappé muscadet chardonnay riesling gewurztraminer sauvignon merlot pinot
  chouchen calva bissap sloche barbotine gazeuse genépi péket frometon fromton sauciflard calendos
  clacos fayot boustifaille tambouille graille becquetance frichti popote rata gueuleton
  quatre-heures bonbec nanane miam-miam choco tourtière cretons guédille atoca gourgane beigne
  pouding pâté-chinois cipaille tire roteux pogo blé-d'inde melon-d'eau chicon couque cuberdon
  stoemp maquée babelutte rösti bircher longeole papet cuchaule taillaule rampon carac malakoff
  samosa poké marshmallow pomme-de-terre croque chichi carrot-cake banoffee bolo spag compotée
  pain-perdu totote tototte suce lolette tutute couche-culotte turbulette gigoteuse babyphone
  youpala pageot piaule canap téloche zapette zappette congélo wc vécés petit-coin gogues pq
  papier-toilette débarbouillette essuie drap-de-bain wassingue serpillère panosse loque since
  vadrouille moppe balayeuse laveuse sécheuse calorifère champlure doudoune catalogne prélart
  galetas carnotzet réduit caquelon ramassoire ramassette brosse-à-dents chambranle feu-ouvert taque
  farde bic plasticine bébelle poupon charentaise babouche box routeur home-cinéma vidéoprojecteur
  aspi déboucheur bonde mitigeur porte-serviette tancarville pince-à-linge vide-poche œilleton
  chatière magnet sous-verre ramasse-miettes crêpière airfryer percolateur toaster kitchenette
  cuisinette chambrette salle-de-bain vivoir soupirail boîte-à-outils
