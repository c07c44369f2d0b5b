// Simplified Chinese, written by a model: see docs/languages.md.
import type { Catalogue } from "../types";

const LANGUAGE = "zh-Hans";

const number = (count: number): string => count.toLocaleString(LANGUAGE);
/** "四", or past ten "12". */
const spelled = (count: number): string => "两三四五六七八九十".charAt(count - 2) || `${count}`;
/** "a、b或c". */
const either = (items: string[]): string =>
  new Intl.ListFormat(LANGUAGE, { type: "disjunction" }).format(items);

export const page: Catalogue["page"] = {
  language: LANGUAGE,
  appName: "连线棋",

  join: {
    sentences: (sentences) => sentences.join(""),
    phrases: (phrases) => phrases.join("，"),
  },

  sides: {
    shapes: { X: "X", O: "O", T: "三角", S: "方块" },
    discs: { X: "红方", O: "黄方", T: "绿方", S: "紫方" },
    stones: { X: "黑方", O: "白方", T: "绿方", S: "紫方" },
  },

  players: {
    seats: {
      human: "真人",
      friend: "好友",
      random: "随机",
      beginner: "入门",
      easy: "简单",
      medium: "中等",
      hard: "困难",
      best: "最强",
    },
    perfect: "完美",
    you: "你",
    computer: "电脑",
    numbered: (place) => `玩家${place}`,
  },

  game: {
    tiles: {
      "tic-tac-toe": "井字棋",
      "connect-four": "四子棋",
      gomoku: "五子棋",
      ultimate: "终极井字棋",
      // These two have no settled Chinese names, so they are named for their rules.
      "triple-t": "计分井字棋",
      fifteen: "凑十五",
    },
    variants: {
      renju: "连珠",
      "3x3-3-misere": "反井字棋",
      "15x15-5-exact": "五子棋（长连不胜）",
      "19x19-5": "19路五子棋",
    },
    tournament: "竞技五子棋",
    withSwap2: (game) => `${game}，Swap2开局`,
    described({ line, size, misere, gravity, isForPoints, players }) {
      const parts = [
        `${size}棋盘`,
        `${misere ? "避免" : ""}${line}`,
        gravity && "重力落子",
        isForPoints && "计分制",
        players > 2 && `${spelled(players)}人`,
      ];
      return parts.filter(Boolean).join("，");
    },
    line: (length, isExact) => `${isExact ? "恰好" : ""}${spelled(length)}子连线`,
    lineOfBoards: "三盘连线",
    column: (name) => `第${name}列`,
  },

  aims: {
    wins: (line) => `${line}即胜。`,
    loses: (line) => `${line}即负。`,
    scores: (line) => `每条${line}得1分。`,
    fifteen: "三个数凑成15即胜。",
    renju: "连珠：五子连线即胜，有禁手。",
    ultimate: "赢下的三个小棋盘连成一线即胜。",
  },

  header: {
    afterGame: "对局结束后才能分析",
    analysisOf: (game) => `分析：${game}`,
    skip: "跳到棋盘",
    navigation: "栏目",
    places: { play: "对弈", puzzles: "习题", analyse: "分析", games: "我的对局" },
    share: "分享",
    mute: "静音",
    settings: "设置",
  },

  play: {
    games: "棋类",
    changeGame: (game) => `${game}：更换棋类`,
    more: "更多",
    mode: "对弈方式",
    modes: { computer: "人机", together: "同屏", watch: "观战", invite: "邀请" },
    sendMove: "发送这步棋",
    sendLink: "发送链接",
    undo: "悔棋",
    redo: "前进",
    reset: "重开",
    hint: "提示",
    pause: "暂停",
    resume: "继续",
    place: (cell) => `下在${cell}`,
    playAgain: "再来一局",
    review: "复盘",
    tryLevel: (level) => `挑战${level}`,
    messages: "消息",
    howToPlay: "玩法",
    whoStarts: (choice) => `先手：${choice}`,
    starters: { turns: "轮流", dice: "掷骰" },
    size: (size) => `大小：${size}`,
    swap2: "Swap2",
    magicSquare: "幻方",
    moves: "棋谱",
    noMoves: "每一手棋都会记在这里。",
    typeMove: "输入着法",
    moveExample: (example) => `着法，如${example}`,
    play: "落子",
  },

  board: {
    board: (game) => `${game}棋盘`,
    slot: (column, row) => `第${column}列，第${row}行`,
    number: (number) => `数字${number}`,
    empty: "空位",
    winningLine: "获胜的连线",
    losingLine: "致负的连线",
    lastMove: "最后一手",
    moveNumber: (number) => `第${number}手`,
  },

  status: {
    youWin: "你赢了！",
    wins: (name) => `${name}获胜`,
    draw: "和棋",
    noWinner: "无人获胜",
    yourMove: "轮到你了",
    toMove: (name) => `轮到${name}`,
    yourChoice: "请你选择",
    toChoose: (name) => `请${name}选择`,
    thinking: (name) => `${name}思考中`,
    paused: "已暂停",
    rolling: "正在掷骰子",
    practice: "练习局",
    draws: (count) => `${number(count)}和`,
    played: (side, move) => `${side}走了${move}`,
    passed: (side) => `${side}停一手`,
    tookBack: (side, move) => `已撤回${side}的着法：${move}`,
    pass: "停一手",
    tookBackReset: "已撤销“重开”",
    tookBackTo: (count, left) => `已撤回${number(count)}手，还剩${number(left)}手`,
  },

  cards: {
    players: "玩家",
    name: (index) => `玩家${index + 1}的名字`,
    seat: (index, seat) => `玩家${index + 1}：${seat}`,
    addName: "填写名字",
    noColour: "黑白未定",
    nextGame: "下局生效",
    wins: (count) => `${number(count)}胜`,
    points: (count) => `${number(count)}分`,
  },

  refusals: {
    occupied: (move) => `${move}已经被占了。`,
    columnFull: (column) => `第${column}列已满。`,
    offBoard: "那里在棋盘之外。",
    notYourTurn: "还没轮到你。",
    gameOver: "对局已结束。",
    other: "现在不能这样走。",
  },

  note: {
    passes: "双方都停了一手。",
    aimed: "再点一次即可落子。",
    notices: {
      "moved-on": "链接发出后，对局已有新进展。",
      "deleted-elsewhere": "其他标签页删除了本局，可在“我的对局”中恢复。",
    },
    steppedBack: "“前进”恢复一手，“继续”从这里下。",
    firstMove: "走一步，再发给好友。",
    send: "好友会用链接回应。",
    endings: {
      agreement: () => "已协议和棋。",
      resignation: (name) => `${name ?? "你"}认输了。`,
      time: (name) => `${name ?? "你"}超时了。`,
      absence: (name) => `${name ?? "你"}离开了对局。`,
    },
    rolls: (name, die) => `${name}掷出${die}点。`,
    tie: "点数相同，重掷。",
    nextLevel: (wins, level) => `${wins}连胜！要挑战“${level}”吗？`,
    countsUnder: (level) => `本局按“${level}”难度计入战绩。`,
    finalScore: (scores) => `比分为${scores.join("比")}。`,
    madeLine: (side, line) => `${side}形成了${line}。`,
    noLine: (line) => `无人形成${line}。`,
    noFifteen: "无人凑成15。",
  },

  alerts: {
    dismiss: "关闭",
    retry: "重试",
    load: "游戏的这一部分未能加载。请检查网络，然后刷新页面。",
    noWebAssembly:
      "游戏未能加载WebAssembly。请检查网络并刷新页面。如果仍然不行，请改用已启用WebAssembly的新版浏览器。",
    storage: {
      damaged: "有一条存档已损坏，未作改动。其余存档仍可打开。",
      newer: "有一条存档来自更新版本的游戏，未作改动。",
      unsaved: "你的对局无法保存：浏览器的存储已禁用或已满。你仍然可以下棋、分享和导出。",
      "unsaved-preferences": "你的设置无法保存：浏览器的存储已禁用或已满。",
    },
  },
};

