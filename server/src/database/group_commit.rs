//! Group commit: the writes that arrive during one commit share the next, and so one flush to disk.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Database, Unavailable};
use crate::game::Revision;
use crate::room::Room;

const MAX_GROUP: usize = 250;
/// The least time from one commit to the next. On a fast disk, a busy server would otherwise spend
/// most of its time on groups of one or two.
const SPACING: Duration = Duration::from_millis(4);

struct Write {
    room: Arc<Room>,
    revision: Arc<Revision>,
    answer: oneshot::Sender<Result<bool, Unavailable>>,
}

pub struct GroupCommit(mpsc::Sender<Write>);

impl GroupCommit {
    pub fn start(database: Database) -> Self {
        let (sender, mut queue) = mpsc::channel(40 * MAX_GROUP);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, MAX_GROUP).await > 0 {
                let next = Instant::now() + SPACING;
                commit(&database, &mut group).await;
                if queue.len() < MAX_GROUP {
                    sleep_until(next).await;
                }
            }
        });
        Self(sender)
    }

    /// Returns false if the stored game is not the version before this one. The room hears of a commit
    /// even if the caller has stopped waiting.
    pub async fn write(
        &self,
        room: Arc<Room>,
        revision: Arc<Revision>,
    ) -> Result<bool, Unavailable> {
        let (answer, answered) = oneshot::channel();
        let write = Write {
            room,
            revision,
            answer,
        };
        self.0.send(write).await.map_err(|_| Unavailable)?;
        answered.await.map_err(|_| Unavailable)?
    }
}

async fn commit(database: &Database, group: &mut Vec<Write>) {
    // A caller holds its room's lock while it waits, so this leaves one write at most for each game.
    group.retain(|write| !write.answer.is_closed());
    let revisions: Vec<_> = group.iter().map(|write| &*write.revision).collect();
    let stored = (database.write(&revisions).await).map(HashSet::<_>::from_iter);
    for write in group.drain(..) {
        let is_stored = stored.as_ref().map(|ids| ids.contains(&write.revision.id));
        if is_stored.is_ok_and(|is_stored| is_stored) {
            write.room.publish(&write.revision);
        }
        let _ = write.answer.send(is_stored.map_err(|&error| error));
    }
}
