title: Five-Card Guts
family: guts
aliases: [cowboy]
extends: guts
about: >
  Five cards each and no betting. Each says in or out in turn, and those who are in draw. The best hand takes the pot,
  and each loser who stayed pays as much into the next one.
players: 2-10
rules: {at_once: no}
readings:
  - A player who is in alone takes the pot without a draw.
  - Nobody antes into a carried pot (ante_again).
steps:
  - ante
  - deal: {down: 5}
  - stay: {at_once: $at_once}
  - draw
  - showdown
