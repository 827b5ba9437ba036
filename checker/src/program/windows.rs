//! Sources that were written for a judge on Windows.

/// What an executable holds if it reads or prints a 64-bit integer in the way that only Windows knows.
pub const MARK: &str = "%I64";

/// The source with `%lld` for `%I64d`, which glibc takes for an `int` that is 64 columns wide.
pub fn ported(source: &[u8]) -> Vec<u8> {
    let mut ported = Vec::with_capacity(source.len());
    for &byte in source {
        if let Some(before) = ported.strip_suffix(b"I64").filter(|_| b"diuxXo".contains(&byte))
            && before.iter().rfind(|it| !it.is_ascii_digit() && !b"-+.".contains(it)) == Some(&b'%')
        {
            ported.truncate(before.len());
            ported.extend(b"ll");
        }
        ported.push(byte);
    }
    ported
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_conversions_change() {
        let source = br#"I64 i64d = a%I64(b); printf("%I64d %-02I64u I64d", a, b);"#;
        assert_eq!(ported(source), br#"I64 i64d = a%I64(b); printf("%lld %-02llu I64d", a, b);"#);
    }
}
