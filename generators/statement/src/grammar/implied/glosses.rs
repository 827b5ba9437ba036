//! The Chinese words that stand beside each value, in its own sentence and wherever it is named.

use duipai_generators::syntax::{Expr, Term};

use crate::grammar::Place;
use crate::layout::Value;
use crate::terms;
use crate::text::Token;

/// Of one value. Later ones add little, and this keeps reading linear.
const MAX_MENTIONS: usize = 40;
const MAX_WORDS: usize = 24;
const JOINTS: [&str; 6] = [",", "和", "与", "及", "到", "至"];
const SYNONYMS: [(&str, &str); 15] = [
    ("代表", "表示"),
    ("分别为", "表示"),
    ("分别是", "表示"),
    ("节点", "点"),
    ("结点", "点"),
    ("顶点", "点"),
    ("正整数", "数"),
    ("整数", "数"),
    ("数字", "数"),
    ("元素", "数"),
    ("奶牛", "牛"),
    ("序号", "编号"),
    ("标号", "编号"),
    ("座标", "坐标"),
    ("总和", "之和"),
];

/// A place where a value is named, alone or in a list of names.
pub struct Mention {
    pub before: String,
    pub after: String,
    /// How many names the list has.
    pub company: usize,
    pub is_in_tuple: bool,
    pub sentence: usize,
    pub place: Place,
}

#[derive(Default)]
pub struct Gloss {
    pub mentions: Vec<Mention>,
    /// What the declaring sentence says of it and the values that are declared with it.
    pub shared: String,
    /// Those values, itself included.
    pub group: Vec<usize>,
    /// What is said of it alone, or of each of its group alike.
    pub own: Vec<String>,
}

pub struct Glosses<'a> {
    pub values: Vec<Gloss>,
    pub sentences: &'a [(Place, &'a [Token])],
    /// All the words of the story and the input section, with a `□` for each formula.
    pub text: String,
}

pub fn normal(words: &str) -> String {
    SYNONYMS.iter().fold(words.to_owned(), |words, (word, usual)| words.replace(word, usual))
}

fn is_word(token: &&Token) -> bool {
    token.word.starts_with(|letter: char| !letter.is_ascii() && letter.is_alphabetic())
}

/// Without the parenthesis that may come first, as in "n (n <= 9) towns".
fn words_after(tokens: &[Token]) -> String {
    let is_aside = tokens.first().is_some_and(|it| it.word == "(");
    let aside = tokens.iter().take(MAX_WORDS).position(|it| it.word == ")").filter(|_| is_aside);
    let rest = tokens[aside.map_or(0, |end| end + 1)..].iter();
    normal(&rest.take(MAX_WORDS).take_while(is_word).map(|it| it.word.as_str()).collect::<String>())
}

fn words_before(tokens: &[Token]) -> String {
    let length = tokens.iter().rev().take(MAX_WORDS).take_while(is_word).count();
    normal(&tokens[tokens.len() - length..].iter().map(|it| it.word.as_str()).collect::<String>())
}

fn names(token: &Token) -> &[Expr] {
    match token.term() {
        Some(term) if terms::base(term).is_some() => std::slice::from_ref(term),
        Some(term) => match &*term.term {
            Term::Tuple(parts) => parts,
            _ => &[],
        },
        None => &[],
    }
}

/// How many tokens the list of names at the start takes.
fn list_length(tokens: &[Token]) -> usize {
    let goes_on = |pair: &&[Token]| JOINTS.contains(&pair[0].word.as_str()) && !names(&pair[1]).is_empty();
    1 + 2 * tokens[1..].chunks_exact(2).take_while(goes_on).count()
}

