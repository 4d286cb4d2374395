# French words judged against the theme "dangerous"; model-labelled.
version: 1
label: dangereux
fits: >-
  couteau tigre maladie clou arme épée sabre poignard dague glaive lance javelot hache hachette
  machette massue gourdin matraque arc flèche arbalète fronde lance-pierre catapulte harpon
  baïonnette fusil pistolet revolver carabine mitraillette mitrailleuse canon obus bombe grenade
  missile roquette torpille dynamite explosif munition cartouche bazooka lance-flammes tank char
  fouet katana fleuret hallebarde trident kalachnikov flingue détonateur pétard artillerie arsenal
  armement guillotine potence bûcher échafaud mine nitroglycérine napalm taser sarbacane nunchaku
  bombardier cuirassé lame rasoir ciseaux scie tronçonneuse cutter canif scalpel bistouri aiguille
  seringue épine écharde barbelé hameçon faux faucille serpe pioche perceuse hachoir sécateur
  cisaille tesson pieu pique pic pointe poinçon broche crochet tenaille meuleuse broyeur chalumeau
  marteau marteau-piqueur fourche griffe croc dard punaise épingle fléchette coutelas couperet piège
  traquenard embuscade guet-apens engrenage hélice lion panthère léopard guépard jaguar puma lynx
  loup ours grizzly hyène chacal coyote crocodile alligator caïman requin piranha orque murène
  barracuda méduse serpent vipère cobra python boa anaconda crotale mamba aspic scorpion mygale
  tarentule araignée frelon guêpe tique taureau rhinocéros hippopotame sanglier buffle bison gorille
  fauve prédateur rapace pitbull rottweiler molosse doberman dinosaure tyrannosaure vélociraptor
  varan scolopendre meute essaim carnassier félin virus microbe bactérie bacille épidémie pandémie
  peste choléra cancer tumeur leucémie sida grippe covid coronavirus rage tétanos tuberculose lèpre
  variole rougeole paludisme malaria typhus typhoïde méningite pneumonie hépatite diabète infarctus
  hémorragie infection gangrène septicémie fièvre coma overdose intoxication allergie asthme crise
  contagion contamination parasite fracture blessure plaie brûlure morsure piqûre coupure entaille
  traumatisme commotion paralysie asphyxie étouffement noyade hypothermie insolation déshydratation
  embolie anévrisme épilepsie diphtérie poliomyélite dengue salmonelle botulisme scorbut cirrhose
  appendicite malaise syncope convulsion anorexie addiction dépendance alcoolisme tabagisme
  toxicomanie mort agonie décès amputation lésion saignement empoisonnement électrocution
  hydrocution feu flamme incendie brasier braise fournaise explosion déflagration détonation volcan
  lave magma éruption cratère séisme tremblement tsunami raz-de-marée inondation crue déluge
  avalanche éboulement éboulis effondrement ouragan cyclone tornade typhon tempête orage foudre
  éclair blizzard grêle canicule sécheresse famine naufrage accident collision crash carambolage
  déraillement dérapage chute catastrophe désastre cataclysme apocalypse fléau météorite astéroïde
  verglas tourbillon torrent rafale bourrasque falaise précipice gouffre ravin abîme crevasse récif
  écueil iceberg marécage jungle grisou court-circuit électricité radiation radioactivité
  irradiation pollution fumée gaz nucléaire surchauffe sinistre drame tragédie danger risque péril
  menace alerte urgence imprudence inconscience violence brutalité cruauté haine fureur folie
  vengeance terreur panique guerre bataille combat bagarre rixe duel attaque assaut agression
  invasion bombardement fusillade tir émeute révolte guérilla conflit massacre carnage tuerie
  génocide attentat terrorisme crime meurtre assassinat homicide enlèvement kidnapping rapt braquage
  hold-up cambriolage racket chantage torture supplice exécution pendaison strangulation sabotage
  complot trafic contrebande piraterie pillage harcèlement maltraitance dictature tyrannie fanatisme
  extrémisme nazisme fascisme racisme esclavage secte mafia gang cartel pègre suicide séquestration
  représailles assassin meurtrier tueur criminel bandit brigand gangster voleur cambrioleur braqueur
  voyou malfaiteur malfrat truand escroc pirate corsaire terroriste kamikaze kidnappeur ravisseur
  agresseur bourreau tortionnaire tyran dictateur psychopathe sociopathe pyromane incendiaire
  empoisonneur étrangleur égorgeur dealer trafiquant mafieux mercenaire sniper tireur guerrier
  barbare cannibale ennemi envahisseur chauffard forcené fanatique hooligan délinquant braconnier
  contrebandier hors-la-loi brute sadique nazi gladiateur ninja samouraï viking traître rôdeur
  pillard saboteur racketteur poison venin toxine arsenic cyanure mercure plomb amiante acide soude
  javel chlore ammoniac pesticide insecticide herbicide raticide mort-aux-rats ciguë amanite
  belladone curare strychnine uranium plutonium drogue cocaïne héroïne opium morphine cannabis crack
  ecstasy amphétamine stupéfiant alcool tabac cigarette nicotine vodka absinthe essence kérosène
  butane propane méthane monoxyde dioxine vitriol anthrax sarin chloroforme allumette briquet
  ivresse ébriété dopage alpinisme escalade parachutisme parapente deltaplane boxe catch corrida
  rodéo cascadeur acrobatie voltige funambule trapèze trapéziste spéléologie rafting canyoning
  motocross rallye hors-piste apnée vitesse moto bolide dompteur fakir démineur torero matador
  casse-cou monstre dragon vampire loup-garou zombie ogre démon diable sorcier sorcière troll
  cyclope minotaure hydre kraken gorgone goule yéti croque-mitaine mort-vivant malédiction maléfice
  enfer dangereux mortel fatal létal toxique venimeux vénéneux nocif nuisible risqué périlleux
  menaçant violent brutal cruel féroce sauvage agressif méchant sanguinaire sanglant enragé furieux
  redoutable tranchant coupant pointu acéré aiguisé affûté brûlant bouillant incandescent
  inflammable radioactif atomique corrosif contagieux infectieux cancérigène glissant verglacé
  escarpé vertigineux armé empoisonné contaminé pollué destructeur dévastateur maléfique diabolique
  démoniaque hostile imprudent téméraire ivre grave incurable foudroyant suicidaire virulent
  malveillant volcanique tuer assassiner blesser mordre griffer poignarder étrangler égorger
  étouffer noyer brûler incendier exploser bombarder mitrailler fusiller empoisonner intoxiquer
  électrocuter foudroyer attaquer agresser frapper cogner assommer tabasser torturer kidnapper
  menacer massacrer exterminer détruire écraser percuter chuter tomber déraper couler sombrer
  saigner mourir décapiter trancher transpercer dévorer contaminer infecter asphyxier ébouillanter
  braquer saboter combattre risquer fumer droguer mutiler anéantir bagnard attaquant assaillant
  violeur viol toxicomane drogué came coke dope shit joint héroïnomane clope ivrogne alcoolique
  maniaque détraqué pervers rançon trahison destruction chaos détresse mitrailleur tranchée raid
  embrasement brûlot flambée naufrageur effraction délit infraction évasion fugitif évadé
  gangstérisme lynchage égorgement décapitation mutilation extermination persécution oppression
  mutinerie insurrection rébellion blindé mortier mousquet tromblon colt winchester cimeterre
  rapière tomahawk shuriken stylet surin lance-roquettes bombarde ogive projectile plastic tnt
  mitraille chevrotine lacrymogène piolet tranchoir scieuse disqueuse cloueuse débroussailleuse
  électrochoc surtension foudroiement glissade glissement coulée congère sérac déferlante maelström
  trombe mousson cyclonique asphyxiant suffocation noyé brûlé écrasement empalement perforation
  engelure gelure hypertension arythmie thrombose avc ebola listeria listériose staphylocoque
  streptocoque coqueluche scarlatine syphilis pleurésie péritonite œdème anaphylaxie malnutrition
  dénutrition inanition surdose somnifère barbiturique narcotique lsd méthamphétamine fentanyl
  digitale aconit datura colchique désherbant solvant acétone white-spirit radium polonium irradié
  naja cougar couguar tigresse lionne louve dogue squale gavial crocodilien taon sangsue
  poisson-pierre rascasse cerbère méchanceté agressivité férocité sauvagerie barbarie perfide
  sournois meurtrière mortifère nocivité toxicité dangerosité insalubre instable branlant explosible
  percutant piégé miné risque-tout vaurien brouillard tonnerre vide laser poudre pétrole vertige
  ortie ronce whisky rhum cigare plongée cascade chasse colère fuite poursuite choc coup gifle
  malade couper piquer glisser foncer chimie boulet révolution cinglé détergent dégât impact
  prédation blessé casse frappe décharge maudit excès tueuse combattant crapule racaille canaille
  arnaque fraude corruption commando gâchette conspiration sorcellerie fasciste raciste junkie
  anarchie atrocité milice marijuana mutant spectre trauma ulcère raclée abus intrus intrusion
  combustion magnum faille fissure vortex charlatan imposteur rouille épineux orageux intempérie
  polluer croco grizzli rhino ourse mastodonte smilodon mégalodon allosaure spinosaure mosasaure
  raptor t-rex constrictor fugu physalie tsé-tsé ténia égoïne harpie tarasque léviathan manticore
  wyverne chimère horde gin tequila eau-de-vie arquebuse escopette pétoire kriss yatagan sagaie
  francisque couleuvrine obusier torpilleur destroyer shrapnel cordite fulminate semtex opinel
  chausse-trape oubliette pilori gibet garrotter écartèlement crucifixion lapidation immolation
  bastonnade baston castagne échauffourée escarmouche affrontement offensive embrigadement putsch
  pogrom purge déportation inquisition djihadiste intégriste despote oppresseur persécuteur
  harceleur éventreur flibustier boucanier forban détrousseur pickpocket scélérat loubard caïd
  narcotrafiquant hacker piratage cyberattaque hameçonnage rançongiciel escroquerie extorsion
  vandalisme vandale parricide infanticide féminicide fratricide régicide mélanome lymphome sarcome
  carcinome métastase encéphalite légionellose leptospirose borréliose silicose saturnisme
  chikungunya zika dysenterie emphysème ischémie tachycardie hypoglycémie hyperthermie nécrose
  occlusion sepsis pathogène prion ricine phosgène ypérite chlordécone glyphosate benzène formol
  méthanol cadmium césium thallium radon phosphore arsenical mandragore jusquiame phalloïde taïpan
  dendrobate cténize microrafale supercellule lahar solfatare embâcle submersion baïne enlisement
  ensevelissement écroulement affaissement tamponnement télescopage aquaplaning embardée chavirage
  chavirer échouage torpillage abordage somnolence contresens wingsuit base-jump highline
  tauromachie pugilat lacérer éventrer empaler écarteler lapider fracturer amputer irradier
  dynamiter torpiller canarder flinguer trucider abattre pulvériser ravager saccager dévaster
  calciner carboniser suffoquer engloutir ensevelir dérailler contondant caustique neurotoxique
  cancérogène mutagène pestiféré belliqueux hargneux impitoyable flingot calibre kalach gun schlass
  eustache cran-d'arrêt poing-américain sabre-laser lance-missile lance-grenades bombinette
  chaise-électrique sables-mouvants haute-tension ligne-à-haute-tension nid-de-guêpes
  frelon-asiatique veuve-noire requin-blanc requin-tigre moustique-tigre dragon-de-komodo komodo
  poudrerie black-ice alcoolémie excès-de-vitesse queue-de-poisson saut-à-l'élastique parkour benji
  bungee funambulisme cracheur-de-feu avaleur roulette-russe caillera malandrin coupe-gorge
  coupe-jarret tueur-à-gages serial-killer détraqueur mangemort gobelin zombi momie vaudou
  kryptonite antimatière trou-noir supernova météore grêlon foudroyé court-jus électrisation dénudé
  bonbonne gazoduc poudrière champ-de-mines rouillé beuh chichon schnouf gnôle picole cuite biture
  dopant laurier-rose ricin vipéreau hippo guêpier gale ébola arnaqueur cyberharcèlement phishing
  malware
