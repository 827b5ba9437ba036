//! Finds the values that each sentence of the input section brings in, and the counts that it mentions.

use crate::claim::{Claim, Property, Reading};
use crate::formula;
use crate::layout::{Field, runs};
use crate::sentence::Place;
use crate::term::{STRING, SUBJECT, Symbol, Term};

const NUMBER_WORDS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// What one clause says of the layout.
#[derive(Clone)]
pub struct Declaration {
    /// A list has its length if the clause shows it, as in `a_1, ..., a_n`.
    pub fields: Vec<Field>,
    /// As in "the next m lines".
    pub lines: Option<Term>,
    /// As in "n integers".
    pub items: Option<Term>,
    /// As in "then the same line has".
    pub may_continue_line: bool,
    sentence: usize,
}

pub fn declarations(readings: &[Reading]) -> Vec<Declaration> {
    let bounded = bounded_symbols(readings.iter().filter(|reading| reading.place != Place::Legend));
    let mut finder = Finder { bounded, known: Vec::new() };
    let mut found = Vec::new();
    for (sentence, reading) in
        readings.iter().enumerate().filter(|(_, it)| it.place == Place::Input && !it.rest.is_empty())
    {
        let text = rewrite!(&without_formulas(&reading.text),
            r"(?i)(?:[,;]| and) (?:and |while |then )?((?:in |on )?(?:the |each of the )?(?:second|third|next|following|last) (?:@E )?lines?\b|(?:followed by|then follow) @E lines)" => "\n$1");
        let clauses: Vec<_> = text.lines().collect();
        for (place, clause) in clauses.iter().enumerate() {
            let mut declaration = finder.read(clause, reading, place + 1 == clauses.len());
            declaration.fields.iter_mut().for_each(|field| field.sentence = Some(sentence));
            declaration.sentence = sentence;
            found.push(declaration);
        }
    }
    name_counted_values(&mut found);
    finder.name_bare_strings(&mut found, readings);
    finder.name_bare_lines(&mut found);
    found
}

/// In "Each line contains 2 integers. The i-th line contains a and b", the second sentence only names them.
fn name_counted_values(declarations: &mut [Declaration]) {
    for place in 1..declarations.len() {
        let (counted, named) = (&declarations[place - 1], &declarations[place]);
        let is_unnamed =
            matches!(&counted.fields[..], [only] if only.name.trim_end_matches('_') == "a" && only.indices.is_empty());
        let is_as_many = counted.items == Some(Term::Number(named.fields.len() as i128));
        let are_columns = named.fields.iter().all(|field| field.indices.contains(&None) && field.length.is_none());
        if is_unnamed && is_as_many && are_columns && named.lines.is_none() {
            declarations[place - 1].fields.clear();
        }
    }
}

/// A list that only a formula shows stays.
fn without_formulas(text: &str) -> String {
    let mut text = text.to_owned();
    for (chain, place) in formula::chains(&text).into_iter().rev() {
        let has_list = chain.terms().any(|term| *term == Term::Ellipsis);
        let shown = re!(r"\w+\[[^ ]*\]|\.\.\.")
            .find_iter(&text[place.clone()])
            .map(|it| it.as_str())
            .collect::<Vec<_>>()
            .join(", ");
        text.replace_range(place, if has_list { &shown } else { "" });
    }
    rewrite!(&text, r"\([ ,;]*(and[ ,;]*)*\)" => " ", r"\s+" => " ", r" ," => ",")
}

/// Those that stand alone in a comparison, or have a property.
fn bounded_symbols<'r>(readings: impl Iterator<Item = &'r Reading>) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for claim in readings.flat_map(|reading| &reading.claims) {
        match claim {
            Claim::Chain(chain) => {
                let inner = match &chain.groups[..] {
                    [_, inner @ .., _] if !inner.is_empty() => inner,
                    [first, rest @ ..] if first.iter().all(|term| term.constant().is_some()) => rest,
                    groups => &groups[..1],
                };
                let alone = inner.iter().flatten().filter(|term| !matches!(term, Term::Binary(..)));
                symbols.extend(alone.filter(|term| term.symbols().len() == 1).flat_map(Term::symbols).cloned());
            }
            Claim::Has(subjects, Property::Letters(_) | Property::Words(_) | Property::Text) => {
                symbols.extend(subjects.iter().cloned())
            }
            _ => {}
        }
    }
    symbols.retain(|symbol| ![SUBJECT, STRING, "i", "j"].contains(&symbol.name.as_str()));
    symbols
}

