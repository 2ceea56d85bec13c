title: Auction
family: stud
about: >
  Two cards down. Four times, a card is turned for each player, all bid in secret, and the cards go out in order of bid.
  The last card comes down, and there is a bet after each.
players: 2-7
locked: {table_stakes: no}
readings:
  - The highest card goes to the highest bid, with no choosing (bidders_pick).
  - Every bid goes into the pot.
options:
  bidders_pick: {default: no, about: "Players pick their cards, from the highest bid down."}
steps:
  - ante
  - deal: {down: 2}
  - repeat: {times: 2, steps: [&sale {auction: {least: $min_bet, most: $max_bet, pick: $bidders_pick}}, bet]}
  - repeat: {times: 2, steps: [*sale, bet: big]}
  - deal: {down: 1}
  - bet: big
  - showdown
