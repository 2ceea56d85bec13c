"""Values that every other package shares: cards, money, entries, postings, refusals, words and files."""
