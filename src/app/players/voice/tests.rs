use bevy::input::keyboard::Key;
use merels_engine::journey::STOPS;
use merels_engine::opponent::{Level, best_move};
use merels_rules::referee::Command;
use merels_rules::testing::random_game;
use merels_rules::{Game, Side};

use super::Voice;
use super::cue::Cue;
use crate::app::platform::Tab;
use crate::app::play::Play;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};
use crate::app::text::{Language, Phrase, Texts, messages, phrase};

const WON: &str = "a1,a4,d7,g4/b2,d2,e5/0,0/light";

impl User {
    /// The cue of the line that is on the screen.
    fn line_heard(&self) -> Option<String> {
        let line = self.get::<Voice>().line(self.get::<Play>())?;
        assert!(self.sees(&self.say(line.clone())), "{line:?} is not shown");
        let Phrase::Message(key, _) = line else { unreachable!() };
        Some(key.splitn(3, '-').nth(2)?.to_owned())
    }
}

#[test]
fn every_speaker_has_two_dozen_short_lines_of_its_own_in_each_language() {
    let speakers = STOPS.iter().map(|stop| format!("{:?}", stop.role).to_lowercase());
    let speakers = Vec::from_iter(speakers.chain(["plain".to_owned()]));
    let english = messages::of(Language::English).lines();
    let cues = Vec::from_iter(
        english.filter_map(|line| line.strip_prefix("voice-plain-")?.split(' ').next()),
    );
    assert_eq!(cues.len(), Cue::Draws as usize + 1);
    for texts in Language::ALL.map(Texts::new) {
        let keys = speakers
            .iter()
            .flat_map(|who| cues.iter().map(move |cue| format!("voice-{who}-{cue}")));
        let mut lines = Vec::from_iter(keys.map(|key| texts.say(&phrase!(key))));
        assert!(lines.iter().all(|line| line.chars().count() <= 64));
        lines.sort();
        lines.dedup();
        assert_eq!(lines.len(), 9 * 24, "{}", texts.language);
    }
}

