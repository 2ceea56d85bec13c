title: Draw with the Bug
extends: five-card-draw
about: Five-card draw with one joker, the bug. It is an ace, or fills a straight or a flush.
players: 2-7
rules: {jokers: 1, joker: bug}
