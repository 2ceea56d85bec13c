title: Spit in the Ocean
family: shared cards
about: Draw poker with four cards each. One shared card is everyone's fifth, and its rank is wild.
players: 2-10
readings:
  - Every card of the shared card's rank is wild (spit_wild).
options:
  spit_wild: {default: rank, values: [rank, card, no], about: "What is wild: the shared card's rank, that card alone, or nothing."}
  with_draw: {default: yes, about: A draw and a second bet follow the first.}
steps:
  - ante
  - deal: {down: 4}
  - board: {wild: $spit_wild}
  - bet
  - {draw: {ace_draws_four: no}, if: with_draw}
  - {bet: big, if: with_draw}
  - showdown
