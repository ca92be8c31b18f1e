#!/usr/bin/env bash
# The tables of damage in docs/library.md are the ones that damage_table.sh prints.
set -euo pipefail
table=$(bash "$2/tests/library/damage_table.sh" "$1")
diff <(echo "$table") <(sed -n '/^<!-- damage -->$/,/^<!-- end -->$/{/^<!--/d;p}' "$2/docs/library.md")
