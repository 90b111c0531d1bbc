package scene

import "lcr/internal/table"

// NextSetup is the game that Play again would start. It changes nothing, so it can be asked at every frame.
func (s *Stage) NextSetup(setup table.Setup) table.Setup { return setup.Next() }
