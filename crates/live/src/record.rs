//! A live game as PGN.

use merels_rules::record::Record;
use merels_rules::{BySide, Game, Side};

use crate::{Heading, Pace};

const COLOURS: BySide<&str> = BySide::new("White", "Black");

impl Heading {
    pub fn record(&self, game: Game) -> Record {
        let mut record = Record::new(game);
        let event = match self.tournament {
            Some(_) => "Live tournament",
            None if self.terms.rated => "Rated live game",
            None => "Live game",
        };
        record.set_tag("Event", event);
        record.set_tag("GameId", self.game);
        if let Ok(began) = jiff::Timestamp::from_second(self.began) {
            record.set_tag("Date", began.strftime("%Y.%m.%d"));
        }
        match self.terms.pace {
            Pace::Clock(control) => record.set_tag("TimeControl", control),
            Pace::Days(days) => record.set_tag("DaysPerMove", days),
        }
        for side in Side::BOTH {
            let (colour, person) = (COLOURS[side], &self.players[side]);
            record.set_tag(colour, if person.name.is_empty() { "?" } else { &person.name });
            if let Some(rating) = person.rating {
                record.set_tag(&format!("{colour}Elo"), rating.points);
            }
            if person.bot {
                record.set_tag(&format!("{colour}Type"), "program");
            }
        }
        record
    }
}
