struct Graph {
    Int vertices, base;
    bool loops, multi, ascending, both_ways;
    std::set<std::pair<int, int>> arcs = {};

    void edge(Int from, Int to) {
        int u = int(from - base), v = int(to - base);
        require(loops || u != v, "the edge is a loop");
        require(!ascending || u <= v, "the edge starts with its greater vertex");
        bool repeats = arcs.count({u, v}) || (!both_ways && arcs.count({v, u}));
        require(multi || !repeats, "the edge joins the same vertices as an earlier one");
        arcs.insert({u, v});
    }

    void connected() const {
        std::vector<int> leader(std::size_t(vertices), -1);
        Int components = vertices;
        for (auto [u, v] : arcs) {
            while (leader[u] >= 0) u = leader[u];
            while (leader[v] >= 0) v = leader[v];
            if (u == v) continue;
            if (leader[u] > leader[v]) std::swap(u, v);
            leader[u] += std::exchange(leader[v], u);
            components--;
        }
        require(components == 1, "the graph before this line is not connected");
    }

    void acyclic() const {
        std::vector<int> entering(std::size_t(vertices), 0), order;
        for (auto arc : arcs) entering[arc.second]++;
        for (int v = 0; v < vertices; v++)
            if (entering[v] == 0) order.push_back(v);
        for (std::size_t i = 0; i < order.size(); i++)
            for (auto arc = arcs.lower_bound({order[i], 0}); arc != arcs.end() && arc->first == order[i]; ++arc)
                if (--entering[arc->second] == 0) order.push_back(arc->second);
        require(Int(order.size()) == vertices, "the edges before this line have a cycle");
    }
};
