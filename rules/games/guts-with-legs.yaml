title: Guts with Legs
aliases: [three-card-man-or-mouse-with-legs]
extends: three-card-guts
about: >
  Three-card guts, in turn, in which the pot stays and the winner gets a leg, with queen high or better. Losers match the
  pot. Four legs take it.
rules: {at_once: no, straights_count: no}
locked: {split: high}
readings:
  - A player who is in alone must still show queen high, or match the pot.
  - Straights and flushes do not count (straights_count).
  - Nobody matches the pot that is taken.
options:
  legs: {default: 4, values: 1-20, about: The wins that take the pot.}
shares:
  - {way: high, needs: Q high}
payout: {legs: $legs, losers_pay: pot, unclaimed: carry, cap: $match_cap, cap_winnings: $cap_winnings}