export const extras: Catalogue["extras"] = {
  appDescription: "井字棋、四子棋、五子棋，以及各种连线棋。",

  update: {
    newVersion: "新版本已就绪。",
    update: "更新",
  },

  liveGame: {
    stillOn: "你的联机对局仍在进行。",
    return: "返回",
  },

  engine: {
    download: "电脑棋手未能下载，请检查网络。对局已保留。",
    stopped: "电脑棋手已停止运行或未能加载。对局已保留。",
  },

  steps: { first: "第一手", previous: "上一手", next: "下一手", last: "最后一手" },

  failures: {
    move: (cause) => `不能这样走：${cause}。`,
    game: (cause) => `无法进行这局棋：${cause}。`,
    link: (cause) => `无法读取该链接：${cause}。`,
  },

  causes: {
    "too-long": "文本超出了16,384字节的上限",
    "no-rules": "没有给出规则，请写明棋类（如tic-tac-toe）或棋盘（如5x5-4）",
    "unknown-game": (word) =>
      `没有“${word}”这种棋，请试试tic-tac-toe、connect-four、gomoku、renju、ultimate、triple-t、fifteen，或5x5-4这样的棋盘`,
    "no-length": "缺少连线长度，请写在棋盘大小之后，如5x5-4",
    "unknown-option": (word) =>
      `没有“${word}”这个选项，可用的选项有-gravity、-exact、-points、-misere、-3p和-4p`,
    side: "棋盘的边长必须在3到26之间",
    length: (longest) => `连线长度必须在3到${longest}（棋盘的长边）之间`,
    players: "只能指定一种人数，且必须是2到4人",
    "exact-points": "-points不能与-exact同时使用",
    "fifteen-options": "fifteen不能带选项",
    "misere-points": "-points不能与-misere同时使用",
    "misere-players": "-misere仅限两人对弈",
    "no-options": (rules) => `${rules}不能带选项`,

    move: (number, text, cause) => `第${number}手（${text}）：${cause}`,
    "move-of-round": (number, place, text, cause) => `第${number}回合的第${place}手（${text}）：${cause}`,
    "missing-move": (number, after) => `第${number}回合：${after}之后少了一手`,
    "extra-move": (number, text) => `第${number}回合（${text}）：该回合的着法过多`,
    setup: (cause) => `初始局面：${cause}`,
    "setup-cell": (cell, cause) => `初始局面（${cell}）：${cause}`,
    "setup-text": (text) => `无法读取初始局面中的“${text}”，请仿照x=a1b2,o=c3,turn=o:b1来写`,
    "setup-turn": "初始局面没有写明谁先走，请加上turn=x或turn=o",

    unreadable: "这不是着法，请写坐标（如b2）或数字",
    "no-row": "缺少行号，请写b2这样的坐标",
    "wrong-row": (lands) => `这一列的棋子会落在第${lands}行`,
    "mixed-digits": "列号必须全部连写或全部分开写，第9列之后的列用字母表示",
    "move-number": "着法的序号必须从1开始依次递增",
    "mixed-names": "坐标和数字混用了",
    coordinates: "这些像是成对的数字坐标，请改用b2这样的写法",

    "game-over": "对局已结束",
    "not-your-turn": "现在轮到其他玩家",
    "off-board": "该位置在棋盘之外",
    occupied: "该位置已经被占了",
    "column-full": "该列已满",
    forbidden: "该位置是禁手点",
    "wrong-board": "该位置所在的小棋盘现在不能落子",
    "no-passing": "这种棋不能停一手",

    "not-in-play": (mark) => `本局没有${mark}这一方`,
    "piece-off": "有棋子在棋盘之外",
    repeated: "同一个位置写了两次",
    floating: "有棋子下方是空的",
    ended: "有棋子已连成一线，对局已经结束",
    full: "棋盘已满",

    swap2: "Swap2仅用于五子连线的棋类，且所作的选择必须与盘上的棋子相符",
    "bad-match": "玩家与这种棋不匹配",
    malformed: "对局数据已损坏",
  },

  linkCauses: {
    noGame: "网址的#后面没有对局",
    id: "id=后面的对局编号已损坏",
    seat: (word, seats) =>
      `没有“${word}”这种席位，可用的席位有${new Intl.ListFormat(LANGUAGE).format(seats)}`,
    seatCount: (expected, given) => `这种棋需要${expected}个席位，而不是${given}个`,
  },

  sheet: {
    close: "关闭",
  },

  seatSheet: {
    title: (side) => `${side}由谁来下？`,
    titleBeforeColours: (index) => `谁来当玩家${index + 1}？`,
    seats: {
      human: "在这块屏幕前的人",
      friend: "身在别处的人",
      random: "随意落子",
      beginner: "还在学棋，常会看漏",
      easy: "会赢会挡，但不会谋划",
      medium: "能往后算几步",
      hard: "能往后算很多步",
      best: "全力以赴",
    },
    perfect: "从不犯错",
  },

  starterSheet: {
    title: "谁先手？",
    change: "更换先手",
    side: (side) => `目前是${side}`,
    turns: "每局轮换先手",
    dice: "点数最大者先手",
    holds: (side) => `先手为${side}。`,
    opens: "先手摆放开局的三颗棋子。",
    isForNext: "更改从下一局起生效。",
  },

  gamesSheet: {
    title: "棋类",
    readyMade: "更多玩法",
    labels: {
      "4x4-4": "4×4",
      "3x3-3-misere": "反井字棋",
      "6x6-4-3p": "三人对弈",
      "9x7-4-gravity-3p": "三人四子棋",
      "10x8-4-gravity-4p": "四人四子棋",
    },
    renju: "黑方有禁手",
    tournament: "Swap2开局",
    size: "棋盘大小",
  },

  custom: {
    title: "自定义",
    columns: "列数",
    rows: "行数",
    length: "连子数",
    fewer: (label) => `${label}减一`,
    more: (label) => `${label}加一`,
    players: "人数",
    goal: "连成一线时",
    goals: {
      "": "获胜",
      "-exact": "获胜（子数须恰好）",
      "-points": "得1分",
      "-misere": "判负（反向玩法）",
      "-exact-misere": "判负（子数须恰好）",
    },
    gravity: "棋子落到底部",
    start: "开始",
    notWhole: "列数、行数和连子数都必须是3到26的整数。",
    playerCount: "人数只能是两人、三人或四人。",
    misereIsForTwo: "连线即负的玩法仅限两人对弈。",
  },

  howToPlay: {
    title: "玩法",
    lessons: "跟着课程学",
    turn: {
      strokes: "轮流在空格里画上自己的记号。",
      discs: "轮流选一列，投入一颗棋子。",
      stones: "轮流在交叉点上落子。",
      tiles: "轮流拿一个数字。",
    },
    wins: (line) => `先形成${line}的一方获胜。`,
    loses: (line) => `先形成${line}的一方判负。`,
    directions: "横、竖、斜都可以连线。",
    exact: "更长的连线不算数。",
    scores: (line) => `每条${line}得1分。`,
    scoresTwo: (length) => `连成${spelled(length)}子才能得2分。`,
    scoresOne: "更长的连线也只得1分。",
    highestWins: "棋盘下满时，得分最高者获胜。",
    fifteen: {
      aim: "先拿到三个和为15的数字的一方获胜。图中是2、4和9。",
      secret: "它其实就是井字棋。在“设置”里打开幻方，一看便知。",
    },
    ultimate: {
      aim: "共有九个小棋盘。三子连线即赢下一个小棋盘，赢下的三个小棋盘连成一线即赢得整局。",
      sending:
        "你下在哪一格，就把对方送到相同方位的小棋盘：下在左上格，对方就要去左上棋盘。轮到你时，每格里的小点会标出去向。",
      closed: "已分胜负或已下满的小棋盘随即关闭。被送到那里的一方，可以任选一个未关闭的小棋盘落子。",
    },
    renju: {
      fouls:
        "黑方先行，但有禁手：不得同时形成两个活三（三三）、两个四（四四），也不得连成六子或更多（长连）。禁手点以红叉标出。成五则不受禁手限制。",
      shapes: "再下一子就能成五的棋形叫“四”。两端都能成五的四叫活四，再下一子就能成活四的棋形叫活三。",
      white: "白方没有禁手。白方冲四时，如果黑方唯一的防点是禁手点，白方就能获胜。",
      passes: "可以停一手。双方接连停一手即为和棋。",
    },
    swap2: "Swap2：公平的开局",
    swap2Steps: {
      three: "一方先按黑、白、黑摆三颗棋子。执黑执白由对方挑，所以最好摆成均势。",
      choice: "对方可以选择执黑或执白，也可以再摆一白一黑两子，把选择权交还给摆开局的一方。",
      rest: "接着由白方落子，对局照常进行。",
    },
    pictures: {
      renju: "黑方的禁手点：下在这里会同时形成两个活三",
      ultimate: "对局中X赢下了两个小棋盘，O赢下了一个",
      misere: "一条致负的连线",
      line: "一条有效的连线",
    },
    done: "知道了",
  },

  share: {
    title: "分享",
    offer: "用链接或图片发送这个局面。",
    offerPuzzle: "链接和图片都不会透露答案。",
    offerLive: "打开链接的人有空位就入座，没有就观战。",
    offerAnalysis: "发送这份分析，连同变化和评注。打开后会停在这一手。",
    offerLine: "这份分析太长，链接里只有棋盘上的着法。用“保存”存成文件，就能完整发送。",
    link: "链接",
    send: "发送链接",
    copy: "复制链接",
    copied: "链接已复制。",
    copiedFromFile: "已复制。在本游戏任一副本的“我的对局”中都能打开。",
    copyByHand: "上方的链接已选中，请手动复制。",
    sendPicture: "发送图片",
    savePicture: "保存图片",
    picture: "棋盘的图片",
    noPicture: "未能生成图片。",
  },

  settings: {
    title: "设置",
    language: "语言",
    automatic: "自动",
    languageUnloaded: "该语言未能加载。请检查网络，然后刷新页面。",
    languageUnsaved: "无法更改语言：浏览器的存储已禁用或已满。",
    theme: "主题",
    themes: { system: "系统", light: "浅色", dark: "深色" },
    board: "棋盘",
    options: {
      stoneNumbers: "五子棋的棋子显示手数",
      square: "以幻方显示凑十五",
      numbers: "显示格子编号",
      typing: "显示着法输入框",
      values: "显示着法评估（每步棋的优劣）",
    },
    score: "比分",
    scoreHelp: "这几位玩家在这种棋上的胜局数。清空比分不会删除对局。",
    clearScore: "清空比分",
    scoreCleared: "比分已清空。",
    undo: "撤销",
    scoreRestored: "比分已恢复。",
  },

  fouls: {
    kinds: {
      overline: "长连（六子及以上）",
      "double-four": "四四（两个四）",
      "double-three": "三三（两个活三）",
    },
    label: (kind) => `禁手：${kind}`,
    refused: (cell, kind) => `${cell}是禁手：${kind}。`,
  },

  passing: {
    pass: "停一手",
    passed: (side) => `${side}停一手。再停一手即和棋。`,
    mustPass: "所有空点都是禁手，请停一手。",
  },

  regions: {
    places: ["左上", "上方", "右上", "左侧", "中央", "右侧", "左下", "下方", "右下"],
    first: "落子位置决定对方去哪个棋盘。",
    turn: (side, place) => (place ? `${side}要下在${place}棋盘。` : `${side}可任选未关闭的棋盘。`),
    refused: (side, place) => `${side}必须下在${place || "未关闭的"}棋盘。`,
    closed: "该棋盘已关闭，请另选一个。",
    open: (place) => `${place}棋盘`,
    won: (place, side) => `${place}棋盘已被${side}赢下`,
    drawn: (place) => `${place}棋盘已成和棋`,
    sends: (side, place) => (place ? `把${side}送到${place}棋盘` : `让${side}任选未关闭的棋盘`),
    ends: "将结束对局",
    notNow: "现在不能落子",
  },

  swap2: {
    placeThree: (isBlack, place) => `请摆一颗${isBlack ? "黑" : "白"}子（${place}/3）。`,
    placeTwo: (isBlack, place) => `请加一颗${isBlack ? "黑" : "白"}子（${place}/2）。`,
    keepEven: "尽量均势：黑白由对手挑。",
    pick: "请选择黑白。下一手轮到白方。",
    steps: {
      "place-three": "Swap2：一方先摆三子，再由另一方选择黑白。",
      "first-choice": "Swap2：选择黑白，或再摆两子。",
      "place-two": "再摆两子，然后由摆开局的一方选择黑白。",
      "last-choice": "Swap2：选择黑白。",
    },
    choices: "你在Swap2中的选择",
    choice: { black: "执黑", white: "执白", two: "再摆两子" },
    chooseFirst: "请先选择黑白。",
    took: (side, name) => `${name ?? "你"}选择了${side}。`,
    hints: {
      stone: (cell) => `试试${cell}，以求均势。`,
      two: "看起来是均势，怎么选都行。",
      black: "看起来黑方较好。",
      white: "看起来白方较好。",
    },
  },

  coach: {
    progress: "分析",
    thinking: "思考中…",
    mistake: "失误的一手",
    hint: "提示的位置",
    best: "最佳着法",
    better: "更好的着法",
    step: (number, side) => `第${number}步，由${side}走`,
    reply: (side) => `${side}可以下在这里`,
    threat: {
      win: (side) => `${side}下在这里即胜`,
      "open-three": (side) => `${side}下在这里可形成两个威胁`,
      lose: (side) => `${side}下在这里即负`,
      region: (side) => `${side}下在这里可赢下这个小棋盘`,
      score: (side) => `${side}下在这里可得分`,
    },
  },

  values: {
    results: { win: "胜", loss: "负", draw: "和" },
    brief: { win: "胜", loss: "负", draw: "和" },
    // 步 counts one side's moves to a win, and 手 counts the moves of a game.
    distance: (moves) => `${moves}步`,
    resultIn: (result, moves) => `${moves}步${result}`,
    about: (estimate) => `约${estimate}`,
    show: "显示每步棋的优劣",
    legend: (side) => `${side}视角。实线为已证明，虚线为估计。`,
  },

  // The subject and the object carry their own verb, which differs for a cell, a number and a pass.
  moves: {
    cell: (name) => ({ subject: `走${name}`, object: `走${name}`, place: `在${name}`, short: name }),
    column: (name) => ({
      subject: `走第${name}列`,
      object: `走第${name}列`,
      place: `在第${name}列`,
      short: name,
    }),
    number: (name) => ({
      subject: `拿数字${name}`,
      object: `拿数字${name}`,
      place: `用数字${name}`,
      short: name,
    }),
    pass: { subject: "停一手", object: "停一手", place: "以停一手", short: "停一手" },
    either(names) {
      const [first, short] = [names[0], either(names.map((name) => name.short))];
      const list = (form: "subject" | "object" | "place"): string =>
        first?.[form].replace(first.short, short) ?? short;
      return { subject: list("subject"), object: list("object"), place: list("place"), short };
    },
    it: "这步棋",
    that: "这一挡",
  },

  hints: {
    block: (side, place) => `${side}可以${place}获胜，快挡住。`,
    isBest: (move) => `${move}最好。`,
    looksBest: (move) => `${move}看起来最好。`,
    wins: (move) => `${move}能直接获胜。`,
    draws: (move) => `${move}是最后一手，结果是和棋。`,
    loses: (move, side) => `${move}会连成一线而输棋，但${side}已经没有安全的着法了。`,
    leavesNoSafeMove: (move, opponent) => `${move}能获胜：${opponent}将没有安全的着法。`,
    forcesWin: (move, moves) => `${move}能确保${moves ? `${moves}步` : ""}获胜。`,
    onlyDraw: (move) => `${move}是唯一能守和的下法。`,
    safe: (move) => `${move}是安全的。只要双方都不出错，就是和棋。`,
    bestTry: (move, opponent, moves) =>
      `${move}最顽强，但${opponent}已有${moves ? `${moves}步` : ""}必胜的下法。`,
    ahead: (side, points) => `按最佳下法，${side}最终领先${points}分。`,
    behind: (side, points) => `按最佳下法，${side}最终落后${points}分。`,
    level: (side) => `按最佳下法，${side}最终与对手打平。`,
  },

  effects: {
    oneThreat: (move) => `${move}能制造一个威胁。`,
    twoThreats: (move) => `${move}能同时制造两个威胁。`,
    manyThreats: (move) => `${move}能同时制造多个威胁。`,
    shapes: {
      five: (move) => `${move}能连成五子。`,
      "open-four": (move) => `${move}能形成活四。`,
      "double-four": (move) => `${move}能形成双重威胁：双四。`,
      "unblockable-four": (move) => `${move}能冲四抓禁手，黑方无法去挡。`,
      "four-three": (move) => `${move}能形成双重威胁：四三。`,
      four: (move) => `${move}能形成冲四。`,
      "double-three": (move) => `${move}能形成双重威胁：双三。`,
      "open-three": (move) => `${move}能形成活三。`,
      "block-of-four": (move) => `${move}能挡住冲四。`,
      "block-of-open-three": (move) => `${move}能挡住活三。`,
      "block-of-double-four": (move) => `${move}能防住双重威胁。`,
    },
    scores: (move, points) => `${move}能得${points}分。`,
    denies: (move, opponent, denied) => `${move}能阻止${opponent}得${denied}分。`,
    scoresAndDenies: (move, points, opponent, denied) =>
      `${move}能得${points}分，还能阻止${opponent}得${denied}分。`,
    builds: (move, side) => `${move}能发展${side}的连线。`,
    hinders: (move, side) => `${move}能妨碍${side}连线。`,
    waits: (move) => `${move}意在等待。`,
    winsRegion: (move) => `${move}能赢下那个小棋盘。`,
    blocksRegion: (move, opponent) => `${move}能在那个小棋盘里挡住${opponent}。`,
    sendsSafely: (move, opponent) => `${move}能把${opponent}送到一个暂时赢不了的小棋盘。`,
  },
};

