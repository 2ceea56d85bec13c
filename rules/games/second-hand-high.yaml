title: Second Hand High
aliases: [seven-stud-place, seven-stud-second-hand-high, seven-stud-vice-president]
extends: seven-card-stud
about: Seven-card stud in which the second-best hand at the showdown takes the pot.
locked: {split: high}
readings:
  - Tied hands hold one place between them, and the last player left wins.
shares:
  - {way: high, place: 2}
