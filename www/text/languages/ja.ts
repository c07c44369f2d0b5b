// Japanese, written by a model: see docs/languages.md.
import type { Catalogue } from "../types";

const LANGUAGE = "ja";

const number = (count: number): string => count.toLocaleString(LANGUAGE);
const either = (items: string[]): string =>
  new Intl.ListFormat(LANGUAGE, { type: "disjunction" }).format(items);
const all = (items: readonly string[]): string => new Intl.ListFormat(LANGUAGE).format(items);
/** 4列目, or on a board with lettered columns k列. */
const column = (name: string): string => (/^\d/.test(name) ? `${name}列目` : `${name}列`);
/** The subject carries its particle, so that だけが or はどれも can take the place of は. */
const named = (object: string, short = object) => ({
  subject: `${object}は`,
  object,
  place: `${object}で`,
  short,
});
/** A win counts only the winner's moves. A bare 3手 would be read as both sides', as in 3手詰, so a task says 3回打って. */
const turns = (moves: number): string => `あと${moves}手`;

export const page: Catalogue["page"] = {
  language: LANGUAGE,
  appName: "ならべて",

  join: {
    sentences: (sentences) => sentences.join(""),
    phrases: (phrases) => phrases.join("、"),
  },

  sides: {
    shapes: { X: "X", O: "O", T: "三角", S: "四角" },
    discs: { X: "赤", O: "黄", T: "緑", S: "紫" },
    stones: { X: "黒", O: "白", T: "緑", S: "紫" },
  },

  players: {
    seats: {
      human: "人",
      friend: "友達",
      random: "ランダム",
      beginner: "入門",
      easy: "初級",
      medium: "中級",
      hard: "上級",
      best: "最強",
    },
    perfect: "完璧",
    you: "あなた",
    computer: "CPU",
    numbered: (place) => `対局者${place}`,
  },

  game: {
    tiles: {
      "tic-tac-toe": "三目並べ",
      "connect-four": "四目並べ",
      gomoku: "五目並べ",
      // アルティメット is too wide for a tile.
      ultimate: "究極三目",
      "triple-t": "得点三目",
      // 15ゲーム would suggest the sliding puzzle.
      fifteen: "合計15",
    },
    variants: {
      renju: "連珠",
      "3x3-3-misere": "逆三目並べ",
      "15x15-5-exact": "五目並べ（長連無効）",
      "19x19-5": "五目並べ 19×19",
    },
    tournament: "競技五目並べ",
    withSwap2: (game) => `${game}・Swap2`,
    described({ line, size, misere, gravity, isForPoints, players }) {
      const parts = [
        misere ? `${size}で${line}は負け` : `${size}で${line}`,
        gravity && "重力あり",
        isForPoints && "得点制",
        players > 2 && `${players}人`,
      ];
      return parts.filter(Boolean).join("・");
    },
    line: (length, isExact) => `${isExact ? "ちょうど" : ""}${length}連`,
    lineOfBoards: "小盤の3連",
    column,
  },

  aims: {
    wins: (line) => `${line}を作れば勝ちです。`,
    loses: (line) => `${line}を作ると負けです。`,
    scores: (line) => `${line}を作るごとに1点です。`,
    fifteen: "3つの数の合計が15で勝ちです。",
    renju: "連珠：禁手のある五目並べです。",
    ultimate: "小盤を3つ並べれば勝ちです。",
  },

  header: {
    afterGame: "検討は終局後に使えます",
    analysisOf: (game) => `${game}の検討`,
    skip: "盤へ移動",
    navigation: "メニュー",
    places: { play: "対局", puzzles: "問題", analyse: "検討", games: "棋譜" },
    share: "共有",
    mute: "消音",
    settings: "設定",
  },

  play: {
    games: "ゲーム",
    changeGame: (game) => `${game}：ゲームを変更`,
    more: "その他",
    mode: "対局モード",
    modes: { computer: "CPU", together: "対面", watch: "観戦", invite: "招待" },
    sendMove: "着手を送る",
    sendLink: "リンクを送る",
    undo: "戻す",
    redo: "進む",
    reset: "新規",
    hint: "ヒント",
    pause: "停止",
    resume: "再開",
    place: (cell) => `${cell}に打つ`,
    playAgain: "もう一局",
    review: "振り返り",
    tryLevel: (level) => `${level}に挑戦`,
    messages: "メッセージ",
    howToPlay: "遊び方",
    whoStarts: (choice) => `先手：${choice}`,
    starters: { turns: "交代", dice: "サイコロ" },
    size: (size) => `盤：${size}`,
    swap2: "Swap2",
    magicSquare: "魔方陣",
    moves: "手順",
    noMoves: "ここに手順が表示されます。",
    typeMove: "着手を入力",
    moveExample: (example) => `着手（例：${example}）`,
    play: "打つ",
  },

  board: {
    board: (game) => `${game}の盤`,
    slot: (name, row) => `${column(name)}、下から${row}段目`,
    number: (number) => `数字の${number}`,
    empty: "空き",
    winningLine: "勝ちのライン",
    losingLine: "負けのライン",
    lastMove: "直前の手",
    moveNumber: (number) => `${number}手目`,
  },

  status: {
    youWin: "あなたの勝ち！",
    wins: (name) => `${name}の勝ち`,
    draw: "引き分け",
    noWinner: "勝者なし",
    yourMove: "あなたの番",
    toMove: (name) => `${name}の番`,
    yourChoice: "あなたが選択",
    toChoose: (name) => `${name}が選択中`,
    thinking: (name) => `${name}が考え中`,
    paused: "停止中",
    rolling: "先手を抽選中",
    practice: "練習",
    draws: (count) => `引分${number(count)}`,
    played: (side, move) => `${side}が${move}に打ちました`,
    passed: (side) => `${side}がパスしました`,
    tookBack: (side, move) => `${side}の手（${move}）を戻しました`,
    pass: "パス",
    tookBackReset: "「新規」を取り消しました",
    tookBackTo: (count, left) => `${count}手戻して、${left > 0 ? `${left}手目` : "最初"}の局面になりました`,
  },

  cards: {
    players: "対局者",
    name: (index) => `対局者${index + 1}の名前`,
    seat: (index, seat) => `対局者${index + 1}：${seat}`,
    addName: "名前を入力",
    noColour: "色は未定",
    nextGame: "次の対局",
    wins: (count) => `${number(count)}勝`,
    points: (count) => `${number(count)}点`,
  },

  refusals: {
    occupied: (move) => `${move}はもう取られています。`,
    columnFull: (name) => `${column(name)}はいっぱいです。`,
    offBoard: "そこは盤の外です。",
    notYourTurn: "あなたの番ではありません。",
    gameOver: "対局は終了しています。",
    other: "今はその手を打てません。",
  },

  note: {
    passes: "両者がパスしました。",
    aimed: "もう一度タップすると打てます。",
    notices: {
      "moved-on": "対局はリンクより先に進んでいます。",
      "deleted-elsewhere": "別のタブで削除されました。「棋譜」で復元できます。",
    },
    steppedBack: "「進む」で次へ、「再開」で続行。",
    firstMove: "打ったら友達に送りましょう。",
    send: "友達がリンクで返してきます。",
    endings: {
      agreement: () => "合意により引き分けです。",
      resignation: (name) => `${name ?? "あなた"}が投了しました。`,
      time: (name) => `${name ?? "あなた"}の時間切れです。`,
      absence: (name) => `${name ?? "あなた"}が退出しました。`,
    },
    rolls: (name, die) => `${name}の目は${die}。`,
    tie: "同じ目なので振り直します。",
    nextLevel: (wins, level) => `${wins}連勝！${level}に挑戦しますか？`,
    countsUnder: (level) => `${level}との対局として記録します。`,
    finalScore: (scores) => `得点は${scores.join("対")}です。`,
    madeLine: (side, line) => `${side}が${line}を作りました。`,
    noLine: (line) => `${line}はできませんでした。`,
    noFifteen: "どちらも15を作れませんでした。",
  },

  alerts: {
    dismiss: "閉じる",
    retry: "再試行",
    load: "ゲームの一部を読み込めませんでした。接続を確認して、ページを再読み込みしてください。",
    noWebAssembly:
      "WebAssemblyを読み込めませんでした。接続を確認して、ページを再読み込みしてください。直らない場合は、WebAssemblyを有効にした最新のブラウザをお使いください。",
    storage: {
      damaged: "保存データの1つが壊れているため、そのまま残してあります。ほかのデータは開けます。",
      newer: "保存データの1つは新しいバージョンで作られたため、そのまま残してあります。",
      unsaved:
        "ブラウザのストレージが無効か満杯のため、棋譜を保存できません。対局、共有、書き出しは引き続き使えます。",
      "unsaved-preferences": "ブラウザのストレージが無効か満杯のため、設定を保存できません。",
    },
  },
};

