title: Deuce-to-Seven Single Draw
family: draw
about: Five cards and one draw, for the worst poker hand. The ace is high, and 7-5-4-3-2 is best.
players: 2-10
rules: {ante: 0, split: low, low: deuce_to_seven, low_qualifier: none, max_draw: 5}
steps:
  - ante
  - blinds
  - deal: {down: 5}
  - bet
  - draw
  - bet: big
  - showdown
