title: Pregnant Threes
family: draw
extends: five-card-draw
about: Five-card draw with threes, sixes and nines wild.
players: 2-7
rules: {wild: [3, 6, 9]}
