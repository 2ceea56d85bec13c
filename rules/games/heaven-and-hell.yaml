title: Heaven and Hell
family: shared cards
aliases: [build-up-break-down, good-vs-evil]
with: declare
about: >
  Five cards each and a bet. Five times, a card is shared, another kills every card of its rank, and there is a bet. High and low
  split, with a declare.
players: 2-8
readings:
  - A killed rank is dead on the board too, even if it comes later.
steps:
  - ante
  - deal: {down: 5}
  - bet
  - repeat: {times: 2, steps: [board, &hell {table_card: {then: discard, called: the card from hell}}, bet]}
  - repeat: {times: 3, steps: [board, *hell, bet: big]}
  - showdown
