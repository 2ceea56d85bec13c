title: Flip Seven
family: stud
aliases: [flip, new-guinea-stud, seven-card-flip]
extends: seven-card-stud
about: Seven-card stud that starts with four cards face down. Everyone picks two and turns them up at the same time.
steps:
  - ante
  - deal: {down: 4}
  - turn: 2
  - bet: {bring_in: $bring_in}
  - deal: {up: 1}
  - bet
  - deal: {up: 1}
  - bet: big
  - deal: {down: 1, or_shared: yes}
  - bet: big
  - showdown
