//! How the engine's answers appear in JavaScript. The review's types derive their own form.
//! `Cell`, `Mark` and `Value` are public API, so their `Serialize` impls are written here instead.

use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Cell, Mark, engine};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The index of a cell, or -1 for a pass. */
export type Cell = number;
export type Mark = "X" | "O" | "T" | "S";
"#;

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(self.number())
    }
}

#[cfg(feature = "worker")]
impl Serialize for crate::matches::Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Stone(cell) => cell.serialize(serializer),
            Self::Choice(choice) => serializer.serialize_str(choice.name()),
        }
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letter())
    }
}

/// A worth to the player who moves. All but an estimate are proofs. An estimate runs from -1000 to
/// 1000 in a line game, and is hundredths of a point in a points game.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Value {
    Win {
        #[tsify(optional)]
        plies: Option<u16>,
    },
    Loss {
        #[tsify(optional)]
        plies: Option<u16>,
    },
    Draw,
    Margin {
        points: i16,
    },
    Estimate {
        score: i32,
    },
}

impl Serialize for engine::Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tagged = match *self {
            Self::Win(plies) => Value::Win { plies },
            Self::Loss(plies) => Value::Loss { plies },
            Self::Draw => Value::Draw,
            Self::Margin(points) => Value::Margin { points },
            Self::Estimate(score) => Value::Estimate { score },
        };
        tagged.serialize(serializer)
    }
}
