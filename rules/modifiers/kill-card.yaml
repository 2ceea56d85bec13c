title: a Kill Card
aliases: [killer-card, death-card]
about: A card is turned from the deck after the deal, and its rank kills any hand that shows one face up.
needs: [up cards]
changes:
  - {after: deal, which: first, steps: [table_card: {then: kill, called: the kill card}]}
