struct Components {
    // For a leader, its component's size negated.
    std::vector<int> leaders;

    explicit Components(Int vertices) : leaders(std::size_t(vertices), -1) {}

    int find(int v) const { return leaders[v] < 0 ? v : find(leaders[v]); }

    bool join(int u, int v) {
        u = find(u), v = find(v);
        if (leaders[u] > leaders[v]) std::swap(u, v);
        if (u != v) leaders[u] += std::exchange(leaders[v], u);
        return u != v;
    }
};

// When each vertex was reached, or else -1, and from where.
struct Search {
    std::vector<int> places, parents;
};

struct Graph {
    Int vertices, base;
    bool directed, loops, multi, ascending, both_ways;
    std::set<std::pair<int, int>> arcs = {};
    std::vector<std::pair<int, int>> edges = {};

    void edge(Int from, Int to) {
        int u = int(from - base), v = int(to - base);
        require(loops || u != v, "the edge is a loop");
        require(!ascending || u <= v, "the edge starts with its greater vertex");
        bool repeats = arcs.count({u, v}) || (!both_ways && arcs.count({v, u}));
        require(multi || !repeats, "the edge joins the same vertices as an earlier one");
        arcs.insert({u, v});
        edges.push_back({u, v});
    }

    Search search(int root, bool forwards, bool backwards) const {
        std::vector<std::vector<int>> next(static_cast<std::size_t>(vertices));
        for (auto [u, v] : arcs) {
            if (forwards) next[u].push_back(v);
            if (backwards) next[v].push_back(u);
        }
        Search found{std::vector<int>(next.size(), -1), std::vector<int>(next.size(), -1)};
        std::vector<int> order = {root};
        found.places[root] = 0;
        for (std::size_t i = 0; i < order.size(); i++)
            for (int v : next[order[i]])
                if (found.places[v] < 0) found.places[v] = int(order.size()), found.parents[v] = order[i], order.push_back(v);
        return found;
    }

    void connected() const {
        for (int place : search(0, true, true).places) require(place >= 0, "the graph before this line is not connected");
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
