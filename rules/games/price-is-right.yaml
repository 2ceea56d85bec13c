title: The Price Is Right
family: stud
aliases: [the-price-is-right, grocery-shopping, linoleum, nickel-dime-quarter]
with: declare
about: >
  Two cards down and one up, and two on display. Four times, each buys the older one for an ante, the newer for two, or
  the top of the deck, face down, for the top bet. A bet follows each round. High and low split, with a declare.
players: 2-7
locked: {table_stakes: no}
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet
  - &buy {display: {cards: 2, prices: [$ante, 2 x $ante], deck_costs: $top_bet}}
  - bet
  - repeat: {times: 3, steps: [*buy, bet: big]}
  - showdown
