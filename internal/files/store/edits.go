package store

import (
	"path/filepath"
	"slices"

	"lcr/internal/files/edits"
	"lcr/internal/text/lang"
)

func (s *Store) editsPath() string { return filepath.Join(s.dir, "book.json") }

func (s *Store) readEdits() (list []edits.Edit, err error) {
	err = load(s.editsPath(), edits.MaxSize, func(data []byte) (err error) {
		list, err = edits.Decode(data)
		return err
	})
	return list, err
}

// Edits are the merged and forgotten rows of the family book.
func (s *Store) Edits() ([]edits.Edit, lang.Phrase) {
	if s.dir == "" {
		return nil, lang.Phrase{}
	}
	list, err := s.readEdits()
	return list, s.once(refuse(s.editsPath(), err))
}

// AddEdit stores an edit after all that any copy of the program has made.
func (s *Store) AddEdit(edit edits.Edit) error {
	return s.updateEdits(func(list []edits.Edit) []edits.Edit { return append(list, edit) })
}

// UndoEdit takes an edit back. One that is already gone is no error.
func (s *Store) UndoEdit(edit edits.Edit) error {
	return s.updateEdits(func(list []edits.Edit) []edits.Edit { return slices.DeleteFunc(list, edit.Same) })
}

func (s *Store) updateEdits(change func([]edits.Edit) []edits.Edit) error {
	if s.dir == "" {
		return ErrNoDir
	}
	if err := s.rewriteEdits(change); err != nil {
		return lang.Errorf("cannot save the family book: %v", Reason(err))
	}
	return nil
}

func (s *Store) rewriteEdits(change func([]edits.Edit) []edits.Edit) error {
	unlock, err := s.lockSettings()
	if err != nil {
		return err
	}
	defer unlock()
	list, err := s.readEdits()
	if err := makeWay(s.editsPath(), err); err != nil {
		return err
	}
	text, err := edits.Encode(change(list))
	if err != nil {
		return err
	}
	return writeAtomically(s.editsPath(), text)
}
