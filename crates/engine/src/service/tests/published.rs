use std::collections::HashSet;
use std::pin::Pin;

use merels_rules::testing::{random_move, rng};

use super::*;
use crate::coach::Valuation;
use crate::solution::{Fetched, Job, Solution};

type Harm = fn(Vec<u8>, &Host) -> Fetched;

/// A published solution in a folder.
struct Host {
    folder: TempDir,
    harm: Mutex<Harm>,
    /// The number of shards in each wait.
    waits: Mutex<Vec<usize>>,
    kept: Mutex<HashSet<String>>,
    shards: PathBuf,
    index: Vec<u8>,
}

impl Host {
    fn of(rules: &str) -> Arc<Host> {
        let (folder, rules) = (TempDir::new().unwrap(), rules.parse().unwrap());
        let job = Job { is_for_a_site: true, ..Job::new(rules, folder.path().to_owned()) };
        job.run(&AtomicBool::new(false), &|_| {}).unwrap();
        let solution = Solution::open(folder.path(), &rules).unwrap();
        let shards = solution.publish(folder.path()).unwrap();
        let index = std::fs::read(solution.index_in(folder.path())).unwrap();
        let (waits, kept) = Default::default();
        Arc::new(Host {
            folder,
            harm: Mutex::new(|bytes, _| Ok(bytes)),
            waits,
            kept,
            shards,
            index,
        })
    }

    fn browser(self: &Arc<Host>) -> Service {
        Service::on_site(self.clone(), Some(&self.index))
    }

    fn desktop(&self) -> Service {
        Service::new(self.folder.path().to_owned())
    }

    fn send(&self, names: &[String]) -> Vec<Fetched> {
        self.waits.lock().unwrap().push(names.len());
        let read = |name| std::fs::read(self.folder.path().join(name)).unwrap();
        names.iter().map(|name| self.harm.lock().unwrap()(read(name), self)).collect()
    }
}

impl Site for Host {
    fn fetch_all<'a>(
        &'a self,
        names: &'a [String],
        _: Duration,
    ) -> Pin<Box<dyn Future<Output = Vec<Fetched>> + 'a>> {
        Box::pin(async { self.send(names) })
    }

    fn fetch_now(&self, name: &str, _: Duration) -> Fetched {
        self.send(&[name.to_owned()]).remove(0)
    }

    fn keep(&self, name: &str, _: &[u8]) {
        self.kept.lock().unwrap().insert(name.to_owned());
    }

    fn forget(&self, name: &str) {
        self.kept.lock().unwrap().remove(name);
    }
}

/// Large enough for a dozen shards.
const RULES: &str = "six,men=7,double-mill=2";

fn careless(rules: &str, seed: u64, plies: usize) -> Game {
    let (mut game, mut rng) = (game(rules, "", ""), rng(seed));
    while game.ply() < plies
        && let Some(mv) = random_move(&game, &mut rng)
    {
        game.play(mv).unwrap();
    }
    game.up_to(game.ply() - usize::from(game.outcome().is_some()))
}

/// The last that are told, by their moves, and whether there was trouble.
fn values(service: &Service, game: &Game) -> (Vec<Valuation>, bool) {
    let (mut last, mut has_had_trouble) = (Vec::new(), false);
    for answer in ask(service, Question::Values { game: GameText::of(game), throw: None }) {
        match answer {
            Answer::Values(values) => last = values,
            Answer::Trouble(trouble) => {
                assert_eq!(trouble, Trouble::Unfetched);
                has_had_trouble = true;
            }
            _ => {}
        }
    }
    last.sort_by_key(|it| it.mv.to_string());
    (last, has_had_trouble)
}

fn mistakes(service: &Service, game: &Game) -> Vec<(usize, Value, bool)> {
    let answers = ask(service, Question::Review { game: GameText::of(game), spared: Vec::new() });
    let found = answers.into_iter().filter_map(|answer| match answer {
        Answer::Finding(ply, finding) => {
            finding.mistake.map(|it| (ply, it.thrown_away, it.is_exact))
        }
        _ => None,
    });
    found.collect()
}

