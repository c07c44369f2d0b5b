//! What the server does with no request. Every server does all of it, and a task that fails is done
//! on its next round.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::database::Unavailable;
use crate::presence::HEARTBEAT;
use crate::referee::Referee;
use crate::room::Room;
use crate::time;

const CLOCK_CHECK: Duration = Duration::from_millis(200);
const REREAD: Duration = Duration::from_secs(2);
const SWEEP: Duration = Duration::from_secs(60 * 60);
const RECONNECT: Duration = Duration::from_millis(500);
/// The most games in one statement, which keeps each short.
const CHUNK: usize = 500;

pub async fn start(referee: &Arc<Referee>) -> Result<(), Unavailable> {
    beat(referee.clone()).await?;
    repeat(referee, HEARTBEAT, beat);
    repeat(referee, CLOCK_CHECK, end_overdue_games);
    repeat(referee, REREAD, reread);
    repeat(referee, SWEEP, sweep);
    if referee.database.is_shared() {
        repeat(referee, RECONNECT, follow_other_servers);
    }
    Ok(())
}

fn repeat<F>(referee: &Arc<Referee>, pause: Duration, task: fn(Arc<Referee>) -> F)
where
    F: Future<Output = Result<(), Unavailable>> + Send + 'static,
{
    let referee = referee.clone();
    tokio::spawn(async move {
        loop {
            // The database has logged any failure.
            let _ = task(referee.clone()).await;
            sleep(pause).await;
        }
    });
}

async fn beat(referee: Arc<Referee>) -> Result<(), Unavailable> {
    referee.servers.beat(&referee.database).await
}

async fn end_overdue_games(referee: Arc<Referee>) -> Result<(), Unavailable> {
    let overdue = referee
        .database
        .overdue(referee.expiry(), time::now(), CHUNK);
    let rooms = (overdue.await?.into_iter()).map(|id| referee.rooms.enter(&id));
    refresh(&referee, rooms).await;
    Ok(())
}

/// Mends whatever was missed: a lost notification, a commit whose answer never came, a server that
/// has died, or a game that has expired under its sockets.
async fn reread(referee: Arc<Referee>) -> Result<(), Unavailable> {
    for rooms in referee.rooms.all().chunks(CHUNK) {
        let ids: Vec<&str> = rooms.iter().map(|room| room.id.as_str()).collect();
        let versions = referee.database.versions(&ids, referee.expiry()).await?;
        let is_stale = |room: &&Arc<Room>| {
            room.latest().is_some_and(|latest| {
                let is_known = (versions.get(&room.id)).is_some_and(|&it| it <= latest.version);
                !is_known || referee.is_behind(room, &latest)
            })
        };
        refresh(&referee, rooms.iter().filter(is_stale).cloned()).await;
    }
    Ok(())
}

async fn refresh(referee: &Arc<Referee>, rooms: impl Iterator<Item = Arc<Room>>) {
    let task = |room| {
        let referee = referee.clone();
        async move { referee.current(&room).await.ok() }
    };
    rooms.map(task).collect::<JoinSet<_>>().join_all().await;
}

async fn sweep(referee: Arc<Referee>) -> Result<(), Unavailable> {
    let (mut after, mut games) = (String::new(), 0);
    while let Some((last, deleted)) =
        (referee.database.sweep(&after, referee.expiry(), CHUNK)).await?
    {
        (after, games) = (last, games + deleted);
        // Moves come first.
        sleep(Duration::from_millis(50)).await;
    }
    if games > 0 {
        tracing::info!(games, "deleted expired games");
    }
    Ok(())
}

async fn follow_other_servers(referee: Arc<Referee>) -> Result<(), Unavailable> {
    let mut changes = referee.database.listen().await?;
    while let Some((id, version)) = changes.next().await {
        let Some(room) = referee.rooms.find(&id).filter(|it| !it.has_seen(version)) else {
            continue;
        };
        let referee = referee.clone();
        tokio::spawn(async move {
            // This server's own change can be announced before its commit is answered.
            drop(room.changing.lock().await);
            if !room.has_seen(version) {
                // It only reads, so two servers that disagree about who is there can't set each other off.
                let _ = referee.read(&room).await;
            }
        });
    }
    Ok(())
}
