title: Diablo
extends: five-card-draw
about: Five-card draw with twos wild. If nobody opens, everyone antes again. An opener who does not win matches the pot for a new deal.
players: 2-7
rules: {wild: 2}
locked: {table_stakes: no}
readings:
  - Anyone may open, with any hand. An opener who folds has lost.
options:
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
payout: {losers_pay: pot, only_opener: yes, cap: $match_cap}
changes:
  - {replace: bet, which: first, steps: [bet: {nobody: carry}]}
