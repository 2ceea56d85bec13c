title: Night Baseball
aliases: [midnight-baseball, no-peek-baseball]
extends: mexican-sweat
about: >
  Baseball in the dark: seven unseen cards each, turned until you beat every board. Threes and nines are wild,
  and a four lets you buy another card.
rules: {wild: [3, 9]}
locked: {table_stakes: no}
readings:
  - The card for a four is bought, and comes face down (four_price, extra_card).
  - A three costs nothing, though many tables make it match the pot (three_price).
  - No betting follows a player who runs out of cards (bet_after_bust).
options:
  four_price: {default: 0.05, values: price, about: What the card for a four costs. The player may pass it up and stay in.}
  extra_card: {default: down, values: [down, up], about: How the card for a four is dealt.}
  three_price: {default: 0, values: price, about: "What an up three must pay to stay in: an amount, or pot."}
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
when_turned:
  - {card: 3, costs: $three_price, cap: $match_cap, if: three_price}
  - {card: 4, costs: $four_price, otherwise: pass, gets: 1, face: $extra_card}
