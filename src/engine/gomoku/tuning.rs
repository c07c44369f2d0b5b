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
    four_cost = 0.29 | 0.25,
    /// The depth that an open three uses up.
    three_cost = 0.54 | 0.25,
    /// The depth that the answer to an open three uses up.
    defence_cost = 0.3 | 0.25,
    /// How far past the horizon an open three is still answered.
    threat_horizon = 2.33 | 0.7,
    /// Reverse futility pruning: the lead over beta, for each ply left, that ends a node.
    futility_margin = 70.0 | 25.0,
    /// The lead needed whatever the depth.
    futility_base = 77.0 | 30.0,
    /// The further lead needed in the face of an open three.
    futility_threat = 119.0 | 40.0,
    /// How much the futility and razoring margins grow with the window's distance from zero.
    margin_growth = 0.13 | 0.1,
    /// Razoring: the deficit, for each ply left, that ends a node.
    razor_margin = 132.0 | 45.0,
    /// The deficit needed whatever the depth.
    razor_base = 156.0 | 50.0,
    /// The lead over beta at which a null move is tried.
    null_move_margin = 62.0 | 70.0,
    /// The depth saved on the search after a null move.
    null_move_reduction = 1.71 | 0.8,
    /// The widest gap searched at the horizon.
    gap_base = 1.87 | 0.5,
    /// How much wider it may be for each ply left.
    gap_per_ply = 0.78 | 0.2,
    /// How much wider for each unit of log-odds by which the estimate is above alpha.
    gap_per_lead = 1.29 | 0.35,
    /// How much wider on the principal variation.
    gap_on_pv = 1.31 | 0.7,
    /// How much wider again at the root.
    gap_at_root = 1.37 | 1.0,
    /// How much wider while every move so far loses.
    gap_when_lost = 4.84 | 0.9,
    /// How much wider by a point's own lines, before the rest of its priority is worked out.
    gap_slack = 1.85 | 0.5,
    /// The most moves searched at the horizon.
    count_base = 2.13 | 1.2,
    /// How many more for each ply left.
    count_per_ply = 2.09 | 0.6,
    /// The reduction for each unit of gap.
    gap_reduction = 0.73 | 0.2,
    /// The reduction by the logarithms of the depth and of the move's place.
    late_move_reduction = 0.36 | 0.18,
    /// The further reduction at a cut node.
    cut_reduction = 0.61 | 0.35,
    /// The reduction spared on the principal variation.
    pv_reduction_offset = 1.22 | 0.4,
    /// Internal iterative reduction, of a cut node that has no move in the table.
    internal_reduction = 0.34 | 0.5,
    /// How far below alpha a node is scored when every move tried loses, but some were skipped.
    lost_margin = 200.0 | 200.0,
    /// The gap that the best possible history makes up.
    history_weight = 2.32 | 0.5,
    /// The gap made up by the countermove.
    countermove_weight = 1.44 | 0.4,
    /// How far all other moves must fall short for the best to be extended.
    singular_margin = 52.0 | 35.0,
    /// The extension that it then gets.
    singular_extension = 0.17 | 0.35,
    /// Half the width of the first aspiration window.
    aspiration_window = 17.0 | 14.0,
}
