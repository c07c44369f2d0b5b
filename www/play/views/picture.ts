// A picture of a position, to look at.
import { picture } from "../../board/picture";
import type { Position } from "../../core";
import { shapeOf } from "../../look";
import { featuresOf } from "../../variants/features";
import { contentsOf } from "./board-state";

export function pictureOf(position: Position, showsSquare = false): SVGElement {
  return picture(shapeOf(position.rules(), showsSquare), contentsOf(position), featuresOf(position));
}
