title: One Man's Trash
family: shared cards
aliases: [one-man's-trash]
about: >
  Two hole cards and a bet, then five shared and a bet. Each player in turn throws out two shared cards, which are replaced, and
  there is a bet.
players: 2-11
steps:
  - ante
  - deal: {down: 2}
  - bet
  - board: 5
  - bet
  - repeat: {until: once_round, steps: [replace_shared: 2, bet: big]}
  - showdown
