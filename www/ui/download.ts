// Hands a file to the browser to save.
import { html } from "./dom";

export function download(file: File): void {
  html("a", { href: URL.createObjectURL(file), download: file.name }).click();
}
