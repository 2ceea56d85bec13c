title: Roll Your Own
aliases: [roll-em, rolled]
about: Cards that would come face up are dealt face down, and each player chooses which to turn.
needs: [cards dealt face up]
rolled: yes
