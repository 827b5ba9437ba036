//! The cache stays small.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::sum;
use crate::support::{Desk, Run, lacks};

fn run(desk: &Desk, arguments: &str) -> Run {
    Run::of(desk.command(arguments).env("DUIPAI_CACHE", desk.path("cache")))
}

#[test]
fn past_its_size_the_oldest_builds_go_and_saved_cases_stay() {
    let desk = sum::desk(&[("s.sh", "echo 3")]);
    // Files with holes, which take no room on the disk.
    for (name, days) in [("cases-v1/old", 900), ("heads/old", 3), ("builds/middle", 2), ("heads/new", 1)] {
        desk.write(&format!("cache/{name}/file"), "");
        File::create(desk.path(&format!("cache/{name}/file"))).unwrap().set_len(300_000_000).unwrap();
        let last_used = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
        File::open(desk.path(&format!("cache/{name}"))).unwrap().set_modified(last_used).unwrap();
    }
    let left = || {
        ["cases-v1/old", "heads/old", "builds/middle", "heads/new"].map(|name| desk.path("cache").join(name).exists())
    };
    run(&desk, "judge tests s.sh").exits(0);
    assert_eq!(left(), [true, false, true, true]);
    desk.write("config/duipai/config.toml", "cache_mb = 1");
    run(&desk, "judge tests right.c").exits(0);
    assert_eq!(left(), [true, false, false, false]);
}

#[test]
fn new_builds_count_towards_the_size_before_the_cache_is_measured_again() {
    let desk = sum::desk(&[("config/duipai/config.toml", "cache_mb = 8")]);
    for number in 0..8 {
        desk.write("s.c", format!("char table[2000000] = {{1, {number}}}; int main() {{ return table[2]; }}"));
        run(&desk, "run s.c").exits(0);
    }
    let builds = fs::read_dir(desk.path("cache/builds")).unwrap().flatten();
    assert!((1..=4).contains(&builds.filter(|build| build.path().join("main").exists()).count()));
}

#[test]
fn sources_from_one_template_share_a_head() {
    if lacks(&["g++"]) {
        return;
    }
    // A small stand-in for bits/stdc++.h keeps the test quick.
    let desk = Desk::with(&[("config/duipai/config.toml", "[languages.cpp]\nprecompile = 'cstdio'")]);
    for (folder, more) in [("1", "#include <cstdio>\n#define N 1"), ("2", "#include<cstdio>\n#include <climits>")] {
        desk.write(&format!("{folder}/debug.h"), format!("int value = {folder};"));
        desk.write(
            &format!("{folder}/s.cpp"),
            format!("{more}\n#include \"debug.h\"\nint main() {{ printf(\"%d\", value); }}"),
        );
        assert_eq!(run(&desk, &format!("run {folder}/s.cpp")).exits(0).stdout, folder);
    }
    let heads = fs::read_dir(desk.path("cache/heads")).unwrap().flatten();
    assert_eq!(heads.filter(|head| head.path().is_dir()).count(), 1);
}
