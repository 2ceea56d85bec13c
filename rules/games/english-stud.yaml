title: English Stud
aliases: [bank-night]
extends: seven-card-stud
about: Two cards down and three up, with bets from the third. Twice, each may exchange one card, up or down, and there is a bet.
players: 2-7
readings:
  - A new card is dealt the same way up as the one that it replaces.
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet: {bring_in: $bring_in}
  - deal: {up: 1}
  - bet
  - deal: {up: 1}
  - bet: big
  - repeat: {times: 2, steps: [draw: {max_draw: 1, ace_draws_four: no, up_cards: yes}, bet: big]}
  - showdown
