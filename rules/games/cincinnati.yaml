title: Cincinnati
family: shared cards
about: Five cards each and five shared, turned one at a time with a bet after each. Any five of the ten play.
players: 2-9
readings:
  - There is a bet before the first shared card (opening_bet).
options:
  hole_cards: {default: 5, values: 4-6, about: Cards dealt to each player.}
  shared_cards: {default: 5, values: 4-5, about: Cards turned in the middle.}
  opening_bet: {default: yes, about: There is a betting round before the first shared card.}
steps:
  - ante
  - deal: {down: $hole_cards}
  - {bet: small, if: opening_bet}
  - repeat: {times: 2, steps: [board, bet]}
  - repeat: {times: 2, steps: [board, bet: big]}
  - {board: 1, if: {shared_cards: 5}}
  - {bet: big, if: {shared_cards: 5}}
  - showdown
