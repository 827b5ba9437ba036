//! The smallest pieces of a sentence, with LaTeX, quotation marks and Unicode's many spellings undone.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// LaTeX's braces, where they group. A plain `{` starts a set.
pub const OPEN: &str = "{{";
pub const CLOSE: &str = "}}";
/// Longer text in quotation marks is speech.
const MAX_QUOTE_BYTES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Digits,
    Letters,
    /// Also a Chinese character.
    Sign,
    Quote,
}

#[derive(Clone, Debug)]
pub struct Atom {
    pub shape: Shape,
    pub text: String,
    pub span: Range<usize>,
    pub formula: Option<usize>,
    pub is_glued: bool,
}

impl Atom {
    pub fn is(&self, text: &str) -> bool {
        self.shape != Shape::Quote && self.text == text
    }

    pub fn is_ordinal_ending(&self) -> bool {
        ["th", "st", "nd", "rd"].iter().any(|ending| self.is(ending))
    }
}

/// Each sign, and its other spellings.
const SIGNS: &[(&str, &str)] = &[
    ("<=", r"\le \leq \leqq \leqslant ≤ ≦ ⩽ <="),
    (">=", r"\ge \geq \geqq \geqslant ≥ ≧ ⩾ >="),
    ("∅", r"\varnothing \emptyset"),
    ("!=", r"\ne \neq \not= ≠ != <>"),
    ("<", r"\lt"),
    (">", r"\gt"),
    ("=", "=="),
    ("*", r"\times \cdot \ast × · ⋅ ∗"),
    ("...", r"\dots \ldots \cdots \vdots \dotsc \dotsb \ddots … ⋯ ⋮ ⋱ ···"),
    ("|", r"\vert \lvert \rvert \mid ∣"),
    ("{", r"\{ \lbrace"),
    ("}", r"\} \rbrace"),
    ("[", r"\lbrack"),
    ("]", r"\rbrack"),
    ("⌊", r"\lfloor"),
    ("⌋", r"\rfloor"),
    ("⌈", r"\lceil"),
    ("⌉", r"\rceil"),
    ("∩", r"\cap"),
    ("frac", r"\frac \dfrac \tfrac \cfrac"),
    ("∑", r"\sum \Sigma Σ"),
    ("∈", r"\in"),
    ("≡", r"\equiv"),
    ("±", r"\pm"),
    ("∀", r"\forall"),
    ("=>", r"\implies \Rightarrow \Longrightarrow \rightarrow \to ⇒ ⟹ →"),
    ("~", r"\sim \thicksim ∼ 〜"),
    ("mod", r"\bmod \mod \pmod"),
    ("%", r"\%"),
    ("#", r"\#"),
    ("_", r"\_"),
    ("-", "− ‐ ‑"),
    ("--", "— ― ─ – -- ---"),
    (",", "、"),
    (".", "。"),
    ("'", "’ ′"),
    ("ℤ", r"\Z"),
    ("ℕ", r"\N"),
    // Scanned statements confuse these.
    ("第", "笫"),
    ("给", "绐"),
];
/// Commands that change only the look.
const SILENT: &str = "left right displaystyle limits nolimits big bigl bigr Big rm it bf sf quad qquad space enspace text \
    mathcal mathrm textrm mathit textit mathbf textbf mathsf textsf operatorname bm mbox boldsymbol emph newline red blue small large";
