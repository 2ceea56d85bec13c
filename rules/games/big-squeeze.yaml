title: Big Squeeze
aliases: [choice]
extends: six-card-stud
with: twist
about: Six-card stud, after which each may exchange one card, up or down, and there is one more bet.
players: 2-7
readings:
  - The exchange is free (twist_price).
  - It is played for high, though many tables split it high and low (split).
options:
  twist_price: {default: 0, values: price, about: What the exchange costs.}
