//! A game with variations and comments.

use crate::board::Cell;
use crate::game::{Game, Move};
use crate::rules::Refusal;

/// Names one position of a [`Tree`]. It stays the same through every change to that tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);

    /// The id with this number, which a tree may not have.
    pub fn new(index: usize) -> Self {
        Self(index)
    }

    /// Its number. Nodes are numbered in the order in which they were made.
    pub fn index(self) -> usize {
        self.0
    }
}

/// One position of a [`Tree`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Node {
    /// The position before this one. The root has none.
    pub parent: Option<NodeId>,
    /// The move that led here. The root has none.
    pub played: Option<Move>,
    /// The number of moves from the root.
    pub ply: usize,
    /// The positions that follow. The first continues this line, and the others are its variations.
    pub children: Vec<NodeId>,
    /// A comment on the move, or at the root on the whole game. It may be empty.
    pub comment: String,
}

/// A start, the lines of play from it, and a current position. Every move in it is legal.
#[derive(Clone, Debug)]
pub struct Tree {
    /// By id. A deleted node leaves a gap, so that no id is used twice.
    nodes: Vec<Option<Node>>,
    current: NodeId,
    /// The game at `current`.
    game: Game,
}

impl Tree {
    /// A tree whose main line is the game, with the game's position as the current one.
    pub fn new(game: &Game) -> Self {
        let mut start = game.clone();
        start.reset();
        let mut tree = Self {
            nodes: vec![Some(Node::default())],
            current: NodeId::ROOT,
            game: start,
        };
        for &cell in game.moves() {
            tree.play(cell).expect("the move was played in the game");
        }
        tree
    }

    /// The current position.
    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The game up to the current position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A node, unless it was deleted or never made.
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.0)?.as_ref()
    }

    /// Every node. Each comes after its parent.
    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        let slots = self.nodes.iter().enumerate();
        slots.filter_map(|(index, node)| Some((NodeId(index), node.as_ref()?)))
    }

    /// The last position of the line that continues from a node.
    pub fn end_of_line(&self, mut id: NodeId) -> NodeId {
        while let Some(&next) = self[id].children.first() {
            id = next;
        }
        id
    }

    /// The game at the end of the main line.
    pub fn main_line(&self) -> Game {
        let mut game = self.game.clone();
        self.replay(&mut game, self.end_of_line(NodeId::ROOT));
        game
    }

    /// Makes a node the current position. Returns false if there is no such node.
    pub fn go_to(&mut self, id: NodeId) -> bool {
        if self.get(id).is_none() {
            return false;
        }
        let mut game = std::mem::take(&mut self.game);
        self.replay(&mut game, id);
        (self.game, self.current) = (game, id);
        true
    }

    /// Moves from the current position, and goes to the position after it. A move that is not yet
    /// in the tree becomes the last variation.
    ///
    /// # Errors
    /// A refused move changes nothing.
    pub fn play(&mut self, aim: Cell) -> Result<NodeId, Refusal> {
        self.game.play(aim)?;
        let (parent, played) = (self.current, self.game.history().next_back());
        let mut children = self[parent].children.iter().copied();
        self.current = match children.find(|&child| self[child].played == played) {
            Some(child) => child,
            None => self.add(Node {
                parent: Some(parent),
                played,
                ply: self.game.moves().len(),
                ..Node::default()
            }),
        };
        Ok(self.current)
    }

    /// Replaces the comment on the current position.
    pub fn set_comment(&mut self, comment: &str) {
        self.node_mut(self.current).comment = comment.to_owned();
    }

    /// Adds to the comment on the current position, on a new line.
    pub fn append_comment(&mut self, more: &str) {
        let comment = &mut self.node_mut(self.current).comment;
        if !comment.is_empty() && !more.is_empty() {
            comment.push('\n');
        }
        comment.push_str(more);
    }

    /// Makes the moves up to the current position part of the main line.
    pub fn promote(&mut self) {
        let mut id = self.current;
        while let Some(parent) = self[id].parent {
            let siblings = &mut self.node_mut(parent).children;
            siblings.sort_by_key(|&sibling| sibling != id);
            id = parent;
        }
    }

    /// Deletes the current move and all that follows it, and goes to the position before it.
    /// Returns false at the root, which stays.
    pub fn delete(&mut self) -> bool {
        let id = self.current;
        let Some(parent) = self[id].parent else {
            return false;
        };
        self.go_to(parent);
        self.node_mut(parent).children.retain(|&child| child != id);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(
                self.nodes[id.0]
                    .take()
                    .into_iter()
                    .flat_map(|node| node.children),
            );
        }
        true
    }

    fn add(&mut self, node: Node) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.node_mut(self.current).children.push(id);
        self.nodes.push(Some(node));
        id
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.nodes[id.0].as_mut().expect("the node is in the tree")
    }

    /// Takes a game from the current position to `target`, by way of the last position they share.
    fn replay(&self, game: &mut Game, target: NodeId) {
        let (mut from, mut to, mut moves) = (self.current, target, Vec::new());
        while from != to {
            if self[from].ply > self[to].ply {
                game.undo();
                from = self[from].parent.unwrap_or(NodeId::ROOT);
            } else {
                moves.extend(self[to].played);
                to = self[to].parent.unwrap_or(NodeId::ROOT);
            }
        }
        for played in moves.into_iter().rev() {
            game.play(played.cell)
                .expect("every move in the tree is legal");
        }
    }
}

/// It panics if the tree has no such node.
impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        self.get(id).expect("the node is in the tree")
    }
}
