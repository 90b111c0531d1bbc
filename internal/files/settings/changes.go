package settings

import "reflect"

// CopyChanges takes from after each setting that differs from before. Each game's set-up is one setting.
func (s *Settings) CopyChanges(before, after Settings) {
	for game, setup := range after.Setups {
		if !reflect.DeepEqual(before.Setups[game], setup) {
			s.Setups[game] = setup
		}
	}
	before.Setups, after.Setups = nil, nil
	target, old, changed := reflect.ValueOf(s).Elem(), reflect.ValueOf(before), reflect.ValueOf(after)
	for _, f := range reflect.VisibleFields(target.Type()) {
		value := changed.FieldByIndex(f.Index)
		if !f.Anonymous && !reflect.DeepEqual(old.FieldByIndex(f.Index).Interface(), value.Interface()) {
			target.FieldByIndex(f.Index).Set(value)
		}
	}
}

// Override lays the settings that flags gave over the stored ones.
func (s *Settings) Override(flags General) { s.CopyChanges(Settings{}, Settings{General: flags}) }
