//! The staff's PIN, which is kept only as a hash.

use std::fmt;
use std::str::FromStr;

/// They slow a search down. So few digits cannot withstand one.
const ROUNDS: usize = 50_000;

/// As text it is the value of `pin-hash`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    salt: u32,
    hash: u64,
}

impl Pin {
    pub fn of_digits(digits: &str) -> Result<Pin, &'static str> {
        let is_pin =
            (4..=12).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
        is_pin.then(|| Pin::salted(digits, rand::random())).ok_or("a PIN has 4 to 12 digits")
    }

    pub fn is(self, typed: &str) -> bool {
        self == Pin::salted(typed, self.salt)
    }

    /// As a line of the venue's file.
    pub fn line(self) -> String {
        format!("pin-hash = \"{self}\"")
    }

    fn salted(digits: &str, salt: u32) -> Pin {
        let first = blake3::hash(format!("{salt:08x}{digits}").as_bytes());
        let last = (0..ROUNDS).fold(first, |hash, _| blake3::hash(hash.as_bytes()));
        let hash = last.as_bytes()[..8].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte));
        Pin { salt, hash }
    }
}

/// The first number is the version of the method.
impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1-{:08x}-{:016x}", self.salt, self.hash)
    }
}

impl FromStr for Pin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Pin, &'static str> {
        let parts = text.strip_prefix("1-").and_then(|rest| rest.split_once('-'));
        let whole = parts.filter(|(salt, hash)| (salt.len(), hash.len()) == (8, 16));
        let pin = whole.and_then(|(salt, hash)| {
            let salt = u32::from_str_radix(salt, 16).ok()?;
            Some(Pin { salt, hash: u64::from_str_radix(hash, 16).ok()? })
        });
        pin.ok_or("this must be the whole of what `merels --hash-pin` prints for your PIN")
    }
}