export const extras: Catalogue["extras"] = {
  appDescription: "三目並べ、四目並べ、五目並べと、その仲間のゲームが勢ぞろい。",

  update: {
    newVersion: "新しいバージョンがあります。",
    update: "更新",
  },

  liveGame: {
    stillOn: "オンライン対局が進行中です。",
    return: "戻る",
  },

  engine: {
    download: "CPUをダウンロードできませんでした。接続を確認してください。対局は残っています。",
    stopped: "CPUが停止したか、読み込めませんでした。対局は残っています。",
  },

  steps: { first: "最初の手", previous: "前の手", next: "次の手", last: "最後の手" },

  failures: {
    move: (cause) => `その手は打てません：${cause}。`,
    game: (cause) => `そのゲームは遊べません：${cause}。`,
    link: (cause) => `リンクを読み取れません：${cause}。`,
  },

  causes: {
    "too-long": "テキストが上限の16,384バイトを超えています",
    "no-rules": "ルールの指定がありません。tic-tac-toeなどのゲーム名か、5x5-4などの盤を指定してください",
    "unknown-game": (word) =>
      `「${word}」というゲームはありません。tic-tac-toe、connect-four、gomoku、renju、ultimate、triple-t、fifteenか、5x5-4などの盤を指定してください`,
    "no-length": "並べる数の指定がありません。5x5-4のように、盤の大きさの後に書いてください",
    "unknown-option": (word) =>
      `「${word}」というオプションはありません。使えるのは-gravity、-exact、-points、-misere、-3p、-4pです`,
    side: "盤の縦と横は3〜26にしてください",
    length: (longest) => `並べる数は3〜${longest}（盤の長い辺）にしてください`,
    players: "人数は2〜4人のどれか1つを指定してください",
    "exact-points": "-pointsと-exactは併用できません",
    "fifteen-options": "fifteenにオプションは付けられません",
    "misere-points": "-pointsと-misereは併用できません",
    "misere-players": "-misereは2人用です",
    "no-options": (rules) => `${rules}にオプションは付けられません`,

    move: (number, text, cause) => `${number}手目（${text}）：${cause}`,
    "move-of-round": (number, place, text, cause) => `番号${number}の${place}つ目の手（${text}）：${cause}`,
    "missing-move": (number, after) => `番号${number}：${after}の後の手が抜けています`,
    "extra-move": (number, text) => `番号${number}（${text}）：手が多すぎます`,
    setup: (cause) => `初期配置：${cause}`,
    "setup-cell": (cell, cause) => `初期配置（${cell}）：${cause}`,
    "setup-text": (text) =>
      `初期配置の「${text}」を読み取れません。x=a1b2,o=c3,turn=o:b1のように書いてください`,
    "setup-turn": "初期配置に手番の指定がありません。turn=xかturn=oを加えてください",

    unreadable: "着手として読み取れません。b2などの座標か、数字を書いてください",
    "no-row": "段の指定がありません。b2のように書いてください",
    "wrong-row": (lands) => `その列のコマは${lands}段目に落ちます`,
    "mixed-digits": "列の数字は、すべて続けて書くか、すべて区切ってください。10列目以降は英字で書きます",
    "move-number": "手の番号は1から順に付けてください",
    "mixed-names": "座標と数字が混在しています",
    coordinates: "数字の組で位置を表しているようです。b2のように書いてください",

    "game-over": "対局は終了しています",
    "not-your-turn": "ほかの対局者の番です",
    "off-board": "盤の外です",
    occupied: "そこは埋まっています",
    "column-full": "その列はいっぱいです",
    forbidden: "そこは禁手です",
    "wrong-board": "その小盤には今は打てません",
    "no-passing": "このゲームではパスできません",

    "not-in-play": (mark) => `${mark}はこのゲームの対局者ではありません`,
    "piece-off": "盤の外にコマがあります",
    repeated: "同じ場所が2回指定されています",
    floating: "宙に浮いているコマがあります",
    ended: "すでに勝負のついた並びがあります",
    full: "盤がすべて埋まっています",

    swap2: "Swap2は五目並べ用で、選択の内容が盤上の石と合っている必要があります",
    "bad-match": "対局者の構成がゲームに合いません",
    malformed: "対局データが壊れています",
  },

  linkCauses: {
    noGame: "アドレスの#の後にゲームの指定がありません",
    id: "id=の後の対局IDが壊れています",
    seat: (word, seats) => `「${word}」は対局者の種類ではありません。使えるのは${all(seats)}です`,
    seatCount: (expected, given) => `このゲームは${expected}人用ですが、${given}人が指定されています`,
  },

  sheet: {
    close: "閉じる",
  },

  seatSheet: {
    title: (side) => `${side}の対局者を選ぶ`,
    titleBeforeColours: (index) => `対局者${index + 1}を選ぶ`,
    seats: {
      human: "この画面で遊ぶ人",
      friend: "離れた場所にいる人",
      random: "でたらめに打ちます",
      beginner: "まだ勉強中で、見落としもします",
      easy: "勝ちと受けは見えますが、作戦はなし",
      medium: "少し先まで読みます",
      hard: "何手も先まで読みます",
      best: "全力で打ちます",
    },
    perfect: "決してミスをしません",
  },

  starterSheet: {
    title: "先手を決める",
    change: "先手を変更",
    side: (side) => `現在は${side}を担当`,
    turns: "1局ごとに先手を交代します",
    dice: "最も大きい目を出した人が先手です",
    holds: (side) => `先手が${side}を持ちます。`,
    opens: "先手が最初の3つの石を置きます。",
    isForNext: "変更は次の対局から有効です。",
  },

  gamesSheet: {
    title: "ゲーム",
    readyMade: "プリセット",
    labels: {
      "4x4-4": "4×4",
      "3x3-3-misere": "逆三目：並べたら負け",
      "6x6-4-3p": "3人対局",
      "9x7-4-gravity-3p": "3人・重力あり",
      "10x8-4-gravity-4p": "4人・重力あり",
    },
    renju: "黒に禁手あり",
    tournament: "Swap2ルール",
    size: "盤の大きさ",
  },

  custom: {
    title: "ルールを作る",
    columns: "横",
    rows: "縦",
    length: "並べる数",
    fewer: (label) => `${label}を1減らす`,
    more: (label) => `${label}を1増やす`,
    players: "人数",
    goal: "並べたら",
    goals: {
      "": "勝ち",
      "-exact": "勝ち（ちょうどその数のみ）",
      "-points": "1点",
      "-misere": "負け（逆ルール）",
      "-exact-misere": "負け（ちょうどその数のみ）",
    },
    gravity: "重力あり（コマが下に落ちる）",
    start: "開始",
    notWhole: "横、縦、並べる数は、それぞれ3〜26の整数にしてください。",
    playerCount: "人数は2〜4人にしてください。",
    misereIsForTwo: "並べたら負けのルールは2人用です。",
  },

  howToPlay: {
    title: "遊び方",
    lessons: "講座で学ぶ",
    turn: {
      strokes: "順番に、空いているマスに印を付けます。",
      discs: "順番に、列を選んでコマを落とします。",
      stones: "順番に、線の交点に石を置きます。",
      tiles: "順番に、数を1つずつ取ります。",
    },
    wins: (line) => `先に${line}を作った人の勝ちです。`,
    loses: (line) => `先に${line}を作った人の負けです。`,
    directions: "縦・横・斜めのどの向きに並べてもかまいません。",
    exact: "それより長く並んでも無効です。",
    scores: (line) => `${line}を作るごとに1点です。`,
    scoresTwo: (length) => `1本で2点取るには${length}連が必要です。`,
    scoresOne: "それより長く並べても1点です。",
    highestWins: "盤が埋まったとき、得点が最も高い人の勝ちです。",
    fifteen: {
      aim: "合計が15になる3つの数を先にそろえた人の勝ちです。この例では2、4、9です。",
      secret: "その正体は三目並べです。「設定」で魔方陣を表示すると、仕組みがわかります。",
    },
    ultimate: {
      aim: "小さな盤（小盤）が9つあります。3連を作るとその小盤を取れ、小盤を3つ並べれば勝ちです。",
      sending:
        "打ったマスと同じ位置の小盤へ、相手を送ります。左上のマスなら、相手は左上の小盤に打ちます。自分の番には、各マスの点で送り先がわかります。",
      closed: "取られた小盤や埋まった小盤は閉じます。そこへ送られた人は、開いているどの小盤にも打てます。",
    },
    renju: {
      fouls:
        "黒は先手で有利な分、三三（活三を同時に2つ）、四四（四を同時に2つ）、長連（6連以上）が禁手です。禁手の点には赤い×が付きます。5連を作る手はいつでも打てます。",
      shapes: "四は、あと1つで5連になる形です。活三は、あと1つで達四（両端の空いた四）になる形です。",
      white: "白に禁手はありません。白の四を止める唯一の点が黒の禁手なら、白の勝ちになります。",
      passes: "パスもできます。パスが2回続くと引き分けです。",
    },
    swap2: "Swap2：公平な開局",
    swap2Steps: {
      three: "一方が黒、白、黒の順に石を3つ置きます。色を選ぶのは相手なので、互角の形にするのが得策です。",
      choice: "相手は黒か白を選びます。白と黒を1つずつ追加して、色の選択を最初の人に任せることもできます。",
      rest: "次は白の番です。あとは通常どおりに進めます。",
    },
    pictures: {
      renju: "三三になるため、黒が打てない点",
      ultimate: "Xが小盤を2つ、Oが1つ取っている局面",
      misere: "負けになる並び",
      line: "有効な並び",
    },
    done: "閉じる",
  },

  share: {
    title: "共有",
    offer: "この局面をリンクか画像で送れます。",
    offerPuzzle: "リンクにも画像にも、答えは含まれません。",
    offerLive: "リンクを開いた人は、空席があれば対局に入り、なければ観戦します。",
    offerAnalysis: "この検討を、変化やコメントごと送れます。開くとこの局面が表示されます。",
    offerLine:
      "この検討は長すぎるため、リンクには盤上の手順だけが入ります。すべて送るには、「保存」でファイルにしてください。",
    link: "リンク",
    send: "リンク送信",
    copy: "コピー",
    copied: "リンクをコピーしました。",
    copiedFromFile: "コピーしました。このゲームの「棋譜」から、どの端末でも開けます。",
    copyByHand: "上のリンクを選択しました。そこからコピーしてください。",
    sendPicture: "画像を送る",
    savePicture: "画像を保存",
    picture: "盤面の画像",
    noPicture: "画像を作成できませんでした。",
  },

  settings: {
    title: "設定",
    language: "言語",
    automatic: "自動",
    languageUnloaded: "その言語を読み込めませんでした。接続を確認して、ページを再読み込みしてください。",
    languageUnsaved: "ブラウザのストレージが無効か満杯のため、言語を変更できません。",
    theme: "テーマ",
    themes: { system: "自動", light: "ライト", dark: "ダーク" },
    board: "盤",
    options: {
      stoneNumbers: "五目並べの石に手数を表示",
      square: "「合計15」を魔方陣で表示",
      numbers: "マスの番号を表示",
      typing: "着手の入力欄を表示",
      values: "それぞれの手の評価を表示",
    },
    score: "勝敗",
    scoreHelp: "この顔ぶれでの、このゲームの勝ち数です。消去しても棋譜は残ります。",
    clearScore: "勝敗を消去",
    scoreCleared: "勝敗を消去しました。",
    undo: "戻す",
    scoreRestored: "勝敗を元に戻しました。",
  },

  fouls: {
    kinds: {
      overline: "長連",
      "double-four": "四四",
      "double-three": "三三",
    },
    label: (kind) => `禁手：${kind}`,
    refused: (cell, kind) => `${cell}は${kind}の禁手です。`,
  },

  passing: {
    pass: "パス",
    passed: (side) => `${side}がパス。次もパスなら引き分け。`,
    mustPass: "すべて禁手です。パスしてください。",
  },

  regions: {
    places: ["左上", "上", "右上", "左", "中央", "右", "左下", "下", "右下"],
    first: "打つマスで次の小盤が決まります。",
    turn: (side, place) =>
      place ? `${side}は${place}の小盤に打ちます。` : `${side}は開いている小盤を選べます。`,
    refused: (side, place) => `${side}が打てるのは${place ? `${place}の` : "開いている"}小盤です。`,
    closed: "閉じた小盤です。ほかに打ちましょう。",
    open: (place) => `${place}の小盤`,
    won: (place, side) => `${side}が取った${place}の小盤`,
    drawn: (place) => `引き分けになった${place}の小盤`,
    sends: (side, place) => (place ? `${side}を${place}の小盤へ送る` : `${side}は開いている小盤を選べる`),
    ends: "終局になる",
    notNow: "今は打てない",
  },

  swap2: {
    placeThree: (isBlack, place) => `${isBlack ? "黒" : "白"}石を置きます（${place}/3）。`,
    placeTwo: (isBlack, place) => `${isBlack ? "黒" : "白"}石を追加します（${place}/2）。`,
    keepEven: "色は相手が選ぶので、互角の形に。",
    pick: "色を選んでください。次は白番です。",
    steps: {
      "place-three": "Swap2：石を3つ置いた後、もう一方が色を選びます。",
      "first-choice": "Swap2：色を選ぶか、石を2つ追加します。",
      "place-two": "石を2つ追加した後、最初の人が色を選びます。",
      "last-choice": "Swap2：色を選びます。",
    },
    choices: "Swap2の選択",
    choice: { black: "黒を持つ", white: "白を持つ", two: "石を2つ追加" },
    chooseFirst: "先に色を選んでください。",
    took: (side, name) => `${name ?? "あなた"}が${side}を選びました。`,
    hints: {
      stone: (cell) => `互角を目指すなら${cell}がおすすめです。`,
      two: "互角のようです。どれを選んでもよいでしょう。",
      black: "黒が有利のようです。",
      white: "白が有利のようです。",
    },
  },

  coach: {
    progress: "解析",
    thinking: "考え中…",
    mistake: "ミスの手",
    hint: "ヒントの手",
    best: "最善手",
    better: "より良い手",
    step: (number, side) => `手順の${number}手目（${side}）`,
    reply: (side) => `${side}はここに打てる`,
    threat: {
      win: (side) => `${side}が打てば勝ち`,
      "open-three": (side) => `${side}が打てば両狙い`,
      lose: (side) => `${side}が打つと負け`,
      region: (side) => `${side}が打てばこの小盤を取れる`,
      score: (side) => `${side}が打てば得点`,
    },
  },

  values: {
    results: { win: "勝ち", loss: "負け", draw: "引分" },
    brief: { win: "勝", loss: "負", draw: "分" },
    distance: (moves) => `${moves}手`,
    resultIn: (result, moves) =>
      moves.startsWith("≤") ? `${moves.slice(1)}手以内で${result}` : `${moves}手で${result}`,
    about: (estimate) => `推定${estimate}`,
    show: "それぞれの手の評価を表示",
    legend: (side) => `${side}から見た評価。実線は確定、破線は推定です。`,
  },

  moves: {
    cell: (name) => named(name),
    column: (name) => named(column(name), name),
    number: (name) => named(name),
    pass: named("パス"),
    either(names) {
      const objects = names.map(({ object }) => object);
      const name = named(either(objects), either(names.map(({ short }) => short)));
      if (names.length === 1) return name;
      return { ...name, subject: `${all(objects)}は${names.length === 2 ? "どちらも" : "どれも"}` };
    },
    it: "この手は",
    that: "その手は",
  },

  hints: {
    block: (side, place) => `${side}が${place}勝ちを狙っています。止めましょう。`,
    isBest: (move) => `${move}最善手です。`,
    looksBest: (move) => `${move}最善手のようです。`,
    wins: (move) => `${move}勝ちを決める手です。`,
    draws: (move) => `${move}最後の一手で、引き分けになります。`,
    loses: (move, side) => `${move}並びができて負けになりますが、${side}にはもう安全な手がありません。`,
    leavesNoSafeMove: (move, opponent) => `${move}勝ちの一手です。${opponent}に安全な手がなくなります。`,
    forcesWin: (move, moves) => `${move}${moves ? `${turns(moves)}で勝つ` : ""}必勝手順の第一歩です。`,
    onlyDraw: (move) => `${move}引き分けを保つ唯一の手です。`,
    safe: (move) => `${move}安全です。お互いにミスがなければ引き分けになります。`,
    bestTry: (move, opponent, moves) =>
      `${move}最善の粘りですが、${opponent}には${moves ? `${turns(moves)}で勝つ` : ""}必勝手順があります。`,
    ahead: (side, points) => `互いに最善なら、${side}が${points}点差で勝ちます。`,
    behind: (side, points) => `互いに最善なら、${side}が${points}点差で負けます。`,
    level: (side) => `互いに最善なら、${side}は同点で終わります。`,
  },

  effects: {
    oneThreat: (move) => `${move}リーチになります。`,
    twoThreats: (move) => `${move}ダブルリーチになります。`,
    manyThreats: (move) => `${move}同時に3つ以上のリーチになります。`,
    shapes: {
      five: (move) => `${move}5連になります。`,
      "open-four": (move) => `${move}達四になります。`,
      "double-four": (move) => `${move}四四の両狙いになります。`,
      "unblockable-four": (move) => `${move}四になり、黒は禁手のため止められません。`,
      "four-three": (move) => `${move}四三の両狙いになります。`,
      four: (move) => `${move}四になります。`,
      "double-three": (move) => `${move}三三の両狙いになります。`,
      // Renju players say 三 alone, which a newcomer would take for any three stones.
      "open-three": (move) => `${move}活三になります。`,
      "block-of-four": (move) => `${move}四を止める手です。`,
      "block-of-open-three": (move) => `${move}活三を止める手です。`,
      "block-of-double-four": (move) => `${move}両狙いを防ぐ手です。`,
    },
    scores: (move, points) => `${move}${points}点取れる手です。`,
    denies: (move, opponent, denied) => `${move}${opponent}の${denied}点を防ぐ手です。`,
    scoresAndDenies: (move, points, opponent, denied) =>
      `${move}${points}点取りながら、${opponent}の${denied}点を防ぐ手です。`,
    builds: (move, side) => `${move}${side}の並びを伸ばす手です。`,
    hinders: (move, side) => `${move}${side}の並びを邪魔する手です。`,
    waits: (move) => `${move}手待ちの一手です。`,
    winsRegion: (move) => `${move}その小盤を取る手です。`,
    blocksRegion: (move, opponent) => `${move}その小盤で${opponent}を止める手です。`,
    sendsSafely: (move, opponent) => `${move}${opponent}を、まだ取られる心配のない小盤へ送ります。`,
  },
};

