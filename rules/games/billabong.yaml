title: Billabong
extends: manila
about: Sevens to aces only. Two cards down and one up, then shared cards two, one and one, with a bet after each. Any five play.
players: 2-9
hands: {close_gaps: $low_straight}
readings:
  - A full house beats a flush, though a flush is rarer in this deck (flush_beats_full_house).
  - A-7-8-9-10 is not a straight (low_straight).
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet
  - board: 2
  - bet
  - repeat: {times: 2, steps: [board, bet: big]}
  - showdown
