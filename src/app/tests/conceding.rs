use merels_engine::journey::Leg;
use merels_engine::opponent::{Level, best_move};
use merels_rules::record::Record;
use merels_rules::{Ending, Game, Outcome, Side};

use crate::app::play::Concession;
use crate::app::testing::User;

/// Light has a mill that swings, and dark has four men who are far from it.
const HOPELESS: &str = "a1,d1,g1,b2,f2,b4,c4,g7/d6,e5,f6,a7/0,0/dark";
const OFFER: &str = "offers to resign";

fn after_its_move(tags: &str) -> User {
    let mut user = User::with_record(&format!("[FEN \"{HOPELESS}\"]\n{tags}\n*"), "");
    user.settle();
    user
}

#[test]
fn from_level_six_it_offers_to_resign_a_hopeless_game() {
    let mut user = after_its_move("[BlackSeat \"6\"]");
    user.wait_to_see(OFFER);
    user.must_see("I’m firewood.");
    user.press("Accept");
    assert_eq!(user.game().outcome(), Some(Outcome::win(Side::Light, Ending::Resignation)));
    user.must_see("The computer resigned.");
    assert!(user.home.games()[0].contains("[Result \"1-0\"]"));
}

#[test]
fn a_refusal_or_a_move_lets_the_game_be_played_out_with_no_second_offer() {
    for refuses in [true, false] {
        let mut user = after_its_move("[BlackSeat \"7\"]");
        user.wait_to_see(OFFER);
        if refuses {
            user.press("Play it out");
            assert!(!user.sees(OFFER));
        }
        user.enter("c4-c3");
        user.settle();
        assert!(!user.get::<Concession>().is_in_mind());
        assert!(!user.sees(OFFER) && user.game().ply() == 3 && user.game().outcome().is_none());
    }
}

/// A game of this leg in which a beginner with dark is five men down, and to move.
fn rout(leg: Leg) -> Record {
    let is_a_rout = |game: &Game| {
        let (position, left) = (game.position(), game.position().strength(Side::Dark));
        position.turn == Side::Dark
            && game.ply() > 18
            && left > 3
            && position.strength(Side::Light) >= left + 5
    };
    let play = |seed| {
        let mut game = Game::new(leg.rules());
        while !is_a_rout(&game) {
            let level = Level::new(if game.position().turn == Side::Light { 7 } else { 1 })?;
            game.play(best_move(&game, level, seed)?).unwrap();
        }
        Some(game)
    };
    Record::new((0..40).find_map(play).unwrap())
}

#[test]
fn it_plays_on_below_level_six_and_where_a_goal_of_the_journey_needs_the_ending() {
    let thinks_of_resigning =
        |user: &User| user.get::<Concession>().is_in_mind() || user.sees(OFFER);
    assert!(!thinks_of_resigning(&after_its_move("[BlackSeat \"5\"]")));
    // At the pew, a star is for a win by blocking.
    for (name, resigns) in [("pew-nine", false), ("field", true)] {
        let leg: Leg = name.parse().unwrap();
        let mut record = rout(leg);
        record.set_tag("Journey", leg);
        record.set_tag("BlackSeat", leg.level());
        let mut user = User::with_record(&record.to_string(), "");
        user.settle();
        assert_eq!((user.session().leg(), thinks_of_resigning(&user)), (Some(leg), resigns));
        if resigns {
            user.wait_to_see("The Shepherd offers to resign.");
        }
    }
}
