//! Reads and changes games. A change counts once the database has committed it, and not before.

use std::sync::Arc;
use std::time::Duration;

use crate::database::{Database, GroupCommit, Unavailable};
use crate::failure::Failure;
use crate::game::{LiveGame, Moment, Revision};
use crate::options::Options;
use crate::presence::Servers;
use crate::room::{Room, Rooms};
use crate::time::{self, Time};

/// How long a change may take, with its wait for the changes ahead of it.
const CHANGE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Referee {
    pub database: Database,
    pub rooms: Rooms,
    pub servers: Servers,
    commits: GroupCommit,
    expire_after: Time,
    gone_after: Time,
}

impl Referee {
    pub fn new(database: Database, options: &Options) -> Self {
        Self {
            commits: GroupCommit::start(database.clone()),
            database,
            rooms: Rooms::default(),
            servers: Servers::new(),
            expire_after: time::millis(options.expire_after),
            gone_after: time::millis(options.gone_after),
        }
    }

    pub fn moment(&self) -> Moment {
        let now = time::now();
        let gone_at = now.saturating_add(self.gone_after);
        Moment { now, gone_at }
    }

    /// A game that last changed before this time has expired.
    pub fn expiry(&self) -> Time {
        time::now().saturating_sub(self.expire_after)
    }

    pub async fn create(&self, id: &str, game: LiveGame) -> Result<(), Failure> {
        let revision = Revision::new(id, 1, game, time::now())?;
        let is_stored = self.commits.write(self.rooms.enter(id), revision).await?;
        Ok(is_stored.then_some(()).ok_or(Unavailable)?)
    }

    /// The game as the database has it, caught up with the time if that can be stored.
    pub async fn current(&self, room: &Arc<Room>) -> Result<Arc<Revision>, Failure> {
        let stored = self.read(room).await?;
        if self.is_behind(room, &stored) {
            return Ok(self.catch_up(room).await.unwrap_or(stored));
        }
        Ok(stored)
    }

    pub async fn catch_up(&self, room: &Arc<Room>) -> Result<Arc<Revision>, Failure> {
        Ok(self.change(room, |_, _| Ok(())).await?.0)
    }

    /// Whether a flag has fallen, or a player has come or gone, since this revision.
    pub fn is_behind(&self, room: &Room, revision: &Revision) -> bool {
        (self.caught_up(room, revision, self.moment())).is_ok_and(|game| game != revision.game)
    }

    /// Commits what `edit` makes of the game. It runs again if another server got there first.
    pub async fn change<T>(
        &self,
        room: &Arc<Room>,
        edit: impl Fn(&mut LiveGame, Moment) -> Result<T, Failure>,
    ) -> Result<(Arc<Revision>, T), Failure> {
        let attempts = async {
            let _lock = room.changing.lock().await;
            let mut cached = room.latest().filter(|it| it.updated_at >= self.expiry());
            loop {
                let (before, is_fresh) = match cached.take() {
                    Some(revision) => (revision, false),
                    None => (Box::pin(self.read(room)).await?, true),
                };
                let moment = self.moment();
                let caught_up = self.caught_up(room, &before, moment)?;
                let mut edited = caught_up.clone();
                let answer = edit(&mut edited, moment);
                // A flag that has fallen is stored even though the move that found it is refused.
                let game = if answer.is_ok() { edited } else { caught_up };
                // A commit proves that its starting point was current. Any other answer needs a read.
                let after = match game == before.game {
                    true => is_fresh.then_some(before),
                    false => self.commit(room, &before, game, moment).await?,
                };
                if let Some(after) = after {
                    return Ok((after, answer?));
                }
            }
        };
        (tokio::time::timeout(CHANGE_TIMEOUT, attempts).await).map_err(|_| Unavailable)?
    }

    fn caught_up(&self, room: &Room, from: &Revision, moment: Moment) -> Result<LiveGame, Failure> {
        let mut game = from.game.clone();
        game.catch_up(&self.servers, |seat| room.has_socket_for(seat), moment)?;
        Ok(game)
    }

    /// Gives nothing if the stored game is no longer `before`.
    async fn commit(
        &self,
        room: &Arc<Room>,
        before: &Revision,
        game: LiveGame,
        moment: Moment,
    ) -> Result<Option<Arc<Revision>>, Failure> {
        let after = Revision::new(&room.id, before.version + 1, game, moment.now)?;
        let is_stored = match (before.game.rematch_id(), after.game.rematch_id()) {
            (None, Some(id)) => {
                let next = Revision::new(id, 1, after.game.rematch(moment)?, moment.now)?;
                Box::pin(self.database.write_all_or_none(&[&after, &next])).await?
            }
            _ => self.commits.write(room.clone(), after.clone()).await?,
        };
        if is_stored {
            room.publish(&after);
        }
        Ok(is_stored.then_some(after))
    }

    /// The game as the database has it, of which the room is told.
    pub async fn read(&self, room: &Room) -> Result<Arc<Revision>, Failure> {
        let Some(row) = self.database.read(&room.id, self.expiry()).await? else {
            room.expire();
            return Err(Failure::NoGame);
        };
        let game = serde_json::from_str(&row.game).map_err(|_| Failure::Unreadable)?;
        let revision = Revision::new(&room.id, row.version, game, row.updated_at as Time)?;
        room.publish(&revision);
        Ok(revision)
    }
}
