title: Buy a Card
extends: seven-card-stud
players: 2-7
about: Seven-card stud with aces wild. During any betting round you may buy another hole card for what is in the pot.
readings:
  - Seven-card stud is the game underneath.
rules: {wild: A}
locked: {table_stakes: no}
for_sale: {costs: pot}
