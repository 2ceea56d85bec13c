title: Italian Poker
family: shared cards
with: declare
about: >
  Five cards each and a forced bet. Each throws away up to two, and two shared cards are turned. One discard earns you the first
  of them, and two earn both. After a bet, high and low split, with a declare.
players: 2-10
hands: {fills_to: 5}
steps:
  - ante
  - deal: {down: 5}
  - bet: {must_open: $min_bet}
  - draw: {max_draw: 2, fewer: 2, ace_draws_four: no}
  - board: 2
  - bet: big
  - showdown
