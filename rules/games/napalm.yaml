title: Napalm
family: guts
aliases: [whipsaw]
about: >
  In or out, in turn, at two cards for high, five for low and seven for high, with an ante before each. Losers pay the winner
  the size of the pot, and everyone keeps their cards. Three wins take the pot.
players: 2-7
locked: {table_stakes: no, split: high_low}
readings:
  - Every win is a leg, even with nobody else in. A tie pays nobody.
options:
  legs: {default: 3, values: 1-20, about: The wins that take the pot.}
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
payout: {legs: $legs, losers_pay: winner, cap: $match_cap}
steps:
  - play_for: high
  - ante
  - deal: {down: 2}
  - leg
  - ante
  - deal: {down: 3}
  - play_for: low
  - leg
  - ante
  - deal: {down: 2}
  - play_for: high
  - leg
