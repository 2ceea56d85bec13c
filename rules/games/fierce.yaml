title: Fierce
family: guts
extends: guts
about: >
  Guts on one card. Each says in or out in turn, and those who are in get a second card face up. The best two cards
  take the pot, and each loser who stayed pays as much into the next one.
players: 2-25
rules: {at_once: no}
readings:
  - Only pairs and high cards count.
  - Nobody antes into a carried pot (ante_again).
steps:
  - ante
  - deal: {down: 1}
  - stay: {at_once: $at_once}
  - deal: {up: 1}
  - showdown
