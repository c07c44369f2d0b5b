// Numbers that stand by themselves, in the language in use.
import { words } from "./words";

export function decimal(number: number, decimals = 0, options?: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return number.toLocaleString(words.language, { ...digits, ...options });
}

/** The number with its sign. One that rounds to nothing has none. */
export function signed(number: number, decimals = 0): string {
  return decimal(number, decimals, { signDisplay: "exceptZero" }).replace("-", "−");
}
