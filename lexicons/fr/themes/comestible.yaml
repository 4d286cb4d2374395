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
  pralin gianduja
arguable: >-
  eau boisson jus café thé tisane infusion limonade soda cola orangeade citronnade grenadine
  smoothie milk-shake cappuccino vin bière cidre champagne rhum whisky vodka liqueur cocktail
  apéritif punch pastis nectar glaçon chewing-gum gomme herbe plante fleur feuille racine graine
  grain baie algue ortie pissenlit capucine violette rose lavande tournesol lin pavot gland bambou
  cactus noyau pépin zeste écorce pulpe peau os moelle arête gras graisse chair sang cervelle langue
  cœur cuisse aile côte cheval vache taureau âne cerf biche pigeon autruche kangourou bison
  grenouille requin baleine pieuvre bar perche insecte criquet sauterelle grillon ver larve oiseau
  animal gélatine amidon gluten vitamine protéine médicament hostie croquant croustillant sucré salé
  épicé cuit cru mûr délicieux comestible mangeable manger croquer festin banquet buffet pique-nique
  barbecue menu ration provision conserve surgelé tranche bouchée portion cornet tablette lieu bleu
  épaule travers échine onglet pilon rouille roux chausson rocher opéra navette merveille bêtise
  cône parfait mendiant flocon sureau verveine camomille tilleul hibiscus jasmin prunelle lupin
  tamarin agave verdure bouquet son morceau part rondelle lamelle cuillerée assiette bol recette
  cuisine gastronomie régime appétit faim goût saveur arôme régal délice gourmand appétissant
  savoureux succulent nourrissant frit grillé fumé pané bouilli amer acide fade frais bio végétarien
  végétal dévorer déguster grignoter avaler mâcher cuisiner reste récolte fourrage foin pâtée
  miellat colza coca orangina diabolo expresso espresso déca maté grog sangria mojito cognac
  armagnac calvados porto martini gin tequila saké scotch bourbon vermouth kir mousseux crémant
  bordeaux bourgogne beaujolais rosé hydromel digestif apéro alcool eau-de-vie breuvage potion
  milkshake lassi tonic rafraîchissement brebis daim renne buffle lama crocodile serpent tortue
  cygne paon grive merle ortolan tourterelle palombe cane jars truie bélier génisse phoque méduse
  chenille fourmi termite museau pied oreille joue boyau calorie lipide glucide fibre colorant
  additif levain présure pectine agar-agar pilule comprimé cachet aspirine gélule bulbe tige germe
  pousse gousse cosse épi grappe sève pollen
