title: Weenie Guts
aliases: [five-card-guts-with-the-weenie-rule, five-card-big-chicken]
extends: five-card-guts
about: Five-card guts with a draw. If nobody stays, all show, and the best hand matches the pot.
changes:
  - {replace: stay, steps: [stay: {at_once: $at_once, best_matches: yes}]}
