title: Hurricane
family: draw
with: declare
about: Draw poker with two cards, for high and low with a declare. A pair of aces is the best high, and 2-A the best low.
players: 2-13
rules: {max_draw: 2, low: ace_to_five, low_qualifier: none}
readings:
  - Two cards make no straight or flush.
  - Everyone antes, and there are no blinds.
steps:
  - ante
  - deal: {down: 2}
  - bet
  - draw: {ace_draws_four: no}
  - bet: big
  - showdown
