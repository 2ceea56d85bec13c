title: Ace-to-Five Triple Draw
family: draw
aliases: [a-5-triple-draw]
extends: deuce-seven-triple-draw
about: Five cards and three draws, for low. The ace is low, straights and flushes do not count, and 5-4-3-2-A is best.
rules: {low: ace_to_five}
