package flying

import "lcr/internal/rules"

func howTo() []rules.Tip {
	return []rules.Tip{
		{Title: "Roll and fly", Text: "Roll the die, and your plane flies that many squares."},
		{Title: "Winning", Text: "The first to reach or pass square 100 wins."},
		{Title: Wheel.Title(), Text: "Choose a rival, and swap squares with them or bomb them back 6."},
		{Title: Mine.Title(), Text: "You are thrown back 6 squares."},
		{Title: Pause.Title(), Text: "You miss your next turn, even if you are moved meanwhile."},
		{Title: Tunnel.Title(), Text: "You jump forward 6 squares."},
		{Title: "Capturing", Text: "Land on rivals and they go back to square 1. The square itself then does nothing."},
		{Title: "No chains", Text: "A plane that an effect has moved sets off no square and captures nobody."},
	}
}
