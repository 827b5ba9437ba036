//! Splits a stream into tokens and the gaps between them.

use std::io::{self, Read, Seek};

/// Longer tokens come in pieces, and are never numbers.
pub const PIECE: usize = 4096;
const BUFFER: usize = 64 << 10;

/// A run of whitespace, possibly empty. Hashes stand in for its bytes, which may be any number.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub line_breaks: u64,
    pub whole: u64,
    /// The part after the last line break.
    pub last_line: u64,
    pub ends_text: bool,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub offset: u64,
    pub line: u64,
    pub tokens_on_line: u64,
}

pub struct Scanner<S> {
    source: S,
    buffer: Vec<u8>,
    next: usize,
    place: Place,
    in_token: bool,
}

/// As C's `isspace`; Rust's own test leaves out the vertical tab.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl<S: Read + Seek> Scanner<S> {
    pub fn new(mut source: S) -> io::Result<Self> {
        source.rewind()?;
        let place = Place { offset: 0, line: 1, tokens_on_line: 0 };
        Ok(Self { source, buffer: Vec::new(), next: 0, place, in_token: false })
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn into_source(self) -> S {
        self.source
    }

    pub fn gap(&mut self) -> io::Result<Gap> {
        let mix = |hash: u64, byte: u8| (hash.rotate_left(5) ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut gap = Gap::default();
        self.in_token = false;
        loop {
            let Some(&byte) = self.ahead(1)?.first() else {
                return Ok(Gap { ends_text: true, ..gap });
            };
            if !is_space(byte) {
                return Ok(gap);
            }
            self.advance(1);
            gap.whole = mix(gap.whole, byte);
            gap.last_line = mix(gap.last_line, byte);
            if byte == b'\n' {
                (gap.line_breaks, gap.last_line) = (gap.line_breaks + 1, 0);
                (self.place.line, self.place.tokens_on_line) = (self.place.line + 1, 0);
            }
        }
    }

    /// The next bytes of the token here; fewer than [`PIECE`] when they end it.
    pub fn token_piece(&mut self) -> io::Result<&[u8]> {
        let length = self.ahead(PIECE)?.iter().take(PIECE).take_while(|&&byte| !is_space(byte)).count();
        self.place.tokens_on_line += u64::from(!self.in_token);
        self.in_token = true;
        self.advance(length);
        Ok(&self.buffer[self.next - length..self.next])
    }

    /// At least `wanted` unread bytes, unless the stream ends first.
    fn ahead(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.next < wanted {
            self.buffer.drain(..self.next);
            self.next = 0;
            append_chunk(&mut self.source, &mut self.buffer)?;
        }
        Ok(&self.buffer[self.next..])
    }

    fn advance(&mut self, bytes: usize) {
        self.next += bytes;
        self.place.offset += bytes as u64;
    }
}

fn append_chunk(source: impl Read, buffer: &mut Vec<u8>) -> io::Result<usize> {
    source.take(BUFFER as u64).read_to_end(buffer)
}

/// Most outputs equal their answer byte for byte, which takes no scanning to see.
pub fn identical(mut first: impl Read, mut second: impl Read) -> io::Result<bool> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    loop {
        let length = append_chunk(&mut first, &mut ours)?;
        append_chunk(&mut second, &mut theirs)?;
        if ours != theirs || length < BUFFER {
            return Ok(ours == theirs);
        }
        ours.clear();
        theirs.clear();
    }
}
