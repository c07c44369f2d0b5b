// The addresses of Puzzles: `#puzzles[/today | /mistakes | /<rules>[/<moves>]]` and `#lessons[/<lesson or rules>]`.
import { type LinkFault, readLink } from "../storage/read-link";
import { isEmpty, rulesOf } from "../storage/records";

export type Request =
  /** Whatever was open, or on a first visit today's puzzle. */
  | { readonly kind: "resume" }
  | { readonly kind: "today" }
  | { readonly kind: "mistakes" }
  | { readonly kind: "practice"; readonly rules: string }
  | { readonly kind: "puzzle"; readonly record: string }
  | { readonly kind: "lessons"; readonly name?: string };

export function readRequest(hash: string): Request | LinkFault {
  const [, place = "", rest = ""] = /^#(\w+)\/?(.*?)\/?$/s.exec(hash) ?? [];
  const word = rest.toLowerCase();
  if (place.toLowerCase() === "lessons") return { kind: "lessons", name: word || undefined };
  if (word === "") return { kind: "resume" };
  if (word === "today" || word === "mistakes") return { kind: word };
  const link = readLink(`#${rest}`);
  if ("fault" in link) return link;
  const { record } = link;
  return isEmpty(record) ? { kind: "practice", rules: rulesOf(record) } : { kind: "puzzle", record };
}

export function writeRequest(request: Request): string {
  if (request.kind === "lessons") return request.name ? `#lessons/${request.name}` : "#lessons";
  if (request.kind === "resume") return "#puzzles";
  if (request.kind === "puzzle") return `#puzzles/${request.record}`;
  return `#puzzles/${request.kind === "practice" ? request.rules : request.kind}`;
}
