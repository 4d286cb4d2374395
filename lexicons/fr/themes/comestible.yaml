# French words judged against the theme "edible"; model-labelled.
version: 1
label: comestible
closed: true
fits: >-
  aliment nourriture repas plat entrée dessert goûter déjeuner dîner souper casse-croûte en-cas
  hors-d'œuvre amuse-gueule friandise sucrerie confiserie pâtisserie viennoiserie charcuterie
  laitage crudité féculent céréale épice aromate condiment agrume fruit légume viande poisson
  volaille gibier crustacé coquillage pomme poire banane orange clémentine mandarine citron
  pamplemousse pomelo kumquat bergamote fraise framboise cerise griotte bigarreau myrtille mûre
  groseille cassis airelle canneberge abricot pêche nectarine brugnon prune pruneau mirabelle
  quetsche reine-claude raisin melon pastèque kiwi ananas mangue papaye goyave litchi grenade figue
  datte kaki coing nèfle rhubarbe coco noix noisette amande pistache cacahuète arachide cajou pécan
  châtaigne marron pignon olive avocat reinette carambole carotte tomate concombre cornichon
  courgette courge aubergine poivron piment haricot flageolet pois fève lentille soja épinard blette
  oseille laitue salade mâche roquette cresson scarole batavia chicorée endive chou chou-fleur
  chou-rave brocoli poireau navet radis betterave céleri fenouil artichaut asperge potiron
  potimarron citrouille butternut patate topinambour rutabaga panais salsifis manioc igname maïs
  oignon échalote ail champignon cèpe girolle chanterelle morille truffe bolet pleurote persil
  basilic menthe thym romarin laurier ciboulette coriandre aneth estragon cerfeuil origan sauge sel
  poivre cannelle vanille muscade girofle gingembre cumin curry curcuma safran paprika anis
  cardamome réglisse sésame câpre raifort wasabi moutarde ketchup mayonnaise vinaigrette vinaigre
  huile sauce béchamel béarnaise aïoli pesto pistou tapenade guacamole houmous harissa coulis
  bolognaise carbonara tzatziki tarama pain baguette mie croûte croûton miette miche tartine toast
  biscotte brioche croissant chocolatine fougasse bretzel bagel pita tortilla chapelure farine
  levure blé avoine orge seigle sarrasin épeautre millet quinoa boulgour riz semoule polenta tapioca
  muesli porridge pâte nouille spaghetti macaroni tagliatelle coquillette vermicelle ravioli lasagne
  cannelloni gnocchi tortellini penne tofu lait beurre margarine crème chantilly yaourt yogourt
  fromage camembert brie roquefort gruyère emmental comté cantal reblochon munster maroilles morbier
  beaufort tomme mimolette gouda édam cheddar parmesan mozzarella gorgonzola mascarpone ricotta feta
  chèvre faisselle petit-suisse coulommiers saint-nectaire cancoillotte vacherin œuf omelette bœuf
  veau porc cochon agneau mouton poulet poule coq canard dinde oie pintade caille chapon faisan
  perdrix lapin lièvre sanglier chevreuil steak bifteck entrecôte bavette rumsteck faux-filet filet
  tournedos côtelette escalope rôti rosbif gigot jarret magret confit paupiette brochette grillade
  boulette jambon jambonneau lard lardon bacon saucisse saucisson chipolata merguez chorizo salami
  mortadelle cervelas andouille andouillette boudin pâté terrine rillettes foie rognon tripe gésier
  abats farce hachis nugget cordon-bleu carpaccio tartare quenelle saindoux saumon thon truite
  sardine anchois hareng maquereau morue cabillaud colin merlu merlan sole limande turbot dorade
  daurade rouget lotte espadon raie anguille brochet carpe haddock surimi caviar crevette gambas
  crabe tourteau homard langouste langoustine écrevisse moule huître palourde bulot bigorneau
  pétoncle saint-jacques calamar calmar poulpe seiche oursin escargot soupe potage velouté bouillon
  consommé gaspacho minestrone bisque bouillabaisse purée bouillie frite chips gratin quiche tourte
  pizza sandwich hamburger burger cheeseburger hot-dog croque-monsieur panini kebab tacos burrito
  fajita nem sushi maki sashimi samoussa falafel couscous tajine taboulé paella risotto moussaka
  ratatouille cassoulet choucroute pot-au-feu blanquette bourguignon ragoût daube civet potée
  fricassée navarin goulasch chili raclette fondue tartiflette aligot brandade parmentier soufflé
  friand feuilleté vol-au-vent croquette friture macédoine piperade pissaladière gougère blini tapas
  acra pop-corn cracker ramen méchoui gâteau tarte tartelette biscuit sablé cookie brownie muffin
  cupcake cake quatre-quarts madeleine financier macaron meringue éclair religieuse millefeuille
  mille-feuille chouquette profiterole baba charlotte clafoutis crumble flan far tiramisu cheesecake
  fraisier bûche galette frangipane crêpe gaufre gaufrette pancake beignet donut churro bugne
  cannelé kouglof panettone spéculoos petit-beurre boudoir palmier génoise fondant moelleux mousse
  entremets pudding compote confiture marmelade gelée miel sirop sucre cassonade mélasse chocolat
  cacao praline praliné ganache caramel nougat nougatine bonbon sucette guimauve dragée berlingot
  calisson pastille loukoum baklava massepain glace sorbet esquimau strudel paris-brest saint-honoré
  nappage glaçage bouffe mets petit-déjeuner brunch collation encas casse-dalle pitance victuaille
  denrée vivres mangeaille amuse-bouche gourmandise primeur légumineuse tubercule garniture
  accompagnement assaisonnement farci marinade saumure chutney tabasco gribiche rémoulade anchoïade
  ravigote hollandaise fumet court-bouillon garbure chorba harira bortsch pho miso tempura teriyaki
  yakitori bento udon soba raviole cappelletti fusilli farfalle linguine rigatoni focaccia ciabatta
  bruschetta calzone antipasti burrata pecorino provolone osso-buco saltimbocca enchilada quesadilla
  nachos taco empanada ceviche chawarma gyros kefta pastilla brick naan chapati tandoori biryani
  dahl colombo rougail accra flammekueche baeckeoffe truffade croziflette gratinée axoa carbonade
  waterzoï poutine coleslaw wrap croque-madame pan-bagnat tartinade nutella mouillette gressin
  biscotin longuet pumpernickel cracotte viennoise florentin kouign-amann canelé savarin moka
  pithiviers flognarde tatin tropézienne forêt-noire nonnette craquelin bricelet langue-de-chat
  shortbread scone crumpet pavlova panacotta liégeois caillé babeurre kéfir skyr époisses livarot
  pont-l'évêque neufchâtel chaource salers laguiole fourme crottin rocamadour picodon chabichou
  saint-marcellin brocciu ossau-iraty boursin babybel appenzell stilton manchego halloumi carambar
  chamallow cachou roudoudou touron halva orangette barbe-à-papa granité sundae rouelle paleron
  macreuse aloyau chateaubriand barbaque bidoche aiguillette gras-double ris rillons grattons
  couenne coppa pancetta bresaola pastrami rosette knack knacki diot figatelli galantine ballottine
  crépinette fricandeau fricadelle venaison marcassin perdreau pigeonneau poularde coquelet
  dindonneau chevreau cabri porcelet bécasse flétan églefin carrelet saint-pierre mérou sandre
  éperlan rascasse congre tilapia panga omble esturgeon goujon merluche kipper rollmops poutargue
  encornet étrille praire coque clam ormeau telline scampi pomélo cédrat yuzu citronnelle combava
  physalis pitaya ramboutan mangoustan durian jujube kiwano corossol plantain cranberry goji arbouse
  cynorhodon merise muscat chasselas golden cantaloup macadamia mogette edamame azuki romanesco
  pâtisson chayotte gombo taro crosne cardon bette pourpier mesclun frisée romaine trévise sucrine
  cébette ciboule cive mousseron shiitaké lactaire coulemelle sarriette marjolaine serpolet livèche
  mélisse genièvre badiane carvi fenugrec sumac macis nigelle chia sorgho froment maïzena fécule
  gruau corn-flakes cornflakes granola seitan tempeh stévia édulcorant glucose fructose vergeoise
  pralin gianduja baie zeste pulpe moelle cervelle gélatine hostie délicieux comestible mangeable
  ration provision conserve surgelé bouchée échine onglet régal appétissant savoureux succulent
  nourrissant levain pectine agar-agar pepperoni gariguette quignon papillote rôtie banon bethmale
  brillat-savarin cabécou chavignol emmenthal maasdam mont-d'or pélardon rigotte saint-paulin
  scamorza valençay tome aspic bavarois bourride brouillade chaud-froid cotriade croustade darne
  émincé estouffade farçon fouace gâche gibelotte grenadin hochepot julienne brunoise matelote
  meurette miroton mouclade panade panisse pascade persillade pochouse potjevleesch rissole salmis
  socca tian tielle tripoux verrine vichyssoise welsh arancini gressini piadina pappardelle
  orecchiette tagliolini panzanella chipiron gyoza onigiri mochi kimchi bibimbap wonton pakora raïta
  dal kofta dolma börek labné tahini zaatar mafé yassa attiéké foutou alloco bokit makrout msemen
  chakchouka pierogi goulache spätzle kugelhopf stollen apfelstrudel amandine bostock congolais
  croquembouche dacquoise feuillantine kouign pet-de-nonne sabayon cramique dragibus smarties
  malabar orangeat angélique amarante fonio kamut boulghour arroche kale pak-choï daïkon mizuna
  salicorne nori wakamé spiruline tétragone rapini cornille mange-tout ratte bintje vitelotte
  trompette-de-la-mort pied-de-mouton russule lépiote oronge acérola açaï anone chérimole feijoa
  longane maracuja nashi sapotille tangerine limette pavie boskoop granny williams passe-crassane
  tamarillo amélanche bergeron ras-el-hanout tonka pili-pili nuoc-mâm tamari worcestershire ghee
  gomasio gravlax bottarga eau boisson jus café thé tisane infusion limonade soda cola orangeade
  citronnade grenadine smoothie milk-shake cappuccino vin bière cidre champagne rhum whisky vodka
  liqueur cocktail apéritif punch pastis nectar verveine camomille coca orangina diabolo expresso
  espresso déca maté grog sangria mojito cognac armagnac calvados porto martini gin tequila saké
  bourbon vermouth kir mousseux crémant bordeaux bourgogne beaujolais rosé hydromel digestif apéro
  alcool eau-de-vie breuvage milkshake lassi tonic glaçon pinard picrate binouze bibine gnôle caoua
  kawa flotte lolo panaché spritz limoncello kombucha rooibos matcha frappé muscadet chardonnay
  riesling gewurztraminer sauvignon merlot pinot chouchen calva bissap sloche barbotine gazeuse
  genépi péket chewing-gum festin banquet pique-nique frometon fromton sauciflard calendos clacos
  fayot boustifaille tambouille graille becquetance frichti popote rata gueuleton quatre-heures
  bonbec nanane miam-miam choco tourtière cretons guédille bleuet atoca gourgane beigne pouding
  pâté-chinois cipaille tire sous-marin roteux pogo blé-d'inde melon-d'eau chicon couque cuberdon
  stoemp maquée babelutte rösti bircher longeole papet cuchaule taillaule rampon carac malakoff
  samosa poké marshmallow pomme-de-terre croque chichi carrot-cake banoffee bolo spag compotée roulé
  pain-perdu
