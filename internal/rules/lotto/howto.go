package lotto

import "lcr/internal/rules"

func howTo() []rules.Tip {
	return append(rules.TipsUnder(under(RaceRule), raceTips()), rules.TipsUnder(under(FamilyRule), familyTips())...)
}

func familyTips() []rules.Tip {
	return []rules.Tip{
		{Title: "Your card", Text: "It has 15 pieces in three lines. At a party it stays yours, so it can be printed."},
		{Title: "The calls", Text: "Each piece is called once, and counts on every card that has it."},
		{Title: "No hurry", Text: "Stamp your card for the fun of it. A piece that you miss still counts."},
		{Title: "The first line", Text: "The first full line is celebrated. If the goal is one line, it wins."},
		{Title: "Points", Text: "1 for each box, 5 for each full line, and 30 for the full card."},
		{Title: "Winning", Text: "The first full card wins. Those who get there on the same call share the win."},
	}
}

func raceTips() []rules.Tip {
	return []rules.Tip{
		{Title: "Your card", Text: "It has 15 pieces in three lines. " +
			"Change it as often as you like before you enter a game."},
		{Title: "Claiming", Text: "When the piece is on your card, press it twice, quickly."},
		{Title: "First come, first served", Text: "Only the fastest gets the piece, but it can be called again."},
		{Title: "A wrong claim", Text: "Claim a piece that is not on your card, and you lose the last one you won."},
		{Title: "Points", Text: "1 for each box, 5 for each full line, and 30 for the full card."},
		{Title: "Winning", Text: "Fill your card first, or be the last one left in the game."},
	}
}
