title: Weeping Willow
family: pass and roll
aliases: [willow]
about: There is no ante. Players pay to swap unseen cards, then keep five and roll them one at a time.
players: 3-10
rules: {ante: 0}
readings:
  - Both players pay for a trade (trade_payer).
options:
  cards: {default: 5, values: 5-7, about: Cards dealt to each player.}
  trade_fee: {default: 0.05, values: money, about: What a trade puts in the pot from each who pays.}
  trade_payer: {default: both, values: [both, first], about: "Who pays and uses up a trade: both, or the one named first."}
  max_trades: {default: 6, values: count or none, about: The trades that each player has.}
steps:
  - ante
  - deal: {down: $cards}
  - trade: {fee: $trade_fee, payer: $trade_payer, most: $max_trades}
  - keep: 5
  - repeat: {times: 2, steps: [turn, bet]}
  - repeat: {times: 2, steps: [turn, bet: big]}
  - showdown
