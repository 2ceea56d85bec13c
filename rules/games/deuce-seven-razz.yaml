title: Deuce-to-Seven Razz
family: stud
aliases: [2-7-razz]
extends: razz
about: Razz in which the ace is high, and straights and flushes count against you. The best hand is 7-5-4-3-2.
rules: {low: deuce_to_seven}
