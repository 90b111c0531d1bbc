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
	for i := range target.NumField() {
		if !reflect.DeepEqual(old.Field(i).Interface(), changed.Field(i).Interface()) {
			target.Field(i).Set(changed.Field(i))
		}
	}
}