/// Over several lines, "pairs of integers" means one pair on each.
fn pairs_as_two(clause: &str, has_lines: bool) -> String {
    let text = rewrite!(clause, r"\ba pair of (?:space-separated )?(integers|numbers)\b" => "two $1");
    if has_lines { rewrite!(&text, r"\bpairs of (?:space-separated )?(integers|numbers)\b" => "two $1") } else { text }
}

fn count(text: &str) -> Option<Term> {
    let word = NUMBER_WORDS.iter().position(|word| word.eq_ignore_ascii_case(text));
    word.map(|index| Term::Number(index as i128 + 1)).or_else(|| formula::term(text))
}

struct Finder {
    bounded: Vec<Symbol>,
    known: Vec<Field>,
}

impl Finder {
    fn is_known(&self, symbol: &Symbol) -> bool {
        let own = Field::of(symbol);
        self.known.iter().any(|field| {
            let is_same = field.indices == own.indices || field.indices.contains(&None) || field.length.is_some();
            field.name == own.name
                && (is_same || own.indices.is_empty() || (own.indices.contains(&None) && !field.indices.is_empty()))
        })
    }

    /// The first count that the pattern finds, of those made of known values.
    fn count_in(&self, pattern: &regex_lite::Regex, text: &str) -> Option<Term> {
        let is_known = |symbol: &&Symbol| {
            self.is_known(symbol) || symbol.name.chars().all(|c| self.is_known(&Symbol::named(&c.to_string())))
        };
        let counts = pattern.captures_iter(text).filter(|found| &found[1] != "a").filter_map(|found| count(&found[1]));
        counts.filter(|count| *count != Term::Number(1)).find(|count| count.symbols().iter().all(is_known))
    }

    fn read(&mut self, clause: &str, reading: &Reading, is_last: bool) -> Declaration {
        let head =
            re!(r" --| - |, the (?:number|length|size) of|, (?:where|which|denoting|representing)\b| (?:denoting|representing|describing|meaning)\b")
                .split(clause)
                .next()
                .unwrap_or_default();
        let is_line = re!(r"(?i)\b(lines?|rows?|input|follows?|followed|contains?|consists?|given)\b").is_match(head)
            && !clause.contains("uarant");
        let lines = self.count_in(re!(r"(?i)(@E|two|three|four|five|six|eight) (?:following |next |subsequent |more |other |further )?(?:lines?|rows)\b"), clause);
        let mut own = bounded_symbols([reading].into_iter());
        // In "n is the length of the string s", s comes on a later line.
        let measured = re!(r"\b(?:length|size)s? of (?:the )?(?:\w+ )?(?:strings?|array|permutation) (@S)")
            .captures(&clause[head.len()..]);
        own.retain(|symbol| measured.as_ref().is_none_or(|found| found[1] != symbol.name));
        let mut fields = self.named_fields(clause, head.len(), is_line, &own);
        if fields.is_empty() && is_line && re!(r"respectively -- @S").is_match(clause) {
            // "Two integers, which stand for n and m."
            fields = self.named_fields(clause, clause.len(), is_line, &own);
        }
        if is_last && (is_line || !fields.is_empty()) {
            for symbol in own {
                let is_index = reading.text.contains(&format!("[{}]", symbol.name))
                    || reading.text.contains(&format!("{}-th", symbol.name));
                let is_product = symbol.name.len() == 2
                    && symbol.name.chars().all(|c| self.known.iter().chain(&fields).any(|it| it.name == c.to_string()));
                if !self.is_known(&symbol)
                    && !is_index
                    && !is_product
                    && fields.iter().all(|field| field.name != symbol.name)
                {
                    fields.push(Field::of(&symbol));
                }
            }
        }
        self.known.extend(fields.clone());
        let items = re!(
            r"(?i)(@E|two|three|four|five|six|seven|eight|nine|ten)(?: (?:[a-z-]+,? ){0,3}?)(?:integers|integer|numbers|characters|letters|symbols|digits|values|elements|strings|words|pairs)\b"
        );
        let clause = &pairs_as_two(clause, lines.is_some());
        let without_lines = rewrite!(clause, r"(?i)(@E|\w+) (lines?|rows)\b|(at most|than|exceed|to|and) @N|@S and (an? )?integer\b" => "");
        let items = self
            .count_in(items, &without_lines)
            .filter(|count| count.constant().is_none_or(|count| count > fields.len() as i128));
        let is_text = re!(r"(?i)\b(string|word|name|characters|letters|symbols|digits)\b").is_match(head);
        let is_described = re!(r"(?i)\b(contains?|consists? of|with|given|is|follows?) (\S+ ){0,6}(string|word|name|characters|letters|symbols|digits|integers?|numbers?)\b").is_match(head);
        let is_new_line = re!(r"(?i)\b(lines?|rows?|input)\b").is_match(head)
            && !re!(r"(?i)test ?cases|following").is_match(head.rsplit("contain").next().unwrap_or_default());
        let announces_items = items.is_some() && re!(r"(?i)^(then|next),? .*\bfollows?\b").is_match(head);
        if fields.is_empty() && is_line && (announces_items || (is_new_line && (is_described || items.is_some()))) {
            fields.push(self.unnamed_field(is_text));
        }
        let may_continue_line = clause.contains("same line") || !re!(r"(?i)\b(lines?|rows?)\b").is_match(head);
        Declaration { fields, lines, items, may_continue_line, sentence: 0 }
    }

