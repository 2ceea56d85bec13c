title: Double-Board Hold'em
family: shared cards
aliases: [mango-madness]
extends: holdem
about: Hold'em with two boards dealt side by side. You play one of them, and the single best hand takes the pot.
players: 2-21
readings:
  - There is one winner, though many tables give half the pot to each board (one_winner).
options:
  one_winner: {default: yes, about: The best hand on either board takes the whole pot.}
shares:
  - {called: first board, boards: first board, unless: one_winner}
  - {called: second board, boards: second board, unless: one_winner}
  - {boards: [first board, second board], if: one_winner}
  - {called: first low, way: low, boards: first board, splits: first board, unless: one_winner}
  - {called: second low, way: low, boards: second board, splits: second board, unless: one_winner}
  - {way: low, boards: [first board, second board], if: one_winner}
steps:
  - ante
  - blinds
  - deal: {down: 2}
  - bet
  - board: {cards: 3, groups: [first board, second board]}
  - bet
  - repeat: {times: 2, steps: [board: {groups: [first board, second board]}, bet: big]}
  - showdown
