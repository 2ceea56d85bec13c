title: Joker's Wild
aliases: [mistigris, joker's-wild]
extends: jacks-or-better
about: Jacks or Better with a joker as the 53rd card. The joker is fully wild.
rules: {jokers: 1, joker: wild}
