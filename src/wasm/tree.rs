//! `Tree` for the page's analysis board.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::tree::{NodeId, Tree};
use crate::{Cell, Mark};

/// One position of a tree. The root has no parent, cell or mark.
#[derive(Serialize, Tsify)]
struct TreeNode<'a> {
    id: usize,
    #[tsify(optional)]
    parent: Option<usize>,
    /// The first continues the line, and the others are its variations.
    children: Vec<usize>,
    #[tsify(optional)]
    cell: Option<Cell>,
    #[tsify(optional)]
    mark: Option<Mark>,
    ply: usize,
    comment: &'a str,
}

/// A game with variations and comments, and a current position in it.
#[wasm_bindgen(js_name = Tree)]
pub struct JsTree(Tree);

#[wasm_bindgen(js_class = Tree)]
impl JsTree {
    /// The current position is the root. A bad record throws.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<JsTree, Thrown> {
        Ok(Self(Tree::from_record(record)?))
    }

    /// The record of the whole tree.
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// The record of the main line.
    #[wasm_bindgen(js_name = mainLine)]
    pub fn main_line(&self) -> String {
        self.0.main_line().record().unwrap_or_default()
    }

    /// The record of the game up to the current position.
    #[wasm_bindgen(js_name = gameRecord)]
    pub fn game_record(&self) -> String {
        self.0.game().record().unwrap_or_default()
    }

    /// Every node, depth first, so the main line comes first.
    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn nodes(&self) -> Result<JsValue, serde_wasm_bindgen::Error> {
        let (mut nodes, mut waiting) = (Vec::new(), vec![NodeId::ROOT]);
        while let Some(id) = waiting.pop() {
            let node = &self.0[id];
            waiting.extend(node.children.iter().rev());
            nodes.push(TreeNode {
                id: id.index(),
                parent: node.parent.map(NodeId::index),
                children: node.children.iter().map(|child| child.index()).collect(),
                cell: node.played.map(|played| played.cell),
                mark: node.played.map(|played| played.mark),
                ply: node.ply,
                comment: &node.comment,
            });
        }
        serde_wasm_bindgen::to_value(&nodes)
    }

    /// The id of the current position.
    pub fn current(&self) -> usize {
        self.0.current().index()
    }

    /// Returns false if there is no such node.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, id: usize) -> bool {
        self.0.go_to(NodeId::new(id))
    }

    /// Moves from the current position. -1 is a pass. Returns false if the move is refused.
    pub fn play(&mut self, cell: i32) -> bool {
        self.0
            .play(if cell == -1 {
                Cell::PASS
            } else {
                Cell::new(cell as usize)
            })
            .is_ok()
    }

    /// Makes the moves up to the current position part of the main line.
    pub fn promote(&mut self) {
        self.0.promote();
    }

    /// Deletes the current move and all that follows it. Returns false at the root.
    pub fn delete(&mut self) -> bool {
        self.0.delete()
    }

    /// Replaces the comment on the current position.
    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, comment: &str) {
        self.0.set_comment(comment);
    }
}
