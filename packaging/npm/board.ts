// `inarow/board`: defines the `<inarow-board>` element.
import { Controller } from "./board/controller";
import type { BoardEvents } from "./board/types.js";
import type { Level, Mark } from "./engine/types.js";

export type * from "./board/types.js";
export type { Level, Mark };

/** A server that renders a page may import this, and has no elements. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A board for any game: between people, against the computer, or only to step through. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface only adds overloads to inherited methods.
export class InarowBoard extends Base {
  /** @internal */
  static readonly observedAttributes = ["record", "opponent", "side", "readonly"];

  readonly #controller = new Controller(this);

  /**
   * The game so far, such as `connect-four/4453`, whichever of its moves is on show. Setting it starts from another
   * game, as the attribute does, unless it is given the game so far. By default it is tic-tac-toe.
   */
  get record(): string {
    return this.#controller.record;
  }

  set record(record: string) {
    this.#controller.open(record);
  }

  /** The level that plays every side but the person's, or null if people play them all. */
  get opponent(): Level | null {
    return this.getAttribute("opponent") as Level | null;
  }

  set opponent(level: Level | null) {
    this.#reflect("opponent", level);
  }

  /** The person's mark against the computer. If it is null, it is the one to move in the record that was set. */
  get side(): Mark | null {
    return this.getAttribute("side") as Mark | null;
  }

  set side(mark: Mark | null) {
    this.#reflect("side", mark);
  }

  /** Whether nobody can move. The game can still be stepped through. */
  get readOnly(): boolean {
    return this.hasAttribute("readonly");
  }

  set readOnly(isReadOnly: boolean) {
    this.toggleAttribute("readonly", Boolean(isReadOnly));
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the element was defined would hide its setter.
    for (const name of ["record", "opponent", "side", "readOnly"].filter((name) =>
      Object.hasOwn(this, name),
    )) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#controller.update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller.update();
  }

  /** @internal */
  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === "record") this.#controller.open(value);
    else this.#controller.update();
  }

  #reflect(name: string, value: string | null): void {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }
}

export interface InarowBoard {
  addEventListener<Type extends keyof BoardEvents>(
    type: Type,
    listener: (this: InarowBoard, event: BoardEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof BoardEvents>(
    type: Type,
    listener: (this: InarowBoard, event: BoardEvents[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "inarow-board": InarowBoard;
  }
}

if (globalThis.customElements && !customElements.get("inarow-board"))
  customElements.define("inarow-board", InarowBoard);
