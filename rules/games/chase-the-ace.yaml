title: Chase the Ace
family: stud
extends: seven-card-stud
about: Seven-card stud in which an up ace makes the next up card's rank wild, until another ace moves it.
players: 2-7
readings:
  - Aces are not wild themselves (wild).
  - An ace as the last up card cancels the rank that was following (last_ace_keeps).
options:
  last_ace_keeps: {default: no, about: "The old rank stays wild until a card follows the new ace, so a last ace leaves it."}
when_turned:
  - {card: A, then: follow, until_next: $last_ace_keeps}