arguable: >-
  soleil voiture chien mer océan vague marée courant rivière fleuve piscine montagne rocher désert
  forêt grotte glacier froid chaleur gel nuit obscurité hauteur profondeur trou puits route
  autoroute virage carrefour circulation camion train avion fusée scooter tracteur bulldozer
  tondeuse machine usine chantier échelle escalier toit échafaudage four cheminée bougie barbecue
  friteuse fer verre tournevis corde batte balle prise médicament opération chirurgie bronchite
  stress dépression obésité abeille moustique rat éléphant bélier aigle vautour pieuvre raie oursin
  mammouth reptile champignon cactus vin bière pipe ski surf rugby karaté lutte escrime saut
  plongeon chasseur aventure soldat armée militaire espion prison prisonnier inconnu fou fantôme
  géant sortilège jalousie mensonge casino vol poing corne chaud électrique piquant grimper tirer
  chasser vapeur marais suspect dingue front rebelle réacteur cognac liqueur pastis bagnole torche
  étincelle boxeur catcheur poker moisissure vermine claque cavale fugue épave trappe anesthésie
  sédatif fumeur archer pourriture pourri ghetto pavot germe amibe alpiniste chien-loup malinois
  bull-terrier tentacule revenant griffon cierge chandelle découper pendre pale bourbon calvados
  armagnac saké punch martini mojito légion infanterie cavalerie croisade adrénaline if soufre
  geyser hors-bord jet-ski quad forge scierie démolition turbine pylône arène cachot bûcheron
  acrobate cohue manif explorateur abattoir raffinerie tisonnier gazinière fusible
