//! Reads YAML as loosely as it is written: a number may be quoted, and a list may be one string.

use anyhow::{Context, Result, ensure};
use serde_norway::Value;

use crate::package::contents::Contents;

/// A table, or null when the file is missing or empty.
pub fn read(contents: &Contents, name: &str) -> Result<Value> {
    let parse = |text: String| -> Result<Value> {
        let mut value: Value = serde_norway::from_str(&text)?;
        value.apply_merge()?;
        ensure!(value.is_mapping() || value.is_null(), "it is no table of keys and values");
        Ok(value)
    };
    contents.text(name)?.map_or(Ok(Value::Null), parse).with_context(|| format!("cannot read {name}"))
}

pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(switch) => Some(switch.to_string()),
        _ => None,
    }
}

pub fn number(table: &Value, key: &str) -> Result<Option<f64>> {
    let parse =
        || text(&table[key]).and_then(|text| text.trim().parse().ok()).filter(|number: &f64| number.is_finite());
    (!table[key].is_null()).then(|| parse().with_context(|| format!("`{key}` is no number"))).transpose()
}

/// The items of a list, or the words of a string.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Sequence(items) => items.iter().filter_map(text).collect(),
        _ => text(value).unwrap_or_default().split_whitespace().map(str::to_owned).collect(),
    }
}

pub fn entries(table: &Value) -> Vec<(String, &Value)> {
    table.as_mapping().into_iter().flatten().filter_map(|(key, value)| Some((text(key)?, value))).collect()
}
