package stage

import (
	"lcr/internal/files/store"
	"lcr/internal/text/lang"
)

// Files writes the window's own files in the background. The party's files are package home's.
type Files struct {
	Store *store.Store
	// Viewer opens a file in another program, and may not return until that ends.
	Viewer func(path string) error

	jobs          *Jobs
	notices       *Notices
	toldOfFailure bool
}

// OpenFiles opens a data folder.
func OpenFiles(dataDir string, jobs *Jobs, notices *Notices) *Files {
	return &Files{Store: store.New(dataDir), jobs: jobs, notices: notices}
}

// Write does some writing in the background. Only the first failure is told, as a full disk fails every time.
func (f *Files) Write(work func() error) {
	f.jobs.Add(func() func() {
		err := work()
		return func() {
			if err != nil && !f.toldOfFailure {
				f.toldOfFailure = true
				f.notices.Notify("%s Play goes on.", lang.SentenceOf(err))
			}
		}
	})
}
