title: Shotgun
family: draw
about: Five-card draw with an early bet, made when everyone has only three cards.
players: 2-7
readings:
  - The fourth and fifth cards come together, with no bet between them (extra_bet).
options:
  extra_bet: {default: no, about: There is a betting round between the fourth card and the fifth.}
steps:
  - ante
  - deal: {down: 3}
  - bet
  - {deal: {down: 2}, unless: extra_bet}
  - {repeat: {times: 1, steps: [deal: {down: 1}, bet, deal: {down: 1}]}, if: extra_bet}
  - bet
  - draw
  - bet: big
  - showdown
