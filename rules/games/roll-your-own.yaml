title: Roll Your Own
family: stud
extends: seven-card-stud
about: >
  Seven-card stud in which every card comes face down, and you pick the four that you turn up. The lowest rank
  left in your hole is wild for you.
players: 2-7
rules: {wild: low_hole}
readings:
  - The last card stays down, so it can undercut your wild rank.
  - An ace in the hole counts as high (lowest_ace).
steps:
  - ante
  - deal: {down: 3}
  - turn
  - bet: {bring_in: $bring_in}
  - deal: {down: 1}
  - turn
  - bet
  - repeat: {times: 2, steps: [deal: {down: 1}, turn, bet: big]}
  - deal: {down: 1}
  - bet: big
  - showdown
