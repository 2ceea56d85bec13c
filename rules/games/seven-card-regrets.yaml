title: Seven-Card Regrets
family: no peek
about: Seven cards each, and nobody looks. All turn one at a time, with bets between. You must throw away two, and decide as each is turned.
players: 2-7
steps:
  - ante
  - deal: {down: 7}
  - repeat: {times: 3, steps: [&card {offer: {from_hole: yes, each_hand: 2, must_refuse: yes}}, bet]}
  - repeat: {times: 3, steps: [*card, bet: big]}
  - *card
  - showdown
