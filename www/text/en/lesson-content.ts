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

export const centreText = {
  title: "The centre",
  summary: "Why the middle column matters most.",
  first: {
    title: "The first disc",
    intro:
      "You are Red. Four in a row wins. Drop your disc where it is part of the most possible lines of four.",
    done: "In the centre, your disc is on 7 possible lines. In a corner it would be on only 3.",
    hint: "Lines need room on both sides.",
  },
  values: {
    title: "One winning start",
    intro:
      "With perfect play, Red wins by starting in the centre. The columns next to it only draw, and the other four lose.",
  },
  higher: {
    title: "Keep to the centre",
    intro:
      "You are Red, and Yellow played on top of you. Again, drop your disc where it is on the most lines.",
    done: "That cell is on 13 lines, and no cell is on more. It is also the only move that keeps Red's win.",
    hint: "Cells near the middle of the board are on the most lines.",
  },
  payoff: {
    title: "The centre pays off",
    intro:
      "Every line across, and every diagonal, needs a cell in the centre column. You are Red. Win in two moves.",
    done: "One disc in the centre made two threats: straight up, and along a diagonal. Yellow could block only one.",
    hint: "Add to your two discs in the centre.",
  },
};

export const doubleThreatsText = {
  title: "Double threats",
  summary: "Two threats side by side, or one above the other.",
  openThree: {
    title: "Open at both ends",
    intro:
      "A threat is an empty cell that would give you four in a row. You are Red. Make two threats at once, and win.",
    done: "Your three had a threat at each end. Yellow blocked one, and you won at the other.",
    hint: "Make three in the bottom row, with room at both ends.",
  },
  stop: {
    title: "Stop it early",
    intro:
      "Now you are Yellow. Red has two discs in the bottom row, and wants to play the same trick. Stop it.",
    done: "You had to play right next to the two discs. Now Red can't make a three that is open at both ends.",
    hint: "Close one end of Red's pair.",
  },
  stacked: {
    title: "One above the other",
    intro: "You are Red. Make two threats in the same column, one on top of the other. Win in two moves.",
    done: "These are stacked threats. If Yellow blocks the lower one, you win on top of the block.",
    hint: "One disc can join both the bottom row and your diagonal.",
  },
  build: {
    title: "Build a stack",
    intro:
      "Stacked threats work higher up, too. You are Red. Make a stack, then fill the column up to it. Win in three moves.",
    done: "One disc made a threat in row 2, and another just above it. Yellow could not stop both.",
    hint: "Find a disc that joins your pair in row 2, and a diagonal too.",
  },
};

export const oddAndEvenText = {
  title: "Odd and even threats",
  summary: "Who gets which cell when the board fills up.",
  zugzwang: {
    title: "Make Yellow move",
    intro:
      "You are Red, with a threat in column 7. If you play under it, Yellow will block. Win in two moves.",
    done: "Yellow had to move, and the only move left was under your threat. This is called zugzwang.",
    hint: "Make a waiting move in the other column.",
  },
  odd: {
    title: "Red gets the odd rows",
    intro:
      "Count rows from the bottom. You are Red, with a threat in row 5. Yellow's is lower, in row 3. Play on, and see who wins.",
    done: "If only one column is left, and it is empty, it is always Red's turn. So Red gets the odd rows: 1, 3 and 5.",
    hint: "Only one column is left.",
  },
  even: {
    title: "Yellow gets the even rows",
    intro:
      "Now you are Yellow. Red has a threat in row 4, and yours is in row 6. Both rows are even. Win in four moves.",
    done: "By playing on top of Red each time, you got the even rows. That blocked Red's threat, and won with yours.",
    hint: "Play on top of Red's last disc, and keep doing that.",
  },
  choose: {
    title: "Choose your threat",
    intro:
      "You are Red. You can make a threat in row 3, or one in row 4. Only one of them wins. It takes five moves.",
    done: "The odd threat won. The even one would only draw. As a rule, Red wants odd threats and Yellow wants even ones.",
    hint: "Make the threat in the odd row. Then don't play under it.",
  },
};

export const threesText = {
  title: "Open threes",
  summary: "The shape that starts most attacks.",
  openFour: {
    title: "From three to five",
    intro:
      "Five in a row wins. You are Black, with an open three: there is room at both ends. Win in two moves.",
    done: "You made an open four. It has two ways to make five, and White can block only one.",
    hint: "Make four in a row, with both ends empty.",
  },
  block: {
    title: "Block an open three",
    intro: "Now you are White. Black has an open three. Stop it before it becomes an open four.",
    done: "Either end will do. Black can still make a four there, but you will have time to block it.",
    hint: "Play right next to the three, on its diagonal.",
  },
  broken: {
    title: "Mind the gap",
    intro: "You are White. Black's three stones have a gap, but they are still an open three. Stop it.",
    done: "Black wanted to fill the gap and make an open four. You can block in the gap, or at either end.",
    hint: "What if Black fills the gap?",
  },
  double: {
    title: "Two threes at once",
    intro: "You are Black. Make two open threes with one stone, and win in three moves.",
    done: "That is a double three. White blocked one three, and the other became an open four.",
    hint: "You have a pair across, and a pair going down. Where do their lines cross?",
  },
};

