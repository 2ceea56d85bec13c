title: Super Hold'em
family: shared cards
aliases: [super-eight]
extends: holdem
about: Hold'em with three hole cards, which you keep to the end. Any five of the eight play.
players: 2-15
changes:
  - {replace: deal, steps: [deal: {down: 3}]}
