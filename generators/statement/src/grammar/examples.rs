//! Holds each rule to its example.

use super::{CHINESE, ENGLISH, Glossary, Hindsight, Place, Reader, Rule, Scope};
use crate::text::{self, sentences};

/// What every example may take as declared.
const SETTING: &str =
    "The first line has an integer $n$. The next line has $n$ integers $a_i$. The next line has a string $s$.";

/// What a loose rule of the story fills.
const OPEN_LINES: &str = "Then $n$ lines follow.";

/// What the example says, and whether the rule took part.
fn reading(rule: &Rule, sentence: &str) -> (String, bool) {
    let tokens: Vec<_> = sentences::split(sentence).into_iter().map(text::tokens).collect();
    let place = match rule.scope {
        Scope::Story => Place::Story,
        Scope::Notes => Place::Notes,
        _ => Place::Input,
    };
    let read = |hindsight| {
        let mut reader = Reader::knowing(Vec::new(), Glossary::of(tokens.iter().map(Vec::as_slice)));
        reader.hindsight = hindsight;
        sentences::split(SETTING).into_iter().for_each(|it| reader.read(&text::tokens(it), Place::Input, false));
        reader.used.clear();
        if rule.is_loose && place == Place::Story {
            reader.read(&text::tokens(OPEN_LINES), Place::Input, false);
        }
        for (at, sentence) in tokens.iter().enumerate() {
            let declares_lines = at == 0 && sentence.iter().any(|it| it.word == "follow");
            reader.read(sentence, if declares_lines { Place::Input } else { place }, false);
        }
        reader
    };
    let reader = read(rule.is_loose.then(|| Hindsight::of(&read(None))));
    let known = reader.readings.len() - tokens.len();
    let said: Vec<String> =
        reader.readings[known..].iter().map(ToString::to_string).filter(|it| !it.is_empty()).collect();
    (if said.is_empty() { "nothing".into() } else { said.join("; ") }, reader.used.contains(&rule.example))
}

#[test]
fn every_rule_reads_its_example() {
    let mut faults = Vec::new();
    for (rule, _) in ENGLISH.rules.iter().chain(&CHINESE.rules) {
        let (sentence, expected) = rule.example.split_once(" => ").unwrap_or((rule.example, ""));
        let (said, is_used) = reading(rule, sentence);
        if said != expected || !is_used {
            faults.push(format!("{sentence} => {said}{}", if is_used { "" } else { " (by other rules)" }));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
