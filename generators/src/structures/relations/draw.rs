//! Fills a sheet, and moves its cells until the conditions hold.

use rustc_hash::FxHashMap;

use super::sheet::{Sheet, View};
use super::totals::Totals;
use super::{Group, search};
use crate::draw::lists;
use crate::draw::styles::{Spread, Style};
use crate::expr::Span;
use crate::random::Random;
use crate::range::Range;
use crate::sequence::{Arrangement, Sequence};

/// How many places decide on the order in which the cells start.
const SAMPLE: usize = 24;
/// How many places of a long sheet show whether its conditions can be met at all.
const TRIAL: usize = 64;
/// The owner of a value that an earlier array has.
const EARLIER: usize = usize::MAX;

pub fn draw(sheet: &mut Sheet, rng: &mut Random) -> bool {
    let places = sheet.places;
    if places > TRIAL * TRIAL {
        sheet.places = TRIAL;
        let is_possible = draw_places(sheet, rng, false);
        sheet.places = places;
        if !is_possible {
            return false;
        }
    }
    draw_places(sheet, rng, true)
}

/// Unless they are the whole sheet, only the conditions need hold.
fn draw_places(sheet: &mut Sheet, rng: &mut Random, is_whole: bool) -> bool {
    // Cells that stray far may leave no way on, so ever tamer ones are tried.
    let spreads = [Spread::random(rng, sheet.places as u64), Spread::Uniform, Spread::Low(0), Spread::High(0)];
    spreads.into_iter().enumerate().any(|(attempt, spread)| {
        sheet.fill(rng, spread, attempt == 0).is_some() && {
            sheet.arrange();
            Sweeps::new(sheet, rng, true).settle(is_whole)
        }
    })
}

pub fn repair(sheet: &mut Sheet) -> bool {
    sheet.ranges.iter().all(|range| !range.is_empty()) && Sweeps::new(sheet, &mut Random::new(0, 0), false).settle(true)
}

/// How the cells of the members that conditions tie together are put in order.
#[derive(Clone, Copy)]
enum Sorting {
    None,
    EachPlace,
    EachColumn,
    All,
}

