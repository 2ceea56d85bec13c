title: Mexican Stud
family: stud
aliases: [five-card-stud-roll-your-own, flip-poker, mexican-rollover]
extends: seven-card-stud
about: >
  Five-card stud in which every card comes face down. Before each bet you pick which of your two hidden cards
  to turn up.
players: 2-10
readings:
  - Nothing is wild, though many tables make the hole card's rank wild (wild).
steps:
  - ante
  - deal: {down: 2}
  - turn
  - bet: {bring_in: $bring_in}
  - deal: {down: 1}
  - turn
  - bet
  - repeat: {times: 2, steps: [deal: {down: 1}, turn, bet: big]}
  - showdown
