// A burst of confetti, which takes no clicks and clears itself away.
import "./confetti.css";
import { html } from "./dom";

const COUNT = 36;
const COLOURS = ["#e5443a", "#f9cd32", "#2f7de1", "#23a866", "#b07cf0"];

/** Throws it up from the two lower corners of an element. */
export async function throwConfetti(from: Element): Promise<void> {
  const { left, right, bottom, width, height } = from.getBoundingClientRect();
  const layer = document.body.appendChild(html("div", { class: "confetti", "aria-hidden": true }));
  const between = (least: number, most: number): number => least + Math.random() * (most - least);
  const flights = Array.from({ length: COUNT }, (_, index) => {
    const scrap = layer.appendChild(html("i"));
    scrap.style.background = `${COLOURS[index % COLOURS.length]}`;
    const [x, reach] = index % 2 ? [left, between(0.1, 0.9) * width] : [right, -between(0.1, 0.9) * width];
    const [top, spin] = [bottom - between(0.45, 1.1) * Math.max(width, height), between(-900, 900)];
    const at = (part: number, y: number): string =>
      `translate(${x + part * reach}px, ${y}px) rotate3d(1, 1, 1, ${part * part * spin}deg)`;
    const frames = [
      { transform: at(0, bottom), opacity: 1, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { transform: at(0.7, top), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(1.1, top + height / 2), opacity: 0 },
    ];
    return scrap.animate(frames, { duration: between(1400, 2200), delay: between(0, 200) }).finished;
  });
  await Promise.allSettled(flights);
  layer.remove();
}
