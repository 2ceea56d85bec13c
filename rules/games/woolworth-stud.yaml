title: Woolworth's
family: stud
aliases: [woolworths]
extends: seven-card-stud
about: Seven-card stud with fives and tens wild. An up five pays to stay in, and an up ten pays twice as much.
players: 2-7
rules: {wild: [5, 10]}
locked: {table_stakes: no}
options:
  five_price: {default: 0.05, values: money, about: What an up five costs.}
  ten_price: {default: 0.10, values: money, about: What an up ten costs.}
when_turned:
  - {card: 5, costs: $five_price}
  - {card: 10, costs: $ten_price}
