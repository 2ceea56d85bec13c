title: Mexican Sweat
family: no peek
aliases: [no-peek]
about: >
  Seven cards each, and nobody looks. You turn yours until you beat every board, then open the betting.
  Run out of cards without the lead and you are out. Nothing is wild.
players: 2-7
rules: {check_ends_round: never}
locked: {split: high}
readings:
  - The first player leads with the first card (card_to_beat).
  - No betting follows a player who runs out of cards (bet_after_bust).
options:
  kill_card: {default: no, about: "A card is turned from the deck, and its rank kills the hand of anyone who turns one."}
  card_to_beat: {default: no, about: A card is turned from the deck for the first player to beat.}
steps:
  - ante
  - deal: {down: 7}
  - {table_card: {then: kill, called: the kill card}, if: kill_card}
  - {table_card: beat, if: card_to_beat}
  - no_peek
