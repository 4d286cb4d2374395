# Which words can name something seen in a picture; model-labelled.
version: 1
# Every noun or adjective from this frequency up, per million words, was considered.
considered_from: 3.0
words: >-
  abat-jour abattoir abbaye abbé abeille abîme abri acacia acajou accessoire accordéon accotement
  accoutrement accroupi acier acrobate acteur adolescent adulte aérodrome aéroport affiche âgé
  agenda agent agglomération agneau agriculteur aigle aiguille ail aile aimant aisselle alarme
  album alcool algue aliment allée allongé allumé allumette alphabet aluminium amande amarre amas
  ambulance ameublement amiral amoncellement ampoule ancre âne ânesse ange angle anguille animal
  anneau annuaire anse antenne antre appareil appartement appât appontement aquarelle aquarium
  araignée arbitre arbre arbuste arc arc-en-ciel arcade arche archéologue archer archevêque
  architecte ardoise arène arête argent argenté argenterie argile arme armé armée armoire armure
  arquebuse arrondi artisan artiste ascenseur asperge aspérité asphalte aspirateur assiette assis
  assise astre astronaute atelier athlète atome attache attelage attraction attroupement aube
  auberge auréole aurore autel auto autobus autocar automate automobile autoroute autruche auvent
  avalanche avant-bras aventurier avenue averse aviateur avion avocat avoine axe azur bac bâche
  badge bagage bagnole bague baguette bahut baie baigneur baignoire bain baïonnette balai balance
  balcon baleine balle ballon ballot balustrade bambin bambou banane banc bandage bande bandeau
  bandit bannière banque banquet banquette bar baraque baraquement barbare barbe barbecue barbelé
  barbier barbu barman barque barrage barre barreau barricade barrière bascule base base-ball
  baseball basket basse bassin bassine bastion bateau bâtiment bâtisse bâton battant batte batterie
  batteur bave bébé bec bécane beige beignet béquille berceau béret berge berger bestiole bétail
  bête béton beurre bibelot biberon bible bibliothèque biche bicyclette bidon bière bifteck
  bifurcation bijou billard bille billet biscuit bison bistrot bitume blaireau blanc blanchâtre
  blanche blé blessure bleu bleuâtre bleuté blindé bloc blockhaus blond blouse blouson bobine bocal
  bœuf bois boisson boîte bol bombardier bombe bonbon bonhomme bonnet bord bordeaux bordure borgne
  borne bosquet bosse bossu botte bottine bouc bouche boucher boucherie bouchon boucle bouclé
  bouclier boudin boue bouée boueux bouffon bougie bouille bouillie bouillon boulanger boulangerie
  boule boulet boulette boulevard boulon bouquet bouquin bourdon bourg bourreau bourrelet bourse
  bouse boussole bout bouteille boutique bouton box boxe boxeur boyau bracelet braguette braise
  brancard branche bras brasier brasserie brebis brèche bretelle bride brigand brillant brin
  brindille brioche brique briquet brisé broche brochure brodé broderie bronze bronzé brosse
  brouette brouillard broussaille brousse brûlé brume brumeux brun brune bruyère bûche bûcher
  bûcheron buée buffet buis buisson bulle bungalow bureau bus buste butin butte cabane cabine
  cabinet câble caca cacahuète cachet cachot cadavre cadeau cadran cadre cafard café cafetière cage
  cageot cahier caille caillou caisse caissier cale caleçon calendrier calot cambrioleur caméra
  camion camionnette camp campagne campement camping canadienne canal canalisation canapé canard
  canari canette caniche caniveau canne canon canot cantine caoutchouc cape capitaine capot capsule
  capuchon carabine carafe caramel carapace caravane carcasse cargaison cargo carillon carnaval
  carnet carotte carpe carré carreau carrefour carrelage carriole carrosse carrosserie cartable
  carte carton cartouche cascade case caserne casier casino casque casquette cassé casse-croûte
  casserole cassette catalogue cathédrale cavalerie cavalier cave caveau caverne caviar cavité
  ceinture ceinturon cellule cendre cendrier centre cercle cercueil céréale cerf cerise cerne
  cerveau cervelle chaîne chair chaise châle chalet chambre chameau champ champagne champignon
  chandail chandelle chanteur chantier chapeau chapelet chapelle char charbon charcuterie
  chargement chargeur chariot charrette chasseur chat châtain château chaton chaudière chaudron
  chauffage chauffeur chaume chaussée chaussette chausson chaussure chauve chauve-souris chef
  chemin cheminée chemise chemisier chêne chenille chèque cheval chevalet chevalier chevelu
  chevelure chevet cheveu cheville chèvre chevreuil chien chiffon chiffre chignon chimère chiot
  chips chirurgien chocolat chope chou chouette cible cicatrice ciel cierge cigale cigare cigarette
  cil cime ciment cimetière cinéma cirage circonférence circuit circulaire cire ciré cirque ciseau
  citadelle cité citerne citron civière clairière clairon classe clé clef clignotant climatisation
  clinique clochard cloche clocher clochette cloison cloître clôture clou clown coca cocher cochon
  cocktail coco cocotte cœur coffre coffre-fort coffret coiffe coiffeur coiffure coin col colis
  collant colle collège collier colline colombe colonne coloré colosse combattant combinaison
  combiné comédien commerçant commissariat commode compartiment compote compresse compteur comptoir
  concombre condensation condiment conducteur conduit confiture conserve console constellation
  construction continent contour convoi cookie copeau coq coque coquillage coquille cor corail
  corbeau corbeille corde cordon corne cornet corniche cornichon corps corridor corsage cortège
  costard costume côte coteau côtelette coton cou couche couché couchette coude coulée couleur
  couloir coupant coupe coupé couple coupole cour courbe courbé coureur couronne courrier courroie
  coussin couteau couture couturier couvent couvercle couvert couverture crabe craie cran crâne
  crapaud crasse cratère cravate crayon créature crèche crédence crème créneau crêpe crépuscule
  crête creux crevasse crevette crin crinière crique cristal croc crochet crocodile croisé
  croisement croiseur croissant croix croquis crosse crotte croupe croûte cruche crucifix crudité
  crypte cube cuiller cuillère cuir cuirasse cuirassé cuisine cuisinier cuisse cuistot cuivre culot
  culotte curé cuvette cycliste cygne cylindre cyprès daim dalle dame danseur dauphin dé débris
  décharge déchet déchiré décolleté décombre décor décoration décoré déesse défense déguisé
  déguisement déjeuner déluge demeure demoiselle démon dent dentelle dentifrice dentiste dentition
  déployé désert dessert dessin dessinateur détective devanture diable diablesse diamant
  dictionnaire digue diligence dinde dîner diplôme disque distributeur divan divinité dock docteur
  document doigt dollar dôme donjon doré dormeur dortoir dos dossier douanier doublure douche
  doudou douille dragon drap drapeau dressé druide duchesse dune duvet dynamite eau éboulement
  écaille écarlate échafaudage échappement écharpe échelle échelon échine éclair éclairage éclairé
  école écolier écorce écran écrevisse écriture écrivain écu écume écureuil écurie écuyer édifice
  édredon église égout élan élastique électricité éléphant élève emballage emballé embarcation
  embouteillage embranchement émeraude empereur empilement empreinte encadrement enceinte encens
  enchaîné enchanteur enclos enclume encolure encorbellement encre endormi enfant enflammé engin
  enseignant enseigne ensoleillé entonnoir entrée entrepôt entrouvert enveloppe épais épaule épave
  épée éperon épi épice épicerie épicier épine épineux épingle éponge équipage équipement
  équitation éruption escabeau escalier escargot escarpement espace espadrille espion esplanade
  estomac estrade étable établi étage étagère étal étalage étalon étang étincelant étincelle
  étiquette étoffe étoile étroit étudiant étui éventail évêque évier excrément excroissance
  exorbité explosif explosion extincteur extra-terrestre extraterrestre extrémité fabrique façade
  face facteur fagot faïence faille faisceau falaise famille fané fanfare fantassin fantôme fard
  farine faucon faune fauteuil fauve fée femme fendu fenêtre fente fer ferme fermé fermeture
  fermier ferraille fesse festin feu feuillage feuille feuillet feutre fiacre fibre ficelle figue
  figure fil filament filet fille fillette filtre fiole firmament fissure flacon flambeau flamme
  flanc flanelle flaque flash flèche fleur fleuri fleuriste fleuve flic flingue flipper flocon flot
  flottant flûte foin foire foncé fontaine fonte foot football forêt forge forgeron forteresse
  fortification fosse fossé foudre fouet fougère foulard foule four fourche fourchette fourgon
  fourmi fourneau fourré fourrure fraise framboise frange frein fresque friandise frigo fringue
  frisé frite froissé fromage froment front fruit fumant fumée fumeur fumier fusée fusil fût
  gâchette gaine galaxie galère galerie galet galette galoche galon gamelle gamin gangster gant
  garage garagiste garance garçon garde gardien gare gâteau gaulois gazelle gazon géant gel gelé
  gelée gendarme gendarmerie genou gerbe gibier gilet girafe glace glacé glacier glaçon glaise
  glaive gland globe gobelet godasse godet golf golfe gomme gondole gonflé gong gorge gorille gosse
  goudron gouffre goulot gourde goûter goutte gouttelette gouttière gradin graffiti grain graine
  grand-mère grand-père grands-parents grange granit granité grappe gravier gravure gréement grêle
  grenade grenier grenouille griffe grillage grille grillé grillon grimace gris grisâtre grotte
  grue guêpe guéridon guerrier gueule guichet guidon guignol guillotine guirlande guitare
  guitariste gymnase habillement habit habitation hache haie hall halle halo hamburger hameau
  hameçon hanche hangar hareng haricot harnachement harpe haut-parleur hélice hélicoptère herbe
  héroïne héros hêtre hibou hippo hirondelle hirsute hockey homard homme hôpital horizon horizontal
  horizontale horloge horloger hot-dog hôtel hôtesse houle housse hublot huile huître humain hutte
  icône if île illumination illuminé illustration îlot immeuble impératrice imperméable incendie
  incliné index indien infirmerie infirmier infusion inondation inscription insecte insigne
  instituteur instrument intersection iris ivoire jambe jambon jardin jardinet jardinier jasmin
  jaunâtre jaune jauni jean jeep jet jetée jeton jockey jonc joue jouet journal journaliste joyau
  juge jumeau jumelle jument jungle jupe jupon jus kaki képi kiosque klaxon laboratoire labyrinthe
  lac lacet lagune laine laisse lait lambeau lame lampadaire lampe lance lande langouste langue
  lanière lanterne lapin lard larme larve laser latte laurier lavabo lavande lave légume lentille
  léopard lessive lettre levier lèvre lézard liasse librairie lierre lièvre ligament ligne lilas
  limace limonade limousine lin linge lingerie lion liquide lisière lisse lit litière livre livret
  livreur locomotive logement logis lotion lotissement louche loup loupe lucarne lueur luisant
  lumière lumineux lune lunette lustre lycée lycéenne machine mâchoire maçon magasin magazine
  magicien magnétophone maigre maille maillot main maire mairie maïs maison maisonnette maîtresse
  malle mallette maman mamie mammouth manche manchette manchot manège manivelle mannequin manoir
  manteau manuel manuscrit maquereau maquette maquillage marais marbre marchand marchandise marche
  marché marchepied mare marécage marée marié marin marine marionnette marmite marron marronnier
  marteau masque masqué massif mât matelas matelot mauve mayonnaise mécanicien mécanisme mécano
  mèche médaille médecin médicament mégot melon membre mémé mendiant menotte menthe menton menu
  menuisier mer merle mésange métal métallique mètre métro meuble meule meurtrière meute miche
  micro microbe mie miel miette militaire mime mine minéral minet mineur minou miroir missile
  mitraillette mitrailleuse mobilier moine moineau moisi moisson mollet momie monastère monnaie
  monsieur monstre mont montagnard montagne montre monture monument moquette morceau mortier morue
  mosquée motard motel moteur motif moto motte mouche mouchoir mouette mouillé moule moulin
  mousquetaire mousse moustache moustachu moustique moutarde mouton mufle mule mulet multicolore
  munition mur muraille muscle musclé museau musée musette musicien nageur nain nappe narine
  natation natte nature navette navigateur navire nef neige néon nez niche nid nœud noir noirâtre
  noisette noix nombre nombril nonne note nouille nourrisson nourriture nouveau-né noyau noyer nu
  nuage nuit numéro nuque nylon nymphe oasis objectif oblique obus océan ocre œil œillet œuf
  officier ogre ogresse oie oignon oiseau olive olivier ombre omelette omoplate ondulation ongle or
  orage orange oranger orchestre orchidée ordinateur ordure oreille oreiller orgue ornement ornière
  orteil ortie os osier ossement ouïe ouragan ours outil ouvert ouverture ouvrier ovale page
  paillasse paille paillette pain paire palace palais pâle palette palier palme palmier panache
  pancarte panier panneau panoplie pansement pantalon panthère pantin pantoufle paon papa pape
  papesse papi papier papillon papy paquebot paquet parachute parachutiste parapet parapluie
  parasol paravent parc parchemin pardessus pare-brise parfum parking paroi parquet parterre parvis
  passager passeport passerelle pastèque pastille patate pâte pâté patin patio pâtisserie pâtissier
  patte pâturage paume paupière pavé pavement pavillon paysage paysan peau pêche pêcher pêcheur
  pédale peigne peignoir peintre peinture pelage pèlerin pelle pellicule pelote pelouse peluche
  penché pendule péniche pente pépé pépin perche percussion perfusion perle perron perroquet
  perruque persienne personnage pétale pétard petit-déjeuner pétrole peuplier phalange pharaon
  phare pharmacie pharmacien phonographe phoque photo photographe photographie piaf pianiste piano
  pic pie pièce pied piège pierre piéton pieu pigeon pigment pignon pile pilier pilote pilule
  piment pin pince pinceau pingouin pioche pion pipe piquant pique pique-nique piquet piqûre pirate
  piscine piste pistolet piton pizza placard plafond plage plaie plaine planche plancher planète
  plant plantation plante plaque plastique plat platane plate-forme plateau plâtre pli plié plissé
  plomb plombier plongeur pluie plumard plume pneu poche pochette poêle poignard poignée poignet
  poil poilu poing point pointe pointu poire pois poison poisson poitrine poivre police policier
  pollution pomme pommette pommier pompe pompier pompiste pont porc porcelaine porche port portable
  portail porte porte-monnaie portefeuille portière portion portrait poste poster pot potage
  potager poteau potence potion pou poubelle pouce poudre poulain poule poulet poumon poupée
  pourpre poussière poussiéreux poussin poutre prairie pré prêtre prêtresse prince princesse prise
  prisme prison prisonnier professeur profil projecteur promeneur prospectus protubérance proue
  prune prunelle puce puits pull pull-over punaise punk pupille pupitre purée puzzle pyjama
  pyramide quai quartier queue quille rabbin racine radar radeau radiateur radio ragoût raie rail
  raisin rame rameau rampe ranch rangement rasoir rat raton ravin rayé rayon rayure réacteur rebord
  réchaud récolte rectangle rectangulaire réfectoire reflet réfrigérateur refuge règle reine relief
  religieuse remorque rempart renard rêne renflement repas requin réservoir résine ressort
  restaurant rétroviseur réveil réverbère revêtement revolver rez-de-chaussée rhubarbe ride ridé
  rideau rigole ring rivage rive rivière riz rizière robe robinet robot roc roche rocher rocheux
  roi romain roman ronce rond ronde rondelle rondin rose rosé roseau rosée rosier rossignol rôti
  roue rouge rougeâtre rouille rouleau roulette roulotte rouquin route routier roux ruban rubis
  ruche rue ruelle rugueux ruine ruisseau sable sabot sabre sac sachet sacoche salade salé saleté
  salle salon salopette sanctuaire sandale sandwich sang sanglier sapin sardine sarment satellite
  satin satyre sauce saucisse saucisson saule saumon savant savon scanner sceau scène schéma scie
  scientifique scintillant sciure scooter scorpion scotch scout sculpté sculpteur sculpture seau
  segment seigneur sein sel selle semelle sentier sentinelle seringue serpent serpillière serre
  serrure servante serveur serviette serviteur shérif short siamois siège sifflet signalisation
  signature silhouette sillage sillon singe sinueux sirène sirop ski slip smoking socle soda sofa
  soie sol soldat soleil sombre sommet sommier sonnette sorcier soubassement souche soucoupe
  soufflet soulier soupe source sourcil souriant sourire souris sous-bois sous-marin sous-sol
  sous-vêtement soutane souterrain soutien-gorge spaghetti spectateur spectre sphère spirale sport
  sportif square squelette stade stand station station-service statue steak steppe store stylo
  sucre sucrerie sueur suie sultan supermarché support survêtement suspendu symbole synagogue
  t-shirt tabac table tableau tablette tablier tabouret tache taille taillé tailleur taillis talon
  talus tambour tampon tanière tank tapis tapisserie tarte tartine tas tasse tatouage taupe taureau
  taverne taxi tee-shirt tégument télé téléphone télévision tempe tempête temple templier tennis
  tente tenture tenue terrain terrasse terre terrier tête téton texte thé théâtre thermomètre thon
  ticket tige tigre tigresse tilleul timbre tireur tiroir tisane tissu toast toile toilette toison
  toit toiture tôle tomate tombe tombeau tonneau toque torche torchon tordu tornade torpille
  torrent torse tortue touche touffe tour tourbillon touriste tournevis toutou trace tracteur train
  traîneau trait tram tramway tranchant tranche tranchée transistor translucide transparent trappe
  trèfle trésor tresse triangle triangulaire tribunal tribune tricolore tricot trompe trompette
  tronc trône trophée trottoir trou troué troupeau trousse trousseau truffe truite tube tuile
  tunique tunnel turban tuyau uniforme université urne usine ustensile vache vagabond vague
  vaisseau vaisselle valet valise vallée vallon vampire van vanne vapeur vareuse vase vautour veau
  végétal végétation véhicule veilleuse veine vélo velours velu vendeur vent ventilation ventre ver
  véranda verdâtre verdure verger vermeil vernis verre verrière verrou versant vert vertical
  verticale veste vestiaire vestibule veston vêtement vétérinaire viande vieillard vigne villa
  village villageois ville vin vinaigre violet violette violon violoncelle vipère virage vis visage
  visière vitrail vitre vitré vitrine voie voile voilé voilier voiture volaille volant volcan volet
  voleur volute voûte voûté voyageur wagon whisky yacht yaourt yeux zèbre zinc zombie zoo
# Rarer words with these endings are ideas, not things.
abstract_endings: tion sion isme ité ance ence itude esse ment logie
