//! The main menu and the settings.

use bevy::prelude::*;

use super::*;
use crate::app::play::Company;
use crate::app::settings::{Quality, Speed};
use crate::app::table::Set;
use crate::app::text::Language;
use crate::template::Paper;

const MENU_WIDTH: f32 = 440.0;

pub(super) fn main(model: &Model) -> Widget {
    let unfinished = model.play.real().filter(|session| session.can_be_continued());
    let resume = unfinished.map(|session| {
        let number = session.game().move_number(session.game().ply());
        let detail =
            phrase!("menu-continue-detail", players = describe::pairing(session), number = number);
        column(
            TIGHT,
            [
                primary(phrase!("menu-continue"), Action::Continue),
                note(detail).breakable().centred(),
            ],
        )
        .with(|node| node.margin = UiRect::bottom(px(SNUG)))
    });
    let computer = if resume.is_some() { button } else { primary };
    let choices = resume.into_iter().chain([
        computer(phrase!("menu-computer"), Action::SetUp(Company::Computer)),
        button(phrase!("menu-two-players"), Action::SetUp(Company::Friend)),
        buttons([link("menu-rules", Screen::Learn), link("menu-puzzles", Screen::Puzzles)]),
        buttons([
            link("menu-games", Screen::Games),
            button(phrase!("menu-analysis"), Action::Analyse),
        ]),
        buttons([
            link("menu-history", Screen::History(0)),
            link("menu-own-set", Screen::OwnSet(default(), Paper::A4)),
        ]),
        buttons([
            link("menu-settings", Screen::Settings),
            button(phrase!("menu-quit"), Action::Quit),
        ]),
    ]);
    let title = column(
        0.0,
        [wordmark(phrase!("title")).centred(), body(phrase!("subtitle")).coloured(MUTED).centred()],
    );
    let content = column(ROOMY + SNUG, [title, column(SNUG, choices)])
        .with(|node| node.justify_content = JustifyContent::Center);
    beside_table(model, MENU_WIDTH, content)
}

pub(super) fn settings(model: &Model) -> Widget {
    let settings = &model.settings;
    let named = |prefix: &str, value: &dyn std::fmt::Debug| {
        phrase!(format!("{prefix}-{value:?}").to_lowercase())
    };

    let qualities = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        choice(named("quality", &quality), quality == *model.quality, Action::SetQuality(quality))
    });
    let switch = |title: &'static str, [off, on]: [&'static str; 2], setting| {
        field(phrase!(title), either(model, [(false, off), (true, on)], setting))
    };
    let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
    let speed =
        stepper(&speeds, &settings.animation, named("speed", &settings.animation), |&speed| {
            Some(model.prefer(|settings| settings.animation = speed))
        });
    let tips = (!settings.explained.is_empty())
        .then(|| model.prefer(|settings| settings.explained.clear()));
    let fields = [
        field(phrase!("settings-language"), language(model)),
        switch("settings-text", ["text-normal", "text-larger"], |settings| {
            &mut settings.larger_text
        }),
        switch("settings-motion", ["motion-full", "motion-reduced"], |settings| {
            &mut settings.reduced_motion
        }),
        field(phrase!("settings-speed"), speed),
        switch("settings-coordinates", ["coordinates-typing", "coordinates-always"], |settings| {
            &mut settings.coordinates
        }),
        volume(settings.volume, |volume| model.prefer(|settings| settings.volume = volume)),
        field(phrase!("settings-quality"), buttons(qualities)),
        switch("settings-window", ["window-windowed", "window-full"], |settings| {
            &mut settings.full_screen
        }),
        field(
            phrase!("settings-solution"),
            button(solution::state(model), Action::Open(Screen::Solution)),
        ),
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

pub(super) fn volume(now: u8, choose: impl Fn(u8) -> Action) -> Widget {
    let mut volumes: Vec<u8> = (0..=100).step_by(10).chain([now]).collect();
    volumes.sort_unstable();
    volumes.dedup();
    let shown = phrase!("volume-level", percent = now);
    field(
        phrase!("settings-volume"),
        stepper(&volumes, &now, shown, |&volume| Some(choose(volume))),
    )
}

fn language(model: &Model) -> Widget {
    let choices: Vec<Option<Language>> =
        [None].into_iter().chain(Language::ALL.map(Some)).collect();
    let now = model.launch.language.or(model.settings.language);
    let shown = now.map_or(phrase!("language-system"), |now| now.own_name().to_owned().into());
    stepper(&choices, &now, shown, |&language| Some(Action::Speak(language)))
}