    fn unnamed_field(&mut self, is_text: bool) -> Field {
        let letter = if is_text { 's' } else { 'a' };
        let earlier = self.known.iter().filter(|it| it.name.starts_with(letter)).count();
        let field = Field::of(&Symbol::named(&format!("{letter}{}", "_".repeat(earlier))));
        self.known.push(field.clone());
        field
    }

    /// Gives a field to "the second line contains the route", where only the next sentence tells that it is a string.
    fn name_bare_strings(&mut self, declarations: &mut [Declaration], readings: &[Reading]) {
        let has_letters = |it: &Declaration| {
            let gives_letters = |claim: &Claim| {
                matches!(claim, Claim::Has(_, Property::Letters(_) | Property::Words(_) | Property::Shape(_)))
            };
            it.fields.is_empty() && readings[it.sentence].claims.iter().any(gives_letters)
        };
        let one_line = re!(r"(?i)^(in )?(the )?(first|second|third|next|last|only|single)( and only| input)? line\b");
        for place in 0..declarations.len() {
            let own = &declarations[place];
            let is_bare =
                own.fields.is_empty() && own.lines.is_none() && one_line.is_match(&readings[own.sentence].text);
            let is_whole_sentence = declarations.iter().filter(|it| it.sentence == own.sentence).count() == 1;
            if is_bare && is_whole_sentence && declarations[place..].iter().take(2).any(has_letters) {
                let field = Field { sentence: Some(own.sentence), ..self.unnamed_field(true) };
                declarations[place].fields.push(field);
            }
        }
    }

    /// Gives a field to "the next n lines contain the names", where nothing is declared before the next count.
    fn name_bare_lines(&mut self, declarations: &mut [Declaration]) {
        for place in 0..declarations.len() {
            let (own, later) = (&declarations[place], &declarations[place + 1..]);
            let rest = || later.iter().take_while(|it| it.lines.is_none() || it.lines == own.lines);
            if own.lines.is_some()
                && own.fields.is_empty()
                && rest().all(|it| it.fields.is_empty() && it.lines.is_none())
            {
                let items = own.items.clone().or_else(|| rest().find_map(|it| it.items.clone()));
                let field = Field { sentence: Some(own.sentence), ..self.unnamed_field(true) };
                (declarations[place].fields, declarations[place].items) = (vec![field], items);
            }
        }
    }

