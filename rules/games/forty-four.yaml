title: Forty-Four
family: shared cards
aliases: [around-the-world]
about: Four cards each and four shared, turned one at a time with a bet after each. The last one makes its rank wild.
players: 2-12
readings:
  - There is no bet before the first shared card (opening_bet).
  - Every card of the last one's rank is wild (last_wild).
options:
  opening_bet: {default: no, about: There is a betting round before the first shared card.}
  last_wild: {default: rank, values: [no, card, rank], about: "The last card of a board is wild, or all of its rank are."}
steps:
  - ante
  - deal: {down: 4}
  - {bet: small, if: opening_bet}
  - repeat: {times: 2, steps: [board, bet]}
  - board
  - bet: big
  - board: {wild: $last_wild}
  - bet: big
  - showdown
