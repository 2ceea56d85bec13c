title: Buddha's Folly
aliases: [buddha's-folly]
extends: five-card-guts
about: >
  Five cards each. One up card travels left, and each may swap a card for it, until it goes round untouched. Then it is in or
  out, a draw, and losers match the pot.
changes:
  - {after: deal, steps: [swap]}
