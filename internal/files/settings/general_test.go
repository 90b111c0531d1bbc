package settings_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lcr/internal/files/settings"
)

func TestEveryGeneralSettingIsDeclaredOnce(t *testing.T) {
	var general settings.General
	list, fields := general.List(), reflect.ValueOf(&general).Elem()
	if len(list) != fields.NumField() {
		t.Errorf("%d declarations for %d fields", len(list), fields.NumField())
	}
	for field, value := range fields.Fields() {
		if !slices.ContainsFunc(list, func(s settings.Setting) bool { return s.Field == value.Addr().Interface() }) {
			t.Errorf("%s is not declared", field.Name)
		}
	}
}

func TestEverySettingAndItsFlagAreDocumented(t *testing.T) {
	files, readme := string(must(os.ReadFile("../../../docs/files.md"))), string(must(os.ReadFile("../../../README.md")))
	for _, setting := range new(settings.General).List() {
		if !strings.Contains(files, "`"+setting.Key+"`") {
			t.Errorf("docs/files.md lacks %s", setting.Key)
		}
		if flag := setting.Flag.Name; flag != "" && !strings.Contains(readme, "`--"+flag) {
			t.Errorf("the README lacks --%s", flag)
		}
	}
}
