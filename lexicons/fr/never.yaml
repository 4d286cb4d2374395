# French slurs and obscene words, never offered as a guess at what was heard; model-labelled.
version: 1
words: >-
  baisable baiseur baisodrome bamboula bandant bicot biroute bite boche bordel bordélique bougnoule
  branlée branler branlette branleur burne casse-couilles catin chiant chiasse chibre chier chieur
  chinetoque chiotte chiure chleuh con conard conasse connard connasse conne connerie couille
  couillon couillonner couillu cramouille crouille cul cunnilingus déconner démerder éjaculation
  éjaculer emmerdant emmerde emmerdement emmerder emmerdeur enculade enculé enculer enculeur enfoiré
  espingouin faux-cul fellation fiotte foufoune foutaise foutoir foutre garce gode godemiché gogol
  gouinasse gouine grognasse lèche-cul lopette masturbation masturber merde merder merdeux merdier
  merdique métèque michetonneuse moricaud nègre négresse négrillon négro niakoué nibard nichon nique
  niquer partouze partouzer pédé pédéraste pétasse pisse pisser pisseux polack porno pornographie
  pouffiasse poufiasse putain putasse putassier pute queutard radasse rastaquouère rital roubignole
  roupette salaud salopard salope saloperie salopiaud sodomie sodomiser suceuse tafiole tantouze
  tapineuse tarlouze teub travelo triso trouduc youpin youtre zob
