title: Follow the Queen
aliases: [follow-the-lady]
about: Queens are wild, and so is the rank of the up card that comes next after the latest up queen.
needs: [up cards, a game with no moving wild rank]
options:
  last_queen_keeps: {default: no, about: "The old rank stays wild until a card follows the new queen, so a last queen leaves it."}
also_wild: Q
when_turned:
  - {card: Q, then: follow, until_next: $last_queen_keeps}
