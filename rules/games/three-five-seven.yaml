title: Three-Five-Seven
family: guts
aliases: [3-5-7]
about: >
  In or out, all at once, at three, five and seven cards, with that rank wild and an ante before each. Losers pay the winner
  the size of the pot, and everyone keeps their cards. Three wins take the pot.
players: 2-7
locked: {table_stakes: no, split: high}
readings:
  - Every win is a leg, even with nobody else in. A tie pays nobody.
  - Three cards make no straight or flush.
options:
  legs: {default: 3, values: 1-20, about: The wins that take the pot.}
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
wilds:
  - {which: card_count}
payout: {legs: $legs, losers_pay: winner, cap: $match_cap}
steps:
  - ante
  - deal: {down: 3}
  - leg: {at_once: yes}
  - repeat: {times: 2, steps: [ante, deal: {down: 2}, leg: {at_once: yes}]}