impl Sheet<'_> {
    fn columns_of(&self, group: &Group) -> Vec<usize> {
        (0..self.members.len()).filter(|&column| group.members.contains(&self.members[column])).collect()
    }

    /// The values that earlier arrays have taken from the group.
    pub fn taken(&self, group: &Group) -> impl Iterator<Item = i64> {
        let column = self.columns_of(group)[0];
        group.earlier.iter().flat_map(move |&id| self.earlier_values(id, column))
    }

    fn fill(&mut self, rng: &mut Random, spread: Spread, has_pattern: bool) -> Option<()> {
        let (size, stride) = (self.places as u64, self.members.len());
        let style =
            |rng: &mut Random| if has_pattern { Style::random(rng, spread, size) } else { Style::scattered(spread) };
        self.ranges.iter().all(|range| !range.is_empty()).then_some(())?;
        self.cells = vec![0; self.len()];
        let mut is_filled = vec![false; stride];
        for group in &self.relations.groups {
            let (columns, style) = (self.columns_of(group), style(rng));
            let mut values = self.distinct_values(group, &columns, rng, &style)?.into_iter();
            for place in 0..self.places {
                for (&column, value) in columns.iter().zip(&mut values) {
                    self.cells[place * stride + column] = self.ranges[column].nearest(value);
                }
            }
            columns.into_iter().for_each(|column| is_filled[column] = true);
        }
        for column in (0..stride).filter(|&column| !is_filled[column]) {
            let (node, style, mut items) = (&self.model.nodes[self.members[column]], style(rng), Vec::new());
            let is_whole = node.across().is_some() || node.tabled_after() == Some(self.members[column]);
            let arrangement = if is_whole { node.arrangement() } else { Arrangement::default() };
            lists::fill(rng, &style, &Sequence::new(arrangement, self.ranges[column], self.places), 1, &mut items);
            self.cells[column..].iter_mut().step_by(stride).zip(items).for_each(|(cell, item)| *cell = item);
        }
        Some(())
    }

    /// They are drawn from a range that is shorter by the values taken, and then step over those.
    fn distinct_values(&self, group: &Group, columns: &[usize], rng: &mut Random, style: &Style) -> Option<Vec<i64>> {
        let hull = columns.iter().map(|&column| Span::from(self.ranges[column])).reduce(Span::hull)?;
        let (range, count) = (Range::clipped(hull.lo, hull.hi), self.places * columns.len());
        let mut taken: Vec<i64> = self.taken(group).filter(|&value| range.contains(value)).collect();
        taken.sort_unstable();
        taken.iter_mut().zip(0..).for_each(|(value, before)| *value -= before);
        let free = Range::clipped(hull.lo, hull.hi - taken.len() as i128);
        (!free.is_empty() && free.width() >= count as u64 - 1).then_some(())?;
        let order = self.model.nodes[self.members[columns[0]]].arrangement().order;
        let mut values = Vec::new();
        style.list(rng, Arrangement { order, distinct: true, once: 0 }, count, free, &mut values);
        values.iter_mut().for_each(|value| *value += taken.partition_point(|taken| taken <= value) as i64);
        Some(values)
    }

    fn sort(&mut self, columns: &[usize], sorting: Sorting, is_descending: bool) {
        let stride = self.members.len();
        let places = self.cells.len() / stride;
        let mut sort = |cells: &mut dyn Iterator<Item = usize>, buffers: &mut (Vec<usize>, Vec<i64>)| {
            let (indices, values) = buffers;
            indices.clear();
            indices.extend(cells);
            values.clear();
            values.extend(indices.iter().map(|&cell| self.cells[cell]));
            values.sort_unstable();
            if is_descending {
                values.reverse();
            }
            indices
                .iter()
                .zip(values)
                .for_each(|(&cell, value)| self.cells[cell] = self.ranges[cell % stride].nearest(*value));
        };
        let (of_place, buffers) =
            (|place: usize| columns.iter().map(move |column| place * stride + column), &mut Default::default());
        match sorting {
            Sorting::None => {}
            Sorting::EachPlace => (0..places).for_each(|place| sort(&mut of_place(place), buffers)),
            Sorting::EachColumn => {
                columns.iter().for_each(|&first| sort(&mut (first..places * stride).step_by(stride), buffers))
            }
            Sorting::All => sort(&mut (0..places).flat_map(of_place), buffers),
        }
    }

    /// Puts the cells in the order in which a sample of them breaks the fewest conditions. Moving one cell after another
    /// would meet `r[i] < l[i+1]` too, but only by piling them all up at one end of their range.
    fn arrange(&mut self) {
        let tied = self.conditions.iter().map(|it| &it.formula.anchors).filter(|anchors| anchors.len() > 1).flatten();
        let tied: Vec<_> = tied.map(|anchor| anchor.id).collect();
        let is_tied = |&column: &usize| tied.contains(&self.members[column]) && self.codes[column].is_empty();
        let (columns, stride): (Vec<usize>, _) =
            ((0..self.members.len()).filter(is_tied).collect(), self.members.len());
        if columns.is_empty() {
            return;
        }
        let all = std::mem::take(&mut self.cells);
        let sample: Vec<i64> = all.chunks(stride).step_by(self.places.div_ceil(SAMPLE)).flatten().copied().collect();
        let sortings = [Sorting::EachPlace, Sorting::EachColumn, Sorting::All].into_iter();
        let orders = [(Sorting::None, false)].into_iter().chain(sortings.flat_map(|it| [(it, false), (it, true)]));
        let (mut best, mut fewest) = ((Sorting::None, false), usize::MAX);
        for order @ (sorting, is_descending) in orders {
            self.cells.clone_from(&sample);
            self.sort(&columns, sorting, is_descending);
            let faults = (0..sample.len()).filter(|&cell| !self.may_hold(cell, &View::of(0..cell + 1))).count();
            if faults < fewest {
                (best, fewest) = (order, faults);
            }
            if fewest == 0 {
                break;
            }
        }
        self.cells = all;
        self.sort(&columns, best.0, best.1);
    }
}

/// Goes over the cells, forward and backward in turn. Each is held to the conditions that tie it to those already passed.
pub struct Sweeps<'s, 'a> {
    pub sheet: &'s mut Sheet<'a>,
    pub rng: &'s mut Random,
    /// Whether this is a draw, and so free to go further than it must.
    pub is_drawing: bool,
    pub is_forward: bool,
    /// Whether a cell that must move goes anywhere beyond the limit, and not just up to it.
    scatters: bool,
    /// For each member, its group.
    groups: Vec<Option<usize>>,
    /// For each group, the cell that has each value.
    owners: Vec<FxHashMap<i64, usize>>,
}

impl<'s, 'a> Sweeps<'s, 'a> {
    fn new(sheet: &'s mut Sheet<'a>, rng: &'s mut Random, is_drawing: bool) -> Self {
        let all = &sheet.relations.groups;
        let groups =
            sheet.members.iter().map(|member| all.iter().rposition(|it| it.members.contains(member))).collect();
        let scatters = is_drawing && !sheet.conditions.iter().any(|it| it.is_chain) && !rng.one_in(4);
        Sweeps { sheet, rng, is_drawing, is_forward: true, scatters, groups, owners: Vec::new() }
    }

