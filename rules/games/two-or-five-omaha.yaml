title: Two-or-Five Omaha
aliases: [2-or-5-omaha]
extends: omaha
about: Omaha with five hole cards. A hand is two of them with three from the board, or all five alone.
players: 2-9
hands: {from_hole: [2, 5]}
changes:
  - {replace: deal, steps: [deal: {down: 5}]}
