title: Grodnikonda
family: pass and roll
aliases: [grod, peek-poker]
with: declare
about: >
  Anaconda with no pass, for high and low. Keep five of your seven cards in a fixed order, and roll four of them with
  a bet after each. Then everyone declares.
players: 2-7
readings:
  - The best low is 6-4-3-2-A (low).
steps:
  - ante
  - deal: {down: 7}
  - keep: 5
  - repeat: {times: 2, steps: [turn, bet]}
  - repeat: {times: 2, steps: [turn, bet: big]}
  - showdown
