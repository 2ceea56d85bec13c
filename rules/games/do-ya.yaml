title: Do Ya
family: stud
about: Five-card stud in which you may refuse a card as it is dealt, and get another, three times in a hand. Your hole card's rank is wild for you.
players: 2-7
rules: {wild: low_hole}
readings:
  - Any card may be refused, though some tables allow it only for the hole card (refuse_up_cards).
options:
  refuse_up_cards: {default: yes, about: "Up cards may be refused. With no, only the hole card may."}
steps:
  - ante
  - offer: {face: down, each_hand: 3}
  - {repeat: {times: 2, steps: [offer: {each_hand: 3}, bet]}, if: refuse_up_cards}
  - {repeat: {times: 2, steps: [offer: {each_hand: 3}, bet: big]}, if: refuse_up_cards}
  - {repeat: {times: 2, steps: [deal: {up: 1}, bet]}, unless: refuse_up_cards}
  - {repeat: {times: 2, steps: [deal: {up: 1}, bet: big]}, unless: refuse_up_cards}
  - showdown
