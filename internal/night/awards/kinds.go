package awards

import "lcr/internal/text/lang"

// kind is an award. Its title claims no record, as it may go to somebody whom another has outdone.
type kind struct {
	deed Deed
	// least is the count from which it is worth a mention, and flair how good a story it makes.
	least, flair int
	symbol       int
	// fact takes the count.
	title, fact lang.Text
}

// Crown is the number of the Lotto symbol for a champion, and star for somebody who is one of a kind.
const Crown, star = 76, 12

// kinds has, with those of any game, enough for each game to serve a full table by itself.
func kinds() []kind {
	return []kind{
		{won, 1, 8, 88, "Game winner", "Won %d games"},
		{second, 1, 7, 11, "So close!", "Came second %d times"},
		{third, 1, 5, 22, "Bronze star", "Came third %d times"},
		{rolled, 1, 3, 80, "Busy paws", "Rolled %d times"},
		{opened, 1, 3, 16, "Ice breaker", "Rolled first in %d games"},
		{played, 1, 1, 81, "Good sport", "Played %d games"},

		{cameBack, 1, 10, 7, "Comeback star", "Back from no chips %d times"},
		{gave, 1, 8, 5, "Kind neighbour", "Gave away %d chips"},
		{gaveLeft, 1, 4, 25, "Left-hand pal", "Gave %d chips to the left"},
		{gaveRight, 1, 4, 20, "Right-hand pal", "Gave %d chips to the right"},
		{fedPot, 1, 6, 87, "Pot filler", "Put %d chips in the pot"},
		{openedPot, 1, 5, 28, "Seed sower", "Started the pot %d times"},
		{got, 1, 7, 37, "Chip magnet", "Was given %d chips"},
		{dots, 1, 6, 23, "On the dot", "Rolled %d dots"},
		{keptAll, 2, 6, 49, "Safe paws", "Kept every chip on %d rolls"},
		{keptLast, 1, 8, 58, "Nerves of steel", "Saved a last chip %d times"},
		{held, 4, 6, 90, "Tall stack", "Held %d chips at once"},
		{threeDice, 1, 3, 36, "Full paw", "Rolled three dice %d times"},
		{pairs, 1, 5, 31, "Perfect pair", "Rolled %d pairs"},
		{triples, 1, 7, 73, "Hat trick", "Rolled three alike %d times"},
		{fullSets, 1, 9, 17, "The full set", "Rolled L, C and R at once %d times"},
		{wilds, 1, 6, 41, "Wild one", "Rolled a W %d times"},
		{jackpots, 1, 12, 4, "Treasure hunter", "Hit the jackpot %d times"},

		{ones, 1, 3, 46, "Step by step", "Rolled %d ones"},
		{twos, 1, 3, 82, "Two-step", "Rolled %d twos"},
		{threes, 1, 3, 3, "Three cheers", "Rolled %d threes"},
		{fours, 1, 3, 2, "Four seasons", "Rolled %d fours"},
		{fives, 1, 4, 10, "High five", "Rolled %d fives"},
		{sixes, 1, 8, 53, "Super six", "Rolled %d sixes"},
		{flew, 2, 5, 52, "Frequent flyer", "Flew %d squares"},
		{reached, 2, 4, 56, "High flyer", "Reached square %d"},
		{caught, 1, 9, 57, "Flying ace", "Caught %d planes"},
		{tunnels, 1, 8, 69, "Time traveller", "Took a time tunnel %d times"},
		{mines, 1, 7, 75, "Unstoppable", "Braved %d mines"},
		{pauses, 1, 5, 62, "Tea time", "Stopped for %d rests"},
		{wheels, 1, 7, 8, "Lucky spinner", "Found %d lucky wheels"},
		{clearSky, 1, 3, 13, "Clear skies", "Landed on %d plain squares"},
		{crewmates, 1, 2, 85, "Team spirit", "Flew with %d crewmates"},

		{marked, 1, 6, 74, "Number spotter", "Marked %d numbers"},
		{firstMark, 1, 6, 42, "Early bird", "First to mark in %d games"},
		{streak, 2, 8, 14, "Hot streak", "Marked %d calls in a row"},
		{firstLine, 1, 11, 83, "Quickest line", "Had the first line %d times"},
		{evens, 1, 4, 51, "Even keel", "Marked %d even numbers"},
		{odds, 1, 4, 9, "Beat the odds", "Marked %d odd numbers"},
		{lows, 1, 4, 44, "Small wonders", "Marked %d numbers up to 30"},
		{middles, 1, 4, 1, "Golden middle", "Marked %d numbers from 31 to 60"},
		{highs, 1, 4, 48, "Think big", "Marked %d numbers over 60"},
		{rounds, 1, 5, 84, "Nice and round", "Marked %d round numbers"},
		{twins, 1, 6, 43, "Twin spotter", "Marked %d doubles (11, 22, 33…)"},
		{sevens, 1, 6, 27, "Lucky seven", "Marked %d numbers with a 7"},
		{singles, 1, 4, 45, "Little gems", "Marked %d numbers under 10"},
		{twenties, 1, 4, 50, "Roaring twenties", "Marked %d numbers from 20 to 29"},
		{fifties, 1, 4, 54, "Nifty fifties", "Marked %d numbers from 50 to 59"},
		{sixties, 1, 4, 72, "Swinging sixties", "Marked %d numbers from 60 to 69"},
		{eighties, 1, 4, 71, "Great eighties", "Marked %d numbers from 80 to 89"},
		{byThree, 1, 4, 34, "Three times table", "Marked %d multiples of 3"},
		{highest, 2, 3, 68, "Up the ladder", "Highest number marked: %d"},
		{summed, 2, 3, 6, "It all adds up", "Marked numbers that add up to %d"},
		{cards, 1, 1, 86, "Lotto fan", "Played %d Lotto cards"},
	}
}
