//! The main menu and the settings.

use bevy::prelude::*;

use super::*;
use crate::app::play::Company;
use crate::app::settings::{Quality, Speed};
use crate::app::table::Set;

const MENU_WIDTH: f32 = 380.0;

pub(super) fn main(model: &Model) -> Widget {
    let unfinished = model.play.real().filter(|session| session.game().outcome().is_none());
    let resume = unfinished.map(|session| {
        let number = session.game().move_number(session.game().ply());
        let detail =
            phrase!("menu-continue-detail", players = describe::pairing(session), number = number);
        column(TIGHT, [primary(phrase!("menu-continue"), Action::Continue), note(detail).centred()])
            .with(|node| node.margin = UiRect::bottom(px(SNUG)))
    });
    let computer = if resume.is_some() { button } else { primary };
    let choices = resume.into_iter().chain([
        computer(phrase!("menu-computer"), Action::SetUp(Company::Computer)),
        button(phrase!("menu-two-players"), Action::SetUp(Company::Friend)),
        link("menu-games", Screen::Games),
        link("menu-rules", Screen::Rules),
        link("menu-settings", Screen::Settings),
        button(phrase!("menu-quit"), Action::Quit),
    ]);
    let title = column(
        0.0,
        [wordmark(phrase!("title")).centred(), body(phrase!("subtitle")).coloured(MUTED).centred()],
    );
    let content = column(WIDE, [title, column(SNUG, choices)])
        .with(|node| node.justify_content = JustifyContent::Center);
    beside_table(model, MENU_WIDTH, content)
}

pub(super) fn settings(model: &Model) -> Widget {
    let settings = &model.settings;
    let named = |prefix: &str, value: &dyn std::fmt::Debug| {
        phrase!(format!("{prefix}-{value:?}").to_lowercase())
    };

    let mut volumes: Vec<u8> = (0..=100).step_by(10).chain([settings.volume]).collect();
    volumes.sort_unstable();
    volumes.dedup();
    let volume = stepper(
        &volumes,
        &settings.volume,
        phrase!("volume-level", percent = settings.volume),
        |&volume| Some(model.prefer(|settings| settings.volume = volume)),
    );
    let qualities = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        choice(named("quality", &quality), quality == *model.quality, Action::SetQuality(quality))
    });
    let full_screen = [(false, "window-windowed"), (true, "window-full")].map(|(full, key)| {
        choice(
            phrase!(key),
            full == settings.full_screen,
            model.prefer(|settings| settings.full_screen = full),
        )
    });
    let coordinates =
        [(false, "coordinates-typing"), (true, "coordinates-always")].map(|(always, key)| {
            choice(
                phrase!(key),
                always == settings.coordinates,
                model.prefer(|settings| settings.coordinates = always),
            )
        });
    let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
    let speed =
        stepper(&speeds, &settings.animation, named("speed", &settings.animation), |&speed| {
            Some(model.prefer(|settings| settings.animation = speed))
        });
    let tips = (!settings.explained.is_empty())
        .then(|| model.prefer(|settings| settings.explained.clear()));
    let fields = [
        field(phrase!("settings-volume"), volume),
        field(phrase!("settings-quality"), shares(qualities)),
        field(phrase!("settings-window"), shares(full_screen)),
        field(phrase!("settings-speed"), speed),
        field(phrase!("settings-coordinates"), shares(coordinates)),
        field(phrase!("settings-tips"), button(phrase!("settings-tips-again"), tips)),
    ];
    let sets = Set::ALL.map(|set| {
        entry(
            named("set", &set),
            named("about", &set),
            set == *model.set,
            Some(Action::ChooseSet(set)),
        )
    });
    let sets = column(SNUG, sets.into_iter().chain([note(phrase!("sets-caveat"))]))
        .with(|node| node.margin.bottom = px(SNUG));
    sheet(model, phrase!("menu-settings"), [sets].into_iter().chain(fields), [done()])
}
