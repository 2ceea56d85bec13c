title: Mexican Poker
aliases: [stud-loco]
extends: five-card-stud
about: Five-card stud without the eights, nines and tens, and with one joker. The joker is an ace, or fills a straight or a flush.
players: 2-8
stripped: 8-10
rules: {jokers: 1, joker: bug}
readings:
  - The seven and the jack are neighbors, so 5-6-7-J-Q is a straight (seven_meets_jack).
  - A full house beats a flush, though card rooms play it the other way (flush_beats_full_house).
options:
  seven_meets_jack: {default: yes, about: A straight runs from the seven on to the jack.}
  flush_beats_full_house: {default: no, about: A flush beats a full house.}
hands: {close_gaps: $seven_meets_jack}
shares:
  - {way: high, unless: flush_beats_full_house}
  - way: high
    if: flush_beats_full_house
    order: [high card, one pair, two pair, three of a kind, straight, full house, flush, four of a kind, straight flush, five of a kind]
  - {way: low}
