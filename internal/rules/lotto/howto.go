package lotto

import "lcr/internal/rules"

func howTo() []rules.Tip {
	return []rules.Tip{
		{Title: "Your grid", Text: "It has 15 pieces in three lines. " +
			"Change it as often as you like before you enter a game."},
		{Title: "Claiming", Text: "When the piece is on your grid, press it twice, quickly."},
		{Title: "First come, first served", Text: "Only the fastest gets the piece, but it can be called again."},
		{Title: "A wrong claim", Text: "Claim a piece that is not on your grid, and you lose the last one you won."},
		{Title: "Points", Text: "1 for each box, 5 for each full line, and 30 for the full grid."},
		{Title: "Winning", Text: "Fill your grid first, or be the last one left in the game."},
	}
}
