title: Rollouts
family: pass and roll
aliases: [money-back, skinny-minnie]
extends: five-card-draw
with: declare
about: >
  Five-card draw for high and low. After the second bet, you stack your hand and roll four cards, with a bet after
  each. Then everyone declares.
players: 2-7
readings:
  - The best low is 6-4-3-2-A (low).
changes:
  - {before: showdown, steps: [repeat: {times: 4, steps: [turn, bet: big]}]}
