title: Archie
extends: deuce-seven-triple-draw
about: Triple draw for high and low. High takes a pair of nines and low an eight. If neither is made, the pot is shared.
rules: {low: ace_to_five, low_qualifier: 8}
locked: {split: high_low}
readings:
  - High takes a pair of nines, though some tables ask only sixes (high_needs).
options:
  high_needs: {default: 99, values: [99, 66], about: The least pair that wins the high.}
shares:
  - {way: high, needs: $high_needs}
  - {way: low}
payout: {unclaimed: share}
