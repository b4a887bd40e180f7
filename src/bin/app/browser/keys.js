// What a key stands for in a shortcut, on any keyboard.

/** The zero of Arabic, Persian, Devanagari and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];
/** @type {Record<string, string>} */
const BY_PLACE = { Comma: ",", Period: ".", Slash: "?" };

/**
 * In lower case. A key that types another script stands for the Latin one in its place, and so does
 * the row of digits where that needs Shift, as in France.
 * @param {KeyboardEvent} press
 */
export function keyName({ key, code, shiftKey }) {
  if (key === "،") return ",";
  const point = key.charCodeAt(0);
  const zero = ZEROS.find((zero) => point >= zero && point <= zero + 9);
  if (zero) return String(point - zero);
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? [];
  if (digit && !shiftKey && !/\d/.test(key)) return digit;
  // Latin letters, with or without accents, end here.
  const isOtherScript = point > 0x24f;
  const inPlace = code === "Slash" && !shiftKey ? undefined : (letter ?? BY_PLACE[code]);
  return ((isOtherScript && inPlace) || key).toLowerCase();
}
