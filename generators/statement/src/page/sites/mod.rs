//! Where each site keeps the title, the limits and the text of a problem.

mod atcoder;
mod codeforces;
mod cses;
mod general;
mod hydro;
mod kattis;
mod luogu;
mod nowcoder;
mod uoj;

use scraper::ElementRef;

use super::piece::Problem;
use super::{html, samples};
use crate::error::Error;

/// Each finds no problem on a page of another site.
const SITES: [fn(ElementRef) -> Vec<Problem>; 8] = [
    codeforces::problems,
    atcoder::problems,
    luogu::problems,
    kattis::problems,
    cses::problems,
    uoj::problems,
    hydro::problems,
    nowcoder::problems,
];

pub fn problems(page: &str) -> Result<Vec<Problem>, Error> {
    let page = html::parse(page)?;
    let root = page.root_element();
    let Some(problems) = SITES.iter().map(|site| site(root)).find(|problems| !problems.is_empty()) else {
        return Ok(general::problems(root));
    };
    Ok(problems.into_iter().map(|it| Problem { pieces: samples::resolve(it.pieces), ..it }).collect())
}
