//! Errors as data, which the page words in its reader's language.
//!
//! A cause is an array: its kind, and then its values, any of which may be a cause itself. A binding
//! throws an `Error` with that array as its `cause`, so its module holds none of the English messages.

#[cfg(feature = "analysis")]
mod records;
mod rules;

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::Malformed;
use crate::{Mark, Rules};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A kind of cause, and its values. */
export type Cause = readonly [kind: string, ...values: (string | number | Cause)[]];
"#;

/// An error or a notice, or one of its values.
pub trait ToJs {
    /// The same in JavaScript.
    fn to_js(&self) -> JsValue;
}

/// What a binding throws.
pub struct Thrown(JsValue);

impl<T: ToJs> From<T> for Thrown {
    fn from(error: T) -> Self {
        Self::caused_by(&error.to_js())
    }
}

impl Thrown {
    fn caused_by(cause: &JsValue) -> Self {
        let error = JsError::new("refused").into();
        // Setting a field of a new error cannot fail.
        let _ = Reflect::set(&error, &JsValue::from_str("cause"), cause);
        Self(error)
    }
}

/// A fault in the calling program keeps its message.
impl From<JsError> for Thrown {
    fn from(error: JsError) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

fn cause(kind: &str, values: &[&dyn ToJs]) -> JsValue {
    let array = Array::new();
    array.push(&JsValue::from_str(kind));
    for value in values {
        array.push(&value.to_js());
    }
    array.into()
}

/// Gives each variant of an error a kind, and adds the kinds and their values to an interface for
/// TypeScript, against which every language is checked. A variant after `through` only wraps a cause.
macro_rules! causes {
    (
        $interface:ident for $error:ty $(, through $($wrapper:ident),+)?;
        $($variant:pat => $kind:literal $(($($value:ident: $type:ident),+))?,)+
    ) => {
        impl ToJs for $error {
            fn to_js(&self) -> JsValue {
                let (kind, values): (_, &[&dyn ToJs]) = match self {
                    $($(Self::$wrapper(cause) => return cause.to_js(),)+)?
                    $($variant => ($kind, &[$($($value),+)?]),)+
                };
                super::cause(kind, values)
            }
        }

        #[wasm_bindgen(typescript_custom_section)]
        const TYPES: &str = concat!(
            "export interface ", stringify!($interface), " {\n",
            $("\"", $kind, "\": [", $($(stringify!($value: $type), ", ",)+)? "];\n",)+
            "}",
        );
    };
}
use causes;

impl<T: ToJs> ToJs for &T {
    fn to_js(&self) -> JsValue {
        T::to_js(self)
    }
}

impl ToJs for usize {
    fn to_js(&self) -> JsValue {
        (*self).into()
    }
}

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self)
    }
}

impl ToJs for Mark {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self.letter())
    }
}

impl ToJs for Rules {
    fn to_js(&self) -> JsValue {
        self.to_string().into()
    }
}
