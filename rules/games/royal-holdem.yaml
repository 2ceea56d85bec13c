title: Royal Hold'em
extends: holdem
about: Hold'em with a deck of twenty cards, the tens to the aces.
players: 2-6
stripped: 2-9
