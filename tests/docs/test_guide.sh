#!/usr/bin/env bash
# Runs every command of docs/guide.md, in order.
set -euo pipefail
PATH=$(dirname "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# shellcheck disable=SC2016 # the backticks are Markdown's
sed -n '/^```sh$/,/^```$/{/^```/!p}' "$2/docs/guide.md" >guide.sh
grep -q '^affray ' guide.sh
bash -eux guide.sh
