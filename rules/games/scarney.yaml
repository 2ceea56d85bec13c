title: Scarney
family: shared cards
about: >
  Six hole cards and two boards. The top board plays, and hole cards of any rank on the bottom board are thrown away. The best
  high hand splits with the lowest total left in the hole.
players: 2-6
rules: {ante: 0}
locked: {split: high_low}
readings:
  - Each board is turned three, one and one, though some tables turn two on the turn (turn_cards).
  - An ace counts one and a face ten. A player with no cards left cannot win the low.
options:
  turn_cards: {default: 1, values: 1-2, about: The cards that each board gets on the turn.}
shares:
  - {way: high, boards: [[top]]}
  - {way: low, uses: own, points: {aces: 1, faces: 10}}
steps:
  - ante
  - blinds
  - deal: {down: 6}
  - bet
  - board: {cards: 3, groups: [top, bottom], discard: bottom}
  - bet
  - board: {cards: $turn_cards, groups: [top, bottom], discard: bottom}
  - bet: big
  - board: {groups: [top, bottom], discard: bottom}
  - bet: big
  - showdown
