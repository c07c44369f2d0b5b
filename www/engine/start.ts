// An engine for the page.
import { Engine } from "./client";
import PageWorker from "./worker?worker";

export function newEngine(): Engine {
  return new Engine(() => new PageWorker());
}
