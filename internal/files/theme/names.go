package theme

import (
	"strconv"

	"lcr/internal/text/lang"
)

// Name is what a piece from 1 to 90 is called aloud. A folder's pictures have no names, and go by their numbers.
func (t *Theme) Name(n int, l lang.Language) string {
	if !t.symbols || n < 1 || n > Pieces {
		return strconv.Itoa(n)
	}
	return l.Say(symbolNames()[n-1])
}

// NumberAndName is Name for those whose paper may have only numbers.
func (t *Theme) NumberAndName(n int, l lang.Language) string {
	if !t.symbols {
		return t.Name(n, l)
	}
	return strconv.Itoa(n) + ", " + t.Name(n, l)
}

// symbolNames are in the order of art.SymbolBall.
func symbolNames() [Pieces]lang.Text {
	return [...]lang.Text{
		"The ring", "The square", "The triangle", "The diamond", "The heart",
		"The cross", "The arrow", "The spiral", "The zigzag",
		"The sun", "The moon", "The star", "The cloud", "The lightning",
		"The raindrop", "The snowflake", "The rainbow", "The planet", "The snowman",
		"The flower", "The fir tree", "The leaf", "The toadstool", "The cactus",
		"The tulip", "The tree", "The clover", "The seedling", "The fence",
		"The apple", "The cherries", "The pear", "The melon", "The carrot",
		"The ice cream", "The grapes", "The sweet", "The cake", "The cheese",
		"The fish", "The cat", "The rabbit", "The butterfly", "The duck",
		"The snail", "The tortoise", "The spider", "The elephant", "The paw",
		"The car", "The boat", "The aeroplane", "The rocket", "The bicycle",
		"The train", "The hot-air balloon", "The helicopter", "The anchor", "The traffic lights",
		"The house", "The key", "The mug", "The chair", "The lamp",
		"The clock", "The bed", "The fork and spoon", "The ladder", "The hourglass",
		"The shirt", "The trousers", "The boot", "The top hat", "The glasses",
		"The umbrella", "The crown", "The scissors", "The hammer", "The padlock",
		"The die", "The smile", "The music notes", "The bell", "The balloon",
		"The flag", "The teddy", "The present", "The trophy", "The ghost", "The castle",
	}
}
