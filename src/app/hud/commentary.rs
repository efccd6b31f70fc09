//! Tells a screen reader of each move as it is made.

use accesskit::Live;
use bevy::a11y::AccessibilityNode;

use crate::app::pages::prelude::*;
use crate::app::play::Happened;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Commentary))
        .add_systems(Update, comment.in_set(Step::Present));
}

/// The unseen line in which moves are told.
#[derive(Component)]
#[require(AccessibilityNode(accesskit::Node::new(accesskit::Role::Label)))]
struct Commentary;

fn comment(
    mut happened: MessageReader<Happened>,
    (play, navigation, texts): (Res<Play>, Res<Navigation>, Res<Texts>),
    mut line: Single<&mut AccessibilityNode, With<Commentary>>,
) {
    let game = play.game();
    let told = happened.read().filter_map(|&event| match event {
        _ if !matches!(navigation.allows().board, BoardUse::Move | BoardUse::Step) => None,
        Happened::Moved(ply) => Some(describe::turn(play.session(), ply)),
        Happened::Jumped => Some(phrase!("say-jump", number = game.move_number(game.ply()))),
        Happened::Replaced => Some(match game.ply().checked_sub(1) {
            Some(last) => describe::turn(play.session(), last),
            None => String::new().into(),
        }),
        Happened::Declared => None,
    });
    let told: Vec<String> = told.map(|phrase| texts.say(&phrase)).collect();
    if !told.is_empty() {
        line.set_value(told.join(" "));
        line.set_live(Live::Polite);
    }
}
