title: Grocery Store Dots
family: stud
about: >
  Two cards down and one up. Four times, each buys one of three displayed cards for one, two or three antes, or takes the top
  of the deck free. The high hand splits with the most dots, the suit symbols down the middle of all seven cards.
players: 2-7
locked: {split: high, table_stakes: no}
readings:
  - An ace, five, seven or nine has one dot. A two, eight or ten has two, and a three has three.
shares:
  - {way: high}
  - {way: high, called: dots, points: {dots: yes}}
steps:
  - ante
  - deal: {down: 2, up: 1}
  - bet
  - &buy {display: {cards: 3, prices: [$ante, 2 x $ante, 3 x $ante], deck_face: up}}
  - bet
  - repeat: {times: 3, steps: [*buy, bet: big]}
  - showdown
