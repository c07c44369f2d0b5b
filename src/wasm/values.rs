//! Plain JavaScript values, which need no `free()`, and checked reading of arguments.
//!
//! wasm-bindgen coerces a bad number silently and traps on a bad string, so arguments come in as
//! `JsValue` and are checked here.

use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{Malformed, Thrown};
use crate::rules::scanner::MAX_BYTES;
use crate::{Cell, RulesError};

pub(super) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a field of a new, plain object cannot fail.
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

#[cfg(not(feature = "worker"))]
pub(super) fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    let array = js_sys::Array::new();
    for item in items {
        array.push(&item.into());
    }
    array.into()
}

#[cfg(not(feature = "worker"))]
pub(super) fn cells(cells: &[Cell]) -> JsValue {
    array(cells.iter().map(|cell| cell.number()))
}

/// Anything but a whole number, 0 or more, becomes an index that is past every list.
pub(super) fn index(value: &JsValue) -> usize {
    let whole = value.as_f64().filter(|&n| n >= 0.0 && n.trunc() == n);
    whole.map_or(usize::MAX, |n| n as usize)
}

/// A bad index becomes a cell that is on no board.
pub(super) fn cell(value: &JsValue) -> Cell {
    Cell::new(index(value))
}

/// As [`cell`], but -1 is a pass.
pub(super) fn cell_or_pass(value: &JsValue) -> Cell {
    if value.as_f64() == Some(-1.0) {
        Cell::PASS
    } else {
        cell(value)
    }
}

/// Long text is refused before it is copied, since wasm memory never shrinks.
pub(super) fn text(value: &JsValue) -> Result<String, Thrown> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() as usize > MAX_BYTES => Err(RulesError::TooLong.into()),
        _ => value
            .as_string()
            .ok_or_else(|| Malformed("expected text").into()),
    }
}
