// Spanish, for both Spain and Latin America. It is model-written: see docs/languages.md.
import type { Catalogue } from "../types";

const LANGUAGE = "es";
const YOU = "Tú";

const plurals = new Intl.PluralRules(LANGUAGE);
const number = (count: number): string => count.toLocaleString(LANGUAGE);
const plural = (count: number, one: string, other: string): string =>
  plurals.select(count) === "one" ? one : other;
const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, one, other)}`;
const spelled = (count: number): string =>
  ["dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"][count - 2] ?? `${count}`;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const either = (items: string[]): string =>
  new Intl.ListFormat(LANGUAGE, { type: "disjunction" }).format(items);

export const page: Catalogue["page"] = {
  language: LANGUAGE,
  appName: "En Raya",

  join: {
    sentences: (sentences) => sentences.join(" "),
    phrases: (phrases) => phrases.join(", "),
  },

  // Singular, not "negras" and "blancas", so that a verb agrees with any side or player.
  sides: {
    shapes: { X: "X", O: "O", T: "Triángulo", S: "Cuadrado" },
    discs: { X: "Rojo", O: "Amarillo", T: "Verde", S: "Morado" },
    stones: { X: "Negro", O: "Blanco", T: "Verde", S: "Morado" },
  },

  players: {
    seats: {
      human: "Persona",
      friend: "Amigo",
      random: "Al azar",
      beginner: "Novato",
      easy: "Fácil",
      medium: "Medio",
      hard: "Difícil",
      best: "Máximo",
    },
    perfect: "Perfecto",
    you: YOU,
    // "Ordenador" and "computadora" are each regional.
    computer: "la máquina",
    numbered: (place) => `Jugador ${place}`,
  },

  game: {
    tiles: {
      "tic-tac-toe": "Tres en raya",
      "connect-four": "Conecta 4",
      gomoku: "Gomoku",
      ultimate: "Ultimate",
      "triple-t": "Triple T",
      fifteen: "Quince",
    },
    variants: {
      renju: "Renju",
      "3x3-3-misere": "Tres en raya misère",
      "15x15-5-exact": "Gomoku, cinco exactas",
      "19x19-5": "Gomoku 19×19",
    },
    tournament: "Gomoku de torneo",
    withSwap2: (game) => `${game} con Swap2`,
    described({ line, size, misere, gravity, isForPoints, players }) {
      const parts = [
        `${misere ? "evitar " : ""}${line} en ${size}`,
        gravity && "con gravedad",
        isForPoints && "por puntos",
        players > 2 && `${spelled(players)} jugadores`,
      ];
      return capitalised(parts.filter(Boolean).join(", "));
    },
    line: (length, isExact) => `${isExact ? "exactamente " : ""}${spelled(length)} en raya`,
    lineOfBoards: "tres tableros en raya",
    column: (name) => `la columna ${name}`,
  },

  aims: {
    wins: (line) => `Ganas con ${line}.`,
    loses: (line) => `Pierdes con ${line}.`,
    scores: (line) => `Cada ${line} vale un punto.`,
    fifteen: "Suma 15 con tres números.",
    renju: "Renju: cinco en raya, con faltas.",
    ultimate: "Ganas con tres tableros en raya.",
  },

  header: {
    afterGame: "El análisis se abre al terminar la partida",
    analysisOf: (game) => `Análisis de ${game}`,
    skip: "Ir al tablero",
    navigation: "Secciones",
    // "Retos", as "problemas" is long for a tab and reads as a fault in "ese juego no tiene problemas".
    places: { play: "Jugar", puzzles: "Retos", analyse: "Analizar", games: "Partidas" },
    share: "Compartir",
    mute: "Silenciar",
    settings: "Ajustes",
  },

  play: {
    games: "Juegos",
    changeGame: (game) => `${game}: cambiar de juego`,
    more: "Más",
    mode: "Quién juega",
    modes: { computer: "Máquina", together: "Local", watch: "Mirar", invite: "Invitar" },
    sendMove: "Enviar jugada",
    sendLink: "Enviar enlace",
    undo: "Deshacer",
    redo: "Rehacer",
    reset: "Reiniciar",
    hint: "Pista",
    pause: "Pausa",
    resume: "Seguir",
    place: (cell) => `Jugar ${cell}`,
    playAgain: "Otra partida",
    review: "Revisar",
    tryLevel: (level) => `Probar ${level}`,
    messages: "Mensajes",
    howToPlay: "Cómo se juega",
    whoStarts: (choice) => (choice === YOU ? "Empiezas tú" : `Empieza: ${choice}`),
    starters: { turns: "Por turnos", dice: "Dados" },
    size: (size) => `Tamaño: ${size}`,
    swap2: "Swap2",
    magicSquare: "Cuadrado mágico",
    moves: "Jugadas",
    noMoves: "Aquí aparecerán las jugadas.",
    typeMove: "Escribe una jugada",
    moveExample: (example) => `Una jugada, como ${example}`,
    play: "Jugar",
  },

  board: {
    board: (game) => `Tablero de ${game}`,
    slot: (column, row) => `columna ${column}, fila ${row}`,
    number: (number) => `número ${number}`,
    empty: "libre",
    winningLine: "línea ganadora",
    losingLine: "línea perdedora",
    lastMove: "última jugada",
    moveNumber: (number) => `jugada ${number}`,
  },

  status: {
    youWin: "¡Ganaste!",
    wins: (name) => `Gana ${name}`,
    draw: "Empate",
    noWinner: "Nadie gana",
    yourMove: "Tu turno",
    toMove: (name) => `Turno de ${name}`,
    yourChoice: "Tú eliges",
    toChoose: (name) => `Decide ${name}`,
    thinking: (name) => `Piensa ${name}`,
    paused: "En pausa",
    rolling: "Tirando los dados",
    practice: "Práctica",
    draws: (count) => counted(count, "empate"),
    played: (side, move) => `${side} jugó ${move}`,
    passed: (side) => `${side} pasó`,
    tookBack: (side, move) => `Se deshizo la jugada de ${side}: ${move}`,
    pass: "pase",
    tookBackReset: "Se deshizo el reinicio",
    tookBackTo: (count, left) =>
      `Se ${plural(count, "deshizo", "deshicieron")} ${counted(count, "jugada")} y ${plural(left, "queda", "quedan")} ${counted(left, "jugada")}`,
  },

  cards: {
    players: "Jugadores",
    name: (index) => `Nombre del jugador ${index + 1}`,
    seat: (index, seat) => `Jugador ${index + 1}: ${seat}`,
    addName: "Tu nombre",
    noColour: "Aún sin color",
    nextGame: "En la próxima",
    wins: (count) => counted(count, "victoria"),
    points: (count) => counted(count, "punto"),
  },

  refusals: {
    occupied: (move) => `${move} ya no está libre.`,
    columnFull: (column) => `La columna ${column} está llena.`,
    offBoard: "Eso está fuera del tablero.",
    notYourTurn: "No es tu turno.",
    gameOver: "La partida ya terminó.",
    other: "Ahora no se puede jugar eso.",
  },

  note: {
    passes: "Los dos jugadores pasaron.",
    aimed: "Toca otra vez para confirmar.",
    notices: {
      "moved-on": "La partida avanzó desde ese enlace.",
      "deleted-elsewhere": "Se eliminó en otra pestaña. Restáurala en Partidas.",
    },
    steppedBack: "Rehacer avanza. Seguir retoma aquí.",
    firstMove: "Juega y envía la jugada a tu amigo.",
    send: "Tu amigo responde con un enlace.",
    endings: {
      agreement: () => "Empate de mutuo acuerdo.",
      resignation: (name) => (name === undefined ? "Te rendiste." : `${name} se rindió.`),
      time: (name) => (name === undefined ? "Te quedaste sin tiempo." : `${name} se quedó sin tiempo.`),
      absence: (name) => (name === undefined ? "Dejaste la partida." : `${name} dejó la partida.`),
    },
    rolls: (name, die) => (name === YOU ? `Sacaste un ${die}.` : `${name} sacó un ${die}.`),
    tie: "Empate: se vuelve a tirar.",
    nextLevel: (wins, level) => `¡Ganaste ${wins} seguidas! ¿Pasas a ${level}?`,
    countsUnder: (level) => `Cuenta como partida contra ${level}.`,
    finalScore: (scores) => `El resultado es ${scores.join(" a ")}.`,
    madeLine: (side, line) => `${side} hizo ${line}.`,
    noLine: (line) => `Nadie hizo ${line}.`,
    noFifteen: "Nadie sumó 15.",
  },

  alerts: {
    dismiss: "Cerrar",
    retry: "Reintentar",
    load: "No se pudo cargar esa parte del juego. Comprueba tu conexión y recarga la página.",
    noWebAssembly:
      "El juego no pudo cargar su WebAssembly. Comprueba tu conexión y recarga la página. Si sigue fallando, usa un navegador actual con WebAssembly activado.",
    storage: {
      damaged: "Una entrada guardada está dañada y se dejó como estaba. Las demás se pueden abrir.",
      newer: "Una entrada guardada es de una versión más reciente del juego y se dejó como estaba.",
      unsaved:
        "Tus partidas no se están guardando: el almacenamiento del navegador está bloqueado o lleno. Aún puedes jugar, compartir y exportar.",
      "unsaved-preferences":
        "Tus ajustes no se están guardando: el almacenamiento del navegador está bloqueado o lleno.",
    },
  },
};

export const extras: Catalogue["extras"] = {
  appDescription: "Tres en raya, Conecta 4, Gomoku y toda su familia.",

  update: {
    newVersion: "Hay una versión nueva.",
    update: "Actualizar",
  },

  liveGame: {
    stillOn: "Tu partida en vivo sigue en curso.",
    return: "Volver",
  },

  engine: {
    download: "No se pudo descargar la máquina. Comprueba tu conexión. Tu partida se conserva.",
    stopped: "La máquina se detuvo o no se pudo cargar. Tu partida se conserva.",
  },

  steps: {
    first: "Primera jugada",
    previous: "Jugada anterior",
    next: "Jugada siguiente",
    last: "Última jugada",
  },

  failures: {
    move: (cause) => `No se puede jugar eso: ${cause}.`,
    game: (cause) => `No se puede jugar esa partida: ${cause}.`,
    link: (cause) => `No se puede leer ese enlace: ${cause}.`,
  },

  causes: {
    "too-long": "el texto supera el límite de 16.384 bytes",
    "no-rules": "faltan las reglas: indica un juego, como tic-tac-toe, o un tablero, como 5x5-4",
    "unknown-game": (word) =>
      `«${word}» no es un juego: prueba con tic-tac-toe, connect-four, gomoku, renju, ultimate, triple-t, fifteen o un tablero como 5x5-4`,
    "no-length": "falta la longitud de la línea: escríbela después del tamaño, como en 5x5-4",
    "unknown-option": (word) =>
      `«${word}» no es una opción: las opciones son -gravity, -exact, -points, -misere, -3p y -4p`,
    side: "cada lado del tablero debe medir de 3 a 26",
    length: (longest) => `la línea debe medir de 3 a ${longest}, que es el lado más largo del tablero`,
    players: "un juego admite un solo número de jugadores, de 2 a 4",
    "exact-points": "-points no se puede combinar con -exact",
    "fifteen-options": "fifteen no admite opciones",
    "misere-points": "-points no se puede combinar con -misere",
    "misere-players": "-misere es para dos jugadores",
    "no-options": (rules) => `${rules} no admite opciones`,

    move: (number, text, cause) => `jugada ${number} (${text}): ${cause}`,
    "move-of-round": (number, place, text, cause) =>
      `${["primera", "segunda", "tercera", "cuarta"][place - 1]} jugada del número ${number} (${text}): ${cause}`,
    "missing-move": (number, after) => `número ${number}: falta una jugada después de ${after}`,
    "extra-move": (number, text) => `número ${number} (${text}): tiene demasiadas jugadas`,
    setup: (cause) => `posición inicial: ${cause}`,
    "setup-cell": (cell, cause) => `posición inicial (${cell}): ${cause}`,
    "setup-text": (text) =>
      `no se entiende «${text}» en la posición inicial: escríbela como en x=a1b2,o=c3,turn=o:b1`,
    "setup-turn": "la posición inicial no dice quién empieza: añade turn=x o turn=o",

    unreadable: "no es una jugada: escribe una casilla, como b2, o un número",
    "no-row": "falta la fila: escribe una casilla, como b2",
    "wrong-row": (lands) => `en esa columna, la ficha cae en la fila ${lands}`,
    "mixed-digits":
      "los dígitos de las columnas deben ir todos juntos o todos separados, y después de la 9 las columnas se escriben con letras",
    "move-number": "los números de jugada deben ir en orden desde el 1",
    "mixed-names": "se mezclan nombres de casillas y números",
    coordinates: "parecen pares de coordenadas: escribe una casilla, como b2",

    "game-over": "la partida ya terminó",
    "not-your-turn": "es el turno de otro jugador",
    "off-board": "está fuera del tablero",
    occupied: "ya no está libre",
    "column-full": "la columna está llena",
    forbidden: "es un punto prohibido",
    "wrong-board": "está en un minitablero en el que ahora no se puede jugar",
    "no-passing": "en este juego no se puede pasar",

    "not-in-play": (mark) => `${mark} no participa en este juego`,
    "piece-off": "hay una ficha fuera del tablero",
    repeated: "hay una casilla repetida",
    floating: "una ficha tiene una casilla vacía debajo",
    ended: "una ficha forma parte de una línea que ya puso fin a la partida",
    full: "el tablero está lleno",

    swap2: "Swap2 es para cinco en raya, y sus elecciones deben corresponder a las piedras",
    "bad-match": "los jugadores no corresponden al juego",
    malformed: "la partida está dañada",
  },

  linkCauses: {
    noGame: "la dirección no lleva ninguna partida después de un #",
    id: "el identificador de la partida, después de id=, está dañado",
    seat: (word, seats) => `«${word}» no es un tipo de jugador: los tipos son ${seats.join(", ")}`,
    seatCount: (expected, given) => `el juego es para ${expected} jugadores, no para ${given}`,
  },

  sheet: {
    close: "Cerrar",
  },

  seatSheet: {
    title: (side) => `¿Quién juega con ${side}?`,
    titleBeforeColours: (index) => `¿Quién es el jugador ${index + 1}?`,
    seats: {
      human: "Alguien en esta pantalla",
      friend: "Alguien en otro lugar",
      random: "Juega en cualquier parte",
      beginner: "Aún aprende y se le escapan cosas",
      easy: "Gana y bloquea, pero no planea",
      medium: "Prevé unas pocas jugadas",
      hard: "Calcula muchas jugadas",
      best: "Juega lo mejor que puede",
    },
    perfect: "Nunca se equivoca",
  },

  starterSheet: {
    title: "¿Quién empieza?",
    change: "Cambiar quién empieza",
    side: (side) => `Ahora con ${side}`,
    turns: "Cada partida la empieza un jugador distinto",
    dice: "Empieza quien saque más",
    holds: (side) => `Quien empieza juega con ${side}.`,
    opens: "Quien empieza coloca las tres primeras piedras.",
    isForNext: "El cambio se aplica desde la próxima partida.",
  },

  gamesSheet: {
    title: "Juegos",
    readyMade: "Listos para jugar",
    labels: {
      "4x4-4": "4×4",
      "3x3-3-misere": "Misère: alinear pierde",
      "6x6-4-3p": "Tres jugadores",
      "9x7-4-gravity-3p": "Conecta 4 para tres",
      "10x8-4-gravity-4p": "Conecta 4 para cuatro",
    },
    renju: "Negro tiene faltas",
    tournament: "Apertura Swap2",
    size: "Tamaño del tablero",
  },

  custom: {
    title: "Crea el tuyo",
    columns: "Columnas",
    rows: "Filas",
    length: "En raya",
    fewer: (label) => `${label}: restar uno`,
    more: (label) => `${label}: sumar uno`,
    players: "Jugadores",
    goal: "Quien hace línea",
    goals: {
      "": "gana",
      "-exact": "gana (sin pasarse)",
      "-points": "suma un punto",
      "-misere": "pierde (misère)",
      "-exact-misere": "pierde (sin pasarse)",
    },
    gravity: "Las fichas caen al fondo",
    start: "Empezar",
    notWhole: "Las columnas, las filas y la línea deben ser números enteros, de 3 a 26.",
    playerCount: "Un juego admite dos, tres o cuatro jugadores.",
    misereIsForTwo: "Un juego en el que pierde quien hace línea es para dos jugadores.",
  },

  howToPlay: {
    title: "Cómo se juega",
    lessons: "Aprender con una lección",
    turn: {
      strokes: "Por turnos, cada jugador marca una casilla vacía.",
      discs: "Por turnos, cada jugador deja caer una ficha en una columna.",
      stones: "Por turnos, cada jugador pone una piedra donde se cruzan dos líneas.",
      tiles: "Por turnos, cada jugador elige un número.",
    },
    wins: (line) => `Gana quien primero haga ${line}.`,
    loses: (line) => `Pierde quien primero haga ${line}.`,
    directions: "La línea puede ser horizontal, vertical o diagonal.",
    exact: "Una línea más larga no cuenta.",
    scores: (line) => `Cada ${line} vale un punto.`,
    scoresTwo: (length) => `Para sumar dos hace falta una línea de ${spelled(length)}.`,
    scoresOne: "Una línea más larga sigue valiendo uno.",
    highestWins: "Cuando se llena el tablero, gana quien tenga más puntos.",
    fifteen: {
      aim: "Gana quien primero reúna tres números que sumen 15. Aquí son 2, 4 y 9.",
      secret: "Es el tres en raya disfrazado. El cuadrado mágico, en Ajustes, muestra por qué.",
    },
    ultimate: {
      aim: "Hay nueve minitableros. Con tres en raya ganas un minitablero, y con tres tableros en raya, la partida.",
      sending:
        "La casilla que eliges envía a tu rival al tablero que ocupa el mismo lugar: la casilla superior izquierda, al tablero superior izquierdo. En tu turno, los puntos de cada casilla indican a cuál.",
      closed:
        "Un tablero ganado o lleno queda cerrado. Si te envían a él, puedes jugar en cualquier tablero abierto.",
    },
    renju: {
      fouls:
        "Negro empieza y, a cambio, no puede hacer dos treses abiertos a la vez, dos cuatros a la vez ni más de cinco en raya. Esos puntos llevan una cruz roja. Hacer cinco siempre está permitido.",
      shapes:
        "A un cuatro le falta una piedra para ser cinco. A un tres abierto le falta una para ser un cuatro abierto por ambos extremos.",
      white:
        "Blanco no tiene restricciones, y gana con un cuatro si el único bloqueo de Negro está prohibido.",
      passes: "Se puede pasar. Con dos pases seguidos hay empate.",
    },
    swap2: "Swap2: un comienzo justo",
    swap2Steps: {
      three:
        "Un jugador coloca tres piedras: negra, blanca y negra. El otro elige color, así que conviene dejar la posición igualada.",
      choice:
        "El otro elige Negro o Blanco, o añade una piedra blanca y una negra y deja la elección al primero.",
      rest: "Después juega Blanco y la partida sigue como siempre.",
    },
    pictures: {
      renju: "Un punto prohibido para Negro, porque haría dos treses abiertos",
      ultimate: "Una partida en la que X tiene dos minitableros y O tiene uno",
      misere: "Una línea que pierde",
      line: "Una línea válida",
    },
    done: "Entendido",
  },

  share: {
    title: "Compartir",
    offer: "Envía esta posición como enlace o como imagen.",
    offerPuzzle: "Ni el enlace ni la imagen revelan la solución.",
    offerLive: "Quien abra este enlace ocupará un puesto libre o, si no lo hay, verá la partida.",
    offerAnalysis: "Envía este análisis, con sus variantes y comentarios. Se abre en esta jugada.",
    offerLine:
      "Este análisis no cabe en un enlace, así que el enlace solo lleva las jugadas del tablero. Con Guardar lo envías entero, como archivo.",
    link: "Enlace",
    send: "Enviar enlace",
    copy: "Copiar enlace",
    copied: "Enlace copiado.",
    copiedFromFile: "Copiado. Se abre desde Partidas, en cualquier copia del juego.",
    copyByHand: "El enlace está seleccionado arriba. Cópialo desde ahí.",
    sendPicture: "Enviar imagen",
    savePicture: "Guardar imagen",
    picture: "Una imagen del tablero",
    noPicture: "No se pudo crear la imagen.",
  },

  settings: {
    title: "Ajustes",
    language: "Idioma",
    automatic: "Auto",
    languageUnloaded: "No se pudo cargar ese idioma. Comprueba tu conexión y recarga la página.",
    languageUnsaved: "No se puede cambiar el idioma: el almacenamiento del navegador está bloqueado o lleno.",
    theme: "Tema",
    themes: { system: "Sistema", light: "Claro", dark: "Oscuro" },
    board: "Tablero",
    options: {
      stoneNumbers: "Numerar las piedras en Gomoku",
      square: "Mostrar Quince como cuadrado mágico",
      numbers: "Numerar las casillas",
      typing: "Mostrar un campo para escribir jugadas",
      values: "Ver cuánto vale cada jugada",
    },
    score: "Marcador",
    scoreHelp: "Las victorias de estos jugadores en este juego. Las partidas se conservan.",
    clearScore: "Borrar el marcador",
    scoreCleared: "Marcador borrado.",
    undo: "Deshacer",
    scoreRestored: "Marcador restaurado.",
  },

  fouls: {
    kinds: {
      overline: "seis o más en raya",
      "double-four": "doble cuatro",
      "double-three": "doble tres",
    },
    label: (kind) => `jugada prohibida: ${kind}`,
    refused: (cell, kind) => `${cell} está prohibida: ${kind}.`,
  },

  passing: {
    pass: "Pasar",
    passed: (side) => `${side} pasó. Otro pase y es empate.`,
    mustPass: "Solo quedan puntos prohibidos: pasa.",
  },

  regions: {
    places: [
      "superior izquierdo",
      "superior",
      "superior derecho",
      "izquierdo",
      "central",
      "derecho",
      "inferior izquierdo",
      "inferior",
      "inferior derecho",
    ],
    first: "Tu casilla decide el próximo tablero.",
    turn: (side, place) => (place ? `${side}: tablero ${place}.` : `${side} elige un tablero abierto.`),
    refused: (side, place) => (place ? `Solo el tablero ${place}.` : `${side} debe ir a un tablero abierto.`),
    closed: "Tablero cerrado. Juega en otro.",
    open: (place) => `tablero ${place}`,
    won: (place, side) => `tablero ${place} ganado por ${side}`,
    drawn: (place) => `tablero ${place} empatado`,
    sends: (side, place) =>
      `envía a ${side} ${place ? `al tablero ${place}` : "a cualquier tablero abierto"}`,
    ends: "termina la partida",
    notNow: "no disponible ahora",
  },

  swap2: {
    placeThree: (isBlack, place) => `Pon una piedra ${isBlack ? "negra" : "blanca"}, ${place} de 3.`,
    placeTwo: (isBlack, place) => `Añade una piedra ${isBlack ? "negra" : "blanca"}, ${place} de 2.`,
    keepEven: "Busca el equilibrio: tu rival elige color.",
    pick: "Elige color. Luego juega Blanco.",
    steps: {
      "place-three": "Swap2: se colocan tres piedras y luego el otro jugador elige color.",
      "first-choice": "Swap2: se elige color o se añaden dos piedras.",
      "place-two": "Se añaden dos piedras más y luego el primer jugador elige color.",
      "last-choice": "Swap2: se elige color.",
    },
    choices: "Tu elección en Swap2",
    choice: { black: "Ser Negro", white: "Ser Blanco", two: "Añadir dos" },
    chooseFirst: "Primero elige color.",
    took: (side, name) => (name === undefined ? `Elegiste ${side}.` : capitalised(`${name} eligió ${side}.`)),
    hints: {
      stone: (cell) => `Prueba ${cell} para igualar la partida.`,
      two: "Parece igualada: vale cualquier opción.",
      black: "Negro parece estar mejor.",
      white: "Blanco parece estar mejor.",
    },
  },

  coach: {
    progress: "Análisis",
    thinking: "Pensando…",
    mistake: "el error",
    hint: "la pista",
    best: "la mejor jugada",
    better: "una jugada mejor",
    step: (number, side) => `paso ${number}, de ${side}`,
    reply: (side) => `${side} puede jugar aquí`,
    threat: {
      win: (side) => `${side} ganaría aquí`,
      "open-three": (side) => `${side} crearía aquí una doble amenaza`,
      lose: (side) => `${side} perdería aquí`,
      region: (side) => `${side} ganaría aquí este minitablero`,
      score: (side) => `${side} puntuaría aquí`,
    },
  },

  values: {
    // Verbs, as "victoria" and "derrota" don't fit a badge.
    results: { win: "gana", loss: "pierde", draw: "empata" },
    brief: { win: "gana", loss: "pier.", draw: "=" },
    distance: (moves) => `en ${moves}`,
    resultIn: (result, moves) => `${result} en ${moves}`,
    about: (estimate) => `aproximadamente ${estimate}`,
    show: "Ver cuánto vale cada jugada",
    legend: (side) => `Para ${side}. Trazo continuo: demostrado. Discontinuo: estimado.`,
  },

  moves: {
    cell: (name) => ({ subject: name, object: name, place: `en ${name}`, short: name }),
    column: (name) => ({
      subject: `La columna ${name}`,
      object: `la columna ${name}`,
      place: `en la columna ${name}`,
      short: name,
    }),
    number: (name) => ({ subject: `El ${name}`, object: `el ${name}`, place: `con el ${name}`, short: name }),
    pass: { subject: "Un pase", object: "un pase", place: "con un pase", short: "un pase" },
    either(names) {
      const list = (form: keyof (typeof names)[number]): string =>
        either(names.map((name, index) => (index === 0 ? name[form] : name.short)));
      return { subject: list("subject"), object: list("object"), place: list("place"), short: list("short") };
    },
    it: "Esa jugada",
    that: "Ese bloqueo",
  },

  hints: {
    block: (side, place) => `${side} puede ganar ${place}. Impídelo.`,
    isBest: (move) => `${move} es lo mejor.`,
    looksBest: (move) => `${move} parece lo mejor.`,
    wins: (move) => `${move} gana la partida.`,
    draws: (move) => `${move} pone fin a la partida con un empate.`,
    loses: (move, side) =>
      `${move} completa una línea y pierde la partida, pero a ${side} no le quedan jugadas seguras.`,
    leavesNoSafeMove: (move, opponent) => `${move} gana: deja a ${opponent} sin jugadas seguras.`,
    forcesWin: (move, moves) =>
      `${move} fuerza la victoria${moves ? ` en ${counted(moves, "jugada")}` : ""}.`,
    onlyDraw: (move) => `${move} es lo único que mantiene el empate.`,
    safe: (move) => `${move} es una opción segura. Si nadie se equivoca, la partida acaba en empate.`,
    bestTry: (move, opponent, moves) =>
      `${move} es el mejor intento, pero ${opponent} puede forzar la victoria${moves ? ` en ${counted(moves, "jugada")}` : ""}.`,
    ahead: (side, points) =>
      `Con el mejor juego, ${side} termina con ${counted(points, "punto")} de ventaja.`,
    behind: (side, points) =>
      `Con el mejor juego, ${side} termina con ${counted(points, "punto")} de desventaja.`,
    level: (side) => `Con el mejor juego, ${side} empata.`,
  },

  effects: {
    oneThreat: (move) => `${move} crea una amenaza.`,
    twoThreats: (move) => `${move} crea dos amenazas a la vez.`,
    manyThreats: (move) => `${move} crea varias amenazas a la vez.`,
    shapes: {
      five: (move) => `${move} hace cinco en raya.`,
      "open-four": (move) => `${move} forma un cuatro abierto.`,
      "double-four": (move) => `${move} crea una doble amenaza: dos cuatros.`,
      "unblockable-four": (move) => `${move} forma un cuatro, y Negro tiene prohibido el bloqueo.`,
      "four-three": (move) => `${move} crea una doble amenaza: un cuatro y un tres abierto.`,
      four: (move) => `${move} forma un cuatro.`,
      "double-three": (move) => `${move} crea una doble amenaza: dos treses abiertos.`,
      "open-three": (move) => `${move} forma un tres abierto.`,
      "block-of-four": (move) => `${move} bloquea el cuatro.`,
      "block-of-open-three": (move) => `${move} bloquea el tres abierto.`,
      "block-of-double-four": (move) => `${move} evita una doble amenaza.`,
    },
    scores: (move, points) => `${move} suma ${counted(points, "punto")}.`,
    denies: (move, opponent, denied) => `${move} impide que ${opponent} sume ${counted(denied, "punto")}.`,
    scoresAndDenies: (move, points, opponent, denied) =>
      `${move} suma ${counted(points, "punto")} e impide que ${opponent} sume ${denied}.`,
    builds: (move, side) => `${move} refuerza las líneas de ${side}.`,
    hinders: (move, side) => `${move} estorba las líneas de ${side}.`,
    waits: (move) => `${move} es un movimiento de espera.`,
    winsRegion: (move) => `${move} gana ese minitablero.`,
    blocksRegion: (move, opponent) => `${move} bloquea a ${opponent} en ese minitablero.`,
    sendsSafely: (move, opponent) => `${move} envía a ${opponent} a un tablero donde aún no puede ganar.`,
  },
};

export const analysis: Catalogue["analysis"] = {
  analyse: {
    badLink: (cause) => `No se puede abrir ese enlace: ${cause}.`,
    damaged: "Ese análisis está dañado y se dejó como estaba.",
    tools: "Análisis",
    review: "Revisar",
    threats: "Amenazas",
    setUp: "Editar",
    playFromHere: "Jugar aquí",
    open: "Abrir",
    save: "Guardar",
    details: "Análisis y jugadas",
    start: "Inicio de la partida",
    move: (number, played) => `Jugada ${number}: ${played}`,
    edits: {
      promote: "Esta es ahora la línea principal",
      delete: "Se eliminaron esa jugada y las siguientes",
      comment: "Comentario guardado",
      undo: "Se deshizo el último cambio",
      redo: "Se rehízo el último cambio",
    },
  },

  lines: {
    engine: "Motor",
    label: "Mejores líneas",
    noLine: "Sin línea",
    thinking: (depth, minutes) =>
      ["Pensando", depth && `profundidad ${depth}`, `máx. ${minutes} min`].filter(Boolean).join(" · "),
    solved: "Resuelto. Los valores son exactos.",
    settled: "Listo. Más tiempo no cambiaría nada.",
    stopped: (minutes) => `Se detuvo tras ${minutes} min.`,
    thinkMore: "Pensar más",
    line: (move, value, then) => [move, value, then && `luego ${then}`].filter(Boolean).join(", "),
    proof: (side) => `Demostrado, para ${side}`,
    estimate: (side) => `Una estimación de cómo le irá a ${side}`,
    bar: (side, value) => `Evaluación para ${side}: ${value}`,
    tapAgain: "Toca otra vez la línea para hacer su primera jugada.",
    noThreats: "No hay amenazas en el tablero.",
  },

  review: {
    progress: "Revisión",
    reviewing: "Buscando errores…",
    noneFound: "No se encontró ningún error claro en esta partida.",
    explore: "Recorre la partida o haz una jugada para probarla.",
    replaceLast: "Haz una jugada para probarla en lugar de la última.",
    mistakes: (count, isDone) =>
      count > 0 ? counted(count, "error", "errores") : isDone ? "0 a la vista" : "…",
    player: (name, count, isDone) =>
      `${name}: ${count > 0 ? counted(count, "error", "errores") : "ningún error detectado"}${isDone ? "" : " por ahora"}`,
    graph: (up, down) =>
      `Evolución de la partida. Arriba es bueno para ${up} y abajo, para ${down}. Cuanto más cerca está la victoria, más se aleja del centro. El trazo continuo está demostrado y el discontinuo es una estimación.`,
    position: (index, count, move) => `Error ${index + 1} de ${count} · jugada ${move}`,
    verdicts: {
      inaccuracy: (side) => `Imprecisión de ${side}`,
      mistake: (side) => `Error de ${side}`,
      blunder: (side) => `Error grave de ${side}`,
    },
    severity: { inaccuracy: "imprecisión", mistake: "error", blunder: "error grave" },
    whatHappened: "Qué pasó",
    cutShort: "El final queda lejos, así que solo se muestran las primeras jugadas.",
    findBetter: "Mejorar la jugada",
    yourTry: (side, move) => `${side} jugó aquí ${move}. Haz en el tablero una jugada mejor para ${side}.`,
    checking: "Comprobando…",
    good: "Esa es mejor",
    wrong: "Esa no",
    better: "Una jugada mejor",
    showMe: "Mostrar",
    tryAgain: "Reintentar",
    playItOut: "Reproducir",
    nextMistake: "Próximo error",
    firstMistake: "Primer error",
    back: "Volver a la partida",
  },

  tree: {
    empty: "Haz una jugada con cualquier bando. Si retrocedes y haces otra, se guarda como variante.",
    variation: "Variante",
    promote: "Hacer principal",
    comment: "Comentar",
    delete: "Eliminar",
    deleteHint: "Eliminar esta jugada y las siguientes",
    undo: "Deshacer",
    undoHint: "Deshacer el último cambio",
    commentOn: (number) => (number > 0 ? `Comentario de la jugada ${number}` : "Comentario de la partida"),
    done: "Listo",
  },

  setup: {
    title: "Editar la posición",
    brush: "Poner",
    erase: "Borrar",
    turn: "Turno de",
    clear: "Vaciar",
    cancel: "Cancelar",
    done: "Listo",
    help: "Elige una casilla para poner una ficha, y otra vez para quitarla.",
    uneven: "Jugando por turnos no se llega a esta posición, pero puedes usarla.",
    floating: (column) => `Una ficha de la columna ${column} no tiene nada debajo.`,
    gameOver: (side, line) => `${side} ya tiene ${line}, así que la partida habría terminado.`,
    fifteen: "tres números que suman 15",
    full: "El tablero está lleno, así que nadie puede jugar.",
  },

  threats: {
    win: (side, place) => `${side} puede ganar ${place}.`,
    winHigher: (side, place) => `${side} puede ganar más arriba ${place}, pero todavía no.`,
    winOnceSent: (side, place) => `${side} podrá ganar ${place} cuando le toque ese tablero.`,
    region: (side, place) => `${side} puede ganar un minitablero ${place}.`,
    regionOnceSent: (side, place) => `${side} podrá ganar un minitablero ${place} cuando le toque jugar ahí.`,
    openThree: (side, place) => `${side} tiene un tres abierto y puede formar un cuatro abierto ${place}.`,
    fork: (side, place) => `${side} puede crear dos amenazas a la vez ${place}.`,
    lose: (side, object) => `${side} perdería si jugara ${object}.`,
    loseHigher: (side, place) => `${side} perdería más arriba ${place}.`,
    score: (side, points, place) => `${side} puede sumar ${counted(points, "punto")} ${place}.`,
    scoreHigher: (side, points, place) =>
      `${side} puede sumar ${counted(points, "punto")} más arriba ${place}, pero todavía no.`,
  },

  mistakes: {
    madeLine: (move, line) => `${move} hizo ${line}, y con eso se pierde.`,
    tooManyThreats: (move, opponent) =>
      `${move} no bloqueó a ${opponent}, que tiene más amenazas de las que los demás pueden parar.`,
    unblockedWin: (move, opponent, place) => `${move} no impidió que ${opponent} ganara ${place}.`,
    openedAbove: (move, opponent) => `${move} permitió a ${opponent} ganar jugando encima.`,
    openedWin: (move, opponent, place) => `${move} permitió a ${opponent} ganar ${place}.`,
    unblockedThree: (move, opponent) => `${move} no bloqueó el tres abierto de ${opponent}.`,
    forkOfNumbers: (move, opponent) =>
      `${move} permitió a ${opponent} tener dos formas de sumar 15 a la vez.`,
    fork: (move, opponent) => `${move} permitió a ${opponent} crear dos amenazas a la vez.`,
    stackedThreats: (move, opponent) => `${move} permitió a ${opponent} crear dos amenazas, una sobre otra.`,
    noSafeMove: (move, opponent, side) =>
      `${move} permitió a ${opponent} dejar a ${side} sin jugadas seguras.`,
    unblockableFour: (move, opponent, side) =>
      `${move} permitió a ${opponent} formar un cuatro que ${side} tiene prohibido bloquear.`,
    doubleFour: (move, opponent) => `${move} permitió a ${opponent} formar dos cuatros a la vez.`,
    fourThree: (move, opponent) =>
      `${move} permitió a ${opponent} formar un cuatro y un tres abierto a la vez.`,
    doubleThree: (move, opponent) => `${move} permitió a ${opponent} formar dos treses abiertos a la vez.`,
    forcedWin: (move, opponent, moves) =>
      `${move} permitió a ${opponent} forzar la victoria en ${counted(moves, "jugada")}.`,
    distantWin: (move, opponent) =>
      `${move} dio a ${opponent} una forma de ganar, aunque exige juego perfecto.`,
    nowForcedWin: (opponent, moves) =>
      `Ahora ${opponent} puede forzar la victoria en ${counted(moves, "jugada")}.`,
    nowDistantWin: (opponent) => `Ahora ${opponent} puede ganar, aunque necesita juego perfecto.`,
    starts: (opponent, object) => `${opponent} empieza con ${object}.`,

    also: "Además,",
    missedAtOnce: (move) => `${move} dejó escapar una victoria inmediata.`,
    missedWin: (move, moves) => `${move} dejó escapar una victoria en ${counted(moves, "jugada")}.`,
    missedDistantWin: (move) => `${move} dejó escapar una victoria que exige juego perfecto.`,
    seemsToMissWin: (move, moves) =>
      `${move} parece dejar escapar una victoria en ${counted(moves, "jugada")}.`,
    seemsToMissDistantWin: (move) => `${move} parece dejar escapar una victoria que exige juego perfecto.`,
    slower: "La victoria sigue ahí, pero tarda más.",
    doubtful: (move, opponent) => `${move} parece facilitarle mucho las cosas a ${opponent}.`,

    missedPoints: (move, points) => `${move} dejó escapar la ocasión de sumar ${counted(points, "punto")}.`,
    allowedPoints: (move, opponent, points) =>
      `${move} permitió a ${opponent} sumar ${counted(points, "punto")}.`,
    costs: (points, isLess, object) =>
      `Con juego perfecto, ${object ?? "eso"} acaba costando ${isLess ? "solo " : ""}${counted(points, "punto")}.`,
    seemsToCost: (points, isLess, object) =>
      `A la larga, ${object ?? "eso"} parece costar ${isLess ? "solo " : ""}alrededor de ${counted(points, "punto")}.`,

    slips: {
      "sent-to-win": (opponent) => `Eso envió a ${opponent} a un tablero que podía ganar.`,
      "free-move": (opponent) =>
        `Eso envió a ${opponent} a un tablero cerrado, así que podía jugar donde quisiera.`,
      "missed-region": (_opponent, side) => `Así se escapó un minitablero que ${side} podía ganar.`,
    },
  },

  observations: {
    lostFromStart: (opponent, side) => `Con juego perfecto, aquí ${opponent} gana haga lo que haga ${side}.`,
    noSafeMove: (side) => `A ${side} no le quedaban jugadas seguras.`,
    tooManyThreats: (opponent) =>
      `Ya era tarde: una jugada no puede bloquear todas las amenazas de ${opponent}.`,
    forbiddenBlock: (side) => `Ya era tarde: ${side} tiene prohibido el único bloqueo.`,
    noDefenceFound: (opponent) =>
      `${opponent} ya puede forzar la victoria. No se encontró forma de impedirlo.`,
    distantLoss: (opponent) => `Con juego perfecto, ${opponent} gana desde aquí.`,
    distantWin: (side) => `Con juego perfecto, ${side} tenía aquí una forma de ganar.`,
    distantPoint: (object) => `Con juego perfecto, ${object} cuesta 1 punto.`,
    tooHard: "Es demasiado difícil de ver para contarlo como error.",
  },

  alternatives: {
    only: (object) => `Solo ${object}`,
    anyOther: "Cualquier otra jugada",
    anyCorner: "Cualquier esquina",
    anyEdge: "El centro de cualquier lado",
    yes: (object) => `Sí, ${object}`,

    shapes: {
      five: (move) => `${move} hace cinco en raya.`,
      "open-four": (move) => `${move} forma un cuatro abierto por ambos extremos.`,
      "double-four": (move) => `${move} forma dos cuatros a la vez.`,
      "unblockable-four": (move) => `${move} forma un cuatro que Negro tiene prohibido bloquear.`,
      "four-three": (move) => `${move} forma un cuatro y un tres abierto a la vez.`,
      four: (move) => `${move} forma un cuatro.`,
      "double-three": (move) => `${move} forma dos treses abiertos a la vez.`,
      "open-three": (move) => `${move} forma un tres abierto.`,
      "block-of-four": (move) => `${move} bloquea el cuatro.`,
      "block-of-open-three": (move) => `${move} bloquea el tres abierto.`,
      "block-of-double-four": (move) => `${move} evita un doble cuatro.`,
    },
    blocks: (move) => `${move} bloquea la amenaza.`,
    blocksAndForks: (move) => `${move} bloquea y crea dos amenazas a la vez.`,
    blocksOne: (move) => `${move} bloquea una de las amenazas.`,
    threatens: (move, opponent) => `${move} crea una amenaza y obliga a ${opponent} a bloquear.`,
    winsAtOnce: (move) => `${move} gana de inmediato.`,
    winsIn: (move, moves) => `${move} gana en ${counted(moves, "jugada")}.`,
    wins: (move) => `${move} gana con juego perfecto.`,
    safe: (move) => `${move} es una opción segura.`,
    holdsOut: (move) => `${move} resiste más tiempo.`,
    winsBy: (move, points) => `${move} gana por ${counted(points, "punto")} con juego perfecto.`,
    closer: (move) => `${move} deja el marcador más ajustado.`,
    draws: (move) => `${move} empata con juego perfecto.`,
    looksBetter: (move) => `${move} parece mejor.`,
    avoids: (move) => `${move} lo evita.`,
    stopsForNow: (move) => `${move} lo impide por ahora.`,
    stopsAndWins: (move) => `${move} lo impide, e incluso gana con juego perfecto.`,
    stillLost: (opponent) => `Aun así, ${opponent} gana con juego perfecto.`,

    same: (move) => `${move} es la jugada de la partida: prueba otra.`,
    notBetter: (move) => `${move} no parece mucho mejor.`,
    goodEnough: (move) => `${move} sirve, aunque no es lo ideal.`,
  },

  myGames: {
    loading: "Leyendo tus partidas…",
    count: (total) => counted(total, "partida"),
    countOf: (passing, total) => `${number(passing)} de ${number(total)}`,
    none: "Todas las partidas que juegas se guardan aquí, en este dispositivo.",
    play: "Jugar una partida",
    game: "Juego",
    everyGame: "Todos",
    player: "Jugador",
    everyone: "Todos",
    level: (level) => `Máquina: ${level}`,
    record: "Resultados",
    standing: (won, drawn, lost) =>
      `${counted(won, "ganada")}, ${counted(drawn, "empatada")}, ${counted(lost, "perdida")}`,
    moreOpponents: "Ver más rivales",
    inProgress: "En curso",
    finished: "Terminadas",
    drawn: "Empate",
    noWinner: "Nadie ganó",
    live: "En vivo, en curso",
    // No verb, as the name may be "Tú".
    won: (name) => `Victoria: ${name}`,
    versus: " vs. ",
    practice: "Práctica",
    moves: (count) => counted(count, "jugada"),
    today: (time) => `Hoy, ${time}`,
    more: "Ver más partidas",
    deleteGame: (moment) => `Eliminar la partida del ${moment}`,
    deleted: "Partida eliminada.",
    removedTitle: "Eliminadas hace poco",
    removedCount: (count) => `Eliminadas hace poco (${count})`,
    removedHelp: (count) =>
      `Aquí quedan las últimas ${count} partidas que reiniciaste, eliminaste o dejaste mientras las mirabas.`,
    restore: "Restaurar",
    restoreGame: (moment) => `Restaurar la partida del ${moment}`,
    deleteUnreadable: (count) => `Eliminar lo ilegible (${number(count)})`,
  },

  analyses: {
    title: "Análisis",
    analysis: "Análisis",
    annotated: "con anotaciones",
    more: "Ver más análisis",
    delete: (moment) => `Eliminar el análisis del ${moment}`,
    deleted: "Análisis eliminado.",
    removedTitle: "Análisis eliminados hace poco",
    removedCount: (count) => `Análisis eliminados hace poco (${count})`,
    restore: (moment) => `Restaurar el análisis del ${moment}`,
  },

  files: {
    paste: "Pegar",
    export: "Exportar",
    exporting: "Exportando…",
    exported(games, files, hasProgress) {
      const what = `${counted(games, "partida")}${hasProgress ? " y tu progreso en los retos" : ""}`;
      return files === 1 ? `Exportaste ${what}.` : `Exportaste ${what} en ${files} archivos.`;
    },
    import: "Importar",
    importing: "Importando…",
  },

  opening: {
    title: "Abrir una partida",
    label: "Pega una partida o un enlace",
    formats:
      "Se admiten jugadas, enlaces, SGF, .psq, PlayOK y RIF. También puedes arrastrar archivos a la página.",
    choose: "Elegir archivos",
    open: "Abrir",
    openAs: (game) => `Abrir como ${game}`,
    reading: "Leyendo…",
    unreadable: (cause) => `No se puede leer: ${cause}.`,
  },

  importing: {
    imported: (count) => `Se ${plural(count, "importó", "importaron")} ${counted(count, "partida")}.`,
    progress: {
      added: "Se importó tu progreso en retos y lecciones.",
      known: "Ese progreso en los retos ya estaba guardado.",
      unsaved:
        "El almacenamiento está bloqueado o lleno, así que tu progreso en los retos solo durará mientras esta página siga abierta.",
    },
    known: (count) => `${counted(count, "partida ya estaba guardada", "partidas ya estaban guardadas")}.`,
    title: (line) => `La línea ${line} se tomó como título.`,
    unsaved: (count) =>
      `El almacenamiento está bloqueado o lleno, así que no se ${plural(count, "pudo", "pudieron")} importar ${counted(count, "partida")}.`,
    fault: (cause) => `${capitalised(cause)}.`,
    moreFaults: (count) => `Y ${number(count)} más.`,
  },

  saving: {
    title: "Guardar como archivo",
    formats: { sgf: "SGF", psq: "Piskvork (.psq)" },
    holds: {
      sgf: "Todas las jugadas, variantes y comentarios.",
      psq: "La línea principal de una partida de Gomoku.",
    },
    kept: "Tu análisis también se guarda en Partidas en cuanto lo modificas.",
    saved: (name) => `Guardado como ${name}.`,
  },

  fileCauses: {
    tooLong: (millions) =>
      `supera el límite de ${counted(millions, "millón", "millones")} de caracteres: divídelo o usa inarow convert en la línea de comandos`,
    tooLarge: (megabytes) => `el archivo supera el límite de ${megabytes} MB`,
    tooManyLines: (lines) => `el archivo supera el límite de ${number(lines)} líneas`,
    unreadable: "no se pudo leer el archivo",
    unknownEncoding: (label) => `el archivo declara una codificación desconocida, «${label}»`,
    damagedAnalysis: (record) =>
      `el comentario que precede a ${record} está dañado: quítalo para importar solo las jugadas`,
    inFile: (file, cause) => `en ${file}, ${cause}`,
    lines: {
      newer: "es de una versión más reciente del juego",
      "damaged-progress": "esta entrada de progreso en los retos está dañada",
      damaged: "el comentario de arriba está dañado: quítalo para importar solo las jugadas",
    },
  },

  recordCauses: {
    "in-game": (game, cause) => `partida ${game}: ${cause}`,
    "on-line": (line, cause) => `línea ${line}: ${cause}`,
    "in-game-on-line": (game, line, cause) => `partida ${game}, línea ${line}: ${cause}`,
    "over-limit": (limit, unit) => `supera el límite de ${number(limit)} ${unit}`,
    "too-large-to-write": (limit, unit) =>
      `la partida supera el límite de ${number(limit)} ${unit}, así que no se podría volver a leer`,
    "unit-bytes": "bytes",
    "unit-moves": "jugadas",
    "unit-nesting": "variantes anidadas",
    "out-of-turn": (number, text, mark) => `jugada ${number} (${text}): es el turno de ${mark}`,
    "game-not-named": (text) =>
      `«${text}» no indica de qué juego es: escribe las reglas antes de las jugadas, como en gomoku/h8i9`,
    "empty-text": "el texto está vacío",
    "not-text": "no es texto",
    "only-an-address": (text) =>
      `«${text}» no contiene ninguna partida: no se descarga nada, así que pega sus jugadas o su archivo`,
    "no-game-found": (text) =>
      `no se encontró ninguna partida en «${text}»: usa jugadas, un enlace, SGF, .psq, un registro de PlayOK o la base de datos de la RIF`,
    "among-words": (text) =>
      `«${text}» mezcla jugadas con otras palabras: pon las jugadas en una línea aparte`,

    "flaw-at": (flaw, text) => `${flaw}, en «${text}»`,
    "flawed-move": (number, text, flaw) => `jugada ${number} (${text}): ${flaw}`,
    "size-not-number": "el tamaño no es un número",
    "rules-for-other-size": "las reglas de RU son para otro tamaño de tablero",
    "closed-early": "un ) cierra la partida antes de su final",
    "unclosed-bracket": "hay un ( sin cerrar en la partida",
    "no-value": "una propiedad no tiene valor",
    "not-sgf": "esto no es SGF",
    "unclosed-value": "hay un valor sin cerrar",
    "not-player": "esto no es un jugador",
    "late-setup": "hay una posición inicial después de la primera jugada",
    "piece-off-points": "una ficha no está en un punto del tablero",
    "after-pass": "sigue a un pase, y en este juego no se puede pasar",
    "not-point": "no es un punto, como hh",
    "no-board": "el encabezado no indica un tablero, como 20x20",
    "not-psq-move": "no es una jugada: escribe columna, fila y tiempo, como en 8,8,0",
    "small-board": "el tablero es demasiado pequeño para cinco en raya y no se indican otras reglas",
    "other-game-type": "el GameType no es cinco en raya",
    "unclosed-tag": "hay una etiqueta sin cerrar",
    "other-result": "las jugadas terminan con un resultado distinto del de la etiqueta",
    "bad-game-tag": "la etiqueta de la partida no es XML válido",
    "unclosed-game": "la partida está sin cerrar",
    "bad-xml": "el XML no es válido",
    "no-move-tag": "la partida no tiene <move>",
    "unclosed-comment": "hay un comentario sin cerrar",
    "unclosed-variation": "hay una variante sin cerrar",
    "stray-variation": "una variante no sustituye a ninguna jugada",
    "moves-after-result": "hay jugadas después del resultado",

    "not-in-psq": (what) => `un archivo .psq no admite ${what}: guarda la partida como SGF`,
    "psq-other-games": "más juegos que el cinco en raya para dos jugadores",
    "psq-pass": "pases",
    "psq-setup": "una posición inicial",
    "psq-variations": "variantes",
    "psq-comments": "comentarios",
    "psq-name":
      "un nombre que parezca una jugada o un número, o que tenga un salto de línea o espacios alrededor",

    "assumed-rules": (rules) => `El registro no indica todas sus reglas, así que se lee como ${rules}.`,
    "caro-as-nearest": (rules) =>
      `Es una partida de Caro. Se lee como ${rules}, el juego más parecido que tenemos.`,
    "renju-as-nearest": (rules) =>
      `Es una partida de Renju. Se lee como ${rules}, el juego más parecido que tenemos.`,
    "broken-renju": (rules) =>
      `Esta partida de Renju continúa en contra de sus reglas, así que se lee como ${rules}.`,
    "assumed-turn": (mark) => `La posición inicial no dice quién empieza, así que empieza ${mark}.`,
    "game-per-line": "Cada línea se lee como una partida distinta.",
    "skipped-text": (text) => `Se omite el texto «${text}».`,
    "skipped-properties": (names) => `Se omiten estas propiedades: ${names}.`,
    "cut-variations": (count, first) =>
      `Las variantes se cortan al llegar a un pase, una posición editada o una jugada fuera de turno: ${count} en total, la primera en «${first}».`,
    "skipped-pass": "Se omite un pase al final de una línea de juego.",
    "skipped-opening-choices":
      "La elección de colores y las quintas jugadas propuestas no cuentan como jugadas y se omiten.",
    "result-differs": "El resultado del registro no es el que dan sus jugadas con estas reglas.",
    "brace-in-comment": "Un comentario de varias líneas contiene una {, así que quizá falte una } antes.",
    undecoded:
      "Algunos caracteres de los nombres o comentarios no son válidos en la codificación del archivo.",
    "lost-by-foul": (cell, foul) => `Negro perdió por falta: ${cell} forma ${foul}. Esa jugada se omitió.`,
    overline: "una sobrelínea",
    "double-four": "un doble cuatro",
    "double-three": "un doble tres",
  },
};

export const live: Catalogue["live"] = {
  liveStatus: {
    opening: "Abriendo la partida",
    waiting: (missing, seats) => (seats === 2 ? "Esperando a tu amigo" : `Esperando a ${missing} más`),
    offline: "Sin conexión",
    unsent: "Aún sin enviar",
    failures: {
      expired: "La partida caducó",
      unreadable: "No se puede abrir",
      "no-server": "Sin juego en vivo",
    },
    watching: "Mirando",
    yourMove: "Tu turno",
  },

  liveCards: {
    name: "Nombre",
    empty: "Libre",
    you: YOU,
    connected: "En línea",
    away: "Ausente",
    timeLeft: "Tiempo restante",
  },

  liveButtons: {
    takeBack: "Deshacer",
    draw: "Tablas",
    link: "Enlace",
    resign: "Rendirse",
    confirmResign: "Sí, me rindo",
    playOn: "Seguir",
    accept: "Aceptar",
    decline: "Rechazar",
    withdraw: "Retirar",
    rematch: "Revancha",
    acceptRematch: "Aceptar",
    claimWin: "Reclamar victoria",
    endGame: "Terminar",
    newGame: "Nueva partida",
  },

  liveNotes: {
    trouble: {
      offline: "No tienes conexión. Reintentando…",
      unavailable: "El servidor no guarda. Reintentando…",
      busy: "Servidor ocupado. Reintentando…",
    },
    failures: {
      expired: "O bien el enlace está incompleto.",
      unreadable: "El servidor no pudo leer la partida.",
      "no-server": "Esta copia no tiene servidor.",
    },
    invite: "Empieza cuando se abra el enlace.",
    notices: {
      "not-begun": "Empieza cuando estén todos.",
      watching: "No quedan puestos: puedes mirar.",
      "move-refused": "Tu jugada llegó demasiado tarde.",
      "too-late": "La partida ya había avanzado.",
      "taken-back": "Se deshizo la jugada.",
    },
    declined: {
      draw: "Se rechazó el empate.",
      "take-back": "Se rechazó deshacer la jugada.",
      rematch: "Se rechazó la revancha.",
    },
    withdrawn: {
      draw: "Se retiró la oferta de empate.",
      "take-back": "Se retiró la petición de deshacer.",
      rematch: "Se canceló la revancha.",
    },
    offered: {
      draw: (name) => `${name} ofrece empate.`,
      "take-back": (name) => `${name} pide deshacer.`,
      rematch: (name) => `${name} pide revancha.`,
    },
    ownOffer: {
      draw: "Ofreciste empate.",
      "take-back": "Pediste deshacer la jugada.",
      rematch: "Pediste la revancha.",
    },
    accepted: "Aceptaste. Faltan los demás.",
    resign: (players) =>
      players === 2 ? "¿Te rindes y pierdes la partida?" : "¿Te rindes? Acabará sin ganador.",
    away: (name, seconds) => `${name} tiene ${seconds} s para volver.`,
    gone: (name) => `Parece que ${name} se fue.`,
    steppedBack: "Toca el tablero para volver.",
  },

  reminders: {
    yourMove: "Es tu turno en tu partida en vivo.",
    rematch: "Tu amigo pide la revancha.",
    leaving: "Si dejas tu partida en vivo, podrán reclamar la victoria.",
    inviteAnyway: "Invitar aun así",
  },

  invite: {
    title: "Invitar a un amigo",
    offer: (game, missing) =>
      missing === 1
        ? `${game}. Envía el enlace a tu amigo o pídele que escanee el código.`
        : `${game}. Envía el enlace a ${missing} amigos o pídeles que escaneen el código.`,
    watchTitle: "Enlace a esta partida",
    watchOffer: "No quedan puestos, así que quien abra este enlace verá la partida.",
    code: "Código QR del enlace",
    onlyHere:
      "Este enlace solo se abre en este equipo. Para jugar en red, abre el juego en su dirección de red, que se muestra con este comando:",
    clock: "Reloj",
    noClock: "Sin reloj",
    control: (minutes, seconds) => `${minutes} min, +${seconds} s por jugada`,
    failed: {
      offline: "No hay conexión con el servidor, así que ahora no se puede jugar en vivo.",
      unavailable: "El servidor no puede iniciar una partida ahora. Inténtalo en un rato.",
      busy: "Se iniciaron demasiadas partidas desde esta red. Inténtalo en un minuto.",
    },
    byLink: "Jugar por enlaces",
  },

  correspondence: {
    offer: "Tu amigo abre este enlace, juega y te responde con otro.",
  },
};

export const training: Catalogue["training"] = {
  puzzles: {
    sections: "Tipos de reto",
    kinds: { today: "Hoy", practice: "Práctica", mistakes: "Errores", lessons: "Lecciones" },
    mistakesDue: (count) => `Errores: ${counted(count, "pendiente")}`,
    details: "El reto",
    overlines: {
      today: (game) => `Reto del día · ${game}`,
      practice: (game) => `Reto · ${game}`,
      mistakes: (game) => `Tus errores · ${game}`,
    },
    winsIn: (side, moves) => `${side} gana en ${moves}`,
    defends: (side) => `${side} se defiende`,
    progress: (done, total) => `Progreso: ${done} de ${total}`,
    rating: (rating, change) => `Tu nivel: ${rating}${change ? ` (${change})` : ""}`,
    tileRating: (game, rating) => `${game}, tu nivel: ${rating}`,
    provisional: "Provisional",
    unrated: "Esta vez no puntúa",
    difficulty: (difficulty) => `Dificultad ${difficulty}`,
    streak: (days) => `Racha de ${counted(days, "día")}`,
    left: (count) => counted(count, "pendiente"),
    hint: "Pista",
    hintStep: (step, steps) => `Pista ${step} de ${steps}`,
    solution: "Solución",
    showSolution: "Ver la solución",
    tryAgain: "Reintentar",
    again: "Reiniciar",
    analyse: "Analizar",
    skip: "Saltar",
    next: "Siguiente",
    nextPuzzle: "Otro reto",
    badLink: (cause) => `No se puede leer ese enlace a un reto: ${cause}.`,
  },

  solving: {
    yourMove: "Tu turno",
    findWin: (moves) =>
      moves === 1 ? "Encuentra la jugada ganadora." : `Gana en ${moves} jugadas contra cualquier defensa.`,
    findDefence(side, moves, isOnly) {
      const loss = `${side} gane ${moves === 1 ? "de inmediato" : `en ${moves} jugadas o menos`}`;
      return isOnly
        ? `Solo una jugada evita que ${loss}. Encuéntrala.`
        : `Un error permite que ${loss}. Encuentra una jugada que lo evite.`;
    },
    solvedToday: "Resuelto por hoy",
    tomorrow: "Mañana habrá un reto nuevo.",
    played: (move) => `En tu partida jugaste ${move.object}.`,
    right: "Buena jugada",
    reply: (side, reply) => `${side} responde ${reply.place}.`,
    toGo: (moves) => (moves === 1 ? "Ahora, gana." : `Quedan ${counted(moves, "jugada")}.`),
    judging: "Comprobando tu jugada",
    slower: "Una victoria más lenta",
    slowerWhy: (moves) => `Eso también gana, pero se puede ganar en ${moves}. Mira otra vez: no te penaliza.`,
    looksSlower: "No es lo más rápido",
    looksSlowerWhy: (moves) =>
      `Eso también parece bueno, pero no gana en ${moves}. Mira otra vez: no te penaliza.`,
    unsettled: "No está claro",
    unsettledWhy: "La máquina no pudo demostrar si esa jugada es buena o mala. No te penaliza.",
    wrong: { loses: "Eso pierde", draws: "Eso solo empata", fails: "Esa no" },
    loses: (side, reply, moves) => {
      if (moves === 1) return `${side} gana ${reply.place}.`;
      return `${side} responde ${reply.place} y ${moves ? `gana en ${moves}` : "puede forzar la victoria"}.`;
    },
    draws: (side, reply) =>
      reply ? `${side} responde ${reply.place} y mantiene el empate.` : "La partida termina sin ganador.",
    fails: (side, reply, moves) =>
      moves === 1
        ? `No gana de inmediato, y ${side} responde ${reply.place}.`
        : `${side} responde ${reply.place} y ya no hay victoria en ${moves}.`,
    solved: "¡Resuelto!",
    shown: "La solución",
    defended: (side, moves, isOnly) =>
      `Tras ${isOnly ? "cualquier otra jugada" : "un error"}, ${side} gana ${moves === 1 ? "de inmediato" : `en ${moves} jugadas o menos`}.`,
    comesBack: "Este reto volverá mañana.",
  },

  puzzleHints: {
    threat: (theme) => `El peligro: ${theme.toLowerCase()}.`,
    columns: (first, last) => `Busca de la columna ${first} a la ${last}.`,
    area: (first, last) => `Busca en la zona sombreada, de ${first} a ${last}.`,
    numbers: "Mira los números sombreados.",
    inArea: "en la zona de la pista",
    move: (move) => `Juega ${move.object}.`,
  },

  themes: {
    "win-in-one": {
      name: "Victoria inmediata",
      hint: "A una de tus líneas solo le falta una ficha.",
      told: "Victoria inmediata: es lo primero que hay que buscar.",
    },
    fork: {
      name: "Doble amenaza",
      hint: "Busca crear dos amenazas a la vez.",
      told: "Doble amenaza: solo se puede bloquear una de las dos.",
    },
    "stacked-threats": {
      name: "Amenazas apiladas",
      hint: "Busca dos amenazas en una misma columna, una sobre otra.",
      told: "Amenazas apiladas: al bloquear la de abajo se abre la de arriba.",
    },
    zugzwang: {
      name: "Zugzwang",
      hint: "Deja a tu rival sin jugadas seguras.",
      told: "Zugzwang: tu rival tenía que jugar y todas sus jugadas perdían.",
    },
    "open-three": {
      name: "Tres abierto",
      hint: "Tienes un tres abierto.",
      told: "Un tres abierto pasó a ser un cuatro abierto, que no se puede bloquear.",
    },
    "double-four": {
      name: "Doble cuatro",
      hint: "Una piedra puede formar dos cuatros.",
      told: "Doble cuatro: solo se puede bloquear uno de los dos.",
    },
    "four-three": {
      name: "Cuatro-tres",
      hint: "Una piedra puede formar un cuatro y un tres abierto.",
      told: "Cuatro-tres: hay que bloquear el cuatro, y el tres sigue adelante.",
    },
    "double-three": {
      name: "Doble tres",
      hint: "Una piedra puede formar dos treses abiertos.",
      told: "Doble tres: solo se puede bloquear uno de los dos.",
    },
    "continuous-fours": {
      name: "Cuatros continuos",
      hint: "Forma un cuatro tras otro.",
      told: "Cuatros continuos: todas las respuestas eran forzadas.",
    },
    "continuous-threats": {
      name: "Serie de amenazas",
      hint: "Empieza con un cuatro o un tres abierto y mantén la presión.",
      told: "Una primera amenaza llevó a más de las que se podían parar.",
    },
    "quiet-move": {
      name: "Jugada tranquila",
      hint: "Empieza con calma, sin un cuatro ni un tres abierto.",
      told: "Una jugada tranquila preparó más amenazas de las que se podían parar.",
    },
    "forced-foul": {
      name: "Falta forzada",
      hint: "Busca un cuatro que Negro tenga prohibido bloquear.",
      told: "Falta forzada: el único bloqueo de Negro estaba prohibido.",
    },
    "free-move": {
      name: "Jugada libre",
      hint: "Deja a tu rival solo jugadas que te ayuden, como las que te dan una jugada libre.",
      told: "Una jugada libre te permitió ganar el tablero decisivo.",
    },
    sacrifice: {
      name: "Sacrificio",
      hint: "Puedes permitirte ceder un minitablero.",
      told: "Sacrificio: un minitablero a cambio de la partida.",
    },
    sending: {
      name: "Envío",
      hint: "Envía a tu rival adonde cualquier jugada te ayude.",
      told: "Envío: tu rival tuvo que enviarte al tablero decisivo.",
    },
  },

  puzzleNotices: {
    loading: "Cargando el reto",
    kinds: {
      unloaded: {
        heading: "No se pudo cargar el reto",
        text: "Comprueba tu conexión y vuelve a intentarlo.",
      },
      "no-puzzle": {
        heading: "Aquí no hay ningún reto",
        text: "En esa posición no se puede demostrar una victoria ni una defensa en pocas jugadas.",
      },
      "no-collection": {
        heading: "Ese juego no tiene retos",
        text: "Los hay de tres en raya, Conecta 4, Gomoku, Renju y Ultimate.",
      },
      "no-mistakes": {
        heading: "Sin errores pendientes",
        text: "Juega una partida y, al terminar, elige Revisar. Tus errores más claros volverán aquí como retos.",
      },
    },
    waiting: (count) =>
      `Es todo por hoy. Mañana ${plural(count, "vuelve un error", `vuelven ${count} errores`)}.`,
    play: "Jugar una partida",
    retry: "Reintentar",
  },

  lesson: {
    title: "Lecciones",
    intro: "Cada una dura unos minutos y se juega en el tablero.",
    count: (finished, total) => `${finished} de ${total} completadas`,
    finished: "completada",
    computer: "La máquina",
    overline: (game, lesson) => `${game} · ${lesson}`,
    ringed: "con un círculo",
    wrongPick: "Esa no",
    done: "¡Muy bien!",
    lessonDone: "¡Lección completada!",
    shown: "La respuesta",
    look: "Fíjate",
    back: "Atrás",
    continue: "Continuar",
    nextLesson: "Otra lección",
    practise: "Probar un reto",
  },

  lessons: {
    blocks: {
      title: "Ganar y bloquear",
      summary: "Dos cosas que mirar antes de cada jugada.",
      win: {
        title: "Tres en raya",
        intro:
          "Juegas con X. Se gana con tres en raya: en horizontal, vertical o diagonal. Completa tu línea.",
        done: "Dos en una línea, con la tercera casilla vacía, son una amenaza. O no paró la tuya, así que ganaste.",
        hint: "Mira la fila de arriba.",
      },
      block: {
        title: "Bloquea una amenaza",
        intro: "Ahora juegas con O. X tiene una amenaza y está a punto de ganar. Impídelo.",
        done: "Eso es un bloqueo. Con cualquier otra jugada, X habría ganado de inmediato.",
        hint: "Hay dos X en una diagonal. Ocupa la casilla que falta.",
      },
      winFirst: {
        title: "¿Ganar o bloquear?",
        intro: "Juegas con X, y los dos bandos tienen una amenaza. ¿Cuál es tu mejor jugada?",
        done: "Al ganar se acaba la partida, así que no hacía falta bloquear. Busca primero la victoria y luego el bloqueo.",
        hint: "¿Puedes hacer tres en raya ahora mismo?",
      },
      blockAndWin: {
        title: "Un bloqueo que gana",
        intro: "Juegas con X. Bloquea la amenaza de O y vuelve a mirar. Puedes ganar en dos jugadas.",
        done: "Tu bloqueo creó dos amenazas, y O solo podía parar una. Eso se llama doble amenaza.",
        hint: "O tiene dos en una diagonal. Empieza por la casilla que falta.",
      },
    },
    forks: {
      title: "La doble amenaza",
      summary: "Crea dos amenazas con una sola jugada.",
      see: {
        title: "Dos amenazas a la vez",
        intro:
          "La última jugada de X creó dos amenazas a la vez: es una doble amenaza. O solo puede bloquear una, así que X gana con la otra.",
      },
      make: {
        title: "Crea una doble amenaza",
        intro: "Juegas con X. Encuentra la jugada que crea dos amenazas y luego gana.",
        done: "Tu esquina estaba en dos líneas, cada una con una X y ninguna O. Busca la casilla donde se cruzan líneas así.",
        hint: "Prueba la esquina vacía.",
      },
      stop: {
        title: "Evita una doble amenaza",
        intro:
          "Juegas con O. X aún no amenaza nada, pero prepara una doble amenaza. Encuentra una jugada segura.",
        done: "Solo las dos esquinas vacías eran seguras. Cada una crea una amenaza, y el bloqueo de X no es una doble amenaza.",
        hint: "Tras cualquier lateral, X puede crear una doble amenaza.",
      },
      prepare: {
        title: "Prepara una doble amenaza",
        intro:
          "Juegas con X y aún no hay doble amenaza. Crea una amenaza que O deba bloquear, y luego una doble. Gana en tres jugadas.",
        done: "Una amenaza te permite elegir la jugada del rival. Así preparaste tu doble amenaza.",
        hint: "Ocupa otra esquina.",
      },
    },
    neverLose: {
      title: "No pierdas nunca",
      summary: "Una respuesta segura a cada apertura y una trampa famosa.",
      corner: {
        title: "Responde a una esquina",
        intro:
          "Si nadie se equivoca, hay empate. Juegas con O, y X ocupó una esquina. Solo una jugada es segura.",
        done: "A una esquina, responde con el centro. Tras cualquier otra jugada, X puede forzar la victoria.",
        hint: "¿Por qué casilla pasan más líneas?",
      },
      centre: {
        title: "Responde al centro",
        intro: "Juegas con O, y X ocupó el centro. ¿Esquina o lateral?",
        done: "Al centro, responde con cualquier esquina. Tras un lateral, X puede forzar la victoria.",
        hint: "Por una esquina pasan tres líneas. Por un lateral, solo dos.",
      },
      edge: {
        title: "Responde a un lateral",
        intro: "Juegas con O, y X ocupó un lateral. Hay cuatro jugadas seguras. Encuentra una.",
        done: "El centro es seguro y fácil de recordar. También sirven las dos esquinas junto a X y el lateral opuesto.",
        hint: "Quédate en la misma fila o columna que X.",
      },
      trap: {
        title: "La trampa de dos esquinas",
        intro: "Juegas con O. Ocupaste el centro y ahora X tiene dos esquinas opuestas. ¡Cuidado!",
        done: "Un lateral crea una amenaza, y el bloqueo de X no es una doble amenaza. Tras una esquina, sí lo es.",
        hint: "Crea una amenaza, pero piensa dónde tendrá que bloquear X.",
      },
    },
    fifteen: {
      title: "El secreto del Quince",
      summary: "Un juego de números que ya sabes jugar.",
      win: {
        title: "Suma 15",
        intro:
          "Se elige un número por turno. Ganas si tres de los tuyos suman 15. Juegas con X y tienes el 2 y el 6.",
        done: "2 + 6 + 7 = 15. Tienen que ser exactamente tres números.",
        hint: "2 y 6 suman 8. ¿Cuánto te falta?",
      },
      block: {
        title: "Adelántate",
        intro: "Ahora juegas con O. X tiene el 5 y el 8. Toma el número que necesita.",
        done: "5 + 8 + 2 = 15, así que X necesitaba el 2. Eso fue un bloqueo.",
        hint: "5 y 8 suman 13.",
      },
      fork: {
        title: "Dos formas de sumar 15",
        intro:
          "Juegas con X y tienes el 2 y el 4. Toma un número que te dé dos formas de sumar 15 y luego gana.",
        done: "Con el 8, podías ganar con el 3 o con el 5. Hubo que sumar mucho. Hay una forma más fácil.",
        hint: "Prueba el número más alto que queda.",
      },
      square: {
        title: "El cuadrado mágico",
        intro:
          "Esta es la misma posición, en un cuadrado. Cada fila, columna y diagonal suma 15. Gana otra vez.",
        done: "¡Era una doble amenaza! Ningún otro trío suma 15, así que el Quince es el tres en raya disfrazado.",
        hint: "Prueba la esquina vacía.",
      },
      trap: {
        title: "Usa el secreto",
        intro:
          "Imagina el cuadrado: el 5 es el centro y los pares, las esquinas. Juegas con O y tienes el 5. X tiene el 4 y el 6. Busca una jugada segura.",
        done: "X tenía dos esquinas opuestas, así que necesitabas un lateral. Los laterales son 1, 3, 7 y 9.",
        hint: "Es la trampa de dos esquinas del tres en raya. Con una esquina pierdes.",
      },
    },
    centre: {
      title: "El centro",
      summary: "Por qué la columna central es la más importante.",
      first: {
        title: "La primera ficha",
        intro:
          "Juegas con Rojo. Se gana con cuatro en raya. Suelta tu ficha donde forme parte de más líneas de cuatro posibles.",
        done: "En el centro, tu ficha está en 7 líneas posibles. En una esquina solo estaría en 3.",
        hint: "Las líneas necesitan espacio a ambos lados.",
      },
      values: {
        title: "Un solo inicio ganador",
        intro:
          "Con juego perfecto, Rojo gana si empieza en el centro. Las columnas vecinas solo empatan, y las otras cuatro pierden.",
      },
      higher: {
        title: "Sigue en el centro",
        intro: "Juegas con Rojo, y Amarillo jugó encima de tu ficha. Vuelve a jugar donde pasen más líneas.",
        done: "Por esa casilla pasan 13 líneas, y por ninguna pasan más. Además, es la única jugada que conserva la victoria de Rojo.",
        hint: "Por las casillas cercanas al centro del tablero pasan más líneas.",
      },
      payoff: {
        title: "El centro da sus frutos",
        intro:
          "Toda línea horizontal o diagonal necesita una casilla de la columna central. Juegas con Rojo. Gana en dos jugadas.",
        done: "Una ficha en el centro creó dos amenazas: una vertical y otra diagonal. Amarillo solo podía bloquear una.",
        hint: "Añade otra a tus dos fichas del centro.",
      },
    },
    doubleThreats: {
      title: "Dobles amenazas",
      summary: "Dos amenazas, una junto a otra o una sobre otra.",
      openThree: {
        title: "Abierto por ambos extremos",
        intro:
          "Una amenaza es una casilla vacía que te daría cuatro en raya. Juegas con Rojo. Crea dos amenazas a la vez y gana.",
        done: "Tu tres tenía una amenaza en cada extremo. Amarillo bloqueó una y ganaste con la otra.",
        hint: "Alinea tres en la fila de abajo, con espacio en ambos extremos.",
      },
      stop: {
        title: "Evítalo a tiempo",
        intro:
          "Ahora juegas con Amarillo. Rojo tiene dos fichas en la fila de abajo y quiere usar el mismo truco. Impídelo.",
        done: "Había que jugar justo al lado de las dos fichas. Ahora Rojo no puede formar un tres abierto por ambos extremos.",
        hint: "Cierra un extremo de las dos fichas de Rojo.",
      },
      stacked: {
        title: "Una sobre otra",
        intro: "Juegas con Rojo. Crea dos amenazas en la misma columna, una sobre otra. Gana en dos jugadas.",
        done: "Son amenazas apiladas. Si Amarillo bloquea la de abajo, ganas jugando encima.",
        hint: "Una ficha puede unirse a la vez a la fila de abajo y a tu diagonal.",
      },
      build: {
        title: "Apila tus amenazas",
        intro:
          "Las amenazas apiladas también sirven más arriba. Juegas con Rojo. Apila dos y llena la columna hasta ellas. Gana en tres jugadas.",
        done: "Una ficha creó una amenaza en la fila 2 y otra justo encima. Amarillo no podía parar las dos.",
        hint: "Busca una ficha que se una a tus dos fichas de la fila 2 y también a una diagonal.",
      },
    },
    oddAndEven: {
      title: "Amenazas pares e impares",
      summary: "A quién le toca cada casilla cuando se llena el tablero.",
      zugzwang: {
        title: "Obliga a Amarillo a jugar",
        intro:
          "Juegas con Rojo y tienes una amenaza en la columna 7. Si juegas debajo, Amarillo la bloqueará. Gana en dos jugadas.",
        done: "Amarillo tenía que jugar, y solo le quedaba hacerlo debajo de tu amenaza. Esto se llama zugzwang.",
        hint: "Haz una jugada de espera en la otra columna.",
      },
      odd: {
        title: "Filas impares para Rojo",
        intro:
          "Cuenta las filas desde abajo. Juegas con Rojo y amenazas en la fila 5. Amarillo amenaza más abajo, en la 3. Sigue y mira quién gana.",
        done: "Si solo queda una columna y está vacía, siempre es el turno de Rojo. Por eso le tocan las filas impares: 1, 3 y 5.",
        hint: "Solo queda una columna.",
      },
      even: {
        title: "Filas pares para Amarillo",
        intro:
          "Ahora juegas con Amarillo. Rojo amenaza en la fila 4 y tú, en la 6. Las dos son pares. Gana en cuatro jugadas.",
        done: "Al jugar siempre encima de Rojo, te quedaste con las filas pares. Así bloqueaste su amenaza y ganaste con la tuya.",
        hint: "Juega encima de la última ficha de Rojo, una y otra vez.",
      },
      choose: {
        title: "Elige tu amenaza",
        intro:
          "Juegas con Rojo. Puedes crear una amenaza en la fila 3 o en la 4. Solo una de las dos gana, en cinco jugadas.",
        done: "Ganó la amenaza impar. La par solo empataría. Por lo general, a Rojo le convienen las impares y a Amarillo, las pares.",
        hint: "Crea la amenaza en la fila impar. Después, no juegues debajo.",
      },
    },
    threes: {
      title: "Treses abiertos",
      summary: "La figura con la que empiezan casi todos los ataques.",
      openFour: {
        title: "De tres a cinco",
        intro:
          "Se gana con cinco en raya. Juegas con Negro y tienes un tres abierto: hay espacio en ambos extremos. Gana en dos jugadas.",
        done: "Formaste un cuatro abierto. Tiene dos formas de llegar a cinco, y Blanco solo puede bloquear una.",
        hint: "Haz cuatro en raya con ambos extremos libres.",
      },
      block: {
        title: "Bloquea un tres abierto",
        intro:
          "Ahora juegas con Blanco. Negro tiene un tres abierto. Páralo antes de que sea un cuatro abierto.",
        done: "Sirve cualquier extremo. Negro aún puede formar un cuatro ahí, pero tendrás tiempo de bloquearlo.",
        hint: "Juega justo al lado del tres, en su diagonal.",
      },
      broken: {
        title: "Cuidado con el hueco",
        intro:
          "Juegas con Blanco. Las tres piedras de Negro dejan un hueco, pero siguen siendo un tres abierto. Páralo.",
        done: "Negro quería llenar el hueco y formar un cuatro abierto. Puedes bloquear en el hueco o en cualquier extremo.",
        hint: "¿Y si Negro llena el hueco?",
      },
      double: {
        title: "Dos treses a la vez",
        intro: "Juegas con Negro. Forma dos treses abiertos con una piedra y gana en tres jugadas.",
        done: "Eso es un doble tres. Blanco bloqueó uno, y el otro pasó a ser un cuatro abierto.",
        hint: "Tienes dos piedras en horizontal y dos en vertical. ¿Dónde se cruzan sus líneas?",
      },
    },
    fours: {
      title: "Cuatros",
      summary: "La amenaza que exige respuesta inmediata.",
      make: {
        title: "Forma un cuatro",
        intro:
          "A un cuatro le falta una piedra para ser cinco. Juegas con Negro. Tu tres tiene un extremo bloqueado, pero puedes formar un cuatro.",
        done: "Ahora Blanco debe bloquear, y solo le sirve un punto. Un cuatro te permite elegir la jugada del rival.",
        hint: "Añade una piedra a tu fila. Puede quedar un hueco de un punto.",
      },
      block: {
        title: "Un cuatro con hueco",
        intro:
          "Ahora juegas con Blanco. A Negro le falta una piedra para hacer cinco. Encuentra el punto y bloquéalo.",
        done: "Es fácil pasar por alto un cuatro con hueco. Cualquier otra jugada perdía de inmediato.",
        hint: "Sigue la diagonal de Negro.",
      },
      first: {
        title: "Primero, los cuatros",
        intro: "Juegas con Negro y podrías formar un cuatro abierto. Pero antes mira las piedras de Blanco.",
        done: "Blanco tenía un cuatro, así que hasta un cuatro abierto llegaba tarde. Y aún conservas tu tres abierto.",
        hint: "¿Puede Blanco hacer cinco con una piedra más?",
      },
      double: {
        title: "Dos cuatros a la vez",
        intro:
          "Juegas con Negro. Tus dos treses tienen un extremo bloqueado. Aun así, puedes ganar en dos jugadas.",
        done: "Eso es un doble cuatro. Igual que un cuatro abierto, tiene dos formas de llegar a cinco.",
        hint: "Busca el punto alineado con los dos treses.",
      },
    },
    fourThree: {
      title: "El cuatro-tres",
      summary: "Un cuatro y un tres abierto con una sola piedra.",
      see: {
        title: "Un cuatro y un tres",
        intro:
          "La última piedra de Negro formó un cuatro y un tres abierto. Blanco debe bloquear el cuatro, y el tres pasa a ser un cuatro abierto.",
      },
      make: {
        title: "Forma un cuatro-tres",
        intro: "Juegas con Negro. Forma un cuatro y un tres abierto con una piedra. Gana en tres jugadas.",
        done: "Blanco tuvo que bloquear el cuatro y no le dio tiempo a bloquear el tres.",
        hint: "Sigue tu tres bloqueado hacia abajo, hasta cruzar la línea de tus dos piedras.",
      },
      stop: {
        title: "Llega primero",
        intro: "Ahora juegas con Blanco. Hay un punto donde Negro podría formar un cuatro-tres. Ocúpalo tú.",
        done: "Tu piedra bloquea las dos líneas a la vez. Vigila los puntos donde se cruzan las líneas del rival.",
        hint: "Negro tiene tres piedras en horizontal y dos en vertical.",
      },
      choose: {
        title: "Ojo con el bloqueo",
        intro:
          "Juegas con Negro y hay dos puntos que forman un cuatro-tres. Piensa dónde bloqueará Blanco. Gana en tres jugadas.",
        done: "Tras el otro cuatro-tres, el bloqueo de Blanco forma un cuatro. Entonces tú también tendrías que detenerte a bloquear.",
        hint: "No obligues a Blanco a jugar en la línea de sus tres piedras.",
      },
    },
    continuousFours: {
      title: "Cuatros continuos",
      summary: "Gana sin darle un respiro a tu rival.",
      short: {
        title: "Sin tiempo para responder",
        intro:
          "Juegas con Negro. Blanco tiene un tres abierto, pero no puede usarlo mientras sigas formando cuatros. Gana en tres jugadas.",
        done: "Blanco tuvo que bloquear cada uno de tus cuatros, así que nunca tuvo tiempo para su tres.",
        hint: "Llena un hueco de la fila 8. Uno de los dos forma además un tres abierto.",
      },
      longer: {
        title: "Un cuatro lleva a otro",
        intro:
          "Juegas con Negro, y Blanco vuelve a tener un tres abierto. Cada cuatro aporta una piedra al siguiente. Gana en cuatro jugadas.",
        done: "Es una victoria por cuatros continuos, o VCF. Blanco tuvo que bloquear cada vez.",
        hint: "Empieza por la diagonal que sube hacia la izquierda. Puede añadir una piedra a la fila 10.",
      },
      longest: {
        title: "Una cadena larga",
        intro:
          "Juegas con Negro. Forma solo cuatros y gana en cinco jugadas. Intenta ver toda la cadena antes de empezar.",
        done: "Cada cuatro, salvo el último, tiene un solo bloqueo, así que puedes calcular una cadena larga. Búscala antes de bloquear un tres.",
        hint: "Un camino empieza con un cuatro en la fila 10 y sigue con otro en la columna g.",
      },
    },
    fouls: {
      title: "Las faltas de Negro",
      summary: "Tres jugadas prohibidas para Negro y cómo las aprovecha Blanco.",
      doubleThree: {
        title: "Doble tres",
        intro:
          "En Renju, Negro tiene jugadas prohibidas, o faltas. Una es formar dos treses abiertos a la vez. Encuentra el punto que lo haría.",
        done: "Eso es un doble tres. Negro no puede jugar ahí. Para Blanco no hay faltas.",
        hint: "Negro tiene dos pares de piedras. ¿Dónde se cruzan sus líneas?",
      },
      doubleFour: {
        title: "Doble cuatro",
        intro: "Negro tampoco puede formar dos cuatros a la vez. Encuentra el punto que lo haría.",
        done: "Eso es un doble cuatro. Es falta aunque las dos líneas tengan un extremo bloqueado.",
        hint: "Busca el punto alineado con los dos treses de Negro.",
      },
      overline: {
        title: "Sobrelínea",
        intro: "Negro necesita exactamente cinco en raya. Encuentra el punto con el que se pasaría.",
        done: "Seis o más en raya son una sobrelínea. Para Negro es falta, pero Blanco gana con ella.",
        hint: "Cuenta las piedras a ambos lados del hueco.",
      },
      five: {
        title: "El cinco siempre gana",
        intro: "Juegas con Negro. Un punto forma cinco, pero también dos treses. ¿Puedes jugarlo? Prueba.",
        done: "Una jugada que hace exactamente cinco gana, aunque forme cualquier otra cosa.",
        hint: "Completa tu fila de cuatro.",
      },
      trap: {
        title: "Aprovecha la falta",
        intro:
          "Ahora juegas con Blanco. Forma un cuatro que Negro tenga prohibido bloquear. Gana en dos jugadas.",
        done: "El único bloqueo era un doble tres, así que Negro no podía jugarlo. Blanco puede ganar apuntando a las faltas de Negro.",
        hint: "Busca el doble tres de Negro. Forma un cuatro en tu diagonal y deja libre ese punto.",
      },
    },
    sending: {
      title: "El envío",
      summary: "Cada jugada decide dónde juega después tu rival.",
      send: {
        title: "Envía a O a un tablero",
        intro:
          "La casilla que ocupas decide en qué minitablero jugará O. Juegas con X. Envía a O al tablero inferior derecho.",
        done: "Ocupaste una casilla inferior derecha, así que O debe jugar en el tablero inferior derecho.",
        hint: "Estás en el tablero superior izquierdo. Ocupa su casilla inferior derecha.",
      },
      take: {
        title: "Gana un minitablero",
        intro:
          "Con tres en raya ganas un minitablero, y con tres minitableros en raya, la partida. Juegas con X. Gana este tablero.",
        done: "El tablero es tuyo y queda cerrado. Tu jugada sigue enviando a O, esta vez al tablero central.",
        hint: "Llena el hueco entre tus dos X.",
      },
      free: {
        title: "Una jugada libre",
        intro:
          "Si te envían a un tablero ganado o lleno, puedes jugar en cualquiera abierto. Juegas con O. Aprovéchalo para ganar un tablero.",
        done: "X te envió a un tablero cerrado, así que pudiste elegir. Ten cuidado al dar una jugada libre.",
        hint: "Tienes dos en una diagonal del tablero inferior izquierdo.",
      },
      safe: {
        title: "Envía con cuidado",
        intro:
          "Juegas con O. A X solo le falta el tablero central para ganar la partida. No dejes que juegue ahí ahora.",
        done: "La casilla central enviaría a X justo ahí. Una casilla que apunte a un tablero cerrado le daría una jugada libre.",
        hint: "Envía a X a otro tablero que siga abierto.",
      },
      win: {
        title: "Gana con un envío",
        intro:
          "Juegas con X y necesitas el tablero superior izquierdo. Envía a O adonde cualquier jugada te deje ir ahí. Gana en dos jugadas.",
        done: "Una de las casillas de O te enviaba al tablero superior izquierdo. Las otras tres te daban una jugada libre.",
        hint: "Mira las casillas vacías del tablero inferior central. ¿Adónde te envía cada una?",
      },
    },
  },

  thinking: {
    title: "Cómo piensa la máquina",
    summary: "Abre el árbol de juego y mira cómo minimax y alfa-beta encuentran la mejor jugada.",
    pages: {
      tree: {
        heading: "Un árbol de jugadas",
        text: "Una máquina puede probar cada jugada, cada respuesta y así hasta el final. Eso forma un árbol. Elige un tablero para abrirlo.",
        more: "El árbol crece hacia abajo. El tablero de arriba es su raíz, y cada fila es una jugada más.",
      },
      leaves: {
        heading: "Partidas terminadas",
        text: "Valorar una partida terminada es fácil: +1 si gana X, −1 si gana O y 0 si hay empate. Pero ¿cuánto valen los demás tableros?",
        more: "Las partidas terminadas son las hojas del árbol. Este tiene 5. ¿Puedes encontrarlas todas?",
      },
      minimax: {
        heading: "Minimax",
        text: "Ve de abajo arriba. X elige el mayor valor de debajo y O, el menor. Una estrella marca las mejores jugadas.",
        more: "El mínimo y el máximo se turnan; por eso se llama minimax. Nunca cuenta con un error del rival.",
      },
      pruning: {
        heading: "Alfa-beta",
        text: "Ve de izquierda a derecha. Si una respuesta prueba que una jugada no supera a otra anterior, omite sus demás respuestas.",
        more: "Alfa (α) es el valor que X ya tiene asegurado, y beta (β), el de O. Empiezan en −1 y +1. Cuando α\u00a0≥\u00a0β, se omite el resto. Una barra muestra cuánto se visita de cada rama. Los valores siguen siendo los de minimax.",
      },
      whole: {
        heading: "El juego completo",
        text: "Hay 255.168 partidas. Con el mejor juego hay empate, y alfa-beta lo demuestra con el 3\u00a0% del árbol.",
        more: "Una posición cuenta cada vez que se llega a ella: solo hay 5478 distintas. Los motores contra los que juegas van más allá: recuerdan posiciones en una tabla y prueban primero las jugadas prometedoras.",
      },
    },

    page: (page, count) => `${page} de ${count}`,
    back: "Atrás",
    next: "Seguir",
    finish: "Terminar",
    explanation: "Explicación",

    tree: "Árbol de juego. Recórrelo con las teclas de flecha.",
    makeRoot: "Fijar raíz",
    raiseRoot: "Subir raíz",
    alphaBeta: "Alfa-beta",
    root: "Raíz",
    row: (mover, depth) => `Nivel ${depth}: jugadas de ${mover}`,
    toMove: (mover) => `Turno de ${mover}`,
    picks: { X: "X elige el mayor", O: "O elige el menor" },
    wins: (mover) => `Gana ${mover}`,
    draw: "Empate",
    positions: (count) => counted(count, "posición", "posiciones"),
    skipped: (size) => counted(size, "omitida"),
    visited: (visited, size) => `${number(visited)} de ${number(size)}`,
    counts: { minimax: "Minimax visita", alphaBeta: "Alfa-beta visita", skipped: "Omitidas" },

    labels: {
      empty: "El tablero vacío.",
      move: (mover, cell) => `${mover} en ${cell}.`,
      value: (outcome, score) => `${outcome}, ${score}.`,
      best: "Una de las mejores jugadas.",
      size: (count) => `${counted(count, "posición", "posiciones")}.`,
      visits: (count) => `Alfa-beta visita ${number(count)}.`,
      skips: "Alfa-beta omite este tablero.",
    },

    ends: (winner) =>
      `${winner ? `${winner} tiene tres en raya` : "El tablero está lleno y sin líneas"}, así que esta rama termina aquí.`,
    scores: (score, winner) =>
      winner
        ? `${winner} tiene tres en raya, así que este tablero vale ${score}.`
        : `El tablero está lleno y sin líneas, así que vale ${score}.`,
    branches: (mover, cells, size) =>
      `Aquí ${mover} puede jugar ${either(cells)}. Con este tablero, la rama tiene ${counted(size, "posición", "posiciones")}.`,
    asOnlyMove: (score, mover) => `Este tablero vale ${score}, como la única jugada de ${mover}.`,
    asAllMoves: (score, mover) => `Este tablero vale ${score}, como todas las jugadas de ${mover}.`,
    asBestMoves: (score, mover, cells) =>
      `Este tablero vale ${score}, el ${mover === "X" ? "mayor" : "menor"} valor que ${mover} puede elegir, jugando ${either(cells)}.`,
    skippedForWin: (mover, cell) =>
      `Se omite: ${mover} ya encontró una victoria con ${cell}, y nada la supera.`,
    skippedForDraw: (other, draw, tried, mover, reply) =>
      `Se omite: ${other} ya tiene un empate con ${draw}. Jugar ${tried} no puede mejorarlo, porque ${mover} puede responder ${reply}.`,
    search: (alpha, beta, visited, size) =>
      `Alfa-beta llega aquí con α\u00a0=\u00a0${alpha} y β\u00a0=\u00a0${beta}, y visita ${number(visited)} de ${counted(size, "posición", "posiciones")}.`,
  },
};
