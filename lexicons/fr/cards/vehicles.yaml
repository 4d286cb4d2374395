# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  véhicule: engin transport
  roue: pneu jante rond cercle caoutchouc noir
  carrosserie: tôle métal vitre fenêtre verre pare-brise toit pare-chocs avant arrière machine
  bateau: embarcation coque proue avant bord
faces:
  1F697:
    name: une voiture
    description: Une petite auto rouge aux vitres bleues, vue de côté.
    kinds: véhicule roue carrosserie
    words: voiture auto automobile bagnole citadine berline capot coffre portière porte phare feu lumière aile enjoliveur rouler rouge bleu gris jaune
    absent: route essence conducteur moteur garage permis volant ceinture klaxon
  1F6B2:
    name: un vélo
    description: Un vélo au cadre rouge, avec sa selle et son guidon noirs.
    kinds: véhicule roue
    words: vélo bicyclette bécane biclou cycle deux-roues VTT cadre guidon poignée selle siège fourche tube barre tige potence métal triangle sport rouler rouge
    absent: cycliste casque route pédale chaîne sonnette rayon panier pompe
  1F68C:
    name: un bus
    description: Un long bus rouge aux vitres sombres, vu de côté.
    kinds: véhicule roue carrosserie
    words: bus autobus car autocar navette porte portière rétroviseur rétro phare feu lumière enjoliveur rectangle long rouler rouge gris jaune
    absent: chauffeur passager arrêt ticket route école volant siège
  1F682:
    name: une locomotive
    description: Une locomotive à vapeur noire, sur trois roues rouges.
    kinds: véhicule
    words: locomotive loco train machine cheminée cabine chaudière dôme sifflet roue châssis fenêtre vitre toit tuyau métal fer acier rond cercle carré trois rouler noir gris rouge
    absent: rail wagon gare fumée charbon conducteur billet tunnel voyageur
  2708:
    name: un avion
    description: Un avion gris aux ailes déployées, vu de dessus.
    kinds: véhicule
    words: avion appareil aéroplane aéronef jet Airbus Boeing long-courrier machine aile aileron queue empennage fuselage carlingue nez avant arrière métal voler vol planer décoller gris argenté noir
    absent: pilote ciel nuage aéroport hublot hélice passager valise hôtesse
  26F5:
    name: un voilier
    description: Un bateau en bois à deux voiles grises flotte sur les vagues.
    kinds: véhicule bateau
    words: voilier navire barque dériveur voile grand-voile foc voilure mât toile tissu poupe bois mer océan lac eau vague flot triangle naviguer flotter voguer marron brun gris blanc bleu noir
    absent: marin capitaine vent ancre port poisson rame drapeau île
  1F680:
    name: une fusée
    description: Une fusée rouge aux ailerons bleus décolle en crachant une flamme.
    kinds: véhicule
    words: fusée vaisseau navette astronef missile machine hublot fenêtre vitre aileron aile réacteur propulseur moteur flamme feu nez pointe coque fuselage métal rond cercle pointu décoller décollage voler rouge bleu jaune orange blanc noir
    absent: astronaute lune étoile espace planète ciel satellite fumée
  1F69C:
    name: un tracteur
    description: Un tracteur vert, avec une grosse roue à l'arrière et une petite à l'avant.
    kinds: véhicule roue carrosserie
    words: tracteur agricole cabine capot moteur phare feu cheminée pot échappement tuyau garde-boue porte portière rouler vert gris rouge jaune
    absent: ferme fermier champ remorque charrue foin vache volant
  1F681:
    name: un hélicoptère
    description: Un hélicoptère rouge, avec sa grande hélice et ses patins.
    kinds: véhicule
    words: hélicoptère hélico appareil aéronef machine hélice pale rotor axe queue aileron patin pied cabine cockpit vitre fenêtre hublot pare-brise verre porte portière fuselage carlingue nez métal voler vol rouge bleu noir
    absent: pilote ciel nuage roue corde bruit vent héliport
  1F692:
    name: un camion de pompiers
    description: Un camion rouge, avec une échelle et un gyrophare sur le toit.
    kinds: véhicule roue carrosserie
    words: camion fourgon pompier secours échelle barreau échelon gyrophare sirène phare lumière cabine porte portière coffre rideau rectangle rouler rouge gris bleu
    absent: incendie flamme fumée eau tuyau lance casque caserne
  1F691:
    name: une ambulance
    description: Une ambulance blanche, avec une bande rouge et une étoile bleue.
    kinds: véhicule roue carrosserie
    words: ambulance camion camionnette fourgon fourgonnette voiture SAMU secours cabine capot porte portière étoile croix logo symbole bande ligne trait rayure rouler blanc rouge bleu gris
    absent: hôpital médecin malade blessé brancard gyrophare accident route
  1F3CD:
    name: une moto
    description: Une moto de sport rouge à la selle noire, vue de côté.
    kinds: véhicule roue
    words: moto motocyclette bécane deux-roues bolide machine selle siège réservoir carénage carrosserie phare feu clignotant lumière fourche guidon pot échappement métal sport rouler rouge gris jaune
    absent: motard casque route essence blouson gant circuit permis
  1F6F4:
    name: une trottinette
    description: Une trottinette noire, aux poignées et au plateau rouges.
    kinds: véhicule roue
    words: trottinette patinette deux-roues jouet guidon poignée roulette plateau planche plateforme repose-pied tige barre tube potence fourche métal rouler rouge gris
    absent: enfant casque trottoir selle pédale sonnette route batterie
  1F6A2:
    name: un paquebot
    description: L'avant d'un grand navire à la coque sombre avance sur la mer.
    kinds: véhicule bateau
    words: paquebot navire cargo ferry vaisseau transatlantique étrave pont cheminée cabine passerelle fenêtre étage bande ligne métal acier mer océan eau vague flot naviguer flotter voguer noir gris rouge blanc bleu
    absent: capitaine marin ancre voile port fumée iceberg passager bouée
  1F6F8:
    name: une soucoupe volante
    description: Une soucoupe grise à trois hublots, coiffée d'un dôme bleu.
    kinds: véhicule
    words: soucoupe ovni vaisseau astronef appareil machine dôme coupole bulle cockpit cabine vitre verre hublot fenêtre lumière phare coque disque métal rond cercle trois voler volant gris argenté bleu noir
    absent: extraterrestre martien espace étoile planète rayon ciel antenne
  1F6A1:
    name: un téléphérique
    description: Une cabine jaune est suspendue à un câble en pente.
    kinds: véhicule
    words: téléphérique télécabine cabine nacelle benne œuf remontée câble fil poulie roue roulette attache bras fenêtre vitre porte toit bande métal rectangle pente suspendu monter descendre jaune bleu gris noir
    absent: montagne neige ski skieur pylône station sapin passager
  1F3CE:
    name: une voiture de course
    description: Un bolide rouge très bas, avec un grand aileron à l'arrière.
    kinds: véhicule roue
    words: voiture auto automobile bagnole bolide formule monoplace Ferrari course sport aileron carrosserie capot nez cockpit pilote casque avant arrière métal rouler foncer rouge gris
    absent: circuit piste drapeau podium trophée essence volant numéro
  1F6F6:
    name: un canoë
    description: Un canoë bleu, avec une pagaie en bois posée en travers.
    kinds: véhicule bateau
    words: canoë canot barque kayak pirogue pagaie rame aviron manche poignée pale bâton bois poupe arrière pointe sport bleu marron brun noir
    absent: eau rivière lac rameur gilet voile vague poisson
  1F6F5:
    name: un scooter
    description: Un scooter rouge à la selle marron, vu de côté.
    kinds: véhicule roue
    words: scooter scoot Vespa mobylette cyclomoteur moto deux-roues guidon poignée selle siège cuir garde-boue carrosserie carénage marchepied plancher métal rouler rouge marron brun gris
    absent: casque conducteur route essence rétroviseur pizza livreur ville
  1F68B:
    name: un tramway
    description: Un tramway rouge et blanc roule sur un rail, sous un câble électrique.
    kinds: véhicule
    words: tramway tram train wagon rame voiture métro rail voie câble fil caténaire pantographe perche roue fenêtre vitre verre toit carrosserie châssis métal ligne rectangle électrique rouler rouge blanc bleu gris noir
    absent: gare station ticket passager conducteur ville quai tunnel
