title: Henway
family: pass and roll
about: >
  Ten cards each, set as two stacks of five in a fixed order. Roll one from each stack four times, with a bet before the
  first and after each. The best high and the best low split, and either stack can win either.
players: 2-5
rules: {split: high_low}
steps:
  - ante
  - deal: {down: 10}
  - divide: {sizes: [5, 5], stacked: yes}
  - bet: {opener: left}
  - repeat: {times: 2, steps: [turn: 2, bet: {opener: left}]}
  - repeat: {times: 2, steps: [turn: 2, bet: {opener: left, size: big}]}
  - showdown
