//! Renju's forbidden points, from the patterns that the position already keeps.
//!
//! A point that may be forbidden has the threat [`SUSPECT`] for Black, whatever else a stone there
//! would make. So each of Black's other threats is a legal move, and no white stone can change that.

use super::lines::{BLACK, Side};
use super::pattern::{Pattern, Rule, Threat};
use super::point_state::PointState;
use super::points::{Point, PointSet};
use super::position::Position;

/// Black can't play two real threes, so that threat is free to mark these points.
pub const SUSPECT: Threat = Threat::DoubleThree;

/// A stone that is supposed to be on the board, and those that were supposed before it.
#[derive(Clone, Copy)]
struct Supposed<'a> {
    point: Point,
    side: Side,
    earlier: Option<&'a Supposed<'a>>,
}

impl Position {
    /// Whether the side to move is Black in Renju.
    #[inline]
    pub fn is_restricted(&self) -> bool {
        self.rule() == Rule::Renju && self.side() == BLACK
    }

    /// Whether the side to move may not play on an empty point.
    #[inline]
    pub fn is_forbidden(&self, point: Point) -> bool {
        self.is_restricted() && self.is_foul(point, None)
    }

    /// Whether an empty point would be forbidden to Black after a white stone on `white`.
    pub fn is_forbidden_after(&self, white: Point, point: Point) -> bool {
        let stone = Supposed {
            point: white,
            side: BLACK ^ 1,
            earlier: None,
        };
        self.is_foul(point, Some(&stone))
    }

    /// Those of some empty points where the side to move may play.
    #[inline]
    pub fn legal(&self, mut points: PointSet) -> PointSet {
        if self.is_restricted() {
            for point in self.points(BLACK, SUSPECT) {
                if points.contains(point) && self.is_foul(point, None) {
                    points.toggle(point);
                }
            }
        }
        points
    }

    /// The suspect points where a black stone would make at least `least` on some line. There are
    /// none under another rule.
    pub fn suspects(&self, least: Pattern) -> impl Iterator<Item = Point> {
        let suspects = self.points(BLACK, SUSPECT);
        (suspects.take_while(|_| self.rule() == Rule::Renju))
            .filter(move |&point| self.patterns(BLACK, point).iter().any(|&p| p >= least))
    }

    /// How many of the threes that a black stone on `point` would make could become straight fours.
    pub fn real_threes(&self, point: Point) -> usize {
        self.count_real_threes(point, self.state(point), None)
    }

    fn is_foul(&self, point: Point, supposed: Option<&Supposed>) -> bool {
        let state = self.supposing(point, supposed);
        let patterns = state.patterns(BLACK);
        state.threats[BLACK] == SUSPECT
            && (Pattern::are_foul(patterns) || self.count_real_threes(point, &state, supposed) > 1)
    }

    fn count_real_threes(
        &self,
        point: Point,
        state: &PointState,
        earlier: Option<&Supposed>,
    ) -> usize {
        let stone = Supposed {
            point,
            side: BLACK,
            earlier,
        };
        let is_real = |&direction: &usize| {
            let mut ends = self.points_making(point, state, BLACK, direction, Pattern::OpenFour);
            ends.any(|end| {
                self.supposing(end, Some(&stone)).threats[BLACK] != Threat::Five
                    && !self.is_foul(end, Some(&stone))
            })
        };
        let patterns = state.patterns(BLACK);
        let threes = (0..4).filter(|&direction| patterns[direction] == Pattern::OpenThree);
        threes.filter(is_real).count()
    }

    /// The state that an empty point would have with the supposed stones on the board.
    fn supposing(&self, point: Point, mut supposed: Option<&Supposed>) -> PointState {
        let mut state = *self.state(point);
        while let Some(stone) = supposed {
            if let Some((ray, step)) = self.ray_to(point, stone.point) {
                state.add_stone(self.lines(), stone.side, ray, step);
            }
            supposed = stone.earlier;
        }
        state
    }
}
