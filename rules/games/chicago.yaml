title: Chicago
aliases: [high-chicago]
extends: seven-card-stud
players: 2-7
about: >
  Seven-card stud in which the highest spade in the hole takes half the pot. If nobody shows one down,
  the best hand takes it all.
locked: {split: high}
options:
  hole_suit: {default: spades, values: [spades, hearts, diamonds, clubs], about: The suit that plays for half the pot.}
shares:
  - way: high
  - {way: high_card, suit: $hole_suit}
