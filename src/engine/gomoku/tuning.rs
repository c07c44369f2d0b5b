//! The numbers that shape the search. `inarow-train duel --set` plays a change against them.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal | $step:literal,)*) => {
        /// Depths are in plies, margins in points of score, and gaps in units of log-probability
        /// below the network's best move.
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
            /// How far SPSA perturbs each number.
            pub const PERTURBATIONS: &[f32] = &[$($step,)*];

            /// Each number with its name.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

// Each number is followed by its perturbation.
tuning! {
    /// The depth that a four uses up. Its one answer is free.
    four_cost = 0.65 | 0.25,
    /// The depth that an open three uses up.
    three_cost = 0.7 | 0.25,
    /// The depth that the answer to an open three uses up.
    defence_cost = 0.38 | 0.25,
    /// How far past the horizon an open three is still answered.
    threat_horizon = 0.78 | 0.7,
    /// Reverse futility pruning: the lead over beta, for each ply left, that ends a node.
    futility_margin = 59.0 | 25.0,
    /// The lead needed whatever the depth.
    futility_base = 62.0 | 30.0,
    /// The further lead needed in the face of an open three.
    futility_threat = 38.0 | 40.0,
    /// How much the futility and razoring margins grow with the window's distance from zero.
    margin_growth = 0.07 | 0.1,
    /// Razoring: the deficit, for each ply left, that ends a node.
    razor_margin = 104.0 | 45.0,
    /// The deficit needed whatever the depth.
    razor_base = 116.0 | 50.0,
    /// The lead over beta at which a null move is tried.
    null_move_margin = 92.0 | 70.0,
    /// The depth saved on the search after a null move.
    null_move_reduction = 2.52 | 0.8,
    /// The widest gap searched at the horizon.
    gap_base = 1.54 | 0.5,
    /// How much wider it may be for each ply left.
    gap_per_ply = 0.61 | 0.2,
    /// How much wider for each unit of log-odds by which the estimate is above alpha.
    gap_per_lead = 0.81 | 0.35,
    /// How much wider at the root.
    gap_at_root = 1.79 | 1.0,
    /// How much wider while every move so far loses.
    gap_when_lost = 4.14 | 0.9,
    /// How much wider by a point's own lines, before the rest of its priority is worked out.
    gap_slack = 1.5 | 0.5,
    /// The most moves searched at the horizon.
    count_base = 3.75 | 1.2,
    /// How many more for each ply left.
    count_per_ply = 1.68 | 0.6,
    /// The reduction for each unit of gap.
    gap_reduction = 0.7 | 0.2,
    /// The reduction by the logarithms of the depth and of the move's place.
    late_move_reduction = 0.37 | 0.18,
    /// The further reduction at a cut node.
    cut_reduction = 0.49 | 0.35,
    /// The reduction spared on the principal variation.
    pv_reduction_offset = 1.05 | 0.4,
    /// Internal iterative reduction, of a cut node that has no move in the table.
    internal_reduction = 0.64 | 0.5,
    /// How far below alpha a node is scored when every move tried loses, but some were skipped.
    lost_margin = 314.0 | 200.0,
    /// The gap that the best possible history makes up.
    history_weight = 2.13 | 0.5,
    /// The gap made up by the countermove.
    countermove_weight = 0.79 | 0.4,
    /// How far all other moves must fall short for the best to be extended.
    singular_margin = 77.0 | 35.0,
    /// The extension that it then gets.
    singular_extension = 0.5 | 0.35,
    /// Half the width of the first aspiration window.
    aspiration_window = 24.0 | 14.0,
}
