title: Push
family: stud
aliases: [crazy-fives, crazy-stud, forward-pass, hilo-piccolo]
with: [twist, declare]
about: >
  Five-card stud in which you may shove the first up card that you get in each round to the left, and take the next.
  One exchange and a bet follow, and high and low split, with a declare.
players: 2-8
readings:
  - Shoving is free (shove_price), and so is the exchange (twist_price).
options:
  shove_price: {default: 0, values: money, about: What it costs to shove a card.}
  twist_price: {default: 0, values: price, about: What the exchange costs.}
steps:
  - ante
  - deal: {down: 1}
  - repeat: {times: 2, steps: [&card {offer: {refused: shoved, each_card: 1, costs: $shove_price}}, bet]}
  - repeat: {times: 2, steps: [*card, bet: big]}
  - showdown
