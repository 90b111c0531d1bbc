package lcr

import "lcr/internal/rules"

func howTo() []rules.Tip {
	return []rules.Tip{
		{Title: "Roll for your chips", Text: "On your turn, roll one die for each chip you hold, three at most."},
		{Title: "L and R", Text: "One chip goes to the player on your left, who plays next, or on your right."},
		{Title: "C: center", Text: "One chip goes to the pot, which the winner collects."},
		{Title: "A dot is safe", Text: "For each dot that you roll, you keep a chip."},
		{Title: "No chips? Pass", Text: "A neighbour may still send you one. " +
			"Two passes in a row put you out in Knockout and Last seat."},
		{Title: "Winning", Text: "The last player with chips wins the pot. " +
			"With Dots to win, they must first roll only dots."},
		{Title: "Last seat", Text: "A sole holder rolls on until the rest are out. Paying the very last chip wins at once."},
		{Title: "W, in Wild only", Text: "Take a chip from a rival of your choice. Three W take the whole pot."},
	}
}