export const analysis: Catalogue["analysis"] = {
  analyse: {
    badLink: (cause) => `无法打开该链接：${cause}。`,
    damaged: "这份分析已损坏，未作改动。",
    tools: "分析",
    review: "复盘",
    threats: "威胁",
    setUp: "摆棋",
    playFromHere: "从这里下",
    open: "打开",
    save: "保存",
    details: "分析与棋谱",
    start: "对局开始",
    move: (number, played) => `第${number}手：${played}`,
    edits: {
      promote: "已设为主线",
      delete: "已删除这一手及其后的所有着法",
      comment: "评注已保存",
      undo: "已撤销上一次更改",
      redo: "已重做上一次更改",
    },
  },

  lines: {
    engine: "引擎",
    label: "最佳变化",
    noLine: "暂无变化",
    thinking: (depth, minutes) =>
      ["思考中", depth && `深度${depth}`, `最多${minutes}分钟`].filter(Boolean).join(" · "),
    solved: "已算清，这些都是精确值。",
    settled: "已完成，再算也不会改变结果。",
    stopped: (minutes) => `已算满${minutes}分钟。`,
    thinkMore: "继续思考",
    line: (move, value, then) => [move, value, then && `后续为${then}`].filter(Boolean).join("，"),
    proof: (side) => `已证明的结果（${side}视角）`,
    estimate: (side) => `对${side}形势的估计`,
    bar: (side, value) => `${side}的形势：${value}`,
    tapAgain: "再点一次该变化，走出它的第一手。",
    noThreats: "盘面上没有威胁。",
  },

  review: {
    progress: "复盘",
    reviewing: "正在查找失误…",
    noneFound: "本局没有发现明显的失误。",
    explore: "可以逐手回看，也可以落子试下。",
    replaceLast: "落子试下，看看最后一手换个走法会怎样。",
    mistakes: (count, isDone) => (count > 0 ? `${number(count)}处失误` : isDone ? "未见失误" : "…"),
    player: (name, count, isDone) =>
      `${name}：${isDone ? "" : "目前"}${count > 0 ? `有${number(count)}处失误` : "未发现失误"}`,
    graph: (up, down) =>
      `形势走向图。向上对${up}有利，向下对${down}有利，越接近胜利，离中线越远。实线为已证明，虚线为估计。`,
    position: (index, count, move) => `失误${index + 1}/${count} · 第${move}手`,
    verdicts: {
      inaccuracy: (side) => `${side}的疑问手`,
      mistake: (side) => `${side}的失误`,
      blunder: (side) => `${side}的严重失误`,
    },
    severity: { inaccuracy: "疑问手", mistake: "失误", blunder: "严重失误" },
    whatHappened: "错在哪里",
    cutShort: "离终局还远，只演示开头几手。",
    findBetter: "找更好的着法",
    yourTry: (side, move) => `${side}在这里的着法是${move}。请在棋盘上替${side}走出更好的一手。`,
    checking: "验算中…",
    good: "这手更好",
    wrong: "不是这手",
    better: "更好的着法",
    showMe: "看答案",
    tryAgain: "再试一次",
    playItOut: "演示后续",
    nextMistake: "下一处失误",
    firstMistake: "第一处失误",
    back: "回到实战",
  },

  tree: {
    empty: "双方的棋都可以走。退回去改走另一手，会保留为变化。",
    variation: "变化",
    promote: "设为主线",
    comment: "评注",
    delete: "删除",
    deleteHint: "删除这一手及其后的所有着法",
    undo: "撤销",
    undoHint: "撤销上一次更改",
    commentOn: (number) => (number > 0 ? `第${number}手的评注` : "全局评注"),
    done: "完成",
  },

  setup: {
    title: "摆放局面",
    brush: "摆放",
    erase: "擦除",
    turn: "轮到",
    clear: "清空",
    cancel: "取消",
    done: "完成",
    help: "选一个位置摆上棋子，再选一次即可移除。",
    uneven: "轮流落子下不出这个局面，但仍然可以使用。",
    floating: (column) => `第${column}列有棋子悬空。`,
    gameOver: (side, line) => `${side}已有${line}，对局会直接结束。`,
    fifteen: "三个和为15的数字",
    full: "棋盘已满，谁都无法落子。",
  },

  threats: {
    win: (side, place) => `${side}可以${place}获胜。`,
    winHigher: (side, place) => `${side}可以${place}的更高处获胜，但现在还下不到。`,
    winOnceSent: (side, place) => `${side}一旦被送到那个小棋盘，就可以${place}获胜。`,
    region: (side, place) => `${side}可以${place}赢下一个小棋盘。`,
    regionOnceSent: (side, place) => `${side}一旦被送过去，就可以${place}赢下一个小棋盘。`,
    openThree: (side, place) => `${side}有活三，可以${place}形成活四。`,
    fork: (side, place) => `${side}可以${place}同时制造两个威胁。`,
    lose: (side, object) => `${side}如果${object}就会输。`,
    loseHigher: (side, place) => `${side}如果${place}的更高处落子就会输。`,
    score: (side, points, place) => `${side}可以${place}得${points}分。`,
    scoreHigher: (side, points, place) => `${side}可以${place}的更高处得${points}分，但现在还下不到。`,
  },

  mistakes: {
    madeLine: (move, line) => `${move}形成了${line}，因此判负。`,
    tooManyThreats: (move, opponent) => `${move}没有挡住${opponent}，其威胁已多得让其他人挡不过来。`,
    unblockedWin: (move, opponent, place) => `${move}没能阻止${opponent}${place}获胜。`,
    openedAbove: (move, opponent) => `${move}让${opponent}可以紧接着下在上面获胜。`,
    openedWin: (move, opponent, place) => `${move}让${opponent}可以${place}获胜。`,
    unblockedThree: (move, opponent) => `${move}没有挡住${opponent}的活三。`,
    forkOfNumbers: (move, opponent) => `${move}让${opponent}可以同时得到两种凑成15的办法。`,
    fork: (move, opponent) => `${move}让${opponent}可以同时制造两个威胁。`,
    stackedThreats: (move, opponent) => `${move}让${opponent}可以制造上下相叠的两个威胁。`,
    noSafeMove: (move, opponent, side) => `${move}让${opponent}可以逼得${side}没有安全的着法。`,
    unblockableFour: (move, opponent, side) => `${move}让${opponent}可以冲四抓禁手，${side}无法去挡。`,
    doubleFour: (move, opponent) => `${move}让${opponent}可以形成双四。`,
    fourThree: (move, opponent) => `${move}让${opponent}可以形成四三。`,
    doubleThree: (move, opponent) => `${move}让${opponent}可以形成双三。`,
    forcedWin: (move, opponent, moves) => `${move}让${opponent}有了${moves}步必胜的下法。`,
    distantWin: (move, opponent) => `${move}给了${opponent}取胜的机会，但需要步步精确。`,
    nowForcedWin: (opponent, moves) => `现在${opponent}有${moves}步必胜的下法。`,
    nowDistantWin: (opponent) => `现在${opponent}可以取胜，但需要步步精确。`,
    starts: (opponent, object) => `${opponent}的第一步是${object}。`,

    also: "这步棋还",
    missedAtOnce: (move) => `${move}错过了直接获胜的机会。`,
    missedWin: (move, moves) => `${move}错过了${moves}步获胜的机会。`,
    missedDistantWin: (move) => `${move}错过了一个需要步步精确的胜机。`,
    seemsToMissWin: (move, moves) => `${move}似乎错过了${moves}步获胜的机会。`,
    seemsToMissDistantWin: (move) => `${move}似乎错过了一个需要步步精确的胜机。`,
    slower: "仍然能赢，只是要多花几步。",
    doubtful: (move, opponent) => `${move}后，${opponent}的形势似乎明显好转。`,

    missedPoints: (move, points) => `${move}错过了得${points}分的机会。`,
    allowedPoints: (move, opponent, points) => `${move}让${opponent}可以得${points}分。`,
    costs: (points, isLess, object) =>
      `按最佳下法，${object ?? "这步棋"}最终${isLess ? "只" : ""}会亏${points}分。`,
    seemsToCost: (points, isLess, object) =>
      `${object ?? "这步棋"}最终似乎${isLess ? "只" : ""}会亏${points}分左右。`,

    slips: {
      "sent-to-win": (opponent) => `这步棋把${opponent}送到了一个${opponent}能赢下的小棋盘。`,
      "free-move": (opponent) => `这步棋把${opponent}送到了已关闭的小棋盘，${opponent}因此可以自由落子。`,
      "missed-region": (_opponent, side) => `这步棋放过了一个${side}本可赢下的小棋盘。`,
    },
  },

  observations: {
    lostFromStart: (opponent, side) => `按最佳下法，无论${side}在这里怎么走，${opponent}都能获胜。`,
    noSafeMove: (side) => `${side}已经没有安全的着法了。`,
    tooManyThreats: (opponent) => `为时已晚：一步棋挡不住${opponent}的所有威胁。`,
    forbiddenBlock: (side) => `为时已晚：唯一的防点是${side}的禁手点。`,
    noDefenceFound: (opponent) => `${opponent}现在已有必胜的下法，没有找到防守的办法。`,
    distantLoss: (opponent) => `按最佳下法，${opponent}从这里起就能获胜。`,
    distantWin: (side) => `按最佳下法，${side}在这里本可获胜。`,
    distantPoint: (object) => `按最佳下法，${object}会亏1分。`,
    tooHard: "这太难看出来了，不算失误。",
  },

  alternatives: {
    only: (object) => `只有${object}`,
    // These three end in 都, so what is said of them starts with a word that can follow it, such as 能 or 是.
    anyOther: "其他任何一步都",
    anyCorner: "任意一个角都",
    anyEdge: "任意一个边格都",
    yes: (object) => `没错，${object}`,

    shapes: {
      five: (move) => `${move}能连成五子。`,
      "open-four": (move) => `${move}能形成两端都空着的活四。`,
      "double-four": (move) => `${move}能同时形成两个四。`,
      "unblockable-four": (move) => `${move}能冲四抓禁手，黑方无法去挡。`,
      "four-three": (move) => `${move}能同时形成冲四和活三。`,
      four: (move) => `${move}能形成冲四。`,
      "double-three": (move) => `${move}能同时形成两个活三。`,
      "open-three": (move) => `${move}能形成活三。`,
      "block-of-four": (move) => `${move}能挡住冲四。`,
      "block-of-open-three": (move) => `${move}能挡住活三。`,
      "block-of-double-four": (move) => `${move}能防住双四。`,
    },
    blocks: (move) => `${move}能挡住这个威胁。`,
    blocksAndForks: (move) => `${move}能挡住对方，还能同时制造两个威胁。`,
    blocksOne: (move) => `${move}能挡住其中一个威胁。`,
    threatens: (move, opponent) => `${move}能制造威胁，${opponent}必须去挡。`,
    winsAtOnce: (move) => `${move}能直接获胜。`,
    winsIn: (move, moves) => `${move}能在${moves}步内获胜。`,
    wins: (move) => `${move}能获胜，但需要步步精确。`,
    safe: (move) => `${move}是安全的。`,
    holdsOut: (move) => `${move}能坚持得更久。`,
    winsBy: (move, points) => `${move}能赢${points}分，但需要步步精确。`,
    closer: (move) => `${move}能让分差小一些。`,
    draws: (move) => `${move}能下成和棋，但需要步步精确。`,
    looksBetter: (move) => `${move}看起来更好。`,
    avoids: (move) => `${move}能避免这种情况。`,
    stopsForNow: (move) => `${move}能暂时防住。`,
    stopsAndWins: (move) => `${move}能防住，按最佳下法甚至还能获胜。`,
    stillLost: (opponent) => `按最佳下法，${opponent}仍能获胜。`,

    same: (move) => `${move}就是实战的下法，换一手试试。`,
    notBetter: (move) => `${move}看起来好不了多少。`,
    goodEnough: (move) => `${move}已经够好了，虽然还不是最佳。`,
  },

  myGames: {
    loading: "正在读取对局…",
    count: (total) => `共${number(total)}局`,
    countOf: (passing, total) => `${number(passing)}局，共${number(total)}局`,
    none: "你下的每一局都会列在这里，保存在本设备上。",
    play: "去下棋",
    game: "棋类",
    everyGame: "全部棋类",
    player: "玩家",
    everyone: "所有人",
    level: (level) => `电脑：${level}`,
    record: "战绩",
    standing: (won, drawn, lost) => `${number(won)}胜${number(drawn)}和${number(lost)}负`,
    moreOpponents: "显示更多对手",
    inProgress: "进行中",
    finished: "已结束",
    drawn: "和棋",
    noWinner: "无人获胜",
    live: "联机，进行中",
    won: (name) => `${name}获胜`,
    // Without the spaces, it would read as part of a Chinese name.
    versus: " 对 ",
    practice: "练习局",
    moves: (count) => `${number(count)}手`,
    today: (time) => `今天${time}`,
    more: "显示更多对局",
    deleteGame: (moment) => `删除${moment}的对局`,
    deleted: "对局已删除。",
    removedTitle: "最近移除",
    removedCount: (count) => `最近移除（${count}）`,
    removedHelp: (count) => `重开、删除或在观战时离开的对局，最近的${count}局会暂存在这里。`,
    restore: "恢复",
    restoreGame: (moment) => `恢复${moment}的对局`,
    deleteUnreadable: (count) => `删除无法读取的存档（${number(count)}）`,
  },

  analyses: {
    title: "分析",
    analysis: "分析",
    annotated: "有评注",
    more: "显示更多分析",
    delete: (moment) => `删除${moment}的分析`,
    deleted: "分析已删除。",
    removedTitle: "最近移除的分析",
    removedCount: (count) => `最近移除的分析（${count}）`,
    restore: (moment) => `恢复${moment}的分析`,
  },

  files: {
    paste: "粘贴",
    export: "导出",
    exporting: "导出中…",
    exported(games, files, hasProgress) {
      const what = `${number(games)}局棋${hasProgress ? "和你的习题进度" : ""}`;
      return files === 1 ? `已导出${what}。` : `已导出${what}，共${files}个文件。`;
    },
    import: "导入",
    importing: "导入中…",
  },

  opening: {
    title: "打开对局",
    label: "粘贴棋谱或链接",
    formats: "支持着法、链接、SGF、.psq、PlayOK和RIF。也可以把文件拖到页面上。",
    choose: "选择文件",
    open: "打开",
    openAs: (game) => `按${game}打开`,
    reading: "读取中…",
    unreadable: (cause) => `无法读取：${cause}。`,
  },

  importing: {
    imported: (count) => `已导入${number(count)}局棋。`,
    progress: {
      added: "已导入你的习题和课程进度。",
      known: "这份习题进度此前已保存过。",
      unsaved: "存储已禁用或已满，习题进度只能保留到本页面关闭为止。",
    },
    known: (count) => `有${number(count)}局棋此前已保存过。`,
    title: (line) => `第${line}行被当作了标题。`,
    unsaved: (count) => `存储已禁用或已满，有${number(count)}局棋未能导入。`,
    fault: (cause) => `${cause}。`,
    moreFaults: (count) => `另有${number(count)}处问题。`,
  },

  saving: {
    title: "保存为文件",
    formats: { sgf: "SGF", psq: "Piskvork（.psq）" },
    holds: { sgf: "全部着法、变化和评注。", psq: "五子棋对局的主线。" },
    kept: "分析一经改动，也会保存到“我的对局”中。",
    saved: (name) => `已保存为${name}。`,
  },

  fileCauses: {
    tooLong: (millions) => `内容超出了${millions * 100}万个字符的上限，请拆分，或使用命令行的inarow convert`,
    tooLarge: (megabytes) => `文件超出了${megabytes} MB的上限`,
    tooManyLines: (lines) => `文件超出了${number(lines)}行的上限`,
    unreadable: "文件读取失败",
    unknownEncoding: (label) => `无法识别文件声明的编码“${label}”`,
    damagedAnalysis: (record) => `${record}上方的注释已损坏，删去注释即可只导入着法`,
    inFile: (file, cause) => `在${file}中，${cause}`,
    lines: {
      newer: "内容来自更新版本的游戏",
      "damaged-progress": "这条习题进度已损坏",
      damaged: "上方的注释已损坏，删去注释即可只导入着法",
    },
  },

  recordCauses: {
    "in-game": (game, cause) => `第${game}局：${cause}`,
    "on-line": (line, cause) => `第${line}行：${cause}`,
    "in-game-on-line": (game, line, cause) => `第${game}局，第${line}行：${cause}`,
    "over-limit": (limit, unit) => `超出了${number(limit)}${unit}的上限`,
    "too-large-to-write": (limit, unit) => `对局超出了${number(limit)}${unit}的上限，保存后将无法读回`,
    "unit-bytes": "字节",
    "unit-moves": "手",
    "unit-nesting": "层嵌套变化",
    "out-of-turn": (number, text, mark) => `第${number}手（${text}）：此时应轮到${mark}`,
    "game-not-named": (text) => `“${text}”没有写明棋类，请在着法前写上规则，如gomoku/h8i9`,
    "empty-text": "文本是空的",
    "not-text": "内容不是文本",
    "only-an-address": (text) => `“${text}”里没有对局。本页不会抓取网址的内容，请粘贴对局的着法或文件`,
    "no-game-found": (text) =>
      `在“${text}”中没有找到对局，请提供着法、链接、SGF、.psq、PlayOK棋谱或RIF数据库`,
    "among-words": (text) => `“${text}”中的着法夹杂着其他文字，请把着法单独写成一行`,

    "flaw-at": (flaw, text) => `${flaw}（位于“${text}”）`,
    "flawed-move": (number, text, flaw) => `第${number}手（${text}）：${flaw}`,
    "size-not-number": "棋盘大小不是数字",
    "rules-for-other-size": "RU中的规则与棋盘大小不符",
    "closed-early": "有一个“)”提前结束了对局",
    "unclosed-bracket": "对局中有一个“(”没有闭合",
    "no-value": "有属性缺少值",
    "not-sgf": "这不是SGF",
    "unclosed-value": "有属性值没有闭合",
    "not-player": "这不是对局中的一方",
    "late-setup": "第一手之后出现了摆子",
    "piece-off-points": "有棋子不在棋盘的点上",
    "after-pass": "前一手是停一手，而这种棋不能停一手",
    "not-point": "这不是hh这样的坐标",
    "no-board": "文件头没有给出棋盘大小，如20x20",
    "not-psq-move": "这不是着法，请写列、行和用时，如8,8,0",
    "small-board": "棋盘太小，连不成五子，也没有给出其他规则",
    "other-game-type": "GameType不是五子棋",
    "unclosed-tag": "有标签没有闭合",
    "other-result": "着法得出的结果与标签所写的不符",
    "bad-game-tag": "对局的标签不是有效的XML",
    "unclosed-game": "对局的标签没有闭合",
    "bad-xml": "XML无效",
    "no-move-tag": "对局中没有<move>",
    "unclosed-comment": "有评注没有闭合",
    "unclosed-variation": "有变化没有闭合",
    "stray-variation": "有变化没有可替换的着法",
    "moves-after-result": "结果之后还有着法",

    "not-in-psq": (what) => `.psq文件无法记录${what}，请把对局保存为SGF`,
    "psq-other-games": "双人五子棋以外的棋类",
    "psq-pass": "“停一手”",
    "psq-setup": "初始局面",
    "psq-variations": "变化",
    "psq-comments": "评注",
    "psq-name": "形似着法或数字、含有换行或首尾带空格的名字",

    "assumed-rules": (rules) => `棋谱没有给出完整的规则，已按${rules}读取。`,
    "caro-as-nearest": (rules) => `这是一局Caro（越南五子棋），已按本游戏中最接近的${rules}读取。`,
    "renju-as-nearest": (rules) => `这是一局连珠，已按本游戏中最接近的${rules}读取。`,
    "broken-renju": (rules) => `这局连珠在违反规则后仍继续进行，已按${rules}读取。`,
    "assumed-turn": (mark) => `初始局面没有写明谁先走，已定为${mark}先走。`,
    "game-per-line": "每一行都按单独的一局读取。",
    "skipped-text": (text) => `已略去文本“${text}”。`,
    "skipped-properties": (names) => `已略去以下属性：${names}。`,
    "cut-variations": (count, first) =>
      `有变化因停一手、摆子或未按次序行棋而被截断，共${count}处，第一处位于“${first}”。`,
    "skipped-pass": "已略去一路变化末尾的“停一手”。",
    "skipped-opening-choices": "黑白的选择和第五手的打点不算着法，已略去。",
    "result-differs": "棋谱所记的结果，与按此规则走完着法得出的结果不符。",
    "brace-in-comment": "有一条多行评注中含有“{”，它前面可能少了一个“}”。",
    undecoded: "名字或评注中的部分字符不符合文件的编码。",
    "lost-by-foul": (cell, foul) => `黑方因禁手判负：${cell}是${foul}。这一手已略去。`,
    overline: "长连禁手",
    "double-four": "四四禁手",
    "double-three": "三三禁手",
  },
};

