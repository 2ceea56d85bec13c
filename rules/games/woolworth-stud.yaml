title: Woolworth's
family: stud
aliases: [woolworths]
extends: seven-card-stud
about: Seven-card stud with fives and tens wild. An up five pays the least bet to stay in, and an up ten pays twice as much.
players: 2-7
rules: {wild: [5, 10]}
locked: {table_stakes: no}
when_turned:
  - {card: 5, costs: $min_bet}
  - {card: 10, costs: 2 x $min_bet}
