#!/bin/sh
# Runs every fuzz target for a time, such as 30s. Go fuzzes only one in each run.
set -eu

for file in $(grep -rl --include='*_test.go' --exclude-dir=node_modules '^func Fuzz' .); do
	for target in $(sed -n 's/^func \(Fuzz[A-Za-z0-9_]*\).*/\1/p' "$file"); do
		go test -run '^$' -fuzz "^$target\$" -fuzztime "$1" "$(dirname "$file")"
	done
done
