// Gives the page the theme that was chosen, and the browser's bars the page's colour.
import type { SettingsOwner } from "../context";

export function followTheme(preferences: SettingsOwner): void {
  const { dataset } = document.documentElement;
  function colourBars(): void {
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector('[name="theme-color"]')?.setAttribute("content", backgroundColor);
  }
  function apply(): void {
    if (dataset.theme === preferences.settings.theme) return;
    dataset.theme = preferences.settings.theme;
    colourBars();
  }
  preferences.subscribe(apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", colourBars);
  apply();
}
