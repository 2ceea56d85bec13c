title: Follow the Queen
extends: seven-card-stud
players: 2-7
about: >
  Seven-card stud with queens wild, and also the rank of the up card dealt next after the latest up queen.
  With wild=none a queen only points to the wild rank.
rules: {wild: Q}
readings:
  - Queens are wild themselves (wild).
  - A queen as the last up card cancels the rank that was following (last_queen_keeps).
options:
  last_queen_keeps: {default: no, about: "The old rank stays wild until a card follows the new queen, so a last queen leaves it."}
when_turned:
  - {card: Q, then: follow, until_next: $last_queen_keeps}