impl<'a> Glosses<'a> {
    pub fn of(values: &[Value], sentences: &'a [(Place, &'a [Token])]) -> Self {
        let told = sentences.iter().filter(|(place, _)| matches!(place, Place::Input | Place::Story));
        let text = normal(&told.map(|(_, tokens)| super::words(tokens)).collect::<String>());
        let mut glosses = Glosses { values: values.iter().map(|_| Gloss::default()).collect(), sentences, text };
        for (sentence, (place, tokens)) in sentences.iter().enumerate() {
            if matches!(place, Place::Input | Place::Story) {
                glosses.add_mentions(values, sentence, *place, tokens);
            }
        }
        (0..values.len()).for_each(|id| glosses.describe(values, id));
        glosses
    }

    pub fn has(&self, words: &[&str]) -> bool {
        super::has_any(&self.text, words)
    }

    fn add_mentions(&mut self, values: &[Value], sentence: usize, place: Place, tokens: &[Token]) {
        let mut start = 0;
        while let Some(skipped) = tokens[start..].iter().position(|token| !names(token).is_empty()) {
            start += skipped;
            let end = start + list_length(&tokens[start..]);
            let listed = || tokens[start..end].iter().flat_map(names);
            for name in listed().take(MAX_WORDS) {
                let Some(id) = meant(values, name, sentence, place) else { continue };
                if self.values[id].mentions.len() < MAX_MENTIONS {
                    self.values[id].mentions.push(Mention {
                        before: words_before(&tokens[..start]),
                        after: words_after(&tokens[end..]),
                        company: listed().count(),
                        is_in_tuple: tokens[start..end].iter().any(|token| names(token).len() > 1),
                        sentence,
                        place,
                    });
                }
            }
            start = end;
        }
    }

    fn describe(&mut self, values: &[Value], id: usize) {
        let (value, gloss) = (&values[id], &mut self.values[id]);
        let is_beside =
            |it: &usize| values[*it].sentence == value.sentence && values[*it].description == value.description;
        gloss.group = (0..values.len()).filter(is_beside).collect();
        gloss.shared = normal(&outside_parentheses(&value.description));
        let said = gloss.shared.rsplit_once("表示").map_or(&*gloss.shared, |it| it.1);
        let parts = said.split([',', '和', '与', '及', '.', ';', ':']).map(|part| part.trim_end_matches('以'));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        // Names among the words show that they are a sentence, and no list of meanings.
        let is_list = gloss.mentions.iter().filter(|it| Some(it.sentence) == value.sentence).count() <= 1;
        // "The first number is ..., and the second is ..."
        let in_turn = gloss.shared.split(['示', '为', '是']).skip(1).filter_map(|it| it.split([',', ';', '.']).next());
        let in_turn: Vec<&str> = in_turn.collect();
        let place = gloss.group.iter().position(|&it| it == id).unwrap_or(0);
        if gloss.group.len() > 1 && in_turn.len() == gloss.group.len() && gloss.shared.contains("第个") {
            gloss.own.push(in_turn[place].to_owned());
        } else if gloss.group.len() == 1 || (is_list && parts.len() == 1) {
            gloss.own.extend(parts.first().map(|part| (*part).to_owned()));
        } else if is_list && parts.len() == gloss.group.len() {
            gloss.own.push(parts[place].to_owned());
        }
        for mention in gloss.mentions.iter().filter(|it| it.company == 1 || it.is_in_tuple) {
            let before = mention.before.trim_end_matches(['为', '是', '记']);
            let after = ["表示", "为", "是"].into_iter().find_map(|verb| mention.after.strip_prefix(verb));
            gloss.own.extend([Some(before), after].into_iter().flatten().filter(|it| !it.is_empty()).map(String::from));
        }
    }
}

/// In the input section a name means the latest value to bear it. Elsewhere it must be the only one.
fn meant(values: &[Value], name: &Expr, sentence: usize, place: Place) -> Option<usize> {
    let mut called = (0..values.len()).filter(|&id| values[id].is_called(name));
    let declares = |id: &usize| values[*id].sentence == Some(sentence);
    match place {
        Place::Input => called.rfind(|&id| values[id].sentence <= Some(sentence)),
        _ => called.clone().rfind(declares).or(called.next().filter(|_| called.next().is_none())),
    }
}

fn outside_parentheses(words: &[String]) -> String {
    let mut depth = 0usize;
    let is_outside = |word: &&String| {
        depth += usize::from(*word == "(");
        let is_outside = depth == 0;
        depth = depth.saturating_sub((*word == ")").into());
        is_outside
    };
    words.iter().filter(is_outside).map(String::as_str).collect()
}
