struct Collection {
    using Key = std::vector<Int>;
    bool unordered = false;
    // Each member has the time at which it came.
    std::set<std::pair<Key, Int>> by_value = {};
    std::map<Int, Key> by_time = {};
    Int now = 0;

    Key normal(Key key) const {
        if (unordered) std::sort(key.begin(), key.end());
        return key;
    }

    bool has(const Key& key) const {
        auto found = by_value.lower_bound({normal(key), 0});
        return found != by_value.end() && found->first == normal(key);
    }

    void add(const Key& key) {
        by_time[++now] = normal(key);
        by_value.insert({normal(key), now});
    }

    Collection with(std::initializer_list<const Table*> columns) {
        for (std::size_t row = 0; row < (*columns.begin())->codes.size(); row++) {
            Key key;
            for (const Table* column : columns) key.push_back(column->codes[row]);
            add(key);
        }
        return *this;
    }

    Collection seeded(Int member) { return add({member}), *this; }

    Int size() const { return Int(by_time.size()); }
    Int at(Int time) const { return by_time.at(time)[0]; }
    Int first() const { return by_time.begin()->first; }
    Int last() const { return by_time.rbegin()->first; }
    Int min() const { return by_value.begin()->second; }
    Int max() const { return oldest(by_value.rbegin()->first); }
    Int oldest(const Key& key) const { return by_value.lower_bound({normal(key), 0})->second; }

    void remove(Int time) {
        by_value.erase({by_time[time], time});
        by_time.erase(time);
    }

    void clear() { by_value.clear(), by_time.clear(); }
};
