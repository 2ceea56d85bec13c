title: Baseball
extends: seven-card-stud
players: 2-7
about: Seven-card stud with threes and nines wild. A four dealt face up brings its owner one more card.
rules: {wild: [3, 9]}
locked: {table_stakes: no}
readings:
  - The card for a four is free and comes face down (four_price, extra_card).
  - An up three costs nothing, though many tables make it match the pot (three_price).
options:
  four_price: {default: 0, values: price, about: What the card for a four costs. The player may pass it up and stay in.}
  extra_card: {default: down, values: [down, up], about: How the card for a four is dealt.}
  three_price: {default: 0, values: price, about: "What an up three must pay to stay in: an amount, or pot."}
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
when_turned:
  - {card: 3, costs: $three_price, cap: $match_cap, if: three_price}
  - {card: 4, costs: $four_price, otherwise: pass, gets: 1, face: $extra_card}
