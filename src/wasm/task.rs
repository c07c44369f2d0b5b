//! A search that JavaScript runs a slice at a time.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::values::object;
use crate::engine::internals::run_slice;
use crate::review::Analyst;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A question that is being answered. An `Analyst` works on one at a time. */
export interface Task<T> {
  /** Searches for one slice of time. */
  step(): { done: false } | { done: true; answer: T };
  /** Ends the task, finished or not. The analyst's tables keep what it found. */
  free(): void;
}
"#;

type Search = Pin<Box<dyn Future<Output = Result<JsValue, JsError>>>>;

/// It holds the search until that has answered or failed.
#[wasm_bindgen(skip_typescript)]
pub struct Task(Option<Search>);

impl Task {
    #[expect(
        clippy::await_holding_refcell_ref,
        reason = "the borrow is what refuses a second task while one is paused"
    )]
    pub(super) fn new<T: Serialize>(
        analyst: &Rc<RefCell<Analyst>>,
        question: impl AsyncFnOnce(&mut Analyst) -> Result<T, JsError> + 'static,
    ) -> Self {
        let analyst = Rc::clone(analyst);
        Self(Some(Box::pin(async move {
            let busy = |_| JsError::new("another task is under way");
            let mut analyst = analyst.try_borrow_mut().map_err(busy)?;
            let answer = question(&mut analyst).await?;
            Ok(serde_wasm_bindgen::to_value(&answer)?)
        })))
    }
}

#[wasm_bindgen]
impl Task {
    /// Searches for one slice of time.
    #[wasm_bindgen(skip_typescript)]
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        let mut search = (self.0.take()).ok_or_else(|| JsError::new("the task has ended"))?;
        Ok(match run_slice(search.as_mut()) {
            Poll::Ready(answer) => object(&[("done", JsValue::TRUE), ("answer", answer?)]),
            Poll::Pending => {
                self.0 = Some(search);
                object(&[("done", JsValue::FALSE)])
            }
        })
    }
}