export const live: Catalogue["live"] = {
  liveStatus: {
    opening: "正在打开对局",
    waiting: (missing, seats) => (seats === 2 ? "等待好友加入" : `还差${missing}人`),
    offline: "已离线",
    unsent: "尚未发出",
    failures: {
      expired: "对局已过期",
      unreadable: "无法打开对局",
      "no-server": "这里无法联机",
    },
    watching: "观战中",
    yourMove: "轮到你了",
  },

  liveCards: {
    name: "你的名字",
    empty: "空位",
    you: "你",
    connected: "在线",
    away: "离开",
    timeLeft: "剩余时间",
  },

  liveButtons: {
    takeBack: "悔棋",
    draw: "求和",
    link: "链接",
    resign: "认输",
    confirmResign: "确定认输",
    playOn: "继续下",
    accept: "同意",
    decline: "拒绝",
    withdraw: "撤回",
    rematch: "再战",
    acceptRematch: "同意再战",
    claimWin: "申请判胜",
    endGame: "结束对局",
    newGame: "开始新对局",
  },

  liveNotes: {
    trouble: {
      offline: "你已离线，正在重试…",
      unavailable: "服务器无法保存，正在重试…",
      busy: "服务器繁忙，正在重试…",
    },
    failures: {
      expired: "也可能是链接不完整。",
      unreadable: "服务器无法读取这局棋。",
      "no-server": "这份游戏没有配备服务器。",
    },
    invite: "好友打开链接后即开始。",
    notices: {
      "not-begun": "人到齐后即开始。",
      watching: "座位已满，你正在观战。",
      "move-refused": "这步棋到得太晚，未能生效。",
      "too-late": "对局已有新进展。",
      "taken-back": "已悔棋。",
    },
    declined: {
      draw: "求和被拒绝了。",
      "take-back": "悔棋被拒绝了。",
      rematch: "再战被拒绝了。",
    },
    withdrawn: {
      draw: "求和已取消。",
      "take-back": "悔棋请求已取消。",
      rematch: "再战请求已取消。",
    },
    offered: {
      draw: (name) => `${name}提议和棋。`,
      "take-back": (name) => `${name}请求悔棋。`,
      rematch: (name) => `${name}想再战一局。`,
    },
    ownOffer: {
      draw: "你已提议和棋。",
      "take-back": "你已请求悔棋。",
      rematch: "你已请求再战。",
    },
    accepted: "你已同意，等待其他人。",
    resign: (players) => (players === 2 ? "确定认输，输掉这一局？" : "认输吗？对局将结束，无人获胜。"),
    away: (name, seconds) => `${name}须在${seconds}秒内返回。`,
    gone: (name) => `${name}似乎已经离开。`,
    steppedBack: "点一下棋盘，回到对局。",
  },

  reminders: {
    yourMove: "联机对局轮到你了。",
    rematch: "好友想再战一局。",
    leaving: "离开当前的联机对局后，对方可以申请判胜。",
    inviteAnyway: "仍要邀请",
  },

  invite: {
    title: "邀请好友",
    offer: (game, missing) =>
      missing === 1
        ? `${game}。把链接发给好友，或让好友扫码。`
        : `${game}。把链接发给${missing}位好友，或让他们扫码。`,
    watchTitle: "本局的链接",
    watchOffer: "座位已满，打开链接的人将进入观战。",
    code: "链接的二维码",
    onlyHere:
      "这个链接只能在本机打开。要通过网络对弈，请用本机在该网络中的地址打开游戏。以下命令会显示该地址：",
    clock: "用时",
    noClock: "不限时",
    control: (minutes, seconds) => `每方${minutes}分钟，每手加${seconds}秒`,
    failed: {
      offline: "连不上服务器，暂时无法联机。",
      unavailable: "服务器暂时无法开局，请稍后再试。",
      busy: "当前网络发起的对局过多，请一分钟后再试。",
    },
    byLink: "互发链接下棋",
  },

  correspondence: {
    offer: "好友打开这个链接，走一步，再把新链接发回给你。",
  },
};

