//! The traits that each type implements. The compiler checks this file.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use inarow::engine::{Budget, Computer, Level, MoveStrategy, Value};
use inarow::{
    Board, Cell, Direction, Game, Goal, Grid, Mark, MoveError, Outcome, Placement, RecordError,
    Refusal, Rules, RulesError, Run, WinningStrategy,
};

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>();
        };
    };
}

/// What every type of plain data has.
trait Data: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data for T {}

implements!(Cell: Data + Copy + Ord + Hash);
implements!(Direction: Data + Copy + Eq);
implements!(Grid: Data + Copy + Eq + Hash);
implements!(Mark: Data + Copy + Ord + Hash + Display);
implements!(Placement: Data + Copy + Eq + Hash);
implements!(Board: Data + Eq + Hash);
implements!(Run: Data + Eq);
implements!(Goal: Data + Copy + Eq + Hash);
implements!(Rules: Data + Copy + Eq + Hash + Default + Display);
implements!(Outcome: Data + Eq);
implements!(Game: Clone + Debug + Default + Send + Sync + Unpin + 'static);
implements!(Box<dyn WinningStrategy>: Clone + Send + Sync);

implements!(Refusal: Data + Copy + Eq + Error);
implements!(RulesError: Data + Eq + Error);
implements!(MoveError: Data + Eq + Error + From<Refusal>);
implements!(RecordError: Data + Eq + Error + From<RulesError>);

implements!(Budget: Data + Copy + Default);
implements!(Level: Data + Copy + Ord + Hash);
implements!(Value: Data + Copy + Eq);
implements!(Computer: MoveStrategy + Send + Unpin + 'static);
