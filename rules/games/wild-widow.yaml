title: Wild Widow
family: shared cards
about: Draw poker with four cards each, and one shared as everyone's fifth. The other three of its rank are wild, and it is not.
players: 2-10
steps:
  - ante
  - deal: {down: 4}
  - board: {wild: others}
  - bet
  - draw: {ace_draws_four: no}
  - bet: big
  - showdown