#[test]
fn what_it_may_say_of_a_move_is_true() {
    let mut seen = Vec::new();
    for game in (0..60).map(random_game) {
        for ply in 1..=game.ply() {
            let (now, rules) = (game.up_to(ply), game.rules());
            let (position, mv) = (now.position(), now.turns()[ply - 1].mv);
            let is_its_move = game.position_at(ply - 1).turn == Side::Dark;
            let lost = |side| game.men_allotted(side) - position.strength(side);
            let mills = |side| -> u8 {
                let turns = now.moves().enumerate().map(|(ply, mv)| (now.position_at(ply), mv));
                let own = turns.filter(|(before, mv)| before.turn == side && !mv.taken.is_empty());
                own.map(|(before, mv)| {
                    before.mills_closed(rules, mv).without(before.spent[side]).len()
                })
                .sum()
            };
            for cue in Cue::after_the_last_move(&now, Side::Dark) {
                let is_true = match cue {
                    Cue::FirstMill => is_its_move && lost(Side::Light) == mv.taken.len(),
                    Cue::YourFirstMill => !is_its_move && lost(Side::Dark) == mv.taken.len(),
                    Cue::ThirdMill => is_its_move && mills(Side::Dark) == 3,
                    Cue::YourThirdMill => !is_its_move && mills(Side::Light) == 3,
                    Cue::Ahead => position.strength(Side::Dark) > position.strength(Side::Light),
                    Cue::Behind => position.strength(Side::Dark) < position.strength(Side::Light),
                    Cue::Flies => position.flies(rules, Side::Dark),
                    Cue::YouFly => position.flies(rules, Side::Light),
                    Cue::AllPlaced => position.hand[Side::Light] + position.hand[Side::Dark] == 0,
                    Cue::Blocks | Cue::IsBlocked => {
                        let blocked = position.men[position.turn];
                        is_its_move == (cue == Cue::Blocks)
                            && rules.board().gaps(blocked).overlaps(mv.to)
                    }
                    Cue::LongQuiet => now.moves().skip(ply - 20).all(|mv| mv.taken.is_empty()),
                    _ => false,
                };
                assert!(is_true, "{cue:?} after {mv} in {position} of {rules}");
                seen.push(cue.name());
            }
        }
    }
    seen.sort_unstable();
    seen.dedup();
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn in_a_whole_game_it_says_a_few_lines_and_none_twice_even_across_a_restart() {
    let home = Home::new();
    home.write("settings.toml", "animation = 'instant'");
    let (mut user, mut heard) = (home.launch("--dark 3"), Vec::new());
    while user.game().outcome().is_none() {
        user.settle();
        heard.extend(user.line_heard());
        user.pass(6);
        assert_eq!(user.line_heard(), None);
        if user.game().ply() == 0 || user.game().ply() == 20 {
            let game: Game = user.game().clone();
            user.play_by_clicks(best_move(&game, Level::new(8).unwrap(), 0).unwrap());
            user.settle();
            heard.extend(user.line_heard());
            drop(user);
            user = home.launch("");
            user.press("Continue");
            assert_eq!(user.line_heard(), None);
        }
        user.play_by_clicks(best_move(user.game(), Level::new(8).unwrap(), 0).unwrap());
    }
    user.settle();
    heard.extend(user.line_heard());
    assert_eq!([heard[0].as_str(), heard.last().unwrap()], ["hello", "loses"]);
    let said = heard.len();
    heard.sort();
    heard.dedup();
    assert!(heard.len() == said && (4..=9).contains(&said), "{heard:?}");
}

#[test]
fn it_remembers_how_its_last_game_with_this_player_went() {
    let mut user = User::with_record(WON, "--dark 3");
    user.enter("d7-a7xe5");
    user.settle();
    let home = user.home.clone();
    drop(user);
    let mut user = home.launch("--dark 3");
    user.must_see("You beat me last time.");
    user.click("d2");
    user.resign();
    user.settle();
    user.press("Rematch");
    user.wait_to_see("I won last time.");

    // Neither the Trapper nor the Legionary has met them.
    user.press_all(&["Menu", "Main menu", "Play the computer", "Trapper", "Start"]);
    user.wait_to_see("Hello.");
    user.press_all(&["Menu", "Main menu", "Journey", "A Roman pavement", "Go on", "Start"]);
    user.wait_to_see("Hail!");
    user.click("a1");
    user.must_see("The Legionary’s turn");
    user.resign();
    user.wait_to_see("The Legionary wins");
}

#[test]
fn a_line_shows_whole_in_any_window_and_reaches_a_screen_reader() {
    for size in ["1280x720", "390x844", "360x640", "844x390"] {
        let mut user = User::launch(&format!("--dark 3 --lang de --size {size}"));
        user.frames(20);
        assert_eq!(user.line_heard().as_deref(), Some("hello"), "{size}");
        assert_nothing_is_clipped(&mut user);
    }
    let mut user = Home::new().visit("?dark=3&lang=en", None);
    user.frames(4);
    let status = &user.get::<Tab>().status;
    assert!(status.iter().any(|line| line.contains("I have oiled my joints")), "{status:?}");
}

#[test]
fn it_is_silent_without_its_figure() {
    let home = Home::new();
    home.write("settings.toml", "figure = false");
    assert_eq!(home.launch("--dark 3").line_heard(), None);
}

#[test]
fn at_a_kiosk_it_remembers_a_visitor_only_until_they_leave() {
    let mut user = Home::new().kiosk("languages = ['en']", "");
    for greetings in [&["Hello.", "I won last time."][..], &["Hello."]] {
        user.walk_up();
        user.press("One player");
        user.keys(&[Key::Enter]);
        for greeting in greetings {
            user.wait_to_see(greeting);
            let resign =
                user.get::<Play>().intent(user.session().lone_human().unwrap(), Command::Resign);
            user.app.world_mut().write_message(resign);
            user.settle();
            user.press("Rematch");
        }
        user.pass(300);
    }
}
