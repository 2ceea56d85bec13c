title: Low in the Hole
family: stud
aliases: [low-in-the-hole, bust-out, low-hold, low-hole-card-wild]
extends: seven-card-stud
about: Seven-card stud in which the lowest rank among your hole cards is wild, for you and nobody else.
players: 2-7
rules: {wild: low_hole}
readings:
  - The last card comes down, so it can undercut your wild rank.
  - An ace in the hole counts as high (lowest_ace).
