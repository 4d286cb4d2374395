# Talk about the game that calls for nothing from the referee, by situation. The lines are model-written.
version: 1
examples:
  # Thinking aloud.
  - intent: talk
    when: play
    lines: |
      attends je réfléchis
      je réfléchis
      laissez-moi réfléchir
      voyons voir
      voyons voyons
      alors alors alors
      hmm pas facile
      c'est dur là
      ça c'est coton
      je cogite
      ça mouline là-haut
      ça va venir
      ça vient ça vient
      je l'ai sur le bout de la langue
      j'ai un trou
      j'avais un truc et je l'ai perdu
      ah je l'avais
      ça m'a échappé
      mon cerveau a buggé
      j'ai le cerveau en compote
      faut que je me concentre
      concentration
      réfléchis mon grand réfléchis
      je me parle à moi-même
      je pense tout haut
      je me tâte
      j'hésite
      j'hésite encore
      j'ai bien une idée mais
      j'ai peut-être quelque chose
      ah quoique
      à moins que
      et si je
      ou alors
      sauf si
      ça se tente
      c'est risqué
      trop facile ça
      ce serait trop gros
      faut que je sois malin
      je tiens un truc
      je sens que ça vient
      minute papillon je cherche
      je me creuse la tête
      ça fume
      je pédale dans la semoule
      je rame
      je patauge complètement
      je suis lent ce soir
      il me faut un café pour réfléchir
      procédons par ordre
      soyons logiques
      restons calmes
      pas de panique
      on respire
      bon bon bon qu'est-ce qu'on a
      hmm hmm hmm
      euh comment ça s'appelle déjà
      le truc là le machin
      tu sais le bidule
      ah ça me revient pas
      je me comprends
      attends attends ça me dit quelque chose
      deux secondes de génie c'est tout ce que je demande
      j'ai trois idées et elles sont toutes nulles
      je bloque toujours sous la pression
      mon cerveau s'est mis en pause
      faut que j'arrête de trop réfléchir
      je réfléchis moins vite le soir
      je me répète dans ma tête pour pas oublier
      ça tourne en boucle dans ma tête
      je jongle avec deux possibilités
      je jase pas je pense
  # Looking for a word to give.
  - intent: talk
    when: linq
    lines: |
      qu'est-ce que je vais bien pouvoir sortir
      faut pas que ce soit trop évident
      il me faut un mot discret
      je cherche un mot
      je cherche un mot pas trop grillé
      j'ai un mot mais il est trop facile
      mon mot va vous surprendre
      mon mot est presque trouvé
      vous allez rien comprendre à mon mot
      mon mot arrive
      j'en ai deux en tête
      je peux pas dire ça
      si je dis ça je suis cuit
      si je dis ce que je pense tout le monde trouve
      je vais dire une bêtise
      je vais dire n'importe quoi je le sens
      je dirais bien un truc mais j'ose pas
      je propose rien pour l'instant
      je vais tenter un coup de bluff
      je vais brouiller les pistes
      faut rester vague
      je vais faire simple
      je garde le meilleur pour le deuxième tour
      on m'a piqué mon idée
      {name} m'a piqué mon mot
      j'allais dire pareil que {name}
      c'est dur de passer après {name}
      c'est dur de commencer
      j'aime pas parler en premier
      c'est plus facile en dernier
      j'ai aucune inspiration
      l'inspiration viens à moi
      faut un lien mais pas trop
      quelque chose de subtil
      un truc qui aille avec tout
      un synonyme un synonyme
      faut que mon complice me repère
      comment faire passer le message
      je cherche un rapport avec {last}
      qu'est-ce qui irait bien avec {last}
      après {last} c'est pas évident
      je peux pas rebondir sur {last}
      {last} ça m'aide pas beaucoup
      faut que je trouve mieux que {last}
      ah c'est à moi déjà
      c'est mon tour oh là là
      me regardez pas comme ça
      ne me mettez pas la pression
      j'y suis presque
      bon je me lance ou pas
      accrochez-vous
      vous êtes pas prêts
      tenez-vous bien
      roulement de tambour
      mon indice va être tordu
      un seul mot c'est vraiment peu
      j'aurais besoin d'une phrase entière moi
      j'aurais dû dire autre chose au premier tour
  # Commenting on a word.
  - intent: talk
    when: linq
    lines: |
      {last} ah ouais
      {last} carrément
      {last} sérieux ?
      {last} tiens donc
      {last} intéressant
      {last} hmm bizarre
      {last} pas mal
      {last} bien trouvé
      {last} rien que ça
      {last} mais bien sûr
      {last} fallait oser
      {last} c'est vague
      {last} c'est louche
      {last} c'est mignon
      {last} c'est du grand art
      {last} ça veut tout et rien dire
      {last} ça me parle
      {last} ça m'évoque rien
      {last} ça sent l'espion
      {last} ça va avec tout
      {last} ça change tout
      {last} je note
      {last} je retiens
      {last} je m'y attendais pas
      {last} j'y aurais pas pensé
      {last} quelle idée
      {last} n'importe quoi haha
      {last} d'accord d'accord je vois
      {last} oui oui oui je vois le lien
      {last} non mais où tu vas chercher ça
      ah {last} c'est malin
      oh {last} joli
      ouh {last} ça se précise
      hmm {last} voyons voir
      haha {last}
      il a dit {last} le coquin
      elle sort {last} comme ça tranquille
      il nous fait le coup du {last}
      d'où tu sors {last}
      mais pourquoi {last} {name}
      t'as dit {last} avec un drôle d'air
      quel rapport avec {last}
      je vois pas le lien avec {last}
      j'adore {last}
      j'aime bien ton {last}
      ton {last} me perturbe
      ce {last} me travaille
      avec {last} tu t'es grillé
      depuis {last} j'ai des doutes
      c'est {last} qui m'a mis la puce à l'oreille
      tu dis {last} à chaque partie
      encore un coup du genre {last}
      moi aussi j'avais pensé à {last}
      j'allais justement dire {last}
      {name} et son {last}
      {name} a dit {last} c'est pas un hasard
      {name} a souri en entendant {last}
      le {last} de {name} est suspect
      {last} venant de {name} ça m'étonne pas
      {last} après {other} ça se tient
      {other} puis {last} y a comme un thème
      {other} et {last} ça va bien ensemble
      entre {other} et {last} je vois pas le rapport
      {last} et {other} c'est le même univers non
      tout à l'heure {other} et maintenant {last}
      {name} a dit {other} au premier tour souvenez-vous
      le {other} de tout à l'heure était plus clair
      son {other} je l'ai pas digéré
      drôle de mot
      quel mot bizarre
      joli mot
      c'est un mot de vieux ça
      ça c'est un mot passe-partout
      il se mouille pas
      tu prends pas de risque toi
      c'est tiré par les cheveux
      c'est perché
      c'est recherché dis donc
      c'est poétique
      ça part dans tous les sens
      aucun rapport avec le reste
      tout le monde parle de bouffe
      on tourne autour de la mer on dirait
      y a un thème qui se dégage
      ça se précise
      ça devient limpide
      le mystère s'épaissit
      ah je commence à comprendre
      je crois que j'ai deviné le mot de passe
      j'ai ma petite idée sur le mot de passe
      le mot de passe doit être tordu
      ça c'est un gros indice
      ton indice est trop gros
      il est fort cet indice
      les mots de {name} sont toujours bizarres
      les mots se ressemblent tous
      tu répètes un peu l'idée de {name}
      il a répondu trop vite
      elle l'a dit bien fort pour qu'on la remarque
      message reçu
      à bon entendeur
      comprenne qui pourra
      vous comprendrez à la fin
      j'assume mon mot
      j'ai mes raisons
      je t'expliquerai après la manche
      c'est une référence entre nous
  # Suspecting without voting.
  - intent: talk
    when: linq
    lines: |
      {name} est louche
      {name} est super louche depuis le début
      {name} a une tête d'espion
      {name} cache quelque chose
      {name} rougit
      {name} transpire
      {name} évite mon regard
      {name} sourit bêtement
      {name} fait l'innocent
      {name} bluffe
      {name} ment très mal
      {name} ment comme un arracheur de dents
      {name} est trop calme
      {name} parle trop pour être honnête
      {name} a hésité longtemps
      {name} a l'air complètement largué
      {name} dit n'importe quoi pour nous embrouiller
      {name} est toujours espion de toute façon
      {name} fait sa tête de poker
      {name} se gratte le nez c'est un signe
      {name} t'es grillé
      {name} je t'ai à l'œil
      {name} regarde-moi dans les yeux
      {name} avoue
      {name} pourquoi tu rigoles
      {name} t'es espion ou pas
      {name} jure que c'est pas toi
      {name} tu nous mènes en bateau
      {name} tu caches bien ton jeu
      {name} arrête de faire des clins d'œil
      {name} arrête ton cinéma on t'a vu
      je te vois venir {name}
      toi t'es pas net {name}
      je me méfie de {name}
      j'ai un doute sur {name}
      je le sens pas {name}
      je fais confiance à {name} pour l'instant
      j'arrive pas à cerner {name}
      méfiez-vous de {name}
      surveillez {name}
      regardez la tête de {name}
      ça m'étonnerait que ce soit {name}
      si c'est {name} je mange mon chapeau
      si {name} est espion c'est du génie
      et si c'était {name} depuis le début
      {name} et {name} se regardent beaucoup
      {name} et {name} arrêtez de vous faire des signes
      {name} et {name} pas de messes basses
      {name} et {name} rigolent en douce
      {name} et {name} vous manigancez quoi
      {name} et {name} se font du pied sous la table
      {name} et {name} ont l'air aussi perdus que moi
      {name} et {name} étaient espions la dernière fois
      {name} et {name} se connaissent trop bien
      {name} a fait un clin d'œil à {name}
      {name} copie sur {name}
      {name} essaie de se coller à {name}
      {name} accuse {name} pour se couvrir
      {name} défend beaucoup {name} je trouve
      {name} soupçonne {name} ça se voit
      {name} a tiqué quand {name} a parlé
      pourquoi {name} regarde {name} comme ça
      j'ai vu le regard entre {name} et {name}
      ni {name} ni {name} ne m'aident beaucoup
      {name} ou {name} j'arrive pas à trancher
      j'hésite entre {name} et {name} pour le deuxième
      y a anguille sous roche
      ça sent le bluff
      ça pue l'espion par ici
      y a un traître parmi nous
      vous êtes tous suspects
      tout le monde est louche
      je soupçonne tout le monde
      je fais confiance à personne
      j'en tiens un
      j'en ai un mais pas l'autre
      je sais qui c'est
      j'ai tout compris moi
      j'ai ma théorie
      je garde mes soupçons pour moi
      je dirai rien
      c'est pas moi je vous jure
      je suis innocent
      je suis blanc comme neige
      pourquoi tout le monde me regarde
      moi espion ? jamais
      c'est exactement ce que dirait un espion
      un espion dirait pas ça
      qui s'excuse s'accuse
      tu te défends un peu trop
      arrêtez de m'accuser
      arrête de me fixer
      tu m'accuses à chaque fois
      les espions doivent bien rigoler
      les espions sont forts cette fois
      ils se sont trouvés c'est sûr
      ils se sont pas encore repérés
      c'est du double bluff
      bien essayé mais je marche pas
      non mais moi je suis hors de cause
      oui c'est ça fais l'innocent
      d'accord monsieur joue les mystérieux
      ton rôle te va bien
      garde ton rôle pour toi
      montre pas ton écran
      regarde pas mon carnet
  # Around the vote.
  - intent: talk
    when: vote voted
    lines: |
      je sais pas pour qui voter
      je vais voter au pif
      je vais voter au feeling
      c'est dur de voter
      j'ai horreur de voter en premier
      faut bien voter pour quelqu'un
      votez pas pour moi
      votez bien les amis
      vote avec ton cœur
      réfléchis bien avant de voter
      tu vas voter pour qui toi
      t'as voté contre moi je m'en souviendrai
      {name} vote toujours contre moi
      {name} va voter comme {name} tu vas voir
      {name} a voté bien vite
      {name} hésite sur son vote
      {name} ne te laisse pas influencer
      {name} n'influence pas {name}
      {name} c'est ton vote pas le mien
      pourquoi t'as voté pour {name}
      la dernière fois j'avais voté {name} et j'avais tort
      si tu votes {name} tu vas le regretter
      mon vote va faire mal
      mon vote est presque décidé
      ce vote va tout changer
      drôle de vote
      les votes sont serrés à mon avis
      il m'en manque un
      il me faut un deuxième nom
      j'ai le premier mais le second mystère
      pour le deuxième je sèche
      j'ai trois suspects pour deux places
      c'est du cinquante cinquante
      je vais le faire à pile ou face
      am stram gram
      plouf plouf
      je vais me planter
      je suis sûr de mon coup
      l'heure de vérité
      moment fatidique
      les jeux sont faits
      advienne que pourra
      on verra bien
      je croise les doigts
      quel suspense
      j'ai le cœur qui bat
      tu me brises le cœur
      quelle trahison
      ma propre fille m'accuse
      merci pour la confiance
      tu te trompes lourdement
      tu vas être déçu
      ne copie pas sur moi
      chacun son avis
      préparez vos doigts
      c'est mal de montrer du doigt
  # After the reveal.
  - intent: talk
    when: linq over
    lines: |
      je le savais
      j'en étais sûre
      je l'avais dit
      je vous l'avais bien dit
      c'était évident
      j'ai rien vu venir
      j'aurais jamais deviné
      ah mais c'est pour ça
      tout s'explique
      ah d'accord je comprends mieux
      mais oui bien sûr quel idiot
      c'était toi !
      oh le traître
      oh la menteuse
      vous m'avez bien eu
      on s'est fait rouler
      on vous a bien eus
      j'étais à côté de la plaque
      j'y étais presque
      j'aurais dû suivre mon instinct
      j'aurais dû voter autrement
      j'avais hésité en plus
      je t'ai tendu une perche énorme
      t'as pas capté mon indice
      je t'ai repéré dès le premier mot
      j'ai dit ça complètement au hasard
      il était dur ce mot de passe
      avec un mot de passe pareil bon courage
      {name} m'a complètement embrouillé
      {name} a trop bien bluffé
      {name} nous a tous bernés
      {name} avait raison depuis le début
      {name} et {name} nous ont bien eus
      bien joué {name} et {name}
      bravo à {name} et {name}
      dire que je faisais confiance à {name}
      désolé {name} de t'avoir accusé
      {name} mérite un Oscar
      c'est ton {other} qui m'a trompé
      ah c'est pour ça que t'as dit {other}
      fallait pas dire {other} c'était trop gros
      quand t'as dit {other} j'ai compris
      j'ai failli dire {other} à la manche d'avant
      j'espère être espion la prochaine fois
      je suis jamais espion moi
  # The spies take their time.
  - intent: talk
    when: password
    lines: |
      alors les espions on vous écoute
      allez crachez le morceau
      dites-nous tout
      vas-y dis-le toi
      non toi dis-le
      à toi l'honneur {name}
      vous allez rire
      vous devinerez jamais
      je meurs d'envie de savoir
      je parie que j'avais trouvé
      faites durer le suspense
      {name} dis-leur
      on leur dit ?
      c'était pas facile à faire deviner
  # Searching the cards.
  - intent: talk
    when: inicio
    lines: |
      alors qu'est-ce qu'on a là
      je cherche je cherche
      je scrute
      ouvrons l'œil
      y a forcément quelque chose
      y en a sûrement une sous notre nez
      ça doit crever les yeux
      je suis sûr qu'il y a une paire
      je sens qu'il y a un truc
      j'ai presque une paire
      il me manque le deuxième mot
      j'ai la moitié d'une paire
      j'en ai un mais pas le deuxième
      ah non c'est pas la même lettre
      zut ça commence pas pareil
      ah non c'est sur la même carte
      mince on l'a déjà dit celui-là
      ah j'ai cru
      fausse alerte
      non rien j'ai rien dit
      je fais tout l'alphabet dans ma tête
      a b c d e
      je cherche en {initial}
      un truc en {initial} un truc en {initial}
      y a peut-être quelque chose en {initial}
      il me faudrait un autre {initial}
      ça commence par {initial} ça non
      les {initial} ça marche souvent
      faut regarder les détails
      faut penser aux couleurs
      pensez aux parties du corps
      je regarde toujours les mêmes
      j'ai les yeux qui se croisent
      je vois flou à force
      je les vois à l'envers d'ici
      y a un reflet sur la carte
      ta main cache les cartes
      {name} enlève ta tête je vois rien
      {name} te couche pas sur les cartes
      {name} touche pas aux piles
      {name} a repéré quelque chose
      {name} a l'œil qui brille
      {name} marmonne
      {name} et {name} cherchent la même chose
      {name} souffle pas à {name}
      ne dis rien je vais trouver
      me dis pas me dis pas
      cherchez encore un peu
      on va bien finir par trouver
      on n'est pas bloqués cherchez
      je suis pas bloqué je prends mon temps
      ne retournez rien je tiens un truc
      pas besoin d'indice je vais trouver
      je veux pas d'indice moi
      les indices c'est pour les faibles
      je rêve d'un triple
      un triple ce serait beau
      j'ai jamais réussi un triple
      on était pas loin du triple
      je vise le centre moi
      je surveille les côtés
      je me concentre sur la pile {n}
      la {n} m'inspire pas du tout
      la pile {n} descend vite
      elle est maudite la pile {n}
      la pile {n} est de travers
      personne touche à la {n} depuis le début
      la première m'énerve
      celle du milieu est dure
      celle de gauche me dit rien
      la pile va s'écrouler
      remets la pile droite
      les cartes glissent sur la nappe
      elles collent ces cartes
      ne plie pas les cartes
      y a une carte par terre
      mets pas ton verre sur les cartes
      j'ai une mémoire de poisson rouge avec ces opaques
      je déteste les cartes opaques
      retenez-la bien celle-là
  # Commenting on a card.
  - intent: talk
    when: inicio
    lines: |
      il est mignon ce {card}
      elle est belle la carte du {card}
      il a une drôle de tête ce {card}
      il est mal dessiné le {card}
      il fait peur ce {card}
      trop chou le {card}
      oh un {card}
      tiens revoilà le {card}
      encore ce {card}
      toujours ce fichu {card}
      j'en ai marre de ce {card}
      ce {card} me nargue
      le {card} bouge pas depuis dix minutes
      personne veut du {card}
      adieu le {card}
      enfin débarrassés du {card}
      ça un {card} ? eh ben
      ah c'est un {card} j'avais pas reconnu
      j'avais pas vu le {card}
      j'ai pris le {card} pour un {other}
      je croyais que le {card} était un {other}
      on dirait un {other} ce {card}
      le {card} ressemble à {name}
      {name} c'est toi le {card} haha
      {name} a le même {card} à la maison
      {name} fixe le {card} depuis une heure
      {name} adore les {card}
      regarde le {card} {name} il est rigolo
      mamie avait un {card} comme ça
      ça me rappelle mon {card}
      j'aimerais bien avoir un {card}
      le {card} me donne faim
      qu'est-ce qu'on peut faire avec {card}
      y a rien qui va avec {card}
      {card} ça va avec rien
      {card} ça m'inspire pas
      {card} c'est dur comme carte
      {card} et euh
      {card} et quoi d'autre
      {card} avec avec avec
      {card} {card} non
      {card} et {card} ça marche pas
      {card} et {card} c'est pas la même lettre
      {card} et {card} ah ben non
      {card} avec {card} ça donne rien
      dommage que {card} et {card} aillent pas ensemble
      rien entre le {card} et le {card}
      le {card} à côté du {card} ça fait bizarre
      on dirait que le {card} regarde le {card}
      le {card} va manger le {card}
      un {card} et un {card} ça ferait une bonne histoire
      je préfère le {card} au {card}
      le {card} est plus joli que le {card}
      il me faudrait un {other} pour aller avec {card}
      si seulement y avait un {other}
      dommage qu'il y ait pas de {other}
      tout à l'heure y avait un {other}
      il était bien le {other} d'avant
      comment ça s'appelle le bout du {card} déjà
      y a sûrement un autre nom pour {card}
      le {card} a plein de détails
      doit y avoir un truc sur le {card}
      je bloque sur le {card} moi
      arrête de regarder le {card}
      oui il est beau le {card} mais cherche
      non le {card} je le sens pas
      ils sont jolis les dessins
      qui a dessiné ça
      c'est de l'art moderne
      j'aime bien les couleurs
      c'est tout petit sans mes lunettes
      que des animaux cette fois
      quel tirage pourri
      ah voilà du neuf
      ça c'est une bonne carte
      elle est marrante celle-là
  # A claim has just won.
  - intent: talk
    when: won
    lines: |
      ah je l'avais aussi
      j'allais le dire
      tu m'as devancé
      à une seconde près
      je l'avais sur les lèvres
      c'était sous mon nez
      comment j'ai pu rater ça
      fallait le voir
      {last} bien vu
      {last} mais oui évidemment
      {last} j'y pensais pas
      {last} fallait y penser
      ah oui {last} en effet
      ah ouais y a bien un {last}
      joli le coup du {last}
      je cherchais justement avec {last}
      j'avais {last} mais pas l'autre
      j'avais même pas remarqué le {last}
      {last} et {last} c'était facile pourtant
      bravo pour {last}
      {name} a l'œil pour trouver {last}
      {name} a été plus rapide
      {name} dégaine trop vite
      {name} rafle tout
      encore {name} décidément
      {name} laisse-en aux autres
      {name} est en feu
      {name} m'a grillé sur le fil
      et deux cartes de plus
      et hop dans ma poche
      par ici les cartes
      ma pile grandit
      ça fait du bien
      enfin une pour moi
      ma première paire youpi
      et de trois
      je conteste pas c'est bien trouvé
      rien à redire
      c'est mérité
      je m'incline
  # A claim has just been refused.
  - intent: talk
    when: refused
    lines: |
      bien tenté
      ça valait le coup d'essayer
      qui ne tente rien n'a rien
      j'aurai essayé
      bon tant pis pour moi
      ah oui c'est vrai on l'a déjà dit
      ah oui pas la même lettre
      ah ben oui suis-je bête
      il a raison en plus
      c'est de bonne guerre
      je m'en doutais un peu
      j'y croyais pas moi-même
      c'était du bluff
      raté
      loupé
      pas de bol
      presque
      t'as pris un râteau
      retourne à l'école {name}
      {name} invente des mots
      {name} tente tout et n'importe quoi
      {name} et l'orthographe ça fait deux
      bien essayé {name}
      {last} t'es gonflé quand même
      {last} haha t'as osé
      {last} c'était un peu abusé j'avoue
      où t'as vu un {last} toi
      c'est vrai qu'il y a pas de {last}
      j'ai rêvé le {last}
      d'accord d'accord j'insiste pas
      je vais pas contester pour ça
      l'arbitre a toujours raison
  # Congratulating and boasting.
  - intent: talk
    when: play over
    lines: |
      bien joué
      beau coup
      quel talent
      quelle classe
      trop fort
      trop forte
      t'es trop fort toi
      alors là chapeau
      je suis bluffé
      tu m'épates
      c'est du haut niveau
      ça c'est ma fille
      on applaudit
      quel champion
      t'es une machine
      t'assures grave
      tu gères
      c'est écœurant comme t'es bon
      la chance du débutant
      quel coup de bol
      t'as une veine de cocu
      bravo {name}
      bien joué {name}
      chapeau {name}
      joli coup {name}
      vive {name}
      {name} t'es un génie
      {name} est trop fort
      {name} est plus fort que nous tous
      {name} est imbattable
      {name} a mangé du lion
      {name} s'est entraîné en cachette
      {name} progresse à vue d'œil
      {name} se débrouille bien pour son âge
      {name} nous met la pâtée
      {name} remonte au score
      {name} va encore gagner
      {name} a battu {name} qui l'eût cru
      {name} et {name} vous êtes redoutables
      {name} et {name} sont au coude à coude
      {name} et {name} quelle belle équipe quand même
      prends-en de la graine {name}
      on applaudit {name} bien fort
      fier de toi {name}
      allez {name} tu peux le faire
      courage {name} tu vas remonter
      c'est pas grave {name} c'est qu'un jeu
      je suis le meilleur
      c'est qui le patron
      admirez l'artiste
      je vais tous vous écraser
      tremblez
      je suis en forme ce soir
      la remontada commence
      personne m'arrête
      rien ne peut me stopper
      on arrête pas un champion
      je vais exploser le score
      joli score dis donc
      le score je m'en fiche je joue pour le plaisir
      ça fait {n} fois de suite quand même
      {n} points d'avance tranquille
      {n} cartes déjà t'es fort
      tu vas battre un record à ce rythme
      l'important c'est de participer
      que le meilleur gagne
      rira bien qui rira le dernier
      le perdant fait la vaisselle
      il est sympa ce jeu
      j'adore ce jeu
      on s'amuse bien
      c'est addictif ce truc
      ça fait travailler les méninges
      c'est serré
      ça se joue à rien
  # Grumbling without protesting.
  - intent: talk
    when: play over
    lines: |
      je suis nul
      je suis vraiment nulle à ce jeu
      j'ai jamais de chance
      je perds tout le temps
      c'est pas mon soir
      c'est pas ma journée
      quelle poisse
      je suis maudit
      ça m'énerve
      je suis dégoûté
      j'ai la rage
      je vais pleurer
      quelle humiliation
      je suis à la ramasse
      je suis bon dernier comme d'habitude
      je suis trop vieux pour ça
      vous êtes trop rapides pour moi les jeunes
      j'ai pas les réflexes
      je suis pas réveillé
      c'est la faute du vin
      c'est ma place qui porte malheur
      je vous laisse gagner c'est tout
      je m'échauffe
      je fais exprès
      ça va me hanter toute la nuit
      je m'en veux
      quelle andouille je fais
      je suis poche à ce jeu-là
      ça me tanne de perdre
      ce jeu me rend fou
      ça fait mal
      aïe ça pique
      c'est cruel
      la vie est injuste
      toujours les mêmes qui gagnent
      y en a que pour {name}
      {name} a toujours de la chance
      {name} m'énerve à tout trouver
      {name} me déconcentre
      {name} est mauvais perdant
      {name} boude
      {name} râle encore
      {name} conteste toujours tout c'est fatigant
      {name} veut toujours annuler quand ça l'arrange
      {name} arrête de râler
      {name} arrête de te vanter
      {name} arrête de taper sur la table
      {name} et {name} arrêtez de commenter
      {name} et {name} se liguent contre moi
      c'est la faute de {name}
      je te retiens {name}
      tu me le paieras {name}
      je me vengerai
      sois pas mauvais joueur
      fais pas la tête
      t'énerve pas
      pas la peine de crier
      on va pas se fâcher pour un jeu
      mon score est ridicule
      je préfère pas connaître le score
      me parle pas du score
      j'ai honte de mon score
      zéro point la classe
      {n} cartes seulement quelle misère
      ma pile est minuscule
      j'ai {n} points de retard c'est mort
      je proteste pas je constate
      c'est le jeu ma pauvre Lucette
      les règles c'est les règles
      on va pas annuler pour si peu
      pas la peine d'annuler
      n'annule rien surtout
      ce qui est dit est dit
      pas besoin de répéter j'ai compris
      pas besoin de pause moi
      on va pas s'arrêter maintenant
      je veux pas arrêter
      j'abandonne jamais moi
      je pars pas avant d'avoir gagné
      je reste jusqu'au bout
      j'ai pas besoin d'aide merci
      je connais les règles merci {name}
      j'arrête pas de perdre
      j'arrête pas de me tromper ce soir
      le temps passe vite quand on perd
  # Hurrying someone.
  - intent: talk
    when: play
    lines: |
      allez dépêche
      dépêche-toi un peu
      grouille
      grouille-toi
      magne-toi
      active
      accouche
      aweille
      envoye déguédine
      on va pas y passer la nuit
      c'est pour aujourd'hui ou pour demain
      on t'attend
      tout le monde t'attend
      tu dors ou quoi
      réveille-toi
      je prends racine
      j'ai le temps de faire une sieste
      on va mourir de vieillesse
      l'heure tourne
      tic tac
      lance-toi
      dis n'importe quoi
      dis le premier truc qui te vient
      réfléchis pas trop
      c'est pas un examen
      décide-toi
      faut te décider ma grande
      il nous faudrait un sablier
      à toi {name}
      c'est à toi {name}
      {name} c'est ton tour
      {name} à toi de jouer
      vas-y {name}
      allez {name}
      {name} on t'attend
      {name} on t'écoute
      {name} dépêche-toi
      {name} accélère un peu
      {name} joue au lieu de manger
      {name} lâche ton téléphone et joue
      {name} tu rêves
      {name} t'es avec nous ?
      allô {name} ici la Terre
      {name} réfléchis plus vite
      plus vite {name} on s'endort
      vite {name} vite
      {name} met toujours trois heures
      {name} arrête de traîner
      {name} arrête d'hésiter
      {name} et {name} suivez un peu
      {name} et {name} concentrez-vous
      {name} après c'est toi prépare-toi
      d'abord {name} ensuite toi
      c'est pas à toi {name}
      attends ton tour {name}
      laisse jouer {name}
      laissez {name} réfléchir
      laisse-lui le temps
      ne le bouscule pas
      prends ton temps ma chérie
      y a pas le feu
      rien ne presse {name}
      me presse pas
      j'arrive j'arrive
      je fais aussi vite que je peux
      ça fait {n} minutes que tu cherches
      je te donne dix secondes
      cinq quatre trois deux un
      {name} parle bien en face du micro
      articule {name}
      {name} dis-le plus fort il t'a pas entendu
      {name} répète ton mot il a pas compris
      {name} faut dire ton prénom d'abord
      parlez pas tous en même temps
      un à la fois les enfants
      {name} laisse parler {name}
      {name} souffle pas
      n'aide pas {name}
      pas de triche hein
  # About the referee, and about the game, among themselves.
  - intent: talk
    when: any
    lines: |
      il a une drôle de voix
      elle est marrante sa voix
      il comprend bien quand même
      c'est fou la technologie
      c'est de l'intelligence artificielle ?
      ça marche sans internet ce machin
      il nous écoute tout le temps
      il est poli au moins
      il est sévère l'arbitre
      il rigole pas lui
      il a réponse à tout
      on peut pas le soudoyer
      il parle mieux que toi
      il prononce bien mon prénom
      c'est {name} qui l'a installé
      {name} parle à l'ordinateur comme à un chien
      {name} est copain avec l'arbitre
      mamie faut pas crier il entend très bien
      c'est pratique il compte les points tout seul
      au moins lui il oublie pas le score
      hier on a dû annuler trois fois
      la dernière fois on était bloqués tout le temps
      la dernière fois on a fait une pause d'une heure
      l'autre jour {name} a fait un triple
      à Noël {name} avait gagné toutes les parties
      on y a joué chez {stranger} l'an dernier
      {stranger} adorerait ce jeu
      {stranger} trichait tout le temps
      dommage que {stranger} soit pas là
      faudra le montrer à {stranger}
      tu l'as acheté où ce jeu
      ça ferait un bon cadeau
      ça me rappelle le petit bac
      c'est un peu comme Codenames
      ça ressemble au Dobble
      ça change du Monopoly
      je t'expliquerai {name} t'inquiète
      tu vas comprendre en jouant
      tu vois c'est pas compliqué
      c'est simple en fait
      le robot joue mieux que moi
      il est pas bête ce robot
      on se fait battre par une machine
  # Hesitating over a yes or a no.
  - intent: talk
    when: yes_no
    lines: |
      je sais pas trop
      j'en sais rien moi
      aucune idée
      bonne question
      ça se discute
      ça dépend
      ça dépend comment on le voit
      c'est limite
      c'est vraiment limite limite
      je suis partagé
      je suis mitigée
      j'hésite franchement
      oui et non
      ni oui ni non
      peut-être bien que oui peut-être bien que non
      oui ou non telle est la question
      je dis pas oui je dis pas non
      j'ai pas encore dit oui
      avant de dire non je regarde
      si on dit oui il va gagner
      si je dis non elle va bouder
      tu dirais oui toi ?
      vous en pensez quoi
      t'en penses quoi {name}
      {name} ton avis
      {name} tu dis oui ou non
      {name} t'es d'accord toi ?
      vous êtes d'accord ou pas
      tout le monde est d'accord ?
      faut qu'on se mette d'accord
      on n'arrive pas à se mettre d'accord
      {name} et {name} mettez-vous d'accord
      {name} dit oui et {name} dit non
      demande à {name}
      c'est à {name} de décider
      je laisse {name} trancher
      décidez sans moi
      je m'abstiens
      je suis neutre
      je me mouille pas
      je suis mal placé pour juger
      t'es juge et partie toi
      on vote à main levée ?
      qui est pour qui est contre
      ça compte ou ça compte pas à votre avis
      je me demande si ça compte
      est-ce que ça compte vraiment ça
      tu crois que ça passe
      y a du pour et du contre
      c'est un cas d'école
      c'est délicat
      faut voir
      à voir
      fais voir la carte
      montre-moi où
      je regarde de plus près
      passe-moi mes lunettes que je regarde
      cherche dans le dictionnaire
      regarde sur internet
      tu le vois où ton {last}
      {last} hmm faut voir
      {last} c'est discutable
      un {last} ça ressemble à quoi au juste
      {last} ou pas {last} difficile à dire
      ça dépend ce qu'on appelle un {last}
      défends ton mot {name}
      soyez honnêtes
      soyons justes
      on avait fait comment la dernière fois
      il nous pose une question
      répondez-lui quelqu'un
      faut répondre oui ou non {name}
      il attend une réponse
  # Hesitating over a pile.
  - intent: talk
    when: sides
    lines: |
      laquelle je prends
      laquelle laquelle laquelle
      quelle pile choisir
      j'hésite entre deux piles
      j'hésite entre la {n} et la {n}
      la {n} ou la {n} hmm
      la première ou la dernière je sais pas
      gauche ou droite telle est la question
      le {card} ou le {card} j'hésite
      surtout pas la {n}
      pas la {n} en tout cas
      si je prends la {n} ça finit trop vite
      si j'enlève le {card} ça t'arrange
      tu prendrais laquelle toi
      {name} tu me conseilles quoi
      {name} choisis une pile
      {name} t'as droit à une carte en plus
      faut que tu dises un numéro
      prends celle que tu veux
      c'est toi qui choisis
      ne l'influence pas
      elles se valent toutes
      ça change pas grand-chose
      je regarde laquelle est la plus basse
      faut être stratégique
      une carte gratuite chouette
      j'adore les bonus
      choix cornélien
      l'embarras du choix
      me prends pas mon {card} j'avais une idée
  # Hesitating over a victim.
  - intent: talk
    when: centre
    lines: |
      à qui je vais bien pouvoir voler
      qui sera ma victime
      qui vais-je dépouiller
      ça va faire des jaloux
      j'ose pas
      ça me fait de la peine
      j'aime pas voler les gens
      pas moi pas moi
      pitié pas moi
      me regarde pas j'ai presque rien
      j'ai que {n} cartes aie pitié
      touche pas à mes cartes
      je cache ma pile
      si tu me voles t'es privé de dessert
      pense à qui t'a mis au monde
      souviens-toi que je t'ai donné du gâteau
      prends au plus riche
      {name} ou {name} j'hésite
      entre {name} et {name} mon cœur balance
      je peux pas faire ça à {name}
      pas {name} en tout cas
      si je vole {name} je dors sur le canapé
      {name} tremble déjà
      {name} me fait les yeux doux
      {name} cache ses cartes
      {name} va m'en vouloir à vie
      {name} choisis ta victime
      {name} tu voles qui alors
      {name} et {name} font les morts
      la vengeance est un plat qui se mange froid
      ça va saigner
      sans rancune hein
  # Unsure who spoke, or which word is wrong.
  - intent: talk
    when: who which
    lines: |
      j'ai pas fait attention
      j'écoutais pas j'avoue
      on a parlé en même temps
      c'était simultané
      faudrait la vidéo
      photo finish
      difficile à dire
      je saurais pas dire
      c'était {name} ou {name} je sais plus
      {name} et {name} ont la même voix
      {name} et {name} débrouillez-vous
      il confond vos voix
      pas moi en tout cas
      j'ai pas ouvert la bouche
      dénoncez-vous
      dis ton prénom il te demande
      faites chifoumi
      lequel des deux déjà
      je sais plus lequel me gênait
      faut en choisir un
      c'est toi qui as râlé alors réponds
      dis-lui lequel {name}
      l'un ou l'autre j'hésite
  # Around the secret roles.
  - intent: talk
    when: ready
    lines: |
      regardez pas
      fermez les yeux
      tournez-vous
      personne regarde hein
      pas de coup d'œil
      tu triches je te vois
      cache bien ton écran
      {name} ferme les yeux
      {name} retourne-toi
      {name} regarde ailleurs
      {name} et {name} on se retourne
      {name} t'es prêt ?
      vous êtes prêts ou pas
      {name} est pas prêt
      je suis pas prête
      pas encore prêt
      je suis pas encore devant l'écran
      j'ai pas encore vu
      t'as vu ou pas
      dis prêt quand t'as fini
      faut dire c'est vu {name}
      je cherche mes lunettes
      c'est écrit petit
      je suis en train de lire
      le lis pas à voix haute
      garde ton sérieux
      fais pas de grimace
      passe le téléphone à {name}
      mets l'écouteur
      il est emmêlé cet écouteur
      je peux rouvrir les yeux ?
      pourvu que je sois espion
      oh oh ça promet
  # During a pause.
  - intent: talk
    when: paused
    lines: |
      ça fait du bien de souffler
      j'en profite pour m'étirer
      elle tombe bien cette pause
      la pause s'éternise
      on reprendra après le dessert
      on reprend pas tout de suite
      ne reprenez pas sans moi
      on attend {name} pour reprendre
      {name} est encore aux toilettes
      {name} est parti chercher du bois
      {name} revient dans deux minutes
      {name} et {name} sont sur le balcon
      va chercher {name}
      il en met du temps
      je reprends du gâteau
      reprends un peu de thé
      continue ton histoire {name}
      continue de manger
      on continuera quand le petit dormira
      touchez à rien pendant ce temps
      regardez pas les cartes pendant la pause
      je suis pas prêt du tout
      je finis mon café d'abord
  # Debating the game without deciding.
  - intent: talk
    when: game over
    lines: |
      vous voulez jouer à quoi
      on joue à quoi alors
      qu'est-ce qui vous tente
      t'as une préférence toi
      moi ça m'est égal
      comme vous voulez
      choisissez vous
      je suis le mouvement
      les deux me vont
      j'aime bien les deux
      j'arrive pas à choisir
      on tire à pile ou face ?
      faut voter pour se décider
      levez la main pour voir
      mettez-vous d'accord
      on est jamais d'accord dans cette famille
      décidez-vous un peu
      {name} tu choisis
      c'est à {name} de choisir
      laisse choisir {name}
      {name} tu préfères lequel
      {name} et {name} veulent pas le même
      {name} a déjà choisi hier
      {name} connaît aucun des deux
      {notgame} ou {notgame} j'hésite
      {notgame} ou {notgame} vous préférez quoi
      entre {notgame} et {notgame} mon cœur balance
      tu connais {notgame} toi {name}
      t'as déjà joué à {notgame} ?
      on a joué à {notgame} la semaine dernière
      hier à {notgame} j'ai tout perdu
      {name} gagne toujours à {notgame}
      {name} est nul à {notgame}
      {stranger} nous a fait découvrir {notgame}
      je me demande si {notgame} plairait à mamie
      {notgame} c'est peut-être dur pour les petits
      {notgame} ça s'écrit bizarrement
      drôle de nom {notgame}
      où est passée la boîte de {notgame}
      ça dépend du temps qu'on a
      ça dépend combien on est
      faut pas que ça finisse trop tard
      on a le temps avant le dîner tu crois
      il te demande quel jeu
      faut lui dire le nom du jeu
      réponds-lui {name}
      débarrassons la table d'abord
      installez-vous
      asseyez-vous tous
      pose l'ordi au milieu
  # Debating who plays without deciding.
  - intent: talk
    when: names more
    lines: |
      qui veut jouer
      qui est partant
      levez la main ceux qui jouent
      tu joues toi ?
      tu joues ou tu regardes
      allez viens ça va être drôle
      fais-toi pas prier
      juste une partie pour essayer
      c'est pas compliqué tu verras
      je sais pas si je joue
      j'hésite à jouer
      je verrai après mon café
      ça dépend si c'est long
      {stranger} tu joues ?
      {stranger} tu veux jouer ou pas
      {stranger} décide-toi
      {stranger} et {stranger} vous jouez ou quoi
      est-ce que {stranger} veut jouer
      va demander à {stranger}
      demande à papi s'il joue
      quelqu'un sait si {stranger} descend
      {stranger} sait pas encore
      {stranger} hésite
      {stranger} est sous la douche
      {stranger} dort déjà
      {stranger} est au téléphone
      {stranger} fait ses devoirs
      {stranger} aime pas les jeux de société
      {stranger} préfère regarder
      il est où {stranger}
      elle est pas un peu petite pour jouer
      mamie tu te sens de jouer ?
      papa tu viens ou pas
      appelle ton frère
      va chercher les autres
      je compte combien on est
      on va être serrés
      il manque une chaise
      {name} mets-toi à côté de {name}
      {name} et {name} échangez vos chaises
      {name} va chercher une chaise
      {name} a hâte de commencer
      je me mets pas à côté de {name} il copie
      dis ton prénom toi
      chacun dit son prénom
      il veut nos prénoms
      donne ton vrai prénom hein
      pas de surnom débile
      il va jamais comprendre mon prénom
      je cherche un pseudo
      on oublie personne vous croyez
      je me demande s'il manque quelqu'un
      je sais pas si un robot c'est utile
      t'as déjà joué contre le robot toi
  # Debating variants without deciding.
  - intent: talk
    when: variants
    lines: |
      vous voulez une variante vous
      variante ou pas variante
      on corse un peu ou pas
      je sais pas ce qui est le mieux
      t'en dis quoi {name}
      {name} tu veux quoi comme variante
      c'est {name} qui s'y connaît
      {name} et {name} sont jamais d'accord sur les variantes
      {notvariant} ou {notvariant} j'hésite
      t'as déjà essayé {notvariant} toi
      la dernière fois {notvariant} ça a fini en dispute
      {name} avait gagné avec {notvariant}
      je me demande si {notvariant} c'est pas trop dur
      {stranger} joue toujours avec {notvariant}
      y en a tellement
      faut penser aux petits
      ça dépend de mamie
      à vous de voir
      discutons-en
      je pèse le pour et le contre
  # After the game.
  - intent: talk
    when: over
    lines: |
      c'était bien
      c'était chouette cette partie
      belle partie
      quelle partie mes amis
      on a bien rigolé
      c'est passé vite
      c'était serré jusqu'au bout
      quelle fin
      j'ai eu chaud
      je suis vidé
      j'ai gagné j'ai gagné
      on est les champions
      un discours un discours
      je dédie cette victoire à ma maman
      serre-moi la main
      sans rancune {name}
      {name} a bien mérité sa victoire
      {name} va nous en parler pendant un mois
      {name} et {name} ont fini loin derrière
      deuxième c'est pas si mal
      à {n} cartes près je gagnais
      vous avez encore de l'énergie vous
      je sais pas si j'ai le courage d'en refaire une
      ça dépend de l'heure
      {name} t'es fatigué ou ça va
      {name} tu tiens encore debout ?
      j'hésite entre mon lit et une revanche
      faut demander aux parents
      voyez entre vous
  # Nodding along, with no question open.
  - intent: talk
    when: linq inicio
    lines: |
      exactement
      carrément
      évidemment
      effectivement
      absolument
      tout à fait
      c'est clair
      c'est sûr
      c'est vrai
      c'est pas faux
      grave
      j'avoue
      de ouf
      tu m'étonnes
      pareil
      moi aussi
      moi non plus
      voilà
      parfait
      logique
      possible
      sûrement
      sans doute
      ah oui
      ah ouais
      ah d'accord
      ah ok
      ah ouais quand même
      ouais ouais
      mouais bof
      eh oui
      eh non
      je vois
      admettons
      soit
      certes
      mettons
      comme tu dis
      t'as raison {name}
      je suis d'accord avec {name}
      {name} a pas tort
      sans blague
      pas possible
      tu rigoles
      tu crois
      ah tu trouves
      c'est ce que je me disais
  # More table talk in LINQ.
  - intent: talk
    when: linq
    lines: |
      je vais pas vous mâcher le travail
      j'avance masqué
      je sème des petits cailloux
      je lance un hameçon
      ça mord pas
      je noie le poisson
      je joue la sécurité
      faut avoir l'air de savoir
      je fais semblant depuis le début
      c'est reposant d'être innocent
      je nage dans le brouillard
      j'essaie de recoller les morceaux
      je refais le film dans ma tête
      ça colle pas avec le reste
      ça colle trop bien justement
      y a deux mots qui vont ensemble
      un des deux est un leurre
      c'est une fausse piste
      c'est peut-être une coïncidence
      ça peut pas être un hasard
      ma théorie s'effondre
      retour à la case départ
      ça confirme ce que je pensais
      ça relance tout
      le deuxième tour va nous éclairer
      au premier tour on sait jamais rien
      attendons la suite
      j'attends de voir ce que va dire {name}
      je suis curieux d'entendre {name}
      tout dépend du mot de {name}
      {name} va nous sortir un mot savant
      {name} fait de la poésie maintenant
      {name} pense qu'à manger
      {name} ramène tout au foot
      {name} a avalé un dictionnaire
      {name} a préparé son coup
      {name} vient de se trahir
      {name} a changé de couleur
      {name} a la voix qui tremble
      {name} a les oreilles toutes rouges
      {name} tripote sa bague
      {name} regarde le plafond
      {name} n'a pas l'air de connaître le mot de passe
      {name} s'enfonce
      {name} en fait des tonnes
      {name} joue un double jeu
      {name} brouille les pistes exprès
      {name} suit le troupeau
      {name} a répondu du tac au tac
      {name} a marqué une pause avant de parler
      {name} a dit non un peu trop vite
      {name} proteste trop fort pour être innocent
      {name} répète qu'il est innocent c'est louche
      {name} t'as pas le droit de mimer
      {name} ne justifie pas ton mot
      {name} dis rien tu vas te vendre
      {name} garde tes commentaires
      {name} tu me fais douter
      {name} je te connais par cœur
      {name} tu mens à ta propre mère
      {name} tu sais quelque chose toi
      {name} on en reparlera au vote
      {name} et {name} ont des références à eux
      {name} et {name} c'est pas juste ils vivent ensemble
      {name} et {name} ne se regardent plus du tout
      {name} et {name} s'accusent mutuellement
      {name} et {name} vous parlerez après
      {name} et {name} faudrait les séparer
      {name} et {name} n'ont pas arrêté de glousser
      {name} et {name} j'ai rien compris à vos mots
      {name} comprend toujours {name} à demi-mot
      {name} cherche le regard de {name}
      {name} a poussé {name} du coude
      {name} fait du charme à {name}
      {name} croit que c'est {name} je parie
      {name} pense que je suis avec {name}
      vous croyez vraiment que {name} irait avec {name}
      je comprends pas à quoi joue {name}
      qu'est-ce qui te fait sourire {name}
      qu'est-ce que tu mijotes {name}
      pourquoi tu me soupçonnes {name}
      c'est pas parce que {name} rit que ça prouve quelque chose
      avec {name} on sait jamais
      d'habitude {name} est plus bavard
      je lis en {name} comme dans un livre
      {last} mouais pourquoi pas
      {last} eh ben dis donc
      {last} ouh là ça va loin
      {last} c'est osé
      {last} c'est typique de {name}
      {last} c'est un piège ça
      {last} c'est bien pratique hein
      {last} comme par hasard
      {last} tu m'en diras tant
      {last} voyez-vous ça
      {last} on est bien avancés
      {last} ça fout en l'air ma théorie
      {last} ça me fait penser aux vacances
      {last} ça me donne faim
      {last} j'en ai un à la maison
      {last} je sais même pas ce que c'est papa
      {name} c'est quoi un {last} au juste
      un {last} c'est une sorte de {other} ma puce
      alors là {last} je sèche
      bon {last} faut faire avec
      mais qui dit {last} franchement
      personne dit {last} par hasard
      faut être tordu pour penser à {last}
      si t'as dit {last} c'est que tu sais
      t'as mis deux minutes pour sortir {last}
      tout ça pour {last}
      je me demande ce que cache {last}
      ça cache quelque chose ce {last}
      on passe de {other} à {last} tranquillement
      {other} je comprenais mais {last} alors là
      je préférais ton {other} à ton {last}
      j'ai bien fait de pas dire {other}
      heureusement que personne a dit {other}
      hier avec {other} on avait bien ri
      non sérieux t'es doué pour mentir
      non mais regardez-moi cet acteur
      oui oui on te croit
      oui enfin ça prouve rien
      d'accord je te laisse le bénéfice du doute
      arrête tu vas me faire repérer
      stop les grimaces vous deux
      garde ça pour le vote
      on votera tout à l'heure patience
      ça va vite se voir
      un indice pareil c'est un cadeau
      on a trop peu d'indices
      y a {n} suspects et zéro preuve
      une chance sur {n} de tomber juste
  # More table talk in INICIO.
  - intent: talk
    when: inicio
    lines: |
      mes yeux font des allers-retours
      je balaie de gauche à droite
      je pars du haut et je descends
      je nomme tout dans ma tête
      je manque de vocabulaire
      les mots me viennent en anglais
      j'ai le mot en néerlandais seulement
      je connais le dessin mais pas le nom
      ça s'écrit comment déjà ce truc
      je suis fâché avec l'orthographe
      j'ose pas le tenter
      c'est trop tiré par les cheveux mon idée
      je garde un mot en réserve
      j'attends que la bonne carte sorte
      dès que ça tourne je dégaine
      ça change trop vite j'ai pas le temps
      à peine vue déjà partie
      ma paire s'est envolée
      tu m'as pris la carte qu'il me fallait
      j'avais tout préparé et paf
      on a épuisé les mots faciles
      ça devient dur vers la fin
      au début c'est toujours plus simple
      plus personne parle
      quel silence
      on entend les mouches voler
      ça chauffe dans les cerveaux
      faut crier pour exister ici
      mes pauvres oreilles
      tu m'as fait sursauter
      doucement avec les cartes
      c'est mal mélangé
      elles sont un peu cornées
      faudrait les plastifier
      rapproche un peu les piles
      j'ai le bras trop court
      je suis mal placé d'ici
      mets-toi debout tu verras mieux
      {name} ramasse tes cartes
      {name} range ta pile
      {name} compte ses cartes en douce
      {name} a une sacrée pile
      {name} fait un château avec ses cartes
      {name} a mis du chocolat sur la carte
      {name} a le nez collé dessus
      {name} a un meilleur angle que moi
      {name} voit des choses que personne voit
      {name} connaît le paquet par cœur
      {name} trouve toujours avec les animaux
      {name} prépare un triple je le sens
      {name} guette le centre
      {name} a encore rien trouvé le pauvre
      {name} cherche encore laissez-lui une chance
      {name} t'as le droit de chercher aussi
      {name} regarde bien celle du bas
      {name} montre pas du doigt
      {name} crie pas si fort quand tu trouves
      {name} dis pas bloqué tout de suite
      {name} veut toujours un indice
      {name} arrête de réciter l'alphabet
      {name} et {name} vont trop vite pour moi
      {name} et {name} laissez chercher la petite
      {name} et {name} se disputent chaque carte
      {name} et {name} ont presque le même tas
      le {card} est à l'envers pour moi
      le {card} a l'air triste
      le {card} a une couleur bizarre
      le {card} est là depuis le début
      le {card} va finir par prendre racine
      le {card} me sort par les yeux
      le {card} c'est ma carte préférée
      le {card} de la pile {n} me fait rire
      ce pauvre {card} tout seul
      saleté de {card}
      coucou le {card}
      à nous deux le {card}
      quelqu'un va bien nous enlever ce {card}
      vivement que le {card} s'en aille
      je vais rêver de ce {card} cette nuit
      j'ai jamais vu un {card} pareil
      t'as déjà vu un vrai {card} toi
      c'est pas à l'échelle ce {card}
      mon prof ressemble à ce {card}
      on avait un {card} au camping tu te souviens
      tu te rappelles le {card} de tonton
      je me ferais bien tatouer ce {card}
      j'ai déjà tout essayé sur le {card}
      j'ai fait le tour du {card}
      {card} non ça donne rien
      {card} bof
      {card} voyons voyons
      {card} ça commence par {initial} et après
      {card} et puis rien
      {card} et {card} aucun rapport
      {card} et {card} si seulement
      ni le {card} ni le {card} m'inspirent
      je passe du {card} au {card} sans rien trouver
      le {card} et le {card} sont là depuis des lustres
      le {card} et le {card} feraient un drôle de couple
      un {card} sur un {card} tu imagines
      j'ai failli dire {other} n'importe quoi
      j'arrête pas de penser à {other} alors qu'y en a pas
      la partie d'avant j'avais trouvé {other} et {other}
      hier {name} a sorti {other} et {other} t'aurais vu ça
      la {n} et la {n} sont presque finies
      la pile {n} a pas bougé d'un poil
      c'est toujours la {n} qui part en premier
      la dernière est trop loin de moi
      la deuxième penche dangereusement
      le centre rapporte gros faut le surveiller
      on néglige toujours les côtés
      un triple et je prends ma retraite
      non j'ai cru voir un truc
      non c'était mon imagination
      oui je cherche je cherche
      oui ben c'est pas si simple
      d'accord là ça se corse
      vite vite un mot
      vite avant {name}
  # Mentioning a command without asking for it.
  - intent: talk
    when: play
    lines: |
      si tu dis pause il s'arrête tu sais
      {name} dis pas stop pour rien
      {name} arrête de dire annule pour rigoler
      c'est {name} qui avait demandé la pause tout à l'heure
      tu demandes le score toutes les deux minutes
      on regardera le score à la fin
      le score peut encore changer
      le score ne reflète pas mon talent
      on fera la pause plus tard
      après cette partie je vais me faire un thé
      tu contestes toujours quand tu perds
      personne a contesté donc tout va bien
      j'ai failli contester mais il a raison
      heureusement qu'on a pas annulé
      ça sert à rien de répéter la même chose {name}
      tu vas pas partir en plein milieu {name}
      {name} fait semblant de vouloir partir
      {name} menace d'arrêter à chaque fois
      reste assis {name} c'est bientôt fini
      personne quitte cette table
      je sens venir la défaite
      je l'ai pas vu venir celui-là
      la victoire va venir toute seule
      tu joues plus vite que ton ombre
      t'es moins fort que tu le dis
      je suis plus fort le matin
      ça devient de plus en plus fort ce duel
      on est tous d'accord que {name} est doué
      {name} invente ses propres règles
      {name} a lu les règles trois fois
      t'avais qu'à écouter les règles
      l'aide de {name} je m'en passe
      je passe pour un idiot
      ça se passe bien pour toi
      à ce jeu c'est chacun pour soi
      y a pas de famille qui tienne
      un point c'est un point
      chaque carte compte
      {n} parties et pas une victoire
      on joue depuis {n} minutes déjà
      à {n} ans elle nous bat tous
  # Remarks that could pass for an answer if a question were open.
  - intent: talk
    when: linq inicio
    lines: |
      ah non ça marche pas mon idée
      non c'est idiot ce que j'allais dire
      ça pourrait le faire
      oui oui oui je vois le genre
      non non non pas ça surtout pas ça
      bien vu
      bien trouvé
      pas mal du tout
      tope là
      check
      je râle mais je suis d'accord
      je dis pas que c'est faux je dis que ça m'agace
      oh non pas encore
      non mais c'est pas vrai quelle malchance
      oui bon ça va on a compris que t'es fort
      d'accord je suis nul pas la peine d'insister
      allez
      allez allez
      oui oui ça vient
