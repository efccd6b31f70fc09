//! The end of a tournament: the winner, and the steps beside them.

use merels_rules::GameId;
use merels_tournament::{Standing, Tournament};

use super::setup::SetupPage;
use super::sheets::{HallPage, Sheet, text_size};
use super::store::{Contest, Tournaments};
use super::words;
use crate::app::audio::{Noise, Sound};
use crate::app::hud::result::medal;
use crate::app::pages::prelude::*;
use crate::app::stored::Stored;

const MOST_ON_A_STEP: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sound_the_fanfare.in_set(Step::React));
}

fn sound_the_fanfare(
    (navigation, stored): (Res<Navigation>, Res<Stored<Tournaments>>),
    mut noises: MessageWriter<Noise>,
    mut last_for: Local<Option<GameId>>,
) {
    let page = navigation
        .at::<HallPage>()
        .filter(|page| page.sheet == Sheet::Games && *last_for != Some(page.id));
    if let Some(contest) =
        page.and_then(|page| stored.find(page.id)).filter(|it| it.tournament.is_over())
    {
        *last_for = Some(contest.id);
        noises.write(Noise { sound: Sound::Win, at: Vec3::ZERO });
    }
}

fn step(tournament: &Tournament, placed: &[Standing], rank: usize, room: Vec2) -> Widget {
    let colour = if rank == 0 { ACCENT } else { INK };
    let size = text_size((room.x / 22.0).min(room.y / 12.0) / (placed.len() as f32).sqrt());
    let names = placed.iter().take(MOST_ON_A_STEP).map(|it| words::player(tournament, it.player));
    let more = (placed.len() > MOST_ON_A_STEP)
        .then(|| format!("+{}", placed.len() - MOST_ON_A_STEP).into());
    let names = names
        .chain(more)
        .map(|name| strong(name).sized(size).coloured(colour).breakable().centred());
    let crown = (rank == 0).then(|| row(0.0, [medal((Icon::Crown, ACCENT), 56.0)]).centring());
    let points = (!tournament.format().tie_breaks().is_empty()).then(|| {
        note(phrase!("tournament-with-points", points = placed[0].points.to_string())).centred()
    });
    let face =
        [display(placed[0].place.into()).coloured(colour).centred()].into_iter().chain(points);
    let block = column(0.0, face)
        .filled(RAISED)
        .bordered(if rank == 0 { ACCENT } else { HAIRLINE })
        .with(|node| {
            node.min_height = px(room.y * [0.32, 0.24, 0.17][rank]);
            (node.justify_content, node.border_radius) =
                (JustifyContent::Center, BorderRadius::top(px(SNUG)));
        });
    column(TIGHT, crown.into_iter().chain(names).chain([block]))
        .grow()
        .with(|node| node.max_width = px(280))
}

pub fn podium(page: HallPage, Contest { tournament, .. }: &Contest, room: Vec2) -> Widget {
    let standings = tournament.standings();
    let places =
        standings.chunk_by(|one, other| one.place == other.place).filter(|it| it[0].place <= 3);
    let mut steps = Vec::from_iter(
        places.enumerate().map(|(rank, placed)| step(tournament, placed, rank, room)),
    );
    if steps.len() > 1 {
        steps.swap(0, 1);
    }
    let steps = row(TIGHT, steps).with(|node| {
        (node.align_items, node.justify_content) = (AlignItems::End, JustifyContent::Center)
    });
    let title = heading(words::winners(tournament)).sized(text_size(room.y / 10.0).max(28.0));
    let scene = column(ROOMY, [title.coloured(ACCENT).breakable().centred(), steps]);
    let scene = scene.with(|node| node.margin = UiRect::vertical(Val::Auto));
    let games = Go::instead(HallPage { leaf: Some(tournament.rounds().len()), ..page });
    let ways = [
        button(phrase!("tournament-tab-games"), games),
        primary(phrase!("tournament-new"), Go::instead(SetupPage)),
    ];
    column(SNUG, [list(0.0, [scene]), footer(ways)])
}
