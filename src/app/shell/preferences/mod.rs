//! The page of settings.

use crate::app::pages::forms::{either, volume};
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::settings::{Quality, Speed};
use crate::app::shell::menu;
use crate::app::text::Language;

/// Settings that belong to other features.
pub const FIELDS: Slot = Slot("settings");

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_observer(choose_set)
        .add_to(menu::ENTRIES, 7, |_| {
            menu::entry(Icon::Settings, "menu-settings", Go::to(SettingsPage))
        })
        .add_to(menu::IN_A_GAME, 3, |_| {
            Some(item(Icon::Settings, phrase!("menu-settings"), Go::to(SettingsPage)))
        })
        .bookmark(|| [SettingsPage]);
}

#[derive(Debug, PartialEq)]
pub struct SettingsPage;

impl Page for SettingsPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::IfWanted, ..default() }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseSet(Set);

impl Action for ChooseSet {}

fn choose_set(chosen: On<ChooseSet>, mut settings: ResMut<Settings>, mut play: ResMut<Play>) {
    settings.set = chosen.0;
    play.forget_set();
}

fn page(_: &SettingsPage, view: &View) -> Widget {
    let settings = &view.settings;
    let named = |prefix: &str, value: &dyn std::fmt::Debug| {
        phrase!(format!("{prefix}-{value:?}").to_lowercase())
    };

    let qualities = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        choice(
            named("quality", &quality),
            quality == *view.get::<Quality>(),
            view.prefer(|settings| settings.quality = Some(quality)),
        )
    });
    let switch = |title: &'static str, [off, on]: [&'static str; 2], setting| {
        field(phrase!(title), either(view, [(false, off), (true, on)], setting))
    };
    let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
    let speed =
        stepper(&speeds, &settings.animation, named("speed", &settings.animation), |&speed| {
            Some(view.prefer(|settings| settings.animation = speed))
        });
    let tips = (!settings.explained.is_empty())
        .then(|| view.prefer(|settings| settings.explained.clear()));
    let fields = [
        field(phrase!("settings-language"), language(view)),
        switch("settings-text", ["text-normal", "text-larger"], |settings| {
            &mut settings.larger_text
        }),
        switch("settings-motion", ["motion-full", "motion-reduced"], |settings| {
            &mut settings.reduced_motion
        }),
        switch("settings-figure", ["figure-hidden", "figure-shown"], |settings| {
            &mut settings.figure
        }),
        field(phrase!("settings-speed"), speed),
        switch("settings-coordinates", ["coordinates-typing", "coordinates-always"], |settings| {
            &mut settings.coordinates
        }),
        volume(phrase!("settings-effects"), settings.volume, |volume| {
            view.prefer(|settings| settings.volume = volume)
        }),
        volume(phrase!("settings-ambience"), settings.ambience, |volume| {
            view.prefer(|settings| settings.ambience = volume)
        }),
        field(phrase!("settings-quality"), buttons(qualities)),
    ];
    let tips = field(phrase!("settings-tips"), button(phrase!("settings-tips-again"), tips));
    let fields = fields.into_iter().chain(view.slot(FIELDS)).chain([tips]);
    let now = *view.get::<Set>();
    let sets = Set::ALL.map(|set| {
        let picture = column(0.0, [pictures::of_set(view, set)]).centring();
        let tile = control(Look::Plain, ChooseSet(set), picture).padded(TIGHT, TIGHT);
        Widget { has_tooltip: true, ..tile.chosen_if(set == now).spoken_as(describe::place(set)) }
    });
    let about = [
        strong(describe::place(now)).coloured(ACCENT),
        note(named("about", &now)).coloured(INK).announced(),
        note(phrase!("sets-caveat")),
    ];
    // With room for either to wrap, so that the rows below stay where they are.
    let about = column(0.0, about.map(Widget::centred))
        .high(92.0)
        .with(|node| node.justify_content = JustifyContent::Center);
    let sets = column(0.0, [grid(5, sets), about]);
    sheet(view, phrase!("menu-settings"), [sets].into_iter().chain(fields), [done()])
}

fn language(view: &View) -> Widget {
    let choices: Vec<Option<Language>> =
        [None].into_iter().chain(Language::ALL.map(Some)).collect();
    let now = view.settings.language;
    let shown = now.map_or(phrase!("language-system"), |now| now.own_name().to_owned().into());
    stepper(&choices, &now, shown, |&language| {
        Some(view.prefer(|settings| settings.language = language))
    })
}