    fn settle(&mut self, is_whole: bool) -> bool {
        let Sheet { relations, members, conditions, places, .. } = &*self.sheet;
        let is_only_distinct = relations.constraints.is_empty() && relations.groups.len() == 1 && members.len() == 1;
        if is_only_distinct && self.is_drawing {
            return true;
        }
        // Few cells are quick to sweep, and leave little room.
        let rounds = 6 + 200 / (places + 8);
        let mut holds = conditions.is_empty() && relations.groups.is_empty();
        self.note_owners();
        for round in 0..rounds {
            self.is_forward = (round % 2 == 0) != (round == 0 && holds && self.is_drawing && self.rng.one_in(2));
            let mut totals = (holds && is_whole).then(|| Totals::measure(self));
            if totals.as_ref().is_none_or(|totals| !totals.hold(self.sheet)) {
                totals.iter_mut().for_each(|totals| totals.aim(self, round < 2));
                let Some(all_fit) = self.sweep(totals.as_mut()) else { return false };
                holds = all_fit;
            }
            if holds && !is_whole {
                return true;
            }
            if holds && totals.as_ref().map_or(self.sheet.relations.totals.is_empty(), |it| it.hold(self.sheet)) {
                let is_anchored =
                    self.sheet.conditions.iter().chain(&self.sheet.weights).all(|it| it.formula.is_anchored);
                if is_anchored || self.sheet.late_fault().is_none() {
                    return true;
                }
                holds = false;
            }
        }
        false
    }

    fn note_owners(&mut self) {
        let sheet = &*self.sheet;
        self.owners =
            sheet.relations.groups.iter().map(|it| sheet.taken(it).map(|value| (value, EARLIER)).collect()).collect();
        for (cell, &value) in sheet.cells.iter().enumerate().filter(|_| !sheet.relations.groups.is_empty()) {
            if let Some(group) = self.groups[sheet.column(cell)] {
                self.owners[group].entry(value).or_insert(cell);
            }
        }
    }

    /// The cells that have been passed, up to and with `cells`.
    pub fn passed(&self, cells: std::ops::Range<usize>) -> View {
        View::of(if self.is_forward { 0..cells.end } else { cells.start..self.sheet.len() })
    }

    /// Says whether all conditions hold afterwards. `None` if they never will, since a cell fits nothing even on its own.
    fn sweep(&mut self, mut totals: Option<&mut Totals>) -> Option<bool> {
        let (places, stride, is_forward) = (self.sheet.places, self.sheet.members.len(), self.is_forward);
        let in_turn = |step: usize, count: usize| if is_forward { step } else { count - 1 - step };
        let mut holds = true;
        // Totals come once the conditions hold, and a place that takes its share can spoil only others that it is tied to.
        let is_local = self.owners.is_empty() && self.sheet.conditions.iter().all(|it| it.is_local());
        let to_mend = if totals.is_some() && is_local { 0 } else { stride };
        let has_pairs = self.sheet.conditions.iter().any(|it| it.formula.pairs.is_some());
        for place in (0..places).map(|step| in_turn(step, places)) {
            let to_mend = if has_pairs && self.find_spot(place) { 0 } else { to_mend };
            for cell in (0..to_mend).map(|step| place * stride + in_turn(step, stride)) {
                if !self.mend(cell) && std::mem::take(&mut holds) {
                    // With pairs, each further search that fails would take linear time.
                    (!has_pairs || places <= SAMPLE).then_some(())?;
                    self.nearest(cell, self.sheet.cells[cell], View::of(cell..cell + 1))?;
                }
            }
            totals.iter_mut().for_each(|totals| totals.pass(self, place));
        }
        Some(holds)
    }

    /// All the values that fit the cell, where they are known to be one stretch.
    #[inline]
    pub fn limits(&self, cell: usize, view: &View) -> Option<Range> {
        self.owners.is_empty().then(|| self.sheet.limits(cell, view))?
    }

    /// Whether the cell can take the value. It may take that of a cell outside the view, which then gets its own.
    #[inline]
    pub fn fits(&self, cell: usize, value: i64, view: View) -> bool {
        self.is_unused(cell, value, view) && self.may_fit(cell, Span::point(value), view)
    }

    #[inline]
    pub fn is_unused(&self, cell: usize, value: i64, view: View) -> bool {
        let owner = self.groups[self.sheet.column(cell)].and_then(|group| self.owners[group].get(&value));
        owner.is_none_or(|&owner| owner == cell || (owner != EARLIER && !(view.from..view.to).contains(&owner)))
    }

