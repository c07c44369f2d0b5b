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

// A future is as large as its largest step, and thousands are in flight, so the rare steps are boxed.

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
                let (after, answer) = self.revise(room, &before, &edit)?;
                // A commit proves that its starting point was current. Any other answer needs a read.
                let is_settled = match Arc::ptr_eq(&after, &before) {
                    true => is_fresh,
                    false => self.commit(room, &before, &after).await?,
                };
                if is_settled {
                    return Ok((after, answer?));
                }
            }
        };
        (tokio::time::timeout(CHANGE_TIMEOUT, attempts).await).map_err(|_| Unavailable)?
    }

    /// The next revision, which is `before` itself if nothing changes, and what `edit` answered.
    fn revise<T>(
        &self,
        room: &Room,
        before: &Arc<Revision>,
        edit: impl Fn(&mut LiveGame, Moment) -> Result<T, Failure>,
    ) -> Result<(Arc<Revision>, Result<T, Failure>), Failure> {
        let moment = self.moment();
        let mut game = self.caught_up(room, before, moment)?;
        let answer = edit(&mut game, moment);
        if answer.is_err() {
            // A flag that has fallen is stored even though the move that found it is refused.
            game = self.caught_up(room, before, moment)?;
        }
        let after = match game == before.game {
            true => before.clone(),
            false => Revision::new(&room.id, before.version + 1, game, moment.now)?,
        };
        Ok((after, answer))
    }

    fn caught_up(&self, room: &Room, from: &Revision, moment: Moment) -> Result<LiveGame, Failure> {
        let mut game = from.game.clone();
        game.catch_up(&self.servers, |seat| room.has_socket_for(seat), moment)?;
        Ok(game)
    }

    /// Returns false if the stored game is no longer `before`.
    async fn commit(
        &self,
        room: &Arc<Room>,
        before: &Revision,
        after: &Arc<Revision>,
    ) -> Result<bool, Failure> {
        match (before.game.rematch_id(), after.game.rematch_id()) {
            (None, Some(id)) => Box::pin(self.commit_with_rematch(room, after, id)).await,
            _ => Ok(self.commits.write(room.clone(), after.clone()).await?),
        }
    }

    async fn commit_with_rematch(
        &self,
        room: &Room,
        after: &Arc<Revision>,
        id: &str,
    ) -> Result<bool, Failure> {
        let moment = self.moment();
        let next = Revision::new(id, 1, after.game.rematch(moment)?, moment.now)?;
        let is_stored = self.database.write_all_or_none(&[after, &next]).await?;
        if is_stored {
            room.publish(after);
        }
        Ok(is_stored)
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
