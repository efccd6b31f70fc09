use std::collections::VecDeque;

use merels_live::line::Heard;
use merels_live::*;
use merels_rules::{GameId, Side};
use merels_server::hub::{Hub, Letter, Peer};
use merels_server::limits::Limits;
use merels_server::store::Store;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
const DATE: i64 = 1_800_000_000;

pub fn terms(rules: &str, clock: &str) -> Terms {
    let pace = match clock.strip_suffix(" days") {
        Some(days) => Pace::Days(days.parse().unwrap()),
        None => Pace::Clock(clock.parse().unwrap()),
    };
    Terms { rules: rules.parse().unwrap(), pace, rated: true }
}

pub fn key_of(name: &str) -> String {
    format!("{name:-<32}")
}

pub struct User {
    pub client: Client,
    pub hello: Hello,
    pub news: Vec<News>,
    /// Each way.
    pub delay: Millis,
    /// Whether each request arrives twice.
    pub echoes: bool,
    pub peer: Option<Peer>,
    up: VecDeque<(Millis, ToServer)>,
    down: VecDeque<(Millis, Heard)>,
}

pub struct World {
    pub folder: TempDir,
    pub hub: Hub,
    pub users: Vec<User>,
    pub now: Millis,
    pub limits: Limits,
    store: Option<Store>,
    started: Millis,
    last_peer: Peer,
}

fn start(store: &Store, limits: Limits, seed: u64) -> Hub {
    Hub::restore(store.archive().unwrap(), limits, StdRng::seed_from_u64(seed), DATE).unwrap()
}

impl World {
    pub fn of(names: &[&str]) -> World {
        let mut world = World::in_folder(TempDir::new().unwrap(), 0);
        names.iter().for_each(|name| _ = world.add(Hello::new(Some(key_of(name)), name)));
        world
    }

    pub fn in_folder(folder: TempDir, seed: u64) -> World {
        let (store, limits) = (Store::open(folder.path()).unwrap(), Limits::USUAL);
        let hub = start(&store, limits, seed);
        World {
            folder,
            hub,
            users: Vec::new(),
            now: 0,
            limits,
            store: Some(store),
            started: 0,
            last_peer: 0,
        }
    }

    pub fn add(&mut self, hello: Hello) -> usize {
        let (client, news, up, down) = Default::default();
        self.users.push(User {
            client,
            hello,
            news,
            delay: 0,
            echoes: false,
            peer: None,
            up,
            down,
        });
        self.connect(self.users.len() - 1);
        self.settle();
        self.users.len() - 1
    }

    pub fn connect(&mut self, user: usize) {
        self.last_peer += 1;
        let user = &mut self.users[user];
        user.peer = Some(self.last_peer);
        user.up.push_back((self.now + user.delay, ToServer::Hello(user.hello.clone())));
    }

    /// What is on its way is lost. Unless `is_noticed`, the server takes the line to be still there.
    pub fn cut(&mut self, user: usize, is_noticed: bool) {
        let user = &mut self.users[user];
        user.peer.take().filter(|_| is_noticed).into_iter().for_each(|peer| self.hub.part(peer));
        (user.up, user.down) = Default::default();
        user.client.hear(&Heard::Lost(String::new()), self.now);
    }

    /// What the hub has taken in since the last commit is lost. Nobody connects again by themselves.
    pub fn kill(&mut self, down_for: Millis) {
        (0..self.users.len()).for_each(|user| self.cut(user, false));
        self.store = None;
        self.now += down_for;
        let store = self.store.insert(Store::open(self.folder.path()).unwrap());
        (self.hub, self.started) = (start(store, self.limits, self.now), self.now);
    }

    pub fn restart(&mut self, down_for: Millis) {
        self.kill(down_for);
        (0..self.users.len()).for_each(|user| self.connect(user));
        self.settle();
    }

    /// The first half of a step: the hub decides.
    pub fn take_in(&mut self, time: Millis) {
        for user in &mut self.users {
            for request in user.client.take_requests() {
                let sent =
                    (self.now + user.delay, serde_json::from_str(&to_text(&request)).unwrap());
                user.up.extend(std::iter::repeat_n(sent, if user.echoes { 2 } else { 1 }));
            }
        }
        self.now += time;
        self.hub.set_time(self.now - self.started);
        for user in &mut self.users {
            while let Some((_, request)) = user.up.pop_front_if(|it| it.0 <= self.now) {
                user.peer.into_iter().for_each(|peer| self.hub.handle(peer, request.clone()));
            }
        }
        self.hub.tick(DATE + (self.now / SECOND) as i64);
    }

