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
  percutant piégé miné risque-tout vaurien
arguable: >-
  soleil voiture chien mer océan vague marée courant rivière fleuve lac eau piscine montagne sommet
  rocher pierre caillou désert forêt grotte caverne glacier glace neige vent brouillard tonnerre
  froid chaleur gel nuit obscurité vide hauteur profondeur espace trou puits route autoroute virage
  carrefour circulation camion train avion hélicoptère fusée bateau sous-marin vélo scooter
  trottinette tracteur bulldozer grue tondeuse machine moteur usine chantier échelle escalier
  escabeau toit balcon pont tunnel ascenseur rail échafaudage four cheminée bougie barbecue poêle
  friteuse casserole fer verre fourchette tournevis vis pince pelle râteau outil agrafeuse compas
  corde chaîne bâton batte balle prise câble pile laser aimant poudre pétrole charbon médicament
  vaccin opération chirurgie hôpital rhume toux varicelle angine otite bronchite migraine entorse
  douleur sang stress fatigue dépression obésité vertige abeille moustique rat cheval éléphant vache
  bélier bouc renard aigle vautour faucon singe pieuvre raie oursin crabe baleine fourmi
  chauve-souris mammouth cerf reptile insecte animal bête champignon ortie ronce cactus houx gui
  muguet piment sucre sel gras vin bière whisky rhum cigare pipe ski surf plongée rugby hockey
  karaté judo lutte escrime équitation skate luge trampoline sport course saut plongeon cascade
  chasse chasseur aventure exploration safari soldat armée militaire police policier gendarme
  pompier espion chevalier cow-boy pilote prison prisonnier inconnu fou fantôme squelette momie
  géant extraterrestre robot magie sortilège colère jalousie peur amour passion mensonge argent
  pouvoir casino pari internet écran vol fuite poursuite choc coup poing gifle dent mâchoire corne
  défense sabot bec chaud électrique rapide profond lourd piquant malade couper piquer glisser
  sauter plonger grimper conduire tirer voler chasser foncer plastique déchet chimie vapeur marais
  banquise savane boulet révolution alarme cauchemar homme humain cadavre crâne suspect otage
  victime témoin cible cinglé dingue détergent cachalot souffrance malheur ruine dieu femme flic
  shérif agent garde gardien capitaine lieutenant colonel général commandant sergent officier major
  caporal adjudant commissaire inspecteur détective troupe bataillon régiment brigade patrouille
  renfort camp front frontière mission rebelle adversaire rival détenu condamné accusé coupable
  complice clan bande foule manifestation grève dispute querelle insulte humiliation punition
  arrestation interrogatoire menotte cellule taule cage asile cimetière tombe tombeau cercueil
  morgue autopsie problème ennui erreur faute incident panne dégât dommage échec défaite dette
  faillite chômage misère pauvreté faim soif solitude angoisse crainte trouille horreur désespoir
  inquiétude obsession délire hallucination orgueil ambition tentation vice péché menteur secret
  rumeur scandale ignorance bêtise idiot imbécile défi épreuve exploit expédition sauvetage secours
  obstacle impact pression tension force puissance énergie expérience laboratoire labo science
  technologie centrale générateur batterie réacteur chaudière friture huile métal acier brique
  planche poutre pavé vitre bord pente côte rive quai canal barrage fosse fossé boue sable cave
  égout ténèbres ombre pluie hiver rayon onde substance produit dose pilule cachet comprimé
  injection traitement potion cicatrice symptôme vieillesse cognac champagne cocktail liqueur pastis
  bagnole véhicule camionnette fourgon bus taxi métro wagon navire vaisseau barque radeau navette
  jet atterrissage décollage parachute engin conducteur chauffeur volant frein pneu rue trottoir
  piste torche mèche cendre étincelle bouclier armure casque boxeur catcheur lutteur football foot
  poker magicien sirène créature nain ongle ver pou puce cafard crapaud chenille mouche bourdon mule
  chameau autruche kangourou élan morse hibou corbeau proie sexe politique religion empire prédation
  saleté ordure graisse caféine soda fast-food moisissure pollen arête noyau cacahuète mal fric
  pognon étranger sort ambulance sacrifice blessé désordre trouble casse frappe descente pétrin
  précaution avertissement décharge rupture maudit embrouille excès survie survivant conduite
  tentative alibi manque cavalier caserne amende gaffe zone limite charge masse cri chirurgien
  régime possession oubli confusion impatience faiblesse influence revanche bétail auto oxygène
  aspirine
