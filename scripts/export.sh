#!/usr/bin/env bash
# Prints the one tested file to paste into a judge. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" export "$@"
