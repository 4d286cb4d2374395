# Household talk and interjections that call for nothing from the referee. The lines are model-written.
version: 1
examples:
  # Interjections, hesitations and reactions: never a clue or a name.
  - intent: talk
    when: any
    lines: |
      ah
      oh
      euh
      heu
      hum
      hmm
      mmh
      mmm
      bah
      ben
      beh
      bof
      pff
      pfff
      pfiou
      ouf
      oups
      oupsi
      oula
      oulà
      houla
      ouh
      ouille
      aïe
      ouch
      waouh
      wow
      ouah
      whaou
      oho
      aha
      haha
      hahaha
      héhé
      hihi
      hoho
      mouahaha
      hé
      eh
      ho
      ha
      hop
      houp
      tac
      paf
      bim
      bam
      vlan
      toc
      tadam
      tada
      youpi
      youhou
      yahou
      hourra
      beurk
      berk
      pouah
      miam
      brr
      grr
      argh
      arf
      rah
      roh
      rooh
      rhô
      tss
      psst
      snif
      ouin
      gloups
      atchoum
      hic
      burp
      zut
      merde
      putain
      bordel
      fichtre
      diantre
      bigre
      saperlipopette
      sapristi
      mazette
      peuchère
      boudu
      tabarnak
      tabarnouche
      câlisse
      crisse
      ostie
      mautadine
      coudonc
      ayoye
      heille
      oufti
      nondidju
      wesh
      wallah
      miskine
      cheh
      mdr
      lol
      ptdr
      bravo
      bravissimo
      félicitations
      super
      génial
      cool
      nickel
      impec
      excellent
      magnifique
      formidable
      incroyable
      hallucinant
      impressionnant
      dingue
      stylé
      énorme !
      joli !
      dommage
      hélas
      tant pis
      tant mieux
      merci
      désolé
      désolée
      sorry
      oh là là
      ouh là
      ah bon
      eh bien
      eh ben
      ah là là
      bon
      bien
      tiens
      voyons
      enfin
      bref
      donc
      alors
      mais
      et
      puis
      sinon
      quoique
      pourtant
      cependant
      franchement
      honnêtement
      sérieux
      sérieusement
      décidément
      forcément
      apparemment
      bizarrement
      heureusement
      malheureusement
      finalement
      normalement
      justement
      d'ailleurs
      genre
      disons
      comment dire
      du coup
      en fait
      n'empêche
      quand même
      peut-être
      éventuellement
      mouais
      bizarre
      étrange
      curieux
      intéressant
      louche, ça
      malin !
      astucieux
      subtil
      chaud !
      dur !
      compliqué
      pas mal
      n'importe quoi
      pitié
      mon Dieu
      ma foi
      dis donc
      ça alors
      la vache
      oh non
      bonjour
      bonsoir
      coucou
      salut
      allô
      tchin
      attention
      regarde
      regardez
      écoute
      viens
      assieds-toi
      pousse-toi
      bouge
      lâche
      donne
      goûte
      mange
      je
      tu
      c'est
      il y a
      parce que
      mais euh
      ah ah ah
      oh oh
      aïe aïe aïe
      hop là
      et toc
      et bim
      nananère
      gna gna gna
      bla bla bla
      la la la
      pom pom pom
      tic tac tic tac
      hmm hmm
      euh euh
      bon bon bon
      tiens tiens
      ouh là là là là
  # Food.
  - intent: talk
    when: any
    lines: |
      {name} passe-moi le pain
      qui veut du fromage
      il reste de la pizza ?
      c'est délicieux ce gâteau
      tu as mis quoi dans la sauce
      je me ressers un peu de gratin
      on mange à quelle heure
      j'ai une faim de loup
      quelqu'un a vu le sel
      les chips sont dans le placard du haut
      finis tes haricots
      ça sent le brûlé non
      le four a sonné
      faut sortir la quiche
      encore une part et j'explose
      elles viennent du jardin les tomates
      c'est un peu trop salé à mon goût
      qui a fini les cacahuètes
      y a du gluten là-dedans ?
      je suis allergique aux noix
      tu me donneras la recette
      c'est fait maison ou c'est du surgelé
      on commande des sushis
      j'ai plus faim du tout
      il manque une fourchette
      prends une serviette tu en mets partout
      la soupe va refroidir
      garde-moi un bout de tarte
      ils sont périmés ces yaourts
      je coupe le saucisson
      mets pas tes doigts dans le plat
      la glace est en train de fondre
      une poutine ça vous tente
      on soupe chez nous dimanche
      les frites c'est meilleur à la graisse de bœuf
      y a des gaufres pour le goûter
      je fais des crêpes après
      c'est quoi le dessert
      c'est quoi cette odeur
      c'est quoi ce fromage
      comment on fait la béchamel
      comment tu fais ta vinaigrette
      comment on ouvre ce bocal
      combien de temps pour les œufs mollets
      ça pique ton truc
      il est bien mûr ce melon
      je suis au régime depuis lundi
      un carré de chocolat quelqu'un
      fais tourner les olives
      les bonbons c'est après le repas
      t'as de la crème sur le menton
      ferme la bouche quand tu mâches
      on parle pas la bouche pleine
      elle est où la moutarde
      y a plus de ketchup
      j'adore la raclette
      je déteste les endives
      ça cale bien les lentilles
      la viande est un peu sèche
      épluche-moi une clémentine
      ça se mange la croûte ?
      je réchauffe les restes
      bon appétit tout le monde
      à table les enfants
      le rôti est prêt dans dix minutes
      les pâtes sont bientôt cuites
      j'ai oublié d'acheter du beurre
      j'ai oublié mon sandwich au bureau
      y a plus de lait dans le frigo
      le paquet est vide
      le saladier est déjà vide bande de goinfres
      pain et fromage ça me suffit
      tu préfères vanille ou fraise
      sucré ou salé le pop-corn
      j'ai pris des pommes et des poires au marché
      faut du sucre et de la farine
      je mets carottes et courgettes dans le potage
      il reste du poulet et des patates
      café croissant le matin c'est sacré
      passe le plat à {name}
      {name} tu reveux des pâtes
      {name} t'as rien mangé
      {name} a fini toute la mousse
      {name} et {name} vous partagez la dernière part
      laisse-en un peu pour {name}
      c'est {name} qui a fait le fondant
      c'est {name} qui a apporté les macarons
      pour {name} sans oignons
      pour {name} une petite tranche
      donne un biscuit à {name}
      je pique une frite à {name}
      {name} m'a volé mon cornichon
      {name} m'a chipé ma tartine
      {name} arrête de grignoter
      arrête avec le sel
      stop stop j'ai assez de purée
      {name} tu coupes la brioche
      {name} aime pas les champignons
      {name} et moi on a déjà dîné
      une margherita pour {name} et une reine pour {name}
      {name} goûte-moi ça
      {name}, les miettes !
      ta tarte est une tuerie {name}
      merci pour le repas {name}
      sers-toi {name} fais comme chez toi
      {name} mange moins vite tu vas t'étouffer
      mâche plus lentement mon chéri
      il est fort ce munster
      mets le feu moins fort sous la casserole
      la moutarde est plus forte que l'autre
      ça cuit plus vite avec un couvercle
      j'ai annulé la commande de pizzas
      le resto a changé sa carte
      la carte des desserts était immense
      une pile de crêpes haute comme ça
      il faut retourner les saucisses
      je retourne l'omelette
      le centre est pas cuit
      les côtés sont un peu cramés
      je prends l'aile ou la cuisse
      je prends le croûton
      c'est un triple cheeseburger
      il faut {n} œufs pour la pâte
      il reste {n} tranches de jambon
      coupe-le en {n} parts
      thermostat six pendant vingt minutes
      deux cents grammes de sucre
      j'en ai mangé {n} déjà
      non merci pas de salade
      oui je veux bien un peu de riz
      oui mais sans la peau du poulet
      d'accord mais tu finis ton assiette
      le couvercle du pot est bloqué
      il était mauvais le nutri-score de ces céréales
      c'est le chef qui a cuisiné ce soir
      j'ajoute un peu de poivre
      enlève les noyaux avant
      rajoute une assiette pour le fromage
      la recette a une variante au citron
  # Drinks.
  - intent: talk
    when: any
    lines: |
      qui veut un café
      je fais chauffer de l'eau
      une tisane ça dit quelqu'un
      il est où le tire-bouchon
      c'est mon verre ou le tien
      attention tu vas renverser
      à la vôtre
      on trinque
      juste un fond merci
      je conduis, pas d'alcool pour moi
      y a des bières au frais
      il est bouchonné ce vin
      rouge ou blanc pour toi
      thé ou café
      avec des glaçons s'il te plaît
      j'ai soif
      la carafe est vide
      on ouvre une autre bouteille
      un déca sinon je dors pas
      pas de coca le soir
      ça fait du bien un chocolat chaud
      ton thé infuse depuis une heure
      mets un sous-verre
      il est pas mal ce petit rosé
      ça monte à la tête le cidre
      t'as du jus d'orange
      tu veux-tu une liqueur
      une petite pintje peut-être
      c'est de l'eau gazeuse ?
      la machine à café fuit
      je me suis brûlé la langue
      un sirop de menthe pour les petits
      qui a pris ma tasse
      c'est à qui ce verre
      c'est à qui la tasse bleue
      {name} tu bois quoi
      {name} ressers-nous
      {name} et {name} vous voulez une bière
      un verre d'eau pour {name}
      {name} a renversé son jus
      {name} a un coup dans le nez
      doucement sur le punch {name}
      je sers {name} et après toi
      c'est la tournée de {name}
      à la santé de {name} et {name}
      {name} prend deux sucres
      ça c'est le verre de {name}
      il est trop fort ton café
      je l'aime moins fort le thé
      bois moins vite tu vas avoir le hoquet
      j'arrête le café à partir de demain
      stop pas plus de vin
      oui un nuage de lait
      non sans sucre le mien
      ça fait {n} cafés aujourd'hui
      trois thés et deux cafés c'est noté
      au boulot la pause café dure une heure
      encore une goutte de champagne
      la même chose dans mon verre
      on remet une bûche et je fais un grog
      un autre verre celui-là est sale
  # Children.
  - intent: talk
    when: any
    lines: |
      va te brosser les dents
      en pyjama tout de suite
      tu as fait tes devoirs
      il est l'heure d'aller au lit
      descends de cette chaise
      tiens-toi droit
      on ne tape pas sa sœur
      rends-lui son doudou
      le bébé pleure
      je crois que la petite s'est réveillée
      faut changer sa couche
      où est passée la tétine
      il fait ses dents en ce moment
      maman j'ai envie de faire pipi
      papa il m'embête
      maman elle m'a tiré les cheveux
      c'est lui qui a commencé
      je vais le dire à maman
      je suis pas fatigué
      je veux pas aller me coucher
      je peux avoir un bonbon
      papa tu me portes
      viens sur mes genoux
      mouche-toi
      dis merci à mamie
      fais un bisou à papi
      c'est quoi le mot magique
      on dit pas de gros mots
      t'as préparé ton cartable
      demain y a école
      la maîtresse a mis un mot dans le carnet
      faut signer le carnet de correspondance
      il a eu quinze en maths
      elle a perdu une dent hier
      la petite souris va passer
      range tes legos
      mets tes chaussons
      qui a dessiné sur le mur
      tu vas tomber à te balancer comme ça
      je compte jusqu'à trois
      pas d'écran avant de dormir
      t'es privé de console
      qu'est-ce qu'il a grandi
      elle marche déjà ?
      il fait ses nuits maintenant
      la nounou est malade
      le biberon est trop chaud
      je te lirai une histoire après
      viens faire un câlin
      c'est rien c'est un petit bobo
      ne mets pas ça dans ta bouche
      lavez-vous les mains
      les grands montrez l'exemple
      les enfants on se calme
      ton bain est en train de couler
      {name} et {name} arrêtez de vous chamailler
      {name} laisse ton frère tranquille
      {name} arrête de donner des coups de pied
      {name} assieds-toi correctement
      {name} enlève tes coudes de la table
      {name} tu as école demain
      {name} et {name} au bain après
      {name} rends le feutre à {name}
      {name} prête ton coussin à {name}
      {name} demande pardon à {name}
      maman {name} me pousse
      {name} m'a pincé
      {name} fait que m'embêter
      {name} a pris ma place
      c'est {name} qui a cassé le vase
      c'est pas moi qui ai renversé
      {name} et {name} dorment dans la même chambre
      {name} a {n} ans en mars
      {name} rentre en sixième
      {name} est en troisième cette année
      {name} est première de sa classe
      {name} chausse déjà du trente-huit
      {name} a dépassé {name} en taille
      {name} ressemble de plus en plus à sa mère
      {name} bâille depuis tout à l'heure
      {name} ne crie pas dans mes oreilles
      {name} crie moins fort le bébé dort
      courez moins vite dans le couloir
      arrête de te ronger les ongles
      arrête de renifler
      arrêtez de sauter sur le canapé
      on arrête les bêtises les garçons
      je te l'ai répété cent fois
      je vais pas le répéter, tes chaussons
      il répète tout ce qu'on dit à cet âge
      elle répète son spectacle de danse
      j'ai dit non pour la tablette
      j'ai dit au lit
      j'ai dit pas de bonbons
      non tu n'auras pas de deuxième glace
      oui mon cœur maman arrive
      oui tu peux aller aux toilettes
      d'accord mais après dodo
      ton père est pas d'accord pour le scooter
      aide ta sœur à mettre son gilet
      {name} aide {name} à ouvrir sa compote
      explique à ton père ta note d'anglais
      il comprend rien aux fractions
      elle apprend à épeler son prénom
      il a dix mots à apprendre pour la dictée
      dans cette maison il y a des règles
      il a perdu sa règle et son compas
      ils échangent des cartes Pokémon à la récré
      le robot du petit n'a plus de piles
      il va au centre aéré mercredi
      elle a le premier rôle dans la pièce de l'école
      il s'est déguisé en espion pour le carnaval
      ils ont voté pour les délégués
      son copain s'appelle {stranger}
      sa poupée elle l'a appelée {stranger}
      {stranger} l'a invitée à son anniversaire
  # Pets.
  - intent: talk
    when: any
    lines: |
      le chien veut sortir
      qui a nourri le chat
      descends de là minou
      couché le chien
      au panier !
      assis, pas bouger
      donne la patte
      c'est un bon toutou ça
      il a encore vomi sur le tapis
      le chat est monté sur la table
      elle ronronne comme un moteur
      il perd ses poils partout
      faut changer la litière
      sa gamelle est vide
      ne lui donne pas de chocolat
      il aboie après le facteur
      on a rendez-vous chez le véto
      elle est où la laisse
      va chercher la balle
      lâche cette chaussette
      le hamster s'est échappé
      t'as rentré les poules
      le poisson rouge fait la tête
      oh il est trop mignon quand il dort
      il m'a griffé ce sauvage
      y a une araignée au plafond
      un moustique m'a piqué
      ouvre à la mouche
      il gratte à la porte
      elle a ramené un mulot ce matin
      il a des puces je crois
      chien et chat ils s'entendent bien
      {name} sors le chien
      {name} le chat est sur ton manteau
      le chien adore {name}
      {name} et {name} ont adopté un chaton
      {name} arrête d'embêter le lapin
      {name} a peur des guêpes
      c'est à {name} de promener le chien
      c'est à qui de sortir le chien
      le chat dort sur les genoux de {name}
      le chat est bloqué dans le garage
      non pas sur le canapé sale bête
      oui t'es beau mon pépère
      arrête de lécher mes pieds
      il court plus vite que moi ce chiot
      le perroquet répète tout
      il ronfle plus fort que papi
      il a {n} ans c'est vieux pour un labrador
      la chatte a fait {n} petits
      le chien a mâchouillé une carte
      il réclame ses croquettes
  # Phones and computers.
  - intent: talk
    when: any
    lines: |
      y a un téléphone qui sonne
      c'est le tien qui vibre
      allô oui bonjour
      allô maman
      oui allô je t'écoute
      je te rappelle tout à l'heure
      je peux pas te parler on est en pleine partie
      on est en train de jouer là
      ça capte mal chez eux
      je te passe papa
      bisous à demain
      embrasse tout le monde
      vous faites erreur monsieur
      non merci madame ça ne m'intéresse pas
      encore du démarchage
      laisse sonner
      c'était qui au téléphone
      elle a laissé un message
      t'as un chargeur
      j'ai plus de batterie
      mets-le en silencieux
      lâche un peu ton portable
      regarde cette vidéo
      je t'envoie la photo
      souriez je prends une photo
      elle est floue refais-la
      t'as vu ma story
      il m'a laissé en vu
      le wifi rame ce soir
      c'est quoi le code du wifi
      c'est quoi ton numéro de portable
      j'ai oublié mon mot de passe Netflix
      le mot de passe du wifi est sous la box
      mon téléphone est bloqué
      je l'ai bloqué sur Insta
      j'ai effacé l'historique de mon navigateur
      faut que je fasse la mise à jour
      l'imprimante marche plus
      mon écran est fissuré
      j'ai reçu un mail des impôts
      mon cell est dans le char
      mon GSM est à plat
      dis Siri mets un minuteur
      Alexa éteins la cuisine
      ok Google quel temps demain
      {name} ton téléphone sonne
      {name} c'est ta mère au bout du fil
      {name} t'as un message de {stranger}
      {name} envoie-moi l'adresse
      {name} et {name} posez vos téléphones
      {name} a changé de numéro
      j'ajoute {name} au groupe WhatsApp
      {stranger} a quitté le groupe de la famille
      c'est {stranger} qui appelle
      salut {stranger} ça va et toi
      allô {stranger} t'es où
      {stranger} vous passe le bonjour
      {stranger} répond jamais
      rappelle {stranger} avant ce soir
      rappelle-moi d'appeler le plombier
      oui docteur mardi c'est parfait
      d'accord je passe vous le déposer demain
      non non tu me déranges pas
      oui oui on a bien reçu le colis
      je voudrais annuler mon rendez-vous de jeudi
      zéro six douze quarante-cinq
      il me reste {n} pour cent de batterie
      j'ai {n} appels manqués
      ma carte SIM déconne
      comment on fait une capture d'écran
      comment ça marche ton appli
  # Chores and the house.
  - intent: talk
    when: any
    lines: |
      qui fait la vaisselle
      faut vider le lave-vaisselle
      la machine a fini de tourner
      j'ai du linge à étendre
      t'as sorti les poubelles
      c'est le jour du recyclage
      passe un coup d'éponge
      y a des miettes partout
      je passerai l'aspirateur demain
      ta chambre est une porcherie
      on débarrassera plus tard
      ferme la fenêtre ça caille
      il fait une chaleur ici
      allume la lumière on y voit rien
      éteins dans le couloir
      monte un peu le chauffage
      baisse le store
      l'ampoule a grillé
      le robinet goutte
      la chasse d'eau fuit encore
      y a plus de papier toilette
      où sont mes lunettes
      t'as pas vu mes clés
      j'ai perdu une boucle d'oreille
      cette chaise est bancale
      la table bouge mets une cale
      on a sonné non
      va ouvrir c'est le livreur
      qui a laissé la porte ouverte
      t'as fermé la voiture
      faut tondre la pelouse
      pense à arroser les plantes
      le plombier passe jeudi
      on refait la salle de bain
      il est nouveau ce canapé
      j'aime bien vos rideaux
      c'est où les toilettes
      deuxième porte à gauche
      au fond du couloir à droite
      dans le tiroir du milieu
      c'est sur l'étagère en haut à gauche
      dans le troisième tiroir
      passe-moi un plaid
      ça sent le gaz ou je rêve
      les voisins font encore des travaux
      la facture d'électricité a doublé
      je range ça où
      mets-le dans l'évier
      ça va au compost
      passe la balayeuse demain
      prends une loque pour essuyer
      {name} va fermer les volets
      {name} et {name} vous débarrassez après
      {name} lave et {name} essuie
      c'est au tour de {name} de faire la vaisselle
      à qui le tour pour la douche
      {name} ramasse ta veste
      {name} tes chaussures traînent dans l'entrée
      {name} tu peux allumer la lampe
      {name} a réparé le vélo
      {name} n'a toujours pas fait son lit
      {name} tu m'aideras à monter l'armoire
      {name} décale ta chaise
      {name} va chercher un tabouret
      je vais emprunter la perceuse de {name}
      merci {name} pour le coup de main
      aide-moi à porter les assiettes {name}
      j'ai une pile de repassage qui m'attend
      la pile d'assiettes va tomber
      faut changer la pile de l'horloge
      la télécommande a plus de piles
      il faut deux piles pour la lampe
      les piles sont dans le tiroir
      la porte du garage est bloquée
      le tiroir est coincé
      le lave-linge s'arrête tout seul
      arrête le four s'il te plaît {name}
      frotte avec du savon ça partira
      faut frotter fort pour la tache
      la tache va pas partir
      le robot aspirateur est sous le lit
      j'ai eu un robot pâtissier à Noël
      je cherche la deuxième chaussette
      j'ai une paire de ciseaux quelque part
      il me faut une paire de gants
      balai et serpillière sont dans le cellier
      le code du portail a changé
      qu'est-ce qu'elle fait sur la table cette chaussure
      lessive à {n} degrés ça rétrécit pas
      ça fait {n} fois que je ramasse ce pull
      non laisse je nettoierai
      oui dans le placard sous l'évier
      faut tout recommencer la peinture a coulé
  # Television, music and sport.
  - intent: talk
    when: any
    lines: |
      y a quoi à la télé ce soir
      éteins la télé personne la regarde
      elle est où la télécommande
      t'as vu le dernier épisode
      me raconte pas la fin
      pas de spoil
      la saison deux est moins bien
      c'est quoi le titre déjà
      comment il s'appelle cet acteur
      il jouait dans quoi lui
      j'ai pleuré tout le film
      je me suis endormi devant
      le livre était mieux
      ça sort au cinéma mercredi
      encore de la pub
      change de chaîne
      c'est qui qui chante
      j'adore cette chanson
      je l'ai dans la tête depuis ce matin
      mets un peu de jazz
      c'est ta playlist ?
      baisse la télé {name}
      {name} monte un peu la musique
      la radio des voisins est trop forte
      {name} mets ta vidéo sur pause
      j'ai mis le film en pause hier et j'ai jamais repris
      le match commence à neuf heures
      ils ont perdu trois à zéro
      le PSG a gagné aux tirs au but
      le score du match d'hier était sévère
      le Canadien a encore perdu
      les Diables jouent samedi
      y avait penalty c'est évident
      l'arbitre de dimanche était aveugle
      il a pris un carton rouge
      le but a été annulé pour hors-jeu
      le joueur a contesté et il s'est fait expulser
      quelle passe de l'ailier
      il joue avant-centre
      ils ont la meilleure équipe du championnat
      elle a battu le record du monde
      c'est une victoire historique
      la revanche c'est au match retour
      le Tour passe par chez nous cet été
      il a gagné la première manche au slalom
      elle a fait un triple axel
      ils ont annulé la série
      le concert est annulé
      j'ai voté pour elle à la Star Ac
      ils ont voté contre lui à Koh-Lanta
      c'est un film d'espions avec des Russes
      l'inspecteur trouve un indice dans la cave
      le coupable c'était le jardinier
      il joue le rôle du père
      le chef a éliminé deux candidats
      ils répètent les mêmes infos en boucle
      mamie regarde Des chiffres et des lettres
      je fais les mots croisés du journal
      je suis bloqué au niveau {n} sur Zelda
      j'ai fait un score de fou à Tetris
      il passe sa vie sur Fortnite
      c'est sur la {n} je crois
      j'en suis à l'épisode {n}
      {name} a jamais vu Star Wars
      {name} et {name} regardent la même série
      {name} chante comme une casserole
      {name} arrête de siffler
      {name} s'est mis à la guitare
      {name} répète avec son groupe le jeudi
      {name} a marqué deux buts samedi
      {name} joue au tennis avec {stranger}
      l'équipe de {name} monte en régionale
      {name} a battu {name} au ping-pong
      {name} nage plus vite que {name}
      {name} est pour Marseille
      j'ai prêté le bouquin à {name}
      c'est un documentaire sur les pieuvres
      oui je l'ai vu au ciné
      non j'ai pas aimé ce film
  # Plans, travel, work and money.
  - intent: talk
    when: any
    lines: |
      on fait quoi demain
      vous partez où cet été
      on a loué en Bretagne
      faut réserver le train
      tu travailles lundi ?
      je me lève à six heures
      il est quelle heure
      déjà dix heures et demie
      on est le combien aujourd'hui
      c'est quand les vacances
      Noël c'est chez qui cette année
      faut trouver un cadeau pour mamie
      j'ai dentiste mardi
      on ira au marché s'il fait beau
      ça vous dit un pique-nique dimanche
      je dois faire le plein
      y avait des bouchons sur le périph
      vous êtes garés où
      le dernier métro est à quelle heure
      vous dormez ici ?
      j'ai pas fait ma valise
      mon passeport est périmé
      l'hôtel était pas terrible
      on a vu des dauphins
      la mer était glacée
      on hésite entre mer et montagne
      train ou voiture on sait pas encore
      Portugal et Espagne en quinze jours
      j'ai une réunion à huit heures
      mon patron me rend fou
      je suis en télétravail vendredi
      vivement la retraite
      j'ai posé ma semaine
      elle a eu son entretien
      ça coûte un bras
      tout a augmenté
      je te dois combien
      je te fais un virement
      c'était en solde
      on va magasiner en fin de semaine
      il faut septante euros par personne
      la voiture est au garage
      le contrôle technique est en juin
      je dois passer à la pharmacie
      je passe à la boulangerie demain matin
      je passe mon permis en avril
      j'ai raté le code deux fois
      on déménage au printemps
      la banque a accepté le prêt
      le mariage c'est le {n} juin
      le train part à {n} heures
      on sera {n} à Noël
      on est restés {n} jours
      ça m'a coûté {n} euros
      c'est à {n} kilomètres d'ici
      ils habitent au {n} de la rue
      au quatrième sans ascenseur
      c'est la première à droite après l'église
      prends la deuxième sortie au rond-point
      il est huit heures pile
      ça tombe pile pendant les vacances
      j'ai payé par carte
      ma carte bleue est bloquée
      j'ai perdu ma carte vitale
      on a reçu une carte postale de {stranger}
      regarde sur la carte c'est à côté de Lyon
      faut envoyer les cartes de vœux
      on habite en plein centre
      le centre commercial ferme à vingt heures
      le vol a été annulé
      ils ont annulé la réunion
      j'annule le coiffeur de samedi
      on annule le camping s'il pleut
      annule pas ton week-end pour nous
      on était bloqués sur l'autoroute
      on est restés bloqués deux heures à l'aéroport
      j'ai bloqué la date
      on fera une pause à Clermont sur la route
      j'ai même pas eu de pause déjeuner
      il a grillé le stop
      on a fait du stop jusqu'à Nantes
      le bus s'arrête devant chez moi
      on s'arrête chez ta mère en rentrant
      tu roules trop vite sur cette route
      ça va plus vite par la nationale
      on reprend le boulot lundi
      la reprise va être dure
      je reprends le sport en janvier
      on retourne en Corse cette année
      on continue les travaux au printemps
      faut aller voter dimanche
      je vote à l'école du quartier
      j'ai fait une procuration pour le second tour
      la copro a voté le ravalement
      je conteste mon amende demain
      mon chef est d'accord pour mes congés
      on s'est mis d'accord sur le prix
      d'accord pour samedi midi
      oui demain je suis libre
      non jeudi j'ai piscine
      prends de la crème indice cinquante
      l'indice des loyers a grimpé
      je pars à Lille mercredi
      on part en vacances le douze
      {name} part en Italie en août
      {name} va partir étudier à Montréal
      {name} vient avec nous au ski
      {name} tu viens à la piscine demain
      {name} et {name} viennent déjeuner dimanche
      {name} et {name} partent en Grèce
      {name} et moi on va au ciné samedi
      je ramène {name} et {name} en voiture
      on fête ça chez {name}
      c'est {name} qui conduit au retour
      {name} tu commences à quelle heure demain
      {name} a quitté son boulot
      {name} a rejoint une chorale
      {name} tu fais quoi pour ton anniversaire
      j'ai rendez-vous avec {name} mardi
      {name} me doit vingt euros
      {name} dépose {name} à la gare demain
      {stranger} arrive par le train de vendredi
      {stranger} peut pas venir au baptême
      {stranger} et {stranger} nous invitent en juillet
      on va chez {stranger} le week-end prochain
      {stranger} me remplace au bureau
      un nouveau collègue arrive lundi
  # Gossip, health, weather and memories.
  - intent: talk
    when: any
    lines: |
      tu connais pas la dernière
      devine qui j'ai croisé
      il paraît qu'ils divorcent
      elle est enceinte de jumeaux
      les voisins ont vendu
      ça reste entre nous
      je dis ça je dis rien
      et là il me sort qu'il a oublié
      alors je lui ai dit de se débrouiller
      et elle a répondu quoi
      raconte la suite
      depuis quand ils sont ensemble
      il a pris un coup de vieux
      elle a changé de coiffure
      ça m'étonne pas de lui
      la pauvre elle a pas de chance
      ils se parlent plus depuis l'héritage
      il a encore changé de voiture
      comment va ta mère
      et ton genou ça va mieux
      quoi de neuf sinon
      ça fait un bail
      le monde est petit
      de mon temps on avait pas tout ça
      tu te souviens de la maison de mémé
      quand j'étais petite on jouait dehors
      c'était en quatre-vingt-douze
      c'était le bon temps
      ça nous rajeunit pas
      c'était l'année de la canicule
      ton grand-père disait toujours ça
      j'ai mal au dos
      j'ai un de ces mal de crâne
      t'as pas un doliprane
      je couve quelque chose
      à tes souhaits
      j'ai des fourmis dans les jambes
      j'ai mal dormi cette nuit
      je suis crevé
      t'as bonne mine
      j'ai avalé de travers
      t'as pris tes cachets
      j'ai les pieds gelés
      il pleut des cordes
      ils annoncent de la neige
      il drache encore
      il fait frette dehors
      t'as vu l'éclair
      y a plus de saisons
      il fait nuit tôt maintenant
      regarde le coucher de soleil
      il est joli ton pull
      tu l'as achetée où ta robe
      ça te va bien la barbe
      t'as une tache sur le col
      pluie et vent toute la semaine
      le vent souffle plus fort qu'hier
      il va faire moins {n} cette nuit
      j'ai le dos bloqué depuis mardi
      j'ai arrêté de fumer
      il arrête pas de pleuvoir
      le médecin lui a dit stop
      papi entend plus très bien
      elle parle trop vite ma belle-sœur
      mon prof parle tellement lentement
      le répète à personne
      faut pas le répéter mais il s'est fait virer
      ils font une pause dans leur couple
      ils ont annulé le mariage
      elle a dit oui à sa demande
      il a dit non à la mutation
      ils sont jamais d'accord ces deux-là
      il vote écolo maintenant
      elle l'accuse d'avoir rayé sa voiture
      la voisine nous espionne derrière son rideau
      il m'a pas dit un mot de la soirée
      je te passe les détails
      bref il est parti en claquant la porte
      c'est une longue histoire de famille
      elle s'est trompée de train
      je me suis trompé d'étage hier
      j'ai rien compris à sa lettre
      elle se fait tirer les cartes
      {stranger} a un nouveau copain
      {stranger} sort avec {stranger}
      {stranger} et {stranger} se sont séparés
      t'as des nouvelles de {stranger}
      {stranger} a eu son bac
      {stranger} s'est cassé la jambe
      {stranger} c'est la fille du boulanger
      tu vois qui c'est {stranger}
      le mari de {stranger} est pompier
      ils vont appeler le bébé {stranger}
      j'ai vu {stranger} à la poste
      {stranger} m'a dit que tu déménageais
      {stranger} est parti vivre au Japon
      c'est {stranger} qui me l'a raconté
      {name} tu connais {stranger} toi
      {name} était au lycée avec {stranger}
      {name} raconte-leur ton voyage
      {name} et {name} se sont rencontrés à la fac
      {name} et {name} ça fait dix ans de mariage
      {name} est la marraine de {name}
      {name} a maigri non
      {name} a attrapé la grippe
      {name} t'as froid ?
      ça va {name} t'es tout pâle
      {name} a de nouvelles lunettes
      joyeux anniversaire {name}
      j'ai rêvé de {name} cette nuit
      {name} et {name} ont le même pull
      quand {name} était bébé on dormait jamais
  # Teasing and laughter.
  - intent: talk
    when: any
    lines: |
      t'es bête
      t'es pas possible toi
      quel clown
      espèce de banane
      gros malin va
      tu me fais rire
      je suis mort de rire
      j'en peux plus j'ai mal au ventre
      j'en pleure
      arrête tu me fais rire
      arrête tes bêtises
      arrête de me chatouiller
      arrête ton char
      oh arrête tu vas me faire rougir
      stop les chatouilles
      c'est une blague
      je rigole
      je te taquine
      c'était pour rire
      elle est bien bonne
      elle est nulle ta blague
      très drôle vraiment
      tu la connais celle du belge
      c'est l'histoire d'un pingouin
      quel jeu de mots
      ha ha ha la tête qu'il fait
      regarde sa tête
      t'as vu ta coupe
      tu t'es vu toi
      c'est celui qui dit qui y est
      c'est l'hôpital qui se moque de la charité
      ça va les chevilles
      fais pas ton timide
      boude pas
      oh le fayot
      oh la honte
      trop gênant papa
      ok boomer
      t'es un grand malade
      tu me niaises
      t'es ben niaiseux
      quel baraki
      il est complètement à l'ouest
      t'as pas inventé l'eau chaude
      cause toujours
      dans tes rêves
      même pas peur
      moi aussi je t'aime
      qui a pété
      c'est pas moi c'est la chaise
      on t'a pas sonné
      occupe-toi de tes oignons
      tu radotes mon vieux
      tu te répètes papi
      ça c'est fort de café
      c'est plus fort que toi hein
      t'es une vraie pile électrique
      vous faites la paire tous les deux
      on dirait un robot quand tu danses
      oui chef bien chef
      {name} t'es lourd
      {name} est amoureux
      {name} et {name} les amoureux
      {name} a un fou rire
      {name} va s'étouffer de rire
      sacré {name}
      pauvre {name}
      ah {name} et ses blagues
      c'est du {name} tout craché
      {name} fait son cinéma
      {name} et {name} c'est Laurel et Hardy
      {name} et {name} sont comme chien et chat
      {name} arrête de faire le pitre
      {name} arrête de m'imiter
      {name} ronfle la nuit je vous jure
      {name} est toujours en retard
      {name} a deux mains gauches
      {name} ne sait même pas cuire un œuf
      {name} président !
      {name} descends de ton nuage
      te moque pas de {name}
      {name} fais pas cette tête
      respire {name}
      ne l'écoute pas {name}
      {name} tu m'écrases le pied
      {name} tu prends toute la place
      {name} et {name} qu'est-ce qui vous fait rire
      {name} rit plus fort que tout le monde
  # Swearing, courtesies and broken sentences.
  - intent: talk
    when: any
    lines: |
      oh putain
      ah merde
      putain de merde
      bordel de merde
      fait chier
      ça me saoule
      nom de Dieu
      nom d'un chien
      bon sang de bonsoir
      oh la vache
      oh purée de pois
      zut alors
      mince alors
      crotte de bique
      sa mère
      la loose
      j'ai le seum
      quelle galère
      quel bazar
      c'est le pompon
      c'est pas Dieu possible
      ostie de câlisse
      maudit que c'est plate
      voyons donc
      ben coudonc
      ça a pas d'allure
      non peut-être, quelle affaire
      oh mon Dieu
      Jésus Marie Joseph
      saleté de chaise
      aïe mon orteil
      je me suis cogné le coude
      quel con mais quel con
      ça me casse les pieds
      c'est un truc de ouf
      wesh frère
      de rien
      je t'en prie
      y a pas de quoi
      merci beaucoup c'est gentil
      pardon je t'ai marché dessus
      excuse-moi je tends le bras
      c'est pas grave
      t'inquiète
      ça arrive
      fais voir
      tiens prends ça
      pose-le là
      mets-toi là
      bouge pas t'as un cil
      bonne nuit les petits
      dors bien mon loup
      non mais je te jure
      enfin tu vois quoi
      et puis voilà quoi
      c'est comme ça que veux-tu
      c'est la vie
      on fait aller
      comme on dit
      qu'est-ce que je disais moi
      j'ai perdu le fil de mon histoire
      ah ça me fait penser
      à propos de ça
      rien à voir mais
      je voulais te dire un truc
      parce que moi en fait
      et donc du coup après
      il faudrait que je
      tu sais le
      c'est-à-dire que
      mais lui il a
      quand on y pense
      soit dit en passant
      je parlais à {name}
      c'est à {name} que je demande
      je parlais tout seul
      je disais à {name} qu'il pleuvait
      ah la la {name}
      oh {name} quand même
      dis {name} tant que j'y pense
      au fait {name}
      eh {name} tu sais quoi
      merci {name}
      pardon {name}
  # Any noun, in passing.
  - intent: talk
    when: any
    lines: |
      j'ai acheté un {other} hier
      tu as vu mon {other}
      où est-ce que j'ai mis le {other}
      il est à qui ce {other}
      passe-moi le {other} derrière toi
      range ton {other}
      touche pas au {other}
      fais attention au {other}
      on a vu un {other} en vacances
      elle veut un {other} pour Noël
      ça coûte combien un {other}
      j'ai rêvé d'un {other} géant
      mon oncle avait un {other} dans le temps
      il a dessiné un {other} à l'école
      y avait un reportage sur le {other}
      le {other} du voisin est énorme
      j'ai vendu le {other} sur Leboncoin
      faudra penser au {other} demain
      il a peur du {other} depuis tout petit
      on a laissé le {other} chez mamie
      ça sent le {other} ici
      elle fait un exposé sur le {other}
      j'ai commandé un {other} et un {other} sur internet
      mets {other} et {other} sur la liste de courses
      j'ai retrouvé le {other} sous le {other}
      il confondait {other} et {other} quand il était petit
      au magasin y avait plus de {other} ni de {other}
      le {other} est resté dans le coffre avec le {other}
      on a offert un {other} à {name}
      {name} a perdu son {other}
      {name} rends-moi mon {other}
      {name} tu as toujours ton {other} ?
      {name} collectionne les {other}
      {name} et {name} ont acheté un {other}
      c'est le {other} de {name} qui traîne
      {stranger} m'a prêté son {other}
      {name} a cassé le {other} de {name}
  # Requests and questions meant for someone else.
  - intent: talk
    when: any
    lines: |
      quelqu'un a un mouchoir
      quelqu'un peut ouvrir la fenêtre
      tu peux me passer l'eau
      tu peux me gratter le dos
      tu peux te pousser un peu
      est-ce que tu as pensé au pain
      est-ce qu'il reste du café
      est-ce qu'on a des bougies
      est-ce que je peux prendre une douche
      pourquoi t'as pas mis de chaussettes
      pourquoi le frigo fait ce bruit
      pourquoi tu pleures ma puce
      pourquoi il est pas venu ton frère
      comment s'est passée ta journée
      comment on va à la gare d'ici
      comment on enlève une tache de vin
      comment tu connais {stranger}
      combien tu l'as payé ton vélo
      combien il reste de yaourts
      ils ont combien d'enfants
      il reste combien de jours avant Noël
      où t'as mis le courrier
      vous en êtes où de la cuisine
      t'en es où de ton mémoire
      qui a touché au thermostat
      qui vient courir demain matin
      qui c'est qui a mangé mon flan
      qu'est-ce qu'on mange demain
      qu'est-ce que t'as fait à ton doigt
      qu'est-ce qu'il a dit le docteur
      qu'est-ce qui s'est passé avec ta voiture
      qu'est-ce qu'il y a dans ce carton
      c'est quoi ce bruit dehors
      c'est quoi ton parfum
      c'est quoi le nom de ce village
      quel âge il a maintenant
      quelle taille tu fais
      quel jour passe le facteur
      dis-moi si t'as froid
      montre-moi tes photos
      donne-moi ton manteau
      raconte-nous ton stage
      explique-moi pourquoi t'es rentré si tard hier
      décris-moi ta nouvelle maison
      redonne-moi un peu de soupe
      remets ton pull
      enlève ta casquette
      retire tes pieds de là
      reviens t'asseoir
      recule ta chaise
      ralentis sur les chips
      attends que ça refroidisse
      attends-moi demain devant l'école
      j'attends un colis
      je veux un câlin
      je voudrais bien un coussin
      j'ai besoin de vacances
      je sais pas quoi mettre demain
      je sais plus où j'ai garé la voiture
      je trouve pas mon écharpe
      je comprends pas ma fiche de paie
      j'ai pas entendu le réveil ce matin
      j'ai changé d'avis pour le papier peint
      on a fini la confiture
      c'est tout ce qu'il restait chez le boucher
      c'est bon pour la santé les épinards
      c'est parti au lavage
      on y va en bus demain
      je suis prêt à tout pour une glace
      ça compte beaucoup pour elle cette fête
      je compte sur toi pour samedi
      ça marche plus ce grille-pain
  # More talk with names and numbers.
  - intent: talk
    when: any
    lines: |
      {name} tu me prêtes ton stylo
      {name} ta manche trempe dans la sauce
      {name} ton lacet est défait
      {name} y a ton linge sur le lit
      {name} t'as pensé à la poste
      {name} tu veux un coussin
      {name} tu dors où ce soir
      {name} ça s'est bien passé ton examen
      {name} dis à {name} ce que t'as eu en français
      {name} montre ton dessin à {name}
      {name} fais une place à {name}
      {name} sers du jus à {name}
      {name} et {name} rapprochez-vous pour la photo
      {name} et {name} vous avez fait bonne route
      {name} et {name} vous prenez du dessert
      {name} et {name} font du judo ensemble
      {name} et {name} sont nés le même mois
      {name} et {name} ont repeint leur salon
      {name}, {name}, les mains !
      {name}, {name}, un peu de tenue à table
      {name} ou {name} l'un de vous peut fermer la porte
      {name} avec {name} en cuisine c'est la catastrophe
      entre {name} et {name} y a trois ans d'écart
      ni {name} ni {name} n'aiment le poisson
      j'ai croisé {name} et {name} au supermarché
      j'ai acheté des places pour {name} et {name}
      on a dîné avec {name} et {name} jeudi
      c'est {name} et {name} qui ont mis la table
      moi et {name} on a eu la varicelle ensemble
      je soupçonne {name} d'avoir fini le Nutella
      je désigne {name} volontaire pour les poubelles
      je vote pour une raclette samedi
      je vote pour qu'on ouvre la fenêtre
      je propose qu'on commande chinois
      je dirais qu'il a la cinquantaine
      je choisis toujours la mauvaise caisse
      je prends le manteau de {name} pour le ranger
      je donne mon vieux vélo à {name}
      c'était l'anniversaire de {name} mardi
      c'est pour {name} le paquet dans l'entrée
      c'est la chambre de {name} là-haut
      chez {name} il fait toujours trop chaud
      à cause de {name} on a raté le bus
      {name} s'en va en stage tout le mois de mai
      {name} arrête le piano cette année
      {name} a annulé son abonnement à la salle
      {name} est bloqué du cou
      {name} passe en quatrième
      {name} a voté pour la première fois
      {name} a oublié sa carte de cantine
      {name} a eu {n} sur vingt
      {name} habite à {n} minutes
      {name} a dormi {n} heures
      {name} en est à son troisième yaourt
      un deux trois soleil
      un, deux, trois, souriez
      quatre ou cinq kilos au moins
      deux ou trois jours pas plus
      vers cinq six heures
      trois fois rien
      un mètre quatre-vingts
      neuf euros le kilo tu te rends compte
      vingt-deux degrés dans le salon
      sept fois huit cinquante-six
      page {n} exercice {n}
      y en a pour {n} personnes dans ce plat
      j'ai fait {n} pas aujourd'hui
      la première fois j'ai eu peur
      la dernière fois il pleuvait
      le deuxième est né en avril
  # Exclamations that are also nouns, said with a lead-in.
  - intent: talk
    when: any
    lines: |
      oh punaise
      ah purée
      oh pétard
      ah flûte
      ah mince
      oh misère
      ah chouette
      fais gaffe
  # More interjections.
  - intent: talk
    when: any
    lines: |
      ohé
      hep
      holà
      olé
      ouais bof bof
      bouh
      na
      pouf
      boum badaboum
      patatras
      oupla
      hopla
      ouhlala
      ohlala
      rholala
      tsé
      pis
      faque
      bon ben
      eh oh
      yeah
      oh my god
      mamma mia
  # Command words in another sense.
  - intent: talk
    when: any
    lines: |
      {name} arrête le robinet ça déborde
      {name} stop avec les cacahuètes
      {name} fais une pause dans les bonbons
      {name} répète ta poésie pour demain
      {name} retourne dans ton lit
      {name} reprends ton gilet
      {name} passe l'éponge sur la nappe
      {name} frotte-toi pas les yeux
      {name} serre moins fort tu m'étrangles
      {name} viens vite voir la neige
      {name} aide ta grand-mère à se lever
      {name} et {name} doivent venir repeindre samedi
      {name} et {name} ont annulé leur voyage
      {name} et {name} sont d'accord pour garder le chat
      {name} et {name} ont voté par procuration
      {name} a fait une pile avec les coussins
      {name} a enfin reçu sa carte d'identité
      {name} a mis la table trop vite
      {name} est fort en géographie
      {name} voudrait partir en colo
      {name} m'a dit oui pour le covoiturage
      {name} a dit non au dentiste tu imagines
      faut faire venir le ramoneur
      faire partir le feu c'est tout un art
      la chaudière s'est arrêtée cette nuit
      l'ascenseur est bloqué au {n}
      la fermeture de mon blouson est bloquée
      les agriculteurs ont bloqué le pont
      le cours de solfège est annulé
      c'est trop tard pour annuler le gîte
      les frais d'annulation sont énormes
      l'arrêt de bus a été déplacé
      elle est en arrêt maladie jusqu'au {n}
      il a fait un bon score aux municipales
      la répétition de la fanfare est décalée
      on a visité un château fort
      les vacances sont vite passées
      j'ai plus de place sur ma carte mémoire
      le livreur est arrivé pile à l'heure
      j'ai un indice pour ton cadeau il est bleu
      ma guitare est pas accordée
      le docteur a dit deux comprimés matin et soir
      oui le manteau gris dans l'entrée
      non l'autre placard celui des verres
      d'accord je dirai à ta tante de passer
