# What is said of each LINQ bot when its turn comes, and by it once the roles are known;
# model-written. The first gesture introduces it. No line may assume the bot's gender.
version: 1
quote: "{player} : « {said} »"
characters:
  eager:
    gestures: a toujours un mot d'avance. | trépigne. | lève déjà la main. | ne tient plus en place.
    spy_scored: Trop facile ! On en refait une ?
    spy_failed: J'ai encore parlé trop vite.
    innocent_scored: Je le savais dès le premier mot !
    innocent_failed: Bon. La prochaine est pour moi !
  careful:
    gestures: pèse chacun de ses mots. | regarde derrière son épaule. | baisse la voix. | relit ses notes.
    spy_scored: La prudence paie toujours.
    spy_failed: J'en ai trop dit, ou pas assez.
    innocent_scored: J'avais tout vérifié deux fois.
    innocent_failed: Je me méfiais, mais pas des bonnes personnes.
  teasing:
    gestures: adore semer le doute. | fait un clin d'œil à tout le monde. | retient un fou rire. | prend son air le plus sage.
    spy_scored: Sous votre nez, en plus !
    spy_failed: Avouez que vous avez douté.
    innocent_scored: Merci, c'était très amusant.
    innocent_failed: À force de bluffer, je m'y perds.
  sleuth:
    gestures: soupçonne tout le monde. | sort sa loupe. | dévisage la table. | note quelque chose.
    spy_scored: Un crime parfait, si je puis dire.
    spy_failed: J'ai dû laisser une empreinte.
    innocent_scored: Les indices ne mentent jamais.
    innocent_failed: Cette affaire me dépasse.
  dreamy:
    gestures: a la tête dans les nuages. | regarde par la fenêtre. | fredonne. | revient de très loin.
    spy_scored: Oh, nous avons gagné ? Comme c'est joli.
    spy_failed: Mes mots étaient jolis, pourtant.
    innocent_scored: Des points ? Pour moi ?
    innocent_failed: Je pensais à tout autre chose.
  theatrical:
    gestures: se croit toujours sur scène. | s'éclaircit la voix. | ménage son effet. | pose la main sur son cœur.
    spy_scored: Merci, merci, cher public !
    spy_failed: Quelle tragédie ! Rideau.
    innocent_scored: Mon plus beau rôle !
    innocent_failed: Ce dénouement est très mal écrit.
  placid:
    gestures: joue sans lâcher son tricot. | compte ses mailles. | reprend une gorgée de tisane. | ajuste ses lunettes.
    spy_scored: On ne se méfie jamais de moi.
    spy_failed: J'ai sauté une maille, voilà tout.
    innocent_scored: On ne me la fait pas, mes petits.
    innocent_failed: Bien joué, mes petits.
  gruff:
    gestures: ne fait pas dans la dentelle. | croise les bras. | bougonne. | hausse les épaules.
    spy_scored: Vite fait, bien fait.
    spy_failed: C'est la faute du mot de passe.
    innocent_scored: Pas mal. Pour une fois.
    innocent_failed: Ce jeu est truqué.
