title: Dirty Schultz
aliases: [dirty-shultz]
extends: seven-card-stud
about: Seven-card stud in which the up card dealt next after the latest up pair names the wild rank.
players: 2-7
readings:
  - A pair made by the last up card cancels the rank that was wild (last_pair_keeps).
options:
  last_pair_keeps: {default: no, about: "The old rank stays wild until a card follows the new pair, so a last pair leaves it."}
when_turned:
  - {matching: 2, then: follow, until_next: $last_pair_keeps}
