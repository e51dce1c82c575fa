#!/usr/bin/env bash
# Builds the problems and judges them on their stored cases. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" check "$@"
