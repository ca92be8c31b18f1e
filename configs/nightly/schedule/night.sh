#!/bin/sh
# night.sh SUITE STORE
# Runs a folder of scenarios into STORE/DATE, and reports how that differs from the night before. It prints the
# report, and keeps it as STORE/DATE/report.md and report.xml. The exit status is the worst of the run's and the
# diff's. Run it again to finish a night that was cut short.
suite=${1:?usage: night.sh SUITE STORE}
store=${2:?usage: night.sh SUITE STORE}
affray=${AFFRAY:-affray}
night=${NIGHT:-$(date +%F)}
tonight=$store/$night

mkdir -p "$tonight" || exit 3
rm -f "$tonight/report.md" "$tonight/report.xml"
"$affray" run "$suite" -o "$tonight" --resume >"$tonight/run.log" 2>&1
ran=$?
if [ $ran -ne 0 ]; then
    printf 'The run ended with status %d. From %s:\n\n```\n' $ran "$tonight/run.log"
    grep -E 'expect failed|^ +(broken|system failed|interrupted) ' "$tonight/run.log" || tail "$tonight/run.log"
    printf '```\n\n'
fi >"$tonight/report.md"

# A night counts as the one before only if each of its scenarios was played to the end.
before=
for folder in "$store"/*/; do
    [ "$folder" = "$tonight/" ] && break
    [ -e "$folder/played" ] && before=$folder
done
[ $ran -le 1 ] && touch "$tonight/played"

moved=0
if [ -n "$before" ]; then
    "$affray" diff "$before" "$tonight" --format junit >"$tonight/report.xml" 2>/dev/null
    "$affray" diff "$before" "$tonight" --format markdown >>"$tonight/report.md"
    moved=$?
else
    echo "There is no earlier night to compare with." >>"$tonight/report.md"
fi
cat "$tonight/report.md"
exit $((ran > moved ? ran : moved))
