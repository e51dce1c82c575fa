#!/usr/bin/env bash
# Compares solutions with their brute.rs on generated inputs. See --help.
# shellcheck source=scripts/judge.sh
source "$(dirname -- "$0")/judge.sh" stress "$@"
