package party

import "lcr/internal/rules"

// SetGrid gives a person another family grid, which is not on paper yet.
func (p Party) SetGrid(id ID, grid rules.Grid) Party {
	return p.changeEverywhere(id, func(person *Person) { person.Grid, person.Printed = grid, false })
}

// SetPrinted notes that a person's family grid is on paper, if they have one.
func (p Party) SetPrinted(id ID) Party {
	return p.changeEverywhere(id, func(person *Person) { person.Printed = person.Grid != rules.Grid{} })
}

// changeEverywhere also changes what is remembered of a person, which is all that stays if their chair becomes somebody new's.
func (p Party) changeEverywhere(id ID, alter func(person *Person)) Party {
	p = p.change(id, alter)
	if i := find(p.Remembered, id); i >= 0 {
		alter(&p.Remembered[i])
	}
	return p
}
