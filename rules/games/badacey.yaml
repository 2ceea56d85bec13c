title: Badacey
extends: deuce-seven-triple-draw
about: Triple draw with five cards. Half goes to the best ace-to-five low, and half to the best four-card badugi.
rules: {low: ace_to_five}
locked: {split: low}
shares:
  - {way: low}
  - {way: low, called: badugi, low: badugi}