export const training: Catalogue["training"] = {
  puzzles: {
    sections: "习题类别",
    kinds: { today: "今日", practice: "练习", mistakes: "错题", lessons: "课程" },
    mistakesDue: (count) => `错题：${count}道待做`,
    details: "题目",
    overlines: {
      today: (game) => `每日一题 · ${game}`,
      practice: (game) => `习题 · ${game}`,
      mistakes: (game) => `你的错题 · ${game}`,
    },
    winsIn: (side, moves) => `${side}先，${moves}步胜`,
    defends: (side) => `${side}必须防守`,
    progress: (done, total) => `共${total}步，已完成${done}步`,
    rating: (rating, change) => `等级分${rating}${change ? `（${change}）` : ""}`,
    tileRating: (game, rating) => `${game}，你的等级分为${rating}`,
    provisional: "暂定",
    unrated: "本次不计分",
    difficulty: (difficulty) => `难度${difficulty}`,
    streak: (days) => `连续${days}天`,
    left: (count) => `${count}道待做`,
    hint: "提示",
    hintStep: (step, steps) => `提示${step}/${steps}`,
    solution: "答案",
    showSolution: "查看答案",
    tryAgain: "再试一次",
    again: "重来",
    analyse: "分析",
    skip: "跳过",
    next: "继续",
    nextPuzzle: "下一题",
    badLink: (cause) => `无法读取该习题链接：${cause}。`,
  },

  solving: {
    yourMove: "轮到你了",
    findWin: (moves) => (moves === 1 ? "找出制胜的一手。" : `无论对方怎么应，都要在${moves}步内获胜。`),
    findDefence(side, moves, isOnly) {
      const loss = `${side}${moves === 1 ? "直接" : `在${moves}步内`}获胜`;
      return isOnly
        ? `只有一手能防住，其余都会让${loss}。找出这一手。`
        : `走错就会让${loss}。找出能防住的一手。`;
    },
    solvedToday: "今日已完成",
    tomorrow: "明天会有新题。",
    played: (move) => `你在实战中的选择是${move.object}。`,
    right: "好棋",
    reply: (side, reply) => `${side}${reply.place}应对。`,
    toGo: (moves) => (moves === 1 ? "现在一步制胜。" : `还剩${moves}步。`),
    judging: "正在验算",
    slower: "能赢，但较慢",
    slowerWhy: (moves) => `这样也能赢，但有${moves}步获胜的下法。再想想，这次不算错。`,
    looksSlower: "不是最快的",
    looksSlowerWhy: (moves) => `这手看起来也不错，但不能在${moves}步内获胜。再想想，这次不算错。`,
    unsettled: "难以判定",
    unsettledWhy: "电脑没能证明这手棋是对是错。这次不算错。",
    wrong: { loses: "这样会输", draws: "这样只能和棋", fails: "不是这手" },
    loses: (side, reply, moves) => {
      if (moves === 1) return `${side}会${reply.place}获胜。`;
      return `${side}${reply.place}应对，${moves ? `${moves}步即可获胜` : "即可必胜"}。`;
    },
    draws: (side, reply) => (reply ? `${side}${reply.place}应对，即可守和。` : "对局结束，无人获胜。"),
    fails: (side, reply, moves) =>
      moves === 1
        ? `这手不能直接获胜，${side}会${reply.place}应对。`
        : `${side}${reply.place}应对，${moves}步获胜的机会就没了。`,
    solved: "答对了！",
    shown: "正解",
    defended: (side, moves, isOnly) =>
      `${isOnly ? "换成其他任何一手" : "一旦走错"}，${side}${isOnly ? "都" : "就"}能${moves === 1 ? "直接" : `在${moves}步内`}获胜。`,
    comesBack: "这道题明天会再出现。",
  },

  puzzleHints: {
    threat: (theme) => `当心对方的手段：${theme}。`,
    columns: (first, last) => `看看第${first}列到第${last}列。`,
    area: (first, last) => `看看从${first}到${last}的阴影区域。`,
    numbers: "看看带阴影的数字。",
    inArea: "在提示范围内",
    move: (move) => `请${move.object}。`,
  },

  themes: {
    "win-in-one": {
      name: "一步制胜",
      hint: "你有一条线只差一子。",
      told: "一步制胜：每次都要先找这样的机会。",
    },
    fork: {
      name: "双杀",
      hint: "设法同时制造两个威胁。",
      told: "双杀：两个威胁，只能挡住一个。",
    },
    "stacked-threats": {
      name: "叠加威胁",
      hint: "设法在同一列制造上下相叠的两个威胁。",
      told: "叠加威胁：挡住下面的，就垫起了上面的。",
    },
    zugzwang: {
      // The chess term. 楚茨文克, the other one, says nothing to a beginner.
      name: "迫移",
      hint: "让对手走完所有安全的着法。",
      told: "迫移：对方不得不走，而怎么走都输。",
    },
    "open-three": {
      name: "活三",
      hint: "你有一个活三。",
      told: "活三变成了活四，再也挡不住。",
    },
    "double-four": {
      name: "双四",
      hint: "一子可以形成两个四。",
      told: "双四：只能挡住其中一个。",
    },
    "four-three": {
      name: "四三",
      hint: "一子可以同时形成冲四和活三。",
      told: "四三：冲四必须挡，活三就顾不上了。",
    },
    "double-three": {
      name: "双三",
      hint: "一子可以形成两个活三。",
      told: "双三：只能挡住其中一个。",
    },
    "continuous-fours": {
      name: "连续冲四",
      hint: "一手接一手地冲四。",
      told: "连续冲四：对方每一手都别无选择。",
    },
    "continuous-threats": {
      name: "连续进攻",
      hint: "从冲四或活三入手，步步紧逼。",
      told: "先制造一个威胁，后续的威胁就多得防不住了。",
    },
    "quiet-move": {
      name: "做棋",
      hint: "先做一手棋，既不冲四，也不活三。",
      told: "做棋：它埋下的威胁多得防不住。",
    },
    "forced-foul": {
      name: "抓禁手",
      hint: "设法走出黑方不能挡的冲四。",
      told: "抓禁手：黑方唯一的防点是禁手点。",
    },
    "free-move": {
      name: "自由落子",
      hint: "让对手只剩下对你有利的着法，比如让你自由落子。",
      told: "自由落子让你拿下了决胜的小棋盘。",
    },
    sacrifice: {
      name: "弃盘",
      hint: "你可以舍弃一个小棋盘。",
      told: "弃盘：用一个小棋盘换来整局胜利。",
    },
    sending: {
      name: "调动对手",
      hint: "把对手送到怎么走都对你有利的地方。",
      told: "调动对手：对方只能把你送到决胜的小棋盘。",
    },
  },

  puzzleNotices: {
    loading: "正在获取习题",
    kinds: {
      unloaded: { heading: "习题未能加载", text: "请检查网络，然后重试。" },
      "no-puzzle": {
        heading: "这里没有习题",
        text: "在这个局面中，无法证明存在几步之内的胜法或防法。",
      },
      "no-collection": {
        heading: "这种棋没有习题",
        text: "井字棋、四子棋、五子棋、连珠和终极井字棋有习题。",
      },
      "no-mistakes": {
        heading: "没有待做的错题",
        text: "去下盘棋，结束后点“复盘”。你最明显的失误会变成习题，出现在这里。",
      },
    },
    waiting: (count) => `今天的做完了。明天会有${count}道错题再次出现。`,
    play: "去下棋",
    retry: "重试",
  },

  lesson: {
    title: "课程",
    intro: "每课只需几分钟，在棋盘上边下边学。",
    count: (finished, total) => `共${total}课，已学完${finished}课`,
    finished: "已学完",
    computer: "电脑",
    overline: (game, lesson) => `${game} · ${lesson}`,
    ringed: "已圈出",
    wrongPick: "不是这手",
    done: "漂亮！",
    lessonDone: "本课完成！",
    shown: "答案",
    look: "看一看",
    back: "后退",
    continue: "继续",
    nextLesson: "下一课",
    practise: "做道习题",
  },

  lessons: {
    blocks: {
      title: "取胜与阻挡",
      summary: "每次落子前要看的两件事。",
      win: {
        title: "三子连线",
        intro: "你执X。横、竖、斜任一方向三子连线即胜。把你的线连起来吧。",
        done: "一条线上已有两子，第三格还空着，这叫“威胁”。O没有挡住你的威胁，所以你赢了。",
        hint: "看看最上面一行。",
      },
      block: {
        title: "挡住威胁",
        intro: "现在你执O。X有一个威胁，马上就要赢了。挡住它。",
        done: "这就是阻挡。换成其他任何一手，X都会直接获胜。",
        hint: "有两个X在同一条斜线上。占住剩下的那一格。",
      },
      winFirst: {
        title: "该赢还是该挡？",
        intro: "你执X，双方都有威胁。哪一手最好？",
        done: "赢了，对局就结束了，所以不必去挡。先看能不能赢，再看要不要挡。",
        hint: "你现在能连成三子吗？",
      },
      blockAndWin: {
        title: "一挡制胜",
        intro: "你执X。先挡住O的威胁，再看看局面。你可以两步获胜。",
        done: "这一挡让你自己有了两个威胁，而O只能挡住一个。这叫“双杀”。",
        hint: "O在一条斜线上已有两子。先下剩下的那一格。",
      },
    },
    forks: {
      title: "双杀",
      summary: "一手棋制造两个威胁。",
      see: {
        title: "同时两个威胁",
        intro: "X的上一手同时制造了两个威胁，这就是双杀。O只能挡住一个，X就用另一个获胜。",
      },
      make: {
        title: "制造双杀",
        intro: "你执X。找出能制造两个威胁的一手，然后取胜。",
        done: "你占的角同时在两条线上，每条线都有一个X而没有O。要找的就是这样两条线的交点。",
        hint: "试试空着的角。",
      },
      stop: {
        title: "防住双杀",
        intro: "你执O。X还没有威胁，但已经准备好双杀了。找出安全的一手。",
        done: "只有两个空角是安全的。它们都能制造威胁，而X去挡时不会形成双杀。",
        hint: "无论走哪个边格，X都能双杀。",
      },
      prepare: {
        title: "筹划双杀",
        intro: "你执X，现在还没有双杀。先制造一个O必须挡的威胁，再双杀。三步获胜。",
        done: "有了威胁，对方下在哪里就由你决定。你正是借此做好了双杀的准备。",
        hint: "再占一个角。",
      },
    },
    neverLose: {
      title: "立于不败",
      summary: "每种开局的安全应法，以及一个有名的陷阱。",
      corner: {
        title: "应对占角",
        intro: "只要双方都不出错，结果就是和棋。你执O，X占了一个角。只有一手是安全的。",
        done: "对方占角，你就占中心。换成其他任何一手，X都有必胜的下法。",
        hint: "经过哪一格的线最多？",
      },
      centre: {
        title: "应对占中心",
        intro: "你执O，X占了中心。该占角还是占边？",
        done: "对方占中心，你就任占一个角。如果占边，X就有必胜的下法。",
        hint: "角在三条线上，边格只在两条线上。",
      },
      edge: {
        title: "应对占边",
        intro: "你执O，X占了一个边格。有四手是安全的，找出其中一手。",
        done: "中心既安全又好记。紧挨着X的两个角，以及对面的边格，也是安全的。",
        hint: "下在与X同一行或同一列的位置。",
      },
      trap: {
        title: "对角陷阱",
        intro: "你执O。你占了中心，现在X占了两个相对的角。小心！",
        done: "占边能制造威胁，而且X去挡时不会形成双杀。如果占角，X一挡就是双杀。",
        hint: "制造威胁，但要想想X会被迫挡在哪里。",
      },
    },
    fifteen: {
      title: "凑十五的秘密",
      summary: "一个你其实早就会玩的数字游戏。",
      win: {
        title: "凑成15",
        intro: "双方轮流拿一个数字，手里任意三个数之和为15即胜。你执X，已有2和6。",
        done: "2 + 6 + 7 = 15。必须恰好是三个数。",
        hint: "2加6等于8。还差多少？",
      },
      block: {
        title: "抢先拿走",
        intro: "现在你执O。X已有5和8。把X需要的数字拿走。",
        done: "5 + 8 + 2 = 15，所以X需要的是2。这就是阻挡。",
        hint: "5加8等于13。",
      },
      fork: {
        title: "两种办法凑成15",
        intro: "你执X，已有2和4。拿一个数字，让自己有两种办法凑成15，然后取胜。",
        done: "有了8，再拿3或5都能赢。这样得做不少加法，其实有更简单的办法。",
        hint: "试试剩下的数字里最大的那个。",
      },
      square: {
        title: "幻方",
        intro: "还是同一个局面，只是排成了方阵。每行、每列和每条对角线的和都是15。再赢一次吧。",
        done: "原来是双杀！除此之外，再没有三个数的和是15，所以凑十五其实就是井字棋。",
        hint: "试试空着的角。",
      },
      trap: {
        title: "活用秘密",
        intro: "想象那个幻方：5在中心，偶数在四角。你执O，已有5。X有4和6。找出安全的一手。",
        done: "X占了两个相对的角，所以你得占边。边上的数字是1、3、7和9。",
        hint: "这就是井字棋里的对角陷阱。占角会输。",
      },
    },
    centre: {
      title: "中路",
      summary: "为什么中间一列最重要。",
      first: {
        title: "第一颗棋子",
        intro: "你执红。四子连线即胜。哪个位置可能组成的四子连线最多？把棋子投到那里。",
        done: "在中间，你的棋子处于7条可能的线上。在角上则只有3条。",
        hint: "连线需要两边都有空间。",
      },
      values: {
        title: "唯一必胜的开局",
        intro: "按最佳下法，红方第一手下中间一列就能获胜。紧挨着的两列只能和棋，其余四列会输。",
      },
      higher: {
        title: "坚守中路",
        intro: "你执红，黄方下在了你的上面。这次也把棋子投到可能的连线最多的位置。",
        done: "这一格处于13条线上，没有哪一格比它更多。这也是唯一能保住红方胜势的一手。",
        hint: "越靠近棋盘中央的格子，可能的连线越多。",
      },
      payoff: {
        title: "中路的回报",
        intro: "每条横线和斜线都要用到中间一列的一格。你执红，两步获胜。",
        done: "中间一列的一颗棋子制造了两个威胁：一个竖向，一个斜向。黄方只能挡住一个。",
        hint: "在你中间一列的两颗棋子上再加一颗。",
      },
    },
    doubleThreats: {
      title: "双重威胁",
      summary: "两个威胁，或左右并列，或上下相叠。",
      openThree: {
        title: "两端都空着",
        intro: "能让你连成四子的空格叫“威胁”。你执红。同时制造两个威胁，然后取胜。",
        done: "你的三子两端各有一个威胁。黄方挡住一端，你就在另一端获胜。",
        hint: "在最底下一行连成三子，两端都要留出空位。",
      },
      stop: {
        title: "及早防范",
        intro: "现在你执黄。红方在最底下一行有两颗棋子，想用同样的招数。阻止它。",
        done: "必须紧挨着那两颗棋子下。现在红方连不成两端都空着的三子了。",
        hint: "堵住红方两子的一端。",
      },
      stacked: {
        title: "一上一下",
        intro: "你执红。在同一列制造上下相叠的两个威胁。两步获胜。",
        done: "这就是叠加威胁。黄方挡住下面那个，你就下在它上面获胜。",
        hint: "有一手棋能同时连上最底下一行和你的斜线。",
      },
      build: {
        title: "搭出叠加威胁",
        intro: "叠加威胁在高处同样管用。你执红。先做出叠加威胁，再把那一列填上去。三步获胜。",
        done: "一颗棋子在第2行制造了一个威胁，又在它正上方制造了另一个。黄方无法兼顾。",
        hint: "找一手棋，既连上你第2行的两子，又连上一条斜线。",
      },
    },
    oddAndEven: {
      title: "奇偶威胁",
      summary: "棋盘快下满时，哪一格会归谁。",
      zugzwang: {
        title: "逼黄方落子",
        intro: "你执红，在第7列有一个威胁。如果你下在它下面，黄方就会挡住。两步获胜。",
        done: "黄方不得不走，而唯一能走的位置就在你的威胁下面。这叫“迫移”。",
        hint: "在另一列走一步，静待对方。",
      },
      odd: {
        title: "奇数行归红方",
        intro: "行数从下往上数。你执红，威胁在第5行。黄方的威胁更低，在第3行。继续下，看看谁赢。",
        done: "如果只剩一列，而且整列全空，就一定轮到红方。所以红方会得到奇数行：第1、3、5行。",
        hint: "只剩一列可下了。",
      },
      even: {
        title: "偶数行归黄方",
        intro: "现在你执黄。红方的威胁在第4行，你的在第6行，都是偶数行。四步获胜。",
        done: "每次都下在红方上面，你就得到了偶数行。这样既挡住了红方的威胁，又靠自己的威胁获胜。",
        hint: "下在红方刚下的棋子上面，一直这样跟下去。",
      },
      choose: {
        title: "选对威胁",
        intro: "你执红。你可以在第3行或第4行制造威胁，但只有一个能赢。需要五步。",
        done: "奇数行的威胁赢了，偶数行的只能和棋。一般来说，红方要奇数行的威胁，黄方要偶数行的。",
        hint: "在奇数行制造威胁，之后不要下在它下面。",
      },
    },
    threes: {
      title: "活三",
      summary: "大多数进攻都从这个棋形开始。",
      openFour: {
        title: "从三到五",
        intro: "五子连线即胜。你执黑，有一个活三，也就是两端都有空位的三。两步获胜。",
        done: "你走出了活四。它有两个成五点，白方只能挡住一个。",
        hint: "连成四子，两端都要空着。",
      },
      block: {
        title: "挡住活三",
        intro: "现在你执白。黑方有一个活三。趁它还没变成活四，挡住它。",
        done: "挡哪一端都行。黑方仍然可以在那里冲四，但你来得及挡。",
        hint: "在那条斜线上，紧挨着三子落子。",
      },
      broken: {
        title: "当心跳活三",
        intro: "你执白。黑方的三子中间有空当，但它仍然是活三。挡住它。",
        done: "黑方想补上空当，形成活四。你可以挡在空当里，也可以挡在任意一端。",
        hint: "如果黑方补上空当会怎样？",
      },
      double: {
        title: "一子双三",
        intro: "你执黑。用一子形成两个活三，三步获胜。",
        done: "这就是双三。白方挡住一个活三，另一个就变成了活四。",
        hint: "你横向有两子，竖向也有两子。这两条线在哪里相交？",
      },
    },
    fours: {
      title: "冲四",
      summary: "必须立刻应对的威胁。",
      make: {
        title: "走出冲四",
        intro: "再下一子就能成五的棋形叫“四”。你执黑。你的三被挡住了一端，是眠三，但仍然可以冲四。",
        done: "现在白方必须挡，而且只有一个防点。冲四能让你决定对方下在哪里。",
        hint: "在你的横线上再加一子，中间可以空一个点。",
      },
      block: {
        title: "跳冲四",
        intro: "现在你执白。黑方只差一子就成五了。找出那个点，挡住它。",
        done: "中间有空当的冲四很容易看漏。换成其他任何一手，都会立刻输棋。",
        hint: "顺着黑方的斜线看。",
      },
      first: {
        title: "冲四优先",
        intro: "你执黑，可以走出活四。不过，落子前先看看白方的棋。",
        done: "白方已经冲四，所以连活四也来不及。而你的活三依然还在。",
        hint: "白方再下一子能成五吗？",
      },
      double: {
        title: "一子双四",
        intro: "你执黑。你的两个三都是一端被挡的眠三，但你仍然可以两步获胜。",
        done: "这就是双四。和活四一样，它有两个成五点。",
        hint: "找出两个眠三所在直线的交点。",
      },
    },
    fourThree: {
      title: "四三",
      summary: "一子同时形成冲四和活三。",
      see: {
        title: "冲四加活三",
        intro: "黑方的上一手同时形成了冲四和活三。白方必须挡冲四，随后活三就变成活四。",
      },
      make: {
        title: "走出四三",
        intro: "你执黑。用一子同时形成冲四和活三。三步获胜。",
        done: "白方必须挡冲四，来不及挡活三。",
        hint: "顺着你的眠三往下看，直到与你那两子所在的线相交。",
      },
      stop: {
        title: "抢占要点",
        intro: "现在你执白。黑方有一个点可以形成四三。抢先占住它。",
        done: "你这一子同时挡住了两条线。要留意对方线路的交点。",
        hint: "黑方横向有三子，竖向有两子。",
      },
      choose: {
        title: "当心反四",
        intro: "你执黑，有两个点都能形成四三。想想白方会挡在哪里。三步获胜。",
        done: "如果走另一个四三，白方一挡就形成反四，你也只好停下来去挡。",
        hint: "别把白方逼到它自己三子所在的线上。",
      },
    },
    continuousFours: {
      title: "连续冲四",
      summary: "不给对方喘息之机，一气取胜。",
      short: {
        title: "无暇还手",
        intro: "你执黑。白方有一个活三，但只要你不停冲四，它就派不上用场。三步获胜。",
        done: "你的每个四都必须挡，所以白方始终顾不上自己的活三。",
        hint: "补上第8行的一个空当。两个空当中，有一个还能同时形成活三。",
      },
      longer: {
        title: "一四接一四",
        intro: "你执黑，白方又有一个活三。每次冲四都为下一次添上一子。四步获胜。",
        done: "这就是连续冲四胜，简称VCF。白方每一手都只能挡。",
        hint: "从通向左上方的斜线入手，它能在第10行添上一子。",
      },
      longest: {
        title: "一长串冲四",
        intro: "你执黑。每一手都要成四，五步获胜。试着在落子前算清整个过程。",
        done: "除了最后一个四，每个四都只有一个防点，所以再长也算得清。挡活三之前，先找找有没有连续冲四。",
        hint: "一种下法是先在第10行冲四，再在g列冲四。",
      },
    },
    fouls: {
      title: "黑方的禁手",
      summary: "黑方不能走的三种棋，以及白方如何利用它们。",
      doubleThree: {
        title: "三三禁手",
        intro: "在连珠中，有些着法是黑方的禁手，其中一种是同时形成两个活三。找出这样的点。",
        done: "这就是三三禁手，黑方不能下在这里。白方没有禁手。",
        hint: "黑方有两组二连。这两条线在哪里相交？",
      },
      doubleFour: {
        title: "四四禁手",
        intro: "黑方也不能同时形成两个四。找出这样的点。",
        done: "这就是四四禁手。即使两条线都有一端被挡住，它仍然是禁手。",
        hint: "找出黑方两个三所在直线的交点。",
      },
      overline: {
        title: "长连禁手",
        intro: "黑方必须恰好连成五子。找出会连得过长的点。",
        done: "连成六子或更多叫长连。黑方长连是禁手，白方长连则算获胜。",
        hint: "数一数空当两边的棋子。",
      },
      five: {
        title: "成五即胜",
        intro: "你执黑。有一个点能成五，但同时也会形成两个三。能下在那里吗？试试看。",
        done: "只要恰好连成五子就获胜，不管同时还形成了什么。",
        hint: "把你横向的四子连成五子。",
      },
      trap: {
        title: "抓禁手",
        intro: "现在你执白。走出一个黑方不能挡的冲四。两步获胜。",
        done: "唯一的防点是三三禁手，黑方不能下。白方可以靠抓禁手取胜。",
        hint: "先找到黑方的三三禁手点，再在你的斜线上冲四，把那个点空出来。",
      },
    },
    sending: {
      title: "调动对手",
      summary: "每一手都决定对方接下来下在哪里。",
      send: {
        title: "把O送过去",
        intro: "你下在哪一格，决定O接下来去哪个小棋盘。你执X。把O送到右下棋盘。",
        done: "你下在了右下格，所以O必须下在右下棋盘。",
        hint: "你现在在左上棋盘。下在它的右下格。",
      },
      take: {
        title: "赢下小棋盘",
        intro: "三子连线即赢下一个小棋盘，三个小棋盘连成一线即赢得整局。你执X。赢下这个小棋盘。",
        done: "这个小棋盘归你了，并随即关闭。这一手照样会把O送走，这次是送到中央棋盘。",
        hint: "补上两个X之间的空格。",
      },
      free: {
        title: "自由落子",
        intro:
          "如果被送到已分胜负或已下满的小棋盘，就可以任选一个未关闭的小棋盘。你执O。借此赢下一个小棋盘。",
        done: "X把你送到了已关闭的小棋盘，所以你可以任选。让对方自由落子之前，可要三思。",
        hint: "在左下棋盘里，你有两子在同一条斜线上。",
      },
      safe: {
        title: "谨慎调动",
        intro: "你执O。X只要再赢下中央棋盘就能赢得整局。别让X紧接着下到那里。",
        done: "下在中央格，会把X直接送过去。下在指向已关闭棋盘的格子，则会让X自由落子。",
        hint: "把X送到另一个还没关闭的小棋盘。",
      },
      win: {
        title: "靠调动取胜",
        intro: "你执X，还差左上棋盘。把O送到一个怎么走都会让你下到那里的小棋盘。两步获胜。",
        done: "O能下的格子里，有一个会把你送到左上棋盘，另外三个都会让你自由落子。",
        hint: "看看正下方那个小棋盘的空格。它们各会把你送到哪里？",
      },
    },
  },

  thinking: {
    title: "电脑如何思考",
    summary: "展开博弈树，看极小化极大算法和α-β剪枝如何找出最佳着法。",
    pages: {
      tree: {
        heading: "着法之树",
        text: "电脑可以试遍每一种着法，再试遍每一种应法，直到终局。这就构成了一棵树。选一个棋盘，把它展开。",
        more: "这棵树是向下长的。最上面的棋盘是根，每往下一层就多走一手。",
      },
      leaves: {
        heading: "终局",
        text: "终局很容易打分：X胜记+1，O胜记−1，和棋记0。那么其他局面该得几分？",
        more: "终局就是树的叶子。这棵树有5片叶子，你能全部找到吗？",
      },
      minimax: {
        heading: "极小化极大",
        text: "从下往上推。X从下一层里选最高分，O选最低分。每个最佳着法都标有星号。",
        more: "取极小值和取极大值交替进行，所以叫极小化极大（minimax）。它从不指望对方出错。",
      },
      pruning: {
        heading: "α-β剪枝",
        text: "从左往右搜索。只要有一种应法表明某手棋不会比先前的更好，就跳过它其余的应法。",
        more: "α是X目前能确保的分数，β是O能确保的分数，初始值分别为−1和+1。一旦α\u00a0≥\u00a0β，其余的就跳过。横条表示一个分支被访问了多少。显示的分数仍是极小化极大的结果。",
      },
      whole: {
        heading: "整盘棋",
        text: "总共有255,168种对局。最佳下法的结果是和棋，α-β剪枝只需搜索整棵树的3%就能证明。",
        more: "同一个局面每出现一次就计一次，不同的局面其实只有5,478个。与你对弈的引擎更进一步：它们用表记住局面，并先试最有希望的着法。",
      },
    },

    page: (page, count) => `${page}/${count}`,
    back: "后退",
    next: "继续",
    finish: "完成",
    explanation: "讲解",

    tree: "博弈树。可用方向键在其中移动。",
    makeRoot: "设为根",
    raiseRoot: "根上移",
    alphaBeta: "α-β剪枝",
    root: "根",
    row: (mover, depth) => `第${depth}层：${mover}的着法`,
    toMove: (mover) => `轮到${mover}`,
    picks: { X: "X选最高分", O: "O选最低分" },
    wins: (mover) => `${mover}获胜`,
    draw: "和棋",
    positions: (count) => `${number(count)}个局面`,
    skipped: (size) => `跳过${number(size)}个`,
    visited: (visited, size) => `${number(visited)}/${number(size)}`,
    counts: { minimax: "极小化极大访问", alphaBeta: "α-β剪枝访问", skipped: "跳过" },

    labels: {
      empty: "空棋盘。",
      move: (mover, cell) => `${mover}下在${cell}。`,
      value: (outcome, score) => `${outcome}，${score}分。`,
      best: "最佳着法。",
      size: (count) => `${number(count)}个局面。`,
      visits: (count) => `α-β剪枝访问其中${number(count)}个。`,
      skips: "α-β剪枝会跳过它。",
    },

    ends: (winner) => `${winner ? `${winner}已三子连线` : "棋盘已满，无人连线"}，所以这个分支到此结束。`,
    scores: (score, winner) =>
      `${winner ? `${winner}已三子连线` : "棋盘已满，无人连线"}，所以这个局面得${score}分。`,
    branches: (mover, cells, size) =>
      `这里${mover}可以走${either(cells)}。算上这个局面，该分支共有${number(size)}个局面。`,
    asOnlyMove: (score, mover) => `这个局面得${score}分，与${mover}唯一的着法同分。`,
    asAllMoves: (score, mover) => `这个局面得${score}分，${mover}的所有着法都是这个分数。`,
    asBestMoves: (score, mover, cells) =>
      `这个局面得${score}分，这是${mover}能选到的最${mover === "X" ? "高" : "低"}分，走${either(cells)}即可得到。`,
    skippedForWin: (mover, cell) => `已跳过：${mover}已经发现走${cell}能赢，没有比赢更好的结果了。`,
    skippedForDraw: (other, draw, tried, mover, reply) =>
      `已跳过：${other}走${draw}已能确保和棋。走${tried}不会更好，因为${mover}可以在${reply}应对。`,
    search: (alpha, beta, visited, size) =>
      `α-β剪枝到达这里时，α\u00a0=\u00a0${alpha}，β\u00a0=\u00a0${beta}，访问了${number(size)}个局面中的${number(visited)}个。`,
  },
};
