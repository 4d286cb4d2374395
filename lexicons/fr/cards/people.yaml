# Model-labelled from the OpenMoji pictures: what each drawing shows.
version: 1
kinds:
  personnage: tête
  personne: humain individu peau
  visage: figure face œil yeux regard bouche
  buste: épaule torse poitrine vêtement habit tenue costume tissu portrait front joue menton
  silhouette: corps bras jambe pied main épaule torse bonhomme homme jaune noir
faces:
  1F921:
    name: un clown
    description: Un visage de clown blanc, au nez rouge et au grand sourire.
    kinds: personnage personne visage
    words: clown auguste pitre bouffon nez cheveu perruque touffe sourcil lèvre dent sourire rire maquillage masque joue front menton rond cercle maquillé frisé souriant joyeux content rouge roux blanc bleu noir
    absent: cirque chapeau ballon chaussure chapiteau nœud blague main
  2603:
    name: un bonhomme de neige
    description: Un bonhomme de neige en chapeau noir écarte ses bras de branches sous les flocons.
    kinds: personnage visage
    words: bonhomme neige flocon étoile cristal boule chapeau haut-de-forme bras main doigt branche bâton brindille bois bouton caillou charbon ventre corps sourire rond cercle hiver neiger souriant blanc noir gris
    absent: carotte écharpe balai nez pipe luge sapin gant
  1F916:
    name: un robot
    description: Une tête de robot grise et carrée, avec une petite antenne rouge.
    kinds: personnage visage
    words: robot androïde automate machine jouet antenne voyant lumière ampoule bouton oreille boulon dent mâchoire grille grimace métal fer acier carré rond cercle métallique gris argenté rouge blanc noir
    absent: bras jambe pile ordinateur fil roue nez cheveu
  1F47B:
    name: un fantôme
    description: Un fantôme blanc ouvre la bouche et écarte les bras.
    kinds: personnage visage
    words: fantôme spectre revenant esprit apparition monstre créature drap tissu voile linceul déguisement costume bras corps trou ovale ombre flotter voler crier effrayer blanc gris noir
    absent: château chaîne boulet nuit citrouille cimetière jambe nez
  1F385:
    name: le père Noël
    description: Le père Noël, barbe blanche et bonnet rouge, porte un sac sur l'épaule.
    kinds: personnage personne visage buste
    words: père-Noël Noël père papa homme monsieur bonhomme vieillard grand-père barbe moustache poil bonnet chapeau pompon fourrure manteau veste col sac hotte sourire barbu vieux rouge blanc jaune marron brun noir
    absent: renne traîneau sapin cheminée neige lutin botte jouet
  1F9D9:
    name: un magicien
    description: Un magicien en robe et chapeau bleus tient un bâton surmonté d'une boule.
    kinds: personnage personne visage buste
    words: magicien mage sorcier sorcière enchanteur homme chapeau pointe bord robe tunique col bâton sceptre canne baguette boule sphère cristal bois rond sourire magie magique pointu bleu jaune marron brun noir
    absent: barbe lapin potion chaudron balai grimoire étoile hibou
  1F9DC:
    name: une sirène
    description: Une sirène aux cheveux roux et à la queue verte tient un trident.
    kinds: personnage personne
    words: sirène triton créature femme homme queue nageoire écaille poisson trident fourche lance arme pique pointe manche cheveu chevelure visage bras main épaule torse buste ventre corps tenir roux blond orange vert jaune noir
    absent: mer eau coquillage rocher jambe bateau couronne bulle
  1F9DA:
    name: une fée
    description: Une fée rousse aux ailes vertes tient une baguette à étoile.
    kinds: personnage personne visage buste
    words: fée elfe lutin créature fille femme aile baguette bâton étoile cheveu chevelure mèche frange coiffure bras robe tunique débardeur sourire magie magique ailé roux blond orange vert jaune marron brun noir
    absent: couronne chapeau forêt fleur château poussière citrouille jambe
  1F9DB:
    name: un vampire
    description: Un vampire aux cheveux noirs et aux dents pointues porte une cape à col rouge.
    kinds: personnage personne visage buste
    words: vampire Dracula monstre créature comte homme dent canine croc cape col manteau déguisement cheveu chevelure mèche frange coiffure pointu brun noir gris rouge jaune
    absent: sang cercueil chauve-souris ail château lune pieu nuit
  1F478:
    name: une princesse
    description: Une princesse aux longs cheveux roux porte une couronne et une robe rose.
    kinds: personnage personne visage buste
    words: princesse reine fille femme dame demoiselle couronne diadème bijou or pointe cheveu chevelure frange mèche coiffure robe bretelle manche décolleté bras sourire souriant roux blond orange rose jaune doré noir
    absent: prince château carrosse trône collier dragon roi chaussure
  1F46E:
    name: un policier
    description: Un policier souriant, en casquette et chemise bleues, avec une cravate.
    kinds: personnage personne visage buste
    words: policier police agent gendarme flic officier gardien homme monsieur uniforme casquette képi chapeau visière insigne badge écusson chemise col cravate nœud poche bouton cheveu sourire roux blond orange bleu jaune gris noir
    absent: voleur pistolet menottes sifflet voiture prison matraque amende
  26F7:
    name: un skieur
    description: Une silhouette jaune glisse sur deux skis, les genoux pliés et un bâton à la main.
    kinds: personnage personne silhouette
    words: skieur ski sportif athlète sport bâton rondelle spatule planche genou coude dos cuisse fesse skier glisser glisse plié penché accroupi
    absent: neige montagne bonnet sapin télésiège lunettes casque chalet
  1F3C7:
    name: un cavalier
    description: Un cavalier jaune se penche sur son cheval brun au galop.
    kinds: personnage personne silhouette
    words: cavalier jockey cheval jument étalon poney monture animal mammifère patte sabot queue crin oreille museau cou encolure dos croupe ventre genou équitation course sport sportif galop galoper courir monter chevaucher penché marron brun
    absent: selle casque cravache obstacle écurie herbe hippodrome étrier
  1F939:
    name: un jongleur
    description: Une silhouette jaune jongle avec trois balles, une rouge, une bleue et une verte.
    kinds: personnage personne silhouette
    words: jongleur artiste saltimbanque jonglage jonglerie balle boule rond cercle coude ventre trois debout jongler lancer rattraper jouer rouge bleu vert
    absent: cirque chapiteau quille public chapeau monocycle torche piste
  1F9B8:
    name: un super-héros
    description: Un super-héros roux porte un masque rouge et une cape sombre.
    kinds: personnage personne visage buste
    words: super-héros héros héroïne super-héroïne justicier homme femme masque loup lunettes cape combinaison déguisement logo emblème symbole écusson cheveu chevelure mèche frange coiffure sourire masqué roux blond orange rouge jaune gris noir
    absent: méchant ville ciel gant botte épée bouclier pouvoir
