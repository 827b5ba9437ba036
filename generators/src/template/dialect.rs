//! What a language has to supply for templates.

use crate::layout::step::{Step, Times, Type, Value};
use crate::syntax::{Function, Operator};

/// The text for a value, with the indices of the loops that are open around it.
pub type Place<'a> = &'a dyn Fn(&Value) -> String;

pub trait Dialect {
    /// The whole program, with placeholders.
    fn frame(&self) -> String;
    /// Those of the function for one test case: its own, and the values that all cases share.
    fn parameters(&self, shared: &[&Value]) -> String;
    fn call(&self, shared: &[&Value], has_cases: bool) -> Vec<String>;
    /// Prints a line to the solution.
    fn say(&self, value: &str) -> String;

    fn statement(&self, text: &str) -> String;
    fn comment(&self, text: &str) -> String;
    fn block(&self, opening: &str, body: Vec<String>) -> Vec<String>;
    fn branch(&self, condition: &str) -> String;
    /// A loop with this index. `count` is for `Times::Exactly`.
    fn repeat(&self, index: &str, times: &Times, count: &str, body: Vec<String>) -> Vec<String>;

    /// A shorter way to read all of a step. `count` translates a loop's count.
    fn idiom(&self, step: &Step, place: Place, count: &dyn Fn(&Times) -> Option<String>) -> Option<Vec<String>>;
    fn start_line(&self, steps: &[Step]) -> Option<String>;
    /// Reads single values that follow each other. Those of depth 0 are new variables.
    fn read(&self, values: &[&Value], place: Place) -> Vec<String>;
    /// Makes the lists for the values of a loop, `depth` loops deep. Without a count they start empty.
    fn make_lists(&self, values: &[&Value], depth: usize, count: Option<&str>, place: Place) -> Vec<String>;
    /// Makes room for one more item in such a list.
    fn grow(&self, value: &Value, depth: usize, place: Place) -> String;

    fn truth(&self, truth: bool) -> &'static str;
    fn binary(&self, operator: Operator, left: &str, right: &str) -> String;
    /// Of numbers.
    fn function(&self, function: Function, arguments: &[String]) -> Option<String>;
    /// Of a list or a string.
    fn aggregate(&self, function: Function, list: &str) -> Option<String>;
    /// Whether every letter of the value is among the `letters`, which are quoted.
    fn has_only(&self, value: &str, kind: Type, letters: &str) -> String;
}

pub fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}"))
}
