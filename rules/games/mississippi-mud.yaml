title: Mississippi Mud
extends: seven-card-stud
about: >
  Seven-card stud with tens and your lowest hole rank wild. An up ten matches the pot or folds. You choose whether your last card
  comes up or down.
players: 2-7
rules: {wild: [10, low_hole]}
locked: {table_stakes: no}
options:
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
when_turned:
  - {card: 10, costs: pot, cap: $match_cap}
changes:
  - {replace: deal, steps: [up_or_down]}
