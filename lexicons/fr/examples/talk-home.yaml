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
  # Short reactions and laughs, as a recogniser or a teenager spells them.
  - intent: talk
    when: any
    lines: |
      ahah
      ahahah
      hahahaha
      ha ha
      Ha ! Ha ! Ha !
      héhéhé
      hé hé
      hi hi hi
      hihihi
      ho ho ho
      huhu
      mouhaha
      mouahahah
      bwahaha
      gnark gnark
      niark
      hin hin
      mdrr
      xptdr
      jpp
      lmao
      omg
      wtf
      xD
      looool
      trop mdr
      chuis mort
      je meurs
      j'hurle
      je chiale
      dead
      wsh
      wesh alors
      starfoullah
      askip
      oklm
      trop ouf
      chanmé
      trop stylé
      cringe
      gênant
      malaisant
      relou
      trop relou
      chelou
      abusé
      dinguerie
      quelle dinguerie
      le seum
      quoicoubeh
      feur
      apagnan
      bruh
      sheesh
      slay
      gg
      rip
      oh gosh
      damn
      oh shit
      oh boy
      my bad
      nice
      wooow
      woh
      ouaaah
      olala
      houlà
      houla houla
      oulalala
      rhooo
      rha
      raaah
      grrr
      fiou
      pff pff
      prrt
      tsss tsss
      mmmh
      mmh miam
      hmpf
      heuuu
      euhhh
      aaah
      ooooh
      ouuuh
      hiii
      iiih
      aouch
      aïe aïe
      ouille ouille
      oupsie
      oopsy
      eurk
      brrr
      tchoum
      kof kof
      hum hum
      snif snif
      bouhouhou
      slurp
      zzz
      wouhou
      hip hip
      tralala
      pom pom
      tut tut
      ta-da
      badaboum
      oh purée
      boudiou
      ma doué
      vindiou
      mautadit
      batinse
      ayoye donc
      [rires]
      *rire*
      [Musique]
      (soupir)
      [Applaudissements]
      *tousse*
      oh bonne mère
      eh bé
  # Subtitle credits that recognisers invent on silence.
  - intent: talk
    when: any
    lines: |
      Sous-titres réalisés par la communauté d'Amara.org
      Sous-titres réalisés para la communauté d'Amara.org
      Sous-titrage ST' 501
      Sous-titrage Société Radio-Canada
      Sous-titrage FR 2021
      Sous-titrage MFP.
      ❤️ par SousTitreur.com
      Sous-titres par {stranger}
      Merci d'avoir regardé cette vidéo !
      Merci d'avoir regardé.
      Abonnez-vous !
      N'oubliez pas de vous abonner à la chaîne
      Likez, partagez et activez la cloche
      On se retrouve dans une prochaine vidéo
      Merci à tous et à bientôt pour un nouvel épisode
      Sous-titres faits par la communauté
      Traduction et sous-titrage : {stranger}
      Transcription : {stranger}, relecture : {stranger}
      Tous droits réservés
      Générique de fin
      Merci de votre attention.
      Sous-titrage TVA
      Adaptation française : {stranger}
      Merci à mes tipeurs et souscripteurs
      Le lien est dans la description
  # Opens with a no, and is about something else.
  - intent: talk
    when: any
    lines: |
      non le beurre salé est dans la porte du frigo
      non mon cœur pas les ciseaux
      non pas sur le canapé avec tes bottes
      non ça c'est le torchon des mains
      non elle habite à Namur maintenant
      non il est kiné pas ostéo
      non c'est mercredi les encombrants
      non merci j'ai déjà repris deux fois du gratin
      non je bois pas je conduis
      non tu sortiras pas habillée comme ça
      non mais t'as vu le prix du gasoil
      non mais quel toupet cette voisine
      non non reste assise je m'occupe du café
      non pas au micro-ondes y a de l'alu
      non c'est du lin ça rétrécit
      non le notaire a pas rappelé
      non on a pris le ferry à Toulon
      non c'était en quatre-vingt-douze le déménagement
      non ça c'est sa demi-sœur
      non j'ai pas froid j'ai un gilet
      non t'auras pas de trottinette électrique
      non c'est pas du persil c'est de la coriandre
      non pas la bleue la grande casserole
      non c'est pas mardi c'est jeudi l'orthodontiste
      non je parlais du garagiste
      non pas toi le chien
      non elle a accouché d'une fille
      non c'est fermé le lundi la boulangerie
      non mais laisse tremper ça partira
      non maman j'ai pas de copine
      non il a raté son créneau à l'examen
      non je l'ai eu d'occasion ce vélo
      non ça se congèle très mal
      non pas de bain ce soir juste une douche
      non l'interrupteur derrière le rideau
      non c'est une allergie pas un rhume
      non ils sont locataires
      non j'ai résilié Canal
      non en fait le colis est au point relais
      non non c'est le vent dans la cheminée
      nan j'ai pas de devoirs
      nan mais la prof elle abuse
      nan c'est le sweat de mon pote
      nan j'ai la flemme de me doucher
      nan mais allô t'as vu sa story
      ah non pas encore des endives
      ah non le chat est sur le plan de travail
      oh non j'ai filé mon collant
      oh non il repleut sur mon linge
      ben non les pharmacies ferment à sept heures
      mais non il mord pas il est gentil
      mais non t'as pas grossi
      mais non ça pique pas c'est du paprika
      pas du tout elle est née en Algérie
      jamais de la vie je monte dans un télésiège
      pas question que tu dormes chez lui
      surtout pas d'eau de Javel là-dessus
      pantoute y a pas neigé à Québec
      non peut-être qu'elles sont bonnes mes frites
      non {name} le couteau c'est pour les grands
      non {name} pas les doigts dans la prise
      non c'est {name} qui a les clés de la voiture
      non {name} est végétarienne depuis un an
      non je garde mes chaussettes
      non j'ai dit une seule tablette de chocolat
      non je voulais dire le cousin de Brest
      non pas ce tiroir celui d'en dessous
      non c'est pas ça ma pointure
      non plutôt une tisane pour moi
      non finalement on a pris le carrelage gris
  # Opens with a yes, and is about something else.
  - intent: talk
    when: any
    lines: |
      oui j'ai pensé à fermer le gaz
      oui elle va mieux depuis son opération
      oui tu peux prendre une compote
      oui c'est du vrai cuir
      oui on a eu de la grêle aussi
      oui le plombier passe entre huit heures et midi
      oui je sais faut que j'aille chez le coiffeur
      oui oui j'ai arrosé tes géraniums
      oui mais le loyer est hors de prix
      oui enfin il a quand même quarante ans ton frère
      oui ma puce il est très beau ton dessin
      oui ça passe au lave-vaisselle
      oui entre c'est ouvert
      oui allô je vous écoute madame
      oui c'est bien ici pour la livraison
      oui avec deux sucres mon café
      oui il a eu son brevet avec mention
      oui on dort à l'hôtel la veille
      oui la clé est sous le paillasson
      oui je t'ai fait le virement
      ouais j'ai révisé mon contrôle
      ouais il est en terminale avec moi
      ouais ouais je la rangerai ma chambre
      ouais la cantine c'était dégueu
      ouais mais son père est gendarme
      ouais grave il est trop beau ce chanteur
      ah oui la petite crêperie sur le port
      ah oui j'ai oublié de décongeler le poulet
      ben oui les huîtres ça se mange vivant
      bah oui forcément si tu dors fenêtre ouverte
      eh oui déjà dix ans de mariage
      d'accord je prendrai du pain en rentrant
      d'accord mais tu mets ton casque
      ok je dis à mamie qu'on arrive samedi
      ok pour le cinéma mais la séance de l'après-midi
      ok je lance une machine de blanc
      bien sûr que tu peux emprunter la perceuse
      exactement comme chez ma belle-mère
      tout à fait c'est ce que disait le cardiologue
      c'est ça le village juste après le péage
      voilà pourquoi j'achète plus de fraises en hiver
      volontiers une larme de calva
      carrément on devrait louer un van
      absolument il faut voir Lisbonne au printemps
      c'est vrai que le marché a bien baissé
      ça marche je te ramène ton plat lundi
      entendu je préviens la nounou
      parfait la pâte a bien levé
      c'est bon le rôti est cuit
      c'est bon j'ai retrouvé ma boucle d'oreille
      oui {name} tu peux aller faire pipi
      oui {name} a toujours eu le mal de mer
      oui c'est {name} qui a tricoté l'écharpe
      ouin y annoncent du verglas
      oui sais-tu il drache depuis midi
      oui je confirme la table pour six au restaurant
      oui c'est moi qui ai fait la mayonnaise
      oui on garde le vieux buffet
      oui ça compte pour la retraite les stages
      oui c'est valable un an ton ordonnance
  # Opens with a wait, and is about something else.
  - intent: talk
    when: any
    lines: |
      attends t'as une miette sur la joue
      attends je te fais de la place sur le banc
      attends je mets mes pantoufles
      attends que je te raconte pour ma collègue
      attends il a vraiment démissionné
      attends c'est pas demain ton rendez-vous
      attends je te remonte ta fermeture
      attends ton père pour ouvrir le cadeau
      attends les soldes pour l'acheter
      attends d'avoir des enfants tu verras
      attends ça sent le brûlé non
      attends je vais te chercher un pansement
      attends tu vas renverser la soupière
      attends t'as payé ça combien
      attends bouge pas t'as une araignée dans les cheveux
      attends je regarde la météo de samedi
      attends mais elle a quel âge sa fille
      attends que le vernis sèche
      attends je te montre la vidéo du bébé
      attends je te coupe ta viande
      attendez de goûter ma bûche
      attendez vous savez pas la meilleure sur le maire
      attendez-vous à des bouchons dimanche
      attendez le facteur est passé ou pas
      attends {name} ton col est de travers
      attends {name} je t'essuie la bouche
      j'attends un coup de fil du labo
      elle attend des jumeaux
      on a attendu trois heures aux urgences
      ça peut attendre demain le repassage
      une seconde de plus et le lait débordait
      deux minutes au micro-ondes et c'est chaud
      une minute par côté pour le steak
      deux secondes j'ai tourné le dos et il était dans la mare
      un instant j'ai cru que c'était ta mère
      minute papillon finis d'abord ton yaourt
      patience les cerises c'est en juin
      la salle d'attente était bondée
      attends-moi à la sortie du collège demain
      attends voir si j'ai de la monnaie pour ton bus
  # Opens like a protest, and is about something else.
  - intent: talk
    when: any
    lines: |
      mais si tu la connais la fille du boucher
      mais si t'aimes ça les courgettes
      mais si on y est allés en deux mille quinze
      mais si il reste du lait à la cave
      mais si je t'ai prévenu pour la réunion
      mais si ça te va très bien le vert
      mais si rappelle-toi le grand roux du camping
      mais si tu prends l'autoroute t'y es en une heure
      mais si elle vient faudra un matelas
      mais si j'ai vidé la litière
      si si reprends du fromage
      si si ils ont divorcé l'an dernier
      bah si faut un timbre
      ben si les poules ça vole un peu
      si je me suis lavé les dents
      mais regarde dans ta poche elles y sont tes clés
      regarde mieux le sel est derrière l'huile
      il est là ton doudou sous le coussin
      on la voit bien la lune ce soir
      y en a un dans le garage d'escabeau
      c'est pas juste ma sœur se couche plus tard
      c'est pas vrai j'ai pas mangé ton Kinder
      je suis pas d'accord avec le syndic
      j'ai contesté mon amende de stationnement
      ils ont refusé notre permis de construire
      n'importe quoi ce qu'ils racontent aux infos
      c'est du vol douze euros le sandwich
      y a pas de réseau dans ce village
      y a pas de lardons dans ta quiche
      y a jamais de place devant l'école
      ça existe plus les cabines téléphoniques
      ça marche pas ton ouvre-boîte
      c'est pas valable en Suisse ton forfait
      j'ai fait une réclamation à la SNCF
      l'arbitre de dimanche était aveugle au rugby
      il a triché au bac son neveu
      ça fait deux mois qu'on a pas de chaudière
      depuis quand tu bois du café toi
      y a une erreur sur le ticket de caisse
      la mutuelle a pas accepté le devis
  # Two players doing something together.
  - intent: talk
    when: any
    lines: |
      {name} et {name} mettent le couvert
      {name} et {name} ont fait du canoë en Ardèche
      {name} et {name} vont à la piscine le samedi
      {name} et {name} ont le même nez
      {name} et {name} ont attrapé la varicelle ensemble
      {name} et {name} se marient en septembre
      {name} et {name} cherchent un appartement
      {name} et {name} ont préparé le tiramisu
      {name} et {name} font du covoiturage
      {name} et {name} lavez-vous les mains
      {name} et {name} ont construit une cabane
      {name} et {name} se chamaillent pour la couverture
      {name} et {name} dormiront sous la tente
      {name} et {name} prennent des cours de salsa
      {name} et {name} rentrent à pied
      {name} et {name} vous avez signé la carte pour mémé
      {name} et {name} ont ramassé des girolles
      {name} et {name} sont du matin
      {name} et {name} ont vidé le paquet de biscuits
      {name} et {name} partagent un casier
      {name} et {name} courent le semi-marathon
      {name} et {name} ont pris un coup de soleil
      {name} et {name} m'ont offert ce foulard
      {name} et {name} gardent la maison en août
      {name} et {name} vont voir le feu d'artifice
      {name} et {name} ont eu la même maîtresse
      {name} et {name} sont allergiques aux chats
      {name} et {name} montent l'armoire demain
      {name} pis {name} sont allés pelleter l'entrée
      {name} pis {name} ont loué un chalet
      {name} et {name} kotent à Louvain
      {name} avec {name} en cuisine c'est un carnage
      {name} part au ski avec {name}
      {name} apprend le tricot à {name}
      {name} a prêté sa voiture à {name}
      {name} doit vingt euros à {name}
      {name} fait des tresses à {name}
      {name} est le parrain de {name}
      c'est {name} et {name} qui ont apporté le vin
      c'est {name} et {name} sur la photo du frigo
      c'est {name} et {name} qui débarrassent ce soir
      j'emmène {name} et {name} au judo
      j'ai croisé {name} et {name} au marché
      je couche {name} et {name} à neuf heures
      j'ai inscrit {name} et {name} à la colo
      j'ai acheté des bottes pour {name} et {name}
      pour {name} et {name} ce sera un chocolat chaud
      je pense à {name} et {name} pour témoins du mariage
      je mets {name} et {name} dans la chambre d'amis
      merci {name} et {name} pour les fleurs
      à mon avis {name} et {name} vont adorer la Corse
      je parie que {name} et {name} ont oublié leur maillot
      {name} {name} venez goûter la sauce
      {name} {name} vos manteaux sont par terre
      {name} puis {name} à la douche
      moi et {name} on fait les courses demain
      {name} et moi on s'est connus au lycée
      {name} et moi on a arrêté le sucre
      avec {name} on a visité Bruges
      {name} et {stranger} font du théâtre
      {stranger} et {stranger} ont acheté une ferme
      {name} ressemble de plus en plus à {name}
      {name} a refilé son rhume à {name}
      {name} coupe les cheveux de {name} dimanche
      {name} et {name} ont raté leur correspondance
      {name} et {name} sont de corvée de patates
      {name} et {name} ont planté un cerisier
      {name} et {name} chantent à la chorale
      {name} et {name} pêchent à l'étang
      {name} et {name} se sont déguisés en pirates
      {name} et {name} ont les yeux de leur grand-père
      {name} et {name} vous voulez une couette en plus
      {name} et {name} tiennent le stand de la kermesse
      {name} et {name} fêtent leurs noces d'or
      {name} et {name} ont poussé la voiture dans la neige
      {name} et {name} sont fans de karaoké
  # Someone leaves the room for a moment.
  - intent: talk
    when: any
    lines: |
      je vais aux toilettes je reviens
      je file au petit coin
      je descends chercher une bouteille
      je monte voir si le petit dort
      je vais jeter un œil au four
      je sors le chien dans la cour et j'arrive
      je vais me laver les mains
      je vais chercher mon gilet dans la voiture
      je vais remplir la carafe
      je passe à la cuisine quelqu'un veut un truc
      je vais mettre une bûche
      je vais brancher mon téléphone
      je vais ouvrir au chat
      je reviens je vais me moucher
      je cours éteindre sous les pâtes
      je vais déplacer l'auto et je reviens
      je vais prendre mon cachet
      je vais chercher des glaçons bougez pas
      je fais un saut à la cave
      je vais enfiler mon pyjama et je redescends
      je vais voir qui sonne
      je m'en vais chercher le dessert
      je me lève juste pour la lumière
      je sors la poubelle j'en ai pour trente secondes
      je vais à la toilette une fois
      m'en vas me chercher une liqueur
      je vais enlever mes lentilles
      je vais rentrer le linge il goutte
      je vais changer la couche et je suis là
      je vais juste fermer le portail
      {name} est aux toilettes
      {name} va chercher des chips et revient
      {name} est parti se servir un verre
      {name} sort fumer sur le balcon
      {name} est monté prendre un pull
      {name} descend à la cave chercher du cidre
      {name} est dans la cuisine avec la bouilloire
      {name} revient tout de suite
      {name} est allé border la petite
      {name} s'est levé pour le four
      {name} répond à sa mère dans le couloir
      {name} est sorti garer la voiture
      {name} va se laver les mains et arrive
      {name} tu vas où avec ce saladier
      {name} ramène des serviettes en revenant
      {name} puisque t'es debout prends le sucre
      {name} et {name} sont partis chercher les pizzas
      {name} s'en va chercher ses lunettes
      {name} ferme derrière toi en sortant
      {name} est parti sans son parapluie ce matin
      je dois partir tôt demain pour Lyon
      il a quitté sa boîte après vingt ans
      ma sœur quitte Paris pour la campagne
      {name} part en Erasmus à la rentrée
      {name} se couche toujours à pas d'heure
      {name} abandonne le latin l'an prochain
      {name} sort avec quelqu'un de sa classe
      {name} ne joue plus au tennis depuis son entorse
      enlève ton bonnet {name}
      retire tes écouteurs à table {name}
  # Cancelling, pausing, stopping or resuming something else.
  - intent: talk
    when: any
    lines: |
      annule le taxi je te dépose
      faut que j'annule le pédiatre
      t'as annulé l'abonnement à la salle
      ils ont annulé la brocante à cause du vent
      annule pas le resto on ira quand même
      mon cours de yoga est annulé
      j'annule ma commande elle arrive jamais
      on peut annuler le gîte jusqu'à vendredi
      la prof a annulé le contrôle
      le mariage est reporté à l'automne
      mets ton dessin animé sur pause et viens manger
      {name} mets ta vidéo en pause
      j'ai mis le lave-vaisselle en pause
      on fera une pause sur l'aire de Beaune
      ma pause de midi dure vingt minutes
      je fais une pause avec les réseaux
      elle a mis ses études en pause
      à la pause café ils parlaient que de ça
      le film est resté sur pause au salon
      le chantier est suspendu jusqu'au printemps
      arrête le minuteur du four
      arrête de donner des coups de pied
      arrête la hotte elle fait un boucan
      j'ai arrêté de fumer y a six mois
      on arrête le lait de vache pour le petit
      arrête-toi à la pharmacie en rentrant
      stop ça suffit le sirop dans ton verre
      stop pas tant de purée
      coupe l'eau avant de dévisser
      c'est fini les couches il est propre
      terminé les bonbons pour aujourd'hui
      on a abandonné l'idée de la véranda
      laisse tomber la nappe est déjà tachée
      efface cette photo je suis affreuse
      j'ai supprimé mon compte Facebook
      retire le plat avec les maniques
      oublie pas ton sac de sport
      oublie ce garçon il te mérite pas
      remets le couvercle sur la cocotte
      remets le beurre au frais
      reviens en arrière sur la photo du lac
      recule ta chaise que je passe
      je me suis trompé de sortie au rond-point
      je me suis gouré dans les doses de levure
      j'ai fait une fausse manip avec la box
      l'école reprend le trois
      reprends de la salade y en a plein
      on reprend le boulot lundi hélas
      continue tout droit jusqu'au château d'eau
      continue ton histoire de plombier
      la grève continue jusqu'à jeudi
      ça recommence la fuite sous l'évier
      j'ai dû recommencer tout mon ourlet
      relance le sèche-linge c'est encore humide
      redémarre la box ça ira mieux
      on repart en Bretagne cet été
      change de chaîne c'est déprimant
      on change de voiture l'an prochain
      retourne les saucisses
      retourne ton pull il est à l'envers
      tourne la salade
      frotte tes pieds sur le paillasson
      la serrure est bloquée par le gel
      je suis coincé au bureau jusqu'à sept heures demain
      on trouve rien dans ce supermarché
      le linge sèche pas avec ce temps
      je passe à la poste demain
      je passe l'aspirateur et tu fais les vitres
  # Questions and requests to another person in the room.
  - intent: talk
    when: any
    lines: |
      {name} t'as pris tes gouttes
      {name} tu l'as eu ton stage
      {name} c'est quand ton audition
      {name} tu chausses du combien
      {name} comment va ta maman
      {name} pourquoi t'as un pansement
      {name} où t'as garé la camionnette
      {name} tu dors ici ce soir
      {name} t'as des nouvelles de ton propriétaire
      {name} tu me prêtes ta remorque samedi
      {name} qu'est-ce qu'il a dit le médecin
      qu'est-ce qu'elle a dit la maîtresse
      t'as dit quoi à ton patron
      tu peux me redire le nom de ton dentiste
      répète pas ça à ta grand-mère
      redis-moi ta date de naissance pour le billet
      j'ai rien compris à la fin du film
      rappelle-moi d'acheter des ampoules
      rappelle ta tante elle a laissé un message
      c'est quoi le code du portail
      c'est quoi le code wifi chez vous
      j'ai oublié le code de ma carte bleue
      il a raté le code pour la deuxième fois
      c'est quoi ton mot de passe Netflix
      mon mot de passe des impôts marche plus
      c'est quoi le numéro de la rue déjà
      tu l'écris comment ton nom de jeune fille
      c'est quoi ton rôle exactement dans ta boîte
      c'est quoi le thème de son anniversaire
      c'est à qui ces chaussettes
      c'est à qui de sortir les poubelles
      à qui le tour pour la salle de bain
      qui a fini le papier toilette
      qui a gagné l'Eurovision cette année
      qui est en tête du Tour de France
      ça fait combien en francs
      ça fait combien de temps que vous habitez là
      combien de points il te reste sur ton permis
      il a fait combien le PSG
      vous en êtes où des travaux
      il reste combien d'œufs
      c'est quoi le classement de ton club de hand
      quel est le record de chaleur ici
      comment ça marche ta friteuse
      comment on fait une béchamel
      comment on va à la déchetterie
      explique-moi le théorème de Thalès papa
      tu m'apprends à faire du crochet
      aide ta sœur à mettre ses bottes
      j'ai besoin d'aide pour le déménagement
      tu peux m'aider à ouvrir les huîtres
      je suis perdue avec ces nouveaux bus
      qu'est-ce que je fais des épluchures
      on fait quoi pour le réveillon
      faut dire quoi à l'assurance
      pourquoi le ciel est bleu papi
      pourquoi tu mets du sel dans le gâteau
      pourquoi ils ont fermé la maternité
      décris-moi ta robe de mariée
      raconte-moi ta journée
      résume-moi l'épisode d'hier
      qu'est-ce que j'ai raté à la réunion de parents
      donne-moi un indice pour mon cadeau
      t'as une astuce contre les fourmis
      tu conseilles quoi comme aspirateur
      y a quoi comme parfums de glace
      c'est quoi la différence entre un brugnon et une nectarine
      baisse ta musique là-haut
      baisse le store j'ai le soleil dans les yeux
      monte le thermostat d'un cran
      monte te brosser les dents
      parle plus fort à mémé elle a pas son appareil
      parle pas la bouche pleine
      tais-toi le chien c'est le voisin
      il est trop fort ce café
      ce roquefort est moins fort que l'autre
      roule moins vite dans le village demain
      ralentis sur les cacahuètes
      dépêche-toi de finir ta soupe
      mes cheveux je les veux plus courts
      il est trop bavard en classe
      le curé a fait court pour une fois
      t'es prêt pour ta rentrée
      le café est prêt
      j'ai vu ta cousine à la piscine
      j'ai regardé les horaires du car
      c'est tout ce qu'il reste comme pain
      {name} t'as pas vu mon écharpe
      {name} tu sais faire un nœud de cravate
      {name} t'as voté aux européennes
      {name} tu veux la dernière part
      {name} ça te gratte encore
      {name} t'as fini ton exposé sur les volcans
      {name} il est à toi ce blouson
      {name} tu préfères la mer ou la montagne
      {name} t'as rendu le livre à la médiathèque
      {name} tu travailles le jour de l'an
  # Things, names and numbers that only look like a move.
  - intent: talk
    when: any
    lines: |
      prends des poireaux et des pommes de terre au marché
      il manque sel et poivre sur la table
      j'ai mis carottes et courgettes dans la soupe
      fromage et dessert c'est trop pour moi
      mets ton bonnet et tes bottes demain
      j'ai perdu mon portefeuille et mon permis
      elle fait piano et poterie le mercredi
      il a pris chimie et chinois en option
      j'ai un chat et un chien ça suffit
      y a du poulet et des pâtes pour demain midi
      j'ai acheté un {other} et un {other} à la brocante
      faut rendre le {other} et le {other} au voisin
      il veut un {other} pour son anniversaire
      mon grand-père réparait des {other}
      y a un {other} en promo chez Lidl
      elle s'est fait tatouer un {other}
      le {other} est resté dans le coffre
      la petite a dessiné un {other} à l'école
      on a monté le vieux {other} au grenier
      ça coûte une fortune un {other} de nos jours
      j'ai jamais su où ranger ce {other}
      {name} a peur des {other} depuis tout petit
      {name} a cassé le {other} de sa tante
      mon collègue a un {other} sur son bureau
      je dirais qu'il a la cinquantaine le nouveau voisin
      je propose qu'on mange dehors demain
      je vais prendre une douche après
      moi je mets toujours de l'ail dans le gratin
      j'ai un mot à signer dans le carnet
      laisse un mot sur le frigo
      son premier mot c'était papa
      il a dit un gros mot à la cantine
      j'ai trouvé une paire de baskets à dix euros
      on a mis du triple vitrage
      elle a eu des triplés
      prends la deuxième sortie après le pont
      on habite au troisième sans ascenseur
      c'est la porte de gauche au fond du couloir
      je prends le quatre jusqu'au terminus
      mets la deux y a le journal
      thermostat six pendant une demi-heure
      une pile de linge m'attend là-haut
      la pile du détecteur de fumée est morte
      la carte du resto a changé
      le centre-ville est devenu piéton
      on m'a volé mon vélo à la gare
      il fait équipe de nuit à l'usine
      le robot tondeuse est tombé dans le bassin
      ajoute un œuf si c'est trop sec
      {stranger} arrive par le train de demain
      {stranger} nous rejoint à Biarritz en août
      {stranger} joue du saxophone
      {stranger} veut se mettre au golf
      ma nouvelle chef s'appelle {stranger}
      c'est pas {stranger} c'est sa jumelle qui est infirmière
      ajoute {stranger} sur la liste des faire-part
      on a oublié la fête de {stranger}
      {stranger} te passe le bonjour
  # Cooking, shopping and clothes.
  - intent: talk
    when: any
    lines: |
      la pâte doit reposer une nuit
      j'ai raté mes meringues
      tu les fais revenir à l'échalote
      ma mère mettait du saindoux
      le secret c'est la muscade
      ça a attaché au fond
      les blancs montent pas
      il est rassis ce pain
      la raclette c'est pour samedi
      le boucher m'a mis un os à moelle
      on fera des conserves de haricots
      la confiture a pas pris
      ça manque un peu de vinaigre
      je digère plus les poivrons
      la tourtière de matante est imbattable
      des chicons au gratin ça fait longtemps
      je tuerais pour un kebab
      on commande des sushis vendredi
      le couscous est meilleur réchauffé
      mon levain est mort
      les yaourts sont périmés d'hier
      y avait une queue monstre à la caisse
      j'ai des bons de réduction à utiliser
      l'huile d'olive a encore augmenté
      le drive avait plus de lessive
      j'ai laissé les cabas dans l'entrée
      le dépanneur ferme à onze heures
      ils ont changé tous les rayons
      le poissonnier vient que le vendredi
      garde le ticket au cas où
      ça taille petit cette marque
      mon jean me serre
      t'as un trou au coude
      il grandit plus vite que ses pantalons
      elle gratte cette laine
      j'ai rien à me mettre pour le baptême
      mes semelles se décollent
      je l'ai chiné sur Vinted
      ta tuque est dans la manche
      faut recoudre ce bouton
      ton rouge à lèvres a débordé
      je me laisse pousser la barbe
      la coiffeuse m'a massacré la frange
      j'ai trouvé mon premier cheveu blanc
      elle sent bon ta crème
      cette bague vient de mon arrière-grand-mère
      ma montre retarde
      le pressing a perdu ma veste
      ça se porte encore le velours
      les talons très peu pour moi
      il est bouchonné ce bordeaux
      le champagne est sur le rebord de la fenêtre
      la cafetière est entartrée
      une trappiste ça se boit pas glacé
      ma tisane a refroidi
      il brasse sa bière dans sa baignoire
      qui a eu la fève
      les marrons sont brûlants
      j'ai un bout de salade entre les dents
      je suis repue
  # School, work, money and paperwork.
  - intent: talk
    when: any
    lines: |
      le prof de physique est encore absent
      j'ai deux heures de colle
      mon cartable pèse une tonne
      le conseil de classe est jeudi
      Parcoursup me rend dingue
      elle redouble sa première année de médecine
      y a des poux en maternelle
      la sortie scolaire c'est au zoo
      il connaît pas ses tables
      j'ai oublié ma trousse chez papa
      son bulletin est pas brillant
      il entre au cégep en août
      elle est en blocus jusqu'en janvier
      j'ai séché le sport
      on a disséqué une grenouille
      la photo de classe est ratée
      mon correspondant allemand est muet
      le surveillant a confisqué mon tel
      faut couvrir les manuels
      les partiels tombent après les fêtes
      mon chef m'a collé une réunion à huit heures
      j'ai posé mes RTT
      ils licencient à l'entrepôt
      j'ai demandé une augmentation
      le stagiaire a planté le serveur
      je suis de garde ce week-end
      son contrat finit en mars
      elle se met à son compte
      plus que six trimestres avant la quille
      le pot de départ était sinistre
      j'ai trois cents mails en retard
      le client a encore changé d'avis
      on déménage en open space
      il cherche un apprenti
      les horaires décalés ça use
      j'ai une formation à Nantes
      l'inventaire a duré toute la nuit
      elle passe le concours d'instit
      mon badge marche une fois sur deux
      la prime est tombée
      je suis à découvert dès le quinze
      la taxe foncière a explosé
      la CAF me réclame un papier
      faut refaire ma carte d'identité
      la préfecture répond jamais
      j'ai pas fait ma déclaration
      les taux remontent
      on rembourse encore douze ans
      il dépense tout son argent de poche
      mets ça sur ton livret
      on partage l'addition en quatre
      le chèque a pas été encaissé
      j'ai gratté un ticket à deux euros
      si je gagne au loto j'achète une île
      l'expert vient pour le dégât des eaux
      la caution nous a jamais été rendue
      c'est encore sous garantie
      ils prélèvent le cinq du mois
      encore un démarcheur pour des panneaux solaires
      la succession traîne depuis deux ans
  # Health, family and neighbours.
  - intent: talk
    when: any
    lines: |
      ma sciatique s'est réveillée
      l'ophtalmo a six mois de délai
      j'ai la gorge qui gratte
      il a trente-huit cinq
      prends un Doliprane
      on lui pose une prothèse de hanche
      ma tension est remontée
      faut être à jeun pour la prise de sang
      j'ai des courbatures partout
      sa dent bouge
      la petite souris est passée
      j'ai des fourmis dans le pied
      mon appareil auditif siffle
      le pollen me tue cette année
      elle a un plâtre jusqu'au coude
      t'as fait ton vaccin contre la grippe
      j'ai une crampe au mollet
      je me suis mordu la langue
      les insomnies c'est de famille
      la gastro fait le tour du bureau
      l'échographie est la semaine prochaine
      il commence à marcher à quatre pattes
      la crèche ferme en août
      elle fait ses dents la pauvre
      il veut plus faire la sieste
      c'est la semaine de leur père
      ma belle-sœur se vexe pour un rien
      tonton a ressorti son accordéon
      l'enterrement était très digne
      on ira fleurir la tombe à la Toussaint
      mémé se plaît bien à la résidence
      la cousinade tombe à la Pentecôte
      j'ai retrouvé des lettres de pépé
      on descend d'un meunier paraît-il
      ils se sont pacsés en douce
      son ex a refait surface
      elle l'a rencontré sur une appli
      il lui a fait sa demande à Venise
      mon chum travaille dans le Nord
      le voisin tond à sept heures du matin
      leur haie dépasse chez nous
      ceux du dessus marchent en sabots
      la concierge sait tout sur tout le monde
      ils construisent un lotissement derrière
      la boucherie est devenue une banque
      y a eu un cambriolage dans l'impasse
      la fête des voisins a fini tard
      le maire se représente
      ils ont mis des dos d'âne partout
      les cloches sonnent même la nuit
      le facteur se trompe de boîte
      l'ascenseur est encore en panne
      les pompiers sont passés pour le calendrier
      la rue est barrée jusqu'à jeudi
      de mon temps on avait pas le téléphone
      au service militaire on se levait à cinq heures
      on allait chercher le lait à la ferme
      j'ai connu ton grand-père au bal
      notre première voiture c'était une deux-chevaux
  # House, garden, animals, weather and travel.
  - intent: talk
    when: any
    lines: |
      le joint de la douche est noir
      faut une cheville plus grosse
      la peinture cloque au plafond
      les plombs ont sauté tout à l'heure
      le ramoneur vient mardi
      y a un courant d'air sous la porte
      le parquet grince
      le congélateur est plein de givre
      il reste toujours une vis avec Ikea
      la gouttière est bouchée
      on isole les combles
      ce matelas est creusé
      les rideaux ont déteint
      le cadre est de travers
      j'ai marché sur un Lego
      la chasse d'eau coule
      la balayeuse est dans le garde-robe
      prends la loque sous l'évier
      y a des mites dans la farine
      la bougie coule sur la nappe
      les limaces ont mangé mes salades
      faut tailler les rosiers
      le mildiou a tout pris
      les tulipes sortent déjà
      mon orchidée refleurit
      on a des taupes
      le figuier croule sous les fruits
      j'ai semé des radis
      faut rentrer le citronnier avant le gel
      la cuve d'eau de pluie est à sec
      les poules pondent plus
      un hérisson vit sous le tas de bois
      les mésanges ont niché
      y a un nid de guêpes sous le toit
      le véto lui a mis une collerette
      il a des puces ce chien
      le poisson rouge nage de travers
      le lapin a rongé le câble
      on a vu un chevreuil sur la route
      sa jument va pouliner
      ça tonne au loin
      quel brouillard ce matin
      j'ai gratté le pare-brise un quart d'heure
      le mistral rend fou
      la rivière a débordé
      ils annoncent la canicule
      la charrue est pas encore passée
      on change d'heure ce week-end
      y avait un arc-en-ciel double
      l'embrayage patine
      un voyant orange s'est allumé
      je me suis fait flasher à cinquante-six
      faut monter les pneus neige
      mon char est au garage
      le RER était supprimé
      j'ai crevé en vélo
      la borne de recharge était prise
      le GPS nous a envoyés dans un champ
      il est malade à l'arrière
      ma valise a fini à Madrid
      la location donnait sur un parking
      on a dormi dans un refuge
      les moustiques nous ont dévorés en Camargue
      je rêve d'aller au Japon
      le décalage horaire m'a achevé
      y avait des méduses partout
      la croisière très peu pour moi
      le forfait de ski est hors de prix
      on a fait Compostelle par petits bouts
      le musée était gratuit ce dimanche-là
      j'ai du sable dans toutes les poches
      la marée monte vite là-bas
      on a planté la tente sous l'orage
      le guide parlait qu'anglais
      ils ont un mobil-home à Royan
      j'ai le vertige en haut des phares
      on ira à la cabane à sucre
      la côte belge en novembre faut aimer
      envoie une carte postale à mémé
  # Screens, hobbies, news, feasts and children's chatter.
  - intent: talk
    when: any
    lines: |
      l'imprimante veut plus de magenta
      ma tablette rame
      j'ai fissuré mon écran
      ils posent la fibre lundi
      c'est une arnaque ce texto
      j'ai plus de stockage
      il a dix mille abonnés
      elle m'a ghosté
      envoie le snap
      t'as vu ce TikTok
      mon casque marche que d'un côté
      j'ai fait top un sur Fortnite
      mon frère a cassé ma maison dans Minecraft
      la manette est déchargée
      ça lague chez moi
      Alexa allume le salon
      le correcteur écrit n'importe quoi
      t'étais en muet toute la visio
      mes photos sont dans le nuage paraît-il
      le livre est mieux que le film
      j'ai pleuré à la fin de la saison
      le tome douze sort en mai
      je lis un polar suédois
      le doublage est horrible
      les places sont parties en dix minutes
      j'ai cet air dans la tête depuis ce matin
      ma guitare est désaccordée
      elle s'est mise à l'aquarelle
      il manque une pièce au puzzle
      je sèche sur mes mots croisés du journal
      on a perdu à la pétanque dimanche
      le Canadien a encore perdu en prolongation
      les Diables jouent mardi
      il a eu sa ceinture orange
      l'entraîneur l'a laissé sur le banc
      j'ai fait dix mille pas
      l'aquagym me fait un bien fou
      son gala de danse dure quatre heures
      il a sorti un brochet énorme
      ils ont encore changé de ministre
      on parle pas politique à table
      y a une manif samedi
      le journal dit que l'usine ferme
      mon horoscope est catastrophique
      y a une éclipse le mois prochain
      ce chanteur est mort tu savais
      le sapin perd ses aiguilles
      la guirlande clignote plus
      on tire les cadeaux au sort cette année
      Saint-Nicolas passe à l'école
      on cachera les œufs dans le jardin
      j'ai creusé la citrouille
      souffle tes bougies
      j'ai pas d'idée pour la fête des mères
      le traiteur demande un acompte
      le plan de table est un casse-tête
      bonne année et surtout la santé
      on fait le ramadan en famille
      le muguet est en avance
      maman j'ai soif
      j'ai fait pipi tout seul
      mon doudou il est fatigué
      je veux être pompier quand je serai grand
      les dinosaures ils sont tous morts
      j'ai un bobo au genou
      y a un monstre sous mon lit
      mon amoureux il est en grande section
      regarde je sais faire la roue
      caca boudin
      je peux venir sur tes genoux
      c'est dans combien de dodos Noël
      j'aime pas la peau du lait
      t'es vieux comment papi
      moi j'ai six ans et demi
      lâchez-moi avec ma chambre
      tous mes potes ont le droit eux
      vous comprenez rien à ma vie
      personne dit ça maman c'est gênant
      tu peux me déposer avant le lycée pas devant
  # More short reactions.
  - intent: talk
    when: any
    lines: |
      ahahahah
      hihihihi
      héhéhéhé
      ptdrrr
      mdrrrr
      lolilol
      ah ouf
      oh bah
      eh beh
      ouhhh
      waaa
      wouaw
      oh là
      hiiin
      pouahaha
      pfffff
      han là
      oh wow
      ouloulou
      rololo
      argl
      mouarf
      erf
      oh bigre
      crénom
      oh fan
      ah misère
      trop bg
  # More household talk that opens like an answer or a request.
  - intent: talk
    when: any
    lines: |
      non le tournevis plat pas le cruciforme
      non la crème fraîche c'est pour demain
      non elle conduit plus depuis sa cataracte
      non on capte pas la TNT ici
      non j'ai pas touché à ton rasoir
      non c'est un cadeau de ma marraine
      non tu l'auras après les légumes
      non y a pas école vendredi c'est le pont
      non je l'ai mis à sécher sur le radiateur
      non ça vient pas du marché c'est mon potager
      non il fait du basket plus du foot
      non les serviettes de bain sont à l'étage
      non on a pas de cave dans cet immeuble
      non je mets jamais de réveil le dimanche
      non il est pas méchant juste un peu ours
      non t'inquiète la tache part à l'eau froide
      non c'est l'année d'avant qu'on a fait l'Écosse
      non pas les verres en cristal
      non mais le vendeur m'a prise pour une idiote
      non mais sans rire il a acheté un bateau
      non {name} on dessine pas sur les murs
      non {name} c'est le bol du chat
      non {name} t'as déjà eu ton chocolat
      non c'est la brosse à dents de {name}
      non {name} travaille à l'hôpital pas à la clinique
      non désolée je peux pas garder tes enfants samedi
      non ça sert à rien de repasser les draps
      non j'aime pas le boudin
      non laisse la porte entrouverte pour le chat
      non ça c'est le bruit du frigo
      oui il reste de la place dans le coffre
      oui j'ai eu ta mère au téléphone hier
      oui c'est une recette de Marmiton
      oui on a fini de payer la voiture
      oui elle est toujours à la mairie
      oui mets-les dans le bac à légumes
      oui j'ai maigri de trois kilos
      oui le lac était gelé
      oui tu pourras inviter un copain mercredi
      oui ils livrent même le dimanche
      oui c'est de famille les grandes oreilles
      oui bon j'ai un peu forcé sur le rhum dans les crêpes
      oui et en plus le toit fuit
      oui ben t'avais qu'à prendre un manteau
      oui alors ça c'est le buffet de ma grand-mère
      oui oui le chien a eu ses croquettes
      ouais je l'ai eu à moitié prix
      ouais on a match à Angers samedi
      ouais bah le bus était blindé
      ouais j'avoue elle est belle ta coque
      ok mais tu rentres avant minuit
      ok je note le dentiste sur le calendrier
      d'accord on fera des lasagnes dimanche
      d'accord avec toi il est trop cher ce garage
      bien sûr qu'il faut rincer le riz
      évidemment il a perdu ses gants dès le premier jour
      exact c'est la maison aux volets verts
      vas-y sers-toi y a du rab
      allez-y mangez pendant que c'est chaud
      c'est parti pour trois mois de travaux
      attends je décolle l'étiquette de ton pull
      attends le lait est peut-être tourné
      attends tu me dis qu'ils vendent la maison
      attends je cherche la recette dans mon cahier
      attends je rapproche la lampe
      attends que ta sœur sorte de la douche
      attends je te donne une cuillère propre
      attends c'est pas toi qui avais mon escabeau
      attends y a le chat sous ta chaise
      attends je finis ma bouchée
      attends demain pour appeler la banque
      attends il neige là ou je rêve
      attends je déplace le vase
      attends mon lapin je te mouche
      attends t'es sérieuse pour le piercing
      attends un peu avant de démouler le cake
      attends le bip du four
      attendez j'ai des chocolats quelque part
      attendez qu'il ait son permis on va rire
      on attend toujours le remboursement de la Sécu
      mais si tu l'as vu ce film avec le requin
      mais si elle était au mariage en jaune
      mais si ça rentre dans le coffre
      mais si goûte c'est pas amer
      mais si on a un moule à gaufres
      mais si je t'écoute tu parlais de ton genou
      mais si il est ouvert le dimanche matin
      mais si je t'ai rendu ta scie
      mais si t'es belle sur cette photo
      mais puisque je te dis que j'ai éteint le fer
      mais enfin on met pas de ketchup sur un risotto
      mais c'est mon pull que t'as sur le dos
      mais qui a laissé le congélo ouvert
      mais pourquoi t'as coupé tes cheveux
      mais où est passé le tire-bouchon
      pardon je t'ai marché sur le pied
      pardon j'attrape juste la moutarde
      hein qu'il est bon mon clafoutis
      quoi t'as jamais mangé d'escargots
      comment ça t'as perdu ta carte de bus
      en fait c'était juste un fusible
      finalement on reste ici pour Pâques
      plutôt du thé vert si t'en as
      je rectifie l'assaisonnement et on passe à table
      je corrige mes copies demain
      remplace le beurre par de l'huile
      je voulais dire ta tante de Metz pas celle de Pau
      j'avais dit des tomates pas des poivrons sur la liste
      au lieu de râler va étendre le linge
      annule le réveil demain c'est férié
      j'ai annulé ma carte après le vol
      l'hôtel a annulé notre chambre
      si t'annules le coiffeur préviens-les
      la kermesse est annulée faute de bénévoles
      mets le podcast sur pause dans la cuisine
      pause déjeuner à quelle heure demain au chantier
      le kiné m'a dit de faire une pause avec la course
      arrête le vélo d'appartement ça couine
      arrête de tirer la queue du chat
      arrête avec ton stylo quatre couleurs
      arrêtez de sauter sur le lit
      j'arrête le café après seize heures
      ils arrêtent la ligne de car en juin
      ma montre s'est arrêtée à midi
      quitte pas le lait des yeux
      ferme l'appli ça vide ta batterie
      on a fini de repeindre le couloir
      je reprends mon plat à tarte en partant
      reprends ton souffle et raconte-moi ta chute
  # More players together, on errands and being asked things.
  - intent: talk
    when: any
    lines: |
      {name} et {name} ont crevé sur la départementale
      {name} et {name} font chambre à part à cause des ronflements
      {name} et {name} reviennent de Grèce tout bronzés
      {name} et {name} ont fait un bonhomme de neige
      {name} et {name} passent le bac cette année
      {name} et {name} ont acheté le même manteau
      {name} et {name} vont à la messe de minuit
      {name} et {name} essuient et moi je lave
      {name} et {name} descendez vos draps demain
      {name} et {name} adorent les épinards bizarrement
      {name} et {name} bossent dans le même immeuble
      {name} et {name} ont monté un groupe de rock
      {name} et {name} ont rempli la piscine gonflable
      {name} et {name} vous avez du chocolat plein la figure
      {name} et {name} sont tombés en panne à Limoges
      {name} et {name} vendent des crêpes pour le voyage scolaire
      {name} et {name} ont dormi jusqu'à midi
      {name} et {name} se prêtent leurs bouquins
      {name} et {name} ont trié le grenier
      {name} et {name} font une détox soi-disant
      j'ai pris des places de cirque pour {name} et {name}
      faut réveiller {name} et {name} à sept heures
      on a laissé {name} et {name} chez leur tante cet été
      le lit superposé c'est pour {name} et {name}
      les gros dormeurs c'est {name} et {name}
      je ressers {name} et {name} en soupe
      chez {name} et {name} y a une cheminée
      d'après {name} et {name} le resto est fermé
      sans {name} et {name} j'aurais jamais fini le déménagement
      hier {name} et {name} ont lavé la voiture
      {name} a accompagné {name} aux urgences
      {name} a piqué le chargeur de {name}
      {name} porte le vieux blouson de {name}
      {name} fait réciter sa leçon à {name}
      {name} pousse {name} sur la balançoire
      {name} a présenté sa copine à {name}
      {name} masse les épaules de {name}
      {name} donne ta serviette à {name}
      {name} échange ton yaourt avec {name}
      rends son élastique à {name}
      donne le croûton à {name}
      la cuisse de poulet c'est pour {name}
      c'est à {name} ce parapluie pas à {name}
      c'était {name} au volant ce jour-là
      c'est pas {name} qui a cassé le vase c'est le chat
      prends une chaise chez {name}
      j'ai emprunté la ponceuse de {name}
      mets {name} à côté de {name} dans la voiture
      {name} tu t'es encore rongé les ongles
      {name} tu sens le feu de bois
      {name} t'as fermé ton vélo
      {name} tu veux que je te réchauffe ta part
      {name} tu l'as appris où le portugais
      {name} il te plaît ton nouveau lycée
      {name} tu reprends à quelle date
      {name} t'as combien de jours de congé
      {name} qui c'est qui t'écrit à cette heure
      {name} qu'est-ce que tu veux au petit-déj
      {name} t'aurais pas un timbre
      {name} c'est toi qui as pris ma crème pour les mains
      tu te souviens du nom du camping
      tu crois que ça se lave en machine
      tu mets combien de temps pour aller au boulot
      tu la vends combien ta poussette
      vous avez signé chez le notaire
      vous prenez quelle route pour descendre
      t'as-tu pensé à acheter du lait
      tu saurais me passer le sel une fois
      est-ce qu'on a le droit de brûler ses feuilles
      on peut recongeler du poisson ou pas
      je vais chercher une rallonge
      je vais secouer la nappe dehors
      je passe me donner un coup de peigne
      je vais mettre la bouillotte dans ton lit
      je vais vérifier que j'ai fermé la voiture
      je vais voir pourquoi le chien aboie
      je monte chercher le doudou
      je pars chercher du sopalin
      je m'éclipse deux secondes à la salle de bain
      je te laisse ma chaise je vais au frigo
      je reviens avec les tasses
      j'arrive je rince juste la casserole
      me revoilà y avait plus de papier
      je sors prendre l'air sur le pas de la porte
      je fais un tour à la buanderie
      {name} est allé remettre du bois
      {name} est sur le palier avec la voisine
      {name} a filé se changer
      {name} nous prépare des tisanes à côté
      {name} cherche le chat dans le jardin
  # More subjects of daily life.
  - intent: talk
    when: any
    lines: |
      le marché de Noël ouvre vendredi
      la bibliothèque nous réclame trois albums
      j'ai donné mon sang ce matin
      je fais du bénévolat aux Restos du cœur
      le club de belote cherche un trésorier
      la chorale chante faux mais de bon cœur
      il restaure une vieille mobylette
      elle fait son savon elle-même
      mes abeilles ont essaimé
      on a pressé cent litres de jus de pomme
      la chasse ouvre dimanche
      les vendanges sont en avance
      le tracteur bloque toute la route
      les foins sont rentrés
      ça sent le lisier quand le vent tourne
      le puits est presque vide
      on a rentré six stères
      la tronçonneuse démarre plus
      les châtaignes sont véreuses
      les mûres tachent les doigts
      mon studio fait dix-huit mètres carrés
      mon coloc fait jamais le ménage
      la laverie m'a mangé une chaussette
      l'état des lieux est samedi
      l'agence demande deux garants
      on a visité une ruine avec vue
      les cartons sont toujours pas déballés
      le canapé passait pas dans l'escalier
      on entend tout à travers les cloisons
      le gardien prend sa retraite
      j'ai rêvé que je perdais mes dents
      je parle en dormant il paraît
      mon oreiller est trop plat
      je me réveille toujours à quatre heures
      j'ai piqué du nez dans le train
      les draps en flanelle y a que ça de vrai
      je bâille depuis ce midi
      le coq du voisin est déréglé
      faire la grasse matinée je sais plus ce que c'est
      la veilleuse reste allumée toute la nuit
      il s'est mis au régime sans sel
      je compte plus les calories
      elle court tous les matins avant le boulot
      j'ai un point de côté rien que d'y penser
      l'ostéo m'a fait craquer de partout
      la méditation ça m'endort
      il a une ampoule au talon
      je me suis coupée avec une enveloppe
      ce bleu je sais pas d'où il sort
      mes lunettes sont toutes rayées
      le colis est soi-disant livré
      le service client m'a baladée une heure
      ils m'ont envoyé la mauvaise couleur
      faut imprimer le bon de retour
      l'avis de passage était dans la haie
      j'ai laissé une étoile sur Google
      le serveur était aimable comme une porte de prison
      les portions étaient minuscules
      on a mangé en terrasse en plein février
      la friterie du coin a changé de patron
      le tri c'est la poubelle jaune
      le verre ça va à la borne
      on essaie de moins prendre l'avion
      j'ai acheté une gourde en inox
      la pompe à chaleur fait un bruit d'avion
      ils vont mettre des éoliennes sur la colline
      le compteur tourne comme une toupie
      on a eu une coupure d'eau
      le fioul est livré demain
      les fenêtres sont pleines de buée
      il apprend le japonais sur une appli
      mon anglais est tout rouillé
      elle a pris l'accent du Sud
      chez nous on dit chocolatine
      mon grand-père parlait breton
      le flamand j'ai tout oublié
      ses lettres sont pleines de fautes
      il écrit comme un médecin
      j'ai jamais rien compris aux fractions
      la capitale de l'Australie c'est pas Sydney
      les pieuvres ont trois cœurs tu savais
      il paraît que les bananes sont radioactives
      j'ai lu que le chocolat fait baisser le stress
      la station spatiale passe au-dessus ce soir
      y avait un documentaire sur les pharaons
      les Romains avaient déjà le chauffage au sol
      Napoléon était pas si petit
      les étoiles filantes c'est mi-août
      un escargot peut dormir trois ans
      la baleine c'est pas un poisson mon chéri
      j'ai retrouvé un billet dans ma veste
      j'ai enfermé les clés dans la voiture
      le serrurier a pris deux cents balles
      j'ai oublié mon sac dans le tram
      un pigeon m'a visé en pleine rue
      j'ai glissé sur une plaque de glace
      j'ai appelé la prof maman
      je suis sortie avec deux chaussures différentes
      j'ai envoyé le message au mauvais groupe
      le parasol s'est envolé chez les voisins
      elle est enceinte mais faut pas le dire
      il a refait sa vie au Canada
      ils ont adopté une petite fille
      son fils est rentré dans la marine
      sa mère a cent ans en avril
      le pharmacien a épousé la fleuriste
      ils roulent sur l'or ceux-là
      elle fait plus jeune que sa sœur
      il a pris un sacré coup de vieux
      on s'était perdus de vue depuis la communion
      ça me fait plaisir de vous avoir tous à la maison
      on devrait se voir plus souvent
      tu m'as manqué ma grande
      viens là que je t'embrasse
      je suis fière de ton bulletin
      t'as une petite mine
      je me fais du souci pour ton frère
      ça va s'arranger avec ton propriétaire
      faut pas te laisser marcher dessus au boulot
      appelle-moi quand t'es bien rentré
      j'ai la dalle y a quoi dans le frigo
      mon daron veut pas pour le festival
      ma daronne a vu mes notes
      il s'est fait recaler à l'entrée
      la soirée de samedi était éclatée
      j'ai plus une thune
      elle a un crush sur le nouveau
      il m'a mis un vent devant tout le monde
      ses pompes coûtent un bras
      je me suis tapé la honte en anglais
      fait frisquet dans ton sous-sol
      j'ai pogné un nid-de-poule sur la vingt
      la souffleuse a rendu l'âme
      on fait une épluchette de blé d'Inde
      les maringouins sont féroces cette année
      ma blonde a fait du pâté chinois
      j'ai oublié mon GSM chez bobonne
      il fait douf dans cette cuisine
      les pistolets du dimanche c'est sacré
      ça m'a coûté nonante euros ce brol
      la manucure tient trois semaines
      le shampoing me pique les yeux
      y a plus d'eau chaude après ta douche
      rebouche le dentifrice
      les serviettes sentent le moisi
      la balance est déréglée j'espère
      qui a laissé ses cheveux dans le lavabo
      le savon de Marseille enlève tout
      mon sèche-cheveux fait des étincelles
      la baignoire se vide mal
      la maîtresse elle a un bébé dans le ventre
      à la récré on a joué au loup
      j'ai eu une gommette verte
      mon copain il a un serpent
      je sais faire du vélo sans les roulettes
      la colle elle sent l'amande
      j'ai mis de la pâte à modeler dans mon nez
      le père Noël il passe par où chez nous
      mes chaussures elles font de la lumière
      je veux le verre avec la licorne
      le théâtre était à moitié vide
      l'opéra j'y comprends goutte
      l'expo sur Monet vaut le détour
      le pop-corn coûte plus cher que la place
      ils refont tous les vieux dessins animés
      le présentateur a changé de perruque
      mon feuilleton est décalé à cause du foot
      j'ai ressorti mes vinyles
      ce rappeur on comprend rien à ce qu'il dit
      la fanfare défile à onze heures
      on a gagné un jambon à la tombola
      la fête foraine s'installe sur la place
      j'ai vomi dans le grand huit
      le carnaval c'est dans trois semaines
      son déguisement est trop petit
      la patinoire ferme pour travaux
      la piscine sentait le chlore à plein nez
      on a fait de l'accrobranche
      le cerf-volant est resté dans l'arbre
      le pique-nique a fini sous un abribus
      l'assurance a doublé depuis l'accrochage
      j'ai rayé la portière au parking
      les essuie-glaces sont morts
      la conduite accompagnée me donne des sueurs
      le siège auto est une horreur à fixer
      y avait un sanglier sur la nationale
      le périph était à l'arrêt
      le contrôleur m'a réveillé à Dijon
      les trottinettes roulent sur le trottoir
      je me suis garé à perpète
      le bouquet tient bien depuis dimanche
      ta nappe est ravissante
      il est confortable ce fauteuil
      vous avez bougé les meubles non
      c'est qui sur ce portrait
      la pendule avance de cinq minutes
      la mouche est revenue
      y a une toile d'araignée au lustre
      le feu est en train de mourir
      ta plante verte fait la tête
      les asperges c'est bientôt la saison
      j'épluche les oignons sous l'eau
      la fondue a tranché
      le barbecue a mis une heure à prendre
      les moules ça se mange les mois en r
      le tofu ça a goût de rien
      mon soufflé est retombé
      j'ai mis du sel à la place du sucre
      les restes feront un hachis
      le miel a cristallisé
      je dois rendre mon dossier avant le quinze
      le photomaton m'a fait une tête de bandit
      j'ai été tiré au sort comme juré
      le recensement passe cette année
      faut un justificatif de domicile
      la mairie est fermée entre midi et deux
      mon avocat répond plus
      la retraite complémentaire a du retard
      on a reçu le courrier de l'ancien locataire
      je garde toutes mes fiches de paie
      le chiot fait encore pipi dedans
      la chatte a fait ses petits dans l'armoire
      le perroquet imite le micro-ondes
      la tortue hiberne dans le garage
      le toiletteur l'a tondu comme un mouton
      il a peur de l'orage ce gros bêta
      l'aquarium est tout vert
      les hirondelles sont revenues
      une souris court dans le plafond
      le poney l'a mise par terre
      on a fait l'arbre généalogique jusqu'à la Révolution
      les diapos sont toutes jaunies
      ton père avait les cheveux longs à l'époque
      on écrivait à la plume nous
      le pain coûtait un franc
      on se lavait dans une bassine
      l'hiver cinquante-six tout a gelé
      j'ai travaillé à quatorze ans moi
      le Minitel ça c'était solide
      on partait à six dans la quatre-L
      j'ai commencé un pull y a trois hivers
      la machine à coudre saute des points
      il me manque une pelote
      ses maquettes prennent la poussière
      il collectionne les capsules de champagne
      mes photos de vacances sont toutes floues
      elle tient un journal intime
      je me suis inscrit à un cours de poterie
      il passe ses dimanches dans son atelier
      le vernis de la commode s'écaille
      j'ai un entretien en visio demain matin
      mon CV tient pas sur une page
      la cantine du boulot s'est améliorée
      ma collègue mange du poisson au bureau
      le séminaire c'était du paintball
      on a un nouveau logiciel incompréhensible
      les intérimaires restent jamais
      il fait les trois-huit
      elle ouvre un salon de thé
      j'ai fait l'ouverture et la fermeture du magasin
      l'eau était à dix-sept degrés
      on a vu des marmottes
      le sentier grimpe sec au début
      mes chaussures de marche sont fichues
      la boussole était restée dans la voiture
      on a pris la pluie tout le mois de juillet
      le soleil tape derrière la vitre
      la neige tient pas au sol
      les feuilles bouchent tout en automne
      les jours rallongent enfin
      le wifi passe pas dans ma chambre
      la clé USB est introuvable
      mon ordi a fait un écran bleu
      j'ai cliqué sur un truc bizarre
      les touches sont trop petites pour mes doigts
      la sonnerie de papi réveillerait un mort
      elle fait des vocaux de sept minutes
      le groupe des parents d'élèves explose
      mon forfait est épuisé
      ma montre dit que je dors mal
      faut que j'emballe les cadeaux
      j'ai plus de scotch
      le faire-part est très chic
      la mariée avait une heure de retard
      le discours du témoin était interminable
      on fait une cagnotte pour ses cinquante ans
      la pendaison de crémaillère c'est le douze
      les dragées personne les mange
      j'ai gonflé quarante ballons
      le DJ passait que du disco
      la sage-femme est adorable
      la poussette rentre pas dans le bus
      il recrache toutes ses purées
      elle a déjà du douze mois
      la baby-sitter prend dix euros de l'heure
      le centre aéré est complet
      son appareil dentaire lui fait mal
      il mue c'est terrible
      elle claque les portes en ce moment
      l'orthophoniste trouve qu'il progresse
      l'infirmière passe matin et soir
      son déambulateur est dans l'entrée
      le pilulier est prêt pour la semaine
      la cure thermale lui a fait du bien
      mes rhumatismes annoncent la pluie
      le générique marche aussi bien
      on lui a enlevé l'appendice
      la radio montre rien de cassé
      mon dentier bouge un peu
      le docteur part sans remplaçant
      le carreleur nous a plantés
      la cuisine arrive dans huit semaines
      j'ai percé un tuyau
      le niveau est dans la caisse à outils
      cette étagère tiendra jamais
      on hésite entre taupe et lin pour le mur
      le portail électrique fait des siennes
      la terrasse glisse avec la mousse
      les tuiles ont bougé avec la tempête
      on a trouvé du parquet sous la moquette
      mes bonnes résolutions ont tenu trois jours
      j'ai horreur du lundi
      cette semaine m'a lessivée
      le dimanche soir ça me déprime
      j'ai pas vu passer l'automne
      vivement le mois de mai
      mon agenda déborde
      demain je fais rien de la journée
      faut que je prenne du temps pour moi
      on court toute l'année pour quoi au fond
  # Longer household lines that open like a move or a request.
  - intent: talk
    when: any
    lines: |
      non mais je te jure elle est arrivée avec deux heures de retard et sans s'excuser
      oui alors le garagiste m'a dit que c'était la courroie
      attends je t'ai pas dit on a trouvé une nounou pour septembre
      mais si tu sais bien le monsieur qui vendait des matelas
      non parce que si on part vendredi on aura tous les camions
      oui enfin moi à son âge je repassais mes chemises
      attends le plus beau c'est qu'ils ont oublié le gâteau
      mais si je l'ai rangé avec les papiers de la voiture
      non moi ce que je fais c'est que je les blanchis avant
      oui mais non parce que la cantine est fermée ce jour-là
      alors je lui ai dit stop je fais plus d'heures sup
      et là elle me dit annule tout je viens pas à Noël
      il m'a répondu attends je demande à ma femme
      je lui ai fait répéter trois fois le prix du devis
      elle criait pause pause en plein cours de gym
      le gamin répétait pourquoi pourquoi pendant tout le trajet
      le vendeur me fait c'est à qui le tour
      j'ai dit oui pour le stand de crêpes sans réfléchir
      le banquier a dit non tout net
      il hurlait plus vite plus vite sur la luge
      je reviens du marché y avait personne
      je m'en vais te lui dire deux mots à ce facteur
      on y va à quelle heure chez ta mère
      on recommence les cours de danse en octobre
      on en refait une de tarte pour demain
      encore une et j'arrête les chouquettes
      la même chose que toi mais sans glaçons
      comme d'habitude il a oublié son goûter
      rien de spécial juste un contrôle de routine
      aucune nouvelle du couvreur
      personne d'autre veut de la salade
      on est au complet dans le minibus
      y a plus personne au bureau en août
      il manque {name} sur la photo de mariage
      le compte est bon pour les assiettes
      je suis prête à parier qu'il va pleuvoir
      j'ai bien reçu ton faire-part
      ça compte pas les calories le dimanche
      c'est refusé les chèques chez eux
      ils acceptent les chiens dans cet hôtel
      je conteste ta façon de charger le lave-vaisselle
      je vote pour la raclette samedi
      j'accuse le coup depuis le déménagement
      je soupçonne le chat pour le jambon
      je passe te prendre à huit heures
      je change les draps le samedi
      je tente un risotto demain
      je prends la salle de bain en premier demain
      je vois ma sœur et son mari jeudi
      j'ai trouvé un appart et un boulot le même mois
      moins fort la porte tu vas la casser
      plus fort le nœud sinon ça glisse
      doucement avec le piment
      plus bas le tableau il touche la poutre
      plus haut gratte entre les omoplates
      chut écoute c'est une chouette dehors
      silence radio de ton frère depuis lundi
      au secours j'ai encore pris deux kilos
      à l'aide ce pot de cornichons me résiste
      bonne nuit mon trésor papa monte te border
      une pile neuve et la balance repart
      trois cartes postales et un timbre ça fait six euros
      le tas de feuilles est au fond du jardin
      la colonne de gauche c'est les dépenses
      la rangée du haut c'est les confitures
      le cinq c'est l'anniversaire de ta marraine
      la sixième c'est un grand changement pour lui
      ma manche trempe dans la sauce
      le chef de ce bistrot est étoilé
      la partie nord du toit est à refaire
