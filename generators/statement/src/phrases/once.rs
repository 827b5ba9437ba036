//! Letters that a grid has exactly once, such as the start and the goal of a maze.

use super::text::Text;
use crate::claim::Claim;

pub fn read(text: &mut Text) {
    let occurs = re!(
        r"^(?:Each of |The characters? )?((?:`.`(?:,? and |, )?)+)(?: each)? (?:occur|appear|exist)s? exactly once(?: each)? (?:in|among) (?:the (?:whole )?grid|@L)$"
    );
    let there_is = re!(
        r"^There is exactly ((?:one (?:(?:square|cell) (?:represented as|with) )?`.`(?:,? and (?:exactly )?)?)+)(?: (?:in|among) (?:the grid|@L))?$"
    );
    for pattern in [occurs, there_is] {
        text.take(pattern, |found| {
            let letters = re!("`(.)`").captures_iter(&found[1]).filter_map(|letter| letter[1].chars().next());
            Some(letters.map(Claim::Once).collect())
        });
    }
}
