// Prints 1 to 100 random pegs, from the seed in its argument.
#include <bits/stdc++.h>
using namespace std;

int main(int, char* argv[]) {
    mt19937 random(stoull(argv[1]));
    vector<int> pegs(uniform_int_distribution<>(1, 100)(random));
    for (int& peg : pegs) peg = uniform_int_distribution<>(1, 3)(random);
    cout << pegs.size() << '\n' << pegs[0];
    for (size_t i = 1; i < pegs.size(); i++) cout << ' ' << pegs[i];
    cout << endl;
}
