# French words judged against the theme "noisy"; model-labelled.
version: 1
label: bruyant
fits: >-
  piano guitare violon violoncelle contrebasse flûte harpe trompette trombone tuba clarinette
  saxophone hautbois basson accordéon harmonica xylophone tambour tambourin batterie cymbale gong
  cornemuse orgue banjo clairon cor maracas castagnettes djembé tam-tam synthétiseur ukulélé
  mandoline timbale percussion bruit vacarme boucan tapage tintamarre raffut chahut brouhaha tumulte
  fracas cacophonie charivari tohu-bohu ramdam barouf potin clameur cri hurlement braillement
  beuglement rugissement aboiement miaulement hennissement meuglement mugissement bêlement braiment
  barrissement grognement grondement croassement coassement caquètement cocorico jappement
  glapissement piaillement brame ronflement éternuement toux rot pet rire ricanement sanglot pleur
  applaudissement ovation acclamation huée sifflement claquement craquement grincement crissement
  crépitement vrombissement bourdonnement tintement cliquetis roulement martèlement pétarade
  détonation déflagration explosion boum bang larsen sonnerie carillon glas tocsin alarme sirène
  klaxon sifflet cloche clochette grelot crécelle vuvuzela mégaphone porte-voix haut-parleur ampli
  amplificateur sono baffle enceinte juke-box hi-fi musique fanfare orchestre concert chorale opéra
  rock rap techno disco jazz karaoké chanteur cantatrice ténor soprano batteur trompettiste rockeur
  discothèque festival fête carnaval kermesse foire bal défilé manifestation manif émeute foule
  cohue supporter stade match récréation récré cantine marché bagarre dispute querelle engueulade
  bataille guerre combat fusillade bombardement tir pétard artifice canon bombe grenade obus missile
  roquette dynamite explosif fusil pistolet revolver carabine mitraillette mitrailleuse bazooka
  artillerie tank moteur réacteur turbine machine usine chantier travaux démolition forge scierie
  marteau marteau-piqueur perceuse scie tronçonneuse tondeuse débroussailleuse meuleuse ponceuse
  bétonnière compresseur broyeur souffleur enclume bulldozer pelleteuse tracteur moissonneuse camion
  semi-remorque bus autobus autocar voiture bagnole moto mobylette scooter quad kart bolide train
  métro tramway locomotive avion hélicoptère hélico bombardier fusée hors-bord jet-ski ambulance
  circulation trafic embouteillage autoroute périphérique aéroport gare ville rallye décollage
  collision crash carambolage accident échappement aspirateur mixeur sèche-cheveux lave-linge
  essoreuse hotte cocotte-minute réveil réveille-matin sonnette téléphone télévision télé radio
  buzzer tonnerre orage foudre tempête ouragan cyclone tornade typhon bourrasque rafale grêle
  avalanche éboulement effondrement séisme éruption volcan cascade torrent tsunami geyser chien
  roquet meute coq âne lion loup éléphant singe perroquet cacatoès corbeau corneille pie mouette
  goéland oie canard dindon pintade paon cigale grillon grenouille otarie hyène cochon vache pivert
  basse-cour poulailler chenil volière bébé braillard criard fêtard ronfleur crier hurler brailler
  beugler gueuler vociférer rugir aboyer miauler hennir meugler mugir bêler braire barrir grogner
  gronder croasser coasser caqueter japper piailler jacasser ronfler éternuer tousser roter pleurer
  sangloter chanter applaudir acclamer huer siffler klaxonner sonner carillonner claquer craquer
  grincer crisser vrombir bourdonner pétarader exploser éclater tonner retentir résonner tambouriner
  marteler cogner fracasser chahuter bruyant sonore assourdissant strident tonitruant retentissant
  tapageur fracassant tumultueux son chant chanson bip bavardage bavard discours enfant gamin école
  cour cirque spectacle boulevard clocher casserole bouilloire cafetière lave-vaisselle hochet
  paquebot pompier forgeron bowling manège vent blizzard poule mouton chèvre taureau veau tigre
  coucou perruche bourdon choc fort aigu téléviseur interphone minuteur triangle gueule bastringue
  punk hymne parade cabaret saloon tram jeep motard cavalerie aviation meeting chœur gémissement
  agitation pagaille gala mitraille mitrailleur flingue kalachnikov lance-roquettes mousquet
  tromblon colt winchester bombarde mortier tnt nitroglycérine magnum torpille char blindé bombarder
  mitrailler fusiller raid motocross disqueuse scieuse cloueuse déraillement déferlante raz-de-marée
  cataclysme générateur jet engin camionnette fourgon auto véhicule automobile loco aéronef
  long-courrier motocyclette cyclomoteur scoot monoplace propulseur rotor décoller atterrissage
  héliport guitariste violoniste accordéoniste bandonéon musette gratte alto basse musical égoïne
  bricolage forain ara dogue doberman pitbull rottweiler molosse cabot clébard toutou chienne
  bourricot baudet ânesse bourrique jars truie porcelet goret pourceau verrat cochonnet cane geai
  mainate choucas freux babouin chimpanzé gibbon macaque lionne rainette ouaouaron pic-vert
  pic-épeiche gosse môme hooligan révolte rixe centrifugeuse tourne-disque ménagerie raffinerie
  arène tribune blues tango tintouin hourvari bacchanale pandémonium chambard chambardement
  esclandre tollé hourra vivat bronca youyou vocifération gueulante criaillerie piaulement
  couinement glouglou cancanement jacassement ululement hululement feulement grommellement
  stridulation vagissement râle rugissant hurlant vrombissant pétaradant crépitant grinçant criant
  gueulard beuglant ronflant tonnant claironnant perçant cacophonique discordant étourdissant
  bruyamment fortissimo bruitage fracassement canonnade mitraillade salve déflagrant sonnaille
  clarine bourdonnant angélus avertisseur bipeur olifant bugle hélicon soubassophone fifre piccolo
  biniou cabrette vielle didgeridoo kazoo mirliton pipeau conga darbouka cajon batucada bagad banda
  orphéon tambour-major clavecin harmonium limonaire subwoofer sonorisation gramophone phonographe
  transistor autoradio ghettoblaster métalleux hard-rock électro reggae samba flamenco claquettes
  rave teuf nouba bamboche java fiesta féria ducasse dancing guinguette chahuteur tapageuse crieur
  aboyeur hurleur batteuse dameuse foreuse excavatrice tractopelle concasseur marteau-pilon
  raboteuse fraiseuse riveteuse perforateur motoculteur taille-haie souffleuse karcher motopompe
  dragster pétrolette supersonique turboréacteur tgv rer aérodrome fonderie aciérie laminoir
  chaudronnerie blender moulinette claironner trompeter tonitruer rouspéter tempêter fulminer glapir
  couiner cancaner glousser hululer ululer bramer vagir crépiter cliqueter tinter sonnailler scander
  ricaner pétoire pin-pon pimpon tut-tut vroum badaboum patatras bam paf pan vlan splash plouf crac
  dring ding-dong drelin atchoum prout ouaf wouf meuh miaou coin-coin cui-cui hi-han tsoin-tsoin
  tchou-tchou teuf-teuf flûtiau tamtam surboum chouille bringue ribouldingue guindaille party
  rave-party gueulophone corne-de-brume ronflette chialer chouiner geindre pleurnicher marmaille
  mioche moutard bambin nourrisson nouveau-né garderie crèche maternelle cafétéria balayeuse
  motoneige skidoo bazou tacot guimbarde mob bécane chignole perfo visseuse scie-sauteuse sableuse
  décapeuse sèche-linge sécheuse laveuse robot-mixeur presse-agrumes déchiqueteuse alarme-incendie
  antivol feu-d'artifice mitraillage heavy-metal metal rock'n'roll dj disc-jockey ola tifo ultras
  haka corrida casserolade zoo mistral tramontane cataracte chasse-d'eau hélice drone
  montagnes-russes auto-tamponneuse fête-foraine flipper baby-foot piaillerie caquet jacasserie
  commère pipelette rigolade fou-rire hoquet grève cortège