arguable: >-
  herbe plante racine graine grain algue ortie pissenlit capucine tournesol gland bambou noyau pépin
  gras graisse chair langue cuisse aile côte cheval vache taureau cerf biche pigeon autruche bison
  grenouille requin pieuvre bar perche insecte criquet sauterelle grillon amidon gluten vitamine
  protéine médicament sucré salé buffet barbecue menu tranche portion cornet tablette cuisine
  gastronomie reste récolte brebis daim renne
misfits: >-
  gomme fleur feuille violette rose lavande lin pavot cactus écorce peau os arête sang cœur âne
  kangourou baleine ver larve oiseau animal croquant croustillant épicé cuit cru mûr manger croquer
  lieu bleu épaule travers pilon rouille roux chausson rocher opéra navette merveille bêtise cône
  parfait mendiant flocon sureau tilleul hibiscus jasmin prunelle lupin tamarin agave verdure
  bouquet son morceau part rondelle lamelle cuillerée assiette bol recette régime appétit faim goût
  saveur arôme délice gourmand frit grillé fumé pané bouilli amer acide fade frais bio végétarien
  végétal dévorer déguster grignoter avaler mâcher cuisiner fourrage foin pâtée miellat colza scotch
  potion rafraîchissement buffle lama crocodile serpent tortue cygne paon grive merle ortolan
  tourterelle palombe cane jars truie bélier génisse phoque méduse chenille fourmi termite museau
  pied oreille joue boyau calorie lipide glucide fibre colorant additif présure pilule comprimé
  cachet aspirine gélule bulbe tige germe pousse gousse cosse épi grappe sève pollen abondance
  canapé financière broyé chouchou diplomate gaufrier merveilleux oreillette palet tuile guigne
  casserole poêle marmite cocotte faitout wok sauteuse autocuiseur four micro-ondes cuisinière
  gazinière friteuse grille-pain gril rôtissoire plancha mixeur batteur fouet louche spatule
  écumoire passoire râpe économe éplucheur hachoir mandoline rouleau tamis entonnoir ouvre-boîte
  tire-bouchon décapsuleur casse-noix presse-agrumes couteau fourchette cuillère couvert tasse verre
  carafe bouteille saladier soupière saucière ramequin coquetier salière poivrier sucrier beurrier
  théière cafetière bouilloire plateau nappe serviette torchon tablier toque manique frigo
  réfrigérateur congélateur glacière garde-manger cellier bocal boîte canette barquette sachet
  emballage panier caddie gamelle biberon cure-dent vaisselle table cuisinier chef marmiton serveur
  sommelier boulanger pâtissier boucher charcutier poissonnier fromager épicier maraîcher traiteur
  confiseur chocolatier meunier nutritionniste diététicien gourmet restaurant cantine réfectoire
  brasserie pizzeria crêperie bistrot boulangerie boucherie poissonnerie fromagerie épicerie
  supermarché marché moulin potager verger pommier poirier cerisier bananier oranger olivier vigne
  ruche estomac digestion indigestion nausée diète jeûne famine satiété cuisson épluchure trognon
  coquille détritus compost poison toxique vénéneux amanite ciguë belladone arsenic javel savon
  dentifrice lessive immangeable incomestible indigeste avarié périmé moisi pourri chienchien pitou
  minoune minouche chatounet lapinou coin-coin meuh-meuh zoziau zozio bibitte bébitte maringouin
  mouffette siffleux ouananiche achigan maskinongé barbotte huard outarde carcajou wawaron
  coquerelle mouche-à-feu joual cagouille caracole poiscaille bestiasse souricette dino ptéro tricé
  diplo axolotl blobfish wombat quokka narval poisson-rouge cochon-d'inde étoile-de-mer ver-de-terre
  mante-religieuse berger-allemand shih-tzu jack-russell border-collie golden-retriever bengal
  barouf pin-pon pimpon tut-tut vroum badaboum patatras bam splash dring ding-dong drelin atchoum
  prout ouaf wouf meuh cui-cui hi-han tsoin-tsoin tchou-tchou teuf-teuf flûtiau tamtam darbouka
  djembé surboum chouille ribouldingue guindaille rave-party gueulophone corne-de-brume ronflette
  chouiner balayeuse souffleuse motoneige skidoo bazou pétrolette chignole perfo visseuse
  scie-sauteuse ponceuse sableuse décapeuse karcher sèche-linge sécheuse laveuse robot-mixeur
  broyeuse déchiqueteuse alarme-incendie antivol feu-d'artifice mitraillage heavy-metal metal
  rock'n'roll dj disc-jockey tifo ultras haka casserolade ouaouaron tramontane chasse-d'eau drone
  montagnes-russes auto-tamponneuse fête-foraine piaillerie caquet jacasserie fou-rire flingot
  kalach schlass eustache cran-d'arrêt poing-américain sabre-laser lance-missile lance-grenades
  bombinette chaise-électrique sables-mouvants haute-tension ligne-à-haute-tension raz-de-marée
  nid-de-guêpes frelon-asiatique veuve-noire requin-blanc requin-tigre moustique-tigre
  dragon-de-komodo komodo monoxyde poudrerie black-ice alcoolémie excès-de-vitesse queue-de-poisson
  saut-à-l'élastique parkour canyoning benji bungee base-jump funambulisme cracheur-de-feu avaleur
  roulette-russe croque-mitaine caillera malandrin coupe-gorge coupe-jarret tueur-à-gages
  serial-killer détraqueur mangemort orque gobelin gorgone kryptonite antimatière trou-noir
  supernova grêlon tsunami court-jus électrisation inflammable gazoduc poudrière champ-de-mines
  tesson chichon schnouf dopant laurier-rose ricin vipéreau scolopendre anaconda piranha tarentule
  mygale guêpier ébola staphylocoque cyberharcèlement phishing malware rançongiciel totote tototte
  lolette tutute bavoir couche-culotte turbulette gigoteuse babyphone youpala canap zapette zappette
  ordi congélo wc petit-coin pq papier-toilette essuie-tout sopalin débarbouillette drap-de-bain
  wassingue serpillère panosse since moppe calorifère champlure poêlon doudoune catalogne prélart
  carnotzet foehn caquelon ramassoire ramassette brosse-à-dents clenche feu-ouvert taque farde bic
  plasticine bébelle charentaise babouche bigoudi coton-tige pèse-personne convecteur multiprise
  wifi routeur modem home-cinéma vidéoprojecteur aspi balayette déboucheur bonde mitigeur
  porte-savon porte-serviette étendoir tancarville pince-à-linge vide-poche porte-parapluie chatière
  magnet dessous-de-plat sous-verre ramasse-miettes essoreuse crêpière yaourtière sorbetière
  airfryer toaster polochon futon mezzanine kitchenette cuisinette salle-de-bain vivoir persienne
  velux boîte-à-outils bouillasse bouette frasil banc-de-neige drache giboulée aurore-boréale
  cagnard zéphyr alizé pive pomme-de-pin épinette érablière sapinière bleuetière fardoche talle
  quenouille batture fagne alpage névé sérac moraine calanque atoll mangrove bayou geyser fumerolle
  stalactite stalagmite pâquerette bouton-d'or edelweiss gentiane perce-neige gratte-cul champi
  vesse-de-loup taupinière termitière toile-d'araignée étoile-filante voie-lactée goémon posidonie
  baobab ginkgo palétuvier saguaro ruisselet ru tourbière canopée
