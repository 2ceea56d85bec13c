title: Soko
aliases: [bobtail, canadian-stud]
extends: five-card-stud
about: Five-card stud in which four to a flush beats four to a straight, which beats a pair. Two pair beats both.
readings:
  - Four to a straight is four ranks in a row, with no gap.
hands:
  order: [high card, one pair, four straight, four flush, two pair, three of a kind, straight, flush, full house,
    four of a kind, straight flush, five of a kind]
