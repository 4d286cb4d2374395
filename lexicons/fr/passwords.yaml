# French passwords with their word families and unrelated look-alikes; model-labelled.
version: 1
passwords:
  mer:
    family: >-
      marin marine maritime marée marinier marinière amerrir amerrissage outremer outre-mer
      sous-marin sous-marinier marina mareyeur marémoteur ultramarin aigue-marine raz-de-marée
    unrelated: >-
      merle merci mercredi merveille mère maire merlan merguez mercure amer mari marron mériter
      mérite mercier grand-mère
  fleur:
    family: >-
      fleurir fleuri fleuriste fleurette floral flore floraison florissant floralies fleuron fleurer
      fleurissement refleurir défleurir florifère florilège efflorescence inflorescence chou-fleur
      affleurer affleurement fleuret
    unrelated: fleuve flair flot
  dent:
    family: >-
      dentiste dentaire dentier dentifrice dentition denture denté dentelé denteler dentelure
      dentelle dental dentine dentisterie édenté édenter trident cure-dent orthodontiste orthodontie
      chiendent dentellière
    unrelated: accident président prudent dense danse identité incident ardent
  terre:
    family: >-
      terrain terrestre terrien terrier terreau terrasse terrasser terrassement terrassier terreux
      terroir territoire territorial terrer enterrer enterrement déterrer atterrir atterrissage
      souterrain extraterrestre parterre terre-plein terril extra-terrestre terrine atterrer
    unrelated: >-
      terreur terrible terrifier terroriste terme terne taire tonnerre interroger interrompre
      terriblement interrogatoire terrifiant terroriser interrogation interruption terrorisme
      interrupteur
  chaise:
    family: chaisier chaire
    unrelated: chaîne chair fraise chaleur
  clé:
    family: clef porte-clés porte-clé porte-clefs mot-clé
    unrelated: clémentine clément client éclair clerc clergé clébard
  chat:
    family: chatte chaton chatière chatterie chat-huant poisson-chat
    unrelated: >-
      château châtaigne châtain châtiment achat chatouille chapeau chas chatouiller châtier
      châtelain châtaignier rachat chatouilleux entrechat chatouillement
  port:
    family: portuaire aéroport aéroportuaire héliport avant-port spatioport
    unrelated: >-
      portrait porc pore porte porter portion portugais sport portable porto importer apporter
      important emporter importance transporter portier portée transport portefeuille portail
      porteur reportage reporter porte-monnaie déporter porte-bonheur portique
  marteau:
    family: marteler martèlement martelage marteleur marteau-piqueur requin-marteau
    unrelated: martien martyr martre manteau mardi martial martyre martyriser martinet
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
      contrevent auvent ventouse
    unrelated: >-
      vente vendre ventre aventure inventer couvent vendredi souvent intervention invention
      convention éventuel aventurer inventaire aventurier éventrer inventeur ventru prévention
  orage:
    family: orageux
    unrelated: orange oral rage oracle courage
  glace:
    family: >-
      glaçon glacer glacé glacier glacial glacière glaciaire glaciation glaçage glaçant déglacer
      verglas verglacé brise-glace essuie-glace glaciologue
    unrelated: gland glaise glaïeul place
  feu:
    family: pare-feu coupe-feu couvre-feu cessez-le-feu pot-au-feu foyer pique-feu
    unrelated: feuille feutre feuilleton feutrer
  eau:
    family: aquatique aquarium aqueux aqueduc aquarelle aquagym aquaculture chauffe-eau eau-de-vie
    unrelated: seau peau haut os
  sable:
    family: >-
      sableux sablier sablé sabler sablage sablière sablonneux ensabler ensablement désensabler
      ensablé
    unrelated: sabre sabot table
  pierre:
    family: >-
      pierreux pierreries pierraille pierrier empierrer épierrer lance-pierre pétrifier
      lance-pierres
    unrelated: pirate lierre prière pierrot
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
    unrelated: plagiat plaie page plafond plagier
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
    family: >-
      branchage branchu branchette embranchement ébrancher brancher débrancher branchement
      rebrancher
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
    unrelated: boisson boire boîte framboise boisseau
  champignon:
    family: champignonnière champignonniste
    unrelated: champion championnat chignon shampoing
  rose:
    family: rosier roseraie rosé rosâtre rosir rosace rosette rosacée laurier-rose
    unrelated: roseau rosée arroser morose rosbif arroseur
  sapin:
    family: sapinière sapinette
    unrelated: sapeur saphir lapin
  paille:
    family: >-
      paillasse paillasson paillis pailler paillage paillote paillette empailler empailleur
      rempailler rempailleur pailleter
    unrelated: pagaille caille paire
  cheval:
    family: >-
      chevalier chevalerie chevaleresque chevalin chevaucher chevauchée chevauchement chevalet
      cavalier cavalerie cavalcade cheval-vapeur chevalière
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
    family: ourse ourson nounours oursin
    unrelated: ourlet course bourse
  lapin:
    family: lapine lapereau lapinière lapiner
    unrelated: laper sapin lapsus
  souris:
    family: souriceau souricière chauve-souris
    unrelated: sourire sourcil sourd source
  vache:
    family: vacher vachette vacherie vacherin vachement vachard avachir
    unrelated: vacances vacarme
  cochon:
    family: cochonnet cochonnerie cochonner cochonnaille
    unrelated: cocher cocon coche
  mouton:
    family: moutonner moutonneux moutonnier moutonnement saute-mouton
    unrelated: moutarde bouton mouette
  chèvre:
    family: >-
      chevreau chevrette chevrier chevreuil chevroter chevrotant chèvrefeuille caprin cabri
      chevrotine
    unrelated: cheveu cheval lèvre chevronné
  poule:
    family: poulet poulette poulailler poularde poussin pouliche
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
    family: >-
      moucheron moucheté moucheter tue-mouche bateau-mouche oiseau-mouche chasse-mouches moucharder
      mouchard
    unrelated: mouchoir moucher moufle louche
  fourmi:
    family: fourmilière fourmilier fourmiller fourmillement fourmilion formique fourmillant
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
    unrelated: singulier signe linge singularité singulariser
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
    family: >-
      plumage plumeau plumer plumier plumet déplumer remplumer emplumé porte-plume plumard plumitif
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
      racornir cornichon cornette cornée cornue
    unrelated: corneille corniche corbeau pop-corn corniaud
  coquille:
    family: coque coquillage coquillette coquetier
    unrelated: coquin coquelicot coquet coq
  main:
    family: >-
      manuel manette manier maniable maniement manipuler manipulation manucure manuscrit menotte
      main-d'œuvre essuie-mains baisemain sous-main mainmise manœuvre maintenir maintien
    unrelated: maint demain humain mairie maintenant
  pied:
    family: >-
      piéton piétiner piétinement piétonnier piédestal trépied marchepied cale-pied chausse-pied
      croche-pied casse-pieds contre-pied pédestre pédale pédicure bipède quadrupède plain-pied
      cloche-pied
    unrelated: pie piège pièce pieu pierre
  tête:
    family: >-
      têtu entêté entêter entêtement têtard en-tête casse-tête serre-tête appuie-tête tête-à-tête
      étêter tue-tête nu-tête
    unrelated: téter tétine tétanos tempête tétée
  œil:
    family: yeux œillade œillère œillet œilleton oculaire oculiste trompe-l'œil œil-de-bœuf
    unrelated: œuf œuvre orteil
  oreille:
    family: oreiller oreillette oreillons oreillard perce-oreille auriculaire oreillon
    unrelated: orteil oseille orée
  nez:
    family: nasal naseau nasiller nasillard narine cache-nez pince-nez
    unrelated: net naître neige
  bouche:
    family: bouchée buccal embouchure emboucher bouche-à-bouche amuse-bouche embouché aboucher
    unrelated: boucherie boucle bûche
  langue:
    family: >-
      langage languette linguiste linguistique bilingue bilinguisme trilingue multilingue lingual
    unrelated: langouste langueur languir lange languissant alanguir languide
  cheveu:
    family: chevelu chevelure échevelé sèche-cheveux capillaire
    unrelated: cheval cheville chevet chèvre
  barbe:
    family: barbu barbier barbiche barbichette barbant barber imberbe barbelé barbillon barbeau
    unrelated: barbare barbecue barboter rhubarbe barbouiller barbarie débarbouiller rébarbatif
  bras:
    family: >-
      brassard brassée brasse brassière embrasser embrassade avant-bras bracelet brasser brassage
    unrelated: brasier brasserie braise embraser embrasure embrasement brasero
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
    family: pelure peler pelage peaufiner peausserie dépiauter peau-rouge
    unrelated: pot chapeau drapeau pelle
  ventre:
    family: ventru ventral ventriloque ventrée ventripotent éventrer bas-ventre ventricule
    unrelated: vent vente vendre ventouse
  pain:
    family: paner pané panure gagne-pain grille-pain
    unrelated: pin peine peindre panne parpaing
  lait:
    family: >-
      laitier laiterie laitage laiteux allaiter allaitement lacté lactose lactation lactique
      petit-lait laitue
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
    family: >-
      cafetière cafetier caféine caféier cafétéria décaféiné déca cybercafé café-crème pousse-café
    unrelated: cafard cafouiller
  thé:
    family: théière théine théier
    unrelated: théâtre thème théorie thermomètre thèse
  soupe:
    family: soupière souper
    unrelated: >-
      soupir soupape soupçon souple soupirer soupçonner assoupir souplesse soupeser soupirail
      assouplir
  crêpe:
    family: crêperie crêpier crêpière crêper crépu
    unrelated: crépuscule crépiter crête crépitement crépi crépusculaire décrépit
  pomme:
    family: pommier pommeraie pommeau pommette pommé pommelé pommade
    unrelated: pompe pompier paume
  poire:
    family: poirier poiré
    unrelated: poireau poivre poitrine poireauter
  orange:
    family: oranger orangé orangeade orangeraie orangerie orangette
    unrelated: orage orang-outan ange ranger orang-outang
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
      viticulteur aviné pot-de-vin lie-de-vin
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
    unrelated: >-
      portrait portion porc portugais importer apporter important emporter importance transporter
      transport portable reportage déporter porto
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
    family: tablée tablette tableau attabler tablier tabler retable
    unrelated: étable stable tabac tabouret établir rétablir établissement
  lit:
    family: literie aliter alité alitement litière couvre-lit canapé-lit wagon-lit dessus-de-lit
    unrelated: litre lire littérature litige litanie
  lampe:
    family: lampadaire lampion lampiste lampe-tempête
    unrelated: lamper lambeau rampe lampée
  miroir:
    family: miroiter miroitement miroitier mirer
    unrelated: tiroir mirabelle
  tapis:
    family: tapisser tapisserie tapissier retapisser
    unrelated: tapir taper tapage
  four:
    family: fourneau fournée fournaise fournil enfourner défourner
    unrelated: >-
      fourmi fourchette fournir fourrure fourgon fourrer fourré fourche fournisseur enfourcher
      fourbu fourreau fourniture fourmilier fourrière fourgonnette fourrage fourbe
  balai:
    family: balayer balayette balayeur balayage balai-brosse
    unrelated: ballet balade baleine balance
  savon:
    family: savonner savonnette savonneux savonnerie savonnage porte-savon
    unrelated: savoir savant savane saveur
  bain:
    family: baigner baignoire baignade baigneur balnéaire bain-marie
    unrelated: baie bail banc aubaine
  brosse:
    family: brosser brossage brosserie balai-brosse
    unrelated: broche brousse bosse
  bouteille:
    family: embouteiller embouteillage ouvre-bouteille porte-bouteilles demi-bouteille
    unrelated: bouton boutique bouture
  verre:
    family: verrier verrerie verrière verroterie sous-verre
    unrelated: ver vert vers verrou verrue verser verrouiller déverrouiller verrat
  couteau:
    family: coutelas coutelier coutellerie porte-couteau
    unrelated: couture coût coteau coutume écouter coûter couturier coûteux écouteur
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
    family: sachet sacoche ensacher besace havresac cul-de-sac
    unrelated: sacre sacré sacrifice saccade sacrer
  bougie:
    family: bougeoir
    unrelated: bouger bougon bouge
  horloge:
    family: horloger horlogerie
    unrelated: loge horreur horizon
  corde:
    family: cordon cordelette cordage cordée cordeau cordelière cordier encorder cordonnet cordelier
    unrelated: cordial corbeau corps accord accorder record accordéon cordialité concorde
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
    family: rouage rouet roulette rouler rouleau roulement roulotte deux-roues rouer
    unrelated: roux rouge rouille route enrouer
  chaîne:
    family: chaînon chaînette enchaîner enchaînement déchaîner déchaînement
    unrelated: chêne chaise prochain
  fer:
    family: >-
      ferraille ferrailleur ferrer ferreux ferrure ferronnerie ferronnier ferré ferroviaire
      ferrugineux fer-blanc maréchal-ferrant
    unrelated: ferme fermer féroce fertile enfer faire fermier fermeté ferveur fervent
  or:
    family: doré dorer dorure doreur redorer orfèvre orfèvrerie aurifère orpailleur
    unrelated: >-
      orage oreille ordre orange dormir ordure orner organe orteil orbite orgue ortie oracle orge
      orient oral
  argent:
    family: argenté argenter argenterie argentier argentique argentifère désargenté argentin
    unrelated: argile agent argot urgent
  papier:
    family: >-
      paperasse paperasserie papeterie papetier papyrus coupe-papier presse-papiers gratte-papier
    unrelated: papa pape papillon papi
  carton:
    family: cartonner cartonné cartonnage cartonnerie carton-pâte
    unrelated: cartilage carotte
  livre:
    family: livret livresque libraire librairie
    unrelated: livrer livraison livreur libre lièvre délivrer délivrance livrée
  crayon:
    family: crayonner crayonnage taille-crayon porte-crayon
    unrelated: rayon crainte crâne
  école:
    family: écolier scolaire scolarité scolariser scolarisation déscolariser périscolaire auto-école
    unrelated: écologie colle économie écorce récolte récolter recoller écologique écolo écologiste
  lettre:
    family: >-
      lettré illettré illettrisme lettrine lettrage littéral littéraire littérature pèse-lettre
    unrelated: laitue litre lèvre
  carte:
    family: >-
      cartable cartographe cartographie cartographier cartomancie cartomancien encart porte-cartes
      carton cartonner encarter
    unrelated: cartilage écarter quart carpe écart écarteler incartade
  journal:
    family: journaliste journalisme journalistique journalier jour journée
    unrelated: joue joueur joug
  timbre:
    family: timbrer timbré timbrage timbre-poste
    unrelated: timide timbale
  colle:
    family: >-
      coller collant collage colleur décoller décollement recoller encoller autocollant incollable
      décollage
    unrelated: >-
      col collier colline collège collection colère collègue collectif collaborer collectionner
      collision collégien collet collecte collation collerette décolleté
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
    family: tambourin tambouriner tambourinage tambour-major tambourinement
    unrelated: tambouille tampon tabouret
  flûte:
    family: flûtiste flûté flûtiau
    unrelated: flux fluide flotte
  cloche:
    family: clocher clochette clocheton cloche-pied
    unrelated: clochard cloque cloison
  danse:
    family: danser danseur dansant dancing contredanse
    unrelated: dense densité dent dans dedans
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
      photocopieuse photomontage roman-photo photocopieur photomaton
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
    unrelated: velours velu voile envelopper enveloppe développer velouté
  voiture:
    family: voiturette voiturier covoiturage covoiturer voiturer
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
    family: >-
      routier autoroute autoroutier routard dérouter déroute routage routeur routine grand-route
      déroutant routinier
    unrelated: roue roux croûte
  pont:
    family: ponton pontonnier entrepont pont-levis apponter appontement
    unrelated: ponte pondre poney ponctuel pontife pontifical
  rue:
    family: ruelle grand-rue
    unrelated: ruer ruade ruche ruine ruisseau ruée
  village:
    family: villageois ville villa
    unrelated: vilain sillage vil
  château:
    family: châtelain châtelet castel
    unrelated: chat chaton châtaigne châtiment chapeau achat chatouiller châtier châtain châtaignier
  prison:
    family: prisonnier emprisonner emprisonnement
    unrelated: prisme poison
  hôpital:
    family: hospitalier hospitaliser hospitalisation hospice hospitalité
    unrelated: hop capital
  ferme:
    family: fermier fermette fermage
    unrelated: fermer fermeture fer ferment enfermer fermenter fermentation
  moulin:
    family: moudre mouliner moulinet moulinette mouture meunier meule
    unrelated: moule mouler mouiller
  roi:
    family: reine royal royaume royauté royaliste royalisme roitelet vice-roi régicide
    unrelated: roc rôti paroi
  prince:
    family: princesse princier principauté
    unrelated: pince province printemps principal principe principalement
  couronne:
    family: couronner couronnement découronner
    unrelated: courir courant courroie courage
  pirate:
    family: pirater piraterie piratage
    unrelated: pire pirouette pirogue piranha aspirateur aspiration transpiration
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
    unrelated: poli polir politesse pollen polichinelle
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
    family: porte-drapeau drap draper draperie
    unrelated: dragon peau crapaud
  flèche:
    family: fléchette flécher fléché fléchage
    unrelated: fléchir flemme fléau réfléchir infléchir
  chapeau:
    family: chapelier chapellerie chapeauter chaperon chapelet chape chaperonner
    unrelated: chapelle chapitre chameau chat échapper chapiteau chapon chaparder chapelure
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
    family: ombrage ombragé ombrager ombrelle ombrer ombreux pénombre ombrageux
    unrelated: nombre concombre nombril
  ciel:
    family: cieux céleste arc-en-ciel gratte-ciel
    unrelated: cil cierge miel
  air:
    family: aérien aérer aération aérateur aéroport aéronautique aérodrome aérosol antiaérien
    unrelated: aire airelle éclair
  fumée:
    family: fumer fumeur fumeux fumoir fumigène fumerolle fumet enfumer fume-cigarette fumerie
    unrelated: fusée funèbre
  flamme:
    family: >-
      flamber flambeau flambée flamboyer flamboyant flammèche enflammer inflammable ininflammable
      inflammation lance-flammes
    unrelated: flamand flan flemme
  lumière:
    family: >-
      lumineux luminaire luminosité luminescent lumignon illuminer illumination allumer allumette
      rallumer année-lumière
    unrelated: lumbago lune
  rocher:
    family: roc roche rocheux rocaille rocailleux enrochement
    unrelated: crochet rock ruche
  caillou:
    family: caillouteux caillasse caillasser cailloutis
    unrelated: caille cahier
  champ:
    family: champêtre campagne campagnard sur-le-champ contrechamp
    unrelated: champion chant champignon chameau shampoing championnat
  graine:
    family: grain granule granulé granuleux grainetier graineterie égrener grenier
    unrelated: graisse migraine gratin
  fruit:
    family: fruitier fruité fruiterie fructifier fructueux infructueux fructose frugivore
    unrelated: frite bruit fuite
  épine:
    family: épineux épinière aubépine épinier
    unrelated: épinard épice épi épingler
  coq:
    family: coquelet coquet
    unrelated: coque coquille coquin
  rat:
    family: raton ratier ratière raticide dératiser dératisation mort-aux-rats
    unrelated: rater râteau ration rature raté
  griffe:
    family: griffer griffure griffu griffonner griffonnage
    unrelated: gifle grive grille griffon
  sang:
    family: >-
      sanglant sanguin sanguinaire sanguinolent saigner saignant saignée saignement ensanglanter
      sangsue sang-froid pur-sang consanguin exsangue
    unrelated: sanglier sangle sanglot cent sangloter sangler
  genou:
    family: genouillère agenouiller agenouillement génuflexion
    unrelated: genre gêne grenouille
  crème:
    family: crémeux crémier crémerie écrémer écrémé demi-écrémé café-crème
    unrelated: crime crémaillère crématorium crémation crématoire
  poivre:
    family: poivrer poivré poivrier poivrière poivron poivrade
    unrelated: poire poireau pauvre poivrot
  tarte:
    family: tartelette tartine tartiner entarter
    unrelated: tartre tartare tard
  chambre:
    family: chambrette chambrée antichambre chambrer chambellan chambrière
    unrelated: chambouler chanvre ambre chambranle
  coffre:
    family: coffret coffre-fort coffrer coffrage
    unrelated: coiffe offre gaufre
  scie:
    family: scier scierie sciure sciage scieur poisson-scie
    unrelated: science sciatique siège conscience conscient scientifique science-fiction
  peigne:
    family: peigner peignoir dépeigner repeigner
    unrelated: peine peindre
  voile:
    family: voilier voilure voiler voilage voilette dévoiler grand-voile
    unrelated: voie voir voiture vol voilà
  bague:
    family: baguer baguage baguier
    unrelated: baguette bagage bagarre blague baguenauder
  bec:
    family: >-
      becquée béquée becqueter becquet bécot bécoter bécasse bec-de-lièvre blanc-bec becter
      bec-de-cane
    unrelated: bêche bécane bègue
  patte:
    family: pattu mille-pattes croche-patte
    unrelated: pâte patate patin patron pâté
  queue:
    family: tête-à-queue équeuter caudal rouge-queue
    unrelated: quête quel aqueux
  poil:
    family: poilu épiler épilation épilateur dépilatoire pileux pilosité rebrousse-poil
    unrelated: poêle poids pile
  veau:
    family: vêler vêlage
    unrelated: nouveau cerveau niveau caveau caniveau veuf
  taureau:
    family: taurin taurillon tauromachie torero toréador
    unrelated: taupe taux
  cerf:
    family: cervidé cerf-volant
    unrelated: cerfeuil cerveau serre cerceau
  aigle:
    family: aiglon aquilin
    unrelated: aiglefin aigre aigu aiguille
  pigeon:
    family: pigeonnier pigeonneau pigeonner pigeonne
    unrelated: piger pigment piéton
  corbeau:
    family: corbillat corvidé
    unrelated: corbeille corbillard corps
  tortue:
    unrelated: torture tortueux tordre tortiller tort torturer
  lézard:
    family: lézarder lézarde
    unrelated: hasard léser
  crabe:
    family: crabier
    unrelated: crâne crampe écrabouiller
  huître:
    family: huîtrier ostréiculteur ostréiculture ostréicole
    unrelated: huit huile huitième
  chameau:
    family: chamelle chamelier chamelon camélidé
    unrelated: >-
      chamois chalumeau hameau chambre champ champagne champion champignon chamailler chaman
  zèbre:
    family: zébré zébrer zébrure
    unrelated: zébu zèle
  girafe:
    family: girafon girafeau
    unrelated: girofle agrafe carafe
  moustique:
    family: moustiquaire démoustiquer démoustication
    unrelated: moustache mousse
  guêpe:
    family: guêpier guêpière
    unrelated: guépard guêtre
  puce:
    family: puceron épucer
    unrelated: pouce capuche
  taupe:
    family: taupinière taupier
    unrelated: taureau toupie
  hérisson:
    family: hérisser hérissé hérissement
    unrelated: héritier héron
  chenille:
    family: chenillette écheniller chenillé
    unrelated: chenil cheville chêne
  perle:
    family: perler perlé perlier emperler
    unrelated: perche merle parler
  corail:
    family: corallien corallin
    unrelated: chorale corral
  ruche:
    family: rucher ruchée
    unrelated: cruche autruche perruche ruse
  cage:
    family: cageot cagette encager
    unrelated: cagoule cagnotte bocage marécage
  niche:
    family: nicher nichée nichoir dénicher dénicheur
    unrelated: caniche corniche péniche
  selle:
    family: seller desseller sellier sellerie sellette
    unrelated: sel aisselle vaisselle sceller
  sabot:
    family: sabotier saboterie saboter sabotage saboteur
    unrelated: sable sabre
  fourrure:
    family: fourreur fourrer fourré
    unrelated: fourmi four fourche fourrière
  cuir:
    family: cuirasse cuirassé cuirassier similicuir cuirasser
    unrelated: cuire cuisine cuivre cuisse
  coton:
    family: cotonneux cotonnade cotonnier coton-tige
    unrelated: côte coteau cotiser
  soie:
    family: soyeux soierie
    unrelated: soif soir soin soi
  tissu:
    family: tisser tissage tisserand tisseur tissulaire
    unrelated: tisane tison métisse
  ruban:
    family: enrubanner rubané rubanerie
    unrelated: rubis turban rubrique
  nœud:
    family: nouer dénouer renouer noueux dénouement nodule nodal
    unrelated: neuf nouille nous
  ficelle:
    family: ficeler déficeler ficelage
    unrelated: fiche fidèle
  manteau:
    family: mante mantelet portemanteau porte-manteau mantille
    unrelated: menton marteau menthe amant aimant
  robe:
    family: garde-robe enrober enrobage
    unrelated: robot robinet robuste microbe dérober
  jupe:
    family: jupon jupette minijupe mini-jupe jupe-culotte
    unrelated: juge jus
  chemise:
    family: chemisier chemisette chemiserie
    unrelated: chemin cheminée
  botte:
    family: bottine bottillon bottier botter botté
    unrelated: botanique boîte bottin
  ceinture:
    family: ceinturon ceinturer ceindre
    unrelated: cintre peinture teinture
  cravate:
    family: cravater
    unrelated: cravache cratère
  casque:
    family: casqué casquette casquer
    unrelated: cascade casse casier
  bonnet:
    family: bonneterie bonnetier
    unrelated: bon bonne bonté bonbon
  costume:
    family: costumer costumé costumier costard
    unrelated: costaud
  tablier:
    family: table
    unrelated: tableau tablette sablier
  valise:
    family: dévaliser mot-valise
    unrelated: valse valide balise
  panier:
    family: panière panetière
    unrelated: panique panne panneau
  anneau:
    family: annulaire annelé annelet
    unrelated: année agneau panneau annuler
  diamant:
    family: diamantaire diamanté diamantin diamantifère
    unrelated: diamètre amant aimant
  médaille:
    family: médaillon médaillé médailler médaillier
    unrelated: média médecin maille
  cristal:
    family: cristallin cristalliser cristallisation cristallerie
    unrelated: cri crise
  marbre:
    family: marbré marbrer marbrure marbrier marbrerie marmoréen
    unrelated: arbre mare
  charbon:
    family: charbonnier charbonnage charbonneux charbonner carbone carboniser
    unrelated: chardon char
  pétrole:
    family: pétrolier pétrolifère pétrolette pétrochimie pétrodollar
    unrelated: pétale pétard pétrir
  plomb:
    family: plombier plomberie plomber plombage aplomb surplomb surplomber
    unrelated: plonger plume
  brique:
    family: briqueterie briquetier briquette briquet briquer
    unrelated: fabrique bricoler brioche imbriquer
  plâtre:
    family: plâtrer plâtrier plâtras plâtreux replâtrer déplâtrer emplâtre
    unrelated: plat plateau
  boue:
    family: boueux éboueur garde-boue
    unrelated: bouée bout boule bouche
  poussière:
    family: poussiéreux dépoussiérer dépoussiérage empoussiérer poussier
    unrelated: pousser poussin poussette
  poudre:
    family: >-
      poudrer poudreux poudreuse poudrier poudrière saupoudrer poudroyer poudroiement repoudrer
    unrelated: foudre poutre
  cendre:
    family: cendrier cendré cendreux cendrillon incinérer
    unrelated: descendre centre
  bulle:
    family: buller bulleux ébullition
    unrelated: bulletin bulbe bulldozer
  mousse:
    family: mousser mousseux moussant moussu moussaillon
    unrelated: moustache moustique mousson frimousse pamplemousse mousseline émousser
  goutte:
    family: gouttelette gouttière goutter égoutter égouttoir dégoutter compte-gouttes
    unrelated: goût goûter dégoût
  vague:
    family: vaguelette
    unrelated: vagabond wagon bague vaguement vaguer
  lac:
    family: lacustre
    unrelated: lacet lacer laque lâche lacté lâcher lacérer
  ruisseau:
    family: ruisseler ruisselet ruissellement ruisselant
    unrelated: russe
  fontaine:
    family: fontainier
    unrelated: fonte fondre
  cascade:
    family: cascadeur cascader
    unrelated: casque casse
  océan:
    family: océanique océanographe océanographie océanien transocéanique
    unrelated: ocre
  marais:
    family: marécage marécageux maraîcher maraîchage
    unrelated: marée mari marron
  vallée:
    family: val vallon vallonné vallonnement dévaler
    unrelated: valet valeur valise intervalle
  caverne:
    family: caverneux cavernicole
    unrelated: taverne cavalier
  tunnel:
    family: tunnelier
    unrelated: tunique
  tonnerre:
    family: tonner tonnant tonitruant paratonnerre détonation détoner
    unrelated: tonneau tonne terre
  foudre:
    family: foudroyer foudroyant foudroiement
    unrelated: poudre coudre fou
  tempête:
    family: tempêter tempétueux lampe-tempête
    unrelated: tempe temple tempérament
  brouillard:
    family: brouiller brouillasse brouillasser antibrouillard
    unrelated: brouette brouter débrouillard
  planète:
    family: planétaire planétarium interplanétaire exoplanète planétoïde
    unrelated: planche plante planeur plan
  fusée:
    family: fuser fuseau fuselage fuselé
    unrelated: fusil fusion fusible musée refuser infuser
  printemps:
    family: printanier
    unrelated: prince principe
  automne:
    family: automnal
    unrelated: automate automobile autonome
  matin:
    family: matinée matinal matines réveille-matin
    unrelated: matelas matière maths
  jour:
    family: >-
      journée journal journalier journaliste bonjour aujourd'hui ajourner séjour abat-jour
      contre-jour diurne journalisme demi-journée ajourer journalistique demi-jour journellement
      toujours
    unrelated: jouer joue
  vacances:
    family: vacancier vacant
    unrelated: vache vaccin vacarme
  fête:
    family: fêter fêtard festif festivité festival festin festoyer trouble-fête
    unrelated: faîte fétiche
  carnaval:
    family: carnavalesque
    unrelated: carnet naval
  mariage:
    family: marier mari marié remarier remariage marieur marital matrimonial
    unrelated: marin marionnette
  palmier:
    family: palme palmeraie palmé palmiste
    unrelated: palmarès palier
  chêne:
    family: chênaie chêneau chêne-liège
    unrelated: chaîne chenille chenil chenal chenapan chenet
  vigne:
    family: vigneron vignoble viticole viticulteur viticulture vignette
    unrelated: vigile ligne signe
  raisin:
    family: raisiné
    unrelated: raison rasoir
  prune:
    family: prunier pruneau prunelle prunellier
    unrelated: prudent brune emprunter emprunt
  pêche:
    family: pêcher pêcheur pêcherie repêcher repêchage garde-pêche martin-pêcheur
    unrelated: péché dépêche empêcher dépêcher empêchement
  amande:
    family: amandier amandine
    unrelated: amende amant demande
  châtaigne:
    family: châtaignier châtaigneraie châtain
    unrelated: château chat châtiment
  melon:
    family: melonnière
    unrelated: mélodie mêler
  framboise:
    family: framboisier framboisé
    unrelated: fraise franc
  abricot:
    family: abricotier abricoté
    unrelated: abri haricot
  chou:
    family: chou-fleur chou-rave chouquette choucroute
    unrelated: chouette chaud caoutchouc échouer chouchou chouchouter
  ail:
    family: aillé ailler aïoli ailloli
    unrelated: aile ailleurs travail
  vanille:
    family: vanillé vanillier vanilline
    unrelated: vanité vanne
  caramel:
    family: caraméliser caramélisé caramélisation
    unrelated: carafe caravane
  bonbon:
    family: bonbonnière
    unrelated: bonbonne bond bonnet
  biscuit:
    family: biscuiterie biscuitier biscotte
    unrelated: bise bistrot
  confiture:
    family: confiturier confit confire confiserie confiseur déconfiture
    unrelated: confiance confier confort
  jambon:
    family: jambonneau jambe
    unrelated: jamais
  saucisse:
    family: saucisson saucissonner
    unrelated: sauce saut
  sauce:
    family: saucer saucière saucier
    unrelated: saucisse saut sauge saucisson
  jus:
    family: juteux juter verjus
    unrelated: juste jusque jupe juge justice
  sirop:
    family: sirupeux siroter
    unrelated: sirène
  épice:
    family: épicé épicer épicier épicerie
    unrelated: épi épine précipice épicentre porc-épic
  moutarde:
    family: moutardier
    unrelated: mouton motard
  frite:
    family: frire frit friture friteuse friterie
    unrelated: frise effriter
  pizza:
    family: pizzeria pizzaïolo
    unrelated: piste
  gaufre:
    family: gaufrette gaufrier gaufrer gaufrage
    unrelated: gouffre gaffe
  pâte:
    family: pâteux pâté pâtée pâtisserie pâtissier empâter pâton carton-pâte
    unrelated: patte patate patin pâturage paternel épater patelin paternité patère
  viande:
    family: viandard
    unrelated: vidange
  assiette:
    family: assiettée pique-assiette
    unrelated: assez
  bol:
    family: bolée ras-le-bol
    unrelated: bolide bolet symbole
  casserole:
    family: cassolette cassoulet
    unrelated: casser cassette
  marmite:
    family: marmiton
    unrelated: marmotte mite marmelade
  bouchon:
    family: boucher déboucher reboucher bouchonner tire-bouchon
    unrelated: boucherie boucle bouclier
  tonneau:
    family: tonnelet tonnelier tonnellerie tonne tonnelle tonnage entonnoir
    unrelated: tonnerre étonner étonnant étonnement entonner tonner
  nappe:
    family: napperon napper nappage
    unrelated: natte
  éponge:
    family: éponger spongieux serviette-éponge
    unrelated: épouse plonge
  robinet:
    family: robinetterie robinetier
    unrelated: robe robot
  douche:
    family: doucher douchette
    unrelated: douce douceur
  tuyau:
    family: tuyauterie tuyauter tuyère
    unrelated: tuile noyau
  poubelle:
    family: sac-poubelle
    unrelated: belle pou poupée
  tiroir:
    family: tirer tiroir-caisse
    unrelated: miroir terroir
  coussin:
    family: coussinet
    unrelated: cousin poussin
  drap:
    family: draper drapé draperie drapier drap-housse drapeau
    unrelated: drame sparadrap
  berceau:
    family: bercer berceuse bercement berceur
    unrelated: cerceau berger bercail
  banc:
    family: banquette
    unrelated: banque bande bancal bancaire
  bureau:
    family: bureaucrate bureaucratie bureaucratique bureautique buraliste
    unrelated: bourreau burin
  cadre:
    family: cadrer cadrage cadreur encadrer encadrement recadrer encadrant
    unrelated: cadeau cadavre cadenas
  vitre:
    family: vitrine vitrail vitrier vitré vitrage vitreux vitrifier vitrerie lave-vitre vitrer
    unrelated: vite vitesse vitamine vitriol
  serrure:
    family: serrurier serrurerie
    unrelated: serre serpent
  cheminée:
    unrelated: chemin cheminot chemise cheminer acheminer cheminement
  plafond:
    family: plafonnier plafonner plafonnement déplafonner
    unrelated: profond
  cave:
    family: caveau caviste cavité caverne excaver excavation caverneux concave
    unrelated: cavalier caviar
  garage:
    family: garer garagiste
    unrelated: gars garantie garçon
  cabane:
    family: cabanon
    unrelated: cabas banane caban
  tente:
    family: tenture
    unrelated: >-
      tante tenter tentation attente tentacule attention content intention attentif tentative
      attentat
  tour:
    family: tourelle
    unrelated: tourte tourterelle vautour tourment touriste tourmenter étourdir
  palais:
    family: palace palatial palatin
    unrelated: pâle palette balai
  pyramide:
    family: pyramidal
    unrelated: pyjama pyromane
  statue:
    family: statuette statuaire statufier
    unrelated: statut station statistique statuer stature
  musée:
    family: muséum muséal muséologie muséographie écomusée
    unrelated: museau amuser fusée musette amusement muselière
  gare:
    family: aérogare garer
    unrelated: garçon gars bagarre cigare égarer garenne
  banque:
    family: banquier bancaire banqueroute
    unrelated: banquet banquise banquette
  marché:
    family: marchand marchandise marchander marchandage supermarché hypermarché
    unrelated: marche marcher démarche marchepied marcheur
  magasin:
    family: magasinier emmagasiner magasinage magasiner
    unrelated: magie mage
  hôtel:
    family: hôtelier hôtellerie hôte hôtesse hôtel-dieu
    unrelated: autel hotte
  restaurant:
    family: restaurer restaurateur restauration resto restau wagon-restaurant
    unrelated: reste rester
  usine:
    family: usiner usinage usinier
    unrelated: cuisine user usage
  zoo:
    family: zoologie zoologique zoologiste zoologue
    unrelated: zone zoom
  parc:
    family: parquer parking parcmètre parcage
    unrelated: parce parcours parcelle parcourir parchemin parcimonie
  ville:
    family: villa village villageois bidonville centre-ville villégiature
    unrelated: vilain vil cheville
  chemin:
    family: cheminer cheminement cheminot acheminer acheminement mi-chemin
    unrelated: cheminée chemise parchemin
  trottoir:
    family: trotter trottiner trottinette trot micro-trottoir
    unrelated: trop trou
  frontière:
    family: frontalier transfrontalier front
    unrelated: fronde froncer
  barrière:
    family: barre barrer barrage barreau garde-barrière
    unrelated: baril arrière carrière
  puits:
    family: puiser puisatier puisard épuisette
    unrelated: puis puissant
  mine:
    family: mineur minier minerai minéral miner déminer démineur minéralogique
    unrelated: minute mince minuit minet imminent éminent
  phare:
    family: gyrophare
    unrelated: pharaon pharmacie fard pharmacien
  ancre:
    family: ancrer ancrage
    unrelated: encre cancre ancêtre
  rame:
    family: ramer rameur
    unrelated: ramasser rampe drame ramener rameau rameuter
  barque:
    family: >-
      barquette embarquer débarquer embarcation embarquement débarquement embarcadère débarcadère
    unrelated: baraque marque
  navire:
    family: naval naviguer navigation navigateur navigable
    unrelated: navet navrer
  train:
    family: aérotrain arrière-train train-train
    unrelated: entraîneur trait traire contraindre contrainte
  rail:
    family: dérailler déraillement dérailleur monorail autorail
    unrelated: railler raie rayon raillerie érailler
  moteur:
    family: motoriser motorisé motrice motoriste bimoteur cyclomoteur vélomoteur motard moto
    unrelated: mot motte
  frein:
    family: freiner freinage effréné refréner aérofrein
    unrelated: frêne refrain enfreindre
  pneu:
    family: pneumatique démonte-pneu
    unrelated: pneumonie peu
  pédale:
    family: pédaler pédalier pédalo pédalage rétropédalage
    unrelated: pétale pédagogue
  tracteur:
    family: tracter traction tractopelle
    unrelated: acteur tract facteur détracteur
  traîneau:
    family: traîner traîne traînée traînant traînard traînasser
    unrelated: traître trait contraindre
  parachute:
    family: parachuter parachutiste parachutisme parachutage chute chuter
    unrelated: paradis parade
  hélicoptère:
    family: hélico héliport héliporté hélitreuiller hélice
    unrelated: hélas hélium
  ticket:
    unrelated: tic tique
  billet:
    family: billetterie billettiste
    unrelated: bille billard
  caisse:
    family: caissier caisson caissette encaisser encaissement décaisser tiroir-caisse encaisseur
    unrelated: casse cuisse
  monnaie:
    family: monnayer monétaire monnayeur porte-monnaie faux-monnayeur
    unrelated: monde moine
  paquet:
    family: empaqueter dépaqueter paquetage empaquetage
    unrelated: pâquerette parquet
  enveloppe:
    family: envelopper enveloppement enveloppant
    unrelated: envoler envoyer
  encre:
    family: encrier encrer encreur encrage
    unrelated: ancre encore encrasser
  gomme:
    family: gommer gommage gommette dégommer
    unrelated: pomme homme
  craie:
    family: crayeux crayon
    unrelated: craindre craquer raie crainte craintif
  règle:
    family: >-
      régler réglage règlement réglette régulier dérégler réglementer réglable réglementaire réglo
      dérèglement régleur réglementation
    unrelated: réglisse règne régal
  ciseaux:
    family: ciseau ciseler cisaille cisailler ciselure
    unrelated: oiseau cité
  pinceau:
    unrelated: pince pincer pinson pincée pincement pincette
  dessin:
    family: dessiner dessinateur redessiner
    unrelated: dessert dessous destin
  couleur:
    family: >-
      colorer colorier coloriage coloris colorant coloré coloration décolorer incolore multicolore
      tricolore bicolore
    unrelated: couler couloir couleuvre
  image:
    family: >-
      imagé imagier imagerie imaginer imagination imaginaire inimaginable imaginable imaginatif
      imager
    unrelated: mage magie
  conte:
    family: conter conteur raconter racontar
    unrelated: >-
      compte comte content contenir contre continuer contraire contact contenter contempler contenu
      continent contour
  poème:
    family: poète poésie poétique poétesse poétiser
    unrelated: poêle
  alphabet:
    family: alphabétique analphabète alphabétiser alphabétisation alpha
    unrelated: alpin
  chiffre:
    family: chiffrer déchiffrer chiffrage chiffrement indéchiffrable déchiffrement
    unrelated: chiffon
  cercle:
    family: cercler encercler encerclement demi-cercle circulaire cerceau
    unrelated: cercueil couvercle
  croix:
    family: croiser croisement croisade croisé croisillon entrecroiser crucifix crucifier cruciforme
    unrelated: croire croître
  boule:
    family: boulette boulet bouliste boulier boulodrome débouler bouler boulon
    unrelated: boulanger boulevard bouleau boulot boulangerie bouledogue boulimie éboulement
  bille:
    family: billard
    unrelated: billet habiller bile billevesée
  raquette:
    unrelated: racket roquette maquette
  filet:
    family: fil entrefilet
    unrelated: fille fillette
  patin:
    family: patiner patineur patinage patinoire patinette
    unrelated: patte patient pâté patine
  boxe:
    family: boxer boxeur
    unrelated: box boîte
  football:
    family: foot footballeur footballistique baby-foot
    unrelated: footing
  champion:
    family: championnat championne
    unrelated: champignon champagne
  arbitre:
    family: arbitrer arbitrage arbitraire arbitral arbitrairement
    unrelated: arbre
  sifflet:
    family: siffler sifflement siffloter siffleur sifflotement persifler
    unrelated: gifle
  balançoire:
    family: balancer balancement balancelle balance balancier
    unrelated: balai balade
  marionnette:
    family: marionnettiste
    unrelated: mari mariage marron
  clown:
    family: clownerie clownesque
    unrelated: clou clone
  magie:
    family: magique magicien mage magiquement
    unrelated: magasin magistrat image magistral magistrature
  monstre:
    family: monstrueux monstruosité monstrueusement
    unrelated: monter monde démonstration
  géant:
    family: gigantesque gigantisme
    unrelated: gérant néant gant
  vampire:
    family: vampiriser vampirique vampirisme vamp
    unrelated: empire pire
  momie:
    family: momifier momification
    unrelated: môme moment mamie
  squelette:
    family: squelettique exosquelette
    unrelated: omelette
  ange:
    family: angélique angelot archange angélus
    unrelated: angle orange mélange ranger rangée rangement
  diable:
    family: diabolique diablotin diablesse diablerie endiablé diaboliser diablement
    unrelated: diabète dialogue
  héros:
    family: héroïne héroïque héroïsme héroïquement super-héros antihéros
    unrelated: héron hérisson héritier
  trône:
    family: trôner détrôner introniser intronisation
    unrelated: tronc tronçon tronche astronaute tronçonner
  épée:
    family: épéiste
    unrelated: épais épi épopée
  arc:
    family: archer arqué arquer arcade arceau arche arc-en-ciel arc-boutant arc-bouter
    unrelated: architecte archive parc
  canon:
    family: canonnier canonnade canonner canonnière
    unrelated: canot canoë caneton canoniser canonique
  armure:
    family: arme armer armurier armurerie armature armée
    unrelated: mûre ramure murmure
  soldat:
    family: soldatesque solde
    unrelated: soleil solide
  espion:
    family: espionner espionnage contre-espionnage épier
    unrelated: pion espoir espiègle
  voleur:
    family: vol voler antivol
    unrelated: volet volaille volcan volume
  juge:
    family: juger jugement jugeote préjugé adjuger judiciaire préjuger
    unrelated: jus jupe
  berger:
    family: bergère bergerie bergeronnette
    unrelated: berge auberge héberger
  chasseur:
    family: chasse chasser pourchasser chasseresse garde-chasse
    unrelated: châssis chaste
  pilote:
    family: piloter pilotage copilote
    unrelated: pile pilotis pilule
  capitaine:
    family: capitainerie
    unrelated: capitale capituler capot
  bébé:
    family: pèse-bébé porte-bébé
    unrelated: bébête
  famille:
    family: familial familier familiarité familiariser familièrement belle-famille
    unrelated: famine fameux
  ami:
    family: amitié amical amicalement amiable inamical ennemi inimitié
    unrelated: amidon amiral famille
  voisin:
    family: voisinage voisiner avoisiner avoisinant
    unrelated: voix voir voiture
  jambe:
    family: jambière enjamber enjambée jambon unijambiste entrejambe jambage
    unrelated: jamais jante
  épaule:
    family: épauler épaulette épaulement
    unrelated: épave épais
  cou:
    family: collier col encolure décolleté casse-cou licou
    unrelated: >-
      coup coût coude coudre courir coucher cours couper couleur cour couler cousin course court
      couple couteau coupe couche
  coude:
    family: coudé coudée accouder accoudoir coudoyer
    unrelated: coudre cou code coudrier recoudre découdre
  ongle:
    family: onglet onglée ongulé coupe-ongles
    unrelated: oncle jongler angle
  poing:
    family: poignée poignet empoigner poigne poignard
    unrelated: point poinçon
  talon:
    family: talonner talonnette talonnade
    unrelated: talent étalon pantalon
  muscle:
    family: musclé muscler musculaire musculation musculature musculeux intramusculaire
    unrelated: muscade muscat museau
  cerveau:
    family: cervelle cérébral écervelé cervelet décerveler
    unrelated: cerf cerceau veau cervical
  moustache:
    family: moustachu
    unrelated: moustique mousse tache
  larme:
    family: larmoyer larmoyant lacrymal lacrymogène larmoiement
    unrelated: alarme arme larve alarmer alarmant
  voix:
    family: vocal vocalise vocaliser porte-voix mi-voix
    unrelated: voie voir voisin
  rêve:
    family: rêver rêveur rêverie rêvasser rêveusement
    unrelated: >-
      réveil révéler revenir grève réveiller revêtir revers révélation revenu réverbère réveillon
      révérence revenant
  sommeil:
    family: >-
      sommeiller ensommeillé somme somnoler somnolence somnifère somnambule insomnie demi-sommeil
      ensommeiller
    unrelated: sommet sommaire soleil
  fièvre:
    family: fiévreux fiévreusement enfiévrer fébrile fébrilité enfiévré
    unrelated: fier lièvre
  vaccin:
    family: vacciner vaccination vaccinal
    unrelated: vacances vaciller
  poison:
    family: empoisonner empoisonnement empoisonneur contrepoison antipoison
    unrelated: poisson pois
  piège:
    family: piéger piégeur piégeage
    unrelated: pièce liège siège
  violon:
    family: violoniste violoncelle violoncelliste violoneux
    unrelated: violet violent
  trompette:
    family: trompettiste trompeter trompe trombone
    unrelated: trempette tromperie
  harpe:
    family: harpiste
    unrelated: harpon écharpe harpie harponner
  orchestre:
    family: orchestrer orchestral orchestration homme-orchestre
    unrelated: orchidée
  disque:
    family: disquaire disquette discothèque discographie disco tourne-disque discobole
    unrelated: discuter discours dispute disqualifier
  radio:
    family: >-
      radiophonique radiodiffusion autoradio radioamateur radiographie radiologue radio-réveil
      radioactif radiologie radioactivité
    unrelated: radis radeau radin
  télévision:
    family: télé téléviseur télévisé téléviser télévisuel téléspectateur vision
    unrelated: téléphérique
  caméra:
    family: caméraman caméscope
    unrelated: camarade caméléon
  ordinateur:
    family: ordi micro-ordinateur
    unrelated: ordinaire ordure
  aimant:
    family: aimanter aimantation électroaimant désaimanter
    unrelated: aimer amant aimable diamant
  pelle:
    family: pelleter pelletée pelleteuse
    unrelated: appel chapelle pellicule peler interpeller appellation
  hache:
    family: hacher hachette hachoir hachis hachure hachurer
    unrelated: hanche bâche
  vis:
    family: visser dévisser revisser tournevis vissage visseuse visserie
    unrelated: visage vision vice viser visite visiter visible visa visière visuel vison
  pince:
    family: pincer pincée pincette pincement pinçon pince-nez
    unrelated: pinson prince pin pinceau
  crochet:
    family: croc crochu crocheter accrocher décrocher raccrocher accroc croche
    unrelated: crocodile croquer
  pompe:
    family: pomper pompage pompier pompiste motopompe
    unrelated: pompon pomme pompeux pomponner
  planche:
    family: plancher planchette planchiste
    unrelated: plan planète plante
  bâton:
    family: bâtonnet bastonnade bastonner baston bâtonner bâtonnier
    unrelated: bâtir bateau bâtiment
  tache:
    family: tacher tacheté tacheter détachant entacher
    unrelated: tâche attacher moustache pistache attachement attache tâcheron
  trou:
    family: trouer trouée
    unrelated: >-
      trouver troupe trouble trousse retrouver troubler troupeau trouille trouvaille trousseau
      troubadour
  lanterne:
    family: lanterner lanternon
    unrelated: lent terne
  allumette:
    family: allumer allumage allumeur rallumer
    unrelated: aluminium allure
