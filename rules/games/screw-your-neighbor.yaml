title: Screw Your Neighbor
family: pass and roll
with: declare
about: >
  Seven cards each, for high and low with a declare. Pass three to the left and then three to the right, with a bet
  before, between and after. It is not the one-card game of the same name.
players: 2-7
readings:
  - All seven cards are kept, and nothing is rolled.
  - The best low is 6-4-3-2-A (low).
steps:
  - ante
  - deal: {down: 7}
  - bet
  - pass: {cards: 3, to: left}
  - bet
  - pass: {cards: 3, to: right}
  - bet: big
  - showdown
