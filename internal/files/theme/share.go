package theme

import (
	"crypto/sha256"
	"encoding/hex"

	"lcr/internal/screen/art"
	"lcr/internal/text/lang"
)

const (
	// MaxFileBytes is the size of the largest picture.
	MaxFileBytes = maxFileMiB << 20
	// DefaultHeader is the HTTP header that marks a served picture as the default theme's.
	DefaultHeader = "Lcr-Default"
)

// ID tells themes apart by their pictures. It is empty for the default.
func (t *Theme) ID() string {
	hash, differs := sha256.New(), false
	for _, name := range Files() {
		if file := t.pictures[name].file; !t.IsDefault(name) {
			differs = true
			hash.Write([]byte(name))
			hash.Write(file)
		}
	}
	if !differs {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
}

// IsDefault reports whether one of Files is the same as in the default theme.
func (t *Theme) IsDefault(name string) bool {
	return t.pictures[name].file == nil && (!t.symbols || name == cardFile || name == backgroundFile)
}

// Gather makes a theme of the PNG files that get gives. The default theme
// stands in where it gives nil.
func Gather(title lang.Phrase, get func(name string) ([]byte, error)) (*Theme, error) {
	t := builtIn(title, art.NumberBall)
	for _, name := range Files() {
		file, err := get(name)
		if err == nil && file != nil {
			t.pictures[name], err = newPicture(file, t.pictures[name].size, name == backgroundFile)
		}
		if err != nil {
			return nil, lang.Errorf("%s: %v", name, err)
		}
	}
	return t, nil
}
