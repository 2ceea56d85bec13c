title: Tahoe
aliases: [super-nine, three-card-omaha]
extends: super-holdem
about: Hold'em with three hole cards, which you keep to the end. At most two of them play.
hands: {from_hole: 0-2}
