# The tutorial's generator: 0 to 99 uniform pegs, from the seed in $1.
seed=$1
draw() { seed=$((seed * 48271 % 2147483647)); }
draw
echo $((n = seed % 100))
for ((i = 0; i < n; i++)); do draw; pegs+=($((seed % 3 + 1))); done
echo "${pegs[*]}"
