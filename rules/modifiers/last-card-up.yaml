title: the Last Card Up
about: Each player's last card is dealt face up.
said:
  - "[the] (last|final) (card|one) [is|comes|goes] [dealt] [face] up"
  - "[the] river [card] [is|comes] [dealt] [face] up"
  - {words: "[the] (fifth|5th) (card|street) [is|comes|goes] [dealt] [face] up", needs: five cards each}
  - {words: "[the] (sixth|6th) (card|street) [is|comes|goes] [dealt] [face] up", needs: six cards each}
  - {words: "[the] (seventh|7th) (card|street) [is|comes|goes] [dealt] [face] up", needs: seven cards each}
needs: [a last card that is dealt by itself]
not_with: [last-card-down]
or_set: {last_card_down: no}
changes:
  - {alter: deal, keys: {up: 1, down: 0}}
