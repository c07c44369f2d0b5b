// Paints a board on a canvas, with a caption, for sending to someone.

const [SIDE, MARGIN, CAPTION] = [1080, 70, 130];

/** What the style sheets give a drawing. */
const PROPERTIES = [
  ...["fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "vector-effect"],
  ...["opacity", "scale", "translate", "font", "text-anchor", "dominant-baseline"],
];

/** An image knows nothing of the page's styles, so each element is given its own. */
async function imageOf(drawing: SVGElement): Promise<HTMLImageElement> {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "visually-hidden";
  holder.append(drawing);
  const styled = [...drawing.querySelectorAll<SVGElement>("*")].map((element) => {
    const computed = getComputedStyle(element);
    return { element, values: PROPERTIES.map((name) => computed.getPropertyValue(name)) };
  });
  holder.remove();
  for (const { element, values } of styled)
    for (const [index, name] of PROPERTIES.entries()) element.style.setProperty(name, values[index] ?? "");
  // Firefox draws nothing of an image that has no size.
  for (const name of ["width", "height"]) drawing.setAttribute(name, `${SIDE - 2 * MARGIN}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  return image;
}

export async function paintPoster(
  canvas: HTMLCanvasElement,
  drawing: SVGElement,
  caption: string,
  byline: string,
): Promise<void> {
  Object.assign(canvas, { width: SIDE, height: SIDE + CAPTION });
  const image = await imageOf(drawing);
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("there is no canvas");
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, MARGIN, MARGIN);
  context.fillStyle = color;
  context.textAlign = "center";
  context.font = `700 60px ${fontFamily}`;
  context.fillText(caption, SIDE / 2, SIDE + 10, SIDE - 2 * MARGIN);
  context.font = `36px ${fontFamily}`;
  context.fillText(byline, SIDE / 2, SIDE + 70, SIDE - 2 * MARGIN);
}