    /// `own` are bounded in this very sentence. Past `head`, the clause says what its values mean.
    fn named_fields(&self, clause: &str, head: usize, is_line: bool, own: &[Symbol]) -> Vec<Field> {
        let mut fields: Vec<Field> = Vec::new();
        let lists = re!(
            r"(?<noun>\b(?:contains? )?(?:integers?|numbers?|strings?|words?|characters?|letters?|values?|tokens|array|sequence|permutation|contains?)[:,]? (?:-- )?)?(?<list>(?:'s\b|\b[A-Za-z]\w*(?:\[(?:[^\[\] ]|\[[^\] ]*\])*\])?|\.\.\.))"
        );
        let mut follows_noun = false;
        let mut end = 0;
        for found in lists.captures_iter(clause) {
            let (Some(whole), Some(word)) = (found.get(0), found.name("list")) else { continue };
            let (gap, after) = (clause[end..whole.start()].trim(), &clause[word.end()..]);
            end = word.end();
            if matches!(word.as_str(), "and" | "..." | "'s") {
                continue;
            }
            let Some(symbol) = formula::symbols(word.as_str()).pop() else { continue };
            let is_short =
                symbol.name.len() == 1 || !symbol.indices.is_empty() || re!(r"^[a-z]\d$").is_match(&symbol.name);
            let is_article = word.as_str().eq_ignore_ascii_case("a")
                && re!(r"^ [a-z-]{2}").is_match(after)
                && !re!(r"^ (and|is|of|consisting|where|denoting)\b").is_match(after);
            let is_count = re!(r"^(-th|th|[-+*]\w| (\w\S* )?(lines|integers|numbers|characters))").is_match(after);
            let is_like = |it: &Symbol| it.name == symbol.name && it.indices.is_empty() == symbol.indices.is_empty();
            let is_in_head = word.start() < head || (fields.is_empty() && !symbol.indices.is_empty());
            let is_bounded = (own.iter().any(|it| it.name == symbol.name)
                || (is_in_head && self.bounded.iter().any(is_like)))
                && (is_short || !re!(r"^(the|of|to|in|is|number|length|sum|line)$").is_match(&symbol.name));
            follows_noun = (found.name("noun").is_some() || (follows_noun && matches!(gap, "" | ",")))
                && (is_short || is_bounded)
                && !is_article
                && !is_count;
            let is_own_name = follows_noun && is_line && is_in_head && !["i", "j"].contains(&word.as_str());
            // The same name may be given to the values of a later block of lines.
            let is_declared_again = is_own_name
                && re!(r"(?i)\b(two|three|four) (\S+ )?(integers|numbers)").is_match(&clause[..word.start()])
                && !clause[..word.start()].contains("--");
            let has_ellipsis = clause[..word.start()].trim_end_matches([',', ' ']).ends_with("...")
                || re!(r"\.\.\.,? ?\w+\[[^ ]*\],? ?$").is_match(&clause[..word.start()]);
            if let Some(first) = fields.iter().position(|field| field.name == symbol.name).filter(|_| has_ellipsis) {
                let mut list = fields[first].clone();
                list.first = list
                    .indices
                    .last()
                    .cloned()
                    .flatten()
                    .and_then(|index| index.constant())
                    .filter(|_| list.length.is_none())
                    .unwrap_or(list.first);
                list.length = symbol
                    .indices
                    .last()
                    .filter(|index| {
                        !runs(index)
                            || self.is_known(&Symbol::named("k"))
                            || index.symbols().iter().any(|it| !it.indices.is_empty())
                    })
                    .map(|index| index.clone().plus(1 - list.first));
                list.indices = vec![None; symbol.indices.len()];
                fields.retain(|field| field.name != symbol.name);
                fields.insert(first, list);
            } else if (is_own_name || (is_bounded && !is_article && !is_count))
                && (is_declared_again || !self.is_known(&symbol))
            {
                let field = Field::of(&symbol);
                let is_same = |other: &Field| {
                    other.name == field.name
                        && (other.indices == field.indices
                            || other.indices.contains(&None)
                            || field.indices.is_empty()
                            || field.indices.contains(&None))
                };
                match fields.iter().position(is_same) {
                    None => fields.push(field),
                    Some(earlier) if fields[earlier].indices.is_empty() => fields[earlier].indices = field.indices,
                    Some(_) => {}
                }
                if fields.iter().filter(|other| other.name == symbol.name).count() > 1 {
                    fields.retain(|other| other.name != symbol.name || !other.indices.is_empty());
                }
            }
        }
        fields
    }
}
