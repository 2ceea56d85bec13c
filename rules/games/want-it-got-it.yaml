title: Want It? Want It? Got It!
family: stud
aliases: [selection-rejection]
about: >
  Two cards down and one up, then four more up, with a bet after each. You may refuse a card, and the next player
  without one must take it.
players: 2-7
readings:
  - After refusing, you wait for the deal to come round again. The last player without a card cannot refuse.
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet
  - offer: forced
  - bet
  - repeat: {times: 3, steps: [offer: forced, bet: big]}
  - showdown
