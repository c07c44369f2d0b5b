// Keeps a socket open to one game. A socket can die without closing, so a quiet one is pinged, and a
// silent one replaced.
import { apiUrl, backoffMs, request, type State } from "./api";

const QUIET_MS = 2500;
const ANSWER_MS = 3000;
const CONNECT_MS = 6000;
/** How many connections a browser keeps to one host. */
const BROWSER_CONNECTIONS = 6;

export interface ConnectionListener {
  onState(state: State): void;
  /** `isOffline` has changed. */
  onStatus(): void;
  onExpiry(): void;
}

export class Connection {
  readonly #id: string;
  readonly #token?: string;
  readonly #listener: ConnectionListener;
  readonly #events = new AbortController();
  #socket?: WebSocket;
  /** There is one thing to wait for at a time: a quiet spell, an answer, or the next attempt. */
  #timer = 0;
  #failures = 0;
  #pingedAt?: number;
  #isOffline = false;
  #clockOffset = 0;

  /** With a token, its seat shows as connected. */
  constructor(id: string, token: string | undefined, listener: ConnectionListener) {
    this.#id = id;
    this.#token = token;
    this.#listener = listener;
    const { signal } = this.#events;
    // Each of these may follow a sleep or a change of network.
    for (const type of ["online", "offline", "pageshow"])
      addEventListener(type, () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#connect();
  }

  get isOffline(): boolean {
    return this.#isOffline;
  }

  /** The server's time, whatever this device's clock says. */
  get now(): number {
    return Date.now() + this.#clockOffset;
  }

  close(): void {
    this.#events.abort();
    this.#drop();
  }

  #check(): void {
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ping();
  }

  #connect(): void {
    const url = apiUrl(`games/${this.#id}/socket`);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(CONNECT_MS, () => this.#lose(true));
    socket.onopen = () => {
      if (this.#token) socket.send(JSON.stringify({ token: this.#token }));
      this.#ping();
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose(false);
  }

  #ping(): void {
    if (this.#pingedAt !== undefined) return;
    this.#pingedAt = Date.now();
    this.#socket?.send(JSON.stringify("ping"));
    this.#after(ANSWER_MS, () => this.#lose(true));
  }

  #hear(message: State | { now: number }): void {
    if ("now" in message) {
      const [sent, received] = [this.#pingedAt ?? 0, Date.now()];
      // A round trip that took longer had a sleep in it.
      if (received - sent < ANSWER_MS) this.#clockOffset = message.now - (sent + received) / 2;
      this.#pingedAt = undefined;
      this.#failures = 0;
    }
    if (this.#pingedAt === undefined) this.#after(QUIET_MS, () => this.#ping());
    this.#setOffline(false);
    if (!("now" in message)) this.#listener.onState(message);
  }

  /**
   * A browser doesn't say why a socket failed, so the game is asked for. That finds an expired one, and
   * keeps the game going on a network that blocks sockets.
   */
  async #lose(wasSilent: boolean): Promise<void> {
    this.#drop();
    if (wasSilent && this.#failures === 0) {
      this.#setOffline(true);
      // The browser's idle connections are dead too. These use them up together, or else each would in
      // turn hold up a move until it timed out.
      for (let count = 1; count < BROWSER_CONNECTIONS; count++) request("server.json");
    }
    this.#after(backoffMs(this.#failures++), () => this.#connect());
    const answer = await (this.#token
      ? request<State>(`games/${this.#id}/presence`, { body: {}, token: this.#token })
      : request<State>(`games/${this.#id}`));
    if (this.#events.signal.aborted || this.#socket?.readyState === WebSocket.OPEN) return;
    if ("refused" in answer && answer.refused === "not-found") return this.#listener.onExpiry();
    this.#setOffline(!("value" in answer));
    if ("value" in answer) this.#listener.onState(answer.value);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = this.#pingedAt = undefined;
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(act, ms);
  }

  #setOffline(isOffline: boolean): void {
    if (isOffline === this.#isOffline) return;
    this.#isOffline = isOffline;
    this.#listener.onStatus();
  }
}
