//! Counts of members that keep their earlier versions: a treap whose nodes never change, so that versions share them.

use super::Key;

/// The index of a node. That of no node is 0.
type Link = u32;

#[derive(Clone, Copy, Default)]
pub struct Version {
    root: Link,
    pub different: usize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// An index into the keys, since a change copies many nodes.
    key: u32,
    count: u32,
    children: [Link; 2],
}

pub struct History {
    keys: Vec<Key>,
    nodes: Vec<Node>,
    pub now: Version,
}

impl History {
    pub fn new() -> History {
        History { keys: Vec::new(), nodes: vec![Node::default()], now: Version::default() }
    }

    /// The keys and counts on the way to `key`. An equal key is passed on its lesser side.
    pub fn path(&self, key: Key) -> impl Iterator<Item = (Key, usize)> {
        let mut link = self.now.root;
        std::iter::from_fn(move || {
            let node = (link != 0).then(|| self.nodes[link as usize])?;
            let own = self.keys[node.key as usize];
            link = node.children[usize::from(own < key)];
            Some((own, node.count as usize))
        })
    }

    pub fn count(&self, key: Key) -> usize {
        self.path(key).find(|&(own, _)| own == key).map_or(0, |(_, count)| count)
    }

    /// Returns the count that the key had.
    pub fn update(&mut self, key: Key, change: impl FnOnce(usize) -> usize) -> usize {
        let old = self.count(key);
        let new = change(old);
        let different = self.now.different + usize::from(new > 0) - usize::from(old > 0);
        self.now = Version { root: self.set(self.now.root, key, new as u32), different };
        old
    }

    fn make(&mut self, node: Node) -> Link {
        self.nodes.push(node);
        self.nodes.len() as Link - 1
    }

    fn priority(&self, link: Link) -> Option<u32> {
        (link != 0).then(|| self.nodes[link as usize].key.wrapping_mul(0x9e37_79b9))
    }

    fn merge(&mut self, left: Link, right: Link) -> Link {
        if left == 0 || right == 0 {
            return left + right;
        }
        let is_left_on_top = self.priority(left) > self.priority(right);
        let mut top = self.nodes[if is_left_on_top { left } else { right } as usize];
        match is_left_on_top {
            true => top.children[1] = self.merge(top.children[1], right),
            false => top.children[0] = self.merge(left, top.children[0]),
        }
        self.make(top)
    }

    fn set(&mut self, link: Link, key: Key, count: u32) -> Link {
        let mut node = self.nodes[link as usize];
        if link == 0 {
            node.key = self.keys.len() as u32;
            self.keys.push(key);
        }
        let own = self.keys[node.key as usize];
        if own == key {
            let [left, right] = node.children;
            return if count > 0 { self.make(Node { count, ..node }) } else { self.merge(left, right) };
        }
        let side = usize::from(own < key);
        let below = self.set(node.children[side], key, count);
        node.children[side] = below;
        if self.priority(below) <= self.priority(link) {
            return self.make(node);
        }
        let mut top = self.nodes[below as usize];
        node.children[side] = top.children[1 - side];
        top.children[1 - side] = self.make(node);
        self.make(top)
    }
}
