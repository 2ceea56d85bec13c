title: Cowpie
aliases: [52-pickup]
extends: seven-card-stud
about: >
  Seven-card stud, after which you divide your cards into a hand of five and a weaker hand of two, which must hold a hole
  card. After one more bet, the best five and the best two split.
players: 2-7
locked: {split: high}
shares:
  - {called: five-card, part: 1}
  - {called: two-card, part: 2}
changes:
  - {before: showdown, steps: [divide: {sizes: [5, 2], weaker: yes, with_hole_card: yes}, bet: big]}
