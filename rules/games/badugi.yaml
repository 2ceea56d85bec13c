title: Badugi
family: draw
about: >
  Four cards and three draws. Only cards of different ranks and suits count: more of them beat fewer,
  and then the lowest win. The ace is low.
players: 2-12
rules: {ante: 0, max_draw: 4, low_qualifier: none}
locked: {split: low}
hands: {low: badugi}
steps:
  - ante
  - blinds
  - deal: {down: 4}
  - bet
  - draw
  - bet
  - repeat: {times: 2, steps: [draw, bet: big]}
  - showdown