    /// The second: that is committed, and told.
    pub fn give_out(&mut self) {
        let batch = self.hub.take_batch();
        batch.commit.iter().for_each(|commit| self.store.as_mut().unwrap().commit(commit).unwrap());
        for (peer, letter) in batch.letters {
            let Some(user) = self.users.iter_mut().find(|user| user.peer == Some(peer)) else {
                continue;
            };
            let heard = match letter {
                Letter::Text(text) => Heard::Text(text.to_string()),
                Letter::HangUp => Heard::Lost(user.peer.take().unwrap().to_string()),
            };
            user.down.push_back((self.now + user.delay, heard));
        }
        for user in &mut self.users {
            while let Some((_, heard)) = user.down.pop_front_if(|it| it.0 <= self.now) {
                user.news.extend(user.client.hear(&heard, self.now));
            }
        }
    }

    pub fn step(&mut self, time: Millis) {
        self.take_in(time);
        self.give_out();
    }

    /// Lets all that needs no time happen.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.step(0));
    }

    pub fn pass(&mut self, time: Millis) {
        self.step(time);
        self.settle();
    }

    fn refusal(&mut self, user: usize) -> Result<(), Refusal> {
        self.settle();
        let refusal =
            |news: &News| if let &News::Refused { why, .. } = news { Some(why) } else { None };
        self.users[user].news.iter().find_map(refusal).map_or(Ok(()), Err)
    }

    pub fn ask(&mut self, user: usize, request: ToServer) -> Result<(), Refusal> {
        self.users[user].news.clear();
        self.users[user].client.send(request);
        self.refusal(user)
    }

    pub fn find(&mut self, user: usize, request: ToServer) -> Result<(Code, Found), Refusal> {
        self.ask(user, request)?;
        let found = |news: &News| {
            if let News::Found(code, it) = news { Some((code.clone(), it.clone())) } else { None }
        };
        Ok(self.users[user].news.iter().find_map(found).unwrap())
    }

    /// Whatever the client itself would say to it. It gives the server's own refusal.
    pub fn force(&mut self, user: usize, game: GameId, seen: u64, act: Act) -> Result<(), Refusal> {
        let peer = self.users[user].peer.unwrap();
        self.users[user].delay += 1;
        self.hub.handle(peer, ToServer::Act { game, seen, at: None, act });
        self.give_out();
        let user = &mut self.users[user];
        user.delay -= 1;
        user.down.iter_mut().for_each(|letter| letter.0 -= 1);
        let refusal = user.down.iter().find_map(|(_, heard)| match heard {
            Heard::Text(text)
                if let Ok(ToClient::Refused { why, .. }) = serde_json::from_str(text) =>
            {
                Some(why)
            }
            _ => None,
        });
        self.settle();
        refusal.map_or(Ok(()), Err)
    }

    pub fn act(&mut self, user: usize, game: GameId, act: Act) -> Result<(), Refusal> {
        self.users[user].news.clear();
        self.users[user].client.act(game, act, self.now)?;
        self.refusal(user)
    }

    /// The first has light.
    pub fn game(&mut self, [host, guest]: [usize; 2], terms: Terms) -> GameId {
        let (code, _) =
            self.find(host, ToServer::Invite { terms, side: Some(Side::Light) }).unwrap();
        let (_, Found::Game(id)) = self.find(guest, ToServer::Join(code)).unwrap() else {
            panic!()
        };
        id
    }

    pub fn play(&mut self, id: GameId, moves: &str) {
        for mv in moves.split_whitespace() {
            let is_to_move =
                |user: &User| user.client.game(id).is_some_and(Following::awaits_a_move);
            let mover = self.users.iter().position(is_to_move).unwrap();
            self.act(mover, id, Act::Move(mv.parse().unwrap())).unwrap();
        }
    }

    pub fn seen_by(&self, user: usize, id: GameId) -> &Following {
        self.users[user].client.game(id).unwrap()
    }

    pub fn desk(&self, user: usize) -> &Desk {
        self.users[user].client.desk.as_ref().unwrap()
    }

    /// Light's and dark's, in milliseconds.
    pub fn clocks(&self, user: usize, id: GameId) -> [Millis; 2] {
        let game = self.seen_by(user, id);
        let clock =
            game.confirmed.referee.clock(std::time::Duration::from_millis(game.time(self.now)));
        Side::BOTH.map(|side| clock.unwrap().left[side].as_millis() as Millis)
    }

    /// As in `light time`.
    pub fn ending(&mut self, id: GameId) -> Option<String> {
        let end = self.hub.record(id).unwrap().game().outcome()?;
        Some(format!("{} {}", end.winner.map_or("draw", Side::name), end.ending.name()))
    }
}
