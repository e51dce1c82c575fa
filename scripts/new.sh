#!/usr/bin/env bash
# Creates a problem, or adds a case or a helper to one. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" new "$@"
