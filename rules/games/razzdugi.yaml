title: Razzdugi
extends: razz
about: Razz in which half goes to the best ace-to-five low, and half to the best four-card badugi.
locked: {split: low}
shares:
  - {way: low}
  - {way: low, called: badugi, low: badugi}
