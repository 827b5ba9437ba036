absolute() { case $1 in /*) printf %s "$1" ;; *) printf %s "$PWD/$1" ;; esac; }
here=$(absolute "$here") input=$(absolute "$1") answer=$(absolute "$2") feedback=$(absolute "$3")
shift 3
share=1 worth=0
for word; do
    shift
    case $word in duipai_full=*) full=${word#*=} ;; duipai_worth=*) worth=${word#*=} ;; *) set -- "$@" "$word" ;; esac
done
# A program may write in its working folder, as testlib does when it gets a fourth argument.
cd "$feedback" || exit 1
output=$feedback/contestant_output message=$feedback/judgemessage.txt
trap 'rm -f "$output"' EXIT
trap '' PIPE

# Lowers the share to $1 points out of $2. Without $2, the points are a share or a percentage.
earn() {
    share=$(awk -v points="$1" -v full="$2" -v share="$share" 'BEGIN {
        if (points !~ /^[-+.0-9]/ || (full == "" && points > 100 + 1e-6)) exit 1
        if (full == "") full = points <= 1 + 1e-6 ? 1 : 100
        own = points >= full - 1e-6 ? 1 : points > 0 ? points / full : 0
        printf "%.9g", own < share ? own : share
    }') || exit 1
}
# The number on the first line of the message that starts with $1.
number_after() { sed -n "s/^$1 *\([^ )]*\).*/\1/p" "$message" | head -n 1; }
# What a program leaves in the file $1 counts out of $2. This script writes the score itself.
take_score() {
    [ -f "$1" ] || return 0
    points=$(awk 'NF { print $1; exit }' "$1")
    rm "$1"
    [ -z "$2" ] || earn "$points" "$2"
}

# Each of these ends the script unless its exit status means yes, or earns some points.
kattis() {
    [ "$1" = 42 ] || exit "$1"
    if $is_scoring; then take_score score_multiplier.txt 1 && take_score score.txt "$full"; fi
}
testlib() {
    if [ "$1" != 0 ] && grep -Eq '^(Traceback \(most|Exception in thread )' "$message"; then exit 1; fi
    if grep -q '^partially correct' "$message"; then
        $is_scoring || exit 43
        earn "$(number_after 'partially correct (')" "${full:-100}"
    else
        case $1 in
            0) return ;;
            1 | 2 | 4 | 8) exit 43 ;;
            7) earn "$(number_after 'points ')" "$full" ;;
            *) exit 1 ;;
        esac
    fi
    [ "$share" = 1 ] || { $is_scoring && [ "$share" != 0 ]; } || exit 43
}

