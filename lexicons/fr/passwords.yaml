# French passwords with their word families and unrelated look-alikes; model-labelled.
version: 1
passwords:
  mer:
    family: >-
      marin marine maritime marée marinier marinière amerrir amerrissage outremer outre-mer
      sous-marin sous-marinier marina mareyeur marémoteur ultramarin aigue-marine raz-de-marée
    unrelated: merle merci mercredi merveille mère maire merlan merguez mercure amer mari marron
  fleur:
    family: >-
      fleurir fleuri fleuriste fleurette floral flore floraison florissant floralies fleuron fleurer
      fleurissement refleurir défleurir florifère florilège efflorescence inflorescence chou-fleur
    unrelated: fleuve flair flot
  dent:
    family: >-
      dentiste dentaire dentier dentifrice dentition denture denté dentelé denteler dentelure
      dentelle dental dentine dentisterie édenté édenter trident cure-dent orthodontiste orthodontie
      chiendent
    unrelated: accident président prudent dense danse identité incident
  terre:
    family: >-
      terrain terrestre terrien terrier terreau terrasse terrasser terrassement terrassier terreux
      terroir territoire territorial terrer enterrer enterrement déterrer atterrir atterrissage
      souterrain extraterrestre parterre terre-plein terril
    unrelated: terreur terrible terrifier terroriste terme terne taire tonnerre
  chaise:
    family: chaisier chaire
    unrelated: chaîne chair fraise chaleur
  clé:
    family: clef porte-clés porte-clé porte-clefs mot-clé
    unrelated: clémentine clément client éclair
  chat:
    family: chatte chaton chatière chatterie chat-huant poisson-chat
    unrelated: château châtaigne châtain châtiment achat chatouille chapeau chas
  port:
    family: portuaire aéroport aéroportuaire héliport avant-port spatioport
    unrelated: portrait porc pore porte porter portion portugais sport portable porto
  marteau:
    family: marteler martèlement martelage marteleur marteau-piqueur requin-marteau
    unrelated: martien martyr martre manteau mardi martial
  soleil:
    family: >-
      solaire ensoleillé ensoleiller ensoleillement insolation parasol tournesol solarium solstice
      pare-soleil
    unrelated: sol sole soldat solide solitaire sommeil solde
  lune:
    family: lunaire lunaison lunatique alunir alunissage demi-lune luné lunule
    unrelated: lutin luge lumière
  étoile:
    family: étoilé étoiler stellaire constellation consteller interstellaire
    unrelated: toile étole étoffe toilette
  nuage:
    family: nuageux nuée nue ennuager
    unrelated: nuit nuque nage nu
  pluie:
    family: >-
      pleuvoir pluvieux parapluie pluvial pluviomètre pluviométrie pluviosité pleuviner pleuvoter
    unrelated: plume pluriel puits pleurer
  neige:
    family: >-
      neiger neigeux enneigé enneiger enneigement déneiger déneigement chasse-neige perce-neige
      motoneige névé
    unrelated: beige nager
  vent:
    family: >-
      venter venteux ventilateur ventiler ventilation éventail éventer paravent coupe-vent
      contrevent
    unrelated: vente vendre ventre aventure inventer couvent vendredi
  orage:
    family: orageux
    unrelated: orange oral rage oracle courage
  glace:
    family: >-
      glaçon glacer glacé glacier glacial glacière glaciaire glaciation glaçage glaçant déglacer
      verglas verglacé brise-glace essuie-glace glaciologue
    unrelated: gland glaise glaïeul place
  feu:
    family: pare-feu coupe-feu couvre-feu cessez-le-feu pot-au-feu foyer
    unrelated: feuille feutre feuilleton
  eau:
    family: aquatique aquarium aqueux aqueduc aquarelle aquagym aquaculture chauffe-eau eau-de-vie
    unrelated: seau peau haut os
  sable:
    family: >-
      sableux sablier sablé sabler sablage sablière sablonneux ensabler ensablement désensabler
    unrelated: sabre sabot table
  pierre:
    family: pierreux pierreries pierraille pierrier empierrer épierrer lance-pierre pétrifier
    unrelated: pirate lierre prière
  montagne:
    family: mont montagnard montagneux monticule passe-montagne
    unrelated: montre monstre montrer
  volcan:
    family: volcanique volcanisme volcanologue volcanologie vulcanologue vulcanologie
    unrelated: vol voler volant volet
  île:
    family: îlot îlien insulaire insularité presqu'île péninsule
    unrelated: pile ville illusion
  forêt:
    family: forestier déforestation reforestation
    unrelated: foret forer forain forge fort
  rivière:
    family: rive riverain rivage
    unrelated: rivet civière rire
  plage:
    family: plagiste
    unrelated: plagiat plaie page plafond
  désert:
    family: désertique déserter déserteur désertion désertification
    unrelated: dessert désir désordre
  jardin:
    family: jardiner jardinier jardinière jardinage jardinet jardinerie
    unrelated: jarre jargon jarret
  arbre:
    family: >-
      arbuste arbrisseau arboré arboricole arboriculture arboriculteur arborescence arborescent
      arboretum
    unrelated: arbitre marbre arbalète
  feuille:
    family: >-
      feuillage feuillu feuillet feuilleter feuilleté feuilleton feuillée feuillaison effeuiller
      portefeuille millefeuille mille-feuille chèvrefeuille foliaire
    unrelated: feu feutre fouille
  branche:
    family: branchage branchu branchette embranchement ébrancher brancher débrancher branchement
    unrelated: branchie brancard blanche
  herbe:
    family: >-
      herbeux herbu herbier herbage herbacé herbivore herbicide herboriste herboristerie herboriser
      désherber désherbant désherbage
    unrelated: gerbe herse verbe
  racine:
    family: enraciner enracinement déraciner déracinement racinaire radicelle
    unrelated: raconter racler raisin
  bois:
    family: >-
      boisé boiser boiserie boisement déboiser déboisement reboiser reboisement sous-bois hautbois
      bosquet
    unrelated: boisson boire boîte framboise
  champignon:
    family: champignonnière champignonniste
    unrelated: champion championnat chignon shampoing
  rose:
    family: rosier roseraie rosé rosâtre rosir rosace rosette rosacée
    unrelated: roseau rosée arroser morose rosbif
  sapin:
    family: sapinière sapinette
    unrelated: sapeur saphir lapin
  paille:
    family: >-
      paillasse paillasson paillis pailler paillage paillote paillette empailler empailleur
      rempailler rempailleur
    unrelated: pagaille caille paire
  cheval:
    family: >-
      chevalier chevalerie chevaleresque chevalin chevaucher chevauchée chevauchement chevalet
      cavalier cavalerie cavalcade cheval-vapeur
    unrelated: cheveu cheville chevet chèvre
  chien:
    family: chienne chiot chenil canin canine canidé chien-loup chiendent
    unrelated: chiffre chinois chenille
  loup:
    family: louve louveteau louvetier loup-garou chien-loup
    unrelated: loupe louper louche chaloupe
  lion:
    family: lionne lionceau léonin
    unrelated: million lien liane
  ours:
    family: ourse ourson nounours
    unrelated: ourlet course bourse
  lapin:
    family: lapine lapereau lapinière lapiner
    unrelated: laper sapin lapsus
  souris:
    family: souriceau souricière chauve-souris
    unrelated: sourire sourcil sourd source
  vache:
    family: vacher vachette vacherie vacherin
    unrelated: vacances vacarme
  cochon:
    family: cochonnet cochonnerie cochonner cochonnaille
    unrelated: cocher cocon coche
  mouton:
    family: moutonner moutonneux moutonnier moutonnement saute-mouton
    unrelated: moutarde bouton mouette
  chèvre:
    family: chevreau chevrette chevrier chevreuil chevroter chevrotant chèvrefeuille caprin cabri
    unrelated: cheveu cheval lèvre
  poule:
    family: poulet poulette poulailler poularde poussin
    unrelated: poulie poulpe poulain ampoule pouls
  canard:
    family: cane caneton canarder
    unrelated: canal canari canapé canne canon
  oiseau:
    family: oisillon oiselet oiseleur oiselier oisellerie oiseau-mouche
    unrelated: oisif oiseux roseau oseille
  poisson:
    family: poissonnier poissonnerie poissonneux empoissonner poisson-chat pisciculture piscicole
    unrelated: poison poisse poisseux pois boisson
  baleine:
    family: baleineau baleinier baleinière
    unrelated: balai balade haleine balle
  serpent:
    family: serpenter serpentin serpentine
    unrelated: serpe serpillière serment sergent
  mouche:
    family: moucheron moucheté moucheter tue-mouche bateau-mouche oiseau-mouche chasse-mouches
    unrelated: mouchoir moucher moufle louche
  fourmi:
    family: fourmilière fourmilier fourmiller fourmillement fourmilion formique
    unrelated: four fourchette fournir fourrure formidable
  abeille:
    family: apiculteur apiculture apicole
    unrelated: abbaye corbeille oreille
  papillon:
    family: papillonner papillonnant papillote papilloter
    unrelated: papier papille papi pavillon
  araignée:
    family: arachnide arachnéen arachnophobie arachnophobe
    unrelated: arachide raie saignée
  éléphant:
    family: éléphanteau éléphantesque
    unrelated: élégant élément enfant
  singe:
    family: singer singerie simiesque
    unrelated: singulier signe linge
  tigre:
    family: tigresse tigré
    unrelated: tige titre
  renard:
    family: renarde renardeau renardière
    unrelated: renne retard regard
  âne:
    family: ânesse ânon ânerie ânier ânonner
    unrelated: année ananas anneau âme
  escargot:
    family: escargotière
    unrelated: escalier escarpin cargo
  grenouille:
    family: grenouillère homme-grenouille
    unrelated: grenier grenade nouille
  dragon:
    family: dragonne
    unrelated: dragée drague drap
  plume:
    family: plumage plumeau plumer plumier plumet déplumer remplumer emplumé porte-plume
    unrelated: pluie plomb enclume
  aile:
    family: ailé aileron ailette ailier
    unrelated: ail ailleurs aigle
  nid:
    family: nicher nichée nichoir nidifier nidification dénicher niche
    unrelated: nickel nier nièce
  œuf:
    family: ovale ovule ovipare ovoïde ovaire
    unrelated: bœuf neuf œil œuvre
  corne:
    family: >-
      cornu cornet corner écorner encorner licorne biscornu bicorne tricorne cornemuse capricorne
      racornir
    unrelated: corneille corniche corbeau
  coquille:
    family: coque coquillage coquillette coquetier
    unrelated: coquin coquelicot coquet coq
  main:
    family: >-
      manuel manette manier maniable maniement manipuler manipulation manucure manuscrit menotte
      main-d'œuvre essuie-mains baisemain sous-main mainmise manœuvre
    unrelated: maint demain humain mairie
  pied:
    family: >-
      piéton piétiner piétinement piétonnier piédestal trépied marchepied cale-pied chausse-pied
      croche-pied casse-pieds contre-pied pédestre pédale pédicure bipède quadrupède
    unrelated: pie piège pièce pieu pierre
  tête:
    family: >-
      têtu entêté entêter entêtement têtard en-tête casse-tête serre-tête appuie-tête tête-à-tête
      étêter
    unrelated: téter tétine tétanos tempête
  œil:
    family: yeux œillade œillère œillet œilleton oculaire oculiste trompe-l'œil
    unrelated: œuf œuvre orteil
  oreille:
    family: oreiller oreillette oreillons oreillard perce-oreille auriculaire
    unrelated: orteil oseille orée
  nez:
    family: nasal naseau nasiller nasillard narine cache-nez pince-nez
    unrelated: net naître neige
  bouche:
    family: bouchée buccal embouchure emboucher bouche-à-bouche amuse-bouche
    unrelated: boucherie boucle bûche
  langue:
    family: >-
      langage languette linguiste linguistique bilingue bilinguisme trilingue multilingue lingual
    unrelated: langouste langueur languir lange
  cheveu:
    family: chevelu chevelure échevelé sèche-cheveux capillaire
    unrelated: cheval cheville chevet chèvre
  barbe:
    family: barbu barbier barbiche barbichette barbant barber imberbe barbelé
    unrelated: barbare barbecue barboter rhubarbe
  bras:
    family: brassard brassée brasse brassière embrasser embrassade avant-bras bracelet
    unrelated: brasier brasserie braise embraser
  doigt:
    family: doigté doigtier digital rince-doigts
    unrelated: devoir droit doyen
  cœur:
    family: >-
      écœurer écœurant écœurement cordial cardiaque cardiologue contrecœur crève-cœur accroche-cœur
      haut-le-cœur
    unrelated: chœur sœur cour
  os:
    family: osseux ossature ossements osselet ossuaire ossifier désosser
    unrelated: oser osier oscar otage
  dos:
    family: dossier dossard dorsal adosser endosser dos-d'âne
    unrelated: dose doser dodo
  peau:
    family: pelure peler pelage peaufiner peausserie dépiauter
    unrelated: pot chapeau drapeau pelle
  ventre:
    family: ventru ventral ventriloque ventrée ventripotent éventrer bas-ventre ventricule
    unrelated: vent vente vendre ventouse
  pain:
    family: paner pané panure gagne-pain grille-pain
    unrelated: pin peine peindre panne
  lait:
    family: >-
      laitier laiterie laitage laiteux allaiter allaitement lacté lactose lactation lactique
      petit-lait
    unrelated: laid laine laiton laisse
  beurre:
    family: beurrer beurré beurrier babeurre petit-beurre
    unrelated: beugler leurre bourrer
  fromage:
    family: fromager fromagerie
    unrelated: froment dommage front
  sucre:
    family: sucrer sucré sucrier sucrerie sucrette
    unrelated: sucer sucette succès
  sel:
    family: saler salé salière salaison salin saline salinité salant dessaler saumure
    unrelated: selle sale salle seul selon
  miel:
    family: mielleux miellat mellifère emmieller
    unrelated: miette mie ciel
  chocolat:
    family: chocolaté chocolatier chocolaterie chocolatine
    unrelated: choc choquer chorale
  café:
    family: cafetière cafetier caféine caféier cafétéria décaféiné déca cybercafé
    unrelated: cafard cafouiller
  thé:
    family: théière théine théier
    unrelated: théâtre thème théorie thermomètre
  soupe:
    family: soupière souper
    unrelated: soupir soupape soupçon souple
  crêpe:
    family: crêperie crêpier crêpière
    unrelated: crépuscule crépiter crête
  pomme:
    family: pommier pommeraie pommeau pommette pommé
    unrelated: pompe pompier paume
  poire:
    family: poirier poiré
    unrelated: poireau poivre poitrine
  orange:
    family: oranger orangé orangeade orangeraie orangerie orangette
    unrelated: orage orang-outan ange ranger
  citron:
    family: citronnier citronnade citronné citronnelle citrique presse-citron
    unrelated: cité citerne citoyen
  banane:
    family: bananier bananeraie
    unrelated: banal banc bandit
  fraise:
    family: fraisier fraiseraie
    unrelated: frais fraîcheur braise
  cerise:
    family: cerisier cerisaie
    unrelated: cerf cercle crise
  noix:
    family: noyer noisette noisetier casse-noix casse-noisette
    unrelated: noir noyade
  olive:
    family: olivier oliveraie olivaie olivâtre olivette
    unrelated: olympique ogive
  riz:
    family: rizière riziculture riziculteur risotto
    unrelated: rire ride rideau
  farine:
    family: fariner farineux enfariner enfariné
    unrelated: farce farouche narine
  huile:
    family: huiler huileux huilier huilerie huilage oléagineux
    unrelated: huit huître huissier tuile
  vin:
    family: >-
      vigne vigneron vignoble vinaigre vinaigrette vinicole vineux vinasse vinification viticole
      viticulteur aviné pot-de-vin
    unrelated: vingt vain vaincre devin vinyle
  carotte:
    family: carotène carotter
    unrelated: carreau carrosse calotte
  salade:
    family: saladier
    unrelated: sale salle salaire malade
  maison:
    family: maisonnette maisonnée
    unrelated: maïs saison raison moisson
  porte:
    family: portail portier portière portillon portique porte-fenêtre porte-à-porte
    unrelated: portrait portion porc portugais
  fenêtre:
    family: porte-fenêtre défenestrer défenestration
    unrelated: fenouil fente fennec
  mur:
    family: muraille muret murette mural murer emmurer
    unrelated: mûr mûre mûrir murmure murène
  toit:
    family: toiture
    unrelated: toile toilette toison
  escalier:
    family: escalator
    unrelated: escalope escargot escabeau
  cuisine:
    family: cuisiner cuisinier cuisinière cuisiniste cuistot cuire cuisson culinaire arrière-cuisine
    unrelated: cuisse cuir cuivre cousine
  table:
    family: tablée tablette tableau attabler tablier
    unrelated: étable stable tabac tabouret
  lit:
    family: literie aliter alité alitement litière couvre-lit canapé-lit wagon-lit
    unrelated: litre lire littérature litige
  lampe:
    family: lampadaire lampion lampiste
    unrelated: lamper lambeau rampe
  miroir:
    family: miroiter miroitement miroitier mirer
    unrelated: tiroir mirabelle
  tapis:
    family: tapisser tapisserie tapissier
    unrelated: tapir taper tapage
  four:
    family: fourneau fournée fournaise fournil enfourner défourner
    unrelated: fourmi fourchette fournir fourrure fourgon
  balai:
    family: balayer balayette balayeur balayage balai-brosse
    unrelated: ballet balade baleine balance
  savon:
    family: savonner savonnette savonneux savonnerie savonnage porte-savon
    unrelated: savoir savant savane saveur
  bain:
    family: baigner baignoire baignade baigneur balnéaire bain-marie
    unrelated: baie bail banc
  brosse:
    family: brosser brossage brosserie balai-brosse
    unrelated: broche brousse bosse
  bouteille:
    family: embouteiller embouteillage ouvre-bouteille porte-bouteilles
    unrelated: bouton boutique bouture
  verre:
    family: verrier verrerie verrière verroterie sous-verre
    unrelated: ver vert vers verrou verrue verser
  couteau:
    family: coutelas coutelier coutellerie porte-couteau
    unrelated: couture coût coteau coutume
  fourchette:
    family: fourche fourchu fourchée enfourcher fourcher
    unrelated: four fourmi fourrure
  cuillère:
    family: cuiller cuillerée
    unrelated: cuir cuisse cueillir
  boîte:
    family: boîtier emboîter emboîtement déboîter déboîtement ouvre-boîte
    unrelated: boiter boiteux bois boire
  sac:
    family: sachet sacoche ensacher besace havresac
    unrelated: sacre sacré sacrifice saccade
  bougie:
    family: bougeoir
    unrelated: bouger bougon bouge
  horloge:
    family: horloger horlogerie
    unrelated: loge horreur horizon
  corde:
    family: cordon cordelette cordage cordée cordeau cordelière cordier encorder
    unrelated: cordial corbeau corps
  fil:
    family: >-
      filer filet ficelle filament filature fileur filaire filiforme filin enfiler effiler
      effilocher faufiler défiler
    unrelated: fille film filtre filleul
  aiguille:
    family: >-
      aiguillon aiguillonner aiguiller aiguillage aiguilleur aiguillée aiguillette aigu aiguiser
    unrelated: aigle anguille aigre
  clou:
    family: clouer clouter clouté déclouer reclouer cloutier arrache-clou
    unrelated: clown cloche cloison
  échelle:
    family: échelon échelonner échelonnement
    unrelated: échec écharpe échalote
  roue:
    family: rouage rouet roulette rouler rouleau roulement roulotte deux-roues
    unrelated: roux rouge rouille route
  chaîne:
    family: chaînon chaînette enchaîner enchaînement déchaîner déchaînement
    unrelated: chêne chaise prochain
  fer:
    family: >-
      ferraille ferrailleur ferrer ferreux ferrure ferronnerie ferronnier ferré ferroviaire
      ferrugineux fer-blanc maréchal-ferrant
    unrelated: ferme fermer féroce fertile enfer faire
  or:
    family: doré dorer dorure doreur redorer orfèvre orfèvrerie aurifère orpailleur
    unrelated: orage oreille ordre orange dormir
  argent:
    family: argenté argenter argenterie argentier argentique argentifère désargenté
    unrelated: argile agent argot urgent
  papier:
    family: paperasse paperasserie papeterie papetier papyrus coupe-papier presse-papiers
    unrelated: papa pape papillon papi
  carton:
    family: cartonner cartonné cartonnage cartonnerie carton-pâte
    unrelated: cartilage carotte
  livre:
    family: livret livresque libraire librairie
    unrelated: livrer livraison livreur libre lièvre délivrer
  crayon:
    family: crayonner crayonnage taille-crayon porte-crayon
    unrelated: rayon crainte crâne
  école:
    family: écolier scolaire scolarité scolariser scolarisation déscolariser périscolaire auto-école
    unrelated: écologie colle économie écorce
  lettre:
    family: >-
      lettré illettré illettrisme lettrine lettrage littéral littéraire littérature pèse-lettre
    unrelated: laitue litre lèvre
  carte:
    family: >-
      cartable cartographe cartographie cartographier cartomancie cartomancien encart porte-cartes
    unrelated: cartilage écarter quart carpe
  journal:
    family: journaliste journalisme journalistique journalier jour journée
    unrelated: joue joueur joug
  timbre:
    family: timbrer timbré timbrage timbre-poste
    unrelated: timide timbale
  colle:
    family: >-
      coller collant collage colleur décoller décollement recoller encoller autocollant incollable
    unrelated: col collier colline collège collection colère
  peinture:
    family: peindre peintre repeindre peinturlurer dépeindre pictural
    unrelated: peine peigne pointure ceinture
  musique:
    family: musical musicien musicalité musicologue musicologie music-hall musiquette
    unrelated: muscle museau muscade
  piano:
    family: pianiste pianoter pianistique
    unrelated: piaf piailler
  guitare:
    family: guitariste
    unrelated: guichet guirlande guide
  tambour:
    family: tambourin tambouriner tambourinage tambour-major
    unrelated: tambouille tampon tabouret
  flûte:
    family: flûtiste flûté flûtiau
    unrelated: flux fluide flotte
  cloche:
    family: clocher clochette clocheton
    unrelated: clochard cloque cloison
  danse:
    family: danser danseur dansant dancing contredanse
    unrelated: dense densité dent
  chanson:
    family: chant chanter chanteur chantonner chansonnette chansonnier cantatrice cantique
    unrelated: champ chantier chance chantilly
  théâtre:
    family: théâtral théâtraliser théâtralité amphithéâtre café-théâtre
    unrelated: thé théière théorie
  cinéma:
    family: ciné cinéaste cinéphile cinémathèque cinématographe cinématographique ciné-club
    unrelated: cinq cime cintre
  cirque:
    family: circassien
    unrelated: cire cirage crique
  masque:
    family: masquer masqué démasquer mascarade
    unrelated: masse massue casque
  photo:
    family: >-
      photographie photographe photographier photographique photogénique photocopie photocopier
      photocopieuse photomontage roman-photo
    unrelated: phoque poteau
  téléphone:
    family: téléphoner téléphonique téléphonie téléphoniste radiotéléphone
  ballon:
    family: balle ballonner ballonné ballonnement ballonnet
    unrelated: ballet bal balai vallon
  poupée:
    family: poupon pouponner pouponnière poupin
    unrelated: poupe poulet
  jouet:
    family: jouer jeu joueur joujou rejouer jouable
    unrelated: joue jour fouet
  ski:
    family: skier skieur skiable téléski après-ski monoski
    unrelated: skipper sketch
  vélo:
    family: vélodrome vélomoteur vélocipède
    unrelated: velours velu voile
  voiture:
    family: voiturette voiturier covoiturage covoiturer
    unrelated: voir voile voisin toiture
  camion:
    family: camionnette camionneur camionnage camion-citerne
    unrelated: camisole caméra camomille
  bateau:
    family: batelier batellerie bateau-mouche
    unrelated: bataille bâton battre gâteau
  avion:
    family: aviation aviateur hydravion porte-avions avionneur avionique
    unrelated: avis aviron avide avoine
  route:
    family: routier autoroute autoroutier routard dérouter déroute routage routeur
    unrelated: roue roux croûte
  pont:
    family: ponton pontonnier entrepont pont-levis apponter appontement
    unrelated: ponte pondre poney ponctuel
  rue:
    family: ruelle grand-rue
    unrelated: ruer ruade ruche ruine ruisseau
  village:
    family: villageois ville villa
    unrelated: vilain sillage vil
  château:
    family: châtelain châtelet castel
    unrelated: chat chaton châtaigne châtiment chapeau
  prison:
    family: prisonnier emprisonner emprisonnement
    unrelated: prisme poison
  hôpital:
    family: hospitalier hospitaliser hospitalisation hospice hospitalité
    unrelated: hop capital
  ferme:
    family: fermier fermette fermage
    unrelated: fermer fermeture fer ferment enfermer
  moulin:
    family: moudre mouliner moulinet moulinette mouture meunier meule
    unrelated: moule mouler mouiller
  roi:
    family: reine royal royaume royauté royaliste royalisme roitelet vice-roi régicide
    unrelated: roc rôti paroi
  prince:
    family: princesse princier principauté
    unrelated: pince province printemps
  couronne:
    family: couronner couronnement découronner
    unrelated: courir courant courroie courage
  pirate:
    family: pirater piraterie piratage
    unrelated: pire pirouette pirogue piranha
  sorcière:
    family: sorcier sorcellerie ensorceler ensorcellement ensorceleur sort sortilège
    unrelated: sortir sortie sorbet source
  fantôme:
    family: fantomatique
    unrelated: fanfare fantassin fanion
  fée:
    family: féerie féerique
    unrelated: fête fer fève
  robot:
    family: robotique robotiser robotisation portrait-robot
    unrelated: robe robinet robuste rabot
  médecin:
    family: médecine médical médicament médicinal médicaliser médication paramédical
    unrelated: médaille média méditer
  police:
    family: policier policer
    unrelated: poli polir politesse pollen
  pompier:
    family: pompe pomper pompage pompiste sapeur-pompier
    unrelated: pompon pomme pompeux
  trésor:
    family: trésorier trésorerie thésauriser
    unrelated: tresse tressaillir
  bijou:
    family: bijoutier bijouterie
    unrelated: bisou biche acajou
  drapeau:
    family: porte-drapeau drap
    unrelated: dragon peau crapaud
  flèche:
    family: fléchette flécher fléché fléchage
    unrelated: fléchir flemme fléau
  chapeau:
    family: chapelier chapellerie chapeauter chaperon
    unrelated: chapelle chapitre chameau chat
  chaussure:
    family: chausser chaussette chausson déchausser rechausser chausse-pied chausseur chausse
    unrelated: chaussée chaud chauve chose
  gant:
    family: ganté ganter gantelet ganterie gantier
    unrelated: élégant géant gang
  bouton:
    family: >-
      boutonner boutonnière boutonneux boutonnage déboutonner reboutonner bouton-d'or
      bouton-pression
    unrelated: boutique bouteille mouton
  poche:
    family: pochette pochon empocher vide-poche pickpocket
    unrelated: pochoir pioche proche
  laine:
    family: lainage laineux lainier
    unrelated: lait laid haleine baleine
  lunettes:
    family: lunette lunetier lunetterie
    unrelated: lutte lutin luette
  parfum:
    family: parfumer parfumé parfumerie parfumeur brûle-parfum
    unrelated: parfait parfois
  nuit:
    family: nuitée minuit nocturne noctambule nuisette nuitamment
    unrelated: nuire nuisible nuage ennui
  hiver:
    family: hivernal hiverner hivernage hivernant hiberner hibernation
    unrelated: hibou hier divers
  ombre:
    family: ombrage ombragé ombrager ombrelle ombrer ombreux pénombre
    unrelated: nombre concombre nombril
  ciel:
    family: cieux céleste arc-en-ciel gratte-ciel
    unrelated: cil cierge miel
  air:
    family: aérien aérer aération aérateur aéroport aéronautique aérodrome aérosol antiaérien
    unrelated: aire airelle éclair
  fumée:
    family: fumer fumeur fumeux fumoir fumigène fumerolle fumet enfumer
    unrelated: fusée funèbre
  flamme:
    family: >-
      flamber flambeau flambée flamboyer flamboyant flammèche enflammer inflammable ininflammable
      inflammation lance-flammes
    unrelated: flamand flan flemme
  lumière:
    family: >-
      lumineux luminaire luminosité luminescent lumignon illuminer illumination allumer allumette
      rallumer
    unrelated: lumbago lune
  rocher:
    family: roc roche rocheux rocaille rocailleux enrochement
    unrelated: crochet rock ruche
  caillou:
    family: caillouteux caillasse caillasser cailloutis
    unrelated: caille cahier
  champ:
    family: champêtre campagne campagnard
    unrelated: champion chant champignon chameau shampoing
  graine:
    family: grain granule granulé granuleux grainetier graineterie égrener grenier
    unrelated: graisse migraine gratin
  fruit:
    family: fruitier fruité fruiterie fructifier fructueux infructueux fructose frugivore
    unrelated: frite bruit fuite
  épine:
    family: épineux épinière aubépine
    unrelated: épinard épice épi
  coq:
    family: coquelet coquet
    unrelated: coque coquille coquin
  rat:
    family: raton ratier ratière raticide dératiser dératisation mort-aux-rats
    unrelated: rater râteau ration rature
  griffe:
    family: griffer griffure griffu griffonner griffonnage
    unrelated: gifle grive grille
  sang:
    family: >-
      sanglant sanguin sanguinaire sanguinolent saigner saignant saignée saignement ensanglanter
      sangsue sang-froid pur-sang consanguin
    unrelated: sanglier sangle sanglot cent
  genou:
    family: genouillère agenouiller agenouillement génuflexion
    unrelated: genre gêne grenouille
  crème:
    family: crémeux crémier crémerie écrémer écrémé demi-écrémé
    unrelated: crime crémaillère crématorium
  poivre:
    family: poivrer poivré poivrier poivrière poivron poivrade
    unrelated: poire poireau pauvre
  tarte:
    family: tartelette tartine tartiner entarter
    unrelated: tartre tartare tard
  chambre:
    family: chambrette chambrée antichambre chambrer chambellan
    unrelated: chambouler chanvre ambre
  coffre:
    family: coffret coffre-fort coffrer coffrage
    unrelated: coiffe offre gaufre
  scie:
    family: scier scierie sciure sciage scieur poisson-scie
    unrelated: science sciatique siège
  peigne:
    family: peigner peignoir dépeigner repeigner
    unrelated: peine peindre
  voile:
    family: voilier voilure voiler voilage voilette dévoiler grand-voile
    unrelated: voie voir voiture vol
  bague:
    family: baguer baguage baguier
    unrelated: baguette bagage bagarre blague
