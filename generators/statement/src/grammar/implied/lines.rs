//! Lines that the input section describes in words alone, as in "line i gives the weight of sack i".

use super::nouns::head_of;
use crate::claim::Step;
use crate::grammar::{Place, Reader};
use crate::layout::{Cell, Length, Sort, Value};
use crate::terms;
use crate::text::{Kind, Token};

/// With these, a line holds several things.
const COMPOUNDS: [&str; 11] = ["操作", "询问", "信息", "坐标", "边", "和", "and", "describ", "pair", "two", "three"];
const PAIRS: [&str; 7] = ["条边", "条无向边", "条有向边", "条树边", "一对", "的坐标", "个区间"];

impl Reader {
    /// The sentence that ends on repeated lines without saying what they hold, if there is just one.
    fn open_line(&self) -> Option<usize> {
        let with_steps: Vec<usize> =
            (0..self.readings.len()).filter(|&at| !self.readings[at].steps.is_empty()).collect();
        let is_open = |(place, at): &(usize, &usize)| {
            let next = with_steps.get(place + 1).and_then(|&next| self.readings[next].steps.first());
            matches!(self.readings[**at].steps.last(), Some(Step::Lines(_) | Step::EachLine))
                && matches!(next, None | Some(Step::Line { is_first: false } | Step::Lines(_) | Step::LastLine))
                && self.values.iter().any(|value| value.sentence < Some(**at))
        };
        let mut open = with_steps.iter().enumerate().filter(is_open).map(|(_, &at)| at);
        open.next().filter(|_| open.next().is_none())
    }

    /// Gives those lines two values, if each is said to be an edge or a pair and nothing more.
    pub(super) fn fill_line_of_pairs(&mut self, sentences: &[(Place, &[Token])]) -> Option<()> {
        let at = self.open_line().filter(|_| !self.has_kinds)?;
        let text = super::words(sentences[at].1);
        (super::has_any(&text, &PAIRS) && !super::has_any(&text, &["权", "操作", "长度"])).then_some(())?;
        self.fill(at, sentences[at].1, &[None, None]);
        Some(())
    }

    fn fill(&mut self, at: usize, tokens: &[Token], lengths: &[Option<Length>]) {
        let description: Vec<String> =
            tokens.iter().filter(|it| it.kind == Kind::Word).map(|it| it.word.clone()).collect();
        let mut cells = Vec::new();
        for length in lengths {
            let id = self.values.len();
            let value = Value::new(Value::unnamed(id), length.clone(), Sort::Unknown);
            self.values.push(Value {
                sentence: Some(at),
                is_repeated: true,
                description: description.clone(),
                ..value
            });
            self.readings[at].values.push(id);
            cells.push(Cell::Value(id));
        }
        self.readings[at].steps.push(Step::Cells(cells));
    }

    /// Gives those lines a value, if some bound is on a list that the input would otherwise lack.
    pub(super) fn fill_open_line(&mut self, sentences: &[(Place, &[Token])]) -> Option<()> {
        let at = self.open_line().filter(|_| !self.has_kinds)?;
        let text = super::words(sentences[at].1);
        let has_items = self.unknown_bounded().iter().filter(|it| !terms::indices(it.0).is_empty()).count() == 1;
        let has_noun = self.claims().filter_map(|(claim, _)| head_of(claim)).any(|head| text.contains(&head));
        ((has_items || has_noun) && !COMPOUNDS.iter().any(|word| text.contains(word))).then_some(())?;
        self.fill(at, sentences[at].1, &[Some(Length::Unstated)]);
        Some(())
    }
}
