title: Low Spade
aliases: [low-chicago, low-spade-in-the-hole, low-spade-splits]
about: The lowest spade in the hole takes a share of the pot.
needs: [a showdown]
options:
  hole_ace: {default: high, values: [high, low], about: "With low, the ace in the hole is the lowest of its suit."}
shares:
  - {way: low_card, suit: spades, ace: $hole_ace}
