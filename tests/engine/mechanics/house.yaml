# A small game for each part that no shipped game uses.
own_games:
  only-paired: {wilds: [{card: 4, at_least: 2}], steps: &five [ante, deal: 5, showdown]}
  only-up: {wilds: [{card: 4, where: up}], steps: &stud [ante, deal: {down: 2, up: 1}, bet, deal: {up: 2}, bet, showdown]}
  only-down: {wilds: [{card: 4, where: hole}], steps: *stud}
  royal-couple: {wilds: [{card: 2, holding: [K, Q]}], steps: *five}
  no-nines: {wilds: [{card: 7, without: 9}], steps: *five}
  high-hole: {wilds: [{which: highest, among: hole}], steps: *stud}
  first-up: {wilds: [{which: first, among: up}], steps: *stud}
  split-pair: {wilds: [{which: split_pair}], steps: *stud}
  any-rank: {wilds: [{which: any_rank}], steps: *five}
  any-card: {wilds: [{which: any_card}], steps: *five}
  connectors: {wilds: [{which: suited_connectors, among: hole}], steps: [ante, deal: 2, board: 3, showdown]}
  low-board: {wilds: [{which: lowest, among: shared}], steps: [ante, deal: 2, board: 3, showdown]}
  pair-makes-wild: {when_turned: [{matching: 2, then: wild}], steps: *stud}
  before-the-queen: {when_turned: [{card: Q, then: precede}], steps: *stud}
  ace-names: {when_turned: [{card: A, then: name_wild}], steps: *stud}
  king-cancels: {rules: {wild: 4}, when_turned: [{card: K, then: cancel}], steps: *stud}
  all-get-one: {players: 2-6, when_turned: [{card: 4, gets: 1, everyone: yes}], steps: *stud}
  dealer-names: {steps: [ante, name_wild, deal: 5, showdown]}
  each-names: {steps: [ante, deal: 5, name_wild: each, bet, showdown]}
  dead-twos: {hands: {dead: 2}, steps: *five}
  corner: {hands: {around_the_corner: yes}, steps: *five}
  up-against-down: {shares: [{called: up, uses: up}, {called: down, uses: hole}], steps: *stud}
  black-lady: {shares: [{way: high}, {way: high_card, only: Qs}], steps: *five}
  early-word: {rules: {split: high_low, both_ways: no}, steps: [ante, deal: 5, declare: {at_once: no}, bet, showdown]}
  rotating: {steps: [ante, deal: 5, bet: {opener: rotating}, bet: {opener: rotating}, bet: {opener: last_bettor}, showdown]}
  red-river: {steps: [ante, deal: 2, board: 3, branch: {when: last_card, card: red, steps: [board], otherwise: [redeal]}, showdown]}
  bet-if-drawn: {steps: [ante, deal: 5, draw, branch: {when: nobody_drew, otherwise: [bet]}, showdown]}
  roll-them-all: {steps: [ante, deal: 3, repeat: {until: all_up, steps: [turn, bet]}, showdown]}
  extra-draw: {players: 2-6, steps: [ante, deal: 5, draw: {more: 1}, showdown]}
  pay-to-hit: {steps: [ante, deal: 4, hit: {face: down, costs: 0.10, passes: 1}, hit: {passes: 1}, showdown]}
  pay-for-down: {steps: [ante, deal: 4, up_or_down: {down_costs: 2 x $ante}, showdown]}
  keep-three: {players: 2-8, steps: [ante, deal: {down: 2, up: 4}, keep: 3, showdown]}
  killed-board: {steps: [ante, deal: 5, board: 2, table_card: discard, showdown]}
  nines-or-low: {rules: {split: high_low, low_qualifier: 8}, steps: [ante, deal: 5, showdown: {needs: 99}]}
  open-draw: {steps: [ante, deal: 5, draw: {face: up}, showdown]}
  kill-left: {when_turned: [{card: K, then: kill, whose: left}], steps: *stud}
  old-maid: {hands: {loses: Qs}, steps: *five}
  five-for-low: {rules: {split: high_low}, hands: {dead: 2}, shares: [{way: high}, {way: low, least_cards: 5}], steps: *five}
  mediocre: {shares: [{place: middle}], steps: *five}
  no-ties: {rules: {split: high_low}, shares: [{way: high}, {way: low, tie_voids: yes}], steps: [ante, deal: 6, showdown]}
  which-spade:
    shares: [{way: high}, {way: high_card}, {way: low_card}]
    steps: [ante, deal: 4, board, branch: {when: last_card, card: red, steps: [play_for: [high, high_card]],
      otherwise: [play_for: [high, low_card]]}, showdown]
  until-a-bet: {steps: [ante, deal: 2, repeat: {until: someone_bets, steps: [draw, bet]}, showdown]}
  heads-up-extra: {steps: [ante, deal: 4, bet, branch: {when: players, players: 2, steps: [deal: 1]}, showdown]}
  dummy-follows: {when_turned: [{card: Q, then: follow}], steps: [ante, dummy: {up: 1, down: 4}, deal: {down: 4, up: 1}, showdown]}
  last-one-out: {payout: {empty_hand_wins: yes}, steps: [ante, deal: 2, table_card: {then: discard, cards: 2}, bet, showdown]}
  losers-feed-it: {locked: {table_stakes: no}, payout: {legs: 2, losers_pay: pot}, steps: [ante, deal: 2, leg, deal: 1, leg]}