#[test]
fn a_published_solution_gives_what_the_tables_give() {
    for rules in [RULES, "three", "nine,men=5"] {
        let host = Host::of(rules);
        for seed in 0..18 {
            let game = careless(rules, seed, seed as usize);
            let [(fetched, has_had_trouble), (read, _)] =
                [host.browser(), host.desktop()].map(|it| values(&it, &game));
            assert!(!has_had_trouble && fetched.len() == read.len());
            for (fetched, read) in fetched.iter().zip(read) {
                let place = format!("{rules} {} {}", game.position(), read.mv);
                assert!(fetched.standing.is_exact(), "{place}");
                assert_eq!(
                    (fetched.standing, fetched.losing_replies),
                    (read.standing, read.losing_replies),
                    "{place}"
                );
                if let Some((one, other)) = fetched.distance.zip(read.distance) {
                    assert!(one == other || !(one.is_exact() && other.is_exact()), "{place}");
                }
            }
        }
        let game = careless(rules, 1, 30);
        assert_eq!(mistakes(&host.browser(), &game), mistakes(&host.desktop(), &game));
    }
}

#[test]
fn shards_are_fetched_together_and_once_and_a_bad_one_gives_an_estimate_and_never_a_wrong_value() {
    let host = Host::of(RULES);
    // A long one, which needs many shards.
    let mut games = (0..40).map(|seed| careless(RULES, seed, 30)).filter(|game| game.ply() == 30);
    let game = games.find(|game| !mistakes(&host.desktop(), game).is_empty()).unwrap();
    let browser = host.browser();
    assert!(!mistakes(&browser, &game).is_empty());
    let waits = std::mem::take(&mut *host.waits.lock().unwrap());
    assert!(waits.len() <= 6 && waits.iter().sum::<usize>() > 2 * waits.len(), "{waits:?}");
    mistakes(&browser, &game);
    assert_eq!(host.waits.lock().unwrap().len(), 0);

    let harms: [Harm; 5] = [
        |_, _| Err("status 404".to_owned()),
        |bytes, _| Ok(bytes[..bytes.len() / 2].to_vec()),
        |bytes, _| {
            Ok(bytes.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at == 100)).collect())
        },
        |_, _| Ok(b"<html>Sign in to this network</html>".to_vec()),
        |bytes, host| {
            let mut others = ["0.bin", "1.bin"]
                .map(|name| std::fs::read(host.shards.join(name)).unwrap())
                .into_iter();
            Ok(others.find(|other| *other != bytes).unwrap())
        },
    ];
    let game = game.up_to(6);
    let (right, _) = values(&host.desktop(), &game);
    for harm in harms {
        let browser = host.browser();
        host.kept.lock().unwrap().clear();
        *host.harm.lock().unwrap() = harm;
        let (estimated, has_had_trouble) = values(&browser, &game);
        assert!(has_had_trouble && estimated.iter().all(|it| !it.standing.is_exact()));
        assert!(mistakes(&browser, &game).iter().all(|&(.., is_exact)| !is_exact));
        let answers = ask(&browser, move_by(Strength::Perfect, &game));
        assert!(matches!(answers[1..], [Answer::Trouble(Trouble::CutOff), Answer::Move(_)]));
        assert!(host.kept.lock().unwrap().is_empty());

        *host.harm.lock().unwrap() = |bytes, _| Ok(bytes);
        let (mended, has_had_trouble) = values(&browser, &game);
        assert!(
            !has_had_trouble
                && mended.iter().zip(&right).all(|(one, other)| one.standing == other.standing)
        );
    }
}

#[test]
fn a_damaged_index_is_no_solution_and_a_game_that_is_not_published_is_told_so() {
    let host = Host::of("three");
    let extent = |index: &[u8], rules: &str| match ask(
        &Service::on_site(host.clone(), Some(index)),
        Question::Survey(rules.parse().unwrap()),
    )[..]
    {
        [Answer::Extent(extent)] => extent,
        _ => panic!("no extent"),
    };
    assert!(matches!(extent(&host.index.repeat(2), "three,move-limit=9"), Extent::Published));
    assert!(matches!(extent(&host.index, "twelve"), Extent::TooLarge));
    assert!(matches!(extent(&[], "nine"), Extent::TooLarge));
    assert!(matches!(extent(b"<html>", "nine"), Extent::Unfetched));
    for at in 0..host.index.len() {
        let mut index = host.index.clone();
        index[at] ^= 0x40;
        assert!(
            Index::read_all(&index).is_empty() && Index::read_all(&host.index[..at]).is_empty()
        );
    }
    let answers = ask(&host.browser(), move_by(Strength::Perfect, &game("twelve", "", "")));
    assert!(matches!(answers[1..], [Answer::Trouble(Trouble::NotPublished), Answer::Move(_)]));
}
