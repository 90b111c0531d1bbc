//go:build !windows

package platform

import "github.com/jeandeaual/go-locale"

func preferredLanguages() ([]string, error) { return locale.GetLocales() }
