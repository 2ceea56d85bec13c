title: Trees
family: draw
about: Five-card draw with no draw. Any two players swap unseen cards instead, as often as they like.
players: 3-10
options:
  trade_seconds: {default: none, values: count or none, about: How long trading lasts after the betting ends.}
steps:
  - ante
  - deal: {down: 5}
  - bet
  - trade: {seconds: $trade_seconds}
  - bet: big
  - showdown
