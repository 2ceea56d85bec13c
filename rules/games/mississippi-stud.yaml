title: Mississippi Stud
family: stud
aliases: [big-river]
extends: seven-card-stud
about: Seven-card stud with four bets. The fourth and fifth cards come together, and the seventh is face up.
players: 2-7
readings:
  - The last card is dealt face up (last_card_down).
options:
  last_card_down: {default: no, about: The last card is dealt face down.}
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet: {bring_in: $bring_in}
  - deal: {up: 2}
  - bet
  - deal: {up: 1}
  - bet: big
  - {deal: {up: 1}, unless: last_card_down}
  - {deal: {down: 1}, if: last_card_down}
  - bet: big
  - showdown
