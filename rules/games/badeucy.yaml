title: Badeucy
aliases: [badeucey]
extends: deuce-seven-triple-draw
about: Triple draw with five cards. Half goes to the best deuce-to-seven low, and half to the best badugi. The ace is high in both.
locked: {split: low}
shares:
  - {way: low}
  - {way: low, called: badugi, low: badugi_ace_high}