export const analysis: Catalogue["analysis"] = {
  analyse: {
    badLink: (cause) => `リンクを開けません：${cause}。`,
    damaged: "その検討は壊れているため、そのまま残してあります。",
    tools: "検討",
    review: "振り返り",
    threats: "狙い",
    setUp: "配置",
    playFromHere: "ここから対局",
    open: "開く",
    save: "保存",
    details: "解析と手順",
    start: "開始局面",
    move: (number, played) => `${number}手目：${played}`,
    edits: {
      promote: "この手順を本譜にしました",
      delete: "その手以降を削除しました",
      comment: "コメントを保存しました",
      undo: "直前の変更を取り消しました",
      redo: "取り消した変更をやり直しました",
    },
  },

  lines: {
    engine: "解析",
    label: "候補手と読み筋",
    noLine: "読み筋なし",
    thinking: (depth, minutes) =>
      ["解析中", depth && `深さ${depth}`, `${minutes}分で停止`].filter(Boolean).join("・"),
    solved: "読み切りました。評価は確定です。",
    settled: "完了。続けても結果は同じです。",
    stopped: (minutes) => `${minutes}分で停止しました。`,
    thinkMore: "さらに読む",
    line: (move, value, then) => [move, value, then && `以下${then}`].filter(Boolean).join("、"),
    proof: (side) => `${side}から見た確定の評価`,
    estimate: (side) => `${side}から見た推定の評価`,
    bar: (side, value) => `${side}から見た形勢：${value}`,
    tapAgain: "もう一度タップで最初の手を打ちます。",
    noThreats: "盤上に狙いはありません。",
  },

  review: {
    progress: "振り返り",
    reviewing: "ミスを探しています…",
    noneFound: "この対局に明らかなミスは見つかりませんでした。",
    explore: "手順をたどったり、盤に打って試したりできます。",
    replaceLast: "盤に打つと、最後の手の代わりに試せます。",
    mistakes: (count, isDone) => (count > 0 ? `ミス${count}回` : isDone ? "ミス未検出" : "…"),
    player: (name, count, isDone) =>
      `${name}：${isDone ? "" : "今のところ"}${count > 0 ? `ミス${count}回` : "ミスは見つかっていません"}`,
    graph: (up, down) =>
      `形勢の推移です。上は${up}が有利、下は${down}が有利で、勝ちに近いほど外側になります。実線は確定、破線は推定です。`,
    position: (index, count, move) => `ミス ${index + 1}/${count}・${move}手目`,
    verdicts: {
      inaccuracy: (side) => `${side}の疑問手`,
      mistake: (side) => `${side}の悪手`,
      blunder: (side) => `${side}の大悪手`,
    },
    severity: { inaccuracy: "疑問手", mistake: "悪手", blunder: "大悪手" },
    whatHappened: "悪い理由",
    cutShort: "終局までが長いため、最初の数手だけを示します。",
    findBetter: "良い手を探す",
    yourTry: (side, move) =>
      `ここでの${side}の手は${move}でした。もっと良い${side}の手を盤に打ってみましょう。`,
    checking: "確認中…",
    good: "良い手です",
    wrong: "違います",
    better: "より良い手",
    showMe: "答え",
    tryAgain: "もう一度",
    playItOut: "続きを見る",
    nextMistake: "次のミス",
    firstMistake: "最初のミス",
    back: "棋譜に戻る",
  },

  tree: {
    empty: "どちらの手も自由に打てます。戻って別の手を打つと、変化として残ります。",
    variation: "変化",
    promote: "本譜にする",
    comment: "コメント",
    delete: "削除",
    deleteHint: "この手以降を削除",
    undo: "戻す",
    undoHint: "直前の変更を取り消す",
    commentOn: (number) => (number > 0 ? `${number}手目へのコメント` : "対局へのコメント"),
    done: "完了",
  },

  setup: {
    title: "局面を作る",
    brush: "置く",
    erase: "消す",
    turn: "手番",
    clear: "全消去",
    cancel: "中止",
    done: "完了",
    help: "場所を選ぶとコマを置き、もう一度選ぶと取り除きます。",
    uneven: "順番に打っても現れない局面ですが、このまま使えます。",
    floating: (name) => `${column(name)}に、宙に浮いたコマがあります。`,
    gameOver: (side, line) => `${side}にすでに${line}があるため、終局してしまいます。`,
    fifteen: "合計15になる3つの数",
    full: "盤がすべて埋まっていて、打てる場所がありません。",
  },

  threats: {
    win: (side, place) => `${side}は${place}勝てます。`,
    winHigher: (side, place) => `${side}は${place}勝てますが、上の段なのでまだ届きません。`,
    winOnceSent: (side, place) => `${side}はその小盤へ送られれば、${place}勝てます。`,
    region: (side, place) => `${side}は${place}小盤を取れます。`,
    regionOnceSent: (side, place) => `${side}はそこへ送られれば、${place}小盤を取れます。`,
    openThree: (side, place) => `${side}には活三があり、${place}達四を作れます。`,
    fork: (side, place) => `${side}は${place}ダブルリーチをかけられます。`,
    lose: (side, object) => `${side}は${object}に打つと負けます。`,
    loseHigher: (side, place) => `${side}は${place}、上の段に打つと負けます。`,
    score: (side, points, place) => `${side}は${place}${points}点取れます。`,
    scoreHigher: (side, points, place) =>
      `${side}は${place}${points}点取れますが、上の段なのでまだ届きません。`,
  },

  mistakes: {
    madeLine: (move, line) => `${move}${line}ができて負けになる手でした。`,
    tooManyThreats: (move, opponent) =>
      `${move}${opponent}を止めておらず、ほかの人だけでは狙いを防ぎきれません。`,
    unblockedWin: (move, opponent, place) => `${move}${opponent}が${place}勝つのを防いでいません。`,
    openedAbove: (move, opponent) => `${move}真上に${opponent}が打つと負ける手でした。`,
    openedWin: (move, opponent, place) => `${move}${opponent}に${place}の勝ちを許す手でした。`,
    unblockedThree: (move, opponent) => `${move}${opponent}の活三を止めていません。`,
    forkOfNumbers: (move, opponent) => `${move}${opponent}に、15を2通りで狙う形を許しました。`,
    fork: (move, opponent) => `${move}${opponent}にダブルリーチを許しました。`,
    stackedThreats: (move, opponent) => `${move}${opponent}に、上下に重なる二段リーチを許しました。`,
    noSafeMove: (move, opponent, side) => `${move}${opponent}に、${side}の安全な手をなくす一手を許しました。`,
    unblockableFour: (move, opponent, side) =>
      `${move}${opponent}に、${side}が禁手で止められない四を許しました。`,
    doubleFour: (move, opponent) => `${move}${opponent}に四四を許しました。`,
    fourThree: (move, opponent) => `${move}${opponent}に四三を許しました。`,
    doubleThree: (move, opponent) => `${move}${opponent}に三三を許しました。`,
    forcedWin: (move, opponent, moves) => `${move}${opponent}に、${turns(moves)}で勝つ必勝手順を与えました。`,
    distantWin: (move, opponent) =>
      `${move}${opponent}に勝ち筋を与えました。ただし、勝つには完璧な手順が必要です。`,
    nowForcedWin: (opponent, moves) => `これで${opponent}に、${turns(moves)}で勝つ必勝手順が生じました。`,
    nowDistantWin: (opponent) => `これで${opponent}に勝ち筋が生じましたが、勝つには完璧な手順が必要です。`,
    starts: (opponent, object) => `${opponent}の初手は${object}です。`,

    also: "しかも、",
    missedAtOnce: (move) => `${move}すぐに勝てるチャンスを逃しました。`,
    missedWin: (move, moves) => `${move}${turns(moves)}で勝てるチャンスを逃しました。`,
    missedDistantWin: (move) => `${move}完璧に打てば勝てる筋を逃しました。`,
    seemsToMissWin: (move, moves) => `${move}${turns(moves)}で勝てるチャンスを逃したようです。`,
    seemsToMissDistantWin: (move) => `${move}完璧に打てば勝てる筋を逃したようです。`,
    slower: "まだ勝ちはありますが、手数が長くなります。",
    doubtful: (move, opponent) => `${move}${opponent}をかなり有利にしたようです。`,

    missedPoints: (move, points) => `${move}${points}点取るチャンスを逃しました。`,
    allowedPoints: (move, opponent, points) => `${move}${opponent}に${points}点を許しました。`,
    costs: (points, isLess, object) =>
      `互いに最善なら、${object ?? "この手"}は最終的に${points}点の損${isLess ? "で済みます" : "です"}。`,
    seemsToCost: (points, isLess, object) =>
      `${object ?? "この手"}は最終的に約${points}点の損${isLess ? "で済む" : "になる"}ようです。`,

    slips: {
      "sent-to-win": (opponent) => `${opponent}を、${opponent}が取れる小盤へ送ってしまいました。`,
      "free-move": (opponent) => `閉じた小盤へ送ったため、${opponent}はどこにでも打てるようになりました。`,
      "missed-region": (_opponent, side) => `${side}が取れるはずの小盤を見送ってしまいました。`,
    },
  },

  observations: {
    lostFromStart: (opponent, side) =>
      `ここで${side}がどう打っても、${opponent}が最善を尽くせば${opponent}の勝ちです。`,
    noSafeMove: (side) => `${side}にはもう安全な手がありませんでした。`,
    tooManyThreats: (opponent) => `すでに手遅れでした。1手では${opponent}の狙いをすべて止められません。`,
    forbiddenBlock: (side) => `すでに手遅れでした。止められる唯一の点が${side}の禁手です。`,
    noDefenceFound: (opponent) => `${opponent}に必勝手順があります。防ぐ手は見つかりませんでした。`,
    distantLoss: (opponent) => `互いに最善なら、ここからは${opponent}の勝ちです。`,
    distantWin: (side) => `最善を尽くせば、ここで${side}に勝ち筋がありました。`,
    distantPoint: (object) => `互いに最善なら、${object}は1点の損です。`,
    tooHard: "見つけるのが難しすぎるため、ミスには数えません。",
  },

  alternatives: {
    only: (object) => `${object}だけが`,
    anyOther: "ほかの手はどれも",
    anyCorner: "角はどれも",
    anyEdge: "辺の中央はどれも",
    yes: (object) => `正解です。${object}は`,

    shapes: {
      five: (move) => `${move}5連になります。`,
      "open-four": (move) => `${move}両端の空いた四（達四）になります。`,
      "double-four": (move) => `${move}四が同時に2つできる四四です。`,
      "unblockable-four": (move) => `${move}黒が禁手で止められない四になります。`,
      "four-three": (move) => `${move}四と活三が同時にできる四三です。`,
      four: (move) => `${move}四になります。`,
      "double-three": (move) => `${move}活三が同時に2つできる三三です。`,
      "open-three": (move) => `${move}活三になります。`,
      "block-of-four": (move) => `${move}四を止める手です。`,
      "block-of-open-three": (move) => `${move}活三を止める手です。`,
      "block-of-double-four": (move) => `${move}四四を防ぐ手です。`,
    },
    blocks: (move) => `${move}相手の狙いを止める手です。`,
    blocksAndForks: (move) => `${move}相手を止めながら、ダブルリーチになります。`,
    blocksOne: (move) => `${move}狙いの1つを止める手です。`,
    threatens: (move, opponent) => `${move}リーチになるので、${opponent}は止めるしかありません。`,
    winsAtOnce: (move) => `${move}すぐに勝てる手です。`,
    winsIn: (move, moves) => `${move}${turns(moves)}で勝てる手です。`,
    wins: (move) => `${move}最善を尽くせば勝てる手です。`,
    safe: (move) => `${move}安全です。`,
    holdsOut: (move) => `${move}より長く粘れる手です。`,
    winsBy: (move, points) => `${move}最善を尽くせば${points}点差で勝てる手です。`,
    closer: (move) => `${move}点差を小さく抑えられる手です。`,
    draws: (move) => `${move}最善を尽くせば引き分けにできる手です。`,
    looksBetter: (move) => `${move}もっと良い手のようです。`,
    avoids: (move) => `${move}それを避けられる手です。`,
    stopsForNow: (move) => `${move}ひとまずそれを防げる手です。`,
    stopsAndWins: (move) => `${move}それを防げるうえに、最善を尽くせば勝てる手です。`,
    stillLost: (opponent) => `それでも、互いに最善なら${opponent}の勝ちです。`,

    same: (move) => `${move}実戦と同じ手です。別の手を試しましょう。`,
    notBetter: (move) => `${move}あまり改善になっていないようです。`,
    goodEnough: (move) => `${move}最善ではないものの、十分に良い手です。`,
  },

  myGames: {
    loading: "棋譜を読み込み中…",
    count: (total) => `${number(total)}局`,
    countOf: (passing, total) => `${number(total)}局中${number(passing)}局`,
    none: "対局の棋譜はすべてこの端末に保存され、ここに並びます。",
    play: "対局する",
    game: "ゲーム",
    everyGame: "すべて",
    player: "対局者",
    everyone: "全員",
    level: (level) => `CPU：${level}`,
    record: "対戦成績",
    standing: (won, drawn, lost) => `${number(won)}勝${number(lost)}敗${number(drawn)}分`,
    moreOpponents: "相手をもっと見る",
    inProgress: "対局中",
    finished: "終局",
    drawn: "引き分け",
    noWinner: "勝者なし",
    live: "オンライン対局中",
    won: (name) => `${name}の勝ち`,
    versus: " 対 ",
    practice: "練習",
    moves: (count) => `${number(count)}手`,
    today: (time) => `今日 ${time}`,
    more: "棋譜をもっと見る",
    deleteGame: (moment) => `${moment}の棋譜を削除`,
    deleted: "棋譜を削除しました。",
    removedTitle: "最近削除した棋譜",
    removedCount: (count) => `最近削除した棋譜（${count}）`,
    removedHelp: (count) =>
      `「新規」でやめた対局、削除した対局、観戦の途中で離れた対局が、直近${count}局までここに残ります。`,
    restore: "復元",
    restoreGame: (moment) => `${moment}の棋譜を復元`,
    deleteUnreadable: (count) => `読めないデータを削除（${number(count)}）`,
  },

  analyses: {
    title: "検討",
    analysis: "検討",
    annotated: "注釈付き",
    more: "検討をもっと見る",
    delete: (moment) => `${moment}の検討を削除`,
    deleted: "検討を削除しました。",
    removedTitle: "最近削除した検討",
    removedCount: (count) => `最近削除した検討（${count}）`,
    restore: (moment) => `${moment}の検討を復元`,
  },

  files: {
    paste: "貼り付け",
    export: "書き出す",
    exporting: "書き出し中…",
    exported: (games, files, hasProgress) =>
      `${number(games)}局の棋譜${hasProgress ? "と問題の進み具合" : ""}を${files === 1 ? "" : `${files}個のファイルに`}書き出しました。`,
    import: "取り込む",
    importing: "取り込み中…",
  },

  opening: {
    title: "棋譜を開く",
    label: "棋譜かリンクを貼り付け",
    formats:
      "手順、リンク、SGF、.psq、PlayOK、RIFに対応しています。ファイルをページにドロップしても開けます。",
    choose: "ファイル選択",
    open: "開く",
    openAs: (game) => `${game}として開く`,
    reading: "読み込み中…",
    unreadable: (cause) => `読み取れません：${cause}。`,
  },

  importing: {
    imported: (count) => `${number(count)}局を取り込みました。`,
    progress: {
      added: "問題と講座の進み具合を取り込みました。",
      known: "その問題の進み具合は保存済みです。",
      unsaved: "ストレージが無効か満杯のため、問題の進み具合はこのページを閉じると消えます。",
    },
    known: (count) => `${number(count)}局は保存済みでした。`,
    title: (line) => `${line}行目はタイトルとみなしました。`,
    unsaved: (count) => `ストレージが無効か満杯のため、${number(count)}局を取り込めませんでした。`,
    fault: (cause) => `${cause}。`,
    moreFaults: (count) => `ほか${number(count)}件。`,
  },

  saving: {
    title: "ファイルに保存",
    formats: { sgf: "SGF", psq: "Piskvork（.psq）" },
    holds: { sgf: "すべての手、変化、コメントを保存します。", psq: "五目並べの本譜だけを保存します。" },
    kept: "検討は、変更するとすぐ「棋譜」にも保存されます。",
    saved: (name) => `「${name}」として保存しました。`,
  },

  fileCauses: {
    tooLong: (millions) =>
      `上限の${number(millions * 100)}万文字を超えています。分割するか、コマンドラインのinarow convertを使ってください`,
    tooLarge: (megabytes) => `ファイルが上限の${megabytes}MBを超えています`,
    tooManyLines: (lines) => `ファイルが上限の${number(lines)}行を超えています`,
    unreadable: "ファイルを読み込めませんでした",
    unknownEncoding: (label) => `ファイルが指定する文字コード「${label}」には対応していません`,
    damagedAnalysis: (record) =>
      `${record}の上のコメントが壊れています。それを削除すれば、手順だけを取り込めます`,
    inFile: (file, cause) => `${file}：${cause}`,
    lines: {
      newer: "新しいバージョンで作られたデータです",
      "damaged-progress": "問題の進み具合のデータが壊れています",
      damaged: "その上のコメントが壊れています。それを削除すれば、手順だけを取り込めます",
    },
  },

  recordCauses: {
    "in-game": (game, cause) => `${game}局目：${cause}`,
    "on-line": (line, cause) => `${line}行目：${cause}`,
    "in-game-on-line": (game, line, cause) => `${game}局目、${line}行目：${cause}`,
    "over-limit": (limit, unit) => `上限の${number(limit)}${unit}を超えています`,
    "too-large-to-write": (limit, unit) =>
      `棋譜が上限の${number(limit)}${unit}を超えているため、保存しても読み込めません`,
    "unit-bytes": "バイト",
    "unit-moves": "手",
    "unit-nesting": "階層（変化の入れ子）",
    "out-of-turn": (number, text, mark) => `${number}手目（${text}）：${mark}の番です`,
    "game-not-named": (text) =>
      `「${text}」にはゲームの指定がありません。gomoku/h8i9のように、手順の前にルールを書いてください`,
    "empty-text": "テキストが空です",
    "not-text": "テキストではありません",
    "only-an-address": (text) =>
      `「${text}」に棋譜は含まれていません。リンク先は取得しないため、手順かファイルを貼り付けてください`,
    "no-game-found": (text) =>
      `「${text}」に棋譜が見つかりません。手順、リンク、SGF、.psq、PlayOKの棋譜、RIFのデータベースのどれかを指定してください`,
    "among-words": (text) => `「${text}」には手順とほかの語が混在しています。手順だけで1行にしてください`,

    "flaw-at": (flaw, text) => `${flaw}（「${text}」の箇所）`,
    "flawed-move": (number, text, flaw) => `${number}手目（${text}）：${flaw}`,
    "size-not-number": "盤の大きさが数値ではありません",
    "rules-for-other-size": "RUのルールが盤の大きさと合いません",
    "closed-early": "棋譜が途中の「)」で閉じられています",
    "unclosed-bracket": "棋譜の「(」が閉じられていません",
    "no-value": "プロパティに値がありません",
    "not-sgf": "SGFではありません",
    "unclosed-value": "値が閉じられていません",
    "not-player": "対局者の指定が正しくありません",
    "late-setup": "初手より後に初期配置があります",
    "piece-off-points": "盤上の点にないコマがあります",
    "after-pass": "パスの後の手ですが、このゲームにパスはありません",
    "not-point": "hhのような座標ではありません",
    "no-board": "ヘッダーに、20x20のような盤の指定がありません",
    "not-psq-move": "着手として読み取れません。8,8,0のように、列、段、時間を書いてください",
    "small-board": "五目並べには盤が小さすぎ、ほかのルールの指定もありません",
    "other-game-type": "GameTypeが五目並べではありません",
    "unclosed-tag": "タグが閉じられていません",
    "other-result": "手順の末尾の結果がタグと異なります",
    "bad-game-tag": "対局のタグが正しいXMLではありません",
    "unclosed-game": "棋譜が閉じられていません",
    "bad-xml": "XMLが正しくありません",
    "no-move-tag": "棋譜に<move>がありません",
    "unclosed-comment": "コメントが閉じられていません",
    "unclosed-variation": "変化が閉じられていません",
    "stray-variation": "元になる手のない変化があります",
    "moves-after-result": "結果の後に手が続いています",

    "not-in-psq": (what) => `.psqファイルには${what}を保存できません。SGFで保存してください`,
    "psq-other-games": "2人用の五目並べ以外のゲーム",
    "psq-pass": "パス",
    "psq-setup": "初期配置",
    "psq-variations": "変化",
    "psq-comments": "コメント",
    "psq-name": "着手や数値に見える名前、改行を含む名前、前後に空白のある名前",

    "assumed-rules": (rules) => `棋譜にルールの一部が書かれていないため、${rules}として読み込みます。`,
    "caro-as-nearest": (rules) => `これはCaroの棋譜です。最も近いルールの${rules}として読み込みます。`,
    "renju-as-nearest": (rules) => `これは連珠の棋譜です。最も近いルールの${rules}として読み込みます。`,
    "broken-renju": (rules) => `この連珠の棋譜はルールに反して続いているため、${rules}として読み込みます。`,
    "assumed-turn": (mark) => `初期配置に手番の指定がないため、${mark}から始めます。`,
    "game-per-line": "1行を1局として読み込みます。",
    "skipped-text": (text) => `テキスト「${text}」は省きました。`,
    "skipped-properties": (names) => `次のプロパティは省きました：${names}。`,
    "cut-variations": (count, first) =>
      `パス、初期配置、手番違いの手がある変化は、そこで打ち切りました（計${count}件、最初は「${first}」）。`,
    "skipped-pass": "手順の最後のパスは省きました。",
    "skipped-opening-choices": "色の選択と5手目の候補の提示は、着手ではないため省きました。",
    "result-differs": "棋譜に書かれた結果が、このルールで手順をたどった結果と異なります。",
    "brace-in-comment": "複数行のコメントに「{」があります。その前で「}」が抜けているかもしれません。",
    undecoded: "名前やコメントの一部に、ファイルの文字コードでは読めない文字があります。",
    "lost-by-foul": (cell, foul) => `${cell}が${foul}のため、黒の禁手負けです。その手は省きました。`,
    overline: "長連",
    "double-four": "四四",
    "double-three": "三三",
  },
};

