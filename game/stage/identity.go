package stage

// Identity is who the player is online, in any game. Both fields are as they were typed.
type Identity struct {
	Name string
	// Address is that of the host to join.
	Address string
}
