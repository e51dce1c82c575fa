#!/usr/bin/env bash
# Moves a repository that init.sh made to another version of the judge. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" update "$@"
