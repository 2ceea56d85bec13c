title: Texas Hold'em
family: shared cards
aliases: [hold'em, texas-holdem]
about: Two hole cards each and five shared, turned three, one and one. The best five of the seven play.
players: 2-23
rules: {ante: 0}
steps:
  - ante
  - blinds
  - deal: {down: 2}
  - bet
  - board: 3
  - bet
  - repeat: {times: 2, steps: [board, bet: big]}
  - showdown
