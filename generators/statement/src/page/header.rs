//! The header of a Codeforces page, whose "input" and "output" name files and open no sections.

use super::Block;

/// The files that a solution reads and writes. `None` stands for the standard stream.
#[derive(Default)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// Takes the four blocks `input`, NAME, `output`, NAME out of the page.
pub fn take_files(blocks: &mut Vec<Block>) -> Files {
    let is_name = |block: &Block| re!(r"^(?i:standard \w+|std(in|out)|[\w-]+\.\w+)\b").is_match(block.text());
    let is_header =
        |run: &[Block]| run[0].text() == "input" && is_name(&run[1]) && run[2].text() == "output" && is_name(&run[3]);
    // The samples have the same titles, but come after the heading "Input".
    let story = blocks.iter().take_while(|block| block.text() != "Input").count();
    let Some(at) = blocks[..story].windows(4).position(is_header) else { return Files::default() };
    let header: Vec<_> = blocks.drain(at..at + 4).collect();
    let file = |block: &Block| re!(r"^[\w-]+\.\w+$").is_match(block.text()).then(|| block.text().to_owned());
    Files { input: file(&header[1]), output: file(&header[3]) }
}
