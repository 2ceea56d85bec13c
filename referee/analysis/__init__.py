"""Questions about cards and rules that need no session: who wins, and what a game costs."""
