title: Number Nine
extends: seven-card-stud
about: Seven-card stud with nines wild. Two or three cards that add up to nine may count together as one wild card.
players: 2-7
rules: {wild: 9}
readings:
  - An ace adds one.
hands: {adds_to: 9}
