// `distance`, from the smallest disk up, with the cost of gathering on each peg.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> pegs(n);
    for (int& peg : pegs) cin >> peg;
    array<long long, 4> cost{};
    long long weight = 1;
    for (int i = n - 1; i >= 0; i--) {
        int left = pegs[i] % 3 + 1, right = left % 3 + 1;
        swap(cost[left], cost[right]);
        for (int peg : {left, right}) cost[peg] = (cost[peg] + weight) % 1000000007;
        weight = weight * 2 % 1000000007;
    }
    cout << cost[3] << '\n';
}
