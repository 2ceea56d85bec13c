title: High Spade
aliases: [chicago, high-chicago, high-spade-in-the-hole, high-spade-splits]
about: The highest spade in the hole takes a share of the pot.
needs: [a showdown]
shares:
  - {way: high_card, suit: spades}