export const live: Catalogue["live"] = {
  liveStatus: {
    opening: "対局を準備中",
    waiting: (missing, seats) => (seats === 2 ? "友達を待っています" : `あと${missing}人の参加待ち`),
    offline: "オフライン",
    unsent: "未送信",
    failures: {
      expired: "期限切れの対局です",
      unreadable: "この対局は開けません",
      "no-server": "オンライン非対応",
    },
    watching: "観戦中",
    yourMove: "あなたの番",
  },

  liveCards: {
    name: "名前",
    empty: "空席",
    you: "あなた",
    connected: "在席",
    away: "離席",
    timeLeft: "残り時間",
  },

  liveButtons: {
    takeBack: "待った",
    draw: "引分提案",
    link: "リンク",
    resign: "投了",
    confirmResign: "投了する",
    playOn: "続ける",
    accept: "承諾",
    decline: "断る",
    withdraw: "取り消す",
    rematch: "再戦",
    acceptRematch: "再戦を受ける",
    claimWin: "勝ちを確定",
    endGame: "対局を終了",
    newGame: "新しい対局",
  },

  liveNotes: {
    trouble: {
      offline: "オフラインです。再接続中…",
      unavailable: "サーバーが保存に失敗。再試行中…",
      busy: "サーバーが混雑中。再試行中…",
    },
    failures: {
      expired: "または、リンクが不完全です。",
      unreadable: "サーバーが読み取れませんでした。",
      "no-server": "この版には対局サーバーがありません。",
    },
    invite: "相手がリンクを開くと始まります。",
    notices: {
      "not-begun": "全員がそろうと始まります。",
      watching: "満席のため、観戦になります。",
      "move-refused": "着手が間に合いませんでした。",
      "too-late": "対局はすでに先へ進んでいました。",
      "taken-back": "待ったで手が戻りました。",
    },
    declined: {
      draw: "引き分けは断られました。",
      "take-back": "待ったは断られました。",
      rematch: "再戦は断られました。",
    },
    withdrawn: {
      draw: "引き分けの提案は取り消されました。",
      "take-back": "待ったは取り消されました。",
      rematch: "再戦は取り消されました。",
    },
    offered: {
      draw: (name) => `${name}から引き分けの提案です。`,
      "take-back": (name) => `${name}から待ったのお願いです。`,
      rematch: (name) => `${name}から再戦の申し込みです。`,
    },
    ownOffer: {
      draw: "引き分けを提案しました。",
      "take-back": "待ったをお願いしました。",
      rematch: "再戦を申し込みました。",
    },
    accepted: "承諾しました。ほかの人を待ちます。",
    resign: (players) => (players === 2 ? "投了して負けを認めますか？" : "投了して勝者なしで終えますか？"),
    away: (name, seconds) => `${name}の復帰をあと${seconds}秒待ちます。`,
    gone: (name) => `${name}は退出したようです。`,
    steppedBack: "盤を押すと対局に戻ります。",
  },

  reminders: {
    yourMove: "オンライン対局であなたの番です。",
    rematch: "友達が再戦を希望しています。",
    leaving: "進行中のオンライン対局を離れると、放棄とみなされることがあります。",
    inviteAnyway: "それでも招待",
  },

  invite: {
    title: "友達を招待",
    offer: (game, missing) =>
      `${game}の対局です。${missing === 1 ? "" : `${missing}人の`}友達にリンクを送るか、QRコードを読み取ってもらいましょう。`,
    watchTitle: "この対局のリンク",
    watchOffer: "満席のため、このリンクを開いた人は観戦になります。",
    code: "リンクのQRコード",
    onlyHere:
      "このリンクはこのコンピューターでしか開けません。ネットワーク越しに対局するには、次のコマンドで表示されるアドレスでゲームを開いてください：",
    clock: "持ち時間",
    noClock: "無制限",
    control: (minutes, seconds) => `各${minutes}分、1手ごとに+${seconds}秒`,
    failed: {
      offline: "サーバーに接続できないため、今はオンライン対局ができません。",
      unavailable: "サーバーが今は対局を開始できません。少し待ってからお試しください。",
      busy: "このネットワークから開始された対局が多すぎます。1分ほど待ってからお試しください。",
    },
    byLink: "リンクで対局",
  },

  correspondence: {
    offer: "友達がこのリンクを開いて打ち、新しいリンクを送り返します。",
  },
};

