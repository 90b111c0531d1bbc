package online

// NewRoom lets tests hand a room its connection.
var NewRoom = newRoom
