//! The games that this server has a socket or a request for. A room holds nothing that can't be
//! read again from the database, and goes when its last user does.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, Weak};

use inarow::Mark;
use tokio::sync::watch;

use crate::game::Revision;

type Index = Mutex<HashMap<String, Weak<Room>>>;

#[derive(Default)]
pub struct Rooms(Arc<Index>);

impl Rooms {
    pub fn enter(&self, id: &str) -> Arc<Room> {
        let mut index = self.0.lock().unwrap();
        index.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id: id.into(),
                changing: tokio::sync::Mutex::new(()),
                latest: watch::Sender::new(None),
                sockets: Default::default(),
                index: self.0.clone(),
            });
            index.insert(id.into(), Arc::downgrade(&room));
            room
        })
    }

    pub fn find(&self, id: &str) -> Option<Arc<Room>> {
        self.0.lock().unwrap().get(id)?.upgrade()
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        (self.0.lock().unwrap().values().filter_map(Weak::upgrade)).collect()
    }
}

pub struct Room {
    pub id: String,
    /// Held over each change, so that this server's requests queue. Only other servers race them.
    pub changing: tokio::sync::Mutex<()>,
    /// `None` until the game has been read, and after it has expired.
    latest: watch::Sender<Option<Arc<Revision>>>,
    /// How many sockets each seat has on this server.
    sockets: [AtomicU32; Mark::ALL.len()],
    index: Arc<Index>,
}

impl Room {
    /// Another server may have committed a later one.
    pub fn latest(&self) -> Option<Arc<Revision>> {
        self.latest.borrow().clone()
    }

    pub fn has_seen(&self, version: i64) -> bool {
        (self.latest.borrow().as_ref()).is_some_and(|latest| latest.version >= version)
    }

    /// A slow subscriber holds up nobody. It skips to the latest revision.
    pub fn subscribe(&self) -> watch::Receiver<Option<Arc<Revision>>> {
        self.latest.subscribe()
    }

    /// Tells the sockets of a committed revision, unless they know of a later one.
    pub fn publish(&self, revision: &Arc<Revision>) {
        self.latest.send_if_modified(|latest| {
            let is_news = (latest.as_ref()).is_none_or(|latest| latest.version < revision.version);
            if is_news {
                *latest = Some(revision.clone());
            }
            is_news
        });
    }

    pub fn expire(&self) {
        self.latest.send_replace(None);
    }

    pub fn has_socket_for(&self, seat: usize) -> bool {
        self.sockets[seat].load(Ordering::Relaxed) > 0
    }

    /// Counts a socket as the seat's, for as long as the result is held.
    pub fn attend(self: &Arc<Self>, seat: usize) -> Attendance {
        self.sockets[seat].fetch_add(1, Ordering::Relaxed);
        Attendance(self.clone(), seat)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut index = self.index.lock().unwrap();
        // A new room for the same game may have taken this one's place.
        if (index.get(&self.id)).is_some_and(|room| room.strong_count() == 0) {
            index.remove(&self.id);
        }
    }
}

pub struct Attendance(Arc<Room>, usize);

impl Drop for Attendance {
    fn drop(&mut self) {
        self.0.sockets[self.1].fetch_sub(1, Ordering::Relaxed);
    }
}
