title: Six Back to Five
family: draw
about: Draw poker that starts with six cards. You throw away one to four, and get back one fewer than you threw.
players: 2-8
readings:
  - A draw is typed as the number of cards that the player gets back, from 0 to 3.
rules: {max_draw: 3}
steps:
  - ante
  - deal: {down: 6}
  - bet
  - keep: 5
  - draw: {ace_draws_four: no}
  - bet: big
  - showdown
