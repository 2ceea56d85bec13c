title: Have a Heart
aliases: [stake-in-the-heart]
extends: seven-card-stud
about: Seven-card stud in which a heart dealt face up lets you take any one card from another player.
players: 2-7
readings:
  - The card stays as it was, up or down, and is not replaced. A heart that is taken sets nothing off.
when_turned:
  - {card: hearts, then: steal}
