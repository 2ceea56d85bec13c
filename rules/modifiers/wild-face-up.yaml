title: <card> Wild Face Up
about: Only face up are <card> wild.
taken_as: One that is in the hole is not wild, even for a player with another face up.
parameters:
  card: {kind: cards, default: "2", about: Wild only face up}
said:
  - "<card> [is|are] [only] wild [,] [but] [only|just] [(if|when) [they ('re|are)|it ('s|is)|dealt]] (face up|showing) [only]"
  - "<card> [is|are] [only] wild [,] [but] [only|just] (if|when) [they ('re|are)|it ('s|is)|dealt] up"
  - "[only] <card> ([dealt] face up|showing) [is|are] wild"
  - "[only] (up|face up|exposed) <card> [is|are] wild"
needs: [hands that are ranked, cards dealt face up]
not_wild: <card>
wilds:
  - {card: <card>, where: up}
