// Package testenv is for tests that need a program which a machine may lack.
package testenv

import (
	"os"
	"testing"
)

// Need skips a test that this machine cannot run. Under CI, which installs everything, that is a failure.
func Need(t testing.TB, obstacle error) {
	t.Helper()
	if obstacle != nil && os.Getenv("WARREN_TEST_EVERYTHING") != "" {
		t.Fatal(obstacle)
	} else if obstacle != nil {
		t.Skip(obstacle)
	}
}
