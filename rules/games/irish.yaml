title: Irish
family: shared cards
aliases: [irish-holdem]
extends: crazy-pineapple
about: Hold'em with four hole cards, of which each player throws two away after the betting on the flop.
players: 2-11
changes:
  - {replace: deal, steps: [deal: {down: 4}]}
