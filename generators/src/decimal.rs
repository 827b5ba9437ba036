//! Numbers with a decimal point. They are held as whole multiples of their last place.

/// How many digits follow the point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Places {
    pub least: u32,
    pub most: u32,
}

impl Places {
    pub fn scale(self) -> i128 {
        10i128.pow(self.most)
    }

    /// With as few digits as it may have.
    pub fn write(self, value: i128) -> String {
        let mut text = Vec::new();
        self.write_to(&mut text, value);
        text.into_iter().map(char::from).collect()
    }

    pub fn write_to(self, text: &mut Vec<u8>, value: i128) {
        let (start, mut rest) = (text.len(), value.unsigned_abs());
        // From the last digit on.
        for place in 0.. {
            if place == self.most && text.len() > start {
                text.push(b'.');
            }
            let digit;
            // A division of 128 bits is several times as slow.
            (rest, digit) =
                u64::try_from(rest).map_or_else(|_| (rest / 10, rest % 10), |it| ((it / 10).into(), (it % 10).into()));
            if digit > 0 || text.len() > start || place >= self.most - self.least {
                text.push(b'0' + digit as u8);
            }
            if rest == 0 && place >= self.most {
                break;
            }
        }
        text.extend((value < 0).then_some(b'-'));
        text[start..].reverse();
    }

    pub fn read(self, word: &[u8]) -> Option<i64> {
        let word = str::from_utf8(word).ok().filter(|word| !word.ends_with('.'))?;
        let unsigned = word.strip_prefix('-').unwrap_or(word);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let is_plain = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
            && (whole == "0" || whole.starts_with(|first| first != '0'))
            && (self.least as usize..=self.most as usize).contains(&fraction.len());
        let digits = is_plain.then(|| format!("{whole}{fraction:0<width$}", width = self.most as usize))?;
        let magnitude: i64 = digits.parse().ok()?;
        if unsigned == word { Some(magnitude) } else { (magnitude > 0).then_some(-magnitude) }
    }
}
