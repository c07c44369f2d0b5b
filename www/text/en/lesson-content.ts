// The sentences of the lessons, in English. tests/browser/lesson-claims.js checks what they say.
// To fit the card on a phone, a step's title is under 28 characters, and its other texts under 160.

export const blocksText = {
  title: "Wins and blocks",
  summary: "Two things to look for before every move.",
  win: {
    title: "Three in a row",
    intro: "You are X. Three in a row wins: across, down or along a diagonal. Finish your line.",
    done: "Two in a line, with the third cell empty, is called a threat. O did not stop yours, so you won.",
    hint: "Look at the top row.",
  },
  block: {
    title: "Block a threat",
    intro: "Now you are O. X has a threat, and is ready to win. Stop it.",
    done: "That is a block. Any other move would have let X win at once.",
    hint: "Two Xs are on one diagonal. Take its last cell.",
  },
  winFirst: {
    title: "Win or block?",
    intro: "You are X, and both sides have a threat. What is your best move?",
    done: "A win ends the game, so there was no need to block. Look for a win first, and then for a block.",
    hint: "Can you make three in a row right now?",
  },
  blockAndWin: {
    title: "A block that wins",
    intro: "You are X. Block O's threat, then look again. You can win in two moves.",
    done: "Your block made two threats of your own, and O could stop only one. That is called a fork.",
    hint: "O has two on a diagonal. Start with its last cell.",
  },
};

export const forksText = {
  title: "Forks",
  summary: "Make two threats with one move.",
  see: {
    title: "Two threats at once",
    intro:
      "X's last move made two threats at once. This is a fork. O can block only one, so X wins with the other.",
  },
  make: {
    title: "Make a fork",
    intro: "You are X. Find the move that makes two threats, and then win.",
    done: "Your corner was on two lines, each with one X and no O. Look for the cell where such lines cross.",
    hint: "Try the empty corner.",
  },
  stop: {
    title: "Stop a fork",
    intro: "You are O. X has no threat yet, but is ready to make a fork. Find a safe move.",
    done: "The two empty corners were the only safe moves. Each makes a threat, and X's block is not a fork.",
    hint: "After any edge, X can make a fork.",
  },
  prepare: {
    title: "Plan a fork",
    intro:
      "You are X, and there is no fork yet. Make a threat that O must block, and then fork. Win in three moves.",
    done: "A threat lets you choose the other side's move. You used that to get your fork ready.",
    hint: "Take another corner.",
  },
};

export const neverLoseText = {
  title: "Never lose",
  summary: "A safe answer to every first move, and one famous trap.",
  corner: {
    title: "Answer a corner",
    intro:
      "If nobody makes a mistake, the game is a draw. You are O, and X took a corner. Only one move is safe.",
    done: "Answer a corner with the centre. After any other move, X can force a win.",
    hint: "Which cell is on the most lines?",
  },
  centre: {
    title: "Answer the centre",
    intro: "You are O, and X took the centre. Corner or edge?",
    done: "Answer the centre with any corner. After an edge, X can force a win.",
    hint: "A corner is on three lines. An edge is on only two.",
  },
  edge: {
    title: "Answer an edge",
    intro: "You are O, and X took an edge. Four moves are safe. Find one.",
    done: "The centre is safe, and easy to remember. So are the two corners next to X, and the opposite edge.",
    hint: "Stay in the same row or column as X.",
  },
  trap: {
    title: "The two corners trap",
    intro: "You are O. You took the centre, and now X has two opposite corners. Be careful!",
    done: "An edge makes a threat, and X's block is not a fork. After a corner, X's block is a fork.",
    hint: "Make a threat, but think about where X will have to block.",
  },
};

export const fifteenText = {
  title: "The secret of Fifteen",
  summary: "A game of numbers that you already know how to play.",
  win: {
    title: "Make 15",
    intro: "Take turns to take a number. Any three of yours that add up to 15 win. You are X, with 2 and 6.",
    done: "2 + 6 + 7 = 15. It has to be exactly three numbers.",
    hint: "2 and 6 make 8. How many more do you need?",
  },
  block: {
    title: "Take it first",
    intro: "Now you are O. X has 5 and 8. Take the number that X needs.",
    done: "5 + 8 + 2 = 15, so X needed the 2. That was a block.",
    hint: "5 and 8 make 13.",
  },
  fork: {
    title: "Two ways to make 15",
    intro: "You are X, with 2 and 4. Take a number that gives you two ways to make 15, and then win.",
    done: "With the 8, you could win with 3 or with 5. That took a lot of adding. There is an easier way.",
    hint: "Try the biggest number that is left.",
  },
  square: {
    title: "The magic square",
    intro: "Here is the same position, in a square. Every row, column and diagonal adds up to 15. Win again.",
    done: "It was a fork! No other three numbers make 15, so Fifteen is tic-tac-toe in disguise.",
    hint: "Try the empty corner.",
  },
  trap: {
    title: "Use the secret",
    intro:
      "Picture the square: 5 is the centre, and even numbers are corners. You are O, with 5. X has 4 and 6. Find a safe move.",
    done: "X had two opposite corners, so you needed an edge. The edges are 1, 3, 7 and 9.",
    hint: "This is the two corners trap from tic-tac-toe. A corner loses.",
  },
};
