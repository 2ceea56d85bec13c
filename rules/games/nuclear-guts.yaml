title: Nuclear Guts
extends: guts
about: Two-card guts, in turn, in which the winner must also beat two cards dealt to the table. If nobody stays, the best hand matches the pot.
rules: {at_once: no}
readings:
  - A player who is in alone must still beat the table, or match the pot.
changes:
  - {replace: stay, steps: [dummy: 2, stay: {at_once: $at_once, best_matches: yes}]}
