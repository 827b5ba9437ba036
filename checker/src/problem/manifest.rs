//! problem.toml as it is stored. docs/problem-toml.md describes every key.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::path::PathBuf;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use crate::compare::{Comparison, Mode};
use crate::process::FileNames;
use crate::verdict::Verdict;

pub const VERSION: u32 = 1;
/// In `file_io`, these stand for a standard stream.
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub version: u32,
    pub name: Option<String>,
    /// By language; a plain string is English.
    #[serde(deserialize_with = "titles", skip_serializing_if = "BTreeMap::is_empty")]
    pub title: BTreeMap<String, String>,
    pub time_limit: f64,
    pub memory_limit: u64,
    pub output_limit: u64,
    pub helper_time_limit: Option<f64>,
    pub input: Option<String>,
    pub exhaustive: Option<u64>,
    pub compare: Mode,
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_case: bool,
    pub abs_tolerance: Option<f64>,
    pub rel_tolerance: Option<f64>,
    /// The points with which a testlib checker or interactor accepts.
    pub full_points: Option<f64>,
    pub file_io: Option<String>,
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub include: Vec<PathBuf>,
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub prefer: Vec<String>,
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub validator: Vec<Helper>,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    /// For a problem whose interactor is still to be written.
    #[serde(skip_serializing_if = "is_default")]
    pub interactive: bool,
    /// Sources and headers that are built into every solution of their language.
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub grader: Vec<PathBuf>,
    pub picture: Option<Helper>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<Solution>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<Family>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub overrides: Vec<Override>,
}

impl Manifest {
    pub fn comparison(&self) -> Comparison {
        let Self { compare: mode, ignore_case, abs_tolerance, rel_tolerance, .. } = *self;
        Comparison { mode, ignore_case, abs_tolerance, rel_tolerance }
    }

    /// For the limits that contestants' tools store. One that is missing or 0 is left as it is.
    pub fn set_stated_limits(&mut self, milliseconds: Option<f64>, mib: Option<f64>) {
        let given = |limit: Option<f64>| limit.filter(|&limit| limit > 0.0);
        self.time_limit = given(milliseconds).map_or(self.time_limit, |ms| ms / 1000.0);
        self.memory_limit = given(mib).map_or(self.memory_limit, |mib| mib.ceil() as u64);
    }

    /// For the names that other tools store. `None` is a standard stream.
    pub fn set_file_io(&mut self, input: Option<&str>, output: Option<&str>) {
        let names = (input.unwrap_or(STDIN), output.unwrap_or(STDOUT));
        let both = format!("{},{}", names.0, names.1);
        let shortest = FileNames::parse(&both).stem().map(str::to_owned).unwrap_or(both);
        self.file_io = (names != (STDIN, STDOUT)).then_some(shortest);
    }

    pub fn has_points(&self) -> bool {
        self.groups.iter().any(|group| group.points > 0.0)
    }

    pub fn override_for(&self, test: &str) -> Option<&Override> {
        self.overrides.iter().find(|rules| rules.tests.iter().any(|pattern| WildMatch::new(pattern).matches(test)))
    }
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: None,
            title: BTreeMap::new(),
            time_limit: 1.0,
            memory_limit: 256,
            output_limit: 64,
            helper_time_limit: None,
            input: None,
            exhaustive: None,
            compare: Mode::default(),
            ignore_case: false,
            abs_tolerance: None,
            rel_tolerance: None,
            full_points: None,
            file_io: None,
            include: Vec::new(),
            prefer: Vec::new(),
            validator: Vec::new(),
            checker: None,
            interactor: None,
            interactive: false,
            grader: Vec::new(),
            picture: None,
            solutions: Vec::new(),
            tests: Vec::new(),
            groups: Vec::new(),
            overrides: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    #[serde(alias = "Testlib", alias = "TESTLIB")]
    Testlib,
    #[serde(alias = "Kattis", alias = "KATTIS")]
    Kattis,
    #[serde(alias = "Lemon", alias = "LEMON")]
    Lemon,
    #[serde(alias = "Cms", alias = "CMS")]
    Cms,
    #[serde(alias = "Syzoj", alias = "SYZOJ")]
    Syzoj,
    #[serde(alias = "Hustoj", alias = "HUSTOJ")]
    Hustoj,
    #[serde(alias = "Oj", alias = "OJ")]
    Oj,
}

