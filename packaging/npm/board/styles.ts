// The style sheet of every element's shadow tree. The package's build turns each import of CSS into a call of `addStyles`.

const sources: string[] = [];
let sheet: CSSStyleSheet | undefined;

export function addStyles(css: string): void {
  sources.push(css);
}

export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(sources.join("\n"));
  }
  return sheet;
}
