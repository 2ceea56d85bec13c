title: Wall Street
family: stud
aliases: [grannys-kitchen, granny's-kitchen]
with: declare
about: >
  Two cards down and one up, and four on display at one, two, four and eight antes, from the oldest. Four times, each buys
  one or takes the top of the deck free, face down. A bet follows each round. High and low split, with a declare.
players: 2-6
locked: {table_stakes: no}
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet
  - &buy {display: {cards: 4, prices: [$ante, 2 x $ante, 4 x $ante, 8 x $ante]}}
  - bet
  - repeat: {times: 3, steps: [*buy, bet: big]}
  - showdown
