title: Deuces, Jacks and the Man with the Axe
aliases: [deuces-jacks-and-the-man-with-the-axe, man-with-the-axe]
extends: seven-card-stud
about: Seven-card stud with twos, jacks and the king of diamonds wild. Exactly two natural sevens beat everything, and more lose to everything.
players: 2-7
rules: {wild: [2, J, Kd]}
hands: {beats_all: 77, more_lose: yes}
