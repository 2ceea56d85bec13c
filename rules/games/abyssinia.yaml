title: Abyssinia
family: stud
with: declare
about: >
  Five times, two cards are displayed, each buys one of them or the top of the deck, and there is a bet. A card is priced by
  its rank, and held face down. High and low split, with a declare.
players: 2-8
locked: {table_stakes: no}
readings:
  - A card that is bought is replaced, and any left at the end of a round are thrown away.
  - The top of the deck is turned to see its price.
steps:
  - ante
  - repeat:
      times: 2
      steps:
        - &buy
          display: {cards: 2, fresh: yes, face: down, ranks: [2-5, 6-K, A], prices: [$top_bet, 2 x $ante, 2 x $top_bet]}
        - bet
  - repeat: {times: 3, steps: [*buy, bet: big]}
  - showdown
