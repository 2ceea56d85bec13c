title: Baseball with Rainouts
extends: baseball
about: >
  Seven-card stud with threes and nines wild, in which an up four may buy an up card for the top bet. A pair of sevens on one board
  rains the game out, and the pot stays for a new deal.
readings:
  - An up three costs nothing, though many tables make it match the pot (three_price).
  - Everyone who was dealt in plays the new deal, and antes again.
options:
  four_price: {default: top_bet, values: price, about: What the card for a four costs. The player may pass it up and stay in.}
  extra_card: {default: up, values: [down, up], about: How the card for a four is dealt.}
add:
  when_turned:
    - {card: 7, matching: 2, then: redeal}
