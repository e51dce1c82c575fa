#!/usr/bin/env bash
# Runs a solution on typed input, and compares nothing. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" run "$@"
