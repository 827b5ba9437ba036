//! What only the whole statement tells about a value.

use super::{Place, Reader};
use crate::text::Token;

impl Reader {
    pub fn add_implied(&mut self, _sentences: &[(Place, &[Token])]) {}
}
