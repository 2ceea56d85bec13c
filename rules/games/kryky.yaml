title: Kryky
family: stud
about: >
  Three cards down and two up. Then come a shared card, a draw of up to three, a second shared card, and a card that nobody
  plays, whose rank is wild. There is a bet after each.
players: 2-7
readings:
  - An up card that is thrown in the draw is replaced face up.
steps:
  - ante
  - deal: {down: 3, up: 2}
  - bet
  - board
  - bet
  - draw: {ace_draws_four: no, up_cards: yes}
  - bet: big
  - board
  - bet: big
  - table_card: wild
  - bet: big
  - showdown
