title: Twin Beds Wild
family: shared cards
about: >
  Four cards each, and two shared rows of five, turned one from each row at a time. You play one row. The last card
  of each row makes its rank wild.
players: 2-10
readings:
  - Both ranks are wild in every hand, whichever row it plays (last_wild).
options:
  last_wild: {default: rank, values: [no, card, rank], about: "The last card of a board is wild, or all of its rank are."}
shares:
  - {way: high, boards: [top row, bottom row]}
  - {way: low, boards: [top row, bottom row]}
steps:
  - ante
  - deal: {down: 4}
  - bet
  - repeat: {times: 2, steps: [board: {groups: [top row, bottom row]}, bet]}
  - repeat: {times: 2, steps: [board: {groups: [top row, bottom row]}, bet: big]}
  - board: {groups: [top row, bottom row], wild: $last_wild}
  - bet: big
  - showdown
