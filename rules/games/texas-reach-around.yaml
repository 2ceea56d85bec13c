title: Texas Reach Around
family: shared cards
about: >
  Two hole cards, two shared, a third card of your own and two more shared, with a bet after each. The third comes down, or up for
  the top bet. Your lowest hole rank is wild for you.
players: 2-15
rules: {wild: low_hole}
steps:
  - ante
  - deal: {down: 2}
  - bet
  - repeat: {times: 2, steps: [board, bet]}
  - up_or_down: {up_costs: $top_bet}
  - bet: {opener: left, size: big}
  - repeat: {times: 2, steps: [board, bet: {opener: left, size: big}]}
  - showdown