const SILENT_WITH_ARGUMENT: &str = "hspace vspace color textcolor rule phantom kern";
pub const GREEK: [(char, &str); 6] =
    [('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('λ', "lambda"), ('θ', "theta")];
const TYPEWRITER: &str = "texttt mathtt tt verb";
const QUOTES: [(&str, &str); 8] =
    [("``", "''"), ("`", "`"), ("\"", "\""), ("“", "”"), ("«", "»"), ("‘", "’"), ("'", "'"), ("”", "”")];

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    atoms: Vec<Atom>,
    formulas: usize,
    is_in_formula: bool,
    is_glued: bool,
    /// For each open brace, what closes it, and whether another group is then due, as after a numerator.
    braces: Vec<(&'static str, bool)>,
    is_group_due: bool,
}

pub fn atoms(sentence: &str) -> Vec<Atom> {
    let (text, origins) = narrowed(sentence);
    let mut lexer = Lexer {
        text: &text,
        at: 0,
        atoms: Vec::new(),
        formulas: 0,
        is_in_formula: false,
        is_glued: false,
        braces: Vec::new(),
        is_group_due: false,
    };
    while let Some(next) = lexer.rest().chars().next() {
        lexer.step(next);
    }
    let restored = |atom: Atom| Atom { span: origins[atom.span.start]..origins[atom.span.end], ..atom };
    lexer.atoms.into_iter().map(restored).collect()
}

/// The text without full-width, raised or lowered forms, and for each of its bytes the place that it came from.
fn narrowed(sentence: &str) -> (String, Vec<usize>) {
    let (mut text, mut origins, mut script) = (String::new(), Vec::new(), None);
    for (at, character) in sentence.char_indices() {
        let own = match character {
            '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' => Some("^{"),
            '₀'..='₉' | 'ᵢ' | 'ⱼ' | 'ₙ' | 'ₘ' => Some("_{"),
            _ => None,
        };
        if own != script {
            text.extend(script.map(|_| "}").into_iter().chain(own));
            script = own;
        }
        if !matches!(character, '\u{200b}' | '\u{2060}'..='\u{2063}' | '\u{feff}') {
            // In a formula, the ASCII tilde that this one would become is a space.
            text.extend([if character == '～' { '∼' } else { character }].into_iter().nfkc());
        }
        origins.resize(text.len(), at);
    }
    text.extend(script.map(|_| "}"));
    origins.resize(text.len() + 1, sentence.len());
    (text, origins)
}

fn sign(spelling: &str) -> Option<&'static str> {
    SIGNS.iter().find(|(_, spellings)| is_among(spelling, spellings)).map(|(sign, _)| *sign)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn prefix(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn push(&mut self, shape: Shape, text: &str, length: usize) {
        let formula = self.is_in_formula.then_some(self.formulas);
        let span = self.at..self.at + length;
        self.atoms.push(Atom { shape, text: text.into(), span, formula, is_glued: self.is_glued });
        (self.at, self.is_glued, self.is_group_due) = (self.at + length, true, false);
    }

    fn space(&mut self, length: usize) {
        (self.at, self.is_glued) = (self.at + length, false);
    }

    fn step(&mut self, next: char) {
        if let Some(length) = self.ending() {
            return self.space(length);
        } else if let Some((quote, length)) = self.quote() {
            return self.push(Shape::Quote, &quote, length);
        }
        match next {
            '$' => {
                self.at += prefix(self.rest(), |c| c == '$').len();
                self.is_in_formula ^= true;
                self.formulas += 1;
            }
            '~' if self.is_in_formula => self.space(1),
            '\\' => self.command(),
            '{' => self.open_brace(),
            '}' => self.close_brace(),
            '0'..='9' => self.number(),
            '.' if self.rest()[1..].trim_start_matches(' ').starts_with('.') => {
                self.push(Shape::Sign, "...", prefix(self.rest(), |c| c == '.' || c == ' ').trim_end().len());
            }
            '–' if self.is_in_formula || self.rest()[3..].starts_with(|c: char| c.is_ascii_digit()) => {
                self.push(Shape::Sign, "-", 3);
            }
            _ if next.is_whitespace() => self.space(next.len_utf8()),
            'α' | 'β' | 'γ' | 'δ' | 'λ' | 'θ' => {
                let name = GREEK.iter().find(|(letter, _)| *letter == next).map_or("", |(_, name)| name);
                self.push(Shape::Letters, name, next.len_utf8());
            }
            _ if next.is_ascii_alphabetic() => self.word(),
            _ => {
                let mut spellings = [3, 2].into_iter().filter_map(|length| self.rest().get(..length));
                let own = &self.rest()[..next.len_utf8()];
                let (text, spelling) = spellings.find_map(|it| Some((sign(it)?, it))).unwrap_or((own, own));
                self.push(Shape::Sign, text, spelling.len());
            }
        }
    }

    /// The length of an ending that adds nothing: the plural of a quote or a formula, or the mark in `strings' lengths`.
    fn ending(&self) -> Option<usize> {
        let last = self.atoms.last().filter(|_| self.is_glued && !self.is_in_formula)?;
        let endings: &[&str] = match last.shape {
            Shape::Quote => &["s", "'s", "’s"],
            _ if last.formula.is_some() => &["'s", "’s", "-s"],
            Shape::Digits => &["'s", "’s"],
            Shape::Letters if last.text.ends_with('s') => &["'", "’"],
            _ => &[],
        };
        let ends_word = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        endings.iter().find(|it| self.rest().strip_prefix(**it).is_some_and(ends_word)).map(|it| it.len())
    }

    /// The text within the quotation marks that start here, and the length of it all.
    fn quote(&self) -> Option<(String, usize)> {
        let follows_word = self.text[..self.at].ends_with(|c: char| c.is_ascii_alphanumeric() || "$}".contains(c));
        // LaTeX closes a backtick with an apostrophe.
        if let ([b'`', letter, b'\'', ..], true) = (self.rest().as_bytes(), self.is_in_formula) {
            return Some((char::from(*letter).into(), 3));
        }
        QUOTES.iter().find_map(|(opening, closing)| {
            let inside = self.rest().strip_prefix(opening)?;
            let first = inside.chars().next()?.len_utf8();
            let mut ends = inside.char_indices().map(|(at, _)| at).take_while(|&at| at <= MAX_QUOTE_BYTES);
            let end = ends.find(|&at| at >= first && inside[at..].starts_with(closing))?;
            let is_apostrophe = *opening == "'" && (follows_word || (end > 16 && inside[..end].contains(' ')));
            (!is_apostrophe).then(|| (unwrapped(&inside[..end]), opening.len() + end + closing.len()))
        })
    }

    fn word(&mut self) {
        let word = prefix(self.rest(), |c| c.is_ascii_alphabetic());
        let after = &self.rest()[word.len()..];
        let is_subscript = self.is_in_formula && self.atoms.last().is_some_and(|last| last.is("_") || last.is("^"));
        let negation = ["'t", "’t", " 't "].into_iter().find(|it| word.ends_with('n') && after.starts_with(it));
        if let Some(negation) = negation.or((word == "cannot").then_some("")) {
            let verb = if word.starts_with("can") { "can" } else { &word[..word.len() - 1] };
            self.push(Shape::Letters, if verb == "wo" { "will" } else { verb }, word.len());
            self.push(Shape::Letters, "not", negation.len());
        } else if let Some((short, verb)) = contraction(after).filter(|_| !self.is_in_formula) {
            self.push(Shape::Letters, word, word.len());
            self.push(Shape::Letters, verb, short);
        } else if is_subscript && word.len() > 1 && word != "th" {
            self.push(Shape::Letters, &word[..1], 1);
        } else if self.is_in_formula && after.starts_with('\'') {
            self.push(Shape::Letters, &format!("{word}p"), word.len() + 1);
        } else {
            let possessive = ["'s", "’s"].into_iter().find(|it| after.starts_with(it)).unwrap_or("");
            self.push(Shape::Letters, word, word.len() + possessive.len());
            if !possessive.is_empty() && is_among(&word.to_lowercase(), "it there that") {
                self.push(Shape::Letters, "is", 0);
            }
        }
    }

    fn number(&mut self) {
        let digits = |text: &'a str| prefix(text, |c| c.is_ascii_digit());
        let mut number = digits(self.rest()).to_owned();
        let mut length = number.len();
        let is_script = self.atoms.last().is_some_and(|last| last.is("_") || last.is("^"));
        let may_have_groups = length <= 3 && !is_script && number != "0";
        let first = self.group_after(length).filter(|_| may_have_groups).map(|(separator, _)| separator);
        // In `2, 100\,000`, the comma parts two numbers.
        let has_group = |at: usize| {
            self.group_after(at).filter(|it| first.is_some_and(|own| own.starts_with(',') == it.0.starts_with(',')))
        };
        while let Some((separator, group)) = has_group(length) {
            // `[1,100]` is no number, and `1,000` and `998,244,353` are.
            let is_first = length == number.len();
            let end = length + separator.len() + group.len();
            if separator.starts_with([',', '$'])
                && is_first
                && !group.ends_with("000")
                && has_group(end).is_none()
                && !self.ends_comparison(end)
            {
                break;
            }
            (number, length) = (number + group, end);
        }
        for mark in [".", "e"] {
            let more = self.rest()[length..].strip_prefix(mark).map_or("", digits);
            if !more.is_empty() && !is_script {
                (number, length) = (number + mark + more, length + 1 + more.len());
            }
        }
        self.push(Shape::Digits, &number, length);
    }

    /// Whether so many bytes are all of a comparison's last side, as in `n <= 2,500`.
    fn ends_comparison(&self, length: usize) -> bool {
        let is_last = |next: char| "$)。".contains(next);
        self.atoms.last().is_some_and(|last| last.is("<=") || last.is("<"))
            && self.rest()[length..].starts_with(is_last)
    }

    /// The separator and the three digits that follow so many bytes.
    fn group_after(&self, length: usize) -> Option<(&'static str, &'a str)> {
        [r"\,", r"\, ", r"\ ", r" \ ", r" \, ", r"\;", r"\:", r"\: ", "$ $", "{,}", "'", r",\!", " ", "~", ",", ", "]
            .into_iter()
            .find_map(|separator| {
                let group = prefix(self.rest()[length..].strip_prefix(separator)?, |c| c.is_ascii_digit());
                (group.len() == 3).then_some((separator, group))
            })
    }

    fn command(&mut self) {
        let name = prefix(&self.rest()[1..], |c| c.is_ascii_alphabetic());
        if name.is_empty() {
            let length = 1 + self.rest()[1..].chars().next().map_or(0, char::len_utf8);
            return match sign(&self.rest()[..length]) {
                Some(sign) => self.push(Shape::Sign, sign, length),
                None => self.space(length),
            };
        }
        let length = 1 + name.len();
        let after = &self.rest()[length..];
        let argument = after.trim_start().strip_prefix('{').and_then(|inside| inside.split_once('}'));
        // In `\leqN` the space is missing.
        let lower = &self.rest()[..1 + prefix(name, |c| c.is_ascii_lowercase()).len()];
        if let Some((sign, spelling)) = [&self.rest()[..length], lower].into_iter().find_map(|it| Some((sign(it)?, it)))
        {
            self.push(Shape::Sign, sign, spelling.len());
        } else if name == "not" && after.trim_start().starts_with('=') {
            self.push(Shape::Sign, "!=", self.rest().len() - after.trim_start().len() + 1);
        } else if let Some((set, rest)) = number_set(name, after) {
            self.push(Shape::Sign, set, self.rest().len() - rest.len());
        } else if let Some((inside, rest)) =
            argument.filter(|it| is_among(name, TYPEWRITER) && !it.0.contains("ubtask"))
        {
            self.push(Shape::Quote, &unwrapped(inside), self.rest().len() - rest.len());
        } else if let Some((inside, rest)) = unbraced_argument(name, after) {
            self.push(Shape::Quote, &unwrapped(inside), self.rest().len() - rest.len());
        } else if let Some((_, rest)) = argument.filter(|_| is_among(name, SILENT_WITH_ARGUMENT)) {
            self.space(self.rest().len() - rest.len());
        } else if is_among(name, SILENT) || is_among(name, TYPEWRITER) {
            self.at += length;
            self.is_glued &= !name.contains("quad") && !name.contains("space");
        } else {
            self.push(Shape::Letters, if name == "ell" { "l" } else { name }, length);
        }
    }

    fn open_brace(&mut self) {
        let follows = |sign: &str| self.atoms.last().is_some_and(|last| last.is(sign));
        let is_numerator = follows("frac");
        if is_numerator || follows("_") || follows("^") || follows("sqrt") || follows("mod") || self.is_group_due {
            self.push(Shape::Sign, OPEN, 1);
            self.braces.push((CLOSE, is_numerator));
        } else if !self.is_in_formula || follows("∈") {
            self.push(Shape::Sign, "{", 1);
            self.braces.push(("}", false));
        } else {
            self.at += 1;
            self.braces.push(("", false));
        }
    }

    fn close_brace(&mut self) {
        match self.braces.pop().unwrap_or(("}", false)) {
            ("", _) => self.at += 1,
            (closing, is_group_due) => {
                self.push(Shape::Sign, closing, 1);
                self.is_group_due = is_group_due;
            }
        }
    }
}

/// The length of the `'ve` or `'ll` at the start, and the verb that it stands for.
fn contraction(text: &str) -> Option<(usize, &'static str)> {
    let rest = text.strip_prefix(['\'', '’'])?;
    let ending = prefix(rest, |c| c.is_ascii_alphabetic());
    let (_, verb) = [("ve", "have"), ("re", "are"), ("ll", "will")].into_iter().find(|it| it.0 == ending)?;
    Some((text.len() - rest.len() + ending.len(), verb))
}

/// The sign for `\mathbb{Z}` and its like, and what follows it.
fn number_set<'a>(command: &str, after: &'a str) -> Option<(&'static str, &'a str)> {
    let argument = after.trim_start();
    [("Z", "ℤ"), ("N", "ℕ"), ("P", "ℙ")].into_iter().filter(|_| command == "mathbb").find_map(|(letter, sign)| {
        let braced = || argument.strip_prefix('{')?.strip_prefix(letter)?.strip_prefix('}');
        Some((sign, argument.strip_prefix(letter).or_else(braced)?))
    })
}

/// The text that `\verb!ab!` or `\texttt a` quotes, and what follows it.
fn unbraced_argument<'a>(command: &str, after: &'a str) -> Option<(&'a str, &'a str)> {
    match command {
        "verb" => after.get(1..)?.split_once(after.chars().next()?),
        "tt" => {
            let (inside, rest) = after.split_at(after.find(['$', '}'])?);
            let is_plain = |it: &&str| (1..=8).contains(&it.len()) && !it.contains([' ', '_', '\\', '{', '|']);
            Some(inside.trim()).filter(is_plain).zip(Some(rest))
        }
        "texttt" | "mathtt" if !after.trim_start().starts_with('{') => {
            let argument = after.trim_start();
            argument.split_at_checked(1 + usize::from(argument.starts_with('\\')))
        }
        _ => None,
    }
}

/// Quoted text without further marks around it, and without escapes.
fn unwrapped(quote: &str) -> String {
    let wrappers = [("$", "$"), (r"\texttt{", "}"), (r"\text{", "}"), (r"\mathtt{", "}"), (r"\tt ", "")];
    let inner = QUOTES.iter().chain(&wrappers).find_map(|(opening, closing)| {
        quote.strip_prefix(opening)?.strip_suffix(closing).filter(|it| !it.is_empty() && !it.contains(opening))
    });
    let escapes = [
        (r"\textbackslash", "\\"),
        ("&amp;", "&"),
        (r"\#", "#"),
        (r"\_", "_"),
        (r"\%", "%"),
        (r"\&", "&"),
        ("&lt;", "<"),
        ("&gt;", ">"),
    ];
    match inner {
        Some(inner) => unwrapped(inner),
        None => escapes.iter().fold(quote.to_owned(), |text, (escape, plain)| text.replace(escape, plain)),
    }
}
