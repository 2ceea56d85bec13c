title: San Francisco
extends: seven-card-stud
about: Seven-card stud with queens wild. Straights do not count.
players: 2-7
rules: {wild: Q}
readings:
  - A straight flush is only a flush.
hands: {without: straight}