impl Protocol {
    pub fn is_for_checkers_only(self) -> bool {
        !matches!(self, Self::Testlib | Self::Kattis)
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// A validator, checker, interactor or picture program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Helper {
    pub path: PathBuf,
    #[serde(default)]
    pub protocol: Protocol,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    pub path: PathBuf,
    /// Empty means AC.
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub expect: Vec<Verdict>,
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub allow: Vec<Verdict>,
    pub passes: Option<Vec<String>>,
    pub max_size: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reference: bool,
}

impl Solution {
    /// Whether it must pass every test that it is run on. A brute force is right too.
    pub fn is_right(&self) -> bool {
        self.expect.iter().all(|&verdict| verdict == Verdict::Ac)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: String,
    pub generator: Option<PathBuf>,
    pub args: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sizes: Vec<u64>,
    pub count: Option<u64>,
    /// The group that its tests are drawn for, and must fit.
    pub group: Option<String>,
    /// Names of extreme inputs, or of a list of them. Once a problem is loaded, each has a family of its own.
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub extremes: Vec<String>,
}

impl Family {
    pub fn takes_size(&self) -> bool {
        self.args(0, 0) != self.args(1, 0)
    }

    pub fn args(&self, size: u64, seed: u64) -> Vec<String> {
        let fill = |arg: &String| arg.replace("{n}", &size.to_string()).replace("{seed}", &seed.to_string());
        self.args.as_ref().map_or(vec![seed.to_string()], |args| args.iter().map(fill).collect())
    }
}

/// The name and size of each test in a family.
pub fn members(family: &Family) -> impl Iterator<Item = (String, Option<u64>)> {
    let sizes = if family.sizes.is_empty() { vec![None] } else { family.sizes.iter().copied().map(Some).collect() };
    let numbers = 1..=family.count.unwrap_or(1);
    sizes.into_iter().flat_map(move |size| {
        numbers.clone().map(move |number| {
            let mut name = family.name.clone();
            if let Some(size) = size {
                name += &format!("-{size}");
            }
            // The first has no number, so that raising the count renames nothing.
            if number > 1 {
                name += &format!("-{number}");
            }
            (name, size)
        })
    })
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub name: String,
    #[serde(default)]
    pub points: f64,
    pub bounds: Option<String>,
    /// A whole format, for what `bounds` cannot say.
    pub input: Option<String>,
    #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub partial: bool,
    /// Its tests are meant to have one answer, or to lie far below its bounds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weak: bool,
}

/// Other rules for some of the tests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Override {
    #[serde(deserialize_with = "one_or_many")]
    pub tests: Vec<String>,
    /// A list for each validator.
    pub validator_args: Option<Vec<Vec<String>>>,
    /// For the interactor, if there is one.
    pub checker_args: Option<Vec<String>>,
    pub comparison: Option<Comparison>,
    pub full_points: Option<f64>,
}

impl Override {
    /// Whether it changes how outputs are judged, and not only which inputs are valid.
    pub fn judges(&self) -> bool {
        self.checker_args.is_some() || self.comparison.is_some() || self.full_points.is_some()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a key that has a short form. An untagged enum would lose the cause and line of a mistake.
enum ShortOrFull<S, T> {
    Text(S),
    Table(T),
    List(Vec<T>),
}

impl<'de, S: Deserialize<'de>, T: Deserialize<'de>> Deserialize<'de> for ShortOrFull<S, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<S, T>(PhantomData<(S, T)>);
        impl<'de, S: Deserialize<'de>, T: Deserialize<'de>> de::Visitor<'de> for Visitor<S, T> {
            type Value = ShortOrFull<S, T>;
            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a string")
            }
            fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
                S::deserialize(StrDeserializer::new(text)).map(ShortOrFull::Text)
            }
            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map)).map(ShortOrFull::Table)
            }
            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(ShortOrFull::List)
            }
        }
        deserializer.deserialize_any(Visitor(PhantomData))
    }
}

fn one_or_many<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    Ok(match ShortOrFull::<T, T>::deserialize(deserializer)? {
        ShortOrFull::Text(one) | ShortOrFull::Table(one) => vec![one],
        ShortOrFull::List(many) => many,
    })
}

pub(super) fn titles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, String>, D::Error> {
    match ShortOrFull::deserialize(deserializer)? {
        ShortOrFull::Text(title) => Ok([("en".to_owned(), title)].into()),
        ShortOrFull::Table(titles) => Ok(titles),
        ShortOrFull::List(_) => Err(de::Error::custom("expected a string, or a table by language")),
    }
}

impl<'de> Deserialize<'de> for Helper {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Table(#[serde(with = "Helper")] Helper);
        match ShortOrFull::deserialize(deserializer)? {
            ShortOrFull::Text(path) => Ok(Self { path, ..Self::default() }),
            ShortOrFull::Table(Table(helper)) => Ok(helper),
            ShortOrFull::List(_) => Err(de::Error::custom("expected one program")),
        }
    }
}

impl Serialize for Helper {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}
