#!/usr/bin/env bash
# Times solutions on their heaviest case. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" bench "$@"
