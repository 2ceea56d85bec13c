"""Each hand's share of the pot, over all the ways that the cards could come.

An `OddsQuestion` says what is known and what is still to come, and `reckon` answers it. NumPy is loaded only then.
"""
