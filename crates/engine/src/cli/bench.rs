//! `bench`: a player's mistakes in positions whose right moves are known.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use merels_rules::record::{self, sanmill_fen};
use merels_rules::{BySide, Game, Move, Position, Rules};

use super::Failure;
use super::player::Player;
use super::player_spec::{PlayerSpec, Timing};

#[derive(clap::Args)]
pub(super) struct Bench {
    /// Lines of a position of `nine`, its value and the moves that keep it, with tabs between
    file: PathBuf,
    /// A level, or a program's command; then any options, as in "10; Hash=64"
    #[arg(default_value = "10")]
    players: Vec<PlayerSpec>,
    #[command(flatten)]
    timing: Timing,
}

impl Bench {
    fn problems(&self) -> Result<Vec<(Position, Vec<Move>)>, String> {
        let bytes = File::open(&self.file)
            .and_then(record::bytes_within_limit)
            .map_err(|why| why.to_string())?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let rows = (1..)
            .zip(text.lines().flat_map(|line| line.split('\r')))
            .filter(|(_, row)| row.contains('/'));
        let problems = rows.map(|(number, row)| {
            let wrong = |why: &dyn std::fmt::Display| format!("line {number}: {why}");
            let separator = if row.contains('\t') { '\t' } else { ';' };
            let fields: Vec<&str> =
                row.split(separator).map(|field| field.trim_matches([' ', '"'])).collect();
            let [position, _, moves, ..] = fields[..] else {
                return Err(wrong(&"it needs a position, a value and moves, with tabs between"));
            };
            let position =
                Position::parse(position, &Rules::default()).map_err(|why| wrong(&why))?;
            let moves = moves.split_whitespace().map(|text| {
                let mv: Move = text.parse().map_err(|why| wrong(&why))?;
                position
                    .check(&Rules::default(), mv)
                    .map(|()| mv)
                    .map_err(|why| wrong(&format!("{mv}: {why}")))
            });
            Ok((position, moves.collect::<Result<_, String>>()?))
        });
        let problems: Vec<_> = problems.collect::<Result<_, String>>()?;
        if problems.is_empty() { Err("it holds no positions".to_owned()) } else { Ok(problems) }
    }

    pub fn run(&self) -> Result<(), Failure> {
        let problems = self.problems().map_err(|why| format!("{}: {why}", self.file.display()))?;
        for spec in &self.players {
            let mut player = Player::start(spec, &Rules::default(), self.timing)?;
            let (mut mistakes, mut while_placing) = (0, 0);
            for (position, keeping) in &problems {
                player.new_game(0)?;
                let game = Game::from_position(Rules::default(), *position);
                if !keeping.contains(&player.turn(
                    &format!("fen {}", sanmill_fen(position)),
                    &game,
                    None,
                )?) {
                    mistakes += 1;
                    while_placing += u32::from(position.hand != BySide::default());
                }
            }
            let (name, count) = (&spec.name, problems.len());
            writeln!(
                io::stdout(),
                "{name}: {mistakes} mistakes in {count} positions, {while_placing} while placing"
            )?;
        }
        Ok(())
    }
}
