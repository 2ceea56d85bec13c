title: Six Back to Five
family: draw
about: Draw poker that starts with six cards. You throw away one to four, and get back one fewer than you threw.
players: 2-8
readings:
  - A draw is typed as the number of cards thrown away. A player who draws none has thrown one.
steps:
  - ante
  - deal: {down: 6}
  - bet
  - draw: {least: 1, max_draw: 4, fewer: 1, ace_draws_four: no}
  - bet: big
  - showdown