arguable: >-
  voix parole mélodie note rythme refrain écho gazouillis tic-tac décibel micro disque conversation
  discussion parler élève classe voisin famille public mariage anniversaire clown cinéma danse
  restaurant café bar rue route avenue carrefour port ferme jungle piscine gymnase casino horloge
  pendule porte vaisselle ventilateur imprimante rasoir robot jouet fouet sabot bateau navire cargo
  taxi wagon grue moulin éolienne frein police armée bûcheron musicien football rugby pluie averse
  mer océan vague feu incendie déluge chat oiseau cheval chiot ours gorille phoque hibou chouette
  merle rossignol canari pigeon crapaud abeille guêpe frelon mouche moustique criquet animal
  dinosaure dragon monstre ogre colère chute coup gifle chips pop-corn atelier collège lycée
  portable outil claque vibration battement course circuit convoi soirée noce réveillon banquet club
  bande troupe troupeau essaim horde bétail volaille bœuf brebis bélier bouc chacal coyote louve
  fauve grizzly morse tyrannosaure t-rex guenon ouistiti mule mulet chihuahua roucouler ronronner
  étourneau tourterelle hulotte chat-huant cormoran foot base-ball baseball hockey rodéo catch boxe
  assaut attaque insurrection mutinerie révolution rébellion panique fureur furieux chaos impact
  frapper percuter taper dérapage détonateur tirer pompe climatiseur instrument pianiste diva
  maestro valse rassemblement attraction chapiteau hippodrome fabrique manufacture porcherie étable
  abattoir ferraille tôle ferry chalutier pétrolier fourgonnette berline charrette galop gyrophare
  vidéo émission répétition slogan ivrogne capitale tremblement hachoir baudruche
