# English slurs and obscene words, never offered as a guess at what was heard; model-labelled.
version: 1
words: >-
  arse arsehole asshat asshole bastard beaner bellend bitch bitchy blowjob bollocks boner bugger
  bullshit clusterfuck cocksucker coon crap crappy cum cunnilingus cunt dago darkie dick dickhead
  dildo dipshit douchebag dumbass ejaculate fag faggot fellatio fuck fucker fucking fuckwit gangbang
  goddamn golliwog gook gyppo handjob honky horseshit jap jigaboo jizz kike knobhead kraut
  masturbate masturbation mongoloid motherfucker negro nigga nigger orgasm orgy paki pikey piss
  polack poofter porn porno pornography raghead redskin retard rimjob shemale shit shite shithead
  shithole shitty skank slut slutty sodomize sodomy spaz spic squaw titty tosser towelhead tranny
  twat wank wanker wetback whore wog wop yid