export const foursText = {
  title: "Fours",
  summary: "The threat that must be answered at once.",
  make: {
    title: "Make a four",
    intro:
      "A four is one stone short of five. You are Black. One end of your three is blocked, but you can still make a four.",
    done: "Now White must block, and only one point will do. A four lets you choose the other side's move.",
    hint: "Add a stone to your row. It may leave a gap of one point.",
  },
  block: {
    title: "A four with a gap",
    intro: "Now you are White. Black is one stone short of five. Find the point, and block it.",
    done: "A four with a gap is easy to miss. Any other move would have lost at once.",
    hint: "Follow Black's diagonal.",
  },
  first: {
    title: "Fours come first",
    intro: "You are Black, and you could make an open four. But look at White's stones before you move.",
    done: "White had a four, so even an open four was too slow. And you still have your open three.",
    hint: "Can White make five with one more stone?",
  },
  double: {
    title: "Two fours at once",
    intro: "You are Black. Both of your threes are blocked at one end. You can still win in two moves.",
    done: "That is a double four. Like an open four, it has two ways to make five.",
    hint: "Find the point that is in line with both threes.",
  },
};

export const fourThreeText = {
  title: "The four-three",
  summary: "A four and an open three, with one stone.",
  see: {
    title: "A four and a three",
    intro:
      "Black's last stone made a four and an open three. White must block the four. Then the three becomes an open four.",
  },
  make: {
    title: "Make a four-three",
    intro: "You are Black. Make a four and an open three with one stone. Win in three moves.",
    done: "White had to block the four, and had no time to block the three.",
    hint: "Follow your blocked three down, until it meets the line of your pair.",
  },
  stop: {
    title: "Get there first",
    intro: "Now you are White. There is one point where Black could make a four-three. Take it yourself.",
    done: "Your stone blocks both lines at once. Watch the points where the other side's lines cross.",
    hint: "Black has three stones across, and a pair going down.",
  },
  choose: {
    title: "Watch the block",
    intro:
      "You are Black, and two points make a four-three. Think about where White will block. Win in three moves.",
    done: "After the other four-three, White's block makes a four. Then you would have to stop and block too.",
    hint: "Don't make White play on the line of White's own three stones.",
  },
};

export const continuousFoursText = {
  title: "Continuous fours",
  summary: "Win without giving the other side a free move.",
  short: {
    title: "No time to answer",
    intro:
      "You are Black. White has an open three, but can't use it while you keep making fours. Win in three moves.",
    done: "Each of your fours had to be blocked, so White never had time for the three.",
    hint: "Fill a gap in row 8. One of the two also makes an open three.",
  },
  longer: {
    title: "One four makes the next",
    intro:
      "You are Black, and White has an open three again. Each four adds a stone for the next one. Win in four moves.",
    done: "This is a victory by continuous fours, or VCF. White had to block every time.",
    hint: "Start with the diagonal that goes up to the left. It can add a stone to row 10.",
  },
  longest: {
    title: "A long chain",
    intro:
      "You are Black. Make nothing but fours, and win in five moves. Try to see the whole chain before you start.",
    done: "Each four but the last has only one block, so you can work out a long chain. Look for one before you block a three.",
    hint: "One way starts with a four in row 10, and goes on with a four in column g.",
  },
};

export const foulsText = {
  title: "Black's fouls",
  summary: "Three moves that Black may not play, and how White uses them.",
  doubleThree: {
    title: "Double three",
    intro:
      "In Renju, some moves are fouls for Black. One is making two open threes at once. Find the point that would do that.",
    done: "That is a double three. Black may not play there. White has no fouls.",
    hint: "Black has two pairs. Where do their lines cross?",
  },
  doubleFour: {
    title: "Double four",
    intro: "Black may not make two fours at once, either. Find the point that would do that.",
    done: "That is a double four. It is a foul even though both lines are blocked at one end.",
    hint: "Find the point that is in line with both of Black's threes.",
  },
  overline: {
    title: "Overline",
    intro: "Black needs exactly five in a row. Find the point that would make too many.",
    done: "Six or more in a row is an overline. It is a foul for Black, but it wins for White.",
    hint: "Count the stones on both sides of the gap.",
  },
  five: {
    title: "Five always wins",
    intro: "You are Black. One point makes five, but it makes two threes as well. Can you play it? Try.",
    done: "A move that makes exactly five wins, whatever else it makes.",
    hint: "Finish your row of four.",
  },
  trap: {
    title: "Use the foul",
    intro: "Now you are White. Make a four that Black is not allowed to block. Win in two moves.",
    done: "The only block was a double three, so Black could not play it. White can win by aiming at Black's fouls.",
    hint: "Find Black's double three. Make a four on your diagonal, and leave that point empty.",
  },
};

export const sendingText = {
  title: "Sending",
  summary: "Every move chooses where the other side plays next.",
  send: {
    title: "Send O to a board",
    intro:
      "The cell that you take picks the small board where O plays next. You are X. Send O to the bottom right board.",
    done: "You took a bottom right cell, so O must play in the bottom right board.",
    hint: "You are in the top left board. Take its bottom right cell.",
  },
  take: {
    title: "Win a small board",
    intro:
      "Three in a row wins a small board, and three small boards in a row win the game. You are X. Win this board.",
    done: "The board is yours, and it is closed. Your move still sends O, this time to the centre board.",
    hint: "Fill the gap between your two Xs.",
  },
  free: {
    title: "A free move",
    intro:
      "If you are sent to a board that is won or full, you may play in any open board. You are O. Use that to win a board.",
    done: "X sent you to a closed board, so you could choose. Be careful about giving a free move.",
    hint: "You have two on a diagonal in the bottom left board.",
  },
  safe: {
    title: "Send with care",
    intro: "You are O. X needs only the centre board to win the game. Don't let X play there next.",
    done: "The centre cell would send X straight there. A cell that points to a closed board would give X a free move.",
    hint: "Send X to another board that is still open.",
  },
  win: {
    title: "Win by sending",
    intro:
      "You are X, and you need the top left board. Send O where every move lets you play there. Win in two moves.",
    done: "One of O's cells sent you to the top left board. The other three gave you a free move.",
    hint: "Look at the empty cells of the bottom middle board. Where does each one send you?",
  },
};
