# What is said of each LINQ bot when its turn comes, and by it once the roles are known;
# model-written. The first gesture introduces it. No line may assume the bot's gender.
version: 1
quote: '{player}: “{said}”'
characters:
  eager:
    gestures: is always one word ahead. | can't sit still. | already has a hand up. | bounces on the chair.
    spy_scored: Too easy! Shall we go again?
    spy_failed: I spoke too soon, again.
    innocent_scored: I knew it from the first word!
    innocent_failed: Right. The next one is mine!
  careful:
    gestures: weighs every word. | checks that nobody is listening. | drops to a whisper. | reads some notes again.
    spy_scored: Caution always pays.
    spy_failed: I said too much, or not enough.
    innocent_scored: I had checked it all twice.
    innocent_failed: I was wary, but of the wrong people.
  teasing:
    gestures: loves to sow doubt. | winks at everyone. | stifles a giggle. | puts on an angelic face.
    spy_scored: And right under your noses!
    spy_failed: Admit it, you had your doubts.
    innocent_scored: Thank you, that was great fun.
    innocent_failed: I bluffed so well that I fooled myself.
  sleuth:
    gestures: suspects everybody. | takes out a magnifying glass. | studies every face. | writes something down.
    spy_scored: The perfect crime, if I may say so.
    spy_failed: I must have left a fingerprint.
    innocent_scored: Clues never lie.
    innocent_failed: This case has me beaten.
  dreamy:
    gestures: is usually miles away. | gazes out of the window. | hums a little tune. | comes back to earth.
    spy_scored: Oh, did we win? How lovely.
    spy_failed: They were pretty words, though.
    innocent_scored: Points? For me?
    innocent_failed: I was thinking of something else.
  theatrical:
    gestures: treats the table as a stage. | takes a deep breath. | pauses for effect. | strikes a pose.
    spy_scored: Thank you, thank you, you are too kind!
    spy_failed: What a tragedy! Curtain.
    innocent_scored: My finest part!
    innocent_failed: That ending was very badly written.
  placid:
    gestures: knits while playing. | counts some stitches. | takes a sip of tea. | peers over a pair of spectacles.
    spy_scored: Nobody ever suspects me.
    spy_failed: I dropped a stitch, that is all.
    innocent_scored: You can't fool me, my dears.
    innocent_failed: Well played, my dears.
  gruff:
    gestures: does not mince words. | grunts. | grumbles. | shrugs.
    spy_scored: Job done.
    spy_failed: I blame the password.
    innocent_scored: Not bad. For once.
    innocent_failed: This game is rigged.
