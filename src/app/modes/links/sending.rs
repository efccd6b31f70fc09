//! The page that hands a link over: to the share sheet, to the clipboard, or as a QR code.

use merels_rules::Game;
use merels_rules::record::{PUZZLE_TAG, Record};

use super::site::{self, OwnSite, PasteSite};
use crate::app::pages::prelude::*;
use crate::app::pages::{Copier, diagram};
use crate::app::platform::share_sheet;

const CODE_SIZE: f32 = 280.0;
/// In characters. The rest is still copied.
const LONGEST_SHOWN: usize = 600;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_observer(note_sending)
        .add_observer(open)
        .add_observer(hand_over)
        .add_systems(Update, follow_the_site.in_set(Step::Preview));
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
    site: String,
    fragment: String,
    /// `None` for a link that is too long, or has no site.
    code: Option<Handle<Image>>,
}

impl LinkPage {
    fn new(site: &str, fragment: String, images: &mut Assets<Image>) -> LinkPage {
        let code = diagram::qr_code(&format!("{site}{fragment}")).filter(|_| !site.is_empty());
        LinkPage { site: site.to_owned(), fragment, code: code.map(|code| images.add(code)) }
    }

    fn link(&self) -> String {
        format!("{}{}", self.site, self.fragment)
    }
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

/// It comes once the game knows that it is being sent.
#[derive(Event)]
struct Show(Sending);

/// A link that has been shown may have been scanned, so nothing in it can be taken back.
fn note_sending(sending: On<Sending>, mut play: ResMut<Play>, mut commands: Commands) {
    if *sending == Sending::Game && play.real_key() == Some(play.key()) {
        play.note_sending();
    }
    commands.trigger(Show(*sending));
}

fn open(
    show: On<Show>,
    (settings, own_site): (Res<Settings>, Option<Res<OwnSite>>),
    mut images: ResMut<Assets<Image>>,
    mut navigator: Navigator,
) {
    let session = navigator.play().session();
    let alone = |position| Record::new(Game::from_position(*session.game().rules(), position));
    let fragment = match show.0 {
        Sending::Game => session.fragment(),
        Sending::Position => alone(*session.position()).fragment(),
        Sending::Puzzle => {
            let mut record = alone(*session.game().start());
            record.set_tag(PUZZLE_TAG, "yes");
            record.fragment()
        }
    };
    let site = own_site.as_ref().map_or(site::without_query(&settings.site), |own| &own.0);
    navigator.open(LinkPage::new(site, fragment, &mut images));
}

/// The address may be given on this very page.
fn follow_the_site(
    settings: Res<Settings>,
    mut images: ResMut<Assets<Image>>,
    mut navigator: Navigator,
) {
    let site = site::without_query(&settings.site);
    if let Some(page) =
        navigator.at::<LinkPage>().filter(|page| page.site.is_empty() && !site.is_empty())
    {
        let page = LinkPage::new(site, page.fragment.clone(), &mut images);
        navigator.replace(AnyPage::new(page));
    }
}

fn hand_over(way: On<HandOver>, navigation: Res<Navigation>, mut copier: Copier) {
    let Some(link) = navigation.at().map(LinkPage::link) else { return };
    match share_sheet().filter(|_| *way == HandOver::Share) {
        Some(share) => share(&link),
        None => copier.copy(link, phrase!("copied-link")),
    }
}

fn page(page: &LinkPage, view: &View) -> Widget {
    let (link, has_site) = (&page.link(), !page.site.is_empty());
    let code = page.code.clone().map(|image| {
        let code = picture(image).wide(CODE_SIZE).high(CODE_SIZE);
        row(0.0, [code.spoken_as(phrase!("link-code"))])
            .with(|node| node.justify_content = JustifyContent::Center)
    });
    let about = body(phrase!(if has_site { "link-how" } else { "link-no-site" }));
    let text = note(describe::shortened_to(LONGEST_SHOWN, link)).breakable();
    let share = share_sheet().map(|_| primary(phrase!("play-share"), HandOver::Share));
    let look = if share.is_some() { Look::Plain } else { Look::Primary };
    let copy = styled_button(look, phrase!("share-copy"), HandOver::Copy);
    let site = (!has_site)
        .then(|| [note(phrase!("link-give-site")), button(phrase!("site-paste"), PasteSite)]);
    let parts = [about].into_iter().chain(code).chain([text]).chain(site.into_iter().flatten());
    sheet(view, phrase!("link-title"), parts, [back(), copy].into_iter().chain(share))
}
