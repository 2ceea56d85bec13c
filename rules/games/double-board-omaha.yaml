title: Double-Board Omaha
extends: omaha
about: >
  Omaha with two boards dealt side by side. The best hand on each takes half the pot, with exactly two hole cards
  and three from that board.
players: 2-10
options:
  hole_cards: {default: 4, values: 4-6, about: Cards dealt to each player.}
  bomb_pot: {default: none, values: money or none, about: What everyone antes in place of the blinds and the first round.}
  one_winner: {default: no, about: The best hand on either board takes the whole pot.}
shares:
  - {called: first board, boards: first board, unless: one_winner}
  - {called: second board, boards: second board, unless: one_winner}
  - {boards: [first board, second board], if: one_winner}
  - {called: first low, way: low, boards: first board, splits: first board, unless: one_winner}
  - {called: second low, way: low, boards: second board, splits: second board, unless: one_winner}
  - {way: low, boards: [first board, second board], if: one_winner}
steps:
  - ante: $bomb_pot
  - {blinds: {}, unless: bomb_pot}
  - deal: {down: $hole_cards}
  - {bet: small, unless: bomb_pot}
  - board: {cards: 3, groups: [first board, second board]}
  - bet
  - repeat:
      times: 2
      steps:
        - board: {groups: [first board, second board]}
        - bet: big
  - showdown
