title: Losers Matching the Pot
about: Each loser at the showdown pays as much as the pot into the next one.
taken_as: Only those who lose at the showdown match the pot, and it is played for in the next hand.
example: losers match the pot
said: ["[the|all|every|each] loser(s) [must|has to|have to] match(es) [the pot] | match [the] pot if you lose"]
needs: [a showdown]
locked: {table_stakes: no}
options:
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
payout: {losers_pay: pot, cap: $match_cap}
