//! How a page is opened again after a tab has been reloaded. A page with no bookmark, such as a
//! question, stays shut, and so does all above it.

use std::any::{TypeId, type_name};
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::navigation::{AnyPage, Go, Navigation, Page};
use crate::app::platform::Bookmark;

/// What a page needs to be told about itself, if it can be opened again.
type Mark = fn(&AnyPage, &World) -> Option<String>;
type Reopen = dyn Fn(&str, &mut World) + Send + Sync;

#[derive(Clone)]
struct Way {
    page: TypeId,
    kind: &'static str,
    mark: Mark,
    reopen: Arc<Reopen>,
}

#[derive(Resource, Clone, Default)]
pub struct Bookmarks(Vec<Way>);

impl Bookmarks {
    pub fn of_open_pages(world: &World) -> Vec<Bookmark> {
        let bookmark = |page: &AnyPage| {
            let ways = &world.resource::<Bookmarks>().0;
            let way = ways.iter().find(|way| way.page == page.as_any().type_id())?;
            Some(Bookmark { kind: way.kind.to_owned(), mark: (way.mark)(page, world)? })
        };
        world.resource::<Navigation>().entries().iter().map_while(|it| bookmark(&it.page)).collect()
    }

    pub fn is_of<P: Page>(bookmark: &Bookmark) -> bool {
        bookmark.kind == type_name::<P>()
    }

    /// Up to the first that does not open.
    pub fn reopen(bookmarks: &[Bookmark], world: &mut World) {
        let Bookmarks(ways) = world.resource::<Bookmarks>().clone();
        for (below, Bookmark { kind, mark }) in bookmarks.iter().enumerate() {
            let Some(way) = ways.iter().find(|way| way.kind == kind) else { return };
            (way.reopen)(mark, world);
            world.flush();
            if world.resource::<Navigation>().entries().len() != below + 1 {
                return;
            }
        }
    }
}

pub trait AddBookmark {
    /// For a page that is no more than its value, and is one of these.
    fn bookmark<P: Page, All: IntoIterator<Item = P> + 'static>(
        &mut self,
        all: fn() -> All,
    ) -> &mut Self;

    /// For a page that an action opens, or whose state lies outside it.
    fn bookmark_by<P: Page>(&mut self, mark: Mark, reopen: fn(&str, &mut World)) -> &mut Self;
}

/// The [`Mark`] of a page that is told apart from its like by its value.
pub fn by_value(page: &AnyPage, _: &World) -> Option<String> {
    Some(format!("{:?}", &**page))
}

fn add<P: Page>(
    app: &mut App,
    mark: Mark,
    reopen: impl Fn(&str, &mut World) + Send + Sync + 'static,
) -> &mut App {
    let way =
        Way { page: TypeId::of::<P>(), kind: type_name::<P>(), mark, reopen: Arc::new(reopen) };
    app.world_mut().resource_mut::<Bookmarks>().0.push(way);
    app
}

impl AddBookmark for App {
    fn bookmark<P: Page, All: IntoIterator<Item = P> + 'static>(
        &mut self,
        all: fn() -> All,
    ) -> &mut App {
        add::<P>(self, by_value, move |mark, world| {
            let page = all().into_iter().find(|page| format!("{page:?}") == mark);
            page.into_iter().for_each(|page| world.trigger(Go::to(page)));
        })
    }

    fn bookmark_by<P: Page>(&mut self, mark: Mark, reopen: fn(&str, &mut World)) -> &mut App {
        add::<P>(self, mark, reopen)
    }
}
