title: the Last Card Down
about: Each player's last card is dealt face down.
said:
  - "[the] (last|final) (card|one) [is|comes|goes] [dealt] [face] down [and dirty]"
  - "[the] river [card] [is|comes] [dealt] [face] down | down and dirty | down the river"
  - {words: "[the] (fifth|5th) (card|street) [is|comes|goes] [dealt] [face] down", needs: five cards each}
  - {words: "[the] (sixth|6th) (card|street) [is|comes|goes] [dealt] [face] down", needs: six cards each}
  - {words: "[the] (seventh|7th) (card|street) [is|comes|goes] [dealt] [face] down", needs: seven cards each}
needs: [a last card that is dealt by itself]
not_with: [last-card-up]
or_set: {last_card_down: yes}
changes:
  - {alter: deal, keys: {down: 1, up: 0}}
