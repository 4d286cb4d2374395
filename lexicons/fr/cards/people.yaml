# Model-labelled from the OpenMoji pictures: what each drawing shows. docs/own-words.md has the keys.
version: 1
kinds:
  personnage: tête
  personne: humain individu peau
  visage: figure face œil yeux regard bouche
  buste: épaule torse poitrine vêtement habit tenue costume tissu portrait front joue menton
  silhouette: corps bras jambe pied main épaule torse bonhomme homme jaune noir
kinds_also:
  personnage: perso
  personne: quelqu'un
  visage: bouille frimousse tronche trogne binette minois caboche mirette pupille prunelle expression faciès crâne
  buste: cou lèvre corps fringue
  silhouette: gars type mec monsieur membre cuisse genou mollet hanche dos gambette guibole rond cercle boule tronc poitrine taille
kinds_absent:
  visage: cil langue lunettes
  buste: nez oreille sourcil main jambe pied chaussure doigt
  silhouette: œil bouche nez cheveu oreille chaussure gant vêtement pantalon
faces:
  1F921:
    name: un clown
    description: Un visage de clown blanc, au nez rouge et au grand sourire.
    kinds: personnage personne visage
    words: clown auguste pitre bouffon nez sourire cheveu bouche œil perruque touffe sourcil lèvre dent rire maquillage masque joue front menton rond cercle maquillé frisé souriant joyeux content rouge roux blanc bleu noir
    also: pif tarin fard grimage tignasse moumoute paupière boule rigoler hilare rigolo comique gugusse guignol chauve quenotte bozo grimé iris paillasse amuseur crâne
    absent: cirque chapeau ballon chaussure chapiteau nœud blague main oreille cravate fleur
  2603:
    name: un bonhomme de neige
    description: Un bonhomme de neige en chapeau noir écarte ses bras de branches sous les flocons.
    kinds: personnage visage
    words: bonhomme neige flocon étoile cristal chapeau bouton bras boule haut-de-forme main doigt branche bâton brindille bois caillou charbon ventre corps sourire rond cercle hiver neiger souriant blanc noir gris
    also: bonhomme-de-neige gibus galurin couvre-chef bedon bidon bedaine rameau branchette astérisque point olaf sphère fourche heureux
    absent: carotte écharpe balai nez pipe luge sapin gant bonnet moufle jambe pied
  1F916:
    name: un robot
    description: Une tête de robot grise et carrée, avec une petite antenne rouge.
    kinds: personnage visage
    words: robot androïde automate machine jouet antenne œil bouche dent métal voyant lumière ampoule bouton oreille boulon mâchoire grille grimace fer acier carré rond cercle métallique gris argenté rouge blanc noir
    also: droïde cyborg humanoïde bot diode loupiote capteur écrou vis quenotte dentier dentition ferraille tôle cube rectangle boîte led
    absent: bras jambe pile ordinateur fil roue nez cheveu corps main écran batterie câble
  1F47B:
    name: un fantôme
    description: Un fantôme blanc ouvre la bouche et écarte les bras.
    kinds: personnage visage
    words: fantôme spectre revenant esprit apparition drap œil bouche blanc bras monstre créature tissu voile linceul déguisement costume corps trou ovale ombre flotter voler crier effrayer gris noir
    also: ectoplasme suaire casper silhouette cri hurler surpris étonné
    absent: château chaîne boulet nuit citrouille cimetière jambe nez manoir halloween pied main dent
  1F385:
    name: le père Noël
    description: Le père Noël, barbe blanche et bonnet rouge, porte un sac sur l'épaule.
    kinds: personnage personne visage buste
    words: père-Noël Noël père papa homme barbe bonnet sac rouge moustache monsieur bonhomme vieillard grand-père poil chapeau pompon fourrure manteau veste col hotte sourire barbu vieux blanc jaune marron brun noir
    also: papa-Noël santa tuque papi papy pépé baluchon besace boule bordure barbichette capuche pèlerine
    absent: renne traîneau sapin cheminée neige lutin botte jouet cadeau ceinture lunettes
  1F9D9:
    name: un magicien
    description: Un magicien en robe et chapeau bleus tient un bâton surmonté d'une boule.
    kinds: personnage personne visage buste
    words: magicien mage sorcier sorcière enchanteur chapeau bâton boule bleu homme pointe bord robe tunique col sceptre canne baguette sphère cristal bois rond sourire magie magique pointu jaune marron brun noir
    also: magicienne merlin druide devin orbe globe perle galurin couvre-chef toge manteau cape femme garçon pommeau enchanteresse
    absent: barbe lapin potion chaudron balai grimoire étoile hibou cheveu livre carte
  1F9DC:
    name: une sirène
    description: Une sirène aux cheveux roux et à la queue verte tient un trident.
    kinds: personnage personne
    words: sirène triton créature femme homme queue trident cheveu nageoire poisson écaille fourche lance arme pique pointe manche chevelure visage bras main épaule torse buste ventre corps tenir roux blond orange vert jaune noir
    also: ondine femme-poisson fille harpon dent hampe bâton caudale rouquin rousse frange coiffure tignasse poitrine taille coude figure bedon naïade néréide
    absent: mer eau coquillage rocher jambe bateau couronne bulle œil bouche nez algue vague collier
  1F9DA:
    name: une fée
    description: Une fée rousse aux ailes vertes tient une baguette à étoile.
    kinds: personnage personne visage buste
    words: fée elfe lutin créature fille aile baguette étoile cheveu femme bâton chevelure mèche frange coiffure bras robe tunique débardeur sourire magie magique ailé roux blond orange vert jaune marron brun noir
    also: clochette magicienne dame demoiselle rouquin rousse tignasse corsage bustier haut carré sceptre souriant fillette enchanteresse nymphe
    absent: couronne chapeau forêt fleur château poussière citrouille jambe paillette diadème
  1F9DB:
    name: un vampire
    description: Un vampire aux cheveux noirs et aux dents pointues porte une cape à col rouge.
    kinds: personnage personne visage buste
    words: vampire Dracula monstre créature comte dent cape col cheveu homme canine croc manteau déguisement chevelure mèche frange coiffure pointu brun noir gris rouge jaune
    also: quenotte suceur nosferatu mort-vivant monsieur collerette tignasse raie crochet carré
    absent: sang cercueil chauve-souris ail château lune pieu nuit cimetière tombe halloween croix
  1F478:
    name: une princesse
    description: Une princesse aux longs cheveux roux porte une couronne et une robe rose.
    kinds: personnage personne visage buste
    words: princesse reine fille femme dame couronne robe cheveu sourire demoiselle diadème bijou or pointe chevelure frange mèche coiffure bretelle manche décolleté bras souriant roux blond orange rose jaune doré noir
    also: altesse majesté tiare rouquin rousse tignasse fillette corsage bustier madame souveraine raie encolure royal meuf
    absent: prince château carrosse trône collier dragon roi chaussure boucle bague sceptre
  1F46E:
    name: un policier
    description: Un policier souriant, en casquette et chemise bleues, avec une cravate.
    kinds: personnage personne visage buste
    words: policier police agent gendarme flic casquette cravate uniforme chemise bleu officier gardien homme monsieur képi chapeau visière insigne badge écusson col nœud poche bouton cheveu sourire roux blond orange jaune gris noir
    also: poulet keuf condé policière fliquette gardien-de-la-paix plaque blason emblème couvre-chef galurin veste rouquin souriant frange mèche shérif schmitt poulaga argousin inspecteur commissaire constable
    absent: voleur pistolet menottes sifflet voiture prison matraque amende arme radio moustache gyrophare badaud
  26F7:
    name: un skieur
    description: Une silhouette jaune glisse sur deux skis, les genoux pliés et un bâton à la main.
    kinds: personnage personne silhouette
    words: skieur ski sportif athlète sport bâton jambe tête jaune rondelle spatule planche genou coude dos cuisse fesse skier glisser glisse plié penché accroupi
    also: skieuse latte fondeur descendre pique canne flexion fléchi popotin derrière
    absent: neige montagne bonnet sapin télésiège lunettes casque chalet piste écharpe pente
  1F3C7:
    name: un cavalier
    description: Un cavalier jaune se penche sur son cheval brun au galop.
    kinds: personnage personne silhouette
    words: cavalier jockey cheval jument étalon queue patte tête poney monture animal mammifère sabot crin oreille museau cou encolure dos croupe ventre genou équitation course sport sportif galop galoper courir monter chevaucher penché marron brun
    also: cavalière écuyer dada canasson bourrin destrier pur-sang coursier bête quadrupède poitrail flanc jarret hippisme galopant
    absent: selle casque cravache obstacle écurie herbe hippodrome étrier crinière rêne bride bombe botte
  1F939:
    name: un jongleur
    description: Une silhouette jaune jongle avec trois balles, une rouge, une bleue et une verte.
    kinds: personnage personne silhouette
    words: jongleur artiste saltimbanque jonglage jonglerie balle bras jambe tête boule rond cercle coude ventre trois debout jongler lancer rattraper jouer rouge bleu vert
    also: jongleuse bateleur acrobate baladin bille ballon point pois amuseur
    absent: cirque chapiteau quille public chapeau monocycle torche piste massue clown scène
  1F9B8:
    name: un super-héros
    description: Un super-héros roux porte un masque rouge et une cape sombre.
    kinds: personnage personne visage buste
    words: super-héros héros héroïne super-héroïne justicier masque cape cheveu costume homme femme loup lunettes combinaison déguisement logo emblème symbole écusson chevelure mèche frange coiffure sourire masqué roux blond orange rouge jaune gris noir
    also: superhéros superman justicière fille garçon rouquin rousse tignasse insigne blason plastron bandeau carré souriant épaulette
    absent: méchant ville ciel gant botte épée bouclier pouvoir muscle ceinture
