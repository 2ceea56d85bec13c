title: Pistol Pete
family: stud
aliases: [five-bets, hole-card-stud, johns-poker]
extends: five-card-stud
about: Five-card stud with one more bet, made on the hole card before any card is up.
locked: {bring_in: none}
readings:
  - The player on the dealer's left opens the first round, since no card shows.
changes:
  - {replace: deal, which: first, steps: [deal: {down: 1}, bet, deal: {up: 1}]}
