title: Three-Card Draw
family: draw
about: Three cards each, a bet, a draw of up to two, and another bet. The best three-card hand wins.
players: 2-10
rules: {max_draw: 2}
readings:
  - Three cards make no straight or flush (straights_count).
options:
  straights_count: {default: no, about: "Three-card straights and flushes count. With no, only trips, pairs and high cards do."}
hands: {high: three_card, if: straights_count}
steps:
  - ante
  - deal: {down: 3}
  - bet
  - draw: {ace_draws_four: no}
  - bet: big
  - showdown
