title: Kings and Little Ones
family: guts
about: >
  Kings are wild, and so is your lowest rank. After one bet and a draw, each says in or out. Every loser who
  stayed pays the winner the size of the pot, and the pot stays until one player is in alone.
players: 3-10
locked: {wild: [K, lowest], split: high, table_stakes: no}
readings:
  - Nobody antes into a carried pot (ante_again).
  - A dealer who is in alone is bound while the others are asked again.
options:
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
  ante_again: {default: no, about: Everyone antes into a carried pot too.}
payout: {losers_pay: winner, cap: $match_cap}
carry: {ante: $ante_again}
steps:
  - ante
  - deal: {down: 5}
  - bet
  - draw
  - stay: {second_chance: yes}
  - showdown
