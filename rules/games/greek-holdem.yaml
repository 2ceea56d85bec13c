title: Greek Hold'em
family: shared cards
extends: holdem
about: Hold'em in which you must play both of your hole cards, with exactly three from the board.
hands: {from_hole: 2}
