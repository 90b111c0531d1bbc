package online

import (
	"lcr/game/scene"
	"lcr/internal/network/client"
)

// NewRoom lets tests hand a room its connection.
func NewRoom(s *scene.Stage, entry Entry, connection client.Client) *Room {
	return newRoom(s, entry, connection)
}