misfits: >-
  murmure chuchotement soupir bâillement ronronnement clic casque garçon fille ami théâtre film
  cuisine patinoire supermarché magasin église montre volet escalier parquet plancher robinet douche
  frigo réfrigérateur ordinateur clavier console jeu ballon chaîne clé talon botte pneu policier
  soldat ouvrier dentiste arbitre tennis rivière fleuve ruisseau fontaine eau éclair agneau baleine
  dauphin moineau fantôme joie champagne bouchon bouche nez ventre grave ascenseur tunnel quartier
  prison hôpital garage hache cerf poussin pinson mésange hirondelle marmotte poney silence
  silencieux muet calme tranquille discret mime meuble table chaise tabouret fauteuil canapé divan
  sofa pouf banquette lit sommier matelas oreiller traversin couette édredon couverture drap taie
  plaid coussin berceau armoire commode placard penderie tiroir étagère buffet vaisselier bahut
  bibliothèque bureau guéridon chevet coffre malle portemanteau cintre tapis moquette paillasson
  carpette rideau voilage tringle store lampe lampadaire lustre abat-jour ampoule veilleuse
  plafonnier bougie bougeoir chandelier vase cadre tableau miroir bibelot poster calendrier mobilier
  literie housse dessus-de-lit clic-clac assiette bol tasse soucoupe verre gobelet mug carafe pichet
  cruche bouteille bocal pot théière saladier soupière plateau couvert couteau fourchette cuillère
  cuiller louche spatule écumoire passoire entonnoir râpe éplucheur économe ouvre-boîte tire-bouchon
  décapsuleur casse-noix poêle marmite cocotte faitout couvercle ramequin coquetier salière poivrier
  sucrier beurrier égouttoir évier nappe napperon serviette torchon tablier manique ustensile
  thermos gourde baignoire lavabo bidet savon savonnette shampoing shampooing dentifrice brosse
  peigne éponge peignoir déodorant parfum maquillage mouchoir coton-tige pansement thermomètre
  pèse-personne coupe-ongles balai balayette serpillière plumeau chiffon seau bassine cuvette
  poubelle corbeille panier lessive détergent javel linge étendoir séchoir cirage livre cahier
  crayon stylo feutre gomme papier enveloppe journal magazine dictionnaire album photo agenda carnet
  classeur trousse cartable ciseaux colle scotch ficelle fil épingle bouton boîte carton sac sachet
  valise portefeuille porte-monnaie porte-clés parapluie poupée peluche doudou nounours puzzle
  domino dé bille biberon tétine bavoir couche allumette briquet cendrier pile câble rallonge prise
  interrupteur chargeur télécommande écran tournevis pince clou vis escabeau tirelire bijou lunettes
  vêtement habit chemise chemisier tee-shirt pull gilet veste manteau blouson anorak imperméable
  pantalon jean short bermuda jupe robe salopette pyjama chaussette collant culotte slip caleçon
  maillot chaussure chausson pantoufle sandale basket espadrille ballerine chapeau bonnet casquette
  béret écharpe foulard gant moufle cravate costume déguisement poche col manche lacet bretelle
  bague bracelet collier perle barrette survêtement uniforme capuche fleur rose tulipe marguerite
  pâquerette violette lilas jasmin lavande pivoine orchidée tournesol coquelicot bleuet jonquille
  jacinthe iris lys mimosa géranium œillet pensée primevère camélia dahlia hortensia magnolia
  myosotis nénuphar pissenlit trèfle bouquet pétale bourgeon feuille feuillage herbe gazon pelouse
  prairie pré jardin potager verger plante graine tige arbre arbuste buisson haie sapin chêne
  bouleau tilleul saule peuplier platane érable olivier palmier pommier cerisier poirier roseau
  fougère bambou blé avoine orge foin paille gland pin hêtre frêne orme charme châtaignier noyer
  noisetier marronnier cèdre cyprès mélèze épicéa séquoia baobab eucalyptus acacia cocotier figuier
  oranger citronnier prunier abricotier amandier aulne if buis houx gui lierre ronce ortie chardon
  bruyère genêt aubépine églantine muguet edelweiss gentiane perce-neige bouton-d'or liseron
  chèvrefeuille lotus cactus liane jonc algue lichen mousse champignon cèpe girolle morille amanite
  bolet branche brindille rameau tronc souche écorce racine sève résine épine pollen nectar épi
  pousse baie noyau pépin végétation végétal flore verdure broussaille fourré taillis bosquet
  conifère arbrisseau rosier vigne bois terre sable pierre roche rocher roc caillou galet gravier
  argile boue limon humus granit calcaire marbre grès basalte silex quartz cristal diamant rubis
  émeraude saphir améthyste ambre jade minéral minerai pépite fossile charbon soufre ciel soleil
  lune étoile planète astre comète météorite astéroïde galaxie constellation éclipse nuage brume
  brouillard rosée givre gel verglas neige flocon arc-en-ciel aube aurore crépuscule brise bruine
  air oxygène fruit pomme poire banane orange clémentine mandarine citron pamplemousse fraise
  framboise cerise myrtille mûre groseille cassis abricot pêche prune mirabelle raisin melon
  pastèque kiwi ananas mangue figue datte litchi noix noisette amande pistache châtaigne olive
  légume carotte tomate concombre courgette aubergine poivron haricot pois lentille épinard laitue
  chou chou-fleur brocoli poireau navet radis betterave céleri endive artichaut asperge potiron
  citrouille patate maïs avocat oignon ail persil basilic menthe thym ciboulette pain baguette
  brioche croissant tartine biscotte biscuit gâteau tarte crêpe gaufre galette madeleine macaron
  meringue brownie cookie muffin beignet flan compote confiture miel chocolat bonbon caramel nougat
  guimauve sucette praline dragée vanille cannelle sorbet dessert goûter déjeuner dîner repas
  pique-nique lait beurre crème chantilly yaourt fromage camembert gruyère emmental brie comté
  mozzarella œuf omelette farine pâte riz semoule nouille spaghetti macaroni ravioli lasagne pizza
  quiche gratin purée soupe potage bouillon salade sandwich frite jambon saucisse saucisson poulet
  rôti steak pâté couscous ratatouille raclette céréale sauce ketchup mayonnaise vinaigrette jus
  sirop limonade tisane thé cacao grenadine miette bonheur gaieté tendresse douceur gentillesse
  amitié affection bonté paix sérénité tranquillité confiance espoir patience politesse respect
  sagesse générosité gratitude sympathie plaisir humour sourire câlin bisou baiser caresse
  compliment merci bonjour bienvenue pardon rêve sieste sommeil repos détente confort harmonie
  beauté fierté chance souvenir idée imagination curiosité honnêteté modestie réconfort sécurité
  santé tristesse honte peur jalousie orgueil courage liberté égalité justice vérité mensonge raison
  doute espérance destin hasard avenir passé mémoire intelligence opinion avis honneur ennui
  solitude regret envie désir volonté talent succès échec problème solution erreur habitude secret
  promesse couleur bleu vert jaune violet mauve beige blanc gris marron turquoise indigo pastel doré
  argenté multicolore rouge noir brun blond roux matin midi soir jour journée semaine mois année
  minute heure lundi mardi mercredi jeudi vendredi samedi janvier février mars avril mai juin
  juillet août septembre octobre novembre décembre siècle seconde date époque instant moment leçon
  devoir dictée lecture écriture calcul addition soustraction multiplication grammaire orthographe
  conjugaison vocabulaire géographie alphabet lettre mot phrase syllabe voyelle consonne virgule
  verbe adjectif chiffre nombre poésie poème rime roman fable cercle carré rectangle rond ovale
  ligne question réponse exemple titre chapitre main pied bras jambe doigt tête dos genou coude
  épaule cou joue front menton œil oreille cheveu cil sourcil ongle peau orteil pouce nombril
  moustache barbe visage cheville poignet cerveau muscle mur plafond fenêtre toit tuile grenier cave
  chambre statue sculpture peinture dessin image portrait ombre lumière plume laine coton soie
  velours désert dune colline montagne vallée plaine lac étang île grotte musée cimetière monastère
  poisson carpe truite saumon sardine thon requin méduse pieuvre huître moule crabe crevette
  escargot limace ver chenille papillon coccinelle fourmi araignée libellule luciole tortue lézard
  caméléon lapin lièvre taupe hérisson girafe biche koala coquillage corail or argent drapeau timbre
  odeur goût sel poivre sucre huile dormir lire écrire penser rêver réfléchir dessiner méditer
  soufflet réverbère sonde western sourdine insonorisation insonorisé isolation isolant antibruit
  oreillette tympan ouïe audition surdité sourd malentendant sourd-muet acouphène audioprothèse
  sonotone audiogramme oto-rhino acousticien acoustique sonomètre diapason partition solfège portée
  pupitre archet médiator anche mailloche luthier accordeur disquaire mélomane auditeur chuchoter
  susurrer marmonner taire mutisme aphone inaudible insonore feutré étouffé assourdi taciturne
  quiétude accalmie apaisement recueillement méditation relaxation yoga zen somnolence somnoler
  sommeiller assoupissement cloître ermite ermitage moniale chartreuse pantomime muselière bâillon
  capitonnage feutrine ouate charentaise pianissimo chut motus furtif furtivement discrètement
  doucement silencieusement calmement paisiblement immobile immobilité inertie placide serein
  reposant apaisant contemplation rêverie sudoku mots-croisés scrabble calligraphie couture canevas
  herbier philatélie aquarelliste archiviste copiste horloger bijoutier garagiste carburant gazole
  cambouis lubrifiant burette étui douille mèche billetterie guichetier ouvreuse vestiaire
  audiologiste orthophoniste phonétique phonème musicologue musicologie tablature colophane
  capodastre lutherie auditif auriculaire cérumen otite insonoriser calfeutrer capitonner
  amortisseur amortir atténuer atténuation assoupi endormi somnolent pensif songeur rêveur méditatif
  laconique mutique réservé timide timidité introverti pudique torpeur léthargie chuchotis
  susurrement ouaté chose homme femme temps vie dieu fois père an monde besoin accord monsieur mère
  maison gens nuit nom maman fils mort amour fait affaire frère travail truc histoire type mal mec
  madame part sang place personne gars côté cas salut suite mari papa corps docteur façon nouveau
  point petit genre arme cause endroit ordre reste fin droit chef boulot pays peine tour partie
  parent service lieu roi aide numéro chéri faute bonsoir compte copain attention esprit seigneur
  flic capitaine âge force pièce plan premier vieux état carte président cours âme patron médecin
  rapport retour dollar équipe maître bout faim pas oncle prix retard cadeau face chemin général
  million voyage balle sujet agent pouvoir sens message salle effet espèce propos camp sorte hôtel
  début choix client courant peuple dame loi fond fric situation scène preuve bien victime garde
  meurtre groupe crime colonel seul bon être appel visite coin prince professeur village forme fou
  diable ennemi grand rendez-vous meilleur trou idiot impression intérieur enfer vue conseil vin
  mission pote billet moyen vaisseau surprise poste signe vol est bière intérêt lieutenant danger
  bord règle banque dossier but haut camarade recherche dernier système tante héros pitié
  appartement douleur sentiment grand-père société relation témoin acteur moitié bain dent
  mademoiselle adresse cousin compagnie super grand-mère art blague laisse manière expérience soin
  bas gauche liste secours milieu contact inspecteur projet rôle risque action ange avance langue
  pauvre départ voleur tort bête été glace présent décision juge contrôle maladie travers dommage
  cigarette époux tas morceau directeur demande tueur dimanche information toilette gouvernement
  contraire opération occasion position patient excuse regard démon nature trace félicitation
  résultat bonne étranger base reine drogue droite enquête importance champ centre malheur miracle
  réunion acte pont caméra membre voie différence détail test assassin officier commandant métier
  dessus jeune sorcier foi zone dire réalité ton contrat marche urgence terrain folie arrière sexe
  piste prêtre appareil fiancé code campagne intention anglais défense arrêt beau niveau demain nord
  crise trésor tombe couple souci programme allemand plage entrée mine chasse sortie examen cadavre
  passe pire sol condition shérif parti étage source horreur objet presse larme américain rat
  conscience procès valeur juif mets direction présence paquet sein nourriture sort passage week-end
  stop article adieu viande étude espace don château mètre unité majesté imbécile commissaire taille
  connaissance énergie cellule effort arrivée empreinte médicament blessure queue violence ministre
  alcool malade péché invité porc artiste geste os université chauffeur mouvement marque vitesse
  saint naissance signal nana infirmier français retraite page star poil bêtise salon chaleur miss
  hiver collègue corde minuit politique étudiant prisonnier caisse génie tribunal millier lèvre prof
  perte prêt changement pilote terme esclave responsabilité savoir pression propriétaire marié fer
  chair cauchemar faveur menteur carrière série gaz fesse sou lien rencontre criminel vélo vision
  russe journaliste gloire somme créature côte amant champion victoire forêt chasseur identité gaffe
  patte grâce offre frontière poids univers tard impossible passion puissance fortune cible crétin
  aile lunette essence paradis piège haine coupe enfance science autorité charge parc zéro épée
  limite échange aise prière suspect cassette théorie style serpent mesure mise chèque saison
  assistant gardien ensemble soif explication mode personnage distance commande humeur secrétaire
  permission ordure tâche emploi gorge employé boule race prochain fiston menace plat whisky nerf
  sport immeuble souffrance humain labo vers assurance station bagage aventure fac mille citoyen
  palais accès ménage procureur siège lendemain gros traitement centaine masque couloir qualité
  froid croix fuite foyer produit essai jeunesse job crâne événement partenaire joueur entreprise
  vengeance pause crédit rang maire région sérieux origine approche goutte mystère printemps ouest
  royaume studio puce bâtiment espion vente comte sergent enterrement suicide monnaie vampire lâche
  rayon taule suivant souffle permis flamme frais tuyau cher demi-heure pari maîtresse asile
  boutique secteur poitrine salaire réaction otage principe traître futur émotion monseigneur dette
  abri prénom possibilité copie magie pub période abruti semblant empereur passeport extérieur info
  ancien meurtrier matériel mandat figure attente modèle donne fièvre existence méthode document
  kilomètre nation protection manque chinois écoute innocent religion avantage détective panne
  écrivain commission poussière clef inconnu ticket élément courrier virus sud concours cérémonie
  italien vierge annonce estomac auteur médecine foie activité épreuve communauté patrie adulte
  humanité excellence paysan analyse divorce serveur lutte agence cancer couronne poudre sacrifice
  sous-titre danseur attitude conseiller quart responsable séance neveu file absence propriété
  surface malin exercice culture personnel poète pilule facture ceinture kilo associé proposition
  instruction compagnon cercueil indice comédie rumeur cabinet tenue fonction souris blessé roue
  circonstance long gouverneur anneau chagrin coupable paire domaine fan jugement renfort réputation
  degré tension règlement serment merveille ingénieur incroyable réserve autorisation voyou tache
  appétit organisation riche comportement donnée scandale baron congé dur arrestation tournée
  tradition génération voile plaque éducation commandement texte légende incident liaison section
  transport entraînement fumée plomb expert version cabine hauteur équipage conférence sénateur
  poison déclaration veine accusation bandit bourse récompense volant commerce puits cap empire pro
  hôte régime passager top double conséquence demi-tour expression conduite surveillance illusion
  scénario union territoire tentative renseignement entretien objectif soutien boucle caractère
  alliance hâte as jury clinique barre misère fumier drôle juste production comité mamie trahison
  boisson progrès signature dose espagnol liquide veuf défaut messe ouverture cage invitation
  parking éternité communication dessous bâton tireur appart coïncidence toile ruine vivant angoisse
  vide casier bible prime aller pension plaisanterie vertu pasteur candidat apparence franc dehors
  technologie saleté guide milliard poing exécution gang ministère réception sommet amoureux
  trouille tube thème épisode capacité bloc diplôme sensation psy cendre loyer site élection cigare
  canal réalisateur veille vodka peintre matière économie instinct major peste collection automne
  personnalité échantillon vendeur couvent came guerrier masse dialogue marquis spécialiste habitant
  langage brigade poumon tente terroriste villa adjudant séjour tournage ski motif beau-père issue
  catastrophe cachet hommage serviteur possible pipe flotte ténèbres vitre direct disparition
  médaille toast tonne procédure remède témoignage cité pose tabac exception rage chevalier
  cuisinier trait photographe congrès étape électricité difficulté curé galerie temple tissu
  population température pouls business luxe tragédie chirurgien département soupçon filet four
  individu cabane pipi promenade viol fée marchand gage reconnaissance marchandise terreur impôt
  fonds envers plainte commissariat vote plaie disposition symbole sauvage drame méchant promotion
  enregistrement maximum saut nazi laboratoire faiblesse écart munition dignité machin troisième
  scientifique attentat accent cervelle combinaison crainte coca bouffe bouclier change patrouille
  usage auberge profil complice réseau chariot formation marge métal touriste aiguille obscurité
  aveugle grain trône destruction bienvenu tsar profit éclat coiffeur cuir syndicat civil dégât lame
  prostitué objection malédiction golf échelle prétexte brute audience tonton quai commun cran
  influence marin rein touche intéressant commentaire critique conclusion nain acier ambassadeur
  atmosphère pognon chaud pétrole team accueil revanche conflit insecte magicien charité accusé
  jumeau massacre loge organe livraison gendarme désordre supérieur thérapie arabe casse poignée
  brique déesse mairie vedette délit psychiatre petit-déjeuner sous-sol bouquin lady alerte boss
  plastique satellite administration barrage planche deuxième demeure record intervention conviction
  pointe conte professionnel profondeur publicité angle lot lance fillette particulier militaire
  japonais résistance ère phase richesse délire dépôt paysage punition beau-frère démocratie morale
  construction fringue gentleman reçu division cicatrice dalle indien tendance torture altesse
  pareil agression petit-fils douzaine malheureux confession trouble producteur boy décès désastre
  équipement survivant clair aspect flèche possession ancêtre cuisse leader détenu panneau coma
  dealer mont visiteur vivre gagnant recette formule industrie matinée chômage découverte
  civilisation duc ambiance baisse cinglé héritage exposition prophète mannequin option certificat
  régiment vice baraque facteur nid deuil défi autopsie allée nu priorité routine engagement cognac
  homicide tatouage dingue association discipline province débile chrétien colonne clope onde phare
  berger chirurgie opportunité malentendu moine cachette instituteur cent vieillard mâle sueur
  domicile géant amateur interrogatoire menotte allié caravane essentiel survie symptôme frappe
  antenne descente potion culpabilité tribu mafia fermeture bail évidence télégramme majorité piqûre
  valet cheminée technique grec gré obligation proche déposition remarque idéal taux budget
  merveilleux reportage ambition aveu bénédiction concierge création menu sous-marin alibi logement
  fichier second dizaine transfert délai poursuite peso grille chameau adversaire cavalier
  conducteur communiste look canne testament pétrin caution destination messager t-shirt trottoir
  processus stress condoléance héritier représentant intimité phénomène privé banc poker rencard
  travailleur expédition karma débat crochet remords simple thèse écrit maths équilibre obstacle
  innocence désespoir infection proie rançon allure bonhomme terrasse balcon insulte coupure sir
  taré resto coiffure coutume fiche pharmacie complot référence original gangster dépression pou
  privilège souhait barque député invention parrain radar ciné pêcheur migraine philosophie quantité
  flot cocktail jeton moral physique fidélité précaution selle quête arrangement assistance média
  soda caporal tombeau vaurien environnement litre certitude compassion pratique séparation
  fréquence morgue nièce pelle revue domestique disparu serrure spécialité inquiétude propre
  académie faible paye bac architecte gentil ruse derrière préféré profession hall mélange poignard
  récit cafard euro bourreau récolte extraterrestre orbite stratégie affiche remise soulier achat
  entrepôt funérailles fondation culot formulaire ordonnance plein évasion perruque transmission
  dimension édition avertissement venue argument massage respiration ronde enlèvement ambassade
  acide réussite triomphe motel adjoint archive longueur institution femelle loyauté psychopathe
  amende intuition rabbin farce hémorragie navette dinde condamné rail décharge mallette escroc
  crocodile vocation fatigue ralenti égard aspirine fantasme gym garantie compétition barrière
  heureux planque vainqueur graisse bingo destinée fantastique vertige épidémie horizon frangin
  mignon refus caserne injection bénéfice hypothèse caprice horaire réplique bravo contrôleur aîné
  tronche nécessaire hanche météo van correction lancement substance fermier clan juré requête
  rituel appui ressource mineur miséricorde obsession pourboire deal initiative colonie grandeur
  tripe structure faculté ciseau parasite boxeur yankee détresse entraîneur cortex minable
  représentation ballet comptoir concept rebelle large verdict vice-président frisson lard registre
  portail coco comble scanner coke concentration confusion réservoir autographe flash chantage
  bien-aimé gus éditeur mérite ruban cote littérature nonne raté libération mauvais spectateur paie
  court rupture assassinat décor défaite joint refuge bazar photographie borne minus réparation
  suggestion hôtesse mile pressentiment sauvetage blanche coordonnée dépêche meuf autel licence
  boucher polonais ridicule championnat portier grippe mémé cycle balance jésus rhume décoration
  pirate bataillon fonctionnaire marrant pacte bulle griffe pénis traité voyageur carreau torche
  évolution manager gène observation pécheur bicyclette mexicain sieur avant cambriolage détecteur
  centrale résidence superbe finance tailleur volontaire apparition bidon maudit oubli pervers
  vapeur mobile exploit haleine embrouille légiste tumeur croyance répondeur banlieue fosse
  remplaçant rive barman principal mâchoire portugais distributeur fracture hallucination
  présentation rouble laser baby-sitter billard coucher description inspection nuque corne surnom
  tyran hold-up crack effraction perfection péril braquage trajet balade sentence célibataire excès
  politicien révérend barreau démonstration sermon séquence démission gay humiliation capote cliché
  impatience round établissement gravité cargaison quarantaine fardeau préfet tentation coquin
  orphelin châtiment duel dodo forteresse fourrure pellicule colis gitan maquereau nettoyage épave
  autre dope girl hamburger réflexion provision offense convention chapelle parcours servant toucher
  glaçon bec cadet mépris visa calmant inspiration investissement élite étiquette coach morphine
  satisfaction central interne assemblée négatif grange kit perspective révélation calibre règne
  vermine tourment cacahuète dessein jardinier normal énigme escorte pacha cygne rien loterie bosse
  papi content locataire moyenne écureuil climat ranch rancune break inscription pape chauve-souris
  fidèle comptable invasion peloton badge centime chargement esclavage identification infirmerie
  quatrième minimum dépense crapule développement enthousiasme grossesse minet mortel relais ardeur
  formalité déchet matelot pauvreté sûreté module classique pyramide stand trophée égout minou
  détention fantaisie jaloux sottise impasse pique ressort sabre tranche yacht andouille faillite
  logique sauveur continent froc peseta amigo marais aigle emplacement gentilhomme radiation
  thanksgiving raclée écurie agresseur batte durée mendiant précision tournoi augmentation
  adolescent colombe combine mat organisme vitrine détour centimètre encre périmètre inutile bouffon
  condamnation papy épicerie diagnostic pureté stupide solde ex-femme installation loto squelette
  virage appât constitution plongée compartiment opérateur hospitalité prostitution revenu
  occupation perdant négociation traumatisme trêve monument enchère jument psychologue légion
  montage renard scrupule déception fibre lueur fusion manie manuel kid latin néant toubib
  corruption delta indépendance injustice caverne acheteur sous-vêtement capital malaise créateur
  doux ignorance vaccin crotte nausée comédien gibier brave ring souper volume brûlure e-mail
  fiction astronaute gérant recours rizière script grade célébrité défunt béton commencement reflet
  violeur inverse altitude banquier office concurrent bulletin butin drogué contenu corvée
  exemplaire noble lecteur marée morsure racaille étincelle évacuation caviar rhum catégorie
  combattant arnaque compromis guise mythe tarif tueuse cape ruelle gin gâchis tiers reprise
  musulman tranchée géomètre porteur étalon dirigeant misérable délice nourrice stage seringue
  district vortex bilan boulette orphelinat préparation réflexe statut douane perche superstition
  canaille hot-dog noblesse cure manoir médium ironie sanglier campus exil imposteur potentiel
  bourgeois dégoût philosophe réfugié sexualité abîme protocole reproche amiral clôture concurrence
  microbe mouchard pli compétence librairie montant accouchement complexe conquête pavillon
  sensibilité faucon nécessité rouleau score trajectoire alternative conduit marine square vautour
  barbecue donneur permanence soutien-gorge compréhension falaise plombier guérison sot prodige
  débutant dépit truand cartouche croûte gramme mécanicien craie cruauté crève notion salutation
  veinard local raccourci signification vitamine petit-enfant rampe relax ciment franchise paroisse
  ravisseur shopping vanité atout chercheur hosto restant plantation préférence somnifère matos
  sentier urine vagabond antécédent correspondance gendre gorgée évêque capsule démarche messire
  blouse malchance bled ragot savant stock élan hangar égal admirateur alimentation cuivre
  psychologie fiançailles isolement maniaque disciple manger poisse bouchée complicité filon
  internet jumelle terminal considération gain caoutchouc carnage cire fax terrorisme kidnapping
  cocaïne flanc surf insigne paiement confirmation roulette aire devise fraude mutation coureur
  fasciste remerciement blasphème location conserve martyr ouvrage estime institut interprétation
  seuil manuscrit croisière sage syndrome armure rivage finale pieu idole rite ghetto nage plâtre
  hypocrite sang-froid trafiquant commando brin dispositif culte indic prophétie envoyé parfait
  semblable souverain embarras concession tactique petite-fille pic chimie dortoir scoop catholique
  opposition serre verrou idiotie protégé spécimen arc cochonnerie comparaison madone avortement
  consigne conspiration sorcellerie traduction état-major fa inconvénient antibiotique relève solo
  coopération cordon brune chauve recommandation préservatif cardinal case crampe trappe cinquième
  comique exigence poteau trac voisinage sortir technicien barbare chandelle junkie brigand artère
  audace collaboration reporter fondateur implant marionnette overdose statistique fléau pâtisserie
  gâchette intellectuel lavage loisir précédent pudeur bestiole ex-mari labyrinthe coût embuscade
  prudence zombie bassin déplacement projecteur ressemblance secte sida splendeur citation communion
  louis allergie bactérie coque fouille glacier liqueur norme relevé réservation traite propagande
  morveux chauffage entrailles fugitif homard pneumonie administrateur définition pépé rédacteur
  débris pignon salive soulagement extra flacon ravin antiquité coquille lever zèle immigration pion
  handicapé proverbe smoking socialisme colocataire documentaire entrepreneur famine paroi
  vieillesse apocalypse catalogue infarctus retrait rigueur teint mauviette moralité promo
  égratignure palace abandon baptême consolation vipère lignée rabbi villageois abonnement pente
  compteur coursier homosexualité interprète motivation intrigue paperasse semence parachute préjugé
  titi alentour distribution loser planning bandage compatriote piment suédois abus ancre athlète
  bougre fournisseur nul partisan paupière pourcentage rival bossu sainteté tempérament dot rechange
  allusion faille fossé métaphore parlement performance cambrioleur bond hormone notaire sabotage
  sélection trauma ulcère yuan agonie conservatoire escadron aliment cathédrale enjeu mutant
  utilisation once projection amertume demi gringo immatriculation sondage thune clarté coffre-fort
  trip intrusion recrue couché emballage façade gouvernante informatique ranger tuteur complication
  consultation courtoisie discrétion grands-parents mécanisme pinceau pourri téton canot impulsion
  injure maquette porte-bonheur broche fragment annuaire éthique chômeur collaborateur intendant
  admiration ballade filtre offrande suture violation israélien songe bunker réduction résolution
  bacon contexte coulisse festin grimace sentinelle sniper calomnie passerelle antidote
  transformation transaction abbé complet concitoyen envoi gendarmerie livreur canyon connexion
  nostalgie proviseur charlatan fessée intermédiaire bouillie hygiène traducteur chaton hypocrisie
  élu nounou vagin chalet curieux rame comptabilité conception lésion tonneau pioche pourriture
  intrus commerçant sanctuaire taxe éclairage équipier bridge cache diversion prélèvement anguille
  caissier compositeur firme obsèques gelée religieux amusement communiqué communisme intestin
  résurrection bien-être tampon utilité cobaye comprimé enseignement mention présidence sierra
  aquarium dégoûtant moniteur virginité autrichien exploitation fédéral greffe imitation shabbat
  spectre voyant cobra humilité obéissance rappel reproduction crête gestion moelle nouveauté
  ingrédient maîtrise station-service coéquipier croisade divertissement globe passe-temps pionnier
  taro vilain camping devant citerne provocation républicain anarchie itinéraire cornichon lâcheté
  procédé taudis élégance croissance délinquant ego fugue raisonnement sérum informateur pulsion
  blaireau liston biologie lingerie méchanceté ordinaire virée alcoolique basque clodo pare-brise
  boucherie silhouette vingtaine intégrité semelle supposition humidité suspense bohémien cale
  fleuriste architecture doctorat fabrication flux traiteur vérification adoption cannibale décret
  enquêteur suspension kiosque rapide doc lancer pèlerin strip-tease baratin contribution dévouement
  embarquement minorité schéma vendu initiale inventaire boulangerie employeur pacificateur puissant
  cavale laissez-passer aspiration composition proximité rigolo révision au-delà confrère
  distraction loup-garou must préfecture anomalie braguette délégué pantin étendue consul infraction
  moutarde opium résumé abbaye enseignant microscope fente licenciement sédatif vétérinaire
  arrogance atrocité pupille évaluation hutte pancarte plouc rentrée sphère string maintenance
  outrage photocopie plongeur assise clientèle clochard accessoire ascension axis fainéant porter
  répit dictature frayeur orientation procès-verbal total ecstasy fumeur martini sauna bise chaperon
  consulat doublure gouffre vétéran brèche protecteur bûcher entrain pilier torse traversée costard
  excitation guichet procession tequila bonus zèbre étrange infanterie maçon tribord cocu combustion
  dentelle mare matériau archer expo halte marijuana milice patin sincérité supplice entier final
  set tirage trouillard amendement diplomate martyre mécanique perquisition amnésie anesthésie
  défenseur dérangement partage retenue bide dedans labeur obsédé provenance scout actionnaire
  contrebande mi-chemin sceau extra-terrestre pharmacien voyeur consommation handicap adultère
  caractéristique harcèlement insomnie république simulation démocrate hippie rogne transition
  acompte cachot excursion exposé extase fabricant immortalité morue punch terrien thérapeute tract
  trompe éclaireur emprunt probabilité bourgeoisie contremaître radiateur restau charogne
  envahisseur léopard obstruction piquet anatomie bobine couvre-feu dégonflé fraternité pharaon
  sculpteur stupidité barbier gêne homosexuel indifférence solitaire thorax logiciel parchemin val
  vigueur joyau revers sicilien sursis camelote enseigne indication natation protéine psychiatrie
  pôle recul timing venin lobe paragraphe séminaire adrénaline aumône ruche barbelé cinéaste
  consentement fanatique ivresse érection courroux critère estimation florin kidnappeur lycéen
  proprio interdit joker menuisier pair prémonition pétition raciste ration scorpion cœur sorcière
  niche nœud vacances épice traîneau raquette balançoire momie aimant lanterne corolle floraison
  fleuri fleurir éclos cime spirale courbe ouvert épanoui pistil pointu huit penché courbé bulbe
  feuillu ramure fourche arrondi touffu fourchu résineux triangulaire symétrique noël guirlande
  palme tropical exotique cinq cactée succulente piquant épineux hérissé piquer tue-mouches dôme
  bombé tacheté vénéneux toxique lutin lamelle foliole quatre comestible pelure cru salé sucré
  gourmandise friandise sucrerie pédoncule creux lisse mûr trognon cidre allongé bananier rondelle
  gariguette akène collerette griotte bigarreau deux clafoutis grappe rafle sarment vrille dix
  vendange pulpe demi-cercle demi-lune coupé juteux touffe plumet agrume zeste extrémité nectarine
  brugnon sillon étoilé guacamole fane crudité épouvantail fleurette foncé moussaka échalote
  condiment germe strie rayure rayé strié croûton quignon entaille grigne diagonale cuit
  croustillant mie boulanger viennoiserie feuilletage feuilleté roulé laitage portion troué six frit
  cuire frire cuisson cuisiner pepperoni chorizo salami garniture burger cheeseburger cheddar sésame
  cornet barquette bâtonnet friture féculent knack merguez charcuterie zigzag ondulé tagliatelle
  récipient enroulé soulever pilon grillé frisé trois génoise glaçage nappage cône gaufrette
  tourbillon torsade italienne glacé torsadé donut coulure tablette plaquette confiserie
  rectangulaire emballé sablé dentelé sept cupcake vermicelle paillette confetti caissette coloré
  édifice bâtisse toiture versant relief maisonnette habitation château-fort citadelle tourelle
  donjon rempart muraille créneau meurtrière médiéval princesse pont-levis douve campement bivouac
  tipi canadienne mât duvet camper campeur barnum bâche acrobate jongleur parasol ombrelle littoral
  planté baigneur îlot atoll naufragé hamac cratère lave magma coulée panache fissure fumer couler
  cracher jaillir massif arête enneigé skieur alpiniste arche licorne cumulus cumulonimbus
  gouttelette intempérie orageux nuageux pluvieux pleuvoir tomber flaque paratonnerre joyeux
  souriant lumineux briller rayonner grande-roue nacelle axe moyeu support socle armature tourner
  vasque rebord margelle gicler vœu pollution polluer cadran fronton mappemonde gratte-ciel building
  nocturne allumé passant auguste pitre maquillé haut-de-forme neiger luge androïde automate boulon
  métallique revenant linceul flotter voler effrayer boulet pompon barbu renne mage enchanteur
  tunique sceptre magique chaudron grimoire triton nageoire écaille trident chevelure buste tenir
  elfe frange débardeur ailé canine croc demoiselle diadème décolleté carrosse képi visière écusson
  menottes matraque sportif skier glisser glisse plié accroupi télésiège jockey monture mammifère
  crin museau encolure croupe équitation galoper courir monter chevaucher cravache étrier
  saltimbanque jonglage jonglerie debout jongler rattraper jouer quille monocycle super-héros
  héroïne super-héroïne justicier logo emblème masqué invertébré abdomen quadrupède poitrail
  arrière-train pelage poilu volatile plumage nager aquatique regarder butineuse dard coléoptère
  scarabée élytre carapace puceron lépidoptère azur déployé symétrie cocon chrysalide colimaçon
  limaçon mollusque gastéropode tentacule ramper bave ouvrière mandibule segment marcher fourmilière
  larve asticot dodu arachnide mygale tarentule sauterelle canin canidé carnivore truffe croquette
  chatte matou félin pelote lapereau rongeur herbivore bicolore dressé assis terrier clapier
  souriceau mulot génisse bovin ruminant mufle pis porcin groin gras auge ovin toison bouclé laineux
  bergerie biquette bique chevreau cabri caprin bouquetin barbiche barbichette poulain dada équidé
  garrot naseau rêne crinière gallinacé barbillon colvert caneton palmipède palmé rapace aigrette
  perché perchoir crochu manchot pingouin aileron écarté banquise igloo flamant échassier éventail
  ocelle parader pygargue prédateur planer éléphanteau pachyderme ivoire énorme savane girafon
  zébrure zébré tigresse tigré babine primate dromadaire camélidé oasis kangourou wallaby marsupial
  rhinocéros rhino safari daim chevreuil caribou cervidé tamia porc-épic insectivore pipistrelle
  membrane sombre renardeau goupil panda cerne ourson grizzli croco alligator caïman couleuvre
  python boa onduler amphibien batracien narine globuleux têtard poisson-ange scalaire hameçon
  cétacé rostre sauter bondir plonger cerceau baleineau cachalot évent souffler plancton harpon
  squale branchie poulpe céphalopode ventouse tourteau crustacé levé pincer écrevisse langouste
  langoustine imaginaire joujou étoffe textile circulaire électrique chevalet rosace sangle volute
  cordier laiton piston embouchure embout fût croisé boîtier bordeaux outillage arrache-clou écrou
  établi bricoleur denture denté tranchant coupant bûche sciure couper découper attache balayer
  nettoyer rembourrage rembourré accoudoir luminaire éclairer couchette plumard dormeur battant
  moulure clenche loquet fermé judas passe-partout encoche rainure cadenas trousseau sablier goulot
  transparent écoulé sanitaire cuve douchette pommeau robinetterie émail cerf-volant losange cube
  cubique un latex gonflé gonflable paquet-cadeau bolduc pentagone hexagone polygone ping-pong
  palette revêtement cordage patinage bottine patiner patineur crosse gaule pêcher attraper pendre
  suspendu moulinet fléchette empennage concentrique viser carquois corsage bustier ourlet évasé
  cintré blue-jean denim futal entrejambe godasse sneaker languette crampon capeline couvre-chef
  coiffe galurin calotte tiare bandeau royal sacoche pochette anse zip randonnée imper pardessus
  trench gabardine boutonné appareil-photo zoom optique déclencheur photographier trépied fixe
  combiné écouteur récepteur neuf raccroché ordi électronique pavé trackpad charnière éteint
  filament filetage cierge cylindre brûler gouache aquarelle pastille peindre fourniture graphite
  virole taillé taille-crayon tome reliure empilé marque-page verseur porcelaine céramique télescope
  longue-vue oculaire viseur incliné observer astronome courroie lanière autocollant sticker
  vignette caddie grillage guidon châssis rouler inox jante pare-chocs embarcation proue citadine
  capot portière enjoliveur biclou deux-roues potence cycliste rétroviseur rétro chaudière aéroplane
  fuselage carlingue hublot voilier dériveur grand-voile foc voilure poupe naviguer voguer astronef
  agricole garde-boue remorque charrue pale cockpit échelon brancard carénage carrosserie clignotant
  trottinette patinette plateforme repose-pied transatlantique étrave iceberg bouée ovni coupole
  martien téléphérique télécabine benne remontée poulie descendre pylône foncer podium canoë kayak
  pirogue pagaie aviron rameur marchepied caténaire pantographe reptile vertébré omnivore charognard
  passereau carnassier caniche labrador bouledogue teckel épagneul dalmatien lévrier husky cocker
  basset beagle saint-bernard terre-neuve yorkshire bichon pékinois siamois hamster gerbille
  chinchilla furet hase levraut raton campagnol musaraigne loir lérot castor ragondin lemming
  gerboise capybara pouliche pur-sang mustang canasson destrier percheron ânon vachette taurillon
  zébu yack yak buffle bison aurochs agnelle poulette chapon poularde oison dindonneau caille
  louveteau fennec dingo lycaon wombat opossum ornithorynque échidné lionceau panthère guépard
  jaguar puma couguar lynx ocelot serval caracal belette fouine martre hermine putois vison loutre
  zibeline moufette mangouste suricate glouton genette civette laie marcassin phacochère pécari faon
  orignal wapiti chamois isard mouflon antilope gazelle gnou impala oryx koudou okapi mammouth
  hippopotame tapir chamelle lama alpaga vigogne orang-outan bonobo mandrill capucin lémurien maki
  paresseux tatou fourmilier tamanoir pangolin coati orque marsouin narval béluga rorqual épaulard
  lamantin dugong aiglon buse épervier milan condor gypaète balbuzard crécerelle busard effraie
  grand-duc grive piaf rouge-gorge martinet alouette chardonneret bouvreuil fauvette roitelet
  bergeronnette loriot linotte serin toucan colibri oiseau-mouche palombe ramier huppe
  martin-pêcheur faisan perdrix perdreau bécasse bécassine tétras sarcelle héron cigogne ibis
  marabout pélican albatros sterne macareux pétrel autruche émeu nandou casoar oisillon pigeonneau
  vanneau ortolan anaconda crotale mamba aspic naja orvet gecko iguane varan gavial salamandre
  axolotl diplodocus tricératops vélociraptor ptérodactyle stégosaure brontosaure brachiosaure raie
  anchois hareng cabillaud colin merlu merlan églefin sole limande turbot flétan carrelet dorade
  daurade rouget mérou lotte espadon marlin barracuda murène congre esturgeon brochet sandre tanche
  gardon goujon ablette vairon silure poisson-chat poisson-clown piranha hippocampe rascasse
  roussette lamproie guppy alevin éperlan requin-marteau calamar calmar seiche oursin anémone gambas
  bernard-l'ermite krill palourde bulot bigorneau pétoncle praire ormeau nautile lombric sangsue
  ténia vermisseau termite moucheron taon mite hanneton charançon doryphore lucane bousier mante
  phasme blatte cancrelat punaise tique acarien mille-pattes scolopendre cloporte perce-oreille
  cochenille drosophile biquet broutard bouvillon bufflonne hongre haridelle bardot shetland alezan
  ourse oursonne renarde chevrette brocard daine daguet lapine ratte hérissonne éléphante zébrule
  springbok addax bongo saïga markhor guanaco onagre tarpan mastodonte smilodon mégalodon iguanodon
  ankylosaure allosaure spinosaure plésiosaure ichtyosaure mosasaure ptérosaure archéoptéryx raptor
  saurien ophidien boxer colley setter braque fox-terrier bull-terrier carlin malinois bouvier
  chow-chow levrette limier mâtin corniaud loulou samoyède shar-pei akita schnauzer chien-loup
  angora persan chartreux maine-coon octodon surmulot muscardin agouti raton-laveur mouffette
  kinkajou cougar margay quokka dasyure tamarin sapajou atèle tarsier loris aye-aye nasique
  globicéphale bélouga tourtereau oiselet cigogneau autruchon faisane paonne pintadeau coquelet
  corvidé bovidé félidé arthropode bivalve ongulé plantigrade migrateur harfang chevêche émerillon
  sansonnet bruant verdier tarin sittelle troglodyte pouillot traquet rouge-queue engoulevent
  guêpier rollier épeiche calao quetzal paradisier oiseau-lyre calopsitte kakapo gélinotte lagopède
  outarde courlis pluvier avocette huîtrier bécasseau butor foulque grèbe eider bernache tadorne
  guillemot puffin gorfou agame scinque tarente cistude terrapène constrictor anolis grenouillette
  alyte poisson-lune poisson-scie poisson-globe poisson-perroquet poisson-pierre requin-baleine
  manta rémora exocet cœlacanthe fugu tilapia panga omble brème chevesne épinoche loche koï civelle
  sprat bonite grondin saint-pierre baudroie plie merluche haddock encornet étrille
  bernard-l'hermite pagure limule anatife balane patelle bernique clam clovisse telline
  saint-jacques murex holothurie polype physalie ophiure tardigrade daphnie ténébrion cétoine carabe
  capricorne dytique gerris notonecte machaon bombyx vanesse teigne tipule tsé-tsé aoûtat morpion
  faucheux épeire tégénaire iule forficule lépisme courtilière fourmilion chrysope ascaris oxyure
  arénicole phénix griffon centaure minotaure sphinx chimère hydre kraken yéti dahu amibe faune
  harde cheptel nuisible tanière bestiau bestial couvée nichée bercail pâturage abreuvoir mangeoire
  pigeonnier vivarium terrarium haras pâtée andouiller mue ponte frai hibernation migration élevage
  éleveur dompteur dresseur zoologie pégase cerbère gargouille harpie tarasque léviathan hippogriffe
  manticore wyverne kelpie marsupilami pokémon protozoaire paramécie zooplancton frégate éphémère
  lente sphynx brouter picorer pondre animalier casse-croûte en-cas hors-d'œuvre amuse-gueule
  aromate pomelo kumquat bergamote airelle canneberge pruneau quetsche reine-claude papaye goyave
  kaki coing nèfle rhubarbe arachide cajou pécan reinette carambole courge flageolet fève soja
  blette oseille mâche cresson scarole batavia chicorée chou-rave fenouil potimarron butternut
  topinambour rutabaga panais salsifis manioc igname chanterelle pleurote romarin laurier coriandre
  aneth estragon cerfeuil origan sauge muscade girofle gingembre cumin curry curcuma safran paprika
  anis cardamome réglisse câpre raifort wasabi vinaigre béchamel béarnaise aïoli pesto pistou
  tapenade houmous harissa coulis bolognaise carbonara tzatziki tarama miche chocolatine fougasse
  bretzel bagel pita tortilla chapelure levure seigle sarrasin épeautre millet quinoa boulgour
  polenta tapioca muesli porridge coquillette cannelloni gnocchi tortellini penne tofu margarine
  yogourt roquefort cantal reblochon munster maroilles morbier beaufort tomme mimolette gouda édam
  parmesan gorgonzola mascarpone ricotta feta faisselle petit-suisse coulommiers saint-nectaire
  cancoillotte vacherin bifteck entrecôte bavette rumsteck faux-filet tournedos côtelette escalope
  rosbif gigot jarret magret confit paupiette brochette grillade jambonneau lardon chipolata
  mortadelle cervelas andouillette boudin terrine rillettes rognon gésier abats hachis nugget
  cordon-bleu carpaccio tartare quenelle saindoux surimi velouté consommé gaspacho minestrone bisque
  bouillabaisse tourte croque-monsieur panini kebab tacos burrito fajita nem sushi sashimi samoussa
  falafel tajine taboulé paella risotto cassoulet choucroute pot-au-feu blanquette bourguignon
  ragoût daube civet potée fricassée navarin goulasch chili fondue tartiflette aligot brandade
  parmentier soufflé friand vol-au-vent macédoine piperade pissaladière gougère blini tapas acra
  cracker ramen méchoui tartelette cake quatre-quarts financier religieuse millefeuille
  mille-feuille chouquette profiterole baba charlotte crumble far tiramisu cheesecake fraisier
  frangipane pancake churro bugne cannelé kouglof panettone spéculoos petit-beurre boudoir fondant
  moelleux entremets pudding marmelade cassonade mélasse praliné ganache nougatine berlingot
  calisson loukoum baklava massepain esquimau strudel paris-brest saint-honoré brunch collation
  encas casse-dalle pitance victuaille denrée vivres mangeaille amuse-bouche primeur légumineuse
  tubercule accompagnement assaisonnement farci marinade saumure chutney tabasco gribiche rémoulade
  anchoïade ravigote hollandaise fumet court-bouillon garbure chorba harira bortsch pho miso tempura
  teriyaki yakitori bento udon soba raviole cappelletti fusilli farfalle linguine rigatoni focaccia
  ciabatta bruschetta calzone antipasti burrata pecorino provolone osso-buco saltimbocca enchilada
  quesadilla nachos taco empanada ceviche chawarma gyros kefta pastilla brick naan chapati tandoori
  biryani dahl colombo rougail accra flammekueche baeckeoffe truffade croziflette gratinée axoa
  carbonade waterzoï poutine coleslaw wrap croque-madame pan-bagnat tartinade nutella mouillette
  gressin biscotin longuet pumpernickel cracotte viennoise florentin kouign-amann canelé savarin
  moka pithiviers flognarde tatin tropézienne forêt-noire nonnette craquelin bricelet langue-de-chat
  shortbread scone crumpet pavlova panacotta liégeois caillé babeurre kéfir skyr époisses livarot
  pont-l'évêque neufchâtel chaource salers laguiole fourme crottin rocamadour picodon chabichou
  saint-marcellin brocciu ossau-iraty boursin babybel appenzell stilton manchego halloumi carambar
  chamallow cachou roudoudou touron halva orangette barbe-à-papa granité sundae rouelle paleron
  macreuse aloyau chateaubriand barbaque bidoche aiguillette gras-double ris rillons grattons
  couenne coppa pancetta bresaola pastrami rosette knacki diot figatelli galantine ballottine
  crépinette fricandeau fricadelle venaison kipper rollmops poutargue scampi pomélo cédrat yuzu
  citronnelle combava physalis pitaya ramboutan mangoustan durian jujube kiwano corossol plantain
  cranberry goji arbouse cynorhodon merise muscat chasselas golden cantaloup macadamia mogette
  edamame azuki romanesco pâtisson chayotte gombo crosne cardon bette pourpier mesclun frisée
  romaine trévise sucrine cébette ciboule cive mousseron shiitaké lactaire coulemelle sarriette
  marjolaine serpolet livèche mélisse genièvre badiane carvi fenugrec sumac macis nigelle chia
  sorgho froment maïzena fécule gruau corn-flakes cornflakes granola seitan tempeh stévia édulcorant
  glucose fructose vergeoise pralin gianduja infusion cola orangeade citronnade smoothie milk-shake
  cappuccino apéritif pastis chewing-gum capucine lin pavot gélatine amidon gluten hostie croquant
  épicé délicieux mangeable croquer surgelé échine onglet rouille sureau verveine camomille hibiscus
  prunelle lupin agave cuillerée gastronomie saveur arôme régal gourmand appétissant savoureux
  succulent nourrissant fumé pané bouilli amer fade bio végétarien dévorer déguster grignoter avaler
  mâcher fourrage miellat colza orangina diabolo expresso espresso déca maté grog sangria mojito
  armagnac calvados porto saké bourbon vermouth kir mousseux crémant bourgogne beaujolais rosé
  hydromel digestif apéro eau-de-vie breuvage milkshake lassi tonic rafraîchissement boyau calorie
  lipide glucide colorant additif levain présure pectine agar-agar gélule gousse cosse dague glaive
  javelot hachette machette massue gourdin arbalète fronde lance-pierre catapulte baïonnette
  lance-flammes katana fleuret hallebarde arsenal armement guillotine échafaud napalm taser
  sarbacane nunchaku cuirassé cutter canif scalpel bistouri écharde faux faucille serpe sécateur
  cisaille tesson poinçon tenaille chalumeau coutelas couperet traquenard guet-apens engrenage
  bacille pandémie choléra leucémie covid coronavirus tétanos tuberculose lèpre variole rougeole
  paludisme malaria typhus typhoïde méningite hépatite diabète gangrène septicémie intoxication
  asthme contagion contamination commotion paralysie asphyxie étouffement noyade hypothermie
  insolation déshydratation embolie anévrisme épilepsie diphtérie poliomyélite dengue salmonelle
  botulisme scorbut cirrhose appendicite syncope convulsion anorexie addiction dépendance alcoolisme
  tabagisme toxicomanie amputation saignement empoisonnement électrocution hydrocution brasier
  braise fournaise inondation crue éboulis canicule sécheresse naufrage précipice crevasse récif
  écueil marécage grisou court-circuit radioactivité irradiation nucléaire surchauffe sinistre
  imprudence inconscience brutalité guérilla tuerie génocide rapt racket pendaison strangulation
  piraterie pillage maltraitance tyrannie fanatisme extrémisme nazisme fascisme racisme cartel pègre
  séquestration représailles braqueur malfaiteur malfrat corsaire kamikaze tortionnaire dictateur
  sociopathe pyromane incendiaire empoisonneur étrangleur égorgeur mafieux mercenaire chauffard
  forcené braconnier contrebandier hors-la-loi sadique gladiateur ninja samouraï viking rôdeur
  pillard saboteur racketteur toxine arsenic cyanure mercure amiante soude chlore ammoniac pesticide
  insecticide herbicide raticide mort-aux-rats ciguë belladone curare strychnine uranium plutonium
  cannabis amphétamine stupéfiant nicotine absinthe kérosène butane propane méthane monoxyde dioxine
  vitriol anthrax sarin chloroforme ébriété dopage alpinisme escalade parachutisme parapente
  deltaplane cascadeur acrobatie voltige funambule trapèze trapéziste spéléologie rafting canyoning
  hors-piste apnée fakir démineur torero matador casse-cou troll cyclope gorgone goule
  croque-mitaine mort-vivant maléfice dangereux fatal létal venimeux nocif risqué périlleux menaçant
  violent brutal cruel féroce agressif sanguinaire sanglant enragé redoutable acéré aiguisé affûté
  brûlant bouillant incandescent inflammable radioactif atomique corrosif contagieux infectieux
  cancérigène glissant verglacé escarpé vertigineux armé empoisonné contaminé pollué destructeur
  dévastateur maléfique diabolique démoniaque hostile imprudent téméraire ivre incurable foudroyant
  suicidaire virulent malveillant volcanique tuer assassiner blesser mordre griffer poignarder
  étrangler égorger étouffer incendier empoisonner intoxiquer électrocuter foudroyer attaquer
  agresser assommer tabasser torturer kidnapper menacer massacrer exterminer détruire écraser chuter
  déraper sombrer saigner mourir décapiter trancher transpercer contaminer infecter asphyxier
  ébouillanter braquer saboter combattre risquer droguer mutiler anéantir bagnard attaquant
  assaillant toxicomane shit héroïnomane détraqué embrasement brûlot flambée naufrageur évadé
  gangstérisme lynchage égorgement décapitation mutilation extermination persécution oppression
  cimeterre rapière tomahawk shuriken stylet surin ogive projectile plastic chevrotine lacrymogène
  piolet tranchoir électrochoc surtension foudroiement glissade glissement congère sérac maelström
  trombe mousson cyclonique asphyxiant suffocation noyé brûlé écrasement empalement perforation
  engelure gelure hypertension arythmie thrombose avc ebola listeria listériose staphylocoque
  streptocoque coqueluche scarlatine syphilis pleurésie péritonite œdème anaphylaxie malnutrition
  dénutrition inanition surdose barbiturique narcotique lsd méthamphétamine fentanyl digitale aconit
  datura colchique désherbant solvant acétone white-spirit radium polonium irradié crocodilien
  agressivité férocité sauvagerie barbarie perfide sournois mortifère nocivité toxicité dangerosité
  insalubre instable branlant explosible percutant piégé miné risque-tout échafaudage friteuse
  râteau agrafeuse compas varicelle angine bronchite entorse obésité karaté judo escrime skate
  trampoline plongeon exploration cow-boy sortilège profond lourd grimper conduire chasser poutre
  radeau catcheur lutteur prédation caféine fast-food moisissure satin arrosoir landau poussette
  tricot broderie toupie yoyo marelle figurine dînette coloriage gommette devinette charade comptine
  berceuse cache-cache origami damier sœur tata marraine filleul écolier ardoise buvard hameau
  pâtissier libraire bibliothécaire couturier mou soyeux douillet tendre aimable joli gai paisible
  poli léger tiède confortable agréable amical inoffensif câliner danser colorier écouter murmurer
  bercer embrasser caresser offrir remercier saluer aider partager bâiller épouse toilettes œuvre
  belle-mère prudent sûr vestibule palier buanderie cellier débarras dressing véranda mezzanine
  mansarde combles rez-de-chaussée cloison carrelage lino plinthe charpente gouttière lucarne
  porte-fenêtre tapisserie lambris congélateur micro-ondes cuisinière gazinière grille-pain gaufrier
  chauffe-eau thermostat électroménager litière gamelle tuyauterie plomberie fusible multiprise dvd
  sèche-serviette garde-manger garde-robe living corridor alcôve cagibi soupente âtre pare-feu
  tisonnier chenet gond persienne moustiquaire vasistas velux rambarde lavette siphon canalisation
  disjoncteur néon spot applique climatisation convecteur bouillotte couvre-lit courtepointe
  polochon futon lit-parapluie couffin rocking-chair coiffeuse desserte présentoir porte-serviettes
  porte-savon porte-parapluie range-couverts dessous-de-plat presse-purée presse-ail bain-marie
  autocuiseur sauteuse wok poêlon gril yaourtière sorbetière saucière bonbonnière huilier vinaigrier
  moutardier coupelle chope écuelle jarre canette cabas cure-dent essuie-tout sopalin aluminium
  argenterie faïence ouvre-bouteille adoucissant désodorisant détartrant lingette sparadrap
  compresse vernis mascara laque lotion pommade bigoudi lime épilateur élastique calculatrice
  bloc-notes répertoire encyclopédie atlas cd magnétoscope manette modem décodeur smartphone
  baromètre lego échiquier coffret écrin cache-pot jardinière paravent tenture chausse-pied
  extincteur brouette transat rangement wifi sous-bois clairière steppe toundra taïga brousse maquis
  garrigue lande butte vallon stalactite stalagmite archipel presqu'île péninsule lagon lagune berge
  crique golfe fjord estuaire tourbière mangrove houle écume rond-point mosquée péniche montgolfière
  épicier mathématiques olympiade infini marathon gouvernail péage explorateur diligence planeur
  dirigeable funiculaire viaduc écluse digue cosmos équateur termitière taupinière liège naturel
  goudron nylon pinard picrate binouze bibine gnôle caoua kawa lolo panaché spritz limoncello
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
  vadrouille moppe calorifère champlure doudoune catalogne prélart galetas carnotzet réduit foehn
  caquelon ramassoire ramassette brosse-à-dents chambranle feu-ouvert taque farde bic plasticine
  bébelle poupon babouche box routeur home-cinéma vidéoprojecteur aspi déboucheur bonde mitigeur
  porte-serviette tancarville pince-à-linge vide-poche œilleton chatière magnet sous-verre
  ramasse-miettes crêpière airfryer percolateur toaster kitchenette cuisinette chambrette
  salle-de-bain vivoir soupirail boîte-à-outils
