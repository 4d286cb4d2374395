# What a card of our deck may show although it does not list it, in French; model-written.
# Such a word goes to the table, unless the card has it under `absent`.
version: 1
# They make a pet name or an adjective of a listed word.
suffixes: et ette ot otte on onnet ounet ounette eau elet elette illon ou u é ée age ure ant eux
anywhere: >-
  contour bord bordure bout extrémité pointe coin angle côté dessus dessous haut bas milieu centre
  base sommet surface ligne trait courbe arrondi arc creux bosse ombre reflet silhouette forme
  couleur clair foncé sombre pâle vif grand petit gros long court large étroit épais mince fin plat
  droit penché incliné vertical horizontal lisse pointu dessin image
# A card that lists the key may show these: its details, its shades and its varieties.
beside:
  rouge: >-
    écarlate vermillon carmin vermeil pourpre bordeaux cramoisi grenat rougeâtre corail rubicond
  bleu: azur turquoise cyan indigo marine bleuté bleuâtre azuré outremer
  vert: kaki émeraude verdâtre verdoyant anis pistache
  jaune: doré jaunâtre blond ocre safran ambre
  orange: orangé roux ocre fauve ambre cuivré saumon abricot
  marron: brun châtain beige ocre fauve bronze brunâtre sépia
  gris: grisâtre argenté argent anthracite cendré acier grisé
  blanc: blanchâtre blancheur immaculé écru
  rose: rosé fuchsia magenta saumon
  violet: mauve lilas pourpre parme violacé lavande indigo
  rond: >-
    cercle disque boule sphère circulaire sphérique rondelle rondeur circonférence anneau ovale
    bombé
  rayure: strie raie bande zébrure barre rayé strié
  point: pois tache pastille pointillé picot moucheture
  animal: >-
    mâle femelle spécimen espèce organisme anatomie membre peau épiderme cou gorge nuque crâne front
    visage face figure gueule bouche ventre dos flanc derrière postérieur taille muscle sauvage
    domestique carnivore herbivore omnivore prédateur vertébré invertébré profil
  insecte: >-
    arthropode hexapode carapace cuticule chitine segment anneau élytre mandibule palpe tarse fémur
    tibia corselet corne jambe pied cuisse genou articulation nuisible parasite vermine
  mammifère: >-
    garrot croupe encolure paturon boulet canon talon cheville poignet orteil doigt coussinet sabot
    ongle omoplate rein lombes abdomen thorax avant-bras bras main tibia fémur rotule articulation
    colonne chanfrein mufle truffe naseau babine lèvre ganache tempe gigot jambon râble toison cuir
    robe ongulé plantigrade
  oiseau: >-
    rémige rectrice penne duvet plumet aileron envergure mandibule bréchet gosier col ergot tarse
    griffe serre doigt orteil ongle palme cuisse pilon genou cheville épaule gibier volaille
    migrateur
  reptile: gueule museau mâchoire cuir carapace ovipare rampant amphibie saurien
  nageoire: >-
    pelvienne ventrale anale lobe pédoncule rostre bec bouche gueule mâchoire opercule ouïe branchie
    arête palme
  œil: paupière pupille iris prunelle orbite globe cornée arcade cerne coquillard châsse
  bouche: lèvre babine commissure rictus moue sourire mâchoire gueule bec clapet gosier
  nez: narine naseau truffe pif tarin blair
  oreille: esgourde lobe pavillon portugaise
  visage: >-
    tempe pommette mâchoire menton joue front teint minois mine air frimousse mimique physionomie
  cheveu: tif tignasse toison crinière coupe coiffure mèche frange raie toupet perruque boucle
  personne: >-
    homme femme fille garçon gars dame monsieur madame adulte jeune type mec nana meuf gonzesse
    bonhomme corps cou gorge nuque clavicule buste torse tronc ventre taille hanche biceps coude
    poignet avant-bras poing cheville talon tibia muscle
  vêtement: >-
    col encolure couture ourlet pli pan revers empiècement emmanchure doublure coton laine soie lin
    velours toile textile haut chemise chandail pull maillot gilet veste tunique blouse déguisement
    uniforme parure toilette
  chaussure: >-
    contrefort empeigne quartier claque talonnette cambrure œillet languette tige pointure cordon
    couture cuir soulier
  chien: >-
    labrador berger malinois dogue épagneul lévrier braque beagle boxer retriever shiba dingo
    molosse limier
  chat: gouttière européen abyssin
  cheval: percheron mustang hongre yearling trotteur haridelle rossinante palefroi
  vache: normande montbéliarde laitière limousine charolaise broutard
  mouton: mérinos ouaille broutard
  poisson: daurade dorade discus chirurgien maquereau thon gardon goujon carpe perche
  serpent: mamba naja crotale ophidien
  plante: >-
    pousse plant rameau ramille brindille branchette bourgeon limbe nervure pétiole pédoncule
    foliole chlorophylle herbacée vivace organisme
  fleur: sépale calice étamine pistil réceptacle bouton inflorescence hampe pompon
  arbre: >-
    écorce ramification embranchement frondaison houppier canopée fût fourche essence hêtre tilleul
    platane érable orme frêne marronnier
  fruit: >-
    chair pulpe pelure épiderme écorce zeste pédicelle calice sépale nervure ombilic drupe baie
    primeur crudité dessert goûter collation
  légume: chair pelure fane trognon collet côte primeur crudité verdure ingrédient
  aliment: >-
    ingrédient portion part morceau bout tranche bouchée ration plat mets repas casse-croûte
    casse-dalle en-cas snack goûter pitance victuaille provision gourmandise régal malbouffe
    garniture croûte pâte
  gâteau: biscuit génoise pâte garniture fourrage coulis sirop fondant moelleux pâtisserie
  fromage: beaufort gouda édam maasdam tomme meule appenzell leerdammer
  récipient: contenant rebord fond paroi panse faïence porcelaine céramique plat
  deux-roues: guidon poignée fourche carénage repose-pied cale-pied
  dragon: griffe serre barbiche crinière
  véhicule: >-
    machine mécanique moteur carrosserie châssis carcasse tôle coque caisse cabine habitacle cockpit
    toit plancher nez queue avant arrière flanc aile capot calandre pare-chocs bas-de-caisse
    portière porte vitre lunette custode montant coffre soute réservoir feu veilleuse clignotant
    optique suspension amortisseur peinture acier fer aluminium ferraille plastique
  roue: essieu axe moyeu jante enjoliveur boyau pneumatique gomme roulement
  bateau: >-
    quille pont poupe bâbord tribord plat-bord bordé bastingage lisse bôme gréement mâture
    flottaison bâtiment coquille
  avion: volet aileron dérive gouverne cockpit radôme soute bimoteur charter supersonique
  bâtiment: >-
    paroi cloison pan pignon faîte faîtage corniche fronton linteau seuil perron chambranle
    encadrement embrasure croisée lucarne baie carreau étage rez-de-chaussée grenier comble
    charpente fondation soubassement crépi béton pierre ciment maçonnerie aile annexe immeuble local
    monument propriété
  montagne: >-
    crête arête éperon contrefort escarpement ravin précipice abrupt corniche coteau massif éminence
    mamelon pied granit basalte minéral
  mer: marée ressac rouleau clapot clapotis remous lame lagon baie large liquide
  eau: liquide flotte goutte
  sable: grain terre sol plage
  feu: flammèche étincelle brasier lueur combustion
  objet: >-
    truc machin bidule chose article accessoire ustensile matériel gadget pièce corps tête pied
    socle support fond paroi cadre armature structure monture poignée manche tige barre tube embout
    rebord ouverture fente trou encoche plastique métal
  instrument: corps caisse mécanisme clé touche table
  meuble: >-
    piètement traverse montant châssis cadre latte planche garniture rembourrage revêtement housse
    velours cuir mousse
  métal: acier fer inox aluminium alu chrome fonte alliage ferraille tôle
  bois: planche chêne pin hêtre acajou boisé
  verre: vitre cristal transparent
  tissu: étoffe toile textile coton nylon pli couture