    #[inline]
    pub fn may_fit(&self, cell: usize, values: Span, view: View) -> bool {
        self.sheet.conditions.is_empty() || self.sheet.may_hold(cell, &self.sheet.trying(view, cell, values))
    }

    #[inline]
    pub fn set(&mut self, cell: usize, value: i64) {
        let old = std::mem::replace(&mut self.sheet.cells[cell], value);
        let Some(group) = self.groups[self.sheet.column(cell)] else { return };
        let owners = &mut self.owners[group];
        if old != value && owners.get(&old) == Some(&cell) {
            owners.remove(&old);
        }
        if let Some(other) = owners.insert(value, cell).filter(|&other| other != cell) {
            self.sheet.cells[other] = self.sheet.range(other).nearest(old);
            owners.entry(self.sheet.cells[other]).or_insert(other);
        }
    }

    /// The value of the cell that was passed so many cells ago.
    pub fn behind(&self, cell: usize, distance: usize) -> Option<i64> {
        self.sheet.cells.get(if self.is_forward { cell.checked_sub(distance)? } else { cell + distance }).copied()
    }

    pub fn nearest(&self, cell: usize, value: i64, view: View) -> Option<i64> {
        let (may, fits) = (|values| self.may_fit(cell, values, view), |value| self.fits(cell, value as i64, view));
        search::nearest(self.sheet.range(cell).into(), value.into(), may, fits).map(|value| value as i64)
    }

    /// Moves the cell if it must, and says whether it then fits.
    #[inline]
    fn mend(&mut self, cell: usize) -> bool {
        let (value, view) = (self.sheet.cells[cell], self.passed(cell..cell + 1));
        let found = match self.limits(cell, &view) {
            Some(limits) if limits.contains(value) => return true,
            Some(limits) => (!limits.is_empty()).then(|| self.beyond(cell, limits.nearest(value), view)),
            None if self.fits(cell, value, view) => Some(value),
            None => self.replacement(cell, view),
        };
        match found {
            Some(found) => self.set(cell, found),
            None => self.lean(cell, view),
        }
        found.is_some()
    }

    fn replacement(&mut self, cell: usize, view: View) -> Option<i64> {
        let (value, range) = (self.sheet.cells[cell], self.sheet.range(cell));
        self.may_fit(cell, range.into(), view).then_some(())?;
        let fits = |other: i64| range.contains(other) && self.fits(cell, other, view);
        // A search is seldom needed: the limit is as far off as the sides of a comparison are apart, or is the first
        // value beyond that of the cell before.
        let gap = self
            .sheet
            .gap(cell, &view)
            .into_iter()
            .flat_map(|gap| [value.saturating_sub(gap), value.saturating_add(gap)]);
        let beside = [self.behind(cell, 1), self.behind(cell, self.sheet.members.len())].into_iter().flatten();
        let guesses = gap.chain(beside.map(|other| other.saturating_add(other.cmp(&value) as i64)));
        let is_limit = |&guess: &i64| fits(guess) && !fits(guess + value.cmp(&guess) as i64);
        let limit = guesses.into_iter().find(is_limit).or_else(|| self.nearest(cell, value, view))?;
        Some(self.beyond(cell, limit, view))
    }

    /// Where the cell goes, given the nearest value that fits.
    #[inline]
    fn beyond(&mut self, cell: usize, limit: i64, view: View) -> i64 {
        let (value, range) = (self.sheet.cells[cell], self.sheet.range(cell));
        let beyond = if limit < value { Range::new(range.lo, limit) } else { Range::new(limit, range.hi) };
        let anywhere = self.scatters.then(|| self.rng.within(beyond));
        anywhere.filter(|&other| self.fits(cell, other, view)).unwrap_or(limit)
    }

    /// Puts a cell that nothing fits at the end of its range beyond which something would. The next sweep makes room.
    fn lean(&mut self, cell: usize, view: View) {
        let (Range { lo, hi }, column) = (self.sheet.range(cell), self.sheet.column(cell));
        let sides = [(hi, Span::new(i128::from(hi) + 1, 1 << 64)), (lo, Span::new(-1 << 64, i128::from(lo) - 1))];
        let Some((end, _)) = sides.into_iter().find(|&(_, beyond)| self.may_fit(cell, beyond, view)) else { return };
        let old = std::mem::replace(&mut self.sheet.cells[cell], end);
        if let Some(owners) = self.groups[column].map(|group| &mut self.owners[group])
            && owners.get(&old) == Some(&cell)
        {
            owners.remove(&old);
        }
    }
}