misfits: >-
  coussin oreiller couette couverture édredon drap matelas traversin plaid peluche doudou nounours
  coton laine soie velours satin duvet plume mousse éponge serviette mouchoir torchon nappe napperon
  rideau tapis moquette paillasson canapé fauteuil pouf chaise tabouret banc table lit berceau hamac
  commode armoire placard tiroir étagère buffet bureau meuble lampe abat-jour vase cadre tableau
  horloge pendule réveil montre calendrier panier corbeille boîte carton sac sachet valise cartable
  trousse portefeuille porte-monnaie porte-clés clé cintre parapluie parasol ombrelle éventail savon
  shampoing dentifrice brosse peigne parfum lavabo bain douche peignoir bulle balai plumeau seau
  arrosoir bol tasse assiette cuillère louche gobelet carafe théière saladier plateau soucoupe
  biberon tétine bavoir couche landau poussette hochet sonnette bouchon couvercle ruban ficelle
  bouton tissu dentelle pelote tricot broderie pompon étiquette fleur rose tulipe marguerite
  pâquerette violette lilas jasmin lavande pivoine orchidée tournesol coquelicot bleuet jonquille
  jacinthe iris lys mimosa géranium œillet pensée primevère camélia dahlia hortensia magnolia
  myosotis nénuphar pissenlit trèfle bouquet pétale bourgeon feuille feuillage herbe gazon pelouse
  prairie pré jardin potager verger plante graine tige arbre arbuste buisson haie sapin chêne
  bouleau tilleul saule peuplier platane érable olivier palmier pommier cerisier poirier roseau
  fougère bambou blé avoine orge foin paille gland pain baguette brioche croissant tartine biscotte
  biscuit gâteau tarte crêpe gaufre galette madeleine macaron meringue brownie cookie muffin beignet
  flan compote confiture miel chocolat bonbon caramel nougat guimauve sucette praline dragée vanille
  cannelle sorbet dessert goûter déjeuner dîner repas pique-nique lait beurre crème chantilly yaourt
  fromage camembert gruyère emmental brie comté mozzarella œuf omelette farine pâte riz semoule
  nouille spaghetti macaroni ravioli lasagne pizza quiche gratin purée soupe potage bouillon salade
  sandwich frite jambon saucisse saucisson poulet rôti steak pâté couscous ratatouille raclette
  céréale sauce ketchup mayonnaise vinaigrette fruit pomme poire banane orange clémentine mandarine
  citron pamplemousse fraise framboise cerise myrtille mûre groseille cassis abricot pêche prune
  mirabelle raisin melon pastèque kiwi ananas mangue figue datte litchi noix noisette amande
  pistache châtaigne olive légume carotte tomate concombre courgette aubergine poivron haricot pois
  lentille épinard laitue chou chou-fleur brocoli poireau navet radis betterave céleri endive
  artichaut asperge potiron citrouille patate maïs avocat oignon ail persil basilic menthe thym
  ciboulette jus sirop limonade tisane thé cacao grenadine miette chaton chiot lapin lapereau agneau
  mouton brebis poussin poule caneton canard hamster cobaye chinchilla écureuil marmotte koala panda
  faon biche poney ânon veau chevreau papillon coccinelle libellule luciole escargot limace cigale
  grillon sauterelle tortue colombe pigeon moineau hirondelle mésange rossignol rouge-gorge canari
  perruche pinson merle colibri oiseau oisillon paon flamant pingouin manchot dauphin sardine
  crevette hippocampe têtard loutre lama alpaga nid coquillage vêtement habit chemise chemisier
  tee-shirt pull gilet veste manteau blouson anorak imperméable pantalon jean short bermuda jupe
  robe salopette pyjama chaussette collant culotte slip caleçon maillot chaussure chausson pantoufle
  sandale botte basket espadrille ballerine chapeau bonnet casquette béret écharpe foulard gant
  moufle cravate tablier costume déguisement poche col manche lacet bretelle bijou bague bracelet
  collier perle barrette lunettes survêtement uniforme capuche couleur bleu vert jaune violet mauve
  beige blanc gris marron turquoise indigo pastel doré argenté multicolore rouge noir brun blond
  roux arc-en-ciel joie bonheur gaieté tendresse douceur gentillesse amitié affection bonté calme
  paix sérénité tranquillité confiance espoir patience politesse respect sagesse générosité
  gratitude sympathie plaisir humour sourire rire câlin bisou baiser caresse compliment merci
  bonjour bienvenue pardon rêve sieste sommeil repos détente confort silence harmonie beauté charme
  fierté chance souvenir idée imagination curiosité honnêteté modestie réconfort sécurité santé
  jouet jeu poupée ballon bille toupie yoyo cube puzzle domino dé carte loto marelle cerceau
  cerf-volant marionnette pantin figurine dînette coloriage gommette autocollant confetti guirlande
  cadeau surprise fête anniversaire vacances dimanche week-end devinette charade blague comptine
  berceuse conte histoire cache-cache origami maquette collection pion damier peinture dessin
  aquarelle pinceau photo album image portrait famille maman papa mère père parent frère sœur bébé
  enfant fils fille garçon grand-mère grand-père mamie papi oncle tante tonton tata cousin neveu
  nièce parrain marraine filleul jumeau ami copain camarade voisin nounou invité mariage baptême
  naissance prénom nom école maternelle classe élève écolier maître instituteur professeur cahier
  livre crayon stylo feutre gomme règle craie ardoise papier page classeur pupitre leçon devoir
  dictée lecture écriture calcul addition soustraction multiplication grammaire orthographe
  conjugaison vocabulaire géographie alphabet lettre mot phrase syllabe voyelle consonne virgule
  verbe adjectif chiffre nombre dictionnaire bibliothèque récréation cantine diplôme poésie poème
  rime roman fable journal magazine agenda carnet enveloppe timbre buvard cercle carré triangle
  rectangle rond ovale ligne question réponse exemple titre chapitre musique chanson chant mélodie
  note rythme refrain chorale orchestre concert piano guitare violon violoncelle flûte harpe
  trompette clarinette accordéon harmonica xylophone tambour tambourin clochette danse valse ballet
  théâtre cinéma film musée spectacle comédie opéra disque radio art statue maison chambre salon
  couloir porte fenêtre volet plafond village hameau parc square fontaine mairie boulangerie
  pâtisserie librairie épicerie boutique magasin marché boulanger pâtissier fleuriste libraire
  facteur jardinier coiffeur peintre musicien chanteur poète bibliothécaire couturier berger matin
  midi soir jour journée semaine mois année minute heure lundi mardi mercredi jeudi vendredi samedi
  janvier février mars avril mai juin juillet août septembre octobre novembre décembre printemps
  automne saison aube aurore rosée brise flocon nuage ciel étoile lune paysage horizon promenade
  balade joue nez oreille menton cheveu cil sourcil nombril orteil pouce moustache barbe visage
  épaule genou voix doux mou moelleux soyeux douillet tendre gentil aimable mignon joli beau joyeux
  heureux content gai paisible tranquille sage poli propre léger petit tiède confortable agréable
  amical drôle rigolo inoffensif innocent câliner dormir rêver chanter danser dessiner colorier lire
  écrire parler écouter chuchoter murmurer bercer embrasser caresser offrir remercier saluer aider
  partager jouer applaudir bâiller ranger chose vie fois an monde besoin accord monsieur madame
  mademoiselle gens main air tête raison moment œil fait affaire travail truc type part place
  personne ville terre gars côté cas salut suite mari corps cœur docteur façon point genre cause
  endroit ordre reste pied envie fin droit chef boulot pays tour vérité partie instant service lieu
  roi reine aide numéro chéri bonsoir compte café téléphone attention esprit âge pièce bras plan
  état président cours âme patron médecin rapport avis retour lumière dollar euro honneur équipe
  bout prix retard face chemin million seconde voyage sujet sens message salle effet espèce bois
  sorte hôtel début jambe choix client peuple dame or loi fond gosse situation doute scène preuve
  télé télévision groupe parole soirée dos appel visite coin prince princesse habitude forme bruit
  gamin rendez-vous impression intérieur bouche mur cuisine vue peau conseil doigt pote billet moyen
  poste signe intérêt liberté banque dossier but recherche système ferme héros pitié appartement
  sentiment société relation acteur moitié adresse compagnie avenir manière soin cour gauche droite
  liste courage milieu contact projet rôle action ange avance langue départ époque bar club été
  présent décision juge quartier époux épouse tas fil morceau église directeur demande passé match
  information toilette toilettes solution occasion position patient cerveau excuse regard planète
  mémoire nature trace félicitation résultat base île goût importance bouteille champ centre miracle
  réunion caméra membre différence détail test métier foi réalité ton contrat marche destin terrain
  prêtre appareil fiancé code campagne intention justice arrêt niveau demain nord sud est ouest
  restaurant trésor couple odeur programme plage entrée sortie hasard examen son sol volonté public
  ventre condition étage source objet presse siècle larme conscience valeur désir direction présence
  paquet nourriture passage article adieu viande étude talent cou don château mètre kilomètre kilo
  litre unité taille connaissance discours effort arrivée lycée collège université conversation gare
  empreinte œuvre queue ministre porc artiste geste os mouvement marque saint signal succès
  infirmier retraite coffre star poil collègue minuit étudiant caisse génie millier lèvre prof
  changement terme responsabilité savoir propriétaire ordinateur marié faveur carrière série sou
  lien rencontre vision journaliste gloire somme champion victoire identité patte grâce offre poids
  univers opinion fortune aile lunette paradis aéroport coupe enfance zéro échange prière cassette
  théorie style émission promesse mesure chèque assistant ensemble explication port mode personnage
  distance date commande humeur secrétaire cochon permission tâche emploi gorge employé boule bal
  plat immeuble pot assurance station bagage citoyen palais ménage siège lendemain centaine dizaine
  douzaine masque qualité croix foyer essai jeunesse vœu événement partenaire joueur entreprise
  miroir pause crédit rang maire région origine goutte mystère royaume studio bâtiment vente monnaie
  souffle permis tuyau maîtresse secteur poitrine salaire réaction colline principe futur émotion
  abri possibilité copie pub publicité période passeport extérieur info matériel garage figure
  attente modèle existence méthode document nation protection avantage écrivain poussière clef
  ticket élément courrier ouvrier concours cérémonie annonce discussion estomac auteur foie activité
  communauté adulte humanité paysan cirque serveur agence couronne danseur attitude conseiller quart
  pompe séance file absence propriété surface instrument exercice culture facture ceinture
  proposition instruction compagnon indice rock tenue fonction souris roue anneau paire domaine fan
  réputation poubelle vidéo degré règlement serment merveille ingénieur réserve autorisation tache
  appétit organisation comportement congé diamant tradition génération voile plaque éducation texte
  légende transport entraînement expert version cabine équipage conférence déclaration cloche
  drapeau récompense commerce passager frigo expression illusion scénario union territoire
  renseignement entretien objectif soutien boucle caractère alliance jury production boisson progrès
  signature intelligence messe ouverture invitation parking éternité communication branche toile
  casier prime plaisanterie vertu candidat apparence guide milliard réception amoureux tube thème
  épisode capacité bloc sensation loyer site élection réalisateur veille noce linge matière économie
  atelier personnalité échantillon vendeur couvent dialogue habitant langage poumon tente villa
  séjour motif beau-père belle-mère beau-frère petit-fils petite-fille hommage médaille toast remède
  cité cuisinier trait photographe étape curé galerie temple population luxe muscle filet dentiste
  cabane fée marchand reconnaissance marchandise impôt stade répétition vote micro symbole promotion
  accent auberge profil réseau chariot formation marge touriste grain trône cuir chèvre âne golf
  tennis commentaire conclusion accueil regret charité loge livraison vedette vallée petit-déjeuner
  bouquin satellite tristesse capitale record angle lot fillette richesse coucou construction
  division dalle ancêtre cuisse panneau visiteur gagnant recette formule racine matinée coq
  découverte baignoire ambiance héritage exposition mannequin option certificat cheville supermarché
  allée zoo routine vaisselle association province colonne foire moine cachette talon domicile
  antenne tribu troupeau maquillage technique budget reportage concierge création menu logement nœud
  fichier délai grille canne messager t-shirt héritier bonhomme terrasse coiffure coutume fiche
  pharmacie souhait invention pêcheur philosophie quantité jeton fidélité selle coude ruisseau
  certitude compassion revue serrure spécialité poignet architecte profession hall récit récolte
  affiche soulier achat entrepôt formulaire perruque dimension massage respiration réussite triomphe
  archive longueur grenier loyauté farce dinde mallette oie barrière grenouille horaire bravo
  fermier pourboire comptoir portail autographe lessive éditeur littérature spectateur décor refuge
  photographie hôtesse championnat décoration colle carreau voyageur bicyclette défilé tailleur
  couvert malle banlieue distributeur présentation carnaval soupir billard description nuque surnom
  moulin trajet ampoule festival arbitre prudence prudent sûr temps mec peine seigneur vieux pas
  propos bien honte chat poisson laisse pauvre riche contrôle gouvernement contraire enquête acte
  voie jeune arrière souci parti procès mets sein majesté nana miss tribunal perte prêt chair fesse
  amant autorité race fiston nerf fac accès procureur job môme approche comte enterrement demi-heure
  monseigneur empereur mandat écoute commission médecine patrie excellence analyse divorce
  sous-titre responsable personnel associé cabinet circonstance gouverneur chagrin jugement donnée
  baron tournée commandement liaison section sénateur veine accusation bourse cap hôte conséquence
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
  japonais indien grec mexicain polonais portugais juif chrétien musulman gay
