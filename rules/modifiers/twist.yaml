title: a Twist
aliases: [substitution, replace, exchange]
about: Before the showdown, each may pay the top bet to exchange one card, up or down, and there is one more bet.
needs: [a showdown, betting, hands that are not divided]
options:
  twist_price: {default: top_bet, values: price, about: What the exchange costs.}
changes:
  - {before: showdown, steps: [draw: {max_draw: 1, ace_draws_four: no, up_cards: yes, costs: $twist_price}, bet: big]}
said:
  - "[a|one] (twist|substitution|buy|replacement) (at|on) the end [for <twist_price:price>]"
  - "[a|one] twist for <twist_price:price> | [a] <twist_price:amount> twist [at the end]"
