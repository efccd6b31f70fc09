//! The command line, checked before any window opens.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::block_on;
use clap::Parser;
use merels_engine::opponent::Strength;
use merels_engine::service::Service;
use merels_engine::solution;
use merels_live::{Code, Destination, Link};
use merels_rules::record::{self, Record};
use merels_rules::{BySide, Game, GameId, Rules, Side};
use merels_venue::Origin;

use crate::app::kiosk::Kiosk;
use crate::app::platform::{Address, Storage, files};
use crate::app::play::Seat;
use crate::app::settings::{Quality, Set, Settings};
use crate::app::text::{Language, Phrase};

const SMALLEST_SIDE: u32 = 320;
const LARGEST_SIDE: u32 = 8192;

/// Nine men's morris and its relatives, on a wooden board.
#[derive(Parser)]
#[command(name = "merels", version)]
pub struct Flags {
    /// A game record, or a link, to open at its last position; play goes on in a copy
    record: Option<PathBuf>,
    /// A preset and any changes, as in twelve,flying=0
    #[arg(long, value_name = "TEXT")]
    rules: Option<Rules>,
    /// Who plays light: human, a level from 1 to 10, or perfect. Goes straight to the board
    #[arg(long, value_name = "WHO", value_parser = who)]
    light: Option<Seat>,
    /// Who plays dark
    #[arg(long, value_name = "WHO", value_parser = who)]
    dark: Option<Seat>,
    /// The board, men and place, for this run
    #[arg(long, value_enum, ignore_case = true, value_name = "NAME")]
    set: Option<Set>,
    /// How finely to draw, for this run; low needs no graphics card
    #[arg(long, value_enum, ignore_case = true)]
    quality: Option<Quality>,
    /// en, de, fr, es or it, for this run [default: the system's language]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
    /// The server for live games, for this run
    #[arg(long, value_name = "URL")]
    server: Option<merels_live::Address>,
    /// Open the invitation, tournament or profile that has this code on the server
    #[arg(long, value_name = "CODE", value_parser = code)]
    join: Option<Code>,
    /// Watch this game on the server
    #[arg(long, value_name = "ID")]
    watch: Option<GameId>,
    /// Show this tournament's standings and its top game, as a kiosk can too
    #[arg(long, value_name = "ID")]
    standings: Option<GameId>,
    /// The size of the window or screenshot, as in 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// Fixes the coin toss, the dice and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where games and settings are kept [default: the system's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write a PNG of the scene once it is at rest, and exit; needs no display
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Run unattended for visitors [default: kiosk.toml in the data folder, if there is one]
    #[arg(long, value_name = "CONFIG", conflicts_with_all = ["record", "light", "dark", "join", "watch"])]
    kiosk: Option<Option<PathBuf>>,
    /// Report any mistake in a kiosk's file, and exit
    #[arg(long, value_name = "FILE")]
    pub check_config: Option<PathBuf>,
    /// Write the English texts that a kiosk's visitor can meet to a new file, to translate, and exit
    #[arg(long, value_name = "FILE")]
    pub export_texts: Option<PathBuf>,
    /// Print the line that stands for this PIN in a kiosk's file that others can read, and exit
    #[arg(long, value_name = "PIN")]
    pub hash_pin: Option<String>,
    /// Where a kiosk keeps the game in progress, to take it up after a restart [default: nowhere]
    #[arg(long, value_name = "DIR", requires = "kiosk")]
    resume_dir: Option<PathBuf>,
    /// For `merels-cage`: print what the kiosk's file asks of the machine, and exit
    #[arg(long, hide = true, requires = "kiosk")]
    pub print_machine: bool,
    /// For the menu's entry: no terminal is there to show an error
    #[arg(long, hide = true)]
    pub from_menu: bool,
}

fn who(text: &str) -> Result<Seat, &'static str> {
    if text.eq_ignore_ascii_case("human") {
        return Ok(Seat::Human);
    }
    text.parse().map(Seat::Computer).map_err(|_| "use `human`, a level from 1 to 10, or `perfect`")
}

fn code(text: &str) -> Result<Code, &'static str> {
    Some(Code::typed(text))
        .filter(Code::is_whole)
        .ok_or("a code has six or nine letters and digits")
}

