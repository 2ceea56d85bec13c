"""Results kept elsewhere: PokerNow ledgers and hosts' spreadsheets, from cells to stored nights."""
