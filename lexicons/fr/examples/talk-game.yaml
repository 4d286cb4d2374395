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
  # Opens with a no or a yes, and asks for nothing.
  - intent: talk
    when: linq inicio
    lines: |
      non mais j'adore ce jeu
      non mais regarde la tête de {name}
      non mais vous êtes des malades
      non mais je vais y arriver
      non mais c'est moi qui suis lente
      non mais quelle mémoire
      non mais t'as mangé du lion
      non mais ça rend fou ce truc
      non je réfléchis encore
      non je boude pas
      non j'ai pas besoin de tes conseils {name}
      non je triche pas je m'étire
      non je suis pas fatigué je me concentre
      non je te dirai rien {name}
      non non je rigole toute seule
      non t'inquiète t'as bien joué
      non garde tes idées pour toi
      non c'est pas de la chance c'est du talent
      non mon chéri on souffle pas
      non {name} je te laisserai pas gagner
      nan mais {name} est en feu ce soir
      nan j'avoue c'était bien vu
      nan mais je suis éclaté à ce jeu
      ah non mais là je suis admiratif
      oh non j'ai oublié mon idée
      oh non {name} va encore se vanter
      mais non t'es pas nul
      mais non personne se moque de toi
      mais non papi c'est pas un examen
      ben non je vais pas t'aider quand même
      oui bon on peut pas être bon partout
      oui je sais je suis longue
      oui ben fais mieux toi
      oui ma puce tu joues très bien
      oui enfin t'as eu de la veine
      oui oui rigole tant que tu peux
      oui {name} on a vu que tu gagnais
      oui mais toi t'as l'habitude
      oui c'est plus dur qu'on croit
      oui moi aussi ça me fait ça
      ouais ouais fais le malin
      ouais bah j'ai pas ton cerveau
      ouais c'est chaud là
      ouais je suis d'accord il est fort {name}
      ah oui quand même y a du niveau
      ah oui tu prends ça au sérieux toi
      eh oui c'est ça l'expérience
      ok je vois que c'est la guerre
      ok là faut que je me réveille
      d'accord tu le prends comme ça {name}
      attends tu vas voir ce que je prépare
      attends que je te rattrape {name}
      attends la fin avant de crâner
      attends je me concentre
      attends ça va me revenir
      attends j'avais une idée y a deux secondes
      attends mais t'es super forte en fait
      attends {name} tu vas pleurer
      attends je mets mes lunettes de compétition
      attendez-vous au pire avec moi
      j'attends l'inspiration
      j'attends mon heure
      on attend quoi {name} le déluge
      tu perds rien pour attendre
      je m'attendais pas à ça de toi
      mais si tu vas y arriver
      mais si t'es doué mon grand
      mais si c'est rigolo tu vas voir
      mais si tu comprends très bien
      mais si {name} t'as déjà joué l'été dernier
      mais si je suis concentrée
      mais si on s'amuse
      si si je suis encore dans la course
      mais si tu souffles c'est plus drôle
      mais si je perds je fais la vaisselle
      bah si c'est un jeu pour ton âge
      si je gagne vous m'appelez maître
      stop me fais pas rire je cherche
      arrête tu me déconcentres
  # Words of a command, said to another player or about something else.
  - intent: talk
    when: play
    lines: |
      arrête de regarder par-dessus mon épaule
      arrête de compter mes points {name}
      arrête de souffler dans mon cou
      arrêtez de commenter tout ce que je fais
      on t'arrête plus {name}
      j'arrête de faire des cadeaux à partir de maintenant
      tu vas pas abandonner pour si peu
      personne abandonne dans cette famille
      je quitterai pas cette table sans avoir gagné
      c'est pas fini tant que c'est pas fini
      {name} fait jamais de pause
      pas de pause pour les braves
      t'as profité de la pause pour réfléchir toi
      si je perds j'annule ton anniversaire
      j'annule ton argent de poche si tu me bats
      on annule rien assume
      ça annule pas ta défaite d'hier
      tu peux pas annuler ta vie {name}
      je regrette rien
      je me répète mais t'es trop fort
      tu répètes ça à chaque partie
      faut tout te répéter à toi {name}
      j'ai très bien entendu ce que t'as marmonné {name}
      {name} qu'est-ce que tu marmonnes
      {name} articule quand tu joues
      {name} crie pas il est pas sourd
      moins fort {name} y a le bébé là-haut
      {name} tu parles trop tu déconcentres tout le monde
      tais-toi {name} je cherche
      chut {name} laisse ta sœur trouver
      {name} t'es trop lent mon pauvre
      t'es plus fort que la dernière fois
      ralentis {name} tu nous humilies
      {name} t'as besoin que je t'aide
      je t'aide pas débrouille-toi
      aide un peu ton petit frère
      {name} c'est quoi ta technique
      {name} comment tu fais pour être aussi rapide
      {name} pourquoi tu fais cette tête
      pourquoi je joue avec vous moi
      pourquoi j'y ai pas pensé plus tôt
      pourquoi c'est toujours moi qu'on embête
      {name} tu t'amuses au moins
      {name} t'as déjà joué à ça avant
      {name} tu t'es entraîné en cachette
      {name} tu veux mes lunettes
      {name} tu suis ou tu dors
      {name} tu paries combien que je te bats
      regarde pas le score ça va te déprimer
      je veux même pas connaître le score
      le score reflète pas mon talent
      on s'en fout des points
      les points c'est pour les comptables
      {name} connaît les scores par cœur
      {name} connaît les règles mieux que l'inventeur
      les règles sont les mêmes pour tout le monde ma chérie
      {name} invente des règles quand ça l'arrange
      {name} conteste même la météo
      je conteste pas je constate
      c'est pas moi qui vais protester
      l'arbitre a toujours raison mon grand
      on discute pas avec l'arbitre {name}
      mon tour viendra
      à chaque tour c'est le même cirque
      t'as plus d'un tour dans ton sac
      ça restera dans l'histoire de la famille
      je dirai rien sans mon avocat
      tu joues comme un robot {name}
      {name} et {name} se tirent la bourre
      {name} et {name} sont mauvais perdants tous les deux
      {name} et {name} jouent leur vie
      {name} et {name} ont parié un resto
      {name} et {name} arrêtez de vous disputer
      {name} et {name} mangent au lieu de jouer
      {name} et {name} ont un fou rire
      {name} et {name} se poussent du coude
      {name} et {name} tiennent pas en place
      {name} et {name} bâillent en même temps
      {name} et {name} rapprochez-vous de la table
      {name} et {name} ont la même façon de réfléchir
      {name} et {name} c'est la première fois qu'ils jouent
      {name} et {name} vous faites trop de bruit
      {name} et {name} se partagent le fauteuil
      {name} console {name}
      {name} explique à {name} tout bas
      {name} imite {name} c'est tordant
      {name} a jamais battu {name}
      je vais chercher à boire touchez à rien
      je me lève mais je joue toujours
      je vous écoute de la cuisine
      je reviens avant mon tour
      gardez ma place je prends un gilet
      {name} revient il est juste au frigo
      {name} joue depuis le canapé
      {name} s'est levé mais il écoute
      je m'en vais pas je change de chaise
      {name} surveille mes affaires j'ouvre au chien
  # Words that were given, only commented on.
  - intent: talk
    when: linq
    lines: |
      {last} et {other} ça fait un drôle de menu
      {last} après {other} fallait oser
      {other} et maintenant {last} on voyage
      entre {other} et {last} mon cœur balance
      {other} {last} on dirait une liste de courses
      {other} et {last} ça ferait un bon titre de film
      {last} et {other} je cherche encore le point commun
      {last} va bien avec {other} quand on y pense
      {other} je comprenais mais {last} là je décroche
      d'abord {other} ensuite {last} ça m'avance pas
      {last} ça me rappelle les vacances
      {last} c'est mignon comme mot
      {last} tu l'as pas cherché loin
      {last} ça fait longtemps que j'avais pas entendu ça
      {last} c'est bien un mot de prof
      {last} où tu vas chercher tout ça
      {last} ça m'arrange pas du tout
      {last} voilà qui change tout
      {last} ça colle pas avec ma théorie
      {last} tu nous gâtes
      {last} le mec est sérieux
      {last} mdr n'importe quoi
      {last} ça sort de nulle part
      {last} c'est un appel du pied ça
      {last} c'est du bluff à plein nez
      {last} je l'avais en tête aussi
      {last} tu me l'as enlevé de la bouche
      {last} elle est bonne celle-là
      {last} ça doit parler à quelqu'un
      non mais {last} quoi j'en reviens pas
      non mais qui pense à {last} à part toi
      non franchement {last} c'est brillant
      non {last} ça m'inspire rien
      oui {last} ça se tient
      oui bon {last} tu te mouilles pas
      ouais {last} je sens le piège
      attends {last} ça me dit quelque chose
      attends {last} ça irait avec ce qu'a dit {name}
      mais si {last} c'est logique réfléchis
      il a dit {last} avec un petit sourire
      elle a hésité avant de dire {last}
      t'as vu sa tête quand il a dit {last}
      {name} a rougi en entendant {last}
      {name} a dit {last} sans réfléchir c'est bizarre
      j'aurais jamais osé dire {last}
      je retiens {last} pour plus tard
      je vais ruminer ce {last} toute la soirée
      maman ça veut dire quoi {last}
      papi tu sais ce que c'est toi un {last}
      {name} tu pensais à quoi avec {last}
      {name} tu l'assumes ton {last}
      y a que {name} pour sortir {last}
      avec {last} tu t'es trahi mon vieux
      ce {last} cache quelque chose
      on en reparlera de ton {last}
      ça fait deux fois qu'on tourne autour de {other}
      personne a relevé le {other} du début
      le {other} du premier tour prend tout son sens
  # Suspicion, denial and chatter, with no vote cast.
  - intent: talk
    when: linq
    lines: |
      {name} et {name} évitent de se regarder
      {name} et {name} prennent des notes comme à l'école
      {name} et {name} ont soupiré en même temps
      {name} et {name} arrêtez vos messes basses
      {name} et {name} pas de pied sous la table
      {name} et {name} mentent aussi mal l'un que l'autre
      {name} et {name} étaient espions la semaine dernière
      {name} et {name} se comprennent toujours c'est agaçant
      {name} et {name} ont pas encore ouvert la bouche
      {name} et {name} me donnent mal à la tête
      {name} et {name} vous avez fini de ricaner
      {name} et {name} ont des mots de vieux
      {name} et {name} parlent que de foot
      {name} et {name} se renvoient la balle
      {name} et {name} tournez-vous vers nous
      {name} fixe {name} depuis tout à l'heure
      {name} essaie de faire craquer {name}
      {name} copie le style de {name}
      {name} défend {name} c'est touchant
      {name} a peur de passer après {name}
      {name} tu jures sur la tête du chat
      {name} pourquoi t'as mis autant de temps
      {name} t'as compris quelque chose toi
      {name} tu soupçonnes qui
      {name} t'as une piste
      {name} tu notes quoi là
      {name} t'as chaud tout d'un coup
      {name} tu me ferais pas ça à moi
      {name} se gratte le nez quand il ment
      {name} joue l'idiot du village
      {name} transpire à grosses gouttes
      {name} se cache derrière son verre
      {name} sait pas garder un secret
      {name} a son sourire en coin
      {name} ferait un très mauvais agent secret
      {name} se prend pour James Bond
      non je suis pas espion arrête
      non je rougis pas il fait chaud
      non j'ai fait aucun signe
      non je te montre pas mon écran
      non mais tu me vois en espionne
      non mais ça c'est ce que dirait un coupable
      oui c'est ça accuse ta grand-mère
      oui oui fais l'innocent
      oui j'ai une tête de suspect je sais
      mais si je suis innocente
      mais si t'as cligné de l'œil
      mais si tu sais très bien de quoi je parle
      attends j'essaie de faire le lien
      attends si c'est toi alors tout s'explique
      attends de voir mon deuxième mot
      attends le vote tu feras moins le fier
      j'ai rien à cacher moi
      fouillez-moi si vous voulez
      croix de bois croix de fer
      je te connais comme si je t'avais fait
      trente ans de mariage je sais quand tu mens
      c'est toujours ceux qui parlent le moins
      plus tu te défends plus t'es louche
      c'est trop gros pour être vrai
      c'est peut-être du double bluff
      t'es sus frérot
      ça pue l'imposteur
      y a de la friture sur la ligne entre les espions
      mon complice doit être sourd s'il existe
      je vous dirai pas mon rôle
      le mot de passe je le connais pas moi
      si j'avais le mot de passe je serais plus détendu
      je crois deviner le mot de passe mais chut
      je brûle ou je refroidis
      l'étau se resserre
      l'enquête piétine
      élémentaire mon cher Watson
      on se croirait dans Columbo
      je fais une fixette sur un détail
  # Still looking for a word.
  - intent: talk
    when: clue given
    lines: |
      j'ai rien qui vient
      j'ai la tête vide d'un coup
      tous mes mots sont trop évidents
      je cherche un truc plus subtil
      faut que mon mot parle à une seule personne
      si je dis ce que je pense je suis grillé
      j'en ai deux et j'arrive pas à choisir
      je le tourne dans tous les sens
      j'avais préparé un mot et il s'est envolé
      non ça c'est trop gros je peux pas
      non pas celui-là vous allez deviner
      non ça ferait deux mots
      non j'ai rien dit encore je cherche
      oui je sais que c'est à moi
      oui oui je vais le donner mon mot
      oui bon laisse-moi chercher
      attends je cherche mieux
      attends faut que je sois maligne
      attends je pèse mes mots
      {name} t'aurais dit quoi à ma place
      {name} souffle-moi pas
      {name} un seul mot hein pas un roman
      {name} dis le premier truc qui te vient
      {name} t'as trouvé ton mot
      {name} pas de gros mot s'il te plaît
      {name} cherche encore le pauvre
      {name} fait durer le suspense
      {name} prépare ton mot c'est bientôt à toi
      {name} choisis un mot que mamie connaît
      maman j'ai pas d'idée
      dis-le dans mon oreille d'abord
      n'importe quel mot fera l'affaire mon cœur
      c'est pas un concours de vocabulaire
      ouvrir le bal c'est le pire
      je déteste parler en premier
      comment ça s'appelle déjà ce machin
      je l'ai en anglais mais pas en français
      vous allez me juger
      promettez-moi de pas rire
  # A word was just read back, and nobody objects.
  - intent: talk
    when: given
    lines: |
      oui c'est bien ce que j'ai dit
      il a bien compris pour une fois
      il le prononce mieux que moi
      non non je change rien
      je maintiens et j'assume
      ouf c'est passé
      voilà débrouillez-vous avec ça
      je suis assez fier de mon coup
      j'aurais pu trouver mieux tant pis
      il dit {last} d'une façon trop drôle
      oui {last} vous avez bien entendu
      eh oui {last} et je m'expliquerai pas
      {last} parfaitement madame
      ben quoi {last} c'est très bien
      non je regrette pas mon {last}
      me regardez pas comme ça j'ai mes raisons
      trop tard pour changer {name}
  # Around the vote, with none cast.
  - intent: talk
    when: vote voted
    lines: |
      {name} et {name} ont déjà le doigt en l'air
      {name} et {name} votent toujours pareil
      {name} et {name} hésitent encore
      {name} et {name} vous concertez pas
      {name} et {name} attendent de voir les autres
      {name} et {name} font semblant de réfléchir
      {name} vote après {name} je crois bien
      {name} en veut à {name} maintenant
      {name} a vendu {name} sans hésiter
      {name} supplie {name} du regard
      {name} t'es sûr de ton vote
      {name} pourquoi moi
      {name} tu me soupçonnes vraiment
      {name} t'as quoi contre moi
      {name} réfléchis bien avant de m'accuser
      {name} il t'en faut deux des noms
      {name} vote avec ton cœur
      {name} tu vas le regretter
      {name} tu dors sur le canapé ce soir
      {name} change d'avis toutes les dix secondes
      non mais tu votes contre ta mère
      non mais moi vraiment
      non je dis pas encore pour qui je vote
      non j'ai pas encore choisi
      non mais c'est un complot
      oui votez pour moi perdez vos points
      oui ben chacun son avis
      oui ça se défend comme vote
      attends je refais le film dans ma tête
      attends je relis mes notes
      attends j'élimine dans ma tête
      mais si t'as bien une petite idée
      mais si fais-toi confiance
      j'hésite entre tout le monde
      ils ont tous une tête de coupable
      je procède par élimination
      mon intuition dit un truc et ma tête un autre
      je vais encore me planter
      ça se joue à pile ou face
      c'est pire qu'une présidentielle
      il faudrait un isoloir
      vous faites une erreur judiciaire
      l'histoire me donnera raison
      je suis le bouc émissaire
      personne me soupçonne c'est vexant
      tout le monde me tombe dessus
      c'est un vote de vengeance ça
      t'as juste recopié le voisin
      j'aurais voté pareil
      intéressant ce choix
      tu vises à côté mon grand
      ça sent le vote tactique
      on saura bientôt qui avait raison
      le suspense est insoutenable
      j'ai les mains moites
      les masques vont tomber
      je changerai pas mon vote
      un sur deux ce serait déjà bien
      je pensais pas que tu oserais
      on réglera ça à la maison
  # Before the spies tell the password.
  - intent: talk
    when: password
    lines: |
      c'est toi qui le dis ou c'est moi
      non dis-le toi j'ose pas
      attends laisse-les deviner un peu
      oui oui on va vous le dire
      mais si vous allez comprendre
      {name} et {name} font durer le plaisir
      {name} à toi l'honneur
      {name} tu t'en souviens au moins
      ça a intérêt à être logique
      je sens que je vais m'en vouloir
      je suis sûre que ça se mange
      vous étiez tellement loin
      préparez-vous à être déçus
      montre ton carnet {name}
      j'ai cherché toute la manche
      le moment de vérité
      on est tout ouïe
      faites pas les mystérieux
  # Two cards, only commented on.
  - intent: talk
    when: inicio
    lines: |
      le {card} et le {card} sont de la même couleur
      le {card} est plus gros que le {card}
      le {card} et le {card} sont là depuis le début
      le {card} tourne le dos au {card}
      j'ai confondu le {card} avec le {card}
      le {card} et le {card} m'inspirent rien
      ni le {card} ni le {card} me parlent
      entre le {card} et le {card} je trouve aucun lien
      {card} et {card} ça donne rien
      {card} et {card} ça rime mais c'est tout
      {card} {card} non ça va pas
      {card} et {card} j'ai déjà essayé dans ma tête
      {card} et {card} on dirait une fable de La Fontaine
      {card} et {card} quel drôle de couple
      {card} et {card} se touchent même pas
      {card} et {card} c'est les deux plus moches
      {card} avec {card} ça aurait été trop beau
      {card} ou {card} je sais pas par où commencer
      mamie avait un {card} et un {card} comme ça
      j'ai eu un {card} et un {card} pour mes dix ans
      je collerais bien le {card} et le {card} dans ma chambre
      le {card} et le {card} sont à l'envers pour moi
      ton verre cache le {card} et le {card}
      y a un reflet sur le {card} et le {card}
      le {card} et le {card} ont été dessinés par un enfant
      j'en peux plus du {card} et du {card}
      vivement que le {card} et le {card} s'en aillent
      tout le monde louche sur le {card} et le {card}
      le {card} fait peur à côté du petit {card}
      on pourrait inventer une histoire avec le {card} et le {card}
      un {card} et un {card} entrent dans un bar
      le {card} est bien fait mais le {card} bof
      j'aime pas le {card} j'aime mieux le {card}
      le {card} a remplacé le {card}
      le {card} était caché sous le {card}
      tu préfères le {card} ou le {card} toi
      laisse le {card} et le {card} tranquilles
      je bloque sur le {card} et j'oublie le {card}
      non le {card} et le {card} c'est pas la peine
      non rien je regardais le {card}
      non mais il est affreux ce {card}
      non le {card} me sert à rien
      oui il est joli le {card} ma puce
      oui c'est un {card} mon chéri
      oui le {card} je l'ai vu merci
      attends y a un truc à faire avec le {card}
      attends je fais le tour du {card}
      mais si tu sais ce que c'est un {card}
      le {card} me nargue
      ce {card} a vécu
      il est vintage ce {card}
      le {card} ressemble à ton oncle
      ça me donne envie d'un {card}
      j'ai jamais vu un {card} en vrai
      un {card} pareil ça doit coûter cher
      c'est le {card} le plus laid du monde
      le {card} porte malheur
      revoilà le {card}
      bienvenue au {card}
      ce {card} est une mine d'or
      j'ai épuisé le {card}
      je connais pas les parties d'un {card}
      chez nous on dit pas {card}
      {name} est hypnotisé par le {card}
      {name} tu vois bien le {card} de ta place
      {name} t'as un plan avec le {card} avoue
  # Searching aloud, and chatter over the cards.
  - intent: talk
    when: inicio
    lines: |
      j'ai un mot en {initial} qui cherche son copain
      rien en {initial} de mon côté
      je tente les {initial} dans ma tête
      pourquoi je pense qu'à des mots en {initial}
      le {initial} c'est une lettre maudite
      après {initial} je fais les voyelles
      ça s'écrit pas avec un {initial} zut
      je récite l'alphabet en boucle
      il me manque toujours la moitié
      j'ai un début de quelque chose
      non j'ai cru mais non
      non c'est pas la même lettre je me tais
      non ça on l'a déjà eu je cherche autre chose
      non retournez pas j'y suis presque
      non pas d'indice je veux trouver seule
      oui y a forcément quelque chose
      oui je regarde aussi les détails
      attends attends ça mijote
      attends je change d'angle
      mais si y en a plein cherche bien
      on est pas bloqués on est lents
      je suis pas bloqué je savoure
      {name} est jamais bloqué lui
      t'as pas besoin d'indice toi
      l'indice de tout à l'heure m'a embrouillé
      {name} a failli faire un triple hier
      le triple c'est une légende
      je passe mon temps à me faire doubler
      je passe à côté de tout
      {name} et {name} raflent tout
      {name} et {name} se penchent tellement qu'on voit rien
      {name} et {name} ont les yeux qui fument
      {name} et {name} comparent leurs tas
      {name} et {name} cherchent sur la même carte
      {name} et {name} enlevez vos mains
      {name} et {name} crient toujours en même temps
      {name} et {name} sont des dictionnaires sur pattes
      {name} lit sur les lèvres de {name}
      {name} va dépasser {name} si ça continue
      {name} t'as quelque chose toi
      {name} tu cherches en quelle lettre
      {name} tu vois à l'envers toi
      {name} pourquoi tu souris t'as trouvé
      {name} tu me prêtes un mot
      {name} t'as avalé le Larousse
      {name} pose ton doigt ailleurs
      {name} mâche pas les cartes
      {name} compte ses cartes en cachette
      {name} ouvre la bouche et rien sort
      la {n} est pleine de miettes
      je suis trop loin de la pile {n}
      la première pile me porte chance
      celle du milieu est cornée
      le coin en haut à gauche est dans l'ombre
      remets la pile bien droite {name}
      mon tas tient dans une main
      mes cartes sont toutes collantes
      ces piles fondent à vue d'œil
      je vois les images mais les mots viennent pas
      c'est bon pour la mémoire ce jeu
      les petits voient des trucs qu'on voit pas
      je louche à force
      j'ai besoin d'une loupe
      je pense en espagnol ça m'aide pas
      ça fume sous les casquettes
      le premier qui parle me fait perdre le fil
      dès que j'ai une idée la carte s'en va
  # A claim has won, and nobody objects.
  - intent: talk
    when: won
    lines: |
      {last} et {other} bien joué
      {last} et {other} c'était sous mon nez
      {last} et {other} j'aurais jamais trouvé
      {last} avec {other} c'est élégant
      ah oui {last} et {other} forcément
      dire que j'avais {last} depuis une heure
      je cherchais un copain à {last} justement
      {last} fallait connaître le mot
      {last} t'as l'œil dis donc
      {last} à six ans chapeau
      non mais {last} c'est génial
      non c'est bon je le vois le {last}
      non rien à dire c'est mérité
      non je conteste pas je suis jaloux
      oui oui il y est le {last}
      oui bon c'était facile celle-là
      attends t'as vu ça en deux secondes
      attends laisse-moi admirer
      mais si {name} c'est valable laisse-lui
      mais comment t'as vu ce {last}
      encore {name} évidemment
      {name} est lancé
      {name} ouvre enfin son compteur
      {name} fait sa danse de la victoire
      {name} m'a coiffé au poteau
      {name} tu l'avais préparée celle-là
      {name} et {name} se tapent dans la main
      c'est mérité pour {name}
      {name} a encore frappé
      par ici la monnaie
      et bim dans ma poche
      ça fait du bien au moral
      je suis de retour dans la partie
      qui c'est le patron
      merci merci pas d'autographes
      à une seconde près c'était pour moi
      tu m'as cassé ma combinaison
      enfin du sang neuf sur la table
      profite ça va pas durer
  # A claim was refused, and it is accepted.
  - intent: talk
    when: refused
    lines: |
      bon d'accord y a pas de {last}
      oui c'était tiré par les cheveux
      oui j'ai un peu inventé le {last}
      non mais il a raison
      non c'est vrai on le voit pas
      non laisse je vais trouver autre chose
      {last} et {other} c'était culotté
      {last} et {other} tu rêvais un peu
      {last} bien essayé
      {last} dans tes rêves {name}
      j'ai pris une ombre pour un {last}
      j'ai trop d'imagination
      au moins j'ai essayé
      ça passait ou ça cassait
      j'aurais refusé aussi
      on la lui fait pas à l'arbitre
      je retourne à mes recherches
      l'orthographe m'a trahi
      {name} s'est fait recaler
      {name} voit des {last} partout
      {name} pleure pas t'en trouveras une autre
      {name} tu y croyais vraiment
      {name} et {name} se moquent de moi
      insiste pas {name}
      c'est pas grave mon poussin
      attends la prochaine sera la bonne
      mais si tu vas en trouver d'autres
      ça m'a donné une idée ton erreur
  # The table talks it over, and nobody answers yet.
  - intent: talk
    when: yes_no
    lines: |
      {name} t'en dis quoi toi
      {name} tu le vois toi le {last}
      {name} c'est toi la prof tranche
      {name} sois honnête
      {name} t'es pas objectif
      {name} réponds c'est à toi qu'il parle
      {name} tu accepterais si c'était moi
      {name} hoche la tête mais dit rien
      {name} et {name} sont pas du même avis
      {name} et {name} débattent encore
      {name} et {name} vous votez quoi
      {name} dit oui à tout de toute façon
      {name} dit toujours non par principe
      qui dit oui levez la main
      ceux qui disent non expliquez-vous
      on dit oui ou on dit non
      si je dis non tu vas bouder
      j'ai envie de dire oui et non
      un coup c'est oui un coup c'est non avec toi
      dis pas oui juste pour me faire plaisir
      ça dépend sous quel angle
      faudrait un dictionnaire
      passe-moi la carte que je voie
      je mets mes lunettes et je vous dis
      c'est une question philosophique
      on va pas se fâcher pour ça
      je veux pas porter le chapeau
      je me range à la majorité
      je suis juge et partie
      la Suisse reste neutre
      ça va faire jurisprudence
      je donne ma langue au chat
      bonne question tiens
      faut qu'on se concerte
      un {card} ça a un {last} à votre avis
      {last} et {other} je me pose la question
      c'est un {last} ou un {other} ce truc
      attends je regarde le dessin
      attends j'y réfléchis sérieusement
      me regardez pas je décide rien
      tu me donnes quoi en échange
      plaide ta cause {name}
      le jury délibère
  # Still choosing a pile.
  - intent: talk
    when: sides
    lines: |
      elles me tentent toutes
      ça change quelque chose à ton avis {name}
      {name} tu prendrais laquelle
      {name} choisis c'est ton bonus
      {name} fait des calculs savants
      {name} et {name} arrêtez de me conseiller
      non me dis pas laquelle
      non je sais pas encore
      oui oui je choisis
      oui c'est un bonus ma puce
      attends je compare les hauteurs
      attends je réfléchis à ce qui m'arrange
      mais si t'as droit à une carte en plus
      le {card} et le {card} me plaisent autant
      la {n} est plus haute que la {n}
      touche pas à la {n} je t'en supplie
      gauche ou droite quel dilemme
      c'est qu'une carte pas un mariage
      j'ai l'embarras du choix
      une carte gratuite ça se refuse pas
      faut être stratégique là
      le {card} va me manquer si tu le prends
      je veux pas vider une pile trop tôt
      montre pas du doigt il voit rien
  # Still choosing whom to steal from.
  - intent: talk
    when: centre
    lines: |
      {name} et {name} cachent leurs cartes
      {name} et {name} me font les yeux doux
      {name} et {name} ont autant de cartes
      {name} ou {name} cruel dilemme
      {name} pourquoi tu recules
      {name} tu m'offres quoi pour que je t'épargne
      {name} regarde ailleurs l'air de rien
      {name} a presque rien le pauvre
      non pitié j'en ai déjà si peu
      non mais tu vas pas voler ta grand-mère
      oui c'est cruel mais c'est la règle
      oui je vais choisir laissez-moi savourer
      attends je regarde qui est le plus riche
      attends je réfléchis à qui m'a embêté
      mais si t'es obligé de voler quelqu'un
      souviens-toi qui te nourrit
      pense à ton héritage
      je suis ton frère préféré
      je déteste faire de la peine
      planquez vos tas
      Robin des Bois prenait aux riches
      je vais me faire un ennemi
      c'est mon moment préféré
      tremblez pauvres mortels
      y a rien à voler chez moi
  # Nobody can tell who spoke.
  - intent: talk
    when: who
    lines: |
      ça venait de ce côté-là
      on a tous parlé en même temps
      {name} et {name} se disputent déjà
      {name} c'était toi ou pas
      {name} t'as entendu qui c'était
      non j'ai pas vu qui parlait
      oui c'était serré
      attends on essaie de savoir
      que le coupable lève la main
      dites votre prénom la prochaine fois
      il confond les voix des sœurs
      j'avais la bouche pleine donc bon
      soyez honnêtes les enfants
      il faudrait la photo-finish
      dis-lui ton nom mon grand
      personne se souvient c'est fou
      j'étais tournée vers la fenêtre
      battez-vous pas pour deux cartes
  # Nobody can tell which word is wrong.
  - intent: talk
    when: which
    lines: |
      {last} ou {other} je sais plus lequel me gênait
      {last} et {other} se valent à mes yeux
      {name} c'est lequel qui te dérange
      {name} t'as contesté alors explique
      {name} et {name} parlent pas du même mot
      attends je regarde les deux cartes
      non je sais plus ce que je voulais dire
      oui faut lui dire lequel
      je vérifie l'un après l'autre
      c'est pas moi qui ai râlé
      lequel à votre avis
      faut être précis maintenant
      je veux pas accuser le mauvais mot
      rapproche la carte que je compare
      ça se joue sur un détail
  # Around the secret roles, not ready yet.
  - intent: talk
    when: ready
    lines: |
      {name} t'es prêt toi
      {name} t'as vu ton rôle
      {name} tu sais lire ça tout seul
      {name} cache ton écran
      {name} lis pas à voix haute
      {name} passe la tablette à {name}
      {name} et {name} regardez le mur
      {name} et {name} bouchez-vous les oreilles
      {name} met un temps fou à lire
      {name} sourit déjà c'est mauvais signe
      non regarde pas par ici
      non j'ai pas encore lu
      non c'est pas ton tour de regarder
      oui ferme bien les yeux mon cœur
      oui c'est secret tu dis rien à personne
      attends je cherche mes lunettes pour lire
      attends que {name} se retourne
      mais si tu regardes entre tes doigts
      je te vois dans le reflet de la vitre
      l'écran s'est mis en veille
      l'écouteur tient pas dans mon oreille
      j'ai rien vu je le jure
      je regarde mes chaussures
      ça chatouille ce casque
      personne est jamais prêt ici
      faites une tête neutre
      je chante pour pas entendre
      j'ai le trac
      c'est long les yeux fermés
      j'espère pas être espion je mens trop mal
  # During a pause, with no wish to go on yet.
  - intent: talk
    when: paused
    lines: |
      {name} t'es revenu avec les gâteaux
      {name} et {name} sont encore dehors
      {name} et {name} font le café
      {name} en profite pour fumer
      {name} tu reprends du gâteau
      {name} est toujours au téléphone
      {name} regarde pas les cartes pendant la pause
      {name} tu crois qu'on finira avant minuit
      non on reprend pas tout de suite
      non il manque encore {name}
      oui profitez-en pour aller aux toilettes
      oui on a le temps de débarrasser
      attends que tout le monde soit assis
      attends je finis ma tisane
      mais si on a le temps pour une glace
      on reprendra après le fromage
      avant de reprendre qui veut un café
      faudra pas oublier de reprendre
      je reprends des forces
      continue ce que tu disais sur ton voyage
      je me dégourdis les jambes
      on aère un peu pendant ce temps
      touchez à rien sur la table
      il nous entend pendant la pause tu crois
      c'est la mi-temps
      j'en profite pour coucher la petite
      ça repose les neurones
      j'ai déjà oublié mon idée géniale
      on parle pas du jeu pendant l'entracte
      je retourne à la cuisine
  # Talking about the games without choosing one.
  - intent: talk
    when: game over
    lines: |
      {name} t'as envie de quoi
      {name} c'est toi l'invité décide
      {name} tu te souviens de {notgame}
      {name} et {name} ont joué à {notgame} tout l'été
      {name} et {name} tirent à la courte paille
      {name} veut jamais le même que {name}
      {name} gagne toujours à {notgame} c'est lassant
      {name} a pleuré la dernière fois à {notgame}
      {name} appelle ça le jeu des menteurs
      non mais moi ça m'est égal
      non choisis toi
      non j'ai pas de préférence
      non on a pas encore décidé
      oui faut qu'on se décide
      oui les deux sont bien
      oui {notgame} j'en ai entendu parler au bureau
      attends on en discute entre nous
      attends je demande aux enfants
      mais si tu connais on y a joué chez {stranger}
      mais si ça va te plaire
      {notgame} et {notgame} c'est pas le même public
      {notgame} ça me rappelle le baccalauréat
      {notgame} je l'ai offert à ma nièce
      j'ai rêvé de {notgame} cette nuit
      mes collègues jouent à {notgame} le midi
      {notgame} ça fait un nom de médicament
      la boîte de {notgame} est tout abîmée
      on avait ri avec {notgame} au réveillon
      {stranger} déteste {notgame} je sais pas pourquoi
      tant que c'est pas le Monopoly
      de mon temps on jouait au nain jaune
      le Uno finit toujours en dispute
      on met plus de temps à choisir qu'à jouer
      je suivrai le mouvement
      pose le téléphone au milieu
      tirez à pile ou face
      qui vote pour quoi
      moi du moment qu'on rigole
  # Settling down before a game.
  - intent: talk
    when: setup
    lines: |
      je vais chercher des chaises
      je prends un verre et je m'installe
      je passe aux toilettes avant qu'on commence
      {name} arrive il se lave les mains
      {name} est parti chercher ses lunettes
      {name} et {name} poussent la table
      {name} et {name} finissent la vaisselle d'abord
      {name} tu te mets où
      {name} t'as assez de lumière
      {name} viens à côté de moi
      non pas cette chaise elle est cassée
      non faut pas lui parler tous à la fois
      non t'as pas besoin de crayon
      oui il parle tout seul c'est normal
      oui mamie c'est le téléphone qui arbitre
      oui tu peux garder ton doudou pour jouer
      attends j'essuie la table
      attends je pousse les assiettes
      mais si tu vas comprendre c'est facile
      mais si y a de la place serre-toi
      je préviens je suis mauvaise perdante
      je suis rouillé ça fait longtemps
      le perdant sort les poubelles
      ce soir je fais pas de quartier
      éteignez vos portables
      mettez les chips à portée de main
      il a assez de batterie au moins
      c'est toi qui lui parles moi j'ose pas
      je fais craquer mes doigts
      on joue pas d'argent hein
  # Talking about who might play, with nobody named to the referee.
  - intent: talk
    when: names more
    lines: |
      {stranger} tu joues ou tu regardes
      {stranger} t'es sûr que tu veux pas
      {stranger} viens on a besoin de monde
      {stranger} lâche ta console et descends
      {stranger} est sous la douche je crois
      {stranger} travaille ce soir dommage
      {stranger} aurait adoré être là
      {stranger} et {stranger} sont au cinéma ce soir
      {stranger} et {stranger} vous faites quoi vous
      {stranger} et {stranger} ont décommandé
      quelqu'un a demandé à {stranger}
      va voir si {stranger} est réveillé
      la dernière fois y avait {stranger} et {stranger}
      c'est dommage que {stranger} habite si loin
      {stranger} a dit peut-être
      j'envoie un texto à {stranger} pour savoir
      {stranger} hésite comme d'habitude
      on attend {stranger} ou pas à votre avis
      {stranger} joue jamais de toute façon
      si {stranger} était là on perdrait tous
      non le chien joue pas
      non donne pas un faux nom
      non mais laisse-le finir son assiette
      oui dis-lui ton prénom ma puce
      oui tu peux être sur mes genoux
      attends je compte les têtes
      attends je vais voir qui est motivé
      mais si viens ça dure pas longtemps
      mais si t'es assez grand
      tu veux ton vrai prénom ou ton surnom
      chacun dit le sien ou je fais la liste
      il écorche toujours les prénoms bretons
      mon prénom personne sait l'écrire
      on est combien au juste
      on est jamais le même nombre
      y a des volontaires dans la cuisine
      faites pas vos timides
      dans quel sens on tourne pour se présenter
      pas de pseudo débile cette fois
      {name} est déjà inscrit t'inquiète
      il a bien dit {name} c'est mignon
      {name} et {name} se mettent toujours côte à côte
      {name} et {name} vous avez déjà joué
      {name} t'as convaincu ta sœur
      {name} va chercher les autres
      {name} trépigne déjà
      {name} tu m'expliqueras au fur et à mesure
      {name} est content d'être le premier de la liste
      {name} ça sonne bien avec sa voix
  # Talking about the variants without choosing.
  - intent: talk
    when: variants
    lines: |
      {name} t'as déjà essayé {notvariant}
      {name} tu te sens prêt pour plus dur
      {name} et {name} se chamaillent sur la variante
      {name} et {name} avaient essayé {notvariant} en vacances
      {name} veut toujours compliquer
      {name} déteste {notvariant} depuis sa défaite
      {name} décide c'est ton anniversaire
      {notvariant} et {notvariant} je les confonds toujours
      {notvariant} ça avait fini en dispute
      {notvariant} quel drôle de nom
      {stranger} jure que par {notvariant}
      avec {notvariant} j'avais eu mal au crâne
      vous vous sentez d'attaque pour {notvariant} vous
      je me demande si {notvariant} plairait aux petits
      non mais choisissez sans moi
      non j'ai pas d'avis là-dessus
      oui y a du choix dis donc
      oui faut penser aux débutants
      attends on se consulte
      attends je demande à {name} ce qu'il préfère
      mais si t'avais aimé rappelle-toi
      c'est comme au restaurant je sais jamais quoi prendre
      je perdrai avec ou sans variante
      vous voulez du facile ou du costaud
      ça dépend si les petits tiennent le coup
      ils ont pensé à tout
      je vous fais confiance
      qui a une opinion
      on tire au sort ou on discute
  # After the game, with nothing decided.
  - intent: talk
    when: over
    lines: |
      {name} et {name} ont fini à égalité ou presque
      {name} et {name} refont le match
      {name} et {name} se serrent la main
      {name} et {name} doivent un gage
      {name} et {name} ont été magnifiques
      {name} a écrasé {name}
      {name} t'es pas trop déçu
      {name} t'as aimé alors
      {name} fais pas cette tête c'est qu'un jeu
      {name} savoure sa victoire
      {name} un discours un discours
      {name} tu tiendrais encore une partie toi
      {name} paie sa tournée
      {name} a gagné sans comprendre les règles
      non mais quelle fin
      non je suis pas vexé
      non mais j'ai laissé gagner les enfants
      non franchement t'as mérité
      non mais j'étais à deux doigts
      oui bon t'as gagné on a compris
      oui j'ai perdu et alors
      oui c'était serré jusqu'au bout
      ouais j'ai fait n'importe quoi à la fin
      attends je digère ma défaite
      attends je prends le score en photo
      attends que je raconte ça à {stranger}
      mais si t'as bien joué pour une première
      mais si tu gagneras un jour
      j'ai tout donné
      j'aurai ma revanche un jour ou l'autre
      la dernière revanche avait duré une heure
      vous avez encore du jus vous
      je regarde l'heure et je vous dis
      c'est le dernier coup qui m'a tué
      j'ai mal aux joues d'avoir ri
      je vais l'encadrer ce résultat
      lanterne rouge comme d'habitude
      je vais me chercher un remontant
      je me lève j'ai plus de jambes
      on a réveillé tout l'immeuble
      j'ai le cœur qui bat encore
      faut que je le mette sur le groupe famille
      battue par ma propre petite-fille
      je suis avant-dernier c'est un progrès
      on s'en souviendra de celle-là
      ça creuse de jouer
      le vainqueur a droit au dernier chocolat
  # Longer asides between players, with a lead-in or a tail.
  - intent: talk
    when: linq inicio
    lines: |
      non parce que moi à cette heure-ci j'ai plus de cerveau
      non mais sérieux comment elle fait à son âge
      non mais laissez-moi vivre je joue à mon rythme
      non mais je dis ça je dis rien
      non c'est juste que j'ai pas mes bonnes lunettes
      non je râle pas je commente
      non je parlais à {name} de sa stratégie
      non toi t'es hors catégorie
      non ça va je gère
      non mais vous allez voir au prochain coup
      oui alors toi évidemment avec tes études de lettres
      oui c'est sûr qu'en lisant autant ça aide
      oui bah moi j'ai bossé toute la journée
      oui mon grand tu te débrouilles comme un chef
      oui je sais je tire la langue quand je réfléchis
      oui c'est normal au début on patauge
      oui merci {name} pour ce commentaire très utile
      oui enfin la soirée est pas finie
      oui on dirait ton père quand il perd
      oui je prends des risques et alors
      attends mais depuis quand t'es aussi bon
      attends que mamie soit chaude tu vas souffrir
      attends je me remets de mes émotions
      attends j'ai un éclair de génie ah non
      attends de jouer contre ta cousine
      attends faut que je me mette en condition
      attendez je sens que c'est mon moment
      attends toi tu mijotes quelque chose
      attends il bluffe ou il est vraiment perdu
      attends t'as dit ça pour m'embrouiller toi
      mais si je joue je fais que ça
      mais si t'as le niveau arrête
      mais si il t'entend parle normalement
      mais si tu peux encore me rattraper
      mais si je suis bon joueur
      mais si ça m'intéresse je regardais juste l'heure
      mais si tu l'as fait exprès coquin
      mais si je t'ai félicité
      mais si on te laisse ta chance
      mais si c'est drôle c'est toi qui râles
      {name} tu veux qu'on échange nos places
      {name} t'as pris quoi au goûter pour être si vif
      {name} c'est qui qui t'a appris à jouer
      {name} tu comptes gagner un jour
      {name} tu tiens le coup
      {name} ça te plaît ou tu t'ennuies
      {name} tu réfléchis ou tu digères
      {name} t'es de quel côté toi
      {name} tu me laisses une chance
      {name} t'as pas honte de battre un enfant
      {name} et {name} jouent comme si y avait un million en jeu
      {name} et {name} ont fait Sciences Po ça se voit
      {name} et {name} on vous entend comploter
      {name} et {name} vous êtes pires que des gamins
      {name} et {name} s'endorment sur la table
      {name} et {name} ont renversé le bol en jouant
      {name} et {name} froncent les sourcils pareil
      {name} et {name} se vantent depuis ce matin
      {name} et {name} faites la paix
      chu pas pantoute dans la game
      t'es ben vite toi à soir
      lâche pas la patate {name}
      j'ai de la misère avec ce jeu-là
      c'est pas évident hein mon pit
      tu me niaises-tu {name}
      il est pas piqué des vers ce jeu
      oufti t'es en forme toi
      je sais pas suivre avec vous autres
      allez dis ça c'est du jeu
      il a tout déchiré le petit
      frère je suis en PLS
      je me fais carry par mamie
      {name} tryhard de fou
      {name} a le seum ça se voit
      c'est trop un jeu de darons mais j'aime bien
      je suis en mode focus
      il m'a plié en deux secondes
      t'es un crack en vrai
      j'ai bugué complet
      moi je suis grande je joue toute seule
      papa il fait exprès de perdre
      je vais gagner et pas toi
      maman regarde comme je réfléchis
      c'est rigolo quand le monsieur il parle
      je veux être assis à côté du téléphone
      quand je serai grand je gagnerai tout
      c'est dur pour les petits
      papi il comprend rien hihi
      j'ai mal à ma tête de chercher
      à mon âge on va moins vite mes enfants
      je faisais les mots fléchés force quatre moi
      vous avez de la chance que j'aie oublié mes lunettes
      on n'apprend pas au vieux singe
      ça vaut pas une bonne belote mais c'est plaisant
      j'en ai vu d'autres
      laissez faire les anciens
      votre grand-mère a encore de la ressource
      faut pas vendre la peau de l'ours
  # More remarks on words and on faces.
  - intent: talk
    when: linq
    lines: |
      {last} et {other} c'est le jour et la nuit
      {last} et {other} vous vous êtes donné le mot
      {last} et {other} on reste dans la cuisine
      {last} et {other} ça me fait une belle jambe
      {other} et {last} dans la même manche c'est beau
      {other} contre {last} y a pas photo
      {last} c'est le cousin de {other} quelque part
      si je mélange {other} et {last} j'obtiens rien
      de {other} à {last} y a un monde
      {other} m'avait mis sur une piste et {last} l'a détruite
      {last} tu l'as lu sur le paquet de chips
      {last} c'est parce que t'en as un sous les yeux
      {last} c'est une private joke ou quoi
      {last} ça fait très années quatre-vingt
      {last} venant de toi ça m'étonne
      {last} je l'ai pas vu venir
      {last} ça ratisse large
      {last} c'est courageux
      {last} ça frôle le génie
      {last} il fallait bien que quelqu'un le dise
      {last} j'en ai mangé hier en plus
      {last} ça m'évoque trois choses différentes
      {last} ça confirme ce que je pensais
      {last} ça innocente personne
      {last} c'est un mot de quelqu'un qui sait rien
      {last} c'est un mot de quelqu'un qui sait tout
      {last} on dirait un mot au hasard
      {last} ça a fait réagir {name}
      {last} a jeté un froid
      {last} mon œil oui
      non mais {last} et {other} ça peut pas être une coïncidence
      non je vois toujours pas pour {last}
      non {last} c'était pour noyer le poisson
      oui {last} et {other} j'avais remarqué aussi
      oui mais {last} ça marche avec tout
      attends pourquoi t'as rigolé à {last}
      attends {last} c'est pas ton surnom ça
      mais si tu connais {last} on en a vu à la télé
      mais si {last} ça a un rapport tu verras
      ah d'accord {last} dans ce sens-là
      je t'explique {name} un {last} c'est un genre de {other}
      chez nous {last} ça veut dire autre chose
      je savais même pas que tu connaissais le mot {last}
      t'as appris {last} à l'école
      on avait déjà eu {last} à Noël tu te souviens
      je fais quoi moi avec ton {last} {name}
      ton {last} m'a coupé l'herbe sous le pied
      merci pour {last} ça m'aide énormément
      j'ai failli m'étouffer avec ton {last}
      {name} a sursauté au mot {last}
      {name} et {name} ont fini leurs verres pour se donner du courage
      {name} et {name} jouent très bien la comédie
      {name} et {name} racontent leur vie au lieu de chercher
      {name} et {name} sont frère et sœur c'est pas du jeu
      {name} et {name} ont vu les mêmes films forcément
      {name} et {name} gardez vos théories pour vous
      {name} et {name} se surveillent du coin de l'œil
      {name} et {name} sont morts de rire je sais pas pourquoi
      {name} et {name} ont une tête à avoir mal dormi
      {name} et {name} vous me fatiguez avec vos grimaces
      {name} tu mens depuis quel âge
      {name} t'as quelque chose à nous avouer
      {name} pourquoi tu regardes tes pieds
      {name} tu me crois ou pas
      {name} t'as saisi mon allusion
      {name} tu l'expliqueras comment celui-là
      {name} t'as vu ce que j'ai vu
      {name} tu fais semblant de pas comprendre
      {name} c'était un signe ou un tic
      {name} tu bois pour gagner du temps
      je lance des bouteilles à la mer
      je parle dans le vide on dirait
      je suis sur une autre planète que vous
      j'ai trois mots de passe possibles en tête
      j'ai changé de suspect quatre fois
      je garde mes soupçons au chaud
      je fais profil bas
      j'observe et je me tais
      je prêche le faux pour savoir le vrai
      je vais finir parano
      quelqu'un ici ment très bien
      les innocents ont l'air plus coupables que les autres
      on se soupçonne tous c'est beau la famille
      ça part dans tous les sens cette manche
      y a deux conversations en parallèle
      ce silence en dit long
      ton rire t'a dénoncé
      personne n'est aussi perdu sans le faire exprès
      c'est le calme avant la tempête
      on saura tout dans cinq minutes
  # Hesitating aloud before a word.
  - intent: talk
    when: clue given
    lines: |
      je vais dire euh je sais pas
      je propose de réfléchir encore un peu
      moi ce sera quelque chose de simple je pense
      mon mot est pas encore mûr
      mon indice sera très très fin
      j'hésite entre un animal et un objet
      je pensais à un truc mais {name} l'a dit
      je cherche du côté de la cuisine
      alors alors qu'est-ce que je vais bien pouvoir dire
      bon faut que je me lance un jour
      voyons qu'est-ce qui irait bien
      ah c'est pas de la tarte
      houlà je suis pas inspirée
      pff tout a déjà été dit
      zut c'était mon idée
      mince je l'ai perdu
      ah si peut-être ah non
      ça y est presque
      non trop risqué
      non trop bateau
      non ça vous aiderait trop
      oui ça pourrait le faire quoique
      oui bon j'accouche
      attends j'en tiens un meilleur
      attends je vérifie dans ma tête
      mais si j'ai une idée faut juste qu'elle sorte
      me fixez pas ça me bloque
      plus vous me pressez moins je trouve
      {name} t'endors pas c'est ton mot qu'on attend
      {name} dis pas le mot de passe surtout
      {name} fais simple pour une fois
      {name} évite les marques de voiture
      {name} pense à un truc que t'aimes
      {name} dis-le fort quand tu l'as
      {name} va encore nous sortir du latin
      {name} a l'air d'avoir une idée
      {name} compte sur ses doigts
      {name} consulte les astres
  # More talk around the vote.
  - intent: talk
    when: vote voted
    lines: |
      voter c'est trahir un peu
      je voudrais voter pour tout le monde
      mon doigt tremble
      j'ai un nom sûr et un nom au hasard
      je garde mon vote secret jusqu'au bout
      j'ai rarement été aussi peu sûre
      si je me trompe c'est la faute de {name}
      je vais suivre ma première impression
      faut jamais écouter {name} pour voter
      la dernière fois j'avais tout faux
      {name} et {name} protestent déjà
      {name} et {name} jouent les offensés
      {name} et {name} comptent les voix
      {name} et {name} ont pas l'air inquiets
      {name} et {name} baissez vos mains
      {name} et {name} essaient de m'influencer
      {name} et {name} laissez voter la petite
      {name} et {name} rient jaune
      {name} et {name} révisent leurs notes
      {name} et {name} font campagne
      {name} tu te bases sur quoi
      {name} t'as des preuves
      {name} qu'est-ce qui t'a mis la puce à l'oreille
      {name} tu votes au hasard avoue
      {name} t'hésites entre qui et qui
      {name} tu m'as bien regardée
      {name} après tout ce que j'ai fait pour toi
      {name} ton vote m'intrigue
      {name} tu gaspilles ta voix
      {name} prends ton temps c'est important
      non mais l'audace de ce vote
      non je te dirai pas si t'as raison
      non je le prends pas mal
      oui continue de croire ça
      oui c'est ce que je ferais à ta place
      attends tu m'as vraiment accusé là
      attends le résultat avant de te réjouir
      mais si faut voter c'est le jeu
      mais si t'as le droit de te tromper
      mais pourquoi tout le monde croit que c'est moi
  # More remarks on the cards.
  - intent: talk
    when: inicio
    lines: |
      le {card} et le {card} ont la même forme
      le {card} et le {card} c'est un piège ces deux-là
      le {card} et le {card} font bon ménage
      le {card} et le {card} sont arrivés ensemble
      le {card} et le {card} on les a eus hier aussi
      le {card} et le {card} sont trop sombres
      le {card} et le {card} me rappellent l'école
      le {card} et le {card} c'est mes préférés
      le {card} et le {card} sont un peu flous
      le {card} et le {card} vont rester jusqu'à demain
      {card} et {card} je tourne en rond
      {card} et {card} ça commence même pas pareil
      {card} et {card} à une lettre près c'était bon
      {card} et {card} en anglais ça marcherait
      {card} et {card} qui a choisi ces dessins
      {card} et {card} on est pas aidés
      {card} et {card} ça sent le blocage
      {card} et {card} bonjour l'inspiration
      {card} {card} bof bof
      {card} et {card} je lis juste ce que je vois
      ça existe un {card} plus petit qu'un {card}
      t'imagines un {card} déguisé en {card}
      mon {card} est plus beau que ton {card}
      j'aurais mis le {card} à la place du {card}
      t'as poussé le {card} sur le {card}
      le {card} déborde sur le {card}
      une miette est tombée entre le {card} et le {card}
      à force de fixer le {card} je vois plus le {card}
      le petit veut garder le {card} et le {card}
      sans le {card} et le {card} ce serait plus simple
      non ma puce le {card} et le {card} c'est pas le même son
      non je disais juste que le {card} est marrant
      non touche pas au {card}
      oui le {card} et le {card} sont rigolos
      oui on a le même {card} dans le garage
      attends le {card} a un détail bizarre
      attends je croyais que le {card} était parti
      mais si il est mignon ce {card}
      mais si t'en as déjà vu un {card} au zoo
      mais qu'est-ce qu'il fiche là ce {card}
      il a une drôle de tête ton {card}
      il lui manque un bout à ce {card}
      c'est un {card} de luxe ça
      un {card} comme on n'en fait plus
      le dessinateur a jamais vu de {card}
      ce {card} me fait de la peine
      je ferais bien un tour sur ce {card}
      le {card} a déjà tout donné
      je garde un œil sur le {card}
      ça me fait penser faut que je rachète un {card}
      ton père a failli acheter un {card}
      j'ai appris à dessiner les {card} en CP
      y avait un {card} dans mon livre de lecture
      {name} ressemble au {card} quand il boude
      {name} a un faible pour le {card}
      {name} caresse le {card} pour se porter chance
      {name} lorgne le {card} depuis tout à l'heure
      {name} t'as déjà eu un {card} toi
      {name} dis à ton frère ce que c'est un {card}
      {name} et {name} ont trouvé en même temps tout à l'heure
      {name} et {name} font des messes basses sur le {card}
      {name} et {name} tournent autour de la table
      {name} et {name} sont debout pour mieux voir
      {name} et {name} se cognent la tête au-dessus des cartes
      {name} et {name} récitent l'alphabet
      {name} et {name} ont trop de vocabulaire
      {name} et {name} laissez-en un peu aux petits
      {name} et {name} rangent leurs cartes par couleur
      {name} et {name} sèchent aussi ça me rassure
      j'ai deux mots mais pas la même lettre
      j'ai une paire dans ma tête mais elle est interdite
      j'en avais une et {name} a éternué
      je vois un truc mais je sais pas comment ça s'appelle
      je vois double à cette heure
      j'ai trouvé ah non pardon
      je l'ai je l'ai ah non je l'ai pas
      ça commence par quoi déjà ce bidule
      y a un mot savant pour ça
      c'est là quelque part je le sens
      non non cherchez encore y a de quoi faire
      non je dis rien tant que je suis pas sûr
      non c'est trop loin l'une de l'autre
      oui cherche dans les petits détails
      oui faut la même lettre mon cœur
      oui je sais que ça crève les yeux
      attends je passe les lettres une par une
      attends je prends du recul
      mais si cherche avec les couleurs
      mais si t'en as trouvé une tout à l'heure
      la deux et la cinq sont presque au même niveau
      la trois me résiste
      la six est collée à mon assiette
      la dernière pile est toute tordue
      en bas à droite je vois que des reflets
      les cartes du centre partent toujours en premier
      l'opaque me stresse
      je me demande ce qui se cache dessous
      ça sert à rien de secouer la table
      la prochaine carte sera la mienne
  # More reactions to a win.
  - intent: talk
    when: won
    lines: |
      {last} et {other} c'est du grand art
      {last} et {other} je m'en mords les doigts
      {last} et {other} tout bêtement
      {last} et {other} on était tous passés à côté
      {last} et {other} je la ressortirai celle-là
      {last} et {other} ça valait le coup d'attendre
      j'avais jamais remarqué ce {last}
      {last} c'est le mot de la soirée
      tu m'as appris le mot {last}
      non mais trop rapide j'ai rien vu passer
      non garde-les tu les as gagnées
      non je vais pas chipoter
      oui c'est bien toi qui l'as dit bravo
      oui elle est belle celle-là
      attends t'en es déjà à ce tas-là
      attends je te rends la monnaie de ta pièce
      mais si c'est toi qui as trouvé sois fière
      mais oui il était là depuis le début
      mais c'est pas possible d'être aussi vif
      {name} enchaîne
      {name} nous fait un festival
      {name} sort de sa sieste
      {name} en revient pas lui-même
      {name} t'as soufflé ou il a trouvé seul
      {name} tu l'as vu comment
      {name} et {name} applaudissent
      {name} et {name} sont dégoûtés
      {name} creuse l'écart
      {name} mérite un bonbon
  # More ways to take a refusal.
  - intent: talk
    when: refused
    lines: |
      {last} et {other} ça aurait été joli
      {last} et {other} j'y ai cru une seconde
      {last} et {other} même moi j'y croyais pas
      tant pis pour mon {last}
      j'enterre mon {last}
      un {last} invisible ça compte pas forcément
      c'est vrai que le {last} on le devine seulement
      je pensais que {last} prenait un {initial}
      {last} je le garde pour une autre carte
      t'as voulu l'avoir avec ton {last}
      non non je discute pas
      non t'as raison c'était nul
      non mais je testais l'arbitre
      oui j'avais oublié qu'on l'avait eu
      oui bon ça va j'ai compris
      oui il est sévère mais juste
      attends j'en prépare une vraie
      mais si c'était une bonne idée quand même
      mais non t'es pas ridicule
      bien fait pour moi
      {name} fait la moue
      {name} tente sa chance à chaque fois
      {name} tu l'as vu où dans ton imagination
      {name} respire ça arrive à tout le monde
      {name} et {name} ricanent dans leur coin
      {name} retourne à l'école
      un coup pour rien
      c'est le métier qui rentre
      raté de peu
      j'ai gaspillé ma salive
  # More debate before an answer.
  - intent: talk
    when: yes_no
    lines: |
      {name} tu valides ou tu valides pas
      {name} ton avis d'expert
      {name} tu l'as entendu comment toi
      {name} te défile pas
      {name} fais pas ta tête de juge
      {name} cherche sur son téléphone
      {name} et {name} regardez et dites-nous
      {name} et {name} s'en lavent les mains
      demande à {name} il sait tout
      on laisse {name} trancher
      vous seriez pour ou contre
      ça vous choque vous
      on est gentils ou on est sévères
      on fait un vote à main levée
      quelqu'un a un argument
      c'est oui ou c'est non décidez-vous
      il attend un oui ou un non
      faut lui répondre quelque chose
      qui répond
      combien de oui autour de la table
      mon cœur dit oui ma tête dit non
      je changerais d'avis dans une minute
      je suis pas compétente
      j'ai pas suivi le débat
      ça mérite réflexion
      c'est la zone grise
      l'Académie française se déchirerait
      je réserve ma réponse
  # More hesitation over a bonus.
  - intent: talk
    when: sides centre
    lines: |
      tu crois que j'ai intérêt à quoi {name}
      {name} souffle pas c'est mon choix
      {name} et {name} retiennent leur souffle
      {name} met trois ans à choisir
      non je me précipite pas
      non ça m'arrangerait pas finalement
      oui je sais que vous attendez
      attends je fais mes comptes
      attends y a peut-être mieux
      mais si c'est toi qui choisis
      quel pouvoir j'ai entre les mains
      c'est dur d'être riche
      ça mérite une minute de silence
      je ferme les yeux et je pointe
      choisis bien t'as qu'une chance
      de toute façon c'est une carte de gagnée
      j'aurais jamais cru avoir ce problème
      tout le monde me regarde
      faut penser au coup d'après
      dis-le à voix haute sinon il sait pas
  # More waiting about.
  - intent: talk
    when: paused ready
    lines: |
      {name} t'as bientôt fini
      {name} et {name} sont pas revenus de la cuisine
      {name} tu nous fais signe
      {name} traîne exprès
      on patiente gentiment
      je sais pas où j'ai posé mon verre
      non bouge pas je te l'apporte
      oui prends ton temps y a pas le feu
      attends y en a qui sont encore debout
      mais si on t'attend t'inquiète
      je suis presque prêt mais pas tout à fait
      dès que je suis prête je le dis
      vous êtes prêts vous là-bas
      prêt à perdre {name}
      c'est long quand on attend
      je compte les carreaux de la nappe
      quelqu'un raconte une blague en attendant
      on dirait une salle d'attente
      y en a toujours un qui manque
      je vais finir par m'endormir
  # More chatter before and between games.
  - intent: talk
    when: setup
    lines: |
      {name} et {name} installent les coussins
      {name} et {name} se mettent en pyjama d'abord
      {name} et {name} ont apporté de quoi grignoter
      {name} et {name} se défient du regard
      {name} et {name} gardez-moi une place
      {name} t'as éteint la télé
      {name} t'entends bien de là-bas
      {name} tu veux le fauteuil
      {name} t'as fini tes devoirs avant de jouer
      {name} tu lui as parlé toi déjà à cette machine
      non c'est pas payant
      non il te voit pas il écoute seulement
      non c'est pas un vrai monsieur
      non ça marche pas à piles
      oui il comprend l'accent belge
      oui c'est mon neveu qui l'a installé
      oui on peut manger en jouant
      attends je baisse la lumière
      attends que la bouilloire se taise
      mais si ça marche il réfléchit
      mais si t'as le temps ton train est demain
      je vais mettre le chien dans l'entrée
      je reviens je prends un tabouret
      je monte chercher les autres
      je fais chauffer la tisane pendant que vous choisissez
      je coupe le gâteau et j'arrive
      on se met par terre ou à table
      ça change des écrans
      ça fait des années qu'on a pas fait une soirée jeux
      promis cette fois je renverse pas la table
      les règles je les écoute jamais
      moi j'apprends en jouant
      on va encore se coucher à pas d'heure
      j'ai mis mes chaussettes porte-bonheur
      y a un lot pour le gagnant
      pas de triche pas de larmes
      les petits ont la permission de dix heures
      on met de la musique ou ça le gêne
      la table est assez grande vous croyez
      je sens que ça va saigner
  # More talk about games in general.
  - intent: talk
    when: game over
    lines: |
      {notgame} c'est {name} qui me l'a montré
      {notgame} on y jouait sous la tente
      {notgame} a gagné un prix je crois
      {notgame} ma mère arrive pas à le prononcer
      j'ai perdu des amis à cause de {notgame}
      la voisine m'a parlé de {notgame}
      t'es plutôt {notgame} ou {notgame} toi {name}
      {name} et {name} sont imbattables à {notgame}
      hier on a fait {notgame} jusqu'à une heure du matin
      à {notgame} je suis une catastrophe
      non je veux pas décider pour tout le monde
      non mais écoutez-vous un peu
      oui chacun son tour de choisir
      oui ça dépend de l'humeur
      attends {name} a pas donné son avis
      mais si t'as une préférence je te connais
      mettez-vous d'accord je reviens
      le plus jeune décide
      je suis pas difficile
      on avait pas dit que c'était le tour de {name}
      le Scrabble c'est plus mon truc
      les loups-garous faut être nombreux
      on a un placard plein de jeux jamais ouverts
      il manque des pions à tous nos jeux
      au tarot je vous prenais tous
      les échecs ça me donne la migraine
      le Trivial date de quatre-vingt-quatre
      on devrait aller au bar à jeux
      la ludothèque en prête des bien
      je préfère quand y a pas de dés
  # More talk about who is about.
  - intent: talk
    when: names more
    lines: |
      {stranger} t'en es ou t'en es pas
      {stranger} tu nous rejoins quand tu veux hein
      {stranger} fait semblant de pas entendre
      {stranger} est rentré chez lui à six heures
      {stranger} et {stranger} sont restés à Toulouse
      {stranger} et {stranger} nous avaient battus l'an passé
      où est passé {stranger}
      quelqu'un a vu {stranger}
      {stranger} révise son partiel
      {stranger} a la grippe le pauvre
      {stranger} c'est un joli prénom quand même
      j'ai failli t'appeler {stranger} à la naissance
      je confonds toujours {stranger} et {stranger}
      t'as un deuxième prénom toi
      il va croire qu'on est une colonie de vacances
      non c'est pas un appel comme à l'école
      oui faut se présenter c'est poli
      attends je crie dans l'escalier
      mais si on a besoin de toi
      plus on est de fous plus on rit
  # More wavering over the variants.
  - intent: talk
    when: variants
    lines: |
      {notvariant} c'est {name} qui en parlait
      {notvariant} on avait rien compris la première fois
      {notvariant} ça avantage {name} forcément
      {name} et {name} ont chacun leur préférée
      {name} t'as peur de {notvariant} avoue
      {name} tu t'y connais toi en variantes
      mes cousins inventent leurs propres variantes
      non je dis ni oui ni non à {notvariant}
      oui {notvariant} je me souviens de la crise de rire
      attends on pèse le truc
      mais si tu sais c'est celle où t'avais boudé
      trop de choix tue le choix
      j'ai décroché au milieu de la liste moi
      c'est vous les experts
      pensez à mamie quand même
      faut voir l'état des troupes
      chacun veut celle où il gagne
      on se croirait chez le glacier
      décidez pendant que je sers à boire
      je m'adapte
  # More talk once the game is done.
  - intent: talk
    when: over
    lines: |
      {name} et {name} comptent encore leurs points
      {name} et {name} se consolent avec le gâteau
      {name} et {name} ont le triomphe modeste
      {name} et {name} ferment la marche
      {name} et {name} bâillent à s'en décrocher la mâchoire
      {name} tu l'as trouvé dur
      {name} c'était quoi ton secret
      {name} tu me signes un autographe
      {name} félicite ta sœur
      {name} a fait une remontée incroyable
      non mais on a bien rigolé
      non j'ai aucun regret
      non c'était pas truqué
      oui j'ai eu de la réussite
      oui elle ira loin cette petite
      attends je savoure encore un peu
      attends je note la date j'ai gagné
      mais si tu t'es amusé je t'ai vu sourire
      mais si deuxième c'est très bien
      mais quelle partie mes aïeux
      je dédie cette victoire à ma mère
      j'exige un contrôle antidopage
      on a frôlé le divorce
      j'ai compris le jeu à la dernière minute
      ça s'est joué sur un mot
      le podium est cent pour cent féminin
      je vais en rêver
      je suis premier en partant de la fin
      mon honneur est sauf
  # A few more asides that sound like a request.
  - intent: talk
    when: linq inicio
    lines: |
      {name} redis-moi ta blague après la partie
      {name} explique-moi comment tu restes aussi calme
      {name} rappelle-moi de jamais rejouer contre toi
      {name} donne-moi un peu de ton cerveau
      {name} retire ce que t'as dit sur mon niveau
      {name} enlève ton coude je vois rien
      {name} remets-toi dans le jeu
      {name} recommence pas à chantonner
      {name} continue comme ça t'es bien parti
      {name} change de tactique
      je retire ce que j'ai dit t'es pas si nul
      j'ai parlé de pause mais c'était pour rire
      j'ai mal entendu ta vanne {name}
      je suis perdu dans mes pensées
      je sais très bien à qui c'est
      je connais mon score merci
      j'ai pas besoin qu'on m'explique
      je préfère quand ça va vite
      je trouve sa voix très bien comme ça
      je suis d'accord avec l'arbitre pour une fois
      {name} et {name} se passent le paquet de bonbons
      {name} et {name} tapent du pied en rythme
      {name} et {name} ont troqué leurs lunettes
      {name} et {name} se tirent la langue
      {name} et {name} boudent chacun dans son coin
      {name} et {name} prennent ça trop à cœur
      {name} et {name} commentent comme à la télé
      {name} et {name} jouent avec le chat sur les genoux
      {name} et {name} se croient au championnat
      {name} et {name} filment la partie
      non je garde mon calme
      non ça c'est ma tête normale
      non j'ai pas dit que t'étais bête
      oui je joue lentement mais sûrement
      oui ça use les nerfs
      oui toi tu perds avec élégance
      attends je me recale dans le fauteuil
      attends que le café fasse effet
      mais si je t'ai vu bâiller
      mais si t'es mauvais joueur tout le monde le sait
      je vais boire un verre d'eau ça aide à réfléchir
      je fais trois pas pour m'aérer le cerveau
      je me mets debout je pense mieux
      je pars pas je ramasse mon crayon
      {name} revient dans dix secondes il a le hoquet
      {name} est sous la table il cherche sa pantoufle
      ça vaut bien un point d'honneur
      j'ai une revanche à prendre sur la vie
      ce jeu devrait être remboursé par la Sécu
      on devrait jouer à ça au bureau
