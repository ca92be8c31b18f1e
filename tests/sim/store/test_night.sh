#!/usr/bin/env bash
# The nightly suite meets its bounds, and its script reports an edit the next morning.
set -euo pipefail
export AFFRAY=$1
nightly=$2/configs/nightly
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$AFFRAY" run "$nightly" --fights 1000 -o bounds >/dev/null

# night NAME STATUS WORDS
night() {
    local status=0
    NIGHT=$1 "$nightly/schedule/night.sh" suite nights >report || status=$?
    [[ $status == "$2" ]] && grep -qF -- "$3" report && return
    echo "Night $1 should have ended with status $2 and said '$3', but ended with $status and said:"
    cat report
    exit 1
}

write_duel() {
    echo "{party: {jak: {use: fighter, level: 3}}, foes: {ghoul: {use: ghoul, hp: $1}}, $2}" >suite/duel.yaml
}

mkdir suite
write_duel 36 ""
night 1 0 "no earlier night"
night 2 0 "no metric moved"
write_duel many ""
night 3 2 "duel.yaml"
write_duel 72 ""
night 4 1 "foes.ghoul.hp 36 → 72"
grep -q 'failures="1"' nights/4/report.xml
write_duel 72 "expect: [{rounds: {max: 1}}]"
night 5 1 "expect failed: rounds"
