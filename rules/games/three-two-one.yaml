title: Three-Two-One
family: draw
aliases: [3-2-1]
about: >
  Six cards each and one up for the dummy. Everyone must draw three, two and one, with bets between. Each then gives the dummy
  a card, and it is filled to five. The best hand wins only if it beats the dummy.
players: 2-7
locked: {table_stakes: no}
readings:
  - The last player left in the betting wins without meeting the dummy.
steps:
  - ante
  - deal: {down: 6}
  - dummy: {up: 1}
  - bet
  - draw: {least: 3, max_draw: 3, ace_draws_four: no}
  - bet
  - draw: {least: 2, max_draw: 2, ace_draws_four: no}
  - bet: big
  - draw: {least: 1, max_draw: 1, ace_draws_four: no}
  - bet: big
  - dummy: {from_each: 1, fill_to: 5}
  - showdown
