title: Six-Card Stud
family: stud
extends: five-card-stud
about: One card down, four up and a last one down, with a bet after each from the second. The best five play.
players: 2-8
locked: {last_card_down: no}
changes:
  - {before: showdown, steps: [deal: {down: 1}, bet: big]}
