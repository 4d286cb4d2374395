# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  véhicule: engin transport
  roue: pneu jante rond cercle caoutchouc noir
  carrosserie: tôle métal vitre fenêtre verre pare-brise toit pare-chocs avant arrière machine
  bateau: embarcation coque proue avant bord
kinds_also:
  véhicule: locomotion
  roue: pneumatique roulette disque
  carrosserie: vitrage châssis flanc caisse habitacle pare-choc glace
  bateau: rafiot esquif nef étrave carène flanc
kinds_absent:
  véhicule: garage essence
  roue: rayon route
  carrosserie: volant siège essuie-glace plaque rétroviseur antenne conducteur chauffeur klaxon ceinture
  bateau: ancre bouée mouette
faces:
  1F697:
    name: une voiture
    description: Une petite auto rouge aux vitres bleues, vue de côté.
    kinds: véhicule roue carrosserie
    words: voiture auto automobile bagnole citadine roue vitre phare rouge pneu berline capot coffre portière porte feu lumière aile enjoliveur rouler bleu gris jaune
    also: char tuture titine tire bazou tacot guimbarde chignole vroum-vroum hayon teuf-teuf coupé minoune break lunette optique moyeu bolide
    absent: route essence conducteur moteur garage permis volant ceinture klaxon poignée pot fumée
  1F6B2:
    name: un vélo
    description: Un vélo au cadre rouge, avec sa selle et son guidon noirs.
    kinds: véhicule roue
    words: vélo bicyclette bécane biclou cycle roue selle guidon cadre pneu deux-roues VTT poignée siège fourche tube barre tige potence métal triangle sport rouler rouge
    also: bicycle bécyk bicyclou clou biclo vélocipède hauban bike
    absent: cycliste casque route pédale chaîne sonnette rayon panier pompe frein garde-boue phare porte-bagages béquille gourde pédalier
  1F68C:
    name: un bus
    description: Un long bus rouge aux vitres sombres, vu de côté.
    kinds: véhicule roue carrosserie
    words: bus autobus car autocar navette roue vitre porte phare rouge portière rétroviseur rétro feu lumière enjoliveur rectangle long rouler gris jaune
    also: minibus baie moyeu miroir
    absent: chauffeur passager arrêt ticket route école volant siège numéro abribus
  1F682:
    name: une locomotive
    description: Une locomotive à vapeur noire, sur trois roues rouges.
    kinds: véhicule
    words: locomotive loco train machine cheminée roue cabine chaudière dôme sifflet châssis fenêtre vitre toit tuyau métal fer acier rond cercle carré trois rouler noir gris rouge
    also: tchou-tchou tchoutchou teuf-teuf motrice tortillard essieu habitacle citerne cylindre ferraille tôle hublot disque ferroviaire rectangle
    absent: rail wagon gare fumée charbon conducteur billet tunnel voyageur voie tender phare bielle
  2708:
    name: un avion
    description: Un avion gris aux ailes déployées, vu de dessus.
    kinds: véhicule
    words: avion appareil aéroplane aéronef jet aile queue nez gris Airbus Boeing long-courrier machine aileron empennage fuselage carlingue avant arrière métal voler vol planer décoller argenté noir
    also: zinc coucou avionnette aérien volant dérive gouverne stabilisateur voilure cabine corps pointe planeur
    absent: pilote ciel nuage aéroport hublot hélice passager valise hôtesse réacteur moteur roue fenêtre piste
  26F5:
    name: un voilier
    description: Un bateau en bois à deux voiles grises flotte sur les vagues.
    kinds: véhicule bateau
    words: voilier navire barque dériveur voile bateau mât mer vague grand-voile foc voilure toile tissu poupe bois océan lac eau flot triangle naviguer flotter voguer marron brun gris blanc bleu noir
    also: sloop yacht chaloupe canot flotte vaguelette onde houle poteau ondulation barcasse goélette
    absent: marin capitaine vent ancre port poisson rame drapeau île gouvernail corde soleil hublot ciel
  1F680:
    name: une fusée
    description: Une fusée rouge aux ailerons bleus décolle en crachant une flamme.
    kinds: véhicule
    words: fusée vaisseau navette astronef missile flamme hublot aileron feu rouge machine fenêtre vitre aile réacteur propulseur moteur nez pointe coque fuselage métal rond cercle pointu décoller décollage voler bleu jaune orange blanc noir
    also: roquette astronautique spatial lanceur ogive tuyère coiffe capsule propulsion empennage ailette cône carlingue corps dérive projectile
    absent: astronaute lune étoile espace planète ciel satellite fumée cosmonaute
  1F69C:
    name: un tracteur
    description: Un tracteur vert, avec une grosse roue à l'arrière et une petite à l'avant.
    kinds: véhicule roue carrosserie
    words: tracteur agricole cabine capot moteur roue pneu vert phare feu cheminée pot échappement tuyau garde-boue porte portière rouler gris rouge jaune
    also: moyeu aile pot-d'échappement essieu engin
    absent: ferme fermier champ remorque charrue foin vache volant paille boue fumée terre
  1F681:
    name: un hélicoptère
    description: Un hélicoptère rouge, avec sa grande hélice et ses patins.
    kinds: véhicule
    words: hélicoptère hélico appareil aéronef machine hélice vitre queue patin rouge pale rotor axe aileron pied cabine cockpit fenêtre hublot pare-brise verre porte portière fuselage carlingue nez métal voler vol bleu noir
    also: mât dérive verrière bulle habitacle carrosserie atterrisseur volant ski vitrage empennage
    absent: pilote ciel nuage roue corde bruit vent héliport treuil
  1F692:
    name: un camion de pompiers
    description: Un camion rouge, avec une échelle et un gyrophare sur le toit.
    kinds: véhicule roue carrosserie
    words: camion fourgon pompier secours échelle roue gyrophare rouge barreau échelon sirène phare lumière cabine porte portière coffre rideau rectangle rouler gris bleu
    also: pin-pon pimpon pinpon autopompe casier compartiment volet panneau trappe feu moyeu poids-lourd truck
    absent: incendie flamme fumée eau tuyau lance casque caserne extincteur
  1F691:
    name: une ambulance
    description: Une ambulance blanche, avec une bande rouge et une étoile bleue.
    kinds: véhicule roue carrosserie
    words: ambulance camion camionnette fourgon fourgonnette roue croix vitre blanc bande voiture SAMU secours cabine capot porte portière étoile logo symbole ligne trait rayure rouler rouge bleu gris
    also: pin-pon pimpon pinpon van utilitaire urgence astérisque emblème sigle flocon moyeu
    absent: hôpital médecin malade blessé brancard gyrophare accident route sirène civière infirmier phare
  1F3CD:
    name: une moto
    description: Une moto de sport rouge à la selle noire, vue de côté.
    kinds: véhicule roue
    words: moto motocyclette bécane deux-roues bolide roue selle phare pneu rouge machine siège réservoir carénage carrosserie feu clignotant lumière fourche pot échappement métal sport rouler gris jaune
    also: motocycle meule sportive bulle pare-brise coque garde-boue cylindrée moteur bicycle pot-d'échappement
    absent: motard casque route essence blouson gant circuit permis rétroviseur chaîne béquille plaque
  1F6F4:
    name: une trottinette
    description: Une trottinette noire, aux poignées et au plateau rouges.
    kinds: véhicule roue
    words: trottinette patinette deux-roues jouet guidon roue poignée planche roulette plateau plateforme repose-pied tige barre tube potence fourche métal rouler rouge gris
    also: trot trott trotti trotinette manche colonne marchepied cadre deck
    absent: enfant casque trottoir selle pédale sonnette route batterie frein phare béquille
  1F6A2:
    name: un paquebot
    description: L'avant d'un grand navire à la coque sombre avance sur la mer.
    kinds: véhicule bateau
    words: paquebot navire cargo ferry vaisseau bateau mer cheminée coque vague transatlantique étrave pont cabine passerelle fenêtre étage bande ligne métal acier océan eau flot naviguer flotter voguer noir gris rouge blanc bleu
    also: traversier titanic croisière flotte vaguelette onde houle bastingage superstructure rayure liner steamer ondulation
    absent: capitaine marin ancre voile port fumée iceberg passager bouée hublot drapeau mât canot
  1F6F8:
    name: une soucoupe volante
    description: Une soucoupe grise à trois hublots, coiffée d'un dôme bleu.
    kinds: véhicule
    words: soucoupe ovni vaisseau astronef appareil hublot dôme machine coupole bulle cockpit cabine vitre verre fenêtre lumière phare coque disque métal rond cercle trois voler volant gris argenté bleu noir
    also: ufo spatial soucoupe-volante verrière habitacle loupiote voyant feu carlingue fuselage point anneau
    absent: extraterrestre martien espace étoile planète rayon ciel antenne alien faisceau pied
  1F6A1:
    name: un téléphérique
    description: Une cabine jaune est suspendue à un câble en pente.
    kinds: véhicule
    words: téléphérique télécabine cabine nacelle benne câble fenêtre jaune œuf remontée fil poulie roue roulette attache bras vitre porte toit bande métal rectangle pente suspendu monter descendre bleu gris noir
    also: gondole téléférique télébenne remonte-pente filin corde galet chariot suspente crochet tige ligne vitrage carreau habitacle
    absent: montagne neige ski skieur pylône station sapin passager télésiège
  1F3CE:
    name: une voiture de course
    description: Un bolide rouge très bas, avec un grand aileron à l'arrière.
    kinds: véhicule roue
    words: voiture auto automobile bagnole bolide course roue aileron rouge pilote formule monoplace Ferrari sport carrosserie capot nez cockpit casque avant arrière métal rouler foncer gris
    also: char tuture f1 formule-un vroum-vroum spoiler becquet habitacle baquet châssis museau coque sportive conducteur moyeu tête
    absent: circuit piste drapeau podium trophée essence volant numéro stand phare
  1F6F6:
    name: un canoë
    description: Un canoë bleu, avec une pagaie en bois posée en travers.
    kinds: véhicule bateau
    words: canoë canot barque kayak pirogue bateau pagaie rame bleu aviron manche poignée pale bâton bois poupe arrière pointe sport marron brun noir
    also: chaloupe canoé rabaska palette pelle nacelle
    absent: eau rivière lac rameur gilet voile vague poisson gondolier pagayeur siège
  1F6F5:
    name: un scooter
    description: Un scooter rouge à la selle marron, vu de côté.
    kinds: véhicule roue
    words: scooter scoot Vespa mobylette cyclomoteur roue guidon selle rouge moto deux-roues poignée siège cuir garde-boue carrosserie carénage marchepied plancher métal rouler marron brun gris
    also: coffre mob meule pétrolette vélomoteur motocyclette bécane boguet top-case caisse boîte tablier repose-pied coque aile banquette moyeu
    absent: casque conducteur route essence rétroviseur pizza livreur ville phare béquille
  1F68B:
    name: un tramway
    description: Un tramway rouge et blanc roule sur un rail, sous un câble électrique.
    kinds: véhicule
    words: tramway tram train wagon rame roue fenêtre rail câble voiture métro voie fil caténaire pantographe perche vitre verre toit carrosserie châssis métal ligne rectangle électrique rouler rouge blanc bleu gris noir
    also: trolley trolleybus motrice autorail carreau baie vitrage bogie essieu antenne bras caisse cabine ferroviaire
    absent: gare station ticket passager conducteur ville quai tunnel porte phare arrêt
