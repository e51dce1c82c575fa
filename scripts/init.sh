#!/usr/bin/env bash
# Makes a repository of your own, without the judge's source. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" init "$@"
