title: Guillotine
family: draw
aliases: [big-als-guillotine, big-al's-guillotine]
about: >
  Two cards down, then three more one at a time, with a bet after each. Tens, twos and fours are wild. In the last two rounds,
  folding costs the pot.
players: 2-10
rules: {wild: [10, 2, 4]}
locked: {table_stakes: no}
options:
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
steps:
  - ante
  - deal: {down: 2}
  - bet
  - deal: {down: 1}
  - bet
  - repeat: {times: 2, steps: [deal: {down: 1}, bet: {size: big, fold_costs: pot, cap: $match_cap}]}
  - showdown
