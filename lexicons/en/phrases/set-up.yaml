# What is said before a game.
version: 1

words:
  linq: LINQ | link | the spies
  inicio: INICIO | initio | the pictures
  none: none | nothing | normal | classic | standard
  not: no | not | without
  introduction: me | it's | I'm | I am | my name is | there is | also | with | no | yes
  that_is_all: that's all | that is all | that's everyone | done
  variant_chef: mission chief | chief | chef
  variant_box: with the box | box | the booklets
  variant_coop: co-operative | cooperative | co-op | coop
  variant_chiper: stealing | chiper
  variant_adjacent: side by side | adjacent
  variant_second-letter: second letter
  variant_teams: in teams | teams
  variant_printed: printed cards | printed

lines:
  ask_game: Hello! Shall we play LINQ or INICIO?
  ask_same_players: Still with {players}?
  ask_names: Who is playing? Say your names in seat order, then “that's all”.
  names_so_far: I have {players}.
  name_removed: I have removed the last name.
  name_taken: That name won't do. Each of you needs a different one.
  how_many_linq: LINQ is for three to eight. Add a name, or say “no” to remove the last.
  how_many_inicio: INICIO is for one to eight. Add a name, or say “no” to remove the last.
  ask_variants_linq: Any variant? Mission chief, with the box, or none.
  ask_variants_inicio: >-
    Any variants? Co-operative, stealing, side by side, second letter, in teams, with the box,
    printed cards, or none.
  which_variants: Which ones?
