// A multiset that keeps its earlier versions: a treap whose nodes never change.
struct History {
    using Key = std::vector<Int>;
    struct Node { unsigned key, count, child[2]; };
    struct Version { unsigned root; Int size; };
    bool unordered = false;
    std::deque<Key> keys = {};
    std::deque<Node> nodes = {Node{}};
    Version now = {};
    std::vector<Version> versions = {};

    Key normal(Key key) const {
        if (unordered) std::sort(key.begin(), key.end());
        return key;
    }

    unsigned make(Node node) { return nodes.push_back(node), unsigned(nodes.size() - 1); }
    unsigned priority(unsigned at) const { return at ? (nodes[at].key * 0x9e3779b9u) | 1 : 0; }

    unsigned merge(unsigned left, unsigned right) {
        if (!left || !right) return left + right;
        bool side = priority(left) > priority(right);
        Node top = nodes[side ? left : right];
        top.child[side] = side ? merge(top.child[1], right) : merge(left, top.child[0]);
        return make(top);
    }

    unsigned set(unsigned at, const Key& key, unsigned count) {
        if (!at) return count ? (keys.push_back(key), make({unsigned(keys.size() - 1), count, {0, 0}})) : 0;
        Node node = nodes[at];
        if (key == keys[node.key]) return (node.count = count) ? make(node) : merge(node.child[0], node.child[1]);
        bool side = keys[node.key] < key;
        unsigned below = node.child[side] = set(node.child[side], key, count);
        if (priority(below) <= priority(at)) return make(node);
        Node top = nodes[below];
        node.child[side] = top.child[!side];
        top.child[!side] = make(node);
        return make(top);
    }

    unsigned count(const Key& key) const {
        unsigned at = now.root;
        while (at && keys[nodes[at].key] != key) at = nodes[at].child[keys[nodes[at].key] < key];
        return nodes[at].count;
    }

    Key end(bool side) const {
        unsigned at = now.root;
        while (nodes[at].child[side]) at = nodes[at].child[side];
        return keys[nodes[at].key];
    }

    void change(const Key& key, Int by) { now = {set(now.root, key, unsigned(count(key) + by)), now.size + by}; }
    bool has(const Key& key) const { return count(normal(key)) > 0; }
    void add(const Key& key) { change(normal(key), 1); }
    void remove(const Key& key) { change(normal(key), -1); }
    void clear() { now = {}; }
    void save() { versions.push_back(now); }
    void restore(Int version) { now = versions[within(version, 0, Int(versions.size()) - 1, "the version")]; }

    void replace(Int from, Int to) {
        Int copies = count({from});
        change({from}, -copies), change({to}, copies);
    }

    History with(std::initializer_list<const Table*> columns) {
        for (std::size_t row = 0; row < (*columns.begin())->codes.size(); row++) {
            Key key;
            for (const Table* column : columns) key.push_back(column->codes[row]);
            add(key);
        }
        return *this;
    }

    History seeded(Int member) { return add({member}), *this; }
    History saved() { return save(), *this; }

    Int size() const { return now.size; }
    Int at(const Key& key) const { return key[0]; }
    Key min() const { return end(false); }
    Key max() const { return end(true); }
    Key oldest(const Key& key) const { return key; }
};
