//! The protocol's commands.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Uci,
    Debug,
    IsReady,
    Register,
    NewGame,
    SetOption,
    Position,
    Throw,
    Moves,
    Status,
    Go,
    PonderHit,
    Stop,
    Quit,
}

const NAMES: [(&str, Command); 14] = [
    ("uci", Command::Uci),
    ("debug", Command::Debug),
    ("isready", Command::IsReady),
    ("register", Command::Register),
    ("ucinewgame", Command::NewGame),
    ("setoption", Command::SetOption),
    ("position", Command::Position),
    ("throw", Command::Throw),
    ("moves", Command::Moves),
    ("status", Command::Status),
    ("go", Command::Go),
    ("ponderhit", Command::PonderHit),
    ("stop", Command::Stop),
    ("quit", Command::Quit),
];

impl Command {
    /// The first command among a line's words, and its place. UCI skips the words before it.
    pub fn find(words: &[&str]) -> Option<(usize, Command)> {
        let named = |word: &str| NAMES.iter().find(|(name, _)| *name == word).map(|found| found.1);
        let (at, command) =
            words.iter().enumerate().find_map(|(at, word)| Some((at, named(word)?)))?;
        // After other words, `moves` belongs to a mistyped `position`.
        (at == 0 || command != Command::Moves).then_some((at, command))
    }

    pub fn names() -> String {
        NAMES.map(|(name, _)| name).join(", ")
    }
}
