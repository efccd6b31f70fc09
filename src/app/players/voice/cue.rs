//! The occasions on which an opponent speaks. Each is a fact that both players can see.

use merels_engine::coach::threats;
use merels_rules::{Game, Position, Side};

/// So many men more are a lead worth a word.
const LEAD: u8 = 2;
/// So many moves by the two sides without a capture are a long time.
const LONG_QUIET: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Hello,
    WonLast,
    LostLast,
    DrewLast,
    FirstMill,
    ThirdMill,
    YourFirstMill,
    YourThirdMill,
    Blocks,
    IsBlocked,
    AllPlaced,
    Ahead,
    Behind,
    Flies,
    YouFly,
    Torn,
    LongQuiet,
    TakenBack,
    OffersDraw,
    PlaysOn,
    Resigns,
    Wins,
    Loses,
    Draws,
}

impl Cue {
    /// In the texts, and in players' files.
    pub fn name(self) -> &'static str {
        match self {
            Cue::Hello => "hello",
            Cue::WonLast => "won-last",
            Cue::LostLast => "lost-last",
            Cue::DrewLast => "drew-last",
            Cue::FirstMill => "first-mill",
            Cue::ThirdMill => "third-mill",
            Cue::YourFirstMill => "your-first-mill",
            Cue::YourThirdMill => "your-third-mill",
            Cue::Blocks => "blocks",
            Cue::IsBlocked => "is-blocked",
            Cue::AllPlaced => "all-placed",
            Cue::Ahead => "ahead",
            Cue::Behind => "behind",
            Cue::Flies => "flies",
            Cue::YouFly => "you-fly",
            Cue::Torn => "torn",
            Cue::LongQuiet => "long-quiet",
            Cue::TakenBack => "taken-back",
            Cue::OffersDraw => "offers-draw",
            Cue::PlaysOn => "plays-on",
            Cue::Resigns => "resigns",
            Cue::Wins => "wins",
            Cue::Loses => "loses",
            Cue::Draws => "draws",
        }
    }

    /// Whether it is owed to the player, and so is said however much has been said before.
    pub fn is_a_courtesy(self) -> bool {
        use Cue::*;
        self.is_a_greeting()
            || matches!(self, OffersDraw | PlaysOn | Resigns | Wins | Loses | Draws)
    }

    pub fn is_a_greeting(self) -> bool {
        matches!(self, Cue::Hello | Cue::WonLast | Cue::LostLast | Cue::DrewLast)
    }

    /// What the last move gives the player of `own` to say, the most telling first.
    pub fn after_the_last_move(game: &Game, own: Side) -> Vec<Cue> {
        let Some(last) = game.turns().last().map(|turn| turn.mv) else { return Vec::new() };
        let (rules, before, now) =
            (game.rules(), game.position_at(game.ply() - 1), game.position());
        let mover = before.turn;
        let either = |mine: Cue, yours: Cue| if mover == own { mine } else { yours };
        let has_taken = !last.taken.is_empty();
        let mills = game
            .moves()
            .enumerate()
            .filter(|(ply, mv)| game.position_at(*ply).turn == mover && !mv.taken.is_empty());
        // A game from a set position may have had mills before it.
        let is_whole =
            Side::BOTH.iter().all(|&side| game.start().strength(side) == game.men_allotted(side));
        let mills = Vec::from_iter(mills.filter(|_| has_taken && is_whole).map(|(ply, mv)| {
            let position = game.position_at(ply);
            position.mills_closed(rules, mv).without(position.spent[mover]).len()
        }));
        let blocks =
            !has_taken && threats(before, rules, !mover).iter().any(|it| last.to.contains(it.at));
        let is_placed = |position: &Position| position.hand == Default::default();
        let cues = [
            (
                now.flies(rules, !mover) && !before.flies(rules, !mover),
                either(Cue::YouFly, Cue::Flies),
            ),
            (mills.len() == 1, either(Cue::FirstMill, Cue::YourFirstMill)),
            (mills.iter().sum::<u8>() == 3, either(Cue::ThirdMill, Cue::YourThirdMill)),
            (
                has_taken && now.strength(mover) >= now.strength(!mover) + LEAD,
                either(Cue::Ahead, Cue::Behind),
            ),
            (is_placed(now) && !is_placed(before), Cue::AllPlaced),
            (blocks, either(Cue::Blocks, Cue::IsBlocked)),
            (game.quiet_plies() >= LONG_QUIET, Cue::LongQuiet),
        ];
        cues.into_iter().filter_map(|(is_true, cue)| is_true.then_some(cue)).collect()
    }
}
