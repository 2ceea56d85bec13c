title: Guts
family: guts
aliases: [two-card-guts]
about: >
  Two cards each and no betting: everyone says in or out. The best hand in takes the pot, and each loser who stayed
  pays as much into the next one. It ends when nobody has to pay.
players: 2-20
locked: {table_stakes: no}
readings:
  - Everyone declares together (at_once).
  - Nobody antes into a carried pot (ante_again).
  - Tied winners share the pot, and neither pays.
options:
  at_once: {default: yes, about: "Everyone says in or out together. With no, they say it in turn."}
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
  cap_winnings: {default: no, about: "A winner takes no more than match_cap either, and the rest stays in the pot."}
  ante_again: {default: no, about: Everyone antes into a carried pot too.}
payout: {losers_pay: pot, cap: $match_cap, cap_winnings: $cap_winnings}
carry: {ante: $ante_again}
steps:
  - ante
  - deal: {down: 2}
  - stay: {at_once: $at_once}
  - showdown