export const training: Catalogue["training"] = {
  puzzles: {
    sections: "問題の種類",
    kinds: { today: "今日", practice: "練習", mistakes: "復習", lessons: "講座" },
    mistakesDue: (count) => `復習：残り${count}問`,
    details: "問題",
    overlines: {
      today: (game) => `今日の問題・${game}`,
      practice: (game) => `問題・${game}`,
      mistakes: (game) => `ミスの復習・${game}`,
    },
    winsIn: (side, moves) => `${side}が${moves}回打って勝ち`,
    defends: (side) => `${side}の受けを探す`,
    progress: (done, total) => `${total}ステップ中${done}ステップ完了`,
    rating: (rating, change) => `レート${rating}${change ? `（${change}）` : ""}`,
    tileRating: (game, rating) => `${game}、あなたのレート${rating}`,
    provisional: "暫定",
    unrated: "今回はレート対象外",
    difficulty: (difficulty) => `難易度${difficulty}`,
    streak: (days) => `${days}日連続`,
    left: (count) => `残り${count}問`,
    hint: "ヒント",
    hintStep: (step, steps) => `ヒント ${step}/${steps}`,
    solution: "解答",
    showSolution: "解答を見る",
    tryAgain: "もう一度",
    again: "最初へ",
    analyse: "検討",
    skip: "飛ばす",
    next: "次へ",
    nextPuzzle: "次の問題",
    badLink: (cause) => `問題のリンクを読み取れません：${cause}。`,
  },

  solving: {
    yourMove: "あなたの番",
    findWin: (moves) =>
      moves === 1 ? "勝ちを決める手を探しましょう。" : `どう受けられても、${moves}回打って勝ちましょう。`,
    findDefence(side, moves, isOnly) {
      const win = `${side}が${moves === 1 ? "すぐに" : `${moves}回以内の着手で`}勝ちます。`;
      return isOnly
        ? `受けは1つだけで、ほかの手では${win}その一手を探しましょう。`
        : `間違えると${win}受けの手を探しましょう。`;
    },
    solvedToday: "今日の問題はクリア",
    tomorrow: "明日は新しい問題が出ます。",
    played: (move) => `実戦でのあなたの手は${move.object}でした。`,
    right: "良い手です",
    reply: (side, reply) => `${side}は${reply.place}応じました。`,
    toGo: (moves) => (moves === 1 ? "勝ちを決めましょう。" : `あと${moves}回打って勝ちましょう。`),
    judging: "手を確認中",
    slower: "遠回りの勝ち",
    slowerWhy: (moves) =>
      `その手でも勝てますが、${turns(moves)}で勝つ手順があります。不正解にはならないので、もう一度どうぞ。`,
    looksSlower: "最短ではありません",
    looksSlowerWhy: (moves) =>
      `その手も良さそうですが、${turns(moves)}では勝てません。不正解にはならないので、もう一度どうぞ。`,
    unsettled: "判定できません",
    unsettledWhy: "CPUはその手が正しいかどうかを読み切れませんでした。不正解にはなりません。",
    wrong: { loses: "その手は負けです", draws: "引き分け止まりです", fails: "違います" },
    loses: (side, reply, moves) => {
      if (moves === 1) return `${side}が${reply.place}勝ちます。`;
      return `${side}が${reply.place}応じて、${moves ? `${turns(moves)}で勝ちます` : "必勝です"}。`;
    },
    draws: (side, reply) =>
      reply ? `${side}が${reply.place}応じて、引き分けに持ち込みます。` : "勝者なしで終局します。",
    fails: (side, reply, moves) =>
      moves === 1
        ? `すぐには勝てず、${side}に${reply.place}応じられます。`
        : `${side}に${reply.place}応じられ、${turns(moves)}では勝てなくなります。`,
    solved: "正解！",
    shown: "解答",
    defended: (side, moves, isOnly) =>
      `${isOnly ? "ほかの手では" : "間違えると"}、${side}が${moves === 1 ? "すぐに" : `${moves}回以内の着手で`}勝ちます。`,
    comesBack: "この問題は明日もう一度出ます。",
  },

  puzzleHints: {
    threat: (theme) => `相手の狙いは「${theme}」です。`,
    columns: (first, last) => `${column(first)}から${column(last)}に注目しましょう。`,
    area: (first, last) => `色の付いた${first}から${last}の範囲に注目しましょう。`,
    numbers: "色の付いた数に注目しましょう。",
    inArea: "ヒントの範囲内",
    move: (move) => `正解は${move.object}です。`,
  },

  themes: {
    "win-in-one": {
      name: "一手勝ち",
      hint: "あと1つでそろう並びがあります。",
      told: "一手勝ち：いつも最初にこれを探しましょう。",
    },
    fork: {
      name: "ダブルリーチ",
      hint: "リーチが同時に2つかかる形を目指しましょう。",
      told: "ダブルリーチ：2つのうち、止められるのは1つだけです。",
    },
    "stacked-threats": {
      name: "二段リーチ",
      hint: "同じ列で、リーチが上下に重なる形を目指しましょう。",
      told: "二段リーチ：下を止めると、その上に打てるようになります。",
    },
    zugzwang: {
      name: "ツークツワンク",
      hint: "相手の安全な手をなくしましょう。",
      told: "ツークツワンク：相手は打つしかなく、どの手も負けでした。",
    },
    "open-three": {
      name: "活三",
      hint: "あなたには活三があります。",
      told: "活三が達四になり、もう止められません。",
    },
    "double-four": {
      name: "四四",
      hint: "1つの石で四を2つ作れます。",
      told: "四四：止められるのは片方だけです。",
    },
    "four-three": {
      name: "四三",
      hint: "1つの石で四と活三を作れます。",
      told: "四三：相手は四を止めるしかなく、活三が残ります。",
    },
    "double-three": {
      name: "三三",
      hint: "1つの石で活三を2つ作れます。",
      told: "三三：止められるのは片方だけです。",
    },
    "continuous-fours": {
      name: "四追い",
      hint: "四を続けて打ちましょう。",
      told: "四追い：相手は毎回止めるしかありませんでした。",
    },
    "continuous-threats": {
      name: "追い詰め",
      hint: "四か活三から始めて、攻め続けましょう。",
      told: "追い詰め：先手で攻めて、受けきれない形に持ち込みました。",
    },
    "quiet-move": {
      // It may be a ミセ手, a フクミ手 or a 呼珠, so none of those names it.
      name: "静かな一手",
      hint: "ミセ手やフクミ手、呼珠のような、四でも活三でもない手から始めましょう。",
      told: "静かな一手：受けきれないほどの狙いを用意しました。",
    },
    "forced-foul": {
      name: "禁手狙い",
      hint: "黒が禁手で止められない四を目指しましょう。",
      told: "禁手狙い：止められる唯一の点が黒の禁手でした。",
    },
    "free-move": {
      name: "自由選択",
      hint: "小盤を自由に選ばせてくれる手など、こちらが得をする手だけを相手に残しましょう。",
      told: "自由選択を生かして、決め手の小盤を取りました。",
    },
    sacrifice: {
      name: "捨て盤",
      hint: "小盤を1つ譲っても大丈夫です。",
      told: "捨て盤：小盤1つと引き換えに、勝ちを手にしました。",
    },
    sending: {
      name: "送り",
      hint: "どこに打たれてもこちらが得をする小盤へ、相手を送りましょう。",
      told: "送り：相手はあなたを決め手の小盤へ送るしかありませんでした。",
    },
  },

  puzzleNotices: {
    loading: "問題を読み込み中",
    kinds: {
      unloaded: { heading: "問題を読み込めませんでした", text: "接続を確認して、もう一度お試しください。" },
      "no-puzzle": {
        heading: "この局面は出題できません",
        text: "この局面では、短手数の勝ちや受けを証明できません。",
      },
      "no-collection": {
        heading: "このゲームの問題は未収録です",
        text: "問題があるのは、三目並べ、四目並べ、五目並べ、連珠、究極三目です。",
      },
      "no-mistakes": {
        heading: "復習するミスはありません",
        text: "対局して、終局後に「振り返り」を押しましょう。特にはっきりしたミスが、ここに問題として出ます。",
      },
    },
    waiting: (count) => `今日はここまでです。明日、${count}問がもう一度出ます。`,
    play: "対局する",
    retry: "再試行",
  },

  lesson: {
    title: "講座",
    intro: "どれも数分で、盤に打ちながら学べます。",
    count: (finished, total) => `${finished}/${total}修了`,
    finished: "修了",
    computer: "コンピューター",
    overline: (game, lesson) => `${game}・${lesson}`,
    ringed: "丸印付き",
    wrongPick: "違います",
    done: "お見事！",
    lessonDone: "講座修了！",
    shown: "答え",
    look: "見てみましょう",
    back: "戻る",
    continue: "次へ",
    nextLesson: "次の講座",
    practise: "問題に挑戦",
  },

  lessons: {
    blocks: {
      title: "勝ちと受け",
      summary: "打つ前に毎回確かめたい2つのこと。",
      win: {
        title: "3つ並べる",
        intro: "あなたはXです。縦・横・斜めのどれかに3つ並べれば勝ちです。並びを完成させましょう。",
        done: "2つ並んで残りの1マスが空いている形を、リーチと呼びます。Oが止めなかったので、あなたの勝ちです。",
        hint: "一番上の段を見てみましょう。",
      },
      block: {
        title: "リーチを止める",
        intro: "今度はOです。Xはリーチで、次に勝とうとしています。止めましょう。",
        done: "これが受けです。ほかの手では、すぐにXが勝っていました。",
        hint: "Xが斜めに2つ並んでいます。残りのマスを取りましょう。",
      },
      winFirst: {
        title: "勝つ？止める？",
        intro: "あなたはXで、どちらもリーチです。最善の手はどこでしょう？",
        done: "勝てば終局なので、止める必要はありません。まず勝ちを探し、次に受けを探しましょう。",
        hint: "今すぐ3つ並べられませんか？",
      },
      blockAndWin: {
        title: "止めて勝つ",
        intro: "あなたはXです。Oのリーチを止めてから、盤をよく見ましょう。2回打てば勝てます。",
        done: "止めた手で自分のリーチが2つでき、Oは片方しか止められませんでした。これがダブルリーチです。",
        hint: "Oが斜めに2つ並んでいます。まず、その残りのマスです。",
      },
    },
    forks: {
      title: "ダブルリーチ",
      summary: "1手で2つのリーチをかけます。",
      see: {
        title: "同時に2つのリーチ",
        intro:
          "Xの直前の手で、リーチが同時に2つできました。これがダブルリーチです。Oは片方しか止められず、Xはもう片方で勝ちます。",
      },
      make: {
        title: "ダブルリーチを作る",
        intro: "あなたはXです。リーチが2つできる手を見つけて、勝ちましょう。",
        done: "その角は、Xが1つあってOがないライン2本の上にありました。そんなラインが交わるマスを探しましょう。",
        hint: "空いている角を試しましょう。",
      },
      stop: {
        title: "ダブルリーチを防ぐ",
        intro:
          "あなたはOです。Xはまだリーチではありませんが、ダブルリーチを狙っています。安全な手を探しましょう。",
        done: "安全なのは、空いている2つの角だけでした。どちらもリーチになり、Xが止めてもダブルリーチになりません。",
        hint: "どの辺に打っても、Xにダブルリーチをかけられます。",
      },
      prepare: {
        title: "ダブルリーチの準備",
        intro:
          "あなたはXです。ダブルリーチはまだ作れません。リーチでOに止めさせてから作りましょう。3回打てば勝てます。",
        done: "リーチをかけると、相手の手をこちらで決められます。それを利用して、ダブルリーチを準備しました。",
        hint: "角をもう1つ取りましょう。",
      },
    },
    neverLose: {
      title: "負けない打ち方",
      summary: "どの初手にも安全な応手と、有名なワナ。",
      corner: {
        title: "角への応手",
        intro: "お互いにミスがなければ引き分けです。あなたはOで、Xは角を取りました。安全な手は1つだけです。",
        done: "角には中央で応じましょう。ほかの手では、Xの必勝になります。",
        hint: "一番多くのラインが通るマスはどこでしょう？",
      },
      centre: {
        title: "中央への応手",
        intro: "あなたはOで、Xは中央を取りました。角と辺、どちらがよいでしょう？",
        done: "中央には角で応じましょう。どの角でもかまいません。辺では、Xの必勝になります。",
        hint: "角を通るラインは3本、辺は2本だけです。",
      },
      edge: {
        title: "辺への応手",
        intro: "あなたはOで、Xは辺を取りました。安全な手は4つあります。1つ見つけましょう。",
        done: "中央が安全で、覚えやすい手です。Xの両隣の角と、向かいの辺も安全です。",
        hint: "Xと同じ段か、同じ列に打ちましょう。",
      },
      trap: {
        title: "対角のワナ",
        intro: "あなたはOで、中央を取っています。Xは向かい合う2つの角を取りました。気を付けて！",
        done: "辺ならリーチになり、Xが止めてもダブルリーチになりません。角だと、Xの止める手がダブルリーチになります。",
        hint: "リーチをかけましょう。ただし、Xがどこで止めるかを考えて。",
      },
    },
    fifteen: {
      title: "「合計15」の秘密",
      summary: "実はもう打ち方を知っている、数のゲーム。",
      win: {
        title: "15を作る",
        intro:
          "交互に数を取り、手持ちのどれか3つの合計が15になれば勝ちです。あなたはXで、2と6を持っています。",
        done: "2 + 6 + 7 = 15です。使う数は、ちょうど3つでなければなりません。",
        hint: "2と6で8です。あといくつ必要でしょう？",
      },
      block: {
        title: "先に取る",
        intro: "今度はOです。Xは5と8を持っています。Xが欲しい数を取りましょう。",
        done: "5 + 8 + 2 = 15なので、Xが欲しいのは2でした。これが受けです。",
        hint: "5と8で13です。",
      },
      fork: {
        title: "15を2通りで狙う",
        intro: "あなたはXで、2と4を持っています。15を2通りで狙える数を取って、勝ちましょう。",
        done: "8を取れば、3でも5でも勝てます。足し算が大変でしたね。実は、もっと簡単な方法があります。",
        hint: "残っている中で一番大きい数を試しましょう。",
      },
      square: {
        title: "魔方陣",
        intro: "同じ局面を正方形に並べました。縦・横・斜めのどれを足しても15です。もう一度勝ちましょう。",
        done: "ダブルリーチだったのです！15になる3つの数はほかにないので、「合計15」の正体は三目並べです。",
        hint: "空いている角を試しましょう。",
      },
      trap: {
        title: "秘密を使う",
        intro:
          "魔方陣を思い浮かべて。5が中央、偶数が角です。あなたはOで5を、Xは4と6を持っています。安全な手を探しましょう。",
        done: "Xは向かい合う角を持っていたので、辺を取る必要がありました。辺は1、3、7、9です。",
        hint: "三目並べの「対角のワナ」です。角を取ると負けます。",
      },
    },
    centre: {
      title: "中央",
      summary: "真ん中の列が一番大切なわけ。",
      first: {
        title: "最初のコマ",
        intro:
          "あなたは赤です。4つ並べれば勝ちです。4連になりうるラインが最も多く通る場所に、コマを落としましょう。",
        done: "中央のコマには7本のラインが通ります。角だと3本だけです。",
        hint: "ラインを作るには、両側に余地が必要です。",
      },
      values: {
        title: "勝てる初手は1つ",
        intro:
          "互いに最善なら、赤は中央から始めると勝ちます。その両隣の列では引き分け止まりで、残りの4列では負けます。",
      },
      higher: {
        title: "中央にこだわる",
        intro: "あなたは赤で、黄が上に重ねてきました。今度も、最も多くのラインが通る場所に落としましょう。",
        done: "そのマスを通るラインは13本で、これより多いマスはありません。赤の勝ちを保つ唯一の手でもあります。",
        hint: "盤の真ん中に近いマスほど、多くのラインが通ります。",
      },
      payoff: {
        title: "中央が生きる",
        intro: "横と斜めのラインは、必ず中央の列を通ります。あなたは赤です。2回打って勝ちましょう。",
        done: "中央の1手で、縦と斜めの2つのリーチができました。黄は片方しか止められませんでした。",
        hint: "中央にある自分の2つのコマに重ねましょう。",
      },
    },
    doubleThreats: {
      title: "2つのリーチ",
      summary: "左右に並ぶリーチと、上下に重なるリーチ。",
      openThree: {
        title: "両端を空ける",
        intro:
          "入れば4連になる空きマスがある形がリーチです。あなたは赤です。リーチを同時に2つかけて、勝ちましょう。",
        done: "3つ並んだコマの両端がリーチでした。黄が片方を止めても、もう片方で勝てます。",
        hint: "一番下の段で、両端を空けて3つ並べましょう。",
      },
      stop: {
        title: "早めに止める",
        intro: "今度は黄です。赤は一番下の段に2つ並べて、同じ手を狙っています。止めましょう。",
        done: "2つのコマのすぐ隣に打つ必要がありました。これで赤は、両端の空いた3連を作れません。",
        hint: "並んだ赤の片側をふさぎましょう。",
      },
      stacked: {
        title: "上下に重ねる",
        intro: "あなたは赤です。同じ列に、上下に重なる2つのリーチを作ります。2回打って勝ちましょう。",
        done: "これが二段リーチです。黄が下を止めたら、その上に打って勝てます。",
        hint: "1つのコマで、一番下の段と斜めの両方につながります。",
      },
      build: {
        title: "二段リーチを仕込む",
        intro:
          "二段リーチは上の段でも使えます。あなたは赤です。二段リーチを作り、そこまで列を埋めます。3回打って勝ちましょう。",
        done: "1つのコマで、2段目とその真上にリーチができました。黄は両方を止めることはできません。",
        hint: "2段目の2つのコマにも、斜めにもつながる手を探しましょう。",
      },
    },
    oddAndEven: {
      title: "奇数段と偶数段",
      summary: "盤が埋まるとき、どのマスが誰のものになるか。",
      zugzwang: {
        title: "黄に打たせる",
        intro:
          "あなたは赤で、7列目にリーチがあります。その真下に打つと、黄に止められます。2回打って勝ちましょう。",
        done: "黄は打つしかなく、残る手はリーチの真下だけでした。これをツークツワンクと呼びます。",
        hint: "もう一方の列で手待ちをしましょう。",
      },
      odd: {
        title: "奇数段は赤のもの",
        intro:
          "段は下から数えます。あなたは赤で、リーチは5段目。黄のリーチはその下の3段目です。どちらが勝つか、進めてみましょう。",
        done: "空の列が1つだけ残ったときは、必ず赤の番です。だから奇数の1、3、5段目は赤のものになります。",
        hint: "残っている列は1つだけです。",
      },
      even: {
        title: "偶数段は黄のもの",
        intro:
          "今度は黄です。赤のリーチは4段目、あなたのリーチは6段目で、どちらも偶数段です。4回打って勝ちましょう。",
        done: "毎回赤の上に重ねて、偶数段を取りました。それで赤のリーチを止め、自分のリーチで勝てました。",
        hint: "赤が打ったコマの上に、重ね続けましょう。",
      },
      choose: {
        title: "リーチを選ぶ",
        intro:
          "あなたは赤です。3段目か4段目にリーチを作れますが、勝てるのは片方だけです。勝つまでに5回打ちます。",
        done: "奇数段のリーチで勝てました。偶数段では引き分け止まりです。原則として、赤は奇数段、黄は偶数段のリーチを狙います。",
        hint: "奇数段にリーチを作り、その真下には打たないようにしましょう。",
      },
    },
    threes: {
      title: "活三",
      summary: "多くの攻めの起点になる形。",
      openFour: {
        title: "三から五へ",
        intro: "5つ並べれば勝ちです。あなたは黒で、両端の空いた三（活三）があります。2回打って勝ちましょう。",
        done: "これが達四（棒四）です。5連にできる点が2つあり、白は片方しか止められません。",
        hint: "両端を空けたまま、4つ並べましょう。",
      },
      block: {
        title: "活三を止める",
        intro: "今度は白です。黒に活三があります。達四になる前に止めましょう。",
        done: "どちらの端でもかまいません。黒はまだ四を作れますが、それから止めても間に合います。",
        hint: "同じ斜めの線上で、三のすぐ隣に打ちましょう。",
      },
      broken: {
        title: "飛び三に注意",
        intro: "あなたは白です。黒の3つの石は間が空いていますが、これも活三（飛び三）です。止めましょう。",
        done: "黒は間を埋めて、達四にするつもりでした。間に打っても、どちらかの端に打っても止められます。",
        hint: "黒が間を埋めたら、どうなるでしょう？",
      },
      double: {
        title: "同時に2つの三",
        intro: "あなたは黒です。1つの石で活三を2つ作ります。3回打って勝ちましょう。",
        done: "これが三三です。白が片方を止めても、もう片方が達四になります。",
        hint: "横に2つ、縦に2つ並んでいます。その線が交わるのはどこでしょう？",
      },
    },
    fours: {
      title: "四",
      summary: "すぐに止めなければならない形。",
      make: {
        title: "四を作る",
        intro:
          "四は、あと1つで5連になる形です。あなたは黒です。三の片端は止められていますが、まだ四は作れます。",
        done: "白は止めるしかなく、止める点も1つだけです。四を打てば、相手の手をこちらで決められます。",
        hint: "横の並びに石を足しましょう。間が1つ空いてもかまいません。",
      },
      block: {
        title: "飛び四",
        intro: "今度は白です。黒はあと1つで5連です。その点を見つけて止めましょう。",
        done: "間の空いた飛び四は見落としがちです。ほかの手では、すぐに負けていました。",
        hint: "黒の斜めの並びをたどりましょう。",
      },
      first: {
        title: "四が最優先",
        intro: "あなたは黒で、達四を作れます。でも打つ前に、白の石をよく見ましょう。",
        done: "白に四があったので、達四でも間に合いません。止めた後も、あなたの活三は残っています。",
        hint: "白は、あと1つで5連になりませんか？",
      },
      double: {
        title: "同時に2つの四",
        intro: "あなたは黒です。2つの三はどちらも片端を止められていますが、2回打てば勝てます。",
        done: "これが四四です。達四と同じく、5連にできる点が2つあります。",
        hint: "両方の三の延長線上にある点を探しましょう。",
      },
    },
    fourThree: {
      title: "四三",
      summary: "1つの石で、四と活三を同時に。",
      see: {
        title: "四と三",
        intro: "黒の直前の石で、四と活三ができました。白は四を止めるしかなく、その後で三が達四になります。",
      },
      make: {
        title: "四三を作る",
        intro: "あなたは黒です。1つの石で四と活三を作ります。3回打って勝ちましょう。",
        done: "白は四を止めるしかなく、三を止める暇がありませんでした。",
        hint: "片端を止められた三を、2つ並んだ石の線と交わるまで下へたどりましょう。",
      },
      stop: {
        title: "先回りする",
        intro: "今度は白です。黒が四三を作れる点が1つあります。先にそこへ打ちましょう。",
        done: "この石で、2本の線を同時に止めました。相手の線が交わる点に注意しましょう。",
        hint: "黒は横に3つ、縦に2つ並んでいます。",
      },
      choose: {
        title: "止める石に注意",
        intro: "あなたは黒で、四三になる点が2つあります。白がどこで止めるかを考えて、3回打って勝ちましょう。",
        done: "もう一方の四三では、白の止める石が四になります（ノリ手）。すると、こちらも攻めを中断して止めることになります。",
        hint: "白の石が3つある線上に、白を打たせないようにしましょう。",
      },
    },
    continuousFours: {
      title: "四追い",
      summary: "相手に自由な手を与えずに勝ちます。",
      short: {
        title: "反撃の暇を与えない",
        intro:
          "あなたは黒です。白に活三がありますが、黒が四を打ち続ける間は使えません。3回打って勝ちましょう。",
        done: "白は四を毎回止めるしかなく、三を使う暇がありませんでした。",
        hint: "8段目のすき間を埋めましょう。2か所のうち一方は、活三にもなります。",
      },
      longer: {
        title: "四が次の四を生む",
        intro:
          "あなたは黒で、白にはまた活三があります。四を打つたびに、次の四に使う石が増えます。4回打って勝ちましょう。",
        done: "これが四追い勝ち（VCF）です。白は毎回止めるしかありませんでした。",
        hint: "左上へ伸びる斜めから始めましょう。10段目に石を足せます。",
      },
      longest: {
        title: "長い四追い",
        intro: "あなたは黒です。四だけを続け、5回打って勝ちましょう。打つ前に、最後まで読んでみてください。",
        done: "最後の四以外は止め方が1つなので、長い手順も読み切れます。三を止める前に、四追いがないか探しましょう。",
        hint: "一例は、まず10段目で四、続いてg列で四です。",
      },
    },
    fouls: {
      title: "黒の禁手",
      summary: "黒が打てない3種類の手と、白の利用法。",
      doubleThree: {
        title: "三三",
        intro:
          "連珠では、黒に禁手があります。その1つが、活三を同時に2つ作る手です。そうなる点を探しましょう。",
        done: "これが三三です。黒はそこに打てません。白に禁手はありません。",
        hint: "黒には2つ並んだ石が2組あります。その線が交わるのはどこでしょう？",
      },
      doubleFour: {
        title: "四四",
        intro: "黒は、四を同時に2つ作ることもできません。そうなる点を探しましょう。",
        done: "これが四四です。どちらの線も片端を止められていますが、それでも禁手です。",
        hint: "黒の両方の三の延長線上にある点を探しましょう。",
      },
      overline: {
        title: "長連",
        intro: "黒は、ちょうど5つ並べる必要があります。並びすぎてしまう点を探しましょう。",
        done: "6つ以上の並びが長連です。黒なら禁手ですが、白なら勝ちになります。",
        hint: "すき間の両側の石を数えましょう。",
      },
      five: {
        title: "5連は必ず勝ち",
        intro:
          "あなたは黒です。5連になる点がありますが、同時に三も2つできます。打てるでしょうか？試してみましょう。",
        done: "ちょうど5連になる手は、ほかに何ができても勝ちです。",
        hint: "横の四を5連にしましょう。",
      },
      trap: {
        title: "禁手を利用する",
        intro: "今度は白です。黒が禁手で止められない四を作ります。2回打って勝ちましょう。",
        done: "止められる唯一の点が三三なので、黒は打てませんでした。白は黒の禁手を狙って勝つことができます。",
        hint: "黒の三三の点を探しましょう。その点を空けたまま、斜めに四を作ります。",
      },
    },
    sending: {
      title: "送り",
      summary: "1手ごとに、相手が次に打つ場所が決まります。",
      send: {
        title: "Oを小盤へ送る",
        intro: "打ったマスで、Oが次に打つ小盤が決まります。あなたはXです。Oを右下の小盤へ送りましょう。",
        done: "右下のマスに打ったので、Oは右下の小盤に打たなければなりません。",
        hint: "今いるのは左上の小盤です。その右下のマスに打ちましょう。",
      },
      take: {
        title: "小盤を取る",
        intro:
          "3つ並べるとその小盤を取れ、小盤を3つ並べれば勝ちです。あなたはXです。この小盤を取りましょう。",
        done: "小盤はあなたのものになり、閉じました。この手でもOは送られます。今回の送り先は中央の小盤です。",
        hint: "2つのXの間を埋めましょう。",
      },
      free: {
        title: "自由選択",
        intro:
          "取られた小盤や埋まった小盤へ送られたら、開いているどの小盤にも打てます。あなたはOです。これを使って小盤を取りましょう。",
        done: "Xが閉じた小盤へ送ったので、自由に選べました。相手に自由選択を与えるときは注意しましょう。",
        hint: "左下の小盤で、斜めに2つ並んでいます。",
      },
      safe: {
        title: "送り先は慎重に",
        intro: "あなたはOです。Xは中央の小盤さえ取れば勝ちます。次にそこへ打たせないようにしましょう。",
        done: "中央のマスでは、Xをそこへ直接送ってしまいます。閉じた小盤を指すマスでは、Xに自由選択を与えてしまいます。",
        hint: "まだ開いている別の小盤へXを送りましょう。",
      },
      win: {
        title: "送って勝つ",
        intro:
          "あなたはXで、左上の小盤が必要です。どう打たれても次にそこへ打てる小盤へ、Oを送ります。2回打って勝ちましょう。",
        done: "Oが打てるマスのうち、1つは左上の小盤へ送る手で、残りの3つは自由選択を与える手でした。",
        hint: "下の段の真ん中の小盤で、空きマスを見ましょう。それぞれどこへ送られるでしょう？",
      },
    },
  },

  thinking: {
    title: "コンピューターの考え方",
    summary: "ゲーム木を開いて、ミニマックス法とαβ法が最善手を見つける様子を見ます。",
    pages: {
      tree: {
        heading: "手の枝分かれ",
        text: "コンピューターは、すべての手、そのすべての応手と、終局まで試せます。こうしてできるのがゲーム木です。盤を選んで開きましょう。",
        more: "木は下へ伸びます。一番上の盤が根で、1段下がるごとに1手進みます。",
      },
      leaves: {
        heading: "終局した盤",
        text: "終局した盤の評価は簡単です。Xの勝ちは+1、Oの勝ちは−1、引き分けは0です。では、ほかの盤はどう評価するのでしょう？",
        more: "終局した盤は、ゲーム木の「葉」にあたります。この木には5つあります。全部見つけられますか？",
      },
      minimax: {
        heading: "ミニマックス法",
        text: "下から上へ評価します。Xはすぐ下の最大の評価値を、Oは最小の評価値を選びます。星印が最善手です。",
        more: "最小（ミニ）と最大（マックス）を交互に選ぶので、ミニマックス法と呼びます。相手のミスは当てにしません。",
      },
      pruning: {
        heading: "αβ法",
        text: "左から右へ探索します。ある応手を見て、その手が先に調べた手を超えられないとわかれば、残りの応手は省きます。",
        more: "アルファ（α）はXがここまでに確保した評価値、ベータ（β）はOが確保した評価値で、最初は−1と+1です。α\u00a0≥\u00a0βになったら、残りは省きます。バーは、その枝を調べた割合です。表示される評価値はミニマックス法のままです。",
      },
      whole: {
        heading: "ゲーム全体",
        text: "対局の進み方は255,168通りです。互いに最善なら引き分けで、αβ法は木の3%を調べるだけでそれを証明します。",
        more: "局面は現れるたびに数えており、異なる局面は5,478だけです。対局相手のCPUはさらに工夫していて、局面を表に記憶し、有望な手から先に調べます。",
      },
    },

    page: (page, count) => `${page}/${count}`,
    back: "戻る",
    next: "次へ",
    finish: "終了",
    explanation: "解説",

    tree: "ゲーム木。矢印キーで移動できます。",
    makeRoot: "根にする",
    raiseRoot: "根を上へ",
    alphaBeta: "αβ法",
    root: "根",
    row: (mover, depth) => `深さ${depth}：${mover}の手`,
    toMove: (mover) => `${mover}の番`,
    picks: { X: "Xは最大を選ぶ", O: "Oは最小を選ぶ" },
    wins: (mover) => `${mover}の勝ち`,
    draw: "引き分け",
    positions: (count) => `${number(count)}局面`,
    skipped: (size) => `${number(size)}局面省略`,
    visited: (visited, size) => `${number(visited)}/${number(size)}`,
    counts: { minimax: "ミニマックス探索", alphaBeta: "αβ探索", skipped: "省略" },

    labels: {
      empty: "空の盤。",
      move: (mover, cell) => `${mover}が${cell}に着手。`,
      value: (outcome, score) => `${outcome}、${score}。`,
      best: "最善手。",
      size: (count) => `${number(count)}局面。`,
      visits: (count) => `αβ法は${number(count)}局面を探索。`,
      skips: "αβ法では省略。",
    },

    ends: (winner) =>
      `${winner ? `${winner}が3つ並べた` : "3つ並ばないまま盤が埋まった"}ので、この枝はここで終わりです。`,
    scores: (score, winner) =>
      `${winner ? `${winner}が3つ並べた` : "3つ並ばないまま盤が埋まった"}ので、この盤の評価値は${score}です。`,
    branches: (mover, cells, size) =>
      `ここで${mover}が打てるのは${all(cells)}です。この枝には、この盤を含めて${number(size)}局面あります。`,
    asOnlyMove: (score, mover) => `この盤の評価値は、${mover}の唯一の手と同じ${score}です。`,
    asAllMoves: (score, mover) => `${mover}のどの手も${score}なので、この盤の評価値も${score}です。`,
    asBestMoves: (score, mover, cells) =>
      `この盤の評価値は${score}です。${mover}が選べる${mover === "X" ? "最大" : "最小"}の値で、${either(cells)}に打つと得られます。`,
    skippedForWin: (mover, cell) =>
      `省略：${mover}はすでに${cell}での勝ちを見つけており、勝ちより良い結果はありません。`,
    skippedForDraw: (other, draw, tried, mover, reply) =>
      `省略：${other}はすでに${draw}で引き分けを確保しています。${tried}には${mover}が${reply}と応じられるので、それを超えられません。`,
    search: (alpha, beta, visited, size) =>
      `αβ法はα\u00a0=\u00a0${alpha}、β\u00a0=\u00a0${beta}でここに到達し、${number(size)}局面のうち${number(visited)}局面を調べます。`,
  },
};
