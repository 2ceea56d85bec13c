title: Texas Tech
family: pass and roll
aliases: [double-barreled-shotgun]
extends: shotgun
with: declare
about: >
  Shotgun for high and low. After the draw and its bet, you stack your five cards and roll four of them, with a bet
  after each. Then everyone declares.
add:
  readings:
    - The best low is 6-4-3-2-A (low).
changes:
  - {before: showdown, steps: [repeat: {times: 4, steps: [turn, bet: big]}]}