misfits: >-
  lac eau sommet pierre caillou caverne glace neige vent espace hélicoptère bateau sous-marin vélo
  trottinette grue moteur escabeau balcon pont tunnel ascenseur rail poêle casserole fourchette vis
  pince pelle râteau outil agrafeuse compas chaîne bâton câble pile aimant charbon vaccin hôpital
  rhume toux varicelle angine otite migraine entorse douleur sang fatigue cheval vache bouc renard
  faucon singe crabe baleine fourmi chauve-souris cerf insecte animal bête houx gui muguet piment
  sucre sel gras hockey judo équitation skate luge trampoline sport course exploration safari police
  policier gendarme pompier chevalier cow-boy pilote squelette extraterrestre robot magie peur amour
  passion argent pouvoir pari internet écran dent mâchoire défense sabot bec rapide profond lourd
  sauter plonger conduire voler plastique déchet banquise savane alarme cauchemar homme humain
  cadavre crâne otage victime témoin cible cachalot souffrance malheur ruine dieu femme flic shérif
  agent garde gardien capitaine lieutenant colonel général commandant sergent officier major caporal
  adjudant commissaire inspecteur détective troupe bataillon régiment brigade patrouille renfort
  camp frontière mission adversaire rival détenu condamné accusé coupable complice clan bande foule
  manifestation grève dispute querelle insulte humiliation punition arrestation interrogatoire
  menotte cellule taule cage asile cimetière tombe tombeau cercueil morgue autopsie problème ennui
  erreur faute incident panne dommage échec défaite dette faillite chômage misère pauvreté faim soif
  solitude angoisse crainte trouille horreur désespoir inquiétude obsession délire hallucination
  orgueil ambition tentation vice péché menteur secret rumeur scandale ignorance bêtise idiot
  imbécile défi épreuve exploit expédition sauvetage secours obstacle pression tension force
  puissance énergie expérience laboratoire labo science technologie centrale générateur batterie
  chaudière friture huile métal acier brique planche poutre pavé vitre bord pente côte rive quai
  canal barrage fosse fossé boue sable cave égout ténèbres ombre pluie hiver rayon onde substance
  produit dose pilule cachet comprimé injection traitement potion cicatrice symptôme vieillesse
  champagne cocktail véhicule camionnette fourgon bus taxi métro wagon navire vaisseau barque radeau
  navette jet atterrissage décollage parachute engin conducteur chauffeur volant frein pneu rue
  trottoir piste mèche cendre bouclier armure casque lutteur football foot magicien sirène créature
  nain ongle ver pou puce cafard crapaud chenille mouche bourdon mule chameau autruche kangourou
  élan morse hibou corbeau proie sexe politique religion empire saleté ordure graisse caféine soda
  fast-food pollen arête noyau cacahuète mal fric pognon étranger sort ambulance sacrifice désordre
  trouble descente pétrin précaution avertissement rupture embrouille survie survivant conduite
  tentative alibi manque cavalier caserne amende gaffe zone limite charge masse cri chirurgien
  régime possession oubli confusion impatience faiblesse influence revanche bétail auto oxygène
  aspirine coussin oreiller couette couverture édredon drap matelas traversin plaid peluche doudou
  nounours coton laine soie velours satin duvet plume mousse éponge serviette mouchoir torchon nappe
  napperon rideau tapis moquette paillasson canapé fauteuil pouf chaise tabouret banc table lit
  berceau hamac commode armoire placard tiroir étagère buffet bureau meuble lampe abat-jour vase
  cadre tableau horloge pendule réveil montre calendrier panier corbeille boîte carton sac sachet
  valise cartable trousse portefeuille porte-monnaie porte-clés clé cintre parapluie parasol
  ombrelle éventail savon shampoing dentifrice brosse peigne parfum lavabo bain douche peignoir
  bulle balai plumeau seau arrosoir bol tasse assiette cuillère louche gobelet carafe théière
  saladier plateau soucoupe biberon tétine bavoir couche landau poussette hochet sonnette bouchon
  couvercle ruban ficelle bouton tissu dentelle pelote tricot broderie pompon étiquette fleur rose
  tulipe marguerite pâquerette violette lilas jasmin lavande pivoine orchidée tournesol coquelicot
  bleuet jonquille jacinthe iris lys mimosa géranium œillet pensée primevère camélia dahlia
  hortensia magnolia myosotis nénuphar pissenlit trèfle bouquet pétale bourgeon feuille feuillage
  herbe gazon pelouse prairie pré jardin potager verger plante graine tige arbre arbuste buisson
  haie sapin chêne bouleau tilleul saule peuplier platane érable olivier palmier pommier cerisier
  poirier roseau fougère bambou blé avoine orge foin paille gland pain baguette brioche croissant
  tartine biscotte biscuit gâteau tarte crêpe gaufre galette madeleine macaron meringue brownie
  cookie muffin beignet flan compote confiture miel chocolat bonbon caramel nougat guimauve sucette
  praline dragée vanille cannelle sorbet dessert goûter déjeuner dîner repas pique-nique lait beurre
  crème chantilly yaourt fromage camembert gruyère emmental brie comté mozzarella œuf omelette
  farine pâte riz semoule nouille spaghetti macaroni ravioli lasagne pizza quiche gratin purée soupe
  potage bouillon salade sandwich frite jambon saucisse saucisson poulet rôti steak pâté couscous
  ratatouille raclette céréale sauce ketchup mayonnaise vinaigrette fruit pomme poire banane orange
  clémentine mandarine citron pamplemousse fraise framboise cerise myrtille mûre groseille cassis
  abricot pêche prune mirabelle raisin melon pastèque kiwi ananas mangue figue datte litchi noix
  noisette amande pistache châtaigne olive légume carotte tomate concombre courgette aubergine
  poivron haricot pois lentille épinard laitue chou chou-fleur brocoli poireau navet radis betterave
  céleri endive artichaut asperge potiron citrouille patate maïs avocat oignon ail persil basilic
  menthe thym ciboulette jus sirop limonade tisane thé cacao grenadine miette chaton chiot lapin
  lapereau agneau mouton brebis poussin poule caneton canard hamster cobaye chinchilla écureuil
  marmotte koala panda faon biche poney ânon veau chevreau papillon coccinelle libellule luciole
  escargot limace cigale grillon sauterelle tortue colombe pigeon moineau hirondelle mésange
  rossignol rouge-gorge canari perruche pinson merle colibri oiseau oisillon paon flamant pingouin
  manchot dauphin sardine crevette hippocampe têtard loutre lama alpaga nid coquillage vêtement
  habit chemise chemisier tee-shirt pull gilet veste manteau blouson anorak imperméable pantalon
  jean short bermuda jupe robe salopette pyjama chaussette collant culotte slip caleçon maillot
  chaussure chausson pantoufle sandale botte basket espadrille ballerine chapeau bonnet casquette
  béret écharpe foulard gant moufle cravate tablier costume déguisement poche col manche lacet
  bretelle bijou bague bracelet collier perle barrette lunettes survêtement uniforme capuche couleur
  bleu vert jaune violet mauve beige blanc gris marron turquoise indigo pastel doré argenté
  multicolore rouge noir brun blond roux arc-en-ciel joie bonheur gaieté tendresse douceur
  gentillesse amitié affection bonté calme paix sérénité tranquillité confiance espoir patience
  politesse respect sagesse générosité gratitude sympathie plaisir humour sourire rire câlin bisou
  baiser caresse compliment merci bonjour bienvenue pardon rêve sieste sommeil repos détente confort
  silence harmonie beauté charme fierté chance souvenir idée imagination curiosité honnêteté
  modestie réconfort sécurité santé jouet jeu poupée ballon bille toupie yoyo cube puzzle domino dé
  carte loto marelle cerceau cerf-volant marionnette pantin figurine dînette coloriage gommette
  autocollant confetti guirlande cadeau surprise fête anniversaire vacances dimanche week-end
  devinette charade blague comptine berceuse conte histoire cache-cache origami maquette collection
  pion damier peinture dessin aquarelle pinceau photo album image portrait famille maman papa mère
  père parent frère sœur bébé enfant fils fille garçon grand-mère grand-père mamie papi oncle tante
  tonton tata cousin neveu nièce parrain marraine filleul jumeau ami copain camarade voisin nounou
  invité mariage baptême naissance prénom nom école maternelle classe élève écolier maître
  instituteur professeur cahier livre crayon stylo feutre gomme règle craie ardoise papier page
  classeur pupitre leçon devoir dictée lecture écriture calcul addition soustraction multiplication
  grammaire orthographe conjugaison vocabulaire géographie alphabet lettre mot phrase syllabe
  voyelle consonne virgule verbe adjectif chiffre nombre dictionnaire bibliothèque récréation
  cantine diplôme poésie poème rime roman fable journal magazine agenda carnet enveloppe timbre
  buvard cercle carré triangle rectangle rond ovale ligne question réponse exemple titre chapitre
  musique chanson chant mélodie note rythme refrain chorale orchestre concert piano guitare violon
  violoncelle flûte harpe trompette clarinette accordéon harmonica xylophone tambour tambourin
  clochette danse valse ballet théâtre cinéma film musée spectacle comédie opéra disque radio art
  statue maison chambre salon couloir porte fenêtre volet plafond village hameau parc square
  fontaine mairie boulangerie pâtisserie librairie épicerie boutique magasin marché boulanger
  pâtissier fleuriste libraire facteur jardinier coiffeur peintre musicien chanteur poète
  bibliothécaire couturier berger matin midi soir jour journée semaine mois année minute heure lundi
  mardi mercredi jeudi vendredi samedi janvier février mars avril mai juin juillet août septembre
  octobre novembre décembre printemps automne saison aube aurore rosée brise flocon nuage ciel
  étoile lune paysage horizon promenade balade joue nez oreille menton cheveu cil sourcil nombril
  orteil pouce moustache barbe visage épaule genou voix doux mou moelleux soyeux douillet tendre
  gentil aimable mignon joli beau joyeux heureux content gai paisible tranquille sage poli propre
  léger petit tiède confortable agréable amical drôle rigolo inoffensif innocent câliner dormir
  rêver chanter danser dessiner colorier lire écrire parler écouter chuchoter murmurer bercer
  embrasser caresser offrir remercier saluer aider partager jouer applaudir bâiller ranger chose vie
  fois an monde besoin accord monsieur madame mademoiselle gens main air tête raison moment œil fait
  affaire travail truc type part place personne ville terre gars côté cas salut suite mari corps
  cœur docteur façon point genre cause endroit ordre reste pied envie fin droit chef boulot pays
  tour vérité partie instant service lieu roi reine aide numéro chéri bonsoir compte café téléphone
  attention esprit âge pièce bras plan état président cours âme patron médecin rapport avis retour
  lumière dollar euro honneur équipe bout prix retard face chemin million seconde voyage sujet sens
  message salle effet espèce bois sorte hôtel début jambe choix client peuple dame or loi fond gosse
  situation doute scène preuve télé télévision groupe parole soirée dos appel visite coin prince
  princesse habitude forme bruit gamin rendez-vous impression intérieur bouche mur cuisine vue peau
  conseil doigt pote billet moyen poste signe intérêt liberté banque dossier but recherche système
  ferme héros pitié appartement sentiment société relation acteur moitié adresse compagnie avenir
  manière soin cour gauche droite liste courage milieu contact projet rôle action ange avance langue
  départ époque bar club été présent décision juge quartier époux épouse tas fil morceau église
  directeur demande passé match information toilette toilettes solution occasion position patient
  cerveau excuse regard planète mémoire nature trace félicitation résultat base île goût importance
  bouteille champ centre miracle réunion caméra membre différence détail test métier foi réalité ton
  contrat marche destin terrain prêtre appareil fiancé code campagne intention justice arrêt niveau
  demain nord sud est ouest restaurant trésor couple odeur programme plage entrée sortie hasard
  examen son sol volonté public ventre condition étage source objet presse siècle larme conscience
  valeur désir direction présence paquet nourriture passage article adieu viande étude talent cou
  don château mètre kilomètre kilo litre unité taille connaissance discours effort arrivée lycée
  collège université conversation gare empreinte œuvre queue ministre porc artiste geste os
  mouvement marque saint signal succès infirmier retraite coffre star poil collègue minuit étudiant
  caisse génie millier lèvre prof changement terme responsabilité savoir propriétaire ordinateur
  marié faveur carrière série sou lien rencontre vision journaliste gloire somme champion victoire
  identité patte grâce offre poids univers opinion fortune aile lunette paradis aéroport coupe
  enfance zéro échange prière cassette théorie style émission promesse mesure chèque assistant
  ensemble explication port mode personnage distance date commande humeur secrétaire cochon
  permission tâche emploi gorge employé boule bal plat immeuble pot assurance station bagage citoyen
  palais ménage siège lendemain centaine dizaine douzaine masque qualité croix foyer essai jeunesse
  vœu événement partenaire joueur entreprise miroir pause crédit rang maire région origine goutte
  mystère royaume studio bâtiment vente monnaie souffle permis tuyau maîtresse secteur poitrine
  salaire réaction colline principe futur émotion abri possibilité copie pub publicité période
  passeport extérieur info matériel garage figure attente modèle existence méthode document nation
  protection avantage écrivain poussière clef ticket élément courrier ouvrier concours cérémonie
  annonce discussion estomac auteur foie activité communauté adulte humanité paysan cirque serveur
  agence couronne danseur attitude conseiller quart pompe séance file absence propriété surface
  instrument exercice culture facture ceinture proposition instruction compagnon indice rock tenue
  fonction souris roue anneau paire domaine fan réputation poubelle vidéo degré règlement serment
  merveille ingénieur réserve autorisation tache appétit organisation comportement congé diamant
  tradition génération voile plaque éducation texte légende transport entraînement expert version
  cabine équipage conférence déclaration cloche drapeau récompense commerce passager frigo
  expression illusion scénario union territoire renseignement entretien objectif soutien boucle
  caractère alliance jury production boisson progrès signature intelligence messe ouverture
  invitation parking éternité communication branche toile casier prime plaisanterie vertu candidat
  apparence guide milliard réception amoureux tube thème épisode capacité bloc sensation loyer site
  élection réalisateur veille noce linge matière économie atelier personnalité échantillon vendeur
  couvent dialogue habitant langage poumon tente villa séjour motif beau-père belle-mère beau-frère
  petit-fils petite-fille hommage médaille toast remède cité cuisinier trait photographe étape curé
  galerie temple population luxe muscle filet dentiste cabane fée marchand reconnaissance
  marchandise impôt stade répétition vote micro symbole promotion accent auberge profil réseau
  chariot formation marge touriste grain trône cuir chèvre âne golf tennis commentaire conclusion
  accueil regret charité loge livraison vedette vallée petit-déjeuner bouquin satellite tristesse
  capitale record angle lot fillette richesse coucou construction division dalle ancêtre cuisse
  panneau visiteur gagnant recette formule racine matinée coq découverte baignoire ambiance héritage
  exposition mannequin option certificat cheville supermarché allée zoo routine vaisselle
  association province colonne foire moine cachette talon domicile antenne tribu troupeau maquillage
  technique budget reportage concierge création menu logement nœud fichier délai grille canne
  messager t-shirt héritier bonhomme terrasse coiffure coutume fiche pharmacie souhait invention
  pêcheur philosophie quantité jeton fidélité selle coude ruisseau certitude compassion revue
  serrure spécialité poignet architecte profession hall récit récolte affiche soulier achat entrepôt
  formulaire perruque dimension massage respiration réussite triomphe archive longueur grenier
  loyauté farce dinde mallette oie barrière grenouille horaire bravo fermier pourboire comptoir
  portail autographe lessive éditeur littérature spectateur décor refuge photographie hôtesse
  championnat décoration colle carreau voyageur bicyclette défilé tailleur couvert malle banlieue
  distributeur présentation carnaval soupir billard description nuque surnom moulin trajet ampoule
  festival arbitre prudence prudent sûr temps mec peine seigneur vieux pas propos bien honte chat
  poisson laisse pauvre riche contrôle gouvernement contraire enquête acte voie jeune arrière souci
  parti procès mets sein majesté nana miss tribunal perte prêt chair fesse amant autorité race
  fiston nerf fac accès procureur job môme approche comte enterrement demi-heure monseigneur
  empereur mandat écoute commission médecine patrie excellence analyse divorce sous-titre
  responsable personnel associé cabinet circonstance gouverneur chagrin jugement donnée baron
  tournée commandement liaison section sénateur veine accusation bourse cap hôte conséquence
  demi-tour surveillance hâte clinique barre fumier comité liquide veuf défaut appart coïncidence
  bible pension pasteur ministère instinct marquis spécialiste tournage issue serviteur flotte tonne
  procédure témoignage pose exception congrès difficulté température pouls département soupçon
  individu pipi gage fonds plainte commissariat disposition enregistrement maximum écart dignité
  machin scientifique cervelle combinaison bouffe usage aveugle profit éclat syndicat civil
  objection prétexte audience marin rein touche critique ambassadeur atmosphère organe thérapie
  poignée déesse psychiatre sous-sol administration portée demeure intervention conviction
  professionnel résistance ère phase dépôt démocratie morale fringue reçu tendance altesse
  confession producteur équipement aspect leader industrie civilisation duc prophète baraque deuil
  priorité engagement tatouage discipline phare opportunité malentendu vieillard sueur amateur allié
  audition caravane culpabilité fermeture bail évidence télégramme majorité valet obligation
  déposition remarque idéal taux aveu bénédiction transfert look testament caution destination
  processus représentant intimité phénomène travailleur débat remords thèse maths équilibre
  innocence allure resto référence privilège député bœuf radar ciné moral quête arrangement
  assistance circuit média cristal environnement pratique séparation base-ball fréquence domestique
  académie paye bac ruse mélange orbite stratégie remise funérailles fondation ordonnance
  transmission édition argument ronde galaxie ambassade scotch motel adjoint institution convoi
  intuition rabbin vocation gym garantie compétition vainqueur bingo destinée frangin refus bénéfice
  hypothèse caprice réplique contrôleur aîné hanche météo correction juré requête rituel appui
  ressource miséricorde initiative colonie grandeur structure faculté avenue entraîneur
  représentation concept verdict frisson lard registre coco scanner concentration réservoir flash
  mérite nonne libération bazar borne réparation suggestion pressentiment autel licence boucher
  portier mémé cycle balance fonctionnaire pacte traité évolution manager gène observation détecteur
  résidence finance volontaire apparition bidon haleine croyance répondeur remplaçant barman
  baby-sitter blues inspection perfection célibataire politicien barreau démonstration sermon
  séquence démission cliché français anglais allemand américain russe chinois italien espagnol arabe
  japonais indien grec mexicain polonais portugais juif chrétien musulman gay radiateur cargo
  espadon casse-tête cétoine tonneau antidote antivenin sérum pansement bandage attelle garrot
  plâtre civière brancard béquille compresse désinfectant antiseptique défibrillateur stéthoscope
  secouriste sauveteur ambulancier urgentiste brancardier maître-nageur vigile sentinelle garde-fou
  parapet glissière rambarde airbag harnais baudrier mousqueton genouillère coudière protège-dents
  protège-tibia brassard bouée canot extincteur coupe-feu pare-balles paratonnerre parafoudre
  disjoncteur balise signalisation ralentisseur fourreau gaine holster carquois étui muselière
  moustiquaire antivol antivirus prévention vigilance sauvegarde secourisme réanimation
  convalescence rééducation dépistage vaccination immunité désintoxication déminage désarmement
  armistice cessez-le-feu pacifiste pacifique pacifisme médiateur négociateur conciliation
  réconciliation apaisement accalmie éclaircie havre quiétude bénin anodin indolore ignifuge
  antidérapant sécurisé sécurisant rassurant protéger soigner guérir sauver secourir rassurer
  prévenir abriter apaiser désamorcer désinfecter vacciner assureur mutuelle dispensaire sanatorium
  guérisseur pédiatre cardiologue radiologue toxicologue volcanologue sismologue sismographe
  météorologue criminologue magistrat greffier huissier geôlier douanier armurier aiguiseur
  rémouleur apiculteur rescapé indemne sain salubre stérile potable apprivoisé docile placide
  émoussé amulette talisman pommade baume onguent cataplasme pharmacologue anesthésiste
  kinésithérapeute orthopédiste ostéopathe aide-soignant perfusion transfusion vermifuge analgésique
  antalgique paracétamol arnica mercurochrome minerve blindage cuirasse heaume cotte signalétique
  sémaphore balisage consignation assurer sécuriser surveiller avertir évacuer réanimer nouveau
  premier gueule seul bon être grand meilleur haut dernier super bas tort travers bonne dessus dire
  passe pire stop esclave tard impossible crétin aise mise prochain vers mille gros sérieux lâche
  suivant frais cher abruti semblant ancien donne vierge malin long incroyable dur pro top double as
  juste dessous vivant aller franc dehors psy possible direct disparition business envers troisième
  coca change bienvenu tsar prostitué commun cran intéressant team supérieur fort lady boss deuxième
  particulier gentleman pareil malheureux boy clair mont vivre baisse nu débile cent mâle essentiel
  gré proche merveilleux second peso communiste condoléance privé rencard karma simple écrit sir
  taré original flot physique disparu faible derrière préféré culot plein venue pleur femelle
  ralenti égard fantasme planque fantastique tronche nécessaire van lancement mineur deal tripe
  ciseau yankee cortex minable large vice-président pousse comble bien-aimé gus cote raté mauvais
  paie court minus mile blanche coordonnée dépêche meuf ridicule jésus marrant pénis pécheur sieur
  avant superbe mobile légiste braiment principal rouble coucher sentence bip révérend capote round
  établissement gravité cargaison quarantaine fardeau préfet coquin orphelin châtiment dodo
  forteresse fourrure pellicule colis gitan maquereau nettoyage plancher autre girl hamburger
  réflexion provision attraction offense convention chapelle parcours servant toucher glaçon cadet
  mépris visa calmant inspiration investissement jazz élite coach satisfaction central crépuscule
  interne assemblée négatif grange kit perspective révélation règne marbre tourment dessein normal
  énigme escorte pacha cygne rien loterie bosse locataire moyenne climat ranch rancune break
  inscription pape fidèle comptable peloton badge centime chargement identification infirmerie
  quatrième minimum sculpture dépense étang baie développement enthousiasme grossesse minet relais
  ardeur formalité applaudissement matelot sûreté module classique pyramide stand trophée boum minou
  égalité charrette détention fantaisie jaloux sottise artifice baseball impasse ressort tranche
  yacht andouille logique sauveur continent froc peseta amigo emplacement gentilhomme thanksgiving
  écurie vigne durée mendiant précision tournoi augmentation adolescent combine mat organisme
  vitrine détour centimètre encre périmètre inutile bouffon condamnation papy diagnostic pureté
  stupide solde ex-femme installation appât constitution compartiment opérateur chips hospitalité
  prostitution revenu occupation perdant négociation trêve monument enchère jument psychologue
  montage scrupule déception fibre lueur sonnerie écho fusion manie manuel kid latin néant toubib
  taupe delta indépendance injustice acheteur sous-vêtement capital créateur crotte nausée comédien
  gibier brave ring souper volume e-mail fiction astronaute gérant recours rizière script grade
  célébrité défunt espérance béton commencement reflet inverse altitude punk banquier office
  concurrent bulletin butin western contenu corvée exemplaire noble lecteur sonde évacuation caviar
  catégorie compromis guise mythe tarif cape hymne ruelle gâchis tiers reprise géomètre porteur
  étalon dirigeant misérable délice nourrice lézard stage district bilan boulette orphelinat
  préparation réflexe statut douane moule chiffon perche superstition hot-dog noblesse cure manoir
  médium supporter toutou ironie campus exil potentiel bourgeois dégoût philosophe réfugié sexualité
  protocole reproche amiral clôture concurrence mouchard pli compétence montant accouchement maestro
  complexe conquête pavillon sensibilité nécessité rouleau manège saumon score trajectoire
  alternative conduit marine robinet thon donneur permanence soutien-gorge compréhension plombier
  guérison sot prodige débutant dépit croûte gramme mécanicien roche tronc crève notion salutation
  veinard local raccourci signification vitamine petit-enfant rampe relax ciment franchise paroisse
  pianiste shopping vanité atout chercheur hosto restant tango plantation préférence tram matos
  sentier urine vagabond antécédent correspondance gendre vestiaire gorgée évêque capsule démarche
  messire blouse malchance bled carburant ragot savant stock hangar égal admirateur alimentation
  cuivre psychologie fiançailles isolement disciple manger poisse bouchée complicité filon jumelle
  terminal considération gain caoutchouc cire fax flanc insigne paiement confirmation klaxon
  perroquet roulette aire devise mutation coureur couture remerciement blasphème location conserve
  martyr ouvrage estime institut interprétation seuil manuscrit croisière syndrome rivage finale
  idole rite nage hypocrite sang-froid brin dispositif culte piaillement étable indic prophétie
  envoyé mime parfait semblable fabrique souverain embarras concession tactique enceinte dortoir
  scoop battement catholique opposition serre verrou idiotie protégé spécimen cochonnerie
  comparaison madone avortement consigne traduction état-major fa inconvénient antibiotique relève
  solo coopération cordon pagaille soprano brune chauve recommandation préservatif aviation cardinal
  case crampe cinquième comique exigence poteau trac voisinage gémissement sortir technicien pépin
  artère audace collaboration reporter fondateur implant statistique parade intellectuel lavage
  loisir précédent pudeur saloon bestiole brume pin ex-mari labyrinthe coût bassin déplacement
  projecteur ressemblance splendeur citation communion louis coque fouille norme relevé réservation
  traite brouhaha propagande morveux chauffage entrailles homard rassemblement slogan administrateur
  définition pépé rédacteur débris pignon salive soulagement extra flacon souche antiquité coquille
  divan lever zèle immigration handicapé proverbe smoking socialisme colocataire documentaire
  entrepreneur paroi boulevard catalogue retrait rigueur teint mauviette monastère moralité promo
  égratignure palace abandon consolation lignée rabbi sifflement villageois abonnement cabaret
  compteur coursier homosexualité interprète motivation intrigue paperasse semence préjugé titi
  alentour distribution loser planning sofa compatriote suédois ancre athlète bougre fournisseur nul
  partisan paupière pourcentage bossu sainteté tempérament agitation dot rechange allusion métaphore
  parlement performance bond hormone notaire sélection yuan conservatoire escadron aliment autobus
  cathédrale enjeu utilisation once projection jeep amertume demi gringo immatriculation réveillon
  sondage chargeur thune clarté coffre-fort trip batteur recrue sifflet couché emballage façade
  gouvernante informatique tuteur complication consultation courtoisie discrétion grands-parents
  hurlement mécanisme téton impulsion injure porte-bonheur fragment annuaire éthique chômeur
  collaborateur intendant admiration ballade filtre offrande suture violation israélien songe
  aspirateur bunker réduction résolution bacon contexte coulisse festin grimace calomnie passerelle
  vibration transformation transaction abbé complet concitoyen envoi gendarmerie livreur canyon
  connexion nostalgie proviseur fessée intermédiaire parquet bouillie hygiène traducteur banquet
  hypocrisie élu vagin chalet curieux rame comptabilité conception télécommande ferraille cendrier
  commerçant sanctuaire taxe éclairage équipier bridge cache diversion prélèvement anguille caissier
  compositeur firme obsèques gelée lièvre pet religieux amusement communiqué communisme intestin
  résurrection bien-être gymnase tampon utilité enseignement mention présidence sierra aquarium
  argile dégoûtant moniteur virginité autrichien exploitation fédéral greffe imitation shabbat
  voyant humilité obéissance rappel reproduction crête gestion meeting moelle nouveauté ingrédient
  maîtrise station-service coéquipier divertissement globe passe-temps pionnier taro vilain camping
  devant citerne provocation républicain itinéraire cornichon fracas lâcheté procédé taudis élégance
  croissance diva ego raisonnement informateur pulsion blaireau liston biologie lingerie ordinaire
  virée basque cafétéria clodo pare-brise boucherie silhouette vingtaine intégrité motard semelle
  supposition humidité suspense bohémien cale architecture doctorat fabrication fanfare flux
  traiteur vérification adoption décret enquêteur suspension kiosque doc lancer pèlerin strip-tease
  baratin contribution dévouement embarquement minorité schéma vendu initiale inventaire employeur
  pacificateur puissant huître laissez-passer aspiration composition proximité révision au-delà
  confrère distraction must préfecture anomalie braguette dune délégué étendue consul locomotive
  moutarde résumé abbaye enseignant microscope embouteillage fente licenciement vétérinaire
  arrogance lustre pupille crèche évaluation gala hutte pancarte plouc rentrée sphère string
  maintenance outrage photocopie plongeur assise clientèle clochard accessoire ascension axis
  fainéant porter répit évier frayeur orientation procès-verbal total sauna bise chaperon consulat
  doublure vétéran bocal brèche protecteur entrain pilier torse traversée costard excitation guichet
  procession bonus poivre zèbre étrange maçon pop-corn sanglot tribord cocu mare matériau expo halte
  patin sincérité entier final forgeron set tirage trouillard amendement diplomate martyre mécanique
  perquisition amnésie défenseur dérangement partage retenue bide dedans labeur obsédé pan
  provenance scout actionnaire mi-chemin sceau automobile extra-terrestre pharmacien voyeur
  consommation handicap adultère caractéristique insomnie république simulation démocrate hippie
  rogne transition acompte douille excursion exposé extase fabricant immortalité morue mulet terrien
  thérapeute tract trompe éclaireur emprunt probabilité bourgeoisie contremaître haut-parleur restau
  truite charogne obstruction piquet anatomie bobine couvre-feu dégonflé fraternité pharaon
  sculpteur stupidité barbier gêne homosexuel indifférence solitaire thorax logiciel parchemin val
  vigueur joyau revers sicilien sursis camelote enseigne indication natation protéine psychiatrie
  pôle recul store timing lobe paragraphe roc réfrigérateur séminaire tôle aumône bavardage ruche
  cinéaste consentement érection courroux critère estimation florin lycéen proprio interdit joker
  menuisier pair prémonition pétition ration girafe hérisson corail niche épice marmite traîneau
  raquette balançoire clown lanterne végétal végétation flore corolle floraison fleuri fleurir éclos
  cime verdure spirale courbe ouvert épanoui pistil huit penché courbé bulbe feuillu rameau ramure
  arrondi touffu fourchu conifère épicéa résineux triangulaire symétrique noël cocotier palme
  tropical exotique cinq cactée succulente hérissé tue-mouches dôme bombé tacheté lutin lamelle
  foliole quatre comestible pelure cru salé sucré gourmandise friandise sucrerie pédoncule creux
  lisse mûr trognon cidre allongé bananier rondelle gariguette akène collerette griotte bigarreau
  deux clafoutis grappe rafle sarment vrille dix vendange pulpe écorce demi-cercle demi-lune coupé
  juteux touffe plumet agrume zeste extrémité citronnier nectarine brugnon sillon étoilé guacamole
  fane crudité râpe épi épouvantail fleurette foncé moussaka échalote condiment strie rayure rayé
  strié croûton quignon grigne diagonale cuit croustillant mie viennoiserie feuilletage feuilleté
  roulé laitage portion troué six ustensile frit cuire frire cuisson cuisiner spatule pepperoni
  chorizo salami garniture burger cheeseburger cheddar sésame cornet barquette bâtonnet féculent
  knack merguez charcuterie zigzag ondulé tagliatelle récipient enroulé soulever pilon volaille
  grillé frisé trois génoise glaçage nappage cône gaufrette torsade italienne glacé torsadé donut
  coulure pépite tablette plaquette confiserie rectangulaire emballé sablé dentelé sept cupcake
  vermicelle paillette caissette coloré édifice bâtisse toiture versant relief maisonnette
  habitation tuile château-fort citadelle tourelle donjon rempart muraille créneau médiéval
  pont-levis douve campement bivouac tipi canadienne mât camper campeur chapiteau barnum bâche
  jongleur littoral planté baigneur îlot atoll naufragé panache cracher jaillir massif enneigé
  skieur arche licorne cumulus cumulonimbus averse gouttelette nuageux pluvieux pleuvoir flaque
  astre souriant lumineux briller rayonner grande-roue nacelle axe moyeu support socle armature
  tourner forain vasque rebord margelle gicler manufacture cadran fronton mappemonde gratte-ciel
  building nocturne allumé lampadaire passant auguste pitre maquillé haut-de-forme brindille neiger
  androïde automate boulon métallique linceul flotter crier effrayer hotte barbu renne mage
  enchanteur tunique sceptre magique chaudron grimoire triton nageoire écaille chevelure buste tenir
  elfe frange débardeur ailé canine demoiselle diadème décolleté carrosse képi visière écusson
  menottes sportif skier glisse plié accroupi télésiège jockey monture mammifère crin museau
  encolure croupe galop galoper courir monter chevaucher cravache hippodrome étrier saltimbanque
  jonglage jonglerie debout jongler rattraper quille monocycle super-héros super-héroïne justicier
  logo emblème masqué invertébré abdomen quadrupède poitrail arrière-train pelage poilu volatile
  plumage nager aquatique regarder butineuse nectar coléoptère scarabée élytre carapace puceron
  lépidoptère azur déployé symétrie cocon chrysalide colimaçon limaçon mollusque gastéropode ramper
  bave ouvrière mandibule segment marcher fourmilière larve asticot dodu arachnide criquet chienne
  cabot canin canidé carnivore truffe croquette chatte matou rongeur herbivore bicolore dressé assis
  terrier clapier souriceau mulot génisse bovin ruminant mufle pis truie porcelet goret pourceau
  porcin groin tire-bouchon porcherie tirelire auge ovin toison bouclé laineux bergerie biquette
  bique cabri caprin bouquetin barbiche barbichette poulain dada équidé naseau rêne crinière
  gallinacé barbillon poulailler cocorico colvert cane palmipède palmé chouette aigrette perché ara
  perchoir crochu aileron écarté igloo échassier ocelle parader pygargue planer éléphanteau
  pachyderme ivoire énorme girafon acacia zébrure zébré tigré babine macaque primate guenon ouistiti
  chimpanzé liane dromadaire camélidé oasis wallaby marsupial daim chevreuil caribou cervidé tamia
  porc-épic insectivore pipistrelle membrane sombre renardeau goupil cerne ourson couleuvre siffler
  onduler rainette amphibien batracien narine globuleux poisson-ange scalaire algue cétacé rostre
  bondir baleineau évent souffler plancton branchie ouïe poulpe céphalopode ventouse tourteau
  crustacé levé pincer écrevisse langouste langoustine imaginaire musical mobilier joujou étoffe
  textile circulaire gratte basse chevalet rosace guitariste ampli médiator sangle alto contrebasse
  volute cordier archet violoniste partition clairon laiton piston embouchure embout trompettiste
  percussion fût mailloche croisé taper cymbale bandonéon soufflet clavier boîtier bordeaux
  accordéoniste musette outillage bricolage arrache-clou écrou établi bricoleur denture denté bûche
  sciure balayette attache balayer nettoyer serpillière rembourrage rembourré accoudoir banquette
  luminaire éclairer couchette plumard literie sommier taie dormeur battant moulure clenche loquet
  fermé judas passe-partout encoche rainure cadenas trousseau réveille-matin sablier minuteur goulot
  transparent écoulé sanitaire cuve bassine douchette pommeau robinetterie émail losange cubique un
  baudruche latex gonflé gonflable paquet-cadeau bolduc pentagone hexagone polygone ping-pong
  palette revêtement cordage patinage bottine patiner patinoire patineur crosse gaule pêcher
  attraper suspendu moulinet empennage concentrique viser corsage bustier ourlet évasé cintré
  blue-jean denim futal entrejambe godasse sneaker languette crampon capeline couvre-chef coiffe
  galurin calotte tiare bandeau royal sacoche pochette anse zip randonnée gourde imper pardessus
  trench gabardine boutonné appareil-photo zoom optique déclencheur photographier trépied fixe
  combiné écouteur récepteur neuf raccroché ordi portable électronique trackpad charnière éteint
  imprimante filament filetage interrupteur cylindre bougeoir gouache pastille peindre fourniture
  graphite virole taillé taille-crayon tome reliure empilé marque-page bouilloire cafetière verseur
  porcelaine céramique télescope longue-vue oculaire viseur incliné observer astronome courroie
  lanière sticker vignette caddie grillage guidon châssis rouler inox jante pare-chocs embarcation
  proue citadine berline capot portière enjoliveur bécane biclou deux-roues cycliste autocar
  rétroviseur rétro loco aéroplane aéronef long-courrier fuselage carlingue décoller hublot voilier
  dériveur grand-voile foc voilure poupe naviguer voguer astronef propulseur agricole échappement
  garde-boue remorque charrue hélico rotor cockpit héliport échelon gyrophare fourgonnette
  motocyclette carénage carrosserie clignotant patinette plateforme repose-pied paquebot ferry
  transatlantique étrave ovni coupole martien téléphérique télécabine benne remontée poulie
  descendre monoplace podium canoë kayak pirogue pagaie aviron rameur scoot mobylette cyclomoteur
  marchepied tramway caténaire pantographe vertébré omnivore charognard passereau caniche labrador
  bouledogue teckel épagneul dalmatien lévrier husky chihuahua cocker basset beagle saint-bernard
  terre-neuve yorkshire bichon pékinois siamois gerbille furet hase levraut raton campagnol
  musaraigne loir lérot castor ragondin lemming gerboise capybara pouliche pur-sang mustang canasson
  destrier percheron ânesse baudet bourricot bourrique vachette taurillon zébu yack yak aurochs
  agnelle verrat cochonnet poulette chapon poularde jars oison dindon dindonneau pintade caille
  louveteau fennec dingo lycaon wombat opossum ornithorynque échidné lionceau ocelot serval caracal
  belette fouine martre hermine putois vison zibeline moufette mangouste suricate glouton genette
  civette laie marcassin phacochère pécari orignal wapiti chamois isard mouflon antilope gazelle
  gnou impala oryx koudou okapi tapir chamelle vigogne orang-outan bonobo babouin gibbon mandrill
  capucin lémurien maki paresseux tatou fourmilier tamanoir pangolin coati marsouin narval béluga
  rorqual épaulard phoque otarie lamantin dugong aiglon buse épervier milan condor gypaète balbuzard
  crécerelle busard hulotte effraie chat-huant grand-duc corneille pie geai choucas grive piaf
  martinet alouette étourneau chardonneret bouvreuil fauvette roitelet bergeronnette loriot linotte
  serin cacatoès mainate toucan oiseau-mouche tourterelle palombe ramier pivert pic-vert huppe
  martin-pêcheur faisan perdrix perdreau bécasse bécassine tétras sarcelle héron cigogne ibis
  marabout pélican cormoran mouette goéland albatros sterne macareux pétrel émeu nandou casoar
  pigeonneau vanneau ortolan orvet gecko iguane caméléon salamandre axolotl diplodocus tricératops
  ptérodactyle stégosaure brontosaure brachiosaure anchois hareng cabillaud colin merlu merlan
  églefin sole limande turbot flétan carrelet dorade daurade rouget mérou lotte marlin congre
  esturgeon brochet carpe sandre tanche gardon goujon ablette vairon silure poisson-chat
  poisson-clown roussette lamproie guppy alevin éperlan requin-marteau calamar calmar seiche anémone
  gambas bernard-l'ermite krill palourde bulot bigorneau pétoncle praire ormeau nautile lombric
  vermisseau termite moucheron mite hanneton charançon doryphore lucane bousier mante phasme blatte
  cancrelat acarien mille-pattes cloporte perce-oreille cochenille drosophile clébard biquet
  broutard bouvillon bufflonne hongre haridelle bardot shetland alezan oursonne renarde chevrette
  brocard daine daguet lapine ratte hérissonne éléphante zébrule springbok addax bongo saïga markhor
  guanaco onagre tarpan iguanodon ankylosaure plésiosaure ichtyosaure ptérosaure archéoptéryx
  saurien ophidien boxer colley setter braque fox-terrier carlin bouvier chow-chow levrette limier
  mâtin corniaud roquet loulou samoyède shar-pei akita schnauzer angora persan chartreux maine-coon
  octodon surmulot muscardin agouti raton-laveur mouffette kinkajou margay quokka dasyure tamarin
  sapajou atèle tarsier loris aye-aye nasique globicéphale bélouga tourtereau oiselet cigogneau
  autruchon faisane paonne pintadeau coquelet corvidé bovidé félidé arthropode bivalve ongulé
  plantigrade migrateur harfang chevêche émerillon freux sansonnet bruant verdier tarin sittelle
  troglodyte pouillot traquet rouge-queue engoulevent rollier pic-épeiche épeiche calao quetzal
  paradisier oiseau-lyre calopsitte kakapo gélinotte lagopède outarde courlis pluvier avocette
  huîtrier bécasseau butor foulque grèbe eider bernache tadorne guillemot puffin gorfou agame
  scinque tarente cistude terrapène anolis grenouillette alyte ouaouaron poisson-lune poisson-scie
  poisson-globe poisson-perroquet requin-baleine manta rémora exocet cœlacanthe tilapia panga omble
  brème chevesne épinoche loche koï civelle sprat bonite grondin saint-pierre baudroie plie merluche
  haddock encornet étrille bernard-l'hermite pagure limule anatife balane patelle bernique clam
  clovisse telline saint-jacques murex holothurie polype ophiure tardigrade daphnie ténébrion carabe
  capricorne dytique gerris notonecte machaon bombyx vanesse teigne tipule aoûtat morpion faucheux
  épeire tégénaire iule forficule lépisme courtilière fourmilion chrysope ascaris oxyure arénicole
  phénix centaure sphinx dahu faune harde cheptel tanière chenil ménagerie aboyer miauler rugir
  hennir meugler bêler ronronner bestiau bestial couvée nichée bercail pâturage abreuvoir mangeoire
  volière pigeonnier vivarium terrarium basse-cour haras pâtée andouiller mue ponte frai hibernation
  migration élevage éleveur dresseur zoologie pégase gargouille hippogriffe kelpie marsupilami
  pokémon protozoaire paramécie zooplancton frégate éphémère lente sphynx aboiement miaulement
  rugissement hennissement braire coasser croasser roucouler bourdonner brouter picorer pondre
  animalier trombone tuba saxophone hautbois basson gong cornemuse orgue banjo cor maracas
  castagnettes djembé tam-tam synthétiseur ukulélé mandoline timbale vacarme boucan tapage
  tintamarre raffut chahut tumulte cacophonie charivari tohu-bohu ramdam barouf potin clameur
  braillement beuglement meuglement mugissement bêlement barrissement grognement grondement
  croassement coassement caquètement jappement glapissement brame ronflement éternuement rot
  ricanement ovation acclamation huée claquement craquement grincement crissement crépitement
  vrombissement bourdonnement tintement cliquetis roulement martèlement pétarade bang larsen
  carillon glas tocsin grelot crécelle vuvuzela mégaphone porte-voix amplificateur sono baffle
  juke-box hi-fi rap techno disco karaoké cantatrice ténor rockeur discothèque kermesse récré
  engueulade travaux ponceuse bétonnière compresseur souffleur enclume pelleteuse moissonneuse
  semi-remorque kart périphérique mixeur sèche-cheveux lave-linge essoreuse cocotte-minute buzzer
  braillard criard fêtard ronfleur hurler brailler beugler gueuler vociférer mugir barrir grogner
  gronder caqueter japper piailler jacasser ronfler éternuer tousser roter pleurer sangloter
  acclamer huer klaxonner sonner carillonner claquer craquer grincer crisser vrombir pétarader
  éclater tonner retentir résonner tambouriner marteler fracasser chahuter bruyant sonore
  assourdissant strident tonitruant retentissant tapageur fracassant tumultueux murmure chuchotement
  bâillement hoquet ronronnement gazouillis tic-tac clic décibel bavard clocher ventilateur
  lave-vaisselle console éolienne bowling mistral aigu téléviseur interphone silencieux muet discret
  penderie vaisselier bahut guéridon chevet portemanteau carpette voilage tringle veilleuse
  plafonnier chandelier bibelot poster housse dessus-de-lit clic-clac mug pichet cruche soupière
  cuiller écumoire passoire entonnoir éplucheur économe ouvre-boîte décapsuleur casse-noix cocotte
  faitout ramequin coquetier salière poivrier sucrier beurrier égouttoir manique thermos bidet
  savonnette shampooing déodorant coton-tige thermomètre pèse-personne coupe-ongles cuvette étendoir
  séchoir cirage rallonge hêtre frêne orme châtaignier noisetier marronnier cèdre cyprès mélèze
  séquoia baobab eucalyptus figuier oranger prunier abricotier amandier aulne buis lierre chardon
  bruyère genêt aubépine églantine edelweiss gentiane perce-neige bouton-d'or liseron chèvrefeuille
  lotus jonc lichen cèpe girolle morille bolet sève résine broussaille fourré taillis bosquet
  arbrisseau rosier galet gravier limon humus granit calcaire grès basalte silex quartz rubis
  émeraude saphir améthyste ambre jade minéral minerai fossile comète constellation éclipse givre
  bruine plaine penser réfléchir méditer casse-croûte en-cas hors-d'œuvre amuse-gueule aromate
  pomelo kumquat bergamote airelle canneberge pruneau quetsche reine-claude papaye goyave kaki coing
  nèfle rhubarbe arachide cajou pécan reinette carambole courge flageolet fève soja blette oseille
  mâche cresson scarole batavia chicorée chou-rave fenouil potimarron butternut topinambour rutabaga
  panais salsifis manioc igname chanterelle pleurote romarin laurier coriandre aneth estragon
  cerfeuil origan sauge muscade girofle gingembre cumin curry curcuma safran paprika anis cardamome
  réglisse câpre raifort wasabi vinaigre béchamel béarnaise aïoli pesto pistou tapenade houmous
  harissa coulis bolognaise carbonara tzatziki tarama miche chocolatine fougasse bretzel bagel pita
  tortilla chapelure levure seigle sarrasin épeautre millet quinoa boulgour polenta tapioca muesli
  porridge coquillette cannelloni gnocchi tortellini penne tofu margarine yogourt roquefort cantal
  reblochon munster maroilles morbier beaufort tomme mimolette gouda édam parmesan gorgonzola
  mascarpone ricotta feta faisselle petit-suisse coulommiers saint-nectaire cancoillotte vacherin
  bifteck entrecôte bavette rumsteck faux-filet tournedos côtelette escalope rosbif gigot jarret
  magret confit paupiette brochette grillade jambonneau lardon chipolata mortadelle cervelas
  andouillette boudin terrine rillettes rognon gésier abats hachis nugget cordon-bleu carpaccio
  tartare quenelle saindoux surimi velouté consommé gaspacho minestrone bisque bouillabaisse tourte
  croque-monsieur panini kebab tacos burrito fajita nem sushi sashimi samoussa falafel tajine
  taboulé paella risotto cassoulet choucroute pot-au-feu blanquette bourguignon ragoût daube civet
  potée fricassée navarin goulasch chili fondue tartiflette aligot brandade parmentier soufflé
  friand vol-au-vent macédoine piperade pissaladière gougère blini tapas acra cracker ramen méchoui
  tartelette cake quatre-quarts financier religieuse millefeuille mille-feuille chouquette
  profiterole baba charlotte crumble far tiramisu cheesecake fraisier frangipane pancake churro
  bugne cannelé kouglof panettone spéculoos petit-beurre boudoir fondant entremets pudding marmelade
  cassonade mélasse praliné ganache nougatine berlingot calisson loukoum baklava massepain esquimau
  strudel paris-brest saint-honoré brunch collation encas casse-dalle pitance victuaille denrée
  vivres mangeaille amuse-bouche primeur légumineuse tubercule accompagnement assaisonnement farci
  marinade saumure chutney tabasco gribiche rémoulade anchoïade ravigote hollandaise fumet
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
  fricadelle venaison kipper rollmops poutargue scampi pomélo cédrat yuzu citronnelle combava
  physalis pitaya ramboutan mangoustan durian jujube kiwano corossol plantain cranberry goji arbouse
  cynorhodon merise muscat chasselas golden cantaloup macadamia mogette edamame azuki romanesco
  pâtisson chayotte gombo crosne cardon bette pourpier mesclun frisée romaine trévise sucrine
  cébette ciboule cive mousseron shiitaké lactaire coulemelle sarriette marjolaine serpolet livèche
  mélisse genièvre badiane carvi fenugrec sumac macis nigelle chia sorgho froment maïzena fécule
  gruau corn-flakes cornflakes granola seitan tempeh stévia édulcorant glucose fructose vergeoise
  pralin gianduja infusion cola orangeade citronnade smoothie milk-shake cappuccino apéritif
  chewing-gum capucine lin gélatine amidon gluten hostie croquant épicé délicieux mangeable croquer
  surgelé échine onglet sureau verveine camomille hibiscus prunelle lupin agave cuillerée
  gastronomie saveur arôme régal gourmand appétissant savoureux succulent nourrissant fumé pané
  bouilli amer fade bio végétarien déguster grignoter avaler mâcher fourrage miellat colza orangina
  diabolo expresso espresso déca maté grog sangria porto vermouth kir mousseux crémant bourgogne
  beaujolais rosé hydromel digestif apéro breuvage milkshake lassi tonic rafraîchissement boyau
  calorie lipide glucide colorant additif levain présure pectine agar-agar gélule gousse cosse
  vestibule palier buanderie cellier débarras dressing véranda mezzanine mansarde combles
  rez-de-chaussée cloison carrelage lino plinthe charpente gouttière lucarne porte-fenêtre
  tapisserie lambris sèche-linge congélateur micro-ondes cuisinière grille-pain gaufrier chauffe-eau
  thermostat électroménager litière gamelle tuyauterie plomberie multiprise dvd sèche-serviette
  garde-manger garde-robe living corridor alcôve cagibi soupente âtre pare-feu chenet gond persienne
  vasistas velux lavette siphon canalisation néon spot applique climatiseur climatisation convecteur
  bouillotte couvre-lit courtepointe polochon futon lit-parapluie couffin rocking-chair coiffeuse
  desserte présentoir porte-serviettes porte-savon porte-parapluie range-couverts dessous-de-plat
  presse-agrumes presse-purée presse-ail bain-marie autocuiseur sauteuse wok poêlon gril yaourtière
  sorbetière centrifugeuse saucière bonbonnière huilier vinaigrier moutardier coupelle chope écuelle
  jarre canette cabas cure-dent essuie-tout sopalin aluminium argenterie faïence ouvre-bouteille
  adoucissant désodorisant détartrant lingette sparadrap vernis mascara laque lotion bigoudi lime
  épilateur élastique calculatrice bloc-notes répertoire encyclopédie atlas cd magnétoscope
  tourne-disque manette modem décodeur smartphone baromètre lego échiquier coffret écrin cache-pot
  jardinière paravent tenture chausse-pied brouette transat rangement wifi sous-bois clairière
  steppe toundra taïga brousse maquis garrigue lande butte vallon stalactite stalagmite archipel
  presqu'île péninsule lagon lagune berge crique golfe fjord estuaire tourbière mangrove houle écume
  rond-point mosquée péniche montgolfière épicier mathématiques olympiade infini marathon tribune
  gouvernail péage réverbère chalutier pétrolier diligence planeur dirigeable funiculaire viaduc
  écluse digue cosmos équateur termitière taupinière liège naturel goudron nylon pinard picrate
  binouze bibine caoua kawa lolo panaché spritz limoncello kombucha rooibos matcha frappé muscadet
  chardonnay riesling gewurztraminer sauvignon merlot pinot chouchen calva bissap sloche barbotine
  gazeuse genépi péket frometon fromton sauciflard calendos clacos fayot boustifaille tambouille
  graille becquetance frichti popote rata gueuleton quatre-heures bonbec nanane miam-miam choco
  tourtière cretons guédille atoca gourgane beigne pouding pâté-chinois cipaille tire roteux pogo
  blé-d'inde melon-d'eau chicon couque cuberdon stoemp maquée babelutte rösti bircher longeole papet
  cuchaule taillaule rampon carac malakoff samosa poké marshmallow pomme-de-terre croque chichi
  carrot-cake banoffee bolo spag compotée pain-perdu totote tototte suce lolette tutute
  couche-culotte turbulette gigoteuse babyphone youpala pageot piaule canap téloche zapette zappette
  congélo wc vécés petit-coin gogues pq papier-toilette débarbouillette essuie drap-de-bain
  wassingue serpillère panosse loque since vadrouille moppe balayeuse laveuse sécheuse calorifère
  champlure doudoune catalogne prélart galetas carnotzet réduit foehn caquelon ramassoire ramassette
  brosse-à-dents chambranle feu-ouvert taque farde bic plasticine bébelle poupon charentaise
  babouche box routeur home-cinéma vidéoprojecteur aspi déboucheur bonde mitigeur porte-serviette
  tancarville pince-à-linge vide-poche œilleton chatière magnet sous-verre ramasse-miettes crêpière
  airfryer percolateur toaster kitchenette cuisinette chambrette salle-de-bain vivoir soupirail
  boîte-à-outils
