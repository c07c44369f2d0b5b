//! The numbers that shape the search. `inarow-train duel --set` plays a change against them.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal | $nudge:literal,)*) => {
        /// Depths are in plies, margins in points of score, and gaps in units of log-probability
        /// below the network's favourite move.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// How far the tuner moves each number to see whether it matters.
            pub const NUDGES: &[f32] = &[$($nudge,)*];

            /// Each number with its name.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

tuning! {
    /// The depth that a four uses up. Its one answer is free.
    four_cost = 1.0 | 0.25,
    /// The depth that an open three uses up.
    three_cost = 0.9 | 0.25,
    /// The depth that the answer to an open three uses up.
    defence_cost = 0.6 | 0.25,
    /// How far past the horizon an open three is still answered.
    threat_horizon = 0.0 | 0.7,
    /// The lead over beta, for each ply left, that ends a node unsearched.
    futility_margin = 70.0 | 25.0,
    /// The lead needed whatever the depth.
    futility_base = 30.0 | 30.0,
    /// The further lead needed in the face of an open three.
    futility_threat = 30.0 | 40.0,
    /// How much this margin and the next grow with the window's distance from level.
    doubt = 0.05 | 0.1,
    /// The deficit, for each ply left, that ends a node unsearched.
    razor_margin = 150.0 | 45.0,
    /// The deficit needed whatever the depth.
    razor_base = 100.0 | 50.0,
    /// The lead over beta at which a pass is tried.
    pass_margin = 100.0 | 70.0,
    /// The depth saved on the search after a pass.
    pass_reduction = 3.0 | 0.8,
    /// The widest gap searched at the horizon.
    gap_base = 1.5 | 0.5,
    /// How much wider it may be for each ply left.
    gap_per_ply = 0.6 | 0.2,
    /// How much wider for each unit of log-odds by which the estimate is above alpha.
    gap_per_lead = 0.3 | 0.35,
    /// How much wider at the root.
    gap_at_root = 1.0 | 1.0,
    /// How much wider while every move so far loses.
    gap_when_lost = 2.5 | 0.9,
    /// How much wider before bearings and history are counted.
    gap_slack = 0.5 | 0.5,
    /// The most moves searched at the horizon.
    count_base = 3.0 | 1.2,
    /// How many more for each ply left.
    count_per_ply = 2.0 | 0.6,
    /// The reduction for each unit of gap.
    gap_reduction = 0.5 | 0.2,
    /// The reduction by the logarithms of the depth and of the move's place.
    late_reduction = 0.4 | 0.18,
    /// The further reduction where a cut-off is expected.
    cut_reduction = 0.5 | 0.35,
    /// The reduction spared on the principal variation.
    principal_relief = 0.7 | 0.4,
    /// The reduction of a node that is expected to cut off, but has no move in the table.
    fresh_reduction = 0.5 | 0.5,
    /// How far below alpha a node is scored when every move tried loses, but some were skipped.
    lost_margin = 400.0 | 200.0,
    /// The gap that a perfect record of cut-offs makes up.
    history_weight = 1.0 | 0.5,
    /// The gap made up by the move that last refuted the same move.
    reply_weight = 0.7 | 0.4,
    /// How far all other moves must fall short for the best to be extended.
    singular_margin = 80.0 | 35.0,
    /// The extension that it then gets.
    singular_extension = 0.8 | 0.35,
    /// Half the width of the first window around the last score.
    window = 30.0 | 14.0,
}
