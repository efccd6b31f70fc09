//! The page that hands a link over: to the share sheet, to the clipboard, or as a QR code.

use merels_rules::Game;
use merels_rules::record::{PUZZLE_TAG, Record};

use super::site::{self, OwnSite};
use crate::app::pages::prelude::*;
use crate::app::pages::{Copier, diagram};
use crate::app::platform::share_sheet;

const CODE_SIZE: f32 = 280.0;
/// In characters. The rest is still copied.
const LONGEST_SHOWN: usize = 600;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(open).add_observer(hand_over);
}

/// What of the game on the table is to be sent.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Sending {
    Game,
    Position,
    Puzzle,
}

impl Action for Sending {}

#[derive(Debug, PartialEq)]
pub struct LinkPage {
    link: String,
    /// `None` for a link that is too long, or has no site.
    code: Option<Handle<Image>>,
}

impl Page for LinkPage {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum HandOver {
    Copy,
    Share,
}

impl Action for HandOver {}

/// `None` where there are no links.
pub fn button_for(view: &View, key: &'static str, sending: Sending) -> Option<Widget> {
    view.has_page::<LinkPage>().then(|| button(phrase!(key), sending))
}

fn open(
    sending: On<Sending>,
    (settings, own_site): (Res<Settings>, Option<Res<OwnSite>>),
    mut images: ResMut<Assets<Image>>,
    mut navigator: Navigator,
) {
    let session = navigator.play().session();
    let alone = |position| Record::new(Game::from_position(*session.game().rules(), position));
    let fragment = match *sending {
        Sending::Game => session.fragment(),
        Sending::Position => alone(*session.position()).fragment(),
        Sending::Puzzle => {
            let mut record = alone(*session.game().start());
            record.set_tag(PUZZLE_TAG, "yes");
            record.fragment()
        }
    };
    let site = own_site.as_ref().map_or(site::without_query(&settings.site), |own| &own.0);
    let link = format!("{site}{fragment}");
    let code = diagram::qr_code(&link).filter(|_| !site.is_empty()).map(|code| images.add(code));
    navigator.open(LinkPage { link, code });
}

fn hand_over(way: On<HandOver>, navigation: Res<Navigation>, mut copier: Copier) {
    let Some(LinkPage { link, .. }) = navigation.at() else { return };
    match share_sheet().filter(|_| *way == HandOver::Share) {
        Some(share) => share(link),
        None => copier.copy(link.clone(), phrase!("copied-link")),
    }
}

fn page(LinkPage { link, code }: &LinkPage, view: &View) -> Widget {
    let has_site = !link.starts_with('#');
    let code = code.clone().map(|image| {
        let code = picture(image).wide(CODE_SIZE).high(CODE_SIZE);
        row(0.0, [code.spoken_as(phrase!("link-code"))])
            .with(|node| node.justify_content = JustifyContent::Center)
    });
    let about = body(phrase!(if has_site { "link-how" } else { "link-no-site" }));
    let text = note(describe::shortened_to(LONGEST_SHOWN, link)).breakable();
    let share = share_sheet().map(|_| primary(phrase!("play-share"), HandOver::Share));
    let look = if share.is_some() { Look::Plain } else { Look::Primary };
    let copy = styled_button(look, phrase!("share-copy"), HandOver::Copy);
    let parts = [about].into_iter().chain(code).chain([text]);
    sheet(view, phrase!("link-title"), parts, [back(), copy].into_iter().chain(share))
}
