title: Football
family: stud
extends: seven-card-stud
about: >
  Seven-card stud with fours and sixes wild. An up four must match the pot or fold. An up two may buy another up card
  for the top bet.
players: 2-7
rules: {wild: [4, 6]}
locked: {table_stakes: no}
readings:
  - The card for a two comes face up, and can set off another price (extra_card).
  - Where there is no top bet, that card costs the least bet.
options:
  extra_card: {default: up, values: [down, up], about: How the card for a two is dealt.}
  match_cap: {default: none, values: money or none, about: The most that matching the pot costs.}
when_turned:
  - {card: 4, costs: pot, cap: $match_cap}
  - {card: 2, costs: $top_bet, otherwise: pass, gets: 1, face: $extra_card}
