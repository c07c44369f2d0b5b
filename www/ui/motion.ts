// Whether things may move, for the animations that scripts start.

export function allowsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
