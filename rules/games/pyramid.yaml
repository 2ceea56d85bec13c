title: Pyramid
family: shared cards
about: >
  Five cards each and a bet. Two cards make their ranks wild, three are shared, and four kill every card of their ranks, with a
  bet after each group.
players: 2-8
readings:
  - A killed rank is dead on the board too, and even if it is wild.
steps:
  - ante
  - deal: {down: 5}
  - bet
  - table_card: {then: wild, cards: 2, called: the wild row}
  - bet
  - board: 3
  - bet: big
  - table_card: {then: discard, cards: 4, called: the kill row}
  - bet: big
  - showdown