fn size(text: &str) -> Result<UVec2, String> {
    let side =
        |text: &str| text.parse().ok().filter(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides
        .map(UVec2::from)
        .ok_or(format!("write WIDTHxHEIGHT, each from {SMALLEST_SIDE} to {LARGEST_SIDE}"))
}

/// What this run was asked to do.
#[derive(Resource)]
pub struct Launch {
    /// The games of the file that was named. The first is played on.
    pub records: Vec<Record>,
    pub rules: Option<Rules>,
    pub seats: BySide<Option<Seat>>,
    set: Option<Set>,
    quality: Option<Quality>,
    pub language: Option<Language>,
    pub server: Option<merels_live::Address>,
    /// On that server, or else on the player's usual one.
    pub destination: Option<Destination>,
    /// Until the app is built, which makes it a resource.
    pub kiosk: Option<Kiosk>,
    size: Option<UVec2>,
    usual_size: UVec2,
    pub seed: u64,
    pub data_dir: PathBuf,
    pub screenshot: Option<PathBuf>,
    /// In a browser.
    pub address: Option<Address>,
    /// What was wrong with that, until the player has been told.
    pub refusals: Vec<Phrase>,
}

impl Launch {
    pub fn new(flags: Flags) -> Result<Launch, String> {
        let launch = block_on(Launch::unchecked(flags, Origin::Disk))?;
        launch.check_solution().map(|()| launch)
    }

    /// If `perfect` has no solution to play from, the player is told at its first move.
    pub(super) async fn unchecked(flags: Flags, origin: Origin) -> Result<Launch, String> {
        let link = flags.record.as_ref().and_then(|path| Link::found_in(path.to_str()?));
        let (server, destination) = link.clone().map(|link| (link.server, link.to)).unzip();
        let destination = destination
            .or(flags.join.map(Destination::Join))
            .or(flags.watch.map(Destination::Watch))
            .or(flags.standings.map(Destination::Standings));
        let records = flags.record.filter(|_| link.is_none()).map(|path| {
            if let Some(link) =
                path.to_str().filter(|text| record::fragments(text).next().is_some())
            {
                return record::read(link.as_bytes(), flags.rules)
                    .map_err(|why| format!("{link:.40}: {why}"));
            }
            let bytes = files::read(&path, record::MAX_BYTES);
            let bytes = bytes.map_err(|why| format!("cannot read {}: {why}", path.display()))?;
            record::read(&bytes, flags.rules).map_err(|why| format!("{}: {why}", path.display()))
        });
        let data_dir = (flags.data_dir.or_else(solution::usual_data_folder))
            .ok_or("this user has no home folder to keep games in; name one with --data-dir")?;
        let mut launch = Launch {
            records: records.transpose()?.unwrap_or_default(),
            rules: flags.rules,
            seats: BySide::new(flags.light, flags.dark),
            set: flags.set,
            quality: flags.quality,
            language: flags.lang,
            server: server.or(flags.server),
            destination,
            kiosk: None,
            size: flags.size,
            usual_size: UVec2::new(1280, 720),
            seed: flags.seed.unwrap_or_else(rand::random),
            data_dir,
            screenshot: flags.screenshot,
            address: None,
            refusals: Vec::new(),
        };
        if let Some(config) = flags.kiosk {
            let mut kiosk = Kiosk::open(config, &launch.data_dir, origin).await?;
            kiosk.venue.overrule(launch.language.take(), launch.set.take(), launch.rules.take());
            (kiosk.quality, kiosk.is_windowed) = (launch.quality, launch.size.is_some());
            kiosk.resume_storage = flags.resume_dir.as_deref().map(Storage::in_folder);
            if kiosk.venue.is_portrait() {
                launch.usual_size = launch.usual_size.yx();
            }
            if let Some(link) =
                kiosk.venue.standings.clone().filter(|_| launch.destination.is_none())
            {
                (launch.server, launch.destination) = (Some(link.server), Some(link.to));
            }
            launch.kiosk = Some(kiosk);
        }
        Ok(launch)
    }

    fn check_solution(&self) -> Result<(), String> {
        if !Side::BOTH
            .iter()
            .any(|&side| self.seats[side] == Some(Seat::Computer(Strength::Perfect)))
        {
            return Ok(());
        }
        let fresh = || Game::new(self.rules.unwrap_or_default());
        let game = self.records.first().map_or_else(fresh, |record| record.game().clone());
        Service::new(self.database()).check_perfect(&game)
    }

    pub fn database(&self) -> PathBuf {
        solution::database_in(&self.data_dir)
    }

    /// For this run: the stored settings change only where the player changes them.
    pub fn overrule(&self, settings: &mut Settings) {
        settings.set = self.set.unwrap_or(settings.set);
        settings.quality = self.quality.or(settings.quality);
        settings.language = self.language.or(settings.language);
        settings.setup.rules = self.rules.unwrap_or(settings.setup.rules);
        settings.full_screen &= self.size.is_none();
    }

    pub fn goes_straight_to_the_board(&self) -> bool {
        !self.records.is_empty() || self.seats != BySide::default()
    }

    pub fn size(&self) -> UVec2 {
        self.size.unwrap_or(self.usual_size)
    }
}
