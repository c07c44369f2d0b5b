//! A search that JavaScript runs a slice at a time.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::values::object;
use crate::engine::internals::run_slice;
use crate::review::Analyst;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A question that is being answered. An `Analyst` works on one at a time. */
export interface Task<T, Report = never> {
  /** Searches for one slice of time. `reports` are those that the search made during it. */
  step(): { reports: Report[] } & ({ done: false } | { done: true; answer: T });
  /** Ends the task, finished or not. The analyst's tables keep what it found. */
  free(): void;
}
"#;

type Search = Pin<Box<dyn Future<Output = Result<JsValue, Thrown>>>>;

/// It holds the search until that has answered or failed.
#[wasm_bindgen(skip_typescript)]
pub struct Task {
    search: Option<Search>,
    reports: Reports,
}

/// What a search has had to say since the last step.
#[derive(Clone, Default)]
pub(super) struct Reports(Array);

impl Reports {
    pub(super) fn push(&self, report: &impl Serialize) {
        self.0
            .push(&serde_wasm_bindgen::to_value(report).unwrap_throw());
    }

    fn take(&self) -> JsValue {
        let taken = self.0.slice(0, self.0.length());
        self.0.set_length(0);
        taken.into()
    }
}

impl Task {
    /// A question that has only an answer.
    pub(super) fn new<T: Serialize>(
        analyst: &Rc<RefCell<Analyst>>,
        question: impl AsyncFnOnce(&mut Analyst) -> Result<T, Thrown> + 'static,
    ) -> Self {
        Self::with_reports(analyst, async |analyst, _| question(analyst).await)
    }

    /// A question that reports as it goes.
    #[expect(
        clippy::await_holding_refcell_ref,
        reason = "the borrow is what refuses a second task while one is paused"
    )]
    pub(super) fn with_reports<T: Serialize>(
        analyst: &Rc<RefCell<Analyst>>,
        question: impl AsyncFnOnce(&mut Analyst, Reports) -> Result<T, Thrown> + 'static,
    ) -> Self {
        let (analyst, reports) = (Rc::clone(analyst), Reports::default());
        let outbox = reports.clone();
        let search: Option<Search> = Some(Box::pin(async move {
            let busy = |_| JsError::new("another task is under way");
            let mut analyst = analyst.try_borrow_mut().map_err(busy)?;
            let answer = question(&mut analyst, outbox).await?;
            Ok(serde_wasm_bindgen::to_value(&answer).unwrap_throw())
        }));
        Self { search, reports }
    }
}

#[wasm_bindgen]
impl Task {
    /// Searches for one slice of time.
    #[wasm_bindgen(skip_typescript)]
    pub fn step(&mut self) -> Result<JsValue, Thrown> {
        let mut search = (self.search.take()).ok_or_else(|| JsError::new("the task has ended"))?;
        let slice = run_slice(search.as_mut());
        let reports = ("reports", self.reports.take());
        Ok(match slice {
            Poll::Ready(answer) => object(&[reports, ("done", JsValue::TRUE), ("answer", answer?)]),
            Poll::Pending => {
                self.search = Some(search);
                object(&[reports, ("done", JsValue::FALSE)])
            }
        })
    }
}
