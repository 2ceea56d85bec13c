title: Beat the Deck
extends: three-card-guts
about: Three-card guts, in turn, with a draw of one. The winner must also beat three cards dealt to the table. Losers match the pot.
players: 2-12
rules: {at_once: no}
readings:
  - A player who is in alone must still beat the table, or match the pot.
changes:
  - {after: deal, steps: [dummy: 3]}
  - {after: stay, steps: [draw: {max_draw: 1, ace_draws_four: no}]}
