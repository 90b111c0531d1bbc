#!/bin/sh
# Prints the version from git, in a form that every package format takes:
# 1.2.3 at the tag v1.2.3, 1.2.3+4.gabc1234 four commits later, 0.0.0+N.g... before any tag.
if described=$(git describe --tags --match 'v[0-9]*' --dirty=.dirty 2>/dev/null); then
	echo "$described" | sed -e 's/^v//' -e 's/-\([0-9]*\)-g/+\1.g/' -e 's/^\([^+]*\)\.dirty/\1+dirty/'
elif commit=$(git describe --always --exclude '*' --dirty=.dirty 2>/dev/null); then
	echo "0.0.0+$(git rev-list --count HEAD).g$commit"
else
	echo 0.0.0
fi
