"""The live table: a session served to a TV, to each player's phone and to the dealer.

Python decides what each screen shows and which buttons it has. The scripts in `static/` draw that, and send lines.
"""
