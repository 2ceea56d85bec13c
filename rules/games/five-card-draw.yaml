title: Five-Card Draw
family: draw
aliases: [draw]
about: Five cards each, a bet, a draw, another bet, and the best hand wins.
players: 3-7
options:
  draws: {default: 1, values: 1-3, about: "How many draws, each with a bet after it. Double draw is 2."}
steps:
  - ante
  - deal: {down: 5}
  - bet
  - repeat: {times: $draws, steps: [draw, bet: big]}
  - showdown
