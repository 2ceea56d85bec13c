title: a New Deal on <card>
about: Showing <card> ends the deal, and the pot stays for a new one.
taken_as: Only a card that is face up ends the deal, and the pot stays.
parameters:
  card: {kind: cards, default: Qs, about: What ends the deal}
example: queen of spades redeals
said:
  - "<card> [[face] up|showing] [,] (and|means) (the hand is (dealt again|redealt)|we (start over|redeal))"
  - "<card> [[dealt|turned] [face] up|showing|on [the|your] board] [,] [is|means|forces|and it 's|and we] [a] (redeal(s)|re deal(s)|new deal|misdeal|do over)"
  - "<card> [[dealt|turned] [face] up|showing|on [the|your] board] [,] [and] [we] (deal(s) (again|over)|start(s) [it|the hand|the game] over|restart(s) [the (hand|game)])"
  - "<card> [[dealt|turned] [face] up|showing|on [the|your] board] ((kill(s)|end(s)|cancel(s)) the (deal|game)|(redeal(s)|re deal(s)) the hand)"
  - "[a] (redeal|re deal|new deal|deal again|start over) (on|for|if) <card> [comes up|shows|is up|up]"
  - "[a] (rainout(s)|rain out(s)) (on|for|with) <card> | <card> [[face] up|showing] (rains (it|the game|us) out|is a (rainout|rain out))"
  - "[a] (rainout(s)|rain out(s))"
needs: [up cards]
locked: {table_stakes: no}
when_turned:
  - {card: <card>, then: redeal}
