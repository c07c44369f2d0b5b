//! What Prometheus can ask for.

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Answer {
    /// The path's pattern, with no game's id in it.
    pub route: String,
    pub status: u16,
}

pub struct Metrics {
    registry: Registry,
    pub requests: Family<Answer, Counter>,
    pub sockets: Gauge,
    pub changes: Counter,
    pub commit_seconds: Histogram,
    pub database_errors: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("inarow");
        let commits = Histogram::new(exponential_buckets(0.0005, 2.0, 13));
        let all = &mut registry;
        Self {
            requests: register(all, "requests", "Answers of the API", Family::default()),
            sockets: register(all, "sockets", "Open sockets", Gauge::default()),
            changes: register(all, "changes", "Changes committed", Counter::default()),
            commit_seconds: register(all, "commit_seconds", "Time for each commit", commits),
            database_errors: register(all, "database_errors", "Failures", Counter::default()),
            registry,
        }
    }

    pub fn to_text(&self) -> String {
        let mut page = String::new();
        text::encode(&mut page, &self.registry).expect("a string takes any text");
        page
    }
}

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}
