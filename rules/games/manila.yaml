title: Manila
family: shared cards
aliases: [two-card-manila]
about: Sevens to aces only. Two hole cards and five shared, turned one at a time with a bet after each. Both hole cards must play.
players: 2-13
stripped: 2-6
readings:
  - A full house beats a flush, though a flush is rarer in this deck (flush_beats_full_house).
  - A-7-8-9-10 is not a straight (low_straight).
options:
  flush_beats_full_house: {default: no, about: A flush beats a full house.}
  low_straight: {default: no, about: "The ace also goes under the seven, so A-7-8-9-10 is a straight."}
hands: {from_hole: 2, close_gaps: $low_straight}
shares:
  - {way: high, unless: flush_beats_full_house}
  - way: high
    if: flush_beats_full_house
    order: [high card, one pair, two pair, three of a kind, straight, full house, flush, four of a kind, straight flush, five of a kind]
  - {way: low}
steps:
  - ante
  - deal: {down: 2}
  - repeat: {times: 3, steps: [board, bet]}
  - repeat: {times: 2, steps: [board, bet: big]}
  - showdown
