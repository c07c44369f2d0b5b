//! What one address may ask for. A class of 40 behind one address stays well within each limit.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;

use crate::failure::Failure;
use crate::options::Options;

const NEW_GAMES: Quota = quota(300, 2);
/// For each game, so that a flood aimed at one leaves the rest of the class playing.
const REQUESTS: Quota = quota(1000, 100);
/// For games that are not in memory, each of which costs a read even if its id is made up.
const LOOK_UPS: Quota = quota(3000, 100);
const SOCKETS: u32 = 400;
const FORGET: Duration = Duration::from_secs(5);

const fn quota(at_once: u32, each_second: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(each_second).unwrap())
        .allow_burst(NonZeroU32::new(at_once).unwrap())
}

/// Whom a request counts against: an IPv4 address, or the /64 of an IPv6 one, all of which one
/// subscriber usually holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

pub struct Limits {
    are_lifted: bool,
    trusted_proxies: Vec<IpNet>,
    new_games: DefaultKeyedRateLimiter<Client>,
    requests: DefaultKeyedRateLimiter<(Client, String)>,
    look_ups: DefaultKeyedRateLimiter<Client>,
    sockets: Mutex<HashMap<Client, u32>>,
}

impl Limits {
    pub fn start(options: &Options) -> Arc<Self> {
        let limits = Arc::new(Self {
            are_lifted: options.no_rate_limit,
            trusted_proxies: options.trusted_proxies.clone(),
            new_games: RateLimiter::keyed(NEW_GAMES),
            requests: RateLimiter::keyed(REQUESTS),
            look_ups: RateLimiter::keyed(LOOK_UPS),
            sockets: Mutex::default(),
        });
        let kept = limits.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(FORGET).await;
                kept.new_games.retain_recent();
                kept.requests.retain_recent();
                kept.look_ups.retain_recent();
            }
        });
        limits
    }

    /// Each proxy appends the address that it heard from, so the list is believed from its end, for
    /// as long as the one who wrote an entry is a trusted proxy.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let mut forwarded = (headers.get_all("x-forwarded-for").iter())
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b','))
            .map(|entry| str::from_utf8(entry).ok()?.trim().parse::<IpAddr>().ok());
        let mut address = peer.to_canonical();
        while (self.trusted_proxies.iter()).any(|proxy| proxy.contains(&address))
            && let Some(Some(earlier)) = forwarded.next_back()
        {
            address = earlier.to_canonical();
        }
        Client(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }

    pub fn admit_new_game(&self, client: Client) -> Result<(), Failure> {
        let is_admitted = self.are_lifted || self.new_games.check_key(&client).is_ok();
        (is_admitted.then_some(())).ok_or(Failure::TooMany("new games"))
    }

    pub fn admit_request(&self, client: Client, game: &str) -> Result<(), Failure> {
        let is_admitted =
            self.are_lifted || self.requests.check_key(&(client, game.into())).is_ok();
        (is_admitted.then_some(())).ok_or(Failure::TooMany("requests for this game"))
    }

    pub fn admit_look_up(&self, client: Client) -> Result<(), Failure> {
        let is_admitted = self.are_lifted || self.look_ups.check_key(&client).is_ok();
        (is_admitted.then_some(())).ok_or(Failure::TooMany("requests"))
    }

    pub fn admit_socket(self: &Arc<Self>, client: Client) -> Result<SocketPermit, Failure> {
        let mut sockets = self.sockets.lock().unwrap();
        let open = sockets.entry(client).or_default();
        if *open >= SOCKETS && !self.are_lifted {
            return Err(Failure::TooMany("sockets"));
        }
        *open += 1;
        Ok(SocketPermit(self.clone(), client))
    }
}

/// Counts as one of a client's sockets until it is dropped.
pub struct SocketPermit(Arc<Limits>, Client);

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let Self(limits, client) = self;
        let mut sockets = limits.sockets.lock().unwrap();
        match sockets.get_mut(client) {
            Some(open @ 2..) => *open -= 1,
            _ => drop(sockets.remove(client)),
        }
    }
}
